"""CSV that a spreadsheet opens as it was written: accents intact, numbers as numbers, text as text."""

import csv
import io
import re
from collections.abc import Iterable

CONTENT_TYPE = "text/csv; charset=utf-8"

# Where the list separator is a semicolon, Excel also begins a cell after one, or after a line break.
_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?= *"? *[-+=@\uff0b\uff0d\uff1d\uff20])|^(?=\s)')


def as_text(cell: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would run as a formula.

    >>> as_text("=1+1"), as_text("Paid 1+1")
    ("'=1+1", 'Paid 1+1')
    """
    return _FORMULA.sub("'", cell)


def to_csv(rows: Iterable[Iterable[str | float | None]]) -> bytes:
    """RFC 4180 in UTF-8, with the byte-order mark without which Excel reads it in a local code page."""
    file = io.StringIO(newline="")
    csv.writer(file).writerows([as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")
