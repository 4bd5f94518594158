"""The Attrition Table (14.41), the Combat Results Table (15.6) and the Air Combat Table (19.2)."""

from collections.abc import Sequence
from typing import NamedTuple

Grid = tuple[tuple[str, ...], ...]


def grid(text: str) -> Grid:
    return tuple(tuple(line.split()) for line in text.strip().splitlines())


# Down: the modified roll, 0 to 11+. Across: factors by tens, 1-10 to 61+.
ATTRITION = grid("""
    -      -      1C     2C     2C/1H  3C/2H  5C/2H
    -      1C     2C     1C/1H  3C/1H  4C/2H  5C/3H
    -      1C     2C     2C/1H  3C/2H  5C/2H  6C/3H
    -      2C     1C/1H  3C/1H  4C/2H  5C/3H  7C/3H
    -      2C     2C/1H  3C/2H  5C/2H  6C/3H  7C/4H
    1C     1C/1H  3C/1H  4C/2H  5C/3H  7C/3H  8C/4H
    1C     2C/1H  3C/2H  5C/2H  6C/3H  7C/4H  9C/4H
    2C     3C/1H  4C/2H  5C/3H  7C/3H  8C/4H  9C/5H
    2C     3C/2H  5C/2H  6C/3H  7C/4H  9C/4H  10C/5H
    1C/1H  4C/2H  5C/3H  7C/3H  8C/4H  9C/5H  11C/5H
    2C/1H  5C/2H  6C/3H  7C/4H  9C/4H  10C/5H 11C/6H
    3C/1H  5C/3H  7C/3H  8C/4H  9C/5H  11C/5H 12C/6H
""")
# Down: the modified roll, 1 to 6. Across: 1:4, 1:3, 1:2, 1:1, 2:1, 3:1, 4:1, 5:1.
COMBAT_RESULTS = grid("""
    A    A    A    A    a    Ex   Ex-1 Ex-2
    A    A    A    a    Ex   Ex-1 Ex-2 d
    A    A    a    Ex   Ex-1 Ex-2 d    D
    A    A    Ex   Ex-1 Ex-2 d    D    D
    A    Ex   Ex   Ex-2 d    D    D    D
    Ex   Ex   Ex   d    D    D    D    D
""")
# Down: 1 to 20 factors or squadrons. Across: the modified roll, 2 to 12+.
AIR_COMBAT = grid("""
    0    0    0/1  0/1  1/0  1/0  1/1  1/1  1/2  1/2  1/3
    0/1  0/1  1/0  1/0  1/1  1/1  1/2  1/2  1/3  1/3  2/2
    1/0  1/0  1/1  1/1  1/2  1/2  1/3  1/3  2/2  2/3  2/4
    1/1  1/1  1/2  1/2  1/3  1/3  2/2  2/3  2/4  3/3  3/4
    1/2  1/2  1/3  1/3  2/2  2/3  2/4  3/3  3/4  3/5  4/4
    1/2  1/3  1/3  2/2  2/3  2/4  3/3  3/4  3/5  4/4  4/5
    1/3  1/3  2/2  2/3  2/4  3/3  3/4  3/5  4/4  4/5  4/6
    1/3  2/2  2/3  2/4  3/3  3/4  3/5  4/4  4/5  4/6  5/5
    2/2  2/3  2/4  3/3  3/4  3/5  4/4  4/5  4/6  5/5  5/6
    2/3  2/4  3/3  3/4  3/5  4/4  4/5  4/6  5/5  5/6  5/7
    2/4  3/3  3/4  3/5  4/4  4/5  4/6  5/5  5/6  5/7  6/6
    3/3  3/4  3/5  4/4  4/5  4/6  5/5  5/6  5/7  6/6  6/7
    3/4  3/5  4/4  4/5  4/6  5/5  5/6  5/7  6/6  6/7  6/8
    3/5  4/4  4/5  4/6  5/5  5/6  5/7  6/6  6/7  6/8  7/7
    4/4  4/5  4/6  5/5  5/6  5/7  6/6  6/7  6/8  7/7  7/8
    4/5  4/6  5/5  5/6  5/7  6/6  6/7  6/8  7/7  7/8  7/9
    4/6  5/5  5/6  5/7  6/6  6/7  6/8  7/7  7/8  7/9  8/8
    5/5  5/6  5/7  6/6  6/7  6/8  7/7  7/8  7/9  8/8  8/9
    5/6  5/7  6/6  6/7  6/8  7/7  7/8  7/9  8/8  8/9  8/10
    5/7  6/6  6/7  6/8  7/7  7/8  7/9  8/8  8/9  8/10 9/9
""")


class AirLosses(NamedTuple):
    eliminated: int
    aborted: int

    def among(self, strength: int) -> "AirLosses":
        """Without what exceeds the force (19.42)."""
        eliminated = min(self.eliminated, strength)
        return AirLosses(eliminated, min(self.aborted, strength - eliminated))

    def __str__(self) -> str:
        parts = [f"{count} {words}" for count, words in zip(self, self._fields, strict=True) if count]
        return ", ".join(parts) or "no effect"


def within(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))


def attrition_result(factors: int, roll: int, pacific: bool) -> tuple[int, int]:
    """Counters and hexes lost, for a modified roll."""
    counters, _, hexes = ATTRITION[within(roll, 0, 11)][within((factors - 1) // 10, 0, 6)].partition("/")
    return int(counters[:-1] or 0), int(hexes[:-1] or 0) // (2 if pacific else 1)


def combat_odds(attack: int, defense: int) -> tuple[int, int]:
    """Fractions go to the defender (15.52)."""
    return (attack // defense, 1) if attack >= defense else (1, -(-defense // attack))


def combat_result(odds: tuple[int, int], roll: int) -> str:
    """For odds of at least 1:4, and a modified roll."""
    return COMBAT_RESULTS[within(roll, 1, 6) - 1][within(3 + odds[0] - odds[1], 0, 7)]


def rows_for(strength: int, last_row: int) -> list[int]:
    """Beyond a table's last row, that row is used as often as it fits, and another for the rest."""
    full, rest = divmod(max(strength, 0), last_row)
    return [last_row] * full + ([rest] if rest else [])


def air_losses(table: Grid, strength: int, roll: int) -> AirLosses:
    cells = [table[row - 1][within(roll, 2, 12) - 2].partition("/") for row in rows_for(strength, len(table))]
    return AirLosses(sum(int(cell[0]) for cell in cells), sum(int(cell[2] or 0) for cell in cells))


def air_combat_result(strength: int, roll: int) -> AirLosses:
    """What a force inflicts with a modified roll."""
    return air_losses(AIR_COMBAT, strength, roll)


def share_losses(types: Sequence[int], losses: AirLosses) -> list[AirLosses]:
    """Deal losses out one at a time, the most numerous type first; in a tie, as listed (19.6)."""
    ranked = sorted(range(len(types)), key=lambda kind: -types[kind])
    deal = [kind for dealt in range(max(types, default=0)) for kind in ranked if types[kind] > dealt]
    eliminated, aborted = deal[: losses.eliminated], deal[losses.eliminated : sum(losses)]
    return [AirLosses(eliminated.count(kind), aborted.count(kind)) for kind in range(len(types))]
