"""Lost yards, builds away from home, and what production may add to a pool (27, 42.33)."""

import pytest

from games.awaw.calendar import GameTurn
from games.awaw.chapters.economy.limits import construction_limit
from games.awaw.chapters.forces.in_hand import unused
from games.awaw.chapters.forces.stocks import pending, stock
from games.awaw.chapters.forces.yards import Shipyards, capacity, yard
from games.awaw.chapters.tensions.schedule import deferrals
from games.core.refusal import Refusal
from tests.awaw.campaigning import Game, figures
from tests.awaw.test_forces import produce


def code(outcome):
    return outcome.code if isinstance(outcome, Refusal) else None


def limit(game, power):
    return construction_limit(game.seen_by(), power).value


def test_a_captured_yard_loses_its_ships_and_its_owner_keeps_building_sw_units():
    game = Game("spring 1943")
    for name, row in (("Anson", 3), ("Howe", 2)):
        game.do("place_ship_on_chart", yard="glasgow", hull="ship-4", row=row, column="fall", name=name)
    lines = game.until("axis").do("capture_shipyard", yard="glasgow", power="germany").lines
    assert lines[1].startswith("Anson is eliminated")
    assert lines[2].startswith("Howe is displaced")
    assert not game.read(Shipyards).ships
    assert game.refused("raise_sunken_ship", yard="glasgow", name="Scheer").code == "captured-yard"
    game.until("allies").do("build_sw_ships", yard="glasgow", unit="transport", count=2)  # half of 4
    assert game.refused("build_sw_ships", yard="glasgow", unit="asw").code == "light-ships"
    assert isinstance(game.attempt("lay_down_ship", yard="glasgow", hull="cruiser"), Refusal)
    game.do("capture_shipyard", yard="glasgow", power="usa")
    assert (yard(game.seen_by(), "glasgow").holder, capacity(game.seen_by(), "glasgow")) == ("britain", 8)


def surrender(game, power):
    standings = game.state.records["standings"]
    fallen = standings["powers"][power] | {"surrendered": {"season": "summer", "year": 1940}}
    standings["powers"][power] = fallen


def test_an_ally_that_retakes_a_yard_after_its_owners_surrender_holds_it_as_a_captor():
    game = Game("spring 1943")
    game.do("set_shipyard", yard="glasgow", holder="germany", rate=4)
    surrender(game, "britain")
    game.until("allies").do("capture_shipyard", yard="glasgow", power="usa")
    assert (yard(game.seen_by(), "glasgow").holder, capacity(game.seen_by(), "glasgow")) == ("usa", 2)


def test_a_captor_repairs_one_ship_a_turn_once_the_owner_has_surrendered():
    game = Game("spring 1941")
    game.do("set_shipyard", yard="lorient", holder="france", rate=3)
    surrender(game, "france")
    game.until("axis").do("capture_shipyard", yard="lorient", power="germany")
    for _ in range(2):
        game.do("dock_damaged_ship", yard="lorient", hull="ship-3")
    game.do("begin_ship_repair", ship="ship-1")
    assert game.refused("begin_ship_repair", ship="ship-2").code == "shipbuilding-rate"
    assert capacity(game.seen_by(), "lorient") == 2


@pytest.mark.parametrize(("ground", "refusal"), [(14, "held-to-schedule"), (15, None)])
def test_france_defers_after_a_full_offensive_in_the_west(ground, refusal):
    game = Game()
    game.do("place_ship_on_chart", yard="lorient", hull="ship-4", row=3, column="fall")
    game.until("axis").do("pay_for_offensive", power="germany", front="western", ground=ground)
    game.until("allies").do("advance_ships", ships=["ship-1"], turns_gained=1, preview=True)
    assert code(game.attempt("defer_ship", ship="ship-1")) == refusal


def test_a_rate_rises_once_a_turn_by_mobilization_and_production_together():
    game = Game("spring 1942").until("axis")
    game.do("mobilize_forces", mobilizer="japan", units={"aaf": 5, "shipbuilding": 1})
    produce(game, "japan", "shipbuilding")
    assert game.refused("assign_shipbuilding", yard="tokyo").code == "raised-this-turn"
    game.until("axis", "summer 1942").do("assign_shipbuilding", yard="tokyo")
    assert yard(game.seen_by(), "tokyo").rate == 5


