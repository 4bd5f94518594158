"""Whom a player of a strict table lets answer for their seat.

A teammate or a referee may be an opponent's second phone. So neither has a say in a player's seat, name
or notes until that player names them, or an event's organiser has appointed the referee.
"""

from collections.abc import Collection, Iterable

from games.tables import live
from games.tables.models import Game, Phone, Seat
from games.tables.seating.consent import sides_of
from games.tables.storage import log


def candidates(game: Game, seat: Seat) -> list[Seat]:
    """The seated teammates and referees."""
    engine = log.engine_of(game.id)
    own = sides_of(engine.outline, seat)
    others = game.seats.exclude(phones=None).exclude(pk=seat.pk)
    return [other for other in others if other.referee or own & sides_of(engine.outline, other)]


def stand_ins(game: Game, seat: Seat) -> list[Seat]:
    """Those of them whose word counts as this seat's own."""
    named = [pk for trusted in seat.phones.values_list("trusted", flat=True) for pk in trusted]
    strangers = game.phones.filter(appointed=False).exclude(pk__in=named).exclude(seat=None)
    doubted = set(strangers.values_list("seat", flat=True))
    return [other for other in candidates(game, seat) if other.pk not in doubted]


def unheard(game: Game, owners: Iterable[Seat], agreed: Collection[int]) -> list[Seat]:
    """The owners for whom nobody has agreed. `agreed` are seats' numbers."""
    return [
        owner
        for owner in owners
        if not any(seat.number in agreed for seat in (owner, *stand_ins(game, owner)))
    ]


def name(phone: Phone, other: Seat, trusted: bool) -> None:
    """Trust is in the phones that sit there now, and does not pass to whoever comes next."""
    phone.refresh_from_db(fields=["trusted"])
    theirs = set(other.phones.values_list("pk", flat=True))
    phone.trusted = sorted({*phone.trusted} | theirs if trusted else {*phone.trusted} - theirs)
    phone.save(update_fields=["trusted"])
    live.announce_table(phone.game_id)
