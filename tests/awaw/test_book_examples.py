"""The rulebook's worked examples, each under its section's number. Others stand with their chapter's tests.

The tables and the BRP values that the book does not print are test data.
"""

import pytest

from games.awaw.chapters.combat.levels import air_drm
from games.awaw.chapters.combat.weather import winter_preparation
from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.economy.offensives import attrition_barred
from games.awaw.chapters.forces.stocks import pool_size, stock
from games.awaw.chapters.research.projects import AXIS, RUSSIA, WEST
from games.awaw.chapters.strategic_warfare.reserves import FIFTHS, output, reserve
from games.awaw.chapters.strategic_warfare.transports import box
from games.core.working import total
from tests.awaw.campaigning import Game, figures
from tests.awaw.test_research import give, its
from tests.awaw.test_strategic_warfare import at_war, reveal


def said(ruling):
    return "\n".join(ruling.lines)


def test_9_72_a_full_offensive_on_one_front_leaves_attrition_open_on_the_next():
    game = at_war("summer 1940", ("italy", "france")).until("axis")
    game.do("pay_for_offensive", power="italy", front="mediterranean", full=True)
    game.do("pay_for_offensive", power="japan", front="southeast-asian", full=True)
    for power, enemy, spent, other in (
        ("italy", "france", "mediterranean", "western"),
        ("japan", "china", "southeast-asian", "asian"),
    ):
        assert attrition_barred(game.seen_by(), power, spent)
        game.do("roll_attrition", power=power, enemy=enemy, front=other, factors=6, rolls=[1])


def test_14_65_23_german_factors_attrition_a_bridgehead():
    game = Game("summer 1943").until("axis")
    ruling = game.do(
        "roll_attrition", power="germany", enemy="britain", front="western", factors=23, rolls=[3]
    )
    assert figures(ruling)["modifier"] == 1  # for the CTL, which makes the example's 4
    assert "2 counters and 1 hex" in said(ruling)


def test_15_35_a_river_and_exploiting_armor_cancel_out():
    fight = {"ground": 20, "defenders": 3, "features": ["river"], "weaker": [{"factors": 3}]}
    assert figures(Game().until("axis").do("attack_hex", power="germany", **fight, rolls=[1]))["defense"] == 6


@pytest.mark.parametrize(("rate", "more"), [(6, 12), (7, 14)])
def test_17_43_the_kamikaze_pool_grows_by_twice_the_training_rate_once_it_is_used(rate, more):
    def create(**fields):
        return game.attempt("create_kamikazes", **fields)

    game = Game("fall 1944")
    game.do("set_force_pool", power="japan", built={"nas": 30, "aaf": 2}, unbuilt={"nas": 1}, training=6)
    game.until("axis")
    assert create(built={"nas": 13}).code == "kamikaze-limit"
    assert create(built={"nas": 5, "aaf": 2}, unbuilt={"nas": 1}).lines[0].startswith("Japan creates 12 ")
    assert (stock(game.seen_by(), "japan", "kamikaze").built, pool_size(game.seen_by(), "japan", "aaf")) == (
        11,
        0,
    )
    game.until("allies").until("axis")
    pool = {"built": {"nas": 25}, "unbuilt": {"kamikaze": 12}}
    game.do("set_force_pool", power="japan", **pool, training=rate, override="All have attacked")
    assert create(built={"nas": more + 1}, all_used=True).code == "kamikaze-limit"
    create(built={"nas": more}, all_used=True)
    held = stock(game.seen_by(), "japan", "kamikaze")
    assert (held.built, held.unbuilt) == (more, 12)


def test_18_5521_the_remnants_of_naval_air_and_bombardment_are_added_together():
    fight = {"ground": 5, "defenders": 1, "features": ["invasion"], "attack": {"nas": 5, "fleet": 7}}
    ruling = Game().until("axis").do("attack_hex", power="japan", enemy="china", **fight, rolls=[6])
    assert figures(ruling)["attack"] == 5 + 4


def test_26_454_thirty_german_aaf_meet_sixteen_factors_and_four_reach_the_target():
    game = Game("summer 1940").until("axis")
    forces = {"attackers": {"aaf": 30}, "defenders": {"aaf": 15, "interceptors": 1}}
    ruling = game.do("intercept_bombers", power="germany", enemy="britain", **forces, rolls=[3, 4, 3, 4])
    assert (figures(ruling)["bomber-strength"], figures(ruling)["fighter-strength"]) == (16, 16)
    assert "0 strategic bombers and 4 AAF" in said(ruling)


