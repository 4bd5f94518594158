"""Work too long for the server's own process, where it would hold the GIL and slow every table.

It runs in a child process of low priority, one call at a time. The child has Django and a database
connection of its own, so it sees only what is committed. It has no sockets and no workers: the caller
announces changes and sends jobs.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import django
from django.conf import settings

from games.core.processes import Pool

T = TypeVar("T")

SECONDS_QUEUED = 60
_children = Pool(1, niceness=10, prepare=django.setup)


def run(function: Callable[..., T], *arguments: Any) -> T:
    """The function, its arguments and its answer are pickled. A refusal is raised here as it was there."""
    if settings.HEAVY_WORK_IN_PROCESS:
        return function(*arguments)
    with _children.solver(patience=SECONDS_QUEUED) as child:
        return child.call(function, *arguments)
