"""The territory list, with the values that the rulebook states."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.campaign import Campaign
from games.awaw.play import Play
from games.awaw.powers import MajorPower
from games.core.records import Record
from games.core.values import Id, Name, Value
from games.core.working import Term

AreaKind = Literal["minor-country", "colony", "key-area", "ic", "dominion", "other"]
AreaValue = Annotated[int, Meta(ge=0, le=200)]
MAX_AREAS = 200
INTEREST_IN_RUSSIA = "interest-in-russia"
NEW_IC = 10
CANADA_AND_SOUTH_AFRICA = 20
NO_VALUE_AS_CONQUESTS = (
    "berlin", "essen", "cologne", "leipzig", "breslau", "tokyo", "osaka", "kagoshima",
)  # fmt: skip


class Area(Value, frozen=True):
    """`holder` controls it and `paid` counts its BRPs: while they differ, a gain or a loss is pending.

    `home` first controlled a key economic area, an IC or a dominion. A `share` is the part of the value that
    an economic interest gives (82.21). A `diplomatic` change is settled in either side's diplomatic phase.
    While partisans control it, it has no holder, and `reverts_to` the power that they took it from (11.61).
    """

    name: Name
    kind: AreaKind
    value: AreaValue | None = None
    home: MajorPower | None = None
    holder: MajorPower | None = None
    paid: MajorPower | None = None
    share: AreaValue | None = None
    paid_share: AreaValue | None = None
    diplomatic: bool = False
    captured: bool = False
    reverts_to: MajorPower | None = None

    @property
    def pending(self) -> bool:
        return (self.holder, self.share) != (self.paid, self.paid_share)

    @property
    def at_risk(self) -> bool:
        """Whoever counts its BRPs loses them, unless it is recaptured in time (35.73C)."""
        return self.paid not in (None, self.holder) and not self.diplomatic

    def settled(self) -> "Area":
        return replace(self, paid=self.holder, paid_share=self.share, diplomatic=False)

    def in_base_of(self, power: MajorPower | None) -> bool:
        return self.kind in ("key-area", "dominion") and self.home == power


class Territory(Record, frozen=True):
    key = "territory"

    areas: Annotated[dict[Id, Area], Meta(max_length=MAX_AREAS)] = {}


KEY_AREAS: dict[MajorPower, dict[str, int]] = {  # 38.3
    "germany": {"Berlin": 50, "Essen": 25, "Cologne": 25, "Leipzig": 25, "Breslau": 25},
    "britain": {"London": 30, "Manchester": 15, "Birmingham": 15},
    "italy": {"Rome": 20, "Milan": 10, "Genoa": 10},
    "france": {"Paris": 20, "Marseilles": 10, "Lyon": 10},
    "russia": {"Vladivostok": 10, "Irkutsk": 10},
    "japan": {
        "Tokyo": 30, "Osaka": 15, "Kagoshima": 15, "Mukden": 10, "Harbin": 10, "Seoul": 10, "Taipei": 5,
    },
    "china": {"Chungking": 5, "Peking": 5, "Nanking": 5, "Shanghai": 5, "Canton": 5},
}  # fmt: skip
HELD_BY_JAPAN = ("Peking", "Nanking", "Shanghai", "Canton")  # 38.371
COLONIES: dict[MajorPower | None, dict[str, int]] = {  # 83.44, less those that are worth nothing
    "britain": {
        "Egypt": 5, "Palestine": 5, "Burma": 10, "Calcutta": 5, "Dacca": 5,
        "Hong Kong": 5, "Malaya": 10, "Singapore": 5,
    },
    "france": {"Algeria": 5, "Lebanon-Syria": 5, "Morocco": 5, "Tunisia": 5, "French Indochina": 10},
    "italy": {"Albania": 5, "Libya": 5},
    "russia": {"Ukraine": 10},
    None: {"Borneo": 10, "Java": 10, "Sumatra": 10},
}  # fmt: skip
# 63 to 67 and 86 to 89. None: the value is printed on the mapboard alone.
MINOR_COUNTRIES: dict[str, int | None] = {
    "Arabia": 0, "Baltic States": 15, "Belgium": 15, "Bulgaria": None, "Denmark": 10, "Eire": 0,
    "Finland": 5, "Greece": None, "Hungary": None, "Luxembourg": 5, "Netherlands": 10, "Norway": 10,
    "Persia": 0, "Philippines": 10, "Poland": 20, "Portugal": 5, "Rumania": 10, "Spain": 30, "Sweden": 15,
    "Thailand": None, "Turkey": None, "Yugoslavia": None,
}  # fmt: skip
OTHER_AREAS = {"Eastern Poland": 10, "Bessarabia": 5, "Finnish border hexes": 5, "France as a conquest": 20}
DETACHABLE = {"rumania": "bessarabia", "finland": "finnish-border-hexes"}  # 66.32, 67.32
STARTING_ICS = ("Moscow", "Leningrad", "Stalingrad", "Kharkov", "Dnepropetrovsk", "Rostov", "Gorki")  # 37.21


def area_id(name: str) -> str:
    letters = "".join(c if c.isascii() and c.isalnum() else " " for c in name.lower())
    return "-".join(letters.split())[:60]


def opening_territory() -> Territory:
    """As it stands in Fall 1939."""
    areas = [
        *(Area(name, "minor-country", value) for name, value in MINOR_COUNTRIES.items()),
        *(Area(name, "other", value) for name, value in OTHER_AREAS.items()),
        Area("Interest in Russia", "other", 10, holder="germany"),
        *(Area(name, "dominion", 10, "britain", "britain") for name in ("Australia", "India")),
        *(Area(name, "ic", NEW_IC, "russia", "russia") for name in STARTING_ICS),
    ]
    for owner, colonies in COLONIES.items():
        areas += (Area(name, "colony", value, holder=owner) for name, value in colonies.items())
    for home, cities in KEY_AREAS.items():
        areas += (
            Area(name, "key-area", value, home, "japan" if name in HELD_BY_JAPAN else home)
            for name, value in cities.items()
        )
    return Territory({area_id(area.name): area.settled() for area in areas})


def all_areas(game: Campaign) -> dict[str, Area]:
    """In the order of their names."""
    return dict(sorted(game.read(Territory).areas.items()))


def put_areas(game: Play, changed: dict[str, Area]) -> None:
    areas = game.read(Territory).areas | changed
    if len(areas) > MAX_AREAS:
        game.refuse("too-many-areas", f"The territory list holds at most {MAX_AREAS} areas.", "35.51")
    game.put(Territory(areas))


def worth(area: Area, power: MajorPower | None, share: int | None) -> int:
    if area.home not in (None, power) and area_id(area.name) in NO_VALUE_AS_CONQUESTS:
        return 0  # 38.231
    return (area.value or 0) if share is None else share


def holdings(areas: dict[str, Area], power: MajorPower) -> list[Term]:
    """What a power counts on top of its base (35.51A to G)."""
    return [
        Term(area.name, worth(area, power, area.paid_share), "35.51")
        for area in areas.values()
        if area.paid == power and not area.in_base_of(power)
    ]


def key_areas_lost(game: Campaign, power: MajorPower) -> int:
    areas = game.read(Territory).areas.values()
    return sum(area.value or 0 for area in areas if area.in_base_of(power) and area.holder != power)


def commonwealth(game: Campaign, power: MajorPower) -> int:
    """The part of a base that is never lost (35.46)."""
    if power != "britain":
        return 0
    dominions = (area.value or 0 for area in game.read(Territory).areas.values() if area.kind == "dominion")
    return min(CANADA_AND_SOUTH_AFRICA + sum(dominions), game.standing(power).base)
