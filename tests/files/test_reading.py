import datetime
import io
import zipfile

import pytest
import xlsxwriter

from games.core.refusal import Refused
from games.files.headings import Layout
from games.files.reading import MAX_BYTES, contents, read_table
from games.files.spreadsheets import to_csv, to_xlsx

COLUMNS = {"name": ["full name"], "score": []}
TEXT = "Club night, 2024\n\n Full_Name ;SCORE;Town\nRené;3;Ayr\n;;\nZoë, jr;4\n"


def read(data):
    return [
        (row.number, row["name"], row["score"])
        for row in read_table(contents(data), Layout(COLUMNS, [["name"]])).rows
    ]


def workbook(**sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        for name, cells in sheets.items():
            sheet = book.add_worksheet(name)
            for place, value in cells.items():
                sheet.write(place, value)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(("delimiter", "line_end"), [(";", "\n"), ("\t", "\r\n"), (";", "\r")])
def test_a_table_reads_the_same_however_it_was_saved(encoding, delimiter, line_end):
    if (encoding, line_end) == ("cp1252", "\r"):
        encoding = "mac-roman"  # only a Mac ends its lines so
    data = TEXT.replace(";", delimiter).replace("\n", line_end).encode(encoding)
    assert read(data) == [(4, "René", "3"), (6, "Zoë, jr", "4")]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Bożena Przykład", "Michał Wzór", "Łucja Świeża"]),
        ("cp1250", ["Jiří Dvořák", "Tomáš Černý"]),
        ("cp1251", ["Иван Петров", "Мария Сидорова"]),
        ("cp1252", ["Jürgen Weiß", "François Côté", "Søren Åberg"]),
        ("cp1253", ["Γιώργος Παπάς", "Ελένη Δήμου"]),
        ("cp1254", ["Ayşe Yılmaz", "Çağrı Öztürk"]),  # noqa: RUF001
        ("cp932", ["山田太郎", "鈴木花子"]),
        ("mac-roman", ["René Müller", "Jürgen Weiß"]),
    ],
)
def test_names_are_spelt_as_their_own_country_saves_them(encoding, names):
    data = "\r\n".join(["name", *names]).encode(encoding)
    assert [name for _, name, _ in read(data)] == names


def test_an_accent_far_down_a_long_file_is_read():
    data = ("name\n" + "Ann Smith\n" * 50_000 + "Zoë\n").encode()
    assert read(data)[-1] == (50_002, "Zoë", "")


def test_a_list_of_one_column_keeps_its_commas():
    assert read(b"name\nSmith, Ann\n") == [(2, "Smith, Ann", "")]


def test_every_sheet_with_the_header_is_read_and_the_rest_are_named():
    data = workbook(Notes={"A1": "Hello"}, May={"B3": "Name", "B5": "Ann"}, June={"A1": "name", "A2": "Bo"})
    table = read_table(contents(data), Layout(COLUMNS, [["name"]]))
    assert [row.place for row in table.rows] == ["Sheet “May”, row 5", "Sheet “June”, row 2"]
    assert table.ignored == ["sheet Notes"]


@pytest.mark.parametrize("write", [to_csv, to_xlsx])
@pytest.mark.parametrize("name", ["=1+1", "{=A1}", "@Ann;-Bo", "'t Hart", "<r>&</r>", "http://a.example"])
def test_what_is_written_reads_back(write, name):
    rows = [["name", "score"], [name, 3], ["Bo", datetime.date(2024, 3, 1)]]
    assert read(write(rows)) == [(2, name, "3"), (3, "Bo", "2024-03-01")]


def test_a_spreadsheets_error_is_not_an_empty_cell():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "name")
        sheet.write_formula("A2", "=1/0", None, "#DIV/0!")
    assert read(file.getvalue()) == [(2, "#DIV/0!", "")]


def zeros():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(65_000_000))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "No heading was found"),
        (lambda: b"name,score\nSmith, Ann,3", "Row 2 has more cells"),
        (lambda: b'name,score\n"Ann,3\nBo,4', "Row 2: a quotation mark"),
        (lambda: b"name,Full name\nAnn,Ann Smith", "Both"),
        (lambda: b"PK\x03\x04 cut short", "not a readable xlsx"),
        (lambda: b"\x89PNG\r\n\x1a\n" + bytes(100), "not text"),
        (lambda: b"\xd0\xcf\x11\xe0", "old xls"),
        (lambda: bytes(MAX_BYTES + 1), "at most 8 MB"),
        (zeros, "unpacks to over"),
        (lambda: workbook(A={"A1": "name", "XFD1048576": 1}), "spans over"),
        (lambda: workbook(A={f"A{row}": "x" * 32_000 for row in range(1, 2100)}), "MB of text"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(make, cause):
    with pytest.raises(Refused, match=cause):
        read(make())
