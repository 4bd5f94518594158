"""Declared raids, standing orders, and fighting by them, through the rules alone."""

import random

import pytest

from games.combat.battle import RoundBegan, VolleysFired, fight
from games.combat.model import Orders
from games.core.codec import checked
from games.core.dice import SeededDice
from games.rules.fighting.bulk_combat import combat_plan, next_step
from games.rules.model.events import BattleAdvanced
from tests.playing import Game, as_json, at_turn_of

SCENARIOS = ["anniversary-1941", "spring-1942", "classic"]
ARMY = {"infantry": 12, "tank": 6}


def plan(game):
    return combat_plan(game.engine.position(game.state))


def newest(game):
    return list(game.state.battles)[-1]


def fight_round(game):
    return game.do("fight_round", battle=newest(game))


def orders(game, role, given, **scope):
    return game.do("give_orders", role=role, orders=given, **scope)


def asked(game):
    return game.prompt.role, as_json(game.prompt)["type"]


def report(game):
    return [record.line for record in game.records if record.book == "battles"][-1]


def standing(game, role):
    (battle,) = game.state.battles.values()
    return {stack.unit: stack.count - stack.hit for stack in getattr(battle.board, role).stacks}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_raids_come_first_then_amphibious_assaults_then_the_rest_as_declared(scenario):
    game = at_turn_of("germany", scenario)
    fleet = {"attacker": {"transport": 1, "battleship": 1}, "defenders": {"uk": {"battleship": 1}}}
    game.do("begin_battle", sea=fleet)
    at_sea = newest(game)
    game.attack("caucasus", {"tank": 1})
    overland = newest(game)
    game.attack("karelia", {}, seaborne={"infantry": 1})
    landing = newest(game)
    game.do("declare_raid", territory="russia", bombers=1)
    land = {"territory": "united-kingdom", "defenders": {"uk": {"infantry": 1}}}
    game.do("begin_battle", sea=fleet | {"cargo": [{"tank": 1}]}, land=land)
    assert plan(game) == ["russia", landing, newest(game), at_sea, overland]


def test_a_declared_raid_rolls_nothing_and_holds_up_the_turn_until_it_is_made_or_called_off():
    game = Game()
    game.do("declare_raid", territory="russia", bombers=1)
    game.do("declare_raid", territory="russia", bombers=2, aa_gun=True)
    game.do("declare_raid", territory="united-kingdom", bombers=1)
    assert not game.dice.faces
    raid = next_step(game.engine.position(game.state), "russia")
    assert (raid.territory, raid.bombers, raid.aa_gun) == ("russia", 2, True)
    assert game.refused("end_turn").code == "raid-waits"
    game.do("raid", territory="russia", bombers=2, aa_gun=True, aa_rolls=[1, 1], rolls=[])
    game.do("withdraw_raid", territory="united-kingdom")
    assert plan(game) == []
    game.do("end_turn")


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("declare_raid", {"territory": "germany", "bombers": 1}, "not-hostile"),
        ("declare_raid", {"territory": "ukraine", "bombers": 1}, "no-factory"),
        ("declare_raid", {"territory": "russia", "bombers": 1, "aa_power": "italy"}, "friendly"),
        ("withdraw_raid", {"territory": "russia"}, "no-such-raid"),
        ("fight_round", {"battle": "b1"}, "battle-over"),
        ("give_orders", {"role": "attacker", "orders": {}, "battle": "b1"}, "battle-over"),
        ("give_orders", {"role": "attacker", "orders": {}, "power": "france"}, "unknown-power"),
        ("give_orders", {"role": "attacker", "orders": {"order_of_loss": ["mule"]}}, "unknown-unit"),
        ("give_orders", {"role": "attacker", "orders": {}}, "malformed"),
    ],
)
def test_refusals(kind, fields, code):
    assert Game().refused(kind, **fields).code == code


def test_each_side_loses_units_by_its_own_orders():
    game = Game()
    orders(game, "attacker", {"order_of_loss": ["tank"]}, power="germany")
    orders(game, "attacker", {"order_of_loss": ["tank"]}, power="ussr")  # for when it attacks
    orders(game, "defender", {"order_of_loss": ["tank"]}, power="uk")
    game.attack("karelia", {"infantry": 30, "tank": 30}, {"infantry": 40, "tank": 5})
    fight_round(game)
    attackers, defenders = standing(game, "attacker"), standing(game, "defender")
    assert attackers["infantry"] == 30 > attackers["tank"]
    assert defenders["infantry"] < 40
    assert defenders["tank"] == 5


def test_orders_for_one_battle_replace_the_powers_own_there_only():
    game = Game()
    orders(game, "attacker", {"retreat_after_round": 2}, power="germany")
    for territory, rounds in (("karelia", 1), ("ukraine", 2)):
        game.attack(territory, {"infantry": 30}, {"infantry": 30})
        if territory == "karelia":
            orders(game, "attacker", {"retreat_after_round": 1}, battle=newest(game))
        for _ in range(rounds):
            fight_round(game)
        outcome = report(game).board.outcome
        assert (report(game).site.territory, outcome.result, outcome.rounds) == (
            territory,
            "retreated",
            rounds,
        )


