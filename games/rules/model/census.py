"""A census: where the pieces stood when the table counted them, to set the board up again."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from games.combat.model import Force
from games.core.engine import Aside
from games.core.values import Id, Name, Reason, Value

MAX_RIVALS = 6  # counts of one space that disagree
MAX_COUNTS = 1500
MAX_BYTES = 500_000  # undo passes over a census, so it must never fill the position
ByPower = Annotated[dict[Id, Force], Meta(max_length=20)]


class BoardMoment(Value, frozen=True):
    """A point in the game. `mark` changes with each turn, and with each entry that shows pieces moving."""

    round: Annotated[int, Meta(ge=1, le=2**31 - 1)]
    turn: Id
    mark: Id


class Tally(Value, frozen=True, kw_only=True, omit_defaults=True):
    """What stands in one space, without factories. At sea, land units are cargo and planes are on carriers.

    A space that the board does not list has only a `name`. `damaged` are among the `units`.
    """

    space: Id | None = None
    name: Name | None = None
    units: ByPower = {}
    damaged: ByPower = {}
    note: Reason | None = None

    @property
    def place(self) -> str:
        """The same for any two tallies of one space."""
        return self.space or f"?{(self.name or '').lower()}"


class NewCount(Tally, frozen=True, kw_only=True):
    """`replaces` are the ids of this space's counts that the player had before them."""

    replaces: Annotated[tuple[Id, ...], Meta(max_length=2 * MAX_RIVALS)] = ()


class CountPieces(Aside, frozen=True, tag="count_pieces"):
    """Count spaces for the census. `id` is of the sender's choosing, and names these counts from now on.

    A count never overwrites one that it does not name: both stand until a player settles it. `at` is the
    state's `census.now` when the pieces were counted, so that a count that arrives late is known to be.
    """

    id: Id
    counts: Annotated[tuple[NewCount, ...], Meta(min_length=1, max_length=MAX_COUNTS)]
    at: BoardMoment | None = None


class SpaceCount(Tally, frozen=True, kw_only=True):
    """A tally in the census. It is `superseded` once Referee has seen the space again in play."""

    id: Id
    at: BoardMoment
    superseded: bool = False


Counts = Annotated[tuple[SpaceCount, ...], Meta(max_length=MAX_COUNTS)]  # oldest first


def with_counts(census: Counts, counts: Counts) -> Counts:
    """These take the place of all others of their spaces."""
    places = {count.place for count in counts}
    return (*(count for count in census if count.place not in places), *counts)


def with_superseded(census: Iterable[SpaceCount], space: str) -> Counts:
    return tuple(replace(count, superseded=True) if count.space == space else count for count in census)
