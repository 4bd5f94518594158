"""Where an attack is pressed and where it retreats, on land or at sea."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np

from games.combat.model import Orders
from games.combat.odds.kernels.compiled import Floats, Ints
from games.combat.odds.kernels.retreat_moves import CHOOSE, PRESS, STOP, TIE, Bools

FLOOR = 1e-17  # rarer chances are pruned
_ALWAYS = 127  # more rounds than an order can name
_SETTLED = 1e-12  # one more round to fight changes no value by more


class States(Protocol):
    """The states in which a battle's rounds can end. Every array has a place for each."""

    over: Bools

    def values(self, stop: Floats, moves: Ints, later: Floats | None = None) -> tuple[Floats, Floats]:
        """The value of each state's move, and of one more round from it.

        With `later`, those are the values after that round. Without, the same moves hold to the end.
        """

    def fight(self, mass: Floats, presses: Bools, after: Floats | None = None) -> float:
        """Fight the `mass` that presses, for one round into `after`, or to the end. Returns the rounds."""

    def outnumbered(self, orders: Orders) -> Bools:
        """Where the orders retreat by what units are left."""

    def plane_risk(self) -> Floats:
        """The chance that one more round costs the attacker a plane."""


class Policy(NamedTuple):
    """After `n` rounds, the attack is pressed where `n < until`. `rounds` is the most it fights, or 0."""

    until: Ints
    rounds: int


class Weighed(NamedTuple):
    """A policy, each state's value after the first round, and the value of fighting that round from it."""

    policy: Policy
    ended: Floats
    pressed: Floats


def pressed_to_the_end(states: States, stop: Floats) -> tuple[Floats, Floats]:
    return states.values(stop, _moves(states.over, PRESS))


def weigh(
    states: States, orders: Orders, stop: Floats, wins: Callable[[], Floats], fought: int = 0
) -> Weighed:
    """`stop` is the swing if the battle ends in each state, by a retreat if need be.

    `wins` gives the chance of winning where it is over. `fought` rounds have gone before these.
    """
    rounds = max(0, (orders.retreat_after_round or 0) - fought)
    leaves = states.over | states.outnumbered(orders) | bool(orders.retreat_after_round and not rounds)
    if orders.retreat_below_chance is not None:
        leaves |= pressed_to_the_end(states, wins())[1] < orders.retreat_below_chance - TIE
    if orders.retreat_above_plane_risk is not None:
        leaves |= states.plane_risk() > orders.retreat_above_plane_risk + TIE
    moves = _moves(leaves, CHOOSE if orders.retreat_when_best else PRESS)

    def presses(pressed: Floats) -> Bools:
        return ~leaves & (pressed >= stop - TIE) if orders.retreat_when_best else ~leaves

    if not rounds:
        ended, pressed = states.values(stop, moves)
        return Weighed(Policy(presses(pressed) * np.int8(_ALWAYS), 0), ended, pressed)
    until = np.zeros(stop.shape, np.int8)
    ended, _ = states.values(stop, np.full_like(moves, STOP))
    for done in reversed(range(rounds)):  # fewer rounds done leave more to choose from, so never less to gain
        earlier, pressed = states.values(stop, moves, ended)
        until[(until == 0) & presses(pressed)] = done + 1
        if not done or np.abs(earlier - ended).max() < _SETTLED:
            break
        ended = earlier
    return Weighed(Policy(until, rounds), ended, pressed)


def follow(states: States, policy: Policy, mass: Floats) -> tuple[Floats, float]:
    """From the chance of each state after the first round: where the battle stops, and its further rounds."""
    if not policy.rounds:
        return mass, states.fight(mass, policy.until > 0)
    stopped, rounds = np.zeros_like(mass), 0.0
    for done in range(1, policy.rounds + 1):
        after = np.zeros_like(mass)
        rounds += states.fight(mass, done < policy.until, after)
        stopped, mass = stopped + mass, after
        if mass.sum() < FLOOR:
            break
    return stopped, rounds


def _moves(stops: Bools, otherwise: int) -> Ints:
    return np.where(stops, np.int8(STOP), np.int8(otherwise))
