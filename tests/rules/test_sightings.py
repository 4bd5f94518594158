"""What Referee remembers of the pieces. Set-ups are Anniversary 1941's."""

import pytest
from msgspec.structs import replace

from games.core.records import RecordEdit
from games.core.refusal import Refused
from games.rules.model.board import SeaZone
from games.rules.model.events import ModuleRecordChanged
from games.rules.modules.sightings import sightings
from tests.combat.test_world_at_war_table import OPTIONS, made_up_board
from tests.playing import Game, as_json, at_turn_of
from tests.rules.correcting import LoggedGame, capture


def seen(game, space):
    """As (source, round, units). The view, with the board's set-up, must tell a phone the same."""
    found = sightings(game.engine.position(game.state), space)
    assert game.view.seen.get(space, found) == found
    if space not in game.view.seen:
        assert [sighting.source for sighting in found] == ["set-up"] * bool(game.board.space(space).units)
    return [(sighting.source, sighting.round, sighting.units) for sighting in found]


def test_a_new_game_is_as_set_up_without_its_factories():
    game = Game()
    assert game.view.seen == {}
    assert seen(game, "baltic-states") == [("set-up", 1, {"ussr": {"infantry": 3}})]
    assert "factory" not in seen(game, "karelia")[0][2]["ussr"]


def test_bid_units_join_the_set_up():
    game = Game(bid={"side": "allies", "paid_as": "units"})
    game.do("bid", bidder="Team A", amount=4)
    game.do("bid", bidder="Team B")
    game.do("settle_bid", units=[{"power": "ussr", "space": "baltic-states", "units": {"artillery": 1}}])
    assert seen(game, "baltic-states") == [("set-up", 1, {"ussr": {"infantry": 3, "artillery": 1}})]


def test_a_game_entered_in_a_later_round_has_seen_nothing():
    assert seen(Game(position={"round": 4}), "baltic-states") == []


def test_a_marker_that_has_moved_hides_the_enemys_set_up():
    assert seen(at_turn_of("ussr", held={"baltic-states": "germany"}), "baltic-states") == []


def test_the_victors_troops_stay_with_the_gun_and_their_planes_do_not():
    game = Game()
    game.attack("karelia", {"tank": 2, "fighter": 1}, {"infantry": 1, "aa-gun": 1})
    game.fight([6], [1, 6, 6], [1])
    assert seen(game, "karelia") == [("battle", 1, {"germany": {"tank": 1, "aa-gun": 1}})]


def test_after_a_retreat_only_the_defenders_are_there():
    game = Game()
    game.attack("baltic-states", {"tank": 1}, {"infantry": 3})
    game.answer("roll", faces=[1])
    game.answer("roll", faces=[6, 6, 6])
    game.answer("retreat")
    assert seen(game, "baltic-states") == [("battle", 1, {"ussr": {"infantry": 2}})]


def test_a_sea_zone_keeps_ships_and_only_the_planes_that_fit_a_carrier():
    game = Game()
    fleet = {"carrier": 1, "fighter": 3, "bomber": 1}
    game.do("begin_battle", sea={"zone": "sz-6", "attacker": fleet, "defenders": {"uk": {"destroyer": 1}}})
    game.fight([1, 1, 1, 1, 1], [6])
    assert seen(game, "sz-6") == [("battle", 1, {"germany": {"carrier": 1, "fighter": 2}})]


def test_a_territory_taken_and_taken_back_without_a_battle_is_not_as_set_up():
    game = Game()
    game.capture("baltic-states")
    game.pass_until("ussr")
    game.capture("baltic-states")
    assert seen(game, "baltic-states") == []


def test_a_placement_replaces_an_earlier_rounds_and_ships_go_to_sea():
    game = Game()
    game.do("purchase", units={"infantry": 2, "submarine": 1})
    game.pass_until("germany")
    assert seen(game, "germany")[1:] == [("placed", 1, {"germany": {"infantry": 2}})]
    assert seen(game, "sz-5")[1:] == [("placed", 1, {"germany": {"submarine": 1}})]
    game.do("purchase", units={"tank": 1})
    game.pass_until("ussr")
    assert [sighting[0] for sighting in seen(game, "germany")] == ["set-up", "placed"]
    assert seen(game, "germany")[1] == ("placed", 2, {"germany": {"tank": 1}})


def test_units_left_to_several_factories_are_seen_at_none_of_them():
    game = at_turn_of("ussr")
    game.do("purchase", units={"infantry": 4})
    game.do("end_turn")
    assert game.view.seen == {}


def test_ships_from_a_factory_with_several_coasts_may_be_in_any():
    game = at_turn_of("japan")
    game.do("purchase", units={"transport": 1})
    game.do("end_turn")
    launched = {"source": "placed", "round": 1, "units": {"japan": {"transport": 1}}}
    for zone in game.board.coast("japan"):
        assert as_json(game.view.seen[zone][-1]) == launched | {"elsewhere_perhaps": len(game.view.seen) > 1}


def test_a_correction_keeps_survivors_and_takes_back_what_a_wrong_capture_hid():
    game = LoggedGame()
    game.attack("east-poland", {"tank": 2})
    game.fight([1, 6], [6])
    wrong = game.enter("capture", territory="baltic-states")
    game.do("correct", entry=wrong, enter=capture("ukraine"))
    assert seen(game, "east-poland") == [("battle", 1, {"germany": {"tank": 2}})]
    assert seen(game, "baltic-states") == [("set-up", 1, {"ussr": {"infantry": 3}})]
    assert seen(game, "ukraine") == []


@pytest.mark.parametrize(
    ("space", "units", "named"),
    [("atlantis", {}, "atlantis"), ("egypt", {"mu": {}}, "mu"), ("egypt", {"uk": {"camel": 1}}, "camel")],
)
def test_a_file_cannot_bring_a_sighting_of_what_the_game_lacks(space, units, named):
    game = Game()
    edit = RecordEdit(("spaces", space), [{"source": "battle", "round": 1, "units": units}])
    with pytest.raises(Refused, match=named):
        game.engine.check(game.state, ModuleRecordChanged("seen", (edit,)))


def test_a_neutral_fleet_is_no_powers_sighting():
    board = replace(made_up_board(), sea_zones=(SeaZone("baltic", "Baltic", None, (), {}),))
    game = Game("world-at-war", board=board, **OPTIONS)
    sea = {"zone": "baltic", "attacker": {"submarine": 1}, "defenders": {"neutral": {"battleship": 30}}}
    game.do("begin_battle", sea=sea, fight_on=True)
    assert game.view.seen["baltic"] == ()