def test_26_454_jets_count_three_among_the_thirteen_factors_engaged():
    game = at_war("summer 1944", ("usa", "germany")).until("allies")
    forces = {
        "bombers": 5,
        "attackers": {"aaf": 12, "interceptors": 5, "jets": 1},
        "defenders": {"aaf": 7, "interceptors": 4, "jets": 2},
    }
    ruling = game.do("intercept_bombers", power="usa", enemy="germany", **forces, rolls=[3, 4, 3, 3])
    assert (figures(ruling)["bomber-strength"], figures(ruling)["fighter-strength"]) == (15, 17)
    assert "2 strategic bombers and 1 AAF" in said(ruling)


@pytest.mark.parametrize(("usat", "sunk", "british"), [(21, 6, 3), (29, 5, 0)])
def test_27_7322_american_transports_are_cash_and_carry_beyond_the_grant_limit(usat, sunk, british):
    game = Game("winter 1940")
    game.do("set_shipyard", yard="usa-atlantic", holder="usa", rate=6)
    game.do("set_tension", scale="usat", level=usat, each_turn=0)
    game.until("axis").do("lose_transports", ocean="atlantic", sunk=sunk)
    order = {"yard": "usa-atlantic", "unit": "transport", "count": 1}
    game.until("allies")
    assert game.refused("build_sw_ships", **order | {"count": 2}).code == "grant-limit"
    game.do("go_to_phase", phase="construction")
    before = game.brps("britain"), game.brps("usa")
    game.do("build_sw_ships", **order, british_brps=british)
    assert (before[0] - game.brps("britain"), before[1] - game.brps("usa")) == (
        british,
        3 - british,
    )


@pytest.mark.parametrize(("turns", "modifier"), [(0, 2 - 1), (1, 0), (2, -1)])
def test_32_248_a_submarine_from_a_besieged_malta_loses_one_more_each_turn(turns, modifier):
    game = at_war("summer 1942", ("italy", "britain")).until("allies")
    attack = {"power": "britain", "enemy": "italy", "more": {"isolated": turns}, "rolls": [3, 3]}
    assert figures(game.do("attack_by_submarine", **attack))["modifier"] == modifier


def test_33_533_britain_uses_three_of_four_oil_counters_and_ships_in_six():
    game = Game("spring 1943")
    game.do("set_oil_reserve", reserve="europe", counters=4)
    game.do("set_transports", ocean="atlantic", undamaged=22)
    game.until("allies").do("use_oil", reserve="europe", offset=["air", "naval", "army"])
    game.do("draw_oil", reserve="europe", sources={"usa": 6})
    held = reserve(game.seen_by(), "europe")
    assert (held.fifths, held.lacking, box(game.seen_by(), "atlantic").oil) == (7 * FIFTHS, (), 6)


def test_33_534_mosul_gives_three_counters_until_it_is_damaged():
    game = Game("summer 1942").until("axis")
    assert output(game.seen_by(), "mosul") == 3
    game.do("capture_oil_center", center="mosul", holder=AXIS)
    assert output(game.seen_by(), "mosul") == 2


@pytest.mark.parametrize(("offset", "drm"), [(["air"], 2), ([], 1)])
def test_33_541_air_oil_lasts_through_the_enemys_turn_and_into_the_next(offset, drm):
    game = Game("summer 1940")
    game.do("set_oil_reserve", reserve=AXIS, counters=5)
    game.until("axis").do("use_oil", reserve=AXIS, offset=offset)
    for part in ("allies", "axis"):
        assert total(air_drm(game.until(part).seen_by(), "germany")) == drm


def test_34_444_winter_preparation_triggered_in_winter_stays_secret_until_the_next_winter():
    def level(part, date):
        return winter_preparation(game.until(part, date).seen_by(), AXIS).value

    game = Game("winter 1940")
    give(game, AXIS, "winter-preparation", rps=3)
    game.until("axis").do("trigger_production", faction=AXIS, project="winter-preparation")
    assert [
        level("allies", "winter 1940"),
        level("allies", "fall 1941"),
        level("research", "winter 1941"),
    ] == [0, 0, 1]


