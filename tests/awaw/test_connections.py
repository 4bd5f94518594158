"""What one sheet keeps reaches the sheets that use it, through actions alone."""

import pytest

from games.awaw.chapters.combat.levels import air_drm
from games.awaw.chapters.forces.stocks import stock
from games.awaw.chapters.forces.yards import yard
from games.awaw.chapters.strategic_warfare.reserves import Oil
from games.awaw.chapters.surrender.resistance import known_counts
from games.awaw.state import OddsShown
from games.core.working import total
from tests.awaw.campaigning import Game, figures
from tests.awaw.test_naval_secrets import Ones, dealt, pacific_war, play

WEST = "western-allies"


def test_pearl_harbor_follows_the_cards_and_keeps_the_american_ones_secret():
    seen = []
    for cards, adjusted in ((0, 29), (1, 30)):
        game = pacific_war()
        game.do("set_tension", scale="usjt", level=30)
        game.do("add_codebreaking_card", faction="japan", pool="japanese-magic", card="strategic")
        game.until("axis").dice = Ones()
        game.do("draw_codebreaking_cards")
        game.do("play_magic_at_pearl_harbor", faction="japan", pool="japanese-magic", cards=1)
        game.do("play_magic_at_pearl_harbor", faction=WEST, pool="american-magic", cards=cards)
        preview = game.do("locate_carriers", faction=WEST, preview=True)
        assert any(isinstance(event, OddsShown) for event in preview.events)
        assert game.refused("locate_carriers", faction=WEST, rolls=[6]).code == "more-dice"
        ruling = game.do("locate_carriers", faction=WEST, carriers=1, rolls=[6, 6])
        assert figures(ruling)["adjusted-usjt"] == adjusted
        seen.append((ruling.lines, [e for e in ruling.events if not e.secret_of], game.state.records))
    assert seen[0] == seen[1]


def test_submarine_warfare_follows_the_cards():
    game = dealt()

    def modifier():
        attack = {"waters": "atlantic", "submarines": 1, "asw": 1, "preview": True}
        return figures(game.do("wage_submarine_warfare", **attack))["sw-modifier"]

    play(game, "axis-ultra", "submarine", "submarine-warfare")
    assert modifier() == 2
    play(game, "british-ultra", "asw", "against-submarine-warfare")
    assert modifier() == 1


def test_resistance_starts_from_firestorms_oil_effects_and_every_transport_in_the_box():
    game = Game("fall 1942")
    game.do("set_firestorm", city="london", year=1942)
    game.do("set_oil_reserve", reserve="europe", counters=6)
    game.until("axis").do("lose_transports", ocean="atlantic", sunk=12, damaged=5)
    game.until("allies").do("use_oil", reserve="europe", offset=["air"])
    counts = known_counts(game.seen_by(), "britain")
    assert {key: n for key, n in counts.items() if n} == {"transports": 8, "oil": 3, "firestorms": 1}
    assert known_counts(game.seen_by(), "germany") == {"atomic": 0, "firestorms": 0}


def test_an_oil_effect_lowers_the_air_drm():
    modifiers = []
    for lacking in ([], ["air"]):
        game = Game("fall 1942")
        game.do("set_oil_reserve", reserve="european-axis", counters=0, lacking=lacking)
        raid = {
            "power": "britain",
            "enemy": "germany",
            "bombers": 2,
            "attackers": {},
            "defenders": {"aaf": 2},
        }
        modifiers.append(figures(game.until("allies").do("intercept_bombers", **raid))["air-modifier"])
    assert modifiers[1] - modifiers[0] == 1


def test_britains_oil_effect_is_not_americas():
    game = Game("fall 1942")
    game.do("set_oil_reserve", reserve="europe", counters=0, lacking=["air"])
    assert [total(air_drm(game.seen_by(), power)) for power in ("britain", "usa")] == [1, 2]


def test_a_grant_needs_transports_that_are_neither_lost_nor_carrying_oil():
    game, grant = Game("fall 1942"), {"giver": "usa", "route": "britain"}
    game.do("set_state_of_war", power="germany", enemy="usa")
    game.do("set_oil_reserve", reserve="europe", counters=0)
    game.until("axis").do("lose_transports", ocean="atlantic", sunk=14)
    game.until("allies").do("draw_oil", reserve="europe", sources={"usa": 2})
    assert game.refused("grant_brps", **grant, brps=21).code == "too-few-transports"
    game.do("grant_brps", **grant, brps=20)


@pytest.mark.parametrize(("covered", "cost"), [(0, 18), (5, 13), (10, 9)])
def test_building_from_a_pool_costs_double_beyond_its_oil(covered, cost):
    game = Game("fall 1942")
    game.do("set_oil_reserve", reserve="european-axis", counters=5)
    game.do("set_force_pool", power="germany", unbuilt={"aaf": 3})
    game.until("axis").do("use_oil", reserve="european-axis", construction=covered)
    assert figures(game.do("build_from_pool", power="germany", units={"aaf": 3}))["construction-cost"] == cost


def test_a_mobilization_reaches_the_yard_and_the_pool_and_unbuilt_units_cut_growth():
    game = Game("spring 1940").until("axis")
    game.do("mobilize_forces", mobilizer="japan", units={"shipbuilding": 1, "infantry-2-2": 5})
    assert yard(game.seen_by(), "tokyo").rate == 4
    assert figures(game.until("year-start").do("calculate_year_start"))["growth:japan"] == (80 - 10) // 2


def test_triggered_production_reaches_pools_cards_oil_and_ics():
    game = Game("spring 1942")
    projects = dict.fromkeys(("submarines", "ultra", "oil-plants"), "european-axis") | {"ics": "russia"}
    for project, faction in projects.items():
        game.do("set_research_project", faction=faction, project=project, rps=5)
    game.until("research")
    for project, faction in projects.items():
        game.do("trigger_production", faction=faction, project=project)
    assert stock(game.seen_by(), "germany", "submarine").unbuilt == 2
    game.do("add_codebreaking_card", faction="european-axis", pool="axis-ultra", card="tactical")
    assert game.read(Oil).plants == 3
    game.until("allies").do("site_produced_center", city="Kuibyshev")
    assert game.brps("russia") == 70
    assert game.refused("site_produced_center", city="Kazan").code == "not-produced"
