"""Fighting one battle on in place: to its end, or until the attacker is down to so many units."""

from msgspec.structs import replace

from games.combat.battle import (
    Answer,
    Happening,
    PressPrompt,
    RoundBegan,
    StandingOrders,
    advance,
    answer_by_orders,
)
from games.core.refusal import illegal
from games.core.words import counted
from games.rules.fighting.battle_lines import space_name
from games.rules.fighting.battles import check_prompt, open_battle, record_step
from games.rules.fighting.standing_orders import ordered_answer, orders_in_force
from games.rules.model import actions as a
from games.rules.model.decision import Decision
from games.rules.model.events import FightingOnOrdered
from games.rules.model.position import Position
from games.rules.model.state import FightingOn, OpenBattle

MAX_ROUNDS = 100  # in one entry, which holds the lock and has a size limit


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
    _order(game, battle, FightingOn(action.down_to))


def _order(game: Decision, battle: OpenBattle, order: FightingOn) -> None:
    if game.state.options.dice == "real":
        raise illegal("real-dice-only", "This table rolls real dice, so its battles are fought by hand.")
    given, followed = orders_in_force(game, battle, "attacker"), _attackers_orders(game, battle)
    if _may_retreat(given):
        game.say("Its standing order to retreat does not apply")
    if given.submerge and not followed.submerge and _has_submarines(battle):
        game.say("Its submarines stay and fight, whatever its standing orders say")
    game.record(FightingOnOrdered(battle.site.id, order))


def _has_submarines(battle: OpenBattle) -> bool:
    sea = battle.site.engagement.sea
    return sea is not None and any(sea.attacker.types[unit].submarine for unit in sea.attacker.units)


def _may_retreat(orders: StandingOrders) -> bool:
    by_count = orders.retreat_after_round or orders.retreat_at_units or orders.retreat_when_only_planes
    return bool(by_count or orders.needs_odds)


def carry_on(game: Decision, action: a.Action) -> None:
    """After an action in a battle that is to be fought on, go as far as the defender's orders allow."""
    match action:
        case a.BeginBattle(fight_on=True) if (begun := f"b{game.version}") in game.state.battles:
            _order(game, game.state.battles[begun], FightingOn())
            _fight(game, game.state.battles[begun])
        case a.GiveOrders(role="attacker", battle=str(id)) if (
            _may_retreat(action.orders) or action.orders.ask_retreat
        ):
            if game.state.battles[id].fighting_on:
                game.say("These take the place of fighting on")
                game.record(FightingOnOrdered(id, None))
        case a.FightOn() | a.AnswerBattle() | a.GiveOrders() | a.ChangeForces() | a.FixRoll():
            if battle := game.state.battles.get(action.battle or ""):
                _fight(game, battle)


def _fight(game: Decision, battle: OpenBattle) -> None:
    if battle.fighting_on is None:
        return
    down_to, began = battle.fighting_on.down_to, battle.board
    happenings: list[Happening] = []
    rounds = 0
    while not (down_to and _is_down_to(battle, down_to)) and (answer := _answer(game, battle)):
        if rounds >= MAX_ROUNDS:
            break
        board, more = advance(battle.site.engagement, battle.board, answer, game.dice)
        happenings += more
        rounds += sum(isinstance(happening, RoundBegan) for happening in more)
        battle = replace(battle, board=board)
    too_long = rounds >= MAX_ROUNDS and battle.board.outcome is None
    if too_long or (down_to and _is_down_to(battle, down_to)):
        game.record(FightingOnOrdered(battle.site.id, None))
    if battle.board is not began:
        record_step(game, battle.site.id, battle.board, tuple(happenings), untold=happenings)
    if too_long:
        game.note(
            "long-battle", f"Referee stops after {MAX_ROUNDS} battle rounds. Fight on again to go further."
        )


def _units(battle: OpenBattle) -> int:
    return sum(stack.count for stack in battle.board.attacker.stacks)


def _is_down_to(battle: OpenBattle, units: int) -> bool:
    """It stops only where the attacker has a retreat to choose."""
    return isinstance(battle.board.prompt, PressPrompt) and _units(battle) <= units


def _answer(game: Position, battle: OpenBattle) -> Answer | None:
    prompt = battle.board.prompt
    if prompt is None or prompt.role == "defender":
        return ordered_answer(game, battle)
    return answer_by_orders(battle.site.engagement, battle.board, _attackers_orders(game, battle))


def _attackers_orders(game: Position, battle: OpenBattle) -> StandingOrders:
    """They say what to lose, but never to ask or to retreat. Only orders for this battle submerge."""
    given = orders_in_force(game, battle, "attacker")
    submerge = given.submerge and "attacker" in battle.orders
    return StandingOrders(given.order_of_loss, given.keep_land_unit, submerge)
