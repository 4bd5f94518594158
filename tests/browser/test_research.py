"""Research tokens and dice, and the breakthrough charts."""

from playwright.sync_api import expect


def test_tokens_that_fail_are_kept_and_not_forgotten(service, phone):
    game = service.new_game(research=True)
    phone.sit(game).tap("Research")
    phone.tap("Increase tokens")
    phone.tap("Real dice", "radio")
    phone.tap("2", exact=True)
    phone.tap("5", exact=True)
    phone.screenshot("research")
    phone.audit()
    phone.tap("Enter 2 dice for 10 IPCs")
    expect(phone.text("No breakthrough; the tokens are kept")).to_be_visible()
    phone.tap("Done")
    game.pass_until("germany")
    expect(phone.find("Roll 2 research tokens")).to_be_visible()
    phone.tap("End turn")
    phone.tap("Roll now")
    phone.tap("Referee rolls", "radio")
    phone.tap("Roll 2 dice")
    expect(phone.find("Research", "group", exact=True).get_by_role("img")).to_have_count(2)
    assert game.state["powers"]["germany"]["ipcs"] == 31 - 10 + 31


def test_a_six_leads_to_both_charts_and_a_technology_that_lowers_prices(service, phone):
    phone.sit(service.new_game(research=True)).tap("Research")
    phone.tap("Just sixes", "radio")
    phone.tap("Increase Sixes")
    phone.tap("Enter 1 die")
    expect(phone.find("Chart 1", "region")).to_contain_text("Paratroopers")
    expect(phone.find("Chart 2", "region")).to_contain_text("Heavy bombers")
    phone.screenshot("charts")
    phone.audit()
    phone.tap("Chart 2", "radio")
    phone.tap("3", exact=True)
    phone.tap("Develop Improved shipyards")
    phone.tap("Done")
    expect(phone.find("Add battleship")).to_have_accessible_description("17 IPCs")


def test_each_six_in_classic_gives_a_development(service, phone):
    game = service.new_game("classic")
    game.act("research", buy=2, rolls=[6, 6])
    phone.sit(game).tap("Roll the breakthrough")
    phone.tap("Real dice", "radio")
    phone.tap("1", exact=True)
    phone.tap("Develop Jet power")
    expect(phone.text("Owned")).to_be_visible()
    phone.tap("1", exact=True)
    expect(phone.text("Jet power is already developed")).to_be_visible()
    phone.tap("Referee rolls", "radio")
    phone.tap("Roll on the chart")
    phone.tap("Done")
    assert len(game.state["powers"]["ussr"]["technologies"]) == 2
