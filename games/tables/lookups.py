"""The reads that every tap makes, in plain SQL: the ORM takes longer to write each than to run it."""

import json
from typing import Any, TypeVar
from uuid import UUID

from django.db import connection, models

from games.tables.models import Entry, Game, Job, Phone, Seat

Row = TypeVar("Row", bound=models.Model)


def _one(model: type[Row], condition: str, *values: str | int) -> Row | None:
    rows = model._default_manager.raw(f"SELECT * FROM {model._meta.db_table} WHERE {condition}", values)
    return next(iter(rows), None)


def _rows(query: str, *values: str | int) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


def _exists(model: type[models.Model], condition: str, *values: str) -> bool:
    return bool(_rows(f"SELECT 1 FROM {model._meta.db_table} WHERE {condition} LIMIT 1", *values))


def phone_with(token_hash: str) -> Phone | None:
    phone = _one(Phone, "token_hash = %s", token_hash)
    if phone and phone.seat_id:
        phone.seat = _one(Seat, "id = %s", phone.seat_id)
    return phone


def seats_at(game: Game) -> list[tuple[int, str, list[str], bool, bool]]:
    """Each seat's number, name and powers, and whether it is a referee's, and taken."""
    taken = "EXISTS (SELECT 1 FROM tables_phone WHERE seat_id = seat.id)"
    query = f"SELECT number, name, powers, referee, {taken} FROM tables_seat seat WHERE game_id = %s"
    rows = _rows(query + " ORDER BY number", game.id.hex)
    return [
        (number, name, json.loads(powers), bool(ref), bool(sat)) for number, name, powers, ref, sat in rows
    ]


def entry_body(game: Game, version: int) -> str:
    for (body,) in _rows(
        "SELECT body FROM tables_entry WHERE game_id = %s AND version = %s", game.id.hex, version
    ):
        return str(body)
    raise Entry.DoesNotExist


def game_with(game_id: UUID) -> Game | None:
    return _one(Game, "id = %s", game_id.hex)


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
