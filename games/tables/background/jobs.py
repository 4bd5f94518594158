"""Queueing jobs. A job is a row, so one that the broker lost is simply sent again."""

from datetime import timedelta

from celery import current_app
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.tables import live
from games.tables.models import Game, Job

VICTORY, COMBAT = "victory", "combat"
WEIGH_RETREAT = "referee.combat_odds"  # a task of `games.analysis`, which has the solver
UNFINISHED = (Job.Status.QUEUED, Job.Status.RUNNING)


def combat_under_way(game: Game) -> QuerySet[Job]:
    return game.jobs.filter(kind=COMBAT, status__in=UNFINISHED)


def cancel_combat(game: Game) -> None:
    if combat_under_way(game).update(status=Job.Status.CANCELLED):
        live.announce_job(game.id)


def wake_combat(game: Game) -> None:
    """A player may have answered what a paused battle was waiting for."""
    for job in combat_under_way(game):
        send_on_commit(job)


def send_on_commit(job: Job) -> None:
    transaction.on_commit(lambda: send(job), robust=True)


def weigh_on_commit(job: Job) -> None:
    transaction.on_commit(lambda: current_app.tasks[WEIGH_RETREAT].delay(str(job.id)), robust=True)


def send(job: Job) -> None:
    current_app.tasks[f"referee.{job.kind}"].delay(str(job.id))


def requeue_unfinished(older_than: timedelta = timedelta()) -> None:
    unfinished = Job.objects.filter(status__in=UNFINISHED)
    for job in unfinished.filter(created__lte=timezone.now() - older_than).order_by("created"):
        send(job)
