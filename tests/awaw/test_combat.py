"""Ground, attrition and air combat, and winter."""

import pytest

from games.awaw.chapters.combat.tables import (
    AIR_COMBAT,
    AirLosses,
    air_combat_result,
    attrition_result,
    combat_odds,
    combat_result,
    share_losses,
)
from games.awaw.chapters.combat.weather import winter_preparation
from games.awaw.state import OddsShown
from tests.awaw.campaigning import Game, figures


@pytest.fixture
def game():
    return Game("summer 1941", opens_with="axis").until("axis")


def odds(ruling):
    shown = (event for event in ruling.events if isinstance(event, OddsShown))
    return [{each.outcome: round(36 * each.chance, 6) for each in event.chances} for event in shown]


def attack(game, die, power="germany", **fields):
    return game.do("attack_hex", power=power, rolls=[die], **fields)


def attrition(game, die, power="italy", enemy="russia", front="eastern", **fields):
    return game.do("roll_attrition", power=power, enemy=enemy, front=front, rolls=[die], **fields)


def next_round(game):
    return next((form for form in game.sheet("ground-combat").forms if "power" in form.fixed), None)


def test_the_combat_results_table_by_columns():
    columns = {
        (1, 4): "A A A A A Ex",
        (1, 3): "A A A A Ex Ex",
        (1, 2): "A A a Ex Ex Ex",
        (1, 1): "A a Ex Ex-1 Ex-2 d",
        (2, 1): "a Ex Ex-1 Ex-2 d D",
        (3, 1): "Ex Ex-1 Ex-2 d D D",
        (4, 1): "Ex-1 Ex-2 d D D D",
        (5, 1): "Ex-2 d D D D D",
        (9, 1): "Ex-2 d D D D D",
    }
    assert {at: " ".join(combat_result(at, die) for die in range(1, 7)) for at in columns} == columns


def test_the_attrition_table_is_one_ladder_with_a_start_for_each_column():
    ladder = "00 00 00 00 00 10 10 20 20 11 21 31 32 42 52 53 63 73 74 84 94 95 a5 b5 b6 c6"
    steps = [(int(step[0], 16), int(step[1])) for step in ladder.split()]
    for factors, start in zip(range(10, 71, 10), (0, 4, 6, 8, 10, 12, 14), strict=True):
        assert [attrition_result(factors, roll, False) for roll in range(12)] == steps[start : start + 12]


def test_the_air_combat_table_is_one_ladder_with_a_start_for_each_row():
    low = "0 0 0/1 0/1 1/0 1/0 1/1 1/1 1/2 1/2 1/3 1/3 2/2 2/3 2/4"
    ladder = low.split() + [f"{lost}/{lost + more}" for lost in range(3, 10) for more in range(3)]
    expected = [ladder[start : start + 11] for start in (0, 2, 4, 6, 8, *range(9, 24))]
    assert [list(row) for row in AIR_COMBAT] == expected


@pytest.mark.parametrize(
    ("germans", "others", "modifier"), [(21, [(12, 1)], 1), (14, [(14, 1)], 0), (14, [(12, 1), (3, 0)], 1)]
)
def test_14_43_the_most_factors_give_the_ctl(game, germans, others, modifier):
    rows = [{"factors": factors, "ctl": ctl} for factors, ctl in others]
    assert figures(attrition(game, 1, "germany", factors=germans, others=rows))["modifier"] == modifier


@pytest.mark.parametrize(
    ("factors", "die", "front", "words"),
    [
        (11, 6, "eastern", "2 counters and 1 hex"),
        (20, 5, "eastern", "1 counter and 1 hex, or 2 counters if the attacker prefers"),
        (30, 6, "asian", "3 counters and 1 hex"),
        (70, 1, "eastern", "5 counters and 3 hexes"),
        (71, 1, "eastern", "6 counters and 3 hexes"),
        (121, 6, "eastern", "12 counters and 6 hexes"),
        (121, 6, "asian", "12 counters and 3 hexes"),
    ],
)
def test_14_62_and_14_41_attrition_results(game, factors, die, front, words):
    assert attrition(game, die, factors=factors, front=front).lines[-1].endswith(f": {words}")


