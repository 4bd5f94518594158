"""The forces of a battle: entered once, and reinforced (22.42)."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.levels import NAVAL_DRMS
from games.awaw.chapters.combat.opponents import engage, opponents
from games.awaw.chapters.naval.damage import CARRIERS, NAMED, SIZES, NamedKind, OtherNavalDrm
from games.awaw.chapters.naval.task_forces import NamedShip, TaskForceRoster, markers
from games.awaw.chapters.sea_battle.fight import (
    FLOW,
    BattleOrder,
    Fight,
    step_form,
)
from games.awaw.chapters.sea_battle.fleets import Fleet
from games.awaw.chapters.sea_battle.records import (
    MOST_BATTLES,
    MOST_GROUPS,
    NUMBERS,
    SIDES,
    Arrival,
    Group,
    GroupNumber,
    GroupRound,
    SeaBattle,
    SeaBattles,
    Side,
    SideRound,
    Stage,
    Support,
    other,
)
from games.awaw.chapters.strategic_warfare.transports import OCEANS, Ocean, afloat, owner
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, NAMES, Alliance, MajorPower, alliance_of, named
from games.awaw.records import except_for
from games.core.forms import Form, form, titled
from games.core.values import Id, Name, Value
from games.core.words import counted

SHORT_KINDS: dict[NamedKind, str] = {
    "capital-2": "PB/BC 2",
    "capital-3": "BB/BC 3",
    "capital-4": "BB 4",
    "capital-5": "BB 5",
    "cvl": "CVL",
    "cv": "CV",
    "cvb": "CVB",
}


class ShipAtSea(Value, frozen=True):
    kind: NamedKind
    name: Name | None = None
    slow: bool = False


ShipsAtSea = Annotated[tuple[ShipAtSea, ...], titled("Named ships", max_length=20)]
Cruisers = Annotated[Few, titled("Cruisers", "Ships, of two factors each.")]
Destroyers = Annotated[Few, titled("Destroyer factors")]
Nas = Annotated[Few, titled("NAS", "If the carriers are not full.")]


class AirAndSubmarines(Value, frozen=True):
    submarines: Annotated[Few, titled("Submarines", "Those that have yet to attack.")] = 0
    search: Annotated[Few, titled("Squadrons searching")] = 0
    cover: Annotated[Few, titled("AAS flying air cover")] = 0
    army: Annotated[Few, titled("Attack AAS")] = 0
    naval: Annotated[Few, titled("Land-based NAS attacking")] = 0
    regular: Annotated[bool, titled("Japanese NAS are not elite")] = False


class MoreOfANavalForce(Value, frozen=True):
    cargo: Annotated[bool, titled("It has cargo, or guards sea supply")] = False
    laden: Annotated[Few, titled("Destroyer factors that carry cargo")] = 0
    transports: Few = 0
    ocean: Annotated[Ocean, titled("The transports' SW box")] | None = None
    cves: Annotated[Few, titled("CVEs")] = 0
    nas: Nas | None = None
    number: (
        Annotated[GroupNumber, titled("Combat group number", "With a TF, it is chosen in secret.")] | None
    ) = None
    drm: OtherNavalDrm | None = None


class NavalForce(Value, frozen=True):
    """Its ships outside task forces form one combat group."""

    power: MajorPower
    task_forces: Annotated[tuple[Id, ...], Meta(max_length=6)] = ()
    ships: ShipsAtSea = ()
    cruisers: Cruisers = 0
    destroyers: Destroyers = 0
    more: Annotated[MoreOfANavalForce, titled("Cargo, transports, CVEs, DRM")] | None = None
    support: Annotated[AirAndSubmarines, titled("Land-based air, submarines")] | None = None


class BeginSeaBattle(Order, frozen=True, tag="begin_sea_battle"):
    """Two naval forces meet."""

    axis: NavalForce
    allies: NavalForce
    intercepting: Annotated[Alliance, titled("Intercepting", "It goes first in a tie.")] | None = None


class ReinforceSeaBattle(BattleOrder, frozen=True, tag="reinforce_sea_battle"):
    """Ships, air or submarines join between two rounds."""

    force: Annotated[NavalForce, titled("Joining")]


def roster_of(
    ships: tuple[ShipAtSea, ...], cruisers: int, destroyers: int = 0, cves: int = 0, nas: int | None = None
) -> TaskForceRoster:
    """A ship without a name is called by its kind, and carriers are full unless `nas` is given."""
    kinds, seen = Counter(ship.kind for ship in ships if not ship.name), Counter[str]()
    listed_ships = []
    for ship in ships:
        seen[ship.kind] += not ship.name
        usual = NAMED[ship.kind] + (f" {seen[ship.kind]}" if kinds[ship.kind] > 1 else "")
        listed_ships.append(NamedShip(ship.name or usual, ship.kind, ship.slow))
    decks = sum(SIZES[ship.kind] for ship in ships if ship.kind in CARRIERS)
    return TaskForceRoster(
        tuple(listed_ships), cruisers, destroyers, cves, min(decks, 99 if nas is None else nas)
    )


def require_navy(game: Play, power: MajorPower, side: Alliance) -> None:
    game.require_power(power)
    if power not in NAVAL_DRMS or alliance_of(power) != side:
        game.refuse("not-this-side", f"{NAMES[power]} has no ships on this side.", "22.3")


def require_task_force(game: Play, key: str, power: MajorPower) -> None:
    if key not in markers(game, FACTION_OF[power]):
        game.refuse("no-task-force", f"{NAMES[power]}'s alliance faction has no TF {key!r}.", "20.162")


def new_battle(
    game: Play, axis: MajorPower, allies: MajorPower, intercepting: Alliance, stage: Stage
) -> Fight:
    require_navy(game, axis, "axis")
    require_navy(game, allies, "allies")
    if not game.at_war(axis, allies):
        game.forbid("not-at-war", f"{NAMES[axis]} is not at war with {NAMES[allies]}.", "22.11")
    kept = game.read(SeaBattles)
    over = [id for id, battle in kept.battles.items() if battle.stage == "over"]
    if len(battles := except_for(kept.battles, *over)) >= MOST_BATTLES:
        game.refuse("too-many-battles", f"At most {MOST_BATTLES} naval battles can be open at once.", "22.3")
    number = kept.numbered % 1_000_000 + 1
    game.change(SeaBattles, battles=battles, numbered=number)
    engage(game, "sea", axis, allies)
    sides: dict[Alliance, Side] = {
        alliance_of(power): Side(power, Support(), SideRound()) for power in (axis, allies)
    }
    fight = Fight(game, SeaBattle(f"battle-{number}", sides, intercepting, "groups"))
    fight.battle.stage = stage
    return fight


def add_group(battle: SeaBattle, side: Alliance, number: int, fleet: Fleet | None) -> Group:
    id = f"{side}{len(battle.groups) + 1}"
    battle.groups[id] = Group(id, side, number, GroupRound(), fleet)
    return battle.groups[id]


def take_transports(fleet: Fleet, arrival: Arrival) -> None:
    if arrival.transports:
        fleet.join("transport", arrival.transports)
        fleet.ocean, fleet.cargo = arrival.ocean, True


def _arrival(fight: Fight, side: Alliance, force: NavalForce) -> Arrival:
    game, more, enemy = fight.game, force.more or MoreOfANavalForce(), fight.battle.sides[other(side)].power
    engaged = {
        key
        for battle in (*game.read(SeaBattles).battles.values(), fight.battle)
        for key in battle.sides[side].task_forces
        if battle.stage != "over"
    }
    for key in force.task_forces:
        require_task_force(game, key, force.power)
        if key in engaged:
            game.refuse("task-force-engaged", "One of those TFs is in a battle already.", "22.421")
    ocean = more.ocean or ("japan" if side == "axis" else "pacific" if enemy == "japan" else "atlantic")
    theirs = FACTION_OF[owner(ocean)] == FACTION_OF[force.power]
    if more.transports > (there := afloat(game, ocean) * theirs):
        message = f"{NAMES[force.power]} has {counted(there, 'transport')} in that SW box."
        game.refuse("too-many-transports", message, "20.63")
    fleet = Fleet(force.power, cargo=more.cargo, drm=more.drm)
    fleet.take_in(roster_of(force.ships, force.cruisers, force.destroyers, more.cves, more.nas))
    fleet.load(more.laden)
    alone = more.transports and not force.task_forces
    return Arrival(
        sorted({*force.task_forces}), fleet if fleet.afloat or alone else None, more.transports, ocean
    )


def _join(fight: Fight, side: Alliance, force: NavalForce) -> str:
    """Gives what joins, as far as everybody may know."""
    game, battle, own = fight.game, fight.battle, fight.battle.sides[side]
    arrival, free = _arrival(fight, side, force), battle.free_numbers(side)
    groups = len(arrival.task_forces) + bool(arrival.fleet)
    if groups and own.arrival:
        game.refuse("groups-unformed", f"{own.name} has forces waiting to join already.", "22.421B")
    if groups > len(free) or len(battle.groups) + 2 * len(NUMBERS) > MOST_GROUPS:
        game.refuse("too-many-groups", "At most six combat groups of a side take part in a round.", "22.421C")
    for name, count in asdict(force.support or AirAndSubmarines()).items():
        had = getattr(own.support, name)
        setattr(own.support, name, had or count if name == "regular" else min(had + count, 99))
    own.task_forces += arrival.task_forces
    if arrival.task_forces:
        own.arrival = arrival
    elif arrival.fleet:
        if (number := (force.more and force.more.number) or free[0]) not in free:
            game.refuse("number-taken", f"{own.name} has a group {number} already.", "22.423A")
        take_transports(arrival.fleet, arrival)
        add_group(battle, side, number, arrival.fleet)
    names = [markers(game, own.faction)[key] for key in arrival.task_forces]
    return ", ".join([*names, *([str(arrival.fleet)] if arrival.fleet else [])])


def begin_sea_battle(game: Play, action: BeginSeaBattle) -> Fight:
    intercepting = action.intercepting or ("axis" if game.now.part == "allies" else "allies")
    fight = new_battle(game, action.axis.power, action.allies.power, intercepting, "groups")
    game.say(f"A naval battle: {fight.battle.title}")
    for side, force in zip(SIDES, (action.axis, action.allies), strict=True):
        if not (joined := _join(fight, side, force)):
            game.prompt("nothing-entered", f"Give the ships or the TFs of {NAMES[force.power]}.", "22.421")
        game.say(f"{NAMES[force.power]}: {joined}")
    return fight


def reinforce(fight: Fight, action: ReinforceSeaBattle) -> None:
    game, power = fight.game, action.force.power
    require_navy(game, power, side := alliance_of(power))
    if FACTION_OF[power] != fight.battle.sides[side].faction:
        game.refuse("other-faction", f"{NAMES[power]} is of another alliance faction.", "22.411B")
    if not (joined := _join(fight, side, action.force)) and not action.force.support:
        game.prompt("nothing-entered", "Give the forces that join.", "22.411B")
    game.say(f"{NAMES[power]} is reinforced: {joined or 'land-based air or submarines'}")


def navies(game: Campaign, side: Alliance) -> dict[MajorPower, str]:
    return named(power for power in game.in_play() if power in NAVAL_DRMS and alliance_of(power) == side)


def _force_asked(
    game: Campaign, path: str, powers: dict[MajorPower, str]
) -> tuple[dict[str, Any], list[str]]:
    """The choices of a `NavalForce`'s fields, and the fields to leave out."""
    factions = dict.fromkeys(FACTION_OF[power] for power in powers)
    forces = {key: name for faction in factions for key, name in markers(game, faction).items()}
    oceans = {ocean: name for ocean, name in OCEANS.items() if FACTION_OF[owner(ocean)] in factions}
    choices = {"power": powers, "task_forces": forces, "ships.kind": SHORT_KINDS, "more.ocean": oceans}
    without = ["task_forces"] * (not forces) + ["support.regular"] * ("japan" not in powers)
    without += ["more.ocean"] * (len(oceans) < 2) + ["more.transports"] * (not oceans)
    return {f"{path}.{name}": each for name, each in choices.items()}, [f"{path}.{name}" for name in without]


def begin_form(game: Campaign) -> Iterator[Form]:
    choices, without = dict[str, Any](), []
    for side in SIDES:
        offered, left_out = _force_asked(game, side, navies(game, side))
        choices |= offered
        without += left_out
    if usual := opponents(game, "sea")["defaults"].values():
        yield form(
            BeginSeaBattle,
            "Naval battle",
            "22.3",
            choices=choices,
            defaults={f"{alliance_of(power)}.power": power for power in usual},
            without=without,
            folded=["intercepting"],
            remembered=[],
            flow=FLOW,
        )


def reinforce_form(game: Campaign, battle: SeaBattle, side: Alliance) -> Form:
    own = battle.sides[side]
    powers = {power: name for power, name in navies(game, side).items() if FACTION_OF[power] == own.faction}
    choices, without = _force_asked(game, "force", powers or named([own.power]))
    title, usual = f"Reinforce {own.name}", {"force.power": own.power}
    return step_form(
        ReinforceSeaBattle,
        battle,
        title,
        "22.411B",
        choices=choices,
        without=without,
        defaults=usual,
        numbered=False,
    )
