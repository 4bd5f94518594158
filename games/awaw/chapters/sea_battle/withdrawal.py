"""The end of a round: withdrawal, and whether the battle goes on (22.6, 22.7)."""

from functools import partial
from typing import Annotated

from games.awaw.campaign import Campaign
from games.awaw.chapters.sea_battle.fight import BattleOrder, Fight, Owed, step_form
from games.awaw.chapters.sea_battle.losses import conclude
from games.awaw.chapters.sea_battle.records import LAST_ROUND, SIDES, SeaBattle, other
from games.awaw.powers import Alliance
from games.core.forms import Form, titled
from games.core.values import Id


class EndBattleRound(BattleOrder, frozen=True, tag="end_battle_round"):
    """What withdraws is a side (`axis`), one of its groups, or its damaged ships (`axis-damaged`)."""

    withdrawn: Annotated[
        tuple[Id, ...], titled("Withdrawing", "With none, both sides fight on.", max_length=16)
    ] = ()


class CallOffSeaBattle(BattleOrder, frozen=True, tag="call_off_sea_battle"):
    """End a battle where it stands, and post its losses so far."""


def _beaten(fight: Fight, side: Alliance) -> bool:
    """22.71. A concealed group has never been attacked."""
    groups = fight.battle.groups_of(side)
    if not any(group.fleet is None or group.fleet.sound for group in groups):
        return True
    evaded = all(group.now.evaded for group in groups)
    return evaded and not any(fight.fleet(group).operational_carriers for group in groups)


def ends(fight: Fight) -> bool:
    """Conclude the battle if a side is beaten (22.72)."""
    standing = [fight.battle.sides[side].name for side in SIDES if not _beaten(fight, side)]
    if len(standing) < len(SIDES):
        conclude(fight, f"{standing[0]} wins the battle" if standing else "Neither side holds the sea")
    return len(standing) < len(SIDES)


def close_round(fight: Fight) -> None:
    if not ends(fight):
        fight.battle.stage = "withdrawal"


def _options(battle: SeaBattle) -> dict[str, str]:
    """The round's loser comes first, as it announces first (22.61A)."""

    def losses(side: Alliance) -> tuple[int, int, bool]:
        return battle.sides[side].now.sunk, battle.sides[side].now.damaged, side == battle.intercepting

    loser, options = max(SIDES, key=losses), {}
    for side in (loser, other(loser)):
        name, groups = battle.sides[side].name, battle.groups_of(side)
        options[str(side)] = f"{name}: all"
        options |= {group.id: f"{name}: group {group.number}" for group in groups if len(groups) > 1}
        if any(group.fleet and group.fleet.damaged_factors for group in groups):
            options[f"{side}-damaged"] = f"{name}: damaged ships"
    return options


def end_round(fight: Fight, action: EndBattleRound) -> None:
    game, battle, options = fight.game, fight.battle, _options(fight.battle)
    if not {*action.withdrawn} <= {*options, *(g.id for side in SIDES for g in battle.groups_of(side))}:
        game.refuse("no-such-group", "One of those is not in the battle.", "22.61")
    chosen = (words.partition(": ") for key, words in options.items() if key in action.withdrawn)
    leaving = [f"{name} withdraws" + f" its {what}" * (what != "all") for name, _, what in chosen]
    game.say("; ".join(leaving) or f"Round {battle.round} ends")
    for group in (group for side in SIDES for group in battle.groups_of(side)):
        if group.fleet and f"{group.side}-damaged" in action.withdrawn:
            group.fleet.retire_damaged()
        group.withdrawn = group.id in action.withdrawn or group.side in action.withdrawn
    if ends(fight):
        return
    if battle.round == LAST_ROUND:
        conclude(fight, f"The battle ends undecided: Referee keeps {LAST_ROUND} rounds")
    else:
        battle.round, battle.stage = battle.round + 1, "groups"


def call_off(fight: Fight, action: CallOffSeaBattle) -> None:
    if fight.battle.stage != "groups" or fight.battle.round > 1:
        message = "A battle that is under way ends by withdrawal. Calling it off needs a reason."
        fight.game.forbid("battle-under-way", message, "22.71", "reason")
    conclude(fight, f"Called off: {fight.battle.title}")


def withdrawal_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    options = _options(battle)
    asked = partial(
        step_form,
        EndBattleRound,
        battle,
        f"End of round {battle.round}",
        "22.61",
        hint=f"{next(iter(options.values())).partition(':')[0]} announces first",
        choices={"withdrawn": options},
    )
    return [Owed(f"Withdraw, or fight round {battle.round + 1}", asked)]


def call_off_form(battle: SeaBattle) -> Form:
    return step_form(CallOffSeaBattle, battle, "Call the battle off", "22.71", numbered=False)
