"""The position as each turn began, had the game been entered correctly."""

from collections.abc import Iterable, Iterator

from games.core.engine import PastEntry, Ruling
from games.core.refusal import Refused
from games.rules.corrections.history import History, Lesson, Step
from games.rules.corrections.replay import Replay
from games.rules.model import actions as a
from games.rules.model import events as e
from games.rules.model.position import Position


def turn_starts(start: Position, entries: Iterable[PastEntry[a.Action, e.Event]]) -> Iterator[Position]:
    """Oldest first, from the second turn on."""
    history = History(entries, start.state.turn.id)
    replay = _LearningReplay(start, history)
    for step in history.steps:
        if step.version:
            replay.play(step)
        if replay.state.turn.id != step.turn_id:
            yield Position(replay.edition, replay.board, replay.state)


class _LearningReplay(Replay):
    """It learns about the board when the table did, or sooner if a backdated entry needs it.

    A value that was amended in round 3 did not change what was collected in round 1.
    """

    def __init__(self, start: Position, history: History) -> None:
        super().__init__(start, ())
        self._turns = {turn: number for number, turn in enumerate(history.turns)}
        self._unlearned = history.lessons[::-1]

    def play(self, step: Step) -> None:
        now = self._turns[step.turn_id], step.version
        while self._unlearned and (self._turns[(due := self._unlearned[-1]).turn_id], due.version) <= now:
            self._apply(self._unlearned.pop().event)
        super().play(step)

    def _ruling(self, step: Step, action: a.Action) -> Ruling[e.Event]:
        while True:
            try:
                return super()._ruling(step, action)
            except Refused as refused:
                asked = {question.id.partition(":")[2] for question in refused.refusal.questions}
                needed = next((each for each in reversed(self._unlearned) if asked & _subjects(each)), None)
                if needed is None:
                    raise
                self._unlearned.remove(needed)
                self._apply(needed.event)


def _subjects(lesson: Lesson) -> set[str]:
    """As the ids of questions about blanks name them."""
    if isinstance(lesson.event, e.TerritoryDescribed):
        return {lesson.event.land.id}
    return {f"{lesson.event.power}:{unit}" for unit in lesson.event.costs}
