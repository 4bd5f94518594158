"""The operator's commands. Each runs after Django is set up and the data folder is known."""

import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from games.tables.operating import health
from referee import backups, database, workers
from referee.stopping import stop_now

SECONDS_BETWEEN_CHECKS = 1


def work() -> None:
    if not settings.REDIS_URL:
        raise backups.Unusable("Without REDIS_URL, `referee serve` runs its own workers.")
    database.migrate()
    stopped = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopped.set())
    workers.start()
    announced = False
    while not stopped.wait(SECONDS_BETWEEN_CHECKS):
        if not workers.alive():
            print("referee: A queue's worker has stopped.", file=sys.stderr)
            stop_now(1)
        if workers.listening():
            health.vouch_for_jobs()
            with suppress(OSError):  # the container then shows as unhealthy, but jobs go on
                (settings.DATA_FOLDER / "worker-alive").touch()
            if not announced:
                print("The worker is ready.", flush=True)
                announced = True
    stop_now()


def back_up(path: Path) -> None:
    backups.back_up(path)
    print(f"Backed up to {path}")


def restore(path: Path) -> None:
    database.migrate()
    print(f"Restored from {path}. What was here is kept in {backups.restore(path)}")
