"""Low-priority processes for work that would hold the GIL: parsing, compiling, solving and simulating."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, LifoQueue, SimpleQueue
from typing import Any, TypeVar

from games.core.refusal import Refusal, Refused

T = TypeVar("T")
Replies = SimpleQueue[tuple[str, Any]]

PULSE_SECONDS = 0.5
SECONDS_TO_PREPARE = 60
BUSY = Refusal("busy", "The calculator is busy. Try again in a moment.", ground="busy")


class Crashed(Exception):
    """The process died, or the call raised something other than a refusal."""


class NotReady(Crashed):
    """The process did not finish preparing in time, and was ended."""


class Abandoned(Exception):
    """The caller no longer wanted the answer."""


class Solver:
    """One process, for one caller at a time. It is started when needed, and again after it has died."""

    def __init__(self, niceness: int, prepare: Callable[[], None] | None = None) -> None:
        self._niceness, self._prepare = niceness, prepare
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: Replies = SimpleQueue()

    def start(self, patience: float = SECONDS_TO_PREPARE) -> None:
        if self._process and self._process.poll() is None:
            return
        self.stop()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "games.core.child", str(self._niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        self._replies = SimpleQueue()
        threading.Thread(target=_relay, args=[self._process, self._replies], daemon=True).start()
        if self._prepare:
            try:
                self.call(self._prepare, wanted=lambda seconds: seconds < patience)
            except Abandoned:
                raise NotReady(f"The process was not ready within {patience} s.") from None

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()
            with suppress(OSError):
                assert process.stdin
                process.stdin.close()

    def call(
        self, function: Callable[..., T], *arguments: Any, wanted: Callable[[float], bool] = lambda _: True
    ) -> T:
        """`wanted` is asked at every pulse, with the seconds so far. If it says no, the process is ended."""
        self.start()
        try:
            outcome, value = self._exchange(pickle.dumps((function, arguments)), wanted)
        except BaseException:
            self.stop()  # or the next caller would get this call's reply
            raise
        if outcome == "refusal":
            raise Refused(value)
        if outcome == "error":
            self.stop()
            raise Crashed(value)
        answer: T = value
        return answer

    def _exchange(self, call: bytes, wanted: Callable[[float], bool]) -> tuple[str, Any]:
        assert self._process
        assert self._process.stdin
        with suppress(OSError):  # it has died, which the relay reports
            pickle.dump(call, self._process.stdin)
            self._process.stdin.flush()
        seconds = 0.0
        while True:
            with suppress(Empty):
                return self._replies.get(timeout=PULSE_SECONDS)
            seconds += PULSE_SECONDS
            if not wanted(seconds):
                raise Abandoned


def _relay(process: subprocess.Popen[bytes], replies: Replies) -> None:
    assert process.stdout
    with process.stdout, suppress(EOFError, pickle.UnpicklingError):
        while True:
            replies.put(pickle.load(process.stdout))
    replies.put(("error", "The solver process died."))


class Pool:
    """Lends solvers. The last one returned is lent first, so that no more are started than are needed."""

    def __init__(self, size: int, niceness: int, prepare: Callable[[], None] | None = None) -> None:
        self._free: LifoQueue[Solver] = LifoQueue()
        for _ in range(size):
            self._free.put(Solver(niceness, prepare))

    @contextmanager
    def solver(self, patience: float | None = None) -> Iterator[Solver]:
        """Refuses as busy if none is free within `patience` seconds."""
        try:
            solver = self._free.get(timeout=patience)
        except Empty:
            raise Refused(BUSY) from None
        try:
            yield solver
        finally:
            self._free.put(solver)
