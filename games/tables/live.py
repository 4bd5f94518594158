"""Telling phones that something changed. A push is only a hint: phones fetch what they may see."""

import asyncio
from typing import Any
from uuid import UUID

from asgiref.sync import async_to_sync
from channels.layers import InMemoryChannelLayer, get_channel_layer
from django.db import transaction

_server_loop: asyncio.AbstractEventLoop | None = None


def listening() -> None:
    """Called by a socket, on the server's loop."""
    global _server_loop
    _server_loop = asyncio.get_running_loop()


def game_group(game_id: UUID) -> str:
    return f"game.{game_id}"


def announce(group: str, message: dict[str, Any]) -> None:
    layer = get_channel_layer()
    assert layer is not None
    event = {"type": "hint", "message": message}
    if not isinstance(layer, InMemoryChannelLayer):
        async_to_sync(layer.group_send)(group, event)
    elif _server_loop is not None and _server_loop.is_running():
        # The in-memory layer is not thread-safe, so only the server's loop may touch it.
        asyncio.run_coroutine_threadsafe(layer.group_send(group, event), _server_loop)


def _after_commit(game_id: UUID, message: dict[str, Any]) -> None:
    transaction.on_commit(lambda: announce(game_group(game_id), message), robust=True)


def announce_version(game_id: UUID, version: int) -> None:
    _after_commit(game_id, {"type": "version", "version": version})


def announce_table(game_id: UUID) -> None:
    """Seats, the join code or a request for consent have changed."""
    _after_commit(game_id, {"type": "table"})


def announce_job(game_id: UUID) -> None:
    _after_commit(game_id, {"type": "job"})


def announce_deleted(game_id: UUID) -> None:
    _after_commit(game_id, {"type": "deleted"})
