"""The seats of a strict table: claimed once, moved by their own players' word, and never in silence."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.api.client import API, answer, call, import_game, new_game, problem
from tests.api.strict import (
    ALLIES,
    AXIS,
    FOUR_AND_REFEREE,
    REFEREE,
    ask,
    fate,
    reply,
    strict_table,
    told,
    trust,
)

pytestmark = pytest.mark.django_db

BRIBE = {"power": "germany", "ipcs": 5, "reason": "Miscounted"}


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock, and moves it on by some seconds."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[-1])
    return lambda seconds: now.append(now[-1] + timedelta(seconds=seconds))


def seat(phone):
    return phone.get()["seat"]


def test_a_claim_is_logged_once_and_a_phone_keeps_its_seat():
    host = new_game(seats=[AXIS, ALLIES], seat=1, strict_seats=True)
    assert answer(call("GET", f"{API}join/{host.join_code}/"))["strict"]
    assert (told(host), host.put("seat/", {"seat": 1})["version"]) == (["A phone takes the seat of Max"], 1)
    for other in (2, None):
        assert problem(host.call("PUT", "seat/", {"seat": other}), 403)["code"] == "seated"
    assert seat(host.join(2)) == 2
    assert told(host) == ["A phone takes the seat of Ana"]
    assert host.get()["undo"] is None


def test_joining_again_gives_no_seat_and_no_consent():
    axis, allies = strict_table()
    request = ask(axis, "adjust", **BRIBE)
    second = axis.join(2)
    assert (seat(second), seat(allies)) == (None, 2)
    assert reply(second, request, status=403)["code"] == "not-yours-to-answer"
    assert reply(second, fate(second))["status"] == "open"
    assert seat(second) is None


@pytest.mark.parametrize("voter", ["own phone", "teammate", "referee"])
def test_one_trusted_word_moves_a_seat(voter):
    referee, gus, jo, ana = strict_table(FOUR_AND_REFEREE, 5, 1, 2, 3)
    trust(gus, 2)
    trust(gus, 5)
    new = gus.join(1)
    request = fate(new)
    assert not fate(ana)["may_answer"]
    assert reply(ana, request, agree=False, status=403)["code"] == "not-yours-to-answer"
    phone, name = {"own phone": (gus, "Gus"), "teammate": (jo, "Jo"), "referee": (referee, "Umpire")}[voter]
    assert reply(phone, request)["status"] == "agreed"
    assert (seat(new), seat(gus)) == (1, None)
    assert told(ana) == ["The seat of Gus moves to a new phone", f"Agreed by {name}"]
    assert gus.refused("end_turn")["code"] == "no-seat"
    new.act("end_turn")


@pytest.mark.parametrize("others", [(3,), (3, 4), (2, 3), (5, 3)], ids=str)
def test_no_waiting_and_no_word_of_strangers_moves_a_sleeping_phones_seat(wait, others):
    """A teammate or a referee whom Gus never named may be an opponent's second phone."""
    *phones, gus = strict_table(FOUR_AND_REFEREE, *others, 1)
    new = gus.join(1)
    request = fate(new)
    for seconds in (0, 61, 400 * 86400):
        wait(seconds)
        for phone in phones:
            assert reply(phone, request, status=403)["code"] == "not-yours-to-answer"
        assert reply(new, request)["status"] == "open"
    assert (seat(gus), seat(new)) == (1, None)


def test_an_opponent_cannot_be_trusted_and_trust_can_be_taken_back():
    gus, jo, _ = strict_table(FOUR_AND_REFEREE, 1, 2, 3)
    assert problem(gus.call("PUT", "stand-ins/3/", {"trusted": True}))["code"] == "no-stand-in"
    assert [(one["name"], one["trusted"]) for one in trust(gus, 2)["results"]] == [("Jo", True)]
    gus.join(1)
    assert fate(jo)["may_answer"]
    trust(gus, 2, False)
    assert not fate(jo)["may_answer"]


def test_trust_does_not_pass_to_the_next_phone_in_that_seat():
    gus, jo = strict_table(FOUR_AND_REFEREE, 1, 2)
    trust(gus, 2)
    heir = jo.join(2)
    reply(jo, fate(heir))
    gus.join(1)
    assert not fate(heir)["may_answer"]


def test_the_host_cannot_revoke_a_seat():
    host = new_game(seats=[AXIS, ALLIES], seat=1, strict_seats=True)
    allies = host.join(2)
    assert host.post("revocations/", {"seat": 2}, 403)["code"] == "strict-seats"
    host.post("revocations/", {"seat": None})
    assert seat(allies) == 2


@pytest.mark.parametrize(
    "seats",
    [[AXIS, REFEREE, ALLIES], [ALLIES, AXIS, REFEREE], [AXIS | {"name": "Ana"}, ALLIES, REFEREE]],
    ids=["unseated", "swapped", "name taken"],
)
def test_an_opponent_with_a_referees_phone_does_not_rearrange_a_player_away(seats):
    referee, axis, allies = strict_table([AXIS, ALLIES, REFEREE], 3, 1, 2)
    before = allies.get()["seats"]
    referee.put("seats/", {"seats": seats})
    axis.put("seats/", {"seats": seats})
    for phone in (referee, axis):
        for request in phone.get()["proposals"]:
            if request["may_answer"]:
                reply(phone, request)
    assert allies.get()["seats"] == before


