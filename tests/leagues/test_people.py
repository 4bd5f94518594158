from tests.api.client import API
from tests.leagues.club import PASSWORD, Person, Tournament


def test_a_record_with_games_is_claimed_with_an_organisers_approval(club):
    club.record("Ann", "Bob")
    ann, record = club.member("ann-account", record=False), club.player("ann")
    assert ann.post(f"players/{record}/claim/")["me"]["player"] is None
    assert club.organiser.get()["claims"] == 1
    club.organiser.put(f"members/{ann.member}/", {"role": "player", "player": record})
    assert (ann.get()["me"]["player"], club.organiser.get()["claims"]) == (record, 0)
    assert club.member("other", record=False).refused(f"players/{record}/claim/") == "record-taken"


def test_a_newcomer_takes_a_fresh_record_at_once(club):
    cy = club.member("cy", record=False)
    record = cy.post("players/", {"name": "Cy"})["id"]
    assert cy.post(f"players/{record}/claim/")["me"]["player"] == record


def test_a_renewed_invitation_shuts_the_old_one_out(club):
    old = club.organiser.get("invitation/")["url"].partition("#")[2]
    assert Person().post("leagues/join/", {"invitation": old, "preview": True})["name"] == "Club"
    club.organiser.post("invitation/")
    assert Person("late").refused("leagues/join/", {"invitation": old}) == "no-such-invitation"


def test_merging_joins_the_records_rates_them_again_and_keeps_the_old_name_working(club):
    club.record("Rob", "Ann")
    club.record("Robert", "Cy")
    kept = club.player("Robert")
    club.organiser.post(f"players/{kept}/merge/", {"duplicate": club.player("Rob")})
    assert club.ratings == {"Robert": 1532, "Ann": 1484, "Cy": 1484}
    assert club.player("ROB") == kept


def test_two_who_met_are_not_merged(club):
    club.record("Rob", "Robert")
    assert (
        club.organiser.refused(f"players/{club.player('Rob')}/merge/", {"duplicate": club.player("Robert")})
        == "two-people"
    )


def test_deleting_an_account_changes_nobody_elses_record(club):
    ann = club.member("Ann")
    result = club.record("Ann", "Bob")
    ann.put(f"players/{ann.player}/", {"name": "Ann Other"})
    assert ann.refused(API + "account/delete/", {"password": "wrong"}) == "wrong-password"
    ann.post(API + "account/delete/", {"password": PASSWORD, "forget_name": True})
    assert club.ratings == {f"Former player {ann.player}": 1516, "Bob": 1484}
    shown = [club.organiser.get(route) for route in (f"results/{result}/", "audit/", "members/", "players/")]
    assert "Ann" not in str(shown)
    assert ann.refused(API + "account/", method="GET") == "signed-out"


def test_a_league_is_never_left_without_an_organiser(club):
    me = club.organiser.get()["me"]["id"]
    assert (
        club.organiser.refused(f"members/{me}/", {"role": "player", "player": None}, "PUT")
        == "last-organiser"
    )
    assert club.organiser.refused(API + "account/delete/", {"password": PASSWORD}) == "last-organiser"
    heir = club.member("heir", "organiser")
    club.organiser.post(API + "account/delete/", {"password": PASSWORD})
    assert [member["username"] for member in heir.get("members/")["results"]] == ["heir"]


def test_a_league_is_deleted_whole_by_typing_its_name(club):
    Tournament(club, "ABC").play()
    assert club.organiser.refused("delete/", {"name": "club?"}) == "malformed"
    club.organiser.post("delete/", {"name": "Club"})
    assert club.organiser.get(API + "account/")["leagues"] == []
