"""The base of every stored or transmitted value, and the bounds that keep input small."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

MAX_UNITS = 1000
MAX_IPCS = 100_000
MAX_DICE = 3000
MAX_REASON = 200

END = r"$(?!\n)"  # Python's `$` lets a final line break through, and JSON Schema has no `\Z`

Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*" + END, max_length=60)]
QuestionId = Annotated[str, Meta(pattern=r"^[a-z0-9:-]+" + END, max_length=100)]
Instant = Annotated[datetime, Meta(tz=True)]
Count = Annotated[int, Meta(ge=0, le=MAX_UNITS)]
Amount = Annotated[int, Meta(ge=0, le=MAX_IPCS)]
Face = Annotated[int, Meta(ge=1, le=6)]
Faces = Annotated[tuple[Face, ...], Meta(max_length=MAX_DICE)]
# Free text shows something, and holds no control characters: PostgreSQL cannot store NUL.
_TEXT = r"^(?=\s*\S)[^\x00-\x1f\x7f]*" + END
LINES = r"^[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f]*" + END  # with line breaks and tabs
Name = Annotated[str, Meta(pattern=_TEXT, max_length=60)]
Reason = Annotated[str, Meta(pattern=_TEXT, max_length=MAX_REASON)]


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """Immutable, with one JSON form. Its dicts are never changed in place."""
