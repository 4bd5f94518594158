"""From dice to hits, with ordinary dice or Low Luck."""

from collections.abc import Sequence

from games.combat.model import Strength
from games.core.dice import Dice
from games.core.refusal import illegal, malformed
from games.core.values import MAX_DICE, Value
from games.core.words import counted


class Shots(Value, frozen=True):
    """`count` like shots, each made with `dice` dice of which the best counts."""

    count: int
    hits_on: Strength
    dice: int = 1

    @property
    def strength(self) -> int:
        """Under Low Luck. A best-of-two shot counts its value plus one, as is customary."""
        return self.count * min(6, self.hits_on + self.dice - 1) if self.hits_on else 0


class Pool(Value, frozen=True):
    """Shots that are rolled together and share their legal targets."""

    shots: tuple[Shots, ...]
    low_luck: bool = False

    @property
    def strength(self) -> int:
        return sum(group.strength for group in self.shots)

    @property
    def dice(self) -> int:
        if self.low_luck:
            return int(self.strength % 6 > 0)
        return sum(group.count * group.dice for group in self.shots)

    @property
    def fewest_hits(self) -> int:
        return self.score((6,) * self.dice)

    @property
    def most_hits(self) -> int:
        return self.score((1,) * self.dice)

    def score(self, faces: Sequence[int]) -> int:
        """The hits among these faces, which come in the order of `shots`."""
        if self.low_luck:
            certain, remainder = divmod(self.strength, 6)
            return certain + (remainder > 0 and faces[0] <= remainder)
        hits = at = 0
        for group in self.shots:
            for _ in range(group.count):
                hits += min(faces[at : at + group.dice]) <= group.hits_on
                at += group.dice
        return hits


class Volley(Value, frozen=True, omit_defaults=True):
    """A pool, fired. `faces` is empty when only the hits of real dice were typed in.

    `at` tells apart the volleys of one roll by their targets. `kept` dice were rolled in an earlier entry,
    before the battle was mended.
    """

    pool: Pool
    faces: tuple[int, ...]
    hits: int
    real_dice: bool
    at: str = ""
    kept: bool = False

    @property
    def adds_up(self) -> bool:
        """A file may hold any numbers here, so their size is checked before anything is counted."""
        pool = self.pool
        if not all(shots.count >= 0 and 1 <= shots.dice <= 3 for shots in pool.shots):
            return False
        if sum(shots.count for shots in pool.shots) > MAX_DICE:
            return False
        if self.real_dice and not self.faces:
            return pool.fewest_hits <= self.hits <= pool.most_hits
        return len(self.faces) == pool.dice and self.hits == pool.score(self.faces)


def check_typed(pool: Pool, faces: Sequence[int] | None, hits: int | None) -> None:
    """Refuse real dice that cannot have come from this pool."""
    if faces is not None and hits is not None:
        raise malformed("Give the faces of the dice or the number of hits, not both.")
    if faces is not None and len(faces) != pool.dice:
        raise illegal(
            "wrong-number-of-dice", f"This roll takes {dice_in_words(pool.dice)}, not {len(faces)}."
        )
    if hits is not None and not pool.fewest_hits <= hits <= pool.most_hits:
        raise illegal(
            "impossible-hits",
            f"This roll scores {pool.fewest_hits} to {counted(pool.most_hits, 'hit')}, not {hits}.",
        )


def fire(pool: Pool, dice: Dice, faces: Sequence[int] | None = None, hits: int | None = None) -> Volley:
    """Fire with the typed faces, or the typed hits, or else the service's dice."""
    check_typed(pool, faces, hits)
    if hits is not None:
        return Volley(pool, (), hits, real_dice=True)
    rolled = dice.roll(pool.dice) if faces is None else tuple(faces)
    return Volley(pool, rolled, pool.score(rolled), real_dice=faces is not None)


def dice_in_words(count: int) -> str:
    return counted(count, "die", "dice")
