"""Combat air patrol and air cover, which each side assigns in secret (22.442, 23.3)."""

from typing import Annotated

from games.awaw.campaign import Campaign
from games.awaw.chapters.sea_battle.fight import (
    Fight,
    SecretBattleOrder,
    step_form,
)
from games.awaw.chapters.sea_battle.fleets import Fleet
from games.awaw.chapters.sea_battle.records import (
    Group,
    HiddenSide,
    HiddenSides,
    SeaBattle,
)
from games.awaw.orders import Few
from games.awaw.powers import Alliance
from games.core.forms import Form, titled
from games.core.values import Id


class OrderAirDefenses(SecretBattleOrder, frozen=True, tag="order_air_defenses"):
    """Assign CAP and air cover to combat groups. The orders stand until they are changed."""

    cap: Annotated[dict[Id, Few], titled("NAS on combat air patrol", max_length=6)] = {}
    cover: Annotated[dict[Id, Few], titled("AAS on air cover", max_length=6)] = {}


def _most_cap(nas: int) -> int:
    return -(-nas // 3)  # 23.33


def cap_of(battle: SeaBattle, orders: HiddenSide, group: Group, nas: int) -> int:
    """Without orders, all that may fly CAP do, unless the enemy is known to have no aircraft."""
    usual = _most_cap(nas) if battle.sides[group.side].now.threatened else 0
    return min(orders.cap.get(group.id, usual), _most_cap(nas))


def cover_of(battle: SeaBattle, orders: HiddenSide, group: Group) -> int:
    """Without orders, the group with the lowest number has it all."""
    cover = battle.sides[group.side].support.cover
    if not orders.cover:
        return cover if battle.groups_of(group.side)[:1] == [group] else 0
    return min(max(orders.cover.get(group.id, 0) - group.now.cover_lost, 0), cover)


def own_secrets(game: Campaign, battle: SeaBattle, side: Alliance) -> HiddenSide:
    return game.secret(HiddenSides, battle.sides[side].faction).battles.get(battle.id, HiddenSide())


def own_fleets(battle: SeaBattle, hidden: HiddenSide, side: Alliance) -> list[tuple[Group, Fleet]]:
    """The groups that began this round, as far as `hidden` shows their fleets."""
    groups = (group for group in battle.groups.values() if group.side == side and not group.withdrawn)
    pairs = ((group, group.fleet or hidden.fleets.get(group.id)) for group in groups)
    return sorted(((group, fleet) for group, fleet in pairs if fleet), key=lambda pair: pair[0].number)


def may_order_defenses(battle: SeaBattle) -> bool:
    """Before the search; a raid has none, so there it is before the first strike."""
    flown = any(side.now.flown for side in battle.sides.values())
    unflown_raid = battle.raid is not None and battle.stage == "strikes" and not flown
    return unflown_raid or battle.stage in ("groups", "search", "withdrawal", "hunt", "pursuers")


def order_defenses(fight: Fight, action: OrderAirDefenses) -> None:
    game, battle, side = fight.game, fight.battle, fight.own_side(action)
    own, hidden = battle.sides[side], fight.hidden(side)
    if not may_order_defenses(battle):
        game.forbid("air-assigned", "CAP and air cover are assigned before the round's search.", "22.41C")
    game.say(f"{own.name} assigns its CAP and air cover")
    with game.unseen(action):
        groups = battle.groups_of(side)
        if not {*action.cap, *action.cover} <= {group.id for group in groups}:
            game.refuse("no-such-group", "One of those combat groups is not yours.", "23.31")
        if sum(action.cover.values()) > own.support.cover:
            game.refuse("too-much-cover", f"{own.support.cover} AAS fly air cover.", "22.4421")
        for group in groups:
            fleet = fight.fleet(group)
            if (cap := action.cap.get(group.id, 0)) > (most := _most_cap(min(fleet.nas, fleet.decks))):
                game.refuse("too-much-cap", f"Group {group.number} may fly {most} NAS as CAP.", "23.33")
            hidden.cap[group.id], hidden.cover[group.id] = cap, action.cover.get(group.id, 0)
            game.say(f"Group {group.number}: {cap} on CAP, {hidden.cover[group.id]} on air cover")
    own.ordered = True


def defenses_form(game: Campaign, battle: SeaBattle, side: Alliance) -> list[Form]:
    """For the side's own faction, if it has any CAP or air cover to assign."""
    own, hidden = battle.sides[side], own_secrets(game, battle, side)
    groups = [
        (group, min(fleet.nas, fleet.decks))
        for group, fleet in own_fleets(battle, hidden, side)
        if group.present
    ]
    patrols = {group.id: f"Group {group.number}: up to {_most_cap(nas)}" for group, nas in groups if nas}
    if not (may_order_defenses(battle) and groups and (patrols or own.support.cover)):
        return []
    made = step_form(
        OrderAirDefenses,
        battle,
        f"CAP and air cover: {own.name}",
        "23.3",
        hint="The other NAS are for air strikes.",
        fixed={"faction": own.faction},
        choices={"cap": patrols, "cover": {group.id: f"Group {group.number}" for group, _ in groups}},
        defaults={
            "cap": {group.id: cap_of(battle, hidden, group, nas) for group, nas in groups if nas},
            "cover": {group.id: cover_of(battle, hidden, group) for group, _ in groups},
        },
        without=["cap"] * (not patrols) + ["cover"] * (not own.support.cover),
        numbered=False,
    )
    return [made]
