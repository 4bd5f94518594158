"""Who may use banzai attacks, kamikaze and marines, and how many in a turn."""

from msgspec.structs import replace

from games.combat.battle.special_rules import Tactic
from games.combat.doctrine import Allowance
from games.combat.model import Engagement, merged, without
from games.editions.world_at_war.combat.doctrine import CHARGES, DIVES, LANDINGS
from games.rules.fighting.battles import open_battle
from games.rules.fighting.forces import tactics_open, tactics_used
from games.rules.model.actions import AbandonBattle
from games.rules.model.decision import Decision
from games.rules.model.module import RuleModule
from games.rules.model.notices import BattleDeclared
from games.rules.model.position import Position
from games.rules.model.state import TurnRecord

_LIMITED = {
    "banzai": (CHARGES, "banzai attack"),
    "kamikaze": (DIVES, "kamikaze attack"),
    "marines": (LANDINGS, "marine"),
}


class TacticsUsed(TurnRecord, frozen=True):
    """It lasts through a second impulse."""

    key = "tactics"

    used: dict[str, int] = {}


def is_open(game: Position, power: str, allowance: Allowance) -> bool:
    return power == allowance.power and game.round >= allowance.from_round


def _left(game: Position, power: str, tactic: Tactic) -> Tactic:
    if tactic.field not in _LIMITED:
        return tactic
    (allowance, _), used = _LIMITED[tactic.field], tactics_used(game).get(tactic.field, 0)
    usable = is_open(game, power, allowance) and not (used and allowance is LANDINGS)
    return replace(tactic, most=max(0, allowance.most - used) if usable else 0)


def _open(game: Position, power: str) -> list[Tactic]:
    left = (_left(game, power, tactic) for tactic in tactics_open.usual(game, power))
    return [tactic for tactic in left if tactic.most != 0]


def _declared(engagement: Engagement) -> dict[str, int]:
    declared = (theatre.tactics for theatre in engagement.theatres)
    return merged(
        *({"banzai": t.banzai, "kamikaze": bool(t.kamikaze), "marines": t.marines} for t in declared)
    )


def _spend(game: Decision, battle: BattleDeclared) -> None:
    for name, count in _declared(battle.site.engagement).items():
        (allowance, one), used = _LIMITED[name], tactics_used(game).get(name, 0)
        who, rule, many = game.name(allowance.power), allowance.rule, f"{one}s"
        if not is_open(game, battle.site.power, allowance):
            when = f", from round {allowance.from_round}" if allowance.from_round > 1 else ""
            game.forbid_by("no-such-tactic", f"Only {who} has {many}{when}.", rule)
        elif used and allowance is LANDINGS:
            game.forbid_by("over-the-limit", f"{who} has named its {many} for this turn.", rule)
        elif used + count > allowance.most:
            most = f"{allowance.most} {one if allowance.most == 1 else many}"
            so_far = f", and has used {used}" if used else ""
            game.forbid_by("over-the-limit", f"{who} has {most} a turn{so_far}.", rule)
        game.put(TacticsUsed(merged(tactics_used(game), {name: count})))
        game.say(f"With {count} {one if count == 1 else many}")


def _refund(game: Decision, action: AbandonBattle) -> None:
    engagement = open_battle(game, action.battle).site.engagement
    game.put(TacticsUsed(without(tactics_used(game), _declared(engagement))))


ALLOWANCES = RuleModule(
    "allowances",
    records=[TacticsUsed],
    notices={BattleDeclared: _spend, AbandonBattle: _refund},
    replaces=[tactics_open.by(_open), tactics_used.by(lambda game: game.read(TacticsUsed).used)],
)
