"""What people type in a cell. An empty one, or a mark for "not known", is None."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from difflib import get_close_matches

from games.boards.sheet import spelling
from games.core.codec import checked
from games.core.refusal import Refused
from games.core.values import Name
from games.files.reading import Row

_NOT_KNOWN = {"", "?", "??", "-", "--", "\u2013", "\u2014", "n/a", "na", "null", "unknown", "tbd"}
_NUMBER = re.compile(
    r"'?\+?([0-9]{1,9}(?:[.,][0-9]{1,9}e[-+]?[0-9]{1,2}|e\+?[0-9]{1,2})?)(?:[.,]0{1,2})?(?: ?ipcs?)?"
)
_YES = {"yes", "y", "true", "1", "1.0", "x", "\u2713", "\u2714", "ja", "oui", "wahr", "vrai"}
_NO = {"no", "n", "false", "0", "0.0", "none", "nein", "non", "falsch", "faux"}


def is_blank(row: Row, column: str) -> bool:
    return row[column].casefold() in _NOT_KNOWN


def quoted(row: Row, column: str) -> str:
    return f"“{row[column][:60]}”"


def name(row: Row, column: str) -> str:
    try:
        checked(row[column], Name)
    except Refused:
        raise row.error(column, "A name is one line of at most 60 characters.") from None
    return row[column]


def number(row: Row, column: str, least: int, most: int) -> int | None:
    if is_blank(row, column):
        return None
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", row[column]).casefold())
    value = Decimal(found[1].replace(",", ".")) if found else None
    if value is None or not least <= value <= most or value % 1:
        raise row.error(column, f"{quoted(row, column)} is not a whole number from {least} to {most}.")
    return int(value)


def yes_or_no(row: Row, column: str) -> bool | None:
    if is_blank(row, column):
        return None
    if (word := row[column].casefold()) not in _YES | _NO:
        raise row.error(column, f"{quoted(row, column)} is neither yes nor no.")
    return word in _YES


class Index:
    """Ids by any of their names. Each one's first name counts for more than any other's later ones."""

    def __init__(self, kind: str, names: Mapping[str, Iterable[str]]) -> None:
        self.kind = kind
        ranked = sorted((rank, text, id) for id, texts in names.items() for rank, text in enumerate(texts))
        self.known = {spelling(text): (id, text) for _, text, id in reversed(ranked)}

    def get(self, text: str) -> str | None:
        return self.known.get(spelling(text), (None,))[0]

    def read(self, row: Row, column: str) -> str | None:
        if (found := self.get(row[column])) or is_blank(row, column):
            return found
        near = get_close_matches(spelling(row[column])[:60], self.known, 1)
        hint = f" Is it {self.known[near[0]][1]}?" if near else ""
        raise row.error(column, f"There is no {self.kind} {quoted(row, column)}.{hint}")
