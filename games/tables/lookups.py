"""The reads that every action makes, in plain SQL: the ORM takes longer to write each than to run it."""

from typing import TypeVar
from uuid import UUID

from django.db import connection, models

from games.tables.models import Entry, Game, Job, Phone, Seat

Row = TypeVar("Row", bound=models.Model)


def _one(model: type[Row], condition: str, *values: str | int) -> Row | None:
    rows = model._default_manager.raw(f"SELECT * FROM {model._meta.db_table} WHERE {condition}", values)
    return next(iter(rows), None)


def _exists(model: type[models.Model], condition: str, *values: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {model._meta.db_table} WHERE {condition} LIMIT 1", values)
        return cursor.fetchone() is not None


def phone_with(token_hash: str) -> Phone | None:
    phone = _one(Phone, "token_hash = %s", token_hash)
    if phone and phone.seat_id:
        phone.seat = _one(Seat, "id = %s", phone.seat_id)
    return phone


def game_for_update(game_id: UUID) -> Game | None:
    """On SQLite, the transaction holds the lock already."""
    lock = " FOR UPDATE" if connection.features.has_select_for_update else ""
    return _one(Game, "id = %s" + lock, UUID(str(game_id)).hex)


def key_is_used(game: Game, key: str) -> bool:
    """The last condition is the index's own, without which it is not used."""
    return _exists(Entry, """game_id = %s AND "key" = %s AND NOT ("key" = '')""", game.id.hex, key)


def job_is_unfinished(game: Game, kind: str) -> bool:
    unfinished = (Job.Status.QUEUED.value, Job.Status.RUNNING.value)
    return _exists(Job, "game_id = %s AND kind = %s AND status IN (%s, %s)", game.id.hex, kind, *unfinished)
