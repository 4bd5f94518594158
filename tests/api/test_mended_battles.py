"""Mending a battle at a table: undo, consent, luck, corrections and exports."""

import json

import pytest

from referee.cli import main
from tests.api.client import import_game, new_game
from tests.api.strict import ask, reply, strict_table

pytestmark = pytest.mark.django_db


def karelia(attacker, defender):
    return {"territory": "karelia", "attacker": attacker, "defenders": {"ussr": defender}}


def holder(host):
    return host.state["territories"]["karelia"]["controller"]


def faces(history, role):
    fired = (h for h in history if h["type"] == "fired" and h["role"] == role)
    return [face for roll in fired for volley in roll["volleys"] for face in volley["faces"]]


def verified(export, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(export))
    return main(["verify", str(tmp_path / "game.json")])


@pytest.fixture
def won_by_a_slip():
    """Entry 2 says 5 hits, and in entry 3 Referee rolls for the 5 defenders."""
    host = new_game()
    host.act("begin_battle", land=karelia({"tank": 9}, {"infantry": 5}))
    host.act("answer_battle", battle="b1", answer={"type": "roll", "hits": [5]})
    host.act("answer_battle", battle="b1", answer={"type": "roll"})
    assert holder(host) == "germany"
    return host


def test_a_slip_that_ended_the_battle_is_fixed_on_the_defenders_same_dice(won_by_a_slip, tmp_path):
    host, report = won_by_a_slip, won_by_a_slip.get("battles/b1/")
    assert report["entry"] == 3
    assert host.act("fix_roll", battle="b1", happening=1, hits=[2], preview=True)["version"] == 3
    for _ in range(2):
        assert host.act("fix_roll", key="once", battle="b1", happening=1, hits=[2])["version"] == 5
    (battle,) = host.state["battles"]
    assert faces(battle["history"], "defender") == faces(report["history"], "defender")
    assert (holder(host), host.get("battles/")["results"]) == ("ussr", [])
    luck = host.get("luck/")["powers"]
    assert (luck["germany"]["hits"]["actual"], luck["germany"]["dice"], luck["ussr"]["dice"]) == (2, 9, 5)

    assert import_game(host.get("export/")).state["battles"] == [battle]
    host.act("finish", by="draw")
    export = host.get("export/")
    assert verified(export, tmp_path) == 0
    forged = next(h for h in export["entries"][5]["events"][0]["happenings"][2:] if h["type"] == "fired")
    face = 6 if faces([forged], "defender") != [6] * 5 else 5
    forged["volleys"][0] |= {"faces": [face] * 5, "hits": 0}
    assert verified(export, tmp_path) == 1


def test_a_refused_fix_or_a_later_entry_leaves_the_result(won_by_a_slip):
    host = won_by_a_slip
    assert host.refused("fix_roll", battle="b1", happening=1, hits=[10])["code"] == "impossible-hits"
    assert host.refused("fix_roll", battle="b9", happening=1, hits=[1])["code"] == "battle-over"
    assert host.version == 3
    host.act("capture", territory="ukraine")
    assert host.refused("fix_roll", battle="b1", happening=1, hits=[1])["code"] == "battle-over"
    assert (host.version, holder(host)) == (4, "germany")


def test_undo_takes_back_a_change_of_forces():
    host = new_game()
    host.act("begin_battle", land=karelia({"infantry": 20}, {"infantry": 20}))
    host.act("fight_round", battle="b1")
    before = host.state["battles"], host.get("luck/")
    host.act("change_forces", battle="b1", land=karelia({"infantry": 15}, {"infantry": 20}))
    assert host.get("luck/")["powers"]["germany"]["dice"] == 15
    host.act("undo")
    assert (host.state["battles"], host.get("luck/")) == before


