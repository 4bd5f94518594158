"""Declaring by sea zone, and results by space. The Baltic States touch only sea zone 5, Karelia also 4."""

from playwright.sync_api import expect

from tests.browser import battles
from tests.browser.battles import add, group, look, pictured, region, shows_result


def answer(game, kind, **fields):
    (battle,) = game.state["battles"]
    game.act("answer_battle", battle=battle["site"]["id"], answer={"type": kind, **fields})


def assault(game, fleet, defenders, overland):
    sea = {"attacker": fleet, "cargo": [{"tank": 1}], "defenders": {"uk": defenders}}
    land = {"territory": "baltic-states", "attacker": overland, "defenders": {"ussr": {"infantry": 1}}}
    game.act("begin_battle", sea=sea, land=land)


def line(phone, space, caption):
    return region(phone, space).get_by_role("group", name=caption, exact=True)


def test_a_coast_with_one_zone_offers_no_second_landing_and_the_service_agrees(service, phone):
    phone.sit(service.new_game(), path="/battle?territory=baltic-states")
    phone.tap("Amphibious", "radio")
    expect(group(phone, "Bombarding ships")).to_be_visible()
    phone.tap("Sea battle first", "switch")
    add(phone, "Attacking fleet", {"cruiser": 1})
    phone.tap("From another sea zone")
    why = phone.text("Baltic States touches only Sea Zone 5, so all troops land from this fleet")
    why.scroll_into_view_if_needed()
    expect(group(phone, "Landing from another sea zone")).to_have_count(0)
    look(phone, "one-zone")

    phone.tap("Enter them anyway")
    add(phone, "Landing from another sea zone", {"infantry": 1})
    add(phone, "Bombarding from that zone", {"cruiser": 1})
    add(phone, "Defending fleet", {"destroyer": 1})
    phone.tap("As set up: 3 infantry")
    phone.tap("Begin battle")
    expect(phone.page.get_by_role("dialog")).to_contain_text("No ship bombards from a zone that has a sea")


def test_a_zone_that_has_had_its_battle_says_so_and_lets_troops_land_unsupported(service, phone):
    game = service.new_game()
    fleets = {"attacker": {"cruiser": 1}, "defenders": {"uk": {"transport": 1}}}
    game.act("begin_battle", sea={"zone": "sz-5", **fleets})
    phone.sit(game, path="/battle")
    expect(phone.find("Sea battle")).to_have_count(0)
    phone.find("Search territories", "searchbox").fill("Baltic")
    expect(phone.find("Sea Zone 5 Fought over")).to_be_visible()
    look(phone, "zones")

    battles.choose_target(phone, "Baltic States")
    phone.tap("Amphibious", "radio")
    expect(group(phone, "From transports")).to_be_visible()
    expect(phone.text("No ship bombards from a zone that has a sea battle this turn")).to_be_visible()
    expect(group(phone, "Bombarding ships")).to_have_count(0)
    look(phone, "no-bombardment")
    phone.tap("Back")
    battles.choose_target(phone, "Karelia")
    phone.tap("Amphibious", "radio")
    expect(group(phone, "Bombarding ships")).to_be_visible()


def test_bulk_and_single_results_tell_each_spaces_losses_and_who_retreated(service, phone):
    game = service.new_game()
    assault(game, {"fighter": 1, "cruiser": 1, "transport": 1}, {"destroyer": 1}, {"artillery": 2})
    answer(game, "roll", faces=[6, 6])
    answer(game, "roll", faces=[1])
    answer(game, "casualties")
    answer(game, "retreat")
    answer(game, "roll", faces=[6, 6])
    answer(game, "roll", faces=[1])
    answer(game, "retreat")

    phone.sit(game, path="/combat")
    pictured(line(phone, "Sea Zone 5", "Germany loses"), "1 fighter")
    pictured(line(phone, "Sea Zone 5", "Germany retreats with"), "1 transport, 1 cruiser")
    pictured(line(phone, "Baltic States", "Germany loses"), "1 artillery")
    pictured(line(phone, "Baltic States", "Germany retreats with"), "1 artillery")
    expect(phone.text("Nothing is declared yet")).to_have_count(0)
    look(phone, "bulk-by-space")
    phone.tap(region(phone, "Baltic States").get_by_role("link"))
    pictured(line(phone, "Sea Zone 5", "Germany loses"), "1 fighter")
    pictured(line(phone, "Sea Zone 5", "Germany retreats with cargo"), "1 tank")
    pictured(line(phone, "Baltic States", "Germany retreats with"), "1 artillery")
    region(phone, "Sea Zone 5").scroll_into_view_if_needed()
    look(phone, "result-by-space")


def test_an_assault_lost_at_sea_says_so_and_its_cargo_is_counted_once(service, phone):
    game = service.new_game()
    assault(game, {"destroyer": 1, "transport": 1}, {"cruiser": 2}, {})
    answer(game, "roll", faces=[6])
    answer(game, "roll", faces=[1, 1])

    phone.sit(game, path="/combat")
    pictured(line(phone, "Sea Zone 5", "Germany loses as cargo"), "1 tank")
    expect(region(phone, "Baltic States").get_by_role("group")).to_have_count(0)
    look(phone, "bulk-lost-at-sea")
    phone.tap("The assault is lost at sea", "link")
    shows_result(phone, "The assault is lost at sea")
    look(phone, "lost-at-sea")
    phone.page.goto(f"/games/{game.id}/summary")
    pictured(region(phone, "The biggest battles"), "1 tank, 1 transport, 1 destroyer")
