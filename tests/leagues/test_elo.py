import random
from datetime import date

import pytest

from games.leagues.scores.elo import RatedGame, expected_score, rate

MONDAY, TUESDAY = date(2024, 3, 4), date(2024, 3, 5)


def values(*games, start=1500, k=32):
    return {player: rating.value for player, rating in rate(games, start, k).items()}


def test_four_hundred_points_are_odds_of_ten_to_one():
    assert expected_score(1900, 1500) == pytest.approx(10 / 11)


def test_a_win_between_equals_moves_half_of_k():
    assert values(RatedGame(MONDAY, [1], [2], 1), start=1000, k=20) == {1: 1010, 2: 990}


def test_a_days_games_are_all_rated_from_the_mornings_ratings():
    assert values(RatedGame(MONDAY, [1], [2], 1), RatedGame(MONDAY, [1], [2], 1)) == {1: 1532, 2: 1468}


def test_the_next_day_starts_from_the_new_ratings():
    # A lead of 32 expects 1 / (1 + 10 ** -0.08) = 0.54592, so the second win is worth 14.53.
    assert values(RatedGame(MONDAY, [1], [2], 1), RatedGame(TUESDAY, [1], [2], 1))[1] == pytest.approx(
        1530.53, abs=0.01
    )


def test_a_larger_team_shares_what_the_smaller_one_stakes():
    assert values(RatedGame(MONDAY, [1], [2, 3], 1)) == {1: 1516, 2: 1492, 3: 1492}
    assert values(RatedGame(MONDAY, [1, 2], [3, 4], 0)) == {1: 1484, 2: 1484, 3: 1516, 4: 1516}


@pytest.mark.parametrize("seed", range(5))
def test_the_order_within_a_day_changes_no_digit_and_points_are_conserved(seed):
    rng = random.Random(seed)
    games = []
    for _ in range(300):
        players, split = rng.sample(range(12), 5), rng.randint(1, 4)
        games.append(
            RatedGame(
                date(2024, 3, rng.randint(1, 9)), players[:split], players[split:], rng.choice([0, 0.5, 1])
            )
        )
    once, again = (values(*sorted(rng.sample(games, 300), key=lambda game: game.day)) for _ in range(2))
    assert once == again
    assert sum(once.values()) == pytest.approx(12 * 1500)
