"""A set-up asks for each figure that the rulebook does not give."""

from tests.awaw.campaigning import Game, figures
from tests.awaw.filling import offered


def asked(game, kind):
    forms = (each.form for each in game.engine.reminders(game.state, []) if each.form and each.due)
    return [form for form in forms if form.fixed["type"] == kind]


def assumed(game):
    forms = (each.form for each in game.engine.reminders(game.state, []) if each.rule == "41.22")
    return [choice.value for form in forms for choice in form.fields[0].choices]


def test_each_tension_is_asked_for_with_its_status_modifiers():
    forms = {form.fixed["scale"]: form for form in asked(Game(), "set_tension")}
    assert list(forms) == ["usat", "usjt", "rgt"]
    assert [(field.name, field.required, field.default) for field in forms["rgt"].fields] == [
        ("level", True, 0),  # 50.32F
        ("each_turn", True, None),
    ]
    assert asked(Game("spring 1941"), "set_tension")[-1].fields[0].default is None


def test_russia_grows_by_the_rgt_that_the_set_up_gave():
    game = Game("spring 1941", opens_with="year-start")
    game.do("set_tension", scale="rgt", level=20, each_turn=1)
    ruling = game.until("year-start").do("calculate_year_start")
    assert (figures(ruling)["growth:russia"], ruling.warnings) == (12, ())


def test_an_rgt_never_entered_is_asked_for_again_before_russia_grows():
    game = Game("spring 1941", opens_with="year-start").until("year-start")
    assert "rgt" in [form.fixed["scale"] for form in asked(game, "set_tension")]
    assert "35.31B" in game.do("calculate_year_start", preview=True).warnings[0]
    game.do("set_tension", scale="rgt", level=10)
    assert figures(game.do("calculate_year_start"))["growth:russia"] == 6


def test_a_project_set_by_hand_requires_a_code_name_if_it_is_research_and_otherwise_has_none():
    forms = offered(Game("spring 1942"), "japan")["set_research_project"]
    asked = {form.title: [f.required for f in form.fields if f.name == "code_name"] for form in forms}
    assert (asked["Set a research project by hand"], asked["Set a production project by hand"]) == (
        [True],
        [],
    )


def test_a_later_scenario_is_asked_who_holds_what_cannot_be_neutral():
    def names():
        return [form.fixed["name"] for form in asked(game, "set_area")]

    game = Game()
    assert names() == []
    game = Game("summer 1942")
    assert names() == ["Poland", "Eastern Poland"]
    game.do("set_area", name="Poland", holder="germany")
    game.do("set_state_of_war", power="japan", enemy="usa", since={"season": "winter", "year": 1941})
    assert names() == ["Eastern Poland", "Philippines"]


def test_a_set_up_in_mid_year_says_whose_opening_total_it_has_assumed():
    given = {"brps": 40, "base": 150, "year_start": 200}
    game = Game("fall 1941", only={"germany": given, "britain": {"brps": 30, "base": 120}})
    assert assumed(game) == ["britain"]
    game.do("set_power_figures", power="britain", year_start=170)
    assert assumed(game) == assumed(Game("spring 1941")) == []
