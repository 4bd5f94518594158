"""A file's table as rows about a sheet, whichever way round it is laid out."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from games.boards.columns import COLUMNS
from games.core.refusal import malformed
from games.files.headings import Heading, Layout, UnclearHeader, plain
from games.files.reading import Row, Table, read_table
from games.files.workbooks import too_large

MAX_ROWS = 2000
_LAYOUT = Layout(COLUMNS, [["territory"], ["power"], ["unit"]])
_EMPTY_CORNER = {"untitleda": "unit"}


@dataclass(frozen=True, slots=True)
class SheetTable:
    """`across` are the columns of a cost chart that may each be a power's, with their headings."""

    rows: list[Row]
    across: Mapping[str, str]
    ignored: list[str]


def read_sheet_table(file: bytes | str) -> SheetTable:
    layout, table = _first_reading(file)
    if len(table.rows) > MAX_ROWS:
        raise too_large(f"A board's table has at most {MAX_ROWS:,} rows.")
    across = {}
    if any(_in_a_chart(row) for row in table.rows):
        across = _across(table.headings)
        table = read_table(file, _reading(layout, across))
    elsewhere = {column for row in table.rows if not _in_a_chart(row) for column in across if row[column]}
    ignored = [
        *table.ignored,
        *(f"column {title}" for column, title in across.items() if column in elsewhere),
    ]
    rows = [_as_meant(row if _in_a_chart(row) else _without(row, across)) for row in table.rows]
    charted = {column for row in rows for column in across if column in row.cells}
    return SheetTable(rows, {c: title for c, title in across.items() if c in charted}, ignored)


def _first_reading(file: bytes | str) -> tuple[Layout, Table]:
    """A cost chart often has nothing in its top left corner."""
    try:
        return _LAYOUT, read_table(file, _LAYOUT)
    except UnclearHeader as unclear:
        if not any(heading.key in _EMPTY_CORNER for heading in unclear.headings):
            raise
        chart = _reading(replace(_LAYOUT, chosen=_EMPTY_CORNER), _across(unclear.headings))
    return chart, read_table(file, chart)


def _across(headings: Iterable[Heading]) -> dict[str, str]:
    others = [each for each in headings if each.column not in COLUMNS and each.key not in _EMPTY_CORNER]
    titles = Counter(plain(each.title) for each in others)
    if twice := next(
        (each.title for each in others if plain(each.title) and titles[plain(each.title)] > 1), None
    ):
        raise malformed(f"Two columns of the cost chart are headed “{twice[:60]}”.")
    return {f"for {each.key}": each.title for each in others}


def _reading(layout: Layout, across: Mapping[str, str]) -> Layout:
    return replace(layout, columns=COLUMNS | {column: (title,) for column, title in across.items()})


def _in_a_chart(row: Row) -> bool:
    return bool(row["unit"]) and not row["territory"] and not row["cost"]


def _without(row: Row, columns: Mapping[str, str]) -> Row:
    return replace(row, cells={column: cell for column, cell in row.cells.items() if column not in columns})


def _as_meant(row: Row) -> Row:
    """A country that has an owner is a territory, and a territory's income is its value."""
    if "owner" in row.cells and "territory" not in row.cells and not row["unit"]:
        row = _moved(row, "power", "territory")
    titled = plain((row.titles or {}).get("starting income", ""))
    if row["territory"] and titled == "income" and not row["value"]:
        row = _moved(row, "starting income", "value")
    return row


def _moved(row: Row, column: str, to: str) -> Row:
    if column not in row.cells:
        return row
    titles = row.titles or {}
    cells = _without(row, {column: ""}).cells
    return replace(row, cells={**cells, to: row[column]}, titles={**titles, to: titles.get(column, column)})
