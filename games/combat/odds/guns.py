"""The fire of a line or a pool as chances of hits, with dice or Low Luck."""

from collections.abc import Iterable

import numpy as np

from games.combat.model import Role, Support
from games.combat.odds.kernels.compiled import Floats, Ints
from games.combat.odds.kernels.hits import dice_table, strengths
from games.combat.odds.lines import Line


def guns_of(line: Line, role: Role, support: Support | None = None) -> Ints:
    """A row for each stack, with the columns that `hits` names."""
    guns: list[int] = []
    for stack in line:
        unit = stack.unit
        if role == "attacker":
            guns += stack.size, unit.attack, unit.attack_dice, unit.best_die
            guns += (support.given_by(unit), support.lifts(unit)) if support else (0, 0)
        else:
            guns += stack.size, unit.defence, 1, 0, 0, 0
    return np.array(guns, np.int64).reshape(-1, 6)


def pool_hits(shots: Iterable[tuple[int, int]], low_luck: bool) -> Floats:
    """The chance of each number of hits from one pool, given as (dice, the value they hit on)."""
    guns = np.array([(count, hits_on, 1, 0, 0, 0) for count, hits_on in shots], np.int64).reshape(-1, 6)
    hits: Floats = hit_table(guns, low_luck)[0]
    return hits


def hit_table(guns: Ints, low_luck: bool) -> Floats:
    """`table[lost, hits]`: the chance of so many hits from what is left of a line, fired as one pool."""
    return _low_luck_table(strengths(guns)) if low_luck else dice_table(guns)


def _low_luck_table(strength: Ints) -> Floats:
    certain, remainder = np.divmod(strength, 6)
    table = np.zeros((len(strength), certain.max() + 2))
    rows = np.arange(len(strength))
    table[rows, certain] = 1 - remainder / 6
    table[rows, certain + 1] = remainder / 6
    return table
