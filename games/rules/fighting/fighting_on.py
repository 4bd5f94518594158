"""Fighting one battle on in place: to its end, or until the attacker is down to so many units."""

from msgspec.structs import replace

from games.combat.battle import Answer, Happening, PressPrompt, StandingOrders, advance, answer_by_orders
from games.core.refusal import illegal
from games.core.words import counted
from games.rules.fighting.battle_lines import space_name
from games.rules.fighting.battles import check_prompt, open_battle, record_step
from games.rules.fighting.standing_orders import ordered_answer
from games.rules.model import actions as a
from games.rules.model.decision import Decision
from games.rules.model.events import FightingOnOrdered
from games.rules.model.position import Position
from games.rules.model.state import FightingOn, OpenBattle


def fight_on(game: Decision, action: a.FightOn) -> None:
    battle = open_battle(game, action.battle)
    check_prompt(battle, action.prompt_id)
    heading = f"Battle, {space_name(game, battle.site, battle.board.stage)}: {game.name(battle.site.power)}"
    if action.stop:
        game.say(f"{heading} goes back to fighting by hand")
        game.record(FightingOnOrdered(action.battle, None))
        return
    if action.down_to and _is_down_to(battle, action.down_to):
        raise illegal(
            "already-down-to", f"The attacker is already down to {counted(_units(battle), 'unit')}."
        )
    until = f"until it is down to {counted(action.down_to, 'unit')}" if action.down_to else "to the end"
    game.say(f"{heading} fights {until}")
    _order(game, action.battle, FightingOn(action.down_to))


def _order(game: Decision, battle: str, order: FightingOn) -> None:
    if game.state.options.dice == "real":
        raise illegal("real-dice-only", "This table rolls real dice, so its battles are fought by hand.")
    game.record(FightingOnOrdered(battle, order))


def carry_on(game: Decision, action: a.Action) -> None:
    """After an action in a battle that is to be fought on, go as far as the defender's orders allow."""
    match action:
        case a.BeginBattle(fight_on=True) if (begun := f"b{game.version}") in game.state.battles:
            _order(game, begun, FightingOn())
            _fight(game, game.state.battles[begun])
        case a.FightOn() | a.AnswerBattle() | a.GiveOrders() | a.ChangeForces() | a.FixRoll():
            if battle := game.state.battles.get(action.battle or ""):
                _fight(game, battle)


def _fight(game: Decision, battle: OpenBattle) -> None:
    if battle.fighting_on is None:
        return
    down_to, began = battle.fighting_on.down_to, battle.board
    happenings: list[Happening] = []
    while not (down_to and _is_down_to(battle, down_to)) and (answer := _answer(game, battle)):
        board, more = advance(battle.site.engagement, battle.board, answer, game.dice)
        happenings += more
        battle = replace(battle, board=board)
    if down_to and _is_down_to(battle, down_to):
        game.record(FightingOnOrdered(battle.site.id, None))
    if battle.board is not began:
        record_step(game, battle.site.id, battle.board, tuple(happenings), untold=happenings)


def _units(battle: OpenBattle) -> int:
    return sum(stack.count for stack in battle.board.attacker.stacks)


def _is_down_to(battle: OpenBattle, units: int) -> bool:
    """It stops only where the attacker has a retreat to choose."""
    return isinstance(battle.board.prompt, PressPrompt) and _units(battle) <= units


def _answer(game: Position, battle: OpenBattle) -> Answer | None:
    """The defender's is by its orders. The attacker's says what to lose, but never to ask or to retreat."""
    prompt = battle.board.prompt
    if prompt is None or prompt.role == "defender":
        return ordered_answer(game, battle)
    given = battle.orders.get("attacker") or game.state.powers[battle.site.power].orders.get("attacker")
    given = given or StandingOrders()
    orders = StandingOrders(given.order_of_loss, given.keep_land_unit, given.submerge)
    return answer_by_orders(battle.site.engagement, battle.board, orders)
