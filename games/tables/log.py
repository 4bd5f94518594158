"""Reading the log, and folding it into positions."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from msgspec.structs import replace

from games.core.codec import from_json, to_json
from games.core.engine import Engine, PastEntry, TableEngine
from games.tables.engines import engine_for
from games.tables.entries import EntryBody, TableFact, stored_type
from games.tables.models import BookLine, Entry, Game, GameSetup


@lru_cache(maxsize=256)
def engine_of(game_id: UUID) -> TableEngine:
    return engine_for(from_json(GameSetup.objects.get(pk=game_id).setup, Any))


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
    snapshot = game.snapshots.filter(version__lte=newest).latest("version")
    entries = _in_force(game, version).filter(kind__in=["action", "verdict"], version__gt=snapshot.version)
    state = from_json(snapshot.state, engine.state_type)
    for entry in entries.order_by("version"):
        if without is None or without not in (entry.version, entry.cause):
            state = fold(engine, state, read(engine, entry).events)
    return state


def last_action(game: Game, version: int) -> EntryBody | None:
    """The entry that an undo would take back at a version."""
    entry = _in_force(game, version).filter(kind="action").order_by("-version").first()
    return from_json(entry.body, EntryBody) if entry else None


def past(engine: Engine, game: Game) -> Iterator[PastEntry]:
    """The actions in force, oldest first. Nothing is read until one is asked for."""
    for entry in _in_force(game, game.version).filter(kind="action").order_by("version"):
        body = read(engine, entry)
        yield PastEntry(body.version, body.action, body.dice.faces if body.dice else (), body.events)


def _in_force(game: Game, version: int) -> QuerySet[Entry]:
    return game.entries.filter(Q(undone_by=None) | Q(undone_by__gt=version), version__lte=version)
