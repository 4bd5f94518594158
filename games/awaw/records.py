"""The records that all chapters read."""

from collections.abc import Mapping
from typing import TypeVar

from games.awaw.calendar import GameTurn
from games.awaw.powers import MajorPower
from games.core.records import Record
from games.core.values import Value

Key = TypeVar("Key")
Item = TypeVar("Item")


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


class WarHistory(Record, frozen=True):
    """By `war_key`: who declared a war, and when one ended in a peace."""

    key = "war-history"

    declarers: dict[str, MajorPower] = {}
    peaces: dict[str, GameTurn] = {}


def war_key(one: str, other: str) -> str:
    return ":".join(sorted((one, other)))


def except_for(items: Mapping[Key, Item], *keys: object) -> dict[Key, Item]:
    return {key: item for key, item in items.items() if key not in keys}
