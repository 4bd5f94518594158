"""Reaction rolls, subversion, and when intelligence results may be used."""

import pytest

from games.awaw.chapters.research.projects import AXIS, RUSSIA, WEST
from games.awaw.chapters.research.spies import Agents
from tests.awaw.campaigning import Game, figures
from tests.awaw.test_research import give


def subversive(rgt=15):
    game = Game()
    game.do("set_tension", scale="rgt", level=rgt)
    game.do("allocate_dps", faction=RUSSIA, dps={"greece": 1})
    give(game, RUSSIA, "subversion", results=2, best=3)
    return game


def roll(game, target):
    return figures(game.do("roll_for_diplomacy", target=target, rolls=[3]))["diplomatic-modifier"]


def react(game, faction, *targets):
    return game.attempt("name_diplomatic_targets", faction=faction, reactions=targets)


def reminder(game, faction, rule):
    return next((each for each in game.engine.reminders(game.state, [faction]) if each.rule == rule), None)


def test_subversion_of_an_axis_roll_adds_two_to_the_other_balkan_rolls_at_once_and_to_all_later():
    game = subversive().until("axis")
    game.do("name_diplomatic_targets", faction=AXIS, targets=["hungary", "rumania", "finland"])
    assert react(game, AXIS, "greece").code == "no-reaction"
    game.do("play_subversion", faction=RUSSIA, target="rumania")
    assert game.refused("play_subversion", faction=RUSSIA, target="rumania").code == "no-subversion"
    game.do("name_diplomatic_targets", faction=AXIS, reactions=["greece"])
    assert game.refused("roll_for_diplomacy", target="hungary").code == "subverted-first"
    # Russia has a DP in Greece.
    assert [roll(game, key) for key in ("rumania", "hungary", "greece", "finland")] == [-1, 2, 1, 0]
    assert "this diplomatic phase" in react(game, AXIS, "hungary").message
    game.until("axis", "spring 1940").do(
        "name_diplomatic_targets", faction=AXIS, targets=["rumania", "hungary"]
    )
    game.do("play_subversion", faction=RUSSIA, target="hungary")
    assert [roll(game, key) for key in ("hungary", "rumania")] == [-1 + 2, 4]


def test_subversion_of_a_russian_roll_gives_the_axis_one_turn_to_react_elsewhere():
    game = subversive().until("allies")
    game.do("name_diplomatic_targets", faction=RUSSIA, targets=["greece"])
    game.do("play_subversion", faction=RUSSIA, target="greece")
    assert roll(game, "greece") == -2
    assert react(game.until("axis"), AXIS, "greece").code == "no-reaction"
    game.do("name_diplomatic_targets", faction=AXIS, reactions=["bulgaria"])
    assert roll(game, "bulgaria") == 2
    assert react(game.until("allies").until("axis"), AXIS, "hungary").code == "no-reaction"


def test_a_game_under_way_is_told_of_earlier_subversions():
    game = Game()
    assert game.refused("set_country_status", target="spain", subversions=1).code == "no-subversion"
    game.do("set_country_status", target="greece", subversions=2)
    game.until("axis").do("name_diplomatic_targets", faction=AXIS, targets=["hungary"])
    assert roll(game, "hungary") == 4


def test_subversion_needs_rgt_of_15():
    game = subversive(rgt=14).until("axis")
    game.do("name_diplomatic_targets", faction=AXIS, targets=["hungary"])
    assert game.refused("play_subversion", faction=RUSSIA, target="hungary").code == "subversion-barred"


@pytest.mark.parametrize(
    ("power", "victim", "faction", "target"),
    [
        ("russia", "finland", AXIS, "norway"),
        ("russia", "sweden", AXIS, "norway"),
        ("germany", "sweden", WEST, "norway"),
        ("germany", "denmark", WEST, "norway"),
        ("britain", "portugal", AXIS, "spain"),
        ("britain", "vichy-france", AXIS, "vichy-france"),
    ],
)
def test_a_declaration_of_war_earns_a_reaction_roll(power, victim, faction, target):
    own, enemy = ("axis", "allies") if faction == AXIS else ("allies", "axis")
    game = Game().until(enemy)
    ruling = game.do("declare_war_on", power=power, target=victim, override="A test")
    assert any("may make a reaction" in line for line in ruling.lines)
    ruling = game.until(own).do("name_diplomatic_targets", faction=faction, reactions=[target])
    assert not ruling.warnings


@pytest.mark.parametrize(
    ("total", "answer"),
    [(0, "collapses"), (1, "Rumania concedes"), (2, "Rumania concedes"), (3, "Germany decides"),
     (6, "Germany decides"), (7, "Rumania fights"), (8, "backs down")],
)  # fmt: skip
def test_rumania_answers_a_demand_for_bessarabia(total, answer):
    game = Game().until("allies")
    game.do("name_diplomatic_targets", faction=RUSSIA, reactions=["rumania"])
    assert answer in game.do("roll_for_diplomacy", target="rumania", rolls=[3], other=total - 3).lines[1]


