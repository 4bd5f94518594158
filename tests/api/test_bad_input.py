"""Whatever is sent, the answer is never a 500, and a refusal changes nothing."""

import random

import pytest
from django.db import transaction

from tests.api.client import API, call, new_game, on_laptop, problem
from tests.api.routes import ROUTES, database
from tests.api.spoiling import BAD_VALUES, places, spoiled

pytestmark = pytest.mark.django_db

NOT_REQUESTS = [
    b"",
    b"{",
    b"null",
    b"[]",
    b'"text"',
    b"\xff\x00",
    b"[" * 5000,
    b'{"a": NaN}',
    {"atlantis": 1},
]
NOT_REQUESTS += [b'{"type": "\\ud800"}', b'{"type": 1e999}', b'{"type": ' + b"9" * 5000 + b"}"]
NOT_VALUES = ["", "-1", "x", "%00", "%ff", "%C2%B2", "9" * 30]
LAND = {"territory": "karelia", "attacker": {"tank": 2}, "defenders": {"ussr": {"infantry": 1}}}
SEATS = [{"name": "Ann", "powers": ["germany", "japan"], "referee": False}]
OPTIONS = {
    "victory_cities": 13,
    "starting_ipcs": {"uk": 5},
    "territory_values": {"egypt": 4},
    "units": {"tank": {"cost": 6}},
    "position": {
        "round": 2,
        "turn": "uk",
        "powers": {"uk": {"ipcs": 3, "technologies": ["radar"], "unplaced": {"tank": 1}}},
        "territories": {"india": {"controller": "japan", "factory": True, "damage": 1}},
    },
}
ACTIONS = [
    {"type": "research", "buy": 1, "rolls": [6]},
    {"type": "purchase", "units": {"tank": 1}, "repairs": {"germany": 0}, "override": "Agreed"},
    {"type": "capture", "territory": "karelia", "power": "germany", "turn_id": "t0", "expected_version": 1},
    {"type": "raid", "territory": "russia", "bombers": 1, "aa_gun": True, "aa_rolls": [2], "rolls": [3]},
    {"type": "begin_battle", "land": LAND},
    {"type": "mobilize", "placements": {"germany": {"tank": 1}}},
    {"type": "end_turn", "conditions": {}, "preview": False},
    {"type": "adjust", "power": "uk", "ipcs": -1, "reason": "Miscounted"},
    {"type": "adjust_territory", "territory": "egypt", "controller": "italy", "damage": 0, "reason": "Wrong"},
    {"type": "change_options", "victory_cities": 13, "round_limit": 6},
    {"type": "undo", "entry": 1},
    {"type": "finish", "by": "time", "winner": "axis"},
]
GOOD = [
    ("POST", API + "games/", {"scenario": "anniversary-1941", "name": "Friday", "seats": SEATS, "seat": 1}),
    ("POST", API + "games/", {"scenario": "anniversary-1941", "options": OPTIONS | {"research": True}}),
    ("POST", API + "join/{code}/", {"seat": 1}),
    ("PUT", "{game}seats/", {"seats": SEATS}),
    ("PUT", "{game}seat/", {"seat": 2}),
    ("PUT", "{game}clock/", {"game_minutes": 60, "turn_minutes": 5}),
    ("PUT", "{game}defences/ukraine/request/", {"turn_id": "t0", "power": "germany"}),
    ("PUT", "{game}defences/ukraine/", {"turn_id": "t0", "defenders": {"units": {"ussr": {"tank": 1}}}}),
    ("POST", "{game}notes/", {"text": "Pizza"}),
    ("POST", "{game}combat/", {"turn_id": "t0", "declare": [{"type": "begin_battle", "land": LAND}]}),
    *(("POST", "{game}actions/", action) for action in ACTIONS),
]


@pytest.fixture
def host():
    host = new_game(research=True, position={"powers": {"germany": {"unplaced": {"tank": 1}}}})
    host.act("adjust", power="uk", ipcs=1, reason="Something to undo")
    return host


def attempt(before, method, path, body, token, **more):
    """The status. Whatever an accepted request did is taken back."""
    with transaction.atomic():
        response = call(method, path, body, token, **more)
        if response.status_code >= 400:
            assert all(map(problem(response).get, ("code", "detail")))
            assert database() == before, body
        transaction.set_rollback(True)
    return response.status_code


@pytest.mark.parametrize("route", ROUTES, ids=str)
def test_every_route_answers_rubbish_with_a_problem(route, host):
    before, laptop = database(), on_laptop()
    path = route.path(host.id, code=host.join_code)

    def status(path, body=None, **more):
        return attempt(before, route.method, path, body, host.token, headers=laptop, **more)

    takes_a_body = route.method != "GET" and status(path) >= 400
    for body in NOT_REQUESTS if takes_a_body else ():
        assert status(path, body) >= 400
    if takes_a_body:
        assert status(path, b"a=1", content_type="application/x-www-form-urlencoded") >= 400
    for value in NOT_VALUES:
        status(f"{path}?limit={value}")
        status(f"{path}?before={value}&power={value}")
        parts = dict.fromkeys(("code", "scenario", "battle", "proposal", "note", "photo"), value)
        if (elsewhere := route.path(host.id, **parts)) != path:
            status(elsewhere, {"agree": True})


@pytest.mark.parametrize(("method", "path", "good"), GOOD, ids=lambda part: str(part)[:40])
def test_any_one_field_may_be_wrong(method, path, good, host):
    path, before = path.format(game=host.path, code=host.join_code), database()
    assert attempt(before, method, path, good, host.token) < 300
    rng = random.Random(1)
    spoilt = [spoiled(good, place, bad) for place in places(good) for bad in rng.sample(BAD_VALUES, 5)]
    assert 400 in {attempt(before, method, path, body, host.token) for body in spoilt}


@pytest.mark.parametrize(
    ("action", "detail"),
    [
        ({"type": "purchase", "units": {"tank": -1}}, "units: Expected a whole number >= 0."),
        ({"type": "purchase", "unit": {}}, "Unknown field `unit`."),
        ({"type": "capture"}, "Missing field `territory`."),
        ({"type": "surrender"}, "type: There is no such choice as 'surrender'."),
        ({"type": "capture", "territory": "karelia\n"}, "territory: Expected an id"),
        (
            {"type": "adjust", "power": "uk", "ipcs": 1, "reason": "Why\n"},
            "reason: Expected one line of text",
        ),
        ({"type": "adjust", "power": "uk", "ipcs": "1", "reason": "Why"}, "ipcs: Expected a whole number"),
    ],
)
def test_a_malformed_action_is_told_what_is_wrong(host, action, detail):
    assert problem(host.call("POST", "actions/", action), 400)["detail"].startswith(detail)


def test_a_broken_rule_is_cited(host):
    refusal = problem(host.send("purchase", units={"battleship": 2}), 422)
    assert (refusal["code"], refusal["overridable"]) == ("not-enough-ipcs", True)
    assert refusal["rule"]


def test_a_wrong_address_method_or_host_is_a_problem_too(host):
    problem(call("GET", host.path.rstrip("/"), token=host.token), 404)
    problem(call("GET", API + "games/not-an-id/"), 404)
    problem(host.call("PATCH"), 405)
    problem(host.call("GET", "invite/", headers={"Host": "not a host"}), 400)
    problem(host.call("POST", "actions/", b"{}", content_type="text/plain"), 415)
    problem(host.send("end_turn", key="k" * 201), 400)
    assert host.call("GET", headers={"Accept": "text/html"})["Content-Type"] == "application/json"
