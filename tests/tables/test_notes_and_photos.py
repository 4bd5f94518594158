import struct
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from games.tables.extras import notes
from games.tables.models import Note, Photo
from tests.api.client import answer, call, import_game, new_game, problem

pytestmark = pytest.mark.django_db


@pytest.fixture
def host():
    return new_game(seat=1)


def picture(size=(60, 40), kind="JPEG", mode="RGB", colour="blue", **options):
    """One colour, but for a red left half."""
    image = Image.new("RGBA", size, colour)
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    file = BytesIO()
    image.convert(mode).save(file, kind, **options)
    return file.getvalue()


def upload(phone, data):
    return phone.call("POST", "photos/", data, content_type="image/jpeg")


def kept(phone, data, route=""):
    photo = answer(upload(phone, data), 201)
    response = phone.call("GET", f"photos/{photo['id']}/{route}")
    assert (response.status_code, response["Content-Type"]) == (200, "image/jpeg")
    return response.content


def opened(data):
    return Image.open(BytesIO(data))


def test_a_note_is_stamped_and_seen_by_the_whole_table(host):
    host.act("end_turn")
    text = "Fleet in 12 is damaged.\n<b>Ben</b> has the box 📦"
    host.post("notes/", {"text": text}, 201)
    (note,) = host.spectator().get("notes/")["notes"]
    assert (note["text"], note["round"], note["turn"], note["seat"]) == (text, 1, "ussr", "Germany")
    for _ in range(2):
        assert host.join().call("DELETE", f"notes/{note['id']}/").status_code == 204
    assert host.get("notes/")["notes"] == []


def test_a_note_sent_twice_is_kept_once(host):
    first = host.post("notes/", {"text": "Pizza"}, 201, key="k")
    assert host.post("notes/", {"text": "Pizza"}, 201, key="k") == first
    assert problem(host.call("POST", "notes/", {"text": "Curry"}, "k"), 409)["code"] == "key-reused"
    assert host.get("notes/")["notes"] == [first]


@pytest.mark.parametrize("text", ["", " \n", "a\x00b", "x" * 2001])
def test_a_note_must_be_text_of_a_sensible_length(host, text):
    assert problem(host.call("POST", "notes/", {"text": text}), 400)["detail"].startswith("text: ")


def test_notes_and_photos_travel_in_an_export(host):
    for text in ("First", "Second"):
        host.post("notes/", {"text": text}, 201)
    upload(host, picture())
    guest = import_game(host.get("export/"))
    original, copy = host.get("notes/"), guest.get("notes/")
    for kind, count in (("notes", 2), ("photos", 1)):
        assert len(copy[kind]) == count
        assert [each | {"id": 0} for each in copy[kind]] == [each | {"id": 0} for each in original[kind]]
    for route in ("", "thumbnail/"):
        there = guest.call("GET", f"photos/{copy['photos'][0]['id']}/{route}")
        assert opened(there.getvalue()).size == (60, 40)


def test_a_photo_is_turned_upright_and_loses_its_location():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # to be turned a quarter clockwise, which brings the left to the top
    exif[ExifTags.Base.Make] = "SECRET camera"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 7.0)
    sent = picture(exif=exif, comment="SECRET street", xmp=b"<x>SECRET place</x>") + b"SECRET trailer"
    assert opened(sent).getexif().get_ifd(ExifTags.IFD.GPSInfo)
    for route in ("", "thumbnail/"):
        data = kept(new_game(), sent, route)
        image = opened(data)
        assert image.size == (40, 60)
        assert image.getpixel((20, 10)) == pytest.approx((255, 0, 0), abs=8)
        assert image.getpixel((20, 50)) == pytest.approx((0, 0, 255), abs=8)
        assert not image.getexif()
        assert b"SECRET" not in data


def test_broken_metadata_does_not_cost_the_photo(host):
    assert opened(kept(host, picture(kind="WEBP", exif=b"Exif\x00\x00nonsense"))).size == (60, 40)


def test_a_large_photo_is_scaled_down(host):
    sent = picture((5200, 1300))
    assert opened(kept(host, sent)).size == (2560, 640)
    assert opened(kept(host, sent, "thumbnail/")).size == (400, 100)
    assert len(host.get("notes/")["photos"]) == 1


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "RGBA"), ("PNG", "P"), ("PNG", "LA"), ("WEBP", "RGBA"), ("JPEG", "CMYK")]
)
def test_other_kinds_of_picture_become_jpegs_on_white(host, kind, mode):
    image = opened(kept(host, picture(kind=kind, mode=mode, colour=(255, 255, 255, 0))))
    assert image.format == "JPEG"
    assert image.getpixel((55, 20)) == pytest.approx((255, 255, 255), abs=8)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"<svg onload='alert(1)'/>",
        picture(kind="GIF"),
        picture((600, 400))[:900],
        picture(kind="PNG")[:60],
    ],
    ids=["empty", "svg", "gif", "half a jpeg", "half a png"],
)
def test_what_is_not_a_whole_photo_is_refused(host, data):
    assert problem(upload(host, data), 400)["code"] == "not-a-photo"


def png_claiming(side):
    data = picture(kind="PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def jpeg_claiming(side):
    data = picture()
    at = data.index(b"\xff\xc0") + 5
    return data[:at] + struct.pack(">HH", side, side) + data[at + 4 :]


def jpeg_of_endless_scans():
    data = picture(progressive=True)
    return data[:-2] + data[data.rindex(b"\xff\xda") : -2] * 600 + data[-2:]


@pytest.mark.parametrize(
    "bomb",
    [png_claiming(4001), png_claiming(60_000), jpeg_claiming(7300), jpeg_of_endless_scans()],
    ids=["png", "huge png", "jpeg", "scans"],
)
def test_a_decompression_bomb_is_refused(host, bomb):
    assert problem(upload(host, bomb), 413)["code"] == "too-many-pixels"
    assert not Photo.objects.exists()


def test_notes_and_photos_are_capped(host, monkeypatch):
    monkeypatch.setattr(notes, "MAX_NOTES", 1)
    host.post("notes/", {"text": "One"}, 201)
    assert problem(host.call("POST", "notes/", {"text": "Two"}), 400)["code"] == "too-many-notes"
    photos = [answer(upload(host, picture((10 + n, 10))), 201) for n in range(24)]
    assert problem(upload(host, picture()), 400)["code"] == "too-many-photos"
    host.call("DELETE", f"photos/{photos[0]['id']}/")
    assert upload(host, picture()).status_code == 201


def test_a_photo_needs_a_token_to_its_own_game(host):
    route = f"photos/{answer(upload(host, picture()), 201)['id']}/"
    note = host.post("notes/", {"text": "Ours"}, 201)
    stranger = new_game()
    problem(call("GET", host.path + route), 401)
    for size in ("", "thumbnail/"):
        problem(stranger.call("GET", route + size), 404)
    stranger.call("DELETE", route)
    stranger.call("DELETE", f"notes/{note['id']}/")
    seen = host.spectator().call("GET", route)
    assert (seen.status_code, host.get("notes/")["notes"]) == (200, [note])
    assert "private" in seen["Cache-Control"]


def test_they_are_deleted_with_the_game(host):
    host.post("notes/", {"text": "Gone soon"}, 201)
    answer(upload(host, picture()), 201)
    host.call("DELETE")
    assert (Note.objects.count(), Photo.objects.count()) == (0, 0)
