"""A battle with a wrong force or a mistyped roll is gone over on the dice that it had."""

import random
from collections import Counter

import pytest

from games.combat.battle import VolleysFired, check_battle, refought
from games.core.codec import from_json, to_json
from games.rules.model.state import State
from tests.combat.test_world_at_war_table import at_turn
from tests.playing import Game, as_json, at_turn_of
from tests.rules.test_orders import SCENARIOS, asked, random_battle, report, standing


def battle(game):
    (only,) = game.state.battles.values()
    return only


def karelia(attacker, defender, **more):
    return {"territory": "karelia", "attacker": attacker, "defenders": {"ussr": defender}, **more}


def change(game, **forces):
    return game.do("change_forces", battle=battle(game).site.id, **forces)


def rolls(history, role):
    fired = (h for h in history if isinstance(h, VolleysFired) and h.role == role)
    return [[face for volley in roll.volleys for face in volley.faces] for roll in fired]


def first_roll(game):
    return next(at for at, h in enumerate(battle(game).history) if isinstance(h, VolleysFired))


def test_a_forgotten_unit_rolls_for_each_battle_round_and_no_other_does():
    game = Game()
    game.attack("karelia", {"infantry": 3}, {"infantry": 3})
    game.fight([1, 5, 6], [6, 6, 2], [4, 4], [5, 1])
    ruling = change(game, land=karelia({"infantry": 3, "tank": 1}, {"infantry": 3}))
    assert ruling.lines[:4] == (
        "Battle, Karelia S.S.R.: the forces are changed",
        "Before: attacks with 3 infantry, against Soviet Union: 3 infantry",
        "Now: attacks with 3 infantry, 1 tank, against Soviet Union: 3 infantry",
        "Gone over from the start: every die is kept, and only units that had none roll",
    )
    assert game.columns == {3: 1}
    assert game.view.battles[0].layout.hint.startswith("Keeping 3 dice")
    game.answer("roll", faces=[3])
    assert (battle(game).board.round, game.columns) == (2, {3: 1})
    game.answer("roll", faces=[6])
    # The tank's hit left one defender for the second round, so the last die, a hit, was never rolled.
    assert rolls(battle(game).history, "attacker") == [[1, 5, 6, 3], [4, 4, 6]]
    assert rolls(battle(game).history, "defender") == [[6, 6, 2], [5]]
    assert (standing(game, "attacker"), asked(game)) == ({"infantry": 2, "tank": 1}, ("attacker", "press"))


def test_a_unit_that_was_never_there_takes_no_hit_and_scores_none():
    game = Game()
    game.attack("karelia", {"tank": 3}, {"infantry": 1, "tank": 2})
    game.fight([1, 6, 6], [2, 6, 6])
    change(game, land=karelia({"tank": 3}, {"tank": 2}))
    assert (standing(game, "attacker"), standing(game, "defender")) == ({"tank": 3}, {"tank": 1})


def test_a_unit_taken_off_and_put_back_has_its_old_die():
    game = Game()
    game.attack("karelia", {"infantry": 20, "tank": 5}, {"infantry": 20})
    game.do("fight_round", battle="b1")
    before, drawn = battle(game), len(game.dice.faces)
    for attacker in ({"infantry": 20}, {"infantry": 20, "tank": 5}):
        change(game, land=karelia(attacker, {"infantry": 20}))
    assert rolls(battle(game).history, "attacker") == rolls(before.history, "attacker")
    assert (battle(game).board.defender, len(game.dice.faces)) == (before.board.defender, drawn)


def test_supported_infantry_keeps_its_die():
    game = Game()
    game.attack("karelia", {"infantry": 1}, {"infantry": 2})
    game.answer("roll", faces=[2])
    change(game, land=karelia({"infantry": 1, "artillery": 1}, {"infantry": 2}))
    game.answer("roll", faces=[6])
    assert standing(game, "defender") == {"infantry": 1}


def test_a_forgotten_aa_gun_fires_and_a_plane_that_it_hits_never_did():
    game = Game()
    game.attack("karelia", {"infantry": 1, "bomber": 1}, {"infantry": 2})
    game.fight([6, 1], [6, 6])
    change(game, land=karelia({"infantry": 1, "bomber": 1}, {"infantry": 2, "aa-gun": 1}))
    assert game.prompt.fire == "anti-aircraft"
    game.answer("roll", faces=[1])
    assert (standing(game, "attacker"), standing(game, "defender")) == ({"infantry": 1}, {"infantry": 2})


