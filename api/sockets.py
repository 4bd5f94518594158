"""WebSockets. They carry hints that something changed, never a game's content."""

import asyncio
from typing import Any

import msgspec
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.urls import path, re_path

from api.access import phone_at
from api.job_sockets import JobSocket
from games.core.codec import to_json
from games.core.refusal import Refused
from games.tables import live
from games.tables.models import Game

SECONDS_TO_GREET = 10
REFUSED = 4403


class _Greeting(msgspec.Struct):
    token: str


class GameSocket(AsyncWebsocketConsumer):
    """The first message is `{"token": ...}`: in the address, a token would end up in logs.

    It is answered with the game's version. Any later message is answered with a pong.
    """

    group: str | None = None

    async def connect(self) -> None:
        live.listening()
        await self.accept()
        self._deadline = asyncio.create_task(self._close_unless_greeted())

    async def _close_unless_greeted(self) -> None:
        await asyncio.sleep(SECONDS_TO_GREET)
        await self.close(4408)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.group:
            await self.channel_layer.group_add(self.group, self.channel_name)  # membership expires otherwise
            await self.send(to_json({"type": "pong"}))
            return
        self._deadline.cancel()
        game_id = self.scope["url_route"]["kwargs"]["id"]
        try:
            token = msgspec.json.decode(text_data or "", type=_Greeting).token
            await database_sync_to_async(phone_at)(game_id, token)
        except (msgspec.DecodeError, RecursionError, Refused):
            await self.close(REFUSED)
            return
        # Join before reading the version, so that no change can fall between the two.
        self.group = live.game_group(game_id)
        await self.channel_layer.group_add(self.group, self.channel_name)
        versions = Game.objects.filter(pk=game_id).values_list("version", flat=True)
        await self.send(
            to_json({"type": "version", "version": await database_sync_to_async(versions.first)()})
        )

    async def hint(self, event: dict[str, Any]) -> None:
        await self.send(to_json(event["message"]))
        if event["message"]["type"] == "deleted":
            await self.close(REFUSED)

    async def disconnect(self, code: int) -> None:
        self._deadline.cancel()
        if self.group:
            await self.channel_layer.group_discard(self.group, self.channel_name)


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


routes: list[Any] = [
    path("ws/games/<uuid:id>/", GameSocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/jobs/<uuid:id>/", JobSocket.as_asgi()),  # type: ignore[arg-type]
    re_path("", NoSuchSocket.as_asgi()),  # type: ignore[arg-type]
]
