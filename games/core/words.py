"""Putting things into a sentence."""

from collections.abc import Sequence


def listed(words: Sequence[object]) -> str:
    """
    >>> listed(["Germany", "Italy", "Japan"])
    'Germany, Italy and Japan'
    """
    *most, last = map(str, words)
    return f"{', '.join(most)} and {last}" if most else last
