"""Every form of the economy's and the tensions' sheets builds, and can be submitted."""

import pytest

from games.awaw.chapters import economy, tensions
from games.core.refusal import Refusal
from tests.awaw.campaigning import Game


def answer(field):
    if field.default not in (None, 0, {}, (), []):
        return field.default
    first = field.choices[0].value if field.choices else None
    usual = {"number": max(int(field.least or 0), 1), "text": "Kazan", "choice": first, "choices": [first]}
    return {first: 1} if field.kind == "counts" else usual.get(field.kind)


def offered(game, chapters):
    for chapter in chapters:
        sheet = game.sheet(chapter.id)
        yield from sheet.forms
        yield from (reminder.form for reminder in chapter.reminders(game.seen_by()) if reminder.form)
        for section in sheet.sections:
            assert all(len(row.cells) == len(section.columns) <= 3 for row in section.rows)
            yield from (form for row in section.rows[:9] for form in row.forms)


def test_every_action_can_be_entered_from_a_form():
    game, entered = Game("winter 1941"), set()
    game.do("set_state_of_war", power="germany", enemy="russia", declared=True)
    game.until("axis").do("mobilize_forces", mobilizer="japan", units={"aaf": 5})
    chapters = [*economy.CHAPTERS, *tensions.CHAPTERS]
    for part in ("axis", "allies", "year-start"):
        for form in offered(game.until(part), chapters):
            answers = {field.name: value for field in form.fields if (value := answer(field)) is not None}
            outcome = game.attempt(**form.fixed, **answers, preview=True, override="Trying the form")
            if not isinstance(outcome, Refusal):
                entered.add(form.fixed["type"])
    assert entered == {action.__struct_config__.tag for chapter in chapters for action in chapter.actions}


@pytest.mark.parametrize(
    ("action", "fields", "code"),
    [
        ("capture_areas", {"power": "germany", "areas": ["atlantis"]}, "unknown-area"),
        ("capture_areas", {"power": "germany", "areas": ["greece"]}, "value-needed"),
        ("set_area", {"name": "???"}, "unusable-name"),
        ("declare_war_on", {"power": "germany", "target": "atlantis"}, "unknown-country"),
        ("pay_for_offensive", {"power": "germany", "front": "western"}, "nothing-entered"),
        ("pay_for_construction", {"power": "italy", "armor": 1, "other": {"rebuilt": 3}}, "too-much-rebuilt"),
        (
            "grant_brps",
            {"giver": "germany", "route": "italy", "brps": 1, "hazards": {"lost": 2}},
            "senseless-grant",
        ),
        (
            "pay_for_construction",
            {"power": "italy", "armor": 1, "figures": {"construction-cost": -5}, "override": "Odd"},
            "figure-out-of-range",
        ),
    ],
)
def test_what_makes_no_sense_is_refused_for_good(action, fields, code):
    refusal = Game().until("axis").refused(action, **fields)
    assert (refusal.code, refusal.overridable) == (code, False)