def test_no_demand_is_made_of_a_rumania_that_the_axis_controls():
    game = Game()
    game.do("set_country_status", target="rumania", status="hex-control", side=AXIS)
    assert react(game.until("allies"), RUSSIA, "rumania").rule.endswith("66.11")


def test_counter_intelligence_held_as_the_phase_began_bars_its_roll():
    game, order = Game(), {"faction": AXIS, "project": "counter-intelligence"}
    game.do("place_spy_ring", faction=WEST, place="spain")
    give(game, AXIS, "counter-intelligence", results=1, rps=2)
    game.until("research")
    assert (
        game.refused("use_counter_intelligence", faction=AXIS, against="harbor-attack").code
        == "not-enemy-turn"
    )
    game.do("use_counter_intelligence", faction=AXIS, against="western-allies-in-spain-diplomacy")
    assert game.refused("roll_for_research", **order).rule.endswith("45.41")
    game.until("axis").until("research").do("roll_for_research", **order)
    assert game.refused("settle_research_roll", faction=AXIS, successes=2).code == "one-in-hand"


def test_a_covert_operation_cannot_be_countered_after_its_roll():
    game = Game()
    give(game, AXIS, "covert-operations", results=1)
    give(game, WEST, "counter-intelligence", results=1)
    assert game.until("research").refused("play_covert_operation", faction=AXIS, target="usat").overridable
    game.until("axis").do("name_diplomatic_targets", faction=AXIS, targets=["hungary"])
    game.do("play_covert_operation", faction=AXIS, target="hungary")
    assert roll(game, "hungary") == 1
    late = game.refused("use_counter_intelligence", faction=WEST, against="european-axis-covert-hungary")
    assert late.code == "nothing-to-counter"


def test_a_spy_ring_is_placed_at_once_and_reveals_dps_already_placed():
    game = Game()
    game.do("allocate_dps", faction=AXIS, dps={"spain": 2})
    assert game.do("place_spy_ring", faction=WEST, place="spain").lines[1] == "DPs in Spain: European Axis 2"
    give(game, WEST, "espionage", results=1)
    assert reminder(game.until("research"), WEST, "46.2").due
    assert (
        game.until("axis").refused("place_spy_ring", faction=WEST, place="turkey").code
        == "not-research-phase"
    )


def test_a_conquest_leads_to_the_end_of_a_spy_ring():
    game = Game()
    game.do("place_spy_ring", faction=WEST, place="denmark")
    game.until("axis").do("capture_areas", power="germany", areas=["denmark"], override="A test")
    form = reminder(game, AXIS, "46.51C").form
    game.enter(form.fixed | {field.name: field.default for field in form.fields})
    assert not game.read(Agents).rings
    assert reminder(game, AXIS, "46.51C") is None


def test_occupation_policies_are_announced_for_a_roll_for_the_ukraine():
    game = Game("fall 1941")
    game.do("allocate_dps", faction=AXIS, dps={"ukraine": 1})
    give(game, AXIS, "russian-occupation", results=2)
    assert reminder(game.until("axis"), AXIS, "44.321") is None
    game.do("name_diplomatic_targets", faction=AXIS, targets=["ukraine"])
    game.enter(reminder(game, AXIS, "44.321").form.fixed)
    assert roll(game, "ukraine") == 1 + 2


def test_anglo_french_cooperation_is_announced_as_the_allied_turn_starts():
    game = Game()
    give(game, WEST, "anglo-french", results=1, best=7)
    assert reminder(game.until("axis"), WEST, "44.251") is None
    game.enter(reminder(game.until("allies"), WEST, "44.251").form.fixed)
    france = game.sheet("surrender").sections[0].rows[0].forms[0]
    assert france.fields[0].default == ["cooperation"]


def test_a_negated_covert_operation_still_bars_the_partners():
    game = Game()
    for faction in (WEST, RUSSIA):
        give(game, faction, "covert-operations", results=1)
    give(game, AXIS, "counter-intelligence", results=1)
    game.do("allocate_dps", faction=WEST, dps={"turkey": 1})
    game.until("allies").do("name_diplomatic_targets", faction=WEST, targets=["turkey"])
    russian = {"faction": RUSSIA, "target": "turkey", "preview": True}
    game.do("play_covert_operation", **russian)
    game.do("play_covert_operation", faction=WEST, target="turkey")
    game.do("use_counter_intelligence", faction=AXIS, against="western-allies-covert-turkey")
    assert game.refused("play_covert_operation", **russian).code == "no-covert-target"  # 47.51A
