"""Asking whether a name in a file is one that the sheet spells another way."""

from collections.abc import Mapping

from games.boards.sheet import spelling
from games.core.refusal import malformed
from games.core.values import Value

NEW = "_new"  # which is no id


class NearName(Value, frozen=True):
    """Is the file's `name` one of `choices`, which are names by id? Answer with an id, or `_new`."""

    id: str
    kind: str
    name: str
    choices: dict[str, str]


class Doubts:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.open: dict[str, NearName] = {}

    def settle(self, kind: str, name: str, choices: dict[str, str]) -> str | None:
        """The id that it stands for, NEW if it is none of them, or None while that is not known."""
        if not choices:
            return NEW
        key = f"{kind}-{spelling(name)}"
        if (answer := self._answers.get(key)) is None:
            self.open.setdefault(key, NearName(key, kind, name, choices))
        elif answer != NEW and answer not in choices:
            raise malformed(f"answer: For {name}, choose one of {', '.join([*choices, NEW])}.")
        return answer
