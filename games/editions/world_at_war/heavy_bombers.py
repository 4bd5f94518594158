"""A heavy bomber that has been used is an ordinary bomber until it is re-armed (11.2)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.combat.model import Engagement, merged, without
from games.core.values import Id
from games.editions.world_at_war.building import HEAVY_BOMBER, SPECIAL, UnitsLost, bar_to_upkeep, in_play
from games.rules.fighting.battles import open_battle
from games.rules.model.actions import AbandonBattle, DeclareRaid, Raid
from games.rules.model.decision import Decision, ipcs
from games.rules.model.module import ModuleAction, Offer, Reminder, RuleModule, offer
from games.rules.model.notices import BattleDeclared
from games.rules.model.position import Position
from games.rules.model.state import GameRecord, TurnRecord

REARMING = 5
_MOST = SPECIAL[HEAVY_BOMBER].most or 0


class Unarmed(GameRecord, frozen=True):
    """By power: those that Referee has seen attack or raid since they were last armed."""

    key = "unarmed-bombers"

    bombers: dict[Id, int] = {}


class Rearmed(TurnRecord, frozen=True):
    key = "rearmed"

    bombers: int = 0


class Rearm(ModuleAction, frozen=True, tag="rearm"):
    bombers: Annotated[int, Meta(ge=1, le=2)] = 1


def _unarmed(game: Position, power: str) -> int:
    return game.read(Unarmed).bombers.get(power, 0)


def use_up(game: Decision, power: str, bombers: int) -> None:
    bombers = min(bombers, _MOST - _unarmed(game, power))
    game.put(Unarmed(merged(game.read(Unarmed).bombers, {power: bombers})))


def _strike_off(game: Decision, power: str, bombers: int) -> None:
    """They are armed again, or lost."""
    game.put(Unarmed(without(game.read(Unarmed).bombers, {power: bombers})))


def _check_armed(game: Decision, power: str, bombers: int, committed: int = 0) -> None:
    """In a game begun on paper, Referee has seen none placed, and goes by the cap."""
    used = _unarmed(game, power) + committed
    armed = max(0, (in_play(game, power).get(HEAVY_BOMBER) or _MOST) - used)
    if used and bombers > armed:
        counted = game.types(power)[HEAVY_BOMBER].counted
        message = (
            f"{game.name(power)} has {counted(armed)} armed. One that has been used is entered as a bomber, "
            f"until it is re-armed for {ipcs(REARMING)} at the start of a turn."
        )
        game.forbid_by("not-armed", message, "11.2")


def _sent_to_raid(game: Position, besides: str | None = None) -> int:
    raids = game.state.turn.raids.values()
    return sum(raid.bombers for raid in raids if raid.unit == HEAVY_BOMBER and raid.territory != besides)


def _attacking(engagement: Engagement) -> int:
    return sum(force.units.get(HEAVY_BOMBER, 0) for force in engagement.contingents("attacker"))


def _attack(game: Decision, battle: BattleDeclared) -> None:
    if bombers := _attacking(battle.site.engagement):
        _check_armed(game, battle.site.power, bombers, _sent_to_raid(game))
        use_up(game, battle.site.power, bombers)


def _call_off(game: Decision, action: AbandonBattle) -> None:
    site = open_battle(game, action.battle).site
    _strike_off(game, site.power, _attacking(site.engagement))


def _raid(game: Decision, raid: Raid | DeclareRaid) -> None:
    if raid.unit == HEAVY_BOMBER and game.occupied(game.power, raid.territory):
        _check_armed(game, game.power, raid.bombers, _sent_to_raid(game, besides=raid.territory))
        if isinstance(raid, Raid):
            use_up(game, game.power, raid.bombers)


def _to_rearm(game: Position) -> int:
    """Any may be, since Referee does not see a battle that is fought on the table."""
    not_yet = in_play(game, game.power).get(HEAVY_BOMBER, 0) - game.read(Rearmed).bombers
    return max(not_yet, _unarmed(game, game.power))


def _rearm(game: Decision, action: Rearm) -> None:
    game.forbid_if(bar_to_upkeep(game, game.power, "11.2"))
    bombers = game.types(game.power)[HEAVY_BOMBER].counted
    if action.bombers > _to_rearm(game):
        message = f"{game.name(game.power)} has {bombers(_to_rearm(game))} to re-arm."
        game.forbid_by("not-in-play", message, "11.2")
    game.say(f"{game.name(game.power)} re-arms {bombers(action.bombers)}")
    game.spend(game.power, REARMING * action.bombers, "repair", f"Re-armed {bombers(action.bombers)}", "11.2")
    game.put(Rearmed(game.read(Rearmed).bombers + action.bombers))
    _strike_off(game, game.power, action.bombers)


def _forms(game: Position) -> Iterator[Offer]:
    if _to_rearm(game) and not bar_to_upkeep(game, game.power, "11.2"):
        hint = f"{ipcs(REARMING)} for each that has been used. Otherwise it is an ordinary bomber."
        unarmed = _unarmed(game, game.power)
        yield offer(
            Rearm,
            "Re-arm heavy bombers",
            "11.2",
            "Forces",
            hint,
            defaults={"bombers": unarmed or 1},
            next_step="Re-arm" if unarmed and game.spendable >= REARMING else None,
        )


def _reminders(game: Position) -> Iterator[Reminder]:
    if unarmed := _unarmed(game, game.power):
        bombers = game.types(game.power)[HEAVY_BOMBER].counted(unarmed)
        text = f"Unarmed: {bombers}. Re-arming costs {REARMING} each, before a turn's combat."
        yield Reminder("due", text, "11.2")
    elif HEAVY_BOMBER in in_play(game, game.power):
        yield Reminder("due", "A heavy bomber that has been used rolls one die until it is re-armed.", "11.2")


HEAVY_BOMBERS = RuleModule(
    "heavy-bombers",
    records=[Unarmed, Rearmed],
    actions={Rearm: _rearm},
    notices={
        BattleDeclared: _attack,
        AbandonBattle: _call_off,
        Raid: _raid,
        DeclareRaid: _raid,
        UnitsLost: lambda game, lost: _strike_off(game, lost.power, lost.units.get(HEAVY_BOMBER, 0)),
    },
    forms=_forms,
    reminders=_reminders,
)
