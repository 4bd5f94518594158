"""Starting a game from a scenario."""

from collections.abc import Sequence
from contextlib import nullcontext

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from games.awaw.engine import AWorldAtWar
from games.core.codec import to_json
from games.core.dice import new_seed, seed_hash
from games.rules.engine import AxisAndAllies
from games.tables.engines import hosted
from games.tables.entries import DiceSeeded, EntryBody
from games.tables.models import BookLine, Entry, Game, GameSetup, Snapshot
from games.tables.seating import seats
from games.tables.seating.seats import SeatPlan
from games.tables.storage import batches, capacity, log
from games.tables.table import entry_body, entry_row


def create_game(
    rules: AxisAndAllies | AWorldAtWar,
    name: str | None,
    plans: Sequence[SeatPlan] | None = None,
    opening: Sequence[EntryBody] = (),
    hidden: bool = False,
) -> Game:
    """`opening` are a template's entries. A `hidden` game is written in batches, for the caller to show."""
    engine, game = hosted(rules), Game(name=name or "", seed=new_seed())
    if plans is None:
        plans = [SeatPlan(seat, tuple(powers)) for seat, powers in engine.usual_seats.items()]
    state, ruling = engine.start()
    ruling = replace(ruling, events=(*ruling.events, DiceSeeded(seed_hash(game.seed))))
    first = entry_body(engine, log.fold(engine, state, ruling.events), 0, "setup", ruling)
    entries: list[Entry] = []
    snapshots: list[Snapshot] = []
    lines: list[BookLine] = []
    for body in (first, *(replace(entry, at=timezone.now()) for entry in opening)):
        turn = engine.moment(state).turn_id
        state, added = log.fold_into_books(engine, game, state, body)
        lines += added
        entries.append(entry_row(game, body))
        game.log_bytes += capacity.entry_size(entries[-1].body)
        game.dice_rolled += body.dice.count if body.dice else 0
        if body is first or engine.moment(state).turn_id != turn:
            snapshots.append(Snapshot(game=game, version=body.version, state=to_json(state)))
    game.version, game.state, setup = len(entries) - 1, to_json(state), to_json(engine.setup)
    capacity.check_state(game.state)
    capacity.check_setup(setup)
    seats.issue_join_code(game)
    game.hidden_since = timezone.now() if hidden else None

    def store_with_seats(_: object) -> None:
        game.save(force_insert=True)
        GameSetup.objects.create(game=game, setup=setup)
        seats.arrange(game, engine, plans)

    with nullcontext() if hidden else transaction.atomic():
        batches.write([game], store_with_seats)
        for rows in (entries, snapshots, lines):
            batches.insert(rows)
    return game
