"""Work in the shipyards (27.72)."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.chapters.economy.construction import construct
from games.awaw.chapters.forces import restrictions
from games.awaw.chapters.forces.regions import count_in_region, granted
from games.awaw.chapters.forces.stocks import known_units, take_from_pool
from games.awaw.chapters.forces.units import POOL_UNITS, listed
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
    rate_for,
    yard,
)
from games.awaw.chapters.sequence import reach
from games.awaw.chapters.tensions.grants import lend_lease
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.forms import titled
from games.core.values import Id, Name
from games.core.words import counted
from games.core.working import Term, total

POINT = 3  # BRPs
CASH_AND_CARRY_LOSSES = 5
SwShip = Literal["submarine", "advanced-submarine", "asw", "transport"]
ShipName = Annotated[Name, Meta(description="Leave it empty to go by its type.")]


class LayDownShip(Order, frozen=True, tag="lay_down_ship"):
    """Begin a ship, for one shipbuilding point and three BRPs."""

    yard: YardId
    hull: Annotated[Hull, titled("Type")]
    count: Annotated[int, titled("How many", ge=1, le=12)] = 1
    name: ShipName | None = None
    for_britain: Annotated[bool, titled("A British CVE")] = False


class AdvanceShips(Order, frozen=True, tag="advance_ships"):
    """Continue or accelerate ships in this turn's column."""

    ships: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=40)]
    turns_gained: Annotated[Literal[0, 1, 2], titled("Pace")] = 0


class DeferShip(Order, frozen=True, tag="defer_ship"):
    """Put off work on a ship for a turn, or scuttle it."""

    ship: Id
    scuttle: bool = False


class BeginShipRepair(Order, frozen=True, tag="begin_ship_repair"):
    """Move a ship that is waiting for repair onto the chart."""

    ship: Id


class RaiseSunkenShip(Order, frozen=True, tag="raise_sunken_ship"):
    """Raise a named ship that was sunk in port, to damaged status."""

    yard: YardId
    name: Name


class BuildSwShips(Order, frozen=True, tag="build_sw_ships"):
    """Build submarines, ASW or transports from the force pool, with a yard's points even if it is lost."""

    yard: YardId
    unit: SwShip
    count: Annotated[int, titled("Factors", ge=1, le=30)] = 1
    british_brps: Annotated[
        Few, titled("BRPs that Britain pays", "Cash and carry, for transports (27.7322A).")
    ] = 0


def _open(game: Play, key: YardId) -> MajorPower:
    """Reach the construction phase of a yard's holder."""
    if not (holder := yard(game, key).holder):
        game.refuse("yard-closed", f"{SITES[key].name} is out of use.", "27.713")
    game.require_turn(holder)
    if is_occupied(game, key):
        message = f"{SITES[key].name} serves its captor only once {NAMES[SITES[key].home]} has surrendered."
        game.forbid("captured-yard", message, "27.713")
    reach(game, "construction")
    return holder


