"""The shipyards and their Naval Construction Charts (27.723, 27.73, 26.761)."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.orders import Few
from games.awaw.play import Items, Play
from games.awaw.powers import MajorPower, alliance_of
from games.awaw.records import except_for
from games.core.records import Record
from games.core.values import Id, Name, Value

YardId = Literal[
    "kiel", "genoa", "trieste", "tokyo", "glasgow", "canada", "australia", "lorient", "marseilles",
    "usa-atlantic", "usa-pacific", "leningrad", "sevastopol",
]  # fmt: skip
Hull = Literal["destroyer", "cve", "cruiser", "ship-2", "ship-3", "ship-4", "ship-5", "cvl", "cv", "cvb"]
WAITING, LAUNCH = 0, 1
MAX_SHIPS = 300
AMERICAN_CAPACITY = 10
CAPTURED_RATE = 1  # 27.713


class Site(NamedTuple):
    name: str
    home: MajorPower
    rate: int


SITES: dict[YardId, Site] = {  # 27.731
    "kiel": Site("Kiel", "germany", 2),
    "genoa": Site("Genoa", "italy", 1),
    "trieste": Site("Trieste", "italy", 1),
    "tokyo": Site("Tokyo", "japan", 3),
    "glasgow": Site("Glasgow", "britain", 4),
    "canada": Site("Canada", "britain", 1),
    "australia": Site("Australia", "britain", 1),
    "lorient": Site("Lorient", "france", 1),
    "marseilles": Site("Marseilles", "france", 1),
    "usa-atlantic": Site("U.S. Atlantic", "usa", 1),
    "usa-pacific": Site("U.S. Pacific", "usa", 1),
    "leningrad": Site("Leningrad", "russia", 1),
    "sevastopol": Site("Sevastopol", "russia", 1),
}


class Design(NamedTuple):
    """A ship starts on the row of its `factors`, and is next worked on after `turns` (27.7251)."""

    name: str
    factors: int
    turns: int = 4


DESIGNS: dict[Hull, Design] = {
    "destroyer": Design("Destroyer", 1, 1),
    "cve": Design("CVE", 1, 1),
    "cruiser": Design("Cruiser", 2, 2),
    "ship-2": Design("2-factor ship", 2),
    "ship-3": Design("3-factor ship", 3),
    "ship-4": Design("4-factor ship", 4),
    "ship-5": Design("5-factor ship", 5),
    "cvl": Design("CVL", 2),
    "cv": Design("CV", 3),
    "cvb": Design("CVB", 4),
}


class Yard(Value, frozen=True):
    """`rate` stays its first owner's, whoever the `holder` is. Without one it is out of use.

    `used` points this player turn include `light` ones (27.7221). It was `raised` so often this game turn.
    """

    holder: MajorPower | None
    rate: Few
    used: Few = 0
    light: Few = 0
    raised: Few = 0


class Slip(Value, frozen=True):
    """A ship in a yard. `due` is when it is next worked on, and its season is the chart's column."""

    name: Name
    hull: Hull
    yard: YardId
    row: Annotated[int, Meta(ge=WAITING, le=5)]
    due: GameTurn


class Shipyards(Record, frozen=True):
    """`cves` were begun this turn, by nationality. `carriers` are those the prewar U.S. may begin."""

    key = "shipyards"

    yards: dict[YardId, Yard] = {}
    ships: Annotated[dict[Id, Slip], Meta(max_length=MAX_SHIPS)] = {}
    numbered: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    cves: dict[MajorPower, Few] = {}
    carriers: Few = 0
    accelerated: bool = False  # by Germany, which frees Britain to do so in 1939
    western_offensive: bool = False  # a full one by the Axis, which frees France to defer


yard = Items[YardId, Yard](Shipyards, "yards", lambda key: Yard(SITES[key].home, SITES[key].rate))


def raise_rate(game: Play, key: YardId, by: int = 1) -> None:
    held = yard(game, key)
    yard.change(game, key, rate=min(held.rate + by, 99), raised=min(held.raised + by, 99))
    game.say(f"{SITES[key].name}'s shipbuilding rate is now {yard(game, key).rate}")


def is_captured(game: Campaign, key: YardId) -> bool:
    return yard(game, key).holder not in (None, SITES[key].home)


def is_occupied(game: Campaign, key: YardId) -> bool:
    """Captured, and of no use to its captor yet."""
    return is_captured(game, key) and not game.has_surrendered(SITES[key].home)


def rate_for(game: Campaign, key: YardId, power: MajorPower | None) -> int:
    return yard(game, key).rate if power in (None, SITES[key].home) else CAPTURED_RATE


def capacity(game: Campaign, key: YardId) -> int:
    american = yard(game, key).holder == SITES[key].home == "usa"
    return max(2 * rate_for(game, key, yard(game, key).holder), AMERICAN_CAPACITY * american)


def ships_in(game: Campaign, key: YardId) -> dict[str, Slip]:
    ships = sorted(game.read(Shipyards).ships.items(), key=lambda item: (item[1].due.number, item[0]))
    return {id: ship for id, ship in ships if ship.yard == key}


def on_chart(game: Campaign, key: YardId) -> dict[str, Slip]:
    return {id: ship for id, ship in ships_in(game, key).items() if ship.row != WAITING}


def is_due(game: Campaign, ship: Slip) -> bool:
    return ship.row != WAITING and ship.due.number <= game.date.number


def find_ship(game: Play, id: str) -> Slip:
    if not (ship := game.read(Shipyards).ships.get(id)):
        game.refuse("unknown-ship", f"No shipyard holds the ship {id!r}.", "27.723")
    return ship


def put_ship(game: Play, id: str, ship: Slip | None) -> None:
    ships = game.read(Shipyards).ships
    game.change(Shipyards, ships=ships | {id: ship} if ship else except_for(ships, id))


def add_ship(game: Play, ship: Slip) -> None:
    yards = game.read(Shipyards)
    if len(yards.ships) >= MAX_SHIPS:
        game.refuse("too-many-ships", f"The shipyards hold at most {MAX_SHIPS} ships.", "27.74")
    number = yards.numbered % 1_000_000 + 1
    game.change(Shipyards, numbered=number, ships=yards.ships | {f"ship-{number}": ship})


def launch_date(ship: Slip) -> GameTurn:
    """If it is neither accelerated nor deferred."""
    return ship.due.after(4 * max(ship.row - 2, 0))


def position(ship: Slip) -> str:
    row = "Launch row" if ship.row == LAUNCH else f"row {ship.row}"
    return "waiting for repair" if ship.row == WAITING else f"{row}, {ship.due.season.capitalize()} column"


def set_back(game: Play, id: str, columns: int) -> None:
    """Bombing moves a ship to the right, and up a row each time it passes its owner's next turn (26.761)."""
    ship = find_ship(game, id)
    owner = yard(game, ship.yard).holder or SITES[ship.yard].home
    first = game.date.after(alliance_of(owner) == "axis")
    rows, turns = divmod(max(ship.due.number - first.number, 0) + columns, 4)
    if ship.row + rows > DESIGNS[ship.hull].factors:
        put_ship(game, id, None)
        game.say(f"{ship.name} is destroyed in the shipyard")
    else:
        moved = replace(ship, row=ship.row + rows, due=first.after(turns))
        put_ship(game, id, moved)
        game.say(f"{ship.name} moves {columns} columns, to the {position(moved)}")
