"""A game on a variant's board says nothing about the printed scenario's balance."""

import pytest

from tests.api.client import API, Phone, answer, call
from tests.leagues.club import Tournament
from tests.leagues.owners import filled
from tests.leagues.test_event_setups import new_sheet


def richer(sheet):
    sheet["powers"][0]["starting_ipcs"] += 10
    return sheet | {"name": "Rich start"}


def dearer_land(sheet):
    sheet["territories"][0]["ipc"] += 1
    return sheet | {"name": "D" * 60}


def translated(sheet):
    for land in sheet["territories"]:
        land["name"] = land["name"].upper()
    return sheet | {"name": "In capitals"}


def reported(club, **wanted):
    """The scenario of the result of a game that is set up so, and conceded."""
    ann, _ = club.member("Ann"), club.member("Bob")
    phone = Phone(answer(call("POST", API + "games/", wanted), 201))
    powers = phone.get("reference/")["board"]["powers"]
    players = {"Ann": "axis", "Bob": "allies"}
    seats = [{"name": n, "powers": [p["id"] for p in powers if p["side"] == players[n]]} for n in players]
    phone.put("seats/", {"seats": seats})
    phone.put("seat/", {"seat": 1})
    phone.act("finish", by="concession", winner="axis")
    return ann.post("games/", {"game": phone.id, "token": phone.token})["result"]["game"]["scenario"]


@pytest.mark.parametrize(
    ("scenario", "change", "counted_as"),
    [
        ("classic", richer, "Rich start (own board)"),
        ("anniversary-1941", dearer_land, "D" * 48 + " (own board)"),
        ("classic", translated, "classic"),
        ("spring-1942", translated, "spring-1942"),
        ("anniversary-1941", translated, "anniversary-1941"),
        ("anniversary-1942", translated, "anniversary-1942"),
        ("world-at-war", filled, "world-at-war"),
    ],
)
def test_a_sheet_counts_as_its_scenario_only_if_it_changes_no_figure(club, scenario, change, counted_as):
    assert reported(club, scenario=scenario, board=new_sheet(club, scenario, change)["id"]) == counted_as


def test_house_rules_leave_a_game_in_its_scenario(club):
    options = {
        "starting_ipcs": {"germany": 50},
        "territory_values": {"karelia": 5},
        "costs": {"ussr": {"tank": 4}},
    }
    assert reported(club, scenario="anniversary-1941", options=options) == "anniversary-1941"


def test_an_event_on_a_variant_has_a_line_of_its_own_on_the_balance_page(club):
    club.record("A", "B", "allies", edition="classic", scenario="classic")
    event = Tournament(club, "AB", scenario="classic", board=new_sheet(club, "classic", richer)["id"])
    event.publish()
    club.organiser.post(
        f"{event.path}matches/{event.matches[0]['id']}/result/", {"outcome": {"winner": "axis"}}
    )
    lines = {line["scenario"]: line["share"]["rate"] for line in club.organiser.get("balance/")["results"]}
    assert lines == {"classic": 0, "Rich start (own board)": 1}
