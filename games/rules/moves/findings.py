"""What the referee notices about a move, before it is summed up as a ruling."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from games.core.words import counted
from games.rules.model.movement import MoveTopic

# Warnings that the search for a route also weighs.
BLITZ = "blitz"
NEUTRALITY = "neutrality-fee"


class Finding(NamedTuple):
    """One fault makes a move illegal. A question's `code` is its id."""

    kind: Literal["fault", "question", "reason", "warning"]
    code: str
    text: str
    topic: MoveTopic
    space: str | None = None


Findings = Iterator[Finding]


def fault(code: str, text: str, topic: MoveTopic, space: str | None = None) -> Finding:
    return Finding("fault", code, text, topic, space)


def reason(code: str, text: str, topic: MoveTopic, space: str | None = None) -> Finding:
    return Finding("reason", code, text, topic, space)


def warning(code: str, text: str, topic: MoveTopic, space: str | None = None) -> Finding:
    return Finding("warning", code, text, topic, space)


class Fact(NamedTuple):
    """Something only the board shows. `answer` is None until the player has looked."""

    id: str
    question: str
    answer: bool | None

    def must_be(self, wanted: bool, rule: Finding) -> Findings:
        """`rule` is the fault if the answer is otherwise, and the reason for asking until there is one."""
        if self.answer is None:
            yield Finding("question", self.id, self.question, rule.topic, rule.space)
            yield rule._replace(kind="reason")
        elif self.answer != wanted:
            yield rule


def any_of(facts: Iterable[Fact], rule: Finding) -> Findings:
    """One of `facts` must hold. They are asked one at a time, since a single yes settles it."""
    possible = [fact for fact in facts if fact.answer is not False]
    if not possible:
        yield rule
    elif not any(fact.answer for fact in possible):
        yield from possible[0].must_be(True, rule)


def spaces(count: int) -> str:
    return counted(count, "space")
