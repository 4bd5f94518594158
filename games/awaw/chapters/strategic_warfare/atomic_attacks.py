"""Atomic attacks, once the bomb has been delivered (43.3, 43.4)."""

from typing import Annotated, Literal, NamedTuple

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.forces.atomic_markers import MAX_MARKERS, AtomicMarker, AtomicMarkers
from games.awaw.chapters.forces.yards import WAITING, find_ship, set_back
from games.awaw.chapters.naval.tables import air_hits
from games.awaw.chapters.research import atomics
from games.awaw.chapters.sequence import reach
from games.awaw.chapters.strategic_warfare import reserves
from games.awaw.chapters.strategic_warfare.table import sw_result
from games.awaw.chapters.strategic_warfare.targets import targets
from games.awaw.orders import Order, Rolls, SecretOrder
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, NAMES, Faction, MajorPower, alliance_of
from games.core.forms import titled
from games.core.values import Id
from games.core.words import counted
from games.core.working import Term, added

AttackKind = Literal["strategic", "ground-attack", "ground-defense", "base", "shipyard"]
ATOMIC_POWERS: dict[Faction, MajorPower] = {
    "european-axis": "germany",
    "western-allies": "usa",
    "russia": "russia",
}
MOST_LOST, TABLE_ROW = 25, 20
BOXES = ("urals-box", "usa-boxes")
NOT_TARGETS = ("brunei", "palembang", "australia", "india")


class Aim(NamedTuple):
    name: str
    defender: MajorPower
    value: int


class MakeAtomicAttack(SecretOrder, frozen=True, tag="make_atomic_attack"):
    """Use one bomb. All see the attack, and only its owner sees what is left."""

    kind: AttackKind
    target: Id | None = None
    material: Annotated[atomics.Material, titled("Bomb")] = "uranium"
    rolls: Rolls | None = None


class SetShipBack(Order, frozen=True, tag="set_ship_back"):
    """Apply part of an atomic attack on a shipyard to one of its ships."""

    ship: Id
    columns: Annotated[int, titled("Columns to the right", ge=1, le=22)]


class SetAtomicMarker(Order, frozen=True, tag="set_atomic_marker"):
    """Place the marker of an earlier strategic attack by hand, or with `remove` take it off. No BRPs move."""

    attacker: Literal["germany", "usa", "russia"]
    target: Id
    date: Annotated[GameTurn, titled("Turn of the attack")]
    remove: bool = False


def aims(game: Campaign, power: MajorPower) -> dict[str, Aim]:
    """Whatever may be bombed, with the BRPs that an atomic bomb takes there (43.23, 43.34)."""
    return {
        key: Aim(each.name, each.defender, MOST_LOST * (power == "germany") if key in BOXES else each.value)
        for key, each in targets(game).items()
        if alliance_of(each.defender) != alliance_of(power) and not each.ship and key not in NOT_TARGETS
    }


def is_marked(game: Campaign, key: str) -> bool:
    """A box, or a hex that the list does not name, may be attacked again."""
    one_hex = key not in BOXES and not key.startswith("elsewhere")
    return one_hex and any(marker.target == key for marker in game.read(AtomicMarkers).markers)


def _mark(game: Play, power: MajorPower, key: str, aim: Aim, date: GameTurn, brps: int) -> None:
    felt = date.after(alliance_of(power) == "allies")
    marker = AtomicMarker(key, aim.name, power, aim.defender, date, felt, brps)
    game.put(AtomicMarkers((*game.read(AtomicMarkers).markers, marker)))


def set_atomic_marker(game: Play, action: SetAtomicMarker) -> None:
    power, key, markers = action.attacker, action.target, list(game.read(AtomicMarkers).markers)
    game.require_power(power)
    game.by_hand()
    if action.remove:
        same = [
            each for each in markers if (each.attacker, each.target, each.date) == (power, key, action.date)
        ]
        if not same:
            game.refuse("no-such-marker", "No atomic attack marker stands for that attack.", "43.31")
        markers.remove(same[0])
        game.put(AtomicMarkers(tuple(markers)))
        game.say(f"The atomic attack marker comes off {same[0].name}")
        return
    if not (aim := aims(game, power).get(key)) or len(markers) >= MAX_MARKERS:
        game.refuse("no-such-target", f"Choose a target that {NAMES[power]} may bomb.", "43.23")
    if action.date.number > game.date.number:
        game.refuse("date-to-come", f"Choose a turn no later than {game.date}.", "43.31")
    if is_marked(game, key):
        game.refuse("attacked-before", f"{aim.name} has an atomic attack marker already.", "43.312")
    game.say(f"An atomic attack marker is set by hand: {aim.name}, by {NAMES[power]} in {action.date}")
    _mark(game, power, key, aim, action.date, min(aim.value, MOST_LOST))


