"""The shipyard sheet, and what happens on it unasked (27.7)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import SEASONS, Season
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Entering, Leaving, Order
from games.awaw.chapters.economy.common import Few, by_hand, have_fought, in_play, moving, named
from games.awaw.chapters.forces import shipbuilding as work
from games.awaw.chapters.forces.restrictions import held_to_schedule, hulls
from games.awaw.chapters.forces.stocks import stock
from games.awaw.chapters.forces.units import POOL_UNITS
from games.awaw.chapters.forces.yards import (
    DESIGNS,
    LAUNCH,
    SITES,
    WAITING,
    Hull,
    Shipyards,
    Slip,
    YardId,
    add_ship,
    capacity,
    find_ship,
    is_due,
    launch_date,
    on_chart,
    position,
    put_ship,
    put_yard,
    put_yards,
    raise_rate,
    ships_in,
    yard,
)
from games.awaw.chapters.tensions import Mobilized
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, alliance_of
from games.awaw.sheets import Reminder, SheetRow, SheetSection
from games.core.forms import Form, form
from games.core.values import Id

MOBILIZED_YARDS: dict[str, YardId] = {
    "japan": "tokyo",
    "russia": "leningrad",
    "usa-europe": "usa-atlantic",
    "usa-pacific": "usa-pacific",
}
PACES = {0: "Normal: 3 BRPs", 1: "A turn sooner: 6 BRPs", 2: "Two turns sooner: 9 BRPs"}
ROWS = {1: "Launch", 2: "2", 3: "3", 4: "4", 5: "5"}


class DockDamagedShip(Order, frozen=True, tag="dock_damaged_ship"):
    """A damaged ship arrives, and waits for repair."""

    yard: YardId
    hull: Annotated[Hull, Meta(title="Type")]
    name: work.ShipName | None = None
    just_damaged: Annotated[bool, Meta(title="Damaged or raised in this player turn")] = False


class PlaceShipOnChart(Order, frozen=True, tag="place_ship_on_chart"):
    """Put a partly built ship on a chart by hand."""

    yard: YardId
    hull: Annotated[Hull, Meta(title="Type")]
    row: Literal[1, 2, 3, 4, 5]
    column: Season
    name: work.ShipName | None = None


class TakeShipFromYard(Order, frozen=True, tag="take_ship_from_yard"):
    """A waiting ship leaves. Taking one off the chart is a change by hand."""

    ship: Id


class SetShipyard(Order, frozen=True, tag="set_shipyard"):
    """Set a yard by hand. A captured one has a rate of one (27.713)."""

    yard: YardId
    rate: Annotated[Few, Meta(title="Shipbuilding rate")]
    holder: Annotated[MajorPower, Meta(description="Leave it empty if nobody can use it.")] | None = None
    carriers: Annotated[Few, Meta(title="Fast carriers the U.S. may begin before war")] | None = None


def _has_built(game: Campaign, key: YardId) -> bool:
    """Whether the yard's construction phase of this game turn is over."""
    side = alliance_of(yard(game, key).holder or SITES[key].home)
    if game.now.part == side:
        return game.now.phase in ("redeployment", "end-of-turn")
    opening = game.setup.options.opens_with if game.now.part == "setup" else game.now.part
    return (side, opening) == ("axis", "allies")


def dock_damaged_ship(game: Play, action: DockDamagedShip) -> None:
    design = DESIGNS[action.hull]
    if design.factors == 1:
        game.refuse("never-damaged", "One-factor naval units are never damaged.", "27.721")
    wait = action.just_damaged and yard(game, action.yard).holder in moving(game)
    ship = Slip(action.name or design.name, action.hull, action.yard, WAITING, game.date.after(wait))
    game.say(f"{ship.name} waits for repair at {SITES[action.yard].name}")
    add_ship(game, ship)


