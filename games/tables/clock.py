"""Setting the clock, pausing, and calling time, on a locked table.

Without a phone, it is the service that acts, for an organiser. Once it has set limits or called time, the
time is official, and phones can only read it.

    with locked(game_id) as table:
        clock.set_limits(table, TimeLimits(game_minutes=330))
"""

from django.utils import timezone
from msgspec.structs import replace

from games.core.refusal import forbidden, illegal
from games.tables import live, timing
from games.tables.consent import seat_of
from games.tables.models import Phone
from games.tables.table import Table
from games.tables.timing import Clock, Pause, Timekeeping, TimeLimits, TurnTime


def set_limits(table: Table, limits: TimeLimits, phone: Phone | None = None) -> None:
    """Start the clock, or change its limits and keep the time used."""
    time = _to_change(table, phone)
    now = table.engine.moment(table.state)
    clock = time.clock or Clock(limits, {}, TurnTime(now.turn_id, now.turn), since=timezone.now())
    _save(table, replace(time, clock=replace(clock, limits=limits), official=phone is None))


def remove(table: Table, phone: Phone | None = None) -> None:
    """Forget the clock and the time used. An organiser thereby hands the time back to the table."""
    _save(table, replace(_to_change(table, phone), clock=None, official=False))


def pause(table: Table, phone: Phone | None = None) -> None:
    time = _to_change(table, phone)
    seat = phone.seat.name if phone and phone.seat else None
    _save(table, replace(time, pause=time.pause or Pause(timezone.now(), seat)))


def resume(table: Table, phone: Phone | None = None) -> None:
    """End a pause, or wake an idle clock."""
    _save(table, replace(_to_change(table, phone), pause=None))


def call_time(table: Table, phone: Phone | None = None) -> None:
    """Tell every phone that time is up. The table then finishes at once, or plays the round out."""
    _save(table, replace(_to_change(table, phone), time_called=True, official=phone is None))


def play_on(table: Table, phone: Phone | None = None) -> None:
    """Take back a call of time."""
    _save(table, replace(_to_change(table, phone), time_called=False))


def _to_change(table: Table, phone: Phone | None) -> Timekeeping:
    if table.game.ending:
        raise illegal("game-finished", "This game is finished. Reopen it to go on.")
    time = timing.counted(table.game, timezone.now())
    if phone and time.official:
        raise forbidden("official-clock", "The organiser keeps this game's time.")
    if phone and table.engine.strict:
        seat_of(phone)
    return time


def _save(table: Table, time: Timekeeping) -> None:
    timing.store(table.game, time)
    table.game.save(update_fields=["time"])
    live.announce_table(table.game.id)
