"""The move referee and the unit values, over HTTP."""

import pytest

from tests.api.client import answer, call, new_game, problem

pytestmark = pytest.mark.django_db

BLITZ = {"unit": "tank", "start": "poland", "target": "belorussia"}


def codes(ruling):
    return [reason["code"] for reason in ruling["reasons"]]


def units_of(phone, power):
    return {unit["id"]: unit for unit in phone.get("units/")["powers"][power]}


def test_questions_come_over_several_rounds_and_nothing_is_stored():
    host, answers = new_game(), {}
    for defended in (True, False):
        ruling = host.post("moves/", BLITZ | {"answers": answers})
        assert ruling["verdict"] == "depends"
        answers[ruling["questions"][0]["id"]] = defended
    assert answers == {"enemy-units:baltic-states": True, "enemy-units:east-poland": False}
    ruling = host.post("moves/", BLITZ | {"answers": answers})
    assert (ruling["verdict"], ruling["path"]) == ("legal", ["poland", "east-poland", "belorussia"])
    assert ruling["warnings"][0]["rule"] == "Anniversary: Phase 3, Tanks and Blitzing"
    assert host.version == 0


def test_an_illegal_move_is_an_answer_and_a_spectator_may_ask():
    ruling = new_game().spectator().post("moves/", {"unit": "infantry", "path": ["france", "spain"]})
    assert (ruling["verdict"], codes(ruling)) == ("illegal", ["impassable"])


def test_a_canal_taken_this_turn_opens_for_the_next_powers_plan():
    host = new_game()
    host.act("capture", territory="egypt")
    host.act("capture", territory="trans-jordan")
    answers = {"enemy-warships:sz-34": False}
    suez = {"unit": "cruiser", "phase": "noncombat", "path": ["sz-15", "sz-34"], "answers": answers}
    assert codes(host.post("moves/", suez)) == ["canal-closed"]
    assert host.post("moves/?power=italy", suez)["verdict"] == "legal"


def test_a_house_rule_and_a_technology_lengthen_a_flight():
    position = {"powers": {"germany": {"technologies": ["long-range-aircraft"]}}}
    host = new_game(research=True, position=position, units={"fighter": {"move": 5}})
    ruling = host.post("moves/", {"unit": "fighter", "path": ["poland", "east-poland"]})
    assert ruling["moves_left"] == 5 + 2 - 1
    assert ruling["landings"][0]["distance"] == 1


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("moves/?power=france", BLITZ, "unknown-power"),
        ("moves/?power=%00", BLITZ, "unknown-power"),
        ("moves/", BLITZ | {"unit": "zeppelin"}, "unknown-unit"),
        ("moves/", BLITZ | {"target": "atlantis"}, "unknown-space"),
        ("moves/", BLITZ | {"load": {"tank": 1}}, "malformed"),
        ("moves/", BLITZ | {"speed": 3}, "malformed"),
        ("moves/", {"unit": "tank", "path": ["poland"] * 31}, "malformed"),
        ("moves/", None, "not-json"),
    ],
)
def test_a_query_that_makes_no_sense_is_refused(route, body, code):
    assert problem(new_game().call("POST", route, body), 400)["code"] == code


@pytest.mark.parametrize(
    ("method", "route", "body"), [("POST", "moves/", BLITZ), ("GET", "units/", None), ("GET", "guide/", None)]
)
def test_only_the_games_own_phones_may_ask(method, route, body):
    host, stranger = new_game(), new_game()
    problem(call(method, host.path + route, body), 401)
    problem(call(method, host.path + route, body, stranger.token))
    answer(host.call(method, route, body))


def test_the_guide_follows_the_turn_and_is_not_part_of_the_game():
    host = new_game()
    host.act("end_turn")
    guide = host.spectator().get("guide/")
    assert (guide["turn"], guide["steps"][0]["id"]) == ("ussr", "purchase")
    assert guide["waiting"]["table"] not in str([host.get(""), host.get("reference/")])


def test_unit_values_follow_house_rules_and_each_powers_technologies():
    host = new_game("classic", units={"tank": {"cost": 6, "defence": 3}})
    host.act("research", buy=1, rolls=[6])
    host.act("breakthrough", roll=5)  # industrial technology
    soviet, german = units_of(host, "ussr"), units_of(host, "germany")
    assert (soviet["tank"]["cost"], german["tank"]["cost"]) == (5, 6)
    assert (soviet["tank"]["defence"], german["battleship"]["cost"]) == (3, 24)
    assert "artillery" not in soviet
    host.act("undo")
    assert units_of(host, "ussr") == german
