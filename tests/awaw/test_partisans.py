"""Capitals that partisans take, and conquests that allies may not pass on (11.6, 83.61)."""

from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.economy.limits import construction_limit
from tests.awaw.campaigning import Game, figures


def holder(game, key="yugoslavia"):
    return game.read(Territory).areas[key].holder


def belgrade_taken(date="spring 1943"):
    """Yugoslavia's value is test data."""
    game = Game(date)
    game.do("set_area", name="Yugoslavia", value=20, holder="italy")
    game.until("allies").do("set_partisan_control", area="yugoslavia")
    return game


def test_83_61_partisans_driven_out_at_once_by_germans_cost_italy_nothing():
    game = belgrade_taken()
    game.until("axis").do("capture_areas", power="germany", areas=["yugoslavia"])
    game.until("allies", "fall 1943")
    assert (holder(game), game.brps("italy"), game.brps("germany")) == ("italy", 50, 150)


def test_83_61_italy_loses_the_brps_and_regains_them_in_the_turn_after_the_partisans_go():
    game = belgrade_taken().until("allies", "summer 1943")
    assert (holder(game), game.brps("italy")) == (None, 50 - 15)
    game.until("axis").do("capture_areas", power="germany", areas=["yugoslavia"])
    assert game.until("allies").brps("italy") == 50 - 15
    game.until("allies", "winter 1943")
    assert (holder(game), game.brps("italy")) == ("italy", 50 - 15 + 5)
    assert (game.brps("germany"), game.brps("britain"), game.brps("russia")) == (150, 120, 60)


def test_83_61_a_german_unit_in_belgrade_leaves_yugoslavia_italian():
    game = Game("spring 1941").until("axis")
    game.do("capture_areas", power="italy", areas=["yugoslavia"], details={"value": 20})
    game.until("axis", "summer 1941")
    assert game.refused("capture_areas", power="germany", areas=["yugoslavia"]).code == "held-by-ally"


def test_83_61_albania_becomes_german_only_by_a_reconquest():
    game = Game("spring 1941").until("axis")
    assert game.refused("capture_areas", power="germany", areas=["albania"]).code == "held-by-ally"
    game.until("allies").do("capture_areas", power="britain", areas=["albania"])
    game.until("axis").do("capture_areas", power="germany", areas=["albania"])
    assert holder(game, "albania") == "germany"


def test_the_reminder_frees_a_capital_even_after_the_combat_phase():
    game = belgrade_taken().until("axis")
    game.do("pay_for_construction", power="germany", infantry=1)
    assert game.brps("italy") == 50 - 15
    (reminder,) = (each for each in game.engine.reminders(game.state, []) if each.rule == "11.65")
    game.do(**reminder.form.fixed)
    assert (holder(game), game.brps("italy")) == ("italy", 50)
    assert game.refused(**reminder.form.fixed).code == "no-partisans"


def test_an_army_that_joins_its_partisans_conquers_the_country():
    game = belgrade_taken()
    game.do("capture_areas", power="britain", areas=["yugoslavia"])
    game.until("axis", "fall 1943")
    assert (game.brps("italy"), game.brps("britain")) == (50 - 15, 120 + 15)


def test_a_winter_conquest_that_partisans_take_still_counts_as_the_year_starts():
    game = Game("winter 1942", {"italy": {"brps": 0, "base": 50}}).until("axis")
    game.do("capture_areas", power="italy", areas=["yugoslavia"], details={"value": 20})
    game.until("allies").do("set_partisan_control", area="yugoslavia")
    assert figures(game.until("year-start").do("calculate_year_start"))["total:italy"] == 50 + 10 + 20


def test_a_key_economic_area_is_lost_to_partisans_at_once():
    game = Game("summer 1944").until("allies")
    game.do("set_partisan_control", area="milan")
    assert (game.brps("italy"), construction_limit(game.seen_by(), "italy").value) == (50 - 7, 40 // 3)
    assert game.refused("set_partisan_control", area="sweden").code == "no-capital-to-take"
