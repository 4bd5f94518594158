"""Finishing a game."""

from games.core.engine import AnyEngine, Ruling
from games.core.refusal import illegal, malformed
from games.play.entries import MAX_RETIRED_SEEDS, Ending, Finish, GameFinished
from games.play.store import Head

_HOW = {"victory": "", "concession": " by concession", "time": " on time", "draw": ""}


def finish(engine: AnyEngine, head: Head, state: object, action: Finish) -> Ruling[GameFinished]:
    winner, how = _winner(engine, state, action), _HOW[action.by]
    line = f"Finished: the {winner.title()} win{how}" if winner else f"Finished: a draw{how}"
    if action.preview:  # whoever saw the seed could foresee every roll
        return Ruling((), (line,))
    retired = tuple(head.retired_seeds[-MAX_RETIRED_SEEDS:])
    return Ruling((GameFinished(Ending(action.by, winner, head.seed, head.dice_rolled, retired)),), (line,))


def _winner(engine: AnyEngine, state: object, action: Finish) -> str | None:
    winner, sides = action.winner, engine.outline.sides
    if winner not in (None, *sides):
        raise malformed(f"The sides are {' and '.join(sides)}, not {winner!r}.", "unknown-side")
    if action.by == "victory" and engine.judge:
        verdict = engine.judge.standing(state)
        if verdict is None or verdict.side is None or winner not in (None, verdict.side):
            raise illegal("no-victory", "The victory check has not found that side to have won.")
        return verdict.side
    if action.by in ("victory", "concession") and winner is None:
        raise malformed(f"Say which side wins by the {action.by}, as `winner`.")
    if action.by == "draw" and winner is not None:
        raise malformed("A draw has no winner.")
    return winner
