"""Results in the layouts that clubs keep, and taking an import back."""

import json

import pytest
from django.test.client import MULTIPART_CONTENT

from games.files.doubts import Doubts
from games.leagues.models import FileImport, Player, Result
from games.leagues.transfer import understanding
from tests.api.client import answer, problem
from tests.leagues.club import Tournament
from tests.leagues.uploads import form

HEADER = "Date,Edition,Axis,Allies,Winner,Bid,Rounds,Ended by,Note\n"


def row(axis="Ann", allies="Bob", winner="Axis", day="2024-03-01", bid="", rounds="", ended="", note=""):
    return f'"{day}",Classic,"{axis}","{allies}",{winner},{bid},{rounds},{ended},{note}\n'


def send(club, content, answers=None, apply=1):
    route = f"results/import/?apply={apply}"
    return club.organiser.call("POST", route, form(content, answers), content_type=MULTIPART_CONTENT)


def preview(club, content, answers=None):
    return answer(send(club, content, answers, apply=0))


def only_game(club, content, answers=None):
    report = preview(club, content, answers)
    assert (report["problems"], [q for q in report["questions"] if not q["answer"]]) == ([], [])
    (game,) = report["games"]
    return game | {side: [part["name"] for part in game[side]] for side in ("axis", "allies")}


@pytest.mark.parametrize(
    "table",
    [
        "Date,Winner,Loser,Winning side\n2026-01-10,Ann,Bob,Allies",
        "Date,Winner,Loser,Loser's side\n2026-01-10,Ann,Bob,Axis",
        "Date,Winner,Loser\n2026-01-10,Ann (Allies),Bob",
        "| Date | Axis | Allies | Winner |\n|:--|---|---|--:|\n| 2026-01-10 | Bob | Ann | Allies |",
        "Date,Winner,Loser,Side\n2026-01-10,Ann,Bob,Allies",
        "Date,Player 1,Player 2,Winner\n2026-01-10,Bob,Ann,Ann (Allies)",
        "Datum;Achse;Alliierte;Sieger\n10. Januar 2026;Bob;Ann;Alliierte",
        "Date,Player 1,Player 2,Winner,Winning side\n2026-01-10,Bob,Ann,Ann,Allies",
        "Timestamp,Your name,Opponent,Which side did you play?,Result\n2026-01-10 21:00,Bob,Ann,Axis,Loss",
        "Timestamp,When was the game played?,Who played the Axis?,Who played the Allies?,Who won?\n"
        "2026-02-02 09:00,2026-01-10,Bob,Ann,Ann",
    ],
)
def test_layouts_that_people_keep(club, table):
    game = only_game(club, table, {"edition": "classic"})
    facts = [game[key] for key in ("date", "axis", "allies", "winner", "sides_unknown")]
    assert facts == ["2026-01-10", ["Bob"], ["Ann"], "allies", False]


def test_numbered_columns_make_one_team(club):
    table = (
        "Date,Edition,Axis 1,Axis 2,Allied player 1,Allied player 2,Winner\n2026-01-10,Classic,A,B,C,,Axis"
    )
    game = only_game(club, table)
    assert (game["axis"], game["allies"]) == (["A", "B"], ["C"])


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
def test_a_table_without_sides_is_rated_but_says_nothing_of_the_balance(club, kind):
    answer(send(club, "Date,Edition,Winner,Loser\n2026-01-10,Classic,Ann,Bob"))
    assert (club.ratings, club.organiser.get("balance/")["results"]) == ({"Ann": 1516, "Bob": 1484}, [])
    record = club.organiser.get(f"players/{club.player('Ann')}/")["record"]
    assert [(side["id"], side["wins"]) for side in record["by_side"]] == [("unknown", 1)]
    exported = club.organiser.call("GET", f"results/export/?format={kind}").content
    undo(club)
    assert only_game(club, exported)["sides_unknown"]


@pytest.mark.parametrize(
    "written",
    [
        "2026/04/18 9:05:11 pm GMT-5",
        "Samstag, 18. April 2026",
        "Sat 4/18/2026 21:05 CDT",
        "Sat Apr 18 2026 21:05:11 GMT-0500 (Central Daylight Time)",
        "2026-04-18T21:05:11-05:00",
        "2026-04-19T02:05:11Z",
        "2026-04-19 2:05 AM UTC",
        "2026-04-19 02:05:11+00",
        "2026-04-19T00:00:07Z",
        "2026-04-18T00:00:00.000Z",
        "April 18, 2026 9pm",
    ],
)
def test_a_chicago_evening_is_read_on_its_own_day(club, written):
    club.organiser.put("", {"name": "Club", "time_zone": "America/Chicago"})
    assert only_game(club, HEADER + row(day=written))["date"] == "2026-04-18"


