"""Keeping a league's ratings in step with its results. Any change has them all worked out again."""

from uuid import UUID

from celery import current_app
from django.db import transaction
from django.db.models import F

from games.core.codec import to_json
from games.leagues import elo
from games.leagues.counted import counted
from games.leagues.models import League


def outdate(league: League) -> None:
    League.objects.filter(pk=league.pk).update(revision=F("revision") + 1)
    league.refresh_from_db(fields=["revision"])
    transaction.on_commit(lambda: _send(league.pk), robust=True)


def _send(league_id: UUID) -> None:
    current_app.tasks["referee.ratings"].delay(str(league_id))


def requeue_outdated() -> None:
    for league_id in League.objects.filter(rated__lt=F("revision")).values_list("pk", flat=True):
        _send(league_id)


def rebuild(league_id: UUID | str) -> None:
    """Reads without the lock. If a result changed meanwhile, the job that it queued writes instead."""
    league = League.objects.filter(pk=league_id, rated__lt=F("revision")).first()
    if league is None:
        return
    games = (elo.RatedGame(g.day, g.axis, g.allies, g.score("axis")) for g in counted(league, forfeit=False))
    ratings = elo.rate(games, league.rating_start, league.rating_k)
    histories = {
        player: to_json([(day, round(value, 1)) for day, value in rating.history])
        for player, rating in ratings.items()
    }
    with transaction.atomic():
        if not League.objects.filter(pk=league_id, revision=league.revision).update(rated=league.revision):
            return
        for player, *stored in list(league.players.values_list("pk", "rating", "rated_games", "history")):
            rating = ratings.get(player)
            fresh = [rating.value, rating.games, histories[player]] if rating else [None, 0, "[]"]
            if fresh != stored:
                league.players.filter(pk=player).update(
                    rating=fresh[0], rated_games=fresh[1], history=fresh[2]
                )