def test_36_11_usjt_of_10_in_the_allied_turn_forces_japan_to_mobilize_in_that_game_turn():
    game = Game("fall 1940")
    game.do("set_tension", scale="usjt", level=9, each_turn=0)
    game.until("allies").do("change_tension", scale="usjt", change=1, reason="An event")
    assert "Japan must mobilize" in [each.text for each in game.engine.reminders(game.state, []) if each.due]
    game.do("mobilize_forces", mobilizer="japan", units={"aaf": 5})
    game.until("axis", "summer 1941")
    assert game.refused("build_from_pool", power="japan", units={"aaf": 5}).code == "not-in-pool"
    game.until("axis", "fall 1941").do("build_from_pool", power="japan", units={"aaf": 5})


@pytest.mark.parametrize(("built", "unbuilt"), [(3, 0), (0, 6)])
def test_36_351_mobilized_naval_air_built_in_time_takes_nothing_from_japans_growth(built, unbuilt):
    game = Game().until("axis")
    game.do("mobilize_forces", mobilizer="japan", units={"aaf": 3, "nas": 6})
    game.until("axis", "spring 1940").do("use_deferred_mobilization", mobilizer="japan", units={"nas": 5})
    game.until("axis", "fall 1940").do("build_from_pool", power="japan", units={"aaf": 3, "nas": built})
    if built:
        assert game.refused("build_from_pool", power="japan", units={"nas": 1}).code == "training-rate"
        game.until("axis", "winter 1940").do("build_from_pool", power="japan", units={"nas": built})
    assert total(game.until("year-start").seen_by().terms("unbuilt-units", "japan")) == unbuilt


def test_37_72_a_fortified_leningrad_holds_out_for_two_turns():
    def dm(turns, *terrain):
        fight = {"features": ["fortification", *terrain], "defense": {"isolated": turns, "ic": 10}}
        return figures(game.do("attack_hex", power="germany", ground=9, defenders=1, **fight, preview=True))[
            "dm"
        ]

    game = at_war("summer 1942", ("germany", "russia")).until("axis")
    assert [dm(1), *(dm(turns, "rough") for turns in (2, 3, 4))] == [3, 4, 3, 2]


def test_41_53_a_covert_operation_is_rolled_for_and_used_without_linking_it_to_its_code_name():
    game = Game()
    game.do(
        "allocate_rps",
        faction=RUSSIA,
        placements=[{"project": "covert-operations", "rps": 1, "code_name": "Beria"}],
    )
    game.do("allocate_dps", faction=AXIS, dps={"hungary": 1})
    rolled = game.until("research").do(
        "roll_for_research", faction=RUSSIA, project="covert-operations", rolls=[5, 5, 5]
    )
    assert rolled.lines == ("Russia: project Beria rolls 5",)
    settled = game.do("settle_research_roll", faction=RUSSIA, successes=1)
    assert figures(settled)["research-result"] == 6
    assert "covert" not in said(settled).lower()
    game.until("axis").do("name_diplomatic_targets", faction=AXIS, targets=["hungary"])
    assert "Beria" not in said(game.do("play_covert_operation", faction=RUSSIA, target="hungary"))
    assert figures(game.do("roll_for_diplomacy", target="hungary", preview=True))["diplomatic-modifier"] == 0


@pytest.mark.parametrize(
    ("faction", "project", "die", "results", "carried"),
    [(WEST, "espionage", 4, 0, 3), (AXIS, "torpedoes", 6, 1, -1)],
)
def test_41_82_a_results_bracketed_figure_modifies_the_next_roll(faction, project, die, results, carried):
    game, roll = Game("winter 1940"), {"faction": faction, "project": project}
    game.do("load_game_table", table=project, results="1-4 Nothing; 5-6 Progress [+3]; 7+ Success [-1] !")
    give(game, faction, project, rps=1)
    game.until("research").do("roll_for_research", **roll, rolls=[die] * 3)
    game.do("settle_research_roll", faction=faction)
    assert its(game, faction, project).results == results
    game.until("year-start").do(
        "allocate_rps",
        faction=faction,
        placements=[{"project": project, "rps": 1, "code_name": project[::-1]}],
    )
    ruling = game.until("research").do("roll_for_research", **roll, preview=True)
    assert figures(ruling)["research-modifier"] == 1 + carried - results  # 41.75A, C and D


