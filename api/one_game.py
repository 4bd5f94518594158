"""For the routes that only one game has: its own engine, or a refusal."""

from collections.abc import Iterator

from games.awaw.engine import AWorldAtWar
from games.core.engine import AnyEngine, PastEntry
from games.core.refusal import Refused, illegal
from games.play import history
from games.rules.engine import AxisAndAllies
from games.rules.model.actions import Action
from games.rules.model.events import Event
from games.rules.model.position import Position
from games.tables.models import Game
from games.tables.storage.log import StoredLog


def axis_and_allies(engine: AnyEngine) -> AxisAndAllies:
    if not isinstance(engine, AxisAndAllies):
        raise _only("Axis & Allies", engine)
    return engine


def a_world_at_war(engine: AnyEngine) -> AWorldAtWar:
    if not isinstance(engine, AWorldAtWar):
        raise _only("A World at War", engine)
    return engine


def _only(game: str, engine: AnyEngine) -> Refused:
    return illegal("other-game-only", f"Only {game} has this, and this game is {engine.outline.title}.")


def position_at(game: Game, version: int) -> Position:
    """Of a game of Axis & Allies."""
    log = StoredLog(game)
    return axis_and_allies(log.engine).position(history.state_at(log, version))


def from_the_start(
    game: Game, until: int | None = None
) -> tuple[Position, Iterator[PastEntry[Action, Event]]]:
    """A game of Axis & Allies as it was set up, and its actions since."""
    return position_at(game, 0), history.past(StoredLog(game), until=until)
