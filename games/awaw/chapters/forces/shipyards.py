"""The shipyard sheet, and what happens on it unasked (27.7)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec.structs import replace

from games.awaw.calendar import SEASONS, Season
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.offensives import FULL_OFFENSIVE
from games.awaw.chapters.economy.tallies import tally
from games.awaw.chapters.economy.territory import Holder, holder_choices
from games.awaw.chapters.forces import shipbuilding as work
from games.awaw.chapters.forces.restrictions import check_increase, hulls, may_not_defer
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
    is_captured,
    is_due,
    is_occupied,
    launch_date,
    on_chart,
    position,
    put_ship,
    raise_rate,
    rate_for,
    ships_in,
    yard,
)
from games.awaw.chapters.tensions.mobilization import Mobilized
from games.awaw.notices import Entering, Leaving
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import FACTIONS, NAMES, MajorPower, alliance_of, named
from games.core.forms import Choices, Form, form, titled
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
    hull: Annotated[Hull, titled("Type")]
    name: work.ShipName | None = None
    just_damaged: Annotated[bool, titled("Damaged or raised in this player turn")] = False


class PlaceShipOnChart(Order, frozen=True, tag="place_ship_on_chart"):
    """Put a partly built ship on a chart by hand."""

    yard: YardId
    hull: Annotated[Hull, titled("Type")]
    row: Literal[1, 2, 3, 4, 5]
    column: Season
    name: work.ShipName | None = None


class TakeShipFromYard(Order, frozen=True, tag="take_ship_from_yard"):
    """A waiting ship leaves. Taking one off the chart is a change by hand."""

    ship: Id


class CaptureShipyard(Order, frozen=True, tag="capture_shipyard"):
    """A yard's port is captured or retaken, and its ships flee or are lost."""

    yard: YardId
    power: Annotated[MajorPower, titled("Captured by")]


class SetShipyard(Order, frozen=True, tag="set_shipyard"):
    """Set a yard by hand. The rate is its first owner's: a captor's is always one (27.713)."""

    yard: YardId
    rate: Annotated[Few, titled("Shipbuilding rate")]
    holder: Annotated[Holder, titled("Held by")]
    carriers: Annotated[Few, titled("Fast carriers the U.S. may begin before war")] | None = None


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
    wait = action.just_damaged and yard(game, action.yard).holder in game.moving()
    ship = Slip(action.name or design.name, action.hull, action.yard, WAITING, game.date.after(wait))
    game.say(f"{ship.name} waits for repair at {SITES[action.yard].name}")
    add_ship(game, ship)


def place_ship_on_chart(game: Play, action: PlaceShipOnChart) -> None:
    design, first = DESIGNS[action.hull], game.date.after(_has_built(game, action.yard))
    if action.row > design.factors:
        game.refuse("row-too-high", f"{design.name}: its highest row is {ROWS[design.factors]}.", "27.7251")
    game.by_hand()
    due = first.after((SEASONS.index(action.column) - first.number) % 4)
    ship = Slip(action.name or design.name, action.hull, action.yard, action.row, due)
    game.say(f"{ship.name} stands at {SITES[action.yard].name}, on the {position(ship)}")
    add_ship(game, ship)


def take_ship_from_yard(game: Play, action: TakeShipFromYard) -> None:
    ship = find_ship(game, action.ship)
    if ship.row != WAITING:
        game.by_hand()
    game.say(f"{ship.name} leaves {SITES[ship.yard].name}")
    put_ship(game, action.ship, None)


def capture_shipyard(game: Play, action: CaptureShipyard) -> None:
    key, site, taker = action.yard, SITES[action.yard], action.power
    game.require_power(taker)
    holder = yard(game, key).holder
    if holder and holder in game.in_play() and alliance_of(holder) == alliance_of(taker):
        game.forbid("already-held", f"{site.name} is held by that side already.", "27.713")
    game.say(f"{NAMES[taker]} captures the shipyard at {site.name}")
    for id, ship in ships_in(game, key).items():
        put_ship(game, id, None)
        fate = "is eliminated" if ship.row > 2 else "is displaced to the nearest port, as a damaged ship"
        game.say(f"{ship.name} {fate} (27.728)")
    standing = site.home in game.in_play() and not game.has_surrendered(site.home)
    restored = taker == site.home or (standing and alliance_of(site.home) == alliance_of(taker))
    yard.change(game, key, holder=site.home if restored else taker)
    if restored:
        game.say(f"{NAMES[site.home]} has its full rate of {yard(game, key).rate} again (27.713)")


