"""Sheets as CSV, xlsx and JSON."""

import io
import random
import zipfile

import pytest
import xlsxwriter

from games.editions import INCOMPLETE_SCENARIOS, SCENARIOS
from tests.api.client import answer, problem
from tests.api.routes import database
from tests.boards.sheeting import ISLES, Sheet, isles, upload

pytestmark = pytest.mark.django_db

KINDS = ["csv", "xlsx", "json"]


def read(data, into=None):
    sheet = answer(upload(data, into))["sheet"]
    return {line["id"]: line for line in sheet["powers"]}, {line["id"]: line for line in sheet["territories"]}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("scenario", [None, *SCENARIOS, *INCOMPLETE_SCENARIOS])
def test_an_export_imports_again_unchanged(scenario, kind):
    sheet = Sheet(scenario=scenario)
    before = database()
    for into in (None, sheet):
        preview = answer(upload(sheet.export(kind), into))
        assert (preview["sheet"], preview["ignored"]) == (sheet.content, [])
    assert database() == before


@pytest.mark.parametrize("kind", KINDS)
def test_awkward_names_stay_text_and_come_back(kind):
    names = {"avalon": "=1+1", "thule": "None", "ys": "日本", "camelot": '@A1; "x", y', "moor": "Total"}
    changes = {id: {"name": name} for id, name in names.items()}
    sheet = Sheet(
        isles(**changes, quay={"region": "south-america", "name": "007", "victory_city": "-2"})
        | {"name": "+cmd|calc"}
    )
    file = sheet.export(kind)
    assert answer(upload(file))["sheet"] == sheet.content
    if kind == "csv":
        assert b",'=1+1," in file
        assert b",=" not in file
    if kind == "xlsx":
        assert b"<f>" not in zipfile.ZipFile(io.BytesIO(file)).read("xl/worksheets/sheet1.xml")


def test_a_typed_table_fills_in_a_sheet_by_names_and_aliases():
    sheet = Sheet(scenario="world-at-war")
    table = (
        "Test data\n\nArea;IPCs;Held by;Notes\nrumania;3,0;;oil\nEGYPT;2 IPCs;UK\nBohême;?;germany\nTotal;5"
    )
    assert answer(upload(table.encode("cp1252"), sheet))["ignored"] == ["column Notes", "row 7, a total"]
    _, lands = read(table, sheet)
    assert len(lands) == len(sheet.content["territories"]) + 1
    assert [
        (lands[id]["name"], lands[id]["ipc"], lands[id]["owner"]) for id in ("romania", "egypt", "boheme")
    ] == [
        ("Romania", 3, "germany"),
        ("Egypt", 2, "uk"),
        ("Bohême", None, "germany"),
    ]


def test_a_pasted_table_keeps_its_numbers_and_loses_its_fences():
    powers, _ = read("```csv\nPower,Money,Income\nYs,1.20E+01,7.0\n```")
    assert [(id, p["starting_ipcs"], p["starting_income"]) for id, p in powers.items()] == [("ys", 12, 7)]


def test_a_workbook_may_give_powers_territories_and_costs_a_sheet_each():
    tables = [
        [["Territory", "Value", "Power", "Capital"], ["Camelot", 8, "Avalon", "x"], ["Quay", 5, "Ys"]],
        [
            ["Nation", "Side", "Turn", "Cash", "Armor"],
            ["Ys", "B", 2, 9],
            ["Avalon", "A", 1, 20, 6],
            ["Man", "A", 1],
        ],
        [["Unit", "Power", "Cost"], ["Infantry", "Ys", 2], ["infantry", None, 3]],
    ]
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        for rows in tables:
            page = book.add_worksheet()
            for number, row in enumerate(rows):
                page.write_row(number, 0, row)
    powers, lands = read(file.getvalue())
    assert [(id, power["plays_with"], power["costs"]) for id, power in powers.items()] == [
        ("avalon", None, {"tank": 6, "infantry": 3}),
        ("man", "avalon", {"infantry": 3}),
        ("ys", None, {"infantry": 2}),
    ]
    assert (powers["avalon"]["capital"], lands["quay"]["owner"]) == ("camelot", "ys")


@pytest.mark.parametrize(
    ("table", "error"),
    [
        ("territory,value\nMoor,2.5", "Row 2, column value: “2.5” is not a whole number from 0 to 99."),
        ('power,money\nYs,"1,000"', "Row 2, column “money”: “1,000” is not a whole number"),
        ("territory,owner\nMoor,Avalom", "Row 2, column owner: There is no power “Avalom”. Is it Avalon?"),
        ("territory,factory\nMoor,maybe", "Row 2, column factory: “maybe” is neither yes nor no."),
        ("territory,value\nMoor,1\nmoor,2", "Row 3, column territory: moor is already in row 2."),
        ("territory,value\nMoor,1\n,2", "Row 3, column value: “2” belongs in the row of a territory."),
        ("unit,cost\nzeppelin,9", "Row 2, column unit: There is no unit “zeppelin”."),
        ("power,capital\nYs,Atlantis", "Row 2, column capital: There is no territory “Atlantis”."),
        ("territory\n" + "x" * 61, "Row 2, column territory: A name is one line of at most 60"),
        (
            "territory\n" + "\n".join(f"t{n}" for n in range(500)),
            "Row 496, column territory: A sheet has room",
        ),
        ("colour,size\nred,1", "No heading was found for"),
        ('{"name": "x", "edition": "classic", "powers": [{"id": "a"}]}', "powers[0]: Missing field `name`"),
    ],
    ids=range(12),
)
def test_an_error_names_its_place(table, error):
    assert problem(upload(table, Sheet(ISLES)), 400)["detail"].startswith(error)


def test_bombs_are_refused():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/worksheets/sheet1.xml", b" " * 70_000_000)
    assert problem(upload(file.getvalue()), 413)["code"] == "too-large"
    assert problem(upload("territory\n" + "x\n" * 2001), 413)["code"] == "too-large"
    for nested in (b"[" * 100_000, b'{"powers":' * 100_000):
        assert "nested too deeply" in problem(upload(nested), 400)["detail"]


def garbled(rng, data):
    data = bytearray(data)
    scraps = [b",", b"\n", b'"', b"\0", b"\xff", b"-1", b"neutral", b"Ys", b"9" * 30, b"x", b"", "²".encode()]
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data))
        data[at : at + rng.choice([0, 1, 6])] = rng.choice(scraps)
    return bytes(data)


def shuffled_cells(rng, data):
    grid = [line.split(b",") for line in data.splitlines()]
    for _ in range(rng.randint(1, 3)):
        row = rng.choice(grid[1:])
        row[rng.randrange(len(row))] = rng.choice(rng.choice(grid))
    return b"\n".join(map(b",".join, grid))


def garbled_part(rng, data):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as book, zipfile.ZipFile(file, "w") as copy:
        for part in book.namelist():
            copy.writestr(part, garbled(rng, book.read(part)) if "sheet1" in part else book.read(part))
    return file.getvalue()


@pytest.mark.parametrize(
    ("kind", "spoil"), [*((kind, garbled) for kind in KINDS), ("csv", shuffled_cells), ("xlsx", garbled_part)]
)
def test_a_damaged_file_is_refused_or_gives_a_sheet_that_can_be_saved(kind, spoil):
    sheet, rng = Sheet(ISLES), random.Random(kind)
    file = sheet.export(kind)
    for _ in range(80):
        response = upload(spoil(rng, file), rng.choice([None, sheet]))
        if response.status_code == 200:
            assert Sheet(response.json()["sheet"]).content == response.json()["sheet"]
        else:
            assert problem(response)["detail"]
