"""Celery tasks: thin, given an id, and safe to run twice."""

from contextlib import suppress
from uuid import UUID

from celery import shared_task

from games.analysis import combat, jobs, working
from games.core.refusal import Refused
from games.tables.background.jobs import WEIGH_RETREAT


@shared_task(name=jobs.TASK)
def analyse(job_id: str) -> None:
    working.take_turn(UUID(job_id))


@shared_task(name=WEIGH_RETREAT)
def weigh_retreat(job_id: str) -> None:
    with suppress(Refused):  # the game has just been deleted
        combat.weigh_retreat(UUID(job_id))


@shared_task(name="referee.sweep_analyses")
def sweep_analyses() -> None:
    working.requeue_stalled()
    jobs.forget_old()
