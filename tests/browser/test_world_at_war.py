"""The World at War on a phone, from set-up through the fall of France to America's entry.

The board is the known one. Every figure typed in here is TEST DATA, not the real board's.
"""

import re

from playwright.sync_api import expect

from tests.editions.world_at_war.table import MONEY, PRODUCTION
from tests.service import ServedGame


def look(phone, name):
    phone.audit()
    phone.screenshot(f"world-at-war-{name}")


def sheet(phone, title):
    return phone.page.get_by_role("dialog", name=title)


def answer(phone, question, choice):
    asked = sheet(phone, "From your board").get_by_role("group", name=question)
    phone.tap(asked.get_by_role("button", name=choice, exact=True))


def value(phone, name, printed):
    answer(phone, f"What value is printed on {name}?", printed)


def describe(phone, name, printed, factory):
    value(phone, name, printed)
    answer(phone, f"Did {name} have a factory", factory)
    phone.tap("Enter the answers")


def real_dice(phone, *faces):
    phone.tap("Real dice", "radio")
    for face in faces:
        phone.tap(str(face), exact=True)


def end_turn(phone, next_power):
    phone.tap("End turn", exact=True)
    phone.tap("Collect and end turn")
    expect(phone.page.get_by_role("heading", name=next_power, level=1)).to_be_visible()


def on_a_test_sheet(service):
    known = service.call("/api/v1/boards/", {"scenario": "world-at-war"})[1]["sheet"]
    for power in known["powers"]:
        power |= {"starting_ipcs": MONEY, "starting_income": PRODUCTION[power["id"]]}
        power["costs"].setdefault("infantry", 3)
    name = "TEST DATA: not the real board"
    board = service.call("/api/v1/boards/", {"sheet": known | {"name": name}})[1]["id"]
    wanted = {"scenario": "world-at-war", "name": name, "board": board}
    return ServedGame(service, service.call("/api/v1/games/", wanted)[1])


def test_from_set_up_through_the_fall_of_france_to_americas_entry(service, phone):
    game = on_a_test_sheet(service)
    phone.sit(game)
    expect(phone.text("This turn has two impulses")).to_be_visible()
    look(phone, "opening")

    phone.tap("Add infantry", times=2, exact=True)
    phone.tap("Add tank")
    look(phone, "buy")
    phone.tap("Buy 3 units")
    look(phone, "cost")
    answer(phone, "What does one tank cost Germany", "5")

    phone.tap("France", exact=True)
    phone.tap("Capture", exact=True)
    value(phone, "France", "6")
    phone.tap("Settle what is due")
    real_dice(phone, 2, 6, 1, 4, 4, 4, 4, 4)
    expect(phone.text("Next die: French Indo-China")).to_be_visible()
    look(phone, "vichy")
    real_dice(phone, 3, 4, 4, 4)
    phone.tap("Enter", exact=True)
    value(phone, "Morocco", "1")
    value(phone, "French Indo-China", "1")
    phone.tap("Enter the answers")
    expect(phone.text("Morocco, 1: Vichy, with a marker of Germany")).to_be_visible()
    look(phone, "vichy-rolled")
    phone.tap("Done")

    phone.tap("Second impulse", exact=True)
    describe(phone, "Germany", "10", "Yes")
    expect(phone.find("Preview", "region")).to_contain_text("Germany places")
    phone.tap("Enter", exact=True)
    phone.tap("Search", exact=True)
    phone.find("Search territories", "searchbox").fill("test norway")
    phone.tap("Add one that is not listed")
    expect(phone.find("Name", "textbox")).to_have_value("Test Norway")
    phone.find("Printed value", "spinbutton").fill("2")
    phone.find("Held at set-up by", "combobox").select_option(label="Neutral")
    look(phone, "add")
    phone.tap("Add to the board")
    phone.tap(sheet(phone, "Test Norway").get_by_role("button", name="Capture", exact=True))
    expect(phone.find("Collects", "group")).to_contain_text("35")  # 19 + 6 + 1 + 2, and 7 of trade
    end_turn(phone, "Britain")

    phone.tap("Send lend-lease")
    real_dice(phone, 2)
    look(phone, "lend-lease")
    phone.tap("Enter", exact=True)
    expect(phone.text("France receives 5 IPCs, and has 42")).to_be_visible()
    phone.tap("Done")
    phone.tap("Buy for France")
    phone.tap("Add infantry", exact=True)
    phone.tap("Buy 1 unit for 3")
    phone.tap("Place for France")
    look(phone, "place")
    phone.tap("Close")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    look(phone, "britain")
    end_turn(phone, "Japan")

    phone.tap("Buy nothing")
    phone.tap("Search", exact=True)
    phone.tap("Java")
    phone.tap("Capture", exact=True)
    value(phone, "Java", "1")
    expect(phone.text("Against Germany, Japan")).to_have_count(3)
    end_turn(phone, "Russia")
    end_turn(phone, "United States")
    expect(phone.text("The United States is at war")).to_be_visible()
    look(phone, "america")
    phone.tap("End turn", exact=True)
    value(phone, "Poland", "2")
    value(phone, "Finland", "1")
    phone.tap("Enter the answers")
    expect(sheet(phone, "End of turn")).to_contain_text("Territories +22")
    look(phone, "collect")
    phone.tap("Collect and end turn")
    expect(phone.text("Up to 6 SS panzergrenadiers may now be built")).to_be_visible()

    phone.page.goto(f"/games/{game.id}/banker")
    phone.tap("Costs", "radio")
    look(phone, "banker")
    phone.tap("Japan")
    phone.find("Cruiser", "spinbutton").fill("9")
    look(phone, "costs")
    phone.tap("Save")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    powers = game.state["powers"]
    assert [powers[p]["ipcs"] for p in ("germany", "france", "usa")] == [40 - 11 + 3 + 35, 42 - 3 + 13, 62]
    assert powers["japan"]["prices"]["cruiser"] == 9


