"""The force pools: what is built, unbuilt and on its way (7.223)."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.forces.units import POOL_UNITS, TRAINING_RATES, Counters, in_theater, pool_owner
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.records import Record
from games.core.values import Id, Value

MOST = 999
MAX_ARRIVALS = 400


class Stock(Value, frozen=True, omit_defaults=True):
    """The last five are for this player turn. `isolated` cost double to rebuild in it (27.13A).

    `squadrons` were lost by factors that fought as three squadrons each.
    """

    built: Counters = 0
    unbuilt: Counters = 0
    made: Counters = 0
    lost: Counters = 0
    isolated: Counters = 0
    produced: Counters = 0
    squadrons: Counters = 0


class PendingUnits(Value, frozen=True):
    power: MajorPower
    unit: Id
    count: Counters
    date: GameTurn


class ForcePools(Record, frozen=True):
    """`pacific_bombers` of the American strategic bombers have yet to move to the Pacific's pool."""

    key = "force-pools"

    stocks: dict[MajorPower, Annotated[dict[Id, Stock], Meta(max_length=60)]] = {}
    pending: Annotated[dict[Id, PendingUnits], Meta(max_length=MAX_ARRIVALS)] = {}
    training: dict[MajorPower, Counters] = {}
    pacific_bombers: Counters = 0


def stock(game: Campaign, power: MajorPower, unit: str) -> Stock:
    return game.read(ForcePools).stocks.get(pool_owner(power, unit), {}).get(unit, Stock())


def pool_size(game: Campaign, power: MajorPower, unit: str) -> int:
    held = stock(game, power, unit)
    return held.built + held.unbuilt


def change_stock(game: Play, power: MajorPower, unit: str, **changes: int) -> None:
    owner, stocks, old = pool_owner(power, unit), game.read(ForcePools).stocks, stock(game, power, unit)
    new = replace(old, **{name: min(max(getattr(old, name) + by, 0), MOST) for name, by in changes.items()})
    game.change(ForcePools, stocks=stocks | {owner: stocks.get(owner, {}) | {unit: new}})


def training_rate(game: Campaign, power: MajorPower) -> int:
    return game.read(ForcePools).training.get(power, TRAINING_RATES.get(power, 0))


def set_training(game: Play, power: MajorPower, rate: int) -> None:
    game.merge(ForcePools, training={power: min(rate, MOST)})


def pending(game: Campaign, power: MajorPower, unit: str) -> list[PendingUnits]:
    coming = game.read(ForcePools).pending.values()
    found = (each for each in coming if (each.power, each.unit) == (power, unit))
    return sorted(found, key=lambda each: each.date.number)


def add_units(game: Play, power: MajorPower, unit: str, count: int, date: GameTurn | None = None) -> None:
    """As allowable builds, now or from `date`."""
    if date is None or date.number <= game.date.number:
        change_stock(game, power, unit, unbuilt=count)
        return
    owner, coming = pool_owner(power, unit), game.read(ForcePools).pending
    key = f"{owner}-{unit}-{date.number}"
    if key not in coming and len(coming) >= MAX_ARRIVALS:
        game.refuse("too-many-arrivals", f"At most {MAX_ARRIVALS} arrivals can be pending.", "36.35")
    count += coming[key].count if key in coming else 0
    game.change(ForcePools, pending=coming | {key: PendingUnits(owner, unit, min(count, MOST), date)})


def eliminate(game: Play, power: MajorPower, units: Mapping[str, int], enemy: str | None = None) -> None:
    """Return units to their pool, as far as it has them built: a pool that is not kept stays empty.

    The `enemy` tells the theater.
    """
    for key, count in units.items():
        unit = in_theater(power, key, pacific=enemy == "japan")
        if lost := min(count, stock(game, power, unit).built):
            change_stock(game, power, unit, built=-lost, unbuilt=lost, lost=lost)


def eliminate_squadrons(game: Play, power: MajorPower, unit: str, squadrons: int) -> None:
    """Over all of a player turn's losses, three squadrons make a factor, and so do a last two (23.142)."""
    if squadrons and pool_size(game, power, unit):
        before = stock(game, power, unit).squadrons
        change_stock(game, power, unit, squadrons=squadrons)
        eliminate(game, power, {unit: (before + squadrons + 1) // 3 - (before + 1) // 3})


def assign_to_pacific(game: Play, bombers: int) -> None:
    """Move American strategic bombers to the Pacific's pool, the unbuilt ones first."""
    held = stock(game, "usa", "strategic-bomber")
    unbuilt = min(bombers, held.unbuilt)
    built = min(bombers - unbuilt, held.built)
    change_stock(game, "usa", "strategic-bomber", built=-built, unbuilt=-unbuilt)
    change_stock(game, "usa", "pacific-bomber", built=built, unbuilt=unbuilt)
    game.change(ForcePools, pacific_bombers=0)


def known_units(game: Play, power: MajorPower, units: Mapping[str, int]) -> dict[str, int]:
    """Those of which there are any, once it is checked that the power can have them."""
    for key, count in units.items():
        if key not in POOL_UNITS:
            game.refuse("unknown-unit", f"No force pool holds {key!r}.", "7.223")
        if count and power not in POOL_UNITS[key].powers:
            game.forbid("unit-barred", f"{POOL_UNITS[key].name}: {NAMES[power]} may have none.", "42.33")
    return {key: count for key, count in units.items() if count}


def take_from_pool(game: Play, power: MajorPower, unit: str, count: int) -> None:
    if count > (unbuilt := stock(game, power, unit).unbuilt):
        message = f"{POOL_UNITS[unit].name}: the force pool has {unbuilt} unbuilt, not {count}."
        game.forbid("not-in-pool", message, "7.223")
    change_stock(game, power, unit, built=count, unbuilt=-count, made=count)
