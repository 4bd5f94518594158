"""Bulk combat: the order of what is declared, and fighting it by standing orders a round at a time."""

from collections.abc import Sequence
from itertools import dropwhile

from msgspec.structs import replace

from games.combat.battle import Answer, Happening, PressAnswer, RetreatAnswer, RoundBegan, StageEnded, advance
from games.core.refusal import illegal
from games.rules.fighting.battle_lines import space_name
from games.rules.fighting.battles import open_battle, record_step
from games.rules.fighting.standing_orders import ordered_answer, waits_for_the_odds
from games.rules.model.actions import FightRound, Raid
from games.rules.model.decision import Decision
from games.rules.model.position import Position
from games.rules.model.state import OpenBattle


def fight_round(game: Decision, action: FightRound) -> None:
    battle = open_battle(game, action.battle)
    answer, began_in = ordered_answer(game, battle), battle.board.round
    place = space_name(game, battle.site, battle.board.stage)
    if waits_for_the_odds(game, battle):
        if action.by_odds is None:
            raise illegal("left-to-the-odds", "The orders leave this choice to the odds: give `by_odds`.")
        answer = PressAnswer() if action.by_odds == "press" else RetreatAnswer()
    elif action.by_odds:
        raise illegal("not-left-to-the-odds", "The orders do not leave this choice to the odds.")
    if answer is None:
        raise illegal("ask-me", "The orders leave this choice to the player.")
    happenings: list[Happening] = []
    while answer is not None and not _round_is_over(happenings, answer):
        board, more = advance(battle.site.engagement, battle.board, answer, game.dice)
        happenings += more
        battle = replace(battle, board=board)
        answer = ordered_answer(game, battle)
    number = happenings[0].round if happenings and isinstance(happenings[0], RoundBegan) else began_in
    fought = f"battle round {number}" if number else "opening fire"
    game.say(f"Battle, {place}: {fought}, by standing orders")
    if action.by_odds:
        game.say(f"The odds say to {'press on' if action.by_odds == 'press' else 'retreat'}")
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
    return FightRound(planned) if ordered_answer(game, game.state.battles[planned]) else None
