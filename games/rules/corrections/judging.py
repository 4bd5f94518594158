"""Judging a whole game again, as it stands after every correction."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from games.core.engine import PastEntry
from games.core.refusal import Refused
from games.rules.corrections.history import History
from games.rules.corrections.replay import Replay
from games.rules.corrections.verdicts import Verdicts
from games.rules.model import actions as a
from games.rules.model import events as e
from games.rules.model.decision import Decision
from games.rules.model.evolve import evolve
from games.rules.model.position import Position
from games.rules.model.state import Winner


def verdicts_of(start: Position, entries: Iterable[PastEntry[a.Action, e.Event]]) -> Verdicts:
    """A game that has no correction, or cannot be replayed, is judged by its events as they were entered."""
    as_entered = Verdicts()
    followed = _followed(start, entries, as_entered)
    with suppress(Refused):
        history = History(followed, start.state.turn.id)
        if history.last_correction:
            replayed = Replay(start, history.steps).verdicts
            replayed.cause = max(replayed.cause, history.last_correction)
            return replayed
    for _ in followed:
        pass
    return as_entered


def _followed(
    start: Position, entries: Iterable[PastEntry[a.Action, e.Event]], verdicts: Verdicts
) -> Iterator[PastEntry[a.Action, e.Event]]:
    game = Position(start.edition, start.board, start.state)
    for entry in entries:
        events = [event for event in entry.events if isinstance(event, e.Event)]
        for event in events:
            game.state = evolve(game.board, game.state, event)
        verdicts.follow(entry.version, events, game)
        yield entry


def record_verdict(game: Decision, winner: Winner | None) -> None:
    """Add to an entry whatever it changes about the verdict."""
    if winner == game.state.winner:
        return
    if winner is None:
        game.record(e.VictoryWithdrawn())
        game.say("The victory no longer stands")
    else:
        game.record(e.VictoryDeclared(winner))
        game.say(f"The game was decided in round {winner.round}: {winner.text}")
