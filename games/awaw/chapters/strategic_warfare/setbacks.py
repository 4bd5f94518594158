"""What strategic warfare does to construction limits (27.331, 27.333, 27.341)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.play import Play
from games.awaw.powers import MajorPower, alliance_of
from games.core.records import Record
from games.core.values import Amount, Value
from games.core.working import Term, Working

MOST = 9999
Builder = Literal[MajorPower, "australia", "india"]


class Setback(Value, frozen=True):
    """For a power's player turn of `date`. Three `thirds` take one from the limit."""

    date: GameTurn
    thirds: Amount = 0
    gained: Amount = 0


class Setbacks(Record, frozen=True):
    key = "sw-setbacks"

    powers: Annotated[dict[Builder, Setback], Meta(max_length=10)] = {}


def set_back_limit(game: Play, power: Builder, thirds: int = 0, gained: int = 0) -> None:
    """In the power's present player turn, or else its next."""
    date = game.date.after(game.now.part == "allies" and alliance_of(power) == "axis")
    powers = game.read(Setbacks).powers
    old = powers[power] if power in powers and powers[power].date == date else Setback(date)
    new = Setback(date, min(old.thirds + thirds, MOST), min(old.gained + gained, MOST))
    game.put(Setbacks(powers | {power: new}))


def limit_changes(game: Campaign, subject: str) -> Iterator[Term]:
    for power, setback in game.read(Setbacks).powers.items():
        if (power, setback.date) == (subject, game.date):
            causes = "Bombing, rockets, transport shortages and units next to a box"
            yield Term(causes, -(setback.thirds // 3), "27.331")
            yield Term("Enemy BRPs lost to flying bombs and rockets", setback.gained, "27.341")


def settled(game: Play, working: Working) -> int:
    """A figure that follows a roll: an override cannot be refused any more, so it is kept within bounds."""
    return min(max(game.figure(working), 0), MOST)
