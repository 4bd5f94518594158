"""The cells of an xlsx file, as text. It is measured first, since a few kilobytes can unpack to gigabytes."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import cast
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from games.core.refusal import Refusal, Refused, malformed

MAX_UNPACKED = 64_000_000
MAX_CELLS = 2_000_000
MAX_TEXT = 16_000_000  # characters, of up to 4 bytes each
MAX_SHEET_ROWS = 200_000
_MAX_PARTS = 1000
# Reading costs what a file unpacks to, so that is held in step with its size. For each of its bytes, a
# spreadsheet's own file has about 10 bytes of XML and 1 or 2 tags.
_BYTES_A_BYTE, _BYTES_ANYHOW = 100, 4_000_000
_TAGS_A_BYTE, _TAGS_ANYHOW = 4, 100_000
_LONGEST_NUMBER = 40
# Calamine would give a cell such as #DIV/0! as empty, so it is passed on as text.
_ERROR_TYPE = re.compile(rb' t="e"(?=[^<>]{0,200}>)')
_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7})")


def too_large(message: str) -> Refused:
    return Refused(Refusal("too-large", message, ground="too-large"))


def sheets(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    """Each visible sheet's name and rows, from A1. A date is written as 2024-03-31."""
    try:
        book = CalamineWorkbook.from_filelike(_measured(data))
        for sheet in book.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
                cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
                rows = cells.to_python(skip_empty_area=False)
                for number, row in enumerate(rows):
                    rows[number] = [] if row.count("") == len(row) else [_text(cell) for cell in row]
                yield sheet.name, cast(list[list[str]], rows)
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        LookupError,
        RuntimeError,
        ValueError,
    ) as error:
        raise malformed("This is not a readable xlsx file. Save it again as xlsx or CSV.") from error


def _text(cell: object) -> str:
    if isinstance(cell, datetime.datetime):
        return cell.isoformat(" ", "seconds")
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _measured(data: bytes) -> io.BytesIO:
    """A copy with only the parts that were measured."""
    copy, size = io.BytesIO(), _Size()
    with zipfile.ZipFile(io.BytesIO(data)) as book, zipfile.ZipFile(copy, "w") as kept:
        parts = [
            part
            for part in book.infolist()
            if part.filename.lower().endswith((".xml", ".rels")) and part.filename != "content.xml"
        ]
        unpacked, tags = sum(part.file_size for part in parts), 0
        if len(parts) > _MAX_PARTS or unpacked > MAX_UNPACKED:
            raise too_large(f"This workbook unpacks to over {MAX_UNPACKED // 10**6} MB. Save it as CSV.")
        if unpacked > _BYTES_ANYHOW + _BYTES_A_BYTE * len(data):
            raise _swollen()
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("No spreadsheet compresses so")
            with book.open(part) as file:
                content = file.read(part.file_size)
            tags += content.count(b"<")
            if tags > _TAGS_ANYHOW + _TAGS_A_BYTE * len(data):
                raise _swollen()
            size.add(content, part.filename)
            kept.writestr(part.filename, _ERROR_TYPE.sub(b' t="str"', content))
    size.check_text()
    size.check_sheets()
    copy.seek(0)
    return copy


def _swollen() -> Refused:
    return too_large("This workbook unpacks to far more than a spreadsheet of its size. Save it as CSV.")


class _Size:
    """Calamine fills a sheet's whole rectangle, and copies a shared string into each cell that uses it."""

    def __init__(self) -> None:
        self.elements = self.cells = self.unshared_text = 0
        self.row = self.column = self.height = self.width = 0
        self.lengths: list[int] = []
        self.uses: list[int] = []
        self.shared = self.in_strings = self.in_contents = False
        self.sheets: list[str] = []
        self.parts: dict[str, str] = {}

    def add(self, xml: bytes, name: str) -> None:
        self.in_contents = name.lower().endswith("workbook.xml.rels")
        self.row = self.column = self.height = self.width = 0
        self.shared = self.in_strings = False
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._characters
        parser.StartDoctypeDeclHandler = self._doctype
        parser.Parse(xml, True)
        self.cells += self.height * self.width
        self._check(self.cells)
        if self.height > MAX_SHEET_ROWS:
            raise too_large(
                f"A sheet of this workbook has over {MAX_SHEET_ROWS:,} rows. Keep only the table."
            )

    def check_text(self) -> None:
        if self.unshared_text + sum(self.lengths[use] for use in self.uses) > MAX_TEXT:
            raise too_large(f"This workbook holds over {MAX_TEXT // 10**6} MB of text.")

    def check_sheets(self) -> None:
        """Each part was measured once, so it may be read only once."""
        read = [self.parts.get(sheet, sheet) for sheet in self.sheets]
        if len(set(read)) < len(read):
            raise ValueError("Two sheets are one part")

    def _check(self, cells: int) -> None:
        if cells > MAX_CELLS:
            raise too_large(f"This workbook spans over {MAX_CELLS:,} cells. Keep only the table.")

    def _doctype(self, *_: object) -> None:
        raise ValueError("No spreadsheet declares entities")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self.elements += 1
        self._check(self.elements // 3)
        match tag.rpartition(":")[2]:
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "c":
                self.column, self.shared = self.column + 1, attributes.get("t") == "s"
                if found := _REFERENCE.fullmatch(attributes.get("r", "").upper()):
                    self.row, self.column = int(found[2]), 0
                    for letter in found[1]:
                        self.column = self.column * 26 + ord(letter) - 64
                elif "r" in attributes:
                    raise ValueError("No such cell")
            case "v" | "is":
                self.height, self.width = max(self.height, self.row), max(self.width, self.column)
            case "sheet":
                self.sheets += [value for name, value in attributes.items() if name.endswith(":id")]
            case "Relationship" if self.in_contents:
                path = attributes.get("Target", "").lower().replace("\\", "/")
                self.parts[attributes.get("Id", "")] = path.lstrip("/").removeprefix("xl/")
            case "sst":
                self.in_strings = True
                self._check(int(attributes.get("uniqueCount", 0)))
            case "si":
                self.lengths.append(0)

    def _characters(self, text: str) -> None:
        if self.in_strings and self.lengths:
            self.lengths[-1] += len(text)
        elif self.shared and text.strip():
            self.uses.append(int(text))
            self.shared = False
        elif len(text) > _LONGEST_NUMBER:
            self.unshared_text += len(text)
