"""Production that has been announced and not yet used (42.335)."""

from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn, Year
from games.awaw.campaign import Campaign
from games.awaw.chapters.forces.units import POOL_UNITS
from games.awaw.chapters.forces.yards import YardId
from games.awaw.chapters.research.projects import PRODUCTION
from games.awaw.orders import Brps
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, NAMES, Faction, MajorPower
from games.core.records import Record
from games.core.values import Id

CARRIED_OVER = 5  # BRPs


class Line(NamedTuple):
    """What a project's results are chosen from: `in_brps`, five BRPs an increment, or else one unit."""

    units: tuple[str, ...] = ()
    in_brps: bool = False


def _branch(branch: str) -> tuple[str, ...]:
    return tuple(key for key, unit in POOL_UNITS.items() if unit.branch == branch and key != "replacement")


LINES = {
    "air-units": Line(("aaf", "nas", "interceptor"), True),
    "bombers": Line(("strategic-bomber",), True),
    "pacific-bombers": Line(("strategic-bomber",), True),
    "military-units": Line(_branch("ground"), True),
    "specialized-units": Line(_branch("specialized")),
    "shipbuilding": Line(),
    "ics": Line(),
}


class ProductionInHand(Record, frozen=True):
    """`unused` by faction and project. The `raised` yards are those of `year`."""

    key = "production-in-hand"

    unused: dict[Faction, Annotated[dict[Id, Brps], Meta(max_length=20)]] = {}
    year: Year | None = None
    raised: dict[YardId, GameTurn] = {}


def unused(game: Campaign, faction: Faction, project: str) -> int:
    return game.read(ProductionInHand).unused.get(faction, {}).get(project, 0)


def this_year(game: Campaign) -> ProductionInHand:
    held = game.read(ProductionInHand)
    return held if held.year == game.date.year else ProductionInHand(held.unused, game.date.year)


def put_unused(game: Play, faction: Faction, project: str, count: int) -> None:
    held = this_year(game)
    its = {key: unused(game, faction, key) for key in LINES} | {project: min(count, 9999)}
    game.put(replace(held, unused=held.unused | {faction: {key: n for key, n in its.items() if n > 0}}))


def use(game: Play, power: MajorPower, project: str, cost: int) -> None:
    if power not in PRODUCTION[project].powers:
        game.refuse("not-eligible", f"{NAMES[power]} does not produce {PRODUCTION[project].name}.", "42.2")
    if cost > (left := unused(game, FACTION_OF[power], project)):
        game.forbid(
            "not-produced", f"{PRODUCTION[project].name}: that takes {cost}, of {left} in hand.", "42.2"
        )
    put_unused(game, FACTION_OF[power], project, left - cost)
