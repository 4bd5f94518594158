"""What the tests of `heavy` ask its child to do."""

import os
import time

from celery import current_app
from django.db import OperationalError

from games.core.refusal import illegal
from games.tables import live
from games.tables.background import heavy


def hint_and_job_then_refuse():
    live.announce("game.1", {"type": "table"})
    current_app.tasks["referee.victory"].delay("job")
    raise illegal("no", "No.")


def nested_pid():
    return heavy.run_bulk(os.getpid)


def lose_the_database():
    raise OperationalError("database or disk is full")


def wait_for(started, go):
    started.touch()
    deadline = time.monotonic() + 120
    while not go.exists() and time.monotonic() < deadline:
        time.sleep(0.02)
