"""The World at War's rules on the battle board. Sections are those of its rulebook."""

import pytest
from msgspec.structs import replace

from games.combat.battle import (
    AimAnswer,
    Casualty,
    CasualtyAnswer,
    RollAnswer,
    StandingOrders,
    answer_by_orders,
    remaining,
)
from games.combat.model import Contingent, Engagement, Kamikaze, Tactics, Theatre
from games.editions import calculator
from games.editions.world_at_war import WORLD_AT_WAR
from games.editions.world_at_war.combat.guns import with_rockets
from games.editions.world_at_war.combat.national import in_condition
from tests.combat.battle_table import Table, force, refused

DOCTRINE = WORLD_AT_WAR.combat.doctrine


def army(name, units, *conditions, rockets=None, damaged="", cargo=()):
    types = in_condition(WORLD_AT_WAR.unit_types(), [c for c in DOCTRINE.conditions if c.id in conditions])
    if rockets is not None:
        types = with_rockets(types)
    return Contingent(
        name, force(units), types, force(damaged), tuple(map(force, cargo)), force(rockets or "")
    )


def theatre(attacker, *defenders, **tactics):
    def side(given, name):
        return army(name, given) if isinstance(given, str) else given

    return Theatre(
        side(attacker, "germany"), tuple(side(each, "uk") for each in defenders), Tactics(**tactics)
    )


def on_land(*sides, seaborne="", bombard="", sea=None, **tactics):
    return Table(
        Engagement(WORLD_AT_WAR.combat, theatre(*sides, **tactics), sea, force(seaborne), force(bombard))
    )


def at_sea(*sides, **tactics):
    return Table(Engagement(WORLD_AT_WAR.combat, sea=theatre(*sides, **tactics)))


def test_1_3_example_a_battleship_that_is_hit_fires_back_on_4_that_round_and_then_on_3():
    table = at_sea("1 fighter", "1 battleship").roll(1)
    assert table.columns == [{4: 1}]
    assert table.roll(5).press().roll(6).columns == [{3: 1}]


def test_1_3_example_a_submarines_hit_tells_at_once():
    assert at_sea("1 submarine", "1 battleship").roll(1).columns == [{3: 1}]


def test_a_damaged_battleship_does_not_attack_and_leaves_the_battle_damaged():
    table = at_sea(army("germany", "2 battleship, 1 cruiser", damaged="1 battleship"), "1 carrier")
    assert table.columns == [{2: 1, 4: 1}]
    table.roll(6, 6).roll(1).accept().press()
    assert table.columns == [{2: 1}]
    table.roll(6).roll(6).retreat()
    assert table.toll("germany").damaged == {"battleship": 2}
    assert "Damaged until repaired: 2 battleships of the attacker." in table.outcome.reminders


def test_a_damaged_battleship_that_sinks_fires_back_on_3():
    table = (
        at_sea("1 bomber", army("uk", "2 battleship", damaged="1 battleship")).roll(1).lose("1 battleship")
    )
    assert table.columns == [{3: 1, 4: 1}]


def test_cruisers_bombard_on_2():
    assert on_land("", "1 tank", seaborne="1 infantry", bombard="2 cruiser, 1 battleship").columns == [
        {2: 2, 4: 1}
    ]


@pytest.mark.parametrize(
    ("unit", "attack", "defence"),
    [
        ("paratrooper", 2, 2),
        ("ss-panzer", 4, 5),
        ("ss-panzergrenadier", 2, 3),
        ("armored-infantry", 2, 3),
        ("guard", 2, 3),
    ],
)
def test_special_units(unit, attack, defence):
    table = on_land(f"1 {unit}", f"1 {unit}")
    assert table.columns == [{attack: 1}]
    assert table.roll(6).columns == [{defence: 1}]


def test_heavy_bombers_roll_three_dice_and_partisans_defend_on_1_but_never_attack():
    table = on_land("1 heavy-bomber, 1 bomber", "1 partisan")
    assert table.columns == [{4: 4}]
    assert table.hits(0).columns == [{1: 1}]
    with refused("cannot-attack"):
        on_land("1 partisan", "1 infantry")


def test_one_aa_gun_fires_at_each_plane_every_round_with_the_other_defenders():
    table = on_land("1 infantry, 2 fighter", "2 aa-gun, 1 infantry")
    assert table.asks == ("attacker", "general")
    assert table.hits(1).lose("1 aa-gun").columns == [{2: 1}, {1: 2}]
    table.hits(0, 1)
    assert table.standing("attacker") == {"infantry": 1, "fighter": 1}
    assert table.press().hits(0).columns == [{2: 1}, {1: 1}]