def test_41_91_air_drm_research_helps_a_whole_faction_and_no_other():
    game = Game("spring 1942")
    for faction in (AXIS, WEST):
        reveal(game, faction, "air-drm")
    drms = {"germany": 3, "italy": 2, "britain": 3, "usa": 3, "russia": 1, "japan": 2}
    assert {power: total(air_drm(game.seen_by(), power)) for power in drms} == drms


@pytest.mark.parametrize(("ground", "defenders", "odds"), [(24, 3, "24 against 9"), (15, 3, "15 against 9")])
def test_43_424_the_round_after_an_atomic_bomb_is_fought_at_plus_one(ground, defenders, odds):
    """After the attacker's bomb, and after one from each side."""
    game = at_war("summer 1945", ("usa", "germany"))
    for faction in (WEST, AXIS):
        for project in ("uranium-separation", "atomic-bomb"):
            game.do("set_research_project", faction=faction, project=project, results=1, best=8)
        game.do("count_atomic_bombs", faction=faction, gained=1)
    assert '"d" result' in said(
        game.until("allies").do("make_atomic_attack", faction=WEST, kind="ground-attack")
    )
    if ground == 15:
        assert '"a" result' in said(game.do("make_atomic_attack", faction=AXIS, kind="ground-defense"))
    fight = {"power": "usa", "ground": ground, "defenders": defenders, "features": ["fortification"]}
    assert game.refused("attack_hex", **fight, attack={"round": 2, "ctl": 1}).code == "ctl-too-low"
    ruling = game.do("attack_hex", **fight, attack={"round": 2, "ctl": 2}, rolls=[3])
    assert (odds in said(ruling), figures(ruling)["modifier"]) == (True, 1)


@pytest.mark.parametrize(("spy", "victim"), [(AXIS, WEST), (WEST, AXIS)])
def test_45_31_a_spy_ring_reads_the_code_names_before_it_can_be_countered(spy, victim):
    game = Game("spring 1941")
    give(game, spy, "espionage", results=1)
    give(game, victim, "counter-intelligence", results=1)
    game.do("set_research_project", faction=victim, project="naval-general", rps=2, code_name="Otter")
    assert "Otter" in said(game.until("research").do("place_spy_ring", faction=spy, place=f"{victim}-naval"))
    game.do("use_counter_intelligence", faction=victim, against=f"{spy}-in-{victim}-naval")
    game.until("axis").until("research")
    ruling = game.do("roll_for_research", faction=victim, project="naval-general", preview=True)
    assert figures(ruling)["research-modifier"] == 2


def test_49_53_germany_keeps_hungary_by_taking_a_lesser_result():
    game = Game("spring 1941")
    game.do("set_country_status", target="hungary", status="associated", side=AXIS, result=9)
    game.do("set_area", name="Hungary", value=10, holder="germany")
    game.until("axis").do("name_diplomatic_targets", faction=AXIS, targets=["hungary"])
    game.do("roll_for_diplomacy", target="hungary", other=1, rolls=[6])
    (form,) = (
        each.form for each in game.engine.reminders(game.state, []) if each.due and "Hungary" in each.text
    )
    usual = {field.name: field.default for field in form.fields if field.default is not None}
    assert usual["status"] == "associated"
    game.do(**form.fixed, **usual)
    area = game.until("allies").read(Territory).areas["hungary"]
    assert (area.holder, area.share, game.brps("germany")) == ("germany", None, 150)


@pytest.mark.parametrize(("retaken", "germany", "usa"), [(True, 150, 100), (False, 150 - 7, 100 + 7)])
def test_83_31_germany_has_one_turn_to_retake_brussels(retaken, germany, usa):
    game = at_war("summer 1944", ("usa", "germany"))
    game.do("set_area", name="Belgium", holder="germany")
    game.until("allies").do("capture_areas", power="usa", areas=["belgium"])
    game.until("axis")
    if retaken:
        game.do("capture_areas", power="germany", areas=["belgium"])
    game.until("research")
    assert (game.brps("germany"), game.brps("usa")) == (germany, usa)
