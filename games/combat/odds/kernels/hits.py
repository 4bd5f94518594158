"""The compiled fire of a line, after each number of losses. Artillery support is recounted each time."""

import numpy as np

from games.combat.odds.kernels.blocks import load, pruned, save
from games.combat.odds.kernels.compiled import BLOCK, Floats, Ints, compiled, folded, inner, unsigned, wide

SIZE, VALUE, DICE, BEST_DIE, SUPPORTS, SUPPORTABLE = range(6)
EXACTLY, AT_LEAST = 0.0, 1.0  # the two kinds of table, each named by what it gives for fewer hits than none
VANISHING = 1e-22  # flushed to zero: it changes no answer, and would widen every loop


@compiled
def hit_rows(guns: Ints, low_luck: bool) -> Floats:
    """`table[lost, BLOCK + hits]`, with a block to spare at each end of a row."""
    table = np.zeros(table_shape(guns, low_luck))
    fill_table(table, guns, low_luck, EXACTLY)
    return table


@inner
def table_shape(guns: Ints, low_luck: bool) -> tuple[int, int]:
    units = most = 0
    for stack in range(len(guns)):
        gun = guns[stack]
        units += gun[SIZE]
        most += gun[SIZE] * (strength(gun, gun[VALUE] + 1) if low_luck else gun[DICE])
    return units + 1, (most // 6 + 1 if low_luck else most) + 1 + 2 * BLOCK


@inner
def fill_table(table: Floats, guns: Ints, low_luck: bool, kind: float) -> None:
    """The last row is that of no unit. Any rows to spare are the first, and are left as they are."""
    for lost in range(len(table) - table_shape(guns, low_luck)[0], len(table)):
        row = table[unsigned(lost)]
        for at in range(len(row)):
            row[at] = 0.0
        for at in range(BLOCK):
            row[at] = kind
    table[-1, BLOCK] = 1.0
    if low_luck:
        _count_hits(table, guns, kind)
    else:
        _roll_dice(table, guns)


@folded
def _count_hits(table: Floats, guns: Ints, kind: float) -> None:
    """Low Luck, as `fire.Shots.strength` counts it. Support lifts the units that are lost last."""
    lost, support = len(table) - 1, 0
    for first in range(len(guns) - 1, -1, -1):
        for present in range(1, guns[first, SIZE] + 1):
            lost, support = lost - 1, support + guns[first, SUPPORTS]
            total, unused = 0, support
            for stack in range(len(guns) - 1, first - 1, -1):
                gun, size = guns[stack], present if stack == first else guns[stack, SIZE]
                lifted = min(unused, size * gun[SUPPORTABLE])
                total += (size - lifted) * strength(gun, gun[VALUE]) + lifted * strength(gun, gun[VALUE] + 1)
                unused -= lifted
            certain, extra = BLOCK + total // 6, total % 6 / 6
            for at in range(BLOCK, certain):
                table[lost, at] = kind
            table[lost, certain], table[lost, certain + 1] = max(kind, 1.0 - extra), extra


@folded
def _roll_dice(table: Floats, guns: Ints) -> None:
    """From the last unit up: each force is the one before and one more unit."""
    lost, most, support, unsupported = len(table) - 1, 0, 0, 0
    for stack in range(len(guns) - 1, -1, -1):
        for present in range(1, guns[stack, SIZE] + 1):
            lost -= 1
            support += guns[stack, SUPPORTS]
            if unsupported and support:  # a die already counted changes, so start afresh
                most = _afresh(table[lost], guns, stack, present)
                promoted = min(support, unsupported)
                support, unsupported = support - promoted, unsupported - promoted
                continue
            bonus = min(support, guns[stack, SUPPORTABLE])
            support, unsupported = support - bonus, unsupported + guns[stack, SUPPORTABLE] - bonus
            most = add_unit(table[lost], table[lost + 1], wide(most), guns[stack], bonus)


@inner
def _afresh(hits: Floats, guns: Ints, first: int, present: int) -> int:
    """The fire of `present` units of stack `first` and all later stacks. Returns the most hits."""
    support = present * guns[first, SUPPORTS]
    for stack in range(first + 1, len(guns)):
        support += guns[stack, SIZE] * guns[stack, SUPPORTS]
    hits[BLOCK], most = 1.0, wide(0)
    for stack in range(first, len(guns)):
        for _ in range(present if stack == first else guns[stack, SIZE]):
            bonus = min(support, guns[stack, SUPPORTABLE])
            support -= bonus
            most = add_unit(hits, hits, most, guns[stack], bonus)
    return most


@inner
def add_unit(hits: Floats, before: Floats, most: int, gun: Ints, bonus: int) -> int:
    """Fill `hits` with those `before`, which may be the same row, and one more unit's."""
    miss, dice = 1.0 - min(6, gun[VALUE] + bonus) / 6, gun[DICE]
    if gun[BEST_DIE]:
        miss, dice = miss**dice, 1
    for _ in range(dice):
        most += 1
        for at in range(BLOCK + (most & -BLOCK), 0, -BLOCK):
            save(hits, at, pruned(load(before, at) * miss + load(before, at - 1) * (1.0 - miss), VANISHING))
        before = hits
    return most


@inner
def strength(gun: Ints, value: int) -> int:
    if gun[BEST_DIE]:
        return wide(min(6, value + gun[DICE] - 1) if value else 0)
    return wide(min(6, value) * gun[DICE])
