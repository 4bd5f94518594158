import pytest

from games.files.spreadsheets import as_text, to_csv


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-2+3", "@SUM(A1)", "  =1", "\t=1", "\r=1", "\uff1d1+1"])
def test_what_would_be_a_formula_begins_with_an_apostrophe(cell):
    assert as_text(cell).startswith("'")
    assert as_text(cell).replace("'", "") == cell


def test_a_formula_after_a_semicolon_is_guarded_for_excels_that_split_there():
    assert as_text("Ann;=1+1") == "Ann;'=1+1"


@pytest.mark.parametrize("cell", ["", "Anglo-Egypt Sudan", "2 tanks; 1 fighter", "ann@example.org", "1+1=2"])
def test_plain_text_is_left_alone(cell):
    assert as_text(cell) == cell


def test_a_file_has_a_byte_order_mark_quoted_text_and_bare_numbers():
    file = to_csv([("Zoë", 'a, "b"', -3, None, 1.5), ("-3",)])
    assert file == '\ufeffZoë,"a, ""b""",-3,,1.5\r\n\'-3\r\n'.encode()