def test_the_defender_aims_the_gun_at_planes_or_tanks_for_the_whole_battle():
    table = on_land("2 infantry, 1 tank, 1 ss-panzer, 1 fighter", "1 aa-gun, 1 infantry")
    assert (table.asks, table.prompt.choices) == (("defender", "aim"), ("planes", "tanks"))
    with refused("no-target"):
        table.answer(AimAnswer("infantry"))
    assert table.answer(AimAnswer("tanks")).hits(0).columns == [{2: 1}, {1: 2}]
    table.hits(1, 1)
    with refused("illegal-casualties", "Anti-tank guns hit only tanks"):
        table.lose("2 infantry")
    table.lose("1 tank, 1 ss-panzer")
    assert remaining(table.engagement, table.battle).land.aim == "tanks"
    assert table.press().hits(0).columns == [{2: 1}]


def test_orders_aim_the_gun_unless_the_defender_wants_to_be_asked():
    table = on_land("1 tank, 1 fighter", "1 aa-gun")

    def ordered(**orders):
        return answer_by_orders(table.engagement, table.battle, StandingOrders(**orders))

    assert ordered() == AimAnswer()
    assert ordered(aim_gun="tanks", ask_casualties=True) == AimAnswer("tanks")
    assert ordered(ask_casualties=True) is None


def test_artillery_attacks_on_1_and_destroys_only_infantry():
    table = on_land("2 aa-gun, 1 tank", "1 guard, 2 tank")
    assert table.columns == [{3: 1}, {1: 2}]
    table.hits(0, 2).hits(0)
    assert table.standing("defender") == {"tank": 2}
    assert table.press().columns == [{3: 1}]


def test_rockets_next_door_fire_on_2_while_infantry_attacks_and_are_never_lost():
    attacker = army("germany", "1 infantry, 1 tank, 1 aa-gun", rockets="2 aa-gun")
    table = on_land(attacker, army("uk", "3 infantry", rockets="1 aa-gun"))
    assert table.columns == [{1: 1, 3: 1}, {2: 3}]
    assert table.hits(0, 0).columns == [{2: 3}, {2: 1}]
    assert table.hits(0, 1).standing("attacker") == {"tank": 1, "aa-gun": 1}
    assert table.press().columns == [{3: 1}, {2: 1}]
    assert table.hits(0, 0).columns == [{2: 3}]


def test_a_defending_gun_with_rockets_may_fire_at_infantry_instead():
    table = on_land("3 infantry, 1 fighter", army("uk", "2 aa-gun", rockets=""))
    assert table.prompt.choices == ("planes", "infantry")
    assert table.answer(AimAnswer("infantry")).hits(0).columns == [{2: 2}]


def test_the_attacker_picks_which_ally_loses_first():
    table = on_land("4 tank", "3 infantry, 1 tank", army("usa", "1 fighter"), first_to_lose="usa").hits(2)
    with refused("illegal-casualties", "which power loses first"):
        table.lose("2 infantry")
    table.answer(CasualtyAnswer((Casualty("usa", "fighter", 1), Casualty("uk", "tank", 1)))).hits(0)
    assert table.standing("defender") == {"infantry": 3}


def test_7_5_example_five_infantry_hit_on_2_for_one_round_and_never_retreat():
    table = on_land("5 infantry", "2 infantry", banzai=1)
    assert table.columns == [{2: 5}]
    table.roll(2, 3, 3, 3, 3).roll(6, 6)
    assert (table.standing("defender"), table.asks, table.columns) == (
        {"infantry": 1},
        ("attacker", "general"),
        [{1: 5}],
    )


def test_each_further_banzai_lifts_one_more_round_and_only_the_infantry():
    table = on_land("1 infantry, 1 tank", "1 infantry", banzai=2)
    assert table.hits(0).hits(0).columns == [{2: 1, 3: 1}]
    assert table.hits(0).hits(0).columns == [{1: 1, 3: 1}]


def test_a_kamikaze_hits_its_own_target_on_5_and_is_lost():
    table = at_sea("2 fighter", "1 transport, 1 carrier", kamikaze=Kamikaze("fighter", "carrier"))
    assert (table.asks, table.columns) == (("attacker", "kamikaze"), [{5: 1}])
    table.roll(5)
    assert (table.standing("attacker"), table.standing("defender")) == ({"fighter": 1}, {"transport": 1})


def test_a_kamikaze_damages_a_battleship_at_once():
    table = at_sea("1 bomber, 1 cruiser", "1 battleship", kamikaze=Kamikaze("bomber", "battleship"))
    assert table.roll(1).roll(6).columns == [{3: 1}]


