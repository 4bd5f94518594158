"""The score and log tabs, a power's ledger, and the banker."""

from playwright.sync_api import expect


def test_the_score_follows_a_capture_live(service, phone):
    advances = {"germany": {"technologies": ["radar"], "research_tokens": 2}}
    position = {"powers": advances, "territories": {"russia": {"damage": 3}}}
    game = service.new_game(research=True, national_objectives=True, round_limit=6, position=position)
    phone.sit(game).tap("Score", "link")
    germany = phone.find("Germany", "row").get_by_role("cell")
    expect(germany.first).to_have_text("31")
    expect(phone.find("Axis", "meter", exact=True)).to_contain_text("6 (15 to win)")
    game.act("capture", territory="karelia")
    expect(germany.first).to_have_text("33")
    expect(phone.find("Axis", "meter", exact=True)).to_contain_text("7 (15 to win)")
    expect(phone.find("Round limit", "meter")).to_contain_text("1 of 6")
    expect(phone.find("Technologies", "region")).to_contain_text("Germany: 2 research tokens")
    expect(phone.find("Who is ahead", "region")).to_contain_text("The Axis lead")
    expect(phone.find("Factories", "region")).to_contain_text("Russia (3 damage)")
    phone.screenshot("score")
    phone.find("Technologies", "region").scroll_into_view_if_needed()
    phone.screenshot("score-more")
    phone.audit()
    # Germany holds its own six territories and Karelia, but none of the eastern five.
    phone.tap("Germany 2 of 3 met +10", "link")
    expect(phone.find("National objectives", "region").get_by_text("Met", exact=True)).to_have_count(2)
    phone.audit()


def test_classic_shows_capitals_and_the_economic_victory(service, phone):
    phone.sit(service.new_game("classic"), path="/score")
    expect(phone.find("Allies: enemy capitals", "meter")).to_contain_text("0 (2 to win)")
    expect(phone.find("Axis: income", "meter")).to_contain_text("57 (84 to win)")


def test_the_ledger_and_the_log_are_paged(service, phone):
    game = service.new_game()
    for number in range(1, 52):
        game.act("adjust", power="germany", ipcs=1, reason=f"Coin {number}.")
    phone.sit(game, path="/score").tap("Germany", "link")
    expect(phone.text("Balance 82")).to_be_visible()
    expect(phone.text("Coin 1.")).to_be_hidden()
    phone.tap("Show earlier")
    expect(phone.text("Coin 1.")).to_be_visible()
    phone.tap("Holdings", "radio")
    expect(phone.find("Territories held", "region")).to_contain_text("France")
    phone.tap("Back", "link")
    phone.tap("Log", "link")
    expect(phone.page.get_by_role("article")).to_have_count(50)
    phone.tap("Show earlier")
    expect(phone.page.get_by_role("article")).to_have_count(52)


def test_the_log_keeps_dice_overrides_and_undone_entries_and_folds_a_battle(service, phone):
    game = service.new_game()
    game.act("purchase", units={"battleship": 2}, override="House loan")
    game.act("raid", territory="russia", bombers=1, rolls=[5])
    game.act("undo")
    attack = {"territory": "ukraine", "attacker": {"tank": 2}, "defenders": {"ussr": {"infantry": 1}}}
    [battle] = game.act("begin_battle", land=attack)["state"]["battles"]
    game.act("answer_battle", battle=battle["site"]["id"], answer={"type": "roll"})
    phone.sit(game, path="/log")
    expect(phone.find("Germany buys", "article")).to_contain_text("Overridden (House loan)")
    raid = phone.find("Germany raids Russia with 1 bomber", "article", exact=True)
    expect(raid.get_by_role("heading")).to_have_css("text-decoration-line", "line-through")
    expect(raid.get_by_role("img", name="5")).to_be_visible()
    expect(phone.find("Germany attacks Ukraine", "article")).to_contain_text("2 steps")
    link = phone.find("See the battle", "link")
    expect(link).to_have_attribute("href", f"/games/{game.id}/battle/{battle['site']['id']}")
    phone.screenshot("log")


def test_the_banker_adjusts_with_a_reason_and_the_log_says_who(service, phone):
    game = service.new_game()
    seat = game.get()["seats"][0]
    phone.sit(game, seat["number"], "/banker").tap("Japan")
    phone.tap("Bank takes", "radio")
    phone.find("IPCs", "spinbutton").fill("4")
    expect(phone.find("Adjust the treasury")).to_be_disabled()
    phone.find("Reason", "textbox").fill("<b>Miscounted</b>")
    phone.tap("Adjust the treasury")
    expect(phone.find("Japan")).to_contain_text("13")

    phone.tap("A territory", "radio")
    phone.find("Search territories", "searchbox").fill("cauc")
    phone.tap("Caucasus")
    phone.find("Control marker", "combobox").select_option(label="Italy")
    phone.tap("Increase damage", times=2)
    phone.find("Reason", "textbox").fill("Never marked")
    phone.screenshot("banker")
    phone.tap("Correct the territory")
    expect(phone.find("Caucasus")).to_contain_text("Italy")
    assert game.state["territories"]["caucasus"] == {"controller": "italy", "factory": True, "damage": 2}

    phone.page.goto(f"/games/{game.id}/log")
    expect(phone.find("<b>Miscounted</b>", "article")).to_contain_text(f"Entered by {seat['name']}")
