from playwright.sync_api import expect


def test_the_host_shuts_a_phone_out(service, new_phone):
    game = service.new_game()
    guest = new_phone().sit(game, 2)
    host = new_phone().sit(game, path="/more")
    host.tap("Shut a phone out")
    host.audit()
    host.screenshot("revoke")
    host.tap("Soviet Union")
    host.tap("Shut out", exact=True)
    expect(guest.find("This phone has no seat here", "heading")).to_be_visible()
    assert game.get("invite/")["join_code"] != game.join_code
