"""Ships damaged in battle, on their way to a shipyard (27.7261)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.campaign import Campaign
from games.awaw.chapter import Reminder, SheetRow, SheetSection
from games.awaw.chapters.forces.shipyards import DockDamagedShip, dock_damaged_ship
from games.awaw.chapters.forces.yards import DESIGNS, SITES, Hull, YardId, is_occupied, yard
from games.awaw.chapters.naval.damage import NamedKind
from games.awaw.chapters.sea_battle.fight import FLOW, one_each
from games.awaw.chapters.sea_battle.fleets import NATIONAL, Fleet
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, NAMES, MajorPower
from games.awaw.records import except_for
from games.core.forms import Form, form
from games.core.records import Record
from games.core.values import Id, Name, Value
from games.core.words import counted

MOST_DAMAGED = 200
HULLS: dict[NamedKind, Hull] = {
    "capital-2": "ship-2",
    "capital-3": "ship-3",
    "capital-4": "ship-4",
    "capital-5": "ship-5",
    "cvl": "cvl",
    "cv": "cv",
    "cvb": "cvb",
}
Haven = Literal[YardId, "port", "sunk"]
ELSEWHERE: dict[Haven, str] = {"port": "Another port", "sunk": "Sunk on the way"}


class DamagedShip(Value, frozen=True):
    """It was damaged during `turn`. `in_port`, it waits somewhere that has no shipyard."""

    name: Name
    hull: Hull
    power: MajorPower
    turn: Id
    in_port: bool = False


class DamagedShips(Record, frozen=True):
    key = "damaged-ships"

    ships: Annotated[dict[Id, DamagedShip], Meta(max_length=MOST_DAMAGED)] = {}
    numbered: Annotated[int, Meta(ge=0, le=1_000_000)] = 0


class SendShipsForRepair(Order, frozen=True, tag="send_ships_for_repair"):
    """Where each damaged ship goes: to a shipyard, to a `port` that it leaves later, or it is `sunk`."""

    ships: Annotated[dict[Id, Haven], Meta(min_length=1, max_length=MOST_DAMAGED)]


def note_damaged(game: Play, fleet: Fleet) -> None:
    hulls: list[tuple[str, Hull]] = [(ship.name, HULLS[ship.kind]) for ship in fleet.ships if ship.damaged]
    hulls += [(f"{NATIONAL[fleet.power]} cruiser", "cruiser")] * (
        fleet.count("damaged-cruiser") + fleet.retired
    )
    for name, hull in hulls:
        kept = game.read(DamagedShips)
        if len(kept.ships) >= MOST_DAMAGED:
            game.warn(f"{MOST_DAMAGED} damaged ships are listed already: dock the others by hand")
            return
        number = kept.numbered % 1_000_000 + 1
        game.put(
            DamagedShips(
                kept.ships | {f"damaged-{number}": DamagedShip(name, hull, fleet.power, game.now.id)}, number
            )
        )


def _yards(game: Campaign, power: MajorPower) -> list[YardId]:
    """Those of its alliance faction, its own first (27.7264)."""
    neutral = not any(game.have_fought("usa", enemy) for enemy in ("germany", "japan"))

    def takes(key: YardId) -> bool:
        holder = yard(game, key).holder
        closed = is_occupied(game, key) or (holder == "usa" != power and neutral)
        return (
            holder in game.in_play() and FACTION_OF.get(holder or "") == FACTION_OF.get(power) and not closed
        )

    return sorted(filter(takes, SITES), key=lambda key: yard(game, key).holder != power)


def send_for_repair(game: Play, action: SendShipsForRepair) -> None:
    ships = game.read(DamagedShips).ships
    if not action.ships.keys() <= ships.keys():
        game.refuse("unknown-ship", "One of those ships is not waiting to be sent for repair.", "27.7261")
    for id, haven in action.ships.items():
        ship = ships[id]
        ships = ships | {id: replace(ship, in_port=True)} if haven == "port" else except_for(ships, id)
        if haven == "port":
            game.say(f"{ship.name} lies damaged in a port without a shipyard")
        elif haven == "sunk":
            game.say(f"{ship.name} is sunk on its way to repair")
        else:
            if haven not in _yards(game, ship.power):
                game.forbid("not-your-yard", f"{SITES[haven].name} does not repair {ship.name}.", "27.7264")
            dock_damaged_ship(game, DockDamagedShip(haven, ship.hull, ship.name, ship.turn == game.now.id))
    game.change(DamagedShips, ships=ships)
    if len(action.ships) > 1:
        game.headline(f"{counted(len(action.ships), 'damaged ship')} sent on")


def _by_power(game: Campaign) -> Iterator[tuple[MajorPower, dict[str, DamagedShip]]]:
    ships = sorted(game.read(DamagedShips).ships.items(), key=lambda item: (len(item[0]), item[0]))
    for power in NAMES:
        if own := {id: ship for id, ship in ships if ship.power == power}:
            yield power, own


def _form(game: Campaign, power: MajorPower, ships: dict[str, DamagedShip], step: bool) -> Form:
    havens: dict[Haven, str] = {**{key: SITES[key].name for key in _yards(game, power)}, **ELSEWHERE}
    rows = [(id, ship.name, havens, next(iter(havens))) for id, ship in ships.items()]
    title = f"Send for repair: {NAMES[power]}"
    made = form(SendShipsForRepair, title, "27.7261", without=["ships"], flow=FLOW, step=step)
    return replace(made, id=f"{made.id}:{power}", fields=(one_each("ships", "Each goes to", rows),))


def reminders(game: Campaign) -> Iterator[Reminder]:
    for power, ships in _by_power(game):
        at_sea = {id: ship for id, ship in ships.items() if not ship.in_port}
        if at_sea or power in game.moving():
            text = f"{NAMES[power]} has {counted(len(at_sea or ships), 'damaged ship')} to send for repair"
            asked = _form(game, power, at_sea or ships, bool(at_sea))
            yield Reminder(text, "27.7261", asked, due=bool(at_sea), owed_by=FACTION_OF.get(power))


def sections(game: Campaign) -> Iterator[SheetSection]:
    for power, ships in _by_power(game):
        rows = tuple(
            SheetRow(
                ship.name, detail=f"{DESIGNS[ship.hull].name}, {'in port' if ship.in_port else 'at sea'}"
            )
            for ship in ships.values()
        )
        forms = (_form(game, power, ships, False),)
        yield SheetSection(f"{NAMES[power]}: damaged ships", rows, forms=forms, power=power)
