"""Ships that a side screens by choice, which it decides before the enemy's are revealed (22.531C)."""

from typing import Annotated

from games.awaw.campaign import Campaign
from games.awaw.chapters.sea_battle.air_cover import own_fleets, own_secrets
from games.awaw.chapters.sea_battle.fight import Fight, SecretBattleOrder, step_form
from games.awaw.chapters.sea_battle.fleets import FIGHTING, light_units, named_units
from games.awaw.chapters.sea_battle.records import Group, HiddenSide, SeaBattle, other
from games.awaw.powers import Alliance
from games.core.forms import Form, titled
from games.core.values import Id

Screened = Annotated[tuple[Id, ...], titled("Screened by choice", "They do not fire.", max_length=120)]


class OrderScreening(SecretBattleOrder, frozen=True, tag="order_screening"):
    """Name the ships to screen in their group's next fleet combat. Naming none is allowed, as a bluff."""

    screened: Screened = ()


def _own_choices(battle: SeaBattle, hidden: HiddenSide, side: Alliance) -> dict[str, str]:
    """Fast carriers and damaged ships are screened anyway."""
    return {
        unit.id: f"Group {group.number}: {unit.label}"
        for group, fleet in own_fleets(battle, hidden, side)
        for unit in (*named_units(group.id, fleet), *light_units(group.id, fleet, FIGHTING))
        if not (unit.ship and (unit.ship.carrier or unit.ship.damaged))
    }


def order_screening(fight: Fight, action: OrderScreening) -> None:
    game, battle, side = fight.game, fight.battle, fight.own_side(action)
    own, hidden = battle.sides[side], fight.hidden(side)
    game.say(f"{own.name} decides which ships to screen")
    with game.unseen(action):
        if not {*action.screened} <= (choices := _own_choices(battle, hidden, side)).keys():
            game.refuse("cannot-screen", "One of those is not a ship that you can screen.", "22.531C")
        hidden.screened = [id for id in choices if id in action.screened]
        for id in hidden.screened:
            game.say(choices[id])
    own.screens = True


def take_screening_orders(fight: Fight, group: Group) -> list[str]:
    """Those for a group that has just been revealed for fleet combat. They serve that engagement alone."""
    if not fight.battle.sides[group.side].screens:
        return []
    hidden = fight.hidden(group.side)
    taken = [id for id in hidden.screened if id.startswith(f"{group.id}-")]
    hidden.screened = [id for id in hidden.screened if id not in taken]
    return taken


def screening_form(game: Campaign, battle: SeaBattle, side: Alliance) -> list[Form]:
    """For the side's own faction, while an enemy group is concealed. Otherwise it screens as it fires."""
    own, hidden = battle.sides[side], own_secrets(game, battle, side)
    choices = _own_choices(battle, hidden, side)
    if not choices or all(group.fleet for group in battle.groups_of(other(side))):
        return []
    made = step_form(
        OrderScreening,
        battle,
        f"Screen ships: {own.name}",
        "22.531C",
        hint="Decide before the enemy's group is revealed.",
        fixed={"faction": own.faction},
        choices={"screened": choices},
        defaults={"screened": hidden.screened},
        numbered=False,
    )
    return [made]
