"""The tap budgets of combat, on one phone, with the forces that Anniversary 1941 starts with.

Every attacker below can reach its battle from where it is set up, and fights only once. Referee rolls, so the
results vary, but no battle depends on another's. A scroll to a control counts as a tap.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.battles import add, region


@pytest.fixture(autouse=True)
def swipes_count(phone):
    phone.counts_swipes = True


def buy(phone, units):
    add(phone, "Units", units)
    phone.tap(f"Buy {sum(units.values())} units")


def attack(phone, name):
    """From the turn or from the last battle's result."""
    phone.tap(f"Attack {name}", "link", exact=True)
    expect(phone.find(name, "heading", exact=True, level=1)).to_be_visible()


def fight(phone, defenders):
    phone.tap(f"As set up: {defenders}", exact=True)
    phone.tap("Fight to the end")


def land_battle(phone, name, attackers, defenders):
    attack(phone, name)
    add(phone, "Attacking units", attackers)
    fight(phone, defenders)


def sea_battle(phone, number, attackers, defenders):
    attack(phone, f"Sea Zone {number}")
    add(phone, "Attacking fleet", attackers)
    fight(phone, defenders)


def assault(phone, name, forces, defenders):
    attack(phone, name)
    if not phone.find("Amphibious", "radio").is_checked():
        phone.tap("Amphibious", "radio")
    for picker, units in forces.items():
        add(phone, picker, units)
    fight(phone, defenders)


def end_turn(phone, next_power):
    phone.tap("End turn")
    expect(phone.find("End of turn", "heading")).to_be_visible()
    for question in phone.find("No", "radio", exact=True).all():
        phone.tap(question)
    phone.tap("Collect and end turn")
    expect(phone.find(next_power, "heading", level=1)).to_be_visible()


def germany(phone):
    buy(phone, {"infantry": 7, "tank": 2})
    land_battle(phone, "Baltic States", {"infantry": 3, "artillery": 1, "fighter": 1}, "3 infantry")
    land_battle(phone, "East Poland", {"infantry": 2, "tank": 4}, "2 infantry")
    land_battle(phone, "Ukraine", {"infantry": 2, "artillery": 1, "tank": 2}, "2 infantry")
    from_france, from_libya = {"infantry": 1, "tank": 1}, {"infantry": 1, "artillery": 1, "tank": 1}
    forces = {"From transports": from_france, "Overland and by air": from_libya}
    assault(phone, "Egypt", forces, "2 infantry, 1 artillery, 1 tank, 1 fighter")
    sea_battle(phone, 2, {"submarine": 1, "fighter": 1, "bomber": 1}, "1 transport, 1 battleship")
    sea_battle(phone, 6, {"submarine": 1, "fighter": 1}, "1 destroyer")
    sea_battle(phone, 12, {"submarine": 1, "fighter": 1}, "1 destroyer, 1 cruiser")
    end_turn(phone, "Soviet Union")


def soviet_union(phone):
    buy(phone, {"infantry": 5, "tank": 3})
    land_battle(phone, "Finland", {"infantry": 4, "artillery": 1}, "2 infantry")
    end_turn(phone, "Japan")


def japan(phone):
    buy(phone, {"infantry": 1, "transport": 2})
    sea_battle(phone, 53, {"destroyer": 1, "fighter": 2}, "1 battleship")
    sea_battle(phone, 56, {"fighter": 2}, "1 transport, 1 destroyer")
    sea_battle(phone, 35, {"fighter": 2}, "1 transport, 1 destroyer")
    land_battle(phone, "Yunnan", {"infantry": 3, "fighter": 1}, "1 infantry, 1 fighter")
    land_battle(phone, "Suiyuan", {"infantry": 3, "fighter": 1}, "1 infantry")
    land_battle(phone, "Fukien", {"infantry": 3, "fighter": 1}, "1 infantry")
    attack(phone, "Philippine Islands")
    phone.tap("Sea Zone 50, as set up: 1 transport, 1 destroyer")
    add(phone, "Attacking fleet", {"battleship": 1, "cruiser": 1})
    add(phone, "Troops to land", {"infantry": 3, "artillery": 1})
    fight(phone, "2 infantry")
    end_turn(phone, "United Kingdom")


def united_kingdom(phone):
    buy(phone, {"infantry": 2, "destroyer": 2, "carrier": 1, "transport": 1})
    forces = {"From transports": {"tank": 1}, "Overland and by air": {"bomber": 1}}
    assault(phone, "Morocco/Algeria", forces, "1 infantry")
    end_turn(phone, "Italy")


def italy(phone):
    buy(phone, {"tank": 2})
    forces = {
        "From transports": {"infantry": 1, "tank": 1},
        "Bombarding ships": {"battleship": 1, "cruiser": 1},
    }
    assault(phone, "Trans-Jordan", forces, "2 infantry")
    end_turn(phone, "United States")


def united_states(phone):
    buy(phone, {"carrier": 1, "fighter": 1, "transport": 1, "infantry": 3})
    end_turn(phone, "Germany")


def test_the_first_round_takes_190_taps_and_germanys_turn_70(service, phone):
    game = service.new_game(national_objectives=True)
    phone.sit(game)
    with phone.takes_taps(190):
        with phone.takes_taps(70):
            germany(phone)
        for turn in (soviet_union, japan, united_kingdom, italy, united_states):
            turn(phone)
    assert (game.state["round"], game.state["battles"]) == (2, [])
    assert len(game.get("battles/")["results"]) == 17


def declared(game):
    (battle,) = game.state["battles"]
    land = battle["site"]["engagement"]["land"]
    return land["attacker"]["units"], {force["power"]: force["units"] for force in land["defenders"]}


def test_a_land_battle_against_known_defenders_is_declared_in_7_taps(service, phone):
    game = service.new_game()
    game.act("purchase")
    phone.sit(game)
    attackers = {"infantry": 3, "artillery": 1, "fighter": 1}
    with phone.takes_taps(7):
        attack(phone, "Baltic States")
        add(phone, "Attacking units", attackers)
        phone.tap("As set up: 3 infantry")
        phone.tap("Begin battle")
    expect(region(phone, "Attacker")).to_be_visible()
    assert declared(game) == (attackers, {"ussr": {"infantry": 3}})


def test_45_units_against_40_are_declared_in_25_taps(service, phone):
    game = service.new_game()
    game.act("purchase")
    phone.sit(game)
    attackers = {"infantry": 19, "artillery": 6, "tank": 13, "fighter": 4, "bomber": 3}
    defenders = {"infantry": 26, "artillery": 4, "tank": 6, "fighter": 3}
    with phone.takes_taps(25):
        attack(phone, "Karelia S.S.R.")
        add(phone, "Attacking units", attackers)
        add(phone, "Defending units", defenders | {"AA gun": 1})
        phone.tap("Begin battle")
    expect(region(phone, "Attacker")).to_be_visible()
    assert declared(game) == (attackers, {"ussr": defenders | {"aa-gun": 1}})
