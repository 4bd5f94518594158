"""What a strict table's player cannot do to another unasked: change the clock, or delete what is theirs."""

import pytest

from tests.api.client import answer, new_game, problem
from tests.api.strict import ALLIES, AXIS, FOUR_AND_REFEREE, REFEREE, ask_to, fate, reply, strict_table, trust
from tests.api.wall_clock import WallClock
from tests.tables.test_notes_and_photos import picture

pytestmark = pytest.mark.django_db


def needs_consent(phone, method, route="", body=None):
    return problem(phone.call(method, route, body), 403)["code"] == "needs-consent"


def timed_table(**limits):
    axis, allies = strict_table()
    reply(allies, ask_to(axis, "set_limits", limits=limits))
    return axis, allies


def clock(phone):
    return phone.get("clock/")["clock"]


def note(phone, text="The carrier is damaged"):
    return phone.post("notes/", {"text": text}, 201)["id"]


def hosted_table(seats=(AXIS, ALLIES)):
    host = new_game(seats=list(seats), seat=1, strict_seats=True)
    return [host, *(host.join(number) for number in range(2, len(seats) + 1))]


def test_a_clock_that_only_counts_starts_unasked_and_limits_do_not():
    axis, _ = strict_table()
    assert needs_consent(axis, "PUT", "clock/", {"game_minutes": 1})
    assert axis.put("clock/", {})["clock"]["status"] == "running"
    assert needs_consent(axis, "PUT", "clock/", {"turn_minutes": 5})


def test_the_clock_is_removed_only_when_the_other_side_agrees():
    axis, allies = timed_table(turn_minutes=10)
    assert needs_consent(axis, "DELETE", "clock/")
    request = ask_to(axis, "remove_clock")
    assert ask_to(axis, "remove_clock") == request
    assert reply(axis, request, status=403)["code"] == "not-yours-to-answer"
    reply(allies, request, agree=False)
    assert clock(allies)["limits"]["turn_minutes"] == 10
    assert reply(allies, ask_to(axis, "remove_clock"))["status"] == "agreed"
    assert clock(allies) is None


def test_a_teammates_word_changes_no_clock():
    gus, jo, ana = strict_table(FOUR_AND_REFEREE, 1, 2, 3)
    request = ask_to(gus, "set_limits", limits={"game_minutes": 330})
    assert request["lines"] == ["Start a clock", "The whole game: 5 h 30 min", "Each turn: no limit"]
    assert (fate(jo)["may_answer"], fate(ana)["may_answer"]) == (False, True)


def test_a_side_stops_the_clock_unasked_only_in_the_other_sides_turn():
    axis, allies = timed_table(turn_minutes=10)
    assert needs_consent(axis, "PUT", "pause/")
    allies.put("pause/", None)
    assert needs_consent(allies, "DELETE", "pause/")
    assert answer(axis.call("DELETE", "pause/"))["pause"] is None


def test_a_side_that_plays_on_in_a_pause_cannot_keep_the_clock_stopped(monkeypatch):
    time = WallClock(monkeypatch)
    axis, allies = timed_table(turn_minutes=10)
    allies.put("pause/", None)
    time.passes(minutes=1)
    axis.act("purchase", units={"tank": 1})
    assert answer(allies.call("DELETE", "pause/"))["pause"] is None


def test_against_a_limit_for_the_game_any_pause_is_asked_for():
    axis, allies = timed_table(game_minutes=60)
    assert needs_consent(allies, "PUT", "pause/")
    reply(axis, ask_to(allies, "pause"))
    assert axis.get("clock/")["pause"]["seat"] == "Ana"


def test_a_side_does_not_write_off_its_own_quiet_time(monkeypatch):
    time = WallClock(monkeypatch)
    axis, allies = timed_table(turn_minutes=10)
    time.passes(hours=3)
    (quiet,) = clock(axis)["quiet"]
    route = f"clock/quiet/{quiet['id']}/"
    assert needs_consent(axis, "PUT", route, {"counts": False})
    assert needs_consent(allies, "PUT", route, {"counts": True})
    request = ask_to(allies, "settle_quiet_time", quiet=quiet["id"], counts=True)
    assert request["lines"] == ["Count 3 h without an entry", "The turn: Germany"]
    reply(axis, request)
    assert clock(axis)["powers"] == {"germany": 3 * 3600}


def test_a_note_is_its_writers_to_delete():
    axis, allies = strict_table()
    theirs, own = note(allies), note(axis, "Mine")
    assert axis.call("DELETE", f"notes/{own}/").status_code == 204
    assert needs_consent(axis, "DELETE", f"notes/{theirs}/")
    assert problem(axis.join().call("DELETE", f"notes/{theirs}/"), 403)["code"] == "no-seat"
    request = ask_to(axis, "delete_note", note=theirs)
    assert request["lines"] == ["Delete a note left by Ana", "The carrier is damaged"]
    assert len(allies.get("notes/")["notes"]) == 1
    reply(allies, request)
    assert allies.get("notes/")["notes"] == []


def test_a_photo_is_its_takers_to_delete():
    axis, allies = strict_table()
    photo = answer(allies.call("POST", "photos/", picture(), content_type="image/jpeg"), 201)["id"]
    assert needs_consent(axis, "DELETE", f"photos/{photo}/")
    reply(allies, ask_to(axis, "delete_photo", photo=photo))
    assert allies.get("notes/")["photos"] == []


def test_a_referee_deletes_a_players_note_only_if_that_player_trusts_them():
    referee, ana = strict_table([AXIS, ALLIES, REFEREE], 3, 2)
    route = f"notes/{note(ana)}/"
    assert needs_consent(referee, "DELETE", route)
    trust(ana, 3)
    assert referee.call("DELETE", route).status_code == 204


@pytest.mark.parametrize("finished", [False, True])
def test_the_host_deletes_the_game_only_when_every_player_agrees(finished):
    host, *others = hosted_table(FOUR_AND_REFEREE[:4])
    if finished:
        host.act("finish", by="concession", winner="allies")
    assert needs_consent(host, "DELETE")
    assert ask_to(others[0], "delete_game", status=403)["code"] == "host-only"
    request = ask_to(host, "delete_game")
    assert [reply(phone, request)["status"] for phone in others] == ["open", "open", "agreed"]
    assert {phone.call("GET").status_code for phone in (host, *others)} == {401}


def test_a_host_whom_nobody_has_joined_deletes_the_game_at_once():
    assert new_game(seats=[AXIS, ALLIES], seat=1, strict_seats=True).call("DELETE").status_code == 204


def test_an_open_table_asks_nobody():
    host = new_game(seat=1)
    guest = host.join(2)
    guest.put("clock/", {"game_minutes": 60})
    assert ask_to(host, "remove_clock", status=422)["code"] == "no-consent-needed"
    assert answer(host.call("DELETE", "clock/"))["clock"] is None
    assert host.call("DELETE", f"notes/{note(guest)}/").status_code == 204
    assert host.call("DELETE").status_code == 204
