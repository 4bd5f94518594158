"""One fleet's fire: the states it can leave the other in, and their chances."""

from typing import NamedTuple

from games.combat.odds.kernels.blocks import add_block
from games.combat.odds.kernels.compiled import BLOCK, Floats, Ints, folded, inlined, inner, unsigned, wide
from games.combat.odds.kernels.sea_rules import (
    LEFT,
    LOST,
    NEXT,
    PLANES,
    STRENGTH,
    SUBS,
    WITH_ALL,
    WITH_PLANES,
    WITH_SUBS,
    FleetTables,
    SeaRules,
    hidden,
)

GENERAL, STRIKE, _RESTRICTED, LISTS = range(4)
POOLS = WITH_ALL + 2  # one for each set of squadrons, and one to work in


class Volley(NamedTuple):
    """Room to work in, and the resulting lists."""

    pools: Floats  # [set of squadrons, hits]
    pooled: Ints  # [set of squadrons]: one more than the state that each pool is of, and its length
    sums: Floats  # [state], all zero between uses
    states: Ints  # [list, n]
    chances: Floats  # [list, n]


@inner
def fire(
    fleet: FleetTables,
    theirs: Ints,
    x: int,
    y: int,
    firing: int,
    rules: SeaRules,
    least: float,
    volley: Volley,
    into: int,
) -> tuple[int, float]:
    """List the enemy's states that are likelier than `least`.

    Returns how many there are, and the chance that the enemy is left as it was.
    """
    subs = firing & WITH_SUBS if theirs[y, LEFT + PLANES] else 0
    planes = firing & WITH_PLANES if hidden(fleet.traits, theirs, x, y, rules) else 0
    sub_hits = volley.pools[subs, : _pool(fleet, x, subs, rules.low_luck, least, volley)]
    air_hits = volley.pools[planes, : _pool(fleet, x, planes, rules.low_luck, least, volley)]
    free = firing - subs - planes
    free_hits = volley.pools[free, : _pool(fleet, x, free, rules.low_luck, least, volley)]
    sums, states, chances = volley.sums, volley.states[into], volley.chances[into]
    listed = 0
    for at in range(_restricted_hits(theirs, y, sub_hits, air_hits, least, volley)):
        state, chance = unsigned(volley.states[_RESTRICTED, at]), volley.chances[_RESTRICTED, at]
        for hits in range(len(free_hits)):
            share = chance * free_hits[hits]
            states[unsigned(listed)] = state
            listed += (sums[state] == 0.0) & (share > 0.0)
            sums[state] += share
            state = unsigned(theirs[state, NEXT + WITH_SUBS + WITH_PLANES])
    unchanged, kept = sums[y], 0
    for at in range(listed):
        state = unsigned(states[at])
        states[unsigned(kept)], chances[unsigned(kept)] = state, sums[state]
        kept += sums[state] > least
        sums[state] = 0.0
    return kept, unchanged


@folded
def _restricted_hits(
    theirs: Ints, y: int, sub_hits: Floats, air_hits: Floats, least: float, volley: Volley
) -> int:
    """List the states after the hits that cannot reach planes, and those that cannot reach submarines.

    Each further hit takes the first unit in the order of loss that leaves every loss covered by a hit.
    """
    sums, states = volley.sums, volley.states[_RESTRICTED]
    listed, after_subs = 0, unsigned(y)
    for by_subs in range(len(sub_hits)):
        state = after_subs
        for by_planes in range(len(air_hits)):
            share = sub_hits[by_subs] * air_hits[by_planes]
            if share > least:
                states[unsigned(listed)] = state
                listed += sums[state] == 0.0
                sums[state] += share
            # A submarine can go too, if a ship that took a submarine's hit takes the plane's instead.
            spare = theirs[state, LOST + SUBS] - theirs[y, LOST + SUBS] < by_subs
            state = unsigned(theirs[state, NEXT + WITH_PLANES + (WITH_SUBS if spare else 0)])
        after_subs = unsigned(theirs[after_subs, NEXT + WITH_SUBS])
    for at in range(listed):
        state = unsigned(states[at])
        volley.chances[_RESTRICTED, at], sums[state] = sums[state], 0.0
    return listed


@inlined
def _pool(fleet: FleetTables, state: int, firing: int, low_luck: bool, least: float, volley: Volley) -> int:
    """See that `pools[firing]` holds those squadrons' hits. Returns how much of it is worth reading."""
    if volley.pooled[firing, 0] != (state + 1 if firing else 1):
        volley.pooled[firing, 0] = state + 1 if firing else 1
        volley.pooled[firing, 1] = _fill(
            fleet, state, firing, low_luck, volley.pools[firing], volley.pools[-1]
        )
    size = wide(volley.pooled[firing, 1])
    while size > 1 and volley.pools[firing, unsigned(size - 1)] <= least:
        size -= 1
    return size


@inner
def _fill(fleet: FleetTables, state: int, firing: int, low_luck: bool, hits: Floats, spare: Floats) -> int:
    traits = fleet.traits[state]
    hits[0], size, strength = 1.0, 1, 0
    for squadron in range(3):
        if firing >> squadron & 1 and traits[STRENGTH + squadron]:
            strength += traits[STRENGTH + squadron]
            if not low_luck:
                size = _join(hits, size, fleet.fire[squadron, traits[LOST + squadron]], spare)
    if low_luck:
        size = strength // 6 + 2
        for at in range(size - 2):
            hits[at] = 0.0
        hits[size - 2], hits[size - 1] = 1.0 - strength % 6 / 6, strength % 6 / 6
    return size


@folded
def _join(hits: Floats, size: int, more: Floats, spare: Floats) -> int:
    """Add the hits of `more` to the first `size` of `hits`. Returns their new length."""
    width = len(more)
    while more[unsigned(width - 1)] == 0.0:
        width -= 1
    if size == 1:
        for at in range(width):
            hits[at] = more[at]
        return width
    for at in range(size + width + BLOCK):
        spare[BLOCK + at], hits[at] = hits[at] if at < size else 0.0, 0.0
    for extra in range(width):
        for at in range(extra & -BLOCK, size + extra, BLOCK):
            add_block(hits, at, spare, BLOCK + at - extra, more[extra])
    return size + width - 1
