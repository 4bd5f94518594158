"""Fixing the past, checking the board, and the log. In 1941 Germany has 31 IPCs, and Ukraine is worth 2."""

import re

from playwright.sync_api import expect

from tests.api.strict import ALLIES, AXIS
from tests.rules.correcting import capture


def ipcs(game, *powers):
    held = game.state["powers"]
    return tuple(held[power]["ipcs"] for power in powers)


def differences(phone):
    return phone.find("Differences", "group")


def correct(phone):
    phone.tap("Make the correction")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def look(phone, name):
    phone.screenshot(name)
    phone.audit()


def test_ukraine_was_never_marked_two_turns_ago_takes_5_taps_from_the_menu(service, phone):
    game = service.new_game()
    game.act("purchase", units={"tank": 2})
    game.act("capture", territory="baltic-states")
    game.pass_until("japan")
    phone.sit(game)
    with phone.takes_taps(5):
        phone.tap("More", "link")
        phone.tap("Fix the past", "link")
        expect(phone.find("Germany")).to_contain_text("2 turns ago · took Baltic States")
        look(phone, "fix-turns")
        phone.tap("Germany")
        expect(phone.find("Ukraine", exact=True)).to_be_visible()
        look(phone, "fix-turn")
        phone.tap("Ukraine", exact=True)
        expect(differences(phone)).to_contain_text("Germany collected +2 · income +2 +2 IPCs")
        expect(differences(phone)).to_contain_text("Soviet Union collected \u22122")
        look(phone, "fix-preview")
        correct(phone)
    expect(phone.find("Undo: Backdated to round 1: Germany captures Ukraine")).to_be_visible()
    assert ipcs(game, "germany", "ussr") == (31 - 10 + 31 + 3, 30 + 30 - 3)


def test_with_a_question_and_overspending_it_takes_6_taps_from_the_log(service, phone):
    """Libya completes an Italian objective that hangs on a question. Britain has since spent its income."""
    libya = {"libya": {"controller": "uk"}}
    game = service.new_game(national_objectives=True, position={"turn": "italy", "territories": libya})
    while game.state["turn"] != "uk":
        game.act("end_turn", conditions={"ussr-archangel": False})
    game.act("end_turn")
    (held,) = ipcs(game, "uk")
    game.act("adjust", power="uk", ipcs=-held, reason="Lend-Lease")
    phone.sit(game)
    with phone.takes_taps(6):
        phone.tap("Log", "link")
        phone.tap("Fix turn: Round 1 · Italy", "link")
        phone.tap("Libya")
        expect(phone.find("Answer first")).to_be_disabled()
        phone.tap("No", "radio")
        expect(phone.text("overspent: United Kingdom by 1 IPC")).to_be_visible()
        look(phone, "fix-questions")
        phone.tap("Debt")
        expect(differences(phone)).to_contain_text("Italy collected +1 · objectives +5 · income +1 +6 IPCs")
        expect(phone.find("", "status").filter(has_text="Would have been illegal")).to_contain_text(
            "Lend-Lease"
        )
        look(phone, "fix-overspent")
        correct(phone)
    assert ipcs(game, "italy", "uk") == (10 + 10 + 5, -1)


def test_a_purchase_is_changed_from_the_log(service, phone):
    game = service.new_game()
    game.act("purchase", units={"infantry": 3})
    game.pass_until("japan")
    phone.sit(game, path="/log").tap("Fix: Germany buys 3 infantry", "link")
    expect(phone.find("Change it")).to_be_visible()
    look(phone, "fix-entry")
    phone.tap("Change it")
    phone.tap("Remove infantry")
    phone.tap("Add tank")
    expect(phone.find("Units cost", "group")).to_contain_text("11")
    look(phone, "fix-purchase")
    phone.tap("See what changes")
    expect(differences(phone)).to_contain_text("\u22122 IPCs")
    correct(phone)
    assert ipcs(game, "germany") == (62 - 11,)
    phone.tap("Log", "link")
    expect(phone.find("Germany buys 3 infantry", "article")).to_contain_text("Corrected by entry 4")

    phone.tap("Fix: Changed in round 1", "link")
    phone.tap("Remove it")
    correct(phone)
    assert ipcs(game, "germany") == (62,)
    phone.tap("Log", "link")
    expect(phone.find("Germany buys 3 infantry", "article")).to_contain_text("Removed by entry 5")
    expect(phone.find("Fix: ", "link")).to_have_count(0)


def test_a_capture_is_moved_to_its_turn_and_then_changed_by_search(service, phone):
    game = service.new_game()
    game.pass_until("germany")
    late = game.act("capture", territory="ukraine")["version"]
    phone.sit(game, path=f"/fix?entry={late}").tap("It was in another turn")
    phone.tap("Germany")
    correct(phone)
    assert ipcs(game, "germany") == (64,)
    phone.page.goto(f"/games/{game.id}/fix?entry={late}")
    phone.tap("Change it")
    phone.find("Search territories", "searchbox").fill("born")
    look(phone, "fix-search")
    phone.tap("Borneo")
    correct(phone)
    assert ipcs(game, "germany", "ussr") == (66, 60)


