"""Where The World at War's politics meet its battles and raids."""

import pytest

from games.rules.fighting.bulk_combat import next_step
from tests.editions.world_at_war.table import MONEY, Xeno

HEAVY = {"technologies": ["heavy-bombers"]}


def on_land(territory, owner, unit="infantry", **more):
    return {"territory": territory, "attacker": {unit: 1}, "defenders": {owner: {"infantry": 1}}} | more


def at_sea(owner):
    return {"attacker": {"transport": 1}, "defenders": {owner: {"cruiser": 1}}, "cargo": [{"infantry": 1}]}


@pytest.mark.parametrize(("territory", "owner"), [("finland", "neutral"), ("romania", "germany")])
def test_neutral_russia_attacks_no_german_ship_on_its_way_to_a_coast(territory, owner):
    game = Xeno("ussr")
    assert (
        game.refused("begin_battle", land=on_land(territory, owner), sea=at_sea("germany")).code
        == "not-at-war"
    )
    game.do("begin_battle", land=on_land(territory, owner), sea=at_sea("neutral"))
    assert game.enemies("ussr") == []


def test_attacking_russian_ships_off_a_neutral_coast_declares_war():
    game = Xeno(round=2)
    game.do("begin_battle", land=on_land("turkey", "neutral"), sea=at_sea("ussr"))
    assert (game.enemies("ussr"), game.ipcs("ussr")) == (["germany"], MONEY + 20)


def test_a_neutral_that_beats_off_the_overland_attack_takes_sides_though_the_landing_was_sunk():
    game = Xeno(round=2, dice="real")
    game.do("begin_battle", land=on_land("spain", "neutral"), sea=at_sea("uk"))
    game.fight([1], [6], [1])
    assert game.refused("end_turn").code == "matter-due"


def test_france_does_not_try_again_where_britain_has_failed():
    game = Xeno("uk", 2, dice="real")
    game.do("begin_battle", land=on_land("libya", "germany"))
    game.fight([6], [1])
    assert game.refused("capture", territory="libya", power="france").code == "already-fought"
    assert (
        game.refused("begin_battle", land=on_land("libya", "germany"), power="france").code
        == "already-fought"
    )


def test_no_ally_defends_beside_russia():
    game = Xeno(round=6)
    together = {"ussr": {"infantry": 1}, "uk": {"fighter": 1}}
    assert (
        game.refused("begin_battle", land=on_land("karelia", "ussr", defenders=together)).code == "interned"
    )


@pytest.mark.parametrize(("unit", "first"), [("ss-panzergrenadier", 2), ("ss-panzer", 3)])
def test_a_special_unit_does_not_fight_before_it_can_be_built(unit, first):
    attack = on_land("france", "france", unit)
    assert Xeno(round=first - 1).refused("begin_battle", land=attack).code == "too-early"
    Xeno(round=first).do("begin_battle", land=attack)


def test_a_territory_takes_one_pen_however_they_are_placed():
    game = Xeno(round=2)
    game.do("purchase", units={"u-boat-pen": 2})
    pen = {"germany": {"u-boat-pen": 1}}
    game.do("mobilize", placements=pen)
    assert game.refused("mobilize", placements=pen).code == "one-pen"
    assert game.view.this_turn.placed_at_end_of_turn == {}


def test_a_declared_raid_by_heavy_bombers_rolls_three_dice_each():
    raid = {"territory": "united-kingdom", "bombers": 2, "unit": "heavy-bomber"}
    assert Xeno().refused("declare_raid", **raid).code == "no-such-unit"
    game = Xeno(powers={"germany": HEAVY})
    assert game.refused("declare_raid", **raid | {"bombers": 3}).code == "unit-limit"
    assert game.refused("declare_raid", **raid | {"unit": "fighter"}).code == "unknown-unit"
    game.do("declare_raid", **raid)
    step = next_step(game.engine.position(game.state), "united-kingdom")
    game.do("raid", territory=step.territory, bombers=step.bombers, unit=step.unit, rolls=[1, 2, 3, 4, 5, 6])
    assert game.ipcs("uk") == MONEY - 21


def test_the_turn_shows_a_banzai_as_used_after_its_battle_and_through_a_second_impulse():
    game = Xeno("japan", dice="real")
    game.do("begin_battle", land=on_land("hopeh", "china", tactics={"banzai": 2}))
    game.fight([2], [6])
    game.enter("second-impulse")
    assert (game.view.battles, game.view.this_turn.tactics_used) == ([], {"banzai": 2})
    game.do("end_turn")
    assert game.view.this_turn.tactics_used == {}


def test_an_atom_bomb_on_canada_brings_america_in():
    game = Xeno(round=5, optional_rules=["atom-bomb"])
    game.do("edition", matter={"type": "drop-atom-bomb", "territory": "canada"}, override="Built on paper")
    assert game.enemies("usa") == ["germany", "japan"]
