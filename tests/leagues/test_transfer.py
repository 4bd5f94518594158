"""Rosters and results, in and out."""

import argparse
import json

import pytest
from django.db import connection
from django.test.client import MULTIPART_CONTENT
from django.test.utils import CaptureQueriesContext

from games.tables.storage import batches
from referee import import_results
from tests.api.client import answer, problem
from tests.leagues.club import game
from tests.leagues.uploads import form

HEADER = "date,edition,axis,allies,winner,bid,rounds\n"
ROW = "2024-03-01,Anniversary,Ann,Bob,Axis,6,7\n"


def send(club, content, answers=None, apply=1, to="results", league=""):
    route = f"{league}{to}/import/?apply={apply}"
    return club.organiser.call("POST", route, form(content, answers), content_type=MULTIPART_CONTENT)


def counts(response):
    report = answer(response)
    return report["results"], report["players"], report["known"]


@pytest.fixture
def command(tmp_path, capsys):
    def command(content, *words):
        (file := tmp_path / "results.csv").write_text(content, "utf-8")
        parser = argparse.ArgumentParser()
        import_results.add_command(parser.add_subparsers())
        arguments = parser.parse_args(["import-results", str(file), *words])
        return arguments.run(arguments), *capsys.readouterr()

    return command


def test_a_dry_run_prints_the_rows_and_touches_no_database(command):
    text = "Club\n\nDATE;Edition;Axis Player;Allies;Won by;Bid;Rounds\n"
    status, out, _ = command(text + "31.3.24;AA50;René & Bo;Cy;rené;Allies +6;\n", "--dry-run")
    teams = {"axis": ["René", "Bo"], "allies": ["Cy"], "winner": "axis"}
    assert status == 0
    assert json.loads(out) == [
        {"date": "2024-03-31", "edition": "anniversary", **teams, "bid": 6, "rounds": None}
    ]


@pytest.mark.parametrize(
    "spelling",
    [
        *("2024/3/14", "20240314", "14/03/2024", "3/14/24", "14-Mar-24", "45365", "14. März 2024"),
        *("Thursday, March 14th, 2024", "2024-03-14T19:30:00Z", "3/14/2024 7:30 PM"),
    ],
)
def test_dates_are_read_as_people_spell_them(command, spelling):
    _, out, _ = command(HEADER + ROW.replace("2024-03-01", f'"{spelling}"'), "--dry-run")
    assert json.loads(out)[0]["date"] == "2024-03-14"


def test_an_ambiguous_date_is_settled_by_the_others_or_else_asked_about(command):
    text = HEADER + ROW.replace("2024-03-01", "03/04/2024")
    status, out, said = command(text, "--dry-run")
    assert (status, out) == (1, "")
    assert "Row 2, column date" in said
    assert "--answer dates day-first (3 April 2024)" in said
    assert "2024-03-04" in command(text, "--dry-run", "--answer", "dates", "month-first")[1]
    later, contrary = (ROW.replace("2024-03-01", day) for day in ("13/04/2024", "04/13/2024"))
    assert "2024-04-03" in command(text + later, "--dry-run")[1]
    assert command(text + later + contrary, "--dry-run")[0] == 1


@pytest.mark.parametrize(
    ("good", "bad", "column"),
    [
        ("2024-03-01", "2024-02-30", "date"),
        ("2024-03-01", "2999-01-01", "date"),
        ("Anniversary", "1942", "edition"),
        ("Ann,", ",", "axis"),
        ("Ann,", '"Smith, Ann",', "axis"),
        ("Ann,", "RenŽ,", "axis"),
        ("Ann,", '"Ann\nCy",', "axis"),
        ("Ann,", "Ann&nbsp;Lee,", "axis"),
        ("Bob", "ANN", "allies"),
        ("Axis", "Cy", "winner"),
        (",6", ",-6", "bid"),
        (",7", ",1.000", "rounds"),
    ],
)
def test_a_doubtful_cell_is_named_by_row_and_column(command, good, bad, column):
    status, _, said = command(HEADER + ROW + "\n" + ROW.replace(good, bad), "--dry-run")
    assert status == 1
    assert f"Row 4, column {column}:" in said


