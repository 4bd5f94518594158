"""All that a table knows about the game being played on it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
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
class BookRecord:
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


@dataclass(frozen=True, slots=True)
class DiceShown:
    """A roll in an event. `adds_up`: what was made of it follows from its faces."""

    faces: tuple[int, ...]
    real_dice: bool
    adds_up: bool = True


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

    def view(self, state: Any) -> Any:
        """The position as everybody may see it."""

    def moment(self, state: Any) -> Moment: ...

    def records(self, before: Any, event: Any, after: Any) -> Iterable[BookRecord]: ...

    def can_be_won(self, state: Any) -> bool:
        """Whether the turn that has just ended calls for a victory check."""

    def verdict(self, state: Any) -> Ruling | None: ...

    def winner(self, state: Any) -> tuple[bool, str | None]:
        """Whether a verdict stands, and for which side; None is a draw."""

    def check(self, state: Any, event: Any) -> None:
        """Raise `Refused` for an event from an imported file that cannot apply to this state."""


class TableEngine(Engine, Protocol):
    """What hosting a game takes besides its rules: names, books, and who may know what."""

    @property
    def setup(self) -> Value:
        """All that it takes to make this engine again."""

    @property
    def scenario(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def turns(self) -> Sequence[str]:
        """Whatever a `Moment` may have as its `turn`."""

    @property
    def usual_seats(self) -> Mapping[str, Sequence[str]]:
        """Powers, by the seat's name."""

    @property
    def factions(self) -> Mapping[str, Sequence[str]]:
        """Those that keep secrets from each other, with their powers."""

    @property
    def judges_victory(self) -> bool:
        """If not, the table says who has won."""

    @property
    def ledger_type(self) -> Any: ...

    @property
    def ledger_heading(self) -> Sequence[str]: ...

    def ledger_row(self, line: Any) -> Sequence[str | int]: ...

    def power_name(self, power: str) -> str: ...

    def secret_of(self, value: Any) -> str | None:
        """The faction whose secret an action or an event is."""

    def shown(
        self, action: Any, events: Sequence[Any], factions: Collection[str]
    ) -> tuple[Any, tuple[Any, ...]]:
        """An entry's action and events, for somebody who knows only these factions' secrets."""

    def secret_lines(self, events: Sequence[Any]) -> Sequence[str]: ...

    def consults_secrets(self, events: Sequence[Any]) -> bool:
        """Whether an entry drew on secrets, so that undoing it cannot take back what was learnt."""

    def rolls(self, events: Sequence[Any]) -> Iterable[DiceShown]:
        """In the order they were rolled."""

    def takes_real_dice(self, action: Any) -> bool: ...
