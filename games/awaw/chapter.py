"""A chapter is one record sheet with its actions. Chapters reach each other through topics and notices."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta

from games.awaw.calendar import PointInPlay
from games.awaw.powers import Faction, MajorPower
from games.awaw.records import Kept
from games.awaw.sheets import Reminder, SheetSection
from games.awaw.working import Term
from games.core.engine import Command
from games.core.forms import Form
from games.core.values import Faces

if TYPE_CHECKING:
    from games.awaw.campaign import Campaign
    from games.awaw.play import Play

Rolls = Annotated[Faces, Meta(title="Real dice")]


class Order(Command, frozen=True, kw_only=True):
    """What any action of this game may carry. `figures` overrides workings by id, and needs `override`.

    An action that rolls declares `rolls: Rolls | None = None`: real dice, in the order they are asked for.
    """

    figures: Annotated[
        dict[Annotated[str, Meta(max_length=120)], Annotated[int, Meta(ge=-100_000, le=100_000)]],
        Meta(max_length=100),
    ] = {}


class SecretOrder(Order, frozen=True, kw_only=True):
    """Only `faction` may enter or preview it. Others learn its type and its faction, and nothing more."""

    faction: Faction


@dataclass(frozen=True, slots=True)
class Founding:
    """A game is being made: the time to store the opening values that the rulebook states."""


@dataclass(frozen=True, slots=True)
class Leaving:
    """Play is about to leave a phase, or with `whole_turn` a turn. The time to refuse, or to settle up."""

    now: PointInPlay
    whole_turn: bool


@dataclass(frozen=True, slots=True)
class Entering:
    """Play has entered a phase, or with `whole_turn` a turn."""

    now: PointInPlay
    whole_turn: bool


@dataclass(frozen=True, slots=True)
class Spending:
    """A power is about to spend BRPs by choice."""

    power: MajorPower
    brps: int
    item: str


@dataclass(frozen=True, slots=True)
class Chapter:
    """`sheet` and `reminders` are called for one viewer. `terms` adds to other chapters' sums, by topic."""

    id: str
    title: str
    rules: str
    place: int
    records: Sequence[type[Kept]] = ()
    actions: Mapping[type[Order], Callable[[Play, Any], None]] = field(default_factory=dict)
    notices: Mapping[type, Callable[[Play, Any], None]] = field(default_factory=dict)
    terms: Mapping[str, Callable[[Campaign, str], Iterable[Term]]] = field(default_factory=dict)
    forms: Callable[[Campaign], Iterable[Form]] = lambda game: ()
    sheet: Callable[[Campaign], Iterable[SheetSection]] = lambda game: ()
    reminders: Callable[[Campaign], Iterable[Reminder]] = lambda game: ()
