"""Starting a game: from a scenario, or from an export."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from django.db import transaction
from django.utils import timezone
from msgspec import Meta
from msgspec.structs import replace

from games.awaw.engine import AWorldAtWar
from games.core.codec import checked, to_json
from games.core.dice import new_seed, seed_hash
from games.core.engine import Ruling, TableEngine
from games.core.refusal import Refused, malformed
from games.core.values import Name, Value
from games.rules.engine import AxisAndAllies
from games.tables import jobs, log, notes, seats, secrecy, timing
from games.tables.engines import engine_for, hosted
from games.tables.entries import (
    FORMAT,
    DiceSeeded,
    EntryBody,
    GameFinished,
    GameImported,
    GameReopened,
    TableFact,
    Undone,
    typed,
)
from games.tables.models import BookLine, Entry, Game, GameSetup, Note, Snapshot
from games.tables.notes import MAX_NOTES, KeptNote
from games.tables.seats import SeatPlan, SeatPlans
from games.tables.table import MAX_ENTRIES, entry_body, entry_row
from games.tables.timing import Timekeeping


class Export(Value, frozen=True):
    """A whole game. It holds no token, no join code, no photo and no seed that is still secret."""

    format: Literal["referee-game"]
    format_version: int
    name: Name | None
    setup: Any
    seats: SeatPlans
    entries: Annotated[tuple[EntryBody, ...], Meta(min_length=1, max_length=MAX_ENTRIES + 2)]
    time: Timekeeping = Timekeeping()
    notes: Annotated[tuple[KeptNote, ...], Meta(max_length=MAX_NOTES)] = ()


def export_game(game: Game, factions: Collection[str] = ()) -> Export:
    """With the secrets of these factions, and no others."""
    engine = log.engine_of(game.id)
    entries = game.entries.filter(version__lte=game.version).order_by("version")
    return Export(
        "referee-game",
        FORMAT,
        game.name or None,
        engine.setup,
        tuple(SeatPlan(seat.name, tuple(seat.powers), seat.referee) for seat in game.seats.all()),
        tuple(secrecy.seen(engine, log.read(engine, entry), factions) for entry in entries.iterator()),
        timing.at_rest(timing.counted(game, timezone.now())),
        tuple(map(notes.kept, game.notes.order_by("pk"))),
    )


def create_game(
    rules: AxisAndAllies | AWorldAtWar,
    name: str | None,
    plans: Sequence[SeatPlan] | None = None,
    opening: Sequence[EntryBody] = (),
) -> Game:
    """`opening` are a template's entries."""
    engine = hosted(rules)
    if plans is None:
        plans = [SeatPlan(seat, tuple(powers)) for seat, powers in engine.usual_seats.items()]
    empty, ruling = engine.start()
    draft = _Draft(engine, Game(name=name or "", seed=new_seed()), empty)
    ruling = replace(ruling, events=(*ruling.events, DiceSeeded(seed_hash(draft.game.seed))))
    draft.add(entry_body(engine, log.fold(engine, empty, ruling.events), 0, "setup", ruling))
    for entry in opening:
        draft.add(replace(entry, at=timezone.now()))
    return draft.save(plans)


def import_game(data: Any) -> Game:
    """Fold an export's events, as they are, into a new game with a new seed."""
    if not isinstance(data, dict) or data.get("format") != "referee-game":
        raise malformed("This is not a game exported from Referee.", "not-an-export")
    if data.get("format_version") != FORMAT:
        found = to_json(data.get("format_version"))[:20]
        raise malformed(f"This Referee reads exports of format {FORMAT}, not {found}.", "unknown-format")
    export: Export = checked(data, Export)
    engine = engine_for(export.setup)
    draft = _Draft(engine, Game(name=export.name or "", seed=new_seed()), engine.start()[0])
    for number, body in enumerate(export.entries):
        body = typed(engine, replace(body, undone_by=None), f"entries[{number}]")
        try:
            draft.check(body)
        except Refused as refused:
            raise malformed(f"entries[{number}]: {refused.refusal.message}", "broken-log") from None
        draft.add(body)
    seeded = () if draft.game.ending else (DiceSeeded(seed_hash(draft.game.seed)),)
    ruling = Ruling((GameImported(), *seeded), ("Imported from a file",))
    if engine.factions and not draft.game.ending:
        ruling = replace(
            ruling, warnings=("The file of an unfinished game holds one seat's secrets at most.",)
        )
    draft.add(entry_body(engine, draft.state, len(draft.entries), "table", ruling))
    draft.keep(export.time, export.notes)
    return draft.save(export.seats)


