"""The newcomer's guide."""

from playwright.sync_api import expect


def shows(phone, step):
    expect(phone.find("Guide", "region").get_by_role("heading", level=3)).to_have_text(step)


def test_a_newcomer_is_walked_through_a_turn_and_nobody_else_is(service, new_phone, wifi):
    game = service.new_game()
    phone, veteran, fetched = new_phone(wifi=wifi), new_phone(), []
    veteran.page.on("request", lambda request: fetched.append(request.url))
    veteran.sit(game)
    phone.sit(game)
    expect(phone.find("Guide me")).to_be_visible()
    phone.screenshot("guide-offer")
    phone.tap("Guide me")
    shows(phone, "Buy units")
    phone.screenshot("guide-purchase")
    phone.tap("Buy nothing")
    shows(phone, "Combat move")
    phone.tap("Rules to know")
    expect(phone.text("tanks and ships 2; fighters 4; bombers 6")).to_be_visible()
    phone.audit()
    phone.screenshot("guide-rules")
    game.act("capture", territory="baltic-states")
    shows(phone, "Fight the battles")
    game.act("undo")
    shows(phone, "Combat move")
    phone.tap("Next: Fight the battles")
    phone.tap("Next: Noncombat move")
    phone.tap(phone.find("Guide", "region").get_by_role("link", name="Ask the referee"))
    expect(phone.find("Ask the referee", "heading")).to_be_visible()
    phone.back()
    phone.page.reload()
    shows(phone, "Noncombat move")
    wifi.cut()
    phone.tap("Next: Place new units")
    shows(phone, "Place new units")
    phone.tap("Switch off")
    expect(phone.find("Guide", "region")).to_have_count(0)
    expect(veteran.find("Guide me")).to_be_visible()
    assert not [url for url in fetched if url.endswith("/guide/")]


def test_a_first_game_s_offers_share_a_row_that_one_tap_puts_away(service, phone):
    phone.sit(service.new_game())
    offers = phone.find("Before you play", "region")
    expect(offers).to_contain_text("Keep your recovery codeSet up the boardNew? Guide me")
    assert offers.bounding_box()["height"] < 60
    expect(phone.find("Add battleship")).to_be_in_viewport(ratio=1)
    phone.tap("No thanks")
    phone.page.reload()
    expect(phone.find("Add infantry")).to_be_visible()
    expect(offers).to_have_count(0)


def test_a_waiting_player_is_told_what_to_do_when_attacked(service, phone):
    game = service.new_game()
    seat = next(seat["number"] for seat in game.get()["seats"] if "ussr" in seat["powers"])
    phone.sit(game, seat, "/more")
    phone.tap("Guide", "switch")
    phone.tap("Turn", "link", exact=True)
    shows(phone, "If you are attacked")
    phone.screenshot("guide-waiting")
    phone.holds_at_double_text("guide")
    game.act("end_turn")
    shows(phone, "Buy units")
