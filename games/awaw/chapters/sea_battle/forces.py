"""The forces of a battle: entered once, formed into combat groups, and reinforced (22.42)."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.levels import NAVAL_DRMS
from games.awaw.chapters.combat.opponents import engage, opponents
from games.awaw.chapters.naval.damage import CARRIERS, NAMED, SIZES, NamedKind, OtherNavalDrm
from games.awaw.chapters.naval.task_forces import NamedShip, Rosters, TaskForceRoster, markers
from games.awaw.chapters.sea_battle.fight import (
    FLOW,
    BattleOrder,
    Fight,
    Owed,
    SecretBattleOrder,
    one_each,
    step_form,
)
from games.awaw.chapters.sea_battle.fleets import LIGHT, Fleet, LightKind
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
from games.core.words import counted, listed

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


class FormCombatGroups(SecretBattleOrder, frozen=True, tag="form_combat_groups"):
    """Number each task force, and as `others` the ships outside them. Only the numbers are announced."""

    numbers: Annotated[dict[Id, GroupNumber], Meta(max_length=7)]
    cargo: Annotated[tuple[Id, ...], titled("With cargo, or guarding sea supply", max_length=7)] = ()
    laden: Annotated[dict[Id, Few], titled("Destroyer factors that carry cargo", max_length=7)] = {}


class SetBattleSupport(BattleOrder, frozen=True, tag="set_battle_support"):
    """Change a side's land-based air and submarines."""

    side: Alliance
    support: Annotated[AirAndSubmarines, titled("In the battle")]


class CorrectCombatGroup(BattleOrder, frozen=True, tag="correct_combat_group"):
    """Set a revealed group's hits and numbers, after an attack rolled apart."""

    group: Id
    hits: Annotated[dict[Id, Annotated[int, Meta(ge=0, le=5)]], Meta(max_length=60)] = {}
    light: Annotated[dict[LightKind, Few], titled("Light ships")] = {}
    nas: Annotated[Few, titled("NAS")] = 0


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


def _add_group(battle: SeaBattle, side: Alliance, number: int, fleet: Fleet | None) -> Group:
    id = f"{side}{len(battle.groups) + 1}"
    battle.groups[id] = Group(id, side, number, GroupRound(), fleet)
    return battle.groups[id]


def _take_transports(fleet: Fleet, arrival: Arrival) -> None:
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
        _take_transports(arrival.fleet, arrival)
        _add_group(battle, side, number, arrival.fleet)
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


def _arriving(game: Campaign, own: Side, arrival: Arrival) -> dict[str, str]:
    """A TF that was disbanded in the meantime is left out."""
    placed = markers(game, own.faction)
    names = {key: placed[key] for key in arrival.task_forces if key in placed}
    return names | ({"others": "The other ships"} if arrival.fleet else {})


def form_groups(fight: Fight, action: FormCombatGroups) -> None:
    game, battle, side = fight.game, fight.battle, fight.own_side(action)
    own, free = battle.sides[side], battle.free_numbers(side)
    if not (arrival := own.arrival):
        game.refuse("groups-formed", f"{own.name} has formed its combat groups.", "22.424")
    names, numbers = _arriving(game, own, arrival), sorted(action.numbers.values())
    if action.numbers.keys() != names.keys() or not {*action.cargo, *action.laden} <= names.keys():
        game.refuse("not-those-forces", f"Number each of these: {', '.join(names) or 'none'}.", "22.423A")
    if len({*numbers} & {*free}) < len(numbers):
        game.prompt("number-taken", "Each combat group needs a number of its own.", "22.423A")
    game.say(f"{own.name} forms combat group{'s' * (len(numbers) != 1)} {listed(numbers or ['none'])}")
    with game.unseen(action):
        rosters, fleets = game.secret(Rosters, action.faction).forces, []
        for key in sorted(names, key=lambda key: action.numbers[key]):
            fleet = arrival.fleet or Fleet(own.power)
            if key != "others":
                fleet = Fleet(next(power for power in NAMES if key.startswith(power)), task_force=key)
                fleet.take_in(rosters.get(key, TaskForceRoster()))
            fleet.cargo = fleet.cargo or key in action.cargo
            fleet.load(action.laden.get(key, 0))
            fleets.append(fleet)
            fight.hidden(side).fleets[_add_group(battle, side, action.numbers[key], None).id] = fleet
            game.say(f"Group {action.numbers[key]}: {names[key]}")
        for fleet in sorted(fleets, key=lambda fleet: not fleet.cargo)[:1]:
            _take_transports(fleet, arrival)
    own.arrival = None


