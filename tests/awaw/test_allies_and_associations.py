"""Who is drawn into a war on a minor country (50.52), and the areas that change sides unconquered."""

import pytest

from games.awaw.chapters.economy.areas import Territory
from tests.awaw.campaigning import Game
from tests.awaw.filling import offered


def reminded(game, rule):
    return [each for each in game.engine.reminders(game.state, []) if each.rule == rule]


def holder(game, key):
    return game.read(Territory).areas[key].holder


def test_50_523_italys_entry_puts_germany_at_war_with_yugoslavia_for_nothing():
    game = Game().until("axis")
    game.do("declare_war_on", power="italy", target="yugoslavia")
    assert not game.seen_by().at_war("germany", "yugoslavia")
    game.do("capture_areas", power="germany", areas=["poland"])
    ruling = game.until("axis", "winter 1939").do("declare_war_on", power="italy", target="france")
    assert "Germany is at war with Yugoslavia too, at no cost (50.523)" in ruling.lines
    assert game.refused("declare_war_on", power="germany", target="yugoslavia").code == "already-at-war"
    assert (game.brps("germany"), game.brps("italy")) == (150 + 5, 50 - 10 - 35)  # 5 for Poland
    assert not game.seen_by().at_war("italy", "poland")


def test_one_declaration_serves_every_ally_and_no_neutral():
    game = Game("spring 1940").until("allies")
    game.do("declare_war_on", power="britain", target="denmark-norway")
    powers = ("britain", "france", "usa", "russia", "china")
    assert [game.seen_by().at_war(power, "norway") for power in powers] == [True, True, False, False, False]
    assert (game.brps("britain"), game.brps("france")) == (110, 60)
    forms = offered(game, "western-allies")["declare_war_on"]
    (french,) = (form for form in forms if form.fixed["power"] == "france")
    assert "norway" not in [choice.value for choice in french.fields[0].choices]
    game.until("axis").do("declare_war_on", power="germany", target="russia")
    assert game.seen_by().at_war("russia", "denmark")


def test_a_war_with_japan_makes_no_allies_in_europe():
    game = Game("spring 1941")
    for power, enemy in (("japan", "usa"), ("japan", "britain"), ("britain", "persia")):
        game.do("set_state_of_war", power=power, enemy=enemy)
    assert [game.seen_by().at_war(power, "persia") for power in ("france", "usa")] == [True, False]


def test_a_revoked_declaration_is_revoked_for_the_allies_too():
    game = Game("spring 1940").until("allies")
    game.do("declare_war_on", power="britain", target="norway")
    game.do("set_state_of_war", power="britain", enemy="norway", at_war=False, override="It never attacked")
    assert not any(game.until("axis").seen_by().at_war(power, "norway") for power in ("britain", "france"))


@pytest.mark.parametrize(
    ("part", "power", "rule"), [("axis", "germany", "50.524"), ("allies", "britain", "50.31B")]
)
def test_nobody_joins_a_neutral_italys_war_on_greece(part, power, rule):
    game = Game("spring 1940").until("axis")
    game.do("declare_war_on", power="italy", target="greece")
    assert game.until(part).refused("declare_war_on", power=power, target="greece").rule.endswith(rule)


def test_eastern_poland_passes_to_russia_as_fall_1939_ends():
    game = Game().until("axis")
    assert game.refused("capture_areas", power="germany", areas=["eastern-poland"]).rule.endswith("64.34")
    (reminder,) = reminded(game.until("allies"), "64.35")
    assert reminder.text == "Eastern Poland passes to Russia as this turn ends"
    assert (holder(game.until("research"), "eastern-poland"), game.brps("russia")) == ("russia", 60)
    assert game.until("year-start").brps("russia") == 60 + 2  # a quarter of 10


