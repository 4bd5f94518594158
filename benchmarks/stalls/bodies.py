"""Requests that need nothing stored: files, photos, odds, and JSON that swells when it is parsed."""

import io
import json
import random
import time
from typing import Any

import xlsxwriter
from PIL import Image

from benchmarks.odds import LADDER
from benchmarks.stalls.stage import MB, Stage, Work, case, repeated

REFUSED = (400, 413)


def _refused(stage: Stage, path: str, body: bytes) -> Work:
    return lambda: stage.send("POST", path, body, statuses=REFUSED)


@case
def schema(stage: Stage) -> Work:
    """The OpenAPI schema, twenty times."""
    return lambda: [stage.send("GET", "/api/schema/") for _ in range(20)]


@case
def swollen_json(stage: Stage) -> Work:
    """256 kB of `[[],[],…]`, the most that an ordinary route takes."""
    return _refused(stage, "games/", repeated(b"[", b"[]", b"]", MB // 4))


@case
def swollen_job(stage: Stage) -> Work:
    """As many small objects as the JSON of a job may hold."""
    return _refused(stage, "jobs/", b"[" + b",".join([b'{"ab":"cd"}'] * 599_000) + b"]")


@case
def swollen_game(stage: Stage) -> Work:
    """32 MB of `[[],[],…]` as a game's file."""
    return _refused(stage, "games/import/", repeated(b"[", b"[]", b"]", 32 * MB))


@case
def odds_job(stage: Stage) -> Work:
    """10,000 battles, and their answers."""
    job = json.dumps({"kind": "odds", "battles": [LADDER["L1"].battle] * 10_000}).encode()

    def work() -> None:
        path = f"jobs/{stage.ask('POST', 'jobs/', job)['id']}/"
        while b'"status":"done"' not in stage.send("GET", path)[:100]:
            time.sleep(0.5)

    return work


@case
def odds_largest(stage: Stage) -> Work:
    """The battle that takes the solver most memory."""

    def work() -> None:
        path = f"jobs/{stage.ask('POST', 'odds/', LADDER['S50-bare'].battle)['id']}/"
        while stage.ask("GET", path)["status"] != "done":
            time.sleep(0.5)

    return work


@case
def board_workbook(stage: Stage) -> Work:
    """A workbook of 2,000,000 cells, the most allowed, as a board sheet."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "territory")
        for row in range(1, 100_000):
            sheet.write_row(row, 15, range(row, row + 5))
    return _refused(stage, "boards/import/", file.getvalue())


def _largest_board() -> dict[str, Any]:
    lands = [
        {"id": f"t{n}", "name": f"Land {n}", "ipc": 1, "owner": f"p{n % 12}", "factory": n < 12}
        for n in range(500)
    ]
    powers = [
        {
            "id": f"p{n}",
            "name": f"Power {n}",
            "side": ("axis", "allies")[n % 2],
            "capital": f"t{n}",
            "starting_ipcs": 9,
        }
        for n in range(12)
    ]
    return {"name": "Largest", "edition": "anniversary", "powers": powers, "territories": lands}


@case
def board_export(stage: Stage) -> Work:
    """A sheet of 500 territories, saved and sent as a workbook."""

    def work() -> None:
        sheet = stage.ask("POST", "boards/", {"sheet": _largest_board()})["id"]
        stage.send("GET", f"boards/{sheet}/export/?as=xlsx")

    return work


def _photo(stage: Stage, picture: Image.Image, kind: str, **options: Any) -> Work:
    file, game = io.BytesIO(), stage.service.new_game()
    picture.save(file, kind, **options)
    return lambda: stage.send("POST", game.path + "photos/", file.getvalue(), game.token, f"image/{kind}")


def _grainy(mode: str, size: tuple[int, int]) -> Image.Image:
    return Image.frombytes(mode, (300, 300), random.Random(1).randbytes(360_000)).resize(
        size, Image.Resampling.NEAREST
    )


@case
def photo_jpeg(stage: Stage) -> Work:
    """A progressive JPEG of 52 megapixels, which is decoded whole."""
    return _photo(stage, _grainy("RGB", (8320, 6240)), "jpeg", progressive=True, subsampling=0, quality=30)


@case
def photo_webp(stage: Stage) -> Work:
    """A transparent WebP of 16 megapixels."""
    return _photo(stage, _grainy("RGBA", (4000, 4000)), "webp", lossless=True, method=0)
