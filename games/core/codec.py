"""Values to JSON and back, with errors a person can act on."""

import hashlib
import json
import re
from functools import cache
from typing import Any

import msgspec

from games.core.refusal import Refusal, Refused, malformed

MAX_JSON_VALUES = 1_200_000  # parsed, each takes up to 100 bytes, however few it took in the text

_PLAIN_WORDS = (
    (
        r"Expected `str` matching regex '\^\[a-z0-9.*",
        "Expected an id: lower-case letters, digits and hyphens",
    ),
    (r"Expected `str` matching regex '\^\[0-9a-f.*", "Expected 64 hexadecimal digits"),
    (r"Expected `str` matching regex .*x08.*", "Expected text, not empty, with no control characters"),
    (r"Expected `str` matching regex .*", "Expected one line of text, not empty, with no control characters"),
    (r"Object contains unknown field", "Unknown field"),
    (r"Object missing required field", "Missing field"),
    (r"`int( \| null)?`", "a whole number"),
    (r"`float( \| null)?`", "a decimal number"),
    (r"`str( \| null)?`", "text"),
    (r"`bool( \| null)?`", "true or false"),
    (r"`array( \| null)?`", "a list"),
    (r"`object( \| null)?`", "an object"),
    (r"Invalid enum value|Invalid value", "There is no such choice as"),
)


def to_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def digest_of(value: Any) -> str:
    """The same for equal values, in whatever order their dicts were filled."""
    return hashlib.sha256(msgspec.json.encode(value, order="deterministic")).hexdigest()


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def from_json(text: str | bytes, kind: Any) -> Any:
    """Read what this service stored."""
    return _decoder(kind).decode(text)


def parse_json(data: bytes | str) -> Any:
    """Read JSON from outside. Bytes may be in any Unicode encoding, as editors save them."""
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        if text.count(",") + text.count("[") + text.count("{") > MAX_JSON_VALUES:
            message = f"This JSON has over {MAX_JSON_VALUES:,} values. Send less at a time."
            raise Refused(Refusal("too-large", message, ground="too-large"))
        return msgspec.json.decode(text)
    except RecursionError:
        raise malformed("This JSON is nested too deeply.", "not-json") from None
    except UnicodeError as error:
        raise malformed(f"This is not valid JSON in UTF-8: {error}.", "not-json") from None
    except msgspec.DecodeError as error:
        raise malformed(f"This is not valid JSON: {_located(error, text.encode())}.", "not-json") from None


def _located(error: Exception, data: bytes) -> str:
    def with_line(found: re.Match[str]) -> str:
        line = data.count(b"\n", 0, int(found[1])) + 1
        return f"(line {line}, byte {found[1]})"

    return re.sub(r"\(byte (\d+)\)", with_line, str(error).removeprefix("JSON is malformed: "))


def checked(data: Any, kind: Any, within: str = "") -> Any:
    """Turn parsed JSON into a value of this type, or refuse it, naming the field."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        message, _, path = str(error).partition(" - at ")
        for pattern, words in _PLAIN_WORDS:
            message = re.sub(pattern, words, message)
        field = (within + path.rpartition("`$")[2].rstrip("`").replace("[...]", "")).lstrip(".")
        raise malformed(f"{field}: {message[:200]}." if field else f"{message[:200]}.") from None
