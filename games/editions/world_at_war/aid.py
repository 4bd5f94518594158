"""American economic aid, and the German counter-bid in Chile and Argentina (13.8, 13.9)."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from games.core.engine import Command
from games.core.refusal import malformed
from games.core.values import Id
from games.editions.world_at_war.marks import count, this_turn
from games.editions.world_at_war.matters import Rolls, Rule, offer, roll, senseless, spend
from games.editions.world_at_war.named import AMERICAS, GERMANY, USA
from games.editions.world_at_war.neutrals import join
from games.rules.model.board import Territory
from games.rules.model.briefing import Matter
from games.rules.model.decision import Decision, ipcs
from games.rules.model.position import Position
from games.rules.turn.missing_board_facts import know

_CONTESTED = ("chile", "argentina")
# How far this turn's attempt on a country has come.
_UNTRIED, _OFFERED, _ANSWERED, _OVER = range(4)


class OfferAid(Command, frozen=True, tag="economic-aid"):
    territory: Id
    rolls: Rolls = None


class CounterBid(Command, frozen=True, tag="counter-bid"):
    territory: Id
    ipcs: Annotated[int, Meta(ge=0, le=999, title="IPCs")] = 0


class PressAid(Command, frozen=True, tag="press-aid"):
    territory: Id
    rolls: Rolls = None


class GiveUpAid(Command, frozen=True, tag="give-up-aid"):
    territory: Id


def _stage(game: Position, territory: str) -> int:
    return this_turn(game, "aid", territory)


def _reach(game: Decision, territory: str, stage: int) -> None:
    count(game, "aid", territory, more=stage - _stage(game, territory))


def _open_to_aid(game: Position, land: Territory) -> bool:
    neutral = game.controller(land.id) is None and land.region in AMERICAS
    return neutral and (land.ipc > 0 or "ipc" in land.unknown) and _stage(game, land.id) == _UNTRIED


def _offer_aid(game: Decision, matter: OfferAid) -> None:
    know(game, [matter.territory])
    game.end_prelude()
    land = game.board.territory(matter.territory)
    if not _open_to_aid(game, land):
        message = "Aid goes once a turn to a neutral country in the Americas that has a value."
        raise senseless("no-aid", message, "13.8")
    if land.id in _CONTESTED and matter.rolls is not None:
        raise malformed(f"The die for {land.name} is rolled once Germany has answered.")
    game.say(f"{game.name(USA)} offers economic aid to {land.name}")
    spend(game, USA, 2 * land.ipc, "aid", f"Economic aid to {land.name}", "13.8")
    if land.id in _CONTESTED:
        _reach(game, land.id, _OFFERED)
        game.say(f"{game.name(GERMANY)} may bid against it")
    else:
        _decide(game, land, matter.rolls)


def _waiting(game: Decision, territory: str, stage: int) -> Territory:
    land = game.board.territory(territory)
    if _stage(game, land.id) != stage or game.controller(land.id):
        raise senseless("not-due", f"No aid to {land.name} waits for that.", "13.9")
    return land


def _counter_bid(game: Decision, matter: CounterBid) -> None:
    land = _waiting(game, matter.territory, _OFFERED)
    game.say(f"{game.name(GERMANY)} {'bids against' if matter.ipcs else 'lets pass'} the aid to {land.name}")
    spend(game, GERMANY, matter.ipcs, "politics", f"Counter-bid in {land.name}", "13.9")
    count(game, "counter-bid", land.id, more=matter.ipcs)
    _reach(game, land.id, _ANSWERED)


def _press_aid(game: Decision, matter: PressAid) -> None:
    land = _waiting(game, matter.territory, _ANSWERED)
    game.say(f"{game.name(USA)} goes on with its aid to {land.name}")
    spend(
        game, USA, this_turn(game, "counter-bid", land.id), "aid", f"Matched the bid in {land.name}", "13.9"
    )
    _decide(game, land, matter.rolls)


def _give_up_aid(game: Decision, matter: GiveUpAid) -> None:
    land = _waiting(game, matter.territory, _ANSWERED)
    game.say(f"{game.name(USA)} gives up on {land.name}; the bank keeps all that was paid")
    _reach(game, land.id, _OVER)


def _decide(game: Decision, land: Territory, rolls: Sequence[int] | None) -> None:
    _reach(game, land.id, _OVER)
    (face,) = roll(game, USA, "economic-aid", rolls)
    game.say(f"Rolls {face}, and needs {land.ipc} or less")
    if face == 6 and this_turn(game, "counter-bid", land.id):
        join(game, GERMANY, [land.id])
    elif face <= land.ipc:
        join(game, USA, [land.id])
    else:
        game.say(f"{land.name} stays neutral")


def offers(game: Position) -> Iterator[Matter]:
    for land in game.board.territories if game.power == USA else ():
        fixed, stage = {"territory": land.id}, _stage(game, land.id)
        if _open_to_aid(game, land):
            contested = land.id in _CONTESTED
            terms = f"{ipcs(2 * land.ipc)}. It joins on {land.ipc} or less."
            hint = "Twice its value. It joins on its value or less." if "ipc" in land.unknown else terms
            yield offer(
                OfferAid,
                f"Economic aid to {land.name}",
                "13.8",
                "Neutrals",
                f"{hint} Germany may bid against it." if contested else hint,
                fixed=fixed,
                without=["rolls"] if contested else [],
                dice=[] if contested else ["Aid"],
            )
        elif stage == _OFFERED:
            title, hint = (
                f"Answer the aid to {land.name}",
                "America must match a bid, and then loses it on a 6.",
            )
            yield offer(
                CounterBid, title, "13.9", "Neutrals", f"{hint} Bid 0 to let it pass.", fixed=fixed, due=True
            )
        elif stage == _ANSWERED:
            bid = this_turn(game, "counter-bid", land.id)
            title = f"Match {ipcs(bid)} and roll for {land.name}" if bid else f"Roll for {land.name}"
            hint = f"It joins on {land.ipc} or less" + (", and joins Germany on a 6." if bid else ".")
            yield offer(PressAid, title, "13.9", "Neutrals", hint, fixed=fixed, dice=["Aid"], due=True)
            if bid:
                hint = "Both sides forfeit what they paid."
                yield offer(
                    GiveUpAid, f"Give up on {land.name}", "13.9", "Neutrals", hint, fixed=fixed, due=True
                )


RULES = {
    OfferAid: Rule(_offer_aid, (USA,)),
    CounterBid: Rule(_counter_bid, (GERMANY,), any_turn=True),
    PressAid: Rule(_press_aid, (USA,)),
    GiveUpAid: Rule(_give_up_aid, (USA,)),
}
