"""A laptop's broker: Kombu's in-memory transport, whose workers sleep until a message comes.

Kombu's own polls, so it is either slow to start a job or keeps the processor awake.
"""

from queue import Queue
from typing import Any

from kombu.transport import memory

SECONDS_ASLEEP = 60


class Channel(memory.Channel):
    """A worker waits on one queue, so it must consume no other."""

    queues: dict[str, Queue[Any]] = {}  # shared by every channel

    def _queue_for(self, queue: str) -> Queue[Any]:
        """In one step: a worker would go on waiting at a queue that another thread had replaced."""
        return self.queues.setdefault(queue, Queue())

    def _new_queue(self, queue: str, **_: Any) -> None:
        self._queue_for(queue)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        return self._queue_for(queue).get(timeout=SECONDS_ASLEEP)


class Transport(memory.Transport):
    Channel = Channel
    polling_interval = None
