"""Accounts, leagues and results, from a phone."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.laptop import shown_link
from tests.browser.leagues import League
from tests.leagues.club import game
from tests.service import ServedGame


def fill(phone, label, text, role=None):
    (phone.find(label, role) if role else phone.page.get_by_label(label, exact=True)).fill(text)


def choose(phone, label, option):
    phone.find(label, "combobox", exact=True).select_option(label=option)


def look(phone, name, shown):
    expect(shown).to_be_visible()
    phone.audit()
    phone.screenshot(f"leagues-{name}")


def sign_up(phone, username):
    fill(phone, "Username", username, "textbox")
    phone.tap("Sign up")


def pick(phone, name):
    fill(phone, "Find", name, "searchbox")
    phone.find("Find", "searchbox").press("Enter")


def test_a_league_is_founded_and_a_newcomer_claims_a_record_in_it(service, new_phone):
    olga, ann = new_phone(), new_phone()
    olga.page.goto("/")
    olga.tap("Leagues and tournaments", "link")
    olga.tap("Start a league", "link")
    look(olga, "sign-up", olga.find("Sign up"))
    sign_up(olga, "olga")
    fill(olga, "Name", "Harbour Club")
    olga.tap("Ratings")
    fill(olga, "K", "20")
    look(olga, "found", olga.find("Start the league"))
    olga.tap("Start the league")
    look(olga, "first-steps", olga.find("First steps", "region"))
    league = urlsplit(olga.page.url).path

    olga.tap("Add a season", "link")
    olga.tap("Total points", "radio")
    fill(olga, "Win", "2,5")
    look(olga, "season", olga.find("Add the season"))
    olga.tap("Add the season")
    olga.tap("Report a result", "link")
    choose(olga, "Game", "A World at War (GMT)")
    for side, name in (("Axis", "Ann"), ("Allies", "Bob")):
        olga.tap(f"Add a player to the {side}")
        pick(olga, name)
    olga.tap("Report")
    expect(olga.page.get_by_role("alert")).to_contain_text("Say who won.")
    olga.tap("Axis", "radio")
    choose(olga, "Germany fell", "Fall 1945")
    olga.tap("Report")
    expect(olga.find("Ann beat Bob", "heading")).to_be_visible()
    expect(olga.text("Fall 1945")).to_be_visible()
    olga.page.goto(league)
    expect(olga.find("Ann", "row")).to_have_text(re.compile(r"1Ann\s*1\W0\W02\.5"))

    olga.tap("More", "link")
    look(olga, "more", olga.find("Organise", "region"))
    olga.tap("Invite players", "link")
    look(olga, "invite", olga.find("QR code to join the league", "img"))
    ann.page.goto(league)
    expect(ann.text("This league is private")).to_be_visible()
    ann.page.goto(shown_link(olga))
    sign_up(ann, "annie")
    ann.tap("Join the league")
    look(ann, "who-are-you", ann.find("Bob"))
    ann.tap("Ann")
    ann.tap("This is me")
    expect(ann.text("Your claim waits for an organiser")).to_be_visible()

    olga.page.goto(league)
    olga.tap("1 claim to a record", "link")
    look(olga, "members", olga.text("Is annie Ann?"))
    olga.tap("Approve")
    olga.tap("annie Player · Ann")
    olga.tap("Referee", "radio")
    look(olga, "member", olga.find("Save"))
    olga.tap("Save")
    expect(olga.find("annie Referee · Ann")).to_be_visible()
    ann.page.goto(f"{league}/players")
    expect(ann.find("Ann You · 1 game 1510", "link")).to_be_visible()  # half of K = 20


def test_a_result_by_hand_is_disputed_and_a_referee_corrects_it(service, new_phone):
    league = League(service)
    ann, bob = (league.member(name).on(new_phone(), league.page) for name in ("Ann", "Bob"))
    ann.tap("Report a result", "link")
    choose(ann, "Scenario", "Anniversary 1942")
    ann.tap("Me for the Axis")
    ann.tap("Germany")
    ann.tap("Add a player to the Allies")
    ann.tap("Bob")
    ann.tap("Axis", "radio")
    ann.screenshot("leagues-report-top")
    choose(ann, "Ended by", "Concession")
    ann.tap("Bid and rounds")
    fill(ann, "Bid", "9")
    fill(ann, "Rounds", "7")
    ann.tap("Cities and income")
    fill(ann, "Axis cities", "12")
    ann.tap("Options and note")
    fill(ann, "Options", "low luck, no research")
    look(ann, "report", ann.find("Report"))
    ann.tap("Report")
    expect(ann.find("Withdraw")).to_be_visible()
    reported = league.results[0]["game"]
    assert reported["axis"][0]["powers"] == ["germany"]
    assert [
        reported[key] for key in ("scenario", "ended_by", "bid", "bid_side", "rounds", "cities", "options")
    ] == [
        "anniversary-1942",
        "concession",
        9,
        "allies",
        7,
        {"axis": 12},
        ["low luck", "no research"],
    ]

    bob.page.reload()
    look(bob, "waiting", bob.find("Waiting for you", "region"))
    bob.tap("Ann beat Bob", "link")
    look(bob, "result", bob.find("Confirm"))
    bob.tap("Dispute")
    fill(bob, "What is wrong?", "It was <b>I</b> who won")
    bob.tap("Send the dispute")
    expect(bob.text("“It was <b>I</b> who won”", exact=True)).to_be_visible()

    referee = league.organiser.on(new_phone(), league.page)
    referee.tap("Ann beat Bob", "link")
    referee.tap("Rule on it")
    look(referee, "ruling", referee.find("It stands"))
    referee.tap("Correct it", "link")
    referee.tap("Allies", "radio")
    fill(referee, "Reason", "Both agree now")
    referee.tap("Save the correction")
    expect(referee.find("Bob beat Ann", "heading")).to_be_visible()
    expect(referee.find("History", "region")).to_contain_text(
        "Corrected winner from axis to allies: “Both agree now”"
    )
    referee.tap("Rule on it")
    referee.tap("It is void")
    fill(referee, "Reason", "A practice game")
    referee.tap("Void the result")
    expect(referee.text("It does not count.")).to_be_visible()


def test_a_report_whose_answer_is_lost_is_sent_again_once_and_can_be_withdrawn(service, phone):
    league = League(service)
    league.member("Ann").on(phone, f"{league.page}/report")
    phone.tap("Me for the Allies")
    phone.tap("Add a player to the Axis")
    pick(phone, "Zoë")
    phone.tap("Nobody", "radio")

    def lose_the_answer(route):
        request = route.request
        service.call(urlsplit(request.url).path, request.post_data_buffer, headers=request.headers)
        route.abort()

    phone.page.route("**/results/", lose_the_answer, times=1)
    phone.tap("Report")
    expect(phone.page.get_by_role("alert")).to_contain_text("cannot be reached")
    assert len(league.results) == 1
    phone.tap("Report")
    expect(phone.find("Zoë drew with Ann", "heading")).to_be_visible()
    phone.tap("Withdraw")
    phone.tap("Withdraw")
    expect(phone.text("It does not count.")).to_be_visible()
    assert [result["status"] for result in league.results] == ["void"]


def test_a_finished_game_is_reported_in_three_taps_with_nothing_typed(service, new_phone):
    league, table = League(service), service.new_game("classic")
    ann, bob = league.member("Ann"), league.member("Bob")
    League(service, "Another Club").admit(ann, "Ann")
    phones = []
    for account, seat in ((ann, 2), (bob, 1)):  # the seats bear only their powers' names
        phone = account.on(new_phone())
        with phone.page.expect_response("**/account/sittings/"):
            phones.append(phone.sit(table, seat))
    ann, bob = phones
    table.act("finish", by="concession", winner="axis")
    look(ann, "finished", ann.find("Report to a league"))
    with ann.takes_taps(3):
        ann.tap("Report to a league")
        ann.tap("Tuesday Club")
        look(ann, "draft", ann.find("Report", exact=True))
        ann.tap("Report", exact=True)
    expect(ann.text("Not confirmed")).to_be_visible()
    with bob.takes_taps(2):
        bob.tap("Report to a league")
        look(bob, "confirm", bob.find("Ann beat Bob", "heading"))
        bob.tap("Confirm", exact=True)
    expect(bob.text("It counts.", exact=True)).to_be_visible()
    [result] = league.results
    assert (result["status"], result["game"]["ended_by"]) == ("confirmed", "concession")
    assert [part["powers"] for part in result["game"]["axis"]] == [["germany", "japan"]]


def test_an_events_table_loads_the_events_card_and_offers_no_other_report(service, phone):
    organiser = League(service).organiser
    event = f"events/{organiser.call('events/', {'name': 'Open', 'scenario': 'classic'})['id']}/"
    organiser.call(
        f"{event}entrants/", {"entrants": [{"players": [{"name": name}]} for name in ("Ann", "Bob")]}
    )
    for step in ("rounds/1/", "rounds/1/publish/"):
        organiser.call(event + step, method="POST")
    [match] = organiser.call(event)["rounds"][0]["matches"]
    table = ServedGame(service, organiser.call(f"{event}matches/{match['id']}/referee/", method="POST"))
    with phone.page.expect_response("**/assets/EventTable*.js"):
        phone.sit(table, 1)
    table.act("finish", by="concession", winner="axis")
    expect(phone.find("The Axis win", "heading")).to_be_visible()
    with phone.page.expect_response("**/assets/EventTable*.js"):
        phone.page.reload()
    expect(phone.find("The Axis win", "heading")).to_be_visible()
    expect(phone.find("Report to a league")).to_have_count(0)


def test_a_visitor_reads_a_public_league_and_its_organiser_merges_a_duplicate(service, new_phone):
    league = League(service, "Open Ladder", public=True, provisional_games=3)
    season = {"name": "Spring", "starts": "2024-03-01", "ends": "2024-03-31", "minimum_games": 2}
    league.organiser.call("seasons/", season)
    as_germany = [{"name": "Ann", "powers": ["germany"]}]
    for day, winner in ((1, "axis"), (8, "axis"), (15, "allies"), (22, "axis")):
        played = game("Ann", "Bob", winner, day, bid=6 * (day > 8), bid_side="allies") | {"axis": as_germany}
        league.organiser.call("results/", played)
    league.record("Cy", "Robert", None, 23, edition="classic")

    phone = new_phone()
    phone.page.goto("/leagues")
    look(phone, "list", phone.find("Open Ladder", "link"))
    phone.tap("Open Ladder", "link")
    look(phone, "table", phone.find("Cy 1 game short", "link"))
    expect(phone.find("Report a result", "link")).to_have_count(0)
    phone.tap("Results", "link")
    look(phone, "results", phone.find("Cy drew with Robert", "link"))
    phone.tap("Ratings", "link")
    look(phone, "ratings", phone.find("Provisional", "region"))
    phone.tap("Ann", "link")
    # 1516, 1530.5, 1511.7, and then 32 * (1 - 0.534) more.
    chart = phone.page.get_by_role("img", name="Rating from 1500 to 1527")
    look(phone, "player", chart.locator("canvas"))
    phone.page.emulate_media(color_scheme="dark")
    expect(phone.find("Germany 3 0 1", "row")).to_be_visible()
    phone.screenshot("leagues-player-dark")
    phone.page.goto(f"{league.page}/balance")
    # Wilson's interval for 3 of 4.
    look(phone, "balance", phone.find("All games: the Axis win 75%, likely 30% to 95%", "img"))

    league.organiser.on(phone, f"{league.page}/players")
    phone.tap("Bob", "link")
    phone.tap("Merge a duplicate")
    phone.tap("Robert")
    phone.tap("Merge", exact=True)
    expect(phone.find("Cy drew with Bob", "link")).to_be_visible()
    phone.tap("Rename")
    fill(phone, "Name", "Bobby")
    phone.tap("Save")
    expect(phone.find("Bobby", "heading")).to_be_visible()
    phone.page.goto(f"{league.page}/audit")
    look(phone, "audit", phone.text("Merged a record of 1 game into Bobby"))
    phone.page.goto(f"{league.page}/settings")
    phone.tap("Delete the league")
    fill(phone, "The league's name", "Open Ladder")
    phone.tap("Delete for good")
    expect(phone.text("None yet. Open an organiser's invitation")).to_be_visible()
