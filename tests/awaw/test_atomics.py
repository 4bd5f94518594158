"""Material, bombs and atomic attacks (43)."""

import pytest

from games.awaw.chapters.economy.limits import construction_limit
from games.awaw.chapters.forces.yards import Shipyards
from games.awaw.chapters.research import atomics
from games.awaw.chapters.strategic_warfare.reserves import output
from games.awaw.powers import FACTIONS
from games.core.refusal import Refusal
from tests.awaw.campaigning import Game, figures
from tests.awaw.test_forces import filled

WEST = {"faction": "western-allies"}


def researched(bomb=7, faction="western-allies"):
    game = Game("spring 1945")
    game.do("set_state_of_war", power="germany", enemy="usa")
    for project, best in {"uranium-separation": 8, "plutonium": 8, "atomic-bomb": bomb}.items():
        game.do("set_research_project", faction=faction, project=project, results=1, best=best)
    for project in atomics.PLANTS:
        game.do("set_research_project", faction=faction, project=project, rps=8)
    return game


def armed(faction="western-allies"):
    game = researched(faction=faction)
    game.do("count_atomic_bombs", faction=faction, gained=3)
    return game


def material(game):
    seen = game.seen_by("western-allies")
    return tuple(atomics.in_hand(seen, "western-allies", each) for each in ("uranium", "plutonium"))


def test_a_plant_waits_for_its_research():
    game = Game("spring 1943")
    game.do("set_research_project", **WEST, project="reactors", rps=6)
    refusal = game.until("allies").refused("trigger_production", **WEST, project="reactors", delay=0)
    assert refusal.rule.endswith("41.32")


def test_material_arrives_by_itself_and_unseen():
    game = researched().until("allies")
    assert game.refused("trigger_production", **WEST, project="reactors").code == "timing-needed"
    game.do("trigger_production", **WEST, project="reactors", delay=0)
    game.do("trigger_production", **WEST, project="uranium-plants", delay=1, interval=3)
    held = [material(game)]
    for date in ("summer 1945", "fall 1945", "winter 1945", "spring 1946"):
        held.append(material(game.until("allies", date)))
    assert held == [(0, 1), (1, 1), (1, 2), (1, 2), (2, 3)]


def test_a_turn_that_brings_material_looks_like_any_other():
    def others_see(with_reactor):
        game = researched().until("allies")
        game.do("trigger_production", **WEST, project="reactors", increments=with_reactor, delay=1)
        ruling = game.do("next_turn", override="Passed over by a test")
        assert material(game) == (0, with_reactor)
        shown = game.engine.shown(None, ruling.events, FACTIONS.keys() - {"western-allies"})
        return shown, ruling.lines, ruling.warnings, game.sheet("atomics", "european-axis", "russia")

    assert others_see(1) == others_see(0)


def test_a_plutonium_bomb_needs_a_seven():
    game, attack = researched(bomb=6), {**WEST, "kind": "ground-attack"}
    for each in atomics.PROCESSES:
        game.do("count_atomic_bombs", **WEST, gained=1, material=each)
    assert (
        game.until("allies").refused("make_atomic_attack", **attack, material="plutonium").code == "no-bomb"
    )
    game.do("make_atomic_attack", **attack)
    assert (material(game), game.refused("make_atomic_attack", **attack).code) == ((0, 1), "no-bomb")


def test_a_strategic_attack_costs_brps_cuts_the_next_limit_and_gives_a_dp():
    game, attack = armed().until("allies"), {**WEST, "kind": "strategic", "target": "berlin"}
    game.do("make_atomic_attack", **attack)
    assert game.brps("germany") == 125  # 25 of Berlin's 50
    assert game.refused("make_atomic_attack", **attack).code == "attacked-before"
    dates = ("summer 1945", "fall 1945")
    assert [construction_limit(game.until("axis", d).seen_by(), "germany").value for d in dates] == [42, 50]
    year = figures(game.until("year-start").do("calculate_year_start"))
    assert year["dps:usa"] == 5 + year["total:usa"] // 100 + 1


def test_a_bomb_shuts_an_oil_center():
    game = armed("european-axis").until("axis")
    game.do("make_atomic_attack", faction="european-axis", kind="strategic", target="mosul")
    assert output(game.seen_by(), "mosul") == 0


@pytest.mark.parametrize(("kind", "result"), [("base", "7: 11 hits"), ("shipyard", "7: 5/9, or 19 columns")])
def test_tactical_attacks_roll_on_the_twenty_rows(kind, result):
    lines = armed().until("allies").do("make_atomic_attack", **WEST, kind=kind, rolls=[3, 4]).lines
    assert any(line.endswith(result) for line in lines)
    assert lines[0] == f"Atomic attack on a {kind}: {result.removeprefix('7: ')}"


def test_every_action_can_be_entered_from_a_form():
    game, entered = armed(), set()
    game.do("place_ship_on_chart", yard="kiel", hull="ship-4", row=3, column="summer")
    sheet = game.until("allies").sheet("atomics", "western-allies")
    for form in [*sheet.forms, *(form for section in sheet.sections for form in section.forms)]:
        answers = filled(form.fields)
        if not isinstance(game.attempt(**form.fixed, **answers, preview=True, override="Trying it"), Refusal):
            entered.add(form.fixed["type"])
    assert entered == {"make_atomic_attack", "set_ship_back", "set_atomic_facility", "set_atomic_marker"}
    game.do("set_ship_back", ship="ship-1", columns=8)
    assert not game.read(Shipyards).ships  # two rows up from 3, beyond its size
