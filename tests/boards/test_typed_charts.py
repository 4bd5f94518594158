"""Tables as an owner types them, laid over The World at War's sheet. The figures are test data."""

import pytest

from tests.api.client import answer, problem
from tests.boards.sheeting import Sheet, upload

pytestmark = pytest.mark.django_db

INCOMES = "Country,Income,Owner\nGreat Britain,9,Britain\nEastern USA,12,United States\nAtlantis,1,Japan\n"


@pytest.fixture
def sheet():
    return Sheet(scenario="world-at-war")


def values(preview):
    return {land["name"]: land["ipc"] for land in preview["sheet"]["territories"]}


def costs(preview, unit):
    return {p["id"]: p["costs"][unit] for p in preview["sheet"]["powers"] if unit in p["costs"]}


@pytest.mark.parametrize("corner", ["Unit", "Units", ""])
def test_a_cost_chart_may_have_the_nations_across(sheet, corner):
    chart = f"Costs\n{corner},Germany,Britain,Japan,Notes\nInfantry,3,3,2,cheap\nTank,5,-,7,\n"
    preview = answer(upload(chart, sheet))
    assert costs(preview, "infantry") == {"germany": 3, "uk": 3, "japan": 2, "china": 2}  # China's is printed
    assert costs(preview, "tank") == {"germany": 5, "japan": 7}
    assert (preview["ignored"], preview["questions"]) == (["column Notes"], [])


def test_a_chart_asks_about_a_nation_under_a_near_name_and_names_a_bad_cell(sheet):
    chart = "Unit,Great Britain\nTank,6\n"
    preview = answer(upload(chart, sheet))
    (question,) = preview["questions"]
    assert (question["choices"], costs(preview, "tank")) == ({"uk": "Britain"}, {})
    assert costs(answer(upload(chart, sheet, f"{question['id']}:uk")), "tank") == {"uk": 6}
    assert problem(upload("Unit,Japan\nTank,six", sheet))["detail"].startswith("Row 2, column “Japan”:")
    assert "headed by a power" in problem(upload("Unit,Mu\nTank,6", sheet))["detail"]


def test_near_names_are_asked_about_and_change_nothing_until_answered(sheet):
    before = {land["name"]: land["ipc"] for land in sheet.content["territories"]}
    preview = answer(upload(INCOMES, sheet))
    assert [(q["name"], next(iter(q["choices"].values()))) for q in preview["questions"]] == [
        ("Great Britain", "Britain"),
        ("Eastern USA", "Eastern U.S."),
    ]
    assert values(preview) == before | {"Atlantis": 1}

    britain, eastern = (question["id"] for question in preview["questions"])
    answered = answer(upload(INCOMES, sheet, f"{britain}:united-kingdom", f"{eastern}:_new"))
    assert values(answered) == before | {"Atlantis": 1, "Britain": 9, "Eastern USA": 12}
    assert answered["questions"] == []
    assert "Great Britain" in problem(upload(INCOMES, sheet, f"{britain}:alaska"))["detail"]


def test_a_name_that_another_row_takes_is_not_offered(sheet):
    preview = answer(upload("Territory,Income\nBritain,8\nNew Britain,1", sheet))
    assert (preview["questions"], values(preview)["New Britain"]) == ([], 1)


def test_a_powers_income_is_still_its_starting_income(sheet):
    preview = answer(upload("Country,Income\nJapan,20", sheet))
    assert [p["starting_income"] for p in preview["sheet"]["powers"] if p["id"] == "japan"] == [20]


def test_a_chart_with_one_nation_twice_says_so(sheet):
    refusal = problem(upload("Unit,Germany,Germany\nTank,5,6", sheet))
    assert refusal["detail"] == "Two columns of the cost chart are headed “Germany”."
