"""The ledger, offensives, construction and wars."""

import pytest

from games.awaw.chapters.economy.limits import construction_limit, deficit_limit, may_spend
from games.awaw.chapters.economy.offensives import attrition_barred
from games.core.working import total
from tests.awaw.campaigning import Game, figures


def britain_in_winter_1941():
    """As in the example of 35.53."""
    game = Game("winter 1941", {"britain": {"brps": -50, "base": 117}}, opens_with="allies")
    for city in ("London", "Manchester", "Birmingham"):
        game.do("set_area", name=city, holder="germany")
    for colony in ("Burma", "Malaya"):
        game.do("set_area", name=colony, holder="japan", counted_by="britain")
    return game.until("allies")


def test_9_58_a_limited_offensive_is_paid_as_it_goes():
    game = Game().until("axis")
    game.do("pay_for_offensive", power="germany", front="western", naval=2)
    last = game.do("pay_for_offensive", power="germany", front="western", naval=3, ground=6)
    assert game.brps("germany") == 150 - 11
    assert "Attrition is still allowed with 3 more BRPs" in last.lines[1]


def test_an_offensive_costs_no_more_than_15_for_each_power_front_and_turn():
    game = Game().until("axis")
    game.do("pay_for_offensive", power="germany", front="eastern", ground=9, other={"land_based_nas": 4})
    assert game.brps("germany") == 139
    game.do("pay_for_offensive", power="germany", front="eastern", air=20)
    game.do("pay_for_offensive", power="germany", front="western", full=True)
    assert total(game.seen_by().terms("offensive-brps", "germany:europe")) == 30
    assert game.seen_by().terms("offensive-brps", "germany:pacific") == []
    game.until("axis", "winter 1939").do("pay_for_offensive", power="germany", front="eastern", ground=1)
    assert game.brps("germany") == 119


def test_partners_and_attacks_across_a_boundary_count_against_attrition():
    game = Game().until("axis")
    game.do("pay_for_offensive", power="germany", front="western", ground=8, other={"also_on": "eastern"})
    game.do("pay_for_offensive", power="italy", front="eastern", ground=6)
    assert not attrition_barred(game.seen_by(), "germany", "eastern")
    game.do("pay_for_offensive", power="italy", front="eastern", ground=1)
    assert attrition_barred(game.seen_by(), "germany", "eastern")


def test_35_53_the_deficit_limit_leaves_out_the_commonwealth_and_lost_key_areas():
    game = britain_in_winter_1941()
    assert deficit_limit(game.seen_by(), "britain").value == 56
    assert (
        game.refused("pay_for_offensive", power="britain", front="western", ground=7).code == "deficit-limit"
    )
    game.do("pay_for_offensive", power="britain", front="western", ground=6)


def test_35_53_a_forced_loss_may_pass_the_deficit_limit():
    game = britain_in_winter_1941()
    game.do("pay_for_offensive", power="britain", front="western", ground=3)
    assert game.brps("britain") == -53
    game.do("go_to_phase", phase="adjustments")
    assert game.brps("britain") == -58
    game.do("enter_brps", power="britain", brps=20, kind="gain", reason="Grant")
    assert (game.brps("britain"), may_spend(game.seen_by(), "britain")) == (-38, 18)


@pytest.mark.parametrize(
    ("date", "power", "rule"), [("fall 1939", "germany", "39.22C"), ("fall 1941", "italy", "39.22B")]
)
def test_some_may_not_deficit_spend_without_an_override(date, power, rule):
    game = Game(date).until("axis")
    entry = {"power": power, "brps": game.brps(power) + 1, "reason": "Too much"}
    assert game.refused("enter_brps", **entry).rule.endswith(rule)
    game.do("enter_brps", **entry, override="Agreed")
    assert game.brps(power) == -1


def test_china_spends_half_of_its_years_total_in_a_turn():
    game = Game(powers={"china": {"brps": 21, "base": 40}}).until("allies")
    game.do("enter_brps", power="china", brps=5, kind="lose", reason="Bombing")
    game.do("pay_for_offensive", power="china", front="asian", ground=10)
    assert game.refused("pay_for_construction", power="china", infantry=1).code == "spending-limit"