def test_a_powers_orders_last_from_turn_to_turn():
    game = Game()
    orders(game, "defender", {"ask_casualties": True}, power="ussr")
    game.pass_until("germany")
    game.attack("karelia", ARMY, ARMY)
    fight_round(game)
    assert asked(game) == ("defender", "casualties")


def test_a_round_stops_short_of_pressing_on():
    game = Game()
    game.attack("karelia", ARMY, ARMY)
    for number in (1, 2):
        ruling = fight_round(game)
        assert ruling.lines[0] == f"Battle, Karelia S.S.R.: battle round {number}, by standing orders"
        assert asked(game) == ("attacker", "press")


def test_a_landing_that_cannot_retreat_is_still_fought_one_round_at_a_time():
    game = Game()
    game.attack("karelia", {}, ARMY, seaborne=ARMY, bombard={"battleship": 1})
    fought = [fight_round(game) for _ in range(3)]
    assert [ruling.lines[0].split(": ")[1] for ruling in fought] == [
        f"{name}, by standing orders" for name in ("opening fire", "battle round 1", "battle round 2")
    ]
    fire = [[h.role for h in ruling.events[0].happenings if isinstance(h, VolleysFired)] for ruling in fought]
    assert fire == [["attacker"], ["attacker", "defender"], ["attacker", "defender"]]


@pytest.mark.parametrize(
    ("role", "ask", "prompt"),
    [
        ("attacker", "ask_casualties", "casualties"),
        ("defender", "ask_casualties", "casualties"),
        ("attacker", "ask_submerge", "submerge"),
        ("defender", "ask_submerge", "submerge"),
        ("attacker", "ask_retreat", "press"),
    ],
)
def test_ask_me_waits_for_the_player_and_then_goes_on(role, ask, prompt):
    game = Game()
    fleet = {"submarine": 10, "cruiser": 20, "carrier": 10}
    game.do("begin_battle", sea={"attacker": fleet, "defenders": {"uk": fleet}})
    orders(game, role, {ask: True}, battle=newest(game))
    if asked(game) != (role, prompt):
        fight_round(game)
    assert asked(game) == (role, prompt)
    assert next_step(game.engine.position(game.state), newest(game)) is None
    assert game.refused("fight_round", battle=newest(game)).code == "ask-me"
    game.answer(prompt)
    orders(game, role, {}, battle=newest(game))
    fight_round(game)
    assert asked(game) == ("attacker", "press")


def test_at_a_strict_table_a_defender_without_orders_is_asked():
    game = Game(strict_seats=True)
    game.attack("karelia", ARMY, ARMY)
    fight_round(game)
    assert asked(game) == ("defender", "casualties")
    orders(game, "defender", {}, power="ussr")
    fight_round(game)
    assert asked(game) == ("attacker", "press")


def test_a_battle_won_by_orders_moves_the_marker():
    game = Game()
    game.attack("karelia", {"tank": 30})
    assert "Germany captures Karelia S.S.R." in fight_round(game).lines
    assert game.holder("karelia") == "germany"


def random_battle(rng, game):
    def force(*domains):
        units = [u.id for u in game.engine.edition.units if u.domain in domains and u.fights]
        return {unit: rng.randint(1, 4) for unit in rng.sample(units, 2)}

    defenders = {"ussr": force("land", "air") | {"aa-gun": rng.randint(0, 1)}}
    land = {"territory": "karelia", "attacker": force("land", "air"), "defenders": defenders}
    sea = {"attacker": force("sea", "air") | {"transport": 2}, "defenders": {"uk": force("sea")}}
    landing = land | {"attacker": {}, "seaborne": force("land"), "bombard": {"battleship": 1}}
    assault = {"land": land, "sea": sea | {"cargo": [{"infantry": 2}, {"tank": 1}]}}
    return rng.choice([{"land": land}, {"land": landing}, {"sea": sea}, assault])


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_round_by_round_ends_as_the_whole_battle_does_with_the_same_dice(scenario):
    rng = random.Random(scenario)
    for _ in range(40):
        seed = rng.randbytes(32).hex()
        game = at_turn_of("germany", scenario, seed=seed)
        attack = {
            "order_of_loss": rng.sample(["tank", "fighter", "submarine"], 2),
            "keep_land_unit": rng.random() < 0.5,
            "submerge": rng.random() < 0.2,
            "retreat_after_round": rng.choice([None, None, 2]),
            "retreat_at_units": rng.choice([None, None, 2]),
        }
        defence = {"order_of_loss": ["bomber"], "submerge": rng.random() < 0.3}
        orders(game, "attacker", attack, power="germany")
        for power in ("ussr", "uk"):
            orders(game, "defender", defence, power=power)
        game.do("begin_battle", **random_battle(rng, game))
        while game.state.battles:
            fight_round(game)

        fought = report(game)
        whole = fight(
            fought.site.engagement, checked(attack, Orders), checked(defence, Orders), SeededDice(seed)
        )
        assert fought.board.outcome == whole.outcome
        for step in (event for event in game.events if isinstance(event, BattleAdvanced)):
            told = [type(h) for h in step.happenings if isinstance(h, RoundBegan | VolleysFired)]
            assert RoundBegan not in told[1:-1], "one entry held the dice of two rounds"
