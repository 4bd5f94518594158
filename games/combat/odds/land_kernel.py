"""The compiled land battle: one line of attackers against one line of defenders.

A side's state is just how many units it has lost: `mass[lost, column]` is the chance that the defender has
lost `lost` and the attacker `column`. `fire[hits, column]` is the attacker's fire, `reply[lost, hits]` the
defender's. A sweep fights every cell left of column `stop`; given one matrix it fights them to the end,
and given two it moves them one round on, from `mass` into `after`. It returns the rounds fought.
"""

import numpy as np

from games.combat.odds.compiled import Floats, Ints, compiled, inner
from games.combat.odds.tally import BOTH_DESTROYED, CAPTURES, DEFENDER_WINS, RETREATS, STALEMATE, WINS_ONLY


@compiled
def fight_lines(
    attack: Floats,
    reply: Floats,
    dice: Floats,
    opening: Floats,
    start: Floats,
    marks: tuple[int, int, int],
    last_round: int,
    floor: float,
    endings: Floats,
) -> tuple[Floats, Floats, float]:
    """Add how the battle ends to `endings[ending, lost]`.

    `attack[column, hits]` and `reply` are hit tables, `dice` each defender's chance to hit (empty under
    Low Luck), `opening` the bombardment's hits, and `start` the chance of each number of defenders lost.
    `marks` are the first columns where the attacker retreats, has no land unit, and has no seaborne unit.
    `last_round` is 0 for no limit. Chances under `floor` are pruned.

    Returns the chance of ending in each column, the mass that seaborne units must fight on from after a
    retreat, and the expected rounds.
    """
    rows, columns, stop = len(start), len(attack), marks[0]
    fire, first = np.zeros((rows, columns)), np.zeros((rows, 1))
    mass, after = np.zeros((rows, columns)), np.zeros((rows, columns))
    pending, spare = np.zeros((rows, columns + 1)), np.zeros((4, columns + 1))
    spans, reach = np.zeros((rows, 2), np.int64), np.zeros((columns, 2), np.int64)
    _lay_out(attack, opening, fire, first, reach)
    for lost in range(rows):
        after[lost, 0] = start[lost]
    rounds = _plain_sweep(after, mass, first, reply, np.int64(1), np.bool_(False), floor)
    _gather(mass, after)
    to_the_end = last_round == 0
    target = mass if to_the_end else after
    for _ in range(1 if to_the_end else last_round - 1):
        if len(dice):
            fought = _horner_sweep(
                mass, target, fire, reply, dice, stop, to_the_end, floor, pending, spans, reach, spare
            )
        else:
            fought = _plain_sweep(mass, target, fire, reply, stop, to_the_end, floor)
        rounds += fought
        if not to_the_end:
            _gather(mass, after)
        if fought == 0.0:
            break
    _settle(mass, fire[0], reply, marks, endings, spare[3])
    return spare[3, :columns], mass, rounds


@inner
def _settle(
    mass: Floats, misses: Floats, reply: Floats, marks: tuple[int, int, int], endings: Floats, columns: Floats
) -> None:
    defenders, attackers = len(mass) - 1, mass.shape[1] - 1
    for lost in range(defenders + 1):
        for column in range(attackers + 1):
            chance = mass[lost, column]
            if chance == 0.0:
                continue
            if column == attackers:
                ending = BOTH_DESTROYED if lost == defenders else DEFENDER_WINS
            elif lost == defenders:
                ending = CAPTURES if column < marks[1] else WINS_ONLY
            elif misses[column] * reply[lost, 0] == 1.0:
                ending = STALEMATE
            elif column >= marks[2]:
                ending = RETREATS
            else:
                continue
            endings[ending, lost] += chance
            columns[column] += chance
            mass[lost, column] = 0.0


@inner
def _lay_out(attack: Floats, opening: Floats, fire: Floats, first: Floats, reach: Ints) -> None:
    """Turn the attacker's table so that columns are contiguous, and add the bombardment to round one.

    `reach` gets the fewest and the most hits that each column can score.
    """
    most = len(fire) - 1
    for column in range(len(attack)):
        low, high = 0, attack.shape[1] - 1
        while attack[column, low] == 0.0:
            low += 1
        while attack[column, high] == 0.0:
            high -= 1
        for hits in range(low, high + 1):
            fire[min(hits, most), column] += attack[column, hits]
        reach[column, 0], reach[column, 1] = low, high
    for bombarded in range(len(opening)):
        for hits in range(most + 1):
            first[min(bombarded + hits, most), 0] += opening[bombarded] * fire[hits, 0]


@inner
def _gather(mass: Floats, after: Floats) -> None:
    for lost in range(len(mass)):
        for column in range(mass.shape[1]):
            mass[lost, column] += after[lost, column]
            after[lost, column] = 0.0


@inner
def _add_scaled(target: Floats, source: Floats, factor: float) -> None:
    for at in range(len(target)):
        target[at] += source[at] * factor


@inner
def _take_hits(row: Floats, column: int, hits: Floats, chance: float) -> None:
    """Spread `chance` over the attacker's losses from `column` on. Hits beyond its last unit are wasted."""
    last = len(row) - 1
    room = min(len(hits), last - column)
    _add_scaled(row[column : column + room], hits, chance)
    beyond, wasted = hits[room:], 0.0
    for at in range(len(beyond)):
        wasted += beyond[at]
    row[last] += chance * wasted


