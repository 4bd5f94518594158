"""The game as it should have been entered: its actions, with every earlier correction worked in."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from games.core.engine import PastEntry
from games.core.refusal import illegal, malformed
from games.rules import actions as a
from games.rules import events as e

CORRECTABLE = (a.Capture, a.Purchase, a.Adjust)


@dataclass(frozen=True, slots=True)
class Step:
    """An action to decide again. Without one, `events` apply as they are."""

    version: int
    turn_id: str
    action: a.Action | None
    faces: tuple[int, ...] = ()  # the service's dice, which stand
    events: tuple[e.Event, ...] = ()
    conditions: dict[str, bool] = field(default_factory=dict)  # answered by a correction
    bond_rolls: tuple[int, ...] = ()
    waived: tuple[e.Waiver, ...] = ()


@dataclass(frozen=True, slots=True)
class History:
    steps: tuple[Step, ...]
    turns: tuple[str, ...]


def history_of(entries: Iterable[PastEntry], first_turn: str) -> History:
    history = History((), (first_turn,))
    steps: list[Step] = []
    for entry in entries:
        turn = history.turns[-1]
        corrected = next((event for event in entry.events if isinstance(event, e.PastCorrected)), None)
        if not isinstance(entry.action, a.Correct) or corrected is None:
            bonds = (
                face for event in entry.events if isinstance(event, e.IncomeRolled) for face in event.faces
            )
            action = (
                entry.action
                if isinstance(entry.action, a.Action) and type(entry.action) is not a.Correct
                else None
            )
            steps.append(
                Step(entry.version, turn, action, entry.faces, entry.events, bond_rolls=tuple(bonds))
            )
        elif corrected.overspent == "from-now-on":
            steps.append(Step(entry.version, turn, None, events=entry.events))
        else:
            changed = amended(History(tuple(steps), history.turns), entry.action, entry.version)
            steps = [_with_waivers(step, corrected.waivers) for step in changed.steps]
        began = tuple(event.turn_id for event in entry.events if isinstance(event, e.TurnBegan))
        history = replace(history, turns=history.turns + began) if began else history
    return History(tuple(steps), history.turns)


def _with_waivers(step: Step, waivers: tuple[e.Waiver, ...]) -> Step:
    own = tuple(waiver for waiver in waivers if waiver.entry == step.version)
    return replace(step, waived=step.waived + own) if own else step


def amended(history: History, change: a.Correct, version: int) -> History:
    """The history with one entry removed, changed, moved to another turn or added."""
    if change.entry is None and (change.turn is None or change.enter is None):
        raise malformed("Name the `entry` to correct, or the `turn` and what to `enter` in it.")
    if change.turn is not None and change.turn not in history.turns:
        raise malformed(f"This game has no turn {change.turn!r}.", "unknown-turn")
    steps = list(history.steps)
    action: a.Action | None = change.enter
    if change.entry is not None:
        at = _find(steps, change.entry)
        old = steps.pop(at)
        if change.turn is None and action is not None:
            steps.insert(at, Step(old.version, old.turn_id, action))
        action, version = action or old.action, old.version
    if change.turn is not None:
        steps.insert(_place(steps, history.turns, change.turn, action), Step(version, change.turn, action))
    return History(tuple(_answered(step, change) for step in steps), history.turns)


def _find(steps: list[Step], version: int) -> int:
    for at, step in enumerate(steps):
        if step.version == version and isinstance(step.action, CORRECTABLE):
            return at
    raise illegal(
        "not-correctable", f"Entry {version} is no capture, purchase or adjustment that is in force."
    )


def _place(steps: list[Step], turns: tuple[str, ...], turn: str, action: a.Action | None) -> int:
    """A capture goes just before its turn's mobilizing; money moves straight after its research."""
    later = set(turns[turns.index(turn) + 1 :])
    first = (a.Research, a.Breakthrough, a.MakeBid, a.SettleBid, a.Adjust)
    for at, step in enumerate(steps):
        ends_combat = isinstance(step.action, a.Mobilize | a.EndTurn)
        comes_after = ends_combat if isinstance(action, a.Capture) else not isinstance(step.action, first)
        if step.turn_id in later or (step.turn_id == turn and comes_after):
            return at
    return len(steps)


def _answered(step: Step, change: a.Correct) -> Step:
    if not isinstance(step.action, a.EndTurn):
        return step
    prefix = f"{step.version}:"
    answers = {key.removeprefix(prefix): met for key, met in change.answers.items() if key.startswith(prefix)}
    rolls = tuple(face for key, face in sorted(change.rolls.items()) if key.startswith(prefix))
    return replace(step, conditions=step.conditions | answers, bond_rolls=step.bond_rolls or rolls)
