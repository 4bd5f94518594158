"""Reading the log, and folding it into positions."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any
from uuid import UUID
from weakref import WeakValueDictionary

from msgspec.structs import replace

from games.core.codec import digest_of, from_json, to_json
from games.core.engine import Engine, PastEntry, TableEngine
from games.tables import sql
from games.tables.engines import engine_for
from games.tables.entries import EntryBody, TableFact, stored_type
from games.tables.models import BookLine, Entry, Game, GameSetup, Snapshot

_IN_FORCE = "game_id = %s AND version <= %s AND (undone_by IS NULL OR undone_by > %s)"
_NEWEST = "ORDER BY version DESC LIMIT 1"

_engines: WeakValueDictionary[str, TableEngine] = WeakValueDictionary()


@lru_cache(maxsize=1024)
def engine_of(game_id: UUID) -> TableEngine:
    """Games with the same set-up share one."""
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
    newest = version if without is None else without - 1
    snapshot = sql.one(Snapshot, f"game_id = %s AND version <= %s {_NEWEST}", game.id.hex, newest)
    if snapshot is None:
        raise Snapshot.DoesNotExist
    since = f"{_IN_FORCE} AND kind IN ('action', 'verdict') AND version > %s ORDER BY version"
    state = from_json(snapshot.state, engine.state_type)
    for entry in sql.every(Entry, since, game.id.hex, version, version, snapshot.version):
        if without is None or without not in (entry.version, entry.cause):
            state = fold(engine, state, read(engine, entry).events)
    return state


def last_action(game: Game, version: int) -> EntryBody | None:
    """The entry that an undo would take back at a version."""
    entry = sql.one(Entry, f"{_IN_FORCE} AND kind = 'action' {_NEWEST}", game.id.hex, version, version)
    return from_json(entry.body, EntryBody) if entry else None


def past(engine: Engine, game: Game) -> Iterator[PastEntry]:
    """The actions in force, oldest first. Nothing is read until one is asked for."""
    actions = f"{_IN_FORCE} AND kind = 'action' ORDER BY version"
    for entry in sql.every(Entry, actions, game.id.hex, game.version, game.version):
        body = read(engine, entry)
        yield PastEntry(body.version, body.action, body.dice.faces if body.dice else (), body.events)


def void(game: Game, entry: int, by: int) -> None:
    """Mark an entry undone, with any verdict that rested on it, and drop what was derived from it."""
    since, values = "game_id = %s AND version >= %s", (game.id.hex, entry)
    voided = f"{since} AND (version = %s OR cause = %s AND undone_by IS NULL)"
    sql.change(f"UPDATE tables_entry SET undone_by = %s WHERE {voided}", by, *values, entry, entry)
    sql.change(f"DELETE FROM tables_snapshot WHERE {since}", *values)
    sql.change("DELETE FROM tables_bookline WHERE game_id = %s AND version = %s", *values)
