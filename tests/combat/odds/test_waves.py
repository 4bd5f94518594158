"""Waves that each have their own orders."""

import pytest

from games.combat.odds.sampling import sample
from games.combat.odds.waves import Wave
from games.editions import calculator
from tests.combat.odds.asking import bars, exactly, land, request, sea, side


def test_a_strafe_and_then_the_attack():
    # The fighter's one round: it hits 1/2, and is hit 1/3. The tank then meets nobody, or wins half the time.
    odds = land(side("1 fighter", retreat_after_round=1), "1 infantry", waves=[side("1 tank")])
    strafe, attack = odds.waves
    assert (strafe.captures, strafe.attacker_wins, strafe.retreats) == exactly((0, 1 / 3, 1 / 3))
    assert bars(strafe.defender.survivors) == exactly({0: 1 / 2, 1: 1 / 2})
    assert (attack.fought, attack.captures, attack.retreats) == exactly((1, 1 / 2 + 1 / 4, 0))
    assert attack.defender == odds.defender
    assert bars(odds.defender.survivors) == exactly({0: 7 / 8, 1: 1 / 8})


def test_each_wave_loses_units_in_its_own_order():
    # Under Low Luck, three or four defending infantry score at least one hit.
    once = {"retreat_after_round": 1}
    first = side("1 infantry, 1 tank", order_of_loss=["tank"], **once)
    odds = land(
        first, "4 infantry", waves=[side("1 infantry, 1 tank", **once)], house_rules={"low_luck": True}
    )
    one, two = (wave.attacker.mean_survivors for wave in odds.waves)
    assert (one["tank"], two["infantry"]) == (0, 0)
    assert one["infantry"] == exactly(2 / 3)  # four defenders score a second hit 1 time in 3
    assert two["tank"] == exactly(1 - 1 / 3 * 1 / 3)  # if the first wave's 4 pips missed


def test_a_wave_at_sea_has_its_own_retreat():
    odds = sea("1 destroyer", "1 destroyer", waves=[side("1 destroyer", retreat_after_round=1)])
    first, second = odds.waves
    assert (first.retreats, second.fought, second.retreats) == exactly((0, 2 / 5, 2 / 5 * 4 / 9))
    assert first.defender.survivors.mean == exactly(2 / 5)


def test_the_battle_board_agrees_wave_by_wave():
    strafe = side("2 infantry, 2 tank", retreat_after_round=1, order_of_loss=["tank"])
    question = request("land", strafe, "4 infantry", waves=[side("2 infantry, 1 tank", retreat_at_units=1)])
    engagement, orders, defender, later = calculator.declare(question)[:4]
    sampled, _ = sample([Wave(engagement, orders), *later], defender, ())
    for exact, fought in zip(calculator.solve(question).waves, sampled.waves, strict=True):
        assert (fought.captures, fought.retreats) == pytest.approx((exact.captures, exact.retreats), abs=0.04)
        assert fought.defender.survivors.mean == pytest.approx(exact.defender.survivors.mean, abs=0.1)
