"""The solver and the battle board give the same distribution: exactly, and when the board rolls dice."""

import math
import random
from collections import Counter

import pytest

from games.combat.odds import OutcomeChances
from games.editions import EDITIONS, calculator
from tests.combat.odds.asking import bars, request, side
from tests.combat.odds.board_oracle import TooManyPositions, board_outcomes

FIELDS = {
    "attacker-wins": "attacker_wins",
    "defender-wins": "defender_wins",
    "both-destroyed": "both_destroyed",
    "stalemate": "stalemate",
    "submarines-escaped": "stalemate",
    "retreated": "retreats",
}
LOADS = [{"infantry": 1}, {"infantry": 2}, {"tank": 1}, {"aa-gun": 1}]


class Maker:
    """Small random battles that use every option."""

    def __init__(self, seed, most=4):
        self.random, self.most = random.Random(seed), most
        self.edition = self.random.choice(list(EDITIONS.values()))
        self.fighters = [unit for unit in self.edition.units if unit.fights]

    def sometimes(self, share=0.3):
        return self.random.random() < share

    def some(self, items, share=0.3):
        return self.random.sample(items, sum(self.sometimes(share) for _ in items))

    def units(self, domain, most):
        ids = [unit.id for unit in self.fighters if unit.domain in (domain, "air")]
        ids += ["submarine"] * 2 if domain == "sea" else ["infantry"]
        return Counter(self.random.choices(ids, k=self.random.randint(1, most)))

    def fleet(self, most, transports=0):
        units = self.units("sea", most) + Counter(transport=transports)
        hurt = units["battleship"] and self.edition.id != "classic" and self.sometimes()
        cargo = self.random.choices(LOADS, k=self.random.randint(transports, units["transport"]))
        return {"units": dict(units), "cargo": cargo, "damaged": {"battleship": 1} if hurt else {}}

    def power(self, kind, most):
        force = self.fleet(most) if kind == "sea" else {"units": dict(self.units(kind, most))}
        return force | {"technologies": self.some([tech.id for tech in self.edition.technologies])}

    def orders(self):
        order = self.some([unit.id for unit in self.fighters], self.random.choice([0, 0.5, 1]))
        return {"order_of_loss": order, "submerge": self.sometimes()}

    def attacker(self, kind, assault=False):
        attacker = self.power(kind, self.most) | self.orders()
        attacker |= {
            "keep_land_unit": self.sometimes(),
            "retreat_after_round": self.random.randint(1, 3) if self.sometimes() else None,
            "retreat_at_units": self.random.randint(1, 3) if self.sometimes() else None,
            "retreat_when_only_planes": self.sometimes(),
        }
        units = attacker["units"]
        if kind == "land" and units.get("bomber") and self.sometimes(0.6):
            attacker["paratroopers"] = {"infantry": 1}
            units["infantry"] = units.get("infantry", 0) + 1
        if assault:
            unit = self.random.choice(["infantry", "tank"])
            attacker["seaborne"] = {unit: self.random.randint(1, 2)}
            attacker["bombard"] = {"battleship": self.random.randint(0, 2)}
            units[unit] = units.get(unit, 0) + attacker["seaborne"][unit]
        return attacker

    def house_rules(self):
        changes = {
            unit.id: {self.random.choice(["attack", "defence"]): self.random.choice([0, 1, 5, 6])}
            for unit in self.some(self.fighters, 0.3)
        }
        switches = ("low_luck", "low_luck_aa", "heavy_bombers_best_of_two")
        rules = {switch: self.sometimes() for switch in switches} | {"errata": self.sometimes(0.7)}
        return rules | {"units": changes if self.sometimes() else {}}

    def battle(self, shape, waves=0):
        kind = "sea" if shape == "sea" else "land"
        attacker = self.attacker(kind, assault=shape == "assault")
        defender = self.power(kind, self.most) | self.orders()
        defender["allies"] = [self.power(kind, 1)] if self.sometimes() else []
        defender["submerge"] &= not (waves and self.edition.id == "classic")
        if kind == "land" and self.sometimes(0.5):
            defender["units"]["aa-gun"] = 1
        more = {"house_rules": self.house_rules(), "waves": [self.attacker(kind) for _ in range(waves)]}
        if shape == "sea-then-land":
            more["sea_battle"] = {"attacker": self.fleet(2, transports=1), "defender": self.fleet(2)}
            more["sea_battle"]["attacker"]["cargo"][0] = {"infantry": 1}
            if self.sometimes():
                attacker |= {"units": {}, "paratroopers": {}}
        return request(kind, attacker, defender, self.edition.id, **more)


