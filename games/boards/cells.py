"""What people type in a cell. An empty one, or a mark for "not known", is None."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache

from games.boards.sheet import spelling
from games.core.codec import checked
from games.core.refusal import Refused
from games.core.values import Name
from games.files.headings import plain
from games.files.reading import Row
from games.rules.model.board import BoardVictory

_NOT_KNOWN = {"", "?", "??", "-", "--", "\u2013", "\u2014", "n/a", "na", "null", "unknown", "tbd"}
_NUMBER = re.compile(
    r"'?\+?([0-9]{1,9}(?:[.,][0-9]{1,9}e[-+]?[0-9]{1,2}|e\+?[0-9]{1,2})?)(?:[.,]0{1,2})?(?: ?ipcs?)?"
)
_VICTORY = re.compile(r"([1-9][0-9]{0,2})?(?:(?:victory)?(cit(?:y|ies))|(rounds?))|(?:the)?table")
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


def victory(row: Row, column: str) -> BoardVictory | None:
    if is_blank(row, column):
        return None
    if not (found := _VICTORY.fullmatch(plain(row[column]))):
        raise row.error(column, f"{quoted(row, column)} is none of: 9 cities, 8 rounds, table.")
    count = int(found[1]) if found[1] else None
    return (
        BoardVictory("cities" if found[2] else "rounds", count)
        if found[2] or found[3]
        else BoardVictory("table")
    )


class Index:
    """Ids by any of their names. Each one's first name counts for more than any other's later ones."""

    def __init__(self, kind: str, names: Mapping[str, Iterable[str]]) -> None:
        self.kind = kind
        ranked = sorted((rank, text, id) for id, texts in names.items() for rank, text in enumerate(texts))
        self.known = {spelling(text): (id, text) for _, text, id in reversed(ranked)}

    def get(self, text: str) -> str | None:
        return self.known.get(spelling(text), (None,))[0]

    def near(self, text: str, among: Collection[str]) -> list[str]:
        """Up to three of these ids, with a name that is spelt much like this or has all of its words."""
        known = {spelt: pair for spelt, pair in self.known.items() if pair[0] in among}
        alike = get_close_matches(spelling(text)[:60], known, 6, cutoff=0.78)
        words = _words(text)
        within = (
            spelt for spelt, (_, name) in known.items() if _words(name) <= words or words <= _words(name)
        )
        return list(dict.fromkeys(known[spelt][0] for spelt in (*alike, *within)))[:3]

    def read(self, row: Row, column: str) -> str | None:
        if (found := self.get(row[column])) or is_blank(row, column):
            return found
        near = get_close_matches(spelling(row[column])[:60], self.known, 1)
        hint = f" Is it {self.known[near[0]][1]}?" if near else ""
        raise row.error(column, f"There is no {self.kind} {quoted(row, column)}.{hint}")


@lru_cache(maxsize=4096)
def _words(name: str) -> frozenset[str]:
    return frozenset(filter(None, map(plain, name.split()))) or frozenset([name])
