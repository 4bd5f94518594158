"""Reading the log, and folding it into positions."""

import time
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any
from uuid import UUID
from weakref import WeakValueDictionary

from msgspec.structs import replace

from games.core.codec import digest_of, from_json, to_json
from games.core.engine import Engine, PastEntry, TableEngine
from games.rules.model.position import Position
from games.tables.engines import axis_and_allies, engine_for
from games.tables.entries import EntryBody, TableFact, stored_type
from games.tables.models import BookLine, Entry, Game, GameSetup, Snapshot
from games.tables.storage import long_reads, sql

_IN_FORCE = "game_id = %s AND version <= %s AND (undone_by IS NULL OR undone_by > %s)"
_NEWEST = "ORDER BY version DESC LIMIT 1"
_ROWS_AT_ONCE = 500
FOLDS_TO_A_REPLAY = 4  # so many entries are read and folded in the time that one takes to replay

_engines: WeakValueDictionary[str, TableEngine] = WeakValueDictionary()


def engine_of(game_id: UUID) -> TableEngine:
    """Games with the same set-up share one.

    A set-up is read again each minute, since another process may have removed a bidder's name from it.
    """
    return stored_engine(game_id, int(time.monotonic() // 60))


@lru_cache(maxsize=1024)
def stored_engine(game_id: UUID, minute: int) -> TableEngine:
    setup = GameSetup.objects.get(pk=game_id).setup
    digest = digest_of(setup)
    return _engines.get(digest) or _engines.setdefault(digest, engine_for(from_json(setup, Any)))


def read(engine: Engine, entry: Entry) -> EntryBody:
    body: EntryBody = from_json(entry.body, stored_type(engine.action_type, engine.event_type))
    return replace(body, undone_by=entry.undone_by)


def fold(engine: Engine, state: Any, events: Iterable[Any]) -> Any:
    for event in events:
        if not isinstance(event, TableFact):
            state = engine.evolve(state, event)
    return state


def fold_into_books(engine: Engine, game: Game, state: Any, body: EntryBody) -> tuple[Any, list[BookLine]]:
    """The position after an entry, and the lines it adds to the books."""
    lines = []
    for event in body.events:
        before, state = state, fold(engine, state, [event])
        lines += [
            BookLine(game=game, version=body.version, book=r.book, subject=r.subject, line=to_json(r.line))
            for r in engine.records(before, event, state)
        ]
    return state, lines


def state_at(engine: Engine, game: Game, version: int, without: int | None = None) -> Any:
    """The position as it stood at a version, from the nearest snapshot.

    `without` leaves out that entry and any verdict that rested on it.
    """
    snapshot = _snapshot(game, version, without)
    entries = (version - snapshot.version) // FOLDS_TO_A_REPLAY
    if entries > long_reads.FEW_ENTRIES:
        return long_reads.read(entries, _state_far_from_a_snapshot, game, version, without)
    return _folded_from(snapshot, engine, game, version, without)


def _state_far_from_a_snapshot(game: Game, version: int, without: int | None) -> Any:
    return _folded_from(_snapshot(game, version, without), engine_of(game.id), game, version, without)


def _snapshot(game: Game, version: int, without: int | None) -> Snapshot:
    newest = version if without is None else without - 1
    snapshot = sql.one(Snapshot, f"game_id = %s AND version <= %s {_NEWEST}", game.id.hex, newest)
    if snapshot is None:
        raise Snapshot.DoesNotExist
    return snapshot


def _folded_from(snapshot: Snapshot, engine: Engine, game: Game, version: int, without: int | None) -> Any:
    state = from_json(snapshot.state, engine.state_type)
    for entry in _in_force(game, "kind IN ('action', 'verdict')", snapshot.version, version):
        if without is None or without not in (entry.version, entry.cause):
            state = fold(engine, state, read(engine, entry).events)
    return state


def _in_force(game: Game, condition: str, after: int, version: int) -> Iterator[Entry]:
    """The entries after one that were in force at a version, oldest first and a few at a time."""
    chosen = f"{_IN_FORCE} AND {condition} AND version > %s ORDER BY version LIMIT {_ROWS_AT_ONCE}"
    while True:
        entries = list(sql.every(Entry, chosen, game.id.hex, version, version, after))
        yield from entries
        if len(entries) < _ROWS_AT_ONCE:
            return
        after = entries[-1].version


def last_action(game: Game, version: int) -> EntryBody | None:
    """The entry that an undo would take back at a version."""
    entry = sql.one(Entry, f"{_IN_FORCE} AND kind = 'action' {_NEWEST}", game.id.hex, version, version)
    return from_json(entry.body, EntryBody) if entry else None


def past(engine: Engine, game: Game, after: int = 0, until: int | None = None) -> Iterator[PastEntry]:
    """The actions in force, oldest first. Nothing is read until one is asked for."""
    for entry in _in_force(game, "kind = 'action'", after, game.version if until is None else until):
        body = read(engine, entry)
        yield PastEntry(body.version, body.action, body.dice.faces if body.dice else (), body.events)


def from_the_start(game: Game, until: int | None = None) -> tuple[Position, Iterator[PastEntry]]:
    """A game of Axis & Allies as it was set up, and its actions since."""
    engine = axis_and_allies(engine_of(game.id))
    return engine.position(state_at(engine, game, 0)), past(engine, game, until=until)


def void(game: Game, entry: int, by: int) -> None:
    """Mark an entry undone, with any verdict that rested on it, and drop what was derived from it."""
    since, values = "game_id = %s AND version >= %s", (game.id.hex, entry)
    voided = f"{since} AND (version = %s OR cause = %s AND undone_by IS NULL)"
    sql.change(f"UPDATE tables_entry SET undone_by = %s WHERE {voided}", by, *values, entry, entry)
    sql.change(f"DELETE FROM tables_snapshot WHERE {since}", *values)
    sql.change("DELETE FROM tables_bookline WHERE game_id = %s AND version = %s", *values)
