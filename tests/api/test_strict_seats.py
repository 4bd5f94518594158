"""Strict seats: who may enter what, and what needs consent. test_seat_claims.py has the seats themselves."""

import json

import pytest

from games.core.dice import SeededDice
from games.tables.models import Game
from tests.api.client import API, call, new_game, problem
from tests.api.strict import ALLIES, AXIS, FOUR_AND_REFEREE, ask, fate, reply, strict_table, told

pytestmark = pytest.mark.django_db

BRIBE = {"power": "germany", "ipcs": 5, "reason": "Miscounted"}
KARELIA = {"territory": "karelia", "attacker": {"infantry": 20}, "defenders": {"ussr": {"infantry": 20}}}


def test_only_a_powers_player_acts_for_it():
    germany, japan, allies = strict_table(FOUR_AND_REFEREE, 1, 2, 3)
    for other in (japan, allies):
        for kind, fields in [("purchase", {}), ("capture", {"territory": "karelia"}), ("end_turn", {})]:
            refusal = other.refused(kind, **fields)
            assert (refusal["status"], refusal["code"]) == (403, "not-your-power")
    germany.act("end_turn")
    assert germany.refused("end_turn")["code"] == "not-your-power"
    assert allies.act("end_turn")["state"]["turn"] == "japan"


def test_china_and_the_united_states_may_have_a_player_each():
    seats = [AXIS, {"name": "Sam", "powers": ["ussr", "uk", "usa"]}, {"name": "Lin", "powers": ["china"]}]
    _, sam, lin = strict_table(seats, position={"turn": "usa"})
    assert lin.refused("purchase", units={"tank": 1})["code"] == "not-your-power"
    assert sam.refused("capture", territory="manchuria", power="china")["code"] == "not-your-power"
    lin.act("capture", territory="manchuria", power="china")
    assert lin.refused("end_turn")["code"] == "not-your-power"


def test_hosting_gives_no_seat_and_a_seat_without_a_power_no_voice():
    host = new_game(seats=[AXIS, ALLIES, {"name": "Guest"}], strict_seats=True)
    axis, guest = host.join(1), host.join(3)
    request = ask(axis, "adjust", **BRIBE)
    for phone in (host, guest, host.join()):
        assert phone.refused("end_turn")["code"] == "no-seat"
        assert problem(phone.call("POST", "proposals/", {"type": "adjust", **BRIBE}))["code"] == "no-seat"
        assert problem(phone.call("PUT", "seats/", {"seats": [AXIS, ALLIES]}))["code"] == "no-seat"
        assert reply(phone, request, status=403)["code"] == "not-yours-to-answer"
    assert reply(host.spectator(), request, status=403)["code"] == "read-only"


def test_each_side_answers_its_own_part_of_a_battle():
    axis, allies = strict_table(dice="real")
    battle = axis.act("begin_battle", land=KARELIA)["state"]["battles"][0]["site"]["id"]
    misses = {"battle": battle, "answer": {"type": "roll", "hits": [0]}}
    assert allies.refused("answer_battle", **misses)["code"] == "not-your-power"
    axis.act("answer_battle", **misses)
    assert axis.refused("answer_battle", **misses)["code"] == "not-your-power"
    orders = {"role": "defender", "orders": {}}
    assert axis.refused("give_orders", battle=battle, **orders)["code"] == "not-your-power"
    assert axis.refused("give_orders", power="ussr", **orders)["code"] == "not-your-power"
    assert axis.refused("abandon_battle", battle=battle)["code"] == "needs-consent"
    allies.act("answer_battle", **misses)


def test_only_the_attacker_starts_bulk_combat():
    axis, allies = strict_table()
    order = {"declare": [{"type": "begin_battle", "land": KARELIA}]}
    assert problem(allies.call("POST", "combat/", order))["code"] == "not-your-power"
    axis.post("combat/", order, status=202)
    assert problem(allies.call("DELETE", "combat/"))["code"] == "not-your-power"