def test_each_kind_of_plane_keeps_its_own_aa_dice():
    game = Game()
    defenders = {"infantry": 2, "aa-gun": 1}
    game.attack("karelia", {"fighter": 1, "bomber": 1}, defenders)
    game.answer("roll", faces=[6, 1])
    change(game, land=karelia({"fighter": 2, "bomber": 1}, defenders))
    assert [pool.label for pool in game.prompt.pools] == ["At fighters"]
    game.answer("roll", faces=[5])
    assert standing(game, "attacker") == {"fighter": 2}


def test_a_forgotten_destroyer_moves_the_submarines_dice_to_general_fire():
    game = Game()
    sea = {"attacker": {"submarine": 2}, "defenders": {"uk": {"cruiser": 2}}}
    game.do("begin_battle", sea=sea)
    game.answer("submerge")
    game.answer("roll", faces=[2, 5])
    change(game, sea=sea | {"defenders": {"uk": {"cruiser": 2, "destroyer": 1}}})
    fired = battle(game).history[-1]
    assert (fired.fire, fired.volleys[0].faces, asked(game)) == (
        "general",
        (2, 5),
        ("defender", "casualties"),
    )


def test_hits_entered_as_a_number_stand_while_enough_units_remain():
    game = Game()
    game.attack("karelia", {"infantry": 2, "tank": 2}, {"infantry": 9})
    game.answer("roll", hits=[3])
    for attacker, left in (({"infantry": 2, "tank": 1}, 6), ({"infantry": 2}, 7)):
        change(game, land=karelia(attacker, {"infantry": 9}))
        assert standing(game, "defender") == {"infantry": left}


def test_under_low_luck_the_one_die_is_kept_for_the_new_remainder():
    game = Game(low_luck=True)
    game.attack("karelia", {"infantry": 7}, {"infantry": 9})
    game.answer("roll", faces=[4])
    change(game, land=karelia({"infantry": 7, "tank": 1}, {"infantry": 9}))
    assert standing(game, "defender") == {"infantry": 7}  # 10 is one hit, and another on 4


def test_a_chosen_casualty_stands_unless_its_side_has_other_units_to_choose_from():
    game = Game()
    game.attack("karelia", {"tank": 2}, {"infantry": 1, "tank": 1})
    game.answer("roll", faces=[1, 6])
    game.answer("casualties", casualties=[{"power": "ussr", "unit": "tank", "count": 1}])
    game.do("fix_roll", battle="b1", happening=first_roll(game), faces=[2, 6])
    assert (standing(game, "defender"), asked(game)) == ({"infantry": 1, "tank": 0}, ("defender", "roll"))
    change(game, land=karelia({"tank": 2}, {"infantry": 2, "tank": 1}))
    assert asked(game) == ("defender", "casualties")


def test_a_mistyped_roll_is_fixed_and_the_other_sides_dice_are_kept():
    game = Game()
    game.attack("karelia", {"tank": 20}, {"infantry": 20})
    game.answer("roll", hits=[2])
    game.answer("roll")
    before, drawn = battle(game), len(game.dice.faces)
    ruling = game.do("fix_roll", battle="b1", happening=first_roll(game), hits=[12])
    assert ruling.lines[1:3] == ("Before: Attacker fires: 2 hits.", "Now: Attacker fires: 12 hits.")
    assert rolls(battle(game).history, "defender") == rolls(before.history, "defender")
    assert (standing(game, "defender"), len(game.dice.faces)) == ({"infantry": 8}, drawn)


def test_a_fix_that_wins_the_battle_moves_the_marker():
    game = Game()
    game.attack("karelia", {"tank": 1}, {"infantry": 1})
    game.fight([4], [6])
    game.do("fix_roll", battle="b1", happening=first_roll(game), faces=[3])
    assert (game.holder("karelia"), report(game).board.outcome.rounds) == ("germany", 1)


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("fix_roll", {"happening": 0, "hits": [1]}, "not-real-dice"),
        ("fix_roll", {"happening": 2, "hits": [1]}, "not-real-dice"),
        ("fix_roll", {"happening": 99, "hits": [1]}, "not-real-dice"),
        ("fix_roll", {"happening": 1}, "malformed"),
        ("fix_roll", {"happening": 1, "hits": [0]}, "no-change"),
        ("fix_roll", {"happening": 1, "hits": [21]}, "impossible-hits"),
        ("fix_roll", {"happening": 1, "faces": [1]}, "wrong-number-of-dice"),
        ("fix_roll", {"happening": 1, "hits": [1], "prompt_id": "p1"}, "prompt-answered"),
        ("change_forces", {}, "malformed"),
        ("change_forces", {"land": karelia({"tank": 20}, {"infantry": 3})}, "no-change"),
        ("change_forces", {"land": karelia({}, {"infantry": 3})}, "no-attacker"),
        ("change_forces", {"land": karelia({"cruiser": 1}, {"infantry": 3})}, "ship-on-land"),
        ("change_forces", {"land": karelia({"tank": 1}, {}) | {"territory": "ukraine"}}, "other-place"),
    ],
)
def test_refusals(kind, fields, code):
    game = Game()
    game.attack("karelia", {"tank": 20}, {"infantry": 3})
    game.answer("roll", hits=[0])
    game.answer("roll")
    assert game.refused(kind, battle="b1", **fields).code == code


