"""Who wins an event, whoever leaves, is thrown out, comes late or has a result taken away."""

import pytest

from tests.api.strict import recover
from tests.leagues.club import Tournament

VOID = {"counts": False, "reason": "Wrong table"}


def figures(event):
    return [(e["name"], e["points"], e["buchholz"], e["median"]) for e in event.now["entrants"]]


def test_an_unbeaten_leader_who_leaves_before_the_last_table_ends_is_champion(club):
    event = Tournament(club, "ABCD")
    event.play()
    event.publish()
    top = event.matches[0]
    winner = "axis" if top["axis"] == event.entrant("A") else "allies"
    club.organiser.post(f"{event.path}matches/{top['id']}/result/", {"outcome": {"winner": winner}})
    event.withdraw("A")
    event.decide()
    assert (event.champion, event.order[0]) == ("A", "A")
    event.withdraw("A", False)
    assert event.champion == "A"


def test_disqualification_is_a_ruling_that_can_be_lifted(club):
    event = Tournament(club, "ABCD")
    event.play()
    event.play()
    before = event.order
    event.disqualify("A")
    assert (event.champion, event.order) == (before[1], before[1:] + "A")
    assert event.now["entrants"][-1]["disqualified_for"] == "Loaded dice"
    event.disqualify("A", False)
    assert (event.champion, event.order) == ("A", before)
    told = [line["text"] for line in club.organiser.get("audit/")["results"][:2]]
    assert told == ["Lifted the disqualification of A", "Disqualified A"]


def test_a_disqualified_entrant_is_not_paired(club):
    event = Tournament(club, "ABCDE")
    event.play()
    event.disqualify("A")
    assert "A" not in {name for table in event.publish() for name in table}


def test_a_disqualified_winner_s_place_in_the_bracket_goes_to_its_opponent(club):
    event = Tournament(club, "ABCD", format="elimination")
    event.play()  # A beats D, and B beats C
    event.disqualify("A")
    assert set(event.play(max)[0]) == {"B", "D"}
    assert (event.champion, event.now["hitches"]) == ("D", [])
    event.disqualify("D")
    assert event.champion == "B"
    event.disqualify("A", False)
    assert event.champion is None
    assert "round 2" in event.now["hitches"][0]


def test_the_cut_stands_when_one_who_made_it_is_disqualified(club):
    event = Tournament(club, "ABCD", format="swiss-cut", rounds=1, cut=2)
    event.play()
    event.play()
    event.disqualify("A")
    assert (event.champion, event.now["hitches"]) == ("B", [])


def test_publishing_a_round_moves_no_tie_break(club):
    event = Tournament(club, "ABCDE", rounds=3)
    event.play()  # A beats C, B beats D, and E has the bye
    expected = [("E", 1, 1, 1), ("A", 1, 0, 0), ("B", 1, 0, 0), ("C", 0, 1, 1), ("D", 0, 1, 1)]
    assert figures(event) == expected
    event.publish()
    assert figures(event) == expected


def test_a_late_entry_adds_no_round(club):
    event = Tournament(club, "ABCD")
    event.play()
    event.enter("E")
    assert event.now["swiss_rounds"] == 2
    event.play()
    assert event.now["stage"] == "finished"


def test_voiding_an_early_result_says_why_there_is_no_champion(club):
    event = Tournament(club, "ABCD")
    event.play()
    early = event.matches[1]
    event.play()
    club.organiser.post(f"results/{early['result']['id']}/ruling/", VOID)
    assert event.champion is None
    assert event.now["hitches"] == ["Round 1, table 2: its result was voided. Enter a new one."]
    outcome = {"outcome": {"winner": early["result"]["winner"]}}
    club.organiser.post(f"{event.path}matches/{early['id']}/result/", outcome)
    assert (event.champion, event.now["hitches"]) == ("A", [])
    assert event.now["rounds"][0]["matches"][1]["notes"] == []


def finish(axis, allies, **how):
    asked = axis.post("proposals/", {"type": "finish", **how}, 201)
    assert allies.post(f"proposals/{asked['id']}/", {"agree": True})["status"] == "agreed"


@pytest.fixture
def final(club):
    event = Tournament(club, "AB", format="elimination", scenario="classic")
    event.publish()
    return event, event.sit(1), event.sit(2)


