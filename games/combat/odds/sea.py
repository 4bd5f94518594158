"""A sea battle: two fleets are laid out as tables and fought by the kernel."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

import numpy as np

from games.combat.model import CombatRules, Engagement, Orders, Theatre
from games.combat.odds.fleet import Fleet, squadron_of, squadrons
from games.combat.odds.kernels.compiled import BLOCK, Floats
from games.combat.odds.kernels.endings import CLEARS, DEFENDER_WINS, ENDINGS, RETREATS, STALEMATE
from games.combat.odds.kernels.sea import ENDED, Side, fight_fleets
from games.combat.odds.kernels.sea_fire import LISTS, POOLS, Volley
from games.combat.odds.kernels.sea_rules import SHIPS, SeaRules
from games.combat.odds.kernels.sea_store import COUNTS, FULL, PAGE, ROOM, Store
from games.combat.odds.land import Landing
from games.combat.odds.limits import WORKING_MEGABYTES
from games.combat.odds.lines import Line, Stack, after_losing, line_of, size_of
from games.combat.odds.tally import Fought, Toll
from games.core.refusal import malformed

_AFLOAT = [DEFENDER_WINS, STALEMATE, RETREATS]  # endings that leave the defender something

# Fights the defenders who had so many ships sunk before, from the chance of each of their states. It adds to
# the attacker's and the defender's `[ending, state]`, and returns the expected rounds.
Fight = Callable[[int, Floats, Floats, Floats], float]


class Anchorage:
    """The defenders of a sea zone through one or more waves.

    `holding[submarines, planes, ships]` is the chance that some are left, after losing so many.
    """

    def __init__(self, theatre: Theatre, orders: Orders, rules: CombatRules, floor: float) -> None:
        self._rules, self._floor, self._submerge = rules, floor, orders.submerge
        self._line = line_of(theatre.defenders, orders, rules)
        self._squadrons = squadrons(self._line)
        self.holding = np.zeros([size_of(squadron) + 1 for squadron in self._squadrons])
        self.holding[0, 0, 0] = 1.0
        self._destroyed = 0.0
        self.landings: list[Landing] = []

    def meet(self, engagement: Engagement, orders: Orders, fight: Fight | None = None) -> Fought:
        """`fight` stands in for the kernel, which knows no retreat by the odds."""
        assert engagement.sea
        line = line_of([engagement.sea.attacker], orders, self._rules)
        attacker = Fleet(line, "attacker", orders.submerge)
        ends = np.zeros((ENDINGS + 1, len(attacker.tables.traits)))
        holding, rounds = np.zeros_like(self.holding), 0.0
        for sunk in self.holding.sum(axis=(0, 1)).nonzero()[0].tolist():
            defender = Fleet(after_sinking(self._line, sunk), "defender", self._submerge)
            start = np.zeros_like(self.holding[..., sunk:])
            start[..., 0] = self.holding[..., sunk]
            states = defender.states(start)
            their_ends = np.zeros((ENDINGS, len(states)))
            if fight:
                rounds += fight(sunk, states, ends, their_ends)
            else:
                rounds += self._fight(attacker, defender, orders, states, ends, their_ends)
            holding[..., sunk:] += defender.by_losses(their_ends[_AFLOAT].sum(axis=0))
            self._destroyed += float(np.delete(their_ends, _AFLOAT, axis=0).sum())
        self.holding = holding
        self._line = repaired(self._line)
        endings, toll = ends[:ENDINGS].sum(axis=1), Toll()
        toll.add_fleet(squadrons(line), attacker.by_losses(ends[:ENDINGS].sum(axis=0)))
        if engagement.land:
            self.landings = list(_landings(line, attacker.by_losses(ends[CLEARS]), endings))
        return Fought(endings, rounds, toll)

    def toll(self) -> Toll:
        chances, toll = self.holding.copy(), Toll()
        chances[-1, -1, -1] += self._destroyed
        toll.add_fleet(self._squadrons, chances)
        return toll

    def _fight(
        self,
        attacker: Fleet,
        defender: Fleet,
        orders: Orders,
        start: Floats,
        ends: Floats,
        their_ends: Floats,
    ) -> float:
        store = _store(len(attacker.tables.traits), len(start), by_rounds=bool(orders.retreat_after_round))
        ours = Side(attacker.tables, volley_for(attacker, defender), ends)
        theirs = Side(defender.tables, volley_for(defender, attacker), their_ends)
        rounds = fight_fleets(
            ours, theirs, sea_rules(self._rules, self._line, orders), start, self._floor, store
        )
        if store.counts[FULL]:
            message = "Exact odds of this battle would take too much memory. Simulate it instead."
            raise malformed(message, "too-complex")
        return rounds


def after_sinking(fleet: Line, ships: int) -> Line:
    line = []
    for stack in fleet:
        lost = min(ships, stack.size) if squadron_of(stack) == SHIPS else 0
        line.append(stack.sized(stack.size - lost) if lost else stack)
        ships -= lost
    return line


def repaired(fleet: Line) -> list[Stack]:
    """As a later wave meets it."""
    return [stack.sized(stack.size) for stack in fleet]


def sea_rules(rules: CombatRules, defenders: Line, orders: Orders) -> SeaRules:
    armed = any(stack.unit.transport and stack.unit.defence for stack in defenders)
    return SeaRules(
        low_luck=rules.low_luck,
        defender_strikes=rules.defending_submarines_strike_first,
        planes_need_destroyer=rules.planes_need_destroyer,
        withdraw=rules.submarine_escape == "withdraw",
        ignores_transports=rules.transports_last,
        sinks_transports=rules.transports_last and not armed,
        errata=rules.errata,
        retreat_after_round=orders.retreat_after_round or 0,
        retreat_at_units=orders.retreat_at_units or 0,
        retreat_when_only_planes=orders.retreat_when_only_planes,
    )


def _store(attacking: int, defending: int, by_rounds: bool) -> Store:
    """Room for every pair, or for as many as the memory allows. Only what is touched takes any."""
    span = -(-defending // PAGE)
    slots = span * (ENDED + 1 + by_rounds)
    room = WORKING_MEGABYTES * 2**20
    rows = min(attacking + 1, room // (4 * slots) + 1)
    pages = min(attacking * slots + 1, room // (8 * PAGE) + 1)
    counts = np.zeros(COUNTS, np.int32)
    counts[ROOM] = room
    return Store(
        rows=np.zeros(attacking, np.int32),
        directory=np.zeros((rows, slots), np.int32),
        pages=np.zeros(pages * PAGE),
        next_free=np.zeros((2, max(rows, pages)), np.int32),
        counts=counts,
        span=span,
    )


def volley_for(firing: Fleet, target: Fleet) -> Volley:
    states = len(target.tables.traits)
    return Volley(
        pools=np.zeros((POOLS, 3 * firing.tables.fire.shape[2] + 3 * BLOCK)),
        pooled=np.zeros((POOLS, 2), np.int64),
        sums=np.zeros(states),
        states=np.zeros((LISTS, states + 1), np.int32),
        chances=np.zeros((LISTS, states + 1)),
    )


def troops_aboard(ships: Line, lost: int) -> Counter[str]:
    """Those that can land once so many ships are lost. An AA gun stays aboard."""
    aboard = [unit for stack in after_losing(ships, lost) for unit in stack.load * stack.size]
    return Counter(unit.id for unit in aboard if unit.fights)


def _landings(line: Line, cleared: Floats, endings: Floats) -> Iterator[Landing]:
    """The troops that land, by the ships lost in clearing the zone."""
    ships = squadrons(line)[SHIPS]
    chances: defaultdict[tuple[tuple[str, int], ...], float] = defaultdict(float)
    for lost, chance in enumerate(cleared.sum(axis=(0, 1)).tolist()):
        chances[tuple(troops_aboard(ships, lost).items())] += chance
    chances[()] += max(0.0, endings.sum() - endings[RETREATS] - cleared.sum())
    for troops, chance in chances.items():
        yield Landing(float(chance), dict(troops))
    yield Landing(float(endings[RETREATS]), turned_back=True)
