"""Strict seats: only a power's player acts for it, and some things need the other side's consent."""

from typing import Any

from games.core.engine import Authority, Command, Engine, TableEngine
from games.core.refusal import forbidden
from games.rules.model.actions import MakeBid
from games.tables.entries import Finish, Reopen, Undo, typed
from games.tables.models import Game, Phone, Seat
from games.tables.seating import auction, secrecy
from games.tables.storage import log


def sides_of(engine: Engine, seat: Seat | None) -> set[str]:
    return {engine.side_of(power) for power in seat.powers} if seat else set()


def has_a_voice(seat: Seat) -> bool:
    """A seat on neither side could ask for anything, and have its friends agree."""
    return seat.referee or bool(seat.powers)


def seat_of(phone: Phone) -> Seat:
    """Read afresh: the seat may have moved while this request waited for the game's lock."""
    seat = Seat.objects.filter(phones=phone).first()
    if seat is None or not has_a_voice(seat):
        raise forbidden("no-seat", "With strict seats, only a power's player or a referee can do this.")
    return seat


def other_players(game: Game, seat: Seat | None) -> list[Seat]:
    return [other for other in game.seats.exclude(phones=None) if other.powers and other != seat]


def needs_everyone(engine: TableEngine, action: Command) -> bool:
    """The finish discloses every faction's secrets, so no side and no referee can bring it about alone."""
    return bool(engine.factions) and isinstance(action, Finish | Reopen)


def check_right(engine: TableEngine, game: Game, state: Any, action: Command, phone: Phone) -> bool:
    """Refuse an action that is not this phone's to enter. Otherwise say whether it needs consent."""
    seat = seat_of(phone)
    if engine.factions:
        last = log.last_action(game, game.version) if isinstance(action, Undo) else None
        secrecy.check_keeper(engine, typed(engine, last).action if last else action, phone)
        if not other_players(game, seat):
            return False
        if needs_everyone(engine, action):
            return True
    if seat.referee:
        return False
    match action:
        case Undo():
            return not _own_and_without_dice(engine, game, seat)
        case Finish(by="victory"):
            return False
        case Finish(by="concession"):
            return action.winner in sides_of(engine, seat)
        case Finish() | Reopen():
            return True
        case MakeBid() if auction.bids_for_another(engine, game, state.options.bid, seat, action.bidder):
            return True
    authority = engine.authority(state, action)
    if authority.powers is not None and not _holds(seat, authority):
        raise forbidden("not-your-power", "With strict seats, only that power's player can enter this.")
    return authority.consent


def _holds(seat: Seat, authority: Authority) -> bool:
    return not set(authority.powers or ()).isdisjoint(seat.powers)


def _own_and_without_dice(engine: TableEngine, game: Game, seat: Seat) -> bool:
    last = log.last_action(game, game.version)
    if last is None:
        return True
    last = typed(engine, last)
    authority = engine.authority(log.state_at(engine, game, last.version - 1), last.action)
    final = authority.consent or authority.real_dice or last.dice or engine.consults_secrets(last.events)
    return _holds(seat, authority) and not final and not _by_another_side(engine, game, seat, last.seat)


def _by_another_side(engine: TableEngine, game: Game, seat: Seat, maker: str | None) -> bool:
    """Anybody keeps a campaign's books, so there an entry belongs to the side that made it."""
    if not engine.factions or maker is None:
        return False
    own, makers = sides_of(engine, seat), game.seats.filter(name=maker)
    return not makers or any(own.isdisjoint(sides_of(engine, one)) for one in makers)
