"""A whole table over a store in memory. No test here may touch the database.

In Anniversary 1941 Germany moves first, with 31 IPCs and an income of 31. Infantry costs 3, and a tank 5.
"""

import pytest

from games.awaw.templates import CampaignTemplate
from games.core.codec import checked, from_json
from games.core.dice import SeededDice, seed_hash
from games.core.refusal import Refused
from games.editions.engines import new_game
from games.play import capacity, history
from games.play.entries import Ending, GameExported
from games.rules.model.options import Options
from tests.play.memory import Game

SEED = "5e" * 32


def anniversary(**options):
    return Game(new_game("anniversary-1941", checked(options, Options)), seed=SEED)


def refused(game, type, **fields):
    """The code of a refusal, which must have stored nothing."""
    before = game.store.head, len(game.store.texts), len(game.store.lines)
    with pytest.raises(Refused) as caught:
        game.enter(type, **fields)
    assert (game.store.head, len(game.store.texts), len(game.store.lines)) == before
    return caught.value.refusal.code


def balances(game):
    return [line.balance for line in game.book("ledger", "germany")]


def end_turns(game, count):
    for _ in range(count):
        game.enter("end_turn")


def test_an_action_moves_the_position_the_log_and_the_books():
    game = anniversary()
    entry = game.enter("purchase", units={"infantry": 2, "tank": 1}).entry
    game.enter("end_turn")
    assert (entry.version, entry.seat, entry.turn) == (1, "Ann", "germany")
    assert game.store.entry(1).events == entry.events
    assert balances(game) == [31, 20, 51]
    assert [point.turn for point in game.book("chart", "")] == ["germany", "ussr"]
    assert list(game.store.snapshots) == [0, 2]


def test_a_preview_and_a_refusal_store_nothing():
    game = anniversary()
    shown = game.enter("purchase", units={"tank": 1}, preview=True)
    assert game.store.engine.view(shown.state).powers["germany"].ipcs == 26
    assert (shown.stored, game.store.head.version) == (False, 0)
    assert refused(game, "purchase", units={"tank": 7}) == "not-enough-ipcs"
    assert refused(game, "end_turn", expected_version=3) == "stale-version"
    assert refused(game, "end_turn", turn_id="t9") == "turn-over"


def test_an_entry_that_makes_the_position_too_large_is_not_stored(monkeypatch):
    game = anniversary()
    monkeypatch.setattr(capacity, "MAX_STATE_BYTES", len(game.store.head.state))
    assert refused(game, "purchase", units={"tank": 1}) == "too-large"


def test_a_repeat_gets_its_first_answer_however_far_the_game_has_gone():
    game = anniversary()
    first = game.enter("purchase", key="a", units={"tank": 1})
    end_turns(game, 2)
    again = game.enter("purchase", key="a", units={"tank": 1})
    assert (again.entry.version, again.entry.lines, again.state) == (1, first.entry.lines, first.state)
    assert (again.stored, game.store.head.version) == (False, 3)
    assert refused(game, "purchase", key="a", units={"tank": 2}) == "key-reused"


def test_undo_goes_back_across_a_turn_and_takes_its_lines_from_the_books():
    game = anniversary()
    start = game.table.state
    bought = game.enter("purchase", units={"tank": 1}).state
    game.enter("end_turn")
    assert refused(game, "undo", entry=1) == "not-the-last-entry"
    assert (game.enter("undo").state, balances(game)) == (bought, [31, 26])
    assert (game.enter("undo").state, balances(game)) == (start, [31])
    assert (game.store.undone_by, list(game.store.snapshots)) == ({2: 3, 1: 4}, [0])
    assert history.state_at(game.store, 1) == bought
    assert refused(game, "undo") == "nothing-to-undo"


def test_a_correction_replays_the_stored_past():
    """Ukraine is worth 2, which Germany would have collected."""
    game = anniversary()
    end_turns(game, 2)
    game.enter("correct", turn="t0", enter={"type": "capture", "territory": "ukraine"})
    assert game.view.powers["germany"].ipcs == 31 + 31 + 2


def test_an_undone_roll_is_not_rolled_again_and_the_finish_reveals_every_seed():
    game = anniversary(research=True)
    first = game.enter("research", buy=2).entry.dice
    game.enter("undo")
    second = game.enter("research", buy=2).entry.dice
    assert first.faces + second.faces == SeededDice(SEED).roll(4)
    game.table.retire_seed(GameExported(), "Exported")
    later = game.store.head.seed
    assert game.enter("finish", by="draw", preview=True).entry.events == ()
    game.enter("finish", by="draw")
    assert from_json(game.store.head.ending, Ending) == Ending("draw", None, later, 4, (SEED,))


def test_a_finished_game_takes_nothing_until_it_is_reopened_on_a_new_seed():
    game = anniversary()
    assert refused(game, "reopen") == "not-finished"
    assert game.enter("finish", by="concession", winner="axis").entry.lines == (
        "Finished: the Axis win by concession",
    )
    assert refused(game, "end_turn") == "game-finished"
    _, seeded = game.enter("reopen").entry.events
    assert seeded.seed_hash == seed_hash(game.store.head.seed) != seed_hash(SEED)
    assert game.enter("end_turn").stored


def test_a_verdict_follows_the_round_and_goes_when_its_end_is_undone():
    """The Allies begin with 12 cities, and Paris makes 13. Britain moves fourth of six."""
    game = anniversary(victory_cities=13)
    end_turns(game, 3)
    game.enter("capture", territory="france")
    assert refused(game, "finish", by="victory") == "no-victory"
    end_turns(game, 3)
    game.table.judge()
    assert (game.view.winner.side, game.store.entry(8).cause) == ("allies", 7)
    game.enter("undo")
    game.table.judge()
    assert (game.view.winner, game.store.undone_by) == (None, {7: 9, 8: 9})
    game.enter("end_turn")
    assert game.enter("finish", by="victory").entry.lines == ("Finished: the Allies win",)


def test_the_same_table_plays_a_world_at_war():
    powers = {"germany": {"brps": 100, "base": 150}, "britain": {"brps": 80, "base": 120}}
    template = {"format": "referee-template", "options": {"powers": powers}, "orders": []}
    game = Game(checked(template, CampaignTemplate).engine())
    assert balances(game) == [100]
    before = game.table.state
    assert game.enter("next_turn", override="Nothing to set up").state != before
    assert game.enter("undo").state == before
    assert game.enter("finish", by="victory", winner="axis").entry.lines == ("Finished: the Axis win",)
