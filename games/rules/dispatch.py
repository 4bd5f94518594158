"""From an action to the rule that decides it."""

from collections.abc import Callable
from typing import Any

from games.rules import actions as a
from games.rules import (
    banker,
    battles,
    bids,
    blanks,
    control,
    mobilize,
    orders,
    purchase,
    raids,
    research,
    turns,
)
from games.rules.decision import Decision
from games.rules.informed import Informed

_Handlers = dict[type, Callable[[Decision, Any], None]]

_AT_ANY_TIME: _Handlers = {
    a.Adjust: banker.adjust,
    a.AdjustTerritory: banker.adjust_territory,
    a.ChangeOptions: banker.change_options,
    a.GiveOrders: orders.give_orders,
    a.MakeBid: bids.bid,
    a.SettleBid: bids.settle_bid,
    a.DescribeTerritory: blanks.describe_territory,
    a.SetCosts: blanks.set_costs,
}
_IN_PLAY: _Handlers = {
    a.Research: research.research,
    a.Breakthrough: research.breakthrough,
    a.Purchase: purchase.purchase,
    a.Capture: control.capture,
    a.Raid: raids.raid,
    a.AaFire: raids.aa_fire,
    a.Rocket: raids.rocket,
    a.DeclareRaid: orders.declare_raid,
    a.WithdrawRaid: orders.withdraw_raid,
    a.BeginBattle: battles.begin_battle,
    a.AnswerBattle: battles.answer_battle,
    a.FightRound: orders.fight_round,
    a.AbandonBattle: battles.abandon_battle,
    a.Mobilize: mobilize.mobilize,
    a.EndTurn: turns.end_turn,
    a.EditionAction: lambda game, action: game.edition.extension.decide(game, action.matter),
}
_HANDLERS = _AT_ANY_TIME | _IN_PLAY


def dispatch(game: Decision, action: a.Action) -> None:
    if type(action) in _IN_PLAY:
        bids.check_settled(game)
    game.facts = action.facts if isinstance(action, Informed) else {}
    blanks.ask_about(game, action)
    game.edition.extension.before(game, action)
    game.end_prelude()
    _HANDLERS[type(action)](game, action)
    game.edition.extension.after(game, action)
