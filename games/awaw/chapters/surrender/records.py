"""The last resistance levels, and surrenders that are still being settled."""

from typing import Annotated

from msgspec import Meta

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.allotments import diplomatic_points
from games.awaw.chapters.economy.areas import all_areas, holdings, key_areas_lost
from games.awaw.chapters.forces.atomic_markers import AtomicMarkers
from games.awaw.play import Items
from games.awaw.powers import NAMES, MajorPower
from games.core.forms import titled
from games.core.records import Record
from games.core.values import Id, Name, Value
from games.core.working import Term, Working, added, total

Level = Annotated[int, Meta(ge=-999, le=999)]
Ticks = Annotated[tuple[Id, ...], titled("Tick what holds", max_length=40)]
Counts = Annotated[dict[Id, Annotated[int, Meta(ge=0, le=999)]], titled("Count", max_length=20)]
OtherDps = Annotated[
    int, titled("DPs for territory and events", "From the diplomatic tables.", ge=-99, le=99)
]


class Resistance(Value, frozen=True):
    """A power's last check, with the answers that it was given.

    While `unsettled`, a surrender or an offer awaits its terms. `lowest` is Russia's worst level, or
    Britain's surrender level. `by_turn` holds Japan's cumulative modifiers.
    """

    level: Level | None = None
    date: GameTurn | None = None
    working: Working | None = None
    ticks: Ticks = ()
    counts: Counts = {}
    other_dps: OtherDps = 0
    unsettled: bool = False
    lowest: Level = 0
    by_turn: Annotated[dict[Name, Level], Meta(max_length=240)] = {}
    outcome: Annotated[tuple[str, ...], Meta(max_length=12)] = ()


class Resistances(Record, frozen=True):
    key = "resistance"

    powers: dict[MajorPower, Resistance] = {}


resistance = Items[MajorPower, Resistance](Resistances, "powers", lambda power: Resistance())


def bounded(level: int, limit: int = 999) -> int:
    return max(min(level, limit), -limit)


def escalating(count: int) -> int:
    """Three for the first, two more for the second, and one more for each other (43.321)."""
    return 3 * count if count < 2 else count + 3


def atomic_attacks(game: Campaign, *powers: MajorPower) -> int:
    """The strategic ones against these powers that the atomic sheet shows."""
    return sum(marker.defender in powers for marker in game.read(AtomicMarkers).markers)


def dp_level(game: Campaign, power: MajorPower, other: int) -> Working:
    """As in a Year Start Sequence without growth, and it may be negative (54.23, 54.24)."""
    brps = game.standing(power).base + total(holdings(all_areas(game), power)) - key_areas_lost(game, power)
    terms = [*diplomatic_points(game, power, brps, 0).terms, Term("Territory and events", other, "49.15")]
    return added(f"dp-level:{power}", f"{NAMES[power]}: DP level", "54.23", terms)


def has_fallen(game: Campaign, power: MajorPower) -> bool:
    """Whether it is in a state of surrender (59.61, 60.12)."""
    if power == "russia":
        level = resistance(game, power).level
        return level is not None and level <= 0
    return game.standing(power).surrendered is not None
