"""An entry that arrives after its turn. In 1941 Germany has and produces 31 IPCs. Ukraine is worth 2."""

import pytest
from playwright.sync_api import expect

from tests.api.strict import ALLIES, AXIS
from tests.browser.test_bad_wifi import buy_a_tank, entered, is_connected, sit_and_lose_the_wifi
from tests.browser.test_fix import correct, differences, ipcs, look
from tests.browser.test_taps import capture


@pytest.fixture
def phone(new_phone, wifi):
    return new_phone(wifi=wifi)


def fix_the_past(phone):
    phone.tap("Review it")
    phone.tap("Fix the past", "link")


def test_fix_the_past_opens_filled_in_and_each_entry_lands_once_in_its_turn(service, phone):
    game = service.new_game()
    sit_and_lose_the_wifi(phone, game)
    buy_a_tank(phone)
    capture(phone, "Ukraine")
    game.pass_until("japan")
    phone.wifi.restore()

    with phone.takes_taps(3):
        fix_the_past(phone)
        expect(phone.find("Backdated to round 1: Germany buys 1 tank", "heading")).to_be_visible()
        expect(phone.text("cannot be reached")).to_have_count(0)
        look(phone, "late-preview")
        correct(phone)
    expect(phone.find("1 not sent")).to_be_visible()
    expect(phone.find("Review it")).to_be_visible()
    assert ipcs(game, "germany") == (62 - 5,)

    fix_the_past(phone)
    expect(differences(phone)).to_contain_text("Germany collected +2")
    phone.page.reload()
    expect(differences(phone)).to_contain_text("Germany collected +2")
    phone.double_tap("Make the correction")
    is_connected(phone)
    assert entered(game) == ["end_turn", "end_turn", "correct", "correct"]
    assert ipcs(game, "germany", "ussr") == (62 - 5 + 2, 58)


def test_a_late_purchase_can_replace_the_one_that_another_phone_entered(service, phone):
    game = service.new_game()
    sit_and_lose_the_wifi(phone, game)
    buy_a_tank(phone)
    game.act("purchase", units={"infantry": 1})
    game.pass_until("japan")
    phone.wifi.restore()
    phone.tap("Review it")
    phone.tap("Enter it as well")
    phone.tap("Fix the past", "link")
    expect(phone.text("That turn already has a purchase")).to_be_visible()
    phone.tap("Enter it as well")
    expect(differences(phone)).to_contain_text("\u22125 IPCs")
    phone.back()
    expect(phone.find("Enter it in place of")).to_contain_text("Germany buys 1 infantry")
    look(phone, "late-choices")
    phone.tap("Enter it in place of")
    correct(phone)
    is_connected(phone)
    assert ipcs(game, "germany") == (62 - 5,)


def test_a_late_factory_is_built_and_a_strict_table_is_asked(service, phone, new_phone):
    game = service.new_game(seats=[AXIS, ALLIES], strict_seats=True)
    game.token = service.call(f"/api/v1/join/{game.join_code}/", {"seat": 1})[1]["token"]
    allies = new_phone().sit(game, seat=2)
    sit_and_lose_the_wifi(phone, game)
    phone.tap("Add factory")
    phone.tap("Buy 1 unit for 15")
    game.act("end_turn")
    phone.wifi.restore()
    fix_the_past(phone)
    expect(phone.find("Answer first")).to_be_disabled()
    phone.find("where did Germany build its new factory?", "combobox").select_option(label="France")
    expect(phone.text("France has a factory")).to_be_visible()
    look(phone, "late-factory")
    correct(phone)
    phone.tap("Review it")
    expect(phone.text("Correction: Germany buys 1 factory", exact=True)).to_be_visible()
    phone.tap("Ask for consent")
    phone.tap("Ask", exact=True)
    allies.tap("Agree")
    expect(phone.find("Undo: Backdated to round 1")).to_be_visible()
    assert (ipcs(game, "germany"), game.state["territories"]["france"]["factory"]) == ((62 - 15,), True)
