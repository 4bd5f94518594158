"""Oil's records: the sources (33.2), the nine reserves (33.42), and when each is tracked."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.areas import Territory
from games.awaw.orders import Brps, Few
from games.awaw.play import Items, Play
from games.awaw.powers import Faction, alliance_of
from games.core.records import Record
from games.core.values import Id, Value
from games.core.working import Term, Working, added

ReserveId = Literal[
    "european-axis",
    "japan",
    "russia",
    "europe",
    "india",
    "south-africa",
    "pearl-harbor",
    "australia",
    "manila",
]
CenterId = Literal["ploesti", "mosul", "abadan", "ahwaz", "baku", "grozny", "maikop", "palembang", "brunei"]
Service = Literal["air", "naval", "army"]
Services = Annotated[tuple[Service, ...], Meta(max_length=3)]
Plants = Annotated[int, Meta(ge=0, le=6)]
SERVICES: tuple[Service, ...] = ("air", "naval", "army")
FIFTHS = 5
MAX_PLANTS = 6


class Store(NamedTuple):
    """It holds `fixed` counters, and `each` more for every one of its `cities` that its side controls."""

    name: str
    faction: Faction
    opening: int
    fixed: int = 3
    each: int = 0
    cities: str = ""


STORES: dict[ReserveId, Store] = {  # 33.422
    "european-axis": Store(
        "European Axis", "european-axis", 10, 0, 2, "berlin breslau cologne essen leipzig"
    ),
    "japan": Store("Japan", "japan", 10, 0, 2, "harbin kagoshima mukden osaka tokyo"),
    "russia": Store("Russia", "russia", 6, 1, 1, "moscow leningrad stalingrad grozny maikop"),
    "europe": Store("Western Allies, Europe", "western-allies", 6, 0, 2, "birmingham london manchester"),
    "india": Store("India", "western-allies", 3),
    "south-africa": Store("South Africa", "western-allies", 3),
    "pearl-harbor": Store("Pearl Harbor", "western-allies", 3),
    "australia": Store("Australia", "western-allies", 0),
    "manila": Store("Manila", "western-allies", 3),
}
HOME_RESERVES: dict[str, ReserveId] = {
    "european-axis": "european-axis",
    "japan": "japan",
    "russia": "russia",
    "western-allies": "europe",
}
PACIFIC_RESERVES: tuple[ReserveId, ...] = ("pearl-harbor", "australia", "manila")
CENTERS: dict[CenterId, tuple[int, Faction | None]] = {  # 33.22, with who holds each in 1939
    "ploesti": (3, None),
    "mosul": (3, "western-allies"),
    "abadan": (3, None),
    "ahwaz": (3, None),
    "baku": (2, "russia"),
    "grozny": (1, "russia"),
    "maikop": (1, "russia"),
    "palembang": (3, None),
    "brunei": (3, "western-allies"),
}
CAUCASUS: tuple[CenterId, ...] = ("baku", "grozny", "maikop")


class Reserve(Value, frozen=True):
    """`lacking` are the effects in force: for the Western Allies, on British services (33.551).

    The fields from `offset` on are for the owner's latest player turn.
    """

    fifths: Annotated[int, Meta(ge=0, le=999)]
    tracked: bool = False
    most: Few | None = None
    lacking: Services = ()
    american_lacking: Services = ()
    offset: Services = ()
    american_offset: Services = ()
    construction: Brps = 0
    decided: bool = False


class OilCenter(Value, frozen=True):
    """`fresh` markers were placed, and with `taken` it was captured, in this player turn."""

    holder: Faction | None
    damage: Few = 0
    fresh: Few = 0
    taken: bool = False


class Oil(Record, frozen=True):
    """`drawn` by source, `repaired` and `australians` are for this player turn."""

    key = "oil"

    reserves: dict[ReserveId, Reserve] = {}
    centers: dict[CenterId, OilCenter] = {}
    plants: Plants = 2
    damaged_plants: Plants = 0
    urals: Few = 1
    embargo: GameTurn | None = None
    drawn: Annotated[dict[Id, Brps], Meta(max_length=30)] = {}
    repaired: Annotated[tuple[Faction, ...], Meta(max_length=4)] = ()
    australians: bool = False


reserve = Items[ReserveId, Reserve](Oil, "reserves", lambda key: Reserve(FIFTHS * STORES[key].opening))
center = Items[CenterId, OilCenter](Oil, "centers", lambda key: OilCenter(CENTERS[key][1]))


def fuels_americans(game: Campaign, key: ReserveId) -> bool:
    """Whether American services usually draw on it."""
    return key in PACIFIC_RESERVES or (key == "europe" and game.have_fought("usa", "germany"))


def effect_words(game: Campaign, key: ReserveId) -> str:
    held = reserve(game, key)
    own, american = (", ".join(each) or "none" for each in (held.lacking, held.american_lacking))
    if STORES[key].faction != "western-allies":
        return f"Oil effects: {own}"
    british = [f"British oil effects: {own}"] * (key not in PACIFIC_RESERVES or bool(held.offset))
    shown = fuels_americans(game, key) or held.american_offset
    return ". ".join(british + [f"American oil effects: {american}"] * bool(shown))


def output(game: Campaign, key: CenterId) -> int:
    return max(CENTERS[key][0] - center(game, key).damage, 0)


def damage_center(game: Play, key: CenterId, markers: int) -> None:
    held, markers = center(game, key), min(markers, output(game, key))
    center.change(game, key, damage=held.damage + markers, fresh=min(held.fresh + markers, 99))
    game.say(f"{key.capitalize()} produces {output(game, key)} of {CENTERS[key][0]} oil counters")


def damage_plant(game: Play, was_damaged: bool, markers: int) -> None:
    """A second marker destroys it (26.73)."""
    oil, destroyed = game.read(Oil), markers + was_damaged > 1
    if was_damaged:
        game.change(Oil, damaged_plants=max(oil.damaged_plants - 1, 0))
    elif oil.plants:
        game.change(
            Oil, plants=oil.plants - 1, damaged_plants=min(oil.damaged_plants + 1 - destroyed, MAX_PLANTS)
        )
    game.say(f"A synthetic oil plant is {'destroyed' if destroyed else 'damaged'}")


def counters(fifths: int) -> str:
    return f"{fifths / FIFTHS:g}"


def maximum(game: Campaign, key: ReserveId) -> Working:
    store, by_hand = STORES[key], reserve(game, key).most
    holders: dict[str, str | None] = {id: area.holder for id, area in game.read(Territory).areas.items()}
    holders |= {id: center(game, id).holder for id in CAUCASUS}
    terms = [Term("Always", store.fixed)]
    for city in store.cities.split():
        if (holder := holders.get(city)) and alliance_of(holder) == alliance_of(store.faction):
            terms.append(Term(city.capitalize(), store.each))
    terms = terms if by_hand is None else [Term("Set by hand", by_hand)]
    return added(f"oil-maximum:{key}", f"{store.name}: most oil counters", "33.422", terms)


def market(game: Campaign) -> int | None:
    """The counters that Japan may buy this turn (33.4521). None: any number."""
    war, embargo = game.war_began("japan", "usa"), game.read(Oil).embargo
    if war and war.number < game.date.number:
        return 0
    if embargo is None or embargo.number >= game.date.number:
        return None
    return 3 if game.date.number - embargo.number <= 2 else 0


def must_track(game: Campaign, key: ReserveId) -> bool:
    """Asked as the owner's player turn begins (33.4424, 33.4521, 33.4624, 33.4732, 33.4733, 33.48)."""
    match key:
        case "european-axis":
            return game.have_fought("germany", "russia") or game.tension("rgt") >= 45
        case "japan":
            return market(game) is not None
        case "russia":
            return any(center(game, each).holder != "russia" for each in CAUCASUS)
        case "europe" | "south-africa":
            return game.has_surrendered("france")
    return game.have_fought("japan", "britain") or (key != "india" and game.have_fought("japan", "usa"))