@dataclass
class _Draft:
    """A game built in memory and stored at once, so that a long import locks nobody out."""

    engine: TableEngine
    game: Game
    state: Any
    entries: list[Entry] = field(default_factory=list)
    lines: dict[int, list[BookLine]] = field(default_factory=dict)
    snapshots: dict[int, Any] = field(default_factory=dict)
    in_force: list[tuple[EntryBody, Any]] = field(default_factory=list)  # each with the state before it
    notes: list[Note] = field(default_factory=list)

    def check(self, body: EntryBody) -> None:
        if body.version != len(self.entries) or (body.kind == "setup") != (body.version == 0):
            raise malformed("Entries are numbered from 0, the set-up, with no gap.")
        if (body.kind == "action") != isinstance(body.action, self.engine.action_type):
            raise malformed("An entry of the kind `action`, and no other, holds one of the game's actions.")
        if body.cause is not None and body.kind != "verdict":
            raise malformed("Only a verdict has a cause.")
        if body.dice and body.dice.first != self.game.dice_rolled:
            raise malformed(f"The service's dice are numbered with no gap: {self.game.dice_rolled} is next.")
        state = self.state
        for event in body.events:
            if isinstance(event, TableFact):
                self._check_table_event(body, event)
            elif body.kind == "table":
                raise malformed("An entry of the table cannot change the position.")
            else:
                self.engine.check(state, event)
                state = self.engine.evolve(state, event)
        if body.kind == "verdict":
            judged = body.cause in self.snapshots
            if (
                not judged
                or len(body.events) != 1
                or self.engine.winner(state) == self.engine.winner(self.state)
            ):
                raise malformed("A verdict names a winner, and follows the end of a turn.")

    def _check_table_event(self, body: EntryBody, event: TableFact) -> None:
        if body.kind != "table" and not isinstance(event, DiceSeeded):
            raise malformed("Only an entry of the table can undo, finish or reopen.")
        last = next((made for made, _ in reversed(self.in_force) if made.kind == "action"), None)
        if isinstance(event, Undone) and (
            len(body.events) > 1 or last is None or last.version != event.entry
        ):
            raise malformed("An undo takes back the last action in force.")
        if isinstance(event, GameFinished) and event.ending.winner not in (None, *self.engine.sides):
            raise malformed(f"There is no side {event.ending.winner!r}.")

    def add(self, body: EntryBody) -> None:
        game, before = self.game, self.state
        self.entries.append(entry_row(game, body))
        self.state, self.lines[body.version] = log.fold_into_books(self.engine, game, before, body)
        if (
            body.kind == "setup"
            or self.engine.moment(before).turn_id != self.engine.moment(self.state).turn_id
        ):
            self.snapshots[body.version] = self.state
        if body.kind in ("action", "verdict"):
            self.in_force.append((body, before))
        game.dice_rolled += body.dice.count if body.dice else 0
        for event in body.events:
            match event:
                case Undone(entry):
                    self._undo(entry, body.version)
                case GameFinished(ending):
                    game.ending = to_json(ending)
                case GameReopened():
                    game.ending = ""

    def _undo(self, entry: int, by: int) -> None:
        standing: list[EntryBody] = []
        while self.in_force and self.in_force[-1][0].version >= entry:
            body, self.state = self.in_force.pop()
            self.snapshots.pop(body.version, None)
            if entry in (body.version, body.cause):
                self.entries[body.version].undone_by = by
                del self.lines[body.version]
            else:
                standing.insert(0, body)
        for verdict in standing:
            self.in_force.append((verdict, self.state))
            self.state = log.fold(self.engine, self.state, verdict.events)

    def keep(self, time: Timekeeping, written: Sequence[KeptNote]) -> None:
        """Take over a file's clock and notes."""
        named = [note.turn for note in written]
        if clock := time.clock:
            named += [*clock.powers, clock.turn.power, (clock.last_turn or clock.turn).power]
            time = replace(time, clock=timing.at_turn(clock, self.engine.moment(self.state)))
        if unknown := set(named) - set(self.engine.turns):
            raise malformed(f"The clock or a note names {min(unknown)!r}, which is no power of this game.")
        timing.store(self.game, timing.at_rest(time))
        self.notes = [notes.restored(self.game, note) for note in written]

    def save(self, plans: Sequence[SeatPlan]) -> Game:
        game = self.game
        game.version, game.state = len(self.entries) - 1, to_json(self.state)
        seats.issue_join_code(game)
        snapshots = [
            Snapshot(game=game, version=v, state=to_json(state)) for v, state in self.snapshots.items()
        ]
        with transaction.atomic():
            game.save(force_insert=True)
            GameSetup.objects.create(game=game, setup=to_json(self.engine.setup))
            Entry.objects.bulk_create(self.entries)
            Snapshot.objects.bulk_create(snapshots)
            BookLine.objects.bulk_create(line for lines in self.lines.values() for line in lines)
            Note.objects.bulk_create(self.notes)
            seats.arrange(game, self.engine, plans)
            jobs.repeat_victory_check(self.engine, game)
        return game
