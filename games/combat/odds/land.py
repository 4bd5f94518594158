"""A land battle: AA fire and landings give several attacking lines, and each is fought by the kernel."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np

from games.combat.model import CombatRules, Engagement, Orders, Theatre, merged
from games.combat.odds.anti_aircraft import sizes_after_aa_fire
from games.combat.odds.guns import guns_of, hit_table, pool_hits
from games.combat.odds.kernels.compiled import Floats
from games.combat.odds.kernels.endings import CAPTURES, DEFENDER_WINS, ENDINGS, RETREATS
from games.combat.odds.kernels.land import Attack, fight_lines
from games.combat.odds.lines import (
    Line,
    after_losing,
    attacking_line,
    keeping_a_land_unit,
    line_of,
    resized,
    solved_support,
    worth_of,
)
from games.combat.odds.tally import Fought, Toll
from games.combat.odds.waves import best_aa_gun

_NO_BOMBARDMENT = np.ones(1)
_FIGHT_ON = Orders()


class Landing(NamedTuple):
    """One result of the sea battle before an assault."""

    chance: float = 1.0
    troops: Mapping[str, int] = {}
    turned_back: bool = False


class Garrison:
    """The defenders of a territory through one or more waves. `holding[n]`: it holds, having lost `n`."""

    def __init__(self, theatre: Theatre, orders: Orders, rules: CombatRules, floor: float) -> None:
        self.floor = floor
        self.line = line_of(theatre.defenders, orders, rules)
        self.guns, self._low_luck = guns_of(self.line, "defender"), rules.low_luck
        chances = [stack.unit.defence / 6 for stack in self.line for _ in range(stack.size)]
        self.dice = np.array([] if rules.low_luck else chances, np.float64)
        self.anti_aircraft = best_aa_gun(theatre)
        self.holding = np.zeros(len(chances) + 1)
        self.holding[0] = 1.0
        self._fallen = np.zeros(len(self.holding))

    @cached_property
    def reply(self) -> Floats:
        return hit_table(self.guns, self._low_luck)

    def meet(self, engagement: Engagement, orders: Orders, landings: Sequence[Landing]) -> Fought:
        wave = _Wave(self, engagement, orders)
        for landing in landings:
            wave.attack(landing)
        self._fallen += wave.endings[CAPTURES]
        self.holding = wave.endings[CAPTURES + 1 :].sum(axis=0)
        return Fought(wave.endings.sum(axis=1), wave.rounds, wave.toll)

    def toll(self) -> Toll:
        toll = Toll()
        toll.add(self.line, self.holding + self._fallen)
        return toll


class _Result(NamedTuple):
    """A line that AA fire can leave: these stacks, in these sizes."""

    chance: float
    stacks: Line
    sizes: list[int]


def _result(chance: float, line: Line) -> _Result:
    return _Result(chance, line, [stack.size for stack in line])


class _Wave:
    def __init__(self, garrison: Garrison, engagement: Engagement, orders: Orders) -> None:
        assert engagement.land
        self.garrison, self.engagement, self.orders = garrison, engagement, orders
        self.rules = engagement.rules
        ships = [(1, attack) for attack in engagement.bombarding()]
        self.opening = pool_hits(ships, self.rules.low_luck) if ships else _NO_BOMBARDMENT
        self.endings = np.zeros((ENDINGS, len(garrison.holding)))
        self.rounds = 0.0
        self.toll = Toll()

    def attack(self, landing: Landing) -> None:
        seaborne = merged(self.engagement.seaborne, landing.troops)
        whole = attacking_line(self.engagement, self.orders, landing.troops)
        orders = self.orders if self.rules.amphibious_retreat or not seaborne else _FIGHT_ON
        worth, holding = worth_of(whole), self.garrison.holding * landing.chance
        met, results = float(holding.sum()), []
        for chance, sizes in sizes_after_aa_fire(whole, self.engagement, self.garrison.anti_aircraft):
            if chance * met <= self.garrison.floor:
                continue
            if not any(sizes):
                self.endings[RETREATS if landing.turned_back and not worth else DEFENDER_WINS] += (
                    holding * chance
                )
                self.toll.add(resized(whole, sizes), np.array([met * chance]), worth)
            elif self.orders.keep_land_unit:
                results.append(_result(chance, keeping_a_land_unit(resized(whole, sizes))))
            else:
                results.append(_Result(chance, whole, sizes))
        retreats = orders.retreat_after_round or orders.retreat_at_units or orders.retreat_when_only_planes
        if retreats and any(stack.seaborne for stack in whole):
            for result in results:
                mass = self._fight([result], holding, orders, self.opening, worth)
                self._fight_on(resized(result.stacks, result.sizes), mass, worth)
        elif self.orders.keep_land_unit:  # the stacks differ only in the unit that is kept
            for _, alike in groupby(results, lambda result: (len(result.sizes), result.stacks[-1])):
                self._fight(list(alike), holding, orders, self.opening, worth)
        elif results:
            self._fight(results, holding, orders, self.opening, worth)

    def _fight(
        self,
        results: list[_Result],
        start: Floats,
        orders: Orders,
        opening: Floats,
        worth: int,
        safe: Line = (),
    ) -> Floats:
        """Fight lines that have the same stacks. Each is what is left of a force of this `worth`."""
        garrison, (chances, (stacks, *_), sizes) = self.garrison, zip(*results, strict=True)
        attack = Attack(
            guns_of(stacks, "attacker", solved_support(self.rules)),
            np.array([(stack.unit.domain == "land", stack.seaborne) for stack in stacks], np.int64),
            np.array(sizes, np.int64),
            np.array(chances),
            opening,
            orders.retreat_after_round or 0,
            orders.retreat_at_units or 0,
            orders.retreat_when_only_planes,
        )
        ends = np.zeros((len(sizes), max(map(sum, sizes)) + 1))
        fighting_on, rounds = fight_lines(
            attack,
            garrison.guns,
            self.rules.low_luck,
            garrison.dice,
            start,
            garrison.floor,
            self.endings,
            ends,
        )
        self.rounds += rounds
        self.toll.add_lines(stacks, attack.sizes, ends, worth, safe)
        return fighting_on

    def _fight_on(self, line: Line, mass: Floats, worth: int) -> None:
        """The others have retreated, and the seaborne units go on alone."""
        for column in (mass.sum(axis=0) > self.garrison.floor).nonzero()[0].tolist():
            left = after_losing(line, column)
            ashore = [stack for stack in left if stack.seaborne]
            safe = [stack for stack in left if not stack.seaborne]
            start = mass[:, column].copy()
            self._fight(
                [_result(1.0, ashore)], start, _FIGHT_ON, _NO_BOMBARDMENT, worth - worth_of(safe), safe
            )
