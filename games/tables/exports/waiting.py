"""A sealed file's import, waiting for each side's recovery code. Players give them from their own phones.

Only the locks and the codes are kept, for an hour and in the cache: the file is sent again once all are in.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from django.core.cache import cache

from games.core.codec import digest_of
from games.core.refusal import Refusal, Refused
from games.core.values import Value
from games.tables.exports import sealing
from games.tables.exports.importing import Locked
from games.tables.managing import recovery

SECONDS_KEPT = 3600
NOT_WAITING = Refusal(
    "no-such-import",
    "No import is waiting here. One waits for an hour: choose the file again.",
    ground="missing",
)
WRONG_CODE = Refusal(
    "wrong-recovery-code",
    "This code opens nothing in this file. It takes the code that the seat had when the game was exported.",
    ground="forbidden",
)


class ImportSide(Value, frozen=True):
    """The code of any one of its `seats` will do."""

    name: str
    seats: list[str]
    given: bool


@dataclass(frozen=True, slots=True)
class Waiting:
    id: str
    file: Locked

    @classmethod
    def begin(cls, file: Locked) -> "Waiting":
        waiting = cls(digest_of(file.locks)[:32], file)
        cache.set(waiting._key("file"), file, SECONDS_KEPT)
        cache.delete(waiting._key("done"))
        return waiting

    @classmethod
    def find(cls, id: str) -> "Waiting":
        if (file := cache.get(f"import:{id}:file")) is None:
            raise Refused(NOT_WAITING)
        return cls(id, file)

    def _key(self, part: str | int) -> str:
        return f"import:{self.id}:{part}"

    def give(self, code: str) -> int:
        """Gives the number of the code's seat."""
        key = recovery.sealing_key(code)
        seat = next((lock.seat for lock in self.file.locks if sealing.share_in(lock, key)), None)
        if seat is None:
            raise Refused(WRONG_CODE)
        if not self.done:  # or it would wait there for a second copy, which nobody has agreed to
            cache.set(self._key(seat), code, SECONDS_KEPT)
        return seat

    def codes(self) -> dict[int, str]:
        """By seat number."""
        seats = {lock.seat for lock in self.file.locks}
        return {seat: code for seat in seats if (code := cache.get(self._key(seat)))}

    def sides(self) -> list[ImportSide]:
        given, done = self.codes(), self.done
        seats: dict[str, list[int]] = {}
        for lock in self.file.locks:
            seats.setdefault(lock.side, []).append(lock.seat)
        return [
            ImportSide(
                side, [self.file.seats[n - 1].name for n in numbers], done or bool(given.keys() & numbers)
            )
            for side, numbers in seats.items()
        ]

    def take_codes(self) -> dict[int, str] | None:
        """The codes, once every side's is in. They serve one import: a second at once gets none."""
        if not all(side.given for side in self.sides()):
            return None
        return {seat: code for seat, code in self.codes().items() if cache.delete(self._key(seat))}

    def put_back(self, codes: Mapping[int, str]) -> None:
        for seat, code in codes.items():
            cache.set(self._key(seat), code, SECONDS_KEPT)

    @property
    def done(self) -> bool:
        return bool(cache.get(self._key("done")))

    def finish(self) -> None:
        cache.set(self._key("done"), True, SECONDS_KEPT)
