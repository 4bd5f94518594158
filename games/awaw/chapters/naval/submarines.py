"""On-board submarine attacks (22.9)."""

from collections.abc import Collection
from typing import Annotated, Literal

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.opponents import engage
from games.awaw.chapters.combat.tables import within
from games.awaw.chapters.naval.cards import advantage
from games.awaw.chapters.naval.common import EDGES, TacticalEdge, capped, lead_with, researched
from games.awaw.chapters.naval.damage import TARGETS, MoreOfTheTarget, Target, TargetKind, ship_drm
from games.awaw.chapters.naval.tables import submarine_hits
from games.awaw.orders import Few, Order, Rolls
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.forms import titled
from games.core.values import Value
from games.core.working import Term, total

ShipCategory = Literal["fast-carriers", "capital-ships", "light-ships"]
CATEGORIES: tuple[ShipCategory, ...] = ("fast-carriers", "capital-ships", "light-ships")
MOST_MODIFIER = 4
Isolated = Annotated[Few, titled("Turns that its port has been isolated", "After the first (32.248).")]


class MoreOfASubmarineAttack(Value, frozen=True):
    earlier: Annotated[Few, titled("Earlier attacks on this group, this round")] = 0
    search: Annotated[Few, titled("Attacker's searching squadrons")] = 0
    excess_asw: Annotated[Few, titled("ASW in the SW box beyond the submarines")] = 0
    advanced: Annotated[bool, titled("Advanced submarine")] = False
    tactical: TacticalEdge = "none"
    torpedoes: Annotated[Few, titled("Torpedo results, if not as revealed")] | None = None
    asw: Annotated[Few, titled("ASW results, if not as revealed")] | None = None
    isolated: Isolated = 0


class PickTargetCategory(Order, frozen=True, tag="pick_target_category"):
    """The kind of ship that one submarine or one kamikaze attacks."""

    present: Annotated[tuple[ShipCategory, ...], titled("The group has", min_length=2, max_length=3)] = (
        CATEGORIES
    )
    rolls: Rolls | None = None


class AttackBySubmarine(Order, frozen=True, tag="attack_by_submarine"):
    """One submarine factor's attack."""

    power: Annotated[MajorPower, titled("Attacker")]
    enemy: Annotated[MajorPower, titled("Defender")]
    target: TargetKind = "light"
    destroyers: Annotated[Few, titled("Destroyer factors in the group")] = 0
    air: Annotated[
        Few, titled("Defending air", "Searching squadrons, fully operational carriers and CVEs.")
    ] = 0
    cargo: Annotated[bool, titled("The group has cargo or guards sea supply")] = False
    more: Annotated[MoreOfASubmarineAttack, titled("Other modifiers")] | None = None
    ships: Annotated[MoreOfTheTarget, titled("The target's damage, numbers and DRM")] | None = None
    rolls: Rolls | None = None


def roll_category(game: Play, present: Collection[ShipCategory]) -> ShipCategory:
    """No die is rolled if there is only one (22.93E)."""
    ranked = [category for category in CATEGORIES if category in present]

    def picked(die: int) -> ShipCategory:
        return ranked[(die - 1) * len(ranked) // 6]

    if len(ranked) == 1:
        return ranked[0]
    return picked(game.resolve("Target", 1, lambda die: picked(die).replace("-", " ")))


def pick_target(game: Play, action: PickTargetCategory) -> None:
    game.say("A submarine or a kamikaze finds its target (22.93E, 17.47F)")
    lead_with(game, roll_category(game, action.present).replace("-", " "))


def _modifiers(
    game: Campaign, action: AttackBySubmarine, more: MoreOfASubmarineAttack, target: Target
) -> list[Term]:
    power, enemy = action.power, action.enemy
    ours = total(ship_drm(game, power, enemy, "submarine", None))
    theirs = total(target.drm(game, enemy, power))
    torpedoes = researched(game, "torpedoes", power, more.torpedoes)
    asw = researched(game, "asw", enemy, more.asw)
    return [
        Term(f"DRM {ours} against {theirs}", ours - theirs, "22.9411"),
        Term("Its port is isolated", -more.isolated, "32.248"),
        Term("Tactical card", EDGES[more.tactical], "48.51B"),
        capped(f"Torpedoes {torpedoes} against ASW {asw}", torpedoes - asw, 2, "22.9412"),
        capped("Air and carriers, by threes", more.search // 3 - action.air // 3, 2, "22.9413"),
        capped("Destroyers, by threes", -(action.destroyers // 3), 2, "22.9414"),
        capped("Excess ASW, by threes", -(more.excess_asw // 3), 2, "22.9415"),
        Term("Earlier attacks", -more.earlier, "22.9416"),
        Term("Damaged or encumbered target", int(action.cargo or target.damaged), "22.9417"),
        Term("Codebreaking", advantage(game, power, enemy, "submarine-attacks"), "22.9418"),
    ]


def submarine_terms(game: Campaign, action: AttackBySubmarine, target: Target) -> list[Term]:
    more = action.more or MoreOfASubmarineAttack()
    terms = (
        [Term("Advanced submarine", 1, "22.941")] if more.advanced else _modifiers(game, action, more, target)
    )
    beyond = total(terms) - within(total(terms), -MOST_MODIFIER, MOST_MODIFIER)
    return [*terms, Term("At most 4 in all", -beyond, "22.941")]


def attack_by_submarine(game: Play, action: AttackBySubmarine) -> None:
    target = Target(action.target, action.ships or MoreOfTheTarget())
    engage(game, "sea", action.power, action.enemy)
    game.say(f"{NAMES[action.power]}: a submarine attacks {NAMES[action.enemy]} ({TARGETS[action.target]})")
    modifier = game.add_up("modifier", "Dice modifier", "22.941", submarine_terms(game, action, target))
    target.suffer(game, submarine_hits, modifier)
