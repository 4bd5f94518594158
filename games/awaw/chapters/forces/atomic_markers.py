"""The strategic atomic attacks made so far, and their lasting effects (43.3)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.orders import Brps
from games.awaw.powers import MajorPower
from games.core.records import Record
from games.core.values import Id, Value
from games.core.working import Term

MAX_MARKERS = 100


class AtomicMarker(Value, frozen=True):
    """The `brps` lost cut the defender's construction limit in the game turn `felt`."""

    target: Id
    name: Annotated[str, Meta(max_length=120)]
    attacker: MajorPower
    defender: MajorPower
    date: GameTurn
    felt: GameTurn
    brps: Brps


class AtomicMarkers(Record, frozen=True):
    key = "atomic-markers"

    markers: Annotated[tuple[AtomicMarker, ...], Meta(max_length=MAX_MARKERS)] = ()


def limit_changes(game: Campaign, power: str) -> Iterator[Term]:
    for marker in game.read(AtomicMarkers).markers:
        if (marker.defender, marker.felt) == (power, game.date):
            yield Term(f"Atomic attack: {marker.name}", -(marker.brps // 3), "43.343")


def extra_dps(game: Campaign, power: str) -> Iterator[Term]:
    made = sum(marker.attacker == power for marker in game.read(AtomicMarkers).markers)
    yield Term("Strategic atomic attacks made", made, "43.331")
