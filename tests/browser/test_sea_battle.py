"""A raid and a carrier battle, each as one sheet on two phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.awaw.campaigning import TEST_POWERS
from tests.browser.test_campaign import SIDES, look


@pytest.fixture
def game(service):
    summer = {"season": "summer", "year": 1942}
    game = service.new_game("a-world-at-war", SIDES, powers=TEST_POWERS, opens_with="axis", date=summer)
    game.token = service.call(f"/api/v1/join/{game.join_code}/", {"seat": 1})[1]["token"]
    game.act("set_state_of_war", power="germany", enemy="britain")
    game.act("set_state_of_war", power="japan", enemy="usa")
    fleet = {
        "ships": [{"name": "Akagi", "kind": "cv"}, {"name": "Kaga", "kind": "cv"}],
        "cruisers": 3,
        "nas": 6,
    }
    game.act("set_task_force", faction="japan", power="japan", number=1, roster=fleet)
    game.act("next_turn", override="Kept on paper")
    return game


def enters(phone, *faces, then):
    for face in faces:
        phone.tap(phone.find("Real dice", "group").get_by_role("button", name=str(face), exact=True))
    expect(phone.find("Enter", exact=True)).to_be_enabled()
    phone.tap("Enter", exact=True)
    expect(phone.page.get_by_role("dialog", name=then)).to_be_visible()


def test_a_raider_meets_two_cruisers_and_either_phone_takes_the_next_step(game, new_phone):
    axis = new_phone().sit(game)
    allies = new_phone(color_scheme="dark").sit(game, 2, "/sheets/naval-battles")
    axis.tap("Raiders", exact=True)
    axis.tap("Add to Named ships")
    axis.tap("PB/BC 2", "radio")
    axis.find("Name", "textbox").fill("Graf Spee")
    axis.tap("Real dice", "switch")
    enters(axis, 5, 2, 2, then="Engage the raiders")
    enters(axis, then="Capital ships fire")
    look(axis, "raid-volley")

    allies.tap(allies.page.locator(".action-bar").get_by_role("button", name="Capital ships fire"))
    allies.tap("Real dice", "switch")
    enters(allies, 3, 3, then="Light ships fire")
    expect(axis.page.get_by_role("dialog", name="Light ships fire")).to_be_visible()
    expect(axis.text("1 damaged")).to_be_visible()
    enters(axis, 4, 4, then="Hunt the raiders")  # its real dice are still switched on
    axis.tap("Whole sheet", "link")
    axis.page.reload()
    expect(axis.find("Germany", "region", exact=True)).to_contain_text(re.compile("Graf Spee.*Damaged"))
    look(axis, "raid-sheet")


def test_a_concealed_task_force_strikes(game, new_phone):
    axis = new_phone(width=1024, height=768).sit(game)
    allies = new_phone(color_scheme="dark").sit(game, 2, "/sheets/naval-battles")
    allies.tap("Naval battle", exact=True)
    japan, americans = (allies.find(side, "group", exact=True) for side in ("Axis", "Allies"))
    allies.tap(japan.get_by_role("radio", name="Japan"))
    allies.tap("Japan TF 1")
    allies.tap(americans.get_by_role("radio", name="United States"))
    americans.get_by_role("spinbutton", name="Cruisers").fill("4")
    look(allies, "battle-forces")
    allies.tap("Enter", exact=True)

    axis.tap("Japan numbers its combat groups")
    axis.tap("4", "radio", exact=True)
    enters(axis, then="Search")
    axis.tap("Real dice", "switch")
    enters(axis, 1, then="Air strike")
    expect(allies.text("Concealed")).to_be_visible()
    expect(allies.text("Akagi")).to_have_count(0)
    look(allies, "battle-sheet")
    enters(axis, then="The strike flies in")
    enters(axis, 1, 1, 1, then="Air attack")
    enters(axis, 1, 1, then="End of round 1")
    expect(allies.text("1 American cruiser sunk").first).to_be_visible()
