"""Queueing jobs. A job is a row, so one that the broker lost is simply sent again."""

from datetime import timedelta

from celery import current_app
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.core.engine import TableEngine
from games.tables import live
from games.tables.models import Game, Job
from games.tables.storage import lookups

VICTORY, COMBAT = "victory", "combat"
UNFINISHED = (Job.Status.QUEUED, Job.Status.RUNNING)


def queue_victory_check(game: Game, version: int | None = None) -> None:
    """Of the turn that ended at a version, or without one of the whole game."""
    send_on_commit(Job.objects.create(kind=VICTORY, game=game, version=version))


def repeat_victory_check(engine: TableEngine, game: Game) -> None:
    """Judge a game again that was finished or exported, perhaps before a check ran or by an older Referee."""
    if engine.judges_victory and not game.ending and game.snapshots.filter(version__gt=0).exists():
        queue_victory_check(game)


def combat_under_way(game: Game) -> QuerySet[Job]:
    return game.jobs.filter(kind=COMBAT, status__in=UNFINISHED)


def cancel_combat(game: Game) -> None:
    if lookups.job_is_unfinished(game, COMBAT):
        combat_under_way(game).update(status=Job.Status.CANCELLED)
        live.announce_job(game.id)


def wake_combat(game: Game) -> None:
    """A player may have answered what a paused battle was waiting for."""
    if lookups.job_is_unfinished(game, COMBAT):
        for job in combat_under_way(game):
            send_on_commit(job)


def send_on_commit(job: Job) -> None:
    transaction.on_commit(lambda: send(job), robust=True)


def send(job: Job) -> None:
    current_app.tasks[f"referee.{job.kind}"].delay(str(job.id))


def requeue_unfinished(older_than: timedelta = timedelta()) -> None:
    unfinished = Job.objects.filter(status__in=UNFINISHED)
    for job in unfinished.filter(created__lte=timezone.now() - older_than).order_by("created"):
        send(job)
