"""Fighting a battle on in place, and real hits entered with the answer before them."""

import random

import pytest

from games.combat.battle import fight
from games.combat.model import Orders
from games.core.dice import SeededDice
from tests.playing import Game, at_turn_of
from tests.rules.test_orders import ARMY, SCENARIOS, asked, newest, orders, random_battle, report, standing


def fight_on(game, **fields):
    return game.do("fight_on", battle=newest(game), **fields)


def layout(game):
    return game.view.battles[0].layout


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_one_entry_declares_a_battle_and_ends_it_as_the_same_dice_and_orders_would(scenario):
    rng = random.Random(scenario)
    for _ in range(15):
        seed = rng.randbytes(32).hex()
        game = at_turn_of("germany", scenario, seed=seed)
        unheeded = {"retreat_after_round": 1, "ask_casualties": True, "ask_retreat": True}
        orders(game, "attacker", {"order_of_loss": ["fighter"], **unheeded}, power="germany")
        for power in ("ussr", "uk"):
            orders(game, "defender", {"order_of_loss": ["bomber"], "submerge": True}, power=power)
        game.do("begin_battle", **random_battle(rng, game), fight_on=True)
        fought = report(game)
        both = Orders(("fighter",)), Orders(("bomber",), submerge=True)
        assert fought.board.outcome == fight(fought.site.engagement, *both, SeededDice(seed)).outcome


def test_it_stops_at_the_first_chance_to_retreat_with_so_few_units():
    # Low Luck: 12 tanks score 6 hits and 18 infantry 6; then 6 tanks score 3 and 12 infantry 4.
    game = Game(low_luck=True)
    game.attack("karelia", {"tank": 12}, {"infantry": 18})
    ruling = fight_on(game, down_to=5)
    assert ruling.lines[0] == "Battle, Karelia S.S.R.: Germany fights until it is down to 5 units"
    assert asked(game) == ("attacker", "press")
    assert (standing(game, "attacker"), standing(game, "defender")) == ({"tank": 2}, {"infantry": 9})
    assert game.refused("fight_on", battle=newest(game), down_to=2).code == "already-down-to"
    assert game.view.battles[0].fighting_on is None


def test_a_strict_defender_is_asked_and_the_fight_goes_on_after_each_answer():
    game = Game(strict_seats=True)
    game.attack("karelia", ARMY, ARMY)
    fight_on(game)
    for number in (1, 2):
        assert (asked(game), game.view.battles[0].board.round) == (("defender", "casualties"), number)
        game.answer("casualties")
    orders(game, "defender", {}, battle=newest(game))
    assert report(game).board.outcome


def test_the_attacker_can_stop_while_the_defender_is_asked():
    game = Game()
    orders(game, "defender", {"ask_casualties": True}, power="ussr")
    game.attack("karelia", ARMY, ARMY)
    fight_on(game)
    fight_on(game, stop=True)
    game.answer("casualties")
    assert asked(game) == ("defender", "roll")


SUBMARINES = {"attacker": {"submarine": 9}, "defenders": {"uk": {"cruiser": 1}}}


def test_a_powers_orders_to_retreat_or_submerge_are_set_aside_and_the_log_says_so():
    game = Game()
    orders(game, "attacker", {"submerge": True, "retreat_after_round": 1}, power="germany")
    lines = game.do("begin_battle", sea=SUBMARINES, fight_on=True).lines
    assert report(game).board.outcome.result == "attacker-wins"
    assert "Its standing order to retreat does not apply" in lines
    assert "Its submarines stay and fight, whatever its standing orders say" in lines


def test_an_order_to_submerge_in_this_very_battle_is_followed():
    game = Game()
    game.do("begin_battle", sea=SUBMARINES)
    orders(game, "attacker", {"submerge": True}, battle="b1")
    fight_on(game)
    assert (report(game).board.outcome.result, game.dice.faces) == ("submarines-escaped", [])


@pytest.mark.parametrize(
    "later", [{"retreat_after_round": 1}, {"retreat_when_best": True}, {"ask_retreat": True}]
)
def test_a_later_order_about_retreat_takes_the_place_of_fighting_on(later):
    game = Game(strict_seats=True)
    game.attack("karelia", ARMY, ARMY)
    fight_on(game)
    orders(game, "attacker", later, battle="b1")
    game.answer("casualties")
    assert asked(game) == ("defender", "roll")