@pytest.mark.parametrize(
    ("cell", "bid", "note"),
    [
        ("Bob (+11)", 11, None),
        ("Bob +8", 8, None),
        ("Bob [bid 9]", 9, None),
        ("Bob (UK/US, +12 IPCs)", 12, None),
        ("Bob (Allies)", None, None),
        ("Bob*", None, None),
        ("**Bob**", None, None),
        ("Bob (sub for Cy & Di)", None, "Bob: sub for Cy & Di"),
        ("Bob - conceded", None, "Bob: conceded"),
        ("Bob (+6) (resigned)", 6, "Bob: resigned"),
    ],
)
def test_a_bid_or_a_note_is_no_part_of_a_name(club, cell, bid, note):
    game = only_game(club, HEADER + row(allies=cell, winner=f'"{cell}"'))
    assert [game[key] for key in ("allies", "winner", "bid", "note")] == [["Bob"], "allies", bid, note]
    assert game["bid_side"] == (bid and "allies")


def test_other_words_beside_a_name_are_asked_about_once(club):
    table = HEADER + row("Chris (Leeds)") + row("Ann (Leeds)")
    (asked,) = preview(club, table)["questions"]
    assert preview(club, table, {asked["id"]: "note"})["players"] == ["Chris", "Bob", "Ann"]
    assert answer(send(club, table, {asked["id"]: "name"}))["players"] == [
        "Chris (Leeds)",
        "Bob",
        "Ann (Leeds)",
    ]
    exported = club.organiser.call("GET", "results/export/").content
    undo(club)
    assert preview(club, exported)["players"] == ["Chris (Leeds)", "Bob", "Ann (Leeds)"]


@pytest.mark.parametrize(
    ("cells", "choice", "field", "value"),
    [
        ({"winner": "Heimteam"}, "axis", "winner", "axis"),
        ({"winner": "Bobby"}, "player:Bob", "winner", "allies"),
        ({"bid": "ca. 12"}, "12", "bid", 12),
        ({"rounds": "many"}, "empty", "rounds", None),
        ({"ended": "gave up"}, "concession", "ended_by", "concession"),
        ({"note": "x" * 300}, "cut", "note", "x" * 199 + "…"),
    ],
)
def test_a_strange_word_is_asked_about_once_and_remembered(club, cells, choice, field, value):
    table = HEADER + row(**cells) + row(day="2024-03-08", **cells)
    report = preview(club, table)
    (asked,) = report["questions"]
    assert report["problems"] == []
    assert [game[field] for game in answer(send(club, table, {asked["id"]: choice}))["games"]] == [value] * 2
    assert only_game(club, table + row(day="2024-03-15", **cells))[field] == value


def test_an_answer_that_names_a_player_is_not_used_for_a_game_without_them(club):
    table = HEADER + row(winner="Bobby") + row("Cy", "Di", "Bobby")
    open_ones = [
        q for q in preview(club, table, {"winner:bobby": "player:Bob"})["questions"] if not q["answer"]
    ]
    assert [question["text"][:5] for question in open_ones] == ["Row 3"]


def test_no_row_stops_the_file(club):
    table = HEADER + row() + row(winner="") + row(day="TBD") + row("Ann", "Ann")
    assert len(preview(club, table)["problems"]) == 2
    report = answer(send(club, table, {"winner:": "skip", "bad-rows": "skip"}))
    assert (report["results"], report["rows_left_out"], report["known"]) == (1, 3, 0)
    assert [reason[:5] for reason in report["left_out"]] == ["Row 3", "Row 4", "Row 5"]


@pytest.mark.parametrize(
    "content",
    [
        '[{"date": "2024-03-01",}]',
        '{"rows": 1}',
        '[{"date": {"a": [1]}, "axis": true, "allies": [["B"]], "winner": 1.5}]',
        HEADER.replace("Note", "Axis powers") + row(note="Ger many!"),
        HEADER.replace("Note", "Japan fell") + row(note="Fall 1066"),
        HEADER.replace("Note", "Scenario") + row(note="x" * 99),
        HEADER + '"a"b,',
        b"PK\x03\x04broken",
    ],
)
def test_no_parser_s_message_reaches_the_organiser(club, content):
    said = problem(send(club, content))["detail"]
    assert not any(word in said for word in ("Expected", "regex", "`", "byte", "Error", "$", "trailing")), (
        said
    )


