"""Territory, ICs and the Year Start Sequence."""

from collections import Counter

import pytest

from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.economy.limits import construction_limit, growth_rate
from tests.awaw.campaigning import TEST_POWERS, Game, figures


def new_year(year, **powers):
    opening = {power: {"brps": brps, "base": base} for power, (brps, base) in powers.items()}
    return Game(f"spring {year}", opening, opens_with="year-start")


def calculated(game, **inputs):
    return figures(game.until("year-start").do("calculate_year_start", **inputs))


def test_the_opening_list_adds_up_to_the_books_values():
    sums = Counter()
    for area in Game().read(Territory).areas.values():
        sums[area.kind, area.home or area.holder] += area.value or 0
    key_areas = {
        "germany": 150,
        "britain": 60,
        "italy": 40,
        "france": 40,
        "russia": 20,
        "japan": 95,
        "china": 25,
    }
    colonies = {"britain": 50, "france": 30, "italy": 10, "russia": 10, None: 30}
    assert sums == {
        **{("key-area", power): brps for power, brps in key_areas.items()},
        **{("colony", power): brps for power, brps in colonies.items()},
        ("ic", "russia"): 70,
        ("dominion", "britain"): 20,
        ("minor-country", None): 160,
        ("other", None): 40,
        ("other", "germany"): 10,
    }


def test_a_conquest_pays_in_the_next_turn_at_that_turns_rate():
    game = Game("spring 1940").until("axis")
    game.do("capture_areas", power="germany", areas=["belgium", "luxembourg", "denmark"])
    assert game.until("axis", "summer 1940").brps("germany") == 150
    game.do("go_to_phase", phase="declarations")
    assert game.brps("germany") == 150 + 22  # 75% of 30; rounded one by one they would give 21


def test_83_33_a_colony_not_retaken_in_winter_costs_a_quarter():
    game = Game("winter 1939", {"italy": {"brps": 0, "base": 50}}).until("axis")
    game.do("capture_areas", power="italy", areas=["tunisia"])
    assert game.until("year-start").brps("france") == 60 - 1
    assert calculated(game)["total:italy"] == 50 + 10 + 5


def test_a_recapture_in_time_moves_no_brps():
    game = Game("summer 1940").until("axis")
    game.do("capture_areas", power="italy", areas=["egypt"])
    game.until("allies").do("capture_areas", power="britain", areas=["egypt"])
    game.until("allies", "fall 1940")
    assert (game.brps("britain"), game.brps("italy")) == (120, 50)


def test_an_area_contested_in_winter_counts_for_the_axis_until_spring():
    game = Game("winter 1939", {"germany": {"brps": 0, "base": 150}})
    game.do("set_area", name="Belgium", holder="germany")
    game.until("allies").do("capture_areas", power="france", areas=["belgium"])
    totals = calculated(game)
    assert (totals["total:germany"], totals["total:france"]) == (150 + 10 + 15, 66 + 30)
    game.until("research", "summer 1940")
    assert (game.brps("germany"), game.brps("france")) == (160, 96 + 15)


def test_key_areas_are_lost_at_once_rounded_together_and_less_their_bombing():
    game = Game("summer 1940").until("axis")
    game.do("capture_areas", power="germany", areas=["lyon"])
    assert game.brps("france") == 60 - 7
    game.do("capture_areas", power="germany", areas=["marseilles"])
    assert game.brps("france") == 60 - 15
    game.do("capture_areas", power="germany", areas=["london"], details={"bombed": 6})
    assert game.brps("britain") == 120 - 18
    assert construction_limit(game.seen_by(), "britain").value == (120 - 24) // 3
    assert game.seen_by().standing("britain").base == 120


def test_german_key_areas_are_worth_nothing_to_their_captor():
    game = Game("fall 1944").until("allies")
    game.do("capture_areas", power="france", areas=["essen"])
    game.until("year-start")
    assert (game.brps("germany"), game.brps("france")) == (150 - 12, 60)


def test_an_economic_interest_grows_into_an_alliance_whose_value_the_map_gives():
    game = Game("summer 1940").until("axis")
    game.do("align_area", area="hungary", holder="germany", share=5)
    assert game.until("axis", "fall 1940").brps("germany") == 153
    assert game.refused("align_area", area="hungary", holder="germany").code == "value-needed"
    game.do("align_area", area="hungary", holder="germany", value=11)
    assert game.until("allies").brps("germany") == 153 + 3


