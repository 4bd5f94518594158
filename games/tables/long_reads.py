"""Work that reads much of a game's log, kept off the write lock and out of the server's own process.

A write that turns out to need such work is rolled back. The work is then done with no lock held, and the
write is tried again: it finds the answer waiting, unless the game has moved meanwhile.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from django.db import connection

from games.core.refusal import stale
from games.tables import heavy
from games.tables.models import Game

T = TypeVar("T")

FEW_ROWS = 100  # replaying so many entries takes about as long as ten ordinary actions
MOST_TRIES = 6  # one write can need two answers, as agreeing to an undo does
ANSWERS_KEPT = 16

_answers: OrderedDict[tuple[Any, ...], Any] = OrderedDict()
_answers_lock = threading.Lock()
_may_postpone = ContextVar("may_postpone", default=False)


class Postponed(Exception):
    """A write needs a long read first. `work` does it."""

    def __init__(self, work: Callable[[], object]) -> None:
        super().__init__()
        self.work = work


def run(rows: int, function: Callable[..., T], game: Game, *arguments: Any) -> T:
    """`function(game, *arguments)`, which reads about so many rows. Inside a write, use `for_write`."""
    return function(game, *arguments) if rows <= FEW_ROWS else heavy.run(function, game, *arguments)


def for_write(rows: int, function: Callable[..., T], game: Game, *arguments: Any) -> T:
    """As `run`, for a function whose answer follows from the game's version and the arguments.

    Under `retried` it may raise `Postponed`. In any other transaction it has to work where it is.
    """
    if rows <= FEW_ROWS or (connection.in_atomic_block and not _may_postpone.get()):
        return function(game, *arguments)
    # `played` tells versions apart after a restore.
    key = (function, game.id, game.version, game.played, repr(arguments))
    with _answers_lock:
        if key in _answers:
            found: T = _answers[key]
            return found

    def work() -> T:
        answer = heavy.run(function, game, *arguments)
        with _answers_lock:
            _answers[key] = answer
            if len(_answers) > ANSWERS_KEPT:
                _answers.popitem(last=False)
        return answer

    if _may_postpone.get():
        raise Postponed(work)
    return work()


@contextmanager
def postponing() -> Iterator[None]:
    """Within this, a long read whose answer is not waiting raises `Postponed`."""
    token = _may_postpone.set(True)
    try:
        yield
    finally:
        _may_postpone.reset(token)


def retried(write: Callable[[], T]) -> T:
    """Run a write, which takes the lock itself, with its long reads done between tries."""
    for _ in range(MOST_TRIES):
        try:
            with postponing():
                return write()
        except Postponed as postponed:
            postponed.work()
    raise stale("game-busy", "Entries kept arriving while the past was replayed. Nothing was entered.")
