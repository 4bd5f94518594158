"""Making an uploaded photo safe to keep: only its pixels are copied, upright, into a new JPEG."""

from contextlib import suppress
from io import BytesIO

from msgspec.structs import replace
from PIL import Image, ImageOps

from games.core.refusal import Refusal, Refused, malformed
from games.core.values import Value
from games.play.capacity import MAX_PHOTO_BYTES
from games.system.processes import Pool

LONGEST_SIDE, THUMBNAIL_SIDE = 2560, 400
# A JPEG can be decoded at a fraction of its size; the others cannot. MPO is a phone's JPEG with extra frames.
MAX_MEGAPIXELS = {"JPEG": 52, "MPO": 52, "PNG": 16, "WEBP": 16}
MAX_SCANS = 500  # each scan of a progressive JPEG is a pass over every pixel; cameras write a dozen at most

_cleaning = Pool(1, niceness=4)  # the largest picture takes 400 MB, so one at a time


class Cleaned(Value, frozen=True):
    width: int
    height: int
    thumbnail: bytes
    image: bytes


def clean(upload: bytes) -> Cleaned:
    with _cleaning.solver() as process:
        return process.call(_cleaned, upload)


def _cleaned(upload: bytes) -> Cleaned:
    try:
        pixels = _pixels(upload)
    except Image.DecompressionBombError:
        raise _too_large("This picture has too many pixels.") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise malformed("This is not a whole JPEG, PNG or WebP picture.", "not-a-photo") from None
    (width, height), image = pixels.size, _jpeg(pixels)
    pixels.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    return Cleaned(width, height, _jpeg(pixels), image)


def taken_back(image: bytes) -> Cleaned:
    """A photo from a game's file. One that is as `clean` left it is kept: a new JPEG loses detail."""
    cleaned = _cleaned(image)
    with Image.open(BytesIO(image)) as opened:
        segments = [name for name, _ in getattr(opened, "applist", ())]
        plain = (
            opened.format == "JPEG"
            and segments == ["APP0"]
            and opened.size == (cleaned.width, cleaned.height)
        )
    as_kept = plain and image.endswith(b"\xff\xd9") and len(image) <= MAX_PHOTO_BYTES
    return replace(cleaned, image=image) if as_kept else cleaned


def _pixels(upload: bytes) -> Image.Image:
    with Image.open(BytesIO(upload), formats=("JPEG", "PNG", "WEBP")) as opened:
        most = MAX_MEGAPIXELS[opened.format or ""]
        if opened.width * opened.height > most * 1_000_000:
            raise _too_large(f"A {opened.format} picture may have at most {most} megapixels.")
        if opened.info.get("progressive") and upload.count(b"\xff\xda") > MAX_SCANS:
            raise _too_large(f"A progressive JPEG may have at most {MAX_SCANS} scans.")
        scale = min(1, LONGEST_SIDE / max(opened.size))
        opened.draft("RGB", (max(1, int(opened.width * scale)), max(1, int(opened.height * scale))))
        opened.load()
        with suppress(Exception):  # broken metadata raises all sorts, and need not cost the photo
            ImageOps.exif_transpose(opened, in_place=True)
        mode = "RGBA" if opened.has_transparency_data else "RGB"
        picture = opened if opened.mode == mode else opened.convert(mode)  # which would copy it anyhow
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        pixels = Image.new("RGB", picture.size, "white")
        pixels.paste(picture, mask=picture if mode == "RGBA" else None)
    return pixels


def _jpeg(pixels: Image.Image) -> bytes:
    file = BytesIO()
    pixels.save(file, "JPEG", quality=82)
    return file.getvalue()


def _too_large(message: str) -> Refused:
    return Refused(Refusal("too-many-pixels", message, ground="too-large"))
