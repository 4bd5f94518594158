"""Swiss pairing, as one maximum-weight matching over the whole field."""

from collections.abc import Sequence
from itertools import groupby

import rustworkx

from games.leagues.events.field import Contender, Pairing, with_sides

MAX_LEAN = 2
# What a pairing costs. One fault outweighs any number of those below it, for up to 256 entrants.
_REMATCH, _LOPSIDED, _SCORE_GAP, _SAME_SIDE = 2**70, 2**60, 2**30, 2**20
_ALL = 2**80


def pair(contenders: Sequence[Contender]) -> list[Pairing]:
    """Pair the next round, the leaders' table first and any bye last."""
    order = sorted(contenders, key=lambda contender: (-contender.points, contender.seed))
    matched = sorted(sorted(ends) for ends in best_matching(graph_of(order)))
    tables = [
        _table(order[a], order[b], n) for n, (a, b) in enumerate(m for m in matched if m[1] < len(order))
    ]
    return tables + [Pairing(order[a].id, None) for a, b in matched if b == len(order)]


def best_matching(graph: "rustworkx.PyGraph[int, int]") -> set[tuple[int, int]]:
    return rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)


def graph_of(order: Sequence[Contender]) -> "rustworkx.PyGraph[int, int]":
    """A node for each entrant by rank, and in an odd field one more for the bye."""
    count = len(order)
    halves = [round(2 * contender.points) for contender in order]
    # Within a score group, the top half should meet the bottom half.
    apart = [len(group) // 2 for group in (list(g) for _, g in groupby(halves)) for _ in group]
    edges = []
    for a, higher in enumerate(order):
        for b in range(a + 1, count):
            lower, gap = order[b], halves[a] - halves[b]
            cost = _SCORE_GAP * gap * gap + (b - a if gap else abs(b - a - apart[a]))
            if higher.lean * lower.lean > 0:
                cost += _LOPSIDED if min(abs(higher.lean), abs(lower.lean)) >= MAX_LEAN else _SAME_SIDE
            if lower.id in higher.opponents:
                cost += _REMATCH * higher.opponents.count(lower.id)
            edges.append((a, b, _ALL - cost))
    if count % 2:
        fewest = min(contender.byes for contender in order)
        edges += [
            (a, count, _ALL - _SCORE_GAP * (halves[a] - halves[-1] + 2) ** 2 - 2**9 * (count - a))
            for a, contender in enumerate(order)
            if contender.byes == fewest
        ]
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count + count % 2))
    graph.add_edges_from(edges)
    return graph


def _table(higher: Contender, lower: Contender, number: int) -> Pairing:
    faults = {
        "A rematch: no pairing of the whole round has fewer": lower.id in higher.opponents,
        "Paired across score groups": higher.points != lower.points,
        "Both were due the same side": higher.lean * lower.lean > 0,
    }
    notes = tuple(note for note, applies in faults.items() if applies)
    return with_sides(higher, lower, number % 2 == 0)._replace(notes=notes)
