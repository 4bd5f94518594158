"""The tap budgets, counted from the turn tab. Germany opens 1941 with 31 IPCs and a production of 31."""

from playwright.sync_api import expect


def capture(phone, territory):
    phone.tap(territory, exact=True)
    phone.tap("Capture", exact=True)
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def end_turn(phone):
    phone.tap("End turn")
    phone.tap("Collect and end turn")


def test_a_turn_of_six_units_three_captures_and_income_takes_15_taps(service, phone):
    game = service.new_game(research=True)
    phone.sit(game)
    with phone.takes_taps(15):
        with phone.takes_taps(7):
            phone.tap("Add infantry", times=4)
            phone.tap("Add tank", times=2)
            phone.screenshot("purchase")
            phone.audit()
            phone.tap("Buy 6 units for 22")
        for territory in ("Baltic States", "East Poland", "Ukraine"):
            with phone.takes_taps(2):
                capture(phone, territory)
        phone.screenshot("combat")
        phone.audit()
        with phone.takes_taps(2):
            end_turn(phone)
    expect(phone.find("Soviet Union", "heading")).to_be_visible()
    assert game.state["powers"]["germany"]["ipcs"] == 31 - 22 + 31 + 1 + 1 + 2


def test_undo_is_one_tap_and_names_what_it_takes_back(service, phone):
    game = service.new_game()
    game.act("purchase", units={"tank": 2})
    phone.sit(game)
    with phone.takes_taps(1):
        phone.tap("Undo: Germany buys 2 tanks")
    expect(phone.text("Undone: Germany buys 2 tanks")).to_be_visible()
    expect(phone.find("Treasury", "group")).to_contain_text("31")


def test_china_captures_in_two_taps_on_the_us_turn(service, phone):
    game = service.new_game(position={"turn": "usa"})
    game.act("purchase")
    phone.sit(game)
    with phone.takes_taps(2):
        phone.tap(phone.find("Targets for China", "region").get_by_role("button", name="Manchuria"))
        phone.tap("Capture", exact=True)
    expect(phone.find("This turn", "region")).to_contain_text("Manchuria")
    assert game.state["territories"]["manchuria"]["controller"] == "china"


def test_an_objective_costs_one_more_tap_for_its_question(service, phone):
    game = service.new_game(national_objectives=True, position={"turn": "ussr"})
    phone.sit(game)
    with phone.takes_taps(3):
        phone.tap("End turn")
        expect(phone.find("Answer first")).to_be_disabled()
        expect(phone.find("Any UK or US units on Soviet soil? (5 IPCs)", "group")).to_be_visible()
        phone.tap("No", "radio")
        expect(phone.find("Income", "region")).to_contain_text("New treasury 65")
        phone.screenshot("end-turn")
        phone.audit()
        phone.tap("Collect and end turn")
    expect(phone.find("Japan", "heading")).to_be_visible()
    assert game.state["powers"]["ussr"]["ipcs"] == 30 + 30 + 5
