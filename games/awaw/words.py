"""Putting chances into few words."""

import re
from collections.abc import Mapping
from fractions import Fraction

_ROOM, _PER_CHANCE = 90, 5  # in letters
# Ever briefer wordings: without brackets, without riders, and at last just "3 hits", and for whom.
_BRIEFER = ((r" \(.*?\)", ""), (r", with .*", ""), (r"^(\d[^,]*),.*?( for .*)?$", r"\1\2"))


def gist(chances: Mapping[str, Fraction]) -> dict[str, Fraction]:
    """A roll's chances cut down to about two lines of a phone.

    In the table's order. Outcomes that come to read alike are one, and what does not fit is "other".
    """
    kept = dict(chances)
    for pattern, briefer in _BRIEFER:
        if _too_long(kept):
            longer, kept = kept, {}
            for outcome, chance in longer.items():
                words = re.sub(pattern, briefer, outcome)
                kept[words] = kept.get(words, 0) + chance
    other = Fraction()
    while len(kept) > 1 and _too_long(kept):
        other += kept.pop(min(reversed(kept), key=lambda outcome: kept[outcome]))
    return kept | {"other": other} if other else kept


def _too_long(chances: Mapping[str, Fraction]) -> bool:
    return sum(len(outcome) + _PER_CHANCE for outcome in chances) > _ROOM
