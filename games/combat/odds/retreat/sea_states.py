"""Two fleets as `States`: the nodes of their battle's chart."""

from dataclasses import dataclass

import numpy as np

from games.combat.model import Orders
from games.combat.odds.fleet import Fleet
from games.combat.odds.kernels import retreat_sea as charting
from games.combat.odds.kernels.compiled import Floats, Ints
from games.combat.odds.kernels.endings import RETREATS
from games.combat.odds.kernels.retreat_moves import Bools
from games.combat.odds.kernels.retreat_sweeps import Links, after_strikes, draw_back, send_on
from games.combat.odds.kernels.sea_rules import LEFT, PLANES, SeaRules
from games.combat.odds.retreat.limits import TOO_LARGE
from games.combat.odds.retreat.policy import FLOOR
from games.combat.odds.sea import volley_for
from games.core.refusal import Refused


@dataclass(slots=True)
class Room:
    """What the charts of one question may still take. In all, it is about `WORKING_MEGABYTES`."""

    pairs: int = 10_000_000
    nodes: int = 400_000
    entries: int = 9_000_000


class SeaStates:
    """`start` is the chance of each defending state, or more. `x` and `y` are each node's pair."""

    def __init__(self, attacker: Fleet, defender: Fleet, rules: SeaRules, start: Floats, room: Room) -> None:
        self._chart = chart = _charted(attacker, defender, rules, start, room)
        facts = chart.facts[: chart.counts[charting.NODES] + 1].T
        self.x, self.y, self.endings = facts[charting.X], facts[charting.Y], facts[charting.ENDING]
        self.clear: Bools = facts[charting.CLEAR] > 0
        self.over: Bools = self.endings != RETREATS
        self.reached = chart.chances[: len(self.x), charting.REACHED]
        self._ours = attacker.tables.traits[self.x, LEFT : LEFT + 3]
        self.attacking: Bools = self._ours.sum(axis=1) > 0
        self.defending: Bools = defender.tables.traits[self.y, LEFT : LEFT + 3].sum(axis=1) > 0
        sinks = self._nodes(self.x, facts[charting.SUNK_Y])
        escapes = self._nodes(facts[charting.ESCAPE_X], facts[charting.ESCAPE_Y])
        itself = np.arange(len(sinks), dtype=sinks.dtype)
        self._links = Links(sinks, escapes, itself) if rules.withdraw else Links(sinks, itself, escapes)
        self.starts = sinks[chart.nodes[chart.rows[0]]]  # by the defender's state

    def values(self, stop: Floats, moves: Ints, later: Floats | None = None) -> tuple[Floats, Floats]:
        ended, pressed = np.zeros_like(stop), np.zeros_like(stop)
        after = ended if later is None else later
        draw_back(self._chart, self._links, stop, moves, after, later is None, ended, pressed)
        return ended, pressed

    def fight(self, mass: Floats, presses: Bools, after: Floats | None = None) -> float:
        into = mass if after is None else after
        return send_on(self._chart, self._links, np.zeros_like(mass), mass, presses, after is None, into)

    def outnumbered(self, orders: Orders) -> Bools:
        units = self._ours.sum(axis=1)
        only_planes = orders.retreat_when_only_planes & (units == self._ours[:, PLANES])
        few: Bools = only_planes | (units <= (orders.retreat_at_units or 0))
        return few

    def plane_risk(self) -> Floats:
        in_general_fire = self._chart.chances[self._links.sinks, charting.PLANE_HIT]
        return after_strikes(self._chart, in_general_fire)[self._links.submerges]

    def first_round(self, mass: Floats) -> Floats:
        """From the chance of beginning at each node, that of being at each after one round."""
        begun, after = np.zeros_like(mass), np.zeros_like(mass)
        np.add.at(begun, self._links.submerges, mass)
        send_on(self._chart, self._links, begun, np.zeros_like(mass), np.zeros_like(self.over), False, after)
        return after

    def _nodes(self, x: Ints, y: Ints) -> Ints:
        nodes: Ints = self._chart.nodes[self._chart.rows[x], y]
        nodes[0] = 0
        return nodes


def _charted(attacker: Fleet, defender: Fleet, rules: SeaRules, start: Floats, room: Room) -> charting.Chart:
    """Only what is touched takes any memory."""
    xs, ys = len(attacker.tables.traits), len(start)
    rows, nodes = min(xs, room.pairs // ys) + 1, min(xs * ys, room.nodes) + 1
    entries = min(2 * (xs + ys) * nodes, room.entries)
    chart = charting.Chart(
        rows=np.zeros(xs, np.int32),
        nodes=np.zeros((rows, ys), np.int32),
        facts=np.zeros((nodes, charting.FACTS), np.int32),
        chances=np.zeros((nodes, charting.CHANCES)),
        lists=np.zeros((nodes, 5), np.int32),
        states=np.empty(entries, np.int32),
        shares=np.empty(entries),
        counts=np.zeros(charting.COUNTS, np.int64),
    )
    volleys = volley_for(attacker, defender), volley_for(defender, attacker)
    mass = np.zeros((rows, 2, ys), np.float32)
    charting.chart_battle((attacker.tables, defender.tables), volleys, rules, start, FLOOR, mass, chart)  # type: ignore[arg-type]
    if chart.counts[charting.FULL]:
        raise Refused(TOO_LARGE)
    room.pairs -= int(chart.counts[charting.ROWS]) * ys // 3  # the other two thirds are freed with `mass`
    room.nodes -= int(chart.counts[charting.NODES])
    room.entries -= int(chart.counts[charting.ENTRIES])
    return chart
