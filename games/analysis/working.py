"""A job's life as workers see it: a chunk at a turn, and then to the back of the queue."""

import logging
import math
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q, Sum, Value
from django.db.models.functions import Greatest
from django.utils import timezone

from games.analysis import jobs
from games.analysis.limits import MAX_JOB_MINUTES
from games.analysis.models import UNFINISHED, Analysis, Chunk, Status
from games.analysis.questions import answer_packed
from games.core.refusal import Refusal, Refused
from games.system.processes import Abandoned, Crashed, Pool, Solver

LEASE = timedelta(seconds=30)
MOST_ATTEMPTS = 3
GAVE_UP = Refusal("job-failed", f"Part of this job stopped its worker {MOST_ATTEMPTS} times.")
# An estimate can be wrong, and a busy machine is slow, but no chunk keeps a worker for ever.
LONGEST_CHUNK = timedelta(minutes=3 * MAX_JOB_MINUTES)
OVERRAN = Refusal("too-costly", "This took far longer than estimated, and was stopped.")

_logger = logging.getLogger(__name__)
_solvers = Pool(settings.JOB_WORKERS, niceness=10)


def take_turn(job_id: UUID) -> None:
    with _solvers.solver() as solver:
        if chunk := _claim(job_id):
            _work(solver, chunk)
    if chunk:
        jobs.send(job_id)


def _claim(job_id: UUID) -> Chunk | None:
    """The first chunk that is neither done nor held by a living worker."""
    now = timezone.now()
    free = Chunk.objects.filter(Q(held_until=None) | Q(held_until__lt=now), analysis_id=job_id, done=False)
    if not free.exists():
        return None
    with transaction.atomic():
        # Every transaction here writes the job's row first, which makes its workers take turns.
        if not jobs.update(job_id, status=Status.RUNNING):
            return None
        if chunk := free.order_by("number").first():
            chunk.attempts, chunk.held_until = chunk.attempts + 1, now + LEASE
            chunk.save(update_fields=["attempts", "held_until"])
    return chunk


def _work(solver: Solver, chunk: Chunk) -> None:
    if chunk.attempts > MOST_ATTEMPTS:
        jobs.stop(chunk.analysis_id, GAVE_UP)
        return
    try:
        _store(chunk, solver.call(answer_packed, bytes(chunk.work), wanted=partial(_pulse, chunk)))
    except Refused as refused:
        jobs.stop(chunk.analysis_id, refused.refusal)
    except Abandoned:
        pass
    except Crashed as crash:
        _logger.warning("Chunk %s of a job failed: %s", chunk.number, crash)
        Chunk.objects.filter(pk=chunk.pk).update(held_until=None)


def _pulse(chunk: Chunk, seconds: float) -> bool:
    """Keep hold of a long chunk, and credit it by the clock. False once the job has ended."""
    if seconds > LONGEST_CHUNK.total_seconds():
        raise Refused(OVERRAN)
    credit = chunk.milliseconds * 0.95 * math.tanh(1000 * seconds / chunk.milliseconds)
    with transaction.atomic():
        if not jobs.update(chunk.analysis_id):
            return False
        Chunk.objects.filter(pk=chunk.pk).update(held_until=timezone.now() + LEASE)
        _advance(chunk.analysis_id, credit)
    jobs.announce(chunk.analysis_id)
    return True


def _store(chunk: Chunk, answer: bytes) -> None:
    job_id = chunk.analysis_id
    undone = Chunk.objects.filter(analysis_id=job_id, done=False)
    with transaction.atomic():
        if not jobs.update(job_id):
            return
        undone.filter(pk=chunk.pk).update(done=True, answer=answer, work=b"")
        if undone.exists():
            _advance(job_id)
        else:
            jobs.update(job_id, status=Status.DONE, progress=1)
    jobs.announce(job_id)


def _advance(job_id: UUID, credit: float = 0) -> None:
    done = Chunk.objects.filter(analysis_id=job_id, done=True).aggregate(sum=Sum("milliseconds", default=0))
    jobs.update(job_id, progress=Greatest("progress", Value(done["sum"] + credit) / F("milliseconds")))


def requeue_stalled() -> None:
    """Send again the jobs that nobody has worked on for a while: a message or a worker was lost."""
    stalled = Analysis.objects.filter(status__in=UNFINISHED, touched__lt=timezone.now() - LEASE)
    for job_id in list(stalled.values_list("id", flat=True)):
        jobs.update(job_id)
        jobs.send(job_id)


def requeue_all() -> None:
    """At start, when no worker can be holding anything."""
    for job in Analysis.objects.filter(status__in=UNFINISHED).order_by("touched"):
        job.chunks.filter(done=False).update(held_until=None)
        jobs.send(job.id, settings.JOB_WORKERS)
