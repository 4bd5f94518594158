"""Research, production, intelligence and diplomacy. The loaded tables here are test data."""

import pytest

from games.awaw.chapters.research.allocation import project_limit
from games.awaw.chapters.research.projects import AXIS, JAPAN, RUSSIA, WEST
from games.awaw.chapters.research.records import progress
from games.awaw.state import OddsShown
from games.core.working import total
from tests.awaw.campaigning import Game, figures


def rows(**rps):
    return [
        {"project": key.replace("_", "-"), "rps": n, "code_name": f"Op {key[::-1]}"} for key, n in rps.items()
    ]


def give(game, faction, project, **fields):
    game.do("set_research_project", faction=faction, project=project, code_name=project[::-1], **fields)


def its(game, faction, key):
    return progress(game.seen_by(faction), faction, key)


def public(ruling):
    return ruling.lines, ruling.warnings, [event for event in ruling.events if not event.secret_of]


@pytest.mark.parametrize(("achieved", "limit"), [(0, 3), (1, 4), (2, 5), (3, 6), (4, 6)])
def test_41_31b_project_limit(achieved, limit):
    game = Game("spring 1944", {"usa": {"brps": 650, "base": 650}})
    give(game, WEST, "air-general", results=achieved)
    assert project_limit(game.seen_by(WEST), WEST, "air-drm").value == limit


def test_41_75_roll_modifier():
    game = Game("spring 1942")
    give(game, AXIS, "air-general", results=2)
    give(game, AXIS, "air-drm", rps=2, carried=3)
    game.until("research")
    preview = game.do("roll_for_research", faction=AXIS, project="air-drm", preview=True)
    (odds,) = (event for event in preview.events if isinstance(event, OddsShown))
    assert [round(each.chance * 216) for each in odds.chances] == [16, 40, 52, 52, 40, 16]
    ruling = game.do("roll_for_research", faction=AXIS, project="air-drm", rolls=[6, 1, 5])
    assert figures(ruling)["research-modifier"] == 5
    assert ruling.lines == ("European Axis: project mrd-ria rolls 5",)
    assert game.refused("settle_research_roll", faction=AXIS).code == "effect-needed"
    game.do("settle_research_roll", faction=AXIS, successes=1)
    assert game.seen_by().terms("air-drm", "italy") == []
    game.do("announce_research", faction=AXIS, project="air-drm")
    assert total(game.seen_by().terms("air-drm", "italy")) == 1


@pytest.mark.parametrize(
    ("faction", "rps", "code"),
    [
        (AXIS, {"air_general": 3, "air_drm": 3}, "category-limit"),
        (AXIS, {"air_general": 3, "naval_general": 3, "ctl": 3, "espionage": 2}, "too-many-rps"),
        (AXIS, {"ctl": 4}, "project-limit"),
        (AXIS, {"radar": 2}, "project-limit"),
        (AXIS, {"torpedoes": 1}, "project-not-open"),
        (AXIS, {"air_units": 1}, "project-not-open"),
        (JAPAN, {"covert_operations": 1}, "project-not-open"),
        (JAPAN, {"air_general": 3, "naval_general": 3, "ctl": 1}, "too-many-rps"),
        (WEST, {"perpetual_motion": 1}, "unknown-project"),
    ],
)
def test_allocations_are_checked(faction, rps, code):
    assert Game().refused("allocate_rps", faction=faction, placements=rows(**rps)).code == code


def test_intelligence_has_japans_extra_rp_and_any_dps():
    game = Game()
    game.do("allocate_rps", faction=JAPAN, placements=rows(ctl=3, espionage=3, intelligence_general=1))
    placements = rows(ctl=3, espionage=3, subversion=1)
    assert game.refused("allocate_rps", faction=RUSSIA, placements=placements).code == "too-many-rps"
    game.do("allocate_dps", faction=RUSSIA, dps={"intelligence": 1})
    game.do("allocate_rps", faction=RUSSIA, placements=placements)
    assert game.refused("allocate_dps", faction=RUSSIA, dps={"turkey": 1}).code == "dps-in-use"


def test_an_allocation_replaces_the_last_and_high_technology_grows_by_the_year():
    game = Game()
    game.do("allocate_rps", faction=WEST, placements=rows(radar=1, ctl=2))
    game.do("allocate_rps", faction=WEST, placements=rows(radar=1))
    game.until("year-start")
    assert game.refused("allocate_rps", faction=WEST, placements=rows(radar=3)).code == "project-limit"
    game.do("allocate_rps", faction=WEST, placements=rows(radar=2))
    assert (its(game, WEST, "radar").rps, its(game, WEST, "radar").carried) == (3, 5)
    assert its(game, WEST, "ctl").rps == 0


