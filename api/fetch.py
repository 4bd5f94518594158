"""The fetch of a game that every phone makes after every tap, without Django's request.

Fetches that wait together share one query. Each answers as `GameDetail` would, and leaves refusals to it.
"""

from collections.abc import Mapping, Sequence

import msgspec
from django.core.exceptions import ObjectDoesNotExist

from api import limits
from api.answers.game import game_answer
from api.json import quickly_gzipped
from games.tables.seating import seats
from games.tables.storage import lookups

Asked = tuple[str, Mapping[bytes, bytes]]  # a path and headers
Found = tuple[list[tuple[bytes, bytes]], bytes]  # the headers and body of a 200

_HEADERS = (
    (b"content-type", b"application/json"),
    (b"cache-control", b"no-store"),
    (b"vary", b"Accept-Encoding"),
)


def shortcut(requests: Sequence[Asked]) -> list[Found | None]:
    hashes = [_token_hash(headers) for _, headers in requests]
    seen = lookups.tables_seen_by(hashes)
    return [_found(*asked, seen.get(each)) for asked, each in zip(requests, hashes, strict=True)]


def _token_hash(headers: Mapping[bytes, bytes]) -> str:
    scheme, _, token = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
    return seats.hashed(token) if scheme == "Bearer" else ""


def _found(path: str, headers: Mapping[bytes, bytes], seen: lookups.Seen | None) -> Found | None:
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
        return [*_HEADERS, (b"content-encoding", b"gzip")], quickly_gzipped(content)
    return [*_HEADERS], content
