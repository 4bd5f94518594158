"""Work that reads much of a game's log, kept off the write lock and out of the server's own process.

A write that turns out to need such work is rolled back. The work is then done with no lock held, and the
write is tried again: it finds the answer waiting, unless the game has moved meanwhile.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, TypeVar

from django.db import connection

from games.core.codec import digest_of
from games.core.refusal import stale
from games.play.store import FEW_ENTRIES
from games.tables.background import heavy
from games.tables.models import Game

T = TypeVar("T")

MOST_READS = 4  # for one write, which needs two at most while the game stands still

_may_postpone = ContextVar("may_postpone", default=False)


class Postponed(Exception):
    """A write needs a long read first. `read` does it."""

    def __init__(self, read: Callable[[], object]) -> None:
        super().__init__()
        self.read = read


class _Answer:
    """Worked out once, however many phones ask for it together."""

    def __init__(self) -> None:
        self.found: list[Any] = []
        self._lock = threading.Lock()

    def get(self, function: Callable[..., Any], *arguments: Any) -> Any:
        with self._lock:
            if not self.found:
                self.found.append(heavy.run(function, *arguments))
        return self.found[0]


@lru_cache(maxsize=32)
def _answer(*key: Any) -> _Answer:
    return _Answer()


def read(entries: int, function: Callable[..., T], game: Game, *arguments: Any, as_of: Any = None) -> T:
    """`function(game, *arguments)`, which takes as long as replaying so many entries.

    A long one's answer is kept until the game moves, or until `as_of` changes. Under `retried` it raises
    `Postponed` if the answer is not there yet. In any other transaction it has to work where it is.
    """
    if entries <= FEW_ENTRIES or (connection.in_atomic_block and not _may_postpone.get()):
        return function(game, *arguments)
    # `played` tells versions apart after a restore.
    answer = _answer(function, game.id, as_of or (game.version, game.played), digest_of(repr(arguments)))
    if _may_postpone.get() and not answer.found:
        raise Postponed(lambda: answer.get(function, game, *arguments))
    found: T = answer.get(function, game, *arguments)
    return found


@contextmanager
def postponing() -> Iterator[None]:
    """Within this, a long read whose answer is not there yet raises `Postponed`."""
    token = _may_postpone.set(True)
    try:
        yield
    finally:
        _may_postpone.reset(token)


def retried(write: Callable[[], T]) -> T:
    """Run a write, which takes the lock itself, with its long reads done between tries."""
    for reads_left in range(MOST_READS, -1, -1):
        try:
            with postponing():
                return write()
        except Postponed as postponed:
            if reads_left:
                postponed.read()
    message = "Other entries kept arriving while the past was replayed. Nothing was entered: try again."
    raise stale("game-busy", message)
