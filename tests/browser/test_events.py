"""A tournament from its first entrant to its champion, and a spreadsheet's way in and out."""

import json
import re
import uuid

import pytest
from playwright.sync_api import expect

from tests.browser.test_start import held
from tests.service import ServedGame

TEAMS = ["Avro", "Bristol", "Curtiss", "Dornier", "Fiat", "Gloster", "Hawker", "Kawasaki"]


class Organiser:
    """An account with a league, on a phone and through the API."""

    def __init__(self, service, phone):
        self.service, self.token = service, None
        name = f"organiser-{uuid.uuid4().hex[:8]}"
        self.token = self.call("/api/v1/accounts/", {"username": name, "password": "a long password"})[
            "token"
        ]
        self.league = f"/leagues/{self.call('/api/v1/leagues/', {'name': 'Club', 'public': True})['id']}"
        phone.page.goto("/healthz")
        session = json.dumps({"token": self.token, "username": name})
        phone.page.evaluate("session => localStorage.setItem('referee.account', session)", session)

    def call(self, path, body=None, token=None):
        status, answer = self.service.call(path, body, token or self.token)
        assert status < 300, answer
        return answer


@pytest.fixture
def organiser(service, phone):
    return Organiser(service, phone)


def look(phone, name):
    phone.audit()
    phone.screenshot(name)


def create(phone, organiser):
    phone.page.goto(f"{organiser.league}/events/new")
    phone.tap("Convention Anniversary")
    phone.find("Format", "combobox").select_option("swiss-cut")
    phone.find("Swiss rounds", "spinbutton").fill("2")
    expect(phone.find("When time is called", "region")).to_contain_text("3. The Axis win")
    expect(phone.find("Research", "switch")).not_to_be_checked()
    look(phone, "event-new")
    phone.tap("Move up: More income")
    phone.tap("Move up: More victory cities")
    phone.screenshot("event-criteria")
    phone.tap("Create the event")
    phone.tap("Enter", exact=True)
    phone.tap("Teams", "radio")
    phone.find("Team's name", "textbox").fill("Lockheed")
    for name in ("Lena", "Luis"):
        phone.find("Find or add a name", "searchbox").fill(name)
        phone.tap(f"Add {name}")
    look(phone, "event-enter")
    phone.tap("Enter the team")
    phone.tap("Done, with 1 entrant")
    event = re.search(r"/leagues/.*/events/\d+/", phone.page.url)[0]
    teams = [{"name": team, "players": [{"name": f"{team} captain"}]} for team in TEAMS]
    organiser.call(f"/api/v1{event}entrants/", {"entrants": teams})
    phone.page.reload()
    phone.tap("Lockheed")
    phone.find("Seed", "spinbutton").fill("9")
    phone.tap("Save the seed")
    expect(phone.page.locator(".row").last).to_contain_text("Lockheed")
    look(phone, "event-entrants")
    phone.tap("On to round 1", "link")
    return event


def sit_down(player, code, seat):
    player.page.goto(f"/join/{code}")
    player.tap(seat)
    player.tap("Take the seat")
    expect(player.find("Round clock", "timer")).to_contain_text(re.compile(r"5:4\d:\d\d left"))
    return ServedGame(player.service, held(player)[0] | {"join_code": code})


