"""The laptop's one process, under faults and in an operator's hands."""

import io
import resource
import sqlite3
from contextlib import closing

import psutil
import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.tables.exports.verify import verify
from tests.awaw.campaigning import TEST_POWERS
from tests.hosting.players import Writers, check_log, hears, listening, payment, send
from tests.service import Service, referee


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("laptop")) as service:
        yield service


def operate(service, *words):
    return referee(*words, "--data", service.folder / "data")


def test_it_is_killed_in_mid_write(service):
    game = service.new_game()
    with Writers([service], game) as writers:
        service.kill()
        service.start()
        writers.go_on()
    check_log([service], game, writers.acknowledged)


def test_on_a_full_disk_an_entry_is_refused_and_lands_once_there_is_room(service):
    """A limit on the size of files stands in for the disk: past it, every write fails."""
    game, process = service.new_game(), psutil.Process(service.process.pid)
    game.act(**payment("before"))

    def pay():
        return send(service, game, "actions/", payment("full"), "full")

    process.rlimit(resource.RLIMIT_FSIZE, (2**15, resource.RLIM_INFINITY))
    try:
        assert (pay()[1]["code"], game.get()["version"]) == ("storage-unavailable", 1)
    finally:
        process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert [pay()[0], pay()[0]] == [200, 200]
    check_log([service], game, ["before", "full"])


def test_a_live_restore_brings_back_photos_tells_phones_and_keeps_the_dice_checkable(service, tmp_path):
    game, photo = service.new_game(research=True), io.BytesIO()
    Image.new("RGB", (40, 30), "red").save(photo, "JPEG")
    jpeg = {"Content-Type": "image/jpeg"}
    assert service.call(game.path + "photos/", photo.getvalue(), game.token, headers=jpeg)[0] == 201
    game.act("research", buy=1)
    before = game.get()
    assert operate(service, "backup", tmp_path / "copy").returncode == 0
    assert "exists already" in operate(service, "backup", tmp_path / "copy").stderr
    game.act(**payment("lost"))
    later = service.new_game()
    with listening(service, game) as socket:
        assert "before-restore" in operate(service, "restore", tmp_path / "copy").stdout
        assert hears(socket, type="table")
    now = game.get()
    assert (now["state"], now["version"]) == (before["state"], 2)
    assert now["seed_hash"] != before["seed_hash"]
    assert service.call(later.path, token=later.token)[0] == 401
    assert len(game.get("notes/")["photos"]) == 1
    game.act("finish", by="draw")
    findings = verify(game.get("export/"))
    assert (findings.faults, findings.complete, findings.seeds[0].dice) == ([], True, 1)


@pytest.mark.parametrize(
    ("content", "said"), [(b"", "not a backup"), (b"Dear diary" * 99, "damaged")], ids=len
)
def test_a_file_that_is_no_backup_changes_nothing(service, tmp_path, content, said):
    game = service.new_game()
    (tmp_path / "file").write_bytes(content)
    refused = operate(service, "restore", tmp_path / "file")
    assert (refused.returncode, said in refused.stderr, game.get()["version"]) == (1, True, 0)


def test_data_is_backed_up_before_it_is_migrated_and_newer_data_is_left_alone(service, tmp_path):
    (tmp_path / "data").mkdir()
    assert operate(service, "backup", tmp_path / "data/referee.sqlite3").returncode == 0
    with closing(sqlite3.connect(tmp_path / "data/referee.sqlite3")) as older:
        older.executescript("DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'")
        with Service(tmp_path):
            (kept,) = (tmp_path / "data/backups").iterdir()
        assert kept.name.startswith("before-upgrade")
        older.executescript(
            "INSERT INTO django_migrations VALUES (999, 'tables', '9999_later', '2030-01-01')"
        )
    assert "newer Referee" in referee("backup", tmp_path / "copy", "--data", tmp_path / "data").stderr


def test_the_operator_makes_a_reset_link(service):
    service.call("/api/v1/accounts/", {"username": "ann", "password": "a long enough password"})
    key = operate(service, "reset-password", "ann").stdout.partition("#")[2].strip()
    assert (
        service.call("/api/v1/accounts/reset/", {"key": key, "new_password": "quite another one"})[0] == 201
    )


def test_the_admins_sign_in_page_is_served_with_its_styles(service):
    assert b"csrfmiddlewaretoken" in service.call("/admin/login/")[1]
    assert service.call("/static/admin/css/base.css")[0] == 200


def test_another_sites_page_gets_no_socket(service):
    game = service.new_game()
    with listening(service, game, origin=service.url), pytest.raises(InvalidStatus):
        listening(service, game, origin="https://elsewhere.test").__enter__()


def test_revoking_a_seat_shuts_its_phone_out_and_changes_the_code(service):
    game = service.new_game()
    joining = f"/api/v1/join/{game.join_code}/"
    kept, revoked = (service.call(joining, {"seat": seat})[1]["token"] for seat in (1, 2))
    assert service.call(game.path + "revocations/", {"seat": 2}, kept)[1]["code"] == "host-only"
    with listening(service, game, revoked) as socket:
        assert service.call(game.path + "revocations/", {"seat": 2}, game.token)[0] == 200
        with pytest.raises(ConnectionClosed):
            hears(socket, type="nothing")
    assert [service.call(game.path, token=token)[0] for token in (kept, revoked)] == [200, 401]
    assert service.call(joining)[0] == 404


def test_the_printed_key_is_kept_privately_until_it_is_replaced(service):
    def opens(key):
        return service.call("/api/v1/laptop/games/", headers={"Laptop-Key": key})[0] == 200

    file = service.folder / "data/laptop-key"
    key = file.read_text()
    printed = f"http://localhost:{service.port}/#key={key}\n"
    assert printed in service.output.read_text()
    assert operate(service, "laptop-link").stdout.endswith(printed)
    assert file.stat().st_mode & 0o777 == 0o600
    assert (opens(key), opens("")) == (True, False)
    new = operate(service, "new-laptop-key").stdout.partition("#key=")[2].strip()
    assert (opens(key), opens(new)) == (False, True)


def test_commands_give_back_a_seat_a_sheet_a_template_and_an_account(service):
    def after_hash(*words):
        return operate(service, *words).stdout.partition("#")[2].strip()

    game = service.new_game()
    assert f"{game.id}  " in operate(service, "games").stdout
    assert service.call("/api/v1/recovery/", {"code": after_hash("reseat", game.id, 2)})[1]["seat"] == 2
    refused = operate(service, "reseat", game.id, 10**30)
    assert (refused.returncode, "has no seat" in refused.stderr) == (1, True)

    sheet = service.call("/api/v1/boards/", {})[1]["id"]
    assert operate(service, "sheets").stdout.startswith(sheet)
    key = {"Edit-Key": after_hash("sheet-link", sheet)}
    assert service.call(f"/api/v1/boards/{sheet}/", method="DELETE", headers=key)[0] == 204

    template = {
        "format": "referee-template",
        "name": "1939",
        "options": {"powers": TEST_POWERS},
        "orders": [],
    }
    saved = service.call("/api/v1/templates/", template)[1]["id"]
    assert operate(service, "templates").stdout.startswith(f"{service.url}/templates/{saved}  ")

    service.call("/api/v1/accounts/", {"username": "bob"})
    assert service.call("/api/v1/accounts/link/", {"key": after_hash("sign-in-link", "bob")})[0] == 201
