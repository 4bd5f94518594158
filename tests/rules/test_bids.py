"""The auction for a side."""

import pytest

from games.rules.model.actions import MakeBid
from tests.playing import Game, as_json


def auction(scenario="anniversary-1941", **rules):
    return Game(scenario, bid={"side": "allies", "bidders": ["Ann", "Bo"]} | rules)


def won_at(amount, **rules):
    game = auction(**rules)
    game.do("bid", bidder="Ann", amount=amount)
    game.do("bid", bidder="Bo")
    return game


def placed(power, space, **units):
    return {"power": power, "space": space, "units": units}


def test_an_open_auction_goes_down_until_all_but_one_have_passed():
    game = auction(bidders=["Ann", "Bo", "Cy"])
    assert game.view.phase == "bid"
    assert game.refused("bid", bidder="Ann").code == "no-passing"
    game.do("bid", bidder="Ann", amount=9)
    assert game.refused("bid", bidder="Bo", amount=9).code == "bid-too-high"
    game.do("bid", bidder="Bo", amount=7)
    game.do("bid", bidder="Cy")
    assert game.refused("bid", bidder="Cy", amount=1).code == "already-passed"
    assert game.refused("settle_bid").code == "auction-open"
    game.do("bid", bidder="Ann")
    assert as_json(game.view.auction.won) == {"bidder": "Bo", "amount": 7}


def test_play_begins_when_the_cash_is_shared_out_and_the_rest_goes_to_the_first_power():
    game = won_at(7)
    assert game.refused("end_turn").code == "bid-not-settled"
    game.do("settle_bid", cash={"uk": 4})
    assert (game.ipcs("uk"), game.ipcs("ussr"), game.view.phase) == (47, 33, "purchase")
    assert game.refused("settle_bid").code == "no-auction"


def test_a_bid_of_nothing_needs_no_settling():
    assert won_at(0).view.phase == "purchase"


def test_a_sealed_bid_shows_nowhere_until_all_are_in():
    game = auction(auction="sealed")
    ruling = game.do("bid", bidder="Ann", amount=777)
    shown = [game.view.auction, ruling.lines, game.engine.public(MakeBid("Ann", 777))]
    assert "777" not in str([*shown, *map(game.engine.public, ruling.events)])
    assert game.refused("bid", bidder="Ann", amount=1).code == "already-bid"
    assert "Ann bid 777, Bo bid 8" in game.do("bid", bidder="Bo", amount=8).lines
    assert game.view.auction.won.bidder == "Bo"


def test_a_preview_does_not_open_the_other_sealed_bids():
    game = auction(auction="sealed")
    game.do("bid", bidder="Ann", amount=777)
    assert "777" not in str(game.preview("bid", bidder="Bo", amount=8))


def test_of_equal_sealed_bids_the_earlier_wins():
    game = auction(auction="sealed")
    game.do("bid", bidder="Bo", amount=6)
    game.do("bid", bidder="Ann", amount=6)
    assert game.view.auction.won.bidder == "Bo"


def test_a_bid_in_units_is_placed_before_play_and_the_change_is_cash():
    game = won_at(14, paid_as="units")
    units = [placed("uk", "egypt", artillery=1), placed("uk", "sz-2", submarine=1)]
    game.do("settle_bid", units=[*units, placed("china", "yunnan", infantry=1)])
    assert (game.ipcs("uk"), game.ipcs("ussr"), game.unplaced("uk")) == (43, 31, {})
    assert [group.space for group in game.view.auction.placed] == ["egypt", "sz-2", "yunnan"]


@pytest.mark.parametrize(
    ("settlement", "code"),
    [
        ({"cash": {"uk": 13}}, "more-than-the-bid"),
        ({"cash": {"uk": 8}, "units": [placed("uk", "egypt", tank=1)]}, "more-than-the-bid"),
        ({"cash": {"italy": 1}}, "other-side"),
        ({"cash": {"china": 1}}, "no-treasury"),
        ({"units": [placed("uk", "egypt", infantry=2)]}, "one-unit-each"),
        ({"units": [placed("uk", "karelia", infantry=1)]}, "not-own"),
        ({"units": [placed("uk", "libya", infantry=1)]}, "not-friendly"),
        ({"units": [placed("ussr", "sz-5", submarine=1)]}, "not-friendly"),
        ({"units": [placed("uk", "egypt", submarine=1)]}, "cannot-be-placed"),
        ({"units": [placed("china", "yunnan", tank=1)]}, "cannot-be-placed"),
    ],
)
def test_the_usual_limits_of_a_bid(settlement, code):
    assert won_at(12, paid_as="units").refused("settle_bid", **settlement).code == code


def test_the_limits_are_switches():
    game = won_at(6, paid_as="units", own_territories_only=False, one_unit_per_territory=False)
    game.do("settle_bid", units=[placed("uk", "karelia", infantry=2)])
    assert game.view.auction.placed[0].units == {"infantry": 2}


def test_a_cash_bid_buys_no_units():
    assert won_at(6).refused("settle_bid", units=[placed("uk", "egypt", tank=1)]).code == "cash-only"


def test_classic_bids_down_the_84():
    game = won_at(60, scenario="classic", paid_as="economic-victory")
    game.pass_until("germany")
    game.capture("karelia")
    game.pass_until("ussr")
    assert (game.view.winner.by, game.ledger("uk")) == ("production", [("start", 30), ("income", 30)])
