"""What is watched during a case: another table's actions, and the memory of the service and its children."""

import http.client
import json
import multiprocessing
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import psutil

from benchmarks.serving import Service

SECONDS_BETWEEN_ACTIONS = 0.04
SECONDS_BETWEEN_WEIGHINGS = 0.05


@dataclass
class Watched:
    milliseconds: list[float] = field(default_factory=list)
    megabytes: float = 0


class Watcher:
    """The table plays from a process of its own, so that nothing this one does can delay it."""

    def __init__(self, service: Service) -> None:
        game = service.new_game()
        self._server = psutil.Process(service.process.pid)
        self._pipe, theirs = multiprocessing.Pipe()
        arguments = (theirs, service.port, game.path + "actions/", game.token)
        multiprocessing.get_context("spawn").Process(target=_play, args=arguments, daemon=True).start()
        theirs.close()
        self._pipe.recv()

    @contextmanager
    def watching(self) -> Iterator[Watched]:
        watched, enough = Watched(), threading.Event()

        def weigh() -> None:
            while not enough.wait(SECONDS_BETWEEN_WEIGHINGS):
                watched.megabytes = max(watched.megabytes, self._megabytes())

        weighing = threading.Thread(target=weigh)
        weighing.start()
        self._pipe.send("play")
        try:
            yield watched
        finally:
            enough.set()
            self._pipe.send(time.time())
            watched.milliseconds = self._pipe.recv()
            weighing.join()

    def _megabytes(self) -> float:
        """Proportional set sizes, so that a library which the processes share counts once."""
        total = 0
        for process in (self._server, *self._server.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_full_info().pss
        return total / 1e6


def _play(pipe: Any, port: int, path: str, token: str) -> None:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    pipe.send("ready")
    while pipe.recv():
        connection, milliseconds = http.client.HTTPConnection("127.0.0.1", port), list[float]()
        due, until = time.time(), float("inf")
        while due <= until:
            time.sleep(max(0, due - time.time()))
            action = {"type": "adjust", "power": "germany", "ipcs": -1 if len(milliseconds) % 2 else 1}
            connection.request("POST", path, json.dumps(action | {"reason": "Benchmark"}).encode(), headers)
            reply = connection.getresponse()
            answer = reply.read()
            assert reply.status == 200, answer
            milliseconds.append(1000 * (time.time() - due))
            due += SECONDS_BETWEEN_ACTIONS
            if pipe.poll():
                until = pipe.recv()
        connection.close()
        pipe.send(milliseconds)
