"""A turn's combat so far. Results are read from the log and the books, so that an undo takes them back."""

from api.one_game import axis_and_allies
from games.core.codec import from_json
from games.core.values import Value
from games.rules.model.actions import Raid
from games.rules.model.events import AaFired, FactoryStruck
from games.rules.views.books import BattleReport
from games.tables.background import jobs
from games.tables.managing import bulk_combat
from games.tables.models import Game, Job
from games.tables.storage import log


class RaidReport(Value, frozen=True):
    """A raid that has been made. `entry` is its version in the log, and `rolls` hold its dice."""

    entry: int
    territory: str
    lines: tuple[str, ...]
    rolls: tuple[AaFired | FactoryStruck, ...]


def latest_job(game: Game, turn_id: str) -> Job | None:
    job = game.jobs.filter(kind=jobs.COMBAT).order_by("-created").first()
    return job if job and bulk_combat.plan_of(job).turn_id == turn_id else None


def this_turn(game: Game) -> tuple[list[RaidReport], list[BattleReport]]:
    """The raids made and the battles finished, oldest first, up to the version that `game` was read at."""
    began = game.snapshots.filter(version__lte=game.version).values_list("version", flat=True)
    turn = {"version__gt": began.latest("version"), "version__lte": game.version}
    # Matching on the text only spares reading every round of every battle.
    rows = game.entries.filter(**turn, undone_by=None, body__contains='"factory_struck"').order_by("version")
    engine, raids = axis_and_allies(log.engine_of(game.id)), []
    for entry in (log.read(engine, row) for row in rows):
        if isinstance(entry.action, Raid):
            rolls = tuple(event for event in entry.events if isinstance(event, AaFired | FactoryStruck))
            raids.append(RaidReport(entry.version, entry.action.territory, entry.lines, rolls))
    battles = game.book_lines.filter(**turn, book="battles").order_by("id")
    return raids, [from_json(row.line, BattleReport) for row in battles]
