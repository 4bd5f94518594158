"""Whether an attack is allowed, and what it sets off (2.1, 6.4, 7.8, 8.3, 8.5, 9.1, 9.2, 10.3)."""

from collections.abc import Iterator

from games.editions.world_at_war import capitals, vichy, wars
from games.editions.world_at_war.named import (
    ALLIES,
    AMERICAS,
    AXIS,
    BRITAIN,
    FRANCE,
    GERMANY,
    GUARDED,
    JAPAN,
    RUSSIA,
    USA,
)
from games.rules.model.actions import BeginBattle, Capture
from games.rules.model.decision import Decision
from games.rules.model.module import Reminder, RuleModule
from games.rules.model.position import Position
from games.rules.model.state import Flags, GameRecord, TurnRecord
from games.rules.modules.politics import Attack, Attacked, Attacking, defenders, means_war

REPARATIONS = 25


class NationalGuard(GameRecord, frozen=True):
    key = "national-guard"

    called_up: bool = False


class RussianAttacks(TurnRecord, frozen=True):
    """`areas` are counted only in the turn of the purges."""

    key = "russian-attacks"

    areas: Flags = {}
    reparations_paid: bool = False


def _check_coalitions(game: Decision, action: Capture | BeginBattle) -> None:
    """Britain and France attack as one, and nobody defends beside Russia."""
    land = action if isinstance(action, Capture) else action.land
    if land is None:
        return
    power, territory = game.board.power(action.power or game.power).id, land.territory
    partner = {BRITAIN: FRANCE, FRANCE: BRITAIN}.get(power)
    held = game.allied(power, game.controller(territory))
    if partner and territory in game.state.turn.fought.get(partner, ()) and not held:
        message = f"Britain and France attack as one, and have fought for {game.place(territory)} this turn."
        game.forbid_by("already-fought", message, "8.3")
    armies = [] if isinstance(land, Capture) else defenders(land)
    if RUSSIA in armies and sum(army in ALLIES for army in armies) > 1:
        message = "Allied units that share an area with Russian ones are interned, and do not defend it."
        game.forbid_by("interned", message, "2.1")


def _check_attacker(game: Decision, attack: Attacking) -> None:
    if capitals.surrendered(game, attack.power):
        game.forbid_by("surrendered", f"{game.name(JAPAN)} has surrendered, and has no forces.", "7.8")
    so_far = game.read(RussianAttacks)
    if attack.power != RUSSIA or not wars.purged(game) or attack.area in so_far.areas:
        return
    if so_far.areas or GERMANY not in attack.victims:
        message = (
            f"In the turn that Germany declares war, {game.name(RUSSIA)} attacks only one area, a German one."
        )
        game.forbid_by("purges", message, "10.3")
    game.update(so_far, areas=so_far.areas | {attack.area: True})


def _is_paid_for(game: Position, attack: Attack) -> bool:
    """Russia at peace takes Romania for reparations."""
    romania = (attack.power, attack.area) == (RUSSIA, "romania") and game.controller("romania") == GERMANY
    return romania and wars.in_peacetime(game, RUSSIA)


def _means_war(game: Position, attack: Attack) -> bool:
    return means_war.usual(game, attack) and not (
        vichy.is_vichy(game, attack.area) or _is_paid_for(game, attack)
    )


def _follow_up(game: Decision, attack: Attacked) -> None:
    power, land, so_far = attack.power, attack.land, game.read(RussianAttacks)
    if vichy.is_vichy(game, attack.area) and not game.enemies(power):
        game.forbid_by("not-at-war", f"{game.name(power)} is neutral, and may not attack Vichy.", "8.5")
    if _is_paid_for(game, attack) and not so_far.reparations_paid:
        game.update(so_far, reparations_paid=True)
        game.say(f"Reparations for Romania go to {game.name(GERMANY)}, and there is no war")
        game.spend(RUSSIA, REPARATIONS, "politics", "Reparations for Romania", "6.4")
        game.receive(GERMANY, REPARATIONS, "politics", "Reparations for Romania")
    in_the_americas = power == GERMANY and land is not None and land.region in AMERICAS
    if in_the_americas or (power == JAPAN and not {USA, BRITAIN, FRANCE}.isdisjoint(attack.victims)):
        wars.bring_in_america(game)
    if power in AXIS and attack.area in GUARDED and not game.read(NationalGuard).called_up:
        game.put(NationalGuard(called_up=True))
        message = "The national guard is called up: up to 6 free infantry, in the Eastern or the Western U.S."
        game.note("national-guard", message)


def _reminders(game: Position) -> Iterator[Reminder]:
    if not game.read(NationalGuard).called_up and game.at_war(game.power, USA):
        text = "The first attack on the U.S., Alaska or Hawaii calls up 6 free infantry."
        yield Reminder("standing", text, "9.2")


ATTACKS = RuleModule(
    "attacks",
    records=[NationalGuard, RussianAttacks],
    notices={
        Capture: _check_coalitions,
        BeginBattle: _check_coalitions,
        Attacking: _check_attacker,
        Attacked: _follow_up,
    },
    replaces=[means_war.by(_means_war)],
    reminders=_reminders,
)
