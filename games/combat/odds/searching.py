"""Finding the best of all the ways to take some of each of several heaps, in a limited number of tries."""

from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from itertools import permutations, product
from math import inf, prod

Counts = tuple[int, ...]
Score = tuple[float, float]  # the second breaks a tie

WORST: Score = (-inf, -inf)
_CLIMBS = 4


def ways(heaps: Sequence[int]) -> int:
    return prod(size + 1 for size in heaps)


def scores(heaps: Sequence[int], score: Callable[[Counts], Score], tries: int) -> dict[Counts, Score]:
    """Of every way, if there are no more than `tries`. Otherwise half the tries go to an even grid, which
    includes taking everything, and the rest to climbing from its best points."""
    if ways(heaps) <= tries:
        return {counts: score(counts) for counts in product(*(range(size + 1) for size in heaps))}
    grid = _grid(heaps, tries // 2)
    tried = {counts: score(counts) for counts in product(*grid)}

    def within_tries(counts: Counts) -> Score:
        if counts not in tried and len(tried) < tries:
            tried[counts] = score(counts)
        return tried.get(counts, WORST)

    strides = [max(1, size // (2 * len(levels))) for size, levels in zip(heaps, grid, strict=True)]
    for start in nlargest(_CLIMBS, tried, key=within_tries):
        _climb(start, heaps, strides, within_tries)
    return tried


def _grid(heaps: Sequence[int], points: int) -> list[list[int]]:
    """For each heap, evenly spaced counts from all of it down to none."""
    levels = [1] * len(heaps)
    while growing := [
        at for at, n in enumerate(levels) if n <= heaps[at] and prod(levels) // n * (n + 1) <= points
    ]:
        levels[min(growing, key=lambda at: (levels[at], -heaps[at]))] += 1
    return [
        [size - size * step // max(1, n - 1) for step in range(n)]
        for size, n in zip(heaps, levels, strict=True)
    ]


def _climb(here: Counts, heaps: Sequence[int], strides: list[int], score: Callable[[Counts], Score]) -> None:
    """Take the best step while one helps, and then shorten the strides."""
    while True:
        best = max([here, *_steps(here, heaps, strides)], key=score)
        if best == here:
            best = max([here, *_swaps(here, heaps, strides)], key=score)
        if best != here:
            here = best
        elif max(strides) > 1:
            strides = [max(1, stride // 2) for stride in strides]
        else:
            return


def _moved(here: Counts, heaps: Sequence[int], at: int, by: int) -> Counts:
    return (*here[:at], min(heaps[at], max(0, here[at] + by)), *here[at + 1 :])


def _steps(here: Counts, heaps: Sequence[int], strides: Sequence[int]) -> Iterator[Counts]:
    return (_moved(here, heaps, at, way * stride) for at, stride in enumerate(strides) for way in (-1, 1))


def _swaps(here: Counts, heaps: Sequence[int], strides: Sequence[int]) -> Iterator[Counts]:
    """More from one heap, and less from another."""
    for more, less in permutations(range(len(heaps)), 2):
        yield _moved(_moved(here, heaps, more, strides[more]), heaps, less, -strides[less])
