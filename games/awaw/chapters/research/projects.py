"""The research and production projects, with the restrictions that the rulebook states (41.31, 42.2)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from games.awaw.powers import FACTION_OF, FACTIONS, Faction, MajorPower

Category = Literal["air", "naval", "military", "atomic", "intelligence"]
Results = Literal["general", "cumulative", "highest", "gradual", "disposable"]
AXIS: Faction = "european-axis"
JAPAN: Faction = "japan"
WEST: Faction = "western-allies"
RUSSIA: Faction = "russia"
ALL = tuple(FACTIONS)
NAVIES = (AXIS, JAPAN, WEST)  # 46.31B
IN_EUROPE = (AXIS, WEST, RUSSIA)


@dataclass(frozen=True, slots=True)
class Produced:
    """A production result is announced (42.17). `project` is a key of `PRODUCTION`.

    An increment of `air-units`, `bombers`, `pacific-bombers` or `military-units` is five BRPs of units, which
    `power` may share with its faction. Any other is one factor, level, card or counter.
    """

    power: MajorPower
    project: str
    increments: int


@dataclass(frozen=True, slots=True)
class Project:
    """`opens` is the first year in which a faction may place RPs in it."""

    name: str
    category: Category
    factions: tuple[Faction, ...] = ALL
    high_technology: bool = False
    opens: Mapping[Faction, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Research(Project):
    """`most` is the number of steps in a gradual result, the first of which is a 9 (41.84)."""

    results: Results = "cumulative"
    most: int = 0


@dataclass(frozen=True, slots=True)
class Production(Project):
    """A year's first increment takes `cost` RPs, and each later one `rise` more than the last (42.21)."""

    powers: tuple[MajorPower, ...] = ()
    cost: int = 1
    rise: int = 0
    a_year: int | Literal["by-year"] = 99
    a_game: int = 999
    one_a_turn: bool = False
    hidden: bool = False


def _from(year: int, *factions: Faction) -> dict[Faction, int]:
    return dict.fromkeys(factions or ALL, year)


_JETS_AND_ROCKETS = _from(1944) | _from(1943, AXIS)
RESEARCH: dict[str, Research] = {
    "air-general": Research("Air general research", "air", results="general"),
    "air-drm": Research("Air Nationality DRM", "air"),
    "air-range": Research("Air range", "air", ALL, True),
    "jets": Research("Jets", "air", ALL, True, _JETS_AND_ROCKETS, "gradual", 4),
    "strategic-bombers": Research("Strategic bombers", "air"),
    "air-defense": Research("Air defense", "air"),
    "naval-general": Research("Naval general research", "naval", NAVIES, results="general"),
    "naval-drm": Research("Naval Nationality DRM", "naval", NAVIES),
    "torpedoes": Research("Torpedoes", "naval", NAVIES, False, {AXIS: 1940, WEST: 1943}),
    "asw": Research("Anti-submarine warfare", "naval", NAVIES, True, {WEST: 1940, JAPAN: 1943}),
    "advanced-submarines": Research("Advanced submarines", "naval", (AXIS,), True, _from(1943), "gradual", 6),
    "harbor-attack": Research("Harbor attack", "naval", NAVIES, results="disposable"),
    "military-general": Research("Military general research", "military", results="general"),
    "ctl": Research("Combat training", "military"),
    "rockets": Research("Rockets", "military", ALL, True, _JETS_AND_ROCKETS, "gradual", 4),
    "atomic-general": Research("Atomic general research", "atomic", results="general"),
    "radar": Research("Radar", "atomic", ALL, True),
    "controlled-reaction": Research("Controlled reaction", "atomic", IN_EUROPE, True, _from(1941), "highest"),
    "uranium-separation": Research("Uranium separation", "atomic", IN_EUROPE, True, _from(1944), "highest"),
    "plutonium": Research("Plutonium production", "atomic", IN_EUROPE, True, _from(1944), "highest"),
    "atomic-bomb": Research("Atomic bomb", "atomic", IN_EUROPE, True, _from(1944), "highest"),
    "intelligence-general": Research("Intelligence general research", "intelligence", results="general"),
    "counter-intelligence": Research("Counter-intelligence", "intelligence", results="disposable"),
    "espionage": Research("Espionage", "intelligence", results="disposable"),
    "covert-operations": Research("Covert operations", "intelligence", IN_EUROPE, results="disposable"),
    "subversion": Research("Communist subversion", "intelligence", (RUSSIA,), results="disposable"),
    "anglo-french": Research("Anglo-French cooperation", "intelligence", (WEST,), results="highest"),
}


def _made(
    name: str,
    category: Category,
    by: tuple[MajorPower, ...],
    cost: int,
    rise: int = 0,
    a_year: int | Literal["by-year"] = 99,
    *,
    opens: Mapping[Faction, int] | None = None,
    a_game: int = 999,
    paced: bool = False,
    hidden: bool = False,
) -> Production:
    factions = tuple(dict.fromkeys(FACTION_OF[power] for power in by))
    dates = _from(1940) | dict(opens or {})  # 42.16A
    return Production(
        name, category, factions, category == "atomic", dates, by, cost, rise, a_year, a_game, paced, hidden
    )


