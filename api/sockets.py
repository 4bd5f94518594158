"""WebSockets. They carry hints that something changed, never a game's content."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from uuid import UUID

import msgspec
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error
from django.urls import path, re_path

from api.access import phone_at
from api.hint_socket import HintSocket
from api.job_sockets import JobSocket
from games.core.codec import to_json
from games.core.refusal import Refused
from games.tables import health, live
from games.tables.models import Game

SECONDS_TO_GREET = 10
REFUSED, TRY_AGAIN = 4403, 1013


class _Greeting(msgspec.Struct):
    token: str


class GameSocket(HintSocket):
    """The first message is `{"token": ...}`: in the address, a token would end up in logs.

    It is answered with the game's version. Any later message is answered with a pong, which says so
    if jobs are not being run.
    """

    token = ""
    seed: str | None = None
    version = -1  # the last one sent

    async def connect(self) -> None:
        self._deadline = asyncio.create_task(self._close_unless_greeted())
        await self.accept()

    async def _close_unless_greeted(self) -> None:
        await asyncio.sleep(SECONDS_TO_GREET)
        await self.close(4408)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.group:
            await self.send(
                to_json({"type": "pong"} | ({} if health.jobs_ran_lately else {"jobs": "stopped"}))
            )
            return
        self._deadline.cancel()
        with suppress(msgspec.DecodeError, RecursionError):
            self.token = msgspec.json.decode(text_data or "", type=_Greeting).token
        if not await self._admitted():
            return
        # Join before reading the version, so that no change can fall between the two.
        await self.join(live.game_group(self.game_id))
        games = Game.objects.filter(pk=self.game_id).values("version", "seed")
        try:
            game = await database_sync_to_async(games.first)()
        except Error:
            await self.close(TRY_AGAIN)
            return
        await (self.stands(game) if game else self.hint(live.hint({"type": "deleted"})))

    async def stands(self, game: Mapping[str, Any]) -> None:
        """As read from the database. A restore changes the seed, and may have set the version back."""
        if self.seed not in (None, game["seed"]):
            self.version = -1
            await self.hint(live.hint({"type": "table"}))
        self.seed = game["seed"]
        await self.hint(live.hint({"type": "version", "version": game["version"]}))

    @property
    def game_id(self) -> UUID:
        game_id: UUID = self.scope["url_route"]["kwargs"]["id"]
        return game_id

    async def _admitted(self) -> bool:
        try:
            await database_sync_to_async(phone_at)(self.game_id, self.token)
        except (Refused, Error) as error:
            await self.close(REFUSED if isinstance(error, Refused) else TRY_AGAIN)
            return False
        return True

    async def hint(self, event: dict[str, Any]) -> None:
        message = event["message"]
        if message["type"] == "revoked":
            if not await self._admitted():
                return
            message = {"type": "table"}
        elif message["type"] == "version":
            if message["version"] <= self.version:
                return
            self.version = message["version"]
        await self.send(to_json(message))
        if message["type"] == "deleted":
            await self.close(REFUSED)

    def left(self) -> None:
        self._deadline.cancel()


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


routes: list[Any] = [
    path("ws/games/<uuid:id>/", GameSocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/jobs/<uuid:id>/", JobSocket.as_asgi()),  # type: ignore[arg-type]
    re_path("", NoSuchSocket.as_asgi()),  # type: ignore[arg-type]
]