def test_time_alone_moves_no_seat(wait):
    (axis,) = strict_table([AXIS, ALLIES], 1)
    new = axis.join(1)
    wait(3600)
    assert reply(new, fate(new))["status"] == "open"


def test_a_rival_claim_falls_when_the_seat_moves():
    axis, allies = strict_table()
    rival, new = axis.join(2), axis.join(2)
    request = next(one for one in rival.get()["proposals"] if one["mine"])
    reply(allies, fate(new))
    assert reply(rival, request, status=409)["code"] == "proposal-closed"


def test_a_phone_that_loses_its_seat_or_finds_another_has_asked_nothing():
    (axis,) = strict_table([AXIS, ALLIES], 1)
    request = ask(axis, "adjust", **BRIBE)
    second = axis.join(1)
    reply(axis, fate(second))
    assert reply(second, request, status=409)["code"] == "proposal-closed"

    axis.put("seat/", {"seat": 1})
    assert axis.put("seat/", {"seat": 2})["seat"] == 2
    assert second.get()["proposals"][-1]["status"] == "agreed"
    assert fate(axis)["status"] == "withdrawn"


def test_a_free_referees_seat_takes_the_word_of_everyone_seated():
    axis, allies = strict_table([AXIS, ALLIES, REFEREE], 1, 2)
    umpire = axis.join(3)
    request = fate(umpire)
    assert request["lines"][-1] == "It takes the word of Max and Ana."
    reply(axis, request)
    assert umpire.refused("adjust", **BRIBE)["code"] == "no-seat"
    reply(allies, request)
    assert told(allies) == [
        "A phone takes the seat of Umpire",
        "It is a referee's seat",
        "Agreed by Max and Ana",
    ]
    umpire.act("adjust", **BRIBE)


def test_rearranging_takes_the_other_sides_consent_and_closes_other_requests():
    axis, allies = strict_table()
    pending = ask(allies, "adjust", **BRIBE)
    swapped = {"seats": [ALLIES | {"name": "Max"}, AXIS | {"name": "Annie"}]}
    for _ in range(2):
        assert axis.put("seats/", swapped)["seats"][0]["powers"] == AXIS["powers"]
    request = fate(axis)
    assert request["lines"][2] == "Annie (now Ana): Germany, Japan, Italy"
    assert reply(allies, request)["status"] == "agreed"
    assert told(axis)[::3] == ["The seats are rearranged", "Asked by Max, agreed by Ana"]
    assert reply(axis, pending, status=409)["code"] == "proposal-closed"
    allies.act("end_turn")


def test_a_player_does_not_become_a_referee_by_rearranging():
    gus, jo, ana = strict_table(FOUR_AND_REFEREE, 1, 2, 3)
    claim = gus.join(5)
    gus.put("seats/", {"seats": [AXIS, REFEREE, ALLIES]})
    reply(ana, fate(gus))
    assert seat(jo) == 2
    reply(jo, fate(gus))
    assert (seat(jo), fate(claim)["status"]) == (None, "withdrawn")


def test_a_referee_does_not_become_a_player_by_rearranging():
    (referee,) = strict_table([AXIS, ALLIES, REFEREE], 3)
    assert referee.put("seats/", {"seats": FOUR_AND_REFEREE})["seat"] is None


def test_a_referee_rearranges_at_once_but_never_to_an_unfair_seating():
    referee, axis = strict_table([AXIS, ALLIES, REFEREE], 3, 1)
    both = {"name": "Max", "powers": AXIS["powers"] + ALLIES["powers"]}
    for phone in (referee, axis):
        for seats in ([both], [AXIS], [AXIS, ALLIES | {"powers": ["peru"]}]):
            problem(phone.call("PUT", "seats/", {"seats": seats}), 400)
    assert referee.put("seats/", {"seats": [AXIS, ALLIES]})["seat"] is None
    assert told(axis)[-2:] == ["Umpire loses the seat", "By Umpire"]


def test_an_imported_strict_game_has_free_seats_and_keeps_its_claims_in_the_log():
    axis, _ = strict_table()
    host = import_game(axis.get("export/"))
    assert host.refused("end_turn")["code"] == "no-seat"
    host.put("seat/", {"seat": 1})
    host.act("end_turn")
    assert sum("takes the seat" in entry["lines"][0] for entry in host.get("log/")["results"]) == 3


def test_joining_first_and_sitting_after_outlasts_the_loss_of_either_answer():
    (axis,) = strict_table((AXIS, ALLIES), 1)
    axis.join()  # its token never arrives
    allies = axis.join()
    assert [allies.put("seat/", {"seat": 2})["seat"] for _ in range(2)] == [2, 2]
    assert allies.get()["proposals"] == []
