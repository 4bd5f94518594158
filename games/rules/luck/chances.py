"""Exact distributions of whole numbers: an array holds the chance of 0, 1, 2 and so on."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.combat.fire import Pool

Chances = NDArray[np.float64]
_NEGLIGIBLE = 1e-15


class Result(NamedTuple):
    """What a roll could have given, and what it gave."""

    chances: Chances
    actual: int

    def priced(self, prices: Sequence[int]) -> "Result":
        """With the first success worth `prices[0]`, the second `prices[1]`, and those beyond nothing."""
        worth = np.cumsum([0, *prices])
        counted = np.minimum(np.arange(len(self.chances)), len(prices))
        return Result(np.bincount(worth[counted], self.chances), int(worth[min(self.actual, len(prices))]))

    def capped(self, most: int) -> "Result":
        return self.priced([1] * min(most, len(self.chances)))


def added(results: Iterable[Result]) -> Result:
    chances, actual = np.ones(1), 0
    for result in results:
        chances, actual = np.convolve(chances, result.chances), actual + result.actual
    return Result(chances, actual)


def _repeated(one: Sequence[float], times: int) -> Chances:
    return added([Result(np.array(one), 0)] * times).chances


def successes(tries: int, chance: float) -> Chances:
    return _repeated([1 - chance, chance], tries)


@lru_cache(maxsize=1024)
def hits_of(pool: Pool) -> Chances:
    if pool.low_luck:
        certain, remainder = divmod(pool.strength, 6)
        return np.concatenate([np.zeros(certain), successes(1, remainder / 6)])
    columns = (successes(shots.count, 1 - (1 - shots.hits_on / 6) ** shots.dice) for shots in pool.shots)
    return added(Result(column, 0) for column in columns).chances


def total_of(throws: int, best_of: int = 1) -> Chances:
    """The sum of some dice, each the best of `best_of`."""
    faces = [(face**best_of - (face - 1) ** best_of) / 6**best_of for face in range(1, 7)]
    return _repeated([0, *faces], throws)


def mean(result: Result) -> float:
    return float(result.chances @ np.arange(len(result.chances)))


def rarity(results: Sequence[Result]) -> float:
    """The chance of a total this far from what was expected or further, in the same direction."""
    chances, least = np.ones(1), 0
    for result in results:
        # A whole game's totals span tens of thousands, of which only the middle can happen.
        chances = np.convolve(chances, result.chances)
        possible = np.flatnonzero(chances > _NEGLIGIBLE)
        chances, least = chances[possible[0] : possible[-1] + 1], least + int(possible[0])
    actual = sum(result.actual for result in results)
    totals = least + np.arange(len(chances))
    further = totals >= actual if actual >= sum(map(mean, results)) else totals <= actual
    return min(1.0, float(chances[further].sum()))
