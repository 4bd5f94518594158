"""Who played, and when."""

import json
import random
import time
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from django.test.client import MULTIPART_CONTENT

from games.core.names import tidy
from games.files.doubts import Doubts
from games.files.reading import Row
from games.leagues.models import Player
from games.leagues.transfer.beside import team_in
from games.leagues.transfer.names import joined, parted
from games.tables.exports.verify import verify
from games.tables.models import GameSetup
from games.tables.storage import log
from tests.api.client import API, call, import_game, new_game, problem
from tests.api.wall_clock import WallClock
from tests.boards.sheeting import isles
from tests.leagues.club import PASSWORD, Club, Tournament, held, played
from tests.leagues.uploads import form

YEAR = {"name": "2025", "starts": "2025-01-01", "ends": "2025-12-31"}
INVISIBLE = ["\u200b", "\u3164", "\u2800 \u200d", "\ufeff\u2060", "\u0301"]


@pytest.fixture
def new_years_eve(monkeypatch):
    """21:30 on 31 December 2025 in Chicago."""
    clock = WallClock(monkeypatch)
    clock.now = datetime(2026, 1, 1, 3, 30, tzinfo=UTC)
    return clock


def test_an_american_evening_counts_on_its_own_day(transactional_db, new_years_eve):
    club = Club(time_zone="America/Chicago")
    ann, phone = club.member("Ann"), played("Ann", "Bob")
    event = Tournament(club, "CD")
    event.play()
    new_years_eve.passes(hours=8)
    phone.join(2)
    ann.post("games/", held(phone))
    assert [result["game"]["date"] for result in ann.get("results/")["results"]] == ["2025-12-31"] * 2
    assert ann.get()["today"] == "2026-01-01"


def test_choosing_a_zone_moves_the_games_whose_time_is_known(club, new_years_eve):
    Tournament(club, "AB").play()
    club.record("C", "D", date="2026-01-01")
    season = f"seasons/{club.organiser.post('seasons/', YEAR)['id']}/"
    assert club.organiser.get(season)["standings"] == []
    club.organiser.put("", {"name": "Club", "time_zone": "America/Chicago"})
    assert [row["name"] for row in club.organiser.get(season)["standings"]] == ["A", "B"]
    assert club.organiser.put("", {"name": "Renamed"})["rules"]["time_zone"] == "America/Chicago"


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../etc/passwd", "America"])
def test_an_unknown_zone_is_refused(club, zone):
    assert "time_zone" in problem(club.organiser.call("PUT", "", {"name": "C", "time_zone": zone}))["detail"]


def test_a_name_that_was_given_up_is_free_for_a_newcomer(club):
    adams = club.player("Chris")
    club.organiser.put(f"players/{adams}/", {"name": "Chris Adams"})
    file = form("date,edition,axis,allies,winner\n2024-03-01,Classic,Chris,Bob,Axis")
    (asked,) = club.organiser.post("results/import/", file, content_type=MULTIPART_CONTENT)["questions"]
    assert list(asked["choices"]) == ["Chris Adams", "+"]
    club.record("Chris", "Bob")
    assert club.ratings == {"Chris": 1516, "Bob": 1484, "Chris Adams": None}


def merge(club, kept, duplicate):
    return club.organiser.call(
        "POST", f"players/{club.player(kept)}/merge/", {"duplicate": club.player(duplicate)}
    )


def points(event):
    return {entrant["name"]: entrant["points"] for entrant in event.now["entrants"]}


def test_one_who_was_entered_again_under_another_name_gets_both_rounds(club):
    event = Tournament(club, "ABCD")
    event.play()
    event.withdraw("A")
    event.enter("A2", late_points=1)
    event.play()
    assert merge(club, "A", "A2").status_code == 200
    assert (points(event)["A"], len(points(event)), event.champion) == (2, 4, "A")
    assert not event.now["entrants"][0]["withdrawn"]


