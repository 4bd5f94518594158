"""Work too long for the server's own process, where it would hold the GIL and slow every table.

It runs in a child process of low priority, which has Django and a database connection of its own and so
sees only what is committed. The hints and jobs that the child raises are sent by the server when the call
ends. A child takes about a second to start, so callers do small work themselves.
"""

import logging
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import django
import psutil
from celery import Celery, Task, current_app
from channels.layers import BaseChannelLayer, channel_layers, get_channel_layer
from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db import InterfaceError, InternalError, OperationalError, close_old_connections, connection

from games.core.refusal import Refusal, Refused
from games.system.processes import Abandoned, Crashed, Solver

T = TypeVar("T")

SECONDS_ALLOWED = 600
SECONDS_QUEUED = 60
MOST_QUEUED = 64
SECONDS_IDLE = 120
LARGEST_IDLE_CHILD = 150 * 2**20  # Python keeps much of the memory that a large call used

BUSY = Refusal("busy", "Referee is busy with other long work. Try again in a minute.", ground="busy")
TOO_LARGE = Refusal("too-heavy", "This takes more time or memory than Referee has.", ground="too-large")
_logger = logging.getLogger(__name__)


class Interrupted(Exception):
    """The child died. As after a lost connection, the request may or may not have taken effect."""


class Failed(Exception):
    """The function raised something unforeseen. The message is its traceback."""


@dataclass
class _Outcome:
    answer: Any = None
    refusal: Refusal | None = None
    error: Exception | None = None
    hints: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    jobs: list[tuple[str, Any, Any, dict[str, Any]]] = field(default_factory=list)
    memory: int = 0


class Lane:
    """One child, for one call at a time. It is ended when idle and after a large call."""

    def __init__(self) -> None:
        self._child = Solver(niceness=10, prepare=_set_up_child)
        self._places = threading.BoundedSemaphore(1 + MOST_QUEUED)
        self._turn = threading.Lock()
        self._idle: threading.Timer | None = None

    def run(self, function: Callable[..., T], *arguments: Any) -> T:
        """Call it outside any transaction. The function, its arguments and its answer are pickled.

        A refusal, a database out of reach and a row that does not exist are raised here as they were there.
        """
        if settings.HEAVY_WORK_IN_PROCESS or _calls_in_this_child:
            return function(*arguments)
        assert not connection.in_atomic_block, "The child would wait for its caller's lock."
        if connection.vendor != "sqlite":
            connection.close()  # back to the pool, for those who need one meanwhile
        outcome = self._in_turn(function, arguments)
        _pass_on(outcome)
        if outcome.refusal:
            raise Refused(outcome.refusal)
        if outcome.error:
            raise outcome.error
        answer: T = outcome.answer
        return answer

    def _in_turn(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> _Outcome:
        if not self._places.acquire(blocking=False):
            raise Refused(BUSY)
        try:
            if not self._turn.acquire(timeout=SECONDS_QUEUED):
                raise Refused(BUSY)
            try:
                return self._call(function, arguments)
            finally:
                self._turn.release()
        finally:
            self._places.release()

    def _call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> _Outcome:
        if self._idle:
            self._idle.cancel()
        try:
            outcome = self._child.call(
                _call_in_child, function, arguments, wanted=lambda seconds: seconds < SECONDS_ALLOWED
            )
        except Abandoned:
            raise Refused(TOO_LARGE) from None
        except (Crashed, OSError) as error:
            raise Interrupted(str(error)) from None
        if outcome.memory > LARGEST_IDLE_CHILD or outcome.error:
            self._child.stop()
        else:
            self._idle = threading.Timer(SECONDS_IDLE, self._child.stop_if_idle)
            self._idle.daemon = True
            self._idle.start()
        return outcome


def _pass_on(outcome: _Outcome) -> None:
    layer: Any = get_channel_layer()
    for group, message in outcome.hints:
        layer.publish(group, message)
    for name, args, kwargs, options in outcome.jobs:
        try:
            current_app.tasks[name].apply_async(args, kwargs, **options)
        except Exception as error:
            _logger.warning("The sweep will send this job again: %r", error)


_calls_in_this_child: list[_Outcome] = []


class _NotedHints(BaseChannelLayer):
    def publish(self, group: str, message: dict[str, Any]) -> None:
        _calls_in_this_child[-1].hints.append((group, message))


class _NotedTask(Task):  # type: ignore[type-arg]
    def apply_async(self, args: Any = None, kwargs: Any = None, **options: Any) -> Any:  # type: ignore[override]
        _calls_in_this_child[-1].jobs.append((self.name, args, kwargs, options))


def _set_up_child() -> None:
    """It has no sockets and no workers, so it notes hints and jobs for the server to send."""
    django.setup()
    channel_layers.set("default", _NotedHints())
    Celery("referee", task_cls=_NotedTask, fixups=[]).set_default()


def _call_in_child(function: Callable[..., Any], arguments: tuple[Any, ...]) -> _Outcome:
    outcome = _Outcome()
    _calls_in_this_child.append(outcome)
    try:
        outcome.answer = function(*arguments)
    except Refused as refused:
        outcome.refusal = refused.refusal
    except MemoryError:
        outcome.error, outcome.refusal = MemoryError(), TOO_LARGE
    except (OperationalError, InterfaceError, InternalError, ObjectDoesNotExist) as error:
        outcome.error = type(error)(str(error))
    except Exception:
        outcome.error = Failed(traceback.format_exc())
    finally:
        _calls_in_this_child.pop()
        close_old_connections()
    outcome.memory = psutil.Process().memory_info().rss
    return outcome


# Each has its own child, so that no table waits for a league's page, and neither waits for a file.
for_tables, for_leagues, for_bulk = Lane(), Lane(), Lane()

run = for_tables.run  # for what a table in play waits for, such as a correction
run_bulk = for_bulk.run  # for files, and for a whole league's ratings
