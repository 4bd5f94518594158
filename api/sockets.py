"""WebSockets. They carry hints that something changed, never a game's content."""

from collections.abc import Mapping
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error
from django.urls import path, re_path

from api.access import phone_at
from api.hint_socket import REFUSED, TRY_AGAIN, GreetedSocket
from api.job_sockets import JobSocket
from api.leagues.sockets import LeagueSocket
from games.core.codec import to_json
from games.tables import live
from games.tables.models import Game


class GameSocket(GreetedSocket):
    """The greeting is answered with the game's version."""

    seed: str | None = None
    version = -1  # the last one sent

    def check_token(self) -> None:
        phone_at(self.id, self.token)

    async def follow(self) -> None:
        # Join before reading the version, so that no change can fall between the two.
        await self.join(live.game_group(self.id))
        games = Game.objects.filter(pk=self.id).values("version", "seed")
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

    async def hint(self, event: dict[str, Any]) -> None:
        message = event["message"]
        if message["type"] == "revoked":
            if not await self.admitted():
                return
            message = {"type": "table"}
        elif message["type"] == "version":
            if message["version"] <= self.version:
                return
            self.version = message["version"]
        await self.send(to_json(message))
        if message["type"] == "deleted":
            await self.close(REFUSED)


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


routes: list[Any] = [
    path("ws/games/<uuid:id>/", GameSocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/leagues/<uuid:id>/", LeagueSocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/jobs/<uuid:id>/", JobSocket.as_asgi()),  # type: ignore[arg-type]
    re_path("", NoSuchSocket.as_asgi()),  # type: ignore[arg-type]
]
