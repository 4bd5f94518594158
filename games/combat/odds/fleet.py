"""A side at sea, laid out as tables for the sea kernel.

Hits differ only in whether they can reach submarines, planes and ships, and within each of these three
squadrons the order of loss is fixed. So a state is three numbers: the hits that each squadron has taken.
"""

import numpy as np

from games.combat.model import Role
from games.combat.odds import sea_kernel as kernel
from games.combat.odds.compiled import Floats, Ints
from games.combat.odds.hits import dice_table, strengths
from games.combat.odds.lines import Line, Stack, guns_of, size_of

_NEVER = 1 << 30  # the rank of the next loss in a squadron that has none left


def squadron_of(stack: Stack) -> int:
    return (
        kernel.PLANES if stack.unit.domain == "air" else kernel.SUBS if stack.unit.submarine else kernel.SHIPS
    )


def squadrons(line: Line) -> list[Line]:
    return [[stack for stack in line if squadron_of(stack) == squadron] for squadron in range(3)]


class _Squadron:
    """One of the three, by the hits it has taken. The first hits on two-hit units come before any loss."""

    def __init__(self, line: Line, squadron: int, role: Role) -> None:
        ranked = [(rank, stack) for rank, stack in enumerate(line) if squadron_of(stack) == squadron]
        absorbed = [(rank - len(line), s.size - s.damaged) for rank, s in ranked if s.unit.hits > 1]
        ranks = absorbed + [(rank, stack.size) for rank, stack in ranked]
        self.line = [stack for _, stack in ranked]
        self.ranks = np.array([rank for rank, hits in ranks for _ in range(hits)] + [_NEVER], np.int32)
        self.absorbs = len(self.ranks) - 1 - size_of(self.line)
        self.lost = np.maximum(0, np.arange(len(self.ranks)) - self.absorbs)
        self.guns = guns_of(self.line, role)

    def left(self, counted: list[bool]) -> Ints:
        """How many units of the counted stacks are left."""
        units = np.repeat([*counted, False], [*(stack.size for stack in self.line), 1])
        left: Ints = units[::-1].cumsum()[::-1][self.lost]
        return left


class Fleet:
    """With `escapes`, further submarine states follow the ordinary ones: gone, after so many hits."""

    def __init__(self, line: Line, role: Role, escapes: bool) -> None:
        self._squadrons = subs, planes, ships = [_Squadron(line, squadron, role) for squadron in range(3)]
        self._in_battle = len(subs.ranks)
        self._escaped = self._in_battle - 1 if escapes else 0
        self.shape = (self._in_battle + self._escaped, len(planes.ranks), len(ships.ranks))
        traits = np.zeros((*self.shape, kernel.TRAITS), np.int32)
        self._describe(traits)
        self._link(traits)
        tables = [dice_table(squadron.guns) for squadron in self._squadrons]
        fire = np.zeros((3, max(map(len, tables)), max(table.shape[1] for table in tables)))
        for padded, table in zip(fire, tables, strict=True):
            padded[: len(table), : table.shape[1]] = table
        self.tables = kernel.FleetTables(traits.reshape(-1, kernel.TRAITS), fire)

    def _along(self, squadron: int, values: Ints) -> Ints:
        """Values by a squadron's hits, shaped to broadcast. Escaped submarines count as none left."""
        if squadron == kernel.SUBS and self._escaped:
            values = np.append(values, [values[-1]] * self._escaped)
        return values.reshape([-1 if axis == squadron else 1 for axis in range(3)])

    def _describe(self, traits: Ints) -> None:
        for at, squadron in enumerate(self._squadrons):
            traits[..., kernel.LOST + at] = self._along(at, squadron.lost)
            traits[..., kernel.LEFT + at] = self._along(at, squadron.lost[-1] - squadron.lost)
            traits[..., kernel.STRENGTH + at] = self._along(at, strengths(squadron.guns)[squadron.lost])
            if any(destroyers := [stack.unit.anti_submarine for stack in squadron.line]):
                traits[..., kernel.DESTROYERS] += self._along(at, squadron.left(destroyers))
        ships = self._squadrons[kernel.SHIPS]
        traits[..., kernel.TRANSPORTS] = ships.left([stack.unit.transport for stack in ships.line])
        traits[self._in_battle :, ..., kernel.ESCAPED] = 1

    def _link(self, traits: Ints) -> None:
        """The state after one more hit, by what it may reach; after escaping; after losing every ship."""
        _, across, ships = self.shape
        states = np.arange(traits[..., 0].size, dtype=np.int32).reshape(self.shape)
        steps = (across * ships, ships, 1)
        ranks = [self._along(at, squadron.ranks) for at, squadron in enumerate(self._squadrons)]
        for reach in range(4):
            first = ranks[kernel.SHIPS]
            step = np.where(first < _NEVER, 1, 0)
            for squadron in (kernel.SUBS, kernel.PLANES):
                if reach & (1 << squadron):
                    step = np.where(ranks[squadron] < first, steps[squadron], step)
                    first = np.minimum(ranks[squadron], first)
            traits[..., kernel.NEXT + reach] = states + step
        traits[..., kernel.ESCAPE] = states
        traits[: self._escaped, ..., kernel.ESCAPE] += self._in_battle * steps[kernel.SUBS]
        traits[..., kernel.SUNK] = states[..., -1:]

    def states(self, by_losses: Floats) -> Floats:
        """From chances by units lost in each squadron to chances by state, with nothing newly damaged."""
        chances = np.zeros(self.shape)
        chances[np.ix_(*(np.searchsorted(s.lost, np.arange(s.lost[-1] + 1)) for s in self._squadrons))] = (
            by_losses
        )
        return chances.ravel()

    def by_losses(self, states: Floats) -> Floats:
        """From chances by state to chances by units lost in each squadron."""
        by_state = states.reshape(self.shape)
        chances = by_state[: self._in_battle].copy()
        chances[: self._escaped] += by_state[self._in_battle :]
        for axis, squadron in enumerate(self._squadrons):
            if squadron.absorbs:
                chances = np.add.reduceat(
                    chances, [0, *range(squadron.absorbs + 1, len(squadron.lost))], axis
                )
        return chances
