"""The Naval Attack (20.51), Submarine Attack (22.94) and Air Defense (23.42) Tables."""

from bisect import bisect_left

from games.awaw.chapters.combat.tables import AirLosses, air_losses, grid, rows_for, within

# Down: `FLEET_ROWS`. Across: the modified roll, 2 to 12+.
NAVAL_ATTACK = grid("""
    0  0  0  0  0  0  1  1  1  1  1
    0  0  0  0  0  1  1  1  1  1  2
    0  0  0  0  1  1  1  1  1  2  2
    0  0  0  1  1  1  1  1  2  2  3
    0  0  1  1  1  1  2  2  2  3  3
    1  1  1  1  2  2  2  3  3  3  4
    1  1  2  2  2  3  3  3  4  4  5
    2  2  2  3  3  3  4  4  5  5  6
    2  2  3  3  3  4  4  5  5  6  6
    2  3  3  3  4  4  5  5  6  6  7
    3  3  3  4  4  5  5  6  6  7  7
    3  3  4  4  5  5  6  6  7  7  8
    3  4  4  5  5  6  6  7  7  8  8
    4  4  5  5  6  6  7  7  8  8  9
    4  5  5  6  6  7  7  8  8  9  9
    5  5  6  6  7  7  8  8  9  9  10
    5  6  6  7  7  8  8  9  9  10 10
    6  6  7  7  8  8  9  9  10 10 11
    6  7  7  8  8  9  9  10 10 11 11
    7  7  8  8  9  9  10 10 11 11 12
    7  8  8  9  9  10 10 11 11 12 12
    8  8  9  9  10 10 11 11 12 12 13
    8  9  9  10 10 11 11 12 12 13 13
""")
# The most fleet factors of each row. An air squadron attacks as three.
FLEET_ROWS = (1, 2, 3, 4, *range(6, 61, 3))
# Down: levels 1 to 10. Across: the roll, 2 to 12+.
AIR_DEFENSE = grid("""
    0   0   0   0   0   0/1 0/1 1/0 1/0 1/1 1/1
    0   0   0/1 0/1 1/0 1/0 1/1 1/1 1/2 1/2 2/1
    0/1 0/1 1/0 1/0 1/1 1/1 1/2 1/2 2/1 2/1 2/2
    1/0 1/0 1/1 1/1 1/2 1/2 2/1 2/1 2/2 2/2 2/3
    1/0 1/1 1/1 1/2 1/2 2/1 2/1 2/2 2/2 2/3 2/3
    1/1 1/1 1/2 1/2 2/1 2/1 2/2 2/2 2/3 2/3 3/2
    1/1 1/2 1/2 2/1 2/1 2/2 2/2 2/3 2/3 3/2 3/2
    1/2 1/2 2/1 2/1 2/2 2/2 2/3 2/3 3/2 3/2 3/3
    1/2 2/1 2/1 2/2 2/2 2/3 2/3 3/2 3/2 3/3 3/3
    2/1 2/1 2/2 2/2 2/3 2/3 3/2 3/2 3/3 3/3 3/4
""")
# The modified roll, 2 to 10+. None: the submarine is eliminated.
SUBMARINE_ATTACK = (None, 0, 0, 1, 1, 2, 2, 3, 3)


def fleet_hits(factors: int, roll: int) -> int:
    """For a modified roll."""
    rows = (NAVAL_ATTACK[bisect_left(FLEET_ROWS, row)] for row in rows_for(factors, FLEET_ROWS[-1]))
    return sum(int(row[within(roll, 2, 12) - 2]) for row in rows)


def air_hits(squadrons: int, roll: int) -> int:
    return fleet_hits(3 * squadrons, roll)


def submarine_hits(roll: int) -> int | None:
    return SUBMARINE_ATTACK[within(roll, 2, 10) - 2]


def air_defense_result(level: int, roll: int) -> AirLosses:
    return air_losses(AIR_DEFENSE, level, roll)
