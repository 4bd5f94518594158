"""The best part of an army to send."""

import random
from itertools import product

import pytest
from msgspec.structs import replace

from games.combat.odds import searching, sending
from games.editions import calculator
from tests.combat.odds.asking import exactly, refusal, request, side

LOW_LUCK = {"low_luck": True}


def part(kind, attacker, defender, *edition, **more):
    return calculator.solve_part(request(kind, attacker, defender, *edition, **more))


def swing_of(question, units):
    return calculator.solve(replace(question, attacker=replace(question.attacker, units=units))).swing.total


def swings_by_brute_force(question):
    army = question.attacker.units
    parts = (
        dict(zip(army, counts, strict=True)) for counts in product(*(range(n + 1) for n in army.values()))
    )
    return [swing_of(question, units) for units in parts if any(units.values())]


def test_the_bomber_stays_away_from_the_gun_and_idle_tanks_stay_at_home():
    # Two tanks are sure of their hit, for 3 IPCs, and 1 time in 3 lose 5. The gun costs a sixth of a bomber.
    best = part("land", "6 tank, 1 bomber", "1 infantry, 1 aa-gun", house_rules=LOW_LUCK)
    assert (best.send, best.stay) == ({"tank": 2}, {"tank": 4, "bomber": 1})
    assert (best.odds.swing.total, best.odds.captures) == exactly((3 - 5 / 3, 1))
    assert best.whole.swing.total == exactly(3 - 5 / 3 - 12 / 6)
    assert (best.exhaustive, best.tried) == (True, 7 * 2 - 1)


def test_against_a_strong_counter_attack_planes_do_the_work_and_one_infantry_captures():
    stakes = {
        "territory_value": 10,
        "counter_attack": side("12 infantry, 6 fighter"),
        "house_rules": LOW_LUCK,
    }
    best = part("land", "1 infantry, 2 tank, 2 fighter", "1 infantry", **stakes)
    assert best.send["fighter"] == 2
    assert "tank" not in best.send


def a_battle(seed, most):
    chance = random.Random(seed)
    edition = chance.choice(["anniversary", "spring-1942", "classic"])
    at_sea = seed % 3 == 0
    units = ["submarine", "fighter", "battleship"] if at_sea else ["infantry", "tank", "fighter", "bomber"]

    def force(kinds):
        return {"units": {unit: chance.randint(1, most) for unit in kinds}}

    attacker = force(units) | chance.choice([{}, {"retreat_after_round": 1}, {"retreat_when_best": True}])
    defender = force(chance.sample(units[:3], 2))
    if at_sea:
        return request("sea", attacker, defender, edition)
    defender["units"]["aa-gun"] = chance.randint(0, 1)
    stakes = {"territory_value": chance.randint(0, 6), "counter_attack": force(units)}
    return request("land", attacker, defender, edition, waves=[force(["tank"])] * (seed % 2), **stakes)


@pytest.mark.parametrize("seed", range(12))
def test_no_part_has_a_better_swing(seed):
    question = a_battle(seed, most=2)
    best = calculator.solve_part(question)
    assert best.exhaustive
    assert best.odds.swing.total == pytest.approx(max(swings_by_brute_force(question)), abs=1e-6)
    assert swing_of(question, best.send) == exactly(best.odds.swing.total)


def test_a_search_that_cannot_try_every_part_says_so(monkeypatch):
    stakes = {"territory_value": 3, "counter_attack": side("12 infantry, 8 tank, 4 fighter")}
    question = request("land", "9 infantry, 3 artillery, 5 tank, 3 fighter", "3 infantry, 1 aa-gun", **stakes)
    every = calculator.solve_part(question)
    monkeypatch.setattr(sending, "EXHAUSTIVE_MILLISECONDS", 0)
    some = calculator.solve_part(question)
    assert (every.exhaustive, some.exhaustive) == (True, False)
    assert some.tried <= sending.SEARCH_TRIES[0]
    assert (some.send, some.odds) == (every.send, every.odds)


@pytest.mark.parametrize("top", [(0, 0, 0), (37, 0, 5), (200, 41, 2), (133, 17, 1)])
def test_the_search_climbs_to_the_top_of_a_hill(top):
    def height(counts):
        return -sum((count - best) ** 2 for count, best in zip(counts, top, strict=True)), 0

    tried = searching.scores([200, 41, 5], height, tries=300)
    assert len(tried) <= 300
    assert max(tried, key=tried.get) == top


def test_troops_by_sea_are_chosen_apart_from_those_overland():
    # A landed infantry lets the battleship bombard, which the one that walks does not.
    attacker = side("2 infantry", seaborne={"infantry": 1}, bombard={"battleship": 1})
    best = part("land", attacker, "1 infantry", territory_value=2, counter_attack=side("30 infantry"))
    assert best.seaborne == {"infantry": 1}
    assert best.tried == 3


def test_paratroopers_keep_their_bomber_and_cargo_its_transport():
    dropped = side("1 infantry, 6 tank, 2 bomber", paratroopers={"infantry": 1})
    best = part("land", dropped, "1 infantry, 1 aa-gun", house_rules=LOW_LUCK)
    assert (best.send["infantry"], best.send["bomber"]) == (1, 1)
    convoy = side("2 transport, 2 cruiser", cargo=[{"tank": 1}])
    assert part("sea", convoy, "1 destroyer").send == {"transport": 1, "cruiser": 2}


def test_a_whole_ship_goes_before_a_damaged_one():
    # Seven pips are sure of a hit, and only the whole battleship takes one for nothing.
    fleet = side("2 battleship, 1 fighter", damaged={"battleship": 1})
    best = part("sea", fleet, "1 cruiser", house_rules=LOW_LUCK)
    assert (best.send, best.damaged) == ({"battleship": 1, "fighter": 1}, {})
    assert best.odds.swing.total == exactly(12)


def test_each_power_may_have_its_own_costs():
    attacker, defender = side("2 tank", costs={"tank": 6}), side("1 infantry", costs={"infantry": 2})
    odds = calculator.solve(request("land", attacker, defender, house_rules=LOW_LUCK))
    assert odds.swing.total == exactly(2 - 6 / 3)
    assert refusal(calculator.solve, request("land", side("1 tank", costs={"horse": 1}), defender)).code == (
        "unknown-unit"
    )


def test_units_without_a_cost_cannot_be_weighed():
    question = request("land", "2 infantry", "1 infantry", "world-at-war")
    assert refusal(calculator.estimate_part, question).code == "unpriced"
    priced = {"units": {"infantry": {"cost": 3}}}
    assert part("land", "2 infantry", "1 infantry", "world-at-war", house_rules=priced).send == {
        "infantry": 2
    }
