"""The force pool sheet: builds, losses and arrivals (7.223, 24.2, 27.1, 27.6)."""

from collections.abc import Iterator
from typing import Annotated

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.construction import construct
from games.awaw.chapters.economy.limits import construction_left
from games.awaw.chapters.forces.kamikazes import (
    CreateKamikazes,
    KamikazeLimit,
    create_kamikazes,
    kamikaze_forms,
)
from games.awaw.chapters.forces.regions import (
    REGIONS,
    RegionalBuilds,
    RegionId,
    build_in_region,
    regions_section,
)
from games.awaw.chapters.forces.stocks import (
    ForcePools,
    Stock,
    add_units,
    assign_to_pacific,
    change_stock,
    eliminate,
    known_units,
    pending,
    set_training,
    stock,
    take_from_pool,
    training_rate,
)
from games.awaw.chapters.forces.units import (
    OPENING_POOLS,
    POOL_UNITS,
    TRAINING_RATES,
    UnitCounts,
    gains,
    listed,
    pool_owner,
    units_of,
)
from games.awaw.chapters.sequence import reach
from games.awaw.chapters.tensions.mobilization import Mobilized
from games.awaw.notices import Entering, Founding
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.awaw.records import except_for
from games.core.forms import Form, form, titled
from games.core.words import counted
from games.core.working import Term

BUILT_WHEN_PRODUCED = {"interceptor", "strategic-bomber", "pacific-bomber"}  # 27.91A


class BuildFromPool(Order, frozen=True, tag="build_from_pool"):
    """Build ground and air units, and pay for them."""

    power: MajorPower
    units: UnitCounts
    region: Annotated[RegionId, titled("Built away from home, in")] | None = None


class ReturnToPool(Order, frozen=True, tag="return_to_pool"):
    """Eliminated units become allowable builds."""

    power: MajorPower
    units: UnitCounts
    isolated: Annotated[bool, titled("Isolated, or given up", "They cost double in this turn (27.13A).")] = (
        False
    )


class SetForcePool(Order, frozen=True, tag="set_force_pool"):
    """Set a whole force pool by hand, apart from its pending units."""

    power: MajorPower
    built: UnitCounts = {}
    unbuilt: UnitCounts = {}
    training: Annotated[Few, titled("Naval air training rate")] | None = None
    pacific_bombers: Annotated[Few, titled("Of the bombers, those for the Pacific")] | None = None


class SetPoolArrivals(Order, frozen=True, tag="set_pool_arrivals"):
    """Set by hand all that enters a force pool in one later turn."""

    power: MajorPower
    date: GameTurn
    units: UnitCounts = {}


def _chosen(game: Play, action: BuildFromPool | ReturnToPool) -> dict[str, int]:
    if not (units := known_units(game, action.power, action.units)):
        game.prompt("nothing-entered", "Choose the units.", "7.223")
    return units


def build_from_pool(game: Play, action: BuildFromPool) -> None:
    power = action.power
    units = _chosen(game, action)
    game.say(f"{NAMES[power]} builds {listed(units)}")
    if game.now.part == "research" and units.keys() <= BUILT_WHEN_PRODUCED:
        game.require_power(power)
        for key, count in units.items():
            if count > stock(game, power, key).produced:
                message = f"{POOL_UNITS[key].name}: only those just produced are built in the research phase."
                game.forbid("not-just-produced", message, "27.91A")
    else:
        game.require_turn(power)
        reach(game, "construction")
    grant = build_in_region(game, power, action.region, units) if action.region else []
    builds, rebuilt = [], 0
    for key, count in units.items():
        unit, held = POOL_UNITS[key], stock(game, power, key)
        if unit.branch == "naval":
            game.refuse("needs-shipyard", f"{unit.name}: build it on the shipyard sheet.", "24.43")
        if unit.branch == "specialized" and held.unbuilt >= count > held.unbuilt - held.lost:
            game.forbid("just-lost", f"{unit.name}: it may not be rebuilt in the turn it is lost.", "27.21")
        if key == "nas" and held.made + count > (rate := training_rate(game, power)):
            message = f"{NAMES[power]} trains {rate} NAS a turn, and has built {held.made}."
            game.forbid("training-rate", message, "27.61")
        doubled = min(max(count - (held.unbuilt - held.isolated), 0), held.isolated)
        take_from_pool(game, power, key, count)
        change_stock(game, power, key, isolated=-doubled, produced=-count)
        builds.append(Term(f"{count} x {unit.name}", count * unit.brps, "27.11"))
        rebuilt += doubled * unit.brps
    cost = construct(game, power, [*builds, *grant], "Units built", rebuilt=rebuilt)
    game.say(
        f"{NAMES[power]} pays {counted(cost, 'BRP')}, with {construction_left(game, power)} of its limit left"
    )


