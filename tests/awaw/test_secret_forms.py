"""Every action of the research and surrender sheets can be entered from a form."""

from games.awaw.chapters import research, surrender
from games.awaw.powers import FACTIONS
from games.core.refusal import Refusal
from tests.awaw.campaigning import Game
from tests.awaw.test_economy_forms import answer

AXIS, WEST = "european-axis", "western-allies"
ANSWERS = {"placements": [], "results": None, "modifiers": None, "reactions": None, "rolls": None}


def test_every_action_can_be_entered_from_a_form():
    game, entered = Game("winter 1944"), set()
    chapters = [*research.CHAPTERS, *surrender.CHAPTERS]

    def try_forms():
        for chapter in chapters:
            sheet = game.sheet(chapter.id, *FACTIONS)
            forms = [*sheet.forms, *(each.form for each in chapter.reminders(game.seen_by(*FACTIONS)))]
            for section in sheet.sections:
                assert all(len(row.cells) == len(section.columns) <= 3 for row in section.rows)
                forms += [*section.forms, *(form for row in section.rows for form in row.forms)]
            for form in (each for each in forms if each and each.fixed["type"] not in entered):
                answers = {field.name: ANSWERS.get(field.name, answer(field)) for field in form.fields}
                answers = {name: value for name, value in answers.items() if value is not None}
                outcome = game.attempt(**form.fixed, **answers, preview=True, override="Trying the form")
                if not isinstance(outcome, Refusal):
                    entered.add(form.fixed["type"])

    def step(action, **fields):
        game.do(action, **fields, override="A test")
        try_forms()

    held = {"ctl": AXIS, "covert-operations": AXIS, "counter-intelligence": WEST, "subversion": "russia"}
    for key, faction in (held | {"air-units": AXIS}).items():
        game.do("set_research_project", faction=faction, project=key, code_name=key, rps=3, results=1)
    game.do("set_tension", scale="rgt", level=15)
    game.do("load_game_table", table="usat", modifiers="+2 A test")
    game.do("place_spy_ring", faction=WEST, place="spain")
    step("allocate_dps", faction=AXIS, dps={"usat": 1})
    game.until("research")
    step("roll_for_research", faction=AXIS, project="ctl", rolls=[4, 4, 4])
    game.until("axis")
    step("declare_war_on", power="japan", target="usa")
    step("name_diplomatic_targets", faction=AXIS, targets=["hungary"])
    step("locate_carriers", faction=WEST, carriers=1, rolls=[6, 6])
    step("roll_pearl_harbor_surprise")
    step("end_pearl_harbor_strikes", second_strike=True)
    game.until("allies").do("check_resistance", power="france")
    try_forms()
    step("settle_french_surrender", vichy=True, rolls=[6, 6])
    step("attack_vichy_colonies", colonies=["morocco"])
    game.do("check_resistance", power="italy", ticks=["rome"], other_dps=-9)
    step("check_resistance", power="britain", other_dps=-9)
    game.until("year-start")
    step("hold_us_election", other_dps={"germany": 50})
    own = {action.__struct_config__.tag for chapter in chapters for action in chapter.actions}
    assert entered == own | {"change_tension"}
