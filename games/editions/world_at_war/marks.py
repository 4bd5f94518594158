"""This edition's memory: numbers kept under a name, for the game or for the present turn. 0 is none."""

from games.rules.model.decision import Decision
from games.rules.model.events import MarkSet
from games.rules.model.position import Position


def marked(game: Position, *name: str) -> int:
    return game.state.marks.get(":".join(name), 0)


def mark(game: Decision, *name: str, value: int = 1) -> None:
    if marked(game, *name) != value:
        game.record(MarkSet(":".join(name), value))


def first_time(game: Decision, *name: str) -> bool:
    """Mark the round in which this first happens, and say whether that is now."""
    if marked(game, *name):
        return False
    mark(game, *name, value=game.state.turn.round)
    return True


def this_turn(game: Position, *name: str) -> int:
    return game.state.turn.marks.get(":".join(name), 0)


def count(game: Decision, *name: str, more: int = 1) -> None:
    """Add to a number kept for this turn."""
    if more:
        game.record(MarkSet(":".join(name), this_turn(game, *name) + more, this_turn=True))
