"""What the victory job finds: from one turn's end where that is enough, and else from the whole log."""

from typing import Any

from django.db.models import QuerySet

from games.core.codec import from_json
from games.core.engine import Ruling, TableEngine
from games.rules.corrections.verdicts import may_amend
from games.rules.model.state import State
from games.tables.engines import axis_and_allies
from games.tables.entries import EntryBody, Undone
from games.tables.models import Game, Job
from games.tables.storage import log, long_reads


def in_doubt(engine: TableEngine, game: Game, before: Any, entry: EntryBody, after: Any) -> bool:
    """Whether an entry that has not judged the game itself calls for the whole game to be judged again."""
    if not engine.judges_victory:
        return False
    if isinstance(undone := next(iter(entry.events), None), Undone):
        taken_back = log.read(engine, game.entries.get(version=undone.entry))
        return before.winner != after.winner or may_amend(taken_back.events)
    return after.winner is not None and may_amend(entry.events)


def change_due(
    engine: TableEngine, game: Game, state: Any, checks: QuerySet[Job]
) -> tuple[Ruling, int] | None:
    """How these checks change the verdict, and the entry that the change rests on."""
    if not engine.judges_victory:
        return None
    match list(checks.values_list("version", flat=True)[:2]):
        case []:
            return None
        case [int(version)] if _only_play_since(engine, game, version):
            ruling = engine.verdict(log.state_at(engine, game, version))
            return (ruling, version) if ruling else None
    return long_reads.read(game.version, _reviewed, game)


def _only_play_since(engine: TableEngine, game: Game, version: int) -> bool:
    if game.version - version > long_reads.FEW_ENTRIES:
        return False
    since = game.entries.filter(version__gt=version, undone_by=None)
    return not any(row.kind == "verdict" or may_amend(log.read(engine, row).events) for row in since)


def _reviewed(game: Game) -> tuple[Ruling, int] | None:
    engine = axis_and_allies(log.engine_of(game.id))
    return engine.review(from_json(game.state, State), log.past(engine, game))