def test_germany_loses_its_interest_in_russia_in_the_turn_after_it_attacks():
    game = Game("summer 1941").until("axis")
    game.do("declare_war_on", power="germany", target="russia")
    assert game.until("allies").brps("germany") == 115
    assert game.until("allies", "fall 1941").brps("germany") == 110


def test_a_surrendered_dominion_leaves_the_british_base():
    game = Game("fall 1942").until("axis")
    game.do("capture_areas", power="japan", areas=["india"])
    assert (game.brps("britain"), game.seen_by().standing("britain").base) == (115, 110)


def test_ics_grow_two_a_turn_and_never_after_a_capture():
    game = Game("fall 1942")
    game.do("set_state_of_war", power="germany", enemy="russia", declared=True)
    game.until("axis").do("capture_areas", power="germany", areas=["rostov"])
    assert game.brps("russia") == 55
    game.until("allies").do("capture_areas", power="russia", areas=["rostov"])
    assert game.refused("raise_centers", centers=["rostov", "gorki"]).code == "cannot-grow"
    game.do("raise_centers", centers=["moscow", "gorki"], override="All are mobilized")
    assert game.refused("raise_centers", centers=["moscow", "gorki"]).code == "no-ic-increase"
    game.do("site_produced_center", city="Kazan", override="Produced on paper")
    game.do("eliminate_center", center="gorki")
    assert game.brps("russia") == 55 + 10 + 10 - 15


def test_35_53_a_deficit_cuts_the_base_and_the_rest_is_carried():
    game = new_year(1941, britain=(-15, 120))
    found = calculated(game)
    assert [found[f"{id}:britain"] for id in ("growth-rate", "growth", "base", "total")] == [20, -3, 117, 155]
    assert (game.brps("britain"), found["rps:britain"], found["dps:britain"]) == (155, 6 + 3, 3 + 1)


def test_the_british_base_keeps_the_commonwealth():
    found = calculated(new_year(1943, britain=(-50, 45)))
    assert (found["base:britain"], found["total:britain"]) == (40, 40 + 50 - 45)


def test_78_41_chinas_total_and_limits():
    found = calculated(new_year(1940))
    ids = ("total", "spending-limit", "construction-limit", "rps")
    assert [found[f"{id}:china"] for id in ids] == [20, 10, 6, 0]


@pytest.mark.parametrize(
    ("power", "rates"),
    [
        ("germany", [10, 20, 30, 40, 50, 50]),
        ("britain", [10, 20, 30, 40, 40, 40]),
        ("france", [10, 20, 30, 30, 30, 30]),
        ("italy", [10, 20, 20, 20, 20, 20]),
        ("japan", [50] * 6),
        ("usa", [50] * 6),
        ("china", [0] * 6),
    ],
)
def test_growth_rates(power, rates):
    game = Game().seen_by()
    assert [growth_rate(game, power, year).value for year in range(1940, 1946)] == rates


def test_german_growth_needs_conquests_and_falls_without_them():
    game = new_year(1942, germany=(100, 150))
    game.do("set_area", name="Poland", holder="russia", counted_by="germany")
    assert calculated(game)["base:germany"] == 150 + 30 // 2
    assert game.until("allies").seen_by().standing("germany").base == 150 + 10 // 2


