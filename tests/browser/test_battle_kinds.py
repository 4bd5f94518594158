"""Assaults, several defenders, China, paratroopers, and what is each edition's own."""

from playwright.sync_api import expect

from tests.browser import battles
from tests.browser.battles import add, answer, group, load, look, pictured, region, roll, shows_result


def test_an_assault_loses_cargo_at_sea_and_then_retreats_in_part(service, phone):
    phone.sit(service.new_game(), path="/battle?territory=karelia")
    phone.tap("Amphibious", "radio")
    phone.tap("Sea battle first", "switch")
    phone.tap("Sea Zone 4")
    add(phone, "Attacking fleet", {"transport": 2, "fighter": 1})
    add(phone, "Troops to land", {"infantry": 2, "tank": 2})
    phone.tap(group(phone, "Troops to land").get_by_role("button", name="Add tank"))
    expect(
        phone.text("2 transports cannot carry 2 infantry, 3 tanks. A transport carries one")
    ).to_be_visible()
    phone.tap("Loads 1 infantry + 1 tank")
    phone.tap(group(phone, "Transport 2").get_by_role("button", name="Unload"))
    load(phone, 2, "tank", "tank")
    expect(phone.text("1 transport cannot carry 2 tanks.")).to_be_visible()
    phone.tap(group(phone, "Transport 2").get_by_role("button", name="Unload"))
    load(phone, 2, "infantry")
    look(phone, "loads")
    add(phone, "Overland and by air", {"artillery": 1})
    add(phone, "Defending fleet", {"submarine": 1})
    add(phone, "Defending units", {"infantry": 1})
    phone.tap("Begin battle")

    battles.use_real_dice(phone)
    answer(phone, "Stay and fight")
    roll(phone, 1)
    pictured(group(phone, "Suggested casualties"), "1 transport carrying 1 infantry")
    look(phone, "cargo")
    answer(phone, "Accept")
    answer(phone, "Press the attack")
    answer(phone, "Submerge")
    phone.page.reload()

    pictured(phone.find("Seaborne", "rowgroup"), "1 infantry, supported", "1 tank")
    roll(phone, 6, 6, 6)
    roll(phone, 6)
    expect(phone.find("Retreat", exact=True)).to_be_enabled()
    look(phone, "ashore")
    phone.tap("Retreat", exact=True)
    pictured(group(phone, "These retreat"), "1 artillery")
    pictured(group(phone, "These must stay"), "1 infantry", "1 tank")
    look(phone, "retreat")
    answer(phone, "Retreat")
    roll(phone, 6, 3)
    roll(phone, 6)

    shows_result(phone, "Germany takes Karelia S.S.R.")
    expect(phone.text("Part of the attack retreated")).to_be_visible()
    pictured(group(phone, "Germany loses as cargo"), "1 infantry")
    pictured(
        region(phone, "Sea Zone 4").get_by_role("group", name="Germany loses", exact=True), "1 transport"
    )
    pictured(
        region(phone, "Karelia S.S.R.").get_by_role("group", name="Germany retreats with"), "1 artillery"
    )
    look(phone, "assault-result")


def test_several_defenders_share_out_their_casualties_after_aa_fire(service, phone):
    phone.sit(service.new_game(), path="/battle?territory=karelia")
    add(phone, "Attacking units", {"tank": 1, "fighter": 1})
    add(phone, "Defending units", {"infantry": 1, "AA gun": 1})
    phone.tap("United Kingdom")
    add(phone, "Defending units", {"fighter": 1})
    phone.tap("Begin battle")

    roll(phone, 1)
    pictured(group(phone, "Lost"), "1 fighter")
    roll(phone, 3)
    pictured(group(phone, "Suggested casualties"), "1 infantry, Soviet Union")
    phone.tap("Change")
    phone.tap("Decrease infantry of Soviet Union")
    expect(phone.find("Accept")).to_be_disabled()
    phone.tap("Increase infantry of Soviet Union")
    phone.tap("Increase fighter of United Kingdom")
    look(phone, "change")
    answer(phone, "Accept")
    roll(phone, 6, 4)

    shows_result(phone, "Soviet Union and United Kingdom hold")
    expect(phone.text("IPCs lost:")).to_contain_text("Soviet Union 0, United Kingdom 10")


