"""Income, lend-lease and the assassination attempt (3.0, 6.6, 6.7, 9.6, 10.2, 13.2)."""

import math
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.core.engine import Command
from games.core.values import Id
from games.editions.world_at_war import wars
from games.editions.world_at_war.marks import count, first_time, mark, marked, this_turn
from games.editions.world_at_war.matters import (
    Bar,
    Rolls,
    Rule,
    forbid,
    offer,
    powers_by_name,
    roll,
    senseless,
    spend,
)
from games.editions.world_at_war.named import BRITAIN, CHINA, FRANCE, GERMANY, RUSSIA, USA
from games.rules.model.briefing import IncomePart, Matter
from games.rules.model.decision import Decision, ipcs
from games.rules.model.position import Position

PEACETIME_INCOME = {RUSSIA: 16, USA: 17}
INVASION_PENALTY = 5
_TREATY, _SWEDISH_ORE, _NEW_LEADERSHIP, _BRITISH_AID = 5, 2, 5, 10
_RECIPIENTS = {USA: (BRITAIN, FRANCE, RUSSIA, CHINA), BRITAIN: (FRANCE,)}
_SECTIONS = {USA: "3.1", BRITAIN: "3.2"}


class LendLease(Command, frozen=True, tag="lend-lease"):
    to: Id
    ipcs: Annotated[int, Meta(ge=1, le=999, title="IPCs")]
    rolls: Rolls = None


class Assassination(Command, frozen=True, tag="assassination"):
    rolls: Rolls = None


def _german_trade(game: Position) -> Iterator[IncomePart]:
    if game.state.turn.round < wars.PEACE_ENDS[RUSSIA] and not wars.at_war(game, GERMANY, RUSSIA):
        yield IncomePart("bonus", "Treaty with Russia", _TREATY)
    if not (marked(game, "fell", "sweden") or game.hostile(GERMANY, "sweden")):
        yield IncomePart("bonus", "Trade with Sweden", _SWEDISH_ORE)


def standing(game: Position) -> int:
    """Germany's place on the income track, with what Russia and Sweden add (13.6)."""
    return game.production(GERMANY) + sum(part.ipcs for part in _german_trade(game))


def income(game: Position, power: str) -> list[IncomePart]:
    if game.capital_lost(power):
        return []
    if wars.in_peacetime(game, power):
        return [IncomePart("income", "Peacetime income", PEACETIME_INCOME[power])]
    parts = [IncomePart("income", "Income", game.production(power))]
    if power == GERMANY:
        parts += _german_trade(game)
        if marked(game, "assassinated"):
            parts.append(IncomePart("bonus", "After the assassination", _NEW_LEADERSHIP))
    if penalty := min(parts[0].ipcs, INVASION_PENALTY * this_turn(game, "called-off", power)):
        parts.append(IncomePart("penalty", "An invasion called off", -penalty))
    return parts


def total_income(game: Position, power: str) -> int:
    return sum(part.ipcs for part in income(game, power))


def turn_ends(game: Decision) -> None:
    if game.power == USA:
        mark(game, "collected", USA, value=max(0, total_income(game, USA)))


def lend_lease_left(game: Position) -> int:
    """Before America has collected in this game, what it would collect stands in."""
    half = math.ceil((marked(game, "collected", USA) or total_income(game, USA)) / 2)
    return max(0, (half if game.power == USA else _BRITISH_AID) - this_turn(game, "lent"))


def _bar_to_lending(game: Position, to: str) -> Bar | None:
    section = _SECTIONS.get(game.power, "3.3")
    if to not in _RECIPIENTS.get(game.power, ()):
        return Bar(
            "no-lend-lease", f"{game.name(game.power)} may not give lend-lease to {game.name(to)}.", section
        )
    if not wars.enemies(game, to):
        return Bar("not-at-war", f"{game.name(to)} receives no lend-lease until it is at war.", section)
    if this_turn(game, "lent", to):
        return Bar("once-a-turn", f"{game.name(to)} has been sent lend-lease this turn.", section)
    return None


def _lend_lease(game: Decision, matter: LendLease) -> None:
    giver, sent, section = game.power, matter.ipcs, _SECTIONS.get(game.power, "3.3")
    if matter.to == giver or not game.board.allied(giver, matter.to):
        raise senseless("no-lend-lease", "Lend-lease goes to an ally.", section)
    forbid(game, _bar_to_lending(game, matter.to))
    if sent > (left := lend_lease_left(game)):
        forbid(game, Bar("over-the-cap", f"{game.name(giver)} may send only {left} more this turn.", section))
    game.say(f"{game.name(giver)} sends {ipcs(sent)} of lend-lease to {game.name(matter.to)}")
    spend(game, giver, sent, "aid", f"Lend-lease to {game.name(matter.to)}", section)
    count(game, "lent", more=sent)
    count(game, "lent", matter.to)
    (face,) = roll(game, GERMANY, "lend-lease", matter.rolls)
    lost = math.ceil(sent / face) if face <= 3 else 0  # all, a half or a third
    game.receive(matter.to, sent - lost, "aid", f"Lend-lease from {game.name(giver)}")
    game.say(f"The Axis roll {face}, and intercept {lost or 'nothing'}")
    game.say(f"{game.name(matter.to)} receives {ipcs(sent - lost)}, and has {game.ipcs(matter.to)}")


def _bar_to_assassination(game: Position) -> Bar | None:
    if marked(game, "assassination"):
        return Bar("only-once", "The attempt is made only once.", "6.7")
    if game.state.turn.combat_began:
        return Bar("too-late", "The attempt is made while Germany buys, before any combat.", "6.7")
    return None


def _assassination(game: Decision, matter: Assassination) -> None:
    forbid(game, _bar_to_assassination(game))
    game.say("An attempt is made on Hitler's life")
    first_time(game, "assassination")
    (face,) = roll(game, GERMANY, "assassination", matter.rolls)
    if face <= 2:
        mark(game, "assassinated")
        game.say(
            f"Rolls {face}: it succeeds, and {game.name(GERMANY)} collects {_NEW_LEADERSHIP} more each turn"
        )
    else:
        game.say(f"Rolls {face}: it fails")
    if face == 6:
        game.note("units-lost", f"{game.name(GERMANY)} removes 2 infantry and 2 tanks of its choice.")


def offers(game: Position) -> Iterator[Matter]:
    recipients = [to for to in _RECIPIENTS.get(game.power, ()) if not _bar_to_lending(game, to)]
    if recipients and (most := min(lend_lease_left(game), game.spendable)):
        yield offer(
            LendLease,
            "Send lend-lease",
            _SECTIONS[game.power],
            "Money",
            f"Up to {ipcs(most)}. The Axis roll: 1 sinks all, 2 half, 3 a third.",
            choices={"to": powers_by_name(game, recipients)},
            defaults={"ipcs": most},
            dice=["Interception"],
        )
    if game.power == GERMANY and not _bar_to_assassination(game):
        hint = f"Once a game. 1 or 2: {_NEW_LEADERSHIP} more IPCs each turn. 6: lose 2 infantry and 2 tanks."
        yield offer(Assassination, "Attempt the assassination", "6.7", "Money", hint, dice=["Attempt"])


RULES = {LendLease: Rule(_lend_lease), Assassination: Rule(_assassination, (GERMANY,))}
