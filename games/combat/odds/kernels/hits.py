"""The compiled fire of a line, after each number of losses. Artillery support is recounted each time."""

import numpy as np

from games.combat.odds.kernels.compiled import Floats, Ints, compiled, inlined, inner, wide

SIZE, VALUE, DICE, BEST_DIE, SUPPORTS, SUPPORTABLE = range(6)
VANISHING = 1e-22  # flushed to zero: it changes no answer, and would widen every loop


@compiled
def dice_table(guns: Ints) -> Floats:
    """`table[lost, hits]`, built from the last unit up: each force is the one before and one more unit."""
    units = dice = 0
    for stack in range(len(guns)):
        units += guns[stack, SIZE]
        dice += guns[stack, SIZE] * guns[stack, DICE]
    table = np.zeros((units + 1, dice + 1))
    table[units, 0] = 1.0
    spare = np.zeros(dice + 1)
    lost, most, support, unsupported = units, 0, 0, 0
    for stack in range(len(guns) - 1, -1, -1):
        for present in range(1, guns[stack, SIZE] + 1):
            lost -= 1
            support += guns[stack, SUPPORTS]
            if unsupported and support:  # a die already counted changes, so start afresh
                most = _afresh(table[lost], spare, guns, stack, present)
                promoted = min(support, unsupported)
                support, unsupported = support - promoted, unsupported - promoted
                continue
            bonus = min(support, guns[stack, SUPPORTABLE])
            support, unsupported = support - bonus, unsupported + guns[stack, SUPPORTABLE] - bonus
            _copy(table[lost], table[lost + 1], most + 1)
            most = _add_unit(table[lost], spare, most, guns[stack], bonus)
    return table


@inner
def _afresh(hits: Floats, spare: Floats, guns: Ints, first: int, present: int) -> int:
    """The fire of `present` units of stack `first` and all later stacks. Returns the most hits."""
    support = present * guns[first, SUPPORTS]
    for stack in range(first + 1, len(guns)):
        support += guns[stack, SIZE] * guns[stack, SUPPORTS]
    hits[0], most = 1.0, wide(0)
    for stack in range(first, len(guns)):
        for _ in range(present if stack == first else guns[stack, SIZE]):
            bonus = min(support, guns[stack, SUPPORTABLE])
            support -= bonus
            most = _add_unit(hits, spare, most, guns[stack], bonus)
    return most


@inner
def _add_unit(hits: Floats, spare: Floats, most: int, gun: Ints, bonus: int) -> int:
    miss, dice = 1.0 - min(6, gun[VALUE] + bonus) / 6, gun[DICE]
    if gun[BEST_DIE]:
        miss, dice = miss**dice, 1
    for _ in range(dice):
        most += 1
        _copy(spare[1:], hits, most)
        for count in range(most + 1):
            chance = hits[count] * miss + spare[count] * (1.0 - miss)
            hits[count] = chance if chance > VANISHING else 0.0
    return most


@inlined
def _copy(target: Floats, source: Floats, count: int) -> None:
    for at in range(count):
        target[at] = source[at]


@compiled
def strengths(guns: Ints) -> Ints:
    """Low Luck's total after each number of losses, as `fire.Shots.strength` counts it."""
    units = 0
    for stack in range(len(guns)):
        units += guns[stack, SIZE]
    totals, gains = np.zeros(units + 1, np.int64), np.zeros(units + 1, np.int64)
    plain = support = supportable = 0
    for stack in range(len(guns) - 1, -1, -1):
        gun = guns[stack]
        for _ in range(gun[SIZE]):
            units -= 1
            plain += _strength(gun, gun[VALUE])
            support += gun[SUPPORTS]
            if gun[SUPPORTABLE]:
                supportable += 1
                gain = _strength(gun, gun[VALUE] + 1) - _strength(gun, gun[VALUE])
                gains[supportable] = gains[supportable - 1] + gain
            totals[units] = plain + gains[min(support, supportable)]
    return totals


@inner
def _strength(gun: Ints, value: int) -> int:
    if gun[BEST_DIE]:
        return wide(min(6, value + gun[DICE] - 1) if value else 0)
    return wide(min(6, value) * gun[DICE])
