"""Files that a spreadsheet opens as they were written: accents intact, numbers as numbers, text as text."""

import codecs
import csv
import datetime
import io
import re
from collections.abc import Iterable
from typing import IO

import xlsxwriter

CONTENT_TYPE = "text/csv; charset=utf-8"
XLSX_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Cell = str | float | datetime.date | None

# Where the list separator is a semicolon, Excel also begins a cell after one, or after a line break.
_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?= *"? *[-+=@\uff0b\uff0d\uff1d\uff20])|^(?=\s)')
_KEPT_AS_TEXT = re.compile(r"""(?:^|(?<=[;\t\r\n]))'(?= *"? *[-+=@\uff0b\uff0d\uff1d\uff20])""")


def as_text(cell: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would run as a formula.

    >>> as_text("=1+1"), as_text("Paid 1+1")
    ("'=1+1", 'Paid 1+1')
    """
    return _FORMULA.sub("'", cell)


def from_text(cell: str) -> str:
    """Take off the apostrophes that `as_text` put on."""
    return _KEPT_AS_TEXT.sub("", cell) if "'" in cell else cell


def to_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    write_csv(file := io.BytesIO(), rows)
    return file.getvalue()


def to_xlsx(rows: Iterable[Iterable[Cell]], sheet_name: str = "Sheet1") -> bytes:
    write_xlsx(file := io.BytesIO(), rows, sheet_name)
    return file.getvalue()


def write_csv(file: IO[bytes], rows: Iterable[Iterable[Cell]]) -> None:
    """RFC 4180 in UTF-8, with the byte-order mark without which Excel reads it in a local code page."""
    file.write(codecs.BOM_UTF8)
    writer = csv.writer(codecs.getwriter("utf-8")(file))
    writer.writerows([as_text(c) if isinstance(c, str) else c for c in row] for row in rows)


def write_xlsx(file: IO[bytes], rows: Iterable[Iterable[Cell]], sheet_name: str) -> None:
    """One sheet, whose first row is its header. Text is stored as text, so it needs no apostrophe."""
    with xlsxwriter.Workbook(file, {"constant_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        sheet, bold = book.add_worksheet(sheet_name), book.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, 30, 16)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, str) and cell.startswith("<r>") and cell.endswith("</r>"):
                    cell += " "  # xlsxwriter would pass it through as markup
                write = sheet.write_string if cell and isinstance(cell, str) else sheet.write
                write(number, column, cell, None if number else bold)
