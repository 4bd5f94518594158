"""A World at War on two phones."""

from playwright.sync_api import expect

from tests.awaw.campaigning import TEST_POWERS

SIDES = [
    {"name": "Axis", "powers": ["germany", "italy", "japan"]},
    {"name": "Allies", "powers": ["britain", "france", "usa", "russia", "china"]},
]


def look(phone, name):
    phone.audit()
    phone.screenshot(f"campaign-{name}")


def tab(phone, name):
    phone.page.get_by_role("navigation", name="Game").get_by_role("link", name=name).tap()


def open_sheet(phone, title):
    tab(phone, "Sheets")
    phone.tap(title, "link")


def is_at(phone, date, part):
    header = phone.page.get_by_role("banner")
    expect(header).to_contain_text(date)
    expect(header).to_contain_text(part)


def test_tour(service, new_phone):
    game = service.new_game("a-world-at-war", SIDES, powers=TEST_POWERS)
    axis = new_phone().sit(game, 1)
    expect(axis.find("Begin play")).to_be_visible()
    look(axis, "now-setup")
    for _ in range(2):
        service.call(game.path + "actions/", {"type": "next_turn", "override": "x"}, axis.page.evaluate("JSON.parse(localStorage['referee.games'])[0].token"))
    is_at(axis, "Fall 1939", "Axis turn")
    look(axis, "now")
    tab(axis, "Sheets")
    look(axis, "sheets")
    import re
    for sheet in game.state["sheets"]:
        axis.page.goto(f"/games/{game.id}/sheets/{sheet['id']}")
        expect(axis.text(re.compile("^Rules "))).to_be_visible()
        axis.screenshot("s-" + sheet["id"])
        main = axis.page.locator("footer .action-bar button")
        if main.count():
            main.tap()
            axis.page.wait_for_timeout(500)
            axis.screenshot("f-" + sheet["id"])
    for name in ("Ledger", "Log", "More"):
        axis.page.goto(f"/games/{game.id}/{name.lower()}")
        axis.page.wait_for_timeout(600)
        look(axis, name)
