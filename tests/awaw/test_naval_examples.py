"""The book's examples on ships, transports and bombardment, and what submarine warfare fills in."""

import pytest

from games.awaw.chapters.forces.stocks import stock
from games.awaw.chapters.strategic_warfare.transports import box, usable
from tests.awaw.at_sea import WEST, ship, step, usual, war_at_sea
from tests.awaw.campaigning import Game, figures

IN_PORT = {"power": "japan", "enemy": "usa", "target": "capital-3", "berth": "in-port"}


def test_20_523_a_hit_in_port_is_gone_by_the_second_strike():
    game = Game("winter 1941")
    for _ in range(2):
        assert (
            game.do("strike_ships", **IN_PORT, squadrons=1, rolls=[3, 4])
            .lines[0]
            .startswith("1 hit, undamaged:")
        )


def test_20_525_a_ship_sunk_in_port_by_a_twelve_rolls_for_one_critical_hit():
    game = Game("winter 1941")
    assert game.refused("strike_ships", **IN_PORT, squadrons=2, rolls=[6, 6, 4, 4]).code == "too-many-dice"
    ruling = game.do("strike_ships", **IN_PORT, squadrons=2, rolls=[6, 6, 4])
    assert ruling.lines[0].startswith("3 hits and a critical hit, destroyed:")


def test_20_66_damaged_transports_miss_one_allied_turn_and_cost_nothing_to_repair():
    game = war_at_sea(date="spring 1941").until("axis")
    game.do("lose_transports", ocean="atlantic", damaged=4)
    assert usable(game.until("allies").seen_by(), "atlantic").value == 16
    assert box(game.until("axis", "summer 1941").seen_by(), "atlantic").undamaged == 20
    assert stock(game.seen_by(), "britain", "transport").built == 35


def invasion(**fields):
    return Game("summer 1943").do("attack_hex", power="britain", features=["invasion"], **fields)


@pytest.mark.parametrize(
    ("french", "british", "added"), [(9, 9, 6), (18, 3, 4), (9, 30, 6), (3, 15, 6), (18, 0, 3)]
)
def test_21_526_free_french_and_british_ships_bombard_for_three_factors(french, british, added):
    support = {"fleet": british, "navies": [{"factors": french, "drm": 1}]}
    assert figures(invasion(ground=3, defenders=1, attack=support))["attack"] == 3 + added


@pytest.mark.parametrize(("defenders", "defense"), [(2, 6), (4, 12)])
def test_21_5283_an_exchange_costs_an_invasion_as_much_as_the_defense(defenders, defense):
    rulings = [
        invasion(ground=6, defenders=defenders, attack={"fleet": 36}, rolls=[die]) for die in range(1, 7)
    ]
    assert (figures(rulings[0])["attack"], figures(rulings[0])["defense"]) == (18, defense)
    exchanges = [ruling.lines[0] for ruling in rulings if ruling.lines[0].startswith("Ex:")]
    assert exchanges
    assert all(f"loses {defense}," in line for line in exchanges)


def test_22_74_nas_that_survive_one_battle_fight_in_the_next():
    game = war_at_sea("japan", "usa")
    roster = {"ships": [ship(name, "cv") for name in ("Akagi", "Kaga", "Soryu")], "cruisers": 5, "nas": 9}
    game.do("set_task_force", faction="japan", power="japan", number=1, roster=roster)
    game.until("axis")
    for ready in (9, 8):
        americans = {"power": "usa", "cruisers": 4, "more": {"number": 6}}
        game.do("begin_sea_battle", axis={"power": "japan", "task_forces": ["japan-1"]}, allies=americans)
        step(game, "form_combat_groups", numbers={"japan-1": 5})
        step(game, "search_in_battle", rolls=[6])
        assert f"strike of {ready} squadrons" in step(game, "launch_air_strike").lines[0]
        step(game, "fly_air_strike", rolls=[1, 4, 5])  # a 9 at level 1 is 1/0
        step(game, "attack_from_the_air", squadrons={"allies1-light": 1}, rolls=[1, 1])
        step(game, "end_battle_round", withdrawn=["allies"])


def offered(game):
    (form,) = (each for each in game.sheet("submarines").forms if each.fixed["waters"] == "atlantic")
    return usual(form.fields) | form.fixed


def test_submarine_warfare_is_filled_in_from_the_sheets_and_from_its_last_turn():
    game = war_at_sea(date="winter 1939").until("axis")
    first = offered(game)
    assert (first["submarines"], first["asw"], first["bases"]) == (1, 1, ())  # the American ASW stays home
    game.do(**first | {"asw": 0, "cves": 2, "bases": ["gibraltar"], "rolls": [1, 1]})
    game.do("build_sw_ships", yard="kiel", unit="submarine", count=1)
    game.until("allies").do("build_sw_ships", yard="glasgow", unit="asw", count=1)
    game.do(
        "set_resistance", power="france", surrendered={"season": "winter", "year": 1939}, override="A test"
    )
    second = offered(game.until("axis"))
    assert [second[name] for name in ("submarines", "asw", "cves")] == [2, 1, 2]
    assert second["bases"] == ("france", "gibraltar")


def test_submarine_warfare_leads_with_its_result_and_sinks_asw_for_want_of_transports():
    game = war_at_sea(date="spring 1942")
    game.do("set_transports", ocean="atlantic", undamaged=0)
    attack = {"waters": "atlantic", "submarines": 6, "asw": 1, "rolls": [6, 6, 1, 1]}  # 1/6
    ruling = game.until("axis").do("wage_submarine_warfare", **attack)
    assert ruling.lines[0] == "Atlantic: 0 transports sunk"
    assert stock(game.seen_by(WEST), "britain", "asw").built == 1
