"""Rolling on a table, with the exact chances first."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction

from games.awaw.play import Play


def chances(dice: int, outcome: Callable[[int], str]) -> dict[str, Fraction]:
    """Of each outcome, given by the unmodified sum of the dice, the lowest sum first."""
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for pips, count in before.items():
            ways.update({pips + face: count for face in range(1, 7)})
    found: dict[str, Fraction] = {}
    for pips in sorted(ways):
        words = outcome(pips)
        found[words] = found.get(words, Fraction()) + Fraction(ways[pips], 6**dice)
    return found


def show_odds(game: Play, label: str, dice: int, outcome: Callable[[int], str]) -> None:
    game.odds(label, chances(dice, outcome))


def throw(game: Play, label: str, dice: int, outcome: Callable[[int], str], modifier: int = 0) -> int:
    """Roll, say the outcome of the unmodified sum, and give that sum. `modifier` is only for the words."""
    pips = sum(game.roll(dice, label))
    game.say(f"{label}, {pips}{f' {modifier:+}' if modifier else ''}: {outcome(pips)}")
    return pips


def resolve(game: Play, label: str, dice: int, outcome: Callable[[int], str], modifier: int = 0) -> int:
    """An action's first roll, with its odds."""
    show_odds(game, label, dice, outcome)
    return throw(game, label, dice, outcome, modifier)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 'es' if noun.endswith('x') else 's'}"
