"""American economic aid, and the German counter-bid in Chile and Argentina (13.8, 13.9)."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from games.combat.model import merged
from games.core.refusal import malformed
from games.core.values import Id
from games.editions.world_at_war.named import AMERICAS, GERMANY, USA
from games.editions.world_at_war.neutrals import join
from games.rules.model.board import Territory
from games.rules.model.decision import Decision, ipcs
from games.rules.model.module import ModuleAction, Offer, Rolls, RuleModule, offer
from games.rules.model.position import Position
from games.rules.model.state import TurnRecord
from games.rules.turn.missing_board_facts import know

_CONTESTED = ("chile", "argentina")
_Stage = Literal["offered", "answered", "over"]


class Aid(TurnRecord, frozen=True):
    """By country: how far the attempt on it has come, and what Germany has bid against it."""

    key = "aid"

    stages: dict[Id, _Stage] = {}
    counter_bids: dict[Id, int] = {}


class OfferAid(ModuleAction, frozen=True, tag="economic-aid"):
    powers = (USA,)

    territory: Id
    rolls: Rolls = None


class CounterBid(ModuleAction, frozen=True, tag="counter-bid"):
    powers = (GERMANY,)
    any_turn = True

    territory: Id
    ipcs: Annotated[int, Meta(ge=0, le=999, title="IPCs")] = 0


class PressAid(ModuleAction, frozen=True, tag="press-aid"):
    powers = (USA,)

    territory: Id
    rolls: Rolls = None


class GiveUpAid(ModuleAction, frozen=True, tag="give-up-aid"):
    powers = (USA,)

    territory: Id


def _stage(game: Position, territory: str) -> _Stage | None:
    return game.read(Aid).stages.get(territory)


def _reach(game: Decision, territory: str, stage: _Stage) -> None:
    aid = game.read(Aid)
    game.update(aid, stages=aid.stages | {territory: stage})


def _counter_bid_in(game: Position, territory: str) -> int:
    return game.read(Aid).counter_bids.get(territory, 0)


def _open_to_aid(game: Position, land: Territory) -> bool:
    neutral = game.controller(land.id) is None and land.region in AMERICAS
    return neutral and (land.ipc > 0 or "ipc" in land.unknown) and _stage(game, land.id) is None


def _offer_aid(game: Decision, action: OfferAid) -> None:
    know(game, [action.territory])
    land = game.board.territory(action.territory)
    if not _open_to_aid(game, land):
        message = "Aid goes once a turn to a neutral country in the Americas that has a value."
        game.refuse_by("no-aid", message, "13.8")
    if land.id in _CONTESTED and action.rolls is not None:
        raise malformed(f"The die for {land.name} is rolled once Germany has answered.")
    game.say(f"{game.name(USA)} offers economic aid to {land.name}")
    game.spend(USA, 2 * land.ipc, "aid", f"Economic aid to {land.name}", "13.8")
    if land.id in _CONTESTED:
        _reach(game, land.id, "offered")
        game.say(f"{game.name(GERMANY)} may bid against it")
    else:
        _decide(game, land, action.rolls)


def _waiting(game: Decision, territory: str, stage: _Stage) -> Territory:
    land = game.board.territory(territory)
    if _stage(game, land.id) != stage or game.controller(land.id):
        game.refuse_by("not-due", f"No aid to {land.name} waits for that.", "13.9")
    return land


def _counter_bid(game: Decision, action: CounterBid) -> None:
    land = _waiting(game, action.territory, "offered")
    game.say(f"{game.name(GERMANY)} {'bids against' if action.ipcs else 'lets pass'} the aid to {land.name}")
    game.spend(GERMANY, action.ipcs, "politics", f"Counter-bid in {land.name}", "13.9")
    aid = game.read(Aid)
    game.update(aid, counter_bids=merged(aid.counter_bids, {land.id: action.ipcs}))
    _reach(game, land.id, "answered")


def _press_aid(game: Decision, action: PressAid) -> None:
    land = _waiting(game, action.territory, "answered")
    game.say(f"{game.name(USA)} goes on with its aid to {land.name}")
    game.spend(USA, _counter_bid_in(game, land.id), "aid", f"Matched the bid in {land.name}", "13.9")
    _decide(game, land, action.rolls)


def _give_up_aid(game: Decision, action: GiveUpAid) -> None:
    land = _waiting(game, action.territory, "answered")
    game.say(f"{game.name(USA)} gives up on {land.name}; the bank keeps all that was paid")
    _reach(game, land.id, "over")


def _decide(game: Decision, land: Territory, rolls: Sequence[int] | None) -> None:
    _reach(game, land.id, "over")
    (face,) = game.roll_for(USA, "economic-aid", rolls)
    game.say(f"Rolls {face}, and needs {land.ipc} or less")
    if face == 6 and _counter_bid_in(game, land.id):
        join(game, GERMANY, [land.id])
    elif face <= land.ipc:
        join(game, USA, [land.id])
    else:
        game.say(f"{land.name} stays neutral")


def _forms(game: Position) -> Iterator[Offer]:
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
        elif stage == "offered":
            title, hint = (
                f"Answer the aid to {land.name}",
                "America must match a bid, and then loses it on a 6.",
            )
            yield offer(
                CounterBid, title, "13.9", "Neutrals", f"{hint} Bid 0 to let it pass.", fixed=fixed, due=True
            )
        elif stage == "answered":
            bid = _counter_bid_in(game, land.id)
            title = f"Match {ipcs(bid)} and roll for {land.name}" if bid else f"Roll for {land.name}"
            hint = f"It joins on {land.ipc} or less" + (", and joins Germany on a 6." if bid else ".")
            yield offer(PressAid, title, "13.9", "Neutrals", hint, fixed=fixed, dice=["Aid"], due=True)
            if bid:
                hint = "Both sides forfeit what they paid."
                yield offer(
                    GiveUpAid, f"Give up on {land.name}", "13.9", "Neutrals", hint, fixed=fixed, due=True
                )


ECONOMIC_AID = RuleModule(
    "economic-aid",
    records=[Aid],
    actions={OfferAid: _offer_aid, CounterBid: _counter_bid, PressAid: _press_aid, GiveUpAid: _give_up_aid},
    forms=_forms,
)