def test_14_41_a_roll_below_zero_counts_as_zero(game):
    assert attrition(game, 1, factors=35, defenders={"ctl": 4}).lines[-1] == "Attrition, 1 -3: 2 counters"


def test_a_factions_offensives_bar_attrition(game):
    game.do("pay_for_offensive", power="germany", front="eastern", full=True)
    refusal = game.refused("roll_attrition", power="italy", enemy="russia", front="eastern", factors=9)
    assert (refusal.code, refusal.overridable) == ("attrition-barred", True)


def test_preparation_counts_in_attrition_up_to_the_winters_level():
    game = Game("winter 1941")
    assert figures(attrition(game, 1, factors=9, zone="mediterranean"))["modifier"] == -4
    fields = {"power": "italy", "enemy": "russia", "front": "eastern", "factors": 9, "zone": "russia"}
    assert game.refused("roll_attrition", **fields).code == "no-winter-level"


@pytest.mark.parametrize(
    ("defenders", "weaker", "strength"),
    [(2, [], 4), (2, [{"factors": 2, "reasons": ["exploited", "abroad"]}], 2), (7, [{"factors": 3}], 11)],
)
def test_15_35_defense_multipliers(game, defenders, weaker, strength):
    assert figures(attack(game, 1, ground=20, defenders=defenders, weaker=weaker))["defense"] == strength


def test_15_52_odds():
    assert [combat_odds(20, 10), combat_odds(19, 10), combat_odds(5, 13)] == [(2, 1), (1, 1), (1, 3)]


@pytest.mark.parametrize(("italians", "lost"), [(12, 12), (8, 8), (4, 6)])
def test_15_551_a_mixed_attack_on_a_fortification(game, italians, lost):
    ruling = attack(
        game, 6, ground=24, defenders=6, features=["fortification"], attack={"lower_ctl": italians}
    )
    assert ruling.lines[2:5] == (
        "Combat, 6: d (attacker loses 0, defender 3)",
        "The attacker may take Ex instead: attacker loses 18, defender all 6 (15.53)",
        f"The defender may take Ex-1 instead: attacker loses {lost}, defender all 6 (15.55)",
    )


def test_18_5521_naval_air_in_ground_support(game):
    assert attack(game, 1, "japan", ground=5, defenders=1, features=["invasion"], attack={"nas": 12}).lines[
        :3
    ] == (
        "Ex: attacker loses 3, defender all 1",
        "Japan attacks with 9 against 3, at 3:1",
        "Combat, 1: Ex (attacker loses 3, defender all 1)",
    )


def test_43_424_a_second_round_is_offered_with_the_survivors(game):
    attack(game, 6, ground=24, defenders=6, features=["fortification"])
    form = next_round(game)
    answers = {field.name: field.default for field in form.fields} | {"rolls": [3]}
    assert game.do(**form.fixed, **answers).lines[1:] == (
        "Germany attacks with 24 against 9, at 2:1, round 2",
        "Combat, 3 +1: Ex-2 (attacker loses 3, defender all 3)",
    )
    assert next_round(game) is None
    ruling = attack(game, 2, ground=24, defenders=6, features=["fortification"])
    assert ruling.lines[2:] == (
        "Combat, 2: a (attacker loses 9, defender 0)",
        "The odds are now below 1:1, so the attack ends (15.74)",
    )


def test_a_preview_shows_the_exact_odds(game):
    ruling = game.attempt("attack_hex", power="germany", ground=16, defenders=2, preview=True)
    assert odds(ruling) == [
        {
            "Ex-1 (attacker loses 2, defender all 2)": 6,
            "Ex-2 (attacker loses 0, defender all 2)": 6,
            "d (attacker loses 0, defender 1)": 6,
            "D (attacker loses 0, defender all 2)": 18,
        }
    ]