def test_japan_builds_three_infantry_factors_in_korea_and_manchuria():
    game, order = Game(), {"power": "japan", "region": "korea-manchuria"}
    game.do("set_force_pool", power="japan", unbuilt={"infantry-1-2": 2, "infantry-2-2": 1, "aaf": 1})
    assert game.until("axis").refused("build_from_pool", **order, units={"aaf": 1}).code == "unit-barred"
    game.do("build_from_pool", **order, units={"infantry-1-2": 1, "infantry-2-2": 1})
    assert game.refused("build_from_pool", **order, units={"infantry-1-2": 1}).code == "regional-limit"


def test_an_american_grant_pays_for_canadian_builds_once():
    game = Game("spring 1943")
    game.do("set_state_of_war", power="germany", enemy="usa")
    game.do("set_force_pool", power="britain", unbuilt={"armor-4-5": 1})
    game.until("allies").do("grant_brps", giver="usa", route="canada", brps=10)
    before = game.brps("britain")
    game.do("build_from_pool", power="britain", region="canada", units={"armor-4-5": 1})
    assert game.brps("britain") == before
    assert figures(game.do("lay_down_ship", yard="canada", hull="cruiser"))["construction-cost"] == 1
    assert not any(row.detail for row in game.sheet("force-pools").sections[-1].rows)


@pytest.mark.parametrize(
    ("box", "owner", "adjacent", "lost", "cut"),
    [("india", "britain", 9, 5, 1), ("australia", "britain", 20, 10, 3), ("urals-box", "russia", 30, 15, 5)],
)
def test_axis_units_next_to_a_box_cost_brps_and_cut_the_limit(box, owner, adjacent, lost, cut):
    game = Game("spring 1943")
    game.do("set_state_of_war", power="japan", enemy=owner)
    before = game.until("axis").brps(owner), limit(game, owner)
    game.do("threaten_mapboard_box", box=box, adjacent=adjacent, inside=4)
    assert (before[0] - game.brps(owner), before[1] - limit(game, owner)) == (lost, cut)
    assert game.refused("threaten_mapboard_box", box=box, adjacent=adjacent).code == "counted-already"
    assert not next(each for each in game.sheet("bombing").sections if each.title == "Bombed this turn").rows


def test_bombing_and_adjacent_units_take_three_at_most_from_australia():
    game = Game("spring 1943")
    game.do("set_state_of_war", power="japan", enemy="britain")
    game.do("set_force_pool", power="britain", unbuilt={"infantry-1-2": 1})
    before = limit(game, "britain")
    raid = {"power": "japan", "target": "australia", "aaf": 2, "defense": 3, "rolls": [1, 1, 1, 1]}
    game.until("axis").do("bomb_target", **raid)  # two get through, for 6 BRPs
    game.do("threaten_mapboard_box", box="australia", adjacent=7)
    assert before - limit(game, "britain") == 3
    order = {"power": "britain", "region": "australia", "units": {"infantry-1-2": 1}}
    assert figures(game.until("allies").do("build_from_pool", **order))["construction-limit:australia"] == 6


def test_iron_ore_cuts_germanys_limit_until_it_is_restored():
    game = Game()
    game.do("set_iron_ore", cut_off=True)
    assert limit(game.until("axis", "winter 1939"), "germany") == 45
    game.do("set_iron_ore", cut_off=False)
    assert limit(game, "germany") == 50


def test_only_new_bombers_are_built_in_the_research_phase():
    game, order = Game("spring 1942"), {"power": "britain", "units": {"strategic-bomber": 1}}
    game.do("set_force_pool", power="britain", unbuilt={"strategic-bomber": 1})
    assert game.until("research").refused("build_from_pool", **order).code == "not-just-produced"
    produce(game, "britain", "bombers")
    game.do("add_produced_units", project="bombers", **order)
    assert any(each.rule == "27.91A" for each in game.engine.reminders(game.state, []))
    game.do("build_from_pool", **order)
    assert game.refused("build_from_pool", **order).code == "not-just-produced"


def test_european_bomber_pools_stay_equal_whatever_goes_to_the_pacific():
    def add(power, count, project="bombers"):
        units = {"strategic-bomber": count}
        return code(game.attempt("add_produced_units", project=project, power=power, units=units))

    game = Game("spring 1944")
    produce(game, "britain", "bombers", 3)
    produce(game, "usa", "pacific-bombers", 2)
    assert [add("usa", 3, "pacific-bombers"), add("britain", 2)] == [None, "unequal-bombers"]
    assert [add("britain", 1), add("britain", 1), add("usa", 2)] == [None, "unequal-bombers", None]
    assert stock(game.seen_by(), "usa", "strategic-bomber").unbuilt == 2
    assert stock(game.seen_by(), "usa", "pacific-bomber").unbuilt == 3


