"""Strict seats: only a power's player acts for it, and some things need the other side's consent."""

from collections.abc import Collection

from msgspec.structs import replace

from games.core.dice import NoDice
from games.core.engine import ALONE, Aside, Command, Entrant, Outline
from games.core.refusal import Refusal, forbidden
from games.play import history
from games.play.entries import EntryBody, Finish, Reopen, TableAction, Undo
from games.play.table import Table
from games.tables.models import Game, Phone, Seat
from games.tables.seating import auction, secrecy


def sides_of(outline: Outline, seat: Seat | None) -> set[str]:
    return {outline.side_of(power) for power in seat.powers} if seat else set()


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


def entrant_of(outline: Outline, game: Game, phone: Phone | None, agreed: bool = False) -> Entrant:
    """Only a game of factions has turns that several players share."""
    if phone is None or not outline.factions:
        return ALONE
    seat = Seat.objects.filter(phones=phone).first()
    others = frozenset(power for other in other_players(game, seat) for power in other.powers)
    return Entrant(frozenset(seat.powers if seat else ()), others, agreed or bool(seat and seat.referee))


def rules_ask_consent(table: Table, game: Game, action: Command, phone: Phone) -> bool:
    """Whether the action would move on a turn that another player has not finished."""
    entrant = entrant_of(table.outline, game, phone)
    if not entrant.others or isinstance(action, TableAction):
        return False
    in_earnest = replace(action, preview=False)
    outcome = table.engine.decide(table.state, in_earnest, NoDice(), game.version + 1, (), entrant)
    return isinstance(outcome, Refusal) and outcome.code == "needs-consent"


def needs_everyone(outline: Outline, action: Command) -> bool:
    """The finish discloses every faction's secrets, so no side and no referee can bring it about alone."""
    return bool(outline.factions) and isinstance(action, Finish | Reopen)


def check_right(table: Table, game: Game, action: Command, phone: Phone) -> bool:
    """Refuse an action that is not this phone's to enter. Otherwise say whether it needs consent."""
    seat, engine, outline = seat_of(phone), table.engine, table.outline
    last = table.store.last_action(game.version) if isinstance(action, Undo) else None
    if outline.factions:
        secrecy.check_keeper(engine, last.action if last else action, phone)
        if not other_players(game, seat):
            return False
        if needs_everyone(outline, action):
            return True
    if seat.referee or isinstance(action, Aside):
        return False
    match action:
        case Undo():
            return last is not None and not _own_and_without_dice(table, game, seat, last)
        case Finish(by="victory"):
            return False
        case Finish(by="concession"):
            return action.winner in sides_of(outline, seat)
        case Finish() | Reopen():
            return True
    if auction.bids_for_another(engine, game, table.state, seat, action):
        return True
    authority = engine.authority(table.state, action)
    if authority.powers is not None:
        check_plays(seat, authority.powers)
    return authority.consent


def check_plays(seat: Seat, powers: Collection[str]) -> None:
    if not seat.referee and set(powers).isdisjoint(seat.powers):
        raise forbidden("not-your-power", "With strict seats, only that power's player can enter this.")


def _own_and_without_dice(table: Table, game: Game, seat: Seat, last: EntryBody) -> bool:
    engine = table.engine
    authority = engine.authority(history.state_at(table.store, last.version - 1), last.action)
    learnt = engine.secrets and engine.secrets.consulted(last.events)
    final = authority.consent or authority.real_dice or last.dice or learnt
    own = not set(authority.powers or ()).isdisjoint(seat.powers)
    return own and not final and not _by_another_side(table.outline, game, seat, last.seat)


def _by_another_side(outline: Outline, game: Game, seat: Seat, maker: str | None) -> bool:
    """Anybody keeps a campaign's books, so there an entry belongs to the side that made it."""
    if not outline.factions or maker is None:
        return False
    own, makers = sides_of(outline, seat), game.seats.filter(name=maker)
    return not makers or any(own.isdisjoint(sides_of(outline, one)) for one in makers)
