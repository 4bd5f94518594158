"""Each way to win, at its own moment."""

import pytest

from tests.playing import Game, at_turn_of

# With the Axis's own six, these make fifteen.
NINE_CITIES = [
    "karelia",
    "caucasus",
    "russia",
    "india",
    "kwangtung",
    "philippine-islands",
    "australia",
    "hawaiian-islands",
    "eastern-canada",
]
# 3 + 3 + 3 + 3 + 7 x 2 + 1 = 27, which takes the Axis from 57 to 84.
TWENTY_SEVEN_IPCS = [
    *("karelia", "caucasus", "india", "brazil"),
    *("kazakh", "novosibirsk", "yakut", "soviet-far-east", "china", "sinkiang", "australia"),
    "persia",
]


def result(game):
    winner = game.view.winner
    return winner and (winner.side, winner.by, winner.round)


@pytest.mark.parametrize(("target", "needed"), [(None, 9), (13, 7)])
def test_anniversary_is_won_when_the_round_ends(target, needed):
    for taken, expected in ((needed - 1, None), (needed, ("axis", "cities", 1))):
        game = Game(victory_cities=target)
        game.capture(*NINE_CITIES[:taken])
        game.pass_until("usa")
        assert result(game) is None
        game.do("end_turn")
        assert result(game) == expected


def test_total_war_takes_all_eighteen():
    game = at_turn_of("usa", victory_cities=18)
    game.capture("germany", "france", "poland", "italy", "japan")
    game.pass_until("usa")
    assert result(game) is None
    game.capture("kiangsu", power="china")
    game.do("end_turn")
    assert result(game) == ("allies", "cities", 2)


def test_a_city_retaken_before_the_round_ends_saves_the_game():
    game = Game()
    game.capture(*NINE_CITIES)
    game.pass_until("usa")
    game.capture("hawaiian-islands")
    game.do("end_turn")
    assert result(game) is None


@pytest.mark.parametrize("target", [8, 9, 10, 11, 12])
def test_spring_1942_has_five_levels(target):
    cities = ["western-europe", "southern-europe", "kwangtung", "philippine-islands", "germany", "japan"]
    game = Game("spring-1942", victory_cities=target)
    game.capture(*cities[: target - 7])
    game.pass_until("ussr")
    assert result(game) is None
    game.capture(cities[target - 7])
    game.pass_until("ussr")
    assert result(game) == ("allies", "cities", 2)


@pytest.mark.parametrize(
    ("power", "side", "capitals"),
    [("uk", "allies", ("germany", "japan")), ("germany", "axis", ("russia", "united-kingdom"))],
)
def test_classic_ends_with_the_turn_that_takes_a_second_capital(power, side, capitals):
    game = at_turn_of(power, "classic")
    game.capture(capitals[0])
    game.pass_until(power)
    game.capture(capitals[1])
    assert result(game) is None
    game.do("end_turn")
    assert result(game) == (side, "capitals", 2)


def test_a_freed_capital_no_longer_counts():
    game = at_turn_of("uk", "classic", held={"russia": "germany"})
    game.capture("russia")
    game.pass_until("japan")
    game.capture("eastern-united-states")
    game.do("end_turn")
    assert result(game) is None


@pytest.mark.parametrize(("retaken", "expected"), [((), ("axis", "production", 1)), (("persia",), None)])
def test_the_axis_need_84_when_the_round_ends(retaken, expected):
    game = at_turn_of("japan", "classic")
    game.capture(*TWENTY_SEVEN_IPCS)
    game.do("end_turn")
    assert (game.view.sides["axis"].production, result(game)) == (84, None)
    game.capture(*retaken)
    game.do("end_turn")
    assert result(game) == expected


def test_the_allies_have_no_economic_victory():
    game = at_turn_of("usa", "classic")
    game.do("end_turn")
    assert (game.view.sides["allies"].production, result(game)) == (90, None)


def test_the_individual_winner_of_the_books_example():
    held = {"ukraine": "ussr", "finland-norway": "ussr", "libya": "uk", "algeria": "uk", "germany": "uk"}
    game = at_turn_of("usa", "classic", held=held | {"eastern-europe": "uk", "okinawa": "usa"})
    game.capture("japan")
    game.do("end_turn")
    assert [game.production(power) for power in ("ussr", "uk", "usa")] == [29, 45, 45]
    assert game.view.winner.individual == ("uk",)


def test_the_individual_winner_goes_by_share_not_by_ipcs():
    # Germany +9 of 32 is 28.1%; Japan +8 of 25 is 32%.
    game = at_turn_of("japan", "classic", held={"united-kingdom": "germany", "persia": "germany"})
    game.capture("russia")
    game.do("end_turn")
    assert game.view.winner.individual == ("japan",)


@pytest.mark.parametrize(
    ("measure", "captures", "side"),
    [
        ("production-gain", ["ukraine"], "axis"),
        ("production-gain", [], None),
        ("production", ["ukraine"], "allies"),
        ("cities", NINE_CITIES[:4], "axis"),
        ("cities", NINE_CITIES[:3], "allies"),  # nine cities each, and 101 IPCs to 70
    ],
)
def test_a_round_limit_ends_the_game_by_the_tables_measure(measure, captures, side):
    game = Game(round_limit=2, round_limit_decided_by=measure)
    game.capture(*captures)
    game.pass_until("germany")
    assert result(game) is None
    game.pass_until("germany")
    assert result(game) == (side, "round-limit", 2)


def test_the_table_can_shorten_a_game_under_way():
    game = Game()
    game.capture(*NINE_CITIES[:7])
    assert game.refused("change_options", victory_cities=19).code == "malformed"
    game.do("change_options", victory_cities=13)
    game.pass_until("germany")
    assert result(game) == ("axis", "cities", 1)
