"""Keeping a league's ratings in step with its results. Any change has them all worked out again."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from uuid import UUID

from celery import current_app
from django.db import transaction
from django.db.models import F

from games.core.codec import to_json
from games.core.refusal import Refused
from games.leagues import elo
from games.leagues.counted import are_many, counted
from games.leagues.models import League, Player
from games.tables import batches, heavy


def outdate(league: League) -> None:
    League.objects.filter(pk=league.pk).update(revision=F("revision") + 1)
    league.refresh_from_db(fields=["revision"])
    transaction.on_commit(lambda: _send(league.pk), robust=True)


def _send(league_id: UUID) -> None:
    current_app.tasks["referee.ratings"].delay(str(league_id))


def requeue_outdated() -> None:
    for league_id in League.objects.filter(rated__lt=F("revision"), deleted=False).values_list(
        "pk", flat=True
    ):
        _send(league_id)


class _Outdated(Exception):
    """A result changed meanwhile. The job that it queued writes instead."""


def rebuild(league_id: UUID | str) -> None:
    league = _to_rate(league_id)
    if league and are_many(league):
        with suppress(Refused):  # the child is busy, and the sweep sends the job again
            heavy.run_bulk(rebuild_here, league_id)
    else:
        rebuild_here(league_id)


def _to_rate(league_id: UUID | str) -> League | None:
    return League.objects.filter(pk=league_id, rated__lt=F("revision"), deleted=False).first()


def rebuild_here(league_id: UUID | str) -> None:
    """Reads without the lock, and writes in batches. The ratings are current once the last is written."""
    if (league := _to_rate(league_id)) is None:
        return
    games = (elo.RatedGame(g.day, g.axis, g.allies, g.score("axis")) for g in counted(league, forfeit=False))
    ratings = elo.rate(games, league.rating_start, league.rating_k)
    unchanged = League.objects.filter(pk=league_id, revision=league.revision)

    def store(changes: list[tuple[int, dict[str, Any]]]) -> None:
        if not unchanged.select_for_update().values_list("pk"):
            raise _Outdated
        for player, fresh in changes:
            Player._base_manager.filter(pk=player).update(**fresh)

    with suppress(_Outdated):
        batches.write(_changes(league, ratings), store)
        unchanged.update(rated=league.revision)


def _changes(league: League, ratings: dict[int, elo.Rating]) -> Iterator[tuple[int, dict[str, Any]]]:
    everyone = list(league.players.values_list("pk", flat=True))
    for first in range(0, len(everyone), 100):  # histories are long, and no read may stay open over a write
        some = league.players.filter(pk__in=everyone[first : first + 100])
        for stored in list(some.values("pk", "rating", "rated_games", "history")):
            player = stored.pop("pk")  # type: ignore[misc]
            fresh: dict[str, Any] = {"rating": None, "rated_games": 0, "history": "[]"}
            if rating := ratings.get(player):
                history = to_json([(day, round(value, 1)) for day, value in rating.history])
                fresh = {"rating": rating.value, "rated_games": rating.games, "history": history}
            if fresh != stored:
                yield player, fresh
