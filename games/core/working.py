"""Every computed figure shows its working and its rule."""

from collections.abc import Iterable
from fractions import Fraction

from games.core.values import Value

Number = int | float


class Term(Value, frozen=True):
    """One line of a working. `value` is null for a step told only in words, such as "rounded down"."""

    label: str
    value: Number | None = None
    rule: str | None = None


class Working(Value, frozen=True):
    """`id` is what an action's `figures` names to override it; `computed` is then what the rules gave."""

    id: str
    label: str
    value: Number
    rule: str
    terms: tuple[Term, ...] = ()
    computed: Number | None = None
    reason: str | None = None


def total(terms: Iterable[Term]) -> int:
    """Of whole numbers."""
    return round(sum(term.value or 0 for term in terms))


def added(id: str, label: str, rule: str, terms: Iterable[Term]) -> Working:
    """The sum of the terms, those that are zero left out."""
    kept = tuple(term for term in terms if term.value != 0)
    return Working(id, label, total(kept), rule, kept)


def plain(number: Number | Fraction) -> Number:
    """As it can be stored."""
    return int(number) if number == int(number) else round(float(number), 6)
