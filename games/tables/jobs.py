"""Queueing jobs. A job is a row, so one that the broker lost is simply sent again."""

from datetime import timedelta
from functools import partial

from celery import current_app
from django.db import transaction
from django.utils import timezone

from games.core.codec import from_json
from games.core.engine import Engine
from games.tables.models import Game, Job

VICTORY = "victory"


def queue_victory_check(game: Game, version: int) -> None:
    job = Job.objects.create(kind=VICTORY, game=game, version=version)
    transaction.on_commit(partial(send, job), robust=True)


def repeat_victory_check(engine: Engine, game: Game) -> None:
    """Judge the last turn's end again, for a game that was finished or exported before its check ran."""
    snapshot = game.snapshots.latest("version")
    if snapshot.version and engine.can_be_won(from_json(snapshot.state, engine.state_type)):
        queue_victory_check(game, snapshot.version)


def send(job: Job) -> None:
    current_app.tasks[f"referee.{job.kind}"].delay(str(job.id))


def requeue_unfinished(older_than: timedelta = timedelta()) -> None:
    unfinished = Job.objects.filter(status__in=[Job.Status.QUEUED, Job.Status.RUNNING])
    for job in unfinished.filter(created__lte=timezone.now() - older_than).order_by("created"):
        send(job)
