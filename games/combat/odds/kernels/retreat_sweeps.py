"""A charted sea battle with a choice after each round. The sweeps are those of `retreat_land`, by node."""

from typing import NamedTuple

import numpy as np

from games.combat.odds.kernels.compiled import Floats, Ints, compiled, inner, unsigned, wide
from games.combat.odds.kernels.retreat_moves import STOP, Bools, presses_on
from games.combat.odds.kernels.retreat_sea import FIRING, IDLE, QUIET, STRIKING, Chart, bounds


class Links(NamedTuple):
    """Where each node leads with no die rolled. Most lead to themselves."""

    sinks: Ints  # at once, as defenceless transports sink
    withdraws: Ints  # as a round ends, before the choice
    submerges: Ints  # after the choice, as a round begins


@compiled
def draw_back(
    chart: Chart,
    links: Links,
    stop: Floats,
    moves: Ints,
    later: Floats,
    to_the_end: bool,
    ended: Floats,
    pressed: Floats,
) -> None:
    struck = np.zeros(len(stop))
    for node in range(len(stop) - 1, 0, -1):
        sunk, withdrawn, submerged = links.sinks[node], links.withdraws[node], links.submerges[node]
        if sunk != node:
            struck[node], ended[node] = struck[sunk], ended[sunk]
            continue
        quiet, idle = chart.chances[node, QUIET], chart.chances[node, IDLE] if to_the_end else 0.0
        fired, strikes = (
            _expected(chart, node, wide(FIRING), later),
            _expected(chart, node, wide(STRIKING), struck),
        )
        pressing = pressed[submerged]
        if submerged == node and moves[node] != STOP:
            pressing = (strikes + quiet * fired) / (1.0 - quiet * idle)
        if withdrawn != node:
            ended[node] = ended[withdrawn]
        else:
            ended[node] = pressing if presses_on(moves[node], pressing, stop[node]) else stop[node]
        struck[node] = fired + idle * ended[node]
        pressed[node] = strikes + quiet * struck[node] if submerged == node else pressing


@compiled
def send_on(
    chart: Chart, links: Links, begun: Floats, mass: Floats, presses: Bools, to_the_end: bool, after: Floats
) -> float:
    """`begun` has rounds that are fought with no choice before them, and are not counted."""
    struck, rounds = np.zeros(len(mass)), 0.0
    for node in range(1, len(mass)):
        sunk, withdrawn, submerged = links.sinks[node], links.withdraws[node], links.submerges[node]
        if sunk != node:
            struck[sunk] += struck[node]
            mass[sunk] += mass[node]
            mass[node] = 0.0
            continue
        quiet, idle = chart.chances[node, QUIET], chart.chances[node, IDLE]
        fought, stays = begun[node], presses[node] and withdrawn == node and submerged == node
        if stays:
            fought += mass[node]
            if to_the_end:
                fought = (fought + struck[node] * idle) / (1.0 - quiet * idle)
            rounds += fought - begun[node]
        firing = struck[node] + fought * quiet
        _send(chart, node, wide(STRIKING), fought, struck)
        _send(chart, node, wide(FIRING), firing, after)
        if withdrawn != node:
            mass[withdrawn] += mass[node]
        elif presses[node] and submerged != node:
            begun[submerged] += mass[node]
            rounds += mass[node]
        if withdrawn != node or presses[node]:
            mass[node] = 0.0
    return rounds


@compiled
def after_strikes(chart: Chart, values: Floats) -> Floats:
    """For each node, the expected value of where its surprise strikes lead."""
    expected = np.zeros(len(values))
    for node in range(1, len(values)):
        expected[node] = _expected(chart, node, wide(STRIKING), values)
    return expected


@inner
def _expected(chart: Chart, node: int, part: int, values: Floats) -> float:
    first, middle, last = bounds(chart, node, part)
    ys, shares, total = chart.states[middle:last], chart.shares[middle:last], 0.0
    for entry in range(first, middle):
        nodes, value = chart.nodes[chart.rows[chart.states[entry]]], 0.0
        for at in range(len(ys)):
            value += shares[at] * values[unsigned(nodes[unsigned(ys[at])])]
        total += chart.shares[entry] * value
    return total


@inner
def _send(chart: Chart, node: int, part: int, chance: float, into: Floats) -> None:
    first, middle, last = bounds(chart, node, part)
    ys, shares = chart.states[middle:last], chart.shares[middle:last]
    for entry in range(first, middle if chance > 0.0 else first):
        nodes, weight = chart.nodes[chart.rows[chart.states[entry]]], chance * chart.shares[entry]
        for at in range(len(ys)):
            into[unsigned(nodes[unsigned(ys[at])])] += weight * shares[at]
