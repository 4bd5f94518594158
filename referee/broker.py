"""A laptop's broker: Kombu's in-memory transport, whose workers sleep until a message comes.

Kombu's own polls, so it is either slow to start a job or keeps the processor awake.
"""

from queue import Queue
from typing import Any

from django.conf import settings
from kombu.transport import memory

SECONDS_ASLEEP = 60
QUEUES = {route["queue"] for route in settings.CELERY_TASK_ROUTES.values()}


class Channel(memory.Channel):
    """A worker waits on one queue, so it must consume no other."""

    # Shared by every channel. They are made beforehand, or two threads could each make their own.
    queues: dict[str, Queue[Any]] = {name: Queue() for name in QUEUES}

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        """The method that Kombu's virtual transports leave to a subclass."""
        return self.queues[queue].get(timeout=SECONDS_ASLEEP)


class Transport(memory.Transport):
    Channel = Channel
    polling_interval = None