def test_one_entry_fights_at_most_a_hundred_battle_rounds():
    game = at_turn_of("germany", "classic")  # no submarine can hit a plane
    sea = {"attacker": {"fighter": 1}, "defenders": {"uk": {"submarine": 1000}}}
    ruling = game.do("begin_battle", sea=sea, fight_on=True)
    assert ruling.warnings == ("Referee stops after 100 battle rounds. Fight on again to go further.",)
    (battle,) = game.view.battles
    assert (battle.board.round, battle.fighting_on) == (101, None)


def test_it_is_refused_with_real_dice_and_once_the_battle_has_moved_on():
    game = Game(dice="real")
    land = {"territory": "karelia", "attacker": ARMY, "defenders": {"ussr": ARMY}}
    assert game.refused("begin_battle", land=land, fight_on=True).code == "real-dice-only"
    game.do("begin_battle", land=land)
    assert game.refused("fight_on", battle="b1").code == "real-dice-only"
    assert game.refused("fight_on", battle="b1", prompt_id="p0").code == "prompt-answered"


def test_with_real_dice_a_battle_round_takes_one_entry_a_side():
    game = Game(dice="real")
    game.attack("karelia", ARMY, ARMY)
    game.answer("roll", hits=[3])
    assert [pool.dice for pool in layout(game).next_roll.pools] == [18]  # casualties fire back
    game.answer("casualties", then_hits=[2])
    assert [pool.dice for pool in layout(game).next_roll.pools] == [16]
    answer = {"type": "casualties", "then_hits": [1]}
    assert game.refused("answer_battle", battle="b1", answer=answer).code == "no-roll-next"
    game.answer("casualties", then_press=True, then_hits=[4])
    assert (asked(game), game.prompt.take) == (("defender", "casualties"), 4)


def test_hits_entered_ahead_are_real_dice():
    game = Game(dice="service")
    game.attack("karelia", ARMY, ARMY)
    game.answer("roll")
    answer = {"type": "casualties", "then_hits": [18]}
    assert game.refused("answer_battle", battle="b1", answer=answer).code == "service-dice-only"


@pytest.mark.parametrize(
    ("scenario", "overland", "why"),
    [
        ("anniversary-1941", {"tank": 1}, ""),
        ("anniversary-1941", {}, "Troops that landed from the sea cannot retreat."),
        ("classic", {"tank": 1}, "In this edition nobody retreats once troops have landed from the sea."),
    ],
)
def test_a_missing_retreat_says_why(scenario, overland, why):
    game = at_turn_of("germany", scenario)
    game.attack("karelia", overland, ARMY, seaborne={"infantry": 2})
    assert layout(game).no_retreat == why


@pytest.mark.parametrize(
    ("landing", "hits", "why"),
    [
        ({}, 2, "No defender will be left to retreat from."),
        ({"seaborne": {"tank": 1}}, 1, "Troops that landed from the sea cannot retreat."),
    ],
)
def test_casualties_can_leave_no_retreat(landing, hits, why):
    game = Game()
    game.attack("karelia", {"infantry": 1} | ({} if landing else {"tank": 1}), {"infantry": 2}, **landing)
    game.answer("roll", hits=[hits])
    game.answer("roll", hits=[1])
    assert (layout(game).may_retreat, layout(game).no_retreat) == (False, why)


def test_only_orders_that_can_matter_are_open():
    game = Game()
    game.attack("karelia", {"tank": 2, "fighter": 1}, {"infantry": 3, "aa-gun": 1})
    attack, defence = layout(game).attacker.choices, layout(game).defender.choices
    assert (attack.order_of_loss, attack.keep_land_unit) == (("tank", "fighter"), True)
    assert (attack.submerge, attack.retreat) == (False, True)
    assert defence == type(defence)()


def test_an_escort_and_its_transport_leave_no_order_of_loss_to_give():
    game = Game()
    sea = {"attacker": {"submarine": 2}, "defenders": {"uk": {"cruiser": 1, "transport": 1}}}
    game.do("begin_battle", sea=sea)
    attack, defence = layout(game).attacker.choices, layout(game).defender.choices
    assert (attack.submerge, attack.casualties, defence) == (True, False, type(defence)())


def test_the_log_names_the_powers_that_lose_like_units():
    game = Game()
    defenders = {"ussr": {"infantry": 3}, "uk": {"infantry": 1}}
    game.do("begin_battle", land={"territory": "karelia", "attacker": {"tank": 4}, "defenders": defenders})
    lines = game.answer("roll", hits=[4]).lines
    assert "Defender loses 3 infantry (Soviet Union) and 1 infantry (United Kingdom)." in lines
