"""What a game's file holds."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from games.core.values import Id, Instant, Name, Reason, Value
from games.play.entries import MAX_RETIRED_SEEDS, EntryBody, Hex
from games.tables.clocks.timing import Timekeeping
from games.tables.extras.notes import MAX_NOTES, KeptNote
from games.tables.seating.seats import SeatPlans

RetiredSeeds = Annotated[tuple[Hex, ...], Meta(max_length=MAX_RETIRED_SEEDS)]


class KeptPhoto(Value, frozen=True):
    """`image` is a JPEG. `round` and `turn` are where the game stood."""

    at: Instant
    round: Annotated[int, Meta(ge=0, le=2**31 - 1)]
    turn: Id
    seat: Name | None
    image: bytes


class SealLock(Value, frozen=True):
    """A side's share of the key to a file's secrets, which the recovery code of seat number `seat` opens."""

    side: Name
    seat: Annotated[int, Meta(ge=1, le=12)]
    share: Annotated[bytes, Meta(max_length=100)]


class Export(Value, frozen=True):
    """A whole game. It holds no token, no code, and no seed that can still roll a die.

    `sealed` holds what the asking seat may not know, and opens only with a lock of every side in `locks`.
    `left_out` names what could not be sealed.
    """

    format: Literal["referee-game"]
    format_version: int
    name: Name | None
    setup: Any
    seats: SeatPlans
    entries: tuple[EntryBody, ...]
    time: Timekeeping = Timekeeping()
    notes: Annotated[tuple[KeptNote, ...], Meta(max_length=MAX_NOTES)] = ()
    photos: tuple[KeptPhoto, ...] = ()
    retired_seeds: RetiredSeeds = ()
    left_out: Annotated[tuple[Reason, ...], Meta(max_length=20)] = ()
    locks: Annotated[tuple[SealLock, ...], Meta(max_length=48)] = ()
    sealed: tuple[bytes, ...] = ()
