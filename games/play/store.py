"""What a table asks of the place where its game is kept."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from games.core.engine import AnyEngine, BookRecord
from games.play.entries import EntryBody, Kind

Found = TypeVar("Found")

FEW_ENTRIES = 100  # replaying so many takes about as long as ten ordinary actions
FOLDS_TO_A_REPLAY = 4  # so many entries are read and folded in the time that one takes to replay


@dataclass(frozen=True, slots=True)
class Head:
    """How a game stands after its last entry. `state` is JSON, and so is `ending` once there is one."""

    seed: str
    version: int = 0
    state: str = ""
    ending: str = ""
    retired_seeds: Sequence[str] = ()
    dice_rolled: int = 0
    log_bytes: int = 0


@dataclass(frozen=True, slots=True)
class Addition:
    """An entry, with all that follows from it."""

    entry: EntryBody
    text: str  # the entry as JSON
    lines: Sequence[BookRecord]
    head: Head
    state: object  # the position after it
    begins_a_turn: bool  # so that `head.state` is kept as a snapshot


@dataclass(frozen=True, slots=True)
class Receipt:
    """How an action arrived."""

    key: str = ""  # its Idempotency-Key
    digest: str = ""  # of the action sent with the key
    waited: float = 0  # the seconds for which its phone could not send it


class Log(Protocol):
    """One game, to read. An entry is in force until one that undoes it, or its cause."""

    @property
    def engine(self) -> AnyEngine: ...

    @property
    def head(self) -> Head: ...

    def in_force(self, kinds: Sequence[Kind], after: int, version: int) -> Iterator[EntryBody]:
        """The entries after one that were in force at a version, oldest first."""

    def last_action(self, version: int) -> EntryBody | None:
        """The entry that an undo would take back at a version."""

    def snapshot(self, version: int) -> tuple[int, str]:
        """The latest at or before a version: its own version, and its state."""

    def long_read(self, entries: int, function: Callable[..., Found], *arguments: object) -> Found:
        """`function(log, *arguments)`, as long as replaying so many entries. It may run elsewhere."""


class Store(Log, Protocol):
    """One game, to write. Its maker sees that nothing else writes meanwhile, and commits all or nothing."""

    def sent_with(self, key: str) -> tuple[EntryBody, str] | None:
        """The entry that has this key, and its receipt's digest."""

    def append(self, addition: Addition, receipt: Receipt) -> None: ...

    def void(self, entry: int, by: int) -> None:
        """Mark an entry undone, with any that it caused. Drop its lines, and the snapshots from it on."""

    def queue_check(self, version: int | None) -> None:
        """Have `Table.judge` called soon: for the turn that ended at a version, or for the whole game."""

    def take_checks(self) -> Sequence[int | None]:
        """Empty that queue. Leave out the check of a turn whose end has been undone."""

    def drop_checks(self) -> None: ...
