"""Submarine attacks at the end of a round of naval combat (22.914, 22.93)."""

from functools import partial
from typing import Annotated

from games.awaw.campaign import Campaign
from games.awaw.chapters.naval.common import Edge
from games.awaw.chapters.naval.submarines import (
    AttackBySubmarine,
    Isolated,
    MoreOfASubmarineAttack,
    ShipCategory,
    roll_category,
    submarine_terms,
)
from games.awaw.chapters.naval.tables import submarine_hits
from games.awaw.chapters.sea_battle.fight import BattleOrder, Card, Fight, Owed, Shot, card_choices, step_form
from games.awaw.chapters.sea_battle.fleets import Unit, by_worth, light_units, named_units
from games.awaw.chapters.sea_battle.records import Group, SeaBattle, other
from games.awaw.orders import Few, Rolls
from games.awaw.powers import Alliance
from games.core.forms import titled
from games.core.values import Id
from games.core.words import counted

HOLD = "none"


class AttackInBattleBySubmarine(BattleOrder, frozen=True, tag="attack_in_battle_by_submarine"):
    """One submarine attacks, or first reveals a concealed group. The group `none` holds all back."""

    group: Annotated[Id, titled("It attacks")]
    targets: Annotated[
        tuple[Id, ...], titled("Ships to aim at", "A die picks the kind of ship.", max_length=60)
    ] = ()
    advanced: Annotated[bool, titled("Advanced submarine")] = False
    excess_asw: Annotated[Few, titled("ASW in the SW box beyond the submarines")] = 0
    isolated: Isolated = 0
    card: Card = "none"
    rolls: Rolls | None = None


def _exposed(battle: SeaBattle, side: Alliance) -> list[Group]:
    return [group for group in battle.groups_of(other(side)) if group.now.results or group.now.fought]


def _attacker(battle: SeaBattle) -> Alliance | None:
    for side in (battle.intercepting, other(battle.intercepting)):
        own = battle.sides[side]
        if own.support.submarines and not own.now.submarines_held and _exposed(battle, side):
            return side
    return None


def _category(unit: Unit) -> ShipCategory:
    return "light-ships" if not unit.ship else "fast-carriers" if unit.ship.carrier else "capital-ships"


def attack(fight: Fight, action: AttackInBattleBySubmarine) -> None:
    game, battle = fight.game, fight.battle
    side = _attacker(battle) or battle.intercepting
    own = battle.sides[side]
    if action.group == HOLD:
        game.say(f"The submarines of {own.name} hold back in this round")
        own.now.submarines_held = True
        return
    group = fight.group(action.group, _exposed(battle, side), "22.93B")
    if not (fleet := group.fleet):
        game.say(f"A submarine of {own.name} closes on group {group.number}")
        fight.reveal(group)
        own.now.stalked = group.id
        return
    units = by_worth([*named_units(group.id, fleet), *light_units(group.id, fleet)])
    category = roll_category(game, {_category(unit) for unit in units})
    unit = max(
        (each for each in units if _category(each) == category), key=lambda each: each.id in action.targets
    )
    edge: Edge = "none" if action.card == "none" else "ours" if action.card == side else "theirs"
    air = battle.sides[group.side].support.search + fleet.operational_carriers + fleet.count("cve")
    more = MoreOfASubmarineAttack(
        group.now.submarine_attacks,
        own.support.search,
        action.excess_asw,
        action.advanced,
        edge,
        isolated=action.isolated,
    )
    destroyers = fleet.count("destroyer", "laden-destroyer")
    alone = AttackBySubmarine(
        own.power, fleet.power, destroyers=destroyers, air=air, cargo=fleet.cargo, more=more
    )
    terms = submarine_terms(game, alone, unit.target(unit.drm(game, own.power)))
    game.headline(
        fight.shoot([(side, Shot(f"A submarine on {unit.name}", unit, submarine_hits, terms, "22.941"))])
    )
    own.support.submarines -= 1
    own.now.stalked = None
    group.now.submarine_attacks = min(group.now.submarine_attacks + 1, 99)


def submarine_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    if not (side := _attacker(battle)):
        return []
    own, groups = battle.sides[side], _exposed(battle, side)
    groups = [group for group in groups if group.id == own.now.stalked] or groups
    ships = {
        unit.id: unit.label for group in groups if group.fleet for unit in named_units(group.id, group.fleet)
    }
    asked = partial(
        step_form,
        AttackInBattleBySubmarine,
        battle,
        f"Submarine attack: {own.name}",
        "22.94",
        hint=f"{counted(own.support.submarines, 'submarine')} left, each to attack once in a turn",
        choices={
            "group": {group.id: f"Group {group.number}" for group in groups} | {HOLD: "Not in this round"},
            "targets": ships,
            "card": card_choices(battle),
        },
        defaults={"group": groups[0].id},
        without=["targets"] * (len(ships) < 2) + ["advanced"] * (own.power != "germany"),
        folded=["advanced", "excess_asw", "isolated", "card"],
        remembered=[],
    )
    return [Owed(f"A submarine of {own.name} may attack", asked)]
