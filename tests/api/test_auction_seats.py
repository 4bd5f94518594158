"""The winner of an auction plays the side won, and a position carries the bid that it has had."""

import pytest

from tests.api.client import API, call, import_game, new_game, problem
from tests.api.strict import ALLIES, AXIS, FOUR_AND_REFEREE, ask, reply, strict_table

pytestmark = pytest.mark.django_db
FOR_THE_ALLIES = {"side": "allies", "bidders": ["Max", "Ana"]}


def seating(phone):
    return {seat["name"]: seat["powers"] for seat in phone.get()["seats"]}


def win(winner, bidder, loser, passer):
    winner.act("bid", bidder=bidder, amount=9)
    return loser.act("bid", bidder=passer)


@pytest.mark.parametrize("auction", ["open", "sealed"])
def test_at_a_strict_table_the_winner_changes_sides_and_takes_the_bid(auction):
    max_, ana = strict_table(bid=FOR_THE_ALLIES | {"auction": auction})
    assert max_.refused("bid", bidder="Ana", amount=99)["code"] == "needs-consent"
    ana.act("bid", bidder="Ana", amount=12)
    max_.act("bid", bidder="Max", amount=9)
    if auction == "open":
        ana.act("bid", bidder="Ana")

    assert seating(ana) == {"Max": ALLIES["powers"], "Ana": AXIS["powers"]}
    assert ana.refused("settle_bid")["code"] == "not-your-power"
    max_.act("settle_bid", cash={"uk": 4})
    assert (max_.ipcs("ussr"), max_.ipcs("uk")) == (30 + 5, 43 + 4)
    assert max_.refused("purchase", units={"tank": 1})["code"] == "not-your-power"
    ana.act("purchase", units={"tank": 1})


def test_a_winner_who_sits_on_that_side_stays():
    max_, ana = strict_table(bid=FOR_THE_ALLIES)
    closing = win(ana, "Ana", max_, "Max")
    assert seating(ana) == {"Max": AXIS["powers"], "Ana": ALLIES["powers"]}
    assert ana.version == closing["version"]


def test_a_team_is_known_by_the_name_that_it_bid_under():
    gus, _, ana, *_ = strict_table(FOUR_AND_REFEREE, bid={"side": "allies"})
    assert [each["seats"] for each in gus.get("bidders/")["bidders"]] == [[1, 2], [3, 4]]
    gus.act("bid", bidder="Team B", amount=9)
    assert [each["seats"] for each in gus.get("bidders/")["bidders"]] == [[3, 4], [1, 2]]
    ana.act("bid", bidder="Team A")
    assert seating(gus) == {
        "Gus": ["ussr", "uk"],
        "Jo": ["usa", "china"],
        "Ana": ["germany", "italy"],
        "Sam": ["japan"],
        "Umpire": [],
    }


def test_on_one_phone_the_first_bidder_is_the_first_seat_and_a_sides_label_follows_it():
    host = new_game(seats=[AXIS | {"name": "Axis"}, ALLIES | {"name": "Allies"}], bid={"side": "allies"})
    win(host, "Team A", host, "Team B")
    assert list(seating(host).items()) == [("Allies", ALLIES["powers"]), ("Axis", AXIS["powers"])]


def test_of_three_bidders_the_two_losers_share_the_other_side():
    seats = [*FOUR_AND_REFEREE[:2], ALLIES]
    gus, jo, ana = strict_table(seats, bid={"side": "allies", "bidders": ["Gus", "Jo", "Ana"]})
    win(jo, "Jo", ana, "Ana")
    gus.act("bid", bidder="Gus")
    assert seating(jo) == {"Gus": ["germany", "italy"], "Jo": ALLIES["powers"], "Ana": ["japan"]}


def test_undoing_the_closing_bid_seats_the_players_as_they_were():
    max_, ana = strict_table(bid=FOR_THE_ALLIES)
    win(max_, "Max", ana, "Ana")
    reply(max_, ask(ana, "undo"))
    assert seating(ana) == {"Max": AXIS["powers"], "Ana": ALLIES["powers"]}
    assert ana.state["auction"]["won"] is None


def test_a_repeated_closing_bid_changes_sides_once_and_the_game_exports():
    max_, ana = strict_table(bid=FOR_THE_ALLIES)
    max_.act("bid", bidder="Max", amount=9)
    for _ in range(2):
        ana.act("bid", bidder="Ana", key="pass")
    swapped = {"Max": ALLIES["powers"], "Ana": AXIS["powers"]}
    assert seating(ana) == swapped
    assert seating(import_game(ana.call("GET", "export/").getvalue())) == swapped


def test_a_positions_bid_is_recorded_and_not_paid_again():
    host = new_game(position={"round": 3, "bid": {"side": "allies", "amount": 9}})
    assert host.state["options"]["position"]["bid"] == {"side": "allies", "amount": 9}
    assert (host.state["auction"], host.ipcs("ussr")) == (None, 30)


def test_a_positions_bid_names_a_side():
    options = {"position": {"bid": {"side": "ussr", "amount": 9}}}
    refused = call("POST", API + "games/", {"scenario": "anniversary-1941", "options": options})
    assert "ussr" in problem(refused, 400)["detail"]
