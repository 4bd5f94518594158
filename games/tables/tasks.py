"""Celery tasks: thin, given an id, and safe to run twice."""

import time
from contextlib import suppress

from celery import shared_task
from django.db import InterfaceError, OperationalError
from msgspec.structs import replace

from games.core.refusal import Refused
from games.tables import combat, jobs, live, log
from games.tables.models import Job
from games.tables.table import Table, locked

SECONDS_BETWEEN_ROUNDS = 0.03  # lets a waiting writer, such as a cancellation, have the lock


@shared_task(name=f"referee.{jobs.VICTORY}")
def check_victory(job_id: str) -> None:
    job = Job.objects.filter(pk=job_id, status=Job.Status.QUEUED).first()
    if job is None or job.game_id is None:
        return
    with suppress(Refused), locked(job.game_id) as table:  # refused: the game has just been deleted
        # In order, so that the first turn to win is the one that counts.
        for due in table.game.jobs.filter(kind=jobs.VICTORY, status=Job.Status.QUEUED).order_by("version"):
            due.status = _judge(table, due.version or 0)
            due.save(update_fields=["status"])


def _judge(table: Table, version: int) -> Job.Status:
    game, engine = table.game, table.engine
    if game.ending or not game.entries.filter(version=version, undone_by=None).exists():
        return Job.Status.CANCELLED
    decided, _ = engine.winner(table.state)
    if not decided and (verdict := engine.verdict(log.state_at(engine, game, version))):
        table.append(replace(table.entry("verdict", verdict), cause=version), table.state)
    return Job.Status.DONE


@shared_task(name=f"referee.{jobs.COMBAT}")
def resolve_combat(job_id: str) -> None:
    unfinished = Job.objects.filter(pk=job_id, status__in=jobs.UNFINISHED)
    game_id = unfinished.values_list("game_id", flat=True).first()
    if game_id is None:
        return
    try:
        while True:
            with locked(game_id) as table:
                job = unfinished.first()
                if job is None or not combat.step(table, job):
                    return
            time.sleep(SECONDS_BETWEEN_ROUNDS)
    except Refused:
        return  # the game has just been deleted
    except (OperationalError, InterfaceError):
        raise  # the database may come back, and the sweep sends the job again
    except Exception:
        unfinished.update(status=Job.Status.FAILED)
        live.announce_job(game_id)
        raise
