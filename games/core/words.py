"""Putting things into a sentence."""

from collections.abc import Sequence


def listed(words: Sequence[object]) -> str:
    """
    >>> listed(["Germany", "Italy", "Japan"])
    'Germany, Italy and Japan'
    """
    *most, last = map(str, words)
    return f"{', '.join(most)} and {last}" if most else last


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "hex"), counted(2, "hex"), counted(0, "hit")
    ('1 hex', '2 hexes', '0 hits')
    """
    return f"{number} {noun}{'' if number == 1 else 'es' if noun.endswith('x') else 's'}"
