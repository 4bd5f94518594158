"""A land battle with a choice after each round: values are drawn back from its ends, and chances sent on.

Cells are `[defenders lost, attackers lost]`. With `to_the_end`, a sweep works in place and divides out the
rounds with no hit. Otherwise it covers one round. The defender's dice are applied by Horner's rule.
"""

from typing import NamedTuple

import numpy as np

from games.combat.odds.kernels.compiled import Floats, Ints, compiled, inner
from games.combat.odds.kernels.retreat_moves import STOP, Bools, presses_on

_RARE = 1e-30  # such a cell is not fought: it changes no answer, and tiny numbers are slow


class Fire(NamedTuple):
    attack: Floats  # [hits, attackers lost]
    at_least: Floats  # the same, for so many hits or more
    reply: Floats  # [defenders lost, hits], with no more hits than there are attackers
    dice: Floats  # each defender's chance to hit. Empty under Low Luck


@compiled
def draw_back(
    fire: Fire, stop: Floats, moves: Ints, later: Floats, to_the_end: bool, ended: Floats, pressed: Floats
) -> None:
    """Fill `pressed` with the value of one more round, and `ended` with that of the move made.

    `later` has the values after that round, and is `ended` itself `to_the_end`. Both start as zeros.
    """
    defenders, attackers = stop.shape[0] - 1, stop.shape[1] - 1
    answered = np.zeros(stop.shape)  # `later`, as expected after the present row's reply
    for lost in range(defenders, -1, -1):
        reply, total, own = fire.reply[lost], pressed[lost], answered[lost]
        for row in range(lost + 1, min(defenders + 1, lost + len(fire.attack))):
            values = answered[row]
            if len(fire.dice):
                _expect_die(values, fire.dice[lost])
            else:
                _expect_reply(values, later[row], reply)
            _add_product(total, (fire.at_least if row == defenders else fire.attack)[row - lost], values)
        backwards = reply[::-1].copy()
        for column in range(attackers, -1, -1):
            miss, stopping = fire.attack[0, column], stop[lost, column]
            idle = miss * reply[0]
            scored = total[column] + miss * own[column]
            pressing = scored + idle * later[lost, column]
            if to_the_end and moves[lost, column] != STOP:
                pressing = scored / (1.0 - idle)
            ended[lost, column] = (
                pressing if presses_on(moves[lost, column], pressing, stopping) else stopping
            )
            value = later[lost, column]
            total[column] = scored + idle * value
            if column == attackers:
                _expect_end(own, reply, value)
            else:
                first = column + 1 - len(reply)
                _add(own[max(0, first) : column + 1], backwards[max(0, -first) :], value)


@compiled
def send_on(fire: Fire, mass: Floats, presses: Bools, to_the_end: bool, after: Floats) -> float:
    """Fight the cells of `mass` where the attacker `presses`, into `after`. Returns the rounds fought."""
    defenders, attackers = mass.shape[0] - 1, mass.shape[1] - 1
    pending = np.zeros(mass.shape)  # what the attacker's hits have sent, and has met the dice lost on the way
    rounds = 0.0
    for lost in range(defenders):
        reply, visits = fire.reply[lost], np.zeros(attackers + 1)
        arrivals = np.zeros(attackers + len(reply))
        for column in range(attackers):
            sent, miss = pending[lost, column], fire.attack[0, column]
            repeats = to_the_end and presses[lost, column]
            if presses[lost, column]:
                chance, mass[lost, column] = mass[lost, column], 0.0
                if repeats:
                    chance = (chance + arrivals[column] + sent * reply[0]) / (1.0 - miss * reply[0])
                visits[column] = chance if chance > _RARE else 0.0
                rounds += chance
            sent += visits[column] * miss
            if sent > _RARE:
                _add(arrivals[column : column + len(reply)], reply, sent)
            if repeats:
                arrivals[column] = 0.0
        arrivals[attackers] += pending[lost, attackers]
        for column in range(len(arrivals)):
            after[lost, min(column, attackers)] += arrivals[column]
        for row in range(lost + 1, min(defenders + 1, lost + len(fire.attack))):
            scoring = (fire.at_least if row == defenders else fire.attack)[row - lost]
            if len(fire.dice):
                _add_product(pending[row], scoring, visits)
                _roll_die(pending[row], fire.dice[lost])
            else:
                _roll_reply(after[row], scoring, visits, reply)
    _add(after[defenders], pending[defenders], 1.0)
    return rounds


@inner
def _add(target: Floats, source: Floats, weight: float) -> None:
    for at in range(len(target)):
        target[at] += weight * source[at]


@inner
def _add_product(target: Floats, one: Floats, other: Floats) -> None:
    for at in range(len(target)):
        target[at] += one[at] * other[at]


@inner
def _expect_die(values: Floats, hit: float) -> None:
    for at in range(len(values) - 1):
        values[at] += hit * (values[at + 1] - values[at])


@inner
def _expect_reply(values: Floats, later: Floats, reply: Floats) -> None:
    """For Low Luck, whose reply has two results at most."""
    last = len(values) - 1
    for at in range(last + 1):
        values[at] = 0.0
    for hits in range(len(reply)):
        for at in range(last + 1 if reply[hits] > 0.0 else 0):
            values[at] += reply[hits] * later[min(at + hits, last)]


@inner
def _expect_end(values: Floats, reply: Floats, value: float) -> None:
    """Add the `value` of having no attacker left, by the chance that the reply brings each column to it."""
    enough = 0.0
    for hits in range(len(reply) - 1, -1, -1):
        enough += reply[hits]
        values[len(values) - 1 - hits] += enough * value


@inner
def _roll_die(chances: Floats, hit: float) -> None:
    moved = 0.0
    for at in range(len(chances) - 1):
        moving = chances[at] * hit
        chances[at] = chances[at] - moving + moved
        moved = moving
    chances[len(chances) - 1] += moved


@inner
def _roll_reply(after: Floats, scoring: Floats, visits: Floats, reply: Floats) -> None:
    """As `_expect_reply`, forwards."""
    last = len(after) - 1
    for hits in range(len(reply)):
        for at in range(last if reply[hits] > 0.0 else 0):
            after[min(at + hits, last)] += reply[hits] * scoring[at] * visits[at]
