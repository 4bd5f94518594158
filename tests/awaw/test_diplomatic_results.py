"""A diplomatic result is entered once, and reaches the territory and tension sheets (49.51, 82.21)."""

import pytest

from games.awaw.chapters.economy.areas import Territory
from tests.awaw.campaigning import Game
from tests.awaw.test_operations import answers, step

AXIS = "european-axis"


def rolled(target, total, game=None):
    """The form that the roll leads on to."""
    game = game or Game("spring 1940", opens_with="axis").until("axis")
    game.do("name_diplomatic_targets", faction=AXIS, targets=[target], override="No DPs are needed here")
    game.do(**answers(step(game, "Roll for"), other=total - 3, rolls=[3]))
    return game, step(game, "enter the result")


def gains(game):
    before = {power: game.brps(power) for power in ("germany", "britain")}
    game.do("go_to_phase", phase="declarations")
    return {power: game.brps(power) - brps for power, brps in before.items() if game.brps(power) != brps}


@pytest.mark.parametrize(
    ("target", "total", "line", "brps"),
    [
        (
            "hungary",
            7,
            "Hungary: economic interest (European Axis), worth 5 BRPs a year to Germany",
            {"germany": 5},
        ),
        ("spain", 8, "Spain: hex control (European Axis), worth 20 BRPs a year to Germany", {"germany": 20}),
        ("rumania", 11, "Rumania: allied (European Axis), worth 15 BRPs a year to Germany", {"germany": 15}),
        ("belgium-luxembourg", 9, "worth 20 BRPs a year to Germany", {"germany": 20}),
        (
            "turkey",
            0,
            "Turkey: economic interest (Western Allies), worth 10 BRPs a year to Britain",
            {"britain": 10},
        ),
        ("greece", 5, "Greece: neutral", {}),
    ],
)
def test_the_roll_fills_in_the_status_which_brings_its_brps(target, total, line, brps):
    game, form = rolled(target, total)
    assert game.do(**answers(form)).lines[0].endswith(line)
    assert gains(game) == brps


def test_a_value_that_the_book_lacks_is_asked_for_and_a_tension_goes_with_it():
    game, form = rolled("hungary", 9)
    before = game.seen_by().tension("rgt")
    assert game.refused(**answers(form)).code == "value-needed"
    game.do(**answers(form, value=12, rgt=2))
    assert (gains(game), game.seen_by().tension("rgt")) == ({"germany": 12}, before + 2)


def test_a_better_status_is_kept_and_a_reversal_takes_the_brps_back():
    game, form = rolled("rumania", 9)
    game.do(**answers(form))
    _, form = rolled("rumania", 7, game.until("axis", "summer 1940"))
    assert answers(form)["status"] == "associated"
    assert game.refused(**answers(form, status="neutral")).code == "lesser-result"
    game.do(**answers(form, result=4))
    _, form = rolled("rumania", 1, game.until("axis", "fall 1940"))
    game.do(**answers(form, status="neutral"))
    areas = game.read(Territory).areas
    assert (gains(game), areas["rumania"].holder, areas["bessarabia"].holder) == (
        {"germany": -7},
        None,
        None,
    )
