"""The table of a fleet's states, from its three squadrons."""

import numpy as np

from games.combat.odds.kernels.compiled import Ints, compiled, inner
from games.combat.odds.kernels.sea_rules import (
    DESTROYERS,
    ESCAPE,
    ESCAPED,
    LEFT,
    LOST,
    NEXT,
    SHIPS,
    STRENGTH,
    SUBS,
    SUNK,
    TRAITS,
    TRANSPORTS,
)

# A squadron has a row for each number of hits taken. `_RANK` is its next loss's place in the order of loss.
_RANK, _LOST, _LEFT, _STRENGTH, _DESTROYERS, _TRANSPORTS = range(6)
NEVER = 1 << 30  # the rank of a squadron with nothing left to lose


@compiled
def lay_out_states(subs: Ints, planes: Ints, ships: Ints, escaped: int) -> Ints:
    """`escaped` further rows of submarines stand for their having left, after so many hits."""
    steps = (len(planes) * len(ships), len(ships), 1)
    traits = np.zeros(((len(subs) + escaped) * steps[SUBS], TRAITS), np.int32)
    for state in range(len(traits)):
        sub_hits, ship_hits = state // steps[SUBS], state % len(ships)
        rows = (
            subs[min(sub_hits, len(subs) - 1)],
            planes[state // len(ships) % len(planes)],
            ships[ship_hits],
        )
        _describe(traits[state], state, rows, steps)
        traits[state, ESCAPED] = sub_hits >= len(subs)
        traits[state, ESCAPE] = state + (len(subs) * steps[SUBS] if sub_hits < escaped else 0)
        traits[state, SUNK] = state - ship_hits + len(ships) - 1
    return traits


@inner
def _describe(traits: Ints, state: int, rows: tuple[Ints, Ints, Ints], steps: tuple[int, int, int]) -> None:
    for squadron in range(3):
        row = rows[squadron]
        traits[LOST + squadron], traits[LEFT + squadron] = row[_LOST], row[_LEFT]
        traits[STRENGTH + squadron] = row[_STRENGTH]
        traits[DESTROYERS] += row[_DESTROYERS]
        traits[TRANSPORTS] += row[_TRANSPORTS]
    for reach in range(4):
        first, step = NEVER, 0
        for squadron in range(3):
            if (squadron == SHIPS or reach >> squadron & 1) and rows[squadron][_RANK] < first:
                first, step = rows[squadron][_RANK], steps[squadron]
        traits[NEXT + reach] = state + step
