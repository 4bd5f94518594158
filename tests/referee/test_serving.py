"""The `referee` command, as a player runs it."""

import signal
import socket
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException

from tests.service import Service, eventually, referee


def refusal(data, port=0):
    """What the command says when it cannot serve."""
    run = referee("--host", "127.0.0.1", "--port", port, "--data", data)
    assert run.returncode != 0
    assert "Traceback" not in run.stderr
    return run.stderr


def test_it_says_where_it_is_keeps_its_secrets_and_stops_quietly(tmp_path):
    with Service(tmp_path) as service:
        greeting = service.output.read_text()
        assert f"scan this or open {service.url}\n" in greeting
        assert str(tmp_path / "data") in greeting
        assert sum("█" in line for line in greeting.splitlines()) > 10  # the QR code
        modes = [stat.S_IMODE((tmp_path / name).stat().st_mode) for name in ("data", "data/secret-key")]
        assert modes == [0o700, 0o600]
        assert service.call("/api/v1/nowhere/")[1]["code"] == "not-found"  # and no debugging page
        service.process.send_signal(signal.SIGINT)
        assert service.process.wait(60) == 0
        assert service.output.read_text() == greeting


def test_a_game_goes_on_after_a_power_cut(tmp_path):
    adjust = {"type": "adjust", "power": "italy", "ipcs": 1, "reason": "Counting"}
    answered = []

    def send(number):
        return service.call(
            game.path + "actions/", adjust, game.token, headers={"Idempotency-Key": str(number)}
        )

    def keep_sending():
        with suppress(OSError, HTTPException):
            while True:
                answered.append(send(len(answered)))

    with Service(tmp_path) as service, ThreadPoolExecutor() as thread:
        key = (tmp_path / "data/secret-key").read_text()
        game = service.new_game(victory_cities=13, position={"turn": "usa"})
        service.call(game.path + "clock/", {"turn_minutes": 10}, game.token, "PUT")
        game.act("capture", territory="italy")
        game.act("end_turn")
        assert eventually(lambda: game.state["winner"])["side"] == "allies"
        before, used = game.state["powers"]["italy"]["ipcs"], game.get("clock/")["clock"]["seconds"]

        sending = thread.submit(keep_sending)
        try:
            eventually(lambda: len(answered) >= 5)
        finally:
            service.kill()
        sending.result()
        with closing(sqlite3.connect(tmp_path / "data/referee.sqlite3")) as database, database:
            database.execute("UPDATE tables_job SET status = 'queued'")  # as if the cut had caught it
        service.start()

        assert send(len(answered) - 1) == answered[-1]
        assert send(len(answered))[0] == 200  # it may or may not have landed before the cut
        assert game.state["powers"]["italy"]["ipcs"] == before + len(answered) + 1
        assert game.get("clock/")["clock"]["seconds"] > used
        assert service.call(f"/api/v1/join/{game.join_code}/")[0] == 200
        assert (tmp_path / "data/secret-key").read_text() == key
        with closing(sqlite3.connect(tmp_path / "data/referee.sqlite3")) as database:
            eventually(lambda: database.execute("SELECT status FROM tables_job").fetchall() == [("done",)])


def test_a_taken_port_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}: Address already in use" in refusal(tmp_path, port)


def test_a_port_that_is_no_port_is_explained(tmp_path):
    assert "'70000' is not a port" in refusal(tmp_path, 70_000)


def test_a_data_folder_that_cannot_be_used_is_explained(tmp_path):
    (tmp_path / "file").touch()
    assert "Choose another folder with --data" in refusal(tmp_path / "file")


def test_a_damaged_database_is_explained_and_left_alone(tmp_path):
    (tmp_path / "referee.sqlite3").write_text("Not a database, " * 100)
    assert "file is not a database" in refusal(tmp_path)
    assert (tmp_path / "referee.sqlite3").read_text() == "Not a database, " * 100


def test_help_and_version_start_nothing():
    assert "serve" in referee("--help").stdout
    assert referee("--version").stdout.startswith("referee 0.")
