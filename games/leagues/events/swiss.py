"""Swiss pairing, as one maximum-weight matching over the whole field."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from games.leagues.events.field import Contender, Pairing, with_sides
from games.leagues.events.matching import Edges, best_matching

MAX_LEAN = 2
# What a pairing costs. One fault outweighs any number of those below it, for up to 256 entrants.
_REMATCH, _LOPSIDED, _SCORE_GAP, _SAME_SIDE = 2**55, 2**47, 2**25, 2**18
_ALL = 2**62


def pair(contenders: Sequence[Contender]) -> list[Pairing]:
    """Pair the next round, the leaders' table first and any bye last."""
    order = sorted(contenders, key=lambda contender: (-contender.points, contender.seed))
    matched = sorted(sorted(ends) for ends in best_matching(graph_of(order)))
    games = [(a, b) for a, b in matched if b < len(order)]
    tables = [_table(order[a], order[b], n) for n, (a, b) in enumerate(games)]
    return tables + [Pairing(order[a].id, None) for a, b in matched if b == len(order)]


def graph_of(order: Sequence[Contender]) -> Edges:
    """A node for each entrant by rank, and in an odd field one more for the bye."""
    count = len(order)
    halves = [round(2 * contender.points) for contender in order]
    # Within a score group, the top half should meet the bottom half.
    apart = [len(group) // 2 for group in (list(g) for _, g in groupby(halves)) for _ in group]
    rank = {contender.id: n for n, contender in enumerate(order)}
    met = np.zeros((count, count), np.int64)
    for n, contender in enumerate(order):
        np.add.at(met[n], [rank[other] for other in contender.opponents if other in rank], 1)
    a, b = np.triu_indices(count, 1)
    lean, gap = np.array([contender.lean for contender in order]), np.take(halves, a) - np.take(halves, b)
    lopsided = np.minimum(abs(lean[a]), abs(lean[b])) >= MAX_LEAN
    cost = (
        _REMATCH * met[a, b]
        + (lean[a] * lean[b] > 0) * np.where(lopsided, _LOPSIDED, _SAME_SIDE)
        + _SCORE_GAP * gap * gap
        + np.where(gap, b - a, abs(b - a - np.take(apart, a)))
    )
    edges = list(zip(a.tolist(), b.tolist(), (_ALL - cost).tolist(), strict=True))
    if count % 2:
        fewest = min(contender.byes for contender in order)
        edges += [
            (n, count, _ALL - _SCORE_GAP * (halves[n] - halves[-1] + 2) ** 2 - 2**9 * (count - n))
            for n, contender in enumerate(order)
            if contender.byes == fewest
        ]
    return edges


def _table(higher: Contender, lower: Contender, number: int) -> Pairing:
    faults = {
        "A rematch: no pairing of the whole round has fewer": lower.id in higher.opponents,
        "Paired across score groups": higher.points != lower.points,
        "Both were due the same side": higher.lean * lower.lean > 0,
    }
    notes = tuple(note for note, applies in faults.items() if applies)
    return with_sides(higher, lower, number % 2 == 0)._replace(notes=notes)
