"""Nobody loses a turn: it ends when those who play it are ready, and what is due is never dropped unsaid."""

import pytest

from games.awaw.chapter import Reminder
from games.awaw.chapters import CHAPTERS
from games.awaw.checklist import checklist
from games.awaw.powers import FACTIONS
from tests.awaw.at_table import end_turn, new_campaign, seated, vote
from tests.awaw.campaigning import TEST_POWERS, Game, seat_of, whispers

ON_PAPER = {"override": "On paper"}
database = pytest.mark.django_db


def where(phone):
    now = phone.state["now"]
    return now["part"], now["phase"]


def axis_turn():
    table = seated(opens_with="axis")
    end_turn(table)
    return table


@database
def test_a_side_cannot_end_the_others_turn_even_with_a_reason():
    table = axis_turn()
    for order in ({}, ON_PAPER, {"without_waiting": True}):
        refusal = table.west.refused("next_turn", **order)
        assert (refusal["code"], refusal["remedy"]) == ("needs-consent", "consent")
    assert "European Axis and Japan" in refusal["detail"]
    assert where(table.host) == ("axis", "diplomacy")


@database
@pytest.mark.parametrize(
    "order",
    [
        {"type": "go_to_phase", "phase": "construction"},
        {"type": "pay_for_construction", "power": "germany", "infantry": 3},
        {"type": "capture_areas", "power": "germany", "areas": ["poland"]},
    ],
    ids=lambda order: order["type"],
)
def test_a_side_passes_a_phase_of_the_others_turn_only_with_consent(order):
    table = axis_turn()
    assert table.west.refused(**order, **ON_PAPER)["code"] == "needs-consent"
    assert where(table.host) == ("axis", "diplomacy")
    asked = table.west.post("proposals/", order, 201)
    assert any(line.startswith("This moves the Axis turn on to") for line in asked["lines"])
    assert table.russia.call("POST", f"proposals/{asked['id']}/", {"agree": True}).status_code == 403
    assert vote(table.axis, asked["id"]) == "agreed"
    assert where(table.host) != ("axis", "diplomacy")


@database
def test_the_other_side_still_keeps_the_books_within_a_phase():
    table = axis_turn()
    table.axis.act("go_to_phase", phase="construction")
    table.west.act("pay_for_construction", power="germany", infantry=3)


@database
def test_partners_end_their_turn_together():
    table = axis_turn()
    ready = table.japan.act("next_turn")
    assert ready["lines"] == ["Japan: ready", "Waiting for European Axis"]
    assert ready["warnings"] == ["Carried forward: Japan must mobilize"]  # and Italy's is not Japan's to pass
    assert (ready["state"]["ready"], where(table.host)) == (["japan"], ("axis", "diplomacy"))
    assert table.japan.refused("next_turn")["code"] == "ready-already"
    ended = table.axis.act("next_turn")
    assert ended["warnings"] == ["Carried forward: Italy must mobilize"]
    assert (ended["state"]["ready"], where(table.host)) == ([], ("allies", "diplomacy"))


@database
def test_readiness_can_be_withdrawn_but_only_ones_own():
    table = axis_turn()
    table.japan.act("next_turn")
    assert table.axis.refused("withdraw_readiness")["code"] == "not-ready"
    table.japan.act("withdraw_readiness")
    assert table.axis.act("next_turn")["lines"][:2] == ["European Axis: ready", "Waiting for Japan"]


@database
@pytest.mark.parametrize("part", ["setup", "year-start"])
def test_a_side_cannot_close_the_allocation_before_the_other_has_made_it(part):
    table = seated(date={"season": "spring", "year": 1940}, opens_with="year-start")
    if part == "year-start":
        end_turn(table)
    for phone in (table.axis, table.japan, table.russia):
        phone.act("next_turn", **ON_PAPER)
    assert table.axis.refused("next_turn", without_waiting=True, **ON_PAPER)["code"] == "needs-consent"
    assert where(table.host) == (part, None)
    due = [each["text"] for each in table.west.get("reminders/")["results"] if each["due"] and each["form"]]
    assert {"Western Allies: allocate RPs", "Western Allies: allocate DPs"} <= set(due)


@database
def test_a_player_is_not_ready_with_an_allocation_unmade_and_a_waiver_is_asked_once():
    table = seated()
    refusal = table.japan.refused("next_turn")
    assert (refusal["detail"], refusal["overridable"]) == (
        "Still due: Japan: RPs are not yet allocated.",
        True,
    )
    waived = table.japan.act("next_turn", **ON_PAPER)["warnings"]
    assert waived == ["Waived (On paper): Japan: RPs are not yet allocated"]
    for faction in ("european-axis", "russia"):
        table.phones[faction].act("allocate_rps", faction=faction, placements=[])
        table.phones[faction].act("allocate_dps", faction=faction, dps={})
        table.phones[faction].act("next_turn")
    last = table.west.refused("next_turn")["detail"]
    assert "Western Allies: DPs" in last
    assert "USAT" in last
    assert "Japan" not in last


@database
def test_the_table_goes_on_without_an_absent_player_by_consent():
    table = axis_turn()
    asked = table.axis.post("proposals/", {"type": "next_turn", "without_waiting": True}, 201)
    assert asked["lines"][:2] == ["Fall 1939, Axis turn: ended", "Play goes on without waiting for Japan"]
    assert where(table.host)[0] == "axis"
    assert vote(table.west, asked["id"]) == "agreed"
    assert where(table.host)[0] == "allies"
    assert table.host.get("log/")["results"][0]["consent"] == "Western Allies"


