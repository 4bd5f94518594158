"""Single elimination. A pairing's slot is its place in the bracket: slots 0 and 1 lead to slot 0."""

from collections.abc import Mapping, Sequence

from games.leagues.events.field import Contender, Pairing, with_sides


def first_round(order: Sequence[Contender]) -> dict[int, Pairing]:
    """Best against worst, so placed that the top two can meet only in the final. The best get any byes."""
    places = [0]
    while len(places) < len(order):
        places = [rank for place in places for rank in (place, 2 * len(places) - 1 - place)]
    return next_round({slot: order[rank] for slot, rank in enumerate(places) if rank < len(order)})


def next_round(winners: Mapping[int, Contender]) -> dict[int, Pairing]:
    """`winners` are by the slot they come from. Whoever finds the neighbouring slot empty has a bye."""
    pairings = {}
    for slot in sorted({slot // 2 for slot in winners}):
        first, *second = (winners[s] for s in (2 * slot, 2 * slot + 1) if s in winners)
        pairings[slot] = with_sides(first, second[0], slot % 2 == 0) if second else Pairing(first.id, None)
    return pairings