def place_ship_on_chart(game: Play, action: PlaceShipOnChart) -> None:
    design, first = DESIGNS[action.hull], game.date.after(_has_built(game, action.yard))
    if action.row > design.factors:
        game.refuse("row-too-high", f"{design.name}: its highest row is {ROWS[design.factors]}.", "27.7251")
    by_hand(game)
    due = first.after((SEASONS.index(action.column) - first.number) % 4)
    ship = Slip(action.name or design.name, action.hull, action.yard, action.row, due)
    game.say(f"{ship.name} stands at {SITES[action.yard].name}, on the {position(ship)}")
    add_ship(game, ship)


def take_ship_from_yard(game: Play, action: TakeShipFromYard) -> None:
    ship = find_ship(game, action.ship)
    if ship.row != WAITING:
        by_hand(game)
    game.say(f"{ship.name} leaves {SITES[ship.yard].name}")
    put_ship(game, action.ship, None)


def set_shipyard(game: Play, action: SetShipyard) -> None:
    by_hand(game)
    held = f"held by {NAMES[action.holder]}" if action.holder else "out of use"
    game.say(f"{SITES[action.yard].name}: {held}, shipbuilding rate {action.rate}")
    put_yard(game, action.yard, holder=action.holder, rate=action.rate)
    if action.carriers is not None:
        put_yards(game, carriers=action.carriers)


def _working(game: Campaign) -> list[YardId]:
    powers = moving(game)
    return [key for key in SITES if yard(game, key).holder in powers]


def _due(game: Campaign) -> dict[str, Slip]:
    return {
        id: ship for key in _working(game) for id, ship in on_chart(game, key).items() if is_due(game, ship)
    }


def entering(game: Play, notice: Entering) -> None:
    if notice.whole_turn:
        yards = game.read(Shipyards).yards.items()
        put_yards(game, yards={key: replace(held, used=0, light=0) for key, held in yards}, cves={})
    if notice.now.phase == "construction":
        for id, ship in _due(game).items():
            if ship.row == LAUNCH:
                work.launch(game, id, ship)


def leaving(game: Play, notice: Leaving) -> None:
    for id, ship in _due(game).items() if notice.now.phase == "construction" else ():
        put_ship(game, id, replace(ship, due=game.date.after()))
        game.say(f"{ship.name} was not worked on, and is deferred")
        if until := held_to_schedule(game, ship.yard):
            game.warn(f"{ship.name} may not be deferred by choice until {until} (27.7272C)")


def mobilized(game: Play, notice: Mobilized) -> None:
    for arrival in notice.arrivals:
        if arrival.unit == "shipbuilding":
            home = next(key for key, site in SITES.items() if site.home == notice.power)
            raise_rate(game, MOBILIZED_YARDS.get(notice.mobilizer, home), arrival.count)


def _advance_form(game: Campaign) -> list[Form]:
    ships = {id: f"{s.name}, {SITES[s.yard].name}" for id, s in _due(game).items() if s.row > LAUNCH}
    options = {"ships": ships}
    title, every = "Continue ships", {"ships": list(ships)}
    return [
        form(work.AdvanceShips, title, "27.7272A", choices=options, defaults=every, without=["turns_gained"])
    ] * bool(ships)


def _ship_forms(game: Campaign, id: str, ship: Slip) -> Iterator[Form]:
    fixed = {"ship": id}
    if ship.yard in _working(game):
        if ship.row == WAITING:
            yield form(work.BeginShipRepair, "Begin repairs", "27.7267", fixed=fixed)
        elif is_due(game, ship):
            if ship.row > LAUNCH:
                paces = {"turns_gained": PACES if ship.row > 2 else {0: PACES[0]}}
                yield form(work.AdvanceShips, "Continue", "27.7272", fixed={"ships": [id]}, choices=paces)
            yield form(work.DeferShip, "Defer a turn", "27.7272C", fixed=fixed | {"scuttle": False})
        yield form(work.DeferShip, "Scuttle", "27.7272E", fixed=fixed | {"scuttle": True})
    yield form(TakeShipFromYard, "Take it out", "27.7281", fixed=fixed)


