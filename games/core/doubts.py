"""What a file leaves open: questions that are asked rather than guessed, and cells that are wrong."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from games.core.refusal import Refused, illegal, malformed
from games.core.values import Value

MOST_PROBLEMS = 20
MOST_UNANSWERED = 1000  # any more are asked once these are answered


class ImportQuestion(Value, frozen=True):
    """`choices` gives each possible answer its words. `answer` is the one given, if any."""

    id: str
    text: str
    choices: dict[str, str]
    answer: str | None


class Unanswered(Exception):
    """The row cannot be read until a question is answered."""


class Doubts:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.questions: dict[str, ImportQuestion] = {}
        self.problems: list[str] = []
        self._open = 0

    def ask(self, id: str, text: str, choices: dict[str, str]) -> str:
        answer = self.answers[id] if self.answers.get(id) in choices else None
        if id not in self.questions and (answer is not None or self._open < MOST_UNANSWERED):
            self.questions[id] = ImportQuestion(id, text, choices, answer)
            self._open += answer is None
        if answer is None:
            raise Unanswered
        return answer

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Go on to the next row, so that one reading finds all that is wrong."""
        try:
            yield
        except Unanswered:
            pass
        except Refused as refused:
            if len(self.problems) < MOST_PROBLEMS:
                self.problems.append(refused.refusal.message)

    @property
    def unanswered(self) -> list[ImportQuestion]:
        return [question for question in self.questions.values() if question.answer is None]

    def check_settled(self) -> None:
        if self.problems:
            raise malformed(self.problems[0], "bad-cell")
        if self.unanswered:
            raise illegal("needs-answers", self.unanswered[0].text)
