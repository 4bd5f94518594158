"""Changes that the log does not hold and undo cannot take back: to the clock, and deletions.

At a strict table a player makes one unasked only if it costs nobody else anything.
"""

from typing import Annotated, assert_never

from django.utils import timezone
from msgspec import Meta

from games.core.refusal import forbidden
from games.core.values import Value
from games.tables import live
from games.tables.clocks import timing
from games.tables.clocks.timing import QuietTime, TimeLimits
from games.tables.managing import clock
from games.tables.models import Game, Note, Phone, Photo, Seat
from games.tables.seating import consent, trust
from games.tables.storage import removal
from games.tables.table import HostedTable

RowId = Annotated[int, Meta(ge=0, le=2**53)]
QUOTED = 200  # letters of a note, in a request to delete it


class Change(Value, frozen=True, tag_field="type"):
    pass


class SetLimits(Change, frozen=True, tag="set_limits"):
    limits: TimeLimits


class RemoveClock(Change, frozen=True, tag="remove_clock"):
    pass


class PauseClock(Change, frozen=True, tag="pause"):
    pass


class ResumeClock(Change, frozen=True, tag="resume"):
    pass


class SettleQuiet(Change, frozen=True, tag="settle_quiet_time"):
    quiet: RowId
    counts: bool


class DeleteNote(Change, frozen=True, tag="delete_note"):
    note: RowId


class DeletePhoto(Change, frozen=True, tag="delete_photo"):
    photo: RowId


class DeleteGame(Change, frozen=True, tag="delete_game"):
    pass


ClockChange = SetLimits | RemoveClock | PauseClock | ResumeClock | SettleQuiet
TableChange = ClockChange | DeleteNote | DeletePhoto | DeleteGame


def make(table: HostedTable, phone: Phone, change: TableChange) -> None:
    if needs_consent(table, phone, change):
        names = [seat.name for seat in owners(table.game, change, _seat(phone))]
        whom = " and ".join(names) or "the other side or a referee"
        raise forbidden("needs-consent", f"With strict seats, this needs the consent of {whom}.")
    carry_out(table, phone, change)


def carry_out(table: HostedTable, phone: Phone, change: TableChange) -> None:
    game = table.game
    match change:
        case SetLimits(limits):
            clock.set_limits(table, limits, phone)
        case RemoveClock():
            clock.remove(table, phone)
        case PauseClock():
            clock.pause(table, phone)
        case ResumeClock():
            clock.resume(table, phone)
        case SettleQuiet(quiet, counts):
            clock.settle_quiet(table, quiet, counts, phone)
        case DeleteNote() | DeletePhoto():
            if left := _left(game, change):
                left.delete()
                live.announce_table(game.id)
        case DeleteGame():
            removal.hide(game)
        case _:
            assert_never(change)


def needs_consent(table: HostedTable, phone: Phone, change: TableChange) -> bool:
    """Refuse a change that is not this phone's even to ask for."""
    game = table.game
    if isinstance(change, DeleteGame) and not game.phones.filter(pk=phone.pk, role=Phone.Role.HOST).exists():
        raise forbidden("host-only", "Only the game's host can delete it.")
    if isinstance(change, ClockChange):
        clock.check_keeper(table, phone)
    if not table.outline.strict:
        return False
    if isinstance(change, DeleteGame):
        seat = _seat(phone)
        return bool(trust.unheard(game, owners(game, change, seat), [seat.number] if seat else []))
    if isinstance(change, DeleteNote | DeletePhoto):
        left = _left(game, change)
        if left is None or left.phone_id == phone.pk:
            return False
        seat = consent.seat_of(phone)
        if author := _author(game, left):
            return bool(trust.unheard(game, [author], [seat.number]))
        return _has_opponents(table, seat)
    seat = consent.seat_of(phone)
    return _has_opponents(table, seat) and _costs_others_time(table, seat, change)


def owners(game: Game, change: TableChange, asker: Seat | None) -> list[Seat]:
    """The players who would each lose something. If there are none, it is for the other side to consent."""
    if isinstance(change, DeleteGame):
        return consent.other_players(game, asker)
    if isinstance(change, DeleteNote | DeletePhoto) and (left := _left(game, change)):
        return [author] if (author := _author(game, left)) else []
    return []


def _seat(phone: Phone) -> Seat | None:
    return Seat.objects.filter(phones=phone).first()


def _left(game: Game, change: DeleteNote | DeletePhoto) -> Note | Photo | None:
    if isinstance(change, DeleteNote):
        return game.notes.filter(pk=change.note).first()
    return game.photos.defer("image", "thumbnail").filter(pk=change.photo).first()