def test_the_end_of_a_turn_gives_the_income_once_and_says_what_is_placed(service, phone):
    game = on_a_test_sheet(service)
    game.act("describe_territory", territory="germany", ipc=10, factory=True)
    game.act("purchase", units={"infantry": 2})
    phone.sit(game).tap("End turn", exact=True)
    ending = sheet(phone, "End of turn")
    expect(ending.get_by_role("listitem")).to_contain_text(["Germany places 2 infantry"])
    expect(ending.get_by_text("Trade with Sweden")).to_have_count(1)
    expect(ending.get_by_role("listitem").filter(has_text="IPCs")).to_have_count(0)
    expect(ending).to_contain_text("New treasury 60")  # 40 - 6 + 19, and 7 of trade


def test_answers_that_were_refused_are_there_at_the_next_try(service, phone):
    game = on_a_test_sheet(service)
    game.act("describe_territory", territory="italy", ipc=9, factory=False)  # of the 19 that Germany has
    game.act("adjust", power="germany", ipcs=160, reason="For forty tanks")
    game.act("purchase", units={"tank": 40}, facts={"cost:germany:tank": 5})
    phone.sit(game).tap("End turn", exact=True)
    describe(phone, "Germany", "15", "Yes")
    expect(sheet(phone, "End of turn")).to_contain_text("5 more than its income")
    phone.tap("Change the answers")
    expect(phone.find("Germany: Value 15")).to_be_visible()
    look(phone, "answered-before")
    value(phone, "Germany", "10")
    phone.tap("Enter the answers")
    expect(sheet(phone, "End of turn")).to_contain_text("Germany loses 30 tanks")
    look(phone, "no-room")
    phone.tap("Close")
    phone.tap("Second impulse", exact=True)
    phone.tap("Enter the answers")
    expect(phone.find("Preview", "region")).to_contain_text("Germany loses 30 tanks")


def test_a_territory_whose_holder_is_not_known_is_not_called_neutral(service, phone):
    game = on_a_test_sheet(service)
    game.act("purchase")
    expect(phone.sit(game).find("Egypt", exact=True)).to_have_accessible_description("Owner not known")
    phone.tap("Search", exact=True)
    expect(phone.find("Switzerland")).to_contain_text("Neutral")
    expect(phone.find("Hopeh")).to_contain_text("Owner not known")
    phone.page.goto(f"/games/{game.id}/banker")
    phone.tap("A territory", "radio")
    phone.tap("Hopeh")
    expect(phone.find("Control marker", "combobox")).not_to_contain_text("Neutral")
    phone.page.goto(f"/games/{game.id}/map")
    expect(phone.page.locator(".map-unknown").first).to_be_attached()
    # Each is one shape: Denmark and Luxembourg, which the board does not list, are not shaded as theirs.
    for land in ("netherlands", "belgium"):
        expect(phone.page.locator(f"[data-area={land}]")).to_have_attribute("d", re.compile("^M[^M]+$"))
    phone.screenshot("world-at-war-map")


def test_china_is_not_told_that_it_has_no_room_while_its_territories_are_not_known(service, phone):
    game = on_a_test_sheet(service)
    game.pass_until("usa")
    phone.sit(game).tap(phone.find("Buy for China").last)
    phone.tap("Add infantry", exact=True)
    expect(phone.find("Buy 1 unit for 2")).to_be_visible()
    expect(phone.text("factory places").or_(phone.text("More than the factories"))).to_have_count(0)
    phone.tap("Buy 1 unit for 2")
    phone.tap("Place for China")
    expect(sheet(phone, "Place for China")).to_contain_text("does not know its territories yet")
