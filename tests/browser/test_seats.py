"""Two phones at a strict table or a campaign: seats that are got back, and never taken."""

import re

from playwright.sync_api import expect

from tests.api.strict import ALLIES, AXIS, FOUR_AND_REFEREE
from tests.awaw.campaigning import TEST_POWERS
from tests.browser.leagues import League
from tests.browser.test_campaign import SIDES, code_name, open_sheet
from tests.browser.test_strict_table import as_seat, ask_for_seat, look, sheet, strict_game

ANOTHER_ADDRESS = "127.0.0.1"


def keep_code(phone):
    phone.tap("Keep your recovery code")
    shown = phone.page.get_by_label("Recovery code", exact=True)
    expect(shown).to_have_text(re.compile(r"^(\w{4}-){4}\w{4}$"))
    code = shown.inner_text()
    phone.tap("I have kept it")
    return code


def type_code(phone, code):
    phone.page.goto("/recover")
    phone.find("Recovery code", "textbox").fill(code)
    phone.tap("Find my seat")


def test_both_phones_lose_their_tokens_and_play_on_at_another_address(service, new_phone):
    game = strict_game(service)
    axis, allies = new_phone().sit(game, 1), new_phone().sit(game, 2)
    expect(axis.find("Keep your recovery code")).to_be_visible()
    look(axis, "code-offered")
    axis.tap("Keep your recovery code")
    with axis.page.expect_download() as download:
        axis.tap("Save a file")
    look(axis, "code")
    link = re.search(r"/recover#\S+", download.value.path().read_text())[0]
    axis.tap("I have kept it")
    axis.page.reload()
    expect(axis.text("Your turn", exact=True)).to_be_visible()
    expect(axis.find("Keep your recovery code")).to_have_count(0)
    code = keep_code(allies)

    axis, allies = new_phone(host=ANOTHER_ADDRESS), new_phone(host=ANOTHER_ADDRESS)
    axis.page.goto(link)
    expect(axis.text("Max")).to_be_visible()
    look(axis, "recover-found")
    axis.double_tap("Take my seat back")
    expect(axis.text("Your turn", exact=True)).to_be_visible()
    type_code(allies, "2222-2222-2222-2222-2222")
    expect(allies.text("No seat has this code")).to_be_visible()
    look(allies, "recover-wrong")
    type_code(allies, code.lower())
    allies.tap("Take my seat back")
    expect(axis.text("Ana is on a new phone")).to_be_visible()
    look(axis, "seat-moved")
    axis.tap("Got it")
    axis.tap("End turn")
    axis.tap("Collect and end turn")
    expect(allies.text("Your turn", exact=True)).to_be_visible()
    assert sum("recovery code" in entry["lines"][0] for entry in game.get("log/")["results"]) == 2


def test_a_phone_without_its_seat_is_led_back_to_it_whichever_code_it_types(service, new_phone):
    game = strict_game(service)
    old, new = new_phone().sit(game, 1), new_phone()
    new_phone().sit(game, 2)
    old.tap("Keep your recovery code")
    expect(old.text("Max · Anniversary, 1941")).to_be_visible()
    old.back()
    code = keep_code(old)

    type_code(new, game.join_code)
    expect(new.find("Join a game", "heading")).to_be_visible()
    type_code(new, "2222-2222")
    expect(new.text("This has 8.")).to_be_visible()
    type_code(new, code)
    expect(new.find("Take my seat back")).to_be_visible()
    new.back()
    expect(new.find("Recovery code", "textbox")).to_have_value(code)
    new.tap("Find my seat")
    new.tap("Take my seat back")
    expect(new.text("Your turn", exact=True)).to_be_visible()

    expect(old.text("This phone has no seat")).to_be_visible()
    look(old, "seat-lost")
    old.tap("Get it back", "link")
    old.find("Recovery code", "textbox").fill(code)
    old.tap("Find my seat")
    old.tap("Take my seat back")
    expect(old.text("Your turn", exact=True)).to_be_visible()


def test_an_opponent_never_gets_a_sleeping_phones_secrets_and_its_player_gets_them_back(service, new_phone):
    game = service.new_game("a-world-at-war", SIDES, powers=TEST_POWERS)
    axis, allies, spare = new_phone().sit(game, 1), new_phone().sit(game, 2), new_phone()
    code = keep_code(axis)
    axis.tap("Japan: allocate RPs")
    axis.tap(re.compile("^Torpedoes"), times=2)
    code_name(axis, "Torpedoes", "Long Lance")
    expect(axis.text("Torpedoes: 2")).to_be_visible()
    axis.tap("Enter", exact=True)
    expect(axis.page.get_by_role("dialog")).to_have_count(0)
    axis.page.goto("/healthz")

    ask_for_seat(spare, game, "Axis")
    look(spare, "seat-waiting")
    (request,) = as_seat(allies, game).get()["proposals"]
    route, token = f"{game.path}proposals/{request['id']}/", as_seat(allies, game).token
    assert service.call(route, {"agree": True}, token)[0] == 403
    expect(allies.find("Agree")).to_have_count(0)
    assert "Long Lance" not in str(as_seat(spare, game).get("log/"))

    new = new_phone(host=ANOTHER_ADDRESS)
    ask_for_seat(new, game, "Axis")
    new.tap("Use its recovery code instead", "link")
    new.find("Recovery code", "textbox").fill(code)
    new.tap("Find my seat")
    new.tap("Take my seat back")
    expect(sheet(new, "A phone asks for a seat")).to_be_visible()
    new.tap("Decline")
    expect(sheet(spare, "declined")).to_be_visible()
    assert game.get()["proposals"] == []
    open_sheet(new, re.compile("^Research"))
    expect(new.text("Long Lance").first).to_be_visible()