def test_construction_costs_follow_the_chart_and_stop_at_the_limit():
    game = Game().until("axis")
    counters = {"forts": 1, "beach_defenses": 1, "ports": 1}
    game.do("pay_for_construction", power="germany", infantry=6, armor=4, air_and_naval=5, other=counters)
    assert game.brps("germany") == 150 - (6 + 8 + 15 + 5 + 5 + 10)
    assert game.refused("pay_for_construction", power="germany", armor=1).code == "construction-limit"
    game.do("change_construction_limit", power="germany", change=1, reason="Flying bombs")
    game.do("pay_for_construction", power="germany", armor=1)


def test_rebuilds_and_builds_without_oil_cost_double_and_both_together_triple():
    game = Game().until("axis")
    built = game.do(
        "pay_for_construction", power="japan", infantry=3, other={"rebuilt": 3, "oil_counters": 0}
    )
    assert figures(built)["construction-cost"] == 9
    game.do("pay_for_construction", power="germany", infantry=22, other={"oil_counters": 1})
    assert (
        figures(game.do("pay_for_construction", power="italy", infantry=5))["construction-cost"] == 3 + 2 * 2
    )


def test_construction_limits_count_ics_and_always_the_commonwealth():
    assert construction_limit(Game().seen_by(), "russia").value == (60 + 70) // 3
    game = britain_in_winter_1941()
    assert construction_limit(game.seen_by(), "britain").value == (117 - 60) // 3
    game.do("set_power_figures", power="britain", base=80, override="Smaller")
    assert construction_limit(game.seen_by(), "britain").value == 40 // 3


@pytest.mark.parametrize(
    ("power", "target", "cost", "wars"),
    [
        ("germany", "denmark-norway", 10, [("germany", "denmark"), ("germany", "norway")]),
        ("italy", "france", 35, [("italy", "france"), ("italy", "britain"), ("italy", "poland")]),
        ("germany", "russia", 35, [("germany", "russia")]),
        ("germany", "usa", 0, [("germany", "usa")]),
        ("japan", "usa", 35, [("japan", "usa"), ("japan", "britain")]),
        ("japan", "britain", 35, [("japan", "britain")]),
    ],
)
def test_a_declaration_costs_what_the_book_says_and_draws_in_allies(power, target, cost, wars):
    game = Game("spring 1940").until("axis")
    brps, before = game.brps(power), set(game.state.records["standings"]["wars"])
    game.do("declare_war_on", power=power, target=target)
    assert brps - game.brps(power) == cost
    assert set(game.state.records["standings"]["wars"]) - before == {":".join(sorted(war)) for war in wars}


@pytest.mark.parametrize(
    ("part", "power", "target", "rule"),
    [
        ("axis", "germany", "belgium", "50.33A"),
        ("axis", "italy", "france", "50.32B"),
        ("axis", "italy", "spain", "50.33B"),
        ("axis", "japan", "germany", "50.31A"),
        ("allies", "britain", "japan", "50.32"),
        ("allies", "usa", "germany", "50.32"),
        ("allies", "russia", "finland", "50.33C"),
        ("allies", "germany", "russia", "8.2"),
    ],
)
def test_barred_declarations_cite_their_rule(part, power, target, rule):
    refusal = Game().until(part).refused("declare_war_on", power=power, target=target)
    assert refusal.overridable
    assert refusal.rule.endswith(rule)


def test_records_are_set_freely_in_the_set_up_and_later_with_a_reason():
    game = Game()
    game.do("set_state_of_war", power="germany", enemy="poland", at_war=False)
    assert not game.seen_by().at_war("germany", "poland")
    assert game.until("axis").refused("set_power_figures", power="italy", brps=7).code == "set-by-hand"
    game.do("set_power_figures", power="italy", brps=7, override="Miscounted")
    assert game.brps("italy") == 7


def test_a_declaration_entered_after_movement_began_is_warned_of():
    game = Game("spring 1940").until("axis")
    assert not game.do("declare_war_on", power="germany", target="netherlands").warnings
    game.do("pay_for_offensive", power="germany", front="western", full=True)
    assert "50.11" in game.do("declare_war_on", power="germany", target="belgium").warnings[0]


def test_russia_never_declares_war_on_vichy():
    game = Game("fall 1943")
    for power in ("usa", "russia"):
        game.do("set_state_of_war", power=power, enemy="germany")
    assert (
        "50.526" in game.until("allies").refused("declare_war_on", power="russia", target="vichy-france").rule
    )
