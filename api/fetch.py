"""The fetch of a game that every phone makes after every tap, in one query and without Django's request.

It gives what `GameDetail` would, and leaves every refusal to it.
"""

import zlib
from collections.abc import Mapping

import msgspec
from django.core.exceptions import ObjectDoesNotExist

from api import limits
from api.views.shapes import game_answer
from games.tables import lookups, seats

_GZIP = 16 + zlib.MAX_WBITS
_HEADERS = (
    (b"content-type", b"application/json"),
    (b"cache-control", b"no-store"),
    (b"vary", b"Accept-Encoding"),
)


def shortcut(path: str, headers: Mapping[bytes, bytes]) -> tuple[list[tuple[bytes, bytes]], bytes] | None:
    """The headers and body of a 200."""
    scheme, _, token = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
    seen = lookups.table_seen_by(seats.hashed(token)) if scheme == "Bearer" else None
    if seen is None:
        return None
    phone, game, seat_rows = seen
    if path != f"/api/v1/games/{game.id}/" or not limits.Requests().allow_phone(phone):
        return None
    try:
        content = msgspec.json.encode(game_answer(game, phone, seat_rows))
    except ObjectDoesNotExist:  # just deleted
        return None
    if b"gzip" in headers.get(b"accept-encoding", b""):
        return [*_HEADERS, (b"content-encoding", b"gzip")], zlib.compress(content, 1, _GZIP)
    return [*_HEADERS], content
