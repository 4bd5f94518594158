"""The census, at a table with no database.

In Anniversary 1941 Germany moves first.
"""

import pytest

from games.editions.engines import new_game
from games.play import history
from games.rules.model.options import Options
from games.rules.modules.sightings import Sighting, sightings
from games.rules.views.census import census_rows
from tests.play.memory import Game
from tests.play.test_without_a_database import anniversary, refused
from tests.playing import as_json

TANKS = {"germany": {"tank": 3}}
INFANTRY = {"germany": {"infantry": 2}}
MONEY = dict.fromkeys(("germany", "uk", "france", "japan", "ussr", "usa", "china"), 90)
COSTS = {power: {"infantry": 3} for power in MONEY}


def world_at_war():
    """Its figures are test data, not the real board's."""
    return Game(new_game("world-at-war", Options(starting_ipcs=MONEY, starting_income=MONEY, costs=COSTS)))


def count(game, id, space="poland", units=TANKS, at=None, **more):
    return game.enter("count_pieces", id=id, at=at, counts=[{"space": space, "units": units, **more}])


def current(game):
    census = game.view.census
    return [(c.space or c.name, c.units) for c in census.counts if c.at == census.now and not c.superseded]


def position(game):
    return game.store.engine.position(game.table.state)


def attack(game):
    land = {"territory": "east-poland", "attacker": {"tank": 1}, "defenders": {"ussr": {"infantry": 1}}}
    game.enter("begin_battle", land=land)
    return game.view.battles[0].site.id


def test_a_count_is_a_sighting_until_the_space_is_seen_in_play():
    game = anniversary()
    shared = {"germany": {"infantry": 2, "tank": 0}, "italy": {"fighter": 1}, "japan": {}}
    entry = count(game, "a", "germany", shared).entry
    count(game, "b", "poland", {})
    counted = Sighting("census", 1, {"germany": {"infantry": 2}, "italy": {"fighter": 1}})
    assert entry.lines == ("Counted Germany: 2 infantry (Germany); 1 fighter (Italy)",)
    assert (game.view.seen["germany"], game.view.seen["poland"]) == ((counted,), ())
    assert (sightings(position(game), "germany"), sightings(position(game), "poland")) == ((counted,), ())
    game.enter("purchase", units={"tank": 3})
    game.enter("mobilize", placements={"germany": {"tank": 3}})
    assert game.view.seen["germany"] == (counted, Sighting("placed", 1, TANKS))
    assert [c.superseded for c in game.view.census.counts] == [True, False]


@pytest.mark.parametrize(
    ("play", "outdates"),
    [
        (lambda game: game.enter("end_turn"), True),
        (lambda game: game.enter("capture", territory="ukraine"), True),
        (attack, True),
        (lambda game: game.enter("purchase", units={"tank": 1}), False),
        (lambda game: game.enter("adjust", power="uk", ipcs=1, reason="Miscounted"), False),
    ],
)
def test_play_that_moves_pieces_outdates_a_census_and_its_undo_restores_it(play, outdates):
    game = anniversary()
    count(game, "a")
    play(game)
    census = game.view.census
    assert (census.taken != census.now, current(game) == []) == (outdates, outdates)
    assert ("Out of date" in list(census_rows(position(game)))[1][-1]) == outdates
    game.enter("undo")
    assert current(game) == [("poland", TANKS)]


def test_undo_and_corrections_pass_over_counts():
    game = anniversary()
    game.enter("end_turn")
    game.enter("purchase", units={"tank": 1})
    count(game, "a")
    assert game.store.last_action(game.store.head.version).version == 2
    game.enter("undo")
    game.enter("correct", turn="t0", enter={"type": "capture", "territory": "ukraine"})
    assert (game.view.powers["ussr"].unplaced, current(game)) == ({}, [("poland", TANKS)])
    game.enter("undo")
    game.enter("undo")
    assert (game.view.turn, game.view.seen["poland"]) == ("germany", (Sighting("census", 1, TANKS),))
    assert history.state_at(game.store, game.store.head.version) == game.table.state
    assert refused(game, "undo") == "nothing-to-undo"


def test_pieces_can_be_counted_during_a_battle_and_an_auction():
    fighting, bidding = anniversary(), anniversary(bid={"side": "allies"})
    attack(fighting)
    for game in (fighting, bidding):
        count(game, "a")
        assert current(game) == [("poland", TANKS)]


def test_two_counts_that_disagree_both_stand_until_one_replaces_them():
    game = anniversary()
    count(game, "a")
    count(game, "b")
    assert current(game) == [("poland", TANKS)]
    assert count(game, "c", units=INFANTRY).entry.lines[1] == "Poland has also been counted differently"
    assert current(game) == [("poland", TANKS), ("poland", INFANTRY)]
    assert {row[0] for row in census_rows(position(game))} >= {"Disputed count 1", "Disputed count 2"}
    count(game, "d", replaces=["b", "c"])
    assert current(game) == [("poland", TANKS)]


def test_a_count_that_arrives_after_play_went_on_is_kept_but_is_not_current():
    game = anniversary()
    then = as_json(game.view.census.now)
    game.enter("end_turn")
    count(game, "a", "france", INFANTRY)
    count(game, "b", "france", at=then)
    count(game, "c", "poland", at=then)
    assert current(game) == [("france", INFANTRY)]
    assert game.view.seen["poland"] == (Sighting("census", 1, TANKS),)


def test_a_board_without_sea_zones_is_counted_by_name():
    game = world_at_war()
    fleet = {"units": {"uk": {"battleship": 2}}, "damaged": {"uk": {"battleship": 1}}}
    count(game, "a", None, name=" North  Sea", **fleet)
    count(game, "b", None, name="north sea", replaces=["a"], note="Off Norway", **fleet)
    assert list(census_rows(position(game)))[2:4] == [
        ("Units", "north sea", position(game).name("uk"), "battleship", 2, 1, None),
        ("Note", "north sea", None, None, None, None, "Off Norway"),
    ]


def test_undoing_the_entry_that_added_a_territory_leaves_its_count_out():
    game = world_at_war()
    game.enter("describe_territory", name="Malta")
    count(game, "a", "malta", {"uk": {"fighter": 1}})
    game.enter("undo")
    assert (current(game), "malta" in game.view.seen) == ([], False)


@pytest.mark.parametrize(
    ("counts", "code"),
    [
        ([{"space": "atlantis"}], "unknown-space"),
        ([{"space": "poland", "units": {"prussia": {"tank": 1}}}], "unknown-power"),
        ([{"space": "poland", "units": {"germany": {"zeppelin": 1}}}], "unknown-unit"),
        ([{"space": "poland", "units": {"germany": {"factory": 1}}}], "malformed"),
        ([{"space": "sz-5", "damaged": {"germany": {"battleship": 1}}}], "malformed"),
        ([{"space": "poland"}, {"space": "poland"}], "malformed"),
        ([{"name": "\u200b"}], "malformed"),
        ([{"name": f"Zone {number}"} for number in range(1500)], "too-many-counts"),
    ],
)
def test_a_count_of_what_the_game_lacks_is_refused(counts, code):
    game = anniversary()
    count(game, "a", "france")
    assert refused(game, "count_pieces", id="b", counts=counts) == code


def test_a_census_never_fills_the_position():
    game = anniversary()
    long = [{"name": f"{n:060}", "note": "x" * 200} for n in range(1490)]
    game.enter("count_pieces", id="a", counts=long[:300])
    assert refused(game, "count_pieces", id="b", counts=long[300:]) == "too-many-counts"
