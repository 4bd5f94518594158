"""What a file leaves open: questions that are asked rather than guessed, and cells that are wrong."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from games.core.refusal import Refused, illegal, malformed
from games.core.values import Value

BAD_ROWS = "bad-rows"  # answered with "skip", a row with a wrong cell is left out, and stops nothing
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


class LeftOut(Exception):
    """An answer has left the row out. The message says which, and why."""


class Doubts:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.questions: dict[str, ImportQuestion] = {}
        self.problems: list[str] = []
        self.left_out: list[str] = []  # the first few
        self.rows_left_out = self._open = 0

    def ask(self, id: str, text: str, choices: dict[str, str]) -> str:
        answer = self.answers[id] if self.answers.get(id) in choices else None
        if id not in self.questions and (answer is not None or self._open < MOST_UNANSWERED):
            self.questions[id] = ImportQuestion(id, text, choices, answer)
            self._open += answer is None
        if answer is None:
            if id in self.questions and self.questions[id].answer:  # it fitted an earlier row
                raise malformed(
                    f"{text.partition(': ')[0]}: the answer about such cells does not fit.", "bad-cell"
                )
            raise Unanswered
        return answer

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Go on to the next row, so that one reading finds all that is wrong."""
        try:
            yield
        except Unanswered:
            pass
        except LeftOut as reason:
            self._leave_out(str(reason))
        except Refused as refused:
            if refused.refusal.code == "bad-cell" and self.answers.get(BAD_ROWS) == "skip":
                self._leave_out(refused.refusal.message)
            elif len(self.problems) < MOST_PROBLEMS:
                self.problems.append(refused.refusal.message)

    def _leave_out(self, reason: str) -> None:
        self.rows_left_out += 1
        if len(self.left_out) < MOST_PROBLEMS:
            self.left_out.append(reason)

    @property
    def unanswered(self) -> list[ImportQuestion]:
        return [question for question in self.questions.values() if question.answer is None]

    def check_settled(self) -> None:
        if self.problems:
            raise malformed(self.problems[0], "bad-cell")
        if self.unanswered:
            raise illegal("needs-answers", self.unanswered[0].text)
