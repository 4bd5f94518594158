"""A game as a file: exporting it, importing it, and giving the recovery codes that open its secrets."""

import json
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import UUID

from django.http.response import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter
from msgspec.structs import asdict
from rest_framework.exceptions import UnsupportedMediaType
from rest_framework.request import Request
from rest_framework.response import Response

from api import limits, problems
from api.answers.game import admitted
from api.answers.game_shapes import ANY_ADMISSION
from api.answers.log_shapes import ANY_EXPORT
from api.downloads import download
from api.openapi import documented
from api.views.base import GameView, OpenView
from api.views.recovery import GivenCode
from api.views.seating import Link, link
from games.core.codec import checked
from games.core.refusal import malformed
from games.core.values import Value
from games.tables.background import heavy
from games.tables.exports import arrival, exporting
from games.tables.exports.importing import IfMissing
from games.tables.exports.waiting import ImportSide, Waiting
from games.tables.seating.secrecy import factions_of

_SECONDS_FORGOTTEN = 3600  # longer than any child works on a file
_CONTENTS = "Export-Contents"
_EXPORT_HEADERS = [
    OpenApiParameter(
        _CONTENTS,
        str,
        OpenApiParameter.HEADER,
        description="JSON: `sealed_for`, the sides whose recovery codes the file takes, and `left_out`.",
        response=[200],
    )
]
_IMPORT_PARAMETERS = [
    OpenApiParameter(
        "missing",
        str,
        enum=("refuse", "accept"),
        description="If the file lacks anything. By default only a campaign's secrets are insisted on.",
    ),
    OpenApiParameter(
        "Recovery-Code",
        str,
        OpenApiParameter.HEADER,
        description="The importer's own, for a sealed file. The host then has that seat.",
    ),
]


class WaitingImport(Value, frozen=True):
    """`link` is where the other players give their codes. `done`: the game is imported, and awaits them."""

    id: str
    name: str | None
    title: str
    sides: list[ImportSide]
    done: bool
    link: Link


class GameExport(GameView):
    @documented("export_game", {200: ANY_EXPORT}, parameters=_EXPORT_HEADERS)
    def get(self, request: Request, id: UUID) -> HttpResponseBase:
        """The whole game as a file to keep or import. What this seat may not know is sealed."""
        return self._file(retire_seed=False)

    @documented("export_game_with_seed", {200: ANY_EXPORT}, parameters=_EXPORT_HEADERS)
    def post(self, request: Request, id: UUID) -> HttpResponseBase:
        """The same, with the seed behind the dice so far. The game goes on with a new one. Players only."""
        return self._file(retire_seed=True)

    def _file(self, retire_seed: bool) -> HttpResponseBase:
        game, factions = self.game, factions_of(self.engine.outline, self.phone.seat)
        headers = {}

        def write(file: Path) -> None:
            if exporting.is_small(game):
                contents = exporting.write(game.id, factions, retire_seed, file)
            else:
                contents = heavy.run_bulk(exporting.write, game.id, factions, retire_seed, file)
            headers[_CONTENTS] = json.dumps(asdict(contents))

        response = download(write, "application/json", f"referee-{game.id}.json")
        response[_CONTENTS] = headers[_CONTENTS]
        return response


class GameImport(OpenView):
    throttle_classes = [limits.Imports]

    @documented("import_game", {201: ANY_ADMISSION}, ANY_EXPORT, _IMPORT_PARAMETERS, optional_fields=False)
    def post(self, request: Request) -> HttpResponseBase:
        """Make a new game from an export, with new tokens, a new join code and a new seed.

        A sealed file is refused with `needs-codes` until they are given at the answer's `Location`.
        """
        if_missing = checked(request.query_params.get("missing"), IfMissing, "missing")
        try:
            with _body_as_a_file(request) as file:
                game, host, token = arrival.import_game(
                    file, request.headers.get("Recovery-Code"), if_missing
                )
        except arrival.NeedsCodes as needed:
            response = problems.problem(needed.refusal)
            response["Location"] = f"/api/v1/imports/{needed.waiting.id}/"
            return response
        return Response(admitted(game, host, token), status=201)


@contextmanager
def _body_as_a_file(request: Request) -> Iterator[Path]:
    if not request.stream:
        raise malformed("This request needs a JSON body, with its Content-Length.", "not-json")
    if request.content_type.partition(";")[0].strip().lower() != "application/json":
        raise UnsupportedMediaType(request.content_type)
    _remove_forgotten_files()
    with tempfile.TemporaryDirectory(prefix="referee-upload-") as folder:
        with (file := Path(folder, "file")).open("wb") as copy:
            shutil.copyfileobj(request.stream, copy, 2**20)
        yield file


def _remove_forgotten_files() -> None:
    """Those that a killed server left."""
    for folder in Path(tempfile.gettempdir()).glob("referee-upload-*"):
        with suppress(OSError):  # another user's
            if folder.stat().st_mtime < time.time() - _SECONDS_FORGOTTEN:
                shutil.rmtree(folder)


class ImportCodes(OpenView):
    @documented("get_waiting_import", {200: WaitingImport})
    def get(self, request: Request, waiting: str) -> Response:
        """Which sides have given their recovery codes for a sealed file."""
        return self._answer(Waiting.find(waiting))

    @documented("give_import_code", {200: WaitingImport}, GivenCode)
    def post(self, request: Request, waiting: str) -> Response:
        """Agree to the import. The new game keeps the seat for this code, which the importer never sees."""
        found, code = Waiting.find(waiting), self.body(GivenCode).code
        with self.guessing():
            found.give(code)
        return self._answer(found)

    def _answer(self, waiting: Waiting) -> Response:
        file, page = waiting.file, link(self.request, f"/import/{waiting.id}")
        return Response(WaitingImport(waiting.id, file.name, file.title, waiting.sides(), waiting.done, page))