def _use_points(
    game: Play, key: YardId, power: MajorPower, points: int = 1, light: bool = False, brps: int = POINT
) -> None:
    """Each point costs `brps`, which in Australia count against its own limit too."""
    held, name, rate = yard(game, key), SITES[key].name, rate_for(game, key, power)
    if held.used + points > rate:
        message = f"{name} has {max(rate - held.used, 0)} of its {rate} shipbuilding points left."
        game.forbid("shipbuilding-rate", message, "27.724A")
    if light and held.light + points > (half := -(-rate // 2)):
        game.forbid("light-ships", f"{name} may spend {half} a turn on one-factor units.", "27.7221A")
    if key == "australia" and power == "britain":
        count_in_region(game, "australia", points * brps)
    yard.change(game, key, used=min(held.used + points, 99), light=min(held.light + points * light, 99))


def _require_room(game: Play, key: YardId) -> None:
    if len(on_chart(game, key)) >= (most := capacity(game, key)):
        game.forbid(
            "shipyard-full", f"{SITES[key].name} is at its capacity of {counted(most, 'ship')}.", "27.741"
        )


def _require_home(game: Play, key: YardId, holder: MajorPower) -> None:
    if holder != SITES[key].home:
        game.forbid("captured-yard", "A captured shipyard only repairs.", "27.713")


def _billed(game: Play, key: YardId, cost: Term) -> list[Term]:
    """An American grant to Canada or Australia pays for work in its yard."""
    if (key == "canada" or key == "australia") and not is_captured(game, key):
        return [cost, *granted(game, key, total([cost]))]
    return [cost]


def _pay(game: Play, power: MajorPower, builds: list[Term]) -> None:
    game.say(f"{NAMES[power]} pays {counted(construct(game, power, builds, 'Shipbuilding', '27.72'), 'BRP')}")


def launch(game: Play, id: str, ship: Slip) -> None:
    put_ship(game, id, None)
    game.say(f"{ship.name} is launched at {SITES[ship.yard].name}")
    if ship.yard == "tokyo" and ship.name.lower() in restrictions.PREWAR_CARRIERS:
        restrictions.allow_american_carrier(game)


def lay_down_ship(game: Play, action: LayDownShip) -> None:
    key, hull, count, design = action.yard, action.hull, action.count, DESIGNS[action.hull]
    ship = Slip(action.name or design.name, hull, key, design.factors, game.date.after(design.turns))
    game.say(f"{SITES[key].name} lays down {count} x {ship.name}")
    power = _open(game, key)
    _require_home(game, key, power)
    if hull not in restrictions.hulls(key):
        game.forbid("hull-barred", f"{design.name}: {SITES[key].name} may not build one.", "27.722")
    if action.for_britain and hull != "cve":
        game.refuse("not-a-cve", "The only British ships that the U.S. lays down are CVEs.", "27.712B")
    _use_points(game, key, power, count, light=design.factors == 1)
    for _ in range(count):
        _require_room(game, key)
        if hull == "cve":
            restrictions.count_cve(game, "britain" if action.for_britain else "usa")
        if hull in restrictions.FAST_CARRIERS:
            restrictions.count_carrier(game, power)
        add_ship(game, ship)
    if action.for_britain:
        lend_lease(game, POINT * count)
    game.say(f"On the {position(ship)}, to be launched in {launch_date(ship)}")
    _pay(game, power, _billed(game, key, Term(f"{count} x {ship.name}, laid down", POINT * count, "27.7251")))


def _require_due(game: Play, ship: Slip) -> None:
    if ship.row == WAITING:
        game.refuse("not-begun", f"{ship.name} is still waiting for repair.", "27.7267")
    if not is_due(game, ship):
        game.forbid("ship-not-due", f"{ship.name} is next worked on in {ship.due}.", "27.7272")


def _require_freedom(game: Play, ship: Slip, verb: str) -> None:
    held = restrictions.held_to_schedule if verb == "accelerated" else restrictions.may_not_defer
    if until := held(game, ship.yard):
        game.forbid("held-to-schedule", f"{ship.name} may not be {verb} until {until}.", "27.7272")


def _accelerate(game: Play, ship: Slip, power: MajorPower) -> None:
    if ship.row < 3:
        game.refuse("too-late-to-hurry", f"{ship.name} is below row 3, so cannot be accelerated.", "27.7272B")
    _require_freedom(game, ship, "accelerated")
    if power == "britain" and game.date.year == 1939 and not game.read(Shipyards).accelerated:
        game.forbid("held-to-schedule", "In 1939 Britain accelerates only if Germany has.", "27.7272B")
    if power == "germany":
        game.change(Shipyards, accelerated=True)


def advance_ships(game: Play, action: AdvanceShips) -> None:
    ships, gained = {id: find_ship(game, id) for id in action.ships}, action.turns_gained
    names = ", ".join(ship.name for ship in ships.values())
    game.say(f"Work {'is accelerated' if gained else 'goes on'}: {names}")
    builds: dict[MajorPower, list[Term]] = {}
    for id, ship in ships.items():
        power = _open(game, ship.yard)
        _require_due(game, ship)
        if ship.row == LAUNCH:
            game.refuse("nothing-to-do", f"{ship.name} needs no more work, and launches itself.", "27.7272D")
        if gained:
            _accelerate(game, ship, power)
        brps = POINT * (1 + gained)
        _use_points(game, ship.yard, power, brps=brps)
        builds.setdefault(power, []).extend(_billed(game, ship.yard, Term(ship.name, brps, "27.7272")))
        moved = replace(ship, row=ship.row - 1, due=game.date.after(4 - gained))
        if moved.row == LAUNCH:
            launch(game, id, ship)
        else:
            put_ship(game, id, moved)
            game.say(f"{ship.name}: {position(moved)}")
    for power, terms in builds.items():
        _pay(game, power, terms)


def defer_ship(game: Play, action: DeferShip) -> None:
    ship, verb = find_ship(game, action.ship), "scuttled" if action.scuttle else "deferred"
    game.say(f"{ship.name} is {verb}")
    if not action.scuttle:
        _require_due(game, ship)
    elif yard(game, ship.yard).holder == "france":
        game.forbid("french-scuttling", "France may never scuttle ships.", "27.7272E")
    _require_freedom(game, ship, verb)
    put_ship(game, action.ship, None if action.scuttle else replace(ship, due=ship.due.after()))
    _open(game, ship.yard)


def begin_ship_repair(game: Play, action: BeginShipRepair) -> None:
    ship = find_ship(game, action.ship)
    if ship.row != WAITING:
        game.refuse("not-waiting", f"{ship.name} is not waiting for repair.", "27.7267")
    moved = replace(ship, row=LAUNCH, due=game.date.after(1 if ship.hull == "cruiser" else 2))
    game.say(f"{ship.name} is under repair until {moved.due}")
    power = _open(game, ship.yard)
    if ship.due.number > game.date.number:
        game.forbid("just-damaged", f"{ship.name} was damaged or raised in this player turn.", "27.7266A")
    _require_room(game, ship.yard)
    put_ship(game, action.ship, moved)
    if ship.hull != "cruiser":
        _use_points(game, ship.yard, power)
        _pay(game, power, _billed(game, ship.yard, Term(f"{ship.name}, repaired", POINT, "27.7267")))


def raise_sunken_ship(game: Play, action: RaiseSunkenShip) -> None:
    game.say(f"{action.name} is raised, and counts as damaged")
    power = _open(game, action.yard)
    _use_points(game, action.yard, power)
    _pay(game, power, _billed(game, action.yard, Term(f"{action.name}, raised", POINT, "27.7262")))


def _prewar_transports(game: Play, action: BuildSwShips, american_brps: int) -> None:
    """Britain pays after heavy losses, and the U.S. within its grant limit (27.7322)."""
    if game.have_fought("germany", "usa") or (action.yard == "usa-pacific" and game.at_war("japan", "usa")):
        if action.british_brps:
            game.forbid("no-cash-and-carry", "At war, the U.S. pays for what it builds.", "27.7322")
        return
    lost = total(game.terms("transports-sunk", "western-allies"))
    if action.british_brps and lost <= CASH_AND_CARRY_LOSSES and game.tension("usat") <= 25:
        message = f"Cash and carry needs more than five transports lost in the last Axis turn, not {lost}."
        game.forbid("no-cash-and-carry", message, "27.7322A")
    if action.british_brps and american_brps and lost <= CASH_AND_CARRY_LOSSES:
        game.forbid("no-cash-and-carry", "Sharing the cost needs more than five transports lost.", "27.7322B")
    if american_brps:
        lend_lease(game, american_brps)


def build_sw_ships(game: Play, action: BuildSwShips) -> None:
    key, unit, british = action.yard, action.unit, action.british_brps
    text, cost = listed({unit: action.count}), POOL_UNITS[unit].brps * action.count
    power = SITES[key].home
    if yard(game, key).holder == power:
        game.say(f"{SITES[key].name} builds {text}")
    else:
        game.say(
            f"{NAMES[power]} builds {text} in another home port, with {SITES[key].name}'s points (27.71)"
        )
    game.require_turn(power)
    reach(game, "construction")
    known_units(game, power, {unit: action.count})
    if key == "australia":
        game.forbid("hull-barred", "Australia builds only destroyers and cruisers.", "27.473B")
    if british > (cost if (power, unit) == ("usa", "transport") else 0):
        game.refuse("british-share", "Britain pays at most the cost of American-built transports.", "27.7322")
    if (power, unit) == ("usa", "transport"):
        _prewar_transports(game, action, cost - british)
    _use_points(game, key, power, action.count, light=True)
    take_from_pool(game, power, unit, action.count)
    if british:
        construct(game, power, [Term(text, british, "24.43")], "Cash and carry", "27.7322A", payer="britain")
        game.say(f"Britain pays {counted(british, 'BRP')}")
    if cost > british:
        _pay(game, power, _billed(game, key, Term(text, cost - british, "24.43")))
