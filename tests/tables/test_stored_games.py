"""What holds of any game, played at random through the stored log."""

import itertools

import pytest

from games.core.codec import from_json
from games.play import history
from games.tables.background import jobs
from games.tables.models import Game
from games.tables.storage import log
from tests.api.client import import_game
from tests.tables.random_play import RandomPlay, whole

pytestmark = pytest.mark.django_db

BOOKS = ("ledger", "chart", "battles")


def refolded(game):
    """From the first entry on, with neither snapshots nor `undone_by`."""
    engine = log.engine_of(game.id)
    entries = [log.read(engine, entry) for entry in game.entries.order_by("version")]
    undone = {event.entry for entry in entries for event in entry.events if type(event).__name__ == "Undone"}
    standing = [entry for entry in entries if undone.isdisjoint((entry.version, entry.cause))]
    return history.fold(engine, engine.start()[0], (event for entry in standing for event in entry.events))


def check_production(state, board):
    for power, held in state["powers"].items():
        lands = [t for t in board["territories"] if state["territories"][t["id"]]["controller"] == power]
        assert held["production"] == (sum(land["ipc"] for land in lands) if held["has_treasury"] else 0)


def check_ledgers(state, ledger):
    for power, held in state["powers"].items():
        lines = [line for line in ledger if line["power"] == power]
        balances = list(itertools.accumulate(line["ipcs"] for line in lines))
        assert balances == [line["balance"] for line in lines]
        assert sum(line["ipcs"] for line in lines) == held["ipcs"]


@pytest.mark.parametrize("seed", range(4))
def test_the_log_the_books_and_the_position_agree(seed):
    play = RandomPlay(seed)
    host, before, undone = play.host, [], 0
    for step in range(1, 161):
        if before and play.rng.random() < 0.12:
            for _ in range(min(len(before), play.rng.choice([1, 1, 4]))):
                assert play.undo()["state"] == before.pop()
                undone += 1
        else:
            before.append(play.state)
            play.act()
            jobs.requeue_unfinished()
            play.state = host.state
        check_production(play.state, play.reference["board"])
        if step % 40 == 0:
            game = Game.objects.get(pk=host.id)
            assert refolded(game) == from_json(game.state, log.engine_of(game.id).state_type)
            check_ledgers(play.state, whole(host, "ledger"))
    assert undone
    assert len(whole(host, "chart")) > 2

    copy = import_game(host.get("export/"))
    assert copy.state == play.state
    assert [whole(copy, book) for book in BOOKS] == [whole(host, book) for book in BOOKS]
    for state in before[:-21:-1]:
        assert copy.act("undo")["state"] == state