_FIVE: tuple[MajorPower, ...] = ("germany", "japan", "britain", "usa", "russia")
_SIX: tuple[MajorPower, ...] = (*_FIVE, "italy")
_SEVEN: tuple[MajorPower, ...] = (*_SIX, "france")
_NAVAL: tuple[MajorPower, ...] = ("germany", "italy", "japan", "britain", "usa")
_OCEANIC: tuple[MajorPower, ...] = ("japan", "britain", "usa")
_ATOMIC: tuple[MajorPower, ...] = ("germany", "usa", "russia")
_ESCORTS = {WEST: 1941, JAPAN: 1943}
PRODUCTION: dict[str, Production] = {
    "air-units": _made("Air units", "air", _SEVEN, 2, 1, "by-year"),
    "bombers": _made("Strategic bomber units", "air", _FIVE, 2, 1, "by-year"),
    "pacific-bombers": _made("Pacific bomber units", "air", ("usa",), 2, 1, "by-year", opens=_from(1944)),
    "air-transports": _made("Air transports", "air", _FIVE, 3, 1, "by-year"),
    "airbases": _made("Airbases", "air", _SIX, 1, 0, 2, paced=True),
    "submarines": _made("Submarines", "naval", _NAVAL, 1, opens=_from(1942, WEST, JAPAN)),
    "asw-units": _made("ASW units", "naval", _OCEANIC, 2, 1, opens=_ESCORTS),
    "transports": _made("Transports", "naval", _OCEANIC, 1, opens=_ESCORTS),
    "naval-air-training": _made("Naval air training", "naval", _NAVAL, 3, 1, 4, paced=True),
    "shipbuilding": _made("Shipbuilding", "naval", (*_NAVAL, "france"), 2, 1, 4, paced=True),
    "ports": _made("Ports", "naval", ("japan", "usa"), 3, 0, 2, opens=_from(1942), paced=True),
    "military-units": _made("Infantry, armor and flak", "military", _SEVEN, 2, 1, "by-year"),
    "specialized-units": _made("Specialized units", "military", _SEVEN, 2, 1, "by-year"),
    "fortifications": _made("Fortifications", "military", _FIVE, 1, 0, 4, paced=True),
    "railheads": _made("Railheads", "military", _SIX, 2, 0, 4, paced=True),
    "oil-plants": _made("Synthetic oil plants", "military", ("germany",), 5, 0, 2, paced=True),
    "ics": _made("Industrial centers", "military", ("russia",), 5, 0, 2, paced=True),
    "winter-preparation": _made("Winter preparation", "military", _FIVE[:4], 3, 0, 1, a_game=6, hidden=True),
    "shock-armies": _made("Shock armies", "military", ("russia",), 2, 1, 2, a_game=6, hidden=True),
    "uranium-plants": _made("Uranium plants", "atomic", _ATOMIC, 8, 0, 1, opens=_from(1942), hidden=True),
    "reactors": _made("Plutonium reactors", "atomic", _ATOMIC, 6, 0, 1, opens=_from(1943), hidden=True),
    "ultra": _made("Ultra", "intelligence", ("germany", "britain"), 3, 0, 1),
    "magic": _made("Magic", "intelligence", ("japan", "usa"), 3, 0, 1, opens={WEST: 1941}),
    "russian-occupation": _made(
        "Russian occupation policies", "intelligence", ("germany",), 4, 1, a_game=3, hidden=True
    ),
    "chinese-occupation": _made(
        "Chinese occupation policies", "intelligence", ("japan",), 4, a_game=1, hidden=True
    ),
    "indian-subversion": _made("Indian subversion", "intelligence", ("japan",), 4, a_game=1, hidden=True),
    "moslem-unrest": _made("Moslem unrest", "intelligence", ("germany",), 2, 1, 2, hidden=True),
    "western-partisans": _made("Western partisans", "intelligence", ("britain", "usa"), 2, 1, 2, hidden=True),
    "russian-partisans": _made("Russian partisans", "intelligence", ("russia",), 2, 1, 2, hidden=True),
}
PROJECTS: dict[str, Project] = {**RESEARCH, **PRODUCTION}
LAPSING = ("submarines", "transports")  # 41.76
PREWAR_MODIFIERS: dict[tuple[Faction, str], int] = {  # 41.87
    (AXIS, "torpedoes"): 2,
    (WEST, "air-range"): 3,
    (WEST, "radar"): 5,
    (WEST, "asw"): 1,
    (JAPAN, "air-range"): 5,
}
# Of each faction's senior partner (19.31, 22.552, 41.921).
OPENING_LEVELS: dict[str, dict[Faction, int]] = {
    "air-drm": {AXIS: 2, JAPAN: 2, WEST: 2, RUSSIA: 1},
    "naval-drm": {AXIS: 2, JAPAN: 3, WEST: 2, RUSSIA: 0},
    "ctl": {AXIS: 2, JAPAN: 2, WEST: 1, RUSSIA: 1},
}
