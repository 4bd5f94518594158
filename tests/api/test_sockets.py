"""A game's WebSocket, and limits of size, on the real service."""

import json
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.service import Service

PATIENCE = 60


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("service")) as service:
        yield service
        assert "Traceback" not in service.output.read_text()


def dial(service, path):
    return connect(f"ws://127.0.0.1:{service.port}{path}", proxy=None, open_timeout=PATIENCE)


def heard(socket):
    return json.loads(socket.recv(PATIENCE))


def closed_with(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(PATIENCE)
    return closed.value.rcvd.code


def nothing_waits(socket):
    socket.send('{"type": "end_turn"}')
    return heard(socket) == {"type": "pong"}


@contextmanager
def listening(game, token=None):
    with dial(game.service, f"/ws/games/{game.id}/") as socket:
        socket.send(json.dumps({"token": token or game.token}))
        assert heard(socket) == {"type": "version", "version": game.get()["version"]}
        yield socket


def test_a_socket_hears_of_its_own_game_alone_and_cannot_act(service):
    ours, theirs = service.new_game(), service.new_game()
    spectator = service.call(ours.path + "spectators/", {}, ours.token)[1]["token"]
    with listening(ours, spectator) as socket, listening(theirs) as other:
        ours.act("end_turn", preview=True)
        assert service.call(ours.path + "actions/", {"type": "undo"}, ours.token)[0] == 422
        ours.act("purchase", units={"tank": 1})
        assert heard(socket) == {"type": "version", "version": 1}
        service.call(ours.path + "pause/", token=ours.token, method="PUT")
        assert heard(socket) == {"type": "table"}
        assert nothing_waits(socket)
        assert nothing_waits(other)
    assert (ours.get()["version"], theirs.get()["version"]) == (1, 0)


def test_a_socket_without_the_games_token_is_closed_having_heard_nothing(service):
    game, stranger = service.new_game(), service.new_game()
    greetings = [json.dumps({"token": token}) for token in (stranger.token, game.join_code, "", 7, "\x00")]
    for greeting in [*greetings, "{", "[" * 4000, b"\xff"]:
        with dial(service, f"/ws/games/{game.id}/") as socket:
            game.act("adjust", power="uk", ipcs=1, reason="Not for strangers")
            socket.send(greeting)
            assert closed_with(socket) == 4403
    with pytest.raises(InvalidStatus):
        dial(service, "/ws/games/nonsense/").close()


def test_deleting_a_game_closes_its_sockets(service):
    game = service.new_game()
    with listening(game) as socket:
        service.call(game.path, token=game.token, method="DELETE")
        assert heard(socket) == {"type": "deleted"}
        assert closed_with(socket) == 4403


def test_a_long_message_closes_the_socket(service):
    with listening(service.new_game()) as socket:
        socket.send("x" * 5000)
        assert closed_with(socket) == 1009


@pytest.mark.parametrize(("route", "kilobytes"), [("actions/", 256), ("photos/", 12 * 1024)])
def test_a_body_past_its_limit_is_refused(service, route, kilobytes):
    game = service.new_game()
    assert service.call(game.path + route, b" " * (1024 * kilobytes), game.token)[0] == 400
    status, refusal = service.call(game.path + route, b" " * (1024 * kilobytes + 1), game.token)
    assert (status, refusal["code"]) == (413, "too-large")
    assert f"{kilobytes} kB" in refusal["detail"]


def test_a_phone_that_greets_and_goes_at_once_leaves_no_error(service):
    game = service.new_game()
    for _ in range(10):
        with dial(service, f"/ws/games/{game.id}/") as socket:
            socket.send(json.dumps({"token": game.token}))
    with listening(game) as socket:
        assert nothing_waits(socket)
    assert "Traceback" not in service.output.read_text()


def test_only_the_allowed_host_names_are_served(tmp_path):
    with Service(tmp_path, REFEREE_ALLOWED_HOSTS="club.test") as service:
        assert service.call("/api/v1/scenarios/", headers={"Host": "club.test:443"})[0] == 200
        assert service.call("/api/v1/scenarios/")[1]["code"] == "unknown-host"
        assert service.call("/livez")[0] == 200
        with pytest.raises(InvalidStatus):
            dial(service, "/ws/jobs/00000000-0000-0000-0000-000000000000/")
