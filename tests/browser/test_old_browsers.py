"""Chromium, made to lack what older browsers lack. What fails in the browser is never blamed on the wifi."""

import re

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser import battles
from tests.browser.test_bad_wifi import buy_a_tank, treasury_is

# What Safari gained after 15.4, and the app or a library might reach for.
SINCE_15_4 = {
    "AbortSignal": ["timeout", "any"],
    "Array": ["fromAsync"],
    "Array.prototype": ["toReversed", "toSorted", "toSpliced", "with"],
    "CanvasRenderingContext2D.prototype": ["roundRect"],
    "Element.prototype": ["checkVisibility"],
    "HTMLElement.prototype": ["showPopover"],
    "HTMLFormElement.prototype": ["requestSubmit"],
    "Map": ["groupBy"],
    "Navigator.prototype": ["userActivation", "vibrate", "wakeLock"],
    "Object": ["groupBy"],
    "Promise": ["withResolvers", "try"],
    "Response": ["json"],
    "Set.prototype": ["union", "intersection", "difference", "isSubsetOf"],
    "URL": ["canParse", "parse"],
    "window": ["CompressionStream", "Iterator", "OffscreenCanvas", "navigation", "requestIdleCallback"],
}
WIFI = re.compile("wifi|out of reach|cannot be reached|offline", re.I)


def without_css(phone, *features):
    """The browser knows none of these words: they are misspelled in every style sheet."""

    def misspell(route):
        text = (settings.APP_FOLDER / "assets" / route.request.url.rpartition("/")[2]).read_text()
        for feature in features:
            text = text.replace(feature, feature[:2] + "x" + feature[2:])
        route.fulfill(body=text, content_type="text/css")

    phone.page.route("**/assets/*.css", misspell)


def test_a_turn_and_a_battle_are_played_with_what_ios_15_4_has(service, phone):
    phone.page.add_init_script(
        "".join(f"delete {owner}.{name};" for owner, names in SINCE_15_4.items() for name in names)
    )
    without_css(phone, "color-mix(", ":clip", "overscroll-behavior")
    game = service.new_game()
    buy_a_tank(phone.sit(game))
    treasury_is(phone, 26)
    phone.tap("Battle board", "link")
    battles.declare_land_battle(phone, "karelia", {"tank": 2}, {"infantry": 1})
    battles.use_real_dice(phone)
    battles.look(phone, "ios-15-battle")
    battles.answer(phone, "1 hit")
    battles.answer(phone, "0 hits")
    battles.shows_result(phone, "Germany takes Karelia S.S.R.")
    for page, shown in (("score", "Germany"), ("log", "Karelia"), ("map", "Germany")):
        phone.page.goto(f"/games/{game.id}/{page}")
        expect(phone.text(shown).locator("visible=true").first).to_be_visible()
        battles.look(phone, f"ios-15-{page}")


def test_the_build_holds_nothing_that_ios_15_4_cannot_read_and_calls_nothing_that_it_lacks():
    statics = [
        rf"\b{owner}\.{name}\(" for owner, names in SINCE_15_4.items() for name in names if owner.isalpha()
    ]
    scripts = "|".join(
        [*statics, r"\(\?<[=!]", r"\bstatic\s*\{", r"\.(requestSubmit|roundRect|showPopover)\("]
    )
    styles = (
        r"[{;}]&|@container|@property|@scope|subgrid|light-dark\(|oklch\(|\d(cq[whib]|r?lh)\b|\(width\s*[<>]"
    )
    for suffix, pattern in (("js", scripts), ("css", styles)):
        files = list(settings.APP_FOLDER.glob(f"assets/*.{suffix}"))
        assert files
        assert [
            (file.name, found[0]) for file in files if (found := re.search(pattern, file.read_text()))
        ] == []


@pytest.mark.parametrize("reads_the_script", [True, False])
def test_an_older_browser_is_told_that_it_is_too_old(phone, reads_the_script):
    without_css(phone, ":has(", "dvh")
    if not reads_the_script:
        phone.page.route("**/assets/*.js", lambda route: route.abort())
    phone.page.goto("/")
    expect(phone.find("This browser is too old for Referee", "heading")).to_be_visible()
    expect(phone.text("Referee is loading")).to_be_hidden()
    phone.screenshot("too-old")


def test_a_browser_that_is_new_enough_is_not_called_old_when_the_script_does_not_arrive(phone):
    phone.page.route("**/assets/*.js", lambda route: route.abort())
    phone.page.goto("/")
    expect(phone.text("Referee is loading")).to_be_visible()
    expect(phone.text("too old")).to_be_hidden()


@pytest.mark.parametrize("page", ["game", "new game"])
def test_a_script_error_in_a_request_is_not_reported_as_a_lost_connection(service, phone, page):
    phone.page.add_init_script("delete window.AbortController")
    if page == "game":
        phone.sit(service.new_game())
    else:
        phone.page.goto("/new")
    expect(phone.text("AbortController is not defined")).to_be_visible()
    expect(phone.text(WIFI)).to_have_count(0)


def test_a_script_error_in_a_late_screen_is_not_reported_as_a_lost_connection(service, phone):
    phone.page.route(
        "**/assets/Banker-*.js", lambda route: route.fulfill(body="missing()", content_type="text/javascript")
    )
    phone.sit(service.new_game(), path="/banker")
    expect(phone.text("missing is not defined")).to_be_visible()


def test_a_wifis_sign_in_page_in_place_of_an_answer_is_a_lost_connection(phone):
    phone.page.route(
        "**/api/**", lambda route: route.fulfill(body="<h1>Sign in</h1>", content_type="text/html")
    )
    phone.page.goto("/new")
    expect(phone.text("Referee cannot be reached")).to_be_visible()