def test_two_records_paired_in_one_round_keep_their_tables_and_one_plays_on(club):
    event = Tournament(club, "ABCD")
    event.play()  # A beats C, and B beats D
    assert merge(club, "A", "D").status_code == 200
    assert [(e["points"], e["withdrawn"]) for e in event.now["entrants"] if e["name"] == "A"] == [
        (1, False),
        (0, True),
    ]
    assert sorted(filter(None, sum(event.publish(), ()))) == ["A", "B", "C"]


def test_a_record_paired_with_its_duplicate_gets_a_bye(club):
    event = Tournament(club, "ABCD")
    event.publish()
    assert merge(club, "A", "C").status_code == 200
    assert event.tables == [("A", None), ("D", "B")]


def test_records_in_two_teams_are_merged_once_one_team_is_out(club):
    event = Tournament(club, ["A B", "C D", "E F", "G H"])
    event.play()
    assert "Take one out" in problem(merge(club, "A", "C"))["detail"]
    assert Player.objects.filter(name="C").exists()
    event.withdraw("C & D")
    assert merge(club, "A", "C").status_code == 200


def test_a_removed_name_leaves_the_event_s_seats_and_their_log(club):
    zora = club.member("Zora")
    event = Tournament(
        club, ["Zora", "Bob"], scenario="anniversary-1941", options={"bid": {"side": "allies"}}
    )
    event.publish()
    own, other = event.sit(1), event.sit(2)
    own.act("bid", bidder="Zora", amount=9)
    other.act("bid", bidder="Bob")
    own.act("settle_bid")
    own.post("notes/", {"text": "Pizza"}, 201)
    other.act("raid", territory="russia", bombers=1)
    own.act("finish", by="concession", winner="axis")
    other.post("event/")
    zora.post(API + "account/delete/", {"password": PASSWORD, "forget_name": True})

    export = other.get("export/")
    shown = [other.get(route) for route in ("", "log/", "notes/", "event/", "ledger/")]
    shown += [club.organiser.get(route) for route in (event.path, "audit/", "results/", "players/")]
    assert "Zora" not in json.dumps([export, *shown])
    assert other.get()["seats"][0]["name"].startswith("Former player")
    assert (verify(export).faults, import_game(export).state) == ([], other.state)


def test_a_removed_name_leaves_the_notes_and_takes_no_part_of_another_s(club):
    chris, adams = club.member("Chris"), club.player("Chris Adams")
    table = "Date,Edition,Axis,Allies,Winner\n2024-03-01,Classic,Chris Adams (guest),Chris (conceded),Axis"
    club.organiser.post("results/import/?apply=1", form(table), content_type=MULTIPART_CONTENT)
    event = Tournament(club, ["Chris"], scenario="classic")
    club.organiser.post(event.path + "entrants/", {"entrants": [{"players": [{"player": adams}]}]})
    event.publish()
    other = event.sit(2)
    other.act("finish", by="concession", winner="axis")
    mentions = json.dumps(other.get("export/")).count("Chris Adams")
    chris.post(API + "account/delete/", {"password": PASSWORD, "forget_name": True})
    export = json.dumps(other.get("export/"))
    assert export.count("Chris") == export.count("Chris Adams") == mentions
    note = club.organiser.get("results/")["results"][0]["game"]["note"]
    assert note == f"Chris Adams: guest; Former player {chris.player}: conceded"


@pytest.mark.parametrize("name", INVISIBLE)
def test_a_name_that_shows_nothing_is_refused_everywhere(club, name):
    seats = [{"name": name, "powers": ["germany"]}]
    for route, body in (
        ("players/", {"name": name}),
        ("events/", {"name": name}),
        (API + "leagues/", {"name": name}),
        (API + "games/", {"scenario": "classic", "seats": seats}),
        (API + "boards/", {"sheet": isles(avalon={"name": name})}),
    ):
        assert "can be seen" in problem(club.organiser.call("POST", route, body), 400)["detail"], route


