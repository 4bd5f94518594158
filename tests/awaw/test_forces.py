"""Force pools, shipyards and production, and the forms of these sheets and strategic warfare's."""

import pytest

from checks.awaw.forces import EXAMPLES
from games.awaw.calendar import GameTurn
from games.awaw.chapters import forces, strategic_warfare
from games.awaw.chapters.forces.in_hand import unused
from games.awaw.chapters.forces.stocks import stock, training_rate
from games.awaw.chapters.forces.yards import Shipyards, yard
from games.awaw.chapters.research.projects import Produced
from games.awaw.chapters.research.records import Revealed, known
from games.awaw.chapters.strategic_warfare import atomic_sheet
from games.awaw.chapters.strategic_warfare.reserves import Oil
from games.awaw.orders import Order
from games.awaw.play import Play
from games.core.dice import NoDice
from games.core.refusal import Refusal
from games.core.working import total
from tests.awaw.campaigning import Game, figures
from tests.awaw.test_economy_forms import answer


def produce(game, power, project, increments=1):
    play = Play(game.seen_by(), Order(), NoDice(), game.version)
    play.announce(Produced(power, project, increments))
    game.state = play.state


@pytest.mark.parametrize(
    ("kind", "factors", "turns"),
    [
        ("destroyer", 1, 1),
        ("cruiser", 2, 2),
        ("named", 2, 4),
        ("named", 3, 8),
        ("named", 4, 12),
        ("named", 5, 16),
    ],
)
def test_27_721_time_and_cost_of_a_ship(kind, factors, turns):
    expected = {"turns": turns, "shipbuilding_points": factors, "brps": 3 * factors}
    assert EXAMPLES["awaw-21"]({"kind": kind, "factors": factors}) == expected


def test_mobilized_units_arrive_and_are_built_within_the_training_rate():
    game = Game().until("axis")
    game.do("mobilize_forces", mobilizer="japan", units={"aaf": 3, "nas": 6})
    game.until("axis", "summer 1940")
    assert game.refused("build_from_pool", power="japan", units={"aaf": 1}).code == "not-in-pool"
    assert total(game.until("axis", "fall 1940").seen_by().terms("unbuilt-units", "japan")) == 15
    built = game.do("build_from_pool", power="japan", units={"aaf": 2, "nas": 3})
    assert figures(built)["construction-cost"] == 9
    assert game.refused("build_from_pool", power="japan", units={"nas": 1}).code == "training-rate"
    game.until("axis", "winter 1940").do("build_from_pool", power="japan", units={"nas": 3})
    assert total(game.seen_by().terms("unbuilt-units", "japan")) == 3


def test_units_just_lost_cost_double_or_must_wait():
    game, germany = Game(), {"power": "germany"}
    game.do("set_force_pool", **germany, built={"armor-4-6": 2, "airborne": 1}, unbuilt={"armor-4-6": 1})
    game.until("axis").do("return_to_pool", **germany, units={"armor-4-6": 2, "airborne": 1}, isolated=True)
    assert figures(game.do("build_from_pool", **germany, units={"armor-4-6": 2}))["construction-cost"] == 24
    assert game.refused("build_from_pool", **germany, units={"airborne": 1}).code == "just-lost"
    game.until("axis", "winter 1939")
    later = game.do("build_from_pool", **germany, units={"armor-4-6": 1, "airborne": 1})
    assert figures(later)["construction-cost"] == 11


def test_a_ship_is_accelerated_and_another_is_deferred_unasked():
    game = Game()
    for name in ("Bismarck", "Tirpitz"):
        game.do("place_ship_on_chart", yard="kiel", hull="ship-4", row=3, column="fall", name=name)
    game.until("axis").do("advance_ships", ships=["ship-1"], turns_gained=2)
    assert game.refused("advance_ships", ships=["ship-1"]).code == "ship-not-due"
    ships = [(ship.row, ship.due) for ship in game.until("allies").read(Shipyards).ships.values()]
    assert ships == [(2, GameTurn("spring", 1940)), (3, GameTurn("winter", 1939))]
    assert game.brps("germany") == 141


def test_repairs_take_two_turns_or_for_a_cruiser_one_free():
    game = Game().until("axis")
    for number, hull in enumerate(("ship-3", "cruiser"), 1):
        game.do("dock_damaged_ship", yard="kiel", hull=hull)
        game.do("begin_ship_repair", ship=f"ship-{number}")
    assert (game.brps("germany"), yard(game.seen_by(), "kiel").used) == (147, 1)
    assert list(game.until("allies", "winter 1939").read(Shipyards).ships) == ["ship-1"]
    assert not game.until("allies", "spring 1940").read(Shipyards).ships


