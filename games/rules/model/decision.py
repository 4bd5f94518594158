"""One action being decided: each event is applied as it is recorded, so later checks see it."""

from collections.abc import Mapping, Sequence
from typing import NoReturn

from games.combat.fire import dice_in_words
from games.core.dice import Dice
from games.core.engine import Ruling
from games.core.refusal import Question, Refusal, Refused
from games.rules.model import events as e
from games.rules.model.edition import Topic
from games.rules.model.evolve import evolve
from games.rules.model.position import Position


class Decision(Position):
    """Every check comes before the first roll: a refusal after it would let a player peek at the dice."""

    def __init__(self, position: Position, dice: Dice, version: int, override: str | None = None) -> None:
        super().__init__(position.edition, position.board, position.state)
        self.state_before = position.state
        self.dice = dice
        self.version = version
        self.facts: Mapping[str, str | int] = {}  # what the action says about blanks in the board
        self._override = override
        self._events: list[e.Event] = []
        self._lines: list[str] = []
        self._warnings: list[str] = []
        self._prelude: list[str] = []

    def ruling(self, stopped_at_roll: bool = False) -> Ruling:
        lines = (*self._lines[:1], *self._prelude, *self._lines[1:])
        return Ruling(tuple(self._events), lines, tuple(self._warnings), stopped_at_roll)

    def record(self, event: e.Event) -> None:
        self._events.append(event)
        self.state = evolve(self.board, self.state, event)

    def say(self, line: str) -> None:
        self._lines.append(line)

    def end_prelude(self) -> None:
        """What was said so far is told after the next line, which names the action."""
        self._prelude += self._lines
        self._lines = []

    def note(self, code: str, message: str) -> None:
        self.record(e.Noted(code, message))
        self._warnings.append(message)

    def pay(self, power: str, ipcs: int, item: e.Item, text: str) -> None:
        self.receive(power, -ipcs, item, text)

    def receive(self, power: str, ipcs: int, item: e.Item, text: str) -> None:
        if ipcs:
            self.record(e.TreasuryChanged(power, ipcs, item, text))

    def forbid(self, code: str, message: str, topic: Topic) -> None:
        self.forbid_by(code, message, self.edition.cite(topic))

    def forbid_by(self, code: str, message: str, rule: str) -> None:
        """Refuse, unless the table overrides the rule with a reason."""
        if self._override is None:
            raise Refused(Refusal(code, message, rule, overridable=True))
        self.record(e.RuleOverridden(code, message, rule, self._override))
        self._warnings.append(f"Overridden ({self._override}): {message}")

    def refuse(self, code: str, message: str, topic: Topic) -> NoReturn:
        """Refuse what would make no sense even with an override."""
        raise Refused(Refusal(code, message, self.edition.cite(topic)))

    def ask(self, questions: Sequence[Question], topic: Topic, *advice: str) -> NoReturn:
        message = " ".join((*(question.text for question in questions), *advice))
        raise Refused(Refusal("needs-answer", message, self.edition.cite(topic), questions=tuple(questions)))

    def actor(self, power: str | None) -> str:
        """The power an action names, or else the one whose turn it is."""
        if power is not None and self.board.power(power).id not in self.acting:
            self.forbid("out-of-turn", f"{self.name(self.power)} is to play, not {self.name(power)}.", "turn")
        return power or self.power

    def check_dice(self, faces: Sequence[int] | None, count: int, topic: Topic) -> None:
        if faces is not None and len(faces) != count:
            self.refuse(
                "wrong-number-of-dice", f"This roll takes {dice_in_words(count)}, not {len(faces)}.", topic
            )

    def roll(self, faces: Sequence[int] | None, count: int, topic: Topic) -> tuple[int, ...]:
        """The faces typed in from real dice, or else the service's."""
        self.check_dice(faces, count, topic)
        return self.dice.roll(count) if faces is None else tuple(faces)

    def check_can_spend(self, cost: int, topic: Topic, power: str | None = None) -> None:
        name = self.name(power or self.power)
        if not self.may_spend(power or self.power):
            self.forbid(
                "capital-lost", f"{name} began this turn without its capital and cannot spend.", "capital"
            )
        self.check_can_pay("That", cost, topic, power)

    def check_can_pay(self, what: str, cost: int, topic: Topic, power: str | None = None) -> None:
        power = power or self.power
        if cost > (held := self.spendable_by(power)):
            plunder = ", not counting this turn's plunder" if held < self.ipcs(power) else ""
            message = f"{what} costs {ipcs(cost)}; {self.name(power)} has {held}{plunder}."
            self.forbid("not-enough-ipcs", message, topic)


def ipcs(amount: int) -> str:
    return "1 IPC" if amount == 1 else f"{amount} IPCs"


def listed(words: Sequence[object]) -> str:
    """ "a, b and c"."""
    *most, last = map(str, words)
    return f"{', '.join(most)} and {last}" if most else last