def test_eastern_poland_entered_by_hand_is_paid_once():
    game = Game().until("allies")
    game.do("capture_areas", power="russia", areas=["eastern-poland", "baltic-states"])
    assert reminded(game, "64.35") == []
    assert game.until("year-start").brps("russia") == 60 + 6


def test_the_philippines_pay_at_once_and_the_east_indies_in_the_second_allied_turn():
    game = Game("spring 1942").until("axis")
    game.do("declare_war_on", power="japan", target="usa")
    game.do("capture_areas", power="japan", areas=["borneo"])
    game.until("axis", "summer 1942")
    assert (game.brps("usa"), game.brps("britain")) == (100 + 10, 120)
    game.until("axis", "fall 1942")
    assert (holder(game, "borneo"), game.brps("britain")) == ("japan", 120 + 15)  # 75% of Java and Sumatra


def test_after_an_american_declaration_the_philippines_wait_a_turn():
    game = Game("spring 1942")
    game.do("set_tension", scale="usjt", level=50, each_turn=0)
    game.until("allies").do("declare_war_on", power="usa", target="japan")
    assert game.until("axis").brps("usa") == 100
    assert game.until("axis", "fall 1942").brps("usa") == 100 + 7


def test_a_minor_country_that_survives_is_offered_to_the_other_side_in_its_next_turn():
    game = Game("spring 1940").until("axis")
    game.do("declare_war_on", power="germany", target="denmark-norway")
    game.do("capture_areas", power="germany", areas=["denmark"])
    (reminder,) = reminded(game.until("allies"), "84.21")
    assert reminder.text == "Norway joins Britain, if it survived the attack"
    game.do(**reminder.form.fixed)
    assert reminded(game, "84.21") == []
    assert game.until("axis").brps("britain") == 120 + 10


def test_a_neutrals_victim_associates_only_once_its_attacker_is_at_war():
    game = Game("spring 1940").until("axis")
    game.do("declare_war_on", power="italy", target="greece")
    assert reminded(game.until("allies"), "84.21") == []
    game.until("axis", "winter 1940").do("declare_war_on", power="italy", target="britain")
    assert [each.form.fixed["area"] for each in reminded(game.until("allies"), "84.21")] == ["greece"]


def test_thailand_finland_and_spain_are_offered_on_their_triggers():
    game = Game("spring 1942")
    game.do("set_area", name="French Indochina", holder="japan")
    game.until("allies").do("declare_war_on", power="britain", target="portugal")
    game.until("axis").do("declare_war_on", power="germany", target="russia")
    game.do("declare_war_on", power="japan", target="britain")
    found = [each.form.title for rule in ("84.32", "84.23", "84.24") for each in reminded(game, rule)]
    assert found == ["Thailand joins Japan", "Finland joins Germany", "Spain joins Germany"]


@pytest.mark.parametrize(
    ("part", "power", "enemy", "minor"),
    [("axis", "germany", "russia", "rumania"), ("allies", "russia", "germany", "turkey")],
)
def test_49_58_a_minor_ally_that_is_at_war_needs_a_declaration(part, power, enemy, minor):
    game = Game("spring 1941")
    game.do("set_tension", scale="rgt", level=50, each_turn=0)
    game.do("set_state_of_war", power=enemy, enemy=minor)
    game.until(part).do("align_area", area=minor, holder=power, value=10)
    (reminder,) = reminded(game, "49.58")
    assert reminder.due
    game.do(**reminder.form.fixed)
    assert game.seen_by().at_war("germany", "russia")
    assert reminded(game, "49.58") == []


def test_a_war_shared_with_one_country_of_a_pair_does_not_bar_declaring_on_both():
    game = Game("spring 1940")
    game.do("set_state_of_war", power="italy", enemy="france")
    game.do("set_state_of_war", power="italy", enemy="britain")
    game.until("axis").do("declare_war_on", power="germany", target="denmark")
    game.do("declare_war_on", power="germany", target="denmark-norway")
    assert game.seen_by().at_war("italy", "norway")
