"""The results that count, read in one query however many there are."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from django.db.models import QuerySet

from games.leagues.models import FileImport, League, Participant, Player

FEW_PARTS = 2500  # adding up so many takes about 30 ms


def score(winner: str, forfeit: bool, side: str) -> float:
    """`winner` is empty for a draw, or with `forfeit` when both sides lost."""
    return float(winner == side) if winner or forfeit else 0.5


class Counted(NamedTuple):
    day: date
    axis: list[int]
    allies: list[int]
    winner: str
    forfeit: bool
    sides_unknown: bool = False

    def score(self, side: str) -> float:
        return score(self.winner, self.forfeit, side)


def are_many(league: League, few: int = FEW_PARTS) -> bool:
    """Whether adding up the league's results is work for a child process."""
    return Participant.objects.filter(result__league=league).order_by()[few:].exists()


def parts(league: League, **narrowed: Any) -> QuerySet[Participant]:
    """Of the league's results, oldest first. `narrowed` filters the results."""
    conditions = {f"result__{name}": value for name, value in {"league": league, **narrowed}.items()}
    unfinished = FileImport.objects.filter(finished=False)
    rows = Participant.objects.filter(**conditions).exclude(result__imported__in=unfinished)
    return rows.order_by("result__played", "result_id", "pk")


def counted(league: League, **narrowed: Any) -> Iterator[Counted]:
    """Oldest first. `narrowed` filters the results."""
    being_merged = Player.with_hidden.filter(league=league, merging_into__gt=0)
    kept = dict(being_merged.values_list("pk", "merging_into"))
    of_result = (f"result__{column}" for column in ("id", "played", "winner", "forfeit", "sides_unknown"))
    rows = parts(league, status="confirmed", **narrowed).values_list(*of_result, "side", "player")
    for (_, day, *outcome), own in groupby(rows.iterator(10_000), key=itemgetter(0, 1, 2, 3, 4)):
        game = Counted(day, [], [], *outcome)
        for *_, side, player in own:
            (game.axis if side == "axis" else game.allies).append(kept.get(player, player))
        yield game
