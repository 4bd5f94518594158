"""Two sums on blocks of eight numbers. When compiled, `vectors` supplies them.

Arrays are flat and contiguous, and no index is checked: callers pad their rows to whole blocks.
"""

from typing import cast

from games.combat.odds.kernels.compiled import BLOCK, INTERPRETED, Floats, Function


def _vectorised(function: Function) -> Function:
    if INTERPRETED:
        return function
    from games.combat.odds.kernels import vectors

    return cast(Function, getattr(vectors, function.__name__))


@_vectorised
def add_block(target: Floats, at: int, source: Floats, source_at: int, factor: float) -> None:
    target[at : at + BLOCK] += source[source_at : source_at + BLOCK] * factor


@_vectorised
def roll_block(
    target: Floats, at: int, one: Floats, one_at: int, other: Floats, other_at: int, miss: float, hit: float
) -> None:
    sums = one[one_at - 1 : one_at + BLOCK] * other[other_at - 1 : other_at + BLOCK]
    sums += target[at - 1 : at + BLOCK]
    target[at : at + BLOCK] = sums[1:] * miss + sums[:-1] * hit