def test_a_swiss_of_nine_with_a_bye_a_withdrawal_and_a_dispute_is_cut_to_a_champion(
    organiser, phone, new_phone
):
    event = create(phone, organiser)

    def tables():
        now = organiser.call(f"/api/v1{event}")
        names = {entrant["id"]: entrant["name"] for entrant in now["entrants"]} | {None: None}
        return [(m, names[m["axis"]], names[m["allies"]]) for m in now["rounds"][-1]["matches"]]

    def finish_the_rest():
        """The team that comes first in the alphabet wins."""
        for match, axis, allies in tables():
            if allies and not match["result"]:
                outcome = {"winner": "axis" if axis < allies else "allies"}
                organiser.call(f"/api/v1{event}matches/{match['id']}/result/", {"outcome": outcome})
        phone.page.goto(event)

    def pair_and_publish(number):
        phone.tap(f"Pair round {number}")
        phone.tap(f"Publish round {number}")
        expect(phone.find("Sheet of QR codes", "link")).to_be_visible()

    # Round 1: the lowest seed has the bye, and table 1 changes sides by hand.
    phone.tap("Pair round 1")
    expect(phone.find("Bye", "region")).to_contain_text("Lockheed")
    _, drawn_axis, drawn_allies = tables()[0]
    phone.tap(drawn_axis)
    phone.tap(drawn_allies)
    expect(phone.find("Table 1", "region")).to_contain_text("Paired by hand")
    look(phone, "event-draft")
    phone.tap("Publish round 1")
    phone.tap("Start the clock")
    expect(phone.find("Round clock", "timer")).to_be_visible()
    assert tables()[0][1:] == (drawn_allies, drawn_axis)
    phone.tap("Sheet of QR codes", "link")
    expect(phone.find("QR code to join", "img")).to_have_count(4)
    code = phone.find("Table 1", "region").get_by_label("Join code").inner_text().replace("-", "")
    look(phone, "event-sheet")
    phone.tap("Back", "link")

    axis, allies = new_phone(), new_phone(color_scheme="dark")
    games = [sit_down(axis, code, drawn_allies), sit_down(allies, code, drawn_axis)]
    wall = new_phone(width=1280, height=720)
    wall.page.goto(f"{event}wall")
    expect(wall.find("Table 1", "region")).to_contain_text("Round 1, Japan")
    look(wall, "event-wall")

    # Time is called. Nothing has changed hands, and the Allies begin with more victory cities.
    phone.tap("Call time")
    phone.tap("Call time")
    expect(axis.text("Time is called: this is the last round")).to_be_visible()
    look(axis, "event-time-called")
    while (state := games[0].state)["round"] == 1 and not state["winner"]:
        games[state["turn"] not in ("germany", "japan", "italy")].act("end_turn")
    axis.tap("Finish the game")
    axis.tap("Finish", exact=True)
    expect(wall.find("Table 1", "region")).to_contain_text("Finished, not yet reported")
    wall.page.close()
    assert games[0].state["winner"]["text"].endswith("victory cities")
    allies.tap("Report the result")
    expect(axis.text("Reported: the Allies win")).to_be_visible()
    look(axis, "event-confirm")
    axis.tap("Dispute")
    axis.find("What is wrong?", "textbox").fill("We held Karelia")
    axis.page.reload()
    axis.tap("Dispute")
    axis.tap("Send to a referee")
    expect(allies.text("We held Karelia")).to_be_visible()
    allies.screenshot("event-disputed")

    phone.tap("Table 2")
    phone.screenshot("event-table")
    phone.tap("Enter the result")
    phone.find("Ended by", "combobox").select_option("forfeit")
    phone.tap("Bristol")
    look(phone, "event-by-hand")
    phone.tap("Save the result")
    expect(phone.find("Table 2")).to_contain_text("Forfeit")
    finish_the_rest()
    expect(phone.find("Table 1")).to_contain_text("Disputed")
    expect(phone.find("Pair round 2")).to_have_count(0)
    look(phone, "event-tables")
    phone.tap("Table 1")
    phone.tap("Rule on the result", "link")
    expect(phone.text("We held Karelia").first).to_be_visible()
    phone.tap("Rule on it")
    phone.tap("It stands")
    phone.find("Reason", "textbox").fill("The board shows otherwise")
    phone.tap("Uphold the result")
    expect(axis.text("The result is confirmed")).to_be_visible()

    # Round 2, without Kawasaki, needs no bye.
    phone.page.goto(f"{event}entrants")
    phone.tap("Kawasaki")
    phone.tap("Withdraw", exact=True)
    expect(phone.find("Kawasaki")).to_contain_text("Withdrawn")
    phone.tap("Tables", "link")
    pair_and_publish(2)
    assert sorted(name for _, *teams in tables() for name in teams) == [*TEAMS[:-1], "Lockheed"]
    finish_the_rest()
    phone.tap("Standings", "link")
    expect(phone.find("Lockheed", "row")).to_contain_text("had a bye")
    look(phone, "event-standings")

    # The cut.
    phone.tap("Tables", "link")
    pair_and_publish(3)
    expect(phone.find("Semi-finals", "region").get_by_role("button")).to_have_count(2)
    finish_the_rest()
    phone.tap("Bracket", "link")
    expect(phone.find("Next: Final", "region")).to_contain_text("Avro")
    phone.tap("Tables", "link")
    pair_and_publish(4)
    phone.tap("Table 1")
    phone.tap("Enter the result")
    phone.tap("Avro")
    phone.tap("Save the result")
    phone.tap("Bracket", "link")
    expect(phone.find("Champion", "region")).to_contain_text("Avro")
    look(phone, "event-champion")
    phone.tap("More", "link")
    expect(phone.text("Research is off")).to_be_visible()
    look(phone, "event-more")


