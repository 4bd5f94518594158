from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from games.leagues.models import League, Player, Result
from games.leagues.scores import ratings
from tests.api.client import API, import_game, new_game
from tests.leagues.club import game

SEATS = [
    {"name": "Axis", "powers": ["germany", "japan", "italy"]},
    {"name": "Bob", "powers": ["ussr", "uk", "usa"]},
]


@pytest.fixture
def ann(club):
    return club.member("Ann")


@pytest.fixture
def bob(club):
    return club.member("Bob")


def report(person, *teams, **more):
    return f"results/{person.post('results/', game(*teams, **more))['result']['id']}/"


def test_a_report_counts_once_the_other_side_confirms(club, ann, bob):
    result = report(ann, "Ann", "Bob")
    assert club.ratings == {"Ann": None, "Bob": None}
    assert ann.refused(result + "answer/", {"agree": True}) == "not-yours-to-answer"
    assert [bob.post(result + "answer/", {"agree": True})["result"]["status"] for _ in range(2)] == [
        "confirmed"
    ] * 2
    assert club.ratings == {"Ann": 1516, "Bob": 1484}
    assert (
        bob.refused(result + "answer/", {"agree": False, "reason": "Second thoughts"}) == "with-the-referee"
    )


def test_a_repeated_report_is_recorded_once(ann):
    for _ in range(2):
        ann.post("results/", game("Ann", "Bob"), headers={"Idempotency-Key": "k"})
    assert len(ann.get("results/")["results"]) == 1


def test_a_player_reports_only_own_games_and_may_withdraw(ann):
    assert ann.refused("results/", game("Bob", "Cy")) == "not-your-game"
    assert [player["name"] for player in ann.get("players/")["results"]] == ["Ann"]
    assert ann.post(report(ann, "Ann", "Bob") + "answer/", {"agree": False})["result"]["status"] == "void"


def test_a_dispute_goes_to_a_referee_who_did_not_play(club, ann):
    bob = club.member("Bob", "referee")
    result = report(bob, "Ann", "Bob", winner="allies")
    assert ann.refused(result + "answer/", {"agree": False}) == "malformed"
    ann.post(result + "answer/", {"agree": False, "reason": "I won"})
    assert [each["dispute"] for each in club.organiser.get("results/?open=1")["results"]] == ["I won"]
    assert bob.refused(result + "ruling/", {"counts": True, "reason": "Mine"}) == "own-game"
    ruled = club.organiser.post(
        result + "ruling/", {"counts": True, "reason": "Saw it", "game": game("Ann", "Bob")}
    )
    assert [(line["by"], line["text"]) for line in ruled["audit"]] == [
        ("Bob", "Reported the result"),
        ("Ann", "Disputed the result"),
        ("organiser", "Corrected winner from allies to axis"),
    ]
    assert club.ratings == {"Ann": 1516, "Bob": 1484}


def test_a_referee_cannot_write_themselves_into_a_result(club):
    referee, result = club.member("Ref", "referee"), club.record("Ann", "Bob")
    ruling = {"counts": True, "reason": "Oh", "game": game("Ref", "Bob")}
    assert referee.refused(f"results/{result}/ruling/", ruling) == "own-game"


def test_voiding_an_early_result_rates_the_later_ones_again(club):
    first = club.record("Ann", "Bob", day=1)
    club.record("Ann", "Cy", day=2)
    # On the second day Ann, 16 ahead, expects 0.52301 and gains 15.26.
    assert club.ratings == {"Ann": 1531.3, "Bob": 1484, "Cy": 1484.7}
    club.organiser.post(f"results/{first}/ruling/", {"counts": False, "reason": "A friendly"})
    assert club.ratings == {"Ann": 1516, "Bob": None, "Cy": 1484}


def test_a_forfeit_is_not_rated_and_new_constants_rate_everything_again(club):
    club.record("Ann", "Bob")
    club.record("Ann", "Cy", ended_by="forfeit")
    club.organiser.put("", {"name": "Club", "rating_start": 1000, "rating_k": 10, "provisional_games": 1})
    players = [(p["name"], p["rating"], p["provisional"]) for p in club.organiser.get("players/")["results"]]
    assert players == [("Ann", 1005, False), ("Bob", 995, False), ("Cy", None, True)]


def test_the_sweep_finishes_a_rating_job_that_was_lost(club):
    club.record("Ann", "Bob")
    Player.objects.update(rating=None)
    League.objects.update(rated=0)
    assert not club.organiser.get()["ratings_current"]
    ratings.requeue_outdated()
    assert (club.ratings["Ann"], club.organiser.get()["ratings_current"]) == (1516, True)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"date": "2999-01-01"}, "to today"),
        ({"ended_by": "draw"}, "no winner"),
        ({"winner": None}, "which side won"),
        ({"allies": [{"name": " ANN"}]}, "listed twice"),
        ({"allies": [{}]}, "who played"),
        ({"allies": [{"player": 999_999}]}, "no player"),
    ],
)
def test_an_impossible_result_is_refused_and_adds_no_player(club, fields, said):
    refusal = club.organiser.call("POST", "results/", game("Ann", "Bob") | fields).json()
    assert (refusal["status"], said in refusal["detail"], club.ratings) == (400, True, {})


def finished_game():
    phone = new_game(seats=SEATS, seat=1, national_objectives=True)
    phone.act("capture", territory="karelia")
    phone.act("finish", by="concession", winner="axis")
    return phone