def test_games_that_differ_in_secrets_look_the_same():
    def play(project, other, dps, **result):
        game = Game()
        placements = [{"project": project, "rps": dps, "code_name": "Otter"}, *rows(**{other: 1})]
        seen = [game.do("allocate_rps", faction=AXIS, placements=placements)]
        seen.append(game.do("allocate_dps", faction=AXIS, dps={"spain": dps}))
        seen.append(
            game.until("research").do("roll_for_research", faction=AXIS, project=project, rolls=[1] * 3)
        )
        seen.append(game.do("settle_research_roll", faction=AXIS, **result))
        sheets = [game.sheet(chapter, WEST) for chapter in ("research", "diplomacy", "intelligence")]
        return [*map(public, seen)], sheets, game.engine.reminders(game.state, [WEST])

    assert play("air-drm", "air_defense", 1, successes=0, reassign={"air-defense": 1}) == play(
        "espionage", "ctl", 2, successes=1, carried=2
    )


def test_a_loaded_table_gives_the_effect_after_reassignment():
    game = Game()
    results = "4+\tGain [-1]!*\n1-2 Nothing; 3 Progress [+2]"
    game.do("load_game_table", table="air-general", results=results, modifiers="-1 For each test")
    game.do("allocate_rps", faction=AXIS, placements=rows(air_general=3, air_drm=2, ctl=1))
    game.until("research")
    game.do("roll_for_research", faction=AXIS, project="air-general", checklist={"1": 2}, rolls=[1, 1, 6])
    assert game.refused("settle_research_roll", faction=AXIS, reassign={"ctl": 1}).code == "not-reassignable"
    assert figures(game.do("settle_research_roll", faction=AXIS, reassign={"air-drm": 2})) == {
        "research-result": 4
    }
    general = its(game, AXIS, "air-general")
    assert (general.results, general.carried, general.closed, general.rps) == (1, -1, True, 0)
    assert its(game, AXIS, "air-drm").rps == 0


@pytest.mark.parametrize(
    ("results", "code"),
    [("1 A; 3 B", "broken-ranges"), ("1-3 A; 3 B", "broken-ranges"), ("A", "unreadable-line")],
)
def test_a_faulty_table_is_refused(results, code):
    assert Game().refused("load_game_table", table="spain", results=results).code == code


def test_production_costs_rise_and_breakthroughs_cut_them():
    game = Game("spring 1944")
    give(game, AXIS, "air-general", results=2)
    give(game, AXIS, "air-units", rps=9)
    game.until("axis")
    produce = {"faction": AXIS, "project": "air-units"}
    assert game.refused("trigger_production", **produce, increments=5).code == "production-barred"
    assert figures(game.do("trigger_production", **produce, increments=4))["production-cost"] == 7  # 42.12
    assert its(game, AXIS, "air-units").rps == 2


def test_winter_preparation_looks_like_a_bluff_until_winter_starts():
    game = Game("fall 1940")
    give(game, AXIS, "winter-preparation", rps=3)
    produce = {"faction": AXIS, "project": "winter-preparation"}
    bluff = game.until("axis").do("trigger_production", **produce, increments=0)
    assert public(game.do("trigger_production", **produce)) == public(bluff)
    assert game.seen_by().terms("winter-preparation", "germany") == []
    assert total(game.until("research").seen_by().terms("winter-preparation", "germany")) == 1


def test_jets_are_revealed_one_step_a_turn():
    game = Game("spring 1944")
    give(game, AXIS, "jets", results=1, best=10)
    game.until("axis").do("announce_research", faction=AXIS, project="jets")
    assert game.refused("announce_research", faction=AXIS, project="jets").code == "nothing-to-announce"
    game.until("research").do("announce_research", faction=AXIS, project="jets")
    assert total(game.seen_by().terms("jets", "germany")) == 2


def test_a_spy_ring_finds_code_names_and_shifts_general_research_from_the_next_turn():
    game = Game()
    give(game, WEST, "espionage", results=1)
    game.do("allocate_rps", faction=AXIS, placements=rows(air_general=2, ctl=1))
    ruling = game.until("research").do("place_spy_ring", faction=WEST, place="european-axis-air")
    assert ruling.lines[1].endswith("European Axis: Op lareneg_ria")
    assert game.refused("place_spy_ring", faction=WEST, place="spain").code == "no-result"
    roll = {"faction": AXIS, "project": "air-general", "preview": True}
    assert figures(game.do("roll_for_research", **roll))["research-modifier"] == 2
    game.until("axis").until("research")
    assert figures(game.do("roll_for_research", **roll))["research-modifier"] == 1


def test_a_spy_ring_in_a_country_reveals_each_years_dps():
    game = Game()
    game.do("place_spy_ring", faction=WEST, place="spain")
    ruling = game.do("allocate_dps", faction=AXIS, dps={"spain": 2, "turkey": 1})
    assert ruling.lines[1:] == ("DPs in Spain: European Axis 2",)
    assert game.refused("allocate_dps", faction=AXIS, dps={"spain": 1}).code == "dps-revealed"


@pytest.mark.parametrize(
    ("faction", "dps", "code"),
    [
        (AXIS, {"spain": 3}, "target-limit"),
        (AXIS, {"spain": 2, "turkey": 2, "norway": 2}, "too-many-dps"),
        (AXIS, {"vichy-france": 1}, "target-not-open"),
        (RUSSIA, {"spain": 1}, "target-not-open"),
        (JAPAN, {}, "no-dps"),
    ],
)
def test_dps_are_checked(faction, dps, code):
    assert Game().refused("allocate_dps", faction=faction, dps=dps).code == code


