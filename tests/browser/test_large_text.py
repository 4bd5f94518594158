"""The organiser's screens at twice the text size."""

from playwright.sync_api import expect

from tests.browser.test_club_season import SHEET, choose_file, club_of, start_event


def test_the_organiser_s_screens_hold_at_200_percent(service, phone):
    league = club_of(service)
    olga = league.organiser
    league.member("Annabelle")
    for day, loser in enumerate(("Annabelle", "Cornelius", "Bob"), 1):
        result = league.record(
            "Dorothea", loser, day=day, edition=("classic", "anniversary")[day % 2], bid=12
        )
    event = start_event(
        league, ["Annabelle", "Olga", "Cornelius", "Dorothea", "Bob"], format="swiss-cut", minutes=90
    )
    olga.call(f"{event}rounds/1/", method="POST")
    olga.on(phone)
    faults = []

    def check(name):
        expect(phone.page.get_by_role("heading").first).to_be_visible()
        phone.page.wait_for_load_state("networkidle")
        try:
            phone.holds_at_double_text(name)
        except AssertionError as fault:
            faults.append(str(fault))

    def visit(*routes):
        for route in routes:
            phone.page.goto(f"{league.page}/{route}")
            check("".join(letter for letter in route.replace("/", "-") if not letter.isdigit()) or "table")

    visit("", "players", "results", f"results/{result}", f"results/{result}/correct", "report", "events")
    visit("more", "members", "invite", "settings", "audit", "balance", "seasons/new", "events/new", event)
    visit(f"players/{olga.call('players/')['results'][0]['id']}")
    phone.page.goto(f"{league.page}/{event}")
    phone.tap("Publish round 1")
    expect(phone.find("Start the clock")).to_be_visible()
    check("round")
    phone.tap(phone.find("Table 1:").last)
    check("table-sheet")
    phone.tap("Enter the result")
    check("by-hand")
    visit(*(event + tab for tab in ("standings", "entrants", "bracket", "about", "rules")), "transfer")
    choose_file(phone, SHEET)
    expect(phone.find("Read it so")).to_be_visible()
    check("columns")
    assert not faults, "\n".join(faults)