def test_a_name_is_cleaned_one_way_whether_typed_or_imported(club):
    typed = " Rene\u0301\u200b \u00a0Moor\u200d"
    assert club.player(typed) == club.player("René Moor")
    report = club.organiser.post("players/import/", form(f"name\n{typed}"), content_type=MULTIPART_CONTENT)
    assert (report["known"], report["players"]) == (1, [])
    sheet = call("POST", API + "boards/", {"sheet": isles() | {"name": typed}}).json()["sheet"]
    assert sheet["name"] == "René Moor"
    for needs_its_joiner in ("علی\u200cپور", "Ann 👩\u200d✈\ufe0f"):
        assert club.organiser.post("players/", {"name": needs_its_joiner})["name"] == needs_its_joiner


def test_a_rating_is_rounded_once(club):
    Player.objects.filter(pk=club.player("Ann")).update(rating=1527.46)
    assert int(club.ratings["Ann"] + 0.5) == 1527


def test_each_edition_has_ratings_of_its_own_and_playoffs_can_be_seeded_by_them(club):
    club.record("A", "B", day=1, edition="classic")
    club.record("B", "A", day=2)
    by_edition = {p["name"]: p["by_edition"] for p in club.organiser.get("players/")["results"]}
    assert {box: each["rating"] for box, each in by_edition["A"].items()} == {
        "classic": 1516,
        "anniversary": 1484,
    }
    assert club.ratings == {"B": 1501.4, "A": 1498.5}  # 1484 + 32 / (1 + 10^(-32/400)) = 1501.47

    club.record("C", "D", day=3)
    club.record("C", "D", day=4)
    club.record("D", "C", day=5)  # C has 2 wins of 3 and about 1511, and B 1 of 1 and 1516
    rules = {
        "name": "S",
        "starts": "2024-01-01",
        "ends": "2024-12-31",
        "scoring": "total",
        "edition": "anniversary",
    }
    route = f"seasons/{club.organiser.post('seasons/', rules)['id']}/playoffs/?seeded_by="
    for way, seeds in (("table", ["C", "B"]), ("rating", ["B", "C"])):
        made = club.organiser.post(route + way, {"name": "P", "format": "elimination", "cut": 2})
        assert [entrant["name"] for entrant in made["entrants"]] == seeds


def test_of_two_merged_lines_the_one_that_won_plays_on_and_the_other_cannot_return(club):
    event = Tournament(club, "ABCD", format="elimination")
    event.play()  # A beats D, and B beats C
    lost = event.entrant("C")
    assert merge(club, "C", "A").status_code == 200
    route = f"{event.path}entrants/{lost}/"
    assert club.organiser.refused(route, {"withdrawn": False}, "PUT") == "entered-twice"
    assert set(event.publish()[0]) == {"B", "C"}


def test_a_third_record_leaves_no_table_of_a_player_against_themselves(club):
    event = Tournament(club, "ABCD", rounds=2)
    assert [set(table) for table in event.publish()] == [{"A", "C"}, {"B", "D"}]
    assert [merge(club, "A", name).status_code for name in "BD"] == [200, 200]
    assert [set(table) for table in event.tables] == [{"A", "C"}, {"A", None}]


def test_a_removed_name_leaves_another_process_s_copy_of_the_set_up_within_a_minute(db, monkeypatch):
    host = new_game(bid={"side": "allies", "bidders": ["Zora", "Bob"]})
    assert "Zora" in json.dumps(host.get("export/")["setup"])
    GameSetup.objects.update(setup=GameSetup.objects.get().setup.replace("Zora", "Former player 1"))
    monkeypatch.setattr(log, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 60))
    assert "Zora" not in json.dumps(host.get("export/")["setup"])


def test_any_team_of_names_comes_back_from_its_export():
    pieces = [*"-+:()[]*,&/\"' .", " - ", "UK", "Ann", "bid", "11", "and", "as", "axis", "w/", "**", "[b]"]
    dice = random.Random(1)
    for _ in range(3000):
        team = [tidy("".join(dice.choices(pieces, k=dice.randint(1, 4)))) for _ in range(dice.randint(1, 3))]
        if all(any(map(str.isalnum, name)) for name in team):
            doubts = Doubts({})
            cell = team_in(Row(2, {"axis": joined(team)}), "axis", doubts, lambda _: False).names
            assert (parted(cell, at_commas=True), doubts.questions) == (team, {})
