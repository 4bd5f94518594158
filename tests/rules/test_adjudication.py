import pytest

from games.core.refusal import Refused
from tests.playing import Game

KARELIA = {"by": "territories", "territories": ["karelia", "germany"]}


def lead(*criteria, captures=()):
    game = Game(adjudication=list(criteria))
    for territory in captures:
        game.capture(territory)
    return game.engine.view(game.state).lead


def test_the_first_criterion_that_parts_the_sides_decides():
    # In 1941 each side holds one of the two territories, and the Allies produce more.
    assert lead(KARELIA, {"by": "production"}).side == "allies"
    assert (
        lead(KARELIA, {"by": "production"}, captures=["karelia"]).text
        == "The Axis lead on the listed territories"
    )


def test_a_tie_goes_to_the_named_side_the_referee_or_nobody():
    assert lead(KARELIA, {"by": "production-gain"}, {"by": "side", "side": "axis"}).side == "axis"
    assert (
        lead(KARELIA, {"by": "referee"}).text
        == "The sides are level on the listed territories: a referee decides"
    )
    assert lead(KARELIA).side is None


@pytest.mark.parametrize(
    "criterion",
    [
        {"by": "side"},
        {"by": "side", "side": "mars"},
        {"by": "territories"},
        KARELIA | {"territories": ["atlantis"]},
    ],
)
def test_a_criterion_that_cannot_be_applied_is_refused(criterion):
    with pytest.raises(Refused):
        lead(criterion)