def test_the_organiser_says_which_column_is_which_and_it_is_remembered(club):
    table = "Spielabend\n\nTag;Böse;Gute;Ausgang;Pizza\n2024-03-01;Ann;Bob;Axis;Funghi\n"
    report = preview(club, table)
    assert report["columns_unclear"]
    assert [(each["title"], each["example"]) for each in report["columns"]][:2] == [
        ("Tag", "2024-03-01"),
        ("Böse", "Ann"),
    ]
    ids = [each["id"] for each in report["columns"]]
    chosen = dict(zip(ids, ("date", "axis", "allies", "winner"), strict=False)) | {"edition": "classic"}
    assert answer(send(club, table, chosen))["results"] == 1
    later = preview(club, table + "2024-03-08;Bob;Ann;Axis;\n", {"edition": "classic"})
    assert (later["results"], later["known"], later["ignored"]) == (1, 1, ["column Pizza"])
    undo(club)
    assert preview(club, table)["columns_unclear"]


def test_a_guess_can_be_overruled_and_two_alike_headings_told_apart(club):
    table = "Date,Edition,Axis,Allies,Winner,Date\n2024-03-01,Classic,Ann,Bob,Axis,2024-04-04"
    assert "Both" in preview(club, table)["problems"][0]
    swapped = {"column:date": "none", "column:axis": "allies", "column:allies": "axis"}
    game = only_game(club, table, swapped)
    assert (game["date"], game["axis"]) == ("2024-04-04", ["Bob"])


def undo(club, which=0):
    club.organiser.do("DELETE", f"imports/{club.organiser.get('imports/')['results'][which]['id']}/")


def replace_with(club, table):
    (asked,) = preview(club, table)["questions"]
    return answer(send(club, table, {asked["id"]: "replace"}))


def test_an_import_is_undone_whole(club):
    club.record("Zed", "Bobby")
    before = club.ratings
    answer(send(club, HEADER + row(allies="Boby") + row("Cy", "Di"), {"name:Boby": "Bobby"}))
    imported = club.organiser.get("results/")["results"][0]["id"]
    club.organiser.post(f"results/{imported}/ruling/", {"counts": True, "reason": "Checked"})
    Tournament(club, ["Cy"])
    undo(club)
    assert club.ratings == before | {"Cy": None}
    assert (Result.with_hidden.count(), Player.with_hidden.count(), FileImport.objects.count()) == (
        1,
        3,
        0,
    )
    assert club.organiser.get("audit/")["results"][0]["text"] == "Undid the import of 2 results and 3 players"
    assert [question["id"] for question in preview(club, HEADER + row(allies="Boby"))["questions"]] == [
        "name:Boby"
    ]


def test_a_corrected_row_replaces_its_result_and_undoing_brings_that_back(club):
    first, corrected = HEADER + row() + row("Cy", "Di"), HEADER + row(winner="Allies") + row("Cy", "Di")
    answer(send(club, first))
    assert (replace_with(club, corrected)["replaced"], club.ratings["Ann"]) == (1, 1484)
    assert preview(club, corrected)["known"] == 2
    undo(club)
    assert (club.ratings["Ann"], preview(club, first)["known"]) == (1516, 2)


def test_undoing_the_middle_one_of_three_versions_counts_the_game_once(club):
    answer(send(club, HEADER + row()))
    replace_with(club, HEADER + row(winner="Allies"))
    replace_with(club, HEADER + row(winner="Draw"))
    undo(club, 1)
    assert club.ratings == {"Ann": 1500, "Bob": 1500}
    undo(club)
    assert club.ratings == {"Ann": 1516, "Bob": 1484}
    assert json.dumps(club.organiser.get("results/")).count('"confirmed"') == 1


