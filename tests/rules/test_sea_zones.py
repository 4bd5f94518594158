"""One battle to a sea zone, before any landing from it, and no bombardment after it.

Anniversary and Spring 1942, Amphibious Assaults, Steps 1 to 3; Classic, Amphibious Assaults. In Anniversary
the Baltic States and Poland touch only sea zone 5, and Karelia and Finland touch 4 and 5.
"""

import pytest

from tests.playing import Game, as_json, at_turn_of

SHELLED = {"seaborne": {"infantry": 1}, "bombard": {"battleship": 1}}
LANDED = {"seaborne": {"infantry": 1}}


def at_sea(zone=None, defender="uk"):
    fleet = {"attacker": {"battleship": 1, "transport": 1}, "cargo": [{"tank": 1}]}
    return fleet | {"zone": zone, "defenders": {defender: {"submarine": 1}}}


def ashore(territory, defender="ussr", **landing):
    return {"territory": territory, "defenders": {defender: {"infantry": 1}}, **landing}


def refusal(game, **battle):
    return game.refused("begin_battle", **battle).code


def zones(game):
    return as_json(game.view.this_turn.sea_zones)


def duel(game, zone, attack, defence):
    """A cruiser against a cruiser, for one round. Both hit on 3."""
    fleets = {"attacker": {"cruiser": 1}, "defenders": {"uk": {"cruiser": 1}}}
    game.do("begin_battle", sea={"zone": zone, **fleets})
    game.answer("roll", faces=[attack])
    game.answer("roll", faces=[defence])


@pytest.mark.parametrize(
    ("scenario", "territory", "zone"),
    [
        ("anniversary-1941", "germany", "sz-5"),
        ("spring-1942", "eastern-europe", "sz-5"),
        ("classic", "germany", "sz-baltic-sea"),
    ],
)
@pytest.mark.parametrize("named", [True, False])
def test_a_coast_with_one_zone_has_no_quiet_one_beside_its_sea_battle(scenario, territory, zone, named):
    game, sea = at_turn_of("uk", scenario), at_sea(zone if named else None, "germany")
    for landing in (SHELLED, LANDED):
        assert refusal(game, sea=sea, land=ashore(territory, "germany", **landing)) == "no-quiet-zone"
    game.do("begin_battle", sea=sea, land=ashore(territory, "germany"))
    assert zones(game)["battles"] == {zone: "open"}


def test_the_refusal_says_why_and_the_table_may_override_it():
    game, battle = Game(), {"sea": at_sea(), "land": ashore("baltic-states", **SHELLED)}
    assert game.refused("begin_battle", **battle).message == (
        "No ship bombards from a zone that has a sea battle this turn, "
        "and Baltic States touches only Sea Zone 5."
    )
    assert game.do("begin_battle", **battle, override="House rule").warnings


@pytest.mark.parametrize("zone", ["sz-5", None])
def test_ships_bombard_from_the_other_zone_of_a_coast_that_has_two(zone):
    game = Game()
    game.do("begin_battle", sea=at_sea(zone), land=ashore("karelia", **SHELLED))
    assert refusal(game, sea=at_sea("sz-4")) == "landed-from-zone"


def test_after_a_battle_won_in_its_zone_troops_land_but_no_ship_bombards():
    game = Game()
    duel(game, "sz-5", 3, 4)
    assert zones(game)["battles"] == {"sz-5": "won"}
    assert refusal(game, land=ashore("baltic-states", **SHELLED)) == "no-quiet-zone"
    game.do("begin_battle", land=ashore("baltic-states", **LANDED))
    game.do("begin_battle", land=ashore("karelia", **SHELLED))  # from sea zone 4
    assert zones(game)["landed_from"] == ["sz-4"]


def test_no_ship_bombards_a_coast_whose_zones_have_all_had_battles():
    game = Game()
    duel(game, "sz-4", 3, 4)
    duel(game, "sz-5", 3, 4)
    assert refusal(game, land=ashore("karelia", **SHELLED)) == "no-quiet-zone"


@pytest.mark.parametrize(
    ("attack", "defence"), [(4, 3), (3, 3), (4, 4)], ids=["sunk", "both sunk", "retreated"]
)
def test_nobody_lands_from_a_zone_that_was_not_won(attack, defence):
    game = Game()
    duel(game, "sz-5", attack, defence)
    if game.state.battles:
        game.answer("retreat")
    assert refusal(game, land=ashore("baltic-states", **LANDED)) == "sea-battle-lost"
    game.attack("baltic-states", {"tank": 1})


def test_a_landing_waits_for_the_battle_in_its_zone():
    game = Game()
    game.do("begin_battle", sea=at_sea("sz-5"))
    assert refusal(game, land=ashore("baltic-states", **LANDED)) == "sea-battle-first"


@pytest.mark.parametrize("landing", [SHELLED, LANDED])
def test_declaring_the_landing_first_does_not_make_its_zone_quiet(landing):
    game = Game()
    game.do("begin_battle", land=ashore("baltic-states", **landing))
    assert refusal(game, sea=at_sea("sz-5")) == "landed-from-zone"
    (battle,) = game.state.battles
    game.do("abandon_battle", battle=battle)
    game.do("begin_battle", sea=at_sea("sz-5"))


def test_a_zone_has_one_battle_a_turn_open_or_fought():
    game = Game()
    duel(game, "sz-5", 4, 4)
    second = [{"sea": at_sea("sz-5")}, {"sea": at_sea(), "land": ashore("baltic-states")}]
    assert [refusal(game, **battle) for battle in second] == ["sea-battle-open"] * 2
    game.answer("retreat")
    assert [refusal(game, **battle) for battle in second] == ["already-fought"] * 2
    game.pass_until("japan")
    game.do("begin_battle", sea=at_sea("sz-5"))


def test_an_assault_that_names_no_zone_takes_the_one_that_is_left():
    game = Game()
    game.do("begin_battle", sea=at_sea(), land=ashore("karelia"))
    game.do("begin_battle", sea=at_sea("sz-4"))
    assert zones(game)["battles"] == {"sz-4": "open", "sz-5": "open"}
    assert refusal(game, sea=at_sea("sz-5")) == "sea-battle-open"
    assert refusal(game, land=ashore("baltic-states", **SHELLED)) == "no-quiet-zone"


def test_a_sea_battle_that_names_no_zone_is_recalled_when_ships_bombard():
    game = Game()
    duel(game, None, 3, 4)
    (warning,) = game.do("begin_battle", land=ashore("baltic-states", **SHELLED)).warnings
    assert "named no zone" in warning
