"""Who is at war with whom, and when each may declare it (6.1, 7.1, 7.2, 8.1, 9.1, 10.1)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.core.engine import Command
from games.core.refusal import malformed
from games.core.values import Id, Reason
from games.editions.world_at_war.marks import first_time, mark, marked
from games.editions.world_at_war.matters import Bar, Rule, forbid, offer, powers_by_name, senseless
from games.editions.world_at_war.named import (
    ALLIES,
    AXIS,
    BRITAIN,
    CHINA,
    FRANCE,
    GERMANY,
    JAPAN,
    RUSSIA,
    USA,
)
from games.rules.model.briefing import Matter
from games.rules.model.decision import Decision, ipcs
from games.rules.model.position import Position

PURGE_BONUS = 20
# Until this game turn, a neutral power has a fixed income and may not declare war.
PEACE_ENDS = {RUSSIA: 5, USA: 6}
_EARLIEST = {
    (JAPAN, RUSSIA): (6, "7.2"),
    (BRITAIN, JAPAN): (6, "8.1"),
    (CHINA, GERMANY): (6, "9.8"),
    **{(USA, enemy): (PEACE_ENDS[USA], "9.1") for enemy in AXIS},
    **{(RUSSIA, enemy): (PEACE_ENDS[RUSSIA], "10.1") for enemy in AXIS},
}


class DeclareWar(Command, frozen=True, tag="declare-war"):
    enemy: Annotated[Id, Meta(title="On")]


class CorrectWar(Command, frozen=True, tag="correct-war"):
    axis: Annotated[Id, Meta(title="Axis power")]
    ally: Annotated[Id, Meta(title="Allied power")]
    reason: Reason
    at_war: bool = True


def _bloc(power: str) -> str:
    """French forces count as British (2.1)."""
    return BRITAIN if power == FRANCE else power


def _pair(one: str, other: str) -> tuple[str, str]:
    return (one, _bloc(other)) if one in AXIS else (other, _bloc(one))


def war_began(game: Position, one: str, other: str) -> int:
    """The game turn, or 0."""
    return marked(game, "war", *_pair(one, other))


def at_war(game: Position, one: str, other: str) -> bool:
    return war_began(game, one, other) > 0


def enemies(game: Position, power: str) -> list[str]:
    return [other for other in (ALLIES if power in AXIS else AXIS) if at_war(game, power, other)]


def in_peacetime(game: Position, power: str) -> bool:
    """Whether its income is still the fixed one (9.6, 10.2)."""
    return game.state.turn.round < PEACE_ENDS.get(power, 0) and not enemies(game, power)


def purged(game: Position) -> bool:
    """Whether this is the game turn in which Germany declared war on Russia (10.3)."""
    return marked(game, "declared", GERMANY, RUSSIA) == game.state.turn.round


def earliest(power: str, enemy: str) -> tuple[int, str]:
    """The first game turn in which one may declare war on the other, and the section that says so."""
    return _EARLIEST.get((_bloc(power), _bloc(enemy)), (1, "6.1" if power == GERMANY else "7.1"))


def bar_to_war(game: Position, power: str, enemy: str) -> Bar | None:
    first, section = earliest(power, enemy)
    if game.state.turn.round >= first:
        return None
    message = (
        f"{game.name(power)} is not at war with {game.name(enemy)}, and may not be until game turn {first}."
    )
    return Bar("not-at-war", message, section)


def start(game: Decision) -> None:
    mark(game, "war", GERMANY, BRITAIN)
    mark(game, "war", JAPAN, CHINA)


def declare(game: Decision, power: str, enemy: str) -> None:
    """Go to war, if that is allowed and has not happened."""
    if at_war(game, power, enemy):
        return
    forbid(game, bar_to_war(game, power, enemy))
    game.say(f"{game.name(_bloc(power))} declares war on {game.name(_bloc(enemy))}")
    first_time(game, "war", *_pair(power, enemy))
    if first_time(game, "declared", _bloc(power), _bloc(enemy)) and (power, enemy) == (GERMANY, RUSSIA):
        game.receive(RUSSIA, PURGE_BONUS, "bonus", "Attacked by Germany")
        game.say(f"{game.name(RUSSIA)} receives {ipcs(PURGE_BONUS)}, and may attack only one area this turn")
        game.say("Romania's forces are free to move, and Germany's treaty payment ends")


def bring_in_america(game: Decision) -> None:
    if not all(at_war(game, USA, enemy) for enemy in AXIS):
        for enemy in AXIS:
            first_time(game, "war", enemy, USA)
        game.say(f"This brings {game.name(USA)} into the war, against both Axis powers")


def _declare_war(game: Decision, matter: DeclareWar) -> None:
    if game.board.allied(game.power, matter.enemy) or at_war(game, game.power, matter.enemy):
        message = f"{game.name(game.power)} has no war to declare on {game.name(matter.enemy)}."
        raise senseless("no-war-to-declare", message, "5.1")
    declare(game, game.power, matter.enemy)


def _correct_war(game: Decision, matter: CorrectWar) -> None:
    if matter.axis not in AXIS or matter.ally not in ALLIES:
        raise malformed("Name one Axis power and one Allied power.")
    if at_war(game, matter.axis, matter.ally) == matter.at_war:
        raise malformed("That is how they already stand.", "no-change")
    mark(game, "war", *_pair(matter.axis, matter.ally), value=game.state.turn.round * matter.at_war)
    who = f"{game.name(matter.axis)} and {game.name(matter.ally)}"
    game.say(f"The banker has {who} at {'war' if matter.at_war else 'peace'}: {matter.reason}")


def may_declare_on(game: Position) -> list[str]:
    others = (other for other in (ALLIES if game.power in AXIS else AXIS) if other != FRANCE)
    return [o for o in others if not at_war(game, game.power, o) and not bar_to_war(game, game.power, o)]


def offers(game: Position) -> Iterator[Matter]:
    if others := may_declare_on(game):
        hint = "An attack declares it too."
        section = earliest(game.power, others[0])[1]
        yield offer(
            DeclareWar, "Declare war", section, "War", hint, choices={"enemy": powers_by_name(game, others)}
        )
    choices = {"axis": powers_by_name(game, AXIS), "ally": powers_by_name(game, ALLIES)}
    hint = "For a game begun on paper, or a slip. Nothing else follows from it."
    yield offer(CorrectWar, "Correct who is at war", "5.1", "Banker", hint, choices=choices)


RULES = {
    DeclareWar: Rule(_declare_war),
    CorrectWar: Rule(_correct_war, (), any_turn=True, consent=lambda matter: True),
}