def _yard_forms(game: Campaign, key: YardId) -> Iterator[Form]:
    fixed, held, power = {"yard": key}, yard(game, key), SITES[key].home
    names = {hull: design.name for hull, design in DESIGNS.items()}
    if key in _working(game) and held.holder == power:
        own, american = {"hull": {hull: names[hull] for hull in hulls(key)}}, power == "usa"
        without = [] if american else ["for_britain"]
        yield form(work.LayDownShip, "Lay down a ship", "27.725", fixed=fixed, choices=own, without=without)
        units = {
            unit: f"{kind.name}: {stock(game, power, unit).unbuilt} unbuilt"
            for unit, kind in POOL_UNITS.items()
            if kind.branch == "naval" and power in kind.powers and stock(game, power, unit).unbuilt
        }
        if units and key != "australia":
            without = [] if american and not have_fought(game, "germany", "usa") else ["british_brps"]
            title, choices = "Build SW units", {"unit": units}
            yield form(work.BuildSwShips, title, "24.43", fixed=fixed, choices=choices, without=without)
        yield form(work.RaiseSunkenShip, "Raise a sunken ship", "27.7262", fixed=fixed)
    large = {"hull": {hull: name for hull, name in names.items() if DESIGNS[hull].factors > 1}}
    yield form(DockDamagedShip, "Dock a damaged ship", "27.7261", fixed=fixed, choices=large)
    yield form(PlaceShipOnChart, "Place a ship", "27.723", fixed=fixed, choices={"hull": names, "row": ROWS})
    yield form(
        SetShipyard,
        "Set the yard",
        "27.73",
        fixed=fixed,
        choices={"holder": named(in_play(game))},
        defaults={"rate": held.rate, "holder": held.holder, "carriers": game.read(Shipyards).carriers},
        without=[] if power == "usa" else ["carriers"],
    )


def sheet(game: Campaign) -> Iterator[SheetSection]:
    playing = [key for key, site in SITES.items() if site.home in game.setup.options.powers]
    for key in dict.fromkeys([*_working(game), *playing]):
        held, rows = yard(game, key), []
        for id, ship in ships_in(game, key).items():
            cells = ("Waiting", "", "")
            if ship.row != WAITING:
                cells = (ROWS[ship.row], ship.due.season.capitalize(), str(launch_date(ship)))
            kind = DESIGNS[ship.hull].name
            forms = tuple(_ship_forms(game, id, ship))
            rows.append(SheetRow(ship.name, cells, None if kind == ship.name else kind, forms=forms))
        note = (
            f"Points left: {max(held.rate - held.used, 0)} of {held.rate}. "
            f"Ships on the chart: {len(on_chart(game, key))} of {capacity(game, key)}."
        )
        yield SheetSection(
            SITES[key].name,
            tuple(rows),
            ("Row", "Column", "Launch"),
            note if held.holder else "Out of use.",
            tuple(_yard_forms(game, key)),
            held.holder,
        )


def reminders(game: Campaign) -> Iterator[Reminder]:
    for each in _advance_form(game):
        yield Reminder("Ships in this turn's column are deferred unless continued", "27.7272", each, due=True)


CHAPTER = Chapter(
    "shipyards",
    "Shipyards",
    "27.7",
    61,
    records=(Shipyards,),
    actions={
        work.LayDownShip: work.lay_down_ship,
        work.AdvanceShips: work.advance_ships,
        work.DeferShip: work.defer_ship,
        work.BeginShipRepair: work.begin_ship_repair,
        work.RaiseSunkenShip: work.raise_sunken_ship,
        work.BuildSwShips: work.build_sw_ships,
        DockDamagedShip: dock_damaged_ship,
        PlaceShipOnChart: place_ship_on_chart,
        TakeShipFromYard: take_ship_from_yard,
        SetShipyard: set_shipyard,
    },
    notices={Entering: entering, Leaving: leaving, Mobilized: mobilized},
    forms=_advance_form,
    sheet=sheet,
    reminders=reminders,
)
