"""Whether the service can store an entry, and whether its jobs are being run."""

import os
import threading
from pathlib import Path

from django.conf import settings
from django.core.cache import cache
from django.db import OperationalError, connection

SECONDS_VOUCHED = 10  # how long a worker's word lasts
_WORKER_SEEN = "worker-seen"

worker_threads: list[threading.Thread] = []  # this process's own
jobs_ran_lately = True  # the last answer of `jobs_are_run`, for an event loop, which may not wait for Redis


def vouch_for_jobs() -> None:
    """Said again and again by a hosted worker that is listening on every queue."""
    cache.set(_WORKER_SEEN, True, SECONDS_VOUCHED)


def jobs_are_run() -> bool:
    """Hosted, the worker's word is kept in Redis, so it is also missing while Redis is."""
    global jobs_ran_lately
    if settings.REDIS_URL:
        jobs_ran_lately = bool(cache.get(_WORKER_SEEN))
    else:
        jobs_ran_lately = all(thread.is_alive() for thread in worker_threads)
    return jobs_ran_lately


def check_files() -> None:
    """SQLite opens a read-only file without complaint. None is opened here: closing it drops the locks."""
    if connection.vendor != "sqlite":
        return
    database = Path(connection.settings_dict["NAME"])
    for path in (database.parent, database, Path(f"{database}-wal"), Path(f"{database}-shm")):
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(None, "it is read-only", str(path))


def check_database() -> None:
    """It answers and would take a write. None is made, since that would wait for the lock."""
    try:
        check_files()
    except PermissionError as error:
        raise OperationalError(f"{error.filename} is read-only") from None
    with connection.cursor() as cursor:
        cursor.execute("SELECT 'off'" if connection.vendor == "sqlite" else "SHOW transaction_read_only")
        if cursor.fetchone()[0] != "off":
            raise OperationalError("the database is read-only")