@inner
def _plain_sweep(
    mass: Floats, after: Floats, fire: Floats, reply: Floats, stop: int, to_the_end: bool, floor: float
) -> float:
    """Every result of every cell: right for round one and for Low Luck, where they are few."""
    defenders = len(mass) - 1
    rounds = 0.0
    for lost in range(defenders):
        answer = reply[lost, : defenders - lost + 1]
        for column in range(stop):
            chance, idle = mass[lost, column], fire[0, column] * answer[0]
            if chance == 0.0 or idle == 1.0:
                continue
            if to_the_end:
                chance /= 1.0 - idle
            rounds += chance
            for hits in range(defenders + 1):
                if chance * fire[hits, column] > floor:
                    _take_hits(
                        after[min(lost + hits, defenders)], column, answer, chance * fire[hits, column]
                    )
            mass[lost, column] = 0.0
    return rounds


@inner
def _horner_sweep(
    mass: Floats,
    after: Floats,
    fire: Floats,
    reply: Floats,
    dice: Floats,
    stop: int,
    to_the_end: bool,
    floor: float,
    pending: Floats,
    spans: Ints,
    reach: Ints,
    spare: Floats,
) -> float:
    """Each defending force is the next smaller one and a die, so its fire is applied one die at a time.

    `pending[row]` holds what the attacker's hits have sent to a later row. It has met the dice of the
    defenders lost on the way, and meets the rest when the sweep gets there. `spans` bound its columns.
    """
    defenders, attackers = len(mass) - 1, mass.shape[1] - 1
    visits, overkill, shifted = spare[0], spare[1], spare[2]
    for row in range(defenders + 1):
        spans[row, 0], spans[row, 1] = attackers + 1, 0
    for column in range(attackers + 1):
        overkill[column] = 0.0
    rounds = 0.0
    for lost in range(defenders):
        left = defenders - lost
        _add_scaled(overkill[: attackers + 1], fire[left], 1.0)
        low, high, total = _fight_row(
            mass[lost],
            after[lost],
            pending[lost],
            fire[0],
            reply[lost, : left + 1],
            stop,
            to_the_end,
            floor,
            visits,
        )
        rounds += total
        fewest, most = left, 0
        for column in range(low, high):
            fewest, most = min(fewest, reach[column, 0]), max(most, reach[column, 1])
        for hits in range(1, left + 1):
            row = lost + hits
            if fewest <= hits <= most:
                scored = overkill if hits == left else fire[hits]
                _send(pending[row], spans[row], visits, scored, low, high, floor)
            if spans[row, 0] < spans[row, 1]:
                _roll_die(pending[row], spans[row], dice[lost], shifted, floor)
    for column in range(attackers + 1):
        after[defenders, column] += pending[defenders, column]
        pending[defenders, column] = 0.0
    return rounds


@inner
def _fight_row(
    mass: Floats,
    after: Floats,
    pending: Floats,
    misses: Floats,
    answer: Floats,
    stop: int,
    to_the_end: bool,
    floor: float,
    visits: Floats,
) -> tuple[int, int, float]:
    """Find how often each cell of a row is fought. Returns the columns that are, and the total."""
    low, high, total = len(mass), 0, 0.0
    for column in range(len(mass)):
        arriving, pending[column] = pending[column], 0.0
        idle, chance = misses[column] * answer[0], 0.0
        fights = column < stop and idle < 1.0
        if fights:
            chance = (mass[column] + arriving * answer[0]) / (1.0 - idle) if to_the_end else mass[column]
        visits[column] = chance
        if chance > floor:
            low, high, total = min(low, column), column + 1, total + chance
        arriving += chance * misses[column]
        if arriving > floor:
            _take_hits(after, column, answer, arriving)
        if fights:
            mass[column] = 0.0
    return low, high, total


@inner
def _send(
    pending: Floats, span: Ints, visits: Floats, scored: Floats, low: int, high: int, floor: float
) -> None:
    """Add the cells `low` to `high` of a row, where they score the hits that lead to `pending`."""
    target, chances, hits = pending[low:high], visits[low:high], scored[low:high]
    total = 0.0
    for at in range(len(target)):
        total += chances[at] * hits[at]
    if total > floor:
        for at in range(len(target)):
            target[at] += chances[at] * hits[at]
        span[0], span[1] = min(span[0], low), max(span[1], high)


@inner
def _roll_die(pending: Floats, span: Ints, hit: float, shifted: Floats, floor: float) -> None:
    """One more defender fires at everything in `pending`, which has a spare cell past the last column."""
    low, high, last = span[0], span[1], len(pending) - 2
    cells, moved = pending[low : high + 1], shifted[1:]
    for at in range(high - low):
        moved[at] = cells[at] * hit
    for at in range(len(cells)):
        cells[at] = cells[at] * (1.0 - hit) + shifted[at]
    if high > last:
        pending[last] += pending[high]
        pending[high] = 0.0
    elif pending[high] > floor:
        high += 1
    else:
        pending[high] = 0.0
    while low < high and pending[low] <= floor:
        pending[low] = 0.0
        low += 1
    span[0], span[1] = (low, high) if low < high else (last + 1, 0)
