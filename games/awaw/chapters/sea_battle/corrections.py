"""Setting a battle's support and a group's losses by hand, for what is rolled apart from it."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from games.awaw.chapters.sea_battle.fight import (
    BattleOrder,
    Fight,
    step_form,
)
from games.awaw.chapters.sea_battle.fleets import LIGHT, Fleet, LightKind
from games.awaw.chapters.sea_battle.forces import AirAndSubmarines
from games.awaw.chapters.sea_battle.records import (
    Group,
    SeaBattle,
    Support,
)
from games.awaw.orders import Few
from games.awaw.powers import Alliance
from games.core.forms import Form, titled
from games.core.values import Id
from games.core.words import counted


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


def support_form(battle: SeaBattle, side: Alliance) -> Form:
    own = battle.sides[side]
    return step_form(
        SetBattleSupport,
        battle,
        f"Land-based air and submarines: {own.name}",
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
        f"Other losses: {battle.name_of(group)}",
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
