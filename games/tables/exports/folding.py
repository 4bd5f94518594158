"""Checking a file's log and folding it into a position, in the same memory however long it is.

Events are applied as recorded. The log is read twice: first to learn which entries are undone later, so
that the second reading need keep only the positions that those undos go back to.
"""

import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from msgspec.structs import replace

from games.core.codec import from_json, to_json
from games.core.dice import seed_hash
from games.core.engine import AnyEngine, Aside, AsideFact, BookRecord
from games.core.refusal import Refused, malformed
from games.play import capacity, history
from games.play.additions import begins_a_turn
from games.play.entries import (
    DiceSeeded,
    EntryBody,
    GameFinished,
    GameImported,
    GameReopened,
    TableFact,
    Undone,
    stored,
)
from games.tables.exports.spool import Spool
from games.tables.models import BookLine, Entry, Game, Snapshot

RECENT_TURNS = 600  # as many as the replay of a war shows
_RECENT_SNAPSHOT_BYTES = 16 * capacity.MB
_UNDO_BYTES = 512 * capacity.MB  # of packed positions, on disk
_REFOLDED_BYTES = 64 * capacity.MB  # of asides, which are folded again after each undo that passes over them


class Draft:
    """A game's rows before they are stored. `game` is kept up with them."""

    def __init__(self, engine: AnyEngine, game: Game, spools: ExitStack) -> None:
        self.engine, self.game = engine, game
        self.state: Any = engine.start()[0]
        self.unrevealed: set[str] = set()  # the hashes of seeds that have rolled dice
        self._seed = ""
        self._entries = spools.enter_context(Spool[str]())
        self._lines = spools.enter_context(Spool[list[tuple[str, str, str]]]())
        self._snapshots = spools.enter_context(Spool[tuple[int, str]]())
        self._before_undone = spools.enter_context(Spool[tuple[bytes, int, int]]())
        self._kinds: list[tuple[str, int | None]] = []  # each entry's, with its cause
        self._undone_by: dict[int, int] = {}
        self._verdicts: list[int] = []  # in force so far
        self._asides: list[int] = []
        self._refolded_bytes = 0
        self._book_room = capacity.MB
        self._recent: deque[tuple[int, str, int]] = deque()  # snapshots, with the log's size at each
        self._recent_bytes = self._book_bytes = self._folded_bytes = self._kept_at = self._measured_at = 0

    def read(self, bodies: Iterable[EntryBody]) -> None:
        """The first reading."""
        actions: list[int] = []
        verdicts: dict[int | None, list[int]] = {}
        last = None
        for last in bodies:
            with _blaming(len(self._entries)):
                self._check_shape(last)
                if last.kind == "action":
                    actions.append(last.version)
                elif last.kind == "verdict":
                    verdicts.setdefault(last.cause, []).append(last.version)
                for undo in (event for event in last.events if isinstance(event, Undone)):
                    if len(last.events) > 1 or not actions or actions.pop() != undo.entry:
                        raise malformed("An undo takes back the last action in force.")
                    voided = [undo.entry, *verdicts.pop(undo.entry, [])]
                    self._undone_by |= dict.fromkeys(voided, last.version)
            self._keep(last)
        if last is None:
            raise malformed("entries: The log is empty.")
        # A full log rolls no more dice. Each import takes the last one's place, so it never outgrows a file.
        imported = last.kind == "table" and any(isinstance(event, GameImported) for event in last.events)
        if imported and capacity.is_full(last.version, self.game.log_bytes):
            self.game.log_bytes -= capacity.entry_size(self._entries.pop())
            self._kinds.pop()

    def fold(self) -> Iterator[EntryBody]:
        """The second reading. It gives each entry that stays in force."""
        for version, text in enumerate(self._entries):
            body = stored(self.engine, text)
            with _blaming(version):
                self._fold(body, len(text))
            if version not in self._undone_by:
                yield body

    def close(self, last: EntryBody) -> None:
        """End the log with an entry of the table."""
        self._keep(last)
        self.game.version, self.game.state = last.version, self._measured_state()

    @property
    def next_version(self) -> int:
        return len(self._entries)

    def entries(self) -> Iterator[Entry]:
        for version, (text, (kind, cause)) in enumerate(zip(self._entries, self._kinds, strict=True)):
            undone_by = self._undone_by.get(version)
            yield Entry(
                game=self.game, version=version, kind=kind, body=text, cause=cause, undone_by=undone_by
            )

    def book_lines(self) -> Iterator[BookLine]:
        for version, lines in enumerate(self._lines):
            for book, subject, line in lines:
                yield BookLine(game=self.game, version=version, book=book, subject=subject, line=line)

    def snapshots(self) -> Iterator[Snapshot]:
        for version, state in self._snapshots:
            yield Snapshot(game=self.game, version=version, state=state)
        for version, state, _ in self._recent:
            yield Snapshot(game=self.game, version=version, state=state)

    def _keep(self, body: EntryBody) -> None:
        text = to_json(replace(body, undone_by=None))
        self.game.log_bytes += capacity.entry_size(text)
        if not capacity.fits_a_file(body.version, self.game.log_bytes):
            raise capacity.log_full()
        self._entries.append(text)
        self._kinds.append((body.kind, body.cause))

    def _check_shape(self, body: EntryBody) -> None:
        if body.version != len(self._entries) or (body.kind == "setup") != (body.version == 0):
            raise malformed("Entries are numbered from 0, the set-up, with no gap.")
        aside = body.kind == "aside"
        if aside != isinstance(body.action, Aside) or any(
            aside != isinstance(event, AsideFact) for event in body.events
        ):
            raise malformed("An entry of the kind `aside`, and no other, holds what is no part of play.")
        if not aside and (body.kind == "action") != isinstance(body.action, self.engine.action_type):
            raise malformed("An entry of the kind `action`, and no other, holds one of the game's actions.")
        if body.cause is not None and body.kind != "verdict":
            raise malformed("Only a verdict has a cause.")
        if body.kind == "verdict" and not _is_a_verdict(self.engine, body):
            raise malformed("A verdict names a winner or withdraws one, and rests on an earlier entry.")
        if body.dice and body.dice.first != self.game.dice_rolled:
            raise malformed(f"Referee's dice are numbered with no gap: {self.game.dice_rolled} is next.")
        self.game.dice_rolled += body.dice.count if body.dice else 0
        for event in body.events:
            if not isinstance(event, TableFact):
                if body.kind == "table":
                    raise malformed("An entry of the table cannot change the position.")
            elif body.kind != "table" and not isinstance(event, DiceSeeded):
                raise malformed("Only an entry of the table can undo, finish or reopen.")
            elif isinstance(event, GameFinished) and event.ending.winner not in (
                None,
                *self.engine.outline.sides,
            ):
                raise malformed(f"There is no side {event.ending.winner!r}.")

    def _fold(self, body: EntryBody, size: int) -> None:
        engine, before, stays = self.engine, self.state, body.version not in self._undone_by
        self._folded_bytes += size
        self._book_room += 4 * size  # its events, as lines of the ledger or in a battle's report
        if body.kind == "action" and not stays:
            packed = zlib.compress(self._measured_state().encode(), 1)
            self._before_undone.append((packed, len(self._verdicts), len(self._asides)))
            if self._before_undone.size > _UNDO_BYTES:
                raise capacity.too_large("Too many entries are undone in a row.")
        if body.dice:
            self.unrevealed.add(self._seed)
        lines = []
        for event in body.events:
            if isinstance(event, TableFact):
                self._apply(event, body.version)
            else:
                engine.check(self.state, event)
                earlier, self.state = self.state, engine.evolve(self.state, event)
                lines += [self._line(r) for r in engine.records(earlier, event, self.state) if stays]
        self._lines.append(lines)
        if body.kind == "verdict":
            self._verdicts.append(body.version)
        elif body.kind == "aside":
            self._asides.append(body.version)
        elif stays and body.kind != "table" and begins_a_turn(engine, body, before, self.state):
            self._snapshot(body.version)
        if self._folded_bytes - self._measured_at > capacity.MAX_STATE_BYTES // 8:
            self._measured_state()

    def _line(self, record: BookRecord) -> tuple[str, str, str]:
        line = to_json(record.line)
        self._book_bytes += len(line)
        if self._book_bytes > min(self._book_room, 2 * capacity.MAX_LOG_BYTES):
            raise capacity.too_large("The log makes more lines of the ledger and the chart than play could.")
        return record.book, record.subject, line

    def _apply(self, event: TableFact, version: int) -> None:
        match event:
            case Undone():
                packed, verdicts_before, asides_before = self._before_undone.pop()
                self.state = from_json(zlib.decompress(packed), self.engine.state_type)
                self._fold_again(self._asides[asides_before:])
                since = self._verdicts[verdicts_before:]
                standing = [each for each in since if self._undone_by.get(each) != version]
                self._verdicts[verdicts_before:] = standing
                if standing:  # each verdict takes the place of the one before
                    verdict = stored(self.engine, self._entries[standing[-1]])
                    self.state = history.fold(self.engine, self.state, verdict.events)
            case DiceSeeded(published):
                self._seed = published
            case GameFinished(ending):
                self.game.ending = to_json(ending)
                self.unrevealed -= set(map(seed_hash, (ending.seed, *ending.retired_seeds)))
            case GameReopened():
                self.game.ending = ""

    def _fold_again(self, asides: Iterable[int]) -> None:
        for version in asides:
            self._refolded_bytes += len(text := self._entries[version])
            if self._refolded_bytes > _REFOLDED_BYTES:
                raise capacity.too_large("Too many entries are undone after a census.")
            self.state = history.fold(self.engine, self.state, stored(self.engine, text).events)

    def _measured_state(self) -> str:
        self._measured_at, state = self._folded_bytes, to_json(self.state)
        capacity.check_state(state)
        return state

    def _snapshot(self, version: int) -> None:
        """The latest turns all get one. An older one is kept if the log since the last is as large."""
        state = self._measured_state()
        self._recent.append((version, state, self._folded_bytes))
        self._recent_bytes += len(state)
        self._book_room += len(state)  # a point of the chart
        while len(self._recent) > RECENT_TURNS or self._recent_bytes > _RECENT_SNAPSHOT_BYTES:
            version, state, log_bytes = self._recent.popleft()
            self._recent_bytes -= len(state)
            if version == 0 or log_bytes - self._kept_at >= len(state):
                self._snapshots.append((version, state))
                self._kept_at = log_bytes


def _is_a_verdict(engine: AnyEngine, body: EntryBody) -> bool:
    judges = len(body.events) == 1 and engine.judge is not None and engine.judge.is_verdict(body.events[0])
    return judges and body.cause is not None and body.cause < body.version


@contextmanager
def _blaming(version: int) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        message = f"entries[{version}]: {refused.refusal.message}"
        if refused.refusal.ground == "too-large":
            raise capacity.too_large(message) from None
        raise malformed(message, "broken-log") from None