def return_to_pool(game: Play, action: ReturnToPool) -> None:
    game.require_power(action.power)
    units = _chosen(game, action)
    for key, count in units.items():
        if count > (built := stock(game, action.power, key).built):
            game.refuse("not-built", f"{POOL_UNITS[key].name}: the pool has only {built} built.", "7.223")
        change_stock(game, action.power, key, isolated=count * action.isolated)
    game.say(f"{NAMES[action.power]} loses {listed(units)}")
    eliminate(game, action.power, units)


def set_force_pool(game: Play, action: SetForcePool) -> None:
    power = action.power
    game.require_power(power)
    built, unbuilt = known_units(game, power, action.built), known_units(game, power, action.unbuilt)
    if any(pool_owner(power, key) != power for key in built | unbuilt):
        game.refuse("shared-pool", "Western Allied ASW and transports are kept in Britain's pool.", "24.233")
    game.by_hand()
    game.say(f"{NAMES[power]}, force pool: {sum(built.values())} built, {sum(unbuilt.values())} unbuilt")
    pool = {key: Stock(built.get(key, 0), unbuilt.get(key, 0)) for key in built | unbuilt}
    game.merge(ForcePools, stocks={power: pool})
    if action.training is not None:
        set_training(game, power, action.training)
    if power == "usa" and action.pacific_bombers:
        assign_to_pacific(game, action.pacific_bombers)
    elif power == "usa":
        game.change(ForcePools, pacific_bombers=0)


def set_pool_arrivals(game: Play, action: SetPoolArrivals) -> None:
    power, date = action.power, action.date
    game.require_power(power)
    units = known_units(game, power, action.units)
    if date.number <= game.date.number:
        game.refuse("date-passed", f"Choose a turn after {game.date}.", "36.35")
    game.by_hand()
    game.say(f"{NAMES[power]}, arrivals in {date}: {listed(units) or 'nothing'}")
    coming = game.read(ForcePools).pending.items()
    game.change(
        ForcePools, pending={key: each for key, each in coming if (each.power, each.date) != (power, date)}
    )
    for key, count in units.items():
        add_units(game, power, key, count, date)


def found(game: Play, notice: Founding) -> None:
    stocks = {
        power: {unit: Stock(*counts) for unit, counts in pool.items()}
        for power, pool in OPENING_POOLS.items()
    }
    game.change(ForcePools, stocks=stocks)


def mobilized(game: Play, notice: Mobilized) -> None:
    for arrival in notice.arrivals:
        if arrival.unit in POOL_UNITS:
            add_units(game, notice.power, arrival.unit, arrival.count, arrival.date)


def entering(game: Play, notice: Entering) -> None:
    if waiting := game.read(ForcePools).pacific_bombers:
        assign_to_pacific(game, waiting)
    if not notice.whole_turn or notice.now.part == "year-start":
        return
    pools = game.read(ForcePools)
    due = {key: each for key, each in pools.pending.items() if each.date.number <= game.date.number}
    stocks = {
        power: {unit: Stock(held.built, held.unbuilt) for unit, held in pool.items()}
        for power, pool in pools.stocks.items()
    }
    game.change(ForcePools, stocks=stocks, pending=except_for(pools.pending, *due))
    for each in due.values():
        if each.unit in POOL_UNITS:
            add_units(game, each.power, each.unit, each.count)
            game.say(gains(each.power, {each.unit: each.count}))


def _pool(game: Campaign, power: MajorPower) -> dict[str, Stock]:
    held = game.read(ForcePools).stocks.get(power, {})
    return {key: held.get(key, Stock()) for key in POOL_UNITS if key in held or pending(game, power, key)}


def unbuilt_units(game: Campaign, subject: str) -> Iterator[Term]:
    for key, held in (each for power in NAMES if power == subject for each in _pool(game, power).items()):
        if held.unbuilt and POOL_UNITS[key].branch != "naval":
            yield Term(listed({key: held.unbuilt}), held.unbuilt * POOL_UNITS[key].brps, "35.32")


def _buildable(game: Campaign, power: MajorPower) -> dict[str, int]:
    pool = _pool(game, power).items()
    if game.now.part == "research":
        return {key: min(held.produced, held.unbuilt) for key, held in pool if key in BUILT_WHEN_PRODUCED}
    allowed = power in game.moving()
    return {key: held.unbuilt for key, held in pool if allowed and POOL_UNITS[key].branch != "naval"}