@pytest.mark.parametrize(
    ("action", "fields", "code"),
    [
        ("lay_down_ship", {"yard": "kiel", "hull": "cruiser", "count": 3}, "shipbuilding-rate"),
        ("lay_down_ship", {"yard": "kiel", "hull": "destroyer", "count": 2}, "light-ships"),
        ("lay_down_ship", {"yard": "kiel", "hull": "cv"}, "hull-barred"),
        ("lay_down_ship", {"yard": "genoa", "hull": "cruiser"}, "shipyard-full"),
        ("lay_down_ship", {"yard": "glasgow", "hull": "cruiser"}, "not-your-turn"),
        ("defer_ship", {"ship": "ship-1"}, "held-to-schedule"),
        ("set_production_in_hand", {"owner": "japan", "project": "ics", "unused": 1}, "not-eligible"),
        ("defer_ship", {"ship": "ship-9"}, "unknown-ship"),
        ("build_sw_ships", {"yard": "tokyo", "unit": "transport"}, "not-in-pool"),
        ("build_from_pool", {"power": "germany", "units": {"submarine": 1}}, "needs-shipyard"),
        ("build_from_pool", {"power": "germany", "units": {"zeppelin": 1}}, "unknown-unit"),
    ],
)
def test_refusals(action, fields, code):
    game = Game()
    for _ in range(2):
        game.do("place_ship_on_chart", yard="genoa", hull="ship-4", row=3, column="fall")
    assert game.until("axis").refused(action, **fields).code == code


def test_prewar_american_building():
    """Spring's example in 27.7322B: the U.S. pays 8 for three transports, and Britain the ninth BRP."""
    game, transports = Game("spring 1941"), {"yard": "usa-atlantic", "unit": "transport", "count": 3}
    game.do("set_shipyard", yard="usa-atlantic", holder="usa", rate=6)
    game.until("axis").do("lose_transports", ocean="atlantic", sunk=7)
    game.do("lay_down_ship", yard="tokyo", hull="cv")
    game.until("allies").do("lay_down_ship", yard="usa-atlantic", hull="cv")
    assert game.refused("lay_down_ship", yard="usa-atlantic", hull="cv").code == "prewar-carrier"
    game.do("set_tension", scale="usat", level=33, override="The example's level")
    assert game.refused("build_sw_ships", **transports).code == "grant-limit"
    before = game.brps("britain"), game.brps("usa")
    game.do("build_sw_ships", **transports, british_brps=1)
    assert (before[0] - game.brps("britain"), before[1] - game.brps("usa")) == (1, 8)


def test_production_reaches_pools_yards_and_oil():
    game = Game("winter 1943").until("axis")
    for project, count in {"air-units": 3, "submarines": 2, "naval-air-training": 1, "oil-plants": 1}.items():
        produce(game, "germany", project, count)
    produce(game, "germany", "shipbuilding", 2)
    air = {"project": "air-units", "power": "italy"}
    assert game.refused("add_produced_units", **air, units={"aaf": 6}).code == "not-produced"
    game.do("add_produced_units", **air, units={"aaf": 2})
    game.do("assign_shipbuilding", yard="kiel")
    assert game.refused("assign_shipbuilding", yard="kiel").code == "raised-this-year"
    seen = game.until("year-start").seen_by()
    assert (stock(seen, "italy", "aaf").unbuilt, stock(seen, "germany", "submarine").unbuilt) == (2, 3)
    assert (training_rate(seen, "germany"), yard(seen, "kiel").rate, seen.read(Oil).plants) == (2, 3, 3)
    assert unused(seen, "european-axis", "air-units") == 5


@pytest.mark.parametrize(
    ("power", "allowed", "barred"),
    [("italy", "2-5", "4-5"), ("japan", "3-3", "5-6"), ("britain", "4-5", "3-5"), ("usa", "5-6", "2-5")],
)
def test_a_power_produces_only_its_own_armor(power, allowed, barred):
    game, order = Game("spring 1943"), {"project": "military-units", "power": power}
    produce(game, power, "military-units", 2)
    assert game.refused("add_produced_units", **order, units={f"armor-{barred}": 1}).code == "unit-barred"
    game.do("add_produced_units", **order, units={f"armor-{allowed}": 1})
    assert stock(game.seen_by(), power, f"armor-{allowed}").unbuilt == 1


def test_production_does_not_raise_a_captured_yard():
    game = Game("spring 1943")
    game.do("set_shipyard", yard="genoa", holder="usa", rate=1)
    produce(game, "germany", "shipbuilding")
    assert game.refused("assign_shipbuilding", yard="genoa").code == "captured-yard"


def reveal(game, faction, project, level):
    play = Play(game.seen_by(), Order(), NoDice(), game.version)
    known.change(play, faction, revealed={project: Revealed(level, play.date)})
    game.state = play.state


def test_announced_research_gives_jets_and_advanced_submarines():
    def offers():
        forms = (each.form for each in game.engine.reminders(game.state, []) if each.form)
        return [form.fixed | filled(form.fields) for form in forms if form.fixed["type"] == add]

    game, add = Game("spring 1945").until("axis"), "add_researched_unit"
    assert game.refused(add, power="germany", unit="jet").code == "not-researched"
    reveal(game, "european-axis", "advanced-submarines", 1)
    reveal(game, "western-allies", "jets", 3)
    for _ in range(2):
        game.do(add, power="britain", unit="jet")
    assert game.refused(add, power="britain", unit="jet").code == "jet-limit"
    assert [order["power"] for order in offers()] == ["usa", "germany"]
    for order in offers():
        game.do(**order)
    game.do("build_sw_ships", yard="kiel", unit="advanced-submarine")
    assert (offers(), stock(game.seen_by(), "usa", "jet").unbuilt) == ([], 1)
    assert game.refused(add, power="usa", unit="jet").code == "not-researched"


