"""On a laptop, Celery's workers are threads of the server."""

import threading
import time

from django.db import connection

from games.tables import jobs
from games.tables.tasks import sweep
from referee.celery import app

# Victory checks have a queue and a thread of their own, so that no other job delays them.
QUEUES = ("victory",)
SWEEP_SECONDS = 30


def start() -> None:
    for queue in QUEUES:
        worker = app.WorkController(
            hostname=f"{queue}@laptop",
            pool_cls="threads",
            concurrency=1,
            queues=[queue],
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
        threading.Thread(target=worker.start, name=f"{queue}-worker", daemon=True).start()
    jobs.requeue_unfinished()
    # This thread's connection stays open. SQLite would otherwise checkpoint and delete its write-ahead
    # log each time a request closed the only one.
    connection.ensure_connection()
    threading.Thread(target=_sweep_forever, name="sweep", daemon=True).start()


def _sweep_forever() -> None:
    while True:
        time.sleep(SWEEP_SECONDS)
        sweep.delay()
