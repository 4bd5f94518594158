"""A result's row as the game that was played, and back."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import groupby
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from msgspec.structs import asdict

from games.core.codec import from_json, to_json
from games.core.refusal import malformed
from games.leagues.models import Participant, Result
from games.leagues.shapes import EARLIEST, SIDES, GameOutcome, GamePlayed, Part


class _Facts(GameOutcome, frozen=True, kw_only=True, omit_defaults=True):
    options: tuple[str, ...] = ()
    sides_unknown: bool = False


def facts_of(result: Result) -> GamePlayed:
    """Prefetch `participants__player` when reading many."""
    parts = ((part.side, part.player_id, part.player.name, part.powers) for part in result.participants.all())
    return _game(result.facts, result.played, result.edition, result.scenario, parts)


def every_game(parts: QuerySet[Participant]) -> Iterator[tuple[str, GamePlayed]]:
    """The key and the facts of each result of `counted.parts`, in one query and little memory."""
    of_result = (f"result__{column}" for column in ("id", "key", "facts", "played", "edition", "scenario"))
    rows = parts.values_list(*of_result, "side", "player", "player__name", "powers").iterator(2000)
    for (_, key, facts, day, edition, scenario), own in groupby(rows, key=lambda row: row[:6]):
        yield key, _game(facts, day, edition, scenario, (row[6:] for row in own))


def _game(facts: str, day: date, edition: str, scenario: str, parts: Iterable[tuple[Any, ...]]) -> GamePlayed:
    teams: dict[str, Any] = dict.fromkeys(SIDES, ())
    for side, player, name, powers in parts:
        teams[side] += (Part(player, name, tuple(powers)),)
    stored = asdict(from_json(facts, _Facts))
    return GamePlayed(**stored, **teams, date=day, edition=edition, scenario=scenario or None)


def players_of(game: GamePlayed) -> dict[int, str]:
    """Each player's side."""
    return {part.player: side for side in SIDES for part in getattr(game, side) if part.player}


def check_facts(game: GamePlayed) -> None:
    """What must hold of any result, whoever played it."""
    # The service's date is UTC's, and the players' may be a day ahead.
    if not EARLIEST <= game.date <= timezone.now().date() + timedelta(days=1):
        raise malformed(f"A game's date is from {EARLIEST.year} to today, not {game.date}.", "bad-date")
    if game.ended_by == "draw" and game.winner:
        raise malformed("A draw has no winner.")
    if game.ended_by in ("victory", "concession") and not game.winner:
        raise malformed(f"Say which side won the {game.ended_by}, or that it was a draw.")


def fill(result: Result, game: GamePlayed) -> None:
    """Put all but the game's teams into a row. Nothing is saved."""
    result.facts = to_json(_Facts(**{name: getattr(game, name) for name in _Facts.__struct_fields__}))
    result.played, result.edition, result.scenario = game.date, game.edition, game.scenario or ""
    result.winner, result.forfeit = game.winner or "", game.ended_by == "forfeit"
    result.bid, result.bid_side, result.sides_unknown = game.bid, game.bid_side or "", game.sides_unknown


def participants(result_id: int, game: GamePlayed) -> list[Participant]:
    """Of a game whose players all have ids. Nothing is saved."""
    return [
        Participant(result_id=result_id, player_id=part.player, side=side, powers=list(part.powers))
        for side in SIDES
        for part in getattr(game, side)
    ]
