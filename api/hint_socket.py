"""What every socket shares: it follows one group's hints until its phone goes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast
from uuid import UUID

import msgspec
from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.db import Error

from games.core.codec import to_json
from games.core.refusal import Refused
from games.tables.operating import health

SECONDS_TO_GREET = 10
REFUSED, TRY_AGAIN = 4403, 1013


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


class _Greeting(msgspec.Struct):
    token: str


class GreetedSocket(HintSocket):
    """The first message is `{"token": ...}`: in the address, a token would end up in logs.

    Any later message is answered with a pong, which says so if jobs are not being run.
    """

    token = ""

    def check_token(self) -> None:
        """Refuses unless the token may follow this address."""
        raise NotImplementedError

    async def follow(self) -> None:
        """Join the group, and answer the greeting."""
        raise NotImplementedError

    @property
    def id(self) -> UUID:
        followed: UUID = self.scope["url_route"]["kwargs"]["id"]
        return followed

    async def connect(self) -> None:
        self._deadline = asyncio.create_task(self._close_unless_greeted())
        await self.accept()

    async def _close_unless_greeted(self) -> None:
        await asyncio.sleep(SECONDS_TO_GREET)
        await self.close(4408)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.group:
            jobs = {} if health.jobs_ran_lately else {"jobs": "stopped"}
            await self.send(to_json({"type": "pong", **jobs}))
            return
        self._deadline.cancel()
        with suppress(msgspec.DecodeError, RecursionError):
            self.token = msgspec.json.decode(text_data or "", type=_Greeting).token
        if await self.admitted():
            await self.follow()

    async def admitted(self) -> bool:
        try:
            await database_sync_to_async(self.check_token)()
        except (Refused, Error) as error:
            await self.close(REFUSED if isinstance(error, Refused) else TRY_AGAIN)
            return False
        return True

    def left(self) -> None:
        self._deadline.cancel()
