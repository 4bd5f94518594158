"""Strategic bombing raids, rockets, and AA fire outside a battle."""

import pytest

from tests.playing import Game, at_turn_of, with_technology


@pytest.mark.parametrize("scenario", ["anniversary-1941", "spring-1942"])
def test_the_gun_takes_one_bomber_and_the_other_does_three_damage(scenario):
    # The example beside Anniversary's Strategic Bombing Raids.
    game = at_turn_of("uk", scenario)
    game.do("raid", territory="germany", bombers=2, aa_gun=True, aa_rolls=[1, 4], rolls=[3])
    assert (game.damage("germany"), game.ledger("germany")[1:]) == (3, [])


def test_damage_stops_at_twice_the_territorys_value():
    game = Game()
    game.do("raid", territory="caucasus", bombers=1, rolls=[5])
    game.do("raid", territory="caucasus", bombers=2, damage=11)
    assert game.damage("caucasus") == 8


def test_the_service_rolls_the_gun_and_then_the_survivors():
    # This seed rolls 1, 3, 4 for the gun, and 4, 1 for the two bombers left.
    game = Game()
    game.do("raid", territory="russia", bombers=3, aa_gun=True)
    assert (game.damage("russia"), game.dice.faces) == (5, [1, 3, 4, 4, 1])


def test_a_classic_raid_takes_cash_down_to_nothing():
    game = at_turn_of("germany", "classic")
    game.do("raid", territory="karelia", bombers=3, rolls=[6, 6, 5])
    game.do("raid", territory="russia", bombers=2, rolls=[6, 6])
    assert game.ledger("ussr") == [("start", 24), ("raid", -17), ("raid", -7)]
    assert (game.damage("russia"), game.ipcs("germany")) == (0, 32)


def test_a_classic_raid_costs_whoever_holds_the_factory():
    game = at_turn_of("uk", "classic", held={"karelia": "germany"})
    game.do("raid", territory="karelia", bombers=1, rolls=[4])
    assert (game.ipcs("germany"), game.ipcs("ussr")) == (28, 24)


def test_heavy_bombers_raid_with_two_dice_or_in_classic_three():
    game = with_technology("uk", "heavy-bombers")
    game.do("raid", territory="germany", bombers=2, rolls=[1, 5, 6, 2])
    assert game.damage("germany") == 14
    game = with_technology("uk", "heavy-bombers", "classic")
    game.do("raid", territory="germany", bombers=1, rolls=[4, 5, 6])
    assert game.ipcs("germany") == 17


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"territory": "italy"}, "not-hostile"),
        ({"territory": "ukraine"}, "no-factory"),
        ({"rolls": [3]}, "wrong-number-of-dice"),
        ({"damage": 13}, "impossible-hits"),
        ({"aa_gun": True, "rolls": [3, 3]}, "aa-fires-first"),
        ({"aa_gun": True, "aa_rolls": [1, 2], "rolls": [3, 3]}, "wrong-number-of-dice"),
        ({"aa_gun": True, "aa_power": "italy"}, "friendly"),
        ({"aa_rolls": [1, 2]}, "malformed"),
    ],
)
def test_raids_that_cannot_be(fields, code):
    assert Game().refused("raid", **{"territory": "russia", "bombers": 2} | fields).code == code


def test_only_classic_guns_fire_at_planes_flying_over():
    overflight = {"territory": "ukraine", "planes": 3, "rolls": [1, 2, 1]}
    assert Game("classic").do("aa_fire", **overflight).lines[-1].endswith("shoots down 2")
    assert Game("spring-1942").refused("aa_fire", **overflight).code == "no-overflight-fire"


def test_a_rocket_needs_the_technology_and_a_site_within_three_spaces():
    assert Game().refused("rocket", territory="karelia").code == "no-rockets"
    game = with_technology("germany", "rockets")
    assert game.refused("rocket", territory="western-united-states").code == "out-of-range"
    assert game.refused("rocket", territory="russia", launched_from="germany").code == "out-of-range"
    game.do("rocket", territory="russia", launched_from="poland", roll=4)
    assert game.damage("russia") == 4


def test_no_rocket_is_fired_from_a_territory_just_taken():
    game = with_technology("germany", "rockets")
    game.capture("ukraine")
    assert game.refused("rocket", territory="caucasus", launched_from="ukraine").code == "out-of-range"


def test_by_the_errata_each_site_and_each_target_has_one_rocket_a_turn():
    game = with_technology("germany", "rockets")
    game.do("rocket", territory="karelia", launched_from="poland", roll=1)
    assert game.refused("rocket", territory="karelia", launched_from="finland").code == "one-rocket"
    assert game.refused("rocket", territory="russia", launched_from="poland").code == "one-rocket"
    game.do("rocket", territory="united-kingdom", launched_from="france", roll=2)
    game.pass_until("germany")
    game.do("rocket", territory="karelia", launched_from="poland", roll=6)
    assert (game.damage("karelia"), game.damage("united-kingdom")) == (4, 2)


def test_as_printed_every_gun_fires_a_rocket():
    game = with_technology("germany", "rockets", errata=False)
    for roll in (2, 3):
        game.do("rocket", territory="russia", launched_from="poland", roll=roll)
    assert game.damage("russia") == 5


def test_classic_has_one_rocket_a_turn_and_it_takes_cash():
    game = with_technology("germany", "rockets", "classic")
    game.do("rocket", territory="united-kingdom", roll=5)
    assert game.ipcs("uk") == 25
    assert game.refused("rocket", territory="karelia").code == "one-rocket"
