"""Standing orders: who gives them for a battle, and how they answer its prompts."""

from games.combat.battle import Answer, StandingOrders
from games.combat.battle import answer_by_orders as by_orders
from games.combat.model import Role
from games.core.refusal import malformed
from games.rules.fighting.battle_lines import where
from games.rules.fighting.battles import open_battle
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


def ordered_answer(game: Position, battle: OpenBattle) -> Answer | None:
    """What the side being asked has ordered: for this battle, or else for all of its leading power's."""
    if battle.board.prompt is None:
        return None
    role = battle.board.prompt.role
    standing = game.state.powers[powers_in(game, battle, role)[0]].orders.get(role)
    unordered = _ASK_ME if game.state.options.strict_seats and role == "defender" else StandingOrders()
    return by_orders(battle.site.engagement, battle.board, battle.orders.get(role) or standing or unordered)
