"""The research, diplomatic and tension tables, which the game's owner types or pastes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Any

from msgspec import Meta

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, SheetRow, SheetSection
from games.awaw.chapters.research.projects import RESEARCH
from games.awaw.chapters.research.records import Modifier, Points
from games.awaw.chapters.research.targets import COUNTRIES
from games.awaw.chapters.tensions.levels import ChangeTension
from games.awaw.orders import Order
from games.awaw.play import Play
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.values import LINES, Id, Reason, Value
from games.core.words import counted
from games.core.working import Term

MAX_LINES = 60
Pasted = Annotated[str, Meta(max_length=6000, pattern=LINES)]
Checklist = Annotated[Points, titled("Table modifiers", "How many times each applies.")]
SCALES = ("usat", "usjt", "rgt")
TABLES = {
    **{key: f"Research: {project.name}" for key, project in RESEARCH.items()},
    **{key: f"Diplomacy: {name}" for key, name in COUNTRIES.items()},
    **{scale: f"Tension: {scale.upper()}" for scale in SCALES},
}
RESULT = re.compile(r"(-?\d\d?)(?:-(-?\d\d?)|\+|-| or less| or more)?:? (.+)")
MODIFIER = re.compile(r"([+-]\d\d?):? (.+)")
CARRIED = re.compile(r"\[([+-]?\d\d?)\]")


class TableResult(Value, frozen=True):
    least: Modifier
    most: Modifier
    label: Reason
    carried: Modifier = 0
    successes: Annotated[int, Meta(ge=0, le=200)] = 0
    final: bool = False

    @property
    def span(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}-{self.most}"

    def __str__(self) -> str:
        carried = f" [{self.carried:+}]" if self.carried else ""
        return f"{self.label}{carried}{'!' * self.successes}{'*' * self.final}"


class TableModifier(Value, frozen=True):
    value: Modifier
    label: Reason


class LoadedTable(Value, frozen=True):
    results: Annotated[tuple[TableResult, ...], Meta(max_length=MAX_LINES)] = ()
    modifiers: Annotated[tuple[TableModifier, ...], Meta(max_length=MAX_LINES)] = ()

    def result(self, total: int) -> TableResult | None:
        """The first and last lines also serve for totals beyond them."""
        return next((row for row in self.results if total <= row.most or row is self.results[-1]), None)

    def checklist(self) -> dict[str, str]:
        return {str(n): f"{row.value:+} {row.label}" for n, row in enumerate(self.modifiers, 1)}

    def chances(self, totals: Iterable[int]) -> dict[str, Fraction]:
        """Of each result, from totals that are equally likely."""
        chances: dict[str, Fraction] = defaultdict(Fraction)
        totals = sorted(totals)
        for total in totals:
            row = self.result(total)
            chances[f"{row.span}: {row.label}" if row else str(total)] += Fraction(1, len(totals))
        return chances


class LoadedTables(Record, frozen=True):
    key = "tables"

    tables: Annotated[dict[Id, LoadedTable], Meta(max_length=len(TABLES))] = {}


class LoadGameTable(Order, frozen=True, tag="load_game_table"):
    """Load a table, with a line break or a semicolon after each line. An empty one removes it."""

    table: Id
    results: Annotated[
        Pasted,
        Meta(
            description='One a line, as "1-4 Nothing" or "5 Progress [+3]". Add ! for a success, * if final.'
        ),
    ] = ""
    modifiers: Annotated[Pasted, Meta(description='One a line, as "+1 If this holds".')] = ""


def loaded(game: Campaign, key: str) -> LoadedTable:
    return game.read(LoadedTables).tables.get(key, LoadedTable())


def asking_checklist(game: Campaign, key: str) -> dict[str, Any]:
    """The arguments of a form that has a `checklist`."""
    checklist = loaded(game, key).checklist()
    return {"choices": {"checklist": checklist}, "without": () if checklist else ("checklist",)}


def ticked(game: Play, key: str, times: Mapping[str, int]) -> list[Term]:
    rows = {str(n): row for n, row in enumerate(loaded(game, key).modifiers, 1)}
    if unknown := times.keys() - rows.keys():
        game.refuse("unknown-modifier", f"The loaded table has no modifier {min(unknown)}.", "49.4265")
    return [Term(rows[n].label, rows[n].value * count) for n, count in times.items()]


def _lines(game: Play, text: str, pattern: re.Pattern[str], example: str) -> Iterator[re.Match[str]]:
    text = text.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    lines = [" ".join(line.split()) for line in re.split(r"[;\r\n]", text) if line.strip()]
    if len(lines) > MAX_LINES or any(len(line) > 200 for line in lines):
        game.refuse("table-too-long", f"A table holds {MAX_LINES} lines of 200 characters at most.", "41.75")
    for line in lines:
        if not (match := pattern.fullmatch(line)):
            game.refuse("unreadable-line", f"Cannot read {line!r}. A line is like {example!r}.", "41.75")
        yield match


def _result(match: re.Match[str]) -> TableResult:
    least, most = sorted((int(match[1]), int(match[2] or match[1])))
    words, carried = match[3], CARRIED.search(match[3])
    label = re.sub(r"[!*]", "", CARRIED.sub("", words)).strip() or "No effect"
    return TableResult(least, most, label, int(carried[1]) if carried else 0, words.count("!"), "*" in words)


def load_table(game: Play, action: LoadGameTable) -> None:
    if action.table not in TABLES:
        game.refuse("unknown-table", f"There is no table {action.table!r}.", "41.75")
    results = sorted(map(_result, _lines(game, action.results, RESULT, "3-4 Nothing")), key=lambda r: r.least)
    for low, high in pairwise(results):
        if high.least != low.most + 1:
            game.refuse("broken-ranges", f"{low.span} and {high.span} overlap or leave a gap.", "41.75")
    modifiers = [TableModifier(int(m[1]), m[2]) for m in _lines(game, action.modifiers, MODIFIER, "+1 If so")]
    tables = dict(game.read(LoadedTables).tables)
    if tables.pop(action.table, None):
        game.by_hand()
    if results or modifiers:
        tables[action.table] = LoadedTable(tuple(results), tuple(modifiers))
    game.say(
        f"{TABLES[action.table]}: "
        f"{counted(len(results), 'result')} and {counted(len(modifiers), 'modifier')} loaded"
    )
    game.put(LoadedTables(tables))


def _edit_form(key: str, table: LoadedTable) -> Form:
    defaults = {
        "results": "\n".join(f"{row.span} {row}" for row in table.results),
        "modifiers": "\n".join(table.checklist().values()),
    }
    return form(LoadGameTable, "Change this table", fixed={"table": key}, defaults=defaults)


def _modifier_row(key: str, row: TableModifier) -> SheetRow:
    fixed = {"scale": key, "change": row.value, "reason": row.label}
    forms = (form(ChangeTension, "Apply this modifier", "49.84", fixed=fixed),) if key in SCALES else ()
    return SheetRow(row.label, (f"{row.value:+}",), "Modifier", forms=forms)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    tables = game.read(LoadedTables).tables
    if not tables:
        yield SheetSection(
            "No tables", note="Without its table, a roll gives a total and you enter the effect."
        )
    for key, table in tables.items():
        rows = (
            *(SheetRow(str(row), (row.span,)) for row in table.results),
            *(_modifier_row(key, row) for row in table.modifiers),
        )
        yield SheetSection(TABLES.get(key, key), rows, ("Value",), forms=(_edit_form(key, table),))


CHAPTER = Chapter(
    "tables",
    "Loaded tables",
    "41.75, 49.42, 49.84",
    records=(LoadedTables,),
    actions={LoadGameTable: load_table},
    forms=lambda game: [form(LoadGameTable, "Load a table", choices={"table": TABLES})],
    sheet=sheet,
)
