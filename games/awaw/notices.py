"""What the sequence of play and the ledger announce to every chapter."""

from dataclasses import dataclass

from games.awaw.calendar import PointInPlay
from games.awaw.powers import MajorPower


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