@pytest.mark.parametrize(
    ("fields", "strengths"),
    [
        ({"ground": 2, "air": 9}, (8, 2)),
        ({"ground": 5, "features": ["invasion"], "attack": {"nas": 5, "fleet": 7}}, (9, 3)),
        ({"ground": 2, "features": ["invasion"], "attack": {"cves": 5, "fleet": 30}}, (8, 3)),
        ({"ground": 9, "defense": {"air": 5}}, (9, 5)),
        ({"ground": 9, "features": ["invasion"], "defense": {"air": 1, "nas": 2}}, (9, 8)),
    ],
)
def test_support_and_its_limits(game, fields, strengths):
    found = figures(attack(game, 1, defenders=1, **fields))
    assert (found["attack"], found["defense"]) == strengths


@pytest.mark.parametrize(
    ("die", "fields", "words"),
    [
        (6, {"ground": 3}, "Ex (attacker loses all 3, defender 3 counting DMs)"),
        (
            3,
            {"ground": 4, "attack": {"early_exploitation": True}},
            "Ex as Ex-1 (attacker loses 2, defender all 2)",
        ),
        (6, {"ground": 20, "features": ["fortress"]}, "D as Ex-2 (attacker loses 4, defender all 2)"),
        (
            4,
            {"ground": 16, "features": ["fortress"], "attack": {"ctl": 1}},
            "Ex-2 as Ex-1 (attacker loses 6, ",
        ),
        (6, {"ground": 20, "features": ["fortress"], "attack": {"ctl": 3}}, "D as Ex-3 (attacker loses 2, "),
        (6, {"ground": 20, "features": ["fortress"], "attack": {"surprise": True}}, "D (attacker loses 0, "),
    ],
)
def test_results_that_the_rules_change(game, die, fields, words):
    assert attack(game, die, defenders=2, **fields).lines[2].startswith(f"Combat, {die}: {words}")


def test_below_one_to_four_there_is_no_roll(game):
    assert (
        "eliminated without a roll" in game.do("attack_hex", power="germany", ground=1, defenders=3).lines[-1]
    )


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"power": "italy", "ground": 9, "attack": {"round": 2}}, "ctl-too-low"),
        ({"power": "france", "ground": 3}, "odds-too-low"),
        ({"power": "germany", "ground": 5, "features": ["invasion"]}, "odds-too-low"),
        ({"power": "germany", "ground": 5, "weaker": [{"factors": 3}]}, "too-many-weaker"),
        ({"power": "germany", "ground": 5, "attack": {"fleet": 3}}, "not-an-invasion"),
    ],
)
def test_attacks_that_are_refused(game, fields, code):
    assert game.refused("attack_hex", defenders=2, **fields).code == code


def test_19_2_the_air_combat_table():
    results = [air_combat_result(*given) for given in ((10, 7), (2, 1), (12, 13), (25, 7))]
    assert results == [(4, 4), (0, 1), (6, 7), (9, 11)]


def test_19_65_sharing_air_losses():
    assert share_losses([6, 3, 1], AirLosses(2, 3)) == [(1, 1), (1, 1), (0, 1)]
    assert share_losses([1, 3], AirLosses(1, 1)) == [(0, 1), (1, 0)]


def test_air_combat_is_simultaneous_and_the_modifier_cuts_both_ways(game):
    types = [{"name": "German", "count": 4}, {"name": "Finnish", "count": 1}]
    fields = {"power": "germany", "strength": 5, "enemy": "russia", "enemy_strength": 4}
    assert [
        sum(side.values()) for side in odds(game.attempt("fight_in_the_air", **fields, preview=True))
    ] == [36, 36]
    assert game.do("fight_in_the_air", **fields, attackers={"types": types}, rolls=[3, 4, 3, 2]).lines[
        2:
    ] == (
        "Germany, 7 +1: 2 eliminated, 2 aborted for Russia",
        "Russia, 5 -1: 1 eliminated, 2 aborted for Germany",
        "Germany, German: 1 eliminated, 1 aborted (19.6)",
        "Germany, Finnish: 1 aborted (19.6)",
    )


