"""The channel layer: sockets wait on this process's own queues, and hints cross processes over Redis.

With channels-redis, a socket cannot open or stay open without Redis. Here it only hears later, from `watch`.
"""

import asyncio
import logging
import secrets
import threading
import time
from collections import defaultdict
from contextlib import suppress
from typing import Any

import msgspec
import redis
from channels.layers import BaseChannelLayer
from django.conf import settings

from referee.hosting import redis_link

TOPIC = "referee.hints"
_logger = logging.getLogger(__name__)


class HintLayer(BaseChannelLayer):
    """Only the server's loop touches the queues. `publish` may be called from any thread or process."""

    extensions = ["groups"]

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self.groups: dict[str, set[str]] = {}
        self.versions: dict[str, int] = {}  # by group: the last that its sockets were told
        self._queues: dict[str, asyncio.Queue[Any]] = defaultdict(lambda: asyncio.Queue(self.capacity))
        self._loop: asyncio.AbstractEventLoop | None = None
        self._name = secrets.token_hex(8)

    async def new_channel(self, prefix: str = "socket") -> str:
        self._loop = asyncio.get_running_loop()
        return f"{prefix}.{secrets.token_hex(8)}"

    async def receive(self, channel: str) -> Any:
        try:
            return await self._queues[channel].get()
        except asyncio.CancelledError:
            self._queues.pop(channel, None)
            raise

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        self._put(channel, message)

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self._queues.pop(channel, None)
        self.groups.get(group, set()).discard(channel)
        if not self.groups.get(group, True):
            del self.groups[group]
            self.versions.pop(group, None)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        await asyncio.to_thread(self.publish, group, message)

    def publish(self, group: str, message: dict[str, Any]) -> None:
        self.deliver(group, message)
        if settings.REDIS_URL:
            letter = msgspec.json.encode((self._name, group, message))
            redis_link.attempt(lambda: redis_link.client().publish(TOPIC, letter), lambda: 0)

    def deliver(self, group: str, message: dict[str, Any]) -> None:
        """To this process's sockets."""
        if self._loop and group in self.groups:
            with suppress(RuntimeError):  # the server has stopped
                self._loop.call_soon_threadsafe(self._fan_out, group, message)

    def _fan_out(self, group: str, message: dict[str, Any]) -> None:
        if group in self.groups and "version" in (told := message.get("message", message)):
            self.versions[group] = told["version"]
        for channel in self.groups.get(group, ()):
            self._put(channel, message)

    def _put(self, channel: str, message: dict[str, Any]) -> None:
        with suppress(asyncio.QueueFull):  # a phone that far behind fetches everything anyway
            self._queues[channel].put_nowait(message)

    def listen(self) -> None:
        threading.Thread(target=self._relay_forever, name="hints", daemon=True).start()

    def _relay_forever(self) -> None:
        link = redis.Redis.from_url(settings.REDIS_URL, **redis_link.OPTIONS, health_check_interval=5)
        while True:
            try:
                with link.pubsub(ignore_subscribe_messages=True) as topic:
                    topic.subscribe(TOPIC)
                    while True:
                        if letter := topic.get_message(timeout=5):
                            sender, group, message = msgspec.json.decode(letter["data"])
                            if sender != self._name:
                                self.deliver(group, message)
            except (redis.RedisError, OSError, ValueError) as error:
                _logger.info("Waiting for Redis: %s", error)
                time.sleep(1)
