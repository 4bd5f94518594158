"""Counting up the ends of a battle.

Both entry points return the chance of each number of survivors, the chance of each number of IPCs lost, and
each stack's mean survivors.
"""

import numpy as np

from games.combat.odds.kernels.compiled import Floats, Ints, compiled

Counts = tuple[Floats, Floats, Floats]
_SQUADRON, _SIZE, _COST = range(3)


@compiled
def count_lines(sizes: Ints, costs: Ints, chances: Floats, worth: int, safe: int) -> Counts:
    """From `sizes[line, stack]` and `chances[line, lost]`. So many `safe` units survive besides."""
    survivors, ipcs_lost, means = np.zeros(chances.shape[1] + safe), np.zeros(worth + 1), np.zeros(len(costs))
    for line in range(len(sizes)):
        left, ipcs = safe, worth
        for stack in range(len(costs)):
            left, ipcs = left + sizes[line, stack], ipcs - sizes[line, stack] * costs[stack]
        lost, standing = 0, 0.0  # the chance that the next unit is left
        for stack in range(len(costs)):
            for _ in range(sizes[line, stack]):
                survivors[left - lost] += chances[line, lost]
                ipcs_lost[ipcs] += chances[line, lost]
                standing += chances[line, lost]
                means[stack] += standing
                lost, ipcs = lost + 1, ipcs + costs[stack]
        survivors[safe] += chances[line, lost]
        ipcs_lost[worth] += chances[line, lost]
    return survivors, ipcs_lost, means


@compiled
def count_fleet(stacks: Ints, chances: Floats, worth: int) -> Counts:
    """From each stack's squadron, size and cost, and `chances[submarines, planes, ships]` of those lost."""
    units = chances.shape[0] + chances.shape[1] + chances.shape[2] - 3
    survivors, ipcs_lost, means = np.zeros(units + 1), np.zeros(worth + 1), np.zeros(len(stacks))
    for subs in range(chances.shape[0]):
        for planes in range(chances.shape[1]):
            for ships in range(chances.shape[2]):
                chance = chances[subs, planes, ships]
                if chance == 0.0:
                    continue
                ipcs = ahead = 0
                for stack in range(len(stacks)):
                    squadron, size = stacks[stack, _SQUADRON], stacks[stack, _SIZE]
                    ahead = ahead if squadron == stacks[stack - 1, _SQUADRON] else 0
                    lost = max(0, min(size, (subs, planes, ships)[squadron] - ahead))
                    ipcs, ahead = ipcs + lost * stacks[stack, _COST], ahead + size
                    means[stack] += (size - lost) * chance
                survivors[units - subs - planes - ships] += chance
                ipcs_lost[ipcs] += chance
    return survivors, ipcs_lost, means