@database
def test_a_referee_goes_on_without_anybody_but_still_gives_a_reason_for_what_is_due():
    sides = [["germany", "italy", "japan"], ["britain", "france", "usa", "russia", "china"], []]
    host = new_campaign([{"name": str(n), "powers": p, "referee": not p} for n, p in enumerate(sides)])
    referee, *_ = (host.join(seat) for seat in (3, 1, 2))
    assert referee.refused("next_turn")["code"] == "still-due"
    referee.act("next_turn", **ON_PAPER)
    assert where(host)[0] == "research"


@database
def test_a_free_seat_holds_nobody_up_but_its_dues_are_not_dropped_unsaid():
    host = new_campaign(opens_with="allies")
    japan = host.join(2)
    assert "Russia: RPs are not yet allocated" in japan.refused("next_turn")["detail"]
    japan.act("next_turn", **ON_PAPER)
    japan.act("go_to_phase", phase="combat")
    assert where(host) == ("allies", "combat")


@database
def test_one_phone_with_every_power_ends_each_turn_in_one_entry():
    host = new_campaign([{"name": "Solo", "powers": list(TEST_POWERS)}])
    solo = host.join(1)
    parts = [solo.act("next_turn", **ON_PAPER)["state"]["turn"] for _ in range(4)]
    assert parts == ["research", "axis", "allies", "research"]


@database
def test_readiness_is_no_part_of_a_template():
    table = seated()
    table.japan.act("next_turn", **ON_PAPER)
    table.japan.act("withdraw_readiness")
    assert table.host.get("template/")["orders"] == []


def test_a_payment_that_is_due_is_made_or_waived_with_a_reason():
    game = Game().until("allies")
    game.do("roll_effective_tension", scales=["usat", "usjt"])
    owed = "Britain owes 5 BRPs for transports: pay before building"
    assert game.refused("next_turn").message == f"Still due: {owed}."
    assert f"Waived (On paper): {owed}" in game.do("next_turn", preview=True, **ON_PAPER).warnings
    game.do("pay_transport_shortage", power="britain")
    assert "Carried forward: Britain must mobilize" in game.do("next_turn").warnings


def test_a_due_that_would_lapse_with_its_phase_stops_the_phase_from_passing(monkeypatch):
    def reminders(game):
        return [Reminder("Take the losses", due=True)] if game.now.phase == "combat" else []

    monkeypatch.setitem(vars(next(iter(CHAPTERS))), "reminders", reminders)
    game = Game().until("axis")
    game.do("go_to_phase", phase="combat")
    assert game.refused("pay_for_construction", power="germany", infantry=1).code == "still-due"
    passed = game.do("go_to_phase", phase="adjustments", **ON_PAPER)
    assert passed.warnings == ("Waived (On paper): Take the losses",)


def test_an_allocation_that_was_waived_keeps_its_form_and_takes_a_reason():
    game = Game().until("axis")
    assert "allocate_rps" in [form.fixed["type"] for form in game.sheet("research", "japan").forms]
    assert game.refused("allocate_rps", faction="japan", placements=[]).overridable


@pytest.mark.parametrize("last", [False, True])
def test_a_secret_due_is_carried_forward_and_readiness_does_not_show_it(last):
    def ready(spy_rings):
        game = Game("summer 1940").until("research", "fall 1940")
        game.do("set_research_project", faction="russia", project="espionage", results=spy_rings, **ON_PAPER)
        for faction in FACTIONS.keys() - {"russia"} if last else ():
            game.enter({"type": "next_turn"}, seat_of(faction))
        ruling = game.enter({"type": "next_turn"}, seat_of("russia"))
        _, public = game.engine.shown(None, ruling.events, FACTIONS.keys() - {"russia"})
        others = checklist(game.seen_by("western-allies")), game.engine.view(game.state)
        return whispers(ruling, "russia"), (ruling.lines, ruling.warnings, public, others)

    (told, seen), (twin_told, twin_seen) = ready(1), ready(0)
    assert (told, twin_told) == (["Carried forward: Place a spy ring"], [])
    assert seen == twin_seen


def test_the_checklist_ticks_a_passed_phase_unless_something_in_it_is_still_due():
    def done():
        return [step.id for step in checklist(game.seen_by()).steps if step.done]

    game = Game().until("allies")
    assert done() == []
    game.do("go_to_phase", phase="combat")
    assert done() == ["declarations", "movement"]
    game.do("roll_effective_tension", scales=["usat", "usjt"])
    assert done() == ["diplomacy", "declarations", "movement"]


def test_the_checklist_ticks_an_allocation_once_every_faction_has_made_it():
    game = Game()
    for faction in FACTIONS:
        assert not any(step.done for step in checklist(game.seen_by()).steps)
        game.do("allocate_rps", faction=faction, placements=[])
    assert [step.id for step in checklist(game.seen_by()).steps if step.done] == ["rps"]


def test_every_sheet_is_in_one_of_a_few_groups():
    game = Game()
    sheets = game.engine.view(game.state).sheets
    assert sorted(sheet.id for sheet in sheets) == sorted(chapter.id for chapter in CHAPTERS)
    assert len({sheet.group for sheet in sheets}) <= 7
