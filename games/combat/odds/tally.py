"""Adding up the ends of a battle into an answer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, cast

import numpy as np

from games.combat.odds.answers import ForceOdds, Histogram
from games.combat.odds.kernels.compiled import Floats, Ints
from games.combat.odds.kernels.tolls import count_fleet, count_lines
from games.combat.odds.limits import MAX_BARS
from games.combat.odds.lines import Line, size_of, worth_of

UNSEEN = 1e-13  # a chart leaves out what is rarer
_NOTHING = np.zeros(0)


@dataclass(slots=True)
class Toll:
    """What is left of one side, over every way the battle can end."""

    survivors: Floats = field(default_factory=_NOTHING.copy)  # the chance of each number
    ipcs_lost: Floats = field(default_factory=_NOTHING.copy)
    means: dict[str, float] = field(default_factory=dict)

    def add(self, line: Line, chances: Floats, already_lost: int = 0, safe: Line = ()) -> None:
        """`chances[n]` is that of losing the first `n` of the line, with the `safe` units left besides."""
        sizes = np.array([[stack.size for stack in line]], np.int64)
        self.add_lines(line, sizes, np.array([chances]), already_lost + worth_of(line), safe)

    def add_lines(self, stacks: Line, sizes: Ints, chances: Floats, worth: int, safe: Line = ()) -> None:
        """As `add`, with a row for each line of these stacks. Each is left of a force of this `worth`."""
        costs = np.array([stack.cost for stack in stacks], np.int64)
        survivors, ipcs_lost, means = count_lines(sizes, costs, chances, worth, size_of(safe))
        self._include(survivors, ipcs_lost, stacks, means.tolist())
        for stack in safe:
            self.means[stack.unit.id] = self.means.get(stack.unit.id, 0.0) + stack.size * float(chances.sum())

    def add_fleet(self, lines: Sequence[Line], chances: Floats) -> None:
        """As `add`, for three squadrons that each have an axis of `chances`."""
        stacks = [stack for line in lines for stack in line]
        rows = [(squadron, stack.size, stack.cost) for squadron, line in enumerate(lines) for stack in line]
        table = np.array(rows, np.int64).reshape(-1, 3)
        survivors, ipcs_lost, means = count_fleet(table, np.ascontiguousarray(chances), worth_of(stacks))
        self._include(survivors, ipcs_lost, stacks, means.tolist())

    def _include(self, survivors: Floats, ipcs_lost: Floats, stacks: Line, means: list[float]) -> None:
        self.survivors = _sum(self.survivors, survivors)
        self.ipcs_lost = _sum(self.ipcs_lost, ipcs_lost)
        for stack, mean in zip(stacks, means, strict=True):
            self.means[stack.unit.id] = self.means.get(stack.unit.id, 0.0) + mean

    def odds(self) -> ForceOdds:
        return ForceOdds(histogram(self.survivors), histogram(self.ipcs_lost), self.means)


def running_cost(line: Line, first: int = 0) -> Ints:
    costs = [first]
    for stack in line:
        costs += [stack.cost] * stack.size
    return np.array(costs, np.int64).cumsum()


def _sum(one: Floats, other: Floats) -> Floats:
    """Made in the longer of the two."""
    if len(one) < len(other):
        one, other = other, one
    if len(other):
        one[: len(other)] += other
    return one


class Fought(NamedTuple):
    """One wave: the chance of each ending, the expected rounds, and what is left of the attacker."""

    endings: Floats
    rounds: float
    attacker: Toll


def added_up(values: Ints, chances: Floats, size: int = 0) -> Floats:
    """The total chance of each value 0, 1, 2 and so on."""
    return cast(Floats, np.bincount(values, chances, size))


def histogram(chances: Floats) -> Histogram:
    """From the chance of each value 0, 1, 2 and so on. Past `MAX_BARS` values, neighbours share a bar."""
    mean = float((chances * np.arange(len(chances))).sum())
    (values,) = (chances > UNSEEN).nonzero()
    if len(values) <= MAX_BARS:
        return Histogram(mean, tuple(values.tolist()), tuple(np.minimum(chances[values], 1.0).tolist()))
    width = int(values[-1] - values[0]) // MAX_BARS + 1
    bars = np.bincount((values - values[0]) // width, chances[values])
    (filled,) = bars.nonzero()
    return Histogram(mean, tuple((values[0] + filled * width).tolist()), tuple(bars[filled].tolist()), width)