def _author(game: Game, left: Note | Photo) -> Seat | None:
    """The seat of the phone that left it, or else the one taken seat with the name that it bears."""
    seated = game.seats.exclude(phones=None)
    found = list(seated.filter(phones=left.phone_id)) if left.phone_id else []
    found = found or list(seated.filter(name=left.seat))
    return found[0] if len(found) == 1 else None


def _has_opponents(table: HostedTable, seat: Seat) -> bool:
    """A referee has none."""
    own = consent.sides_of(table.outline, seat)
    others = consent.other_players(table.game, seat)
    return not seat.referee and any(own.isdisjoint(consent.sides_of(table.outline, one)) for one in others)


def _costs_others_time(table: HostedTable, seat: Seat, change: ClockChange) -> bool:
    game, outline, now = table.game, table.outline, timezone.now()
    time = timing.stored(game)
    if time.clock is None:  # one that only counts holds nobody to anything
        return isinstance(change, SetLimits) and change.limits != TimeLimits()

    def at_own_cost(turn: str, adds_time: bool) -> bool:
        """Against a limit for the game, either more time or less may decide who wins."""
        side = outline.side_of(turn) if turn in outline.powers else turn
        if side not in outline.sides or (time.clock and time.clock.limits.game_minutes):
            return False
        return (side in consent.sides_of(outline, seat)) == adds_time

    turn = time.clock.turn.power
    match change:
        case SetLimits(limits):
            return limits != time.clock.limits
        case RemoveClock():
            return True
        case PauseClock():
            return not (time.pause or at_own_cost(turn, adds_time=False))
        case ResumeClock():
            running = timing.status_of(game, now) == "running"
            return not (running or at_own_cost(turn, adds_time=True) or _played_in_pause(table, seat))
        case SettleQuiet(quiet, counts):
            return not at_own_cost(_quiet_time(game, quiet).power, adds_time=counts)
        case _:
            assert_never(change)


def _played_in_pause(table: HostedTable, seat: Seat) -> bool:
    """Whether the other side plays on while the clock stands."""
    game, outline = table.game, table.outline
    pause, last = timing.stored(game).pause, table.store.last_action(game.version)
    if pause is None or last is None or last.at <= pause.at:
        return False
    own = consent.sides_of(outline, seat)
    return any(
        own.isdisjoint(consent.sides_of(outline, one)) for one in game.seats.filter(name=last.seat or "")
    )


def _quiet_time(game: Game, quiet_id: int) -> QuietTime:
    return clock.quiet_time(timing.counted(game, timezone.now()), quiet_id)


def put_to_table(table: HostedTable, phone: Phone, change: TableChange) -> list[str]:
    """The words of a request for consent. A quiet time that it would count stops growing."""
    match change:
        case SetLimits(limits):
            return [
                "Change the time limits" if timing.stored(table.game).clock else "Start a clock",
                f"The whole game: {_minutes(limits.game_minutes)}",
                f"Each turn: {_minutes(limits.turn_minutes)}",
            ]
        case RemoveClock():
            return ["Remove the clock", "The time used is forgotten."]
        case PauseClock():
            return ["Pause the clock"]
        case ResumeClock():
            return ["Start the clock again"]
        case SettleQuiet(quiet_id, counts):
            quiet = _quiet_time(table.game, quiet_id)
            if counts:
                clock.wake(table, phone)
            outline, lasted = table.outline, _minutes(round(quiet.seconds / 60) or 1)
            whose = outline.power_name(quiet.power) if quiet.power in outline.powers else quiet.power.title()
            return [
                f"{'Count' if counts else 'Do not count'} {lasted} without an entry",
                f"The turn: {whose}",
            ]
        case DeleteNote() | DeletePhoto():
            left = _left(table.game, change)
            assert left is not None  # or no consent would be needed
            by = f" left by {left.seat}" if left.seat else ""
            if isinstance(left, Note):
                return [f"Delete a note{by}", left.text[:QUOTED] + "…" * (len(left.text) > QUOTED)]
            number = table.game.photos.filter(pk__lte=left.pk).count()
            return [f"Delete photo {number}{by}", f"It is from round {left.round}."]
        case DeleteGame():
            return [
                "Delete this game",
                "It disappears from every phone for good. Export it first to keep it.",
            ]
        case _:
            assert_never(change)


def _minutes(minutes: int | None) -> str:
    if minutes is None:
        return "no limit"
    hours, rest = divmod(minutes, 60)
    return " ".join(f"{number} {unit}" for number, unit in ((hours, "h"), (rest, "min")) if number)
