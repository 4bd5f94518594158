"""The major powers, and the alliance factions that keep secrets."""

from collections.abc import Iterable
from typing import Literal

MajorPower = Literal["germany", "italy", "japan", "britain", "france", "usa", "russia", "china"]
Faction = Literal["european-axis", "japan", "western-allies", "russia"]
Alliance = Literal["axis", "allies"]

NAMES: dict[MajorPower, str] = {
    "germany": "Germany",
    "italy": "Italy",
    "japan": "Japan",
    "britain": "Britain",
    "france": "France",
    "usa": "United States",
    "russia": "Russia",
    "china": "China",
}
FACTION_NAMES: dict[Faction, str] = {
    "european-axis": "European Axis",
    "japan": "Japan",
    "western-allies": "Western Allies",
    "russia": "Russia",
}
# China is in no faction: it has neither research nor diplomatic points.
FACTIONS: dict[Faction, tuple[MajorPower, ...]] = {
    "european-axis": ("germany", "italy"),
    "japan": ("japan",),
    "western-allies": ("britain", "france", "usa"),
    "russia": ("russia",),
}
FACTION_OF: dict[str, Faction] = {power: faction for faction, powers in FACTIONS.items() for power in powers}


def alliance_of(power_or_faction: str) -> Alliance:
    return "axis" if power_or_faction in ("germany", "italy", "japan", "european-axis") else "allies"


def named(powers: Iterable[MajorPower]) -> dict[MajorPower, str]:
    return {power: NAMES[power] for power in powers}
