import pytest

from tests.api.client import Phone, problem
from tests.leagues.club import Person, Tournament


def champion(event):
    now = event.now
    return now["stage"], event.names[now["champion"]]


def test_a_swiss_runs_to_a_cut_and_a_champion(club):
    event = Tournament(club, "ABCDEFGHI", format="swiss-cut", rounds=3, cut=4)
    assert event.play()[-1] == ("I", None)
    club.organiser.put(f"{event.path}entrants/{event.entrant('H')}/", {"withdrawn": True})
    assert not any(None in table or "H" in table for table in event.play())
    event.play()
    top = [entrant["name"] for entrant in event.now["entrants"]][:4]
    assert [set(table) for table in event.play()] == [{top[0], top[3]}, {top[1], top[2]}]
    assert champion(event) == ("between-rounds", None)
    event.play()
    assert champion(event) == ("finished", "A")
    assert club.organiser.refused(f"{event.path}rounds/6/") == "event-finished"


@pytest.mark.parametrize(("format", "rounds"), [("swiss", 3), ("round-robin", 5), ("elimination", 3)])
def test_the_one_who_wins_every_game_is_champion(club, format, rounds):
    event = Tournament(club, "CBEAD", format=format)
    for _ in range(rounds):
        assert champion(event)[1] is None
        event.play()
    assert champion(event) == ("finished", "A")


def test_a_finished_event_keeps_its_champion(club):
    event = Tournament(club, "ABCD")
    event.play()
    event.play()
    route, late = event.path + "entrants/", {"entrants": [{"players": [{"name": "E"}]}]}
    own = f"{route}{event.entrant('A')}/"
    club.member("A").put(own, {"withdrawn": True})
    assert club.organiser.refused(route, late) == "event-finished"
    assert champion(event) == ("finished", "A")


def test_the_next_round_waits_for_every_result(club):
    event = Tournament(club, "ABCD")
    event.publish()
    assert club.organiser.refused(f"{event.path}rounds/2/") == "round-not-over"
    assert club.organiser.refused(f"{event.path}rounds/1/") == "not-the-next-round"


def test_a_latecomer_joins_with_the_points_given_and_the_draft_is_discarded(club):
    event = Tournament(club, "ABCD", rounds=3)
    event.play()
    event.pair()
    event.enter("E F", late_points=0.5)
    event.enter("F E")
    assert len(event.now["rounds"]) == 1
    assert [(e["name"], e["points"]) for e in event.now["entrants"]][2] == ("E & F", 0.5)
    assert "E & F" in sum(event.publish(), ())
    assert (
        club.organiser.refused(event.path + "entrants/", {"entrants": [{"players": [{"name": "E"}]}]})
        == "entered-twice"
    )


def test_a_draft_is_changed_by_hand_and_seen_only_by_organisers(club):
    event = Tournament(club, "ABCD")
    event.play()
    event.pair()
    a, b, c, d = map(event.entrant, "ABCD")
    route = f"{event.path}rounds/2/"
    assert club.organiser.refused(route, {"tables": [{"axis": a, "allies": c}]}, "PUT") == "bad-pairings"
    club.organiser.put(route, {"tables": [{"axis": c, "allies": a}, {"axis": b, "allies": d}]})
    assert event.tables == [("C", "A"), ("B", "D")]
    assert event.matches[0]["notes"] == ["Paired by hand", "A rematch"]
    assert len(club.member("A").get(event.path)["rounds"]) == 1


def test_seeding_by_rating(club):
    club.record("C", "A")
    event = Tournament(club, "ABC")
    assert [entrant["name"] for entrant in club.organiser.put(event.path + "seeds/", {})["entrants"]] == list(
        "CBA"
    )


def test_a_corrected_semifinal_flags_the_final_which_is_taken_back_and_paired_again(club):
    event = Tournament(club, "ABCD", format="elimination")
    event.play()
    result = f"results/{event.matches[0]['result']['id']}/"
    assert set(event.publish()[0]) == {"A", "B"}
    played = club.organiser.get(result)["result"]["game"]
    ruling = {"counts": True, "reason": "Misreported"}
    drawn = played | {"winner": None, "ended_by": "draw"}
    assert club.organiser.refused(result + "ruling/", ruling | {"game": drawn}) == "needs-a-winner"
    assert (
        club.organiser.refused(result + "ruling/", ruling | {"game": played | {"axis": [{"name": "B"}]}})
        == "other-teams"
    )
    club.organiser.post(result + "ruling/", ruling | {"game": played | {"winner": "allies"}})
    assert event.now["rounds"][1]["overtaken"]
    club.organiser.do("DELETE", f"{event.path}rounds/2/")
    assert set(event.publish()[0]) == {"D", "B"}


def test_a_correction_that_changes_the_cut_flags_the_bracket(club):
    event = Tournament(club, "ABCD", format="swiss-cut", rounds=1, cut=2)
    event.play()
    result = f"results/{event.matches[0]['result']['id']}/"
    event.publish()
    assert not event.now["rounds"][1]["overtaken"]
    played = club.organiser.get(result)["result"]["game"] | {"winner": "allies"}
    club.organiser.post(result + "ruling/", {"counts": True, "reason": "Misreported", "game": played})
    assert event.now["rounds"][1]["overtaken"]