def set_support(fight: Fight, action: SetBattleSupport) -> None:
    own = fight.battle.sides[action.side]
    own.support = Support(**asdict(action.support))
    fight.game.say(f"{own.name} has in support: {support_words(own.support) or 'nothing'}")


def support_words(support: Support) -> str:
    counts = (
        (support.submarines, counted(support.submarines, "submarine")),
        (support.search, f"{support.search} searching"),
        (support.cover, f"{support.cover} AAS on air cover"),
        (support.army, f"{support.army} attack AAS"),
        (support.naval, f"{support.naval} land-based NAS"),
    )
    return ", ".join(words for count, words in counts if count)


def correct_group(fight: Fight, action: CorrectCombatGroup) -> None:
    game, battle = fight.game, fight.battle
    group = fight.group(action.group, (each for each in battle.groups.values() if each.fleet), "22.423B")
    fleet = fight.fleet(group)
    ships = {f"{group.id}-{index}": ship for index, ship in enumerate(fleet.ships)}
    if not action.hits.keys() <= ships.keys():
        game.refuse("unknown-ship", "This group has no such ship.", "20.523")
    for id, ship in ships.items():
        ship.hits = min(action.hits.get(id, 0), ship.size)
    fleet.light = {kind: count for kind, count in action.light.items() if count}
    fleet.nas, fleet.aloft = action.nas, min(fleet.aloft, action.nas)
    game.say(f"{battle.name_of(group)} is now: {fleet}")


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


def _groups_form(game: Campaign, battle: SeaBattle, side: Alliance) -> Form:
    own, free = battle.sides[side], battle.free_numbers(side)
    names = _arriving(game, own, own.arrival or Arrival([]))
    numbers = {number: str(number) for number in free}
    rows = ((key, name, numbers, number) for (key, name), number in zip(names.items(), free, strict=False))
    return step_form(
        FormCombatGroups,
        battle,
        f"Combat groups: {own.name}",
        "22.423",
        hint=f"A group numbered above {battle.round} is distant in this round.",
        first=[one_each("numbers", "Combat group numbers", rows)],
        fixed={"faction": own.faction} | ({} if names else {"numbers": {}}),
        choices={"cargo": names, "laden": names},
        folded=["cargo", "laden"],
        remembered=[],
        numbered=False,
    )


def groups_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    def owed(side: Alliance) -> Owed:
        text = f"{battle.sides[side].name} numbers its combat groups"
        return Owed(text, lambda: _groups_form(game, battle, side), side)

    return [owed(side) for side in SIDES if battle.sides[side].arrival]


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


def support_form(battle: SeaBattle, side: Alliance) -> Form:
    own = battle.sides[side]
    return step_form(
        SetBattleSupport,
        battle,
        "Land-based air and submarines",
        "22.34",
        fixed={"side": side},
        defaults={"support": own.support},
        without=["support.regular"] * (own.power != "japan"),
        numbered=False,
    )


def correct_form(battle: SeaBattle, group: Group, fleet: Fleet) -> Form:
    ships = {f"{group.id}-{index}": ship for index, ship in enumerate(fleet.ships)}
    return step_form(
        CorrectCombatGroup,
        battle,
        "Other losses",
        "20.5",
        hint="After what is rolled apart, such as kamikazes or counterair, give what is left.",
        fixed={"group": group.id},
        choices={"hits": {id: ship.name for id, ship in ships.items()}, "light": LIGHT},
        defaults={
            "hits": {id: ship.hits for id, ship in ships.items()},
            "light": fleet.light,
            "nas": fleet.nas,
        },
        without=["hits"] * (not ships),
    )