def test_the_source_of_dice_is_fixed():
    axis, _ = strict_table(research=True)
    for typed in ({"rolls": [6]}, {"sixes": 1}, {"sixes": 0}):
        assert axis.refused("research", buy=1, **typed)["code"] == "service-dice-only"
    assert axis.refused("raid", territory="karelia", bombers=1, damage=6)["code"] == "service-dice-only"
    overridden = {"type": "research", "buy": 1, "rolls": [6], "override": "Lucky die"}
    assert problem(axis.call("POST", "proposals/", overridden))["code"] == "service-dice-only"
    assert axis.refused("change_options", dice="real")["status"] == 400

    axis, _ = strict_table(research=True, dice="real")
    assert axis.refused("research", buy=1)["code"] == "real-dice-only"
    axis.act("research", buy=1, rolls=[2])

    either = {"scenario": "classic", "options": {"strict_seats": True, "dice": "either"}}
    assert "one source of dice" in problem(call("POST", API + "games/", either), 400)["detail"]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("adjust", BRIBE),
        ("adjust_territory", {"territory": "karelia", "controller": "germany", "reason": "Forgot"}),
        ("purchase", {"units": {"battleship": 2}, "override": "We agreed"}),
        ("correct", {"turn": "t0", "enter": {"type": "capture", "territory": "karelia"}}),
        ("change_options", {"round_limit": 3}),
        ("finish", {"by": "time", "winner": "axis"}),
        ("finish", {"by": "concession", "winner": "axis"}),
        ("finish", {"by": "draw"}),
    ],
)
def test_what_needs_consent_happens_only_when_the_other_side_agrees(kind, fields):
    germany, japan, allies = strict_table(FOUR_AND_REFEREE, 1, 2, 3)
    before = germany.version
    assert germany.refused(kind, **fields)["code"] == "needs-consent"
    request = ask(germany, kind, **fields)
    assert [fate(phone)["may_answer"] for phone in (germany, japan, allies)] == [False, False, True]
    for own_side in (germany, japan):
        assert reply(own_side, request, status=403)["code"] == "not-yours-to-answer"
    assert germany.version == before

    for _ in range(2):
        assert reply(allies, request)["status"] == "agreed"
    entry = germany.get("log/")["results"][0]
    assert (entry["version"], entry["seat"], entry["consent"]) == (before + 1, "Gus", "Ana")
    assert entry["lines"] + entry["warnings"] == request["lines"]
    assert fate(germany)["status"] == "agreed"


def test_a_referee_consents_for_either_side_and_needs_no_consent():
    referee, germany = strict_table(FOUR_AND_REFEREE, 5, 1)
    reply(referee, ask(germany, "adjust", **BRIBE))
    referee.act("adjust", **BRIBE)
    referee.act("purchase", units={"tank": 1})
    assert germany.ipcs("germany") == 31 + 5 + 5 - 5


def test_a_side_concedes_alone_but_does_not_reopen_alone():
    axis, allies = strict_table()
    axis.act("finish", by="concession", winner="allies")
    assert axis.refused("reopen")["code"] == "needs-consent"
    reply(allies, ask(axis, "reopen"))
    assert axis.get()["ending"] is None


def test_a_declined_or_withdrawn_request_is_closed():
    axis, allies = strict_table()
    for closer, status in ((allies, "declined"), (axis, "withdrawn")):
        request = ask(axis, "adjust", **BRIBE)
        for _ in range(2):
            assert reply(closer, request, agree=False)["status"] == status
        assert reply(allies, request, status=409)["code"] == "proposal-closed"
        assert (fate(axis)["status"], allies.get()["proposals"]) == (status, [])
    assert axis.ipcs("germany") == 31


def test_a_phone_asks_one_thing_at_a_time_and_a_retry_asks_nothing_new():
    axis, allies = strict_table()
    request = ask(axis, "adjust", key="k", **BRIBE)
    assert ask(axis, "adjust", **BRIBE) == request
    assert ask(axis, "finish", by="draw", status=409)["code"] == "request-waits"
    assert ask(axis, "finish", by="draw", key="k", status=409)["code"] == "key-reused"
    reply(allies, request)
    assert ask(axis, "adjust", key="k", **BRIBE)["status"] == "agreed"
    assert axis.ipcs("germany") == 36


def test_a_request_must_be_possible_its_makers_own_and_at_this_table():
    axis, allies = strict_table()
    assert ask(axis, "end_turn", status=422)["code"] == "no-consent-needed"
    assert ask(new_game(), "adjust", status=422, **BRIBE)["code"] == "no-consent-needed"
    assert ask(allies, "end_turn", override="Too slow", status=403)["code"] == "not-your-power"
    assert ask(axis, "adjust", status=400, **BRIBE | {"power": "peru"})["code"] == "unknown-power"
    assert reply(strict_table()[1], ask(axis, "adjust", **BRIBE), status=404)["code"] == "no-such-proposal"
    assert reply(allies, {"id": 10**30}, status=404)["code"] == "no-such-proposal"


def test_ones_own_slip_is_undone_alone_and_anything_else_with_consent():
    axis, allies = strict_table()
    axis.act("purchase", units={"tank": 1})
    assert allies.refused("undo")["code"] == "needs-consent"
    axis.act("undo")
    reply(allies, ask(axis, "adjust", **BRIBE | {"ipcs": -5}))
    assert [phone.refused("undo")["code"] for phone in (axis, allies)] == ["needs-consent"] * 2


