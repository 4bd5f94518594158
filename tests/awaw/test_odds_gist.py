from fractions import Fraction

from games.awaw.words import gist


def test_chances_that_fit_are_left_alone():
    chances = {"A (attacker lost)": Fraction(1, 3), "D": Fraction(2, 3)}
    assert gist(chances) == chances


def test_outcomes_that_differ_only_in_their_riders_count_as_one():
    rider = ", with a critical hit on a named ship that is still afloat"
    chances = {"2 hits": Fraction(1, 2), f"2 hits{rider}": Fraction(1, 6), f"3 hits{rider}": Fraction(1, 3)}
    assert gist(chances) == {"2 hits": Fraction(2, 3), "3 hits": Fraction(1, 3)}


def test_the_least_likely_outcomes_that_do_not_fit_are_summed_up():
    chances = {letter * 40: Fraction(ways, 10) for letter, ways in zip("abcd", (1, 4, 2, 3), strict=True)}
    assert gist(chances) == {"b" * 40: Fraction(4, 10), "d" * 40: Fraction(3, 10), "other": Fraction(3, 10)}
