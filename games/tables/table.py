"""The one way a game changes: lock it, answer a repeat, refuse what is stale, decide, append, announce."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from msgspec.structs import replace

from games.core.codec import digest_of, from_json, to_json
from games.core.dice import NoDice, SeededDice, new_seed, seed_hash
from games.core.engine import Command, Engine, PastEntry, Ruling
from games.core.refusal import Refusal, Refused, forbidden, illegal, malformed, stale
from games.tables import live
from games.tables.background import jobs, verdicts
from games.tables.clocks import timing
from games.tables.entries import (
    DiceSeeded,
    Ending,
    EntryBody,
    Finish,
    GameFinished,
    GameReopened,
    Kind,
    Reopen,
    ServiceDice,
    Undo,
    Undone,
)
from games.tables.models import Entry, Game, Job, Phone, Snapshot
from games.tables.seating import auction, seats, secrecy
from games.tables.seating.consent import check_right, needs_everyone
from games.tables.signals import game_reopened
from games.tables.storage import capacity, log, long_reads, lookups, sql

_PLAYED = (
    "version",
    "state",
    "ending",
    "time",
    "seed",
    "dice_rolled",
    "log_bytes",
    "played",
    "join_code_expires",
)
NO_SUCH_GAME = Refusal("no-such-game", "This game does not exist, or has been deleted.", ground="missing")


@dataclass(frozen=True, slots=True)
class Accepted:
    """An action's entry, and the position after it. A preview's entry is not stored."""

    entry: EntryBody
    state: Any
    stopped_at_roll: bool = False


@contextmanager
def locked(game_id: UUID) -> Iterator["Table"]:
    with transaction.atomic():
        game = lookups.game_for_update(game_id)
        if game is None:
            raise Refused(NO_SUCH_GAME)
        yield Table(game)


class _PastNeeded(Exception):
    pass


class _Unread:
    """Stands in for the log until an action turns out to read it. No such action rolls dice."""

    def __iter__(self) -> Iterator[PastEntry]:
        raise _PastNeeded


def _decided_on_the_past(game: Game, action: Command) -> Ruling | Refusal:
    engine = log.engine_of(game.id)
    state = from_json(game.state, engine.state_type)
    return engine.decide(state, action, NoDice(), game.version + 1, log.past(engine, game))


class Table:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.engine = log.engine_of(game.id)
        self.state = from_json(game.state, self.engine.state_type)

    def submit(
        self,
        action: Command,
        phone: Phone | None = None,
        key: str = "",
        consent: str | None = None,
        waited: float = 0,
    ) -> Accepted:
        """Without a phone, the service itself acts. `consent` names the seat that agreed.

        `waited` is for the clock: the seconds for which the phone could not send the entry.
        """
        if phone:  # before a repeat is answered, which would confirm a guess at a secret
            secrecy.check_keeper(self.engine, action, phone)
        digest = digest_of(action) if key else ""
        if key and not action.preview and (earlier := self._earlier(key, digest)):
            return earlier
        self._check_current(action)
        if phone and self.engine.strict and not (action.preview or consent):
            self._check_right(action, phone)
        if isinstance(action, Finish) and action.by == "victory" and not action.preview:
            self.judge()  # the verdict may be about to change
        dice = SeededDice(self.game.seed, self.game.dice_rolled)
        kind: Kind = "table"
        state = self.state
        match action:
            case Undo():
                ruling, state = self._undo(action)
            case Finish():
                ruling = self._finish(action)
            case Reopen():
                ruling = self._reopen(action)
            case _:
                kind = "action"
                ruling = self._decide(action, dice)
        rolled = ServiceDice(dice.first, tuple(dice.faces)) if dice.faces else None
        seat = phone.seat.name if phone and phone.seat else None
        body = replace(self.entry(kind, ruling), seat=seat, action=action, dice=rolled, consent=consent)
        if action.preview:
            after = log.fold(self.engine, state, ruling.events)
            return Accepted(replace(body, version=self.game.version), after, ruling.stopped_at_roll)
        before = self.state
        turn = self.engine.moment(before).turn_id
        self.append(body, state, key, digest, waited)
        auction.seat_by_auction(self, before, body)
        if not ruling.rejudged and verdicts.in_doubt(self.engine, self.game, before, body, self.state):
            jobs.queue_victory_check(self.game)
        if kind == "table" or self.engine.moment(self.state).turn_id != turn:
            jobs.cancel_combat(self.game)  # after an undo it would roll the same round again
        elif phone:
            jobs.wake_combat(self.game)
        return Accepted(body, self.state)

    def judge(self) -> None:
        """Make the victory checks that are due."""
        game = self.game
        due = game.jobs.filter(kind=jobs.VICTORY, status=Job.Status.QUEUED)
        undone = game.entries.filter(version=OuterRef("version")).exclude(undone_by=None)
        (due if game.ending else due.filter(Exists(undone))).update(status=Job.Status.CANCELLED)
        if found := verdicts.change_due(self.engine, game, self.state, due):
            ruling, cause = found
            self.append(replace(self.entry("verdict", ruling), cause=cause), self.state)
        due.update(status=Job.Status.DONE)

    def entry(self, kind: Kind, ruling: Ruling) -> EntryBody:
        """The next entry of the log."""
        return entry_body(self.engine, self.state, self.game.version + 1, kind, ruling)

    def append(self, body: EntryBody, state: Any, key: str = "", digest: str = "", waited: float = 0) -> None:
        """Store an entry, whose events apply to `state`, with all that is derived from it."""
        game, engine = self.game, self.engine
        self.state, lines = log.fold_into_books(engine, game, state, body)
        row = entry_row(game, body, key, digest)
        game.log_bytes += capacity.entry_size(row.body)
        sql.insert(row)
        sql.insert(*lines)
        moment = engine.moment(self.state)
        turn_ended = moment.turn_id != engine.moment(state).turn_id
        finished = any(isinstance(event, GameFinished) for event in body.events)
        if body.action is not None:  # a moved seat, a new seed or a verdict is not play
            timing.note_entry(game, body.at, moment, turn_ended, finished, waited)
        for event in body.events:
            self._apply(event, body.version)
        game.version, game.state = body.version, to_json(self.state)
        capacity.check_state(game.state)
        game.dice_rolled += len(body.dice.faces) if body.dice else 0
        seats.mark_played(game)
        sql.update(game, _PLAYED)
        if turn_ended:
            sql.insert(Snapshot(game=game, version=game.version, state=game.state))
            if engine.can_be_won(self.state):
                jobs.queue_victory_check(game, game.version)
        live.announce_version(game.id, game.version)

    def _apply(self, event: Any, version: int) -> None:
        game = self.game
        match event:
            case Undone(entry):
                log.void(game, entry, by=version)
            case GameFinished(ending):
                game.ending = to_json(ending)
            case GameReopened():
                game.ending = ""
                jobs.repeat_victory_check(self.engine, game)
                game_reopened.send(Game, game=game)

    def _earlier(self, key: str, digest: str) -> Accepted | None:
        """A retry gets its first answer."""
        if not lookups.key_is_used(self.game, key):
            return None
        entry = self.game.entries.exclude(key="").get(key=key)
        if entry.digest != digest:
            raise stale("key-reused", "This Idempotency-Key was used for a different action.")
        return Accepted(log.read(self.engine, entry), log.state_at(self.engine, self.game, entry.version))

    def check_turn(self, turn_id: str | None) -> None:
        if turn_id not in (None, self.engine.moment(self.state).turn_id):
            raise stale("turn-over", "That turn is over: this was not entered for the next power.")

    def _check_right(self, action: Command, phone: Phone) -> None:
        if check_right(self.engine, self.game, self.state, action, phone):
            if needs_everyone(self.engine, action):
                raise forbidden("needs-consent", "This bears on every faction's secrets: all must consent.")
            raise forbidden(
                "needs-consent", "With strict seats, this needs the other side's or a referee's consent."
            )

    def _check_current(self, action: Command) -> None:
        version = self.game.version
        if action.expected_version not in (None, version):
            raise stale("stale-version", f"The game has moved on: it is at version {version}.")
        self.check_turn(action.turn_id)
        if self.game.ending and not isinstance(action, Reopen):
            raise illegal("game-finished", "This game is finished. Reopen it to go on.")
        if capacity.is_full(version, self.game.log_bytes) and not isinstance(action, Finish):
            raise capacity.log_full()

    def _decide(self, action: Command, dice: SeededDice) -> Ruling:
        game, rolling = self.game, NoDice() if action.preview else dice
        try:
            outcome = self.engine.decide(self.state, action, rolling, game.version + 1, _Unread())
        except _PastNeeded:
            # So that the entry finds the answer that its preview was given.
            bare = replace(action, preview=False, expected_version=None, turn_id=None)
            outcome = long_reads.read(game.version, _decided_on_the_past, game, bare)
        if isinstance(outcome, Refusal):
            raise Refused(outcome)
        return outcome

    def _undo(self, action: Undo) -> tuple[Ruling, Any]:
        last = log.last_action(self.game, self.game.version)
        if action.entry is not None and (last is None or last.version != action.entry):
            raise stale("not-the-last-entry", "That is no longer the last action, so nothing was undone.")
        if last is None:
            raise illegal("nothing-to-undo", "There is nothing to undo.")
        warnings = ("Its dice stay in the log.",) if last.dice else ()
        state = log.state_at(self.engine, self.game, self.game.version, without=last.version)
        return Ruling((Undone(last.version),), (f"Undone: {last.lines[0]}",), warnings), state

    def _finish(self, action: Finish) -> Ruling:
        decided, verdict = self.engine.winner(self.state)
        winner = action.winner
        if winner not in (None, *self.engine.sides):
            raise malformed(
                f"The sides are {' and '.join(self.engine.sides)}, not {winner!r}.", "unknown-side"
            )
        if action.by == "victory" and self.engine.judges_victory:
            if not decided or verdict is None or winner not in (None, verdict):
                raise illegal("no-victory", "The victory check has not found that side to have won.")
            winner = verdict
        elif action.by in ("victory", "concession") and winner is None:
            raise malformed(f"Say which side wins by the {action.by}, as `winner`.")
        elif action.by == "draw" and winner is not None:
            raise malformed("A draw has no winner.")
        how = {"victory": "", "concession": " by concession", "time": " on time", "draw": ""}[action.by]
        line = f"Finished: the {winner.title()} win{how}" if winner else f"Finished: a draw{how}"
        # Whoever saw the seed in a preview could foresee every roll.
        game = self.game
        ending = Ending(action.by, winner, game.seed, game.dice_rolled, tuple(game.retired_seeds[-1000:]))
        events = () if action.preview else (GameFinished(ending),)
        return Ruling(events, (line,))

    def _reopen(self, action: Reopen) -> Ruling:
        if not self.game.ending:
            raise illegal("not-finished", "This game is not finished.")
        if not action.preview:
            self.game.seed = new_seed()
        return Ruling((GameReopened(), DiceSeeded(seed_hash(self.game.seed))), ("The game is reopened",))


def entry_body(engine: Engine, state: Any, version: int, kind: Kind, ruling: Ruling) -> EntryBody:
    moment = engine.moment(state)
    return EntryBody(
        version=version,
        kind=kind,
        at=timezone.now(),
        round=moment.round,
        turn=moment.turn,
        seat=None,
        action=None,
        events=ruling.events,
        lines=ruling.lines,
        warnings=ruling.warnings,
        dice=None,
    )


def entry_row(game: Game, body: EntryBody, key: str = "", digest: str = "") -> Entry:
    return Entry(
        game=game,
        version=body.version,
        kind=body.kind,
        body=to_json(body),
        cause=body.cause,
        key=key,
        digest=digest,
    )
