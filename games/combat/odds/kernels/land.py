"""The compiled land battle: one line of attackers against one line of defenders.

A side's state is just how many units it has lost: `mass[lost, column]` is the chance that the defender has
lost `lost` and the attacker `column`. `fire[hits, column]` is the attacker's fire, `reply[lost, hits]` the
defender's. A sweep fights every cell left of column `stop`. If `after` is `mass` itself it fights them to
the end; otherwise it moves them one round on, into `after`. It returns the rounds fought.
"""

from typing import NamedTuple

import numpy as np

from games.combat.odds.kernels.blocks import add_block, roll_block
from games.combat.odds.kernels.compiled import BLOCK, Floats, Ints, compiled, folded, inner, unsigned, wide
from games.combat.odds.kernels.endings import (
    BOTH_DESTROYED,
    CAPTURES,
    DEFENDER_WINS,
    RETREATS,
    STALEMATE,
    WINS_ONLY,
)


class _Work(NamedTuple):
    """Flat rows of `stride` numbers, each with a block of zeros before its first column."""

    stride: int
    fire: Floats  # by hits; a further row adds up the hits that leave no defender
    pending: Floats  # by defenders lost
    spans: Ints  # for each row of `pending`, the columns in use, in whole blocks
    visits: Floats  # how often each cell of the present row is fought
    arrivals: Floats  # what the defender's fire brings to each cell of the present row
    answer: Floats  # the present row's reply
    at_least: Floats  # and its chance of so many hits or more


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
    stride = (columns // BLOCK + 3) * BLOCK
    work = _Work(
        stride,
        np.zeros((rows + 1) * stride),
        np.zeros(rows * stride),
        np.zeros((rows, 2), np.int64),
        np.zeros(stride),
        np.zeros(stride),
        np.zeros(rows + stride),
        np.zeros(rows + stride),
    )
    mass = np.zeros((rows, columns))
    first, ends = np.zeros(rows), np.zeros(columns)
    _lay_out(attack, opening, work, first)
    rounds = _first_round(start, mass, first, reply, floor)
    to_the_end = last_round == 0
    after = mass if to_the_end else np.zeros((rows, columns))
    for _ in range(1 if to_the_end else last_round - 1):
        if len(dice):
            fought = _horner_sweep(mass, after, reply, dice, stop, to_the_end, floor, work)
        else:
            fought = _plain_sweep(mass, after, attack, reply, stop, to_the_end)
        rounds += fought
        if fought == 0.0:
            break
        if not to_the_end:
            _gather(mass, after)
    _settle(mass, attack, reply, marks, endings, ends)
    return ends, mass, rounds


@inner
def _lay_out(attack: Floats, opening: Floats, work: _Work, first: Floats) -> None:
    """Turn the attacker's table so that columns are contiguous, and add the bombardment to round one."""
    most = len(first) - 1
    for hits in range(attack.shape[1]):
        row = work.fire[min(hits, most) * work.stride + BLOCK :]
        for column in range(len(attack)):
            row[column] += attack[column, hits]
    for bombarded in range(len(opening)):
        for hits in range(attack.shape[1]):
            first[min(bombarded + hits, most)] += opening[bombarded] * attack[0, hits]


@inner
def _gather(mass: Floats, after: Floats) -> None:
    for lost in range(len(mass)):
        for column in range(mass.shape[1]):
            mass[lost, column] += after[lost, column]
            after[lost, column] = 0.0


@inner
def _settle(
    mass: Floats, attack: Floats, reply: Floats, marks: tuple[int, int, int], endings: Floats, ends: Floats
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
            elif attack[column, 0] * reply[lost, 0] == 1.0:
                ending = STALEMATE
            elif column >= marks[2]:
                ending = RETREATS
            else:
                continue
            endings[ending, lost] += chance
            ends[column] += chance
            mass[lost, column] = 0.0


@inner
def _exchange(
    after: Floats, lost: int, column: int, fire: Floats, answer: Floats, chance: float, floor: float
) -> None:
    """One round from one cell, result by result. Hits beyond a side's last unit are wasted."""
    defenders, attackers = len(after) - 1, after.shape[1] - 1
    fewest, most = 0, len(answer) - 1
    while answer[fewest] == 0.0:
        fewest += 1
    while answer[most] == 0.0:
        most -= 1
    room = max(fewest, min(most + 1, attackers - column))
    felt, wiped_out = answer[fewest:room], 0.0
    for taken in range(room, most + 1):
        wiped_out += answer[taken]
    for hits in range(len(fire)):
        share = chance * fire[hits]
        if share > floor:
            row = after[min(lost + hits, defenders)]
            cells = row[column + fewest :]
            for taken in range(len(felt)):
                cells[taken] += share * felt[taken]
            row[attackers] += share * wiped_out


@inner
def _first_round(start: Floats, mass: Floats, fire: Floats, reply: Floats, floor: float) -> float:
    rounds = 0.0
    for lost in range(len(start)):
        if lost == len(start) - 1 or fire[0] * reply[lost, 0] == 1.0:
            mass[lost, 0] += start[lost]
        elif start[lost] > 0.0:
            _exchange(mass, lost, wide(0), fire, reply[lost], start[lost], floor)
            rounds += start[lost]
    return rounds


@inner
def _plain_sweep(
    mass: Floats, after: Floats, attack: Floats, reply: Floats, stop: int, to_the_end: bool
) -> float:
    """For Low Luck, where a cell has at most four results."""
    rounds = 0.0
    for lost in range(len(mass) - 1):
        for column in range(stop):
            chance, idle = mass[lost, column], attack[column, 0] * reply[lost, 0]
            if chance > 0.0 and idle < 1.0:
                chance /= 1.0 - idle if to_the_end else 1.0
                _exchange(after, lost, column, attack[column], reply[lost], chance, 0.0)
                mass[lost, column] = 0.0
                rounds += chance
    return rounds


@inner
def _horner_sweep(
    mass: Floats,
    after: Floats,
    reply: Floats,
    dice: Floats,
    stop: int,
    to_the_end: bool,
    floor: float,
    work: _Work,
) -> float:
    """Each defending force is the next smaller one and a die, so its fire is applied one die at a time.

    A row of `pending` holds what the attacker's hits have sent there. It has met the dice of the defenders
    lost on the way, and meets the rest when the sweep arrives.
    """
    defenders, columns = len(mass) - 1, mass.shape[1]
    stride, fire, pending, spans = work.stride, work.fire, work.pending, work.spans
    overkill = (defenders + 1) * stride
    for at in range(stride):
        fire[overkill + at] = 0.0
    for row in range(defenders + 1):
        spans[row, 0], spans[row, 1] = stride, 0
    rounds, furthest = 0.0, 0
    for lost in range(defenders):
        left = defenders - lost
        for at in range(BLOCK, stride, BLOCK):
            add_block(fire, overkill + at, fire, left * stride + at, 1.0)
        low, high, total = _fight_row(
            mass[lost], after[lost], lost, reply[lost], stop, to_the_end, floor, work
        )
        rounds += total
        # The first column fought scores the most hits, and the last the fewest.
        fewest, most = 0, left if low < high else 0
        while most and total * fire[(overkill if most == left else most * stride) + BLOCK + low] <= floor:
            most -= 1
        while fewest < most and total * fire[fewest * stride + BLOCK + high - 1] <= floor:
            fewest += 1
        furthest = max(furthest, lost + most)
        for hits in range(1, furthest - lost + 1):
            row = lost + hits
            if fewest <= hits <= most:
                spans[row, 0] = min(spans[row, 0], low & -BLOCK)
                spans[row, 1] = max(spans[row, 1], (high + BLOCK) & -BLOCK)
            _roll_die(row, overkill if hits == left else hits * stride, dice[lost], columns, floor, work)
    for column in range(columns):
        after[defenders, column] += pending[defenders * stride + BLOCK + column]
        pending[defenders * stride + BLOCK + column] = 0.0
    return rounds


@folded
def _roll_die(row: int, scored: int, hit: float, columns: int, floor: float, work: _Work) -> None:
    """Add to a pending row the visits that score the hits leading there, and fire one more defender at it."""
    pending, first = work.pending, row * work.stride + BLOCK
    low, high = work.spans[unsigned(row), 0], work.spans[unsigned(row), 1]
    if low >= high:
        return
    for at in range(high - BLOCK, low - 1, -BLOCK):
        roll_block(
            pending, first + at, work.visits, BLOCK + at, work.fire, scored + BLOCK + at, 1.0 - hit, hit
        )
    if high > columns:
        beyond = unsigned(first + columns)
        pending[unsigned(first + columns - 1)] += pending[beyond]
        pending[beyond] = 0.0
    elif pending[unsigned(first + high - 1)] > floor:
        work.spans[unsigned(row), 1] += BLOCK


@folded
def _fight_row(
    mass: Floats,
    after: Floats,
    lost: int,
    reply: Floats,
    stop: int,
    to_the_end: bool,
    floor: float,
    work: _Work,
) -> tuple[int, int, float]:
    """Find how often each cell of a row is fought. Returns the columns that are, and the total."""
    last, visits, arrivals = len(mass) - 1, work.visits[BLOCK:], work.arrivals
    pending, misses = work.pending[lost * work.stride + BLOCK :], work.fire[BLOCK:]
    fewest, most = _lay_out_reply(reply, work)
    low, high, total, wiped_out = last + 1, 0, 0.0, 0.0
    for column in range(last + 1):
        arriving, pending[column] = pending[column], 0.0
        idle, chance = misses[column] * reply[0], 0.0
        if column < stop and idle < 1.0:
            chance, mass[column] = mass[column], 0.0
            if to_the_end:
                chance = (chance + arriving * reply[0] + arrivals[column]) * (1.0 / (1.0 - idle))
        if chance > floor:
            low, high, total = min(low, column), column + 1, total + chance
        else:
            chance = 0.0
        visits[column] = chance
        arriving += chance * misses[column]
        if arriving > floor:
            wiped_out += arriving * work.at_least[unsigned(last - column)]
            for at in range((column + fewest) & -BLOCK, min(last, column + most + 1), BLOCK):
                add_block(arrivals, at, work.answer, BLOCK + at - column, arriving)
    for column in range(last):
        if not (to_the_end and column < stop and misses[column] * reply[0] < 1.0):
            after[column] += arrivals[column]
    for column in range(len(arrivals)):
        arrivals[column] = 0.0
    after[last] += wiped_out
    return low, high, total


@folded
def _lay_out_reply(reply: Floats, work: _Work) -> tuple[int, int]:
    """Returns the fewest and the most hits that it can score."""
    answer, total = work.answer[BLOCK:], 0.0
    fewest = most = 0
    for count in range(len(reply)):
        hits = unsigned(len(reply) - 1 - count)
        total += reply[hits]
        answer[hits], work.at_least[hits] = reply[hits], total
        if reply[hits] > 0.0:
            fewest, most = wide(hits), max(most, wide(hits))
    return fewest, most
