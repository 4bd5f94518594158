"""The fire of a line or a pool as chances of hits, with dice or Low Luck."""

from collections.abc import Iterable

import numpy as np

from games.combat.model import Role, Support
from games.combat.odds.kernels.compiled import BLOCK, Floats, Ints
from games.combat.odds.kernels.hits import hit_rows
from games.combat.odds.lines import Line, Stack


def guns_of(line: Line, role: Role, support: Support | None = None) -> Ints:
    """A row for each stack, with the columns that `hits` names."""
    return np.array([n for stack in line for n in gun_of(stack, role, support)], np.int64).reshape(-1, 6)


def gun_of(stack: Stack, role: Role, support: Support | None = None) -> tuple[int, ...]:
    unit = stack.unit
    if role == "defender":
        return stack.size, unit.defence, 1, 0, 0, 0
    gives, takes = (support.given_by(unit), support.lifts(unit)) if support else (0, 0)
    return stack.size, unit.attack, unit.attack_dice, unit.best_die, gives, takes


def pool_hits(shots: Iterable[tuple[int, int]], low_luck: bool) -> Floats:
    """The chance of each number of hits from one pool, given as (dice, the value they hit on)."""
    guns = np.array([(count, hits_on, 1, 0, 0, 0) for count, hits_on in shots], np.int64).reshape(-1, 6)
    hits: Floats = hit_table(guns, low_luck)[0]
    return hits


def hit_table(guns: Ints, low_luck: bool) -> Floats:
    """`table[lost, hits]`: the chance of so many hits from what is left of a line, fired as one pool."""
    return hit_rows(guns, low_luck)[:, BLOCK:-BLOCK].copy()