def test_combat_air_patrol_has_the_edge_and_does_not_abort(game):
    fields = {"power": "usa", "strength": 3, "enemy": "japan", "enemy_strength": 3, "defense": "cap"}
    assert game.do("fight_in_the_air", **fields, rolls=[3, 3, 6, 5]).lines[2:] == (
        "United States, 6 -1: 1 eliminated for Japan",
        "Japan, 11 +1: 2 eliminated, 4 aborted for United States",
    )


def test_16_39_the_winter_roll():
    game = Game("winter 1941")
    game.do("set_winter_preparation", prepared="european-axis", level=3)
    lines = game.do("roll_winter", zone="russia", rolls=[1]).lines
    assert lines[2].startswith(
        "European Axis, effect 3: exploitation movement -3; no overruns or airdrops; at most 6"
    )
    assert lines[3] == "Russia, effect 0: no effect"
    assert game.refused("roll_winter", zone="russia").code == "winter-rolled"
    assert Game("fall 1941").refused("roll_winter", zone="russia").code == "not-winter"


def test_34_442_each_winter_in_russia_prepares_for_the_next():
    game, levels = Game("winter 1941"), []
    game.do("set_state_of_war", power="germany", enemy="russia", declared=True)
    for year in range(1941, 1946):
        game.until("allies", f"winter {year}").do("endure_winter", invader="european-axis")
        levels.append(winter_preparation(game.seen_by(), "european-axis").value)
    assert levels == [0, 2, 4, 6, 6]
    assert game.refused("endure_winter", invader="european-axis").code == "no-winter-endured"


def test_37_72_an_ic_puts_off_isolation(game):
    rulings = [attack(game, 1, ground=9, defenders=1, defense={"isolated": n, "ic": 10}) for n in range(1, 5)]
    assert [figures(ruling)["dm"] - 2 for ruling in rulings] == [0, 0, -1, -2]


@pytest.mark.parametrize(
    ("die", "power", "enemy", "more", "modifier"),
    [
        (1, "russia", "germany", {}, 5),
        (2, "russia", "germany", {}, 6),
        (2, "germany", "russia", {}, -6),
        (2, "russia", "germany", {"defenders": {"ctl": 2}}, 5),
        (2, "russia", "germany", {"defenders": {"preparation": 6}}, -1),
    ],
)
def test_a_winter_effect_of_seven_lowers_the_ctl_in_attrition(die, power, enemy, more, modifier):
    game = Game("winter 1941")
    game.do("roll_winter", zone="russia", rolls=[die])
    assert figures(attrition(game, 1, power, enemy, factors=9, zone="russia", **more))["modifier"] == modifier


def test_the_air_nationality_chart(game):
    chart = {"germany": 2, "japan": 2, "usa": 2, "britain": 2, "italy": 1, "russia": 1, "france": 1}
    traits = {"elite": 1, "interceptors": 1, "british-naval": -1, "partial-supply": -1}

    def drm(power, *traits):
        fields = {"strength": 1, "enemy": "china", "enemy_strength": 1, "attackers": {"traits": traits}}
        return figures(game.do("fight_in_the_air", power=power, **fields))["attacker-drm"]

    assert {power: drm(power) for power in chart} == chart
    assert {trait: drm("japan", trait) - 2 for trait in traits} == traits


def test_forms_offer_the_pair_that_fought_last_in_this_turn(game):
    def offered(sheet):
        usual = {field.name: field.default for field in game.sheet(sheet).forms[0].fields}
        return [usual[name] for name in ("power", "enemy", "against") if name in usual]

    for enemy in ("britain", "russia"):
        game.do("set_state_of_war", power="germany", enemy=enemy, override="Already at war")
    assert offered("attrition") == ["germany", "russia"]
    attrition(game, 1, "japan", "china", "asian", factors=9)
    game.do("intercept_at_sea", power="britain", enemy="italy", distance=3)
    assert offered("attrition") == ["japan", "china"]
    assert (offered("naval-combat"), offered("air-combat")) == (["italy", "britain"], ["germany", "britain"])
    assert game.refused("fire_on_ships", power="italy", enemy="italy", factors=1).code == "same-power"
    game.until("allies")
    assert offered("attrition") == ["russia", "germany"]
