"""Names in a file: several in one cell, and those that look like somebody else's."""

import re
from collections import defaultdict
from collections.abc import Iterable

from games.files.headings import plain
from games.files.reading import Row

LONGEST_NAME = 60
POWERS = "germany japan italy ussr russia uk britain us usa china france anzac"
_BETWEEN = r"[&;|]|(?<!<)/| and | \+ |(?<=[^\W\d]) ?\+ ?(?=[^\W\d])"
_QUOTED = re.compile(r'"((?:[^"]|"")+)"')
_PLAIN_NAME = re.compile(r"\w[\w .'\u2019-]*(?<!-)")  # any other may read as a remark beside a teammate's
_BRACKETS = r"(?:\((?:[^()]|\([^()]*\))*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}|\uff08[^\uff08\uff09]*+\uff09)"
_A_BID = r"(?:(?:\+|bid:?(?: of)?) ?\+?\d{1,4}\b|\+?\d{1,4} ?(?:ipcs?|bid)\b)"
_A_DASH = r" [-\u2013\u2014] "
_OPENING = (
    rf"(?: ?{_BRACKETS}|[,:]?(?: (?:with |w/ ?)(?:an? )?| |(?=\+)){_A_BID}"
    r"|(?<![*\u2020])[*\u2020]++(?!\w)"
    r"| -\d{1,4}\b| as (?:the )?(?:axis|allies)\b| ?\((?=\+))"
)
_PLAYED = rf"(?:(?:axis|allies|{POWERS.replace(' ', '|')})[/, ]{{0,2}}){{1,6}}:"
# Before a name it is one thing. After a name it runs on to the next remark, or the next name.
_REMARK = re.compile(
    rf"(?:^|(?<=[&;|/,])) ?(?:{_BRACKETS}|\+\d{{1,4}}(?: ?ipcs?)?|{_PLAYED}) (?=(?!bid|ipc|and )[^\W\d])"
    rf"|(?<=[^\s&;|/,]){_OPENING}(?:(?<=\()\+)?.*?(?= ?(?:$|[&;|/,])| and | \+ |{_OPENING}|{_A_DASH})"
    rf"|(?<=\S){_A_DASH}[^&;|]*[^&;|\s]",
    re.I,
)


def joined(team: Iterable[str]) -> str:
    """One cell that `parted` takes apart again.

    >>> joined(["Ann", "Smith, Bo"])
    'Ann & "Smith, Bo"'
    """
    return " & ".join(
        '"' + name.replace('"', '""') + '"'
        if re.search(f'[,"]|{_BETWEEN}', f" {name} ", re.I)
        or remarks_in(name)
        or not _PLAIN_NAME.fullmatch(name)
        else name
        for name in team
    )


def remarks_in(cell: str) -> list[tuple[int, int]]:
    """The start and end of what stands beside a name, and may be a bid or a note.

    >>> cell = 'Ann +8 & Bo (2) & "Cy +1" & Player 3 - late'
    >>> [cell[start:end] for start, end in remarks_in(cell)]
    [' +8', ' (2)', ' - late']
    """
    return [] if cell.isalpha() else [found.span() for found in _REMARK.finditer(_masked(cell))]


def _masked(cell: str) -> str:
    return _QUOTED.sub(lambda quoted: "x" * len(quoted[0]), cell)


def parted(cell: str, at_commas: bool) -> list[str]:
    """
    >>> parted('Ann+Bo and "Smith, Cy"', at_commas=True)
    ['Ann', 'Bo', 'Smith, Cy']
    """
    cuts = [cut.span() for cut in re.finditer(_BETWEEN + "|," * at_commas, _masked(cell), re.I)]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(cell)]
    names = (cell[start:end].strip() for start, end in zip(starts, ends, strict=True))
    return [
        quoted[1].replace('""', '"').strip() if (quoted := _QUOTED.fullmatch(name)) else name
        for name in names
        if name.strip('" ') or len(name) > 3
    ]


def checked_name(row: Row, column: str, name: str) -> str:
    if not 0 < len(name) <= LONGEST_NAME:
        raise row.error(column, f"a name has 1 to {LONGEST_NAME} characters, and this has {len(name)}.")
    if column in row.wrapped:
        raise row.error(column, "a line break may or may not part two names. Write & or a space.")
    if re.search(r"\ufffd|[a-z][\u201a\u201e\u2020\u2021\u02c6\u2030\u0160\u017d]|Ã[\xa0-\xbf]", name):
        raise row.error(column, f"the accents in “{name}” are garbled. Save the file as xlsx or CSV UTF-8.")
    return name


class Lookalikes:
    """Finds names one slip apart, in another order, or shortened, without comparing every pair.

    >>> known = Lookalikes(["René Dupont", "Player 1"])
    >>> [known.like(name) for name in ("Dupont, Rene", "R. Dupont", "Rene Dupond", "Player 2")]
    [['René Dupont'], ['René Dupont'], ['René Dupont'], []]
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._by_slip: dict[str, list[str]] = defaultdict(list)
        self._by_whole: dict[str, list[str]] = defaultdict(list)
        self._by_short: dict[str, list[str]] = defaultdict(list)
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        self._by_whole[plain(name)].append(name)
        for index, forms in ((self._by_slip, _slips(name)), (self._by_short, _shortened(name))):
            for form in forms:
                index[form].append(name)

    def like(self, name: str, most: int = 5) -> list[str]:
        groups = [
            *(self._by_slip.get(form, []) for form in _slips(name)),
            *(self._by_whole.get(form, []) for form in _shortened(name)),
            self._by_short.get(plain(name), []),
        ]
        return list(dict.fromkeys(found for group in groups for found in group[:most]))[:most]


def _words(name: str) -> list[str]:
    return list(filter(None, map(plain, re.split(r"[ ,.]", name))))


def _slips(name: str) -> list[str]:
    whole = plain(name) or name
    dropped = (whole[:i] + whole[i + 1 :] for i, letter in enumerate(whole) if letter.isalpha())
    return list(
        dict.fromkeys([whole, "".join(sorted(_words(name))) or name, *(dropped if whole[3:] else ())])
    )


def _shortened(name: str) -> list[str]:
    words = _words(name)
    if len(words) < 2 or not all(word.isalpha() for word in words):
        return []
    first, last = words[0], words[-1]
    return [form for form in (first + last, first[0] + last, first + last[0], first, last) if form[2:]]
