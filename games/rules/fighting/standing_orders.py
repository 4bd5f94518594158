"""Bulk combat: raids declared ahead, standing orders, and fighting by them a round at a time."""

from collections.abc import Sequence
from itertools import dropwhile

from msgspec.structs import replace

from games.combat.battle import (
    Answer,
    Happening,
    PressAnswer,
    RoundBegan,
    StageEnded,
    StandingOrders,
    advance,
)
from games.combat.battle import answer_by_orders as by_orders
from games.combat.model import Role
from games.core.refusal import illegal, malformed
from games.rules.fighting.battle_lines import space_name, where
from games.rules.fighting.battles import open_battle, record_step
from games.rules.fighting.raids import aa_owner, bomber_of, raid_target
from games.rules.model.actions import DeclareRaid, FightRound, GiveOrders, Raid, WithdrawRaid
from games.rules.model.decision import Decision
from games.rules.model.events import OrdersGiven, RaidDeclared, RaidWithdrawn
from games.rules.model.position import Position
from games.rules.model.state import DeclaredRaid, OpenBattle

# At a strict table, nobody loses units by orders they never gave.
_ASK_ME = StandingOrders(ask_casualties=True, ask_submerge=True, ask_retreat=True)


def declare_raid(game: Decision, action: DeclareRaid) -> None:
    land = raid_target(game, action.territory)
    aa_owner(game, land, action.aa_power)
    bombers = bomber_of(game, action.unit).counted(action.bombers)
    game.record(
        RaidDeclared(DeclaredRaid(land.id, action.bombers, action.aa_gun, action.aa_power, action.unit))
    )
    game.say(f"{game.name(game.power)} sends {bombers} to raid {land.name}")


def withdraw_raid(game: Decision, action: WithdrawRaid) -> None:
    land = game.board.territory(action.territory)
    if land.id not in game.state.turn.raids:
        game.refuse("no-such-raid", f"No raid on {land.name} is waiting.", "raid")
    game.record(RaidWithdrawn(land.id))
    game.say(f"The raid on {land.name} is called off")


def give_orders(game: Decision, action: GiveOrders) -> None:
    game.edition.check_units(action.orders.order_of_loss)
    if (action.battle is None) == (action.power is None):
        raise malformed("Orders are for one `battle`, or for all of one `power`'s.")
    power = commanders(game, action)[0]
    game.record(OrdersGiven(power, action.role, action.orders, action.battle))
    task = "attack" if action.role == "attacker" else "defence"
    scope = f": {where(game, open_battle(game, action.battle).site)}" if action.battle else ""
    game.say(f"{game.name(power)} gives standing orders for the {task}{scope}")


def commanders(game: Position, action: GiveOrders) -> tuple[str, ...]:
    if action.battle is None:
        return (game.board.power(action.power or game.power).id,)
    return powers_in(game, open_battle(game, action.battle), action.role)


def powers_in(game: Position, battle: OpenBattle, role: Role) -> tuple[str, ...]:
    """The powers that fight on one side of a battle, those of its present stage first."""
    if role == "attacker":
        return (battle.site.power,)
    sea, land = battle.site.engagement.sea, battle.site.engagement.land
    theatres = filter(None, (sea, land) if battle.board.stage == "sea" else (land, sea))
    defenders = tuple(dict.fromkeys(d.power for theatre in theatres for d in theatre.defenders))
    return defenders or tuple(p.id for p in game.board.powers if not game.allied(p.id, battle.site.power))


def _ordered_answer(game: Position, battle: OpenBattle) -> Answer | None:
    """What the side being asked has ordered: for this battle, or else for all of its leading power's."""
    if battle.board.prompt is None:
        return None
    role = battle.board.prompt.role
    standing = game.state.powers[powers_in(game, battle, role)[0]].orders.get(role)
    unordered = _ASK_ME if game.state.options.strict_seats and role == "defender" else StandingOrders()
    return by_orders(battle.site.engagement, battle.board, battle.orders.get(role) or standing or unordered)


def fight_round(game: Decision, action: FightRound) -> None:
    battle = open_battle(game, action.battle)
    answer, began_in = _ordered_answer(game, battle), battle.board.round
    place = space_name(game, battle.site, battle.board.stage)
    if answer is None:
        raise illegal("ask-me", "The orders leave this choice to the player.")
    happenings: list[Happening] = []
    while answer is not None and not _round_is_over(happenings, answer):
        board, more = advance(battle.site.engagement, battle.board, answer, game.dice)
        happenings += more
        battle = replace(battle, board=board)
        answer = _ordered_answer(game, battle)
    number = happenings[0].round if happenings and isinstance(happenings[0], RoundBegan) else began_in
    fought = f"round {number}" if number else "opening fire"
    game.say(f"Battle, {place}: {fought}, by standing orders")
    untold = [happening for happening in happenings if not isinstance(happening, RoundBegan)]
    record_step(game, action.battle, battle.board, tuple(happenings), untold)


def _round_is_over(happenings: Sequence[Happening], answer: Answer) -> bool:
    """It ends short of pressing on, so that the attacker can still retreat if the orders go no further.

    Where nobody can retreat, the next round or stage has begun by then, but has rolled nothing.
    """
    fought = list(dropwhile(lambda happening: isinstance(happening, RoundBegan), happenings))
    moved_on = any(isinstance(happening, RoundBegan | StageEnded) for happening in fought)
    return moved_on or (bool(fought) and isinstance(answer, PressAnswer))


def combat_plan(game: Position) -> list[str]:
    """What is declared, in the rulebook's order: raids (by territory), amphibious assaults, then the rest.

    Within each kind the attacker chooses the order, by the order of declaring.
    """

    def amphibious(battle: OpenBattle) -> bool:
        engagement = battle.site.engagement
        return bool(engagement.land and (engagement.sea or engagement.seaborne))

    battles = sorted(game.state.battles.values(), key=lambda battle: not amphibious(battle))
    return [*game.state.turn.raids, *(battle.site.id for battle in battles)]


def next_step(game: Position, planned: str) -> Raid | FightRound | None:
    """The action that carries a planned raid or battle on. None while it waits for a player."""
    if raid := game.state.turn.raids.get(planned):
        return Raid(raid.territory, raid.bombers, raid.aa_gun, raid.aa_power, unit=raid.unit)
    return FightRound(planned) if _ordered_answer(game, game.state.battles[planned]) else None
