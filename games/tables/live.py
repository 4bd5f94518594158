"""Telling phones that something changed. A push is only a hint: phones fetch what they may see."""

from typing import Any
from uuid import UUID

from channels.layers import get_channel_layer
from django.db import transaction


def game_group(game_id: UUID) -> str:
    return f"game.{game_id}"


def game_of(group: str) -> UUID | None:
    return UUID(group.removeprefix("game.")) if group.startswith("game.") else None


def hint(message: dict[str, Any]) -> dict[str, Any]:
    return {"type": "hint", "message": message}


def announce(group: str, message: dict[str, Any]) -> None:
    layer: Any = get_channel_layer()
    layer.publish(group, hint(message))


def _after_commit(game_id: UUID, message: dict[str, Any]) -> None:
    transaction.on_commit(lambda: announce(game_group(game_id), message), robust=True)


def announce_version(game_id: UUID, version: int) -> None:
    _after_commit(game_id, {"type": "version", "version": version})


def announce_table(game_id: UUID) -> None:
    """Seats, the join code or a request for consent have changed."""
    _after_commit(game_id, {"type": "table"})


def announce_job(game_id: UUID) -> None:
    _after_commit(game_id, {"type": "job"})


def announce_defences(game_id: UUID) -> None:
    _after_commit(game_id, {"type": "defences"})


def announce_revoked(game_id: UUID) -> None:
    """Each socket checks its token again."""
    _after_commit(game_id, {"type": "revoked"})


def announce_deleted(game_id: UUID) -> None:
    _after_commit(game_id, {"type": "deleted"})
