"""The reads that play makes all the time, each a single query. `sql` says why they are not the ORM's."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import Any
from uuid import UUID

import msgspec
from django.db import connection

from games.tables.models import Game, Job, Phone, Seat
from games.tables.storage import sql

# Number, name, powers; whether a referee's, and taken; the entry that last moved it, and by what.
SeatRow = tuple[int, str, list[str], bool, bool, int, Any]
Seen = tuple[Phone, Game, tuple[SeatRow, ...]]

_OF_PHONE = ("id", "game", "seat", "role")
_OF_SEAT = ("id", "game", "number", "name", "powers", "referee")
_OF_GAME = ("id", "name", "version", "state", "ending", "time", "seed", "played")
_GAME_AT = len(_OF_PHONE + _OF_SEAT)
_SEAT_ROW = (
    "seat.number, seat.name, {powers}, seat.referee,"
    " EXISTS (SELECT 1 FROM tables_phone sitter WHERE sitter.seat_id = seat.id),"
    " seat.moved_in, seat.moved_by"
)
_SEATS_AS_JSON = {
    "sqlite": f"json_group_array(json_array({_SEAT_ROW.format(powers='json(seat.powers)')}))",
    "postgresql": f"json_agg(json_build_array({_SEAT_ROW.format(powers='seat.powers')}))::text",
}
_seat_rows = msgspec.json.Decoder(list[SeatRow], strict=False)  # SQLite has 1 for true


@cache
def _seats_query(game_id: str) -> str:
    return f"SELECT {_SEATS_AS_JSON[connection.vendor]} FROM tables_seat seat WHERE seat.game_id = {game_id}"


@lru_cache(maxsize=256)
def _seats(text: str | None) -> tuple[SeatRow, ...]:
    return tuple(sorted(_seat_rows.decode(text or "[]")))


def seats_at(game: Game) -> tuple[SeatRow, ...]:
    return _seats(sql.rows(_seats_query("%s"), game.id.hex)[0][0])


@cache
def _phone_query(with_game: bool, tokens: int = 1) -> str:
    chosen = f"{sql.columns(Phone, _OF_PHONE)}, {sql.columns(Seat, _OF_SEAT)}"
    tables = "tables_phone LEFT JOIN tables_seat ON tables_seat.id = tables_phone.seat_id"
    if with_game:
        chosen += f", {sql.columns(Game, _OF_GAME)}, ({_seats_query('tables_game.id')}), token_hash"
        tables += " JOIN tables_game ON tables_game.id = tables_phone.game_id"
    return f"SELECT {chosen} FROM {tables} WHERE token_hash IN ({sql.blanks(range(tokens))})"


def _phone(row: tuple[Any, ...]) -> Phone:
    phone = sql.built(Phone, row[: len(_OF_PHONE)], _OF_PHONE)
    if phone.seat_id:
        phone.seat = sql.built(Seat, row[len(_OF_PHONE) :], _OF_SEAT)
    return phone


def phone_with(token_hash: str) -> Phone | None:
    return next(map(_phone, sql.rows(_phone_query(with_game=False), token_hash)), None)


# Building a model takes longer than reading its row, so equal rows share one.
_shared_phone = lru_cache(maxsize=4096)(_phone)
_shared_game = lru_cache(maxsize=256)(partial(sql.built, Game, names=_OF_GAME))


def tables_seen_by(token_hashes: Sequence[str]) -> dict[str, Seen]:
    """All that each phone's fetch depends on, as it is now. Only for reading: the models are shared."""
    return {
        row[-1]: (_shared_phone(row[:_GAME_AT]), _shared_game(row[_GAME_AT:-2]), _seats(row[-2]))
        for row in sql.rows(_phone_query(with_game=True, tokens=len(token_hashes)), *token_hashes)
    }


def game_for_update(game_id: UUID) -> Game | None:
    """On SQLite, the transaction holds the lock already."""
    lock = " FOR UPDATE" if connection.features.has_select_for_update else ""
    found = sql.rows(
        f"SELECT {sql.columns(Game)} FROM tables_game WHERE id = %s{lock}", UUID(str(game_id)).hex
    )
    return sql.built(Game, found[0]) if found else None


def job_is_unfinished(game: Game, kind: str) -> bool:
    query = "SELECT 1 FROM tables_job WHERE game_id = %s AND kind = %s AND status IN (%s, %s) LIMIT 1"
    return bool(sql.rows(query, game.id.hex, kind, Job.Status.QUEUED.value, Job.Status.RUNNING.value))