def test_a_destroyer_stops_the_first_strike_and_defenceless_transports_sink_with_their_cargo(service, phone):
    phone.sit(service.new_game(), path="/battle")
    battles.choose_zone(phone, "Karelia")
    add(phone, "Attacking fleet", {"destroyer": 1})
    add(phone, "Defending fleet", {"submarine": 1, "transport": 2})
    phone.tap("Cargo none")
    add(phone, "Troops aboard", {"tank": 1})
    phone.tap("Begin battle")
    roll(phone, 2)
    pictured(group(phone, "Hit, may fire back"), "1 submarine")
    roll(phone, 2)
    shows_result(phone, "Germany wins at sea")
    pictured(group(phone, "Soviet Union loses as cargo"), "1 tank")
    expect(phone.text("IPCs lost:")).to_contain_text("Soviet Union 25")  # 6 + 2 * 7 + 5
    expect(group(phone, "Soviet Union: defenceless")).to_be_visible()


def test_china_attacks_on_the_us_turn_and_an_empty_territory_falls_at_once(service, phone):
    game = service.new_game()
    game.pass_until("usa")
    phone.sit(game, path="/battle")
    phone.tap("China", "radio")
    battles.choose_target(phone, "Manchuria")
    expect(group(phone, "Attacking units").locator(".unit-name")).to_have_text(["infantry", "fighter"])
    add(phone, "Attacking units", {"infantry": 1})
    expect(phone.find("Begin battle")).to_be_disabled()
    phone.tap("Nobody defends", "switch")
    phone.tap("Attack unopposed")
    shows_result(phone, "China takes Manchuria")
    assert game.state["territories"]["manchuria"]["controller"] == "china"


def test_bombers_drop_paratroopers_once_they_are_developed(service, phone):
    position = {"powers": {"germany": {"technologies": ["paratroopers"]}}}
    phone.sit(service.new_game(research=True, position=position), path="/battle?territory=karelia")
    add(phone, "Attacking units", {"bomber": 1})
    add(phone, "Paratroopers, one to a bomber", {"infantry": 1})
    add(phone, "Defending units", {"infantry": 1})
    phone.tap("Begin battle")
    roll(phone, 6, 4)
    roll(phone, 6)
    shows_result(phone, "Germany takes Karelia S.S.R.")


def test_in_classic_a_transport_fires_back_and_a_submarine_withdraws_after_the_round(service, phone):
    phone.sit(service.new_game("classic"), path="/battle")
    battles.declare_sea_battle(phone, {"submarine": 2}, {"transport": 1})
    roll(phone, 6, 6)
    roll(phone, 1)
    answer(phone, "Withdraw")
    shows_result(phone, "The submarines slip away")
    expect(phone.text("IPCs lost:")).to_contain_text("U.S.S.R. 8")


def test_in_spring_1942_one_ship_bombards_for_each_unit_landed_and_its_victim_fires_back(service, phone):
    game = service.new_game("spring-1942")
    game.pass_until("uk")
    phone.sit(game, path="/battle")
    battles.choose_target(phone, "Norway")
    expect(phone.find("Amphibious", "radio")).to_be_checked()
    add(phone, "From transports", {"infantry": 1})
    add(phone, "Bombarding ships", {"battleship": 1, "cruiser": 1})
    look(phone, "assault")
    add(phone, "Defending units", {"infantry": 1})
    phone.tap("Begin battle")
    roll(phone, 4)
    pictured(group(phone, "Hit, may fire back"), "1 infantry")
    roll(phone, 2)
    shows_result(phone, "Both sides are destroyed")
    assert game.state["territories"]["norway"]["controller"] == "germany"
