"""Adding up the ends of a battle into an answer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, cast

import numpy as np

from games.combat.odds.answers import ForceOdds, Histogram
from games.combat.odds.kernels.compiled import Floats, Ints
from games.combat.odds.limits import MAX_BARS
from games.combat.odds.lines import Line, size_of

UNSEEN = 1e-13  # a chart leaves out what is rarer


@dataclass(slots=True)
class Toll:
    """What is left of one side, over every way the battle can end."""

    survivors: list[Ints] = field(default_factory=list)
    ipcs_lost: list[Ints] = field(default_factory=list)
    chances: list[Floats] = field(default_factory=list)
    means: dict[str, float] = field(default_factory=dict)

    def add(self, line: Line, chances: Floats, already_lost: int = 0, safe: Line = ()) -> None:
        """`chances[n]` is that of losing the first `n` of the line, with the `safe` units left besides."""
        left = size_of(line) + size_of(safe)
        self.survivors.append(np.arange(left, left - len(chances), -1))
        self.ipcs_lost.append(running_cost(line, already_lost))
        self.chances.append(chances)
        self._count(line, chances)
        for stack in safe:
            self.means[stack.unit.id] = self.means.get(stack.unit.id, 0.0) + stack.size * float(chances.sum())

    def add_fleet(self, lines: Sequence[Line], chances: Floats) -> None:
        """As `add`, for several lines that each have an axis of `chances`."""
        losses = np.nonzero(chances)
        costs = [running_cost(line)[lost] for line, lost in zip(lines, losses, strict=True)]
        self.survivors.append(sum(map(size_of, lines)) - np.sum(losses, axis=0))
        self.ipcs_lost.append(np.sum(costs, axis=0))
        self.chances.append(chances[losses])
        for line, lost in zip(lines, losses, strict=True):
            self._count(line, added_up(lost, self.chances[-1], size_of(line) + 1))

    def _count(self, line: Line, chances: Floats) -> None:
        standing = chances.cumsum().tolist()  # the chance that each unit of the line is left
        first = 0
        for stack in line:
            left = sum(standing[first : first + stack.size])
            self.means[stack.unit.id] = self.means.get(stack.unit.id, 0.0) + left
            first += stack.size

    def odds(self) -> ForceOdds:
        if not self.chances:  # a wave that is never needed
            self.add((), np.zeros(1))
        chances = np.concatenate(self.chances)
        return ForceOdds(
            histogram(added_up(np.concatenate(self.survivors), chances)),
            histogram(added_up(np.concatenate(self.ipcs_lost), chances)),
            self.means,
        )


def running_cost(line: Line, first: int = 0) -> Ints:
    costs = [first]
    for stack in line:
        costs += [stack.cost] * stack.size
    return np.array(costs, np.int64).cumsum()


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
        return Histogram(mean, tuple(values.tolist()), tuple(chances[values].clip(max=1.0).tolist()))
    width = int(values[-1] - values[0]) // MAX_BARS + 1
    bars = np.bincount((values - values[0]) // width, chances[values])
    (filled,) = bars.nonzero()
    return Histogram(mean, tuple((values[0] + filled * width).tolist()), tuple(bars[filled].tolist()), width)
