"""Standing orders: who gives them for a battle, and how they answer its prompts."""

from collections.abc import Mapping

from games.combat.battle import Answer, StandingOrders
from games.combat.battle import answer_by_orders as by_orders
from games.combat.battle.orders import left_to_the_odds
from games.combat.model import Contingent, Role, merged, spelled
from games.combat.odds.swing import Stakes, check_stakes
from games.combat.odds.waves import Wave
from games.core.refusal import illegal, malformed
from games.rules.fighting.battle_lines import where
from games.rules.fighting.battles import open_battle
from games.rules.fighting.forces import unit_types
from games.rules.model.actions import GiveOrders
from games.rules.model.decision import Decision
from games.rules.model.events import OrdersGiven
from games.rules.model.position import Position
from games.rules.model.state import OpenBattle

# At a strict table, nobody loses units by orders they never gave.
_ASK_ME = StandingOrders(ask_casualties=True, ask_submerge=True, ask_retreat=True)


def give_orders(game: Decision, action: GiveOrders) -> None:
    game.edition.check_units(action.orders.order_of_loss)
    if (action.battle is None) == (action.power is None):
        raise malformed("Orders are for one `battle`, or for all of one `power`'s.")
    power = commanders(game, action)[0]
    _check_odds(game, action)
    game.record(OrdersGiven(power, action.role, action.orders, action.battle))
    task = "attack" if action.role == "attacker" else "defence"
    scope = f": {where(game, open_battle(game, action.battle).site)}" if action.battle else ""
    game.say(f"{game.name(power)} gives standing orders for the {task}{scope}")
    if action.battle and (
        enemy := counter_attackers(game, open_battle(game, action.battle), action.orders.counter_attack)
    ):
        game.say(f"It expects a counter-attack by {spelled(enemy.units, enemy.types)}")


def _check_odds(game: Position, action: GiveOrders) -> None:
    orders = action.orders
    if orders.needs_odds and not game.state.options.odds:
        raise illegal("odds-off", "This table has switched odds off, so no retreat can depend on them.")
    game.edition.check_units(orders.counter_attack)
    if merged(orders.counter_attack):
        if action.battle is None or action.role != "attacker":
            raise malformed("A counter-attack is named by the attacker, for one battle.")
        battle = open_battle(game, action.battle)
        enemy = counter_attackers(game, battle, orders.counter_attack)
        check_stakes([Wave(battle.site.engagement)], Stakes(counter_attack=enemy))


def counter_attackers(game: Position, battle: OpenBattle, units: Mapping[str, int]) -> Contingent | None:
    """They have the values of the territory's leading defender."""
    if not (units := merged(units)):
        return None
    land = battle.site.engagement.land
    power = land.defenders[0].power if land and land.defenders else powers_in(game, battle, "defender")[0]
    types = unit_types(game, power)
    return Contingent(power, dict(units), {unit: types[unit] for unit in units})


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


def orders_in_force(game: Position, battle: OpenBattle, role: Role) -> StandingOrders:
    """Those for this battle, or else for all of the side's leading power's."""
    standing = game.state.powers[powers_in(game, battle, role)[0]].orders.get(role)
    unordered = _ASK_ME if game.state.options.strict_seats and role == "defender" else StandingOrders()
    return battle.orders.get(role) or standing or unordered


def ordered_answer(game: Position, battle: OpenBattle) -> Answer | None:
    """What the side being asked has ordered."""
    if battle.board.prompt is None:
        return None
    orders = orders_in_force(game, battle, battle.board.prompt.role)
    return by_orders(battle.site.engagement, battle.board, orders)


def waits_for_the_odds(game: Position, battle: OpenBattle) -> bool:
    """Whether they are to choose between pressing and retreating. With odds switched off, the player does."""
    orders = orders_in_force(game, battle, "attacker")
    wanted = game.state.options.odds and left_to_the_odds(battle.site.engagement, battle.board, orders)
    return wanted and ordered_answer(game, battle) is None
