"""Sea battles, and the landings after them, worked by hand."""

import pytest

from games.combat.odds import sea as sea_solver
from tests.combat.odds.asking import bars, exactly, land, refusal, sea, side


def test_a_ship_sunk_by_surprise_never_fires():
    assert sea("1 submarine", "1 cruiser").attacker_wins == exactly((1 / 3) / (1 - 2 / 3 / 2))


def test_a_destroyer_cancels_the_surprise():
    odds = sea("1 submarine", "1 destroyer")
    assert (odds.attacker_wins, odds.both_destroyed) == exactly((2 / 5, 1 / 5))


def test_a_submarine_sunk_by_surprise_does_not_fire_when_only_its_enemy_has_a_destroyer():
    odds = sea(side("1 submarine, 1 destroyer", retreat_after_round=1), "1 submarine")
    assert bars(odds.attacker.survivors)[1] == exactly(4 / 6 * 1 / 6)


def test_no_submarine_or_air_hit_is_wasted():
    # Both always hit. The plane cannot hit the submarine, so it takes the destroyer, which is first in line.
    house = {"units": {"submarine": {"attack": 6, "defence": 0}, "fighter": {"attack": 6}}}
    defender = side("1 destroyer, 1 submarine", order_of_loss=["destroyer"])
    odds = sea(side("1 submarine, 1 fighter", retreat_after_round=1), defender, house_rules=house)
    assert bars(odds.defender.survivors) == exactly({0: 1})


def test_planes_and_submarines_are_a_stalemate_except_in_classic():
    assert sea("2 fighter", "1 submarine").stalemate == exactly(1)
    assert sea("2 fighter", "1 submarine", "classic").attacker_wins == exactly(1)


def test_a_battleship_takes_two_hits_unless_it_is_damaged():
    # Against a destroyer: 16 of 28 deciding rolls sink it alone, and 4 only damage the battleship.
    assert sea(side("1 battleship", damaged={"battleship": 1}), "1 destroyer").attacker_wins == exactly(
        16 / 28
    )
    assert sea("1 battleship", "1 destroyer").attacker_wins == exactly(24 / 28 + 4 / 28 * 16 / 28)


def test_defenceless_transports_sink_at_once_with_their_cargo():
    odds = sea("1 fighter", side("2 transport", cargo=[{"tank": 1, "infantry": 1}]))
    assert (odds.attacker_wins, odds.rounds, odds.defender.ipcs_lost.mean) == exactly((1, 0, 7 + 7 + 8))


def test_the_transport_with_the_cheapest_load_sinks_first():
    attacker = side("2 transport", cargo=[{"tank": 1}, {"infantry": 1}], retreat_after_round=1)
    assert bars(sea(attacker, "1 cruiser").attacker.ipcs_lost) == exactly({0: 1 / 2, 7 + 3: 1 / 2})


def test_submarines_submerge_once_the_destroyer_is_gone():
    assert sea("1 cruiser", side("1 submarine", submerge=True)).stalemate == exactly(1)
    # The submarine sinks the destroyer, and is missed by both ships, before it is hit itself.
    odds = sea("1 destroyer, 1 cruiser", side("1 submarine", submerge=True))
    assert odds.stalemate == exactly((1 / 3 * 1 / 6) / (1 - 1 / 3 * 5 / 6))


def test_in_classic_a_submarine_withdraws_only_after_a_round():
    odds = sea("1 fighter", side("1 submarine", submerge=True), "classic")
    assert (odds.attacker_wins, odds.stalemate) == exactly((1 / 2, 1 / 2))


def test_a_battleship_is_whole_again_for_the_next_wave():
    strafe = side("1 fighter", retreat_after_round=1)
    odds = sea(strafe, "1 battleship", waves=[side("2 bomber")])
    assert odds.attacker_wins == exactly(sea("2 bomber", "1 battleship").attacker_wins)


def test_a_later_wave_meets_a_fleet_that_cannot_be_whole():
    # The first bomber always sinks the first fighter, and is always shot down.
    house = {"units": {"bomber": {"attack": 6}, "carrier": {"defence": 6}}}
    defender = side("2 fighter, 1 carrier, 3 submarine", order_of_loss=["fighter"])
    second = side("2 destroyer, 2 cruiser")
    odds = sea("1 bomber", defender, waves=[second], house_rules=house)
    mauled = sea(
        second, side("1 fighter, 1 carrier, 3 submarine", order_of_loss=["fighter"]), house_rules=house
    )
    assert odds.attacker_wins == exactly(mauled.attacker_wins)


def test_cargo_lands_only_if_the_sea_is_cleared():
    # A duel of destroyers: the defender's sinks 3 times in 5. Otherwise the transport has no escort left.
    fleet = side("1 destroyer, 1 transport", cargo=[{"infantry": 1}])
    odds = land("", "1 infantry", sea_battle={"attacker": fleet, "defender": side("1 destroyer")})
    assert (odds.sea.attacker_wins, odds.captures) == exactly((3 / 5, 3 / 5 / 4))


def test_equal_fleets_are_an_even_fight():
    house = {"units": {"submarine": {"defence": 2}, "fighter": {"defence": 3}}}
    fleet = "10 submarine, 5 destroyer, 8 fighter, 3 cruiser, 2 battleship"
    odds = sea(fleet, fleet, house_rules=house)
    assert odds.attacker_wins == pytest.approx(odds.defender_wins, abs=1e-9)
    assert odds.pruned < 1e-9


def test_a_battle_that_outgrows_its_memory_is_refused(monkeypatch):
    monkeypatch.setattr(sea_solver, "WORKING_MEGABYTES", 1)
    fleet = "16 submarine, 16 fighter, 8 cruiser, 8 carrier"
    assert refusal(sea, side(fleet, order_of_loss=["fighter"]), fleet).code == "too-complex"
