"""What every socket shares: it follows one group's hints until its phone goes."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, cast

from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer


class HintSocket(AsyncWebsocketConsumer):
    group: str | None = None
    _closed = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """At every message, Channels would start a task and switch threads, to tidy unused connections."""
        self.scope, self.base_send, self.channel_layer = scope, send, cast(Any, get_channel_layer())
        self.channel_name = await self.channel_layer.new_channel()
        one_at_a_time = asyncio.Lock()

        async def follow(source: Callable[[], Awaitable[Any]]) -> None:
            while message := await source():
                async with one_at_a_time:
                    if not self._closed or message["type"] == "websocket.disconnect":
                        await getattr(self, message["type"].replace(".", "_"))(message)

        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(follow(receive))
                tasks.create_task(follow(partial(self.channel_layer.receive, self.channel_name)))
        except* (StopConsumer, OSError):  # the second: it went while it was being written to
            pass
        finally:
            await self.channel_layer.group_discard(self.group or "", self.channel_name)
            self.left()

    async def join(self, group: str) -> None:
        self.group = group
        await self.channel_layer.group_add(group, self.channel_name)

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        """Hints that are still queued are dropped: sending after a close is an error."""
        self._closed = True
        await super().close(code, reason)

    def left(self) -> None:
        """The socket has closed, in whatever way."""