def test_playoffs_from_scratch_take_a_late_entry_and_a_referee(organiser, phone):
    league = f"/api/v1{organiser.league}/"
    teams = {"axis": [{"name": "Ann"}], "allies": [{"name": "Bob"}]}
    organiser.call(
        f"{league}results/", {"date": "2024-03-01", "edition": "classic", "winner": "allies", **teams}
    )
    season = organiser.call(
        f"{league}seasons/", {"name": "2024", "starts": "2024-01-01", "ends": "2024-12-31"}
    )
    phone.page.goto(f"{organiser.league}/events/new?season={season['id']}")
    phone.tap("From scratch")
    phone.find("Format", "combobox").select_option("round-robin")
    phone.find("Scenario", "combobox").select_option("classic")
    expect(phone.find("House rules")).to_be_visible()
    phone.tap("Add a criterion")
    phone.tap("More of chosen territories")
    phone.find("Find a territory", "searchbox").fill("Karelia")
    phone.tap("Karelia")
    phone.back()
    phone.tap("Add a criterion")
    phone.tap("More of chosen territories")
    phone.tap("Count these 1")
    phone.tap("Create the event")
    expect(phone.find("2 entrants, by seed", "region")).to_contain_text(re.compile("Bob.*Ann"))
    phone.tap("On to round 1", "link")
    phone.tap("Pair round 1")
    phone.tap("Publish round 1")
    phone.tap("Sheet of QR codes", "link")
    expect(phone.find("QR code to join", "img")).to_be_visible()
    phone.page.emulate_media(media="print")
    expect(phone.find("Print")).to_be_hidden()
    phone.screenshot("event-print")
    phone.page.emulate_media(media="screen")
    phone.tap("Back", "link")
    phone.tap("Entrants", "link")
    phone.tap("Late entry")
    phone.tap("Increase points")
    phone.find("Find or add a name", "searchbox").fill("Cy")
    phone.screenshot("event-late")
    phone.tap("Add Cy")
    phone.tap("Done, with 3 entrants")
    phone.tap("Standings", "link")
    expect(phone.find("Cy", "row")).to_contain_text("½")
    phone.tap("More", "link")
    phone.tap("Change the rules", "link")
    phone.find("Hours", "spinbutton").fill("3")
    phone.tap("Save the rules")
    expect(phone.find("Rules", "region")).to_contain_text("3 h a round")
    expect(phone.find("When time is called", "region")).to_contain_text("Karelia")
    phone.tap("Tables", "link")
    phone.tap("Start the clock")
    phone.tap("+5 min")
    expect(phone.find("Round clock", "timer")).to_contain_text(re.compile(r"3:0[1-5]:"))
    look(phone, "event-clock")
    phone.tap("Table 1")
    phone.tap("Sit as referee")
    expect(phone.text("Round 1, table 1", exact=True)).to_be_visible()
    phone.screenshot("event-referee")


def test_a_spreadsheet_is_asked_about_imported_and_exported(organiser, phone):
    organiser.call(f"/api/v1{organiser.league}/players/", {"name": "René Dupont"})
    text = "Our club\nDate;Edition;Axis;Allies;Winner;Town\n03/04/2024;Classic;Rene Dupont;Zoë;Allies;Ayr\n"
    phone.page.goto(f"{organiser.league}/transfer")
    expect(phone.find("Past results")).to_be_visible()
    look(phone, "transfer")
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Past results")
    chooser.value.set_files({"name": "games.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")})
    phone.tap("3 April 2024")
    look(phone, "transfer-question")
    phone.tap("Continue")
    phone.tap("The same as René Dupont")
    phone.tap("Continue")
    expect(phone.text("Column Town")).to_be_visible()
    expect(phone.text("Zoë beat René Dupont")).to_be_visible()
    look(phone, "transfer-preview")
    phone.tap("Import 1 result and 1 player")
    with phone.page.expect_download() as download:
        phone.tap(phone.find("Export the confirmed results", "region").get_by_role("button", name="CSV"))
    assert "2024-04-03,classic,René Dupont,Zoë,allies" in download.value.path().read_text("utf-8")
