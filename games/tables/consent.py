"""Strict seats: only a power's player acts for it, and some things need the other side's consent."""

from typing import Any

from games.core.engine import Authority, Command, Engine
from games.core.refusal import forbidden
from games.tables import log
from games.tables.entries import Finish, Reopen, Undo, typed
from games.tables.models import Game, Phone, Seat


def sides_of(engine: Engine, seat: Seat | None) -> set[str]:
    return {engine.side_of(power) for power in seat.powers} if seat else set()


def check_right(engine: Engine, game: Game, state: Any, action: Command, phone: Phone) -> bool:
    """Refuse an action that is not this phone's to enter. Otherwise say whether it needs consent."""
    seat = seat_of(phone)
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
    authority = engine.authority(state, action)
    if not _holds(seat, authority):
        raise forbidden("not-your-power", "With strict seats, only that power's player can enter this.")
    return authority.consent


def seat_of(phone: Phone) -> Seat:
    if phone.seat is None:
        raise forbidden("no-seat", "With strict seats, only a phone that holds a seat can do this.")
    return phone.seat


def _holds(seat: Seat, authority: Authority) -> bool:
    return authority.powers is None or not set(authority.powers).isdisjoint(seat.powers)


def _own_and_without_dice(engine: Engine, game: Game, seat: Seat) -> bool:
    last = log.last_action(game, game.version)
    if last is None:
        return True
    last = typed(engine, last)
    authority = engine.authority(log.state_at(engine, game, last.version - 1), last.action)
    mine = _holds(seat, authority) if authority.powers else last.seat == seat.name
    return mine and not (authority.consent or authority.real_dice or last.dice)
