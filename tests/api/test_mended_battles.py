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
