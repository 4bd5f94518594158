"""Elo ratings for teams. A day is one rating period, so the order of its games never matters."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from math import fsum
from typing import NamedTuple


class RatedGame(NamedTuple):
    """`score` is the Axis's: 1, 0.5 or 0."""

    day: date
    axis: Sequence[int]
    allies: Sequence[int]
    score: float


@dataclass(slots=True)
class Rating:
    value: float
    games: int = 0
    days: list[date] = field(default_factory=list)
    values: "array[float]" = field(default_factory=lambda: array("d"))  # a league can have millions

    @property
    def history(self) -> list[tuple[date, float]]:
        """The rating at the end of each day played."""
        return list(zip(self.days, self.values, strict=True))


def to_a_tenth(rating: float) -> float:
    """So that rounding it again gives the nearest whole number.

    >>> to_a_tenth(1527.46), to_a_tenth(1527.54), to_a_tenth(1527.96)
    (1527.4, 1527.5, 1528.0)
    """
    tenths = round(rating, 1)
    return round(tenths - 0.1, 1) if tenths % 1 == 0.5 and rating < tenths else tenths


def expected_score(rating: float, opponent: float) -> float:
    return 1 / (1 + 10 ** (max(-4000, min(4000, opponent - rating)) / 400))


def rate(games: Iterable[RatedGame], start: float, k: float) -> dict[int, Rating]:
    """Rate games that come in order of day.

    A team plays at its members' mean. Each member of the smaller team moves by the full step, and the
    larger team shares the same total, so that a game neither makes nor destroys points.
    """
    ratings: dict[int, Rating] = defaultdict(lambda: Rating(start))

    def mean(team: Sequence[int]) -> float:
        return fsum(ratings[player].value for player in team) / len(team)

    for day, period in groupby(games, key=lambda game: game.day):
        changes: dict[int, list[float]] = defaultdict(list)
        for _, axis, allies, score in period:
            moved = k * (score - expected_score(mean(axis), mean(allies))) * min(len(axis), len(allies))
            for player in axis:
                changes[player].append(moved / len(axis))
            for player in allies:
                changes[player].append(-moved / len(allies))
        for player, steps in changes.items():
            rating = ratings[player]
            rating.value += fsum(steps)  # exactly rounded, so the same in any order
            rating.games += len(steps)
            rating.days.append(day)
            rating.values.append(rating.value)
    return dict(ratings)