def answer_at_random(rng, game):
    prompt = as_json(game.prompt)
    answer = {"then_roll": rng.random() < 0.2}
    if prompt["type"] == "roll" and rng.random() < 0.3:
        answer["hits"] = [rng.randint(pool["fewest_hits"], pool["most_hits"]) for pool in prompt["pools"]]
    elif prompt["type"] == "submerge" and rng.random() < 0.3:
        answer["submarines"] = prompt["submarines"]
    game.answer("retreat" if prompt["type"] == "press" and rng.random() < 0.1 else prompt["type"], **answer)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_going_over_an_unchanged_battle_gives_the_same_dice_and_losses(scenario):
    rng = random.Random(scenario)
    for _ in range(25):
        game = at_turn_of("germany", scenario, seed=rng.randbytes(32).hex(), low_luck=rng.random() < 0.3)
        game.do("begin_battle", **random_battle(rng, game))
        while game.state.battles:
            answer_at_random(rng, game)
        was = report(game)
        board, history = refought(was.site.engagement, was.board, was.history, was.site.engagement)
        assert all(rolls(history, role) == rolls(was.history, role) for role in ("attacker", "defender"))
        # A last choice to leave, with no dice after it, is asked again.
        assert board.outcome == was.board.outcome or as_json(board.prompt)["type"] == "press"


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_however_forces_change_the_battle_adds_up_and_no_die_is_used_twice(scenario):
    rng = random.Random(scenario)
    for _ in range(25):
        game = at_turn_of("germany", scenario, seed=rng.randbytes(32).hex(), low_luck=rng.random() < 0.3)
        game.do("begin_battle", **random_battle(rng, game))
        while game.state.battles:
            if rng.random() < 0.2:
                game.attempt({"type": "change_forces", "battle": "b1", **random_battle(rng, game)})
            else:
                answer_at_random(rng, game)
            for open_battle in from_json(to_json(game.state), State).battles.values():
                check_battle(open_battle.site.engagement, open_battle.board)
                assert game.view.battles
        fought = report(game)
        check_battle(fought.site.engagement, fought.board)
        volleys = [v for h in fought.history if isinstance(h, VolleysFired) for v in h.volleys]
        assert all(volley.adds_up for volley in volleys)
        assert Counter(face for volley in volleys for face in volley.faces) <= Counter(game.dice.faces)
        lost = sum(toll.ipcs_lost for space in fought.spaces for toll in space.powers)
        assert lost == sum(toll.ipcs_lost for toll in fought.board.outcome.powers)


@pytest.mark.parametrize(
    ("power", "territory", "owner"), [("china", "manchuria", "japan"), ("ussr", "finland", "neutral")]
)
def test_morale_field_guns_and_double_hits_are_gone_over_too(power, territory, owner):
    rng = random.Random(power)

    def forces():
        attacker = {"infantry": rng.randint(2, 6), "tank": rng.randint(0, 2), "fighter": rng.randint(0, 2)}
        defenders = {"infantry": rng.randint(1, 4), "aa-gun": rng.randint(0, 1)}
        land = {"territory": territory, "attacker": attacker, "defenders": {owner: defenders}}
        return {"land": land, "override": "Any forces will do"}

    mended = 0
    for _ in range(12):
        game = at_turn(power, 1, seed=rng.randbytes(32).hex())
        game.do("begin_battle", **forces())
        while game.state.battles:
            check_battle(battle(game).site.engagement, game.view.battles[0].board)
            if rng.random() < 0.25:
                mended += hasattr(
                    game.attempt({"type": "change_forces", "battle": "b1", **forces()}), "events"
                )
            else:
                game.answer(as_json(game.prompt)["type"])
        fired = [h for h in report(game).history if isinstance(h, VolleysFired)]
        used = Counter(face for roll in fired for volley in roll.volleys for face in volley.faces)
        assert used <= Counter(game.dice.faces)
    assert mended > 5
