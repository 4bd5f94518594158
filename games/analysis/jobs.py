"""A job's life as its client sees it: accepted, read, cancelled and forgotten."""

from collections.abc import Callable
from typing import Any, NamedTuple
from uuid import UUID

from celery import current_app
from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone

from games.analysis import limits
from games.analysis.models import UNFINISHED, Analysis, Chunk, Status
from games.analysis.plans import Plan, assemble
from games.core.codec import to_json
from games.core.refusal import Refusal, Refused, stale
from games.tables import live

TASK = "referee.analysis"
NO_SUCH_JOB = Refusal("no-such-job", "There is no such job. A result is kept for an hour.", ground="missing")


class Ticket(NamedTuple):
    """Who asks. With a `key`, a repeat of the request whose hash is `digest` gets the first one's job."""

    client: str
    key: str = ""
    digest: str = ""


def submit(ticket: Ticket, make_plan: Callable[[], Plan]) -> UUID:
    if earlier := _earlier(ticket):
        return earlier
    _check_room(ticket.client, 0)  # before the planning, which can take seconds
    plan = make_plan()
    try:
        with transaction.atomic():
            return _earlier(ticket) or _store(ticket, plan)
    except IntegrityError:
        if earlier := _earlier(ticket):  # a repeat was stored at the same moment
            return earlier
        raise


def _earlier(ticket: Ticket) -> UUID | None:
    job = Analysis.objects.filter(client=ticket.client, key=ticket.key).first() if ticket.key else None
    if job and job.digest != ticket.digest:
        raise stale("key-reused", "This Idempotency-Key was already used for another request.")
    return job.id if job else None


def _check_room(client: str, milliseconds: float) -> None:
    if not settings.RATE_LIMITS:
        return
    unfinished = Analysis.objects.filter(status__in=UNFINISHED)
    own = list(unfinished.filter(client=client).values_list("milliseconds", flat=True))
    if len(own) >= limits.MAX_CLIENT_JOBS or sum(own) + milliseconds > limits.MAX_CLIENT_MINUTES * 60_000:
        most = f"{limits.MAX_CLIENT_JOBS} jobs or {limits.MAX_CLIENT_MINUTES} minutes of work"
        message = f"You may have {most} waiting. Let a job finish, or cancel one."
        raise Refused(Refusal("queue-full", message, ground="busy"))
    if unfinished.count() >= limits.MAX_SERVICE_JOBS:
        raise Refused(Refusal("queue-full", "Too many jobs are waiting. Try again later.", ground="busy"))


def _store(ticket: Ticket, plan: Plan) -> UUID:
    _check_room(ticket.client, plan.milliseconds)
    job = Analysis.objects.create(kind=plan.kind, milliseconds=plan.milliseconds, **ticket._asdict())
    Chunk.objects.bulk_create(
        Chunk(analysis=job, number=number, **piece._asdict()) for number, piece in enumerate(plan.pieces)
    )
    transaction.on_commit(lambda: send(job.id, min(len(plan.pieces), settings.JOB_WORKERS)), robust=True)
    return job.id


def send(job_id: UUID, turns: int = 1) -> None:
    """Each message is one turn at a worker. A job has no more in the queue than it may use workers."""
    for _ in range(turns):
        current_app.tasks[TASK].delay(str(job_id))


def find(job_id: UUID) -> Analysis:
    job = Analysis.objects.filter(pk=job_id).first()
    if job is None:
        raise Refused(NO_SUCH_JOB)
    return job


def result(job: Analysis) -> bytes:
    """As JSON: null until the job is done."""
    if job.status != Status.DONE:
        return b"null"
    answers = [bytes(answer) for answer in job.chunks.order_by("number").values_list("answer", flat=True)]
    if not answers:  # it has just expired
        raise Refused(NO_SUCH_JOB)
    return assemble(job.kind, answers)


def stop(job_id: UUID, error: Refusal | None = None) -> None:
    """Cancel a job or, with an `error`, fail it. A job that has already ended stays as it is."""
    ending = {"status": Status.FAILED, "error": to_json(error)} if error else {"status": Status.CANCELLED}
    with transaction.atomic():
        if update(job_id, **ending):
            Chunk.objects.filter(analysis_id=job_id).delete()
    announce(job_id)


def update(job_id: UUID, **fields: Any) -> bool:
    """Change a job unless it has ended, and say whether it was changed."""
    return bool(
        Analysis.objects.filter(pk=job_id, status__in=UNFINISHED).update(touched=timezone.now(), **fields)
    )


def group(job_id: UUID) -> str:
    return f"job.{job_id}"


def hint(job_id: UUID) -> dict[str, Any] | None:
    standing = Analysis.objects.filter(pk=job_id).values("status", "progress").first()
    return {"type": "job", **standing} if standing else None


def announce(job_id: UUID) -> None:
    if message := hint(job_id):
        live.announce(group(job_id), message)


def forget_old() -> None:
    old = Analysis.objects.exclude(status__in=UNFINISHED).filter(touched__lt=timezone.now() - limits.KEPT)
    for job in old:  # one by one, so that the write lock is never held long
        job.delete()
