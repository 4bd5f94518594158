"""Notes and photos of the board. Every token to the game can see them."""

from datetime import datetime
from uuid import UUID

from django.http import HttpResponse
from msgspec.structs import asdict
from rest_framework.request import Request
from rest_framework.response import Response

from api import limits
from api.openapi import File, documented
from api.views.actions import IDEMPOTENCY_KEY, idempotency_key
from api.views.base import GameView
from games.core.refusal import Refusal, Refused
from games.core.values import Value
from games.tables.extras import images, notes
from games.tables.extras.notes import KeptNote, NoteText
from games.tables.managing import changes
from games.tables.managing.changes import DeleteNote, DeletePhoto
from games.tables.models import Note, Photo
from games.tables.table import locked

JPEG = File(("image/jpeg",))


class NewNote(Value, frozen=True):
    text: NoteText


class NoteView(KeptNote, frozen=True):
    """`round` and `turn` are where the game stood."""

    id: int


class PhotoView(Value, frozen=True):
    """`round` and `turn` are where the game stood."""

    id: int
    at: datetime
    round: int
    turn: str
    seat: str | None
    width: int
    height: int


class NotesAndPhotos(Value, frozen=True):
    """Newest first."""

    notes: list[NoteView]
    photos: list[PhotoView]


def _note(note: Note) -> NoteView:
    return NoteView(**asdict(notes.kept(note)), id=note.pk)


def _photo(photo: Photo) -> PhotoView:
    return PhotoView(
        photo.pk, photo.at, photo.round, photo.turn, photo.seat or None, photo.width, photo.height
    )


class KeptView(GameView):
    def discard(self, change: DeleteNote | DeletePhoto) -> Response:
        with locked(self.phone.game_id) as table:
            changes.make(table, self.phone, change)
        return Response(status=204)

    def picture(self, number: int, size: str) -> HttpResponse:
        found = Photo.objects.filter(game=self.phone.game_id, pk=number).values_list(size, flat=True).first()
        if found is None:
            raise Refused(Refusal("no-such-photo", "This game has no such photo.", ground="missing"))
        headers = {"Cache-Control": "private, max-age=86400, immutable", "Vary": "Authorization"}
        return HttpResponse(bytes(found), "image/jpeg", headers=headers)


class Notes(GameView):
    @documented("list_notes", {200: NotesAndPhotos})
    def get(self, request: Request, id: UUID) -> Response:
        """The notes, and what photos there are."""
        photos = self.game.photos.defer("image", "thumbnail").order_by("-pk")
        written = self.game.notes.order_by("-pk")
        return Response(NotesAndPhotos(list(map(_note, written)), list(map(_photo, photos))))

    @documented("add_note", {201: NoteView}, NewNote, [IDEMPOTENCY_KEY])
    def post(self, request: Request, id: UUID) -> Response:
        """Leave a note for the whole table."""
        text, key = self.body(NewNote).text, idempotency_key(request)
        with locked(id) as table:
            return Response(_note(notes.add_note(table, self.phone, text, key)), status=201)


class NoteDetail(KeptView):
    @documented("delete_note", {204: None})
    def delete(self, request: Request, id: UUID, note: int) -> Response:
        """Delete a note, if it is still there."""
        return self.discard(DeleteNote(note))


class Photos(GameView):
    throttle_classes = [limits.NewPhotos]

    @documented("add_photo", {201: PhotoView}, File(("image/jpeg", "image/png", "image/webp")))
    def post(self, request: Request, id: UUID) -> Response:
        """Keep a photo, sent as the body. It is re-encoded without its metadata. A repeat is kept once."""
        cleaned = images.clean(request.stream.read() if request.stream else b"")  # slow, so before the lock
        with locked(id) as table:
            return Response(_photo(notes.add_photo(table, self.phone, cleaned)), status=201)


class PhotoDetail(KeptView):
    @documented("get_photo", {200: JPEG})
    def get(self, request: Request, id: UUID, photo: int) -> HttpResponse:
        """A photo."""
        return self.picture(photo, "image")

    @documented("delete_photo", {204: None})
    def delete(self, request: Request, id: UUID, photo: int) -> Response:
        """Delete a photo, if it is still there."""
        return self.discard(DeletePhoto(photo))


class Thumbnail(KeptView):
    @documented("get_thumbnail", {200: JPEG})
    def get(self, request: Request, id: UUID, photo: int) -> HttpResponse:
        """A photo, small."""
        return self.picture(photo, "thumbnail")
