"""The one way in which a name is cleaned, whether it is typed, pasted or read from a file."""

import re
import unicodedata
from functools import cache
from typing import Any, TypeVar, get_args

from msgspec import Struct, structs

from games.core.refusal import malformed
from games.core.values import Name

T = TypeVar("T")

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m"  # a terminal's colours
    "|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180e\u200b\u200e\u200f"
    "\u202a-\u202e\u2060-\u206f\u2800\u3164\ufeff\uffa0\ufff9-\ufffb]"
)
# Persian, Indian scripts and emoji need these within a word. Beside Latin letters they show nothing.
_JOINERS = "[\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef]+"
_IDLE_JOINERS = re.compile(f"(?:^|(?<=[\x00-\u024f])){_JOINERS}|[\u200c\u200d]+(?= |$)")


def tidy(text: str) -> str:
    r"""Without what cannot be seen, with single spaces, and with each accent in one form.

    >>> tidy(" Ann\u200b \u00a0Lee\ufeff"), tidy("\u3164\u200d"), tidy("Rene\u0301") == "René"
    ('Ann Lee', '', True)
    """
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _IDLE_JOINERS.sub("", " ".join(_INVISIBLE.sub("", text).split())))
        if all(unicodedata.category(character) in ("Cf", "Mn", "Me", "Zs") for character in text):
            return ""
    return " ".join(text.split())


def with_tidy_names(value: T, field: str = "") -> T:
    """For a request: each `Name` in it is tidied, and one that shows nothing is refused."""
    found: Any = value
    if isinstance(value, Struct):
        names = _name_fields(type(value))
        parts = {name: getattr(value, name) for name in value.__struct_fields__}
        tidied = {name: with_tidy_names(part, name if name in names else "") for name, part in parts.items()}
        found = value if tidied == parts else structs.replace(value, **tidied)
    elif isinstance(value, tuple | list):
        found = type(value)(with_tidy_names(item, field) for item in value)
    elif field and isinstance(value, str) and not (found := tidy(value)[:60].rstrip()):
        raise malformed(f"{field}: A name needs a character that can be seen.")
    result: T = found
    return result


@cache
def _name_fields(kind: type[Struct]) -> set[str]:
    def holds_a_name(annotation: Any) -> bool:
        return bool(annotation == Name) or any(map(holds_a_name, get_args(annotation)))

    return {field.name for field in structs.fields(kind) if holds_a_name(field.type)}
