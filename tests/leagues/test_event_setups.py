"""Events whose games start from their owner's figures: a board sheet, or a campaign's template."""

import pytest

from games.tables.models import Game
from tests.api.client import API
from tests.awaw.at_table import vote
from tests.awaw.campaigning import TEST_POWERS
from tests.editions.world_at_war.table import MONEY
from tests.leagues.club import Tournament
from tests.leagues.owners import TEMPLATE, filled

CAMPAIGN = {"scenario": "a-world-at-war", "template": TEMPLATE}


def new_sheet(club, scenario, change=lambda sheet: sheet):
    printed = club.organiser.post(API + "boards/", {"scenario": scenario})["sheet"]
    return club.organiser.post(API + "boards/", {"sheet": change(printed)})


def test_the_world_at_war_is_played_on_the_events_copy_of_a_sheet(club):
    sheet = new_sheet(club, "world-at-war", filled)
    event = Tournament(club, ["Ann", "Bob"], scenario="world-at-war", board=sheet["id"])
    club.organiser.do("DELETE", f"{API}boards/{sheet['id']}/", headers={"Edit-Key": sheet["edit_key"]})
    club.organiser.put(event.path, event.now["rules"] | {"minutes": 60})
    assert club.organiser.get(event.path + "setup/")["reference"]["board"]["name"] == "Test board"
    event.publish()
    ann, bob = event.sit(1), event.sit(2)
    assert ann.state["powers"]["germany"]["ipcs"] == MONEY
    assert [set(seat["powers"]) for seat in ann.get()["seats"]] == [
        {"germany", "japan"},
        {"uk", "france", "ussr", "usa", "china"},
    ]
    club.organiser.post(f"{event.path}rounds/1/time/")
    assert ann.state["options"]["round_limit"] == 1
    assert club.organiser.get(event.path + "wall/")["tables"][0]["when"] == "Round 1, Germany"
    bob.act("finish", by="concession", winner="axis")
    assert bob.post("event/")["table"]["result"]["game"]["edition"] == "world-at-war"
    ann.post("event/answer/", {"agree": True})
    assert event.names[event.now["champion"]] == "Ann"


def test_an_event_goes_back_from_a_sheet_to_the_printed_board(club):
    sheet = new_sheet(club, "classic", lambda sheet: sheet | {"name": "Variant"})
    event = Tournament(club, "AB", scenario="classic", board=sheet["id"])
    rules = event.now["rules"]
    assert club.organiser.refused(event.path, rules | {"scenario": "spring-1942"}, "PUT") == "needs-sheet"
    club.organiser.put(event.path, rules | {"own_board": False})
    printed = club.organiser.get(API + "scenarios/classic/")
    assert club.organiser.get(event.path + "setup/") == {"reference": printed, "template": None}


def test_a_campaign_starts_from_the_template_and_its_finish_is_the_tables_result(club):
    event = Tournament(club, ["Ann", "Bob Cy"], **CAMPAIGN)
    assert Game.objects.count() == 0  # the template's trial left nothing behind
    club.organiser.put(event.path, event.now["rules"] | {"minutes": 60})
    event.publish()
    ann, bob, cy = (event.sit(seat) for seat in (1, 2, 3))
    assert [(seat["name"], seat["powers"]) for seat in ann.get()["seats"]] == [
        ("Ann", ["germany", "italy", "japan"]),
        ("Bob", ["britain", "france", "usa", "china"]),
        ("Cy", ["russia"]),
    ]
    assert ann.state["powers"][0]["brps"] == TEST_POWERS["germany"]["brps"] - 7
    club.organiser.post(f"{event.path}rounds/1/time/")
    assert ann.get()["time"]["time_called"]
    (glance,) = club.organiser.get(event.path + "wall/")["tables"]
    assert (glance["when"], glance["sides"], glance["lead"]) == ("Fall 1939, Set-up", {}, None)

    fell = {"season": "fall", "year": 1939}
    bob.act("set_resistance", power="germany", surrendered=fell)
    asked = bob.post("proposals/", {"type": "finish", "by": "time", "winner": "allies"}, 201)["id"]
    assert [vote(ann, asked), vote(cy, asked)] == ["open", "agreed"]
    played = bob.post("event/")["table"]["result"]["game"]
    assert (played["scenario"], played["germany_fell"], played["japan_fell"]) == ("Test War", fell, None)
    ann.post("event/answer/", {"agree": True})
    assert event.names[event.now["champion"]] == "Bob & Cy"


def test_a_campaigns_result_by_hand_keeps_both_dates_into_a_csv_file(club):
    event = Tournament(club, "AB", **CAMPAIGN)
    event.publish()
    outcome = {
        "winner": "allies",
        "germany_fell": {"season": "spring", "year": 1945},
        "japan_fell": {"season": "fall", "year": 1945},
    }
    club.organiser.post(f"{event.path}matches/{event.matches[0]['id']}/result/", {"outcome": outcome})
    file = club.organiser.call("GET", "results/export/?format=csv").content.decode()
    assert all(text in file for text in ("a-world-at-war", "Test War", "spring 1945,fall 1945"))


AXIS_ONLY = {"powers": {power: TEST_POWERS[power] for power in ("germany", "italy")}}


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ({"scenario": "world-at-war"}, "incomplete-board"),
        ({"scenario": "classic", "own_board": True}, "needs-sheet"),
        ({"scenario": "classic", "board": "00000000-0000-4000-8000-000000000000"}, "unknown-sheet"),
        ({"board": "00000000-0000-4000-8000-000000000000"}, "malformed"),
        ({"scenario": "classic", "template": TEMPLATE}, "malformed"),
        ({"scenario": "a-world-at-war"}, "needs-template"),
        (CAMPAIGN | {"options": {"low_luck": True}}, "unknown-option"),
        (CAMPAIGN | {"template": TEMPLATE | {"orders": [{"type": "no_such_entry"}]}}, "malformed"),
        (CAMPAIGN | {"template": TEMPLATE | {"options": AXIS_ONLY}}, "other-sides"),
    ],
)
def test_what_could_lay_no_table_is_refused_when_the_event_is_made(club, plan, code):
    assert club.organiser.refused("events/", {"name": "Open", **plan}) == code


def test_a_sheet_with_gaps_is_refused(club):
    plan = {"name": "Open", "scenario": "world-at-war", "board": new_sheet(club, "world-at-war")["id"]}
    assert club.organiser.refused("events/", plan) == "sheet-not-ready"


def test_campaigns_are_laid_for_64_entrants_at_most(club):
    late = {"entrants": [{"players": [{"name": "Q"}]}]}
    event = Tournament(club, [f"P{n}" for n in range(64)], **CAMPAIGN)
    assert club.organiser.refused(event.path + "entrants/", late) == "event-full"
    larger = Tournament(club, [f"P{n}" for n in range(65)])
    assert club.organiser.refused(larger.path, {"name": "Open", **CAMPAIGN}, "PUT") == "event-full"