def _strike_city(game: Play, power: MajorPower, key: str | None) -> None:
    markers = game.read(AtomicMarkers).markers
    if not key or not (aim := aims(game, power).get(key)) or len(markers) >= MAX_MARKERS:
        game.refuse("no-such-target", "Choose an enemy target that may be bombed.", "43.23")
    if not game.at_war(power, aim.defender):
        game.forbid("not-at-war", f"{NAMES[power]} is not at war with {NAMES[aim.defender]}.", "26.31")
    if is_marked(game, key):
        game.forbid("attacked-before", f"{aim.name} has had its one strategic atomic attack.", "43.312")
    terms = [Term("Its value", aim.value), Term("No more than 25", -max(aim.value - MOST_LOST, 0))]
    brps = game.amount(added("atomic-loss", f"{NAMES[aim.defender]}: BRPs lost", "43.34", terms))
    game.headline(f"Atomic attack, {aim.name}: {NAMES[aim.defender]} loses {counted(brps, 'BRP')}")
    game.say(f"An atomic attack marker is placed: {aim.name}")
    game.post(aim.defender, -brps, "atomic-attack", f"Atomic attack: {aim.name}", "43.34")
    _mark(game, power, key, aim, game.date, brps)
    for well in (each for each in reserves.CENTERS if each == key):
        reserves.damage_center(game, well, reserves.output(game, well))
    if aim.defender == "germany" and (key in game.read(Territory).areas or key.startswith("elsewhere")):
        game.warn("Take any synthetic oil plants in that hex off the oil sheet (43.352)")
    if power == "germany" and aim.defender in ("britain", "usa"):
        game.warn("See 43.321C for a suspension of hostilities, and 62.8 for an election")
    if power == "germany" and "usa" in game.setup.options.powers and not game.at_war("usa", "germany"):
        game.warn("Enter the change in USAT from your table (43.332)")


def _strike_base(game: Play) -> None:
    def outcome(roll: int) -> str:
        return counted(air_hits(TABLE_ROW, roll), "hit")

    rolled = game.resolve("Naval Attack Table, 20 squadrons", 2, outcome)
    game.headline(f"Atomic attack on a base: {outcome(rolled)}")
    game.say("The attacker shares them out. Each named ship damaged or sunk has a critical hit roll (43.442)")


def _strike_shipyard(game: Play) -> None:
    def outcome(roll: int) -> str:
        result = sw_result(TABLE_ROW, roll)
        return f"{result}, or {counted(2 * result.eliminated + result.turned_back, 'column')}"

    rolled = game.resolve("SW Combat Table, row 20", 2, outcome)
    game.headline(f"Atomic attack on a shipyard: {outcome(rolled)}")
    game.say("The attacker shares them out among the yard's ships (43.443, 26.761)")


def make_atomic_attack(game: Play, action: MakeAtomicAttack) -> None:
    faction, kind = action.faction, action.kind
    if not (power := ATOMIC_POWERS.get(faction)):
        game.refuse("not-eligible", "Only Germany, Russia and the U.S. make atomic bombs.", "43.11")
    if kind == "ground-defense":
        game.require_power(power)
        if game.now.phase is None or game.now.part == alliance_of(power):
            game.forbid("not-your-turn", "A defensive atomic attack answers an enemy's attack.", "43.422")
    else:
        game.require_turn(power)
    game.say(f"{FACTION_NAMES[faction]}: an atomic attack")
    reach(game, "combat")
    with game.unseen(action):
        atomics.use_bombs(game, faction, action.material)
    match kind:
        case "strategic":
            _strike_city(game, power, action.target)
        case "ground-attack":
            game.say('The defender takes a "d" result in this round, without a roll (43.424A)')
        case "ground-defense":
            game.say('The attacker takes an "a" result without a roll, and its CTL falls by one (43.424B)')
        case "base":
            _strike_base(game)
        case "shipyard":
            _strike_shipyard(game)


def set_ship_back(game: Play, action: SetShipBack) -> None:
    if (ship := find_ship(game, action.ship)).row == WAITING:
        game.refuse("not-begun", f"{ship.name} is waiting for repair, and is attacked as in port.", "27.7283")
    set_back(game, action.ship, action.columns)
