"""A side at sea, laid out as tables for the sea kernel.

Hits differ only in whether they can reach submarines, planes and ships, and within each of these three
squadrons the order of loss is fixed. So a state is three numbers: the hits that each squadron has taken.
"""

import numpy as np

from games.combat.model import Role
from games.combat.odds.guns import guns_of
from games.combat.odds.kernels.compiled import Floats, Ints
from games.combat.odds.kernels.hits import dice_table, strengths
from games.combat.odds.kernels.sea_rules import PLANES, SHIPS, SUBS, FleetTables
from games.combat.odds.kernels.sea_states import NEVER, lay_out_states
from games.combat.odds.lines import Line, Stack, size_of


def squadron_of(stack: Stack) -> int:
    return PLANES if stack.unit.domain == "air" else SUBS if stack.unit.submarine else SHIPS


def squadrons(line: Line) -> list[Line]:
    return [[stack for stack in line if squadron_of(stack) == squadron] for squadron in range(3)]


class _Squadron:
    """One of the three. The first hits on two-hit units come before any loss in the whole fleet."""

    def __init__(self, fleet: Line, squadron: int, role: Role) -> None:
        ranked = [(rank, stack) for rank, stack in enumerate(fleet) if squadron_of(stack) == squadron]
        line = [stack for _, stack in ranked]
        guns = guns_of(line, role)
        self.fire = dice_table(guns)
        size = size_of(line)
        ranks = [
            rank - len(fleet) for rank, s in ranked if s.unit.hits > 1 for _ in range(s.size - s.damaged)
        ]
        self.absorbs = len(ranks)
        ranks += [rank for rank, stack in ranked for _ in range(stack.size)] + [NEVER]
        strength = strengths(guns).tolist()
        destroyers = [stack.unit.anti_submarine for stack in line for _ in range(stack.size)]
        transports = [stack.unit.transport for stack in line for _ in range(stack.size)]
        by_hits = [
            (rank, lost, size - lost, strength[lost], sum(destroyers[lost:]), sum(transports[lost:]))
            for rank, lost in zip(ranks, [0] * self.absorbs + list(range(size + 1)), strict=True)
        ]
        self.by_hits = np.array(by_hits, np.int64)


class Fleet:
    """With `escapes`, further submarine states follow the ordinary ones: gone, after so many hits."""

    def __init__(self, line: Line, role: Role, escapes: bool) -> None:
        self._squadrons = subs, planes, ships = [_Squadron(line, squadron, role) for squadron in range(3)]
        self._in_battle = len(subs.by_hits)
        self._escaped = self._in_battle - 1 if escapes else 0
        self._shape = (self._in_battle + self._escaped, len(planes.by_hits), len(ships.by_hits))
        shapes = [squadron.fire.shape for squadron in self._squadrons]
        fire = np.zeros((3, max(rows for rows, _ in shapes), max(columns for _, columns in shapes)))
        for padded, squadron, (rows, columns) in zip(fire, self._squadrons, shapes, strict=True):
            padded[:rows, :columns] = squadron.fire
        traits = lay_out_states(subs.by_hits, planes.by_hits, ships.by_hits, self._escaped)
        self.tables = FleetTables(traits, fire)

    def states(self, by_losses: Floats) -> Floats:
        """From chances by units lost in each squadron to chances by state, with nothing newly damaged."""
        chances = np.zeros(self._shape)
        losses = by_losses.nonzero()
        hits = [lost + (lost > 0) * s.absorbs for lost, s in zip(losses, self._squadrons, strict=True)]
        chances[tuple(hits)] = by_losses[losses]
        return chances.ravel()

    def losses(self) -> Ints:
        """`[squadron, state]`: the units lost."""
        hits = np.indices(self._shape).reshape(3, -1)
        hits[0] %= self._in_battle
        return np.maximum(0, hits - [[squadron.absorbs] for squadron in self._squadrons])

    def by_losses(self, states: Floats) -> Floats:
        """From chances by state to chances by units lost in each squadron."""
        by_state = states.reshape(self._shape)
        chances = by_state[: self._in_battle].copy()
        chances[: self._escaped] += by_state[self._in_battle :]
        for axis, squadron in enumerate(self._squadrons):
            if squadron.absorbs:
                chances = np.add.reduceat(
                    chances, [0, *range(squadron.absorbs + 1, len(squadron.by_hits))], axis
                )
        return chances