def test_a_drawn_elimination_game_goes_to_the_referee_who_must_name_a_winner(club, final):
    event, axis, allies = final
    finish(axis, allies, by="draw")
    result = axis.post("event/")["table"]["result"]
    assert (result["status"], result["needs_a_winner"]) == ("for-referee", True)
    assert [each["id"] for each in club.organiser.get("results/?open=1")["results"]] == [result["id"]]
    route, ruling = f"results/{result['id']}/ruling/", {"counts": True, "reason": "More cities"}
    assert club.organiser.refused(route, ruling) == "needs-a-winner"
    club.organiser.post(route, ruling | {"game": result["game"] | {"winner": "allies", "ended_by": "time"}})
    assert event.champion == "B"


def test_a_reopened_final_has_no_champion_until_it_is_settled_the_other_way(club, final):
    event, axis, allies = final
    allies.act("finish", by="concession", winner="axis")
    axis.post("event/")
    allies.post("event/answer/", {"agree": True})
    assert event.champion == "A"
    asked = allies.post("proposals/", {"type": "reopen"}, 201)
    axis.post(f"proposals/{asked['id']}/", {"agree": True})
    assert (event.champion, "was reopened" in event.now["hitches"][0]) == (None, True)
    axis.act("finish", by="concession", winner="allies")
    assert axis.get("event/")["table"]["result"] is None
    assert allies.post("event/")["table"]["result"]["game"]["winner"] == "allies"
    axis.post("event/answer/", {"agree": True})
    assert (event.champion, event.now["hitches"], club.ratings) == ("B", [], {"B": 1516, "A": 1484})


@pytest.mark.parametrize(
    "action",
    [
        {"type": "finish", "by": "draw"},
        {"type": "adjust", "power": "germany", "ipcs": 3, "reason": "Miscounted"},
        {"type": "change_options", "round_limit": 5},
    ],
)
def test_taking_a_seat_overtakes_no_request_for_consent(club, final, action):
    event, axis, allies = final
    asked = axis.post("proposals/", action | {"expected_version": axis.version}, 201)
    club.organiser.post(f"{event.path}matches/{event.matches[0]['id']}/referee/")
    code = allies.put("recovery-code/", None)["code"]
    allies = recover(code)
    assert allies.post(f"proposals/{asked['id']}/", {"agree": True})["status"] == "agreed"


def test_taking_a_seat_does_not_reopen_a_result(club, final):
    event, axis, allies = final
    allies.act("finish", by="concession", winner="axis")
    axis.post("event/")
    allies = recover(allies.put("recovery-code/", None)["code"])
    result = allies.post("event/answer/", {"agree": True})["table"]["result"]
    assert (result["status"], result["reopened"], event.champion) == ("confirmed", False, "A")


def test_a_player_is_shown_their_next_table_in_the_league_and_at_the_one_just_finished(club):
    a, e = club.member("A"), club.member("E")
    event = Tournament(club, "ABCDE", scenario="classic")
    assert event.publish()[0] == ("A", "C")
    assert [(t["round"], t["table"], t["side"], t["opponent"]) for t in a.get()["my_tables"]] == [
        (1, 1, "axis", "C")
    ]
    assert [table["opponent"] for table in e.get()["my_tables"]] == [None]
    seat = event.sit(1)
    event.decide()
    assert (a.get()["my_tables"], e.get()["my_tables"], seat.get("event/")["table"]["next"]) == ([], [], None)
    event.pair()
    assert seat.call("POST", "event/next/").status_code == 422  # a draft is the organiser's secret
    (opponent,) = {name for table in event.publish() if "A" in table for name in table} - {"A"}
    following = seat.get("event/")["table"]["next"]
    assert ([following], following["opponent"]) == (a.get()["my_tables"], opponent)
    code = seat.post("event/next/")["join_code"]
    assert {seat["name"] for seat in a.get(f"/api/v1/join/{code}/")["seats"]} == {"A", opponent}


def test_reopening_a_game_discards_the_draft_that_was_paired_from_it(club):
    event = Tournament(club, "ABCD", format="elimination", scenario="classic")
    event.publish()
    axis, allies = event.sit(1), event.sit(2)
    allies.act("finish", by="concession", winner="axis")
    axis.post("event/")
    allies.post("event/answer/", {"agree": True})
    event.decide()
    event.pair()
    asked = allies.post("proposals/", {"type": "reopen"}, 201)
    axis.post(f"proposals/{asked['id']}/", {"agree": True})
    assert [each["number"] for each in event.now["rounds"]] == [1]
