"""Notes and photos of the board, left for when the game goes on."""

import hashlib
from typing import Annotated, Any

from django.utils import timezone
from msgspec import Meta
from msgspec.structs import asdict

from games.core.refusal import malformed, stale
from games.core.values import Id, Instant, Name, Value
from games.play.capacity import MAX_PHOTOS
from games.tables import live
from games.tables.extras.images import Cleaned
from games.tables.models import Game, Note, Phone, Photo
from games.tables.table import HostedTable

MAX_NOTES = 100

NoteText = Annotated[str, Meta(pattern=r"^(?=\s*\S)[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f]*$", max_length=2000)]


class KeptNote(Value, frozen=True):
    """`round` and `turn` are where the game stood."""

    at: Instant
    round: Annotated[int, Meta(ge=0, le=2**31 - 1)]
    turn: Id
    seat: Name | None
    text: NoteText


def kept(note: Note) -> KeptNote:
    return KeptNote(note.at, note.round, note.turn, note.seat or None, note.text)


def restored(game: Game, note: KeptNote) -> Note:
    return Note(game=game, **asdict(note) | {"seat": note.seat or ""})


def add_note(table: HostedTable, phone: Phone, text: str, key: str) -> Note:
    notes = table.game.notes
    if key and (earlier := notes.filter(key=key).first()):
        if earlier.text != text:
            raise stale("key-reused", "This Idempotency-Key was used for a different note.")
        return earlier
    if notes.count() >= MAX_NOTES:
        raise malformed(f"A game holds at most {MAX_NOTES} notes: delete one first.", "too-many-notes")
    live.announce_table(table.game.id)
    return notes.create(text=text, key=key, **_stamp(table, phone))


def add_photo(table: HostedTable, phone: Phone, cleaned: Cleaned) -> Photo:
    """The same picture sent again is kept once."""
    photos, digest = table.game.photos, hashlib.sha256(cleaned.image).hexdigest()
    if earlier := photos.filter(digest=digest).first():
        return earlier
    if photos.count() >= MAX_PHOTOS:
        raise malformed(f"A game holds at most {MAX_PHOTOS} photos: delete one first.", "too-many-photos")
    live.announce_table(table.game.id)
    return photos.create(digest=digest, **asdict(cleaned), **_stamp(table, phone))


def _stamp(table: HostedTable, phone: Phone) -> dict[str, Any]:
    now = table.engine.moment(table.state)
    seat = phone.seat.name if phone.seat else ""
    return {"at": timezone.now(), "round": now.round, "turn": now.turn, "seat": seat, "phone": phone}
