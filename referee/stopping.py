"""Ending the service at once. Python's own exit would wait for every job and long request to finish.

Nothing is lost by that: whatever was acknowledged is committed, and a job is a row that is taken up again.
"""

import os
import sys
import threading
from contextlib import suppress
from typing import NoReturn

import psutil
from django.db import Error, connection

SECONDS_TO_TIDY = 2


def stop_now(status: int = 0) -> NoReturn:
    """Django refuses queries on an event loop's thread, hence the other one."""
    tidying = threading.Thread(target=_checkpoint, daemon=True)
    tidying.start()
    tidying.join(SECONDS_TO_TIDY)
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            child.kill()  # one that holds the GIL in a long call would be slow to see its pipe close
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    os._exit(status)


def _checkpoint() -> None:
    """So that SQLite's file is whole without its write-ahead log, for someone who copies only that."""
    if connection.vendor == "sqlite":
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