def _build_form(game: Campaign, power: MajorPower) -> list[Form]:
    left = _buildable(game, power).items()
    units = {key: f"{POOL_UNITS[key].name}: {count} left" for key, count in left if count}
    regions = {
        key: region.name
        for key, region in REGIONS.items()
        if region.power == power and game.now.phase and any(unit.startswith(region.kinds) for unit in units)
    }
    build = form(
        BuildFromPool,
        f"Build for {NAMES[power]}",
        "27.1",
        hint=(
            f"It has {counted(game.brps(power), 'BRP')}, "
            f"and {construction_left(game, power)} of its limit left."
        ),
        fixed={"power": power},
        choices={"units": units, "region": regions},
        without=[] if regions else ["region"],
    )
    return [build] * bool(units)


def _forms(game: Campaign, power: MajorPower) -> Iterator[Form]:
    pool, fixed = _pool(game, power), {"power": power}
    own = {key: name for key, name in units_of(power).items() if pool_owner(power, key) == power}
    own |= {key: POOL_UNITS[key].name for key in pool}
    yield from _build_form(game, power)
    if built := {key: own[key] for key, held in pool.items() if held.built and key != "transport"}:
        hint = "Losses in strategic warfare are returned by its own sheets."
        yield form(ReturnToPool, "Record losses", "7.223", hint=hint, fixed=fixed, choices={"units": built})
    yield from kamikaze_forms(game) if power == "japan" else ()
    yield form(
        SetForcePool,
        "Set the pool",
        "7.223",
        fixed=fixed,
        choices={"built": own, "unbuilt": own},
        defaults={
            "built": {key: held.built for key, held in pool.items()},
            "unbuilt": {key: held.unbuilt for key, held in pool.items()},
            "training": training_rate(game, power),
        },
        without=["training"] * (power not in TRAINING_RATES) + ["pacific_bombers"],
    )
    yield form(
        SetPoolArrivals,
        "Set arrivals",
        "36.35",
        hint="This replaces whatever is pending for that turn. Mobilized units are added for you.",
        fixed=fixed,
        choices={"units": own},
        defaults={"date": game.date.after()},
    )


def sheet(game: Campaign) -> Iterator[SheetSection]:
    for power in dict.fromkeys([*game.moving(), *game.in_play()]):
        rows = []
        for key, held in _pool(game, power).items():
            coming = pending(game, power, key)
            cells = (held.built, held.unbuilt, sum(each.count for each in coming))
            detail = ", ".join(f"{each.count} in {each.date}" for each in coming)
            rows.append(SheetRow(POOL_UNITS[key].name, tuple(map(str, cells)), detail or None))
        rate, note = training_rate(game, power), None
        if rate:
            note = f"Naval air training: {rate} a turn, {stock(game, power, 'nas').made} used."
        columns = ("Built", "Unbuilt", "Pending")
        yield SheetSection(NAMES[power], tuple(rows), columns, note, tuple(_forms(game, power)), power)
    if (regions := regions_section(game)).rows:
        yield regions


def forms(game: Campaign) -> list[Form]:
    return [each for power in game.in_play() for each in _build_form(game, power)]


def reminders(game: Campaign) -> Iterator[Reminder]:
    if game.now.part == "setup":
        unkept = (
            p for p in game.in_play() if all(POOL_UNITS[key].branch != "ground" for key in _pool(game, p))
        )
        if names := ", ".join(NAMES[power] for power in unkept):
            yield Reminder(f"Set these force pools, or keep them on the cards: {names}", "7.223")
    for power in game.in_play():
        for each in _build_form(game, power):
            if game.now.phase == "construction":
                yield Reminder(f"{NAMES[power]} has unbuilt units", "27.1", each)
            elif game.now.part == "research":
                yield Reminder(f"{NAMES[power]} may build its new SW air units at once", "27.91A", each)


CHAPTER = Chapter(
    "force-pools",
    "Force pools",
    "7.223, 24.2, 27.6",
    records=(ForcePools, RegionalBuilds, KamikazeLimit),
    actions={
        BuildFromPool: build_from_pool,
        ReturnToPool: return_to_pool,
        CreateKamikazes: create_kamikazes,
        SetForcePool: set_force_pool,
        SetPoolArrivals: set_pool_arrivals,
    },
    notices={Founding: found, Mobilized: mobilized, Entering: entering},
    terms={"unbuilt-units": unbuilt_units},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
