"""Getting a seat back without its token: by the player's recovery code, or a one-time code of the operator's.

A recovery code belongs to a player's `Phone` row. It gives whatever seat and role that row has at the time,
so it follows its player from seat to seat, and gives nothing once the seat is lost.
"""

import hmac
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.core.refusal import Refusal, Refused, forbidden
from games.tables import live
from games.tables.managing import claims
from games.tables.models import Game, Phone, Reseat, Seat
from games.tables.seating import seats
from games.tables.table import HostedTable

CODE_LENGTH = 20  # 30 ** 20 codes, which is 98 bits: too many to search, so a fast hash will do
RESEAT_LASTS = timedelta(hours=24)
UNKNOWN_CODE = Refusal(
    "unknown-recovery-code",
    "No seat has this code. Check each letter. A code stops working when a new one is made or its seat "
    "goes to somebody else, and the operator's works once, within a day.",
    ground="missing",
)


@dataclass(frozen=True, slots=True)
class Found:
    """What a code opens. `phone` holds it now, and is None for a free seat."""

    game: Game
    seat: Seat | None
    phone: Phone | None
    reseat: Reseat | None = None


def sealing_key(code: str) -> bytes:
    """32 bytes that only this code gives, however it is spaced or capitalised. Its hash does not."""
    return _derived(code, "sealing key")


def _hashed(code: str) -> str:
    return _derived(code, "recovery hash").hex()


def _derived(code: str, purpose: str) -> bytes:
    return hmac.digest(seats.as_typed(code).encode(), purpose.encode(), "sha256")


def _masked(text: bytes, token: str, code_hash: str) -> bytes:
    """Masking twice gives the text back. Each code has a mask of its own, which only the token gives."""
    mask = hmac.digest(token.encode(), code_hash.encode(), "sha256")
    return bytes(a ^ b for a, b in zip(text, mask, strict=False))


def _grouped(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def present_code(token: str) -> str | None:
    """The code of the phone with this token, if it has one."""
    phone = Phone.objects.filter(token_hash=seats.hashed(token)).exclude(masked_code="").first()
    if phone is None:
        return None
    return _grouped(_masked(bytes.fromhex(phone.masked_code), token, phone.recovery_hash).decode())


def own_code(token: str) -> str:
    """The same code however often it is asked for. Call this, and `new_code`, with the game locked."""
    return present_code(token) or new_code(token)


def new_code(token: str) -> str:
    """The phone's earlier code stops working."""
    phone = Phone.objects.filter(token_hash=seats.hashed(token)).first()
    if phone is None or (phone.seat is None and phone.role != Phone.Role.HOST):
        raise forbidden("no-seat", "Only a phone with a seat, or the host's, has a recovery code.")
    code = seats.random_code(CODE_LENGTH)
    _give_code(phone, token, code)
    Reseat.objects.filter(seat=phone.seat, used=True).delete()  # its answer has evidently arrived
    return _grouped(code)


def _give_code(phone: Phone, token: str, code: str) -> None:
    """Make this the phone's one recovery code."""
    phone.recovery_hash = _hashed(code)
    phone.masked_code = _masked(seats.as_typed(code).encode(), token, phone.recovery_hash).hex()
    phone.sealing_key = sealing_key(code).hex()
    phone.save(update_fields=["recovery_hash", "masked_code", "sealing_key"])


def hold(seat: Seat, code: str) -> None:
    """Keep a seat of an imported game for whoever has this code. It counts as taken meanwhile."""
    seat.phones.create(
        game=seat.game,
        role=Phone.Role.PLAYER,
        token_hash=seats.hashed(secrets.token_hex()),
        recovery_hash=_hashed(code),
        sealing_key=sealing_key(code).hex(),
    )


def reseat_code(table: HostedTable, number: int) -> tuple[str, datetime]:
    """For the operator: a one-time code for a seat, and when it expires. It replaces any earlier one."""
    code, expires = seats.random_code(CODE_LENGTH), timezone.now() + RESEAT_LASTS
    Reseat.objects.update_or_create(
        seat=seats.find_seat(table.game, number),
        defaults={"code_hash": _hashed(code), "expires": expires, "used": False},
    )
    return _grouped(code), expires


def link_path(code: str) -> str:
    """The app's page that takes either kind of code. After the #, a code never reaches a server's log."""
    return f"/recover#{code}"


def find(code: str) -> Found:
    code_hash = _hashed(code)
    # A seat held for the code has no masked code, and so comes before the game that it was copied from.
    if phone := Phone.objects.filter(recovery_hash=code_hash).order_by("masked_code", "-pk").first():
        return Found(phone.game, phone.seat, phone)
    unexpired = Reseat.objects.filter(expires__gt=timezone.now(), seat__game__hidden_since=None)
    if reseat := unexpired.filter(code_hash=code_hash).first():
        sitting = reseat.seat.phones.order_by("pk")
        phone = sitting.filter(role=Phone.Role.HOST).first() or sitting.first()
        return Found(reseat.seat.game, reseat.seat, phone, reseat)
    raise Refused(UNKNOWN_CODE)


def find_unused(code: str) -> Found:
    found = find(code)
    if found.reseat and found.reseat.used:
        raise Refused(UNKNOWN_CODE)
    return found


def redeem(table: HostedTable, code: str, key: str = "") -> tuple[Phone, str]:
    """Give the code's seat and role to a new token. A retry with the same `key` gets the same token."""
    found = find(code)  # again, now that the game is locked
    if found.game.pk != table.game.pk:
        raise Refused(UNKNOWN_CODE)
    retry = f"{_hashed(code)}:{key or secrets.token_hex()}"
    token = salted_hmac("recovered token", retry, algorithm="sha256").hexdigest()
    if found.phone and found.phone.token_hash == seats.hashed(token):
        return found.phone, token
    find_unused(code)
    phone = _hand_over(table.game, found.phone, token)
    if found.reseat:
        seats.unseat(found.reseat.seat.phones.all())
        claims.seat_alone(phone, found.reseat.seat)
        found.reseat.used = True
        found.reseat.save()
        lines = [f"The operator gives the seat of {found.reseat.seat.name} to a new phone"]
    else:
        # If the game that this one was copied from is here too, the code stays with that one.
        if phone.masked_code or Phone.objects.filter(recovery_hash=phone.recovery_hash).count() == 1:
            _give_code(phone, token, code)
        Reseat.objects.filter(seat=found.seat).delete()
        whose = f"The seat of {found.seat.name}" if found.seat else "The host"
        lines = [f"{whose} moves to a new phone, by its recovery code"]
    claims.note(table, lines)
    if found.seat:
        claims.mark_moved(table, found.seat, "operator" if found.reseat else "recovery-code")
    live.announce_revoked(table.game.id)
    return Phone.objects.get(pk=phone.pk), token


def _hand_over(game: Game, phone: Phone | None, token: str) -> Phone:
    """The new token takes over the row. The old one stays without a seat, and so can see what happened.

    No limit on tokens stands in the way, or an opponent could use them all up.
    """
    game.phones.filter(token_hash=seats.hashed(token)).delete()  # left by an earlier use of the same key
    if phone is None:
        return game.phones.create(role=Phone.Role.PLAYER, token_hash=seats.hashed(token))
    old_hash, phone.token_hash = phone.token_hash, seats.hashed(token)
    phone.save(update_fields=["token_hash"])
    if game.phones.filter(role=Phone.Role.PLAYER).count() < seats.MAX_PHONES:
        game.phones.create(role=Phone.Role.PLAYER, token_hash=old_hash)
    return phone
