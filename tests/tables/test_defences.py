"""The defender enters their forces on their own phone, and the attacker's reads them."""

import pytest

from tests.api.client import answer, new_game, problem

pytestmark = pytest.mark.django_db

SEATS = [
    {"name": "Axis", "powers": ["germany", "japan", "italy"]},
    {"name": "Allies", "powers": ["ussr", "uk", "usa", "china"]},
]
GARRISON = {"units": {"ussr": {"infantry": 3}}, "cargo": {}, "damaged": {}}


def table(**options):
    axis = new_game(seats=SEATS, seat=1, **options)
    return axis, axis.join(seat=2)


def ask(phone, space="ukraine", power="germany"):
    return phone.call("PUT", f"defences/{space}/request/", {"turn_id": "t0", "power": power})


def enter(phone, defenders=GARRISON, space="ukraine"):
    return phone.call("PUT", f"defences/{space}/", {"turn_id": "t0", "defenders": defenders})


def spaces(phone):
    return phone.get("defences/")["spaces"]


def test_an_answer_reaches_the_attacker_outlives_a_repeated_request_and_is_no_entry():
    axis, allies = table()
    answer(ask(axis))
    assert spaces(allies) == [{"space": "ukraine", "asked_by": "germany", "defenders": None, "seat": None}]
    answer(enter(allies))
    answer(ask(axis))
    answer(axis.call("DELETE", "defences/ukraine/request/"))
    assert spaces(axis) == [{"space": "ukraine", "asked_by": None, "defenders": GARRISON, "seat": "Allies"}]
    assert axis.version == 0


def test_a_request_can_be_withdrawn():
    axis, allies = table()
    answer(ask(axis))
    answer(axis.call("DELETE", "defences/ukraine/request/"))
    assert spaces(allies) == []


def test_defenders_are_used_up_by_their_battle_and_come_back_if_it_is_undone():
    axis, allies = table()
    answer(enter(allies))
    land = {"territory": "ukraine", "attacker": {"tank": 3}, "defenders": GARRISON["units"]}
    (battle,) = axis.act("begin_battle", land=land)["state"]["battles"]
    assert spaces(axis) == []
    for faces in ([1, 1, 1], [6, 6, 6]):
        axis.act("answer_battle", battle=battle["site"]["id"], answer={"type": "roll", "faces": faces})
    assert (axis.state["battles"], spaces(axis)) == ([], [])
    for _ in range(3):
        axis.act("undo")
    assert [space["defenders"] for space in spaces(axis)] == [GARRISON]


def test_they_last_for_one_turn():
    axis, allies = table()
    answer(enter(allies))
    axis.act("end_turn")
    assert spaces(axis) == []
    assert problem(enter(allies))["code"] == "turn-over"


def test_at_a_strict_table_each_side_speaks_only_for_itself():
    axis, allies = table(strict_seats=True)
    assert problem(enter(axis), 403)["code"] == problem(ask(allies), 403)["code"] == "not-your-power"
    answer(ask(axis))
    answer(enter(allies))


@pytest.mark.parametrize(
    ("space", "defenders", "code"),
    [
        ("atlantis", GARRISON, "unknown-space"),
        ("ukraine", {"units": {"mu": {"tank": 1}}}, "unknown-power"),
        ("ukraine", {"units": {"ussr": {"camel": 1}}}, "unknown-unit"),
        ("ukraine", {"units": {"italy": {"tank": 1}}}, "friendly"),
        ("sz-2", {"units": {"uk": {"transport": 1}}, "cargo": {"uk": [{"camel": 1}]}}, "unknown-unit"),
    ],
)
def test_what_the_game_lacks_is_refused(space, defenders, code):
    axis, allies = table()
    assert problem(enter(allies, defenders, space))["code"] == code
    assert spaces(axis) == []
