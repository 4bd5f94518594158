"""The results that count, read in one query however many there are."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from games.leagues.models import League, Participant


def score(winner: str, forfeit: bool, side: str) -> float:
    """`winner` is empty for a draw, or with `forfeit` when both sides lost."""
    return float(winner == side) if winner or forfeit else 0.5


class Counted(NamedTuple):
    day: date
    axis: list[int]
    allies: list[int]
    winner: str
    forfeit: bool

    def score(self, side: str) -> float:
        return score(self.winner, self.forfeit, side)


def counted(league: League, **narrowed: Any) -> Iterator[Counted]:
    """Oldest first. `narrowed` filters the results."""
    conditions = {"league": league, "status": "confirmed", **narrowed}
    rows = (
        Participant.objects.filter(**{f"result__{name}": value for name, value in conditions.items()})
        .order_by("result__played", "result_id")
        .values_list("result", "result__played", "result__winner", "result__forfeit", "side", "player")
    )
    for (_, day, winner, forfeit), parts in groupby(rows.iterator(10_000), key=itemgetter(0, 1, 2, 3)):
        game = Counted(day, [], [], winner, forfeit)
        for *_, side, player in parts:
            (game.axis if side == "axis" else game.allies).append(player)
        yield game
