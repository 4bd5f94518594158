"""AA fire before a land battle: every line of attackers that it can leave."""

from collections.abc import Iterator, Sequence
from operator import sub
from typing import NamedTuple

from games.combat.model import Engagement
from games.combat.odds.guns import pool_hits
from games.combat.odds.lines import Line, resized


class _Planes(NamedTuple):
    """Planes that the gun cannot tell apart, and the stacks of the line that lose a unit with each."""

    size: int
    places: tuple[int, ...]


def after_aa_fire(line: Line, engagement: Engagement, hits_on: int) -> Iterator[tuple[float, Line]]:
    for chance, sizes in sizes_after_aa_fire(line, engagement, hits_on):
        yield chance, resized(line, sizes)


def sizes_after_aa_fire(line: Line, engagement: Engagement, hits_on: int) -> list[tuple[float, list[int]]]:
    """Each result's chance, and the size that it leaves each stack."""
    rules, results = engagement.rules, [(1.0, [stack.size for stack in line])]
    if not hits_on:
        return results
    planes = list(_planes(line, engagement))
    for pool in [[group] for group in planes] if rules.aa_fires_by_type else [planes]:
        shots = list(_shot_down(pool, len(line), hits_on, rules.low_luck_aa))
        results = [
            (chance * share, list(map(sub, sizes, losses)))
            for chance, sizes in results
            for share, losses in shots
        ]
    return results


def _planes(line: Line, engagement: Engagement) -> Iterator[_Planes]:
    """With the errata, a bomber that is shot down takes its paratrooper with it."""
    waiting = dict(engagement.paratroopers) if engagement.rules.errata else {}
    overland = [None if stack.seaborne else stack.unit.id for stack in line]
    for at, stack in enumerate(line):
        if stack.unit.domain != "air":
            continue
        empty, loaded = stack.size, []
        for id in waiting if stack.unit.raids else ():
            count = min(waiting[id], empty)
            waiting[id] -= count
            empty -= count
            loaded.append(_Planes(count, (at, overland.index(id))))
        yield _Planes(empty, (at,))
        yield from loaded


def _shot_down(
    pool: Sequence[_Planes], stacks: int, hits_on: int, low_luck: bool
) -> Iterator[tuple[float, list[int]]]:
    """Each result of one pool of dice, with the units lost from each stack. Planes are lost in this order."""
    order = [planes.places for planes in pool for _ in range(planes.size)]
    losses = [0] * stacks
    for hits, chance in enumerate(pool_hits([(len(order), hits_on)], low_luck).tolist()):
        for at in order[hits - 1] if 0 < hits <= len(order) else ():
            losses[at] += 1
        if chance:
            yield chance, losses.copy()
