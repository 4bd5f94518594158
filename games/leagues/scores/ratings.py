"""Keeping a league's ratings in step with its results. Any change has them all worked out again."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from uuid import UUID

from celery import current_app
from django.db import transaction
from django.db.models import F, QuerySet

from games.core.codec import to_json
from games.core.refusal import Refused
from games.leagues.access import live
from games.leagues.models import League, Player
from games.leagues.scores import elo
from games.leagues.scores.counted import are_many, counted
from games.tables.background import heavy
from games.tables.storage import batches


def outdate(league: League) -> None:
    League.objects.filter(pk=league.pk).update(revision=F("revision") + 1)
    league.refresh_from_db(fields=["revision"])
    transaction.on_commit(lambda: _send(league.pk), robust=True)


def _send(league_id: UUID) -> None:
    current_app.tasks["referee.ratings"].delay(str(league_id))


def _outdated() -> QuerySet[League]:
    return League.objects.filter(rated__lt=F("revision"), deleted=False)


def requeue_outdated() -> None:
    for league_id in _outdated().values_list("pk", flat=True):
        _send(league_id)


class _Outdated(Exception):
    """A result changed meanwhile. The job that it queued writes instead."""


def rebuild(league_id: UUID | str) -> None:
    league = _outdated().filter(pk=league_id).first()
    if league and are_many(league):
        with suppress(Refused):  # the child is busy, and the sweep sends the job again
            heavy.run_bulk(rebuild_here, league_id)
    else:
        rebuild_here(league_id)


def rebuild_here(league_id: UUID | str) -> None:
    """Reads without the lock, and writes in batches. The ratings are current once the last is written."""
    if (league := _outdated().filter(pk=league_id).first()) is None:
        return
    ratings, by_edition = _rated(league), defaultdict[int, dict[str, list[float]]](dict)
    editions = set(league.results.order_by().values_list("edition", flat=True).distinct())
    for edition in editions:
        for player, rating in (_rated(league, edition) if len(editions) > 1 else ratings).items():
            by_edition[player][edition] = [rating.value, rating.games]
    unchanged = League.objects.filter(pk=league_id, revision=league.revision)

    def store(changes: list[tuple[int, dict[str, Any]]]) -> None:
        if not unchanged.select_for_update().values_list("pk"):
            raise _Outdated
        for player, fresh in changes:
            Player.with_hidden.filter(pk=player).update(**fresh)

    with suppress(_Outdated):
        batches.write(_changes(league, ratings, by_edition), store)
        unchanged.update(rated=league.revision)
        live.announce_change(league_id)


def _rated(league: League, edition: str | None = None) -> dict[int, elo.Rating]:
    """Over all the league's years. An edition's ratings are of its games alone."""
    results = counted(league, forfeit=False, **({"edition": edition} if edition else {}))
    games = (elo.RatedGame(each.day, each.axis, each.allies, each.score("axis")) for each in results)
    return elo.rate(games, league.rating_start, league.rating_k)


def current(league: League, edition: str | None = None) -> dict[int, float]:
    """Worked out now, for what cannot wait for the job. One who has no rating gets the starting one."""
    values = {player: rating.value for player, rating in _rated(league, edition).items()}
    return defaultdict(lambda: league.rating_start, values)


def _changes(
    league: League, ratings: dict[int, elo.Rating], by_edition: dict[int, Any]
) -> Iterator[tuple[int, dict[str, Any]]]:
    everyone = list(league.players.values_list("pk", flat=True))
    for first in range(0, len(everyone), 100):  # histories are long, and no read may stay open over a write
        some = league.players.filter(pk__in=everyone[first : first + 100])
        for stored in list(some.values("pk", "rating", "rated_games", "history", "by_edition")):
            player = stored.pop("pk")  # type: ignore[misc]
            fresh: dict[str, Any] = {"rating": None, "rated_games": 0, "history": "[]"}
            if rating := ratings.get(player):
                history = to_json([(day, elo.to_a_tenth(value)) for day, value in rating.history])
                fresh = {"rating": rating.value, "rated_games": rating.games, "history": history}
            fresh["by_edition"] = by_edition.get(player, {})
            if fresh != stored:
                yield player, fresh
