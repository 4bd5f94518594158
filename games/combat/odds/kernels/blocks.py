"""Arithmetic on blocks of eight numbers. When compiled, `vectors` supplies it.

Blocks are added with `+`, and multiplied by a number with `*`. Arrays are flat and contiguous, and no index
is checked: callers pad their rows to whole blocks.
"""

from typing import cast

import numpy as np

from games.combat.odds.kernels.compiled import BLOCK, INTERPRETED, Floats, Function


def _vectorised(function: Function) -> Function:
    if INTERPRETED:
        return function
    from games.combat.odds.kernels import vectors

    return cast(Function, getattr(vectors, function.__name__))


@_vectorised
def zeros() -> Floats:
    return np.zeros(BLOCK)


@_vectorised
def load(array: Floats, at: int) -> Floats:
    return array[at : at + BLOCK].copy()


@_vectorised
def save(array: Floats, at: int, block: Floats) -> None:
    array[at : at + BLOCK] = block


@_vectorised
def add_block(target: Floats, at: int, source: Floats, source_at: int, factor: float) -> None:
    target[at : at + BLOCK] += source[source_at : source_at + BLOCK] * factor


@_vectorised
def total(block: Floats) -> float:
    return float(block.sum())


@_vectorised
def pruned(block: Floats, floor: float) -> Floats:
    """With zero in place of each number that is not above `floor`."""
    return block * (block > floor)
