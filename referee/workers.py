"""On a laptop, Celery's workers are threads of the server."""

import threading
import time

from celery import Celery
from django.conf import settings
from django.db import connection

from games.analysis import asking, working
from games.analysis.tasks import sweep_analyses
from games.leagues.tasks import sweep_ratings
from games.tables import jobs
from games.tables.tasks import sweep
from referee.celery import app

# Each queue has threads of its own, so that no job delays a victory check or a table's battles.
# Those of "analysis" only wait: the work is done in low-priority processes.
THREADS = {"victory": 1, "combat": 1, "leagues": 1, "analysis": settings.JOB_WORKERS}
SWEEP_SECONDS = 30


def start() -> None:
    app.loader.import_default_modules()
    for queue, threads in THREADS.items():
        _start_worker(queue, threads)
    jobs.requeue_unfinished()
    working.requeue_all()
    sweep_ratings.delay()
    # This thread's connection stays open. SQLite would otherwise checkpoint and delete its write-ahead
    # log each time a request closed the only one.
    connection.ensure_connection()
    threading.Thread(target=_sweep_forever, name="sweep", daemon=True).start()
    threading.Thread(target=asking.get_ready, name="warm-up", daemon=True).start()


def _start_worker(queue: str, threads: int) -> None:
    # A worker's choice of queues is kept on its application, so workers that shared one would share a queue.
    own = Celery(app.main, set_as_current=False, fixups=[])
    own.config_from_object("django.conf:settings", namespace="CELERY")
    worker = own.WorkController(
        hostname=f"{queue}@laptop",
        pool_cls="threads",
        concurrency=threads,
        queues=[queue],
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    threading.Thread(target=worker.start, name=f"{queue}-worker", daemon=True).start()


def _sweep_forever() -> None:
    while True:
        time.sleep(SWEEP_SECONDS)
        sweep.delay()
        sweep_analyses.delay()
        sweep_ratings.delay()