@pytest.mark.parametrize(("dice", "typed"), [("service", {}), ("real", {"rolls": [1, 2]})])
def test_undoing_a_roll_needs_consent_and_leaves_it_in_the_log(dice, typed):
    axis, allies = strict_table(research=True, dice=dice)
    rolled = axis.act("research", buy=2, **typed)
    assert axis.refused("undo")["code"] == "needs-consent"
    reply(allies, ask(axis, "undo"))
    undo, undone, *_ = allies.get("log/")["results"]
    assert (undone["undone_by"], undone["events"]) == (undo["version"], rolled["events"])
    assert axis.ipcs("germany") == 31


def test_consent_to_one_undo_does_not_take_back_a_later_roll():
    axis, allies = strict_table()
    axis.act("raid", territory="karelia", bombers=1)
    request = ask(axis, "undo")
    later = axis.act("raid", territory="russia", bombers=1)
    answered = reply(allies, request)
    assert (answered["status"], axis.version) == ("overtaken", later["version"])
    assert "no longer the last action" in answered["lines"][-1]


def test_consent_does_not_cover_what_the_action_has_since_come_to_mean():
    axis, allies = strict_table()
    request = ask(axis, "adjust_territory", territory="karelia", damage=1, reason="A lost raid")
    axis.act("capture", territory="karelia")
    assert reply(allies, request)["status"] == "overtaken"

    request = ask(axis, "purchase", units={"battleship": 2}, override="We agreed")
    axis.act("end_turn")
    assert reply(allies, request)["status"] == "overtaken"
    assert axis.state["powers"]["ussr"]["unplaced"] == {}


def test_a_side_bids_under_one_name_and_cannot_take_back_a_sealed_bid():
    axis, allies = strict_table(bid={"side": "allies", "auction": "sealed"})
    axis.act("bid", bidder="Team A", amount=7)
    assert axis.refused("bid", bidder="Team B", amount=99)["code"] == "needs-consent"
    assert allies.refused("bid", bidder="Team A", amount=99)["code"] == "needs-consent"
    assert "7" not in " ".join(ask(allies, "undo")["lines"])
    allies.act("bid", bidder="Team B", amount=3)
    assert allies.refused("undo")["code"] == "needs-consent"


def test_a_capture_without_a_battle_is_listed_until_the_powers_next_turn():
    axis, allies = strict_table()
    axis.act("capture", territory="ukraine")
    while (state := axis.state)["round"] == 1:
        assert state["powers"]["germany"]["walkovers"] == ["ukraine"]
        (axis if state["turn"] in AXIS["powers"] else allies).act("end_turn")
    assert state["powers"]["germany"]["walkovers"] == []


def test_nothing_a_player_can_ask_for_depends_on_the_next_roll():
    axis, allies = strict_table(research=True)
    battle = axis.act("begin_battle", land=KARELIA)["state"]["battles"][0]["site"]["id"]
    raid = {"territory": "russia", "bombers": 6, "aa_gun": True}
    rolls = [
        ("research", {"buy": 3, "override": "Late"}),
        ("breakthrough", {"chart": 1, "override": "Owed"}),
        ("raid", raid),
        ("aa_fire", {"territory": "russia", "planes": 6}),
        ("answer_battle", {"battle": battle, "answer": {"type": "roll", "then_roll": True}}),
        ("fight_round", {"battle": battle}),
    ]

    def everything_shown():
        previews = [axis.act(kind, preview=True, **fields) for kind, fields in rolls]
        assert all(preview["stopped_at_roll"] for preview in previews)
        request = ask(axis, "raid", override="Why not", **raid)
        reply(allies, request, agree=False)
        refusals = [axis.refused("raid", **raid, rolls=[1]), allies.refused("raid", **raid)]
        ending = axis.act("finish", by="draw", preview=True)
        read = [allies.get(route) for route in ("export/", "log/", "battles/")]
        return json.dumps([previews, request["lines"], refusals, ending, read])

    shown = []
    for seed in ("00" * 32, "5a" * 32):
        Game.objects.filter(pk=axis.id).update(seed=seed)
        shown.append(everything_shown())
        assert seed not in shown[-1] + json.dumps(axis.get())
    assert shown[0] == shown[1]

    # None of that has used up a die.
    axis.act("raid", territory="russia", bombers=6)
    assert told(axis)[0] == "Germany raids Russia with 6 bombers"
    assert axis.get("log/")["results"][0]["dice"] == {"first": 0, "faces": list(SeededDice(seed).roll(6))}
