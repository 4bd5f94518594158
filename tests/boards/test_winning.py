"""A sheet says how it is won, where its rules cannot."""

import pytest

from games.editions import INCOMPLETE_SCENARIOS, SCENARIOS
from tests.api.client import answer, problem
from tests.boards.sheeting import Sheet, isles, upload

pytestmark = pytest.mark.django_db


def won_by(by=None, count=None, **changes):
    return Sheet(isles() | {"victory": by and {"by": by, "count": count}} | changes)


def objections(sheet):
    return [(each["weight"], each["text"]) for each in sheet.findings if each["part"] == "victory"]


@pytest.mark.parametrize("scenario", [*SCENARIOS, *INCOMPLETE_SCENARIOS])
def test_a_printed_board_can_be_won(scenario):
    assert objections(Sheet(scenario=scenario)) == []


def test_a_sheet_that_a_side_cannot_win_is_not_ready():
    # Classic takes two enemy capitals, and the isles have two in all. They have 1 of Anniversary's 15 cities.
    ((weight, text),) = objections(won_by())
    assert weight == "blocks"
    assert "the Crowns and the Raiders can never win" in text
    assert "the Raiders and the Guilds can never win" in objections(won_by(edition="anniversary"))[0][1]
    assert objections(won_by("cities", 2)) == [
        ("blocks", "It takes 2 victory cities to win, and the sheet has 1.")
    ]
    assert objections(won_by("rounds")) == [("blocks", "Enter the last round.")]


@pytest.mark.parametrize(
    ("by", "count", "options"),
    [("cities", 1, (1, None)), ("rounds", 6, (None, 6)), ("table", None, (None, None))],
)
def test_its_choice_starts_every_game_and_travels_in_its_files(by, count, options):
    sheet = won_by(by, count)
    assert objections(sheet) == []
    started = sheet.play().state["options"]
    assert (started["victory_cities"], started["round_limit"]) == options
    assert sheet.play(round_limit=3).state["options"]["round_limit"] == 3
    for kind in ("csv", "xlsx", "json"):
        assert answer(upload(sheet.export(kind)))["sheet"] == sheet.content


def test_a_way_of_winning_that_is_not_understood_is_named():
    assert "“most points” is none of" in problem(upload("Power,Won by\nYs,most points"))["detail"]
