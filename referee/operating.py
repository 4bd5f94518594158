"""The operator's commands. Each runs after Django is set up and the data folder is known."""

import signal
import threading
from pathlib import Path

from django.conf import settings

from referee import backups, database, workers


def work() -> None:
    if not settings.REDIS_URL:
        raise backups.Unusable("Without REDIS_URL, `referee serve` runs its own workers.")
    database.migrate()
    workers.start()
    print("The worker is ready.", flush=True)
    stopped = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopped.set())
    while not stopped.wait(5):
        if not workers.alive():
            raise backups.Unusable("A queue's worker has stopped.")
        (settings.DATA_FOLDER / "worker-alive").touch()


def back_up(path: Path) -> None:
    backups.back_up(path)
    print(f"Backed up to {path}")


def restore(path: Path) -> None:
    database.migrate()
    print(f"Restored from {path}. What was here is kept in {backups.restore(path)}")
