"""Playing a history again from the set-up, on the dice it had."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from games.core.dice import RollNeeded
from games.core.refusal import Question, Refused
from games.rules import actions as a
from games.rules import events as e
from games.rules import objectives, victory
from games.rules.corrections.history import Step
from games.rules.decision import Decision
from games.rules.dispatch import dispatch
from games.rules.evolve import evolve
from games.rules.turns import income_dice
from games.rules.war import War

Debts = Mapping[tuple[int, str], int]


@dataclass(frozen=True, slots=True)
class Objection:
    """A rule that a step breaks. A `dropped` step could not be played at all."""

    entry: int
    code: str
    message: str
    rule: str | None
    when: str
    dropped: bool


class _RolledBefore:
    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = list(faces)

    def roll(self, count: int) -> tuple[int, ...]:
        if count > len(self._faces):
            raise RollNeeded
        rolled, self._faces = self._faces[:count], self._faces[count:]
        return tuple(rolled)


class Replay(War):
    """Rules are overridden wherever they can be, so that later purchases and dice stand.

    A treasury may go no lower than 0, or than it did in `debts`. With `waive`, the bank forgives the rest.
    """

    def __init__(
        self, start: War, steps: Sequence[Step], debts: Debts | None = None, waive: bool = False
    ) -> None:
        super().__init__(start.edition, start.board, start.state)
        self.collected: Counter[tuple[str, str]] = Counter()
        self.objections: list[Objection] = []
        self.questions: list[Question] = []
        self.debts: dict[tuple[int, str], int] = {}
        self.overspent: dict[str, int] = {}
        self.waivers: list[e.Waiver] = []
        self.lines: dict[int, str] = {}
        self.whens: dict[int, str] = {}
        for step in steps:
            self._play(step)
            self._audit(step, debts or {}, waive)

    def _play(self, step: Step) -> None:
        self.whens[step.version] = f"Round {self.state.turn.round}, {self.name(self.power)}"
        events = step.events if step.action is None else self._decide(step, step.action)
        for event in events:
            self.state = evolve(self.board, self.state, event)
            if isinstance(event, e.TreasuryChanged):
                self.collected[event.power, event.item] += event.ipcs
        for waiver in step.waived:
            self._forgive(waiver.power, min(waiver.ipcs, max(0, -self.ipcs(waiver.power))))
        turn_ended = any(isinstance(event, e.TurnBegan) for event in events)
        if turn_ended and victory.can_be_won(self) and (winner := victory.judge(self)):
            self.state = evolve(self.board, self.state, e.VictoryDeclared(winner))

    def _decide(self, step: Step, action: a.Action) -> tuple[e.Event, ...]:
        game = Decision(self, _RolledBefore(step.faces), step.version, override="a correction")
        when = self.whens[step.version]
        try:
            dispatch(game, self._fitted(step, action))
        except Refused as refused:
            no = refused.refusal
            self.objections.append(Objection(step.version, no.code, no.message, no.rule, when, dropped=True))
            return ()
        except RollNeeded:
            message = "It would have needed dice that were never rolled."
            self.objections.append(Objection(step.version, "no-dice", message, None, when, dropped=True))
            return ()
        ruling = game.ruling()
        self.lines[step.version] = ruling.lines[0]
        self.objections += [
            Objection(step.version, event.code, event.message, event.rule, when, dropped=False)
            for event in ruling.events
            if isinstance(event, e.RuleOverridden)
        ]
        return ruling.events

    def _fitted(self, step: Step, action: a.Action) -> a.Action:
        match action:
            case a.Purchase(repairs=repairs) if (
                step.events
            ):  # as entered then; a changed one is taken as it is
                territories = self.state.territories
                return replace(action, repairs={t: min(n, territories[t].damage) for t, n in repairs.items()})
            case a.EndTurn():
                return replace(
                    action, conditions=self._conditions(step, action), rolls=self._bond_rolls(step)
                )
        return action

    def _conditions(self, step: Step, action: a.EndTurn) -> dict[str, bool]:
        """Only answers that are needed. One that is missing is asked for, and meanwhile taken as no."""
        given = action.conditions | step.conditions
        needed = [] if self.capital_lost(self.power) else objectives.questions(self, self.power)
        for question in needed:
            if question.id not in given:
                text = f"{self.whens[step.version]}, at the end of the turn: {question.text}"
                self.questions.append(Question(f"{step.version}:{question.id}", text, "answers"))
        return {question.id: given.get(question.id, False) for question in needed}

    def _bond_rolls(self, step: Step) -> tuple[int, ...]:
        rolls = step.bond_rolls[: income_dice(self)]
        for die in range(len(rolls), income_dice(self)):
            text = f"{self.whens[step.version]}: war bonds are now due. Roll a die: what does it show?"
            self.questions.append(
                Question(f"{step.version}:die-{die}", text, "rolls", "choice", tuple("123456"))
            )
            rolls += (1,)
        return rolls

    def _audit(self, step: Step, debts: Debts, waive: bool) -> None:
        for power, held in self.state.powers.items():
            if held.ipcs < 0:
                self.debts[step.version, power] = -held.ipcs
                short = -held.ipcs - debts.get((step.version, power), 0)
                if short > 0 and waive:
                    self.waivers.append(e.Waiver(step.version, power, short))
                    self._forgive(power, short)
                elif short > 0:
                    self.overspent[power] = max(short, self.overspent.get(power, 0))

    def _forgive(self, power: str, ipcs: int) -> None:
        self.state = evolve(self.board, self.state, e.TreasuryChanged(power, ipcs, "correction", "Waived"))
