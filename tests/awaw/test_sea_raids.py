"""Whole raids at sea. Each expected value is read off the book's tables by hand."""

import pytest

from games.awaw.chapters.naval.task_forces import Rosters
from games.awaw.chapters.strategic_warfare.transports import box
from tests.awaw.at_sea import (
    WEST,
    graf_spee,
    next_forms,
    pool,
    ship,
    step,
    usual,
    war_at_sea,
)
from tests.awaw.campaigning import figures


def test_a_raider_that_is_not_found_sinks_transports_and_is_paid_for():
    game = graf_spee(3)
    assert game.brps("germany") == 149
    sunk = step(game, "raid_transports", rolls=[5, 6])  # two factors, at +1 against transports
    assert sunk.lines[0] == "The raiders sink 2 transports"
    assert (box(game.seen_by(), "atlantic").undamaged, pool(game, "britain", "transport")) == (18, (33, 7))
    assert (
        step(game, "hunt_raiders_home", rolls=[3]).lines[0]
        == "The raiders are not found. The raiders return to port"
    )
    second = game.do("send_raiders", power="germany", cruisers=3, rolls=[1])
    assert (figures(second)["modifier"], game.brps("germany")) == (-3 + 1 + 1, 146)


def test_a_raider_against_two_cruisers_takes_five_entries():
    game = graf_spee(5, 2, 2)
    assert step(game, "engage_raiders").lines == ("Britain engages the raiders with 2 cruisers",)
    # Guarding transports is +1 for the raider, and -1 for the cruisers.
    assert step(game, "fire_volley", rolls=[3, 3]).lines[0] == "1 British cruiser damaged"
    assert step(game, "fire_volley", rolls=[4, 4]).lines[0] == "Graf Spee damaged"
    assert step(game, "hunt_raiders_home", rolls=[1]).lines[0] == "No more ships find the raiders"
    step(game, "engage_raiders")
    assert step(game, "fire_volley", rolls=[3, 4]).lines[0] == "Graf Spee sunk. The raid is over"
    assert step(game, "send_ships_for_repair").lines == ("British cruiser waits for repair at Glasgow",)


def test_a_withheld_raider_reaches_the_transports_once_the_defenders_are_sunk():
    def fight(dice):
        game = war_at_sea().until("axis")
        game.do(
            "send_raiders", power="germany", ships=[ship("Bismarck", "capital-4")], cruisers=1, rolls=[4, 2]
        )
        step(game, "engage_raiders")
        step(game, "fire_volley", screened=["axis-light"], rolls=dice)
        return next_forms(game)[0]

    assert fight([4, 5]).hint == "With 2 fleet factors"
    assert fight([2, 2]).fixed["type"] == "hunt_raiders_home"  # a damaged cruiser still bars the way


def test_21_5342_the_dice_fill_in_the_ships_that_engage():
    game = war_at_sea().until("axis")
    raiders = {"power": "germany", "ships": [ship("Bismarck", "capital-4")], "cruisers": 1}
    game.do("send_raiders", **raiders, cves=6, rolls=[6, 2, 3, 4, 6])
    sent = usual(next_forms(game)[0].fields)
    assert [each["kind"] for each in sent["ships"]] == ["cv", "capital-4", "capital-3"]
    assert (sent["cruisers"], sent["destroyers"]) == (2, 1)  # three of these factors escort the carrier
    step(game, "engage_raiders", ships=[{"kind": "cv"}, {"kind": "capital-3"}, {"kind": "capital-3"}])
    assert next_forms(game)[0].title == "Air strike: Britain"


def test_pursuers_drawn_from_a_task_force_come_off_it():
    game = war_at_sea()
    roster = {"ships": [ship("Hood", "capital-3"), ship("Renown", "capital-3")], "cruisers": 2}
    game.do("set_task_force", faction=WEST, power="britain", number=1, roster=roster)
    game.until("axis").do(
        "send_raiders", power="germany", ships=[ship("Bismarck", "capital-4")], rolls=[4, 3]
    )
    step(game, "engage_raiders", ships=[ship("renown", "capital-3")], task_force="britain-1")
    step(game, "fire_volley", rolls=[5, 6, 1, 1])
    step(game, "hunt_raiders_home", rolls=[1])
    assert str(game.read(Rosters, WEST).forces["britain-1"]) == "Hood (3-factor capital ship), 2 cruisers"


def test_a_damaged_ship_may_wait_in_another_port():
    game = graf_spee(5, 2, 2)
    step(game, "engage_raiders")
    step(game, "fire_volley", rolls=[3, 3])
    game.do("call_off_sea_battle", battle="battle-1", override="Fog")
    assert game.refused("send_ships_for_repair", ships={"damaged-1": "kiel"}).code == "not-your-yard"
    step(game, "send_ships_for_repair", ships={"damaged-1": "port"})
    assert not next_forms(game)
    game.until("allies").do("send_ships_for_repair", ships={"damaged-1": "canada"})
    game.do("begin_ship_repair", ship="ship-1")


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"cruisers": 4}, "raider-group"),
        ({"ships": [{"kind": "capital-5"}]}, "cannot-raid"),
        ({"cruisers": 1, "ocean": "pacific"}, "not-these-waters"),
        ({"cruisers": 1, "enemy": "usa"}, "not-at-war"),
        ({"cruisers": 1, "enemy": "italy"}, "not-this-side"),
        ({}, "nothing-entered"),
    ],
)
def test_what_may_not_raid(fields, code):
    assert war_at_sea().until("axis").refused("send_raiders", power="germany", **fields).code == code
