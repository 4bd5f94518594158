"""The resistance tables (55.11, 56.11, 57.11, 58.21, 59.21, 60.11, 61.11), as what to tick and to count."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from games.awaw.chapters.economy.areas import area_id
from games.awaw.chapters.surrender.records import escalating
from games.awaw.powers import Alliance, MajorPower


class Tick(NamedTuple):
    """With `held_by`, its key is an area, and the territory list says whether it holds."""

    label: str
    value: int
    held_by: Alliance | None = None


class Count(NamedTuple):
    label: str
    value: Callable[[int], int]


class Checklist(NamedTuple):
    rule: str
    ticks: dict[str, Tick]
    counts: dict[str, Count]


def _control(side: Alliance, value: int, *places: str) -> dict[str, Tick]:
    who = "The Axis holds" if side == "axis" else "The Allies hold"
    return {area_id(place): Tick(f"{who} {place}", value, side) for place in places}


def _every(step: int, value: int) -> Callable[[int], int]:
    return lambda count: count // step * value


def naval_ratio(allied: int, axis: int) -> int:
    """Rounded toward 1:1 (59.22F)."""
    steps = (Fraction(4, 3), Fraction(5, 3), 2, 3, 4)
    more, fewer = max(allied, axis), min(allied, axis)
    return sum(more >= step * fewer for step in steps) * ((allied > axis) - (allied < axis))


_CHINESE_CITIES = ("Peking", "Shanghai", "Nanking", "Canton")
_BOMBED = {
    "atomic": Count("Atomic attacks suffered", lambda count: -escalating(count)),
    "firestorms": Count("Cities firestormed", _every(1, -1)),
}
_UNBUILT = Count("Unbuilt ground and army air factors", _every(10, -1))
_OIL = Count("Oil effects", _every(1, -1))
# Japan's modifiers that are added up turn by turn, apart from China's resistance.
CUMULATIVE = ("siberia", "india", "australia", "allied-islands", "eliminated")

CHECKLISTS: dict[MajorPower, Checklist] = {
    "germany": Checklist(
        "55.11",
        _control("axis", 2, "Berlin")
        | _control("axis", 1, "Breslau", "Essen", "Cologne", "Leipzig", "Berchtesgaden"),
        _BOMBED,
    ),
    "italy": Checklist(
        "56.11", _control("allies", 0, "Rome") | {"out-of-africa": Tick("No Axis units in Africa", 0)}, {}
    ),
    "japan": Checklist(
        "57.11",
        {
            **_control("axis", 1, "Chungking", "Singapore", "Manila", "Yenan"),
            **_control("allies", -3, "Tokyo"),
            **_control("allies", -2, "Kagoshima", "Osaka"),
            **_control("allies", -1, *_CHINESE_CITIES, "Harbin", "Mukden", "Seoul", "Taipei", "Okinawa"),
            "siberia": Tick("Japan holds Vladivostok and Irkutsk", 1),
            "india": Tick("Japan holds three of Calcutta, Colombo, Dacca, Rangoon", 1),
            "australia": Tick("Japan holds three of Cairns, Darwin, Port Moresby, Townsville", 1),
            "collapse": Tick("The Allies occupy every objective in Japan and Manchuria", 0),
        },
        {
            "objectives": Count("Pacific front objectives held by Japan", _every(1, 1)),
            "islands": Count("Japan's island groups at its peak", _every(1, 1)),
            "allied-islands": Count("Western Allied island groups", lambda n: -(n >= 8) - (n >= 12)),
            "eliminated": Count("BRPs of enemy units eliminated this turn", _every(25, 1)),
            "hexes": Count("Japanese hexes occupied", lambda count: -escalating(count)),
            **_BOMBED,
        },
    ),
    "france": Checklist(
        "58.21",
        {
            **_control("axis", 2, "Paris"),
            **_control("axis", 1, "Lyon", "Marseilles"),
            "cooperation": Tick("Anglo-French cooperation of 7+", -1),
        },
        {
            "ground": Count("French ground factors in France", _every(10, -1)),
            "fleet": Count("French fleet factors", lambda count: max(42 - count, 0) // 5),
            "objectives": Count("France's objectives in Europe, except Lyon and Marseilles", _every(1, -1)),
        },
    ),
    "britain": Checklist(
        "59.21",
        {
            **_control("axis", -1, "Malta", "Singapore"),
            "australia": Tick("Australia has surrendered", -2),
            "india": Tick("India has surrendered", -2),
            "no-russians": Tick("No Russian armor or infantry in eastern Europe", -1),
            "in-germany": Tick("Western Allied armor or infantry in Germany", 1),
            "in-poland": Tick("Russian armor or infantry in western Poland or Rumania", 1),
        },
        {
            "transports": Count("Transports in the Atlantic SW box", lambda count: min(count - 10, 0)),
            "unbuilt": _UNBUILT,
            "western-front": Count("Allied ground and army air factors, western front", _every(5, 1)),
            "allied-navy": Count("Allied naval factors outside the Pacific", _every(1, 0)),
            "axis-navy": Count("Axis naval factors outside the Pacific", _every(1, 0)),
            "oil": _OIL,
            **_BOMBED,
            "forborne": Count("Concession points returned or not taken before", _every(2, -1)),
        },
    ),
    "russia": Checklist(
        "60.11",
        {
            "in-britain": Tick("The Axis holds a hex in Britain", -1),
            "in-france": Tick("The Western Allies hold two hexes in France", 1),
        },
        {"ics": Count("ICs held", lambda count: count - 7), "unbuilt": _UNBUILT, "oil": _OIL, **_BOMBED},
    ),
    "china": Checklist(
        "61.11",
        {
            **_control("axis", -1, "Chungking"),
            **_control("axis", 1, "Yenan"),
            **{area_id(city): Tick(f"The Nationalists hold {city}", 2, "allies") for city in _CHINESE_CITIES},
        },
        {
            "unbuilt": Count("Unbuilt Nationalist ground factors", _every(5, -1)),
            "allies": Count("Allied ground and air factors in China or Manchuria", _every(5, 1)),
        },
    ),
}
CHINESE_RESULTS = {
    -5: "The government collapses, and its units cannot move",
    -4: "No Nationalist units may be built",
    -3: "Nationalist units have a -1 DM",
    -2: "No Nationalist offensive operations",
    -1: "Nationalist units stay in China",
    1: "No -1 DM for Nationalist units outside China",
    2: "Nationalists and Communists cooperate freely",
}
