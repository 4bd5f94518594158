"""The limits on building in Australia, India and Siberia (27.473, 27.474, 27.476)."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.common import Brps, in_play
from games.awaw.chapters.forces.units import POOL_UNITS
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.awaw.records import Kept
from games.awaw.sheets import SheetRow, SheetSection
from games.awaw.working import Term, Working, added
from games.core.values import Value

RegionId = Literal["australia", "india", "siberia"]
AUSTRALIAN_INFANTRY, AUSTRALIAN_AAF = 3, 1


class Region(NamedTuple):
    """`brps` a turn may be built there, of the units whose keys start with one of `kinds`."""

    name: str
    power: MajorPower
    brps: int
    rule: str
    kinds: tuple[str, ...]


REGIONS: dict[RegionId, Region] = {
    "australia": Region("Australia", "britain", 9, "27.473B", ("infantry", "aaf")),
    "india": Region("India", "britain", 3, "72.162", ("infantry", "chindit")),
    "siberia": Region("Siberia", "russia", 6, "27.476", tuple(POOL_UNITS)),
}


class RegionalTally(Value, frozen=True):
    brps: Brps = 0
    infantry: Brps = 0
    aaf: Brps = 0


class RegionalBuilds(Kept, frozen=True):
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
    new = RegionalTally(*(min(n, 9999) for n in (old.brps + brps, old.infantry + infantry, old.aaf + aaf)))
    if brps and new.brps > (limit := game.figure(_limit(game, key))):
        message = f"That is {brps} BRPs; {region.name} has {max(limit - old.brps, 0)} left of its {limit}."
        game.forbid("regional-limit", message, region.rule)
    too_many = (infantry and new.infantry > AUSTRALIAN_INFANTRY) or (aaf and new.aaf > AUSTRALIAN_AAF)
    if key == "australia" and too_many:
        game.forbid(
            "regional-limit", "Australia builds three infantry factors and one AAF a turn.", region.rule
        )
    game.put(RegionalBuilds(game.date, _this_turn(game) | {key: new}))


def build_in_region(game: Play, power: MajorPower, key: RegionId, units: Mapping[str, int]) -> None:
    region = REGIONS[key]
    if power != region.power:
        game.refuse("not-its-region", f"{NAMES[power]} does not build in {region.name}.", "27.47")
    for unit in units:
        if not unit.startswith(region.kinds):
            game.forbid("unit-barred", f"{POOL_UNITS[unit].name}: {region.name} builds none.", region.rule)
    # The Chindit counts against Britain's limit alone (27.474D).
    costs = {unit: count * POOL_UNITS[unit].brps for unit, count in units.items() if unit != "chindit"}
    infantry = sum(brps for unit, brps in costs.items() if unit.startswith("infantry"))
    count_in_region(game, key, sum(costs.values()), infantry, units.get("aaf", 0))


def regions_section(game: Campaign) -> SheetSection:
    rows = []
    for key, region in REGIONS.items():
        if region.power in in_play(game):
            limit, built = _limit(game, key), _this_turn(game).get(key, RegionalTally()).brps
            rows.append(SheetRow(region.name, (str(limit.value), str(built)), working=(limit,)))
    return SheetSection("Builds away from home", tuple(rows), ("Limit", "Built"), "In BRPs, this turn.")
