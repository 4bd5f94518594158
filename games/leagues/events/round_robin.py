"""Everybody meets everybody once."""

from collections.abc import Sequence
from itertools import combinations

from games.leagues.events.field import Contender, Pairing
from games.leagues.events.matching import best_matching


def pair(contenders: Sequence[Contender], present: set[int]) -> list[Pairing]:
    """The next round among those `present`; empty once they have all met.

    It follows the circle method's schedule. After a withdrawal, a late entry or a change by hand, it makes
    as many of the missing games as it can, those longest due first.
    """
    order = sorted(contenders, key=lambda contender: contender.seed)
    rounds = len(order) - 1 + len(order) % 2

    def due(a: int, b: int) -> int:
        return (2 * a if b == rounds else a + b) % rounds

    graph = [
        (a, b, (rounds - due(a, b)) ** 2)
        for a, b in combinations(range(len(order)), 2)
        if {order[a].id, order[b].id} <= present and order[b].id not in order[a].opponents
    ]
    # Sides by the parity of the seeds leave nobody more than one game from even.
    tables = [
        Pairing(order[a].id, order[b].id) if (a + b) % 2 else Pairing(order[b].id, order[a].id)
        for a, b in sorted(sorted(ends) for ends in best_matching(graph))
    ]
    playing = {entrant for table in tables for entrant in (table.axis, table.allies)}
    return tables and tables + [Pairing(c.id, None) for c in order if c.id in present - playing]
