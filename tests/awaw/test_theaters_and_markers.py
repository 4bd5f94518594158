"""What is kept apart by theater (24.232, 33.551B), a raid on two fronts, and atomic markers set by hand."""

import pytest

from games.awaw.chapters.economy.limits import construction_limit
from games.awaw.chapters.forces.stocks import ForcePools, stock
from games.awaw.state import RecordChanged
from games.core.records import as_json, edits
from games.core.working import total
from tests.awaw.campaigning import Game
from tests.awaw.test_american_oil import global_war, levels
from tests.awaw.test_forces import produce


def bombers(game):
    held = (stock(game.seen_by(), "usa", key) for key in ("strategic-bomber", "pacific-bomber"))
    return [(each.built, each.unbuilt) for each in held]


def test_american_pacific_bombers_are_built_and_lost_in_their_own_pool():
    game = Game("spring 1944").until("research")
    produce(game, "usa", "pacific-bombers", 2)
    game.do("add_produced_units", project="pacific-bombers", power="usa", units={"strategic-bomber": 3})
    assert game.refused("build_from_pool", power="usa", units={"strategic-bomber": 1}).overridable
    game.do("build_from_pool", power="usa", units={"pacific-bomber": 2})
    assert (bombers(game), game.brps("usa")) == ([(1, 0), (2, 1)], 100 - 6)
    game.do("return_to_pool", power="usa", units={"pacific-bomber": 1})
    assert bombers(game) == [(1, 0), (1, 2)]


@pytest.mark.parametrize(("target", "left"), [("tokyo", [(1, 0), (0, 1)]), ("essen", [(0, 1), (1, 0)])])
def test_an_american_bomber_shot_down_returns_to_its_theaters_pool(target, left):
    game = Game("fall 1944")
    game.do("set_force_pool", power="usa", built={"strategic-bomber": 1, "pacific-bomber": 1})
    for enemy in ("germany", "japan"):
        game.do("set_state_of_war", power="usa", enemy=enemy)
    game.until("allies").do("bomb_target", power="usa", target=target, bombers=1, defense=9, rolls=[6] * 4)
    assert bombers(game) == left


def test_a_pool_set_as_one_is_split_between_the_theaters():
    game = Game("spring 1944")
    pool = {"built": {"strategic-bomber": 5}, "unbuilt": {"strategic-bomber": 1}}
    game.do("set_force_pool", power="usa", **pool, pacific_bombers=3)
    assert bombers(game) == [(3, 0), (2, 1)]


def test_a_stored_count_of_pacific_bombers_moves_to_their_pool():
    game = Game("spring 1944")
    game.do("set_force_pool", power="usa", built={"strategic-bomber": 4})
    stored = as_json(game.read(ForcePools))
    counted = RecordChanged(ForcePools.key, tuple(edits(stored, stored | {"pacific_bombers": 3})))
    game.state = game.engine.evolve(game.state, counted)
    assert bombers(game.until("axis")) == [(1, 0), (3, 0)]


def test_australians_draw_american_oil_against_japan():
    def switch():
        (reminder,) = (each for each in game.engine.reminders(game.state, []) if each.rule == "33.551")
        game.do(**reminder.form.fixed)

    game = global_war()
    game.do("use_oil", reserve="pearl-harbor", american=["army"])
    game.do("use_oil", reserve="india", offset=["air"])
    game.do("use_oil", reserve="europe", offset=["naval"])
    british, australian = [2, 1, 0], [1, 1, 1]  # the air and naval DRMs, and the CTL
    assert levels(game, "britain", "japan") == british
    switch()
    assert (levels(game, "britain", "japan"), levels(game, "britain", "germany")) == (australian, [1, 2, 0])
    switch()
    assert levels(game, "britain", "japan") == british
    switch()
    assert levels(game.until("axis"), "britain", "japan") == british


def test_a_japanese_raid_intercepted_on_two_fronts_counts_once():
    game = Game("spring 1940").until("axis")
    raid = {"power": "japan", "enemy": "china", "attackers": {"aaf": 9}, "defenders": {"aaf": 1}}
    game.do("intercept_bombers", **raid, rolls=[1, 1, 1, 1])
    assert game.refused("intercept_bombers", **raid).code == "japanese-bombing"
    assert not game.do("intercept_bombers", **raid, again=True, rolls=[1, 1, 1, 1]).warnings


def test_an_atomic_marker_set_by_hand_has_its_lasting_effects_and_moves_no_brps():
    game = Game("fall 1945")
    marker = {"attacker": "usa", "target": "essen", "date": {"season": "summer", "year": 1945}}
    game.do("set_atomic_marker", **marker)
    assert (game.brps("germany"), total(game.seen_by().terms("atomic-dps", "usa"))) == (150, 1)
    assert construction_limit(game.seen_by(), "germany").value == 50 - 25 // 3
    assert game.refused("set_atomic_marker", **marker).code == "attacked-before"
    (row,) = game.sheet("atomics").sections[-1].rows
    game.do(**row.forms[0].fixed)
    assert game.seen_by().terms("atomic-dps", "usa")[0].value == 0
    assert game.refused(**row.forms[0].fixed).code == "no-such-marker"
    assert game.until("axis").refused("set_atomic_marker", **marker).code == "set-by-hand"
