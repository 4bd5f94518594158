"""Adding a game's rolls up, by power and by side."""

from collections.abc import Iterable, Sequence
from typing import get_args

from games.core.values import Value
from games.rules.luck.chances import Result, rarity
from games.rules.luck.throws import Source, Throw
from games.rules.model.board import Board


class LuckGap(Value, frozen=True):
    """`chance` is that of a result this far from `expected` or further, in the same direction."""

    expected: float
    actual: int
    chance: float


class SourceLuck(Value, frozen=True):
    """`score` counts hits in battles and AA fire, breakthroughs in research, and else the faces' total."""

    source: Source
    dice: int
    score: LuckGap
    ipcs: LuckGap | None


class Luck(Value, frozen=True):
    """A power's or a side's own dice. `hits` are of battles and AA fire; `ipcs` leave out only research."""

    dice: int
    hits: LuckGap
    ipcs: LuckGap
    sources: list[SourceLuck]


class LuckReport(Value, frozen=True):
    powers: dict[str, Luck]
    sides: dict[str, Luck]


def luck_report(board: Board, throws: Sequence[Throw]) -> LuckReport:
    powers = [power for acting in board.turn_order for power in acting]
    return LuckReport(
        {power: _luck([throw for throw in throws if throw.power == power]) for power in powers},
        {side: _luck([t for t in throws if board.power(t.power).side == side]) for side in board.sides},
    )


def _luck(throws: Sequence[Throw]) -> Luck:
    by_source = {source: [throw for throw in throws if throw.source == source] for source in get_args(Source)}
    return Luck(
        sum(throw.dice for throw in throws),
        _gap(throw.score for throw in (*by_source["battles"], *by_source["aa-fire"])),
        _gap(throw.ipcs for throw in throws),
        [
            SourceLuck(
                source,
                sum(throw.dice for throw in own),
                _gap(throw.score for throw in own),
                None if source == "research" else _gap(throw.ipcs for throw in own),
            )
            for source, own in by_source.items()
            if own
        ],
    )


def _gap(throws: Iterable[Sequence[Result]]) -> LuckGap:
    results = [result for throw in throws for result in throw]
    expected = sum((result.mean for result in results), 0.0)
    return LuckGap(round(expected, 9), sum(result.actual for result in results), rarity(results))