def assert_exactly_as_on_the_board(asked, most_positions=1500):
    engagement, attacker, defender, _ = calculator.declare(asked)
    ends, rounds = board_outcomes(engagement, attacker, defender, most_positions)
    odds = calculator.solve(asked)
    assert odds.pruned < 1e-11
    assert odds.rounds == pytest.approx(rounds[asked.kind], abs=1e-9)
    assert odds.captures == pytest.approx(sum(p for end, p in ends if end.outcome.captured), abs=1e-9)
    assert_same_results(odds, [(end.outcome.result, chance) for end, chance in ends])
    if odds.sea:
        assert_same_results(odds.sea, [(end.outcome.sea_result, chance) for end, chance in ends])
        assert odds.sea.rounds == pytest.approx(rounds["sea"], abs=1e-9)
    for role in ("attacker", "defender"):
        lost = added_up((end.outcome.ipcs_lost(role), chance) for end, chance in ends)
        toll = getattr(odds, role)
        if odds.sea:
            in_all = toll.ipcs_lost.mean + getattr(odds.sea, role).ipcs_lost.mean
            assert in_all == pytest.approx(sum(ipcs * chance for ipcs, chance in lost.items()), abs=1e-8)
            continue
        left = [(survivors(getattr(end, role)), chance) for end, chance in ends]
        assert_same(bars(toll.ipcs_lost), lost)
        assert_same(bars(toll.survivors), added_up((units.total(), chance) for units, chance in left))
        means = added_up((unit, count * chance) for units, chance in left for unit, count in units.items())
        assert_same(toll.mean_survivors, means)


def survivors(board_side):
    groups = [*board_side.stacks, *(group for group in board_side.aside if group.fate != "lost")]
    return added_up((group.unit, group.count) for group in groups)


def added_up(pairs):
    totals = Counter()
    for key, amount in pairs:
        totals[key] += amount
    return totals


def assert_same(ours, theirs):
    for key in {*ours, *theirs}:
        assert ours.get(key, 0) == pytest.approx(theirs.get(key, 0), abs=1e-9), key


def assert_same_results(odds, results):
    expected = added_up((FIELDS[result], chance) for result, chance in results)
    assert_same({field: getattr(odds, field) for field in FIELDS.values()}, expected)


def assert_like_the_simulation(asked, runs):
    odds, simulated = calculator.solve(asked), calculator.simulate(asked, runs, seed=1)
    assert odds.pruned < 1e-9
    for field in OutcomeChances.__struct_fields__:
        chance = getattr(odds, field)
        slack = 4.5 * math.sqrt(chance * (1 - chance) / runs) + 2 / runs
        assert getattr(simulated, field) == pytest.approx(chance, abs=slack), field
    assert simulated.rounds == pytest.approx(odds.rounds, abs=4.5 * (1 + odds.rounds) / math.sqrt(runs))


@pytest.mark.parametrize("shape", ["land", "sea", "assault", "sea-then-land"])
def test_small_battles_have_exactly_the_boards_distribution(shape):
    compared = 0
    for seed in range(30):
        try:
            assert_exactly_as_on_the_board(Maker(f"{shape}{seed}", 3).battle(shape), most_positions=400)
        except TooManyPositions:
            continue
        compared += 1
    assert compared >= 20


@pytest.mark.parametrize("first", ["destroyer", "submarine", "fighter"])
@pytest.mark.parametrize("low_luck", [False, True])
def test_submarine_and_air_hits_together_fall_as_on_the_board(first, low_luck):
    attacker = side("2 submarine, 2 fighter", retreat_after_round=1)
    defender = side("1 destroyer, 2 submarine, 2 fighter", order_of_loss=[first, "destroyer", "fighter"])
    assert_exactly_as_on_the_board(request("sea", attacker, defender, house_rules={"low_luck": low_luck}))


@pytest.mark.parametrize("shape", ["land", "sea", "assault", "sea-then-land"])
@pytest.mark.parametrize("waves", [0, 1, 2])
def test_larger_battles_and_waves_end_as_often_as_with_rolled_dice(shape, waves):
    assert_like_the_simulation(Maker(f"{shape}{waves}", 12).battle(shape, waves), runs=500)