def british(game, units, **fields):
    produce(game, "britain", "military-units", 2)
    order = {"project": "military-units", "power": "britain", "units": units}
    return code(game.attempt("add_produced_units", **order, **fields))


def test_british_infantry_counts_mobilized_arrivals_and_asian_counters():
    game = Game().until("allies")
    game.do("mobilize_forces", mobilizer="britain", units={"infantry-2-3": 1, "aaf": 2, "armor-4-5": 1})
    game.until("allies", "spring 1940")
    assert [british(game, {"infantry-2-3": 1}), british(game, {"infantry-1-3": 1})] == [
        "infantry-limit",
        None,
    ]
    game.until("allies", "summer 1940")
    assert [british(game, {"infantry-2-2": 1}), british(game, {"infantry-1-2": 1})] == [
        None,
        "infantry-limit",
    ]


def test_australia_and_india_each_gain_three_factors_a_turn_from_1942():
    game, three = Game("winter 1941").until("allies"), {"infantry-1-2": 1, "infantry-2-2": 1}
    assert british(game, three, forces="indian") == "too-early"
    game.until("allies", "spring 1942")
    assert [british(game, three, forces=each) for each in ("indian", "australian", None)] == [None] * 3
    assert british(game, {"infantry-1-2": 1}, forces="indian") == "infantry-limit"
    assert british(game.until("allies", "summer 1942"), three, forces="indian") is None


def test_the_free_french_gain_a_unit_for_each_colony_and_armor_for_paris():
    def add(unit, **fields):
        return british(game, {unit: 1}, forces="free-french", **fields)

    game = Game("spring 1944")
    game.do("set_area", name="Algeria", holder="usa")
    game.do("set_area", name="Paris", holder="germany")
    assert add("infantry-2-3") == "too-early"
    surrender(game, "france")
    assert [add("infantry-2-3"), add("infantry-2-3"), add("infantry-2-3", colonies=2)] == [
        None,
        "infantry-limit",
        None,
    ]
    assert add("armor-3-5") == "unit-barred"
    game.do("set_area", name="Paris", holder="britain")
    assert [add("armor-3-5"), add("armor-3-5")] == [None, "unit-barred"]


def test_production_and_a_mobilization_share_one_unit_a_turn():
    game, order = Game("spring 1942").until("axis"), {"mobilizer": "japan", "unit": "armor-3-3"}
    game.do("mobilize_forces", mobilizer="japan", units={"aaf": 5})  # which defers 5 of its 20
    produce(game, "japan", "military-units")
    assert game.refused("mobilize_with_production", **order, production=6).code == "not-combined"
    game.do("mobilize_with_production", **order, production=2)  # of its 6
    seen = game.seen_by()
    assert [each.date for each in pending(seen, "japan", "armor-3-3")] == [GameTurn("fall", 1943)]
    assert (unused(seen, "japan", "military-units"), deferrals(seen, "japan")[0].brps) == (3, 1)
    infantry = order | {"unit": "infantry-3-2"}
    assert game.refused("mobilize_with_production", **infantry).code == "combined-already"
    game.until("axis", "summer 1942").do("mobilize_with_production", **infantry)
    assert (unused(game.seen_by(), "japan", "military-units"), deferrals(game.seen_by(), "japan")) == (1, [])


def test_production_also_joins_a_mobilization_as_it_is_made():
    """Italy can defer none of its 8 BRPs (36.351)."""
    game = Game("spring 1940")
    game.do("set_mobilizations", mobilizer="italy", begun=0)
    order = {"mobilizer": "italy", "units": {"aaf": 2}, "with_production": "aaf"}
    assert game.until("axis").refused("mobilize_forces", **order).code == "not-produced"
    produce(game, "italy", "air-units")
    (form,) = (each for each in game.sheet("mobilization").forms if each.fixed["mobilizer"] == "italy")
    assert [choice.label for choice in form.fields[-1].choices] == ["AAF (3, up to 5 produced)"]
    assert "1 BRP from production, and 2 from mobilization" in game.do("mobilize_forces", **order).lines
    seen = game.seen_by()
    assert [(each.count, str(each.date)) for each in pending(seen, "italy", "aaf")] == [(3, "Spring 1941")]
    assert unused(seen, "european-axis", "air-units") == 4


def test_bombers_are_offered_in_the_research_phase_to_their_faction_alone():
    game = Game("spring 1942")
    game.do("set_research_project", faction="western-allies", project="bombers", rps=2)
    state = game.until("research").state
    for faction, offers in (("western-allies", 1), ("european-axis", 0)):
        assert sum(each.rule == "42.22B" for each in game.engine.reminders(state, [faction])) == offers
