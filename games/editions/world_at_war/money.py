"""Income, lend-lease and the assassination attempt (3.0, 6.6, 6.7, 9.6, 10.2, 13.2)."""

import math
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.core.values import Id
from games.core.working import Term, total
from games.editions.world_at_war import capitals, wars
from games.editions.world_at_war.named import BRITAIN, CHINA, FRANCE, GERMANY, RUSSIA, USA
from games.rules.model.decision import Bar, Decision, ipcs
from games.rules.model.module import ModuleAction, Offer, Rolls, RuleModule, offer, powers_by_name
from games.rules.model.notices import TurnEnded
from games.rules.model.position import Position
from games.rules.model.state import Flags, GameRecord, TurnRecord
from games.rules.turn.income import IncomePart, base_income, income

PEACETIME_INCOME = {RUSSIA: 16, USA: 17}
_TREATY, _SWEDISH_ORE, _NEW_LEADERSHIP, _BRITISH_AID = 5, 2, 5, 10
_RECIPIENTS = {USA: (BRITAIN, FRANCE, RUSSIA, CHINA), BRITAIN: (FRANCE,)}
_SECTIONS = {USA: "3.1", BRITAIN: "3.2"}


class AmericanIncome(GameRecord, frozen=True):
    """What it last collected, which caps its lend-lease."""

    key = "american-income"

    ipcs: int = 0


class Lent(TurnRecord, frozen=True):
    key = "lend-lease"

    ipcs: int = 0
    to: Flags = {}


class Plot(GameRecord, frozen=True):
    key = "assassination"

    attempted: bool = False
    succeeded: bool = False


class Sweden(GameRecord, frozen=True):
    """It `joined_allies` by holding out against the Axis, and so was not conquered (13.0, 13.2)."""

    key = "sweden"

    joined_allies: bool = False


class LendLease(ModuleAction, frozen=True, tag="lend-lease"):
    to: Id
    ipcs: Annotated[int, Meta(ge=1, le=999, title="IPCs")]
    rolls: Rolls = None


class Assassination(ModuleAction, frozen=True, tag="assassination"):
    powers = (GERMANY,)

    rolls: Rolls = None


def _german_trade(game: Position) -> Iterator[Term]:
    if game.round < wars.PEACE_ENDS[RUSSIA] and not game.at_war(GERMANY, RUSSIA):
        yield Term("Treaty with Russia", _TREATY, "6.6")
    taken = game.occupied(GERMANY, "sweden") and not game.read(Sweden).joined_allies
    if not (taken or capitals.has_fallen(game, "sweden")):
        yield Term("Trade with Sweden", _SWEDISH_ORE, "13.2")


def standing(game: Position) -> int:
    """Germany's place on the income track, with what Russia and Sweden add (13.6)."""
    return game.production(GERMANY) + total(_german_trade(game))


def _base_income(game: Position, economy: str) -> IncomePart:
    if wars.in_peacetime(game, economy):
        return IncomePart("income", "Peacetime income", PEACETIME_INCOME[economy])
    return base_income.usual(game, economy)


def _german_bonuses(game: Position, power: str) -> Iterator[Term]:
    if power == GERMANY:
        yield from _german_trade(game)
        if game.read(Plot).succeeded:
            yield Term("After the assassination", _NEW_LEADERSHIP, "6.7")


def total_income(game: Position, power: str) -> int:
    return sum(part.ipcs for part in income(game, power))


def _remember_american_income(game: Decision, notice: TurnEnded) -> None:
    if game.power == USA:
        game.put(AmericanIncome(max(0, total_income(game, USA))))


def lend_lease_left(game: Position) -> int:
    """Before America has collected in this game, what it would collect stands in."""
    half = math.ceil((game.read(AmericanIncome).ipcs or total_income(game, USA)) / 2)
    return max(0, (half if game.power == USA else _BRITISH_AID) - game.read(Lent).ipcs)


def _bar_to_lending(game: Position, to: str) -> Bar | None:
    section = _SECTIONS.get(game.power, "3.3")
    if to not in _RECIPIENTS.get(game.power, ()):
        return Bar(
            "no-lend-lease", f"{game.name(game.power)} may not give lend-lease to {game.name(to)}.", section
        )
    if not game.enemies(to):
        return Bar("not-at-war", f"{game.name(to)} receives no lend-lease until it is at war.", section)
    if to in game.read(Lent).to:
        return Bar("once-a-turn", f"{game.name(to)} has been sent lend-lease this turn.", section)
    return None


def _lend_lease(game: Decision, action: LendLease) -> None:
    giver, sent, section = game.power, action.ipcs, _SECTIONS.get(game.power, "3.3")
    if action.to == giver or not game.allied(giver, action.to):
        game.refuse_by("no-lend-lease", "Lend-lease goes to an ally.", section)
    game.forbid_if(_bar_to_lending(game, action.to))
    if sent > (left := lend_lease_left(game)):
        game.forbid_by("over-the-cap", f"{game.name(giver)} may send only {left} more this turn.", section)
    game.say(f"{game.name(giver)} sends {ipcs(sent)} of lend-lease to {game.name(action.to)}")
    game.spend(giver, sent, "aid", f"Lend-lease to {game.name(action.to)}", section)
    lent = game.read(Lent)
    game.put(Lent(lent.ipcs + sent, lent.to | {action.to: True}))
    (face,) = game.roll_for(GERMANY, "lend-lease", action.rolls)
    lost = math.ceil(sent / face) if face <= 3 else 0  # all, a half or a third
    game.receive(action.to, sent - lost, "aid", f"Lend-lease from {game.name(giver)}")
    game.say(f"The Axis roll {face}, and intercept {lost or 'nothing'}")
    game.say(f"{game.name(action.to)} receives {ipcs(sent - lost)}, and has {game.ipcs(action.to)}")


def _bar_to_assassination(game: Position) -> Bar | None:
    if game.read(Plot).attempted:
        return Bar("only-once", "The attempt is made only once.", "6.7")
    if game.state.turn.combat_began:
        return Bar("too-late", "The attempt is made while Germany buys, before any combat.", "6.7")
    return None


def _assassination(game: Decision, action: Assassination) -> None:
    game.forbid_if(_bar_to_assassination(game))
    game.say("An attempt is made on Hitler's life")
    (face,) = game.roll_for(GERMANY, "assassination", action.rolls)
    game.put(Plot(attempted=True, succeeded=face <= 2 or game.read(Plot).succeeded))
    if face <= 2:
        game.say(
            f"Rolls {face}: it succeeds, and {game.name(GERMANY)} collects {_NEW_LEADERSHIP} more each turn"
        )
    else:
        game.say(f"Rolls {face}: it fails")
    if face == 6:
        game.note("units-lost", f"{game.name(GERMANY)} removes 2 infantry and 2 tanks of its choice.")


def _forms(game: Position) -> Iterator[Offer]:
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


MONEY = RuleModule(
    "money",
    records=[AmericanIncome, Lent, Plot, Sweden],
    actions={LendLease: _lend_lease, Assassination: _assassination},
    notices={TurnEnded: _remember_american_income},
    terms={"income": _german_bonuses},
    replaces=[base_income.by(_base_income)],
    forms=_forms,
)
