"""Oversized, deeply nested and zip-bomb input is refused, in a service that may not grow by much."""

import io
import resource
import zipfile

import psutil

from games.play.capacity import LARGEST_FILE
from tests.service import Service

ROOM = 200 * 2**20


def zip_bomb():
    """A workbook of 400 kB that unpacks to 400 MB."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/workbook.xml", "<workbook/>")
        with book.open("xl/worksheets/sheet1.xml", "w") as sheet:
            for _ in range(400):
                sheet.write(b" " * 2**20)
    return file.getvalue()


def test_heavy_input_is_refused_under_a_memory_cap(tmp_path):
    with Service(tmp_path) as service:
        token = service.call("/api/v1/accounts/", {"username": "ann", "password": "a long enough password"})[
            1
        ]["token"]
        league = service.call("/api/v1/leagues/", {"name": "Club"}, token)[1]["id"]
        process = psutil.Process(service.process.pid)
        process.rlimit(resource.RLIMIT_DATA, (process.memory_info().data + ROOM, resource.RLIM_INFINITY))

        def upload(content):
            head = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="a.xlsx"\r\n\r\n'
            kind = {"Content-Type": "multipart/form-data; boundary=edge"}
            body = head + content + b"\r\n--edge--\r\n"
            return service.call(f"/api/v1/leagues/{league}/results/import/", body, token, headers=kind)

        nested = b"[" * 4_000_000
        answers = [service.call("/api/v1/games/import/", nested), upload(nested), upload(zip_bomb())]
        assert all(400 <= status < 500 for status, _ in answers), answers
        assert service.call("/api/v1/games/import/", b" " * 2 * ROOM)[0] == 400
        too_long = {"Content-Length": str(LARGEST_FILE + 1)}
        assert service.call("/api/v1/games/import/", b"{}", headers=too_long)[0] == 413
        assert service.new_game().act("end_turn")["version"] == 1
        assert "Traceback" not in service.output.read_text()