def test_only_a_neutrals_unbuilt_units_reduce_growth_and_growth_gives_rps():
    found = calculated(
        new_year(1941, japan=(61, 70)), unbuilt={"japan": 10, "britain": 50}, other_dps={"italy": -5}
    )
    assert (found["growth:japan"], found["growth:britain"]) == (25, 24)
    assert (found["rps:japan"], found["dps:italy"]) == (6 + (95 + 20) // 50 + 1, 0)


def test_missing_oil_cuts_growth_only_under_that_option():
    oil = {"missing_oil": {"japan": 2}}
    assert calculated(new_year(1941), **oil)["growth-rate:japan"] == 50
    game = Game("spring 1941", opens_with="year-start", oil_and_growth="35.31")
    assert calculated(game, **oil)["growth-rate:japan"] == 40


def test_the_year_starts_once_and_an_overridden_figure_carries_through():
    game = new_year(1941).until("year-start")
    assert game.refused("next_turn").code == "year-start-due"
    game.do("calculate_year_start", figures={"growth:usa": 7}, override="House rule")
    assert game.brps("usa") == 107
    assert game.refused("calculate_year_start").code == "no-year-start"


def test_the_campaign_opens_with_the_basic_allotments():
    game = Game().seen_by()
    powers = ("germany", "italy", "japan", "russia", "britain", "france", "china")
    allotted = [(game.standing(power).rps, game.standing(power).dps) for power in powers]
    assert allotted == [(8, 3), (2, 2), (6, 0), (6, 3), (6, 3), (3, 2), (0, 0)]


def test_83_32_a_winter_conquest_that_the_allies_take_at_once_still_counts_for_the_axis():
    game = Game("winter 1939").until("axis")
    game.do("capture_areas", power="germany", areas=["belgium"])
    game.until("allies").do("capture_areas", power="france", areas=["belgium"])
    found = calculated(game)
    assert (found["total:germany"], found["total:france"]) == (162 + 10 + 15, 66 + 30)
    game.until("research", "summer 1940")
    assert (game.brps("germany"), game.brps("france")) == (187 - 15, 96 + 15)


def test_conquering_ones_own_economic_interest_gains_the_rest_and_loses_nothing():
    game = Game("summer 1940").until("axis")
    game.do("align_area", area="spain", holder="germany", share=5)
    game.do("capture_areas", power="germany", areas=["spain"])
    assert game.until("allies").brps("germany") == 150 + 3
    assert game.until("allies", "fall 1940").brps("germany") == 150 + 3 + 12


def test_vichys_cities_can_go_to_an_ally_by_diplomacy():
    game = Game("spring 1941")
    assert (
        game.until("axis").refused("align_area", area="lyon", holder="germany").code == "not-a-minor-country"
    )
    game.do(
        "set_resistance", power="france", surrendered={"season": "fall", "year": 1940}, override="It fell"
    )
    game.do("align_area", area="lyon", holder="germany")
    assert game.until("allies").brps("germany") == 160


def test_rumania_brings_a_word_about_bessarabia():
    ruling = Game().until("axis").do("align_area", area="rumania", holder="germany")
    assert ruling.warnings == ("Bessarabia: listed apart, so enter it too if it goes with Rumania",)


@pytest.mark.parametrize(
    ("year", "rps", "dps"),
    [(1940, 0, 0), (1941, 1, 0), (1942, 3, 1), (1943, 5, 2), (1944, 5, 3), (1946, 5, 5)],
)
def test_a_european_scenario_gives_the_us_points_for_the_pacific(year, rps, dps):
    powers = {"germany": TEST_POWERS["germany"], "usa": {"brps": 0, "base": 40}}
    found = calculated(Game(f"spring {year}", only=powers, opens_with="year-start"))
    assert (found["rps:usa"], found["dps:usa"]) == (rps, dps)


def test_a_recapture_entered_after_a_partner_has_built_takes_the_loss_back():
    game = Game("summer 1944", {"germany": {"brps": 100, "base": 165}})
    for name in ("Belgium", "Luxembourg"):
        game.do("set_area", name=name, holder="germany")
    game.until("allies").do("capture_areas", power="britain", areas=["belgium", "luxembourg"])
    game.until("axis").do("pay_for_construction", power="japan", infantry=1)
    assert (game.brps("germany"), game.seen_by().standing("germany").base) == (90, 155)
    game.do("capture_areas", power="germany", areas=["belgium"])
    game.until("allies", "winter 1944")
    assert (game.brps("germany"), game.seen_by().standing("germany").base) == (98, 162)
    assert game.brps("britain") == 122


def test_a_diplomatic_result_entered_after_a_partner_has_moved_is_paid_in_that_turn():
    game = Game("summer 1940").until("axis")
    game.do("pay_for_offensive", power="japan", front="asian", ground=1)
    game.do("align_area", area="spain", holder="germany")
    game.do("align_area", area="norway", holder="britain")  # it associates when attacked (84.48)
    assert (game.brps("germany"), game.brps("britain")) == (172, 120)
    game.until("allies", "fall 1940")
    assert (game.brps("germany"), game.brps("britain")) == (172, 127)
