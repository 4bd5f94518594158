"""Anniversary and Spring 1942: Amphibious Assaults. Classic: Amphibious Assaults, and Transports."""

from games.combat.battle import Casualty, CasualtyAnswer, remaining
from games.editions.anniversary import ANNIVERSARY
from games.editions.classic import CLASSIC
from tests.combat.battle_table import Table, force, land, power, theatre, units


def contested(overland, escort, enemy_fleet, cargo=("2 infantry",), edition=ANNIVERSARY, **more):
    fleet = power("germany", f"{escort}, {len(cargo)} transport", cargo=cargo, edition=edition)
    zone = theatre(fleet, enemy_fleet, edition=edition)
    return Table(land(overland, "2 infantry", sea=zone, edition=edition, **more))


def test_one_ship_bombards_for_each_unit_landed_and_the_best_go_first():
    table = Table(land("5 infantry", "3 infantry", seaborne="2 infantry", bombard="2 cruiser, 1 battleship"))
    assert (table.asks, table.columns) == (("attacker", "bombardment"), [{3: 1, 4: 1}])


def test_any_number_of_classic_battleships_bombard():
    table = Table(land("", "3 infantry", seaborne="1 infantry", bombard="3 battleship", edition=CLASSIC))
    assert table.columns == [{4: 3}]


def test_no_ship_bombards_without_a_landing():
    assert Table(land("1 tank", "1 infantry", bombard="1 cruiser")).asks == ("attacker", "general")


def test_bombardment_victims_fire_back():
    table = Table(land("", "1 infantry", seaborne="1 infantry", bombard="1 battleship")).roll(4)
    assert table.asks == ("defender", "general")  # the attacker has nothing left to fire at
    assert table.roll(2).outcome.result == "both-destroyed"


def test_ships_bombard_once_and_before_aa_fires():
    table = Table(land("1 fighter", "1 infantry, 1 aa-gun", seaborne="1 tank", bombard="1 cruiser"))
    assert [table.asks[1], table.roll(6).asks[1]] == ["bombardment", "anti-aircraft"]
    assert table.roll(6).hits(0).hits(0).press().columns == [{3: 2}]


def test_seaborne_units_fight_on_when_the_others_retreat():
    table = Table(land("1 tank, 1 fighter", "2 infantry", seaborne="2 infantry")).hits(1).hits(0)
    assert units(table.prompt.may_retreat) == force("1 tank, 1 fighter")
    assert units(table.prompt.must_stay) == force("2 infantry")
    table.retreat().hits(0).hits(0)
    assert table.asks == ("attacker", "general")  # no choice is left
    table.hits(1).hits(0)
    assert (table.outcome.captured, table.outcome.retreated) == (True, True)
    assert table.toll("germany").survivors == force("2 infantry, 1 tank, 1 fighter")


def test_seaborne_and_overland_casualties_are_kept_apart():
    table = Table(land("1 infantry", "2 infantry", seaborne="1 infantry")).hits(0).hits(1)
    assert [choice.label for choice in table.prompt.choices] == ["seaborne infantry", "infantry"]
    assert table.prompt.suggestion == (Casualty("germany", "infantry", 1, seaborne=True),)
    table.answer(CasualtyAnswer((Casualty("germany", "infantry", 1),)))
    assert table.asks == ("attacker", "general")


def test_overland_artillery_supports_seaborne_infantry():
    assert Table(land("1 artillery", "1 infantry", seaborne="1 infantry")).columns == [{2: 2}]


def test_nobody_retreats_from_a_classic_landing():
    table = Table(land("1 tank", "2 infantry", seaborne="1 infantry", edition=CLASSIC))
    assert table.hits(0).hits(1).accept().asks == ("attacker", "general")


def test_after_a_sea_battle_the_cargo_lands_without_bombardment():
    table = contested("1 fighter", "1 battleship", "1 destroyer").hits(1).hits(0)
    assert table.story[-3:] == [
        "Attacker wins at sea.",
        "Attacker lands 2 infantry.",
        "Battle round 1 on land.",
    ]
    assert table.columns == [{1: 2, 3: 1}]
    table.hits(2).hits(0)
    assert (table.outcome.sea_result, table.outcome.captured) == ("attacker-wins", True)
    assert table.toll("germany").survivors == force("2 infantry, 1 fighter, 1 battleship, 1 transport")
    assert table.toll("uk").losses == force("1 destroyer, 2 infantry")


def test_ships_bombard_only_for_units_from_their_own_quiet_sea_zone():
    table = contested("", "1 cruiser", "1 transport", seaborne="1 tank", bombard="3 cruiser")
    assert table.columns == [{3: 1}]


def test_only_the_surviving_transports_unload():
    table = contested("", "1 cruiser, 1 bomber", "1 submarine, 1 destroyer", cargo=("1 tank", "1 infantry"))
    table.stay().hits(1).hits(1).hits(0).press().stay().hits(1).accept()
    assert table.standing("attacker") == force("1 bomber, 1 transport")
    table.press().submerge(1)
    assert table.standing("attacker") == force("1 tank")


def test_an_aa_gun_stays_aboard():
    table = contested("", "1 cruiser", "1 transport", cargo=("1 aa-gun, 1 infantry",))
    assert table.standing("attacker") == force("1 infantry")
    assert "Still aboard the attacker's transports: 1 AA gun." in table.hits(0).hits(1).outcome.reminders


def test_enemy_transports_do_not_stop_a_landing():
    table = contested("", "1 destroyer", "1 destroyer, 1 transport").hits(1).hits(1).press()
    assert (table.battle.sea_result, table.standing("attacker")) == ("stalemate", force("2 infantry"))


def test_when_the_landing_fails_the_others_still_fight_one_round():
    table = contested("1 fighter", "1 destroyer", "1 cruiser").hits(0).hits(0).retreat()
    assert (table.asks, table.columns) == (("attacker", "general"), [{3: 1}])
    assert table.hits(0).hits(0).retreat().outcome.result == "retreated"
    assert table.toll("germany").ipcs_lost == 0


def test_a_failed_classic_landing_leaves_an_ordinary_attack():
    table = contested("1 tank", "1 carrier", "1 battleship", edition=CLASSIC).hits(0).hits(0).retreat()
    assert table.hits(0).hits(0).asks == ("attacker", "press")


def test_an_assault_with_nobody_left_to_land_is_over():
    sunk = contested("", "1 destroyer", "2 cruiser").hits(0).hits(2)
    assert (sunk.outcome.result, sunk.toll("germany").cargo_lost) == ("defender-wins", force("2 infantry"))
    assert contested("", "1 destroyer", "2 cruiser").hits(0).hits(0).retreat().outcome.result == "retreated"


def test_the_rest_of_a_landing_has_no_aa_or_bombardment():
    table = Table(land("1 fighter", "3 infantry, 1 aa-gun", seaborne="2 infantry", bombard="1 cruiser"))
    table.hits(1).hits(0).hits(0).hits(1).accept()
    assert remaining(table.engagement, table.battle) == land("1 fighter", "2 infantry", seaborne="1 infantry")


def test_the_rest_of_a_sea_battle_keeps_its_damage_its_cargo_and_the_landing():
    table = contested("", "1 battleship", "2 cruiser").hits(1).hits(1)
    rest = remaining(table.engagement, table.battle)
    fleet = power("germany", "1 battleship, 1 transport", cargo=["2 infantry"], damaged="1 battleship")
    assert rest == land("", "2 infantry", sea=theatre(fleet, "1 cruiser"))
