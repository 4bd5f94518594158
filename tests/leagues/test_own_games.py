"""A game counts once, and whoever played it rules on it only where nobody else can."""

import pytest
from django.test.client import MULTIPART_CONTENT

from tests.api.client import API, problem
from tests.leagues.club import Person, Tournament, game, held, played
from tests.leagues.uploads import form

UPHOLD, VOID = {"counts": True, "reason": "So it was"}, {"counts": False, "reason": "Mine"}


@pytest.mark.parametrize(
    "second", [game("Ann", "Bob"), game("Ann", "Bob", day=2), game("Bob", "Ann", edition="classic")]
)
def test_the_second_player_to_report_a_game_is_offered_the_first_report(club, second):
    ann, bob = club.member("Ann"), club.member("Bob")
    first = ann.post("results/", game("Ann", "Bob"))["result"]["id"]
    refused = bob.call("POST", "results/", second)
    assert problem(refused, 409)["code"] == "already-reported"
    assert bob.get(refused["Location"])["result"]["id"] == first
    assert bob.post("results/?another=1", second)["result"]["id"] != first


def test_other_days_other_players_and_void_results_are_not_offered(club):
    ann, bob = club.member("Ann"), club.member("Bob")
    void = ann.post("results/", game("Ann", "Bob", day=9))["result"]["id"]
    ann.post(f"results/{void}/answer/", {"agree": False})
    ann.post("results/", game("Ann", "Bob"))
    for other in (game("Ann", "Bob", day=3), game("Ann Cy", "Bob"), game("Ann", "Bob", day=9)):
        bob.post("results/", other)
    assert len(club.organiser.get("results/")["results"]) == 5


def test_a_game_of_the_app_is_not_counted_beside_its_report_by_hand(club):
    ann, bob = club.member("Ann"), club.member("Bob")
    bob.post("results/", game("Ann", "Bob", date=bob.get()["today"]))
    assert ann.refused("games/", held(played("Ann", "Bob"))) == "already-reported"


def test_two_games_of_the_app_are_two_games(club):
    ann, bob = club.member("Ann"), club.member("Bob")
    ids = {ann.post("games/", held(played("Ann", "Bob")))["result"]["id"]}
    assert bob.post("games/", held(played("Bob", "Ann")))["result"]["id"] not in ids


def test_an_event_s_game_is_reported_at_its_table(club):
    ann, event = club.member("Ann"), Tournament(club, ["Ann", "Bob"])
    event.publish()
    refused = ann.call("POST", "results/", game("Bob", "Ann"))
    assert (problem(refused)["code"], refused["Location"]) == ("already-reported", club.path + event.path)


@pytest.mark.parametrize("sits_first", [True, False])
def test_a_referee_without_a_record_cannot_overturn_a_game_that_their_account_sat_at(club, sits_first):
    ann, umpire = club.member("Ann"), club.member("umpire", "referee", record=False)
    phone = played("Ann", "Ulf")
    sit = lambda: umpire.post(API + "account/sittings/", held(phone.join(2)))  # noqa: E731
    sits_first and sit()
    route = f"results/{ann.post('games/', held(phone))['result']['id']}/"
    sits_first or sit()
    phone.call("DELETE")
    assert not umpire.get(route)["result"]["may_rule"]
    assert umpire.refused(route + "ruling/", VOID) == "own-game"
    assert not club.organiser.post(route + "ruling/", UPHOLD)["result"]["own_ruling"]


def test_nor_record_or_referee_a_table_that_their_account_sat_at(club):
    umpire, event = club.member("umpire", "referee", record=False), Tournament(club, "AB", scenario="classic")
    event.publish()
    umpire.post(API + "account/sittings/", held(event.sit(1)))
    table = f"{event.path}matches/{event.matches[0]['id']}/"
    assert umpire.refused(table + "result/", {"outcome": {"winner": "axis"}}) == "not-your-game"
    assert umpire.refused(table + "referee/") == "own-game"


def test_nor_disqualify_anybody_in_an_event_that_their_account_sat_in(club):
    umpire, event = club.member("umpire", "referee", record=False), Tournament(club, "AB", scenario="classic")
    event.publish()
    assert umpire.get(event.path)["may_disqualify"]
    umpire.post(API + "account/sittings/", held(event.sit(1)))
    assert not umpire.get(event.path)["may_disqualify"]
    route = f"{event.path}entrants/{event.entrant('B')}/disqualification/"
    assert umpire.refused(route, {"disqualified": True, "reason": "Beat me"}, "PUT") == "own-game"


def test_sitting_as_a_table_s_referee_gives_no_stake(club):
    event = Tournament(club, "AB", scenario="classic")
    event.publish()
    table = f"{event.path}matches/{event.matches[0]['id']}/"
    seat = club.organiser.post(table + "referee/")
    club.organiser.post(API + "account/sittings/", {"game": seat["id"], "token": seat["token"]})
    assert not club.organiser.post(table + "result/", {"outcome": {"winner": "axis"}})["result"]["own_ruling"]


@pytest.fixture
def olga(club):
    """The only organiser, who plays."""
    club.organiser.put("", {"name": "Club", "public": True})
    club.organiser.post(f"players/{club.player('Olga')}/claim/")
    return club.organiser


def test_the_only_organiser_takes_a_no_show_s_forfeit_and_everybody_sees_who_ruled(club, olga):
    event = Tournament(club, ["Olga", "Ghost"])
    event.publish()
    forfeit = {"outcome": {"winner": "axis", "ended_by": "forfeit"}}
    result = olga.post(f"{event.path}matches/{event.matches[0]['id']}/result/", forfeit)["result"]
    assert event.champion == "Olga"
    visitor = Person(base=club.path)
    assert visitor.get(f"results/{result['id']}/")["result"]["own_ruling"]
    assert visitor.get(event.path)["rounds"][0]["matches"][0]["result"]["own_ruling"]


def test_their_own_win_waits_for_the_other_side_unless_they_rule_on_it(club, olga):
    result = olga.post("results/", game("Olga", "Bob"))["result"]
    assert (result["status"], result["would_be_own"]) == ("reported", True)
    ruled = olga.post(f"results/{result['id']}/ruling/", UPHOLD)
    assert (ruled["result"]["own_ruling"], club.ratings["Olga"]) == (True, 1516)
    assert "in their own game" in ruled["audit"][-1]["text"]


def test_they_correct_their_own_imported_game_until_there_is_another_referee(club, olga):
    file = form("date,edition,axis,allies,winner\n2024-03-01,Anniversary,Olga,Bob,Axis")
    olga.post("results/import/?apply=1", file, content_type=MULTIPART_CONTENT)
    route = f"results/{olga.get('results/')['results'][0]['id']}/ruling/"
    club.member("Bob", "referee")  # who played too
    assert olga.post(route, UPHOLD | {"game": game("Olga", "Bob", "allies")})["result"]["own_ruling"]
    assert club.ratings["Olga"] == 1484
    umpire = club.member("umpire", "referee", record=False)
    assert olga.refused(route, VOID) == "own-game"
    assert not umpire.post(route, UPHOLD)["result"]["own_ruling"]


def test_they_disqualify_a_rival_only_openly_and_only_with_no_other_referee(club, olga):
    event = Tournament(club, ["Olga", "Bob"])
    event.disqualify("Bob")
    assert event.now["entrants"][1]["own_ruling"]
    club.member("umpire", "referee", record=False)
    route = f"{event.path}entrants/{event.entrant('Bob')}/disqualification/"
    assert olga.refused(route, {"disqualified": False, "reason": "Sorry"}, "PUT") == "own-game"