@pytest.mark.parametrize(
    ("cell", "names", "bid", "note"),
    [
        ("Bob +11 bid", ["Bob"], 11, None),
        ("Bob w/ 11 bid", ["Bob"], 11, None),
        ("Bob with a bid of 11", ["Bob"], 11, None),
        ("Bob, +11", ["Bob"], 11, None),
        ("Bob: +11*", ["Bob"], 11, None),
        ("Bob +11IPC", ["Bob"], 11, None),
        ("(+11) Bob", ["Bob"], 11, None),
        ("+11 Bob", ["Bob"], 11, None),
        ("Bob (+11", ["Bob"], 11, None),
        ("Bob {+11}", ["Bob"], 11, None),
        ("Bob as Allies", ["Bob"], None, None),
        ("[b]Bob[/b]", ["Bob"], None, None),
        ("Bob (1942 bid 11)", ["Bob"], 11, "Bob: 1942 bid 11"),
        ("Bob +11 - conceded", ["Bob"], 11, "Bob: conceded"),
        ("Bob (bid 11) conceded", ["Bob"], 11, "Bob: (bid 11) conceded"),
        ("Bob (sub (late)) & Cy", ["Bob", "Cy"], None, "Bob: sub (late)"),
        ("UK/US: Bob; USSR: Cy", ["Bob", "Cy"], None, None),
        ("Bob (UK) + Cy (US)", ["Bob", "Cy"], None, None),
        ("Bob +Cy", ["Bob", "Cy"], None, None),
    ],
)
def test_a_remark_is_found_wherever_it_stands(club, cell, names, bid, note):
    game = only_game(club, HEADER + row(allies=cell))
    assert [game[key] for key in ("allies", "bid", "note")] == [names, bid, note]


@pytest.mark.parametrize(
    "cell", ["Bob -11", "Bob +11.5", "Bob (UK) Cy (US)", "Bob +11 Cy", "BYE", "?", "n/a", "TBD", "#REF!"]
)
def test_what_may_be_no_name_is_asked_about(club, cell):
    table = HEADER + row(allies=cell)
    (asked,) = preview(club, table)["questions"]
    assert only_game(club, table, {asked["id"]: "name"})["allies"] == [cell.replace("(US)", "").strip()]


@pytest.mark.parametrize(
    ("cells", "ended_by", "rating"),
    [
        ({"winner": "Axis (forfeit)"}, "forfeit", None),
        ({"winner": "Ann by forfeit"}, "forfeit", None),
        ({"allies": "Bob (no show)"}, "forfeit", None),
        ({"allies": "Bob (no show) & Cy"}, "victory", 1516),
        ({"allies": "Bob - resigned"}, "concession", 1516),
        ({"winner": "Axis (time)"}, "time", 1516),
        ({"winner": "Axis (Ann)"}, "victory", 1516),
    ],
)
def test_an_ending_beside_a_name_is_the_game_s(club, cells, ended_by, rating):
    (game,) = answer(send(club, HEADER + row(**cells)))["games"]
    assert (game["winner"], game["ended_by"], club.ratings["Ann"]) == ("axis", ended_by, rating)


@pytest.mark.parametrize(
    "cell", ["Allies (Ann)", "Ann (Allies)", "Axis - conceded", "Bob (resigned)", "Ann (L)"]
)
def test_a_winner_whom_a_remark_belies_is_not_taken(club, cell):
    report = preview(club, HEADER + row(winner=cell))
    assert (report["results"], len(report["problems"] + report["questions"])) == (0, 1)


def test_a_word_for_the_first_player_s_win_holds_whoever_that_is(club):
    table = (
        "Date,Player,Opponent,Did you win?\n2024-03-01,Ann,Bob,1\n2024-03-02,Bob,Ann,1\n2024-03-03,Cy,Di,No"
    )
    (asked,) = preview(club, table, {"edition": "classic"})["questions"][:1]
    assert "player:Ann" not in asked["choices"]
    games = preview(club, table, {"edition": "classic", asked["id"]: "first"})["games"]
    assert [game[game["winner"]][0]["name"] for game in games] == ["Ann", "Bob", "Di"]


@pytest.mark.parametrize("unit", ["*", " (+1)&a", "(", "(a", " (a) ", "uk/", ",uk", " +1", " - ", "[b]"])
def test_a_long_cell_makes_no_game(unit):
    cell = ("a" + unit * 10_000)[:9990] + "x"
    read = understanding.results((HEADER + row(allies=cell) + row(winner=f'"{cell}"')).encode(), Doubts({}))
    assert read.games == []
    names = understanding.roster(f'name\n"{cell * 10}"'.encode(), Doubts({})).names
    assert all(len(name) <= 60 for _, name in names)


