"""A land battle: AA fire and landings give several attacking lines, and each is fought by the kernel."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from games.combat.model import CombatRules, Engagement, Orders, Theatre, merged
from games.combat.odds.anti_aircraft import after_aa_fire
from games.combat.odds.guns import guns_of, hit_table, pool_hits
from games.combat.odds.kernels.compiled import Floats
from games.combat.odds.kernels.endings import CAPTURES, DEFENDER_WINS, ENDINGS, RETREATS
from games.combat.odds.kernels.land import fight_lines
from games.combat.odds.lines import (
    Line,
    after_losing,
    attacking_line,
    keeping_a_land_unit,
    line_of,
    lost_before_none,
    size_of,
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
        guns = guns_of(self.line, "defender")
        self.reply = hit_table(guns, rules.low_luck)
        chances = [stack.unit.defence / 6 for stack in self.line for _ in range(stack.size)]
        self.dice = np.array([] if rules.low_luck else chances, np.float64)
        self.anti_aircraft = best_aa_gun(theatre)
        self.holding = np.zeros(len(self.reply))
        self.holding[0] = 1.0
        self._fallen = np.zeros(len(self.reply))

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
        worth, met = worth_of(whole), float(self.garrison.holding.sum()) * landing.chance
        for chance, line in after_aa_fire(whole, self.engagement, self.garrison.anti_aircraft):
            if chance * met <= self.garrison.floor:
                continue
            start = self.garrison.holding * (landing.chance * chance)
            if not size_of(line):
                self.endings[RETREATS if landing.turned_back and not worth else DEFENDER_WINS] += start
                self.toll.add(line, start.sum(keepdims=True), worth)
                continue
            line = keeping_a_land_unit(line) if self.orders.keep_land_unit else line
            self._fight(line, start, orders, self.opening, worth - worth_of(line))

    def _fight(
        self, line: Line, start: Floats, orders: Orders, opening: Floats, already_lost: int, safe: Line = ()
    ) -> None:
        garrison = self.garrison
        seaborne = lost_before_none(line, lambda stack: stack.seaborne)
        on_land = lost_before_none(line, lambda stack: stack.unit.domain == "land")
        stop = max(0, size_of(line) - (orders.retreat_at_units or 0))
        stop = min(stop, on_land) if orders.retreat_when_only_planes else stop
        ends, fighting_on, rounds = fight_lines(
            hit_table(guns_of(line, "attacker", solved_support(self.rules)), self.rules.low_luck),
            garrison.reply,
            garrison.dice,
            opening,
            start,
            (stop, on_land, seaborne),
            orders.retreat_after_round or 0,
            garrison.floor,
            self.endings,
        )
        self.rounds += rounds
        self.toll.add(line, ends, already_lost, safe)
        if seaborne:
            self._fight_on(line, fighting_on, already_lost + worth_of(line))

    def _fight_on(self, line: Line, mass: Floats, worth: int) -> None:
        """The others have retreated, and the seaborne units go on alone."""
        for column in (mass.sum(axis=0) > self.garrison.floor).nonzero()[0].tolist():
            left = after_losing(line, column)
            ashore = [stack for stack in left if stack.seaborne]
            safe = [stack for stack in left if not stack.seaborne]
            self._fight(
                ashore, mass[:, column].copy(), _FIGHT_ON, _NO_BOMBARDMENT, worth - worth_of(left), safe
            )
