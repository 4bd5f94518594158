"""AA fire before a land battle: every line of attackers that it can leave."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from games.combat.model import Engagement
from games.combat.odds.guns import pool_hits
from games.combat.odds.lines import Line


class _Planes(NamedTuple):
    """Planes that the gun cannot tell apart, and the stacks of the line that lose a unit with each."""

    size: int
    places: tuple[int, ...]


class _Result(NamedTuple):
    chance: float
    losses: list[tuple[int, int]]  # a place in the line, and the units lost there


def after_aa_fire(line: Line, engagement: Engagement, hits_on: int) -> Iterator[tuple[float, Line]]:
    if not hits_on:
        yield 1.0, line
        return
    rules = engagement.rules
    planes = list(_planes(line, engagement))
    pools = [[group] for group in planes] if rules.aa_fires_by_type else [planes]
    for results in product(*(_shot_down(pool, hits_on, rules.low_luck_aa) for pool in pools)):
        left = list(line)
        for result in results:
            for at, lost in result.losses:
                left[at] = left[at].sized(left[at].size - lost)
        yield prod([result.chance for result in results]), left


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


def _shot_down(pool: Sequence[_Planes], hits_on: int, low_luck: bool) -> Iterator[_Result]:
    """Each result of one pool of dice. Its planes are lost in the order given."""
    dice = sum(planes.size for planes in pool)
    for hits, chance in enumerate(pool_hits([(dice, hits_on)], low_luck).tolist()):
        losses, left = [], hits
        for planes in pool:
            lost = min(left, planes.size)
            losses += [(at, lost) for at in planes.places if lost]
            left -= lost
        if chance:
            yield _Result(chance, losses)
