"""All that a table knows about the game being played on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Protocol

from msgspec import Meta

from games.core.dice import Dice
from games.core.refusal import Refusal
from games.core.values import Id, Reason, Value

Version = Annotated[int, Meta(ge=0, le=2**31 - 1)]


class Command(Value, frozen=True, kw_only=True, tag_field="type", omit_defaults=True):
    """What any action may carry."""

    expected_version: Version | None = None
    turn_id: Id | None = None
    preview: bool = False
    override: Reason | None = None


class Fact(Value, frozen=True, tag_field="type"):
    """The base of every event: an outcome, never recomputed."""


class Ruling(Value, frozen=True):
    """An accepted action: what happened, and the same in words. The first line names the action."""

    events: tuple[Any, ...]
    lines: tuple[str, ...]
    warnings: tuple[str, ...] = ()
    stopped_at_roll: bool = False  # a preview
    rejudged: bool = False  # it has run every victory check again


class Moment(Value, frozen=True):
    """Where a game stands. No two turns of a game share a `turn_id`, even across an undo."""

    round: int
    turn: str
    turn_id: str


@dataclass(frozen=True, slots=True)
class Record:
    """A line for one of the books kept beside the log, such as a power's ledger."""

    book: str
    subject: str
    line: Value


@dataclass(frozen=True, slots=True)
class PastEntry:
    """An action that is in force, with the service's dice for it and what came of it."""

    version: int
    action: Any
    faces: tuple[int, ...]
    events: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class Authority:
    """Who may enter an action at a strict table: a player of `powers`, or with None anyone seated."""

    powers: tuple[str, ...] | None
    consent: bool  # the other side or a referee must agree
    real_dice: bool = False


class Engine(Protocol):
    """One game's rules, bound to its set-up. States, actions and events are opaque to the table."""

    @property
    def state_type(self) -> Any: ...

    @property
    def action_type(self) -> Any: ...

    @property
    def event_type(self) -> Any: ...

    @property
    def sides(self) -> Sequence[str]: ...

    @property
    def powers(self) -> Sequence[str]: ...

    @property
    def strict(self) -> bool: ...

    def side_of(self, power: str) -> str: ...

    def authority(self, state: Any, action: Any) -> Authority: ...

    def start(self) -> tuple[Any, Ruling]:
        """The empty position, and the first entry, which sets the game up."""

    def decide(
        self, state: Any, action: Any, dice: Dice, version: int, past: Iterable[PastEntry] = ()
    ) -> Ruling | Refusal:
        """Judge an action that would become entry `version`. A refusal has drawn no dice.

        Only a correction reads `past`.
        """

    def evolve(self, state: Any, event: Any) -> Any: ...

    def view(self, state: Any) -> Value:
        """The position as the table may see it."""

    def public(self, value: Any) -> Any:
        """An action or an event without its secrets."""

    def moment(self, state: Any) -> Moment: ...

    def records(self, before: Any, event: Any, after: Any) -> Iterable[Record]: ...

    def can_be_won(self, state: Any) -> bool:
        """Whether the turn that has just ended calls for a victory check."""

    def verdict(self, state: Any) -> Ruling | None: ...

    def winner(self, state: Any) -> tuple[bool, str | None]:
        """Whether a verdict stands, and for which side; None is a draw."""

    def check(self, state: Any, event: Any) -> None:
        """Raise `Refused` for an event from an imported file that cannot apply to this state."""