def test_the_command_imports_into_a_league(club, command, tmp_path, monkeypatch):
    monkeypatch.setenv("REFEREE_DATA", str(tmp_path))
    assert command(HEADER + ROW, "--league", club.id)[0] == 0
    assert club.ratings == {"Ann": 1516, "Bob": 1484}


def test_a_preview_and_a_file_with_one_bad_row_change_nothing(club):
    assert counts(send(club, HEADER + ROW, apply=0)) == (1, ["Ann", "Bob"], 0)
    assert "Row 3, column winner" in problem(send(club, HEADER + ROW + ROW.replace("Axis", "?")))["detail"]
    assert club.ratings == {}


def test_importing_again_adds_nothing_even_after_a_merge_or_a_correction(club):
    text = HEADER + ROW + ROW
    assert counts(send(club, text)) == (2, ["Ann", "Bob"], 0)
    assert club.organiser.get("audit/")["results"][0]["text"] == "Imported 2 results and 2 players"
    club.organiser.post(f"players/{club.player('Zed')}/merge/", {"duplicate": club.player("Ann")})
    first = club.organiser.get("results/")["results"][0]["id"]
    ruling = {"counts": True, "reason": "Typo", "game": game("Zed", "Bob", "allies")}
    club.organiser.post(f"results/{first}/ruling/", ruling)
    assert counts(send(club, text)) == (0, [], 2)
    assert counts(send(club, text + ROW)) == (1, [], 2)


def test_a_game_already_reported_is_not_added_from_a_file(club):
    club.record("Ann", "Bob")
    assert counts(send(club, HEADER + ROW + ROW)) == (1, [], 1)


def test_a_near_duplicate_name_is_asked_about_once(club):
    club.player("René Dupont")
    text = HEADER + ROW.replace("Ann,", "Rene Dupond,")
    [question] = answer(send(club, text, apply=0))["questions"]
    assert problem(send(club, text))["code"] == "needs-answers"
    assert counts(send(club, text, {question["id"]: "+"}, apply=0))[1] == ["Rene Dupond", "Bob"]
    assert counts(send(club, text, {question["id"]: "René Dupont"})) == (1, ["Bob"], 0)
    assert counts(send(club, text.replace("03-01", "03-02"))) == (1, [], 0)


def test_a_roster_adds_those_who_are_new(club):
    club.player("Ann Lee")
    roster = "First name;Surname\nANN;lee\nZoë;Moor\n".encode("cp1252")
    assert counts(send(club, roster, to="players")) == (0, ["Zoë Moor"], 1)


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
def test_an_export_imports_again_with_nothing_lost(club, kind):
    awkward = [{"name": "=1+1"}, {"name": 'Tom & "Jerry", jr', "powers": ["japan", "italy"]}]
    details = {
        "bid": 0,
        "bid_side": "allies",
        "cities": {"axis": 9},
        "options": ["low luck", "x"],
        "note": "-",
    }
    fell = {"japan_fell": {"season": "fall", "year": 1945}, "scenario": "anniversary-1942"}
    club.organiser.post("results/", game("A", "Zoë", **details, **fell) | {"axis": awkward})
    club.record("Ann", "Zoë", None, 2, ended_by="forfeit")
    other = f"/api/v1/leagues/{club.organiser.post('/api/v1/leagues/', {'name': 'Other'})['id']}/"
    roster, file = (club.organiser.call("GET", f"{w}/export/?format={kind}") for w in ("players", "results"))
    assert counts(send(club, roster.content, to="players")) == (0, [], 4)
    assert counts(send(club, file.content)) == (0, [], 2)
    assert counts(send(club, file.content, league=other))[0] == 2

    def games(league):
        found = [result["game"] for result in club.organiser.get(f"{league}results/")["results"]]
        return [g | {s: [(p["name"], p["powers"]) for p in g[s]] for s in ("axis", "allies")} for g in found]

    assert games(other) == games("")


def test_an_import_writes_in_bulk(club, monkeypatch):
    monkeypatch.setattr(batches, "SECONDS_A_BATCH", 60)
    with CaptureQueriesContext(connection) as queries:
        assert counts(send(club, HEADER + ROW * 500))[0] == 500
    assert len(queries) < 200
