"""What a mobilization may add to a force pool, at what cost and after what delay (36.3)."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from games.awaw.chapters.tensions.schedule import AMERICAN_THEATERS, Mobilizer

Kind = Literal["aaf", "nas", "infantry", "mechanized", "armor", "shipbuilding", "transport"]


class Unit(NamedTuple):
    name: str
    kind: Kind
    factors: int
    brps: int
    delay: int


def _ground(kind: Kind, name: str, per_factor: int, delay: int, counters: str) -> dict[str, Unit]:
    return {
        f"{kind}-{counter}": Unit(
            f"{counter} {name}", kind, int(counter[0]), per_factor * int(counter[0]), delay
        )
        for counter in counters.split()
    }


UNITS: dict[str, Unit] = {  # 27.11, 36.32F, 36.34, 36.35
    "aaf": Unit("AAF", "aaf", 1, 3, 4),
    "nas": Unit("NAS", "nas", 1, 1, 4),
    **_ground("infantry", "infantry", 1, 2, "1-3 2-3 3-3 1-2 2-2 3-2"),
    **_ground("mechanized", "mechanized infantry", 1, 4, "3-4"),
    **_ground("armor", "armor", 2, 6, "2-5 3-5 4-5 5-6 1-3 2-3 3-3"),
    "shipbuilding": Unit("Shipbuilding increase", "shipbuilding", 1, 5, 0),
    "transport": Unit("Transport", "transport", 1, 5, 0),
}
PACIFIC_UNITS = ("infantry-1-2", "infantry-2-2", "infantry-3-2", "armor-1-3", "armor-2-3", "armor-3-3")


def most(who: Mobilizer, unit: str, at_war: bool, first: bool) -> tuple[int, str] | None:
    """How many of a unit one mobilization may hold, with the rule. None: as many as it can pay for."""
    kind = UNITS[unit].kind
    if kind == "aaf":
        return 5, "36.32A"
    if kind == "transport":
        return int(at_war), "36.32F"
    if kind == "shipbuilding":
        barred = who in ("italy", "britain") or (who == "japan" and first)
        return 0 if barred else 1 + at_war, "36.341"
    if kind == "armor" and who == "italy":
        return int(unit == "armor-2-5"), "36.32C"
    if (who, unit) in (("britain", "armor-4-5"), ("britain", "mechanized-3-4"), ("usa-europe", "armor-5-6")):
        return 1, "36.32"
    if (who, unit) == ("usa-pacific", "armor-5-6") or (who == "russia" and kind in ("nas", "mechanized")):
        return 0, "36.32C"
    return None


def usual_units(who: Mobilizer, at_war: bool, first: bool) -> Iterator[str]:
    """Those that a form offers: Japan and Italy keep to their own theaters' counters."""
    for key, unit in UNITS.items():
        limit, ground = most(who, key, at_war, first), unit.kind in ("infantry", "mechanized", "armor")
        pacific = key in PACIFIC_UNITS
        foreign = ground and (
            not pacific if who in ("japan", "usa-pacific") else pacific and who in ("italy", "usa-europe")
        )
        western = unit.kind != "mechanized" or who == "britain" or who in AMERICAN_THEATERS
        if (limit is None or limit[0]) and western and not foreign:
            yield key


def has_russian_minimum(units: Mapping[str, int]) -> bool:
    return bool(units.get("aaf") and (units.get("armor-4-5") or units.get("armor-5-6")))
