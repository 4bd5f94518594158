"""Sealing a file's secrets, so that it takes a recovery code from every side to read or to change them.

Each side has a random share of the key, locked once for each of its seats. The secrets are compressed,
padded to a size that follows from the public log, and encrypted in pieces. Each piece vouches for the rest
of the game, or whoever exports could write a finish into the log, or give their own seat the other's powers.
"""

import gzip
import hashlib
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
from nacl.exceptions import CryptoError
from nacl.secret import Aead
from nacl.utils import random

from games.core.codec import checked, from_json
from games.core.refusal import Refused, malformed
from games.play import capacity
from games.tables.exports.shapes import SealLock
from games.tables.exports.spool import Spool

VOUCHED_FOR = ("setup", "seats", "left_out", "locks")  # and the entries, before them
# Several times what play puts there. Secrets that need more get twice the room, and so on.
ROOM, ROOM_FOR_AN_ENTRY = 2**15, 256

Keys = Mapping[int, bytes]  # sealing keys, by seat number


class Fingerprint:
    """Of JSON values, however a program has since spaced them, ordered their names or spelt their numbers."""

    _decoder = msgspec.json.Decoder(float_hook=lambda text: int(n) if (n := float(text)).is_integer() else n)

    def __init__(self) -> None:
        self._hash = hashlib.sha256()

    def add(self, value: bytes) -> None:
        self._hash.update(msgspec.json.encode(self._decoder.decode(value), order="sorted") + b"\n")

    def of_piece(self, number: int, pieces: int) -> bytes:
        return self._hash.digest() + b"%d of %d" % (number, pieces)


def new_key(sides: Mapping[str, Keys]) -> tuple[bytes, tuple[SealLock, ...]]:
    shares = {side: random(Aead.KEY_SIZE) for side in sides}
    return _key_from(shares), tuple(
        SealLock(side, seat, bytes(Aead(key).encrypt(shares[side], side.encode())))
        for side, keys in sides.items()
        for seat, key in keys.items()
    )


def _key_from(shares: Mapping[str, bytes]) -> bytes:
    return hashlib.sha256(b"".join(shares[side] for side in sorted(shares))).digest()


def share_in(lock: SealLock, key: bytes) -> bytes | None:
    try:
        return Aead(key).decrypt(lock.share, lock.side.encode())
    except CryptoError:
        return None


def unlock(locks: Sequence[SealLock], keys: Keys) -> bytes | None:
    """The key to the secrets, if every side has a lock that these open."""
    tried = ((lock.side, share_in(lock, keys[lock.seat])) for lock in locks if lock.seat in keys)
    shares = {side: share for side, share in tried if share}
    return _key_from(shares) if shares.keys() == {lock.side for lock in locks} else None


def seal(secrets: Iterable[bytes], key: bytes, game: Fingerprint, entries: int) -> Iterator[bytes]:
    """`secrets` are JSON values, and `entries` counts those of the public log."""
    with tempfile.TemporaryFile() as packed:
        with gzip.open(packed, "wb", compresslevel=6) as lines:
            for secret in secrets:
                lines.write(secret + b"\n")
        room = ROOM + ROOM_FOR_AN_ENTRY * entries
        while room < packed.tell():
            room *= 2
        room = max(packed.tell(), min(room, capacity.LOG_BYTES_IN_A_FILE))
        packed.seek(0)
        starts = range(0, room, capacity.SEALED_PIECE_BYTES)
        for number, start in enumerate(starts):
            size = min(capacity.SEALED_PIECE_BYTES, room - start)
            piece = packed.read(size).ljust(size, b"\0")  # gzip reads past zeros at its end
            yield bytes(Aead(key).encrypt(piece, game.of_piece(number, len(starts))))


def unseal(pieces: Spool[bytes], key: bytes, game: Fingerprint) -> Iterator[Any]:
    """The values that were sealed."""
    with tempfile.TemporaryFile() as packed:
        try:
            for number, text in enumerate(pieces):
                piece = checked(from_json(text, Any), bytes, f"sealed[{number}]")
                packed.write(Aead(key).decrypt(piece, game.of_piece(number, len(pieces))))
            packed.seek(0)
            with gzip.open(packed) as lines:
                while line := lines.readline(capacity.ENTRY_BYTES_IN_A_FILE):
                    yield from_json(line, Any)
        except (CryptoError, gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError, RecursionError):
            raise broken_seal() from None


def broken_seal() -> Refused:
    message = "This file has been changed since it was exported, so its secrets stay sealed. Export it again."
    return malformed(message, "broken-seal")
