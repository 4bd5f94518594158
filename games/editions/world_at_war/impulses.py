"""Turns of two impulses: Germany's first, and Japan's one sneak attack (6.11, 7.4)."""

from collections.abc import Iterator

from games.core.engine import Command
from games.editions.world_at_war.marks import count, first_time, marked, this_turn
from games.editions.world_at_war.matters import Bar, Rule, forbid, offer, senseless
from games.editions.world_at_war.named import AXIS, GERMANY, JAPAN
from games.rules.briefing import Matter
from games.rules.decision import Decision
from games.rules.events import ImpulseBegan
from games.rules.mobilize import check_factories_placed, finish_mobilizing
from games.rules.war import War


class SecondImpulse(Command, frozen=True, tag="second-impulse"):
    pass


def impulse(war: War) -> int | None:
    if this_turn(war, "second-impulse"):
        return 2
    return 1 if (war.power, war.state.turn.round) == (GERMANY, 1) else None


def _may_begin(war: War) -> bool:
    return impulse(war) == 1 or (war.power == JAPAN and not marked(war, "sneak-attack"))


def _second_impulse(game: Decision, matter: SecondImpulse) -> None:
    if game.state.battles or game.state.turn.raids:
        raise senseless("battle-open", "Finish the first impulse's battles and raids.", "6.11")
    if not _may_begin(game):
        message = "Germany has two impulses in its first turn, and Japan in one turn of its choice."
        forbid(game, Bar("no-second-impulse", message, "6.11, 7.4"))
    check_factories_placed(game, game.power)
    game.say(f"{game.name(game.power)} ends its first impulse")
    finish_mobilizing(game, game.power)
    if game.power == JAPAN:
        first_time(game, "sneak-attack")
    count(game, "second-impulse")
    game.record(ImpulseBegan())
    game.say("Every unit may move and fight again")


def offers(war: War) -> Iterator[Matter]:
    if _may_begin(war):
        hint = "New units are placed, and then every unit may move and fight again."
        if war.power == JAPAN:
            yield offer(
                SecondImpulse, "Sneak attack: take a second impulse", "7.4", "War", f"Once a game. {hint}"
            )
        else:
            yield offer(SecondImpulse, "Begin the second impulse", "6.11", "War", hint)


RULES = {SecondImpulse: Rule(_second_impulse, AXIS)}