def held(phone):
    return {"game": phone.id, "token": phone.token}


def test_a_finished_game_is_reported_with_nothing_retyped(ann, bob):
    phone = finished_game()
    assert [seat["name"] for seat in ann.post("games/draft/", held(phone))["seats"]] == ["Ann", "Bob"]
    result = ann.post("games/", held(phone))["result"]
    played = result["game"]
    assert (played["edition"], played["scenario"], played["ended_by"]) == (
        "anniversary",
        "anniversary-1941",
        "concession",
    )
    # The Axis begin 1941 with 6 cities and 31 + 17 + 10 IPCs; Karelia holds Leningrad and is worth 2.
    assert (played["cities"]["axis"], played["production"]["axis"], played["rounds"]) == (7, 60, 1)
    assert played["axis"] == [{"player": ann.player, "name": "Ann", "powers": ["germany", "japan", "italy"]}]
    assert "national objectives" in played["options"]
    assert bob.post("games/", held(phone.join(2)))["result"]["id"] == result["id"]


def test_seats_named_after_powers_are_known_by_the_accounts_that_sat_there(ann, bob):
    phone = new_game("classic", seat=2)
    bob.post(API + "account/sittings/", held(phone.join(1)))
    assert ann.refused("games/", held(phone)) == "not-finished"
    phone.act("finish", by="draw")
    assert [seat["name"] for seat in ann.post("games/draft/", held(phone))["seats"]] == [
        "Bob",
        "Ann",
        None,
        None,
        None,
    ]
    assert ann.refused("games/", held(phone)) == "unknown-seat"
    rest = [{"seat": 3, "player": bob.player}, {"seat": 4, "name": "Dee"}, {"seat": 5, "player": bob.player}]
    allies = ann.post("games/", {**held(phone), "seats": rest})["result"]["game"]["allies"]
    assert [(part["name"], part["powers"]) for part in allies] == [("Bob", ["ussr", "uk", "usa"])]


def test_an_organiser_without_a_record_cannot_confirm_the_game_they_sat_in(club):
    phone = finished_game()
    assert club.organiser.refused("games/", held(phone)) == "no-record"
    club.organiser.post(f"players/{club.player('Ann')}/claim/")
    assert club.organiser.post("games/", held(phone))["result"]["status"] == "reported"


def test_a_board_without_victory_cities_reports_none(ann):
    phone = new_game("classic", seat=1)
    phone.act("finish", by="draw")
    assert ann.post("games/draft/", held(phone))["game"]["cities"] == {}


def test_a_spectator_or_a_wrong_token_reports_nothing(ann):
    phone = finished_game()
    assert ann.refused("games/", held(phone.spectator())) == "read-only"
    assert ann.refused("games/", {"game": phone.id, "token": new_game().token}) == "no-seat"


def test_an_imported_game_counts_only_through_a_referee(club, ann, bob):
    phone = import_game(finished_game().get("export/"))
    result = ann.post("games/", {**held(phone), "seats": [{"seat": 1, "player": ann.player}]})["result"]
    assert result["status"] == "for-referee"
    assert bob.refused(f"results/{result['id']}/answer/", {"agree": True}) == "with-the-referee"
    club.organiser.post(f"results/{result['id']}/ruling/", {"counts": True, "reason": "Verified"})
    assert club.ratings["Ann"] == 1516


def test_a_reopened_game_stops_counting_and_its_new_finish_replaces_the_old(club, ann, bob):
    phone = finished_game()
    first = f"results/{ann.post('games/', held(phone))['result']['id']}/"
    bob.post(first + "answer/", {"agree": True})
    assert club.ratings["Ann"] == 1516
    phone.act("reopen")
    assert ann.get(first)["result"]["status"] == "reopened"
    assert club.ratings.get("Ann") is None
    assert ann.refused(first + "answer/", {"agree": False}) == "with-the-referee"
    phone.act("finish", by="concession", winner="allies")
    assert bob.refused(first + "answer/", {"agree": True}) == "with-the-referee"
    assert ann.post("games/draft/", held(phone))["result"] is None
    second = ann.post("games/", held(phone))["result"]
    bob.post(f"results/{second['id']}/answer/", {"agree": True})
    assert (ann.get(first)["result"]["status"], club.ratings["Ann"]) == ("void", 1484)


def test_upgrading_suspends_the_result_of_a_reopened_game_alone(club, ann, bob):
    games = finished_game(), finished_game()
    results = [f"results/{ann.post('games/', held(phone))['result']['id']}/" for phone in games]
    games[0].act("reopen")
    Result.objects.update(status="confirmed")  # as release 0.1.0 left them
    migration = import_module("games.leagues.migrations.0003_upgrade_records")
    migration.fill(apps, SimpleNamespace(connection=connection))
    assert [ann.get(result)["result"]["status"] for result in results] == ["reopened", "confirmed"]


def test_reopening_a_game_flags_its_result_and_deleting_it_loses_nothing(club, ann, bob):
    phone = finished_game()
    result = f"results/{ann.post('games/', held(phone))['result']['id']}/"
    bob.post(result + "answer/", {"agree": True})
    phone.act("reopen")
    assert [each["reopened"] for each in club.organiser.get("results/?open=1")["results"]] == [True]
    club.organiser.post(result + "ruling/", {"counts": True, "reason": "They played on for fun"})
    assert club.organiser.get()["open_results"] == 0
    assert phone.call("DELETE").status_code == 204
    assert ann.get(result)["result"]["status"] == "confirmed"
