"""Celery tasks: thin, given an id, and safe to run twice."""

from uuid import UUID

from celery import shared_task

from games.analysis import jobs, working


@shared_task(name=jobs.TASK)
def analyse(job_id: str) -> None:
    working.take_turn(UUID(job_id))


@shared_task(name="referee.sweep_analyses")
def sweep_analyses() -> None:
    working.requeue_stalled()
    jobs.forget_old()
