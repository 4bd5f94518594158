"""A stored game's engine, and its log as a table reads it."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any
from uuid import UUID
from weakref import WeakValueDictionary

from games.core.codec import from_json, to_json
from games.core.engine import AnyEngine
from games.engines import engine_for
from games.play import entries
from games.play.entries import EntryBody, Kind
from games.play.store import Addition, Found, Head, Receipt
from games.tables.models import BookLine, Entry, Game, GameSetup, Snapshot
from games.tables.storage import long_reads, sql

_IN_FORCE = "game_id = %s AND version <= %s AND (undone_by IS NULL OR undone_by > %s)"
_NEWEST = "ORDER BY version DESC LIMIT 1"
_ROWS_AT_ONCE = 500

_engines: WeakValueDictionary[str, AnyEngine] = WeakValueDictionary()  # by their set-ups


def engine_of(game_id: UUID) -> AnyEngine:
    """Games with the same set-up share one.

    A set-up is read again each minute, since another process may have removed a bidder's name from it.
    Each game's minute ends at a second of its own, so that they are not all read at once.
    """
    return stored_engine(game_id, int(time.monotonic() + game_id.int % 60) // 60)


@lru_cache(maxsize=1024)
def stored_engine(game_id: UUID, minute: int) -> AnyEngine:
    for (setup,) in sql.rows("SELECT setup FROM tables_gamesetup WHERE game_id = %s", game_id.hex):
        return _engines.get(setup) or _engines.setdefault(setup, engine_for(from_json(setup, Any)))
    raise GameSetup.DoesNotExist


def read(engine: AnyEngine, row: Entry) -> EntryBody:
    return entries.stored(engine, row.body, row.undone_by)


class StoredLog:
    """The `Log` of a game in the database, as far as the version at which `game` was read."""

    def __init__(self, game: Game) -> None:
        self.game, self.engine = game, engine_of(game.id)

    @property
    def head(self) -> Head:
        game = self.game
        return Head(
            game.seed,
            game.version,
            game.state,
            game.ending,
            game.retired_seeds,
            game.dice_rolled,
            game.log_bytes,
        )

    def in_force(self, kinds: Sequence[Kind], after: int, version: int) -> Iterator[EntryBody]:
        chosen = f"{_IN_FORCE} AND kind IN ({sql.blanks(kinds)}) AND version > %s"
        while after < version:
            found = self._entries(
                f"{chosen} ORDER BY version LIMIT {_ROWS_AT_ONCE}", version, version, *kinds, after
            )
            yield from found
            after = found[-1].version if len(found) == _ROWS_AT_ONCE else version

    def last_action(self, version: int) -> EntryBody | None:
        return next(iter(self._entries(f"{_IN_FORCE} AND kind = 'action' {_NEWEST}", version, version)), None)

    def latest(self, version: int) -> tuple[EntryBody | None, EntryBody]:
        """The `last_action` at a version, and the entry that has that version, in one query."""
        action = f"SELECT version FROM tables_entry WHERE {_IN_FORCE} AND kind = 'action' {_NEWEST}"
        chosen = f"game_id = %s AND version IN (%s, ({action})) ORDER BY version"
        if not (found := self._entries(chosen, version, self.game.id.hex, version, version)):
            raise Entry.DoesNotExist
        return found[0] if found[0].kind == "action" else None, found[-1]

    def _entries(self, condition: str, *values: sql.Parameter) -> list[EntryBody]:
        rows = sql.rows(
            f"SELECT body, undone_by FROM tables_entry WHERE {condition}", self.game.id.hex, *values
        )
        return [entries.stored(self.engine, *row) for row in rows]

    def snapshot(self, version: int) -> tuple[int, str]:
        query = f"SELECT version, state FROM tables_snapshot WHERE game_id = %s AND version <= %s {_NEWEST}"
        for since, state in sql.rows(query, self.game.id.hex, version):
            return since, state
        raise Snapshot.DoesNotExist

    def long_read(self, entries: int, function: Callable[..., Found], *arguments: object) -> Found:
        found: Found = long_reads.read(entries, _with_log, self.game, function, *arguments)
        return found


def _with_log(game: Game, function: Callable[..., Found], *arguments: object) -> Found:
    return function(StoredLog(game), *arguments)


def rows_for(
    game: Game, addition: Addition, receipt: Receipt
) -> tuple[Entry, list[BookLine], list[Snapshot]]:
    """The new rows that hold an entry. `game` takes its head, and is not saved."""
    entry, head = addition.entry, addition.head
    game.seed, game.retired_seeds, game.dice_rolled = head.seed, list(head.retired_seeds), head.dice_rolled
    game.version, game.log_bytes = head.version, head.log_bytes
    game.state, game.ending = head.state, head.ending
    at, sent = {"game": game, "version": entry.version}, {"key": receipt.key, "digest": receipt.digest}
    return (
        Entry(**at, **sent, kind=entry.kind, body=addition.text, cause=entry.cause),
        [BookLine(**at, book=r.book, subject=r.subject, line=to_json(r.line)) for r in addition.lines],
        [Snapshot(**at, state=head.state)] if addition.begins_a_turn else [],
    )
