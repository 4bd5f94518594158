"""Bombing raids, rockets and AA fire on overflight."""

import pytest
from playwright.sync_api import expect


def in_combat(service, phone, *scenario, **options):
    game = service.new_game(*scenario, **options)
    game.act("purchase")
    phone.sit(game)
    return game


def raid(phone, target, bombers):
    phone.tap("Bombing raid")
    phone.tap(target)
    phone.tap("Increase bombers", times=bombers - 1)


def roll_by(phone, dice, source):
    phone.tap(phone.find(dice, "group", exact=True).get_by_role("radio", name=source))


def enter(phone, dice, faces):
    roll_by(phone, dice, "Real dice")
    for face in faces:
        phone.tap(phone.find(f"{dice} rolled", "group").get_by_role("button", name=str(face), exact=True))


def test_only_the_bombers_that_survive_real_aa_dice_roll(service, phone):
    game = in_combat(service, phone)
    raid(phone, "Russia", 3)
    enter(phone, "AA dice", [1, 4, 2])
    enter(phone, "Bombing dice", [5, 3])
    phone.screenshot("raid")
    phone.audit()
    phone.tap("Raid with 3 bombers")
    expect(phone.text("Russia takes 8 damage")).to_be_visible()
    phone.screenshot("raid-outcome")
    phone.audit()
    phone.tap("Done")
    expect(phone.find("This turn", "region")).to_contain_text("Raided Russia")
    assert game.state["territories"]["russia"]["damage"] == 8


def test_the_services_aa_gun_fires_before_real_bombing_dice_are_asked_for(service, phone):
    game = in_combat(service, phone)
    raid(phone, "Russia", 12)
    roll_by(phone, "Bombing dice", "Just total")
    phone.tap("Fire the AA gun")
    expect(phone.find("AA fire", "group").get_by_role("img")).to_have_count(12)
    survivors = 12 - game.get("log/")["results"][0]["dice"]["faces"].count(1)
    phone.find("Total", "spinbutton").fill(str(survivors))
    phone.tap(f"Raid with {survivors} bomber")
    expect(phone.text(f"Russia takes {survivors} damage")).to_be_visible()


def test_a_raid_in_classic_takes_cash(service, phone):
    game = in_combat(service, phone, "classic", position={"turn": "germany"})
    raid(phone, "Russia", 1)
    phone.tap("An AA gun defends it", "switch")
    phone.tap("Raid with 1 bomber")
    expect(phone.text("pays the bank")).to_be_visible()
    [face] = game.get("log/")["results"][0]["dice"]["faces"]
    assert game.state["powers"]["ussr"]["ipcs"] == 24 - face


def test_a_rocket_strikes_a_factory_in_range(service, phone):
    in_combat(service, phone, research=True, position={"powers": {"germany": {"technologies": ["rockets"]}}})
    phone.tap("Rocket")
    phone.tap("Caucasus")
    enter(phone, "Rocket die", [4])
    phone.tap("Fire the rocket")
    expect(phone.text("Caucasus takes 4 damage")).to_be_visible()


def test_aa_guns_fire_on_overflight_in_classic(service, phone):
    in_combat(service, phone, "classic")
    phone.tap("AA fire on overflight")
    phone.tap("Western Europe")
    phone.tap("Increase planes")
    roll_by(phone, "AA dice", "Just hits")
    phone.tap("Increase Hits")
    phone.tap("Fire the AA gun")
    expect(phone.text("AA fire shoots down 1")).to_be_visible()


@pytest.mark.parametrize("scenario", ["anniversary-1942", "spring-1942"])
def test_later_editions_have_no_fire_on_overflight(service, phone, scenario):
    in_combat(service, phone, scenario)
    expect(phone.find("Bombing raid")).to_be_visible()
    expect(phone.find("AA fire on overflight")).to_be_hidden()
