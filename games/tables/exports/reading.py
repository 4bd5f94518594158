"""Reading a game's file a value at a time, in the same memory whatever its size. No Django is needed."""

import io
import json
import math
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import msgspec

from games.core.codec import from_json, to_json
from games.core.engine import AnyEngine
from games.core.refusal import Refused, malformed
from games.play import capacity
from games.play.entries import FORMAT, EntryBody, checked_entry
from games.tables.exports.spool import Spool
from games.upgrades.format_1 import upgraded_entry

MOST_ITEMS = {
    "entries": capacity.ENTRIES_IN_A_FILE,
    "photos": capacity.MAX_PHOTOS,
    "sealed": capacity.SEALED_PIECES,
}
_MOST_MEMBERS = 20
_STEP = 2**19
_LONGEST_TEXT = capacity.in_base64(capacity.MAX_PHOTO_BYTES) + capacity.MB  # a photo, or an indented entry
_LONGEST_WORD = 32  # of numbers, escapes and the like, which the end of the window may have cut
_SPACE = re.compile(r"[ \t\n\r]*")


@dataclass(frozen=True, slots=True)
class GameFile:
    """The members of the file's object, as compact JSON: its long lists by item, and the rest whole."""

    members: dict[str, bytes]
    lists: dict[str, Spool[bytes]]

    def member(self, name: str) -> Any:
        return from_json(self.members.get(name, b"null"), Any)


@contextmanager
def opened(path: Path) -> Iterator[GameFile]:
    """The members may come in any order, and the text in any Unicode encoding, as editors save it."""
    with ExitStack() as stack:
        file = GameFile({}, {name: stack.enter_context(Spool()) for name in MOST_ITEMS})
        with path.open("rb") as data:
            encoding = json.detect_encoding(data.peek(4)[:4])
            _read_object(_Scanner(io.TextIOWrapper(data, encoding, newline="")), file)
        check_format(file.member("format"), file.member("format_version"))
        yield file


def check_format(name: Any, version: Any) -> None:
    if name != "referee-game":
        raise _not_an_export()
    if version not in (1, FORMAT):
        found = to_json(version)[:20]
        raise malformed(
            f"This Referee reads exports of formats 1 and {FORMAT}, not {found}.", "unknown-format"
        )


def checked_entries(engine: AnyEngine, entries: Iterable[Any], format_version: int) -> Iterator[EntryBody]:
    """A file's parsed entries in today's format, with the game's own types."""
    for number, entry in enumerate(map(upgraded_entry, entries) if format_version == 1 else entries):
        yield checked_entry(engine, entry, f"entries[{number}]")


def _not_an_export() -> Refused:
    return malformed("This is not a game exported from Referee.", "not-an-export")


def _read_object(scanner: "_Scanner", file: GameFile) -> None:
    if not scanner.next_character():
        raise malformed("This file is empty.", "not-json")
    if not scanner.take("{"):
        raise _not_an_export()
    for _ in scanner.items("}"):
        if scanner.next_character() != '"':
            scanner.fail("expected a name in double quotes")
        name = from_json(scanner.value("A name", 200), str)
        if name in file.members:
            raise malformed(f"This file has {name!r} twice.")
        if len(file.members) == _MOST_MEMBERS:
            raise _not_an_export()
        scanner.expect(":")
        if name in MOST_ITEMS and scanner.take("["):
            file.members[name] = b"[]"
            _read_list(scanner, name, file.lists[name])
        else:
            file.members[name] = scanner.value(name, capacity.MAX_MEMBER_BYTES)
    if scanner.next_character():
        scanner.fail("there is more after the game")


def _read_list(scanner: "_Scanner", name: str, items: Spool[bytes]) -> None:
    largest = _LONGEST_TEXT if name == "photos" else capacity.ENTRY_BYTES_IN_A_FILE
    for number in scanner.items("]"):
        if number == MOST_ITEMS[name]:
            raise capacity.too_large(f"{name}: A file has at most {number} of these.")
        items.append(scanner.value(f"{name}[{number}]", largest))


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


class _Scanner:
    """Steps through the outermost brackets itself, and has `json` parse each value from a window of text."""

    _decoder = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)

    def __init__(self, text: io.TextIOWrapper) -> None:
        self._text, self._window, self._at, self._lines_passed = text, "", 0, 0

    def _widen(self) -> bool:
        """Forget what has been read, and take in more. False at the end of the file."""
        try:
            more = self._text.read(_STEP)
        except UnicodeError:
            message = f"This is not valid JSON: it is not text in {self._text.encoding.upper()}."
            raise malformed(f"{message} Save it as UTF-8.", "not-json") from None
        if more:
            self._lines_passed += self._window.count("\n", 0, self._at)
            self._window, self._at = self._window[self._at :] + more, 0
        return bool(more)

    def fail(self, cause: str, at: int | None = None) -> NoReturn:
        at = self._at if at is None else at
        line = self._lines_passed + self._window.count("\n", 0, at) + 1
        cause = cause if at < len(self._window) else "the file ends too early"
        raise malformed(f"This is not valid JSON: {cause} (line {line}).", "not-json") from None

    def next_character(self) -> str:
        while True:
            space = _SPACE.match(self._window, self._at)
            assert space
            self._at = space.end()
            if self._at < len(self._window) or not self._widen():
                return self._window[self._at : self._at + 1]

    def take(self, character: str) -> bool:
        found = self.next_character() == character
        self._at += found
        return found

    def expect(self, character: str) -> None:
        if not self.take(character):
            self.fail(f"expected '{character}'")

    def items(self, closing: str) -> Iterator[int]:
        """Stops before each item of the list or object that has just been opened."""
        number = 0
        while not self.take(closing):
            if number:
                self.expect(",")
                if self.next_character() == closing:
                    self.fail("trailing comma")
            yield number
            number += 1

    def value(self, name: str, largest: int) -> bytes:
        """The next value as compact JSON, of at most `largest` bytes."""
        self.next_character()
        try:
            while (compact := self._value_in_window()) is None:
                # Each mark is a byte of the compact form, and a parsed value takes memory by its marks.
                marks = sum(map(self._window.count, "[]{},:"))
                if len(self._window) > _LONGEST_TEXT + _STEP or marks > capacity.MAX_ENTRY_BYTES + _STEP:
                    break
        except RecursionError:
            raise malformed("This JSON is nested too deeply.", "not-json") from None
        except ValueError:
            self.fail(f"{name} holds a number or a character that cannot be kept")
        if compact is None or len(compact) > largest:
            raise capacity.too_large(f"{name} is too large for a game's file.")
        return compact

    def _value_in_window(self) -> bytes | None:
        """None if the value runs on past the window, which is then wider."""
        try:
            value, end = self._decoder.raw_decode(self._window, self._at)
        except json.JSONDecodeError as error:
            cut = error.msg.startswith("Unterminated") or error.pos > len(self._window) - _LONGEST_WORD
            if cut and self._widen():
                return None
            self.fail(error.msg.lower().removesuffix(" at"), len(self._window) if cut else error.pos)
        if end > len(self._window) - _LONGEST_WORD and self._widen():
            return None
        compact = msgspec.json.encode(value)
        self._at = end
        return compact
