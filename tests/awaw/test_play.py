import pytest

from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.state import Whispered
from games.core.dice import NoDice, RollNeeded
from games.core.records import Record
from games.core.working import Term, added
from tests.awaw.campaigning import Game


class Plans(Record, frozen=True):
    key = "plans"

    points: dict[str, int] = {}


def play(**fields):
    return Play(Game().seen_by(), Order(**fields), NoDice(), version=1)


def test_a_winter_is_followed_by_the_year_start_sequence():
    game, seen = Game("winter 1939"), []
    for _ in range(5):
        game.do("next_turn", override="Nothing is entered")
        seen.append(str(game.state.now))
    assert seen == [
        "Winter 1939, Research phase",
        "Winter 1939, Axis turn",
        "Winter 1939, Allied turn",
        "1940, Year Start Sequence",
        "Spring 1940, Research phase",
    ]


def test_phases_only_go_forward():
    game = Game().until("axis")
    game.do("go_to_phase", phase="combat", override="Nothing is entered")
    assert game.refused("go_to_phase", phase="movement").code == "phase-passed"


def test_an_event_holds_only_what_changed_in_a_record():
    game = play()
    game.put(Plans({"a": 1, "b": 2}))
    game.put(Plans({"b": 2, "c": 3}))
    assert [(edit.path, edit.value) for edit in game.events[1].edits] == [
        (("points", "a"), None),
        (("points", "c"), 3),
    ]
    assert game.read(Plans) == Plans({"b": 2, "c": 3})


def test_a_secret_is_read_only_for_its_faction_and_changes_nothing_public():
    game = play()
    with game.privately("japan"):
        game.put(Plans({"a": 1}), "japan")
        game.say("One point")
        assert game.secret(Plans, "japan").points == {"a": 1}
        with pytest.raises(PermissionError):
            game.post("japan", -1, "research", "Would show", None)
    assert (game.lines, game.events[-1]) == ([], Whispered("One point", secret_of="japan"))
    with pytest.raises(PermissionError):
        game.secret(Plans, "japan")


def test_a_preview_stops_before_the_umpire_looks():
    with pytest.raises(RollNeeded):
        play(preview=True).umpire(Plans, "japan")


def test_an_overridden_figure_keeps_what_the_rules_gave():
    game = play(figures={"sum": 9}, override="House rule")
    assert game.figure(added("sum", "Sum", "1.1", [Term("One", 1), Term("Two", 2)])) == 9
    assert (game.events[0].working.computed, game.events[0].working.reason) == (3, "House rule")