def test_a_teammate_moves_a_dead_phones_seat_once_its_player_has_said_they_may(service, new_phone):
    game = strict_game(service, FOUR_AND_REFEREE)
    teammate, dead, new = new_phone().sit(game, 2), new_phone().sit(game, 1, "/more"), new_phone()
    dead.tap("Jo may answer for me", "switch")
    expect(dead.find("Jo may answer for me", "switch")).to_be_checked()
    look(dead, "stand-ins")
    dead.page.goto("/healthz")
    ask_for_seat(new, game, "Gus")
    expect(teammate.find("Agree")).to_be_enabled()
    look(teammate, "seat-asked")
    teammate.tap("Agree")
    expect(new.text("Your turn", exact=True)).to_be_visible()
    dead.page.goto(f"/games/{game.id}")
    expect(dead.text("This phone has no seat")).to_be_visible()
    expect(dead.text("Gus is on a new phone")).to_be_visible()


def test_a_seat_at_an_events_table_has_a_code_too(service, new_phone):
    organiser = League(service).organiser
    event = f"events/{organiser.call('events/', {'name': 'Open', 'scenario': 'classic'})['id']}/"
    organiser.call(f"{event}entrants/", {"entrants": [{"players": [{"name": n}]} for n in ("Ann", "Bob")]})
    organiser.call(f"{event}rounds/1/", {})
    organiser.call(f"{event}rounds/1/publish/", {})
    (table,) = organiser.call(f"{event}rounds/1/sheet/", method="POST")["results"]
    ann, new = new_phone(), new_phone(host=ANOTHER_ADDRESS)
    ann.page.goto(f"/join/{table['invite']['join_code']}")
    ann.tap("Ann")
    ann.tap("Take the seat")
    type_code(new, keep_code(ann))
    new.tap("Take my seat back")
    expect(new.text("You have the seat of Ann again")).to_be_visible()
    expect(ann.text("This phone has no seat")).to_be_visible()


def test_an_open_table_puts_the_offer_away_with_its_first_entry(service, phone):
    phone.sit(service.new_game(), 1)
    expect(phone.find("Keep your recovery code")).to_be_visible()
    look(phone, "code-offered-open")
    phone.tap("End turn")
    phone.tap("Collect and end turn")
    expect(phone.find("Keep your recovery code")).to_have_count(0)
    phone.tap("More", "link", exact=True)
    phone.tap("Recovery code")
    old = phone.page.get_by_label("Recovery code", exact=True).inner_text()
    phone.tap("Make a new code")
    phone.tap("Replace it")
    expect(phone.page.get_by_label("Recovery code", exact=True)).not_to_have_text(old)


def test_the_host_asks_before_removing_the_clock_a_note_or_the_game(service, new_phone):
    game = strict_game(service, [AXIS, ALLIES])
    service.call(game.path + "seat/", {"seat": 1}, game.token, "PUT")
    service.call(game.path + "clock/", {"turn_minutes": 10}, game.token, "PUT")
    host, allies = new_phone().sit(game, path="/clock"), new_phone().sit(game, 2, "/clock")
    allies.tap("Add a note")
    allies.find("Note", "textbox").fill("Two tanks are aboard")
    allies.tap("Save the note")

    def ask(words, reply):
        host.tap("Ask", exact=True)
        expect(sheet(allies, "Max asks for consent")).to_contain_text(words)
        allies.tap(reply)

    host.tap("Delete note")
    host.tap("Delete", exact=True)
    expect(sheet(host, "Ask for consent?")).to_contain_text("needs the consent of Ana")
    look(host, "ask-to-delete")
    ask("Delete a note left by Ana", "Decline")
    host.tap("OK")
    expect(host.text("Two tanks are aboard")).to_be_visible()

    host.tap("Change the clock")
    host.tap("Remove the clock")
    host.tap("Remove it")
    ask("Remove the clock", "Agree")
    expect(host.find("Start a clock")).to_be_visible()

    host.page.goto(f"/games/{game.id}/more")
    host.tap("Delete the game")
    host.tap("Delete for good")
    ask("Delete this game", "Agree")
    for phone in (host, allies):
        expect(phone.text("The game may have been deleted")).to_be_visible()