@pytest.mark.parametrize("defenders", [{"infantry": 1}, {}])
def test_a_battle_fought_in_one_entry_is_mended_and_outlasts_a_correction(defenders, tmp_path):
    host = new_game()
    host.act("begin_battle", land=karelia({"tank": 30}, {"infantry": 2}), fight_on=True)
    first = faces(host.get("battles/b1/")["history"], "attacker")[:30]
    host.act("change_forces", battle="b1", land=karelia({"tank": 31}, defenders))
    (report,) = host.get("battles/")["results"]
    assert faces(report["history"], "attacker")[:30] == (first if defenders else [])
    turn = host.state["turn_id"]
    host.act(
        "begin_battle", land=karelia({"tank": 30}, {"infantry": 1}) | {"territory": "ukraine"}, fight_on=True
    )
    host.pass_until("ussr")
    capture = {"type": "capture", "territory": "east-poland"}
    corrected = host.act("correct", turn=turn, enter=capture, answers={})
    assert (corrected["warnings"], holder(host)) == ([], "germany")
    assert import_game(host.get("export/")).state["territories"] == host.state["territories"]
    host.act("finish", by="draw")
    assert verified(host.get("export/"), tmp_path) == 0


def test_at_a_strict_table_only_the_attacker_fights_on_and_mending_needs_consent():
    axis, allies = strict_table()
    axis.act("begin_battle", land=karelia({"tank": 30}, {"infantry": 2}))
    battle = axis.state["battles"][0]["site"]["id"]
    assert allies.refused("fight_on", battle=battle)["code"] == "not-your-power"
    axis.act("fight_on", battle=battle)
    change = {"battle": battle, "land": karelia({"tank": 30}, {"infantry": 3})}
    assert allies.refused("change_forces", **change)["code"] == "needs-consent"
    request = ask(allies, "change_forces", **change)
    assert "Now: attacks with 30 tanks, against Soviet Union: 3 infantry" in request["lines"]
    reply(axis, request)
    assert axis.get(f"battles/{battle}/")["board"]["outcome"]["powers"][1]["losses"] == {"infantry": 3}


def test_undoing_a_mending_warns_that_the_first_result_is_gone_too():
    axis, allies = strict_table()
    axis.act("begin_battle", land=karelia({"tank": 30}, {"infantry": 1}), fight_on=True)
    (report,) = axis.get("battles/")["results"]
    change = {"battle": report["site"]["id"], "land": karelia({"tank": 30}, {"infantry": 2})}
    reply(allies, ask(axis, "change_forces", **change))
    warning = "The battle's earlier result does not come back: what ended it is undone too."
    assert warning in ask(axis, "undo")["lines"]


def test_a_stale_fix_is_refused_once_the_battle_is_over_too(won_by_a_slip):
    fix = {"battle": "b1", "happening": 1, "hits": [2]}
    assert won_by_a_slip.refused("fix_roll", **fix, prompt_id="p2")["code"] == "prompt-answered"
    won_by_a_slip.act("fix_roll", **fix, prompt_id="p3")


def test_what_a_declaration_taught_about_the_board_outlasts_mending_its_entry(tmp_path):
    money = dict.fromkeys(("germany", "uk", "france", "japan", "ussr", "usa", "china"), 90)
    costs = {power: {"infantry": 3} for power in money}
    host = new_game("world-at-war", starting_ipcs=money, starting_income=money, costs=costs)
    land = {"territory": "france", "attacker": {"tank": 30}, "defenders": {"france": {"infantry": 1}}}
    asked = host.refused("begin_battle", land=land, fight_on=True)["questions"]
    answers = {"ipc": "6", "owner": "france", "factory": "yes", "cost": "4"}  # test data
    facts = {question["id"]: answers[question["id"].split(":")[0]] for question in asked}
    host.act("begin_battle", land=land, fight_on=True, facts=facts)
    for tanks in (31, 32):
        host.act("change_forces", battle="b1", land=land | {"attacker": {"tank": tanks}})
    assert host.state["territories"]["france"]["controller"] == "germany"
    assert import_game(host.get("export/")).state["powers"] == host.state["powers"]
    host.act("finish", by="draw")
    assert verified(host.get("export/"), tmp_path) == 0


def test_bulk_combat_cannot_be_used_to_try_the_next_dice():
    """Were the battle fought, the refusal of the second declaration would tell who had won it."""
    axis, _ = strict_table()
    trial = {"type": "begin_battle", "land": karelia({"tank": 1}, {"infantry": 1})}
    before = axis.version
    answer = axis.post("combat/", {"declare": [trial | {"fight_on": True}, trial]}, status=400)
    assert (answer["code"], axis.version) == ("rolls-dice", before)
