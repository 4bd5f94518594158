"""Putting things into a sentence."""

import re
from collections.abc import Sequence

_DOUBLED_STOP = re.compile(r"(?<=\w)\.\.(?=\s|$)")


def listed(words: Sequence[object], joiner: str = "and") -> str:
    """
    >>> listed(["Germany", "Italy", "Japan"])
    'Germany, Italy and Japan'
    """
    *most, last = map(str, words)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: float, noun: str, plural: str | None = None) -> str:
    """
    >>> counted(1, "IPC"), counted(0, "hit"), counted(2, "hex"), counted(3, "city", "cities")
    ('1 IPC', '0 hits', '2 hexes', '3 cities')
    """
    many = plural or noun + ("es" if noun.endswith("x") else "s")
    return f"{number} {noun if abs(number) == 1 else many}"


def single_stops(sentences: str) -> str:
    """A name's own full stop also ends its sentence.

    >>> single_stops("It cannot enter Karelia S.S.R.. Wait...")
    'It cannot enter Karelia S.S.R. Wait...'
    """
    return _DOUBLED_STOP.sub(".", sentences)
