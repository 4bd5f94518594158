"""A table from a CSV or xlsx file, as people really save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from games.core import workbooks
from games.core.refusal import Refused, malformed
from games.core.spreadsheets import from_text
from games.core.text import decode
from games.core.workbooks import too_large

MAX_BYTES = 8 * 1024 * 1024
MAX_ROWS = 100_000
_HEADER_WITHIN = 50
# A tab comes first: in a list of one column, a comma or a semicolon is part of the text.
_DELIMITERS = "\t;,|"
_JSON = re.compile(r'\s*(\[\s*[\[\]{]|\{\s*["}])')
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)


@dataclass(frozen=True, slots=True)
class Row:
    """`number` is the spreadsheet's own. Cells are trimmed, and a column the file lacks reads as empty.

    A line break within a cell becomes a space, and its column is in `wrapped`.
    `others` are the title and text of its cells in columns that were not asked for, if those are kept.
    """

    number: int
    cells: Mapping[str, str]
    sheet: str | None = None
    wrapped: tuple[str, ...] = ()
    others: tuple[tuple[str, str], ...] = ()

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    @property
    def place(self) -> str:
        return f"Sheet “{self.sheet}”, row {self.number}" if self.sheet else f"Row {self.number}"

    def error(self, column: str, message: str) -> Refused:
        return malformed(f"{self.place}, column {column}: {message}", "bad-cell")


@dataclass(frozen=True, slots=True)
class Table:
    """`ignored` names the columns and sheets that were not asked for."""

    columns: frozenset[str]
    rows: list[Row]
    ignored: list[str]


def plain(text: str) -> str:
    """Text without regard to case, accents, spacing or punctuation.

    >>> plain(" Won_By "), plain("René")
    ('wonby', 'rene')
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def contents(data: bytes) -> bytes | str:
    """A workbook's bytes, or any other file's text."""
    if len(data) > MAX_BYTES:
        raise too_large(f"A file is at most {MAX_BYTES // 2**20} MB. Split it.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise malformed("This is an old xls file, or has a password. Save it as xlsx or CSV.")
    return data if data.startswith(b"PK\x03\x04") else decode(data)


def is_json(file: bytes | str) -> bool:
    return isinstance(file, str) and bool(_JSON.match(file))


def read_table(
    file: bytes | str,
    columns: Mapping[str, Collection[str]],
    *required: Collection[str],
    others_kept: int = 0,
) -> Table:
    """`columns` gives each column's other spellings. The header is the first row with all of a `required`.

    `file` is what `contents` gave. Every sheet that has such a header is read. Rows keep the first
    `others_kept` of a sheet's other columns.

    >>> table = read_table("Our club\\n\\nPLAYER;Town\\nAnn;Ayr", {"name": ["player"]}, ["name"])
    >>> table.rows[0].number, table.rows[0]["name"], table.ignored
    (4, 'Ann', ['column Town'])
    """
    header = _Header({plain(s): c for c, others in columns.items() for s in (c, *others)}, required)
    grids = [("", _csv(file, header))] if isinstance(file, str) else list(workbooks.sheets(file))
    found: set[str] = set()
    rows: list[Row] = []
    ignored: list[str] = []
    for name, grid in grids:
        if (top := header.find(grid)) is not None:
            titles, sheet = [tidy(title) for title in grid[top]], name if len(grids) > 1 else None
            places = header.places(titles)
            found |= set(places)
            others = [(t, index) for index, t in enumerate(titles) if t and plain(t) not in header.spellings]
            ignored += [f"column {title}" for title, _ in others]
            rows += _rows(grid, top, places, others[:others_kept], sheet)
        elif grid:
            ignored.append(f"sheet {name}")
    if not found:
        raise header.missing(row for _, grid in grids for row in grid[:_HEADER_WITHIN])
    if len(rows) > MAX_ROWS:
        raise _too_long()
    return Table(frozenset(found), rows, list(dict.fromkeys(ignored)))


def tidy(cell: str) -> str:
    if not cell.isascii() or not cell.isprintable():
        cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell))
    return " ".join(cell.split())


def _too_long() -> Refused:
    return too_large(f"A table has at most {MAX_ROWS:,} rows. Split it.")


@dataclass(frozen=True, slots=True)
class _Header:
    spellings: Mapping[str, str]
    required: tuple[Collection[str], ...]

    def known(self, row: Iterable[str]) -> set[str]:
        return {column for cell in row if len(cell) < 100 and (column := self.spellings.get(plain(cell)))}

    def find(self, grid: list[list[str]]) -> int | None:
        for index, row in enumerate(grid[:_HEADER_WITHIN]):
            if (known := self.known(row)) and any(map(known.issuperset, self.required)):
                return index
        return None

    def places(self, titles: list[str]) -> dict[str, int]:
        places: dict[str, int] = {}
        for index, title in enumerate(titles):
            if (column := self.spellings.get(plain(title))) and places.setdefault(column, index) != index:
                raise malformed(f"Both “{titles[places[column]]}” and “{title}” head a {column} column.")
        return places

    def missing(self, rows: Iterable[list[str]]) -> Refused:
        nearest = max(map(self.known, rows), key=len, default=set())
        wanted = max(self.required, key=lambda columns: len(nearest.intersection(columns)))
        lacking = ", ".join(column for column in wanted if column not in nearest)
        return malformed(
            f"No header row was found. It needs {', '.join(wanted)}; missing: {lacking}.", "no-header"
        )


def _csv(text: str, header: _Header) -> list[list[str]]:
    def columns_found(delimiter: str) -> int:
        lines = islice(io.StringIO(text, newline=""), _HEADER_WITHIN)
        return max((len(header.known(line.split(delimiter, 1000))) for line in lines), default=0)

    delimiter = max(_DELIMITERS, key=columns_found)
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    grid: list[list[str]] = []
    try:
        for row in reader:
            grid.append([from_text(cell) for cell in row] if any(row) else [])
            if len(grid) > 2 * MAX_ROWS:
                raise _too_long()
    except csv.Error as error:
        raise malformed(
            f"Row {len(grid) + 1}: a quotation mark is out of place, or a cell is too long.", "bad-cell"
        ) from error
    return grid


def _rows(
    grid: list[list[str]],
    top: int,
    places: Mapping[str, int],
    others: list[tuple[str, int]],
    sheet: str | None,
) -> Iterator[Row]:
    for number, cells in enumerate(grid[top + 1 :], top + 2):
        typed = {column: cells[index] for column, index in places.items() if index < len(cells)}
        wrapped = tuple(column for column, cell in typed.items() if "\n" in cell.strip())
        kept = tuple((title, tidy(cells[at])) for title, at in others if at < len(cells) and cells[at])
        row = Row(number, {column: tidy(cell) for column, cell in typed.items()}, sheet, wrapped, kept)
        if any(cell.strip() for cell in cells[len(grid[top]) :]):
            raise malformed(
                f"{row.place} has more cells than the header. Put quotation marks round a cell with a comma.",
                "bad-cell",
            )
        if any(row.cells.values()) and cells != grid[top]:
            yield row
