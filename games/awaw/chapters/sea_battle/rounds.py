"""A battle's stages, and the entries that move it on. A stage that needs no player is passed through."""

from collections.abc import Callable
from typing import Any

from games.awaw.campaign import Campaign
from games.awaw.chapters.sea_battle import (
    air,
    air_cover,
    approach,
    corrections,
    engagements,
    forces,
    gunnery,
    numbering,
    raids,
    screening,
    search,
    submarines,
    withdrawal,
)
from games.awaw.chapters.sea_battle.fight import BattleOrder, Fight, Owed, SecretBattleOrder, Step, going_to
from games.awaw.chapters.sea_battle.records import VOLLEYS, SeaBattle, SeaBattles, Stage
from games.awaw.play import Play
from games.core.engine import Command


def _begin_round(fight: Fight) -> None:
    if not withdrawal.ends(fight):
        search.begin_round(fight)


def _nothing(game: Campaign, battle: SeaBattle) -> list[Owed]:
    return []


STEPS: dict[Stage, Step] = {
    "groups": Step(numbering.groups_owed, _begin_round),
    "search": Step(search.search_owed, going_to("strikes")),
    "strikes": Step(air.strike_owed, engagements.pair_off),
    "approach": Step(approach.approach_owed),
    "air-attack": Step(air.attack_owed, going_to("strikes")),
    "pairing": Step(_nothing, engagements.next_pair),
    **dict.fromkeys(VOLLEYS, Step(gunnery.volley_owed, gunnery.pass_volley)),
    "chase": Step(engagements.chase_owed, going_to("submarines")),
    "evasion": Step(engagements.evasion_owed, going_to("pairing")),
    "submarines": Step(submarines.submarine_owed, withdrawal.close_round),
    "withdrawal": Step(withdrawal.withdrawal_owed),
    "hunt": Step(raids.hunt_owed),
    "pursuers": Step(raids.pursuers_owed),
    "convoy": Step(raids.convoy_owed, raids.turn_for_home),
    "over": Step(_nothing),
}


def owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    return STEPS[battle.stage].owes(game, battle)


def _go_on(fight: Fight, taken: bool) -> None:
    """If no step was `taken`, the one that waits keeps its number, so that its open forms stay good."""
    game, battle, stage = fight.game, fight.battle, fight.battle.stage
    while battle.stage != "over" and not owed(game, battle):
        STEPS[battle.stage].leave(fight)
    battle.step += taken or battle.stage != stage
    battle.latest = game.lines[0][:3000]
    fight.save()


def _opening(begin: Callable[[Play, Any], Fight]) -> Callable[[Play, Any], None]:
    return lambda game, action: _go_on(begin(game, action), True)


def _at(
    rule: Callable[[Fight, Any], None], *stages: Stage, taken: bool = True
) -> Callable[[Play, Any], None]:
    """An entry for these stages of an open battle, or with none for any."""

    def decide(game: Play, action: BattleOrder | SecretBattleOrder) -> None:
        battle = game.read(SeaBattles).battles.get(action.battle)
        if not battle or battle.stage == "over":
            game.refuse("no-battle", "That naval battle is over, or was never begun.", "22.71")
        if action.step not in (None, battle.step) or battle.stage not in (stages or STEPS):
            waiting = ". ".join(each.text for each in owed(game, battle))
            game.refuse("step-taken", f"The battle is at another step: {waiting}.", "22.41")
        fight = Fight(game, battle)
        rule(fight, action)
        _go_on(fight, taken)

    return decide


ACTIONS: dict[type[Command], Callable[[Play, Any], None]] = {
    forces.BeginSeaBattle: _opening(forces.begin_sea_battle),
    numbering.FormCombatGroups: _at(numbering.form_groups, "groups"),
    forces.ReinforceSeaBattle: _at(forces.reinforce, "withdrawal", taken=False),
    corrections.SetBattleSupport: _at(corrections.set_support, taken=False),
    corrections.CorrectCombatGroup: _at(corrections.correct_group),
    search.SearchInBattle: _at(search.search, "search"),
    air_cover.OrderAirDefenses: _at(air_cover.order_defenses, taken=False),
    screening.OrderScreening: _at(screening.order_screening, taken=False),
    air.LaunchAirStrike: _at(air.launch, "strikes"),
    approach.FlyAirStrike: _at(approach.fly, "approach"),
    air.AttackFromTheAir: _at(air.attack, "air-attack"),
    gunnery.FireVolley: _at(gunnery.fire_volley, *VOLLEYS),
    engagements.EngageCombatGroup: _at(engagements.engage_group, "chase"),
    engagements.AnswerChase: _at(engagements.answer_chase, "evasion"),
    submarines.AttackInBattleBySubmarine: _at(submarines.attack, "submarines"),
    withdrawal.EndBattleRound: _at(withdrawal.end_round, "withdrawal"),
    withdrawal.CallOffSeaBattle: _at(withdrawal.call_off),
    raids.SendRaiders: _opening(raids.send_raiders),
    raids.EngageRaiders: _at(raids.engage_raiders, "pursuers"),
    raids.RaidTransports: _at(raids.raid_transports, "convoy"),
    raids.HuntRaidersHome: _at(raids.hunt_home, "hunt"),
}