def test_australia_india_and_siberia_have_their_own_limits():
    def build(region, units, power="britain"):
        outcome = game.attempt("build_from_pool", power=power, region=region, units=units)
        return outcome.code if isinstance(outcome, Refusal) else None

    game = Game()
    game.do("set_force_pool", power="britain", unbuilt={"infantry-1-2": 20, "aaf": 5, "chindit": 1})
    game.do("set_force_pool", power="russia", unbuilt={"armor-3-3": 1, "infantry-1-2": 1})
    game.until("allies")
    assert build("australia", {"infantry-1-2": 4}) == build("australia", {"aaf": 2}) == "regional-limit"
    assert build("australia", {"infantry-1-2": 3, "aaf": 1}) is None
    assert (build("india", {"aaf": 1}), build("siberia", {"aaf": 1})) == ("unit-barred", "not-its-region")
    assert build("india", {"infantry-1-2": 3, "chindit": 1}) is None
    assert build("siberia", {"armor-3-3": 1}, "russia") is None
    one = {"infantry-1-2": 1}
    assert build("india", one) == build("siberia", one, "russia") == "regional-limit"
    game.until("allies", "winter 1939")
    assert build("india", one) is None


def test_bombing_cuts_australias_limit_which_its_shipyard_shares():
    game = Game("spring 1943")
    game.do("set_state_of_war", power="japan", enemy="britain")
    game.do("set_force_pool", power="britain", unbuilt={"infantry-1-2": 3, "aaf": 1})
    # Three bombers get through for 9 BRPs, which takes 3 from the limit of 9.
    raid = {"power": "japan", "target": "australia", "aaf": 3, "defense": 3, "rolls": [1, 1, 1, 1]}
    game.until("axis").do("bomb_target", **raid)
    game.until("allies").do("lay_down_ship", yard="australia", hull="destroyer")
    order = {"power": "britain", "region": "australia"}
    assert figures(game.do("build_from_pool", **order, units={"aaf": 1}))["construction-limit:australia"] == 6
    assert game.refused("build_from_pool", **order, units={"infantry-1-2": 1}).code == "regional-limit"


def filled(fields):
    answers = {f.name: filled(f.fields) if f.kind == "group" and f.required else answer(f) for f in fields}
    return {name: value for name, value in answers.items() if value is not None}


def test_every_action_can_be_entered_from_a_form():
    game, entered = Game("summer 1943"), set()
    game.do("set_oil_reserve", reserve="european-axis", counters=10)
    game.do("set_oil_center", center="ploesti", holder="european-axis", damage=1)
    game.do("set_force_pool", power="germany", built={"aaf": 9}, unbuilt={"aaf": 1, "submarine": 1})
    game.do("place_ship_on_chart", yard="kiel", hull="ship-4", row=3, column="summer")
    game.do("dock_damaged_ship", yard="kiel", hull="cruiser")
    for power, project in (("germany", "air-units"), ("germany", "shipbuilding"), ("russia", "ics")):
        produce(game, power, project)
    game.do("set_state_of_war", power="japan", enemy="britain")
    game.do("set_oil_reserve", reserve="india", counters=0, lacking=["army"])
    game.do("set_force_pool", power="japan", built={"nas": 3, "transport": 20})
    produce(game, "japan", "air-units")
    game.do("set_mobilizations", mobilizer="japan", begun=4, deferred=2)
    raid = {"power": "germany", "target": "mosul", "aaf": 1, "defense": 0, "rolls": [1, 1]}
    game.until("axis").do("bomb_target", **raid, override="Whether or not they are at war")
    chapters = [*strategic_warfare.CHAPTERS, *forces.CHAPTERS, atomic_sheet.CHAPTER]
    chapters = [chapter for chapter in chapters if chapter.id != "atomics"]  # secret, and tested apart
    for part in ("axis", "allies", "year-start"):
        game.until(part)
        for chapter in chapters:
            sheet = game.sheet(chapter.id)
            forms = [*sheet.forms, *(reminder.form for reminder in chapter.reminders(game.seen_by()))]
            for section in sheet.sections:
                assert all(len(row.cells) == len(section.columns) <= 3 for row in section.rows)
                forms += [*section.forms, *(form for row in section.rows for form in row.forms)]
            for form in forms:
                outcome = game.attempt(
                    **form.fixed, **filled(form.fields), preview=True, override="Trying it"
                )
                if not isinstance(outcome, Refusal):
                    entered.add(form.fixed["type"])
    assert entered == {action.__struct_config__.tag for chapter in chapters for action in chapter.actions}