def test_an_adjustment_is_backdated(service, phone):
    game = service.new_game()
    game.pass_until("japan")
    phone.sit(game, path="/fix?round=1&power=ussr").tap("An adjustment")
    phone.tap("Bank took", "radio")
    phone.find("IPCs", "spinbutton").fill("4")
    phone.find("Reason", "textbox").fill("Miscounted")
    look(phone, "fix-adjustment")
    phone.tap("See what changes")
    correct(phone)
    assert ipcs(game, "ussr") == (56,)


def test_what_was_against_the_rules_is_explained_and_can_be_overridden(service, phone):
    game = service.new_game(position={"turn": "ussr", "territories": {"russia": {"controller": "germany"}}})
    game.pass_until("uk")
    phone.sit(game, path="/fix?round=1&power=ussr").tap("A purchase")
    phone.tap("Add tank")
    phone.tap("See what changes")
    expect(phone.text("without its capital and cannot spend")).to_be_visible()
    expect(phone.find("Make the correction")).to_be_disabled()
    phone.find("Reason", "textbox").fill("House rule")
    look(phone, "fix-override")
    phone.tap("Override the rule")
    correct(phone)
    assert ipcs(game, "ussr") == (25,)


def test_a_new_round_offers_the_check_and_a_wrong_marker_leads_into_its_fix(service, phone):
    game = service.new_game()
    game.act("capture", territory="east-poland")
    phone.sit(game)
    offer = phone.find("Check the board", "link")
    expect(phone.find("End turn")).to_be_visible()
    expect(offer).to_be_hidden()
    game.pass_until("germany")
    expect(offer).to_be_visible()
    look(phone, "check-prompt")
    with phone.takes_taps(4):
        phone.tap(offer)
        expect(phone.find("East Poland: Germany", "link")).to_contain_text("Changed hands lately")
        look(phone, "check")
        phone.tap(re.compile("^Ukraine: Soviet Union"), "link")
        expect(phone.find("Germany took it In round 1")).to_be_visible()
        look(phone, "check-marker")
        phone.tap("Germany took it In round 1")
        correct(phone)
    expect(phone.find("Ukraine: Germany", "link")).to_be_visible()
    phone.tap("East Poland: Germany", "link")
    phone.tap("Germany captures East Poland")
    correct(phone)
    assert ipcs(game, "germany") == (64,)
    phone.tap("All match", "link")
    expect(phone.find("End turn")).to_be_visible()
    expect(offer).to_be_hidden()

    game.pass_until("germany")
    phone.tap("Not this round")
    expect(offer).to_be_hidden()
    phone.page.reload()
    expect(phone.find("End turn")).to_be_visible()
    expect(offer).to_be_hidden()


def test_the_log_shows_undone_battle_dice_corrections_and_overrides(service, phone):
    game = service.new_game()
    game.act("purchase", units={"battleship": 2}, override="House loan")
    attack = {"territory": "ukraine", "attacker": {"tank": 1}, "defenders": {"ussr": {"infantry": 1}}}
    battle = game.act("begin_battle", land=attack)["state"]["battles"][0]["site"]["id"]

    def roll(face):
        return game.act("answer_battle", battle=battle, answer={"type": "roll", "faces": [face]})

    roll(5)
    game.act("undo")
    roll(1)
    assert roll(6)["state"]["territories"]["ukraine"]["controller"] == "germany"
    game.pass_until("japan")
    game.act("correct", turn="t0", enter=capture("karelia"))
    phone.sit(game, path="/log")
    fought = phone.find("Germany attacks Ukraine", "article").first
    expect(fought.get_by_role("img", name="5, miss")).to_be_visible()
    expect(fought).to_contain_text("Undone by entry 4")
    expect(phone.find("Germany buys", "article")).to_contain_text("Override")
    expect(phone.find("Backdated to round 1", "article")).to_contain_text("cities +1")
    look(phone, "log-correction")
    fought.scroll_into_view_if_needed()
    phone.screenshot("log-battle")
    phone.tap("Fix: Germany attacks Ukraine", "link")
    phone.tap("Remove it")
    correct(phone)
    assert game.state["territories"]["ukraine"]["controller"] == "ussr"


def test_a_strict_table_asks_for_consent_and_the_log_says_who_agreed(service, new_phone):
    game = service.new_game(seats=[AXIS, ALLIES], strict_seats=True)
    axis, allies = new_phone().sit(game, 1, "/fix?round=1&power=germany"), new_phone().sit(game, 2, "/log")
    axis.tap("Ukraine", exact=True)
    axis.tap("Make the correction")
    axis.tap("Cancel")
    axis.tap("Make the correction")
    axis.tap("Ask", exact=True)
    expect(allies.page.get_by_role("dialog")).to_contain_text("Ukraine is held by Germany")
    allies.tap("Agree")
    expect(allies.find("Backdated to round 1", "article")).to_contain_text("Agreed by Ana")
    expect(axis.find("Undo: Backdated to round 1")).to_be_visible()


def test_the_ledger_downloads_as_csv(service, phone):
    game = service.new_game()
    game.act("adjust", power="uk", ipcs=-3, reason="=Zoë")
    phone.sit(game, path="/log")
    with phone.page.expect_download() as download:
        phone.tap("Ledger as CSV")
    assert download.value.suggested_filename == "referee-anniversary-1941-round-1-ledger.csv"
    content = download.value.path().read_bytes().decode()
    assert content.startswith("\ufeffEntry,Round,")
    assert content.endswith("1,1,United Kingdom,adjustment,'=Zoë,-3,40\r\n")