@pytest.mark.parametrize(("face", "result"), [(5, "both-destroyed"), (6, "defender-wins")])
def test_a_lone_kamikaze_captures_nothing(face, result):
    outcome = on_land("1 fighter", "1 tank", kamikaze=Kamikaze("fighter", "tank")).roll(face).outcome
    assert (outcome.result, outcome.captured) == (result, False)


def test_marines_attack_on_2_all_battle_and_are_lost_last():
    table = on_land("1 infantry", "3 infantry", seaborne="5 infantry", marines=4)
    assert table.columns == [{1: 2, 2: 4}]
    assert table.hits(0).hits(2).accept().columns == [{2: 4}]
    with refused("no-infantry", "there are 1"):
        on_land("3 infantry", "1 infantry", seaborne="1 infantry", marines=2)


def test_9_9_example_on_a_5_five_of_six_infantry_attack_with_the_tank_and_the_fighter():
    table = on_land(army("china", "6 infantry, 1 tank, 1 fighter", "chinese-morale"), "2 infantry")
    with refused("face-needed"):
        table.answer(RollAnswer(hits=(0,)))
    assert table.roll(5).columns == [{1: 5, 3: 2}]
    assert table.story[:2] == ["Attacker rolls for morale: 5.", "Attacker holds back 1 infantry."]
    rest = remaining(table.engagement, table.hits(0).hits(0).battle)
    assert Table(rest).columns == [{1: 5, 3: 2}]


@pytest.mark.parametrize(("face", "attacking"), [(2, 2), (3, 3), (4, 5), (5, 6), (6, 6)])
def test_the_morale_table_for_seven_infantry(face, attacking):
    assert on_land(army("china", "7 infantry", "chinese-morale"), "1 tank").roll(face).columns == [
        {1: attacking}
    ]


@pytest.mark.parametrize(("units", "face"), [("3 infantry, 1 fighter", 1), ("1 infantry", 6)])
def test_morale_can_call_off_the_attack(units, face):
    table = on_land(army("china", units, "chinese-morale"), "1 infantry").roll(face)
    assert (table.outcome.result, table.toll("china").survivors) == ("retreated", force(units))


def test_finnish_infantry_defend_on_3_and_each_hit_takes_two():
    table = on_land("5 infantry", army("uk", "2 infantry, 1 fighter", "finnish")).hits(0)
    assert table.columns == [{4: 1}, {3: 2}]
    assert table.roll(4, 3, 4).standing("attacker") == {"infantry": 2}


def test_home_defence_does_not_lift_the_fighters_at_sea():
    sea = theatre(army("germany", "1 battleship, 1 transport", cargo=["2 infantry"]), "1 fighter")
    table = on_land("", army("uk", "1 infantry, 1 fighter", "british-home-defence"), sea=sea)
    assert table.hits(1).columns == [{4: 1}]
    assert table.hits(0).hits(0).columns == [{3: 1, 5: 1}]


def test_a_pen_fires_on_2_at_each_plane_and_is_hit_only_when_empty():
    table = at_sea("3 bomber", "1 u-boat-pen, 2 submarine").hits(1)
    assert table.columns == [{2: 3}]
    table.roll(2, 3, 3)
    assert (table.asks, table.standing("defender")) == (
        ("attacker", "press"),
        {"u-boat-pen": 1, "submarine": 1},
    )
    assert table.press().hits(2).hits(0).press().hits(0).columns == [{2: 2}]
    assert table.hits(0).retreat().toll("uk").damaged == {"u-boat-pen": 1}


def test_6_10_example_ships_cannot_attack_a_pen_nor_its_submarines_help_the_cruiser():
    with refused("only-planes"):
        at_sea("2 battleship, 1 submarine", "1 u-boat-pen, 2 submarine, 1 cruiser")
    with refused("not-in-pen"):
        at_sea("1 bomber", "1 u-boat-pen, 2 submarine, 1 cruiser")
    assert at_sea("2 battleship, 1 submarine", "1 cruiser").roll(6).roll(6, 6).columns == [{3: 1}]


def test_armored_infantry_loads_as_a_tank_and_special_transports_add_an_infantry():
    fleet = army("germany", "2 transport", cargo=["1 armored-infantry, 1 infantry", "1 tank, 1 infantry"])
    with refused("overloaded-transport"):
        at_sea(replace(fleet, special_transports=1), "1 cruiser")
    assert at_sea(replace(fleet, special_transports=2), "1 cruiser").asks == ("defender", "general")


def test_the_odds_of_a_raid_count_a_heavy_bombers_three_dice():
    def mean(unit):
        return calculator.solve_raid(calculator.RaidOddsRequest(WORLD_AT_WAR.id, 1, unit=unit)).damage.mean

    assert (mean(None), mean("heavy-bomber")) == pytest.approx((3.5, 10.5))
