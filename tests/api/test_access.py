"""Who may do what."""

import hashlib
import time

import pytest
from django.core.cache import cache

from api import limits
from games.tables.models import Phone
from games.tables.seating import seats
from tests.api.client import API, answer, call, new_game, problem
from tests.api.routes import GAME_ROUTES, database
from tests.api.wall_clock import WallClock

pytestmark = pytest.mark.django_db

QUESTIONS = {"POST games/<uuid:id>/moves/"}  # sent as a POST, but nothing is stored


@pytest.fixture
def host():
    return new_game()


@pytest.fixture
def throttled(settings):
    settings.RATE_LIMITS = True
    yield
    cache.clear()


@pytest.mark.parametrize("route", GAME_ROUTES, ids=str)
def test_a_route_under_a_game_opens_only_to_that_games_tokens(route, host):
    stranger, before = new_game(), database()
    path = route.path(host.id)
    assert problem(call(route.method, path, {}, stranger.token), 403)["code"] == "other-game"
    for token in (None, "guessed", host.join_code, hashlib.sha256(host.token.encode()).hexdigest()):
        response = call(route.method, path, {}, token)
        assert (problem(response, 401)["code"], response["WWW-Authenticate"]) == ("no-token", "Bearer")
    assert database() == before


@pytest.mark.parametrize("route", GAME_ROUTES, ids=str)
def test_a_spectator_changes_nothing_and_learns_no_way_in(route, host):
    spectator = host.spectator()
    before = database()
    response = call(route.method, route.path(host.id), {}, spectator.token)
    if route.method != "GET" and str(route) not in QUESTIONS:
        problem(response, 403)
    content = response.getvalue().decode(errors="replace")
    secrets = [host.join_code, host.token, before["Game"][0]["seed"], before["Phone"][0]["token_hash"]]
    assert [secret for secret in secrets if secret in content] == []
    assert database() == before


def test_a_spectator_sees_the_game(host):
    host.act("purchase", units={"tank": 1})
    seen = host.spectator().get()
    assert (seen["role"], seen["state"]) == ("spectator", host.state)


def test_ids_from_another_game_open_nothing(host):
    host.act("adjust", power="uk", ipcs=1, reason="A secret of ours")
    land = {"territory": "karelia", "attacker": {"tank": 1}, "defenders": {"ussr": {"infantry": 1}}}
    (battle,) = host.act("begin_battle", land=land)["state"]["battles"]
    host.act("abandon_battle", battle=battle["site"]["id"])
    route, stranger = f"battles/{battle['site']['id']}/", new_game()
    assert host.get(route)["abandoned"]
    problem(stranger.call("GET", route), 404)
    assert "secret of ours" not in str([stranger.get(book) for book in ("log/", "ledger/", "export/")])


def test_tokens_are_stored_only_as_hashes(host):
    tokens = [host.token, host.join().token, host.spectator().token]
    stored = repr(database())
    assert [token for token in tokens if token in stored] == []
    hashes = {hashlib.sha256(token.encode()).hexdigest() for token in tokens}
    assert set(Phone.objects.values_list("token_hash", flat=True)) == hashes
    assert min(map(len, tokens)) >= 43  # 256 bits


def test_a_game_gives_out_only_so_many_tokens(host, monkeypatch):
    monkeypatch.setattr(seats, "MAX_PHONES", 1)
    host.join()
    assert problem(call("POST", f"{API}join/{host.join_code}/", {}), 400)["code"] == "too-many-phones"


def look_up(code, **more):
    return call("GET", f"{API}join/{code}/", **more)


def test_a_join_code_may_be_typed_loosely(host):
    code = host.join_code.lower()
    assert answer(look_up(f"{code[:4]}-%20{code[4:]}"))["id"] == host.id


def test_play_keeps_a_join_code_alive_and_twelve_idle_hours_end_it(monkeypatch):
    time, host = WallClock(monkeypatch), new_game()
    time.passes(hours=11)
    host.act("end_turn")
    time.passes(hours=11, minutes=59)
    guest = host.join()
    time.passes(minutes=2)
    assert problem(look_up(host.join_code), 404)["code"] == "unknown-join-code"

    time.passes(days=30)
    guest.act("end_turn")
    problem(call("POST", f"{API}join/{host.join_code}/", {}), 404)
    assert guest.get("invite/")["expired"]
    assert answer(look_up(guest.post("invite/")["join_code"]))["id"] == host.id


def test_only_the_host_replaces_a_code_that_works(host):
    guest = host.join()
    assert problem(guest.call("POST", "invite/"), 403)["code"] == "host-only"
    answer(look_up(host.post("invite/")["join_code"]))
    problem(look_up(host.join_code), 404)
    guest.act("end_turn")


def test_after_120_wrong_codes_even_the_right_one_waits(host, throttled, monkeypatch):
    for _ in range(125):
        answer(look_up(host.join_code))
    for guess in range(120):
        problem(look_up(f"WRONG{guess}", headers={"X-Forwarded-For": f"192.0.2.{guess}"}), 404)
    for response in (look_up(host.join_code), call("POST", f"{API}join/{host.join_code}/", {})):
        assert problem(response, 429)["code"] == "throttled"
        assert 0 < int(response["Retry-After"]) <= 60
    answer(look_up(host.join_code, REMOTE_ADDR="192.0.2.99"))
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    answer(look_up(host.join_code))


def test_phones_behind_one_address_are_throttled_apart(host, throttled, monkeypatch):
    guest = host.join()
    monkeypatch.setattr(limits.Requests, "rate", "3/minute")
    assert [host.call("GET").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert guest.version == 0