def test_a_winner_who_goes_home_gives_the_next_opponent_a_bye(club):
    event = Tournament(club, "ABCDEFGH", format="elimination")
    event.play()
    club.organiser.put(f"{event.path}entrants/{event.entrant('A')}/", {"withdrawn": True})
    assert event.publish()[0] == ("D", None)


def test_a_referee_whose_claim_waits_does_not_decide_their_own_game(club):
    event = Tournament(club, "AB")
    event.publish()
    referee = club.member("A", "referee", record=False)
    referee.post(f"players/{club.player('A')}/claim/")
    route = f"{event.path}matches/{event.matches[0]['id']}/result/"
    assert referee.refused(route, {"outcome": {"winner": "axis"}}) == "not-your-game"


def test_teams_that_changed_sides_are_recorded_as_they_played(club):
    event = Tournament(club, "AB")
    event.publish()
    club.organiser.post(
        f"{event.path}matches/{event.matches[0]['id']}/result/",
        {"outcome": {"winner": "axis"}, "swapped": True},
    )
    assert (event.tables, champion(event)) == ([("B", "A")], ("finished", "B"))
    club.organiser.post(
        f"results/{event.matches[0]['result']['id']}/ruling/", {"counts": False, "reason": "No"}
    )
    assert event.tables == [("A", "B")]


@pytest.fixture
def convention(club):
    (preset,) = Person().get("event-presets/")["results"]
    event = Tournament(club, ["Ann", "Bob Cy"], **preset)
    event.publish()
    return event


def play_out_the_round(phones):
    ann, bob, cy = phones
    for phone in (ann, bob, ann, cy, ann, bob):  # Japan, the USSR, Germany, the UK, Italy, the US
        phone.act("end_turn")


def test_publishing_lays_a_strict_table_with_the_events_options(convention):
    game = convention.sit(1).get()
    assert [(seat["name"], seat["powers"]) for seat in game["seats"]] == [
        ("Ann", ["japan", "germany", "italy"]),
        ("Bob", ["ussr", "usa", "china"]),
        ("Cy", ["uk"]),
    ]
    options = game["state"]["options"]
    assert (game["scenario"], options["strict_seats"], options["research"]) == (
        "anniversary-1942",
        True,
        False,
    )


def test_when_time_is_called_the_round_is_played_out_judged_reported_and_confirmed(club, convention):
    ann, bob, cy = phones = [convention.sit(seat) for seat in (1, 2, 3)]
    club.organiser.put(f"{convention.path}rounds/1/clock/", {})
    assert ann.get("event/")["table"]["seconds_left"] == pytest.approx(345 * 60, abs=60)
    club.organiser.post(f"{convention.path}rounds/1/time/")
    (glance,) = club.organiser.get(convention.path + "wall/")["tables"]
    assert glance["lead"] == {"side": "allies", "text": "The Allies lead on victory cities"}
    play_out_the_round(phones)
    assert ann.state["winner"]["side"] == "allies"
    bob.act("finish", by="victory")
    assert problem(bob.spectator().call("POST", "event/"))["code"] == "read-only"
    assert bob.post("event/")["table"]["result"]["game"]["ended_by"] == "time"
    assert problem(cy.call("POST", "event/answer/", {"agree": True}))["code"] == "not-yours-to-answer"
    ann.post("event/answer/", {"agree": True})
    assert champion(convention) == ("finished", "Bob & Cy")


def test_a_reopened_table_has_no_champion_until_its_new_finish_is_confirmed(club, convention):
    ann, bob, _ = [convention.sit(seat) for seat in (1, 2, 3)]
    ann.act("finish", by="concession", winner="allies")
    bob.post("event/")
    ann.post("event/answer/", {"agree": True})
    asked = ann.post("proposals/", {"type": "reopen"}, 201)
    bob.post(f"proposals/{asked['id']}/", {"agree": True})
    assert champion(convention)[1] is None
    assert problem(bob.call("POST", "event/"))["code"] == "not-finished"
    bob.act("finish", by="concession", winner="axis")
    assert ann.get("event/")["table"]["may_report"]
    assert ann.post("event/")["table"]["result"]["game"]["winner"] == "axis"
    bob.post("event/answer/", {"agree": True})
    assert champion(convention) == ("finished", "Ann")


def test_taking_a_seat_after_the_finish_reopens_nothing(club, convention):
    ann, bob = convention.sit(1), convention.sit(2)
    ann.act("finish", by="concession", winner="allies")
    bob.post("event/")
    ann.post("event/answer/", {"agree": True})
    result = convention.sit(3).get("event/")["table"]["result"]
    assert (result["status"], result["reopened"]) == ("confirmed", False)


def test_time_is_called_when_a_table_is_in_its_last_round_already(club):
    event = Tournament(club, "ABCD", scenario="anniversary-1942", options={"round_limit": 1})
    event.publish()
    assert club.organiser.post(f"{event.path}rounds/1/time/")["rounds"][0]["time_called"]


def test_a_referee_takes_a_seat_at_any_table_but_their_own(club, convention):
    route = f"{convention.path}matches/{convention.matches[0]['id']}/"
    assert club.member("Ann", "referee").refused(route + "referee/") == "own-game"
    referee = Phone(club.organiser.post(route + "referee/"))
    assert referee.act("adjust", power="uk", ipcs=1, reason="Miscounted")["version"] == 1
    assert club.member("Cy").post(route + "invite/")["join_code"] == referee.join_code
    assert club.member("Dee").refused(route + "invite/") == "referees-only"