def test_a_diplomatic_roll_with_subversion_and_a_negated_covert_operation():
    game = Game()
    game.do("set_tension", scale="rgt", level=15)
    for faction, dps in ((AXIS, 2), (WEST, 2), (RUSSIA, 1)):
        game.do("allocate_dps", faction=faction, dps={"greece": dps})
    give(game, RUSSIA, "subversion", results=1, best=5)
    give(game, AXIS, "covert-operations", results=1)
    give(game, WEST, "counter-intelligence", results=1)
    game.until("axis")
    assert game.refused("name_diplomatic_targets", faction=AXIS, targets=["spain"]).code == "target-barred"
    ruling = game.do("name_diplomatic_targets", faction=AXIS, targets=["greece", "hungary"])
    assert "DPs in Greece: European Axis 2, Western Allies 2, Russia 1" in ruling.lines
    game.do("play_subversion", faction=RUSSIA, target="greece")
    game.do("play_covert_operation", faction=AXIS, target="greece")
    assert figures(game.do("roll_for_diplomacy", target="greece", preview=True))["diplomatic-modifier"] == -2
    game.do("use_counter_intelligence", faction=WEST, against="european-axis-covert-greece")
    assert game.do("roll_for_diplomacy", target="greece", other=1, rolls=[6]).lines == (
        "Greece: 6 -2 makes 4",
    )
    game.do("set_country_status", target="greece", result=4)
    game.until("allies")
    assert game.refused("name_diplomatic_targets", faction=WEST, targets=["greece"]).code == "target-barred"


def test_usat_dps_are_triggered_one_a_turn_and_lapse():
    game = Game()
    game.do("set_tension", scale="usat", level=5)
    game.do("allocate_dps", faction=WEST, dps={"usat": 2})
    game.until("allies").do("trigger_usat_dp", faction=WEST)
    assert total(game.seen_by().terms("tension", "usat")) == 6
    assert game.refused("trigger_usat_dp", faction=WEST).code == "no-usat-dp"
    assert game.until("allies", "spring 1940").refused("trigger_usat_dp", faction=WEST).code == "no-usat-dp"


def test_a_countered_spy_ring_still_modifies_that_phases_rolls():
    game = Game()
    game.do("place_spy_ring", faction=WEST, place="european-axis-air")
    give(game, AXIS, "counter-intelligence", results=1)
    for faction in (AXIS, WEST):
        give(game, faction, "air-general", rps=2)

    def modifiers():
        roll = {"project": "air-general", "preview": True}
        rulings = (game.do("roll_for_research", faction=faction, **roll) for faction in (AXIS, WEST))
        return [figures(ruling)["research-modifier"] for ruling in rulings]

    game.until("research")
    game.do("use_counter_intelligence", faction=AXIS, against="western-allies-in-european-axis-air")
    assert modifiers() == [1, 3]
    game.until("axis").until("research")
    assert modifiers() == [2, 2]


@pytest.mark.parametrize(("first", "modifiers"), [(None, ["-5", "-1"]), (3, ["-1", "-5"])])
def test_each_subversion_result_keeps_its_own_strength(first, modifiers):
    game = Game()
    game.do("set_tension", scale="rgt", level=15)
    give(game, RUSSIA, "subversion", results=1, best=7, rps=1)
    game.until("research").do("roll_for_research", faction=RUSSIA, project="subversion", rolls=[2, 2, 2])
    game.do("settle_research_roll", faction=RUSSIA, successes=1)
    game.until("axis").do("name_diplomatic_targets", faction=AXIS, targets=["hungary", "rumania"])
    assert (
        game.refused("play_subversion", faction=RUSSIA, target="hungary", result=5).code == "no-such-result"
    )
    rulings = [
        game.do("play_subversion", faction=RUSSIA, target="hungary", result=first),
        game.do("play_subversion", faction=RUSSIA, target="rumania"),
    ]
    assert [ruling.lines[0].split()[-1] for ruling in rulings] == modifiers


def test_spies_find_no_code_name_for_a_withdrawn_allocation():
    game = Game()
    game.do("allocate_rps", faction=AXIS, placements=rows(air_general=1, air_drm=1))
    game.do("allocate_rps", faction=AXIS, placements=rows(air_drm=2))
    ruling = game.do("place_spy_ring", faction=WEST, place="european-axis-air")
    assert ruling.lines[1].endswith("European Axis: Op mrd_ria")


def test_ultra_and_magic_are_triggered_in_different_turns():
    game = Game("spring 1942")
    for project in ("ultra", "magic"):
        give(game, WEST, project, rps=3)
    game.until("research").do("trigger_production", faction=WEST, project="ultra")
    assert "different turns" in game.refused("trigger_production", faction=WEST, project="magic").message
    game.until("axis").until("research").do("trigger_production", faction=WEST, project="magic")
    assert its(game, WEST, "magic").results == 1
