"""The record that all chapters read."""

from games.awaw.calendar import GameTurn
from games.awaw.powers import MajorPower
from games.core.records import Record
from games.core.values import Value


class PowerStanding(Value, frozen=True):
    """`rps` and `dps` are this year's allotments. `year_start` is the BRP total that the year began with."""

    base: int = 0
    year_start: int = 0
    rps: int = 0
    dps: int = 0
    surrendered: GameTurn | None = None


class Standings(Record, frozen=True):
    """`wars` gives when each began, by `war_key`. A party is a major power, or a minor country's id."""

    key = "standings"

    powers: dict[MajorPower, PowerStanding] = {}
    wars: dict[str, GameTurn] = {}


def war_key(one: str, other: str) -> str:
    return ":".join(sorted((one, other)))
