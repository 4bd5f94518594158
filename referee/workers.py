"""Celery's workers, as threads: of the server on a laptop, and of `referee worker` when hosted."""

import logging
import threading
import time
from datetime import timedelta
from typing import Any

from celery import Celery
from celery.signals import task_postrun
from django.conf import settings
from django.db import close_old_connections

from games.analysis import working
from games.analysis.tasks import sweep_analyses
from games.leagues.scores import ratings
from games.leagues.upkeep import tidying
from games.tables.background import jobs
from games.tables.operating import health
from games.tables.storage import removal
from referee.celery import app

# Each queue has threads of its own, so that no job delays a victory check or a table's battles.
# Those of "analysis" only wait: the work is done in low-priority processes.
THREADS = {
    "victory": 1,
    "combat": 4 if settings.REDIS_URL else 1,
    "leagues": 1,
    "analysis": settings.JOB_WORKERS,
}

_logger = logging.getLogger(__name__)
_workers: dict[str, Any] = {}
_last_listening: dict[str, float] = {}


def start() -> None:
    app.loader.import_default_modules()
    task_postrun.connect(_let_go_of_the_database)
    for queue, threads in THREADS.items():
        _start_worker(queue, threads)
    if not settings.REDIS_URL:
        working.requeue_all()  # hosted, another worker may be holding a chunk
    threading.Thread(target=_sweep_forever, name="sweep", daemon=True).start()


def alive() -> bool:
    return all(thread.is_alive() for thread in health.worker_threads)


def listening() -> bool:
    """Whether each queue's worker has answered a recent call of this.

    It answers between two waits for Redis, so one that lives but cannot connect does not count.
    """
    for queue, worker in _workers.items():
        worker.consumer.call_soon(_note_listening, queue)
    lately = time.monotonic() - health.SECONDS_VOUCHED
    return all(_last_listening.get(queue, lately) > lately for queue in THREADS)


def _note_listening(queue: str) -> None:
    _last_listening[queue] = time.monotonic()


def _let_go_of_the_database(**_: Any) -> None:
    """Or a thread would keep a connection that died with the database."""
    close_old_connections()


def _start_worker(queue: str, threads: int) -> None:
    # A worker's choice of queues is kept on its application, so workers that shared one would share a queue.
    own = Celery(app.main, set_as_current=False, fixups=[])
    own.config_from_object("django.conf:settings", namespace="CELERY")
    _workers[queue] = worker = own.WorkController(
        hostname=f"{queue}@referee",
        pool_cls="threads",
        concurrency=threads,
        queues=[queue],
        use_eventloop=False,  # there is only one to a process
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    thread = threading.Thread(target=worker.start, name=f"{queue}-worker", daemon=True)
    thread.start()
    health.worker_threads.append(thread)


def _sweep_forever() -> None:
    """Send again whatever a dead worker or an emptied Redis has lost."""
    patience = timedelta()
    while True:
        try:
            jobs.requeue_unfinished(older_than=patience)
            ratings.requeue_outdated()
            tidying.queue_if_due()
            removal.queue_forgotten()
            sweep_analyses()
        except Exception as error:
            _logger.warning("The sweep will try again: %r", error)
        close_old_connections()
        patience = timedelta(seconds=settings.SWEEP_SECONDS)
        time.sleep(settings.SWEEP_SECONDS)