def set_shipyard(game: Play, action: SetShipyard) -> None:
    game.by_hand()
    holder = None if action.holder == "nobody" else action.holder
    held = f"held by {NAMES[holder]}" if holder else "out of use"
    game.say(f"{SITES[action.yard].name}: {held}, shipbuilding rate {action.rate}")
    yard.change(game, action.yard, holder=holder, rate=action.rate)
    if action.carriers is not None:
        game.change(Shipyards, carriers=action.carriers)


def _working(game: Campaign) -> list[YardId]:
    powers = game.moving()
    return [key for key in SITES if yard(game, key).holder in powers and not is_occupied(game, key)]


def _due(game: Campaign) -> dict[str, Slip]:
    return {
        id: ship for key in _working(game) for id, ship in on_chart(game, key).items() if is_due(game, ship)
    }


def entering(game: Play, notice: Entering) -> None:
    if notice.whole_turn:
        same_turn = notice.now.part in ("axis", "allies")
        yards = {
            key: replace(held, used=0, light=0, raised=held.raised * same_turn)
            for key, held in game.read(Shipyards).yards.items()
        }
        game.change(Shipyards, yards=yards, cves={})
    if notice.now.phase == "construction":
        for id, ship in _due(game).items():
            if ship.row == LAUNCH:
                work.launch(game, id, ship)


def leaving(game: Play, notice: Leaving) -> None:
    paid = (tally(game, power).offensives.get("western", 0) for power in FACTIONS["european-axis"])
    if notice.whole_turn and sum(paid) >= FULL_OFFENSIVE:
        game.change(Shipyards, western_offensive=True)
    for id, ship in _due(game).items() if notice.now.phase == "construction" else ():
        put_ship(game, id, replace(ship, due=game.date.after()))
        game.say(f"{ship.name} was not worked on, and is deferred")
        if until := may_not_defer(game, ship.yard):
            game.warn(f"{ship.name} may not be deferred by choice until {until} (27.7272C)")


def mobilized(game: Play, notice: Mobilized) -> None:
    for arrival in notice.arrivals:
        if arrival.unit == "shipbuilding":
            home = next(key for key, site in SITES.items() if site.home == notice.power)
            key = MOBILIZED_YARDS.get(notice.mobilizer, home)
            check_increase(game, key, arrival.count)
            raise_rate(game, key, arrival.count)


def _advance_form(game: Campaign) -> list[Form]:
    ships = {id: f"{s.name}, {SITES[s.yard].name}" for id, s in _due(game).items() if s.row > LAUNCH}
    offered, every = {"ships": ships}, {"ships": list(ships)}
    title, without = "Continue ships", ["turns_gained"]
    advance = form(work.AdvanceShips, title, "27.7272A", choices=offered, defaults=every, without=without)
    return [advance] if ships else []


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
    yield form(TakeShipFromYard, "Remove from the yard", "27.7281", fixed=fixed)


def _sw_form(game: Campaign, key: YardId) -> Iterator[Form]:
    power = SITES[key].home
    units = {
        unit: f"{kind.name}: {stock(game, power, unit).unbuilt} unbuilt"
        for unit, kind in POOL_UNITS.items()
        if kind.branch == "naval" and power in kind.powers and stock(game, power, unit).unbuilt
    }
    if units and key != "australia" and power in game.moving():
        prewar = power == "usa" and not game.have_fought("germany", "usa")
        yield form(
            work.BuildSwShips,
            "Build SW units",
            "24.43",
            hint=None if yard(game, key).holder == power else "In another supplied home port (27.71).",
            fixed={"yard": key},
            choices={"unit": units},
            defaults={"unit": next(iter(units))},
            without=[] if prewar else ["british_brps"],
        )


def _work_forms(game: Campaign, key: YardId) -> Iterator[Form]:
    fixed, power = {"yard": key}, SITES[key].home
    if key in _working(game) and not is_captured(game, key):
        own = {"hull": {hull: DESIGNS[hull].name for hull in hulls(key)}}
        without = [] if power == "usa" else ["for_britain"]
        yield form(work.LayDownShip, "Lay down a ship", "27.725", fixed=fixed, choices=own, without=without)
    yield from _sw_form(game, key)


