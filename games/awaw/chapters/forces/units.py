"""What a force pool holds, at what cost (27.11), and who may have it (24.41, 27.61, 42.2)."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from games.awaw.chapters.tensions.units import UNITS
from games.awaw.powers import NAMES, MajorPower
from games.core.values import Id

Branch = Literal["ground", "specialized", "partisan", "air", "naval"]
Counters = Annotated[int, Meta(ge=0, le=999)]
UnitCounts = Annotated[dict[Id, Counters], Meta(max_length=40)]


class PoolUnit(NamedTuple):
    name: str
    branch: Branch
    brps: int
    powers: tuple[MajorPower, ...] = tuple(NAMES)


TRAINING_RATES: dict[MajorPower, int] = {"usa": 4, "japan": 3, "britain": 2, "germany": 1, "italy": 1}
_GREAT: tuple[MajorPower, ...] = ("germany", "japan", "britain", "usa", "russia")
POOL_UNITS: dict[str, PoolUnit] = {
    **{
        key: PoolUnit(unit.name, "ground", unit.brps)
        for key, unit in UNITS.items()
        if unit.kind in ("infantry", "mechanized", "armor")
    },
    "armor-4-6": PoolUnit("4-6 armor", "ground", 8, ("germany",)),  # never mobilized
    "replacement": PoolUnit("Replacement", "ground", 1),
    "flak": PoolUnit("Flak factor", "ground", 1),
    "airborne": PoolUnit("Airborne factor", "specialized", 3),
    "marine": PoolUnit("Marine factor", "specialized", 3, ("japan", "usa")),
    "commando": PoolUnit("Commando", "specialized", 3, ("britain", "usa")),
    "chindit": PoolUnit("Chindit", "specialized", 3, ("britain",)),
    "partisan": PoolUnit("Partisan", "partisan", 2),
    "aaf": PoolUnit("AAF", "air", 3),
    "nas": PoolUnit("NAS", "air", 1, tuple(TRAINING_RATES)),
    "kamikaze": PoolUnit("Kamikaze", "air", 1, ("japan",)),
    "jet": PoolUnit("Jet", "air", 3, _GREAT),
    "air-transport": PoolUnit("Air transport", "air", 3, _GREAT),
    "interceptor": PoolUnit("Interceptor", "air", 3, _GREAT),
    "strategic-bomber": PoolUnit("Strategic bomber", "air", 3, _GREAT),
    "pacific-bomber": PoolUnit("Pacific strategic bomber", "air", 3, ("usa",)),
    "submarine": PoolUnit("Submarine", "naval", 3, ("germany", "italy", "japan", "britain", "usa")),
    "advanced-submarine": PoolUnit("Advanced submarine", "naval", 3, ("germany",)),
    "asw": PoolUnit("ASW", "naval", 3, ("japan", "britain", "usa")),
    "transport": PoolUnit("Transport", "naval", 3, ("japan", "britain", "usa")),
}
# Built and unbuilt (24.31), with the American ASW in the pool that the Western Allies share.
OPENING_POOLS: dict[MajorPower, dict[str, tuple[int, int]]] = {
    "germany": {"submarine": (1, 1)},
    "italy": {"submarine": (1, 1)},
    "japan": {"submarine": (1, 1), "transport": (20, 0)},
    "britain": {"submarine": (1, 1), "asw": (2, 2), "strategic-bomber": (1, 0), "transport": (35, 5)},
    "usa": {"submarine": (1, 1), "strategic-bomber": (1, 0)},
}


def pool_owner(power: MajorPower, unit: str) -> MajorPower:
    """The Western Allies' ASW and transports are one pool, kept as Britain's (24.233)."""
    return "britain" if power == "usa" and unit in ("asw", "transport") else power


def in_theater(power: MajorPower, unit: str, pacific: bool) -> str:
    """American strategic bombers have a pool in each theater (24.232)."""
    return "pacific-bomber" if pacific and (power, unit) == ("usa", "strategic-bomber") else unit


def units_of(power: MajorPower) -> dict[str, str]:
    return {key: unit.name for key, unit in POOL_UNITS.items() if power in unit.powers}


def listed(units: dict[str, int]) -> str:
    return ", ".join(f"{count} x {POOL_UNITS[key].name}" for key, count in units.items())


def gains(power: MajorPower, units: dict[str, int]) -> str:
    return f"{NAMES[power]} adds {listed(units)} to its force pool"
