import random
from collections import Counter
from itertools import combinations
from math import ceil, log2

import pytest

from games.leagues.events import elimination, round_robin, swiss
from games.leagues.events.field import Contender, Meeting, by_head_to_head, ranked

SIZES = [*range(3, 34), 47, 64, 100, 129, 255, 256]


def field(size, meetings=()):
    return ranked([Contender(n, n) for n in range(1, size + 1)], meetings)


def seated(pairings):
    return sorted(entrant for pairing in pairings for entrant in pairing[:2] if entrant)


def results(rng, pairings):
    scores = [(1, 0)] * 5 + [(0, 1)] * 4 + [(0.5, 0.5)]
    return [Meeting(axis, allies, rng.choice(scores) if allies else (1, 0)) for axis, allies, _ in pairings]


@pytest.mark.parametrize("size", SIZES)
def test_a_swiss_has_no_rematch_fair_byes_and_balanced_sides(size):
    rng, meetings = random.Random(size), []
    for _ in range(ceil(log2(size))):
        before = field(size, meetings)
        pairings = swiss.pair(before)
        assert seated(pairings) == list(range(1, size + 1))
        assert sum(pairing.allies is None for pairing in pairings) == size % 2
        if size % 2 and size > 8:
            rested = next(c for c in before if c.id == pairings[-1].axis)
            assert rested.points == min(c.points for c in before if not c.byes)
        meetings += results(rng, pairings)
    for contender in field(size, meetings):
        assert len(set(contender.opponents)) == len(contender.opponents)
        assert contender.byes <= 1
        assert abs(contender.lean) <= 2


@pytest.mark.parametrize("size", [4, 5, 6, 7, 8])
def test_a_long_swiss_has_the_fewest_rematches_that_any_pairing_could(size):
    def fewest(contenders):
        if not contenders:
            return 0
        first, *rest = contenders
        return min(
            first.opponents.count(other.id) + fewest([c for c in rest if c is not other]) for other in rest
        )

    rng, meetings = random.Random(size), []
    for _ in range(size + 2):
        before = field(size, meetings)
        pairings, by_id = swiss.pair(before), {contender.id: contender for contender in before}
        resting = [c for c in before if c.byes == min(c.byes for c in before)] if size % 2 else [None]
        best = min(fewest([c for c in before if c is not bye]) for bye in resting)
        assert sum(by_id[axis].opponents.count(allies) for axis, allies, _ in pairings) == best
        meetings += results(rng, pairings)


def test_the_first_round_sets_the_top_half_against_the_bottom_half():
    assert [pairing[:2] for pairing in swiss.pair(field(7))] == [(1, 4), (5, 2), (3, 6), (7, None)]


def test_winners_meet_winners_and_change_sides():
    meetings = [Meeting(1, 3, (1, 0)), Meeting(4, 2, (0, 1))]
    assert [pairing[:2] for pairing in swiss.pair(field(4, meetings))] == [(2, 1), (3, 4)]


def test_buchholz_adds_the_opponents_points_and_the_median_drops_the_extremes():
    wins = [(1, 2), (3, 4), (1, 3), (2, 4), (1, 4), (2, 3)]
    table = field(4, [Meeting(winner, loser, (1, 0)) for winner, loser in wins])
    assert [(c.id, c.points, c.buchholz, c.median) for c in table] == [
        (1, 3, 3, 1),
        (2, 2, 4, 1),
        (3, 1, 5, 2),
        (4, 0, 6, 2),
    ]


def test_of_two_who_are_level_the_one_with_harder_opponents_is_ahead():
    # 2 lost to the unbeaten 1 and beat 4; 3 had a bye and lost to 5, who won only that game.
    meetings = [Meeting(3, None, (1, 0)), Meeting(5, 3, (1, 0)), Meeting(1, 2, (1, 0)), Meeting(2, 4, (1, 0))]
    meetings += [Meeting(1, 5, (1, 0)), Meeting(4, None, (1, 0))]
    level = [(c.id, c.buchholz) for c in field(5, meetings) if c.id in (2, 3)]
    assert level == [(2, 3), (3, 2)]


@pytest.mark.parametrize("size", [*range(2, 18), 31, 40])
def test_a_round_robin_takes_the_fewest_rounds_with_even_sides(size):
    meetings, rounds = [], 0
    while pairings := round_robin.pair(field(size, meetings), set(range(1, size + 1))):
        assert seated(pairings) == list(range(1, size + 1))
        meetings, rounds = (
            meetings + [Meeting(axis, allies, None) for axis, allies, _ in pairings],
            rounds + 1,
        )
    assert rounds == size - 1 + size % 2
    assert sorted(tuple(sorted(m[:2])) for m in meetings if m.allies) == list(
        combinations(range(1, size + 1), 2)
    )
    assert all(abs(contender.lean) <= 1 for contender in field(size, meetings))


def test_a_round_robin_takes_in_a_latecomer_and_goes_on_without_a_leaver():
    meetings = [Meeting(*pairing[:2], None) for pairing in round_robin.pair(field(4), {1, 2, 3, 4})]
    while pairings := round_robin.pair(field(5, meetings), {1, 2, 3, 5}):
        meetings += [Meeting(*pairing[:2], None) for pairing in pairings]
    met = Counter(frozenset(meeting[:2]) for meeting in meetings if meeting.allies)
    assert all(met[frozenset(two)] == 1 for two in combinations([1, 2, 3, 5], 2))


def test_a_round_robin_breaks_a_tie_by_the_game_between_them():
    wins = [(2, 1), (1, 3), (1, 4), (2, 3), (4, 2), (3, 4)]
    meetings = [Meeting(winner, loser, (1, 0)) for winner, loser in wins]
    assert [c.id for c in by_head_to_head(field(4, meetings), meetings)] == [2, 1, 3, 4]


def test_a_bracket_of_six_rests_the_top_two():
    tables = [set(pairing[:2]) for pairing in elimination.first_round(field(6)).values()]
    assert tables == [{1, None}, {4, 5}, {2, None}, {3, 6}]


@pytest.mark.parametrize("size", SIZES)
def test_if_the_better_seed_always_wins_the_top_two_meet_in_the_final(size):
    pairings, games = elimination.first_round(field(size)), 0
    assert seated(pairings.values()) == list(range(1, size + 1))
    for _ in range(ceil(log2(size)) - 1):
        games += sum(pairing.allies is not None for pairing in pairings.values())
        best = {slot: min(filter(None, pairing[:2])) for slot, pairing in pairings.items()}
        pairings = elimination.next_round({slot: Contender(seed, seed) for slot, seed in best.items()})
    assert (seated(pairings.values()), games) == ([1, 2], size - 2)
