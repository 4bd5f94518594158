"""The forces that outlive the Italian and French surrenders, by surrender level (56.32, 58.621, 58.631)."""

from typing import NamedTuple

from games.core.words import counted


class Forces(NamedTuple):
    infantry: int = 0
    armor: int = 0
    aaf: int = 0
    named: int = 0
    cruisers: int = 0
    destroyers: int = 0

    def __str__(self) -> str:
        nouns = (
            "infantry factor",
            "3-5 armor unit",
            "army air factor",
            "named ship",
            "cruiser",
            "destroyer factor",
        )
        return ", ".join(counted(n, noun) for noun, n in zip(nouns, self, strict=True) if n) or "none"


# Germany's. The U.S. has those of the opposite level.
ITALIAN = {2: Forces(9, 0, 0, 1, 2, 2), 1: Forces(6, 0, 0, 1, 1, 1), 0: Forces(3, 0, 0, 0, 1, 1)}
FREE_FRENCH_WITH_VICHY = {
    3: Forces(),
    2: Forces(1),
    1: Forces(2),
    0: Forces(3),
    -1: Forces(6, 0, 0, 0, 1, 1),
    -2: Forces(6, 0, 1, 1, 1, 1),
    -3: Forces(6, 0, 2, 1, 2, 2),
}
FREE_FRENCH_WITHOUT_VICHY = {
    3: Forces(3),
    2: Forces(6, 0, 0, 0, 1, 1),
    1: Forces(6, 0, 1, 1, 1, 1),
    0: Forces(6, 0, 2, 1, 2, 2),
    -1: Forces(9, 0, 2, 1, 2, 5),
    -2: Forces(12, 0, 2, 1, 3, 6),
    -3: Forces(9, 1, 2, 2, 3, 6),
}
VICHY = {
    3: Forces(12, 1, 3, 2, 3, 6),
    2: Forces(15, 0, 3, 1, 3, 6),
    1: Forces(12, 0, 3, 1, 2, 5),
    0: Forces(12, 0, 2, 1, 2, 2),
    -1: Forces(12, 0, 1, 1, 1, 1),
    -2: Forces(12, 0, 0, 0, 1, 1),
    -3: Forces(10),
}
