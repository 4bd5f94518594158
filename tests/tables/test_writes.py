"""An entry lands exactly once, and only in the position it was meant for."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from tests.api.client import answer, new_game, problem
from tests.api.routes import database

pytestmark = pytest.mark.django_db

RAID = {"territory": "russia", "bombers": 3}


@pytest.fixture
def host():
    return new_game()


def test_a_repeated_key_gets_its_first_answer_whatever_has_happened_since(host):
    first = host.act("raid", key="k", expected_version=0, turn_id="t0", **RAID)
    host.act("undo")
    host.pass_until("uk")
    host.act("finish", by="draw")
    before = database()
    assert host.act("raid", key="k", expected_version=0, turn_id="t0", **RAID) == first
    assert database() == before


def test_a_repeated_undo_takes_back_one_action(host):
    host.act("purchase", units={"tank": 1})
    host.act("capture", territory="karelia")
    assert host.act("undo", key="k") == host.act("undo", key="k")
    assert host.ipcs("germany") == 26


def test_a_repeat_may_order_its_fields_differently(host):
    first = host.act("purchase", key="k", units={"tank": 1, "infantry": 2})
    assert host.act("purchase", key="k", units={"infantry": 2, "tank": 1}) == first


def test_a_key_cannot_be_reused_for_another_action(host):
    host.act("purchase", key="k", units={"tank": 1})
    assert problem(host.send("purchase", key="k", units={"tank": 2}), 409)["code"] == "key-reused"
    assert host.ipcs("germany") == 26


def test_a_key_belongs_to_one_game(host):
    host.act("end_turn", key="k")
    assert new_game().act("purchase", key="k", units={"tank": 1})["version"] == 1


def test_neither_a_refusal_nor_a_preview_uses_a_key_up(host):
    host.refused("purchase", key="k", units={"tank": 9})
    host.act("purchase", key="k", units={"tank": 2}, preview=True)
    assert host.act("purchase", key="k", units={"tank": 1})["state"]["powers"]["germany"]["ipcs"] == 26


def test_a_stale_version_is_refused(host):
    host.act("capture", territory="karelia", expected_version=0)
    assert problem(host.send("end_turn", expected_version=0), 409)["code"] == "stale-version"
    assert host.version == 1


def test_a_turns_id_outlasts_other_entries_but_not_the_turn(host):
    germany = host.state["turn_id"]
    host.act("adjust", power="uk", ipcs=1, reason="Unrelated")
    ussr = host.act("end_turn", turn_id=germany)["state"]["turn_id"]
    assert problem(host.send("end_turn", turn_id=germany), 409)["code"] == "turn-over"
    host.act("undo")
    host.act("end_turn", turn_id=germany)
    assert host.refused("purchase", turn_id=ussr, units={"tank": 1})["code"] == "turn-over"


def test_an_undo_takes_back_only_the_entry_it_names(host):
    assert host.refused("undo")["code"] == "nothing-to-undo"
    bought = host.act("purchase", units={"tank": 1})["undo"]
    host.act("capture", territory="karelia")
    assert problem(host.send("undo", entry=bought["entry"]), 409)["code"] == "not-the-last-entry"
    assert host.act("undo")["undo"] == bought
    assert host.act("undo", entry=bought["entry"])["lines"] == [f"Undone: {bought['text']}"]


def test_a_preview_stores_nothing_and_shows_no_die_or_seed(host):
    host.act("purchase", units={"tank": 1})
    before = database()
    assert host.act("end_turn", preview=True)["state"]["powers"]["germany"]["ipcs"] == 57
    assert host.act("undo", preview=True)["state"]["powers"]["germany"]["ipcs"] == 31
    raid = host.act("raid", preview=True, **RAID)
    assert (raid["stopped_at_roll"], raid["version"]) == (True, 1)
    assert before["Game"][0]["seed"] not in str(host.act("finish", by="draw", preview=True))
    assert database() == before


def test_undone_dice_stay_in_the_log_and_are_never_rolled_again(host):
    host.act("raid", **RAID)
    host.act("undo")
    host.act("raid", **RAID)
    again, _, undone, _ = host.get("log/")["results"]
    assert (undone["undone_by"], undone["dice"]["first"], len(undone["dice"]["faces"])) == (2, 0, 3)
    assert again["dice"]["first"] == 3


def test_a_full_log_can_still_be_finished(host, monkeypatch):
    monkeypatch.setattr("games.play.capacity.MAX_ENTRIES", 1)
    host.act("end_turn")
    assert host.refused("end_turn")["code"] == "log-full"
    host.act("finish", by="draw")


def at_once(phones, send):
    ready = threading.Barrier(len(phones))

    def tap(phone):
        ready.wait()
        try:
            return send(phone)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(phones)) as threads:
        return list(threads.map(tap, phones))


@pytest.mark.django_db(transaction=True)
def test_phones_ending_the_same_turn_at_once_pay_income_once(host):
    phones = [host, host.join(), host.join()]
    for power, doubled in [("germany", 62), ("ussr", 60), ("japan", 34), ("uk", 86)]:
        turn = host.state["turn_id"]
        responses = at_once(phones, lambda phone, turn=turn: phone.send("end_turn", turn_id=turn))
        assert sorted(response.status_code for response in responses) == [200, 409, 409]
        assert host.ipcs(power) == doubled
    assert host.version == 4


@pytest.mark.django_db(transaction=True)
def test_a_retry_that_overtakes_its_original_lands_once(host):
    first, *others = map(answer, at_once([host] * 4, lambda phone: phone.send("raid", key="k", **RAID)))
    assert others == [first] * 3
    assert host.version == 1


@pytest.mark.django_db(transaction=True)
def test_unrelated_entries_made_at_once_all_land(host):
    responses = at_once([host] * 6, lambda phone: phone.send("adjust", power="italy", ipcs=1, reason="Found"))
    assert sorted(answer(response)["version"] for response in responses) == [1, 2, 3, 4, 5, 6]
    assert host.ipcs("italy") == 16