def _record_forms(game: Campaign, key: YardId) -> Iterator[Form]:
    """What is seldom needed, behind a row of its own."""
    fixed, held, home = {"yard": key}, yard(game, key), SITES[key].home
    if held.holder and not is_occupied(game, key):
        large = {"hull": {hull: design.name for hull, design in DESIGNS.items() if design.factors > 1}}
        without = [] if held.holder in game.moving() else ["just_damaged"]
        yield form(
            DockDamagedShip, "Dock a damaged ship", "27.7261", fixed=fixed, choices=large, without=without
        )
    if key in _working(game):
        yield form(work.RaiseSunkenShip, "Raise a sunken ship", "27.7262", fixed=fixed)
    side = alliance_of(held.holder) if held.holder in game.in_play() and held.holder else None
    takers = [power for power in game.moving() if alliance_of(power) != side and power != "china"]
    if takers and home != "usa" and key != "canada":
        choices, first = {"power": named(takers)}, {"power": takers[0]}
        yield form(CaptureShipyard, "Capture the yard", "27.71", fixed=fixed, choices=choices, defaults=first)
    if game.now.part != "setup":
        yield _place_form(key)
    yield form(
        SetShipyard,
        "Set the yard by hand",
        "27.73",
        fixed=fixed,
        choices={"holder": holder_choices(game)},
        defaults={
            "rate": held.rate,
            "holder": held.holder if held.holder in game.in_play() else "nobody",
            "carriers": game.read(Shipyards).carriers,
        },
        without=[] if home == "usa" and not game.have_fought("japan", "usa") else ["carriers"],
    )


def _place_form(key: YardId) -> Form:
    choices: Choices = {"hull": {hull: design.name for hull, design in DESIGNS.items()}, "row": ROWS}
    return form(PlaceShipOnChart, "Place a ship on the chart", "27.723", fixed={"yard": key}, choices=choices)


def _yard_row(game: Campaign, key: YardId) -> SheetRow:
    held, home = yard(game, key), SITES[key].home
    rate = rate_for(game, key, held.holder)
    ships = f"{len(on_chart(game, key))} of {capacity(game, key)}"
    detail = f"Points left: {max(rate - held.used, 0)} of {rate}. Ships: {ships}"
    if not held.holder or is_occupied(game, key):
        state = f"Held by {NAMES[held.holder]}" if held.holder else "Out of use"
        detail = f"{state}. {NAMES[home]} keeps its rate of {held.rate} for SW units"
    elif is_captured(game, key):
        detail += f". {NAMES[held.holder]} may only repair here"
    return SheetRow(f"{SITES[key].name} yard", detail=detail, forms=tuple(_record_forms(game, key)))


def _ship_row(game: Campaign, id: str, ship: Slip) -> SheetRow:
    cells, notes = ("", ""), [DESIGNS[ship.hull].name] * (DESIGNS[ship.hull].name != ship.name)
    if ship.row == WAITING:
        notes.append("Waiting for repair")
    else:
        cells = (ROWS[ship.row], ship.due.season.capitalize())
        notes.append(f"Launch in {launch_date(ship)}")
    return SheetRow(ship.name, cells, ". ".join(notes), forms=tuple(_ship_forms(game, id, ship)))


def sheet(game: Campaign) -> Iterator[SheetSection]:
    powers, working = game.setup.options.powers, _working(game)
    playing = [key for key, site in SITES.items() if site.home in powers or game.has_surrendered(site.home)]
    playing.sort(key=lambda key: (key not in working, yard(game, key).holder not in game.in_play()))
    for key in playing:
        ships = [_ship_row(game, id, ship) for id, ship in ships_in(game, key).items()]
        head = replace(_yard_row(game, key), cells=("", "") if ships else ())
        forms = (_place_form(key),) if game.now.part == "setup" else tuple(_work_forms(game, key))
        columns = ("Row", "Column") if ships else ()
        yield SheetSection(SITES[key].name, (head, *ships), columns, None, forms, yard(game, key).holder)


def reminders(game: Campaign) -> Iterator[Reminder]:
    for each in _advance_form(game):
        text = "Ships in this turn's column are deferred unless continued"
        yield Reminder(text, "27.7272", each, due=True, carried=True)


CHAPTER = Chapter(
    "shipyards",
    "Shipyards",
    "27.7",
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
        CaptureShipyard: capture_shipyard,
        SetShipyard: set_shipyard,
    },
    notices={Entering: entering, Leaving: leaving, Mobilized: mobilized},
    forms=_advance_form,
    sheet=sheet,
    reminders=reminders,
)
