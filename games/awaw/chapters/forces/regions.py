"""Building outside a home country: its limits, and American grants that pay for it (27.47)."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from msgspec.structs import replace

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapter import SheetRow, SheetSection
from games.awaw.chapters.forces.units import POOL_UNITS
from games.awaw.chapters.tensions.routes import this_turn as grants_this_turn
from games.awaw.orders import Brps
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.records import Record
from games.core.values import Value
from games.core.words import counted
from games.core.working import Term, Working, added

RegionId = Literal["australia", "india", "canada", "south-africa", "siberia", "korea-manchuria"]
AUSTRALIAN_INFANTRY, AUSTRALIAN_AAF = 3, 1


class Region(NamedTuple):
    """`brps` is its limit each turn, if any. It builds the units whose keys start with one of `kinds`."""

    name: str
    power: MajorPower
    brps: int | None
    rule: str
    kinds: tuple[str, ...]


REGIONS: dict[RegionId, Region] = {
    "australia": Region("Australia", "britain", 9, "27.473B", ("infantry", "aaf")),
    "india": Region("India", "britain", 3, "72.162", ("infantry", "chindit")),
    "canada": Region("Canada", "britain", None, "27.475A", ("mechanized-3-4", "armor-4-5")),
    "south-africa": Region("South Africa", "britain", None, "70.24", ("mechanized-3-4", "infantry-1-3")),
    "siberia": Region("Siberia", "russia", 6, "27.476", tuple(POOL_UNITS)),
    "korea-manchuria": Region("Korea and Manchuria", "japan", 3, "27.471", ("infantry",)),
}


class RegionalTally(Value, frozen=True):
    brps: Brps = 0
    infantry: Brps = 0
    aaf: Brps = 0
    granted: Brps = 0


class RegionalBuilds(Record, frozen=True):
    """What has been built in the game turn of `date`, at its normal cost."""

    key = "regional-builds"

    date: GameTurn | None = None
    regions: dict[RegionId, RegionalTally] = {}


def _this_turn(game: Campaign) -> dict[RegionId, RegionalTally]:
    kept = game.read(RegionalBuilds)
    return kept.regions if kept.date == game.date else {}


def _limit(game: Campaign, key: RegionId) -> Working:
    region = REGIONS[key]
    terms = [Term("Each turn", region.brps), *game.terms("construction-limit", key)]
    return added(f"construction-limit:{key}", f"{region.name}: construction limit", region.rule, terms)


def count_in_region(game: Play, key: RegionId, brps: int, infantry: int = 0, aaf: int = 0) -> None:
    region, old = REGIONS[key], _this_turn(game).get(key, RegionalTally())
    sums = (old.brps + brps, old.infantry + infantry, old.aaf + aaf, old.granted)
    new = RegionalTally(*(min(n, 9999) for n in sums))
    if brps and region.brps is not None and new.brps > (limit := game.figure(_limit(game, key))):
        message = (
            f"{region.name}: that is {counted(brps, 'BRP')}, with {max(limit - old.brps, 0)} left of {limit}."
        )
        game.forbid("regional-limit", message, region.rule)
    too_many = (infantry and new.infantry > AUSTRALIAN_INFANTRY) or (aaf and new.aaf > AUSTRALIAN_AAF)
    if key == "australia" and too_many:
        game.forbid(
            "regional-limit", "Australia builds three infantry factors and one AAF a turn.", region.rule
        )
    game.put(RegionalBuilds(game.date, _this_turn(game) | {key: new}))


def _grant_left(game: Campaign, key: RegionId) -> int:
    """Siberia is also a route, but one whose grants go to Russia's own BRPs."""
    made = grants_this_turn(game).made if REGIONS[key].power == "britain" else ()
    delivered = sum(grant.delivered for grant in made if grant.route == key)
    return max(delivered - _this_turn(game).get(key, RegionalTally()).granted, 0)


def granted(game: Play, key: RegionId, brps: int) -> Iterator[Term]:
    """Take as much of `brps` as it covers from this turn's American grant (40.244)."""
    if covered := min(brps, _grant_left(game, key)):
        old = _this_turn(game).get(key, RegionalTally())
        new = replace(old, granted=min(old.granted + covered, 9999))
        game.put(RegionalBuilds(game.date, _this_turn(game) | {key: new}))
        yield Term(f"Paid by the American grant to {REGIONS[key].name}", -covered, "40.244")


def build_in_region(game: Play, power: MajorPower, key: RegionId, units: Mapping[str, int]) -> list[Term]:
    """Give what a grant takes off the cost."""
    region = REGIONS[key]
    if power != region.power:
        game.refuse("not-its-region", f"{NAMES[power]} does not build in {region.name}.", "27.47")
    for unit in units:
        if not unit.startswith(region.kinds):
            game.forbid(
                "unit-barred", f"{POOL_UNITS[unit].name}: none is built in {region.name}.", region.rule
            )
    # The Chindit counts against Britain's limit alone (27.474D).
    costs = {unit: count * POOL_UNITS[unit].brps for unit, count in units.items() if unit != "chindit"}
    infantry = sum(brps for unit, brps in costs.items() if unit.startswith("infantry"))
    count_in_region(game, key, sum(costs.values()), infantry, units.get("aaf", 0))
    return list(granted(game, key, sum(costs.values())))


def regions_section(game: Campaign) -> SheetSection:
    rows = []
    for key, region in REGIONS.items():
        left, built = _grant_left(game, key), _this_turn(game).get(key, RegionalTally()).brps
        if region.power in game.in_play() and (region.brps is not None or left or built):
            working = () if region.brps is None else (_limit(game, key),)
            cells = (str(working[0].value) if working else "None", str(built))
            detail = f"Unused: {counted(left, 'BRP')} of the American grant" if left else None
            rows.append(SheetRow(region.name, cells, detail, working, power=region.power))
    return SheetSection("Builds away from home", tuple(rows), ("Limit", "Built"), "In BRPs, this turn.")