@pytest.mark.parametrize(
    ("table", "choice", "field", "value"),
    [
        ("Date,Axis,,Allies,Winner\n2024-03-01,Ann,Cy,Bob,Axis", "axis", "axis", ["Ann", "Cy"]),
        ("Date,Winner,Partner,Loser\n2024-03-01,Ann,Cy,Bob", "winner", "axis", ["Ann", "Cy"]),
        ("Timestamp,Which evening?,Winner,Loser\n2024-03-05,2024-03-01,A,B", "date", "date", "2024-03-01"),
        ("Timestamp,Next game,Winner,Loser\n2024-03-05,2024-04-01,A,B", "none", "date", "2024-03-05"),
        ("Date,Winner,Loser,Draw?\n2024-03-01,Ann,Bob,Yes", "draw", "winner", None),
    ],
)
def test_a_column_that_would_change_the_games_is_not_left_out_unasked(club, table, choice, field, value):
    (asked,) = [q for q in preview(club, table, {"edition": "classic"})["questions"] if not q["answer"]]
    assert only_game(club, table, {"edition": "classic", asked["id"]: choice})[field] == value


def test_a_column_without_a_heading_can_be_chosen(club):
    table = ",Edition,Axis,Allies,Winner\n2024-03-01,Classic,Ann,Bob,Axis"
    first = preview(club, table)["columns"][0]
    assert only_game(club, table, {first["id"]: "date"})["date"] == "2024-03-01"


@pytest.mark.parametrize(
    "table",
    [
        "Date,Player,Opponent,Result\n2024-03-01,Ann,Bob,Win\n2024-03-01,Bob,Ann,Loss",
        "Date,Player,Opponent,Side,Result\n2024-03-01,Ann,Bob,Allies,W\n2024-03-01,bob,Ann,Axis,L",
        "Timestamp,Axis,Allies,Who won?\n2024-03-01 21:00,Ann,Bob,Axis\n2024-03-01 21:07,Ann,Bob,Ann",
    ],
)
def test_a_game_that_both_players_sent_in_counts_once(club, table):
    assert problem(send(club, table, {"edition": "classic"}))["code"] == "needs-answers"
    assert preview(club, table, {"edition": "classic", "twice": "two"})["results"] == 2
    answer(send(club, table, {"edition": "classic", "twice": "one"}))
    assert club.ratings == {"Ann": 1516, "Bob": 1484}


def test_a_row_that_is_corrected_to_a_forfeit_is_offered_as_a_correction(club):
    answer(send(club, HEADER + row()))
    corrected = HEADER + row(ended="Forfeit")
    assert "forfeit yes instead of no" in preview(club, corrected)["questions"][0]["text"]
    assert (replace_with(club, corrected)["replaced"], club.ratings["Ann"]) == (1, None)
    assert (replace_with(club, HEADER + row())["replaced"], club.ratings["Ann"]) == (1, 1516)


def test_undoing_every_import_leaves_no_player_in_whatever_order(club):
    answer(send(club, HEADER + row()))
    answer(send(club, HEADER + row(allies="Cy")))
    undo(club, 1)
    assert club.ratings == {"Ann": 1516, "Cy": 1484}
    undo(club)
    assert club.ratings == {}


def test_undoing_brings_back_no_game_of_a_player_against_themselves(club):
    answer(send(club, HEADER + row("Bob", "Robert") + row("Cy", "Di")))
    replace_with(club, HEADER + row("Bob", "Ann") + row("Cy", "Di"))
    club.organiser.post(f"players/{club.player('Bob')}/merge/", {"duplicate": club.player("Robert")})
    undo(club)
    assert club.ratings == {"Bob": None, "Cy": 1516, "Di": 1484}


def test_a_question_uses_the_file_s_own_heading(club):
    (asked,) = preview(club, "Datum;Edition;Achse;Alliierte;Sieger\n2024-03-01;Classic;Ann;Bob;Wir")[
        "questions"
    ]
    assert asked["text"].startswith("Row 2, column “Sieger”:")


def test_a_winner_and_loser_put_right_is_asked_about_as_a_new_winner(club):
    answer(send(club, "Date,Edition,Winner,Loser\n2024-03-01,Classic,Ann,Bob"))
    (asked,) = preview(club, "Date,Edition,Winner,Loser\n2024-03-01,Classic,Bob,Ann")["questions"]
    assert "has Bob as the winner" in asked["text"]
