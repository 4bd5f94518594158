"""What can be bombed (26.31), and what bombing does to it (26.7, 26.9)."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from games.awaw.calendar import Year
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.economy.boxes import BOXES, BoxThreatened
from games.awaw.chapters.forces.yards import SITES, on_chart, yard
from games.awaw.chapters.strategic_warfare.reserves import CENTERS, center, damage_center, damage_plant
from games.awaw.chapters.strategic_warfare.setbacks import MOST, Builder, set_back_limit, settled
from games.awaw.orders import Brps, Few
from games.awaw.play import Items, Play
from games.awaw.powers import FACTIONS, NAMES, MajorPower
from games.core.records import Record
from games.core.values import Id, Value
from games.core.words import counted
from games.core.working import Term, added

Plant = Literal["undamaged", "damaged"]
FIRESTORM, MARKER = 25, 10
MAX_TARGETS = 100
NOT_TARGETS = ("paris", "marseilles", "lyon", "mukden", "harbin", "seoul", "taipei")
# The most that each can take from a construction limit (27.331B, 27.333).
BOX_LIMITS = {"australia": 3, "india": 3, "urals-box": 15}
DOMINIONS: tuple[Builder, ...] = ("australia", "india")


class Target(NamedTuple):
    """`value` is the most BRPs that it can lose in a turn. `burns`: it can have a firestorm."""

    name: str
    defender: MajorPower
    value: int = 0
    burns: bool = False
    ship: bool = False


class Hit(Value, frozen=True):
    """A target's turn. `damage` counts even beyond its value; `settled` of it is dealt with at its oil."""

    damage: Brps = 0
    lost: Brps = 0
    thirds: Brps = 0
    settled: Brps = 0
    plant: Plant | None = None


class Survivors(Value, frozen=True):
    """Of the latest interception, which the next raid's form offers."""

    power: MajorPower
    bombers: Few
    aaf: Few


class Bombings(Record, frozen=True):
    """`firestorms` gives the year of each marker. The rest is for this player turn.

    Of the `japanese_aaf` that have flown, `japanese_inbound` are past an interception and have yet to bomb.
    """

    key = "bombings"

    firestorms: Annotated[dict[Id, Year], Meta(max_length=MAX_TARGETS)] = {}
    hits: Annotated[dict[Id, Hit], Meta(max_length=MAX_TARGETS)] = {}
    survivors: Survivors | None = None
    japanese_aaf: Brps = 0
    japanese_inbound: Brps = 0
    paid_inbound: dict[MajorPower, Brps] = {}  # bombing AAF that were paid for as they were intercepted


hit = Items[str, Hit](Bombings, "hits", lambda key: Hit())


def targets(game: Campaign) -> dict[str, Target]:
    found = {}
    for key, area in game.read(Territory).areas.items():
        own = area.home == area.holder and area.kind in ("key-area", "ic", "dominion")
        if area.home and own and key not in NOT_TARGETS:
            burns = area.kind != "dominion" and area.home in ("germany", "japan", "britain", "russia")
            found[key] = Target(area.name, area.home, area.value or 0, burns)
    found["urals-box"] = Target("The Urals box", "russia", max(game.standing("russia").base - 20, 0))
    found["usa-boxes"] = Target("A U.S. box", "usa", MOST)
    for well in CENTERS:
        if holder := center(game, well).holder:
            found.setdefault(well, Target(f"{well.capitalize()} (oil)", FACTIONS[holder][0]))
    for site, (place, home, _) in SITES.items():
        for key, ship in on_chart(game, site).items():
            found[key] = Target(f"{ship.name} at {place}", yard(game, site).holder or home, ship=True)
    for power in ("germany", "japan", "russia", "usa"):
        found[f"elsewhere-{power}"] = Target(f"{NAMES[power]}: a hex without BRPs", power)
    return {key: target for key, target in found.items() if target.defender in game.setup.options.powers}


def mark_oil(game: Play, key: str, markers: int) -> None:
    plant = hit(game, key).plant
    if well := next((well for well in CENTERS if well == key), None):
        damage_center(game, well, markers)
    elif plant:
        damage_plant(game, plant == "damaged", markers)
        hit.change(game, key, plant="damaged" if (plant, markers) == ("undamaged", 1) else None)


def unsettled(game: Campaign, key: str) -> int:
    """The damage short of a marker, which the defender pays for or takes a marker for (26.72D)."""
    its = hit(game, key)
    return max(its.damage - its.settled, 0) if key in CENTERS or its.plant else 0


def _cut_limits(game: Play, key: str, defender: MajorPower, thirds: int) -> None:
    """At a mapboard box, bombing, rockets and adjacent units share one ceiling (27.331, 27.333)."""
    before = hit(game, key).thirds
    thirds = min(thirds, max(3 * BOX_LIMITS.get(key, MOST) - before, 0))
    hit.change(game, key, thirds=min(before + thirds, MOST))
    set_back_limit(game, defender, thirds)
    for dominion in (each for each in DOMINIONS if each == key):
        set_back_limit(game, dominion, thirds)


def box_threatened(game: Play, notice: BoxThreatened) -> None:
    _cut_limits(game, notice.box, BOXES[notice.box].owner, notice.brps)


def inflict(game: Play, key: str, target: Target, damage: int, rockets: int = 0) -> int:
    """Apply BRPs of damage, `rockets` of it by rocket, and give the BRPs lost."""
    before, name = hit(game, key), NAMES[target.defender]
    beyond = max(damage - max(target.value - before.lost, 0), 0)
    terms = [Term("Damage", damage), Term(f"Beyond the value of {target.value} a turn", -beyond, "26.71A")]
    lost = settled(game, added("brps-bombed", f"{name}: BRPs lost", "26.71", terms))
    hit.change(game, key, damage=min(before.damage + damage, MOST), lost=min(before.lost + lost, MOST))
    game.say(f"{counted(damage, 'BRP')} of damage: {name} loses {lost}")
    game.post(target.defender, -lost, "bombing", f"Bombing of {target.name}", "26.71")
    _cut_limits(game, key, target.defender, lost + 2 * min(rockets, lost))
    if markers := unsettled(game, key) // MARKER:
        hit.change(game, key, settled=before.settled + MARKER * markers)
        mark_oil(game, key, markers)
    storms = game.read(Bombings).firestorms
    ablaze = target.burns and before.damage + damage >= FIRESTORM
    if ablaze and key not in storms and len(storms) < MAX_TARGETS:
        game.change(Bombings, firestorms=storms | {key: game.date.year})
        game.say(
            f"A firestorm in {target.name}: resistance falls by one, and the attacker gains a DP (26.93)"
        )
    return lost


def firestorms(game: Campaign, subject: str) -> Iterator[Term]:
    areas = game.read(Territory).areas
    for key in game.read(Bombings).firestorms:
        if key in areas and areas[key].home == subject:
            yield Term(f"Firestorm in {areas[key].name}", 1, "26.93")
