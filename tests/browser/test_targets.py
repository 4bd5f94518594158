"""The list of targets, the map's sea zones, and the map beside the turn on a tablet."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.battles import SEATS, pictured, region
from tests.browser.test_map import touch

ASHORE = """zones => zones.filter(zone => {
    const coast = document.querySelector(".map-coast");
    const middle = new DOMPoint().matrixTransform(zone.getScreenCTM());
    return coast.isPointInFill(middle.matrixTransform(coast.getScreenCTM().inverse()));
}).map(zone => zone.dataset.zone)"""


def in_combat(service, **options):
    game = service.new_game(**options)
    game.act("purchase")
    return game


def names(phone):
    return region(phone, "Targets").locator(".target-name").all_inner_texts()


def touch_zone(phone, zone):
    box = phone.page.locator(f"[data-zone={zone}]").bounding_box()
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_target_says_what_it_wins_and_keeps_its_place(service, phone):
    game = in_combat(service, national_objectives=True)
    game.act("capture", territory="baltic-states")
    phone.sit(game)
    ukraine = phone.find("Ukraine", exact=True)
    expect(ukraine).to_have_accessible_description("Soviet Union +2")
    pictured(region(phone, "Targets"), "1 transport, 1 battleship")
    before = names(phone)
    with phone.takes_taps(2):
        phone.tap("East Poland")
        phone.tap("Capture", exact=True)
    expect(ukraine).to_have_accessible_description("Soviet Union +2, completes an objective: +5")
    expect(phone.find("East Poland", exact=True)).to_have_accessible_description("Germany Taken")
    expect(phone.find("Attack East Poland", "link")).to_be_hidden()
    phone.tap(ukraine)
    pictured(region(phone, "As set up"), "2 infantry")
    phone.screenshot("target-sheet")
    phone.tap("Capture", exact=True)
    expect(ukraine).to_be_disabled()
    assert names(phone)[: len(before) - 5] == before[:-5]  # the last five are sea zones
    phone.screenshot("targets")
    phone.audit()
    phone.holds_at_double_text("targets")
    with phone.takes_taps(1):
        phone.tap("Attack Sea Zone 12", "link")
    expect(phone.page).to_have_url(re.compile(r"/battle\?zone=sz-12&power=germany$"))


@pytest.mark.parametrize("scenario", ["anniversary-1941", "spring-1942", "classic"])
def test_every_sea_zone_floats_in_water(service, new_phone, scenario):
    game = service.new_game(scenario)
    phone = new_phone(width=2600, height=1400).sit(game, path="/map")
    zones = phone.page.locator("[data-zone]")
    expect(zones).to_have_count(len(game.get("reference/")["board"]["sea_zones"]))
    phone.screenshot(f"seas-{scenario}")
    assert zones.evaluate_all(ASHORE) == []


def test_the_zones_of_an_unknown_board_are_placed_by_their_coasts(service, new_phone):
    game, phone = service.new_game(), new_phone(width=2600, height=1400)
    reference = game.get("reference/")
    lake = {"id": "lake", "name": "Lake", "number": 99, "adjacent": ["turkey", "ukraine"], "units": {}}
    reference["board"]["sea_zones"].append(lake)
    phone.page.route("**/reference/", lambda route: route.fulfill(json=reference))
    phone.sit(game, path="/map")
    expect(phone.page.locator("[data-zone=sz-24]")).to_be_visible()
    phone.screenshot("seas-derived")
    assert phone.page.locator("[data-zone]").evaluate_all(ASHORE) == []


def test_a_tablet_has_the_map_and_score_beside_the_turn_and_a_phone_has_not(service, new_phone):
    game = in_combat(service)
    phone = new_phone().sit(game)
    expect(region(phone, "Targets")).to_be_visible()
    expect(phone.find("Map and score", "complementary")).to_be_hidden()

    tablet = new_phone(width=1024, height=768).sit(game)
    germany = tablet.find("Map and score", "complementary").get_by_role("row", name="Germany")
    expect(germany.get_by_role("cell")).to_have_text(["31", "31"])
    touch(tablet, "karelia")
    expect(tablet.find("Attack", "link", exact=True)).to_be_visible()
    tablet.tap("Capture", exact=True)
    expect(germany.get_by_role("cell")).to_have_text(["33", "31"])
    expect(tablet.page.get_by_role("dialog")).to_be_hidden()
    tablet.screenshot("tablet")
    tablet.audit()
    expect(tablet.page.locator("[data-zone=sz-2]")).to_be_visible()
    touch_zone(tablet, "sz-2")
    pictured(region(tablet, "As set up"), "1 transport, 1 battleship")
    tablet.screenshot("tablet-zone")
    tablet.tap("Attack", "link", exact=True)
    expect(tablet.page).to_have_url(re.compile(r"/battle\?zone=sz-2&power=germany$"))


def test_at_a_strict_table_only_the_power_on_turn_attacks_from_the_map(service, new_phone):
    game = service.new_game(seats=SEATS, strict_seats=True)
    allies = new_phone(width=1024, height=768).sit(game, game.get()["seats"][1]["number"])
    touch(allies, "karelia")
    pictured(region(allies, "As set up"), "5 infantry, 1 artillery, 1 AA gun")
    expect(allies.find("Attack", "link")).to_have_count(0)
    expect(allies.find("Capture", exact=True)).to_have_count(0)
