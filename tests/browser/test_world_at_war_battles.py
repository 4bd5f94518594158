"""The World at War's rules of combat, on a phone. The figures are test data, not the printed board's."""

import re

from playwright.sync_api import expect

from benchmarks.serving import ServedGame
from tests.browser.battles import (
    add,
    answer,
    choose_target,
    group,
    look,
    pictured,
    region,
    roll,
    shows_result,
    use_real_dice,
)
from tests.combat.world_at_war_table import OPTIONS


def game_at(service, power, has=None, **owners):
    options = OPTIONS | {"position": {"turn": power, "round": 7, "powers": {power: has or {}}}}
    _, made = service.call(
        "/api/v1/games/", {"scenario": "world-at-war", "name": "TEST DATA", "options": options}
    )
    game = ServedGame(service, made)
    for territory, owner in owners.items():
        game.act("describe_territory", territory=territory, owner=owner, ipc=1, factory=False)
    return game


def test_a_banzai_attack_with_a_kamikaze_meets_an_anti_tank_gun(service, phone):
    phone.sit(game_at(service, "japan", hopeh="china"), path="/battle")
    choose_target(phone, "Hopeh")
    add(phone, "Attacking units", {"infantry": 2, "tank": 1, "fighter": 2})
    expect(phone.find("Add SS panzer")).to_have_count(0)
    add(phone, "Defending units", {"infantry": 1, "tank": 1, "AA gun": 1})
    phone.tap("Increase banzai rounds")
    phone.tap("Kamikaze", "switch")
    phone.find("Kamikaze target", "combobox").select_option(label="Tank")
    look(phone, "xeno-tactics")
    phone.tap("Begin battle")

    use_real_dice(phone)
    look(phone, "xeno-aim")
    answer(phone, "At tanks")
    roll(phone, 5)
    pictured(region(phone, "Attacker"), "2 infantry, banzai")
    pictured(region(phone, "Defender"), "1 AA gun, at tanks")
    pictured(region(phone, "Defender").get_by_role("group", name="Lost"), "1 tank")
    look(phone, "xeno-banzai")
    roll(phone, 2, 3, 6, 6)
    answer(phone, "Accept")
    roll(phone, 6, 1)

    # Nobody is asked about a retreat, and the infantry are back on 1.
    pictured(region(phone, "Attacker"), "2 infantry")
    pictured(region(phone, "Attacker").get_by_role("group", name="Lost"), "1 tank", "1 fighter")
    roll(phone, 2, 2, 3)
    shows_result(phone, "Japan takes Hopeh")


def test_heavy_bombers_raid_in_bulk(service, phone):
    game = game_at(service, "germany", {"technologies": ["heavy-bombers"]})
    game.act("describe_territory", territory="india", owner="uk", ipc=3, factory=True)
    phone.sit(game, path="/combat")
    phone.tap("Add a raid")
    phone.tap("India")
    phone.tap("They are armed heavy bombers", "switch")
    phone.tap("An AA gun defends it", "switch")
    look(phone, "xeno-raid")
    answer(phone, "Declare raid")
    expect(region(phone, "Declared, in order")).to_contain_text("1 heavy bomber, no AA gun")
    phone.tap("Resolve 1 raid")
    expect(region(phone, "Raid on India")).to_contain_text("Britain pays the bank")


def test_neutral_finns_hit_twice_and_the_odds_are_sampled(service, phone):
    phone.sit(game_at(service, "ussr", finland="neutral"), path="/battle?territory=finland")
    add(phone, "Attacking units", {"infantry": 3, "guard": 1})
    look(phone, "xeno-units")
    add(phone, "Defending units", {"infantry": 1})
    phone.tap("Begin battle")
    roll(phone, 6, 6, 6, 6)
    roll(phone, 3)
    pictured(group(phone, "Suggested casualties"), "2 infantry")
    expect(region(phone, "Odds if pressed")).to_contain_text(
        re.compile(r"Sampled: ±\s2\spoints"), timeout=60_000
    )
    look(phone, "xeno-finland")


def test_the_calculator_shows_the_margin_and_no_ipcs_without_costs(phone):
    phone.page.goto("/odds?edition=world-at-war&kind=sea&attack=fighter.1&defence=battleship.1")
    phone.tap("Increase damaged battleships")
    phone.tap("Special rules")
    phone.tap("Kamikaze", "switch")
    # The kamikaze sinks a damaged battleship 5 times in 6.
    lost = region(phone, "Result").get_by_role("group", name="Defender wins")
    expect(lost).to_contain_text(re.compile(r"1[4-9]\.\d%"), timeout=60_000)
    expect(region(phone, "Result")).to_contain_text("Sampled from 2,500 battles")
    expect(region(phone, "Outcomes")).to_contain_text("give the cost of fighters, battleships")
    expect(region(phone, "IPCs lost")).to_have_count(0)
    look(phone, "xeno-odds")
