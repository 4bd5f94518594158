"""Seats at an event's tables."""

from tests.api.client import Phone
from tests.api.strict import fate, reply
from tests.leagues.club import Tournament


def test_the_organisers_referee_moves_a_seat_and_the_opponent_does_not(club):
    event = Tournament(club, ["Ann", "Bob"], scenario="classic")
    event.publish()
    ann, bob = event.sit(1), event.sit(2)
    referee = Phone(club.organiser.post(f"{event.path}matches/{event.matches[0]['id']}/referee/"))
    assert [(one["trusted"], one["appointed"]) for one in ann.get("stand-ins/")["results"]] == [(True, True)]
    new = bob.join(1)
    assert reply(bob, fate(new), status=403)["code"] == "not-yours-to-answer"
    reply(referee, fate(new))
    assert (new.get()["seat"], ann.get()["seat"]) == (1, None)
