"""Turns of two impulses: Germany's first, and Japan's one sneak attack (6.11, 7.4)."""

from collections.abc import Iterator

from games.core.engine import Command
from games.editions.world_at_war.marks import count, first_time, marked, this_turn
from games.editions.world_at_war.matters import Bar, Rule, forbid, offer, senseless
from games.editions.world_at_war.named import AXIS, GERMANY, JAPAN
from games.rules.model.briefing import Matter
from games.rules.model.decision import Decision
from games.rules.model.events import ImpulseBegan
from games.rules.model.position import Position
from games.rules.turn.mobilize import check_factories_placed, finish_mobilizing


class SecondImpulse(Command, frozen=True, tag="second-impulse"):
    pass


def impulse(game: Position) -> int | None:
    if this_turn(game, "second-impulse"):
        return 2
    return 1 if (game.power, game.state.turn.round) == (GERMANY, 1) else None


def _may_begin(game: Position) -> bool:
    return impulse(game) == 1 or (game.power == JAPAN and not marked(game, "sneak-attack"))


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


def offers(game: Position) -> Iterator[Matter]:
    if _may_begin(game):
        hint = "New units are placed, and then every unit may move and fight again."
        if game.power == JAPAN:
            yield offer(
                SecondImpulse, "Sneak attack: take a second impulse", "7.4", "War", f"Once a game. {hint}"
            )
        else:
            yield offer(SecondImpulse, "Begin the second impulse", "6.11", "War", hint)


RULES = {SecondImpulse: Rule(_second_impulse, AXIS)}
