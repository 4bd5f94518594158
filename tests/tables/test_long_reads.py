"""Whatever reads much of a long log does so in a child process, with no lock held."""

import pytest
from django.db import connection

from games.tables.background import heavy
from games.tables.storage import long_reads
from tests.api.client import new_game, problem
from tests.api.strict import ask, reply, strict_table
from tests.rules.correcting import capture
from tests.service import Service

UKRAINE = {"turn": "t0", "enter": capture("ukraine")}
in_process = pytest.mark.django_db(transaction=True)


@pytest.fixture
def children(monkeypatch):
    """The functions given to a child, in games of which every one counts as long."""
    given = []

    def run(function, *arguments):
        assert not connection.in_atomic_block
        given.append(next(filter(callable, arguments), function).__name__)
        with monkeypatch.context() as in_the_child:
            in_the_child.setattr(long_reads, "FEW_ENTRIES", 10**6)
            return function(*arguments)

    monkeypatch.setattr(long_reads, "FEW_ENTRIES", 1)
    monkeypatch.setattr(heavy, "run", run)
    return given


def two_turns_on():
    host = new_game()
    host.pass_until("japan")
    return host


@in_process
def test_a_correction_and_its_preview_share_one_replay(children):
    host = two_turns_on()
    host.act("correct", preview=True, **UKRAINE)
    host.act("correct", **UKRAINE)
    assert (children, host.ipcs("germany")) == (["_decided_on_the_past"], 64)


@in_process
def test_so_do_asking_for_consent_and_giving_it(children):
    axis, allies = strict_table()
    axis.act("end_turn")
    allies.act("end_turn")
    reply(allies, ask(axis, "correct", **UKRAINE))
    assert (children, axis.ipcs("germany")) == (["_decided_on_the_past"], 64)


@in_process
@pytest.mark.parametrize("route", ["past/", "past/t0/", "chart/", "replay/", "luck/"])
def test_the_phones_at_a_table_share_one_reading(children, route):
    host = two_turns_on()
    host.act("correct", **UKRAINE)
    children.clear()
    first = host.get(route)
    read = list(children)
    assert read
    assert (host.spectator().get(route), children) == (first, read)


@in_process
@pytest.mark.parametrize("arrivals", [1, long_reads.MOST_READS])
def test_an_entry_that_arrives_during_the_replay_is_not_lost(children, monkeypatch, arrivals):
    host, run = two_turns_on(), heavy.run

    def interrupted(function, *arguments):
        found = run(function, *arguments)
        if len(children) <= arrivals:
            host.act("adjust", power="germany", ipcs=10, reason="Meanwhile")
        return found

    monkeypatch.setattr(heavy, "run", interrupted)
    response = host.send("correct", **UKRAINE)
    if arrivals == 1:
        assert (response.status_code, host.ipcs("germany")) == (200, 62 + 10 + 2)
    else:
        assert (problem(response, 409)["code"], host.ipcs("germany")) == ("game-busy", 62 + 10 * arrivals)


def test_the_running_service_corrects_draws_and_judges_a_long_game(tmp_path):
    """17 rounds of 6 turns. The Allies begin with 12 cities, and Paris makes 13."""
    with Service(tmp_path) as service:
        game = service.new_game(victory_cities=13)
        for _ in range(17 * 6):
            game.act("end_turn")
        assert long_reads.FEW_ENTRIES < 17 * 6
        done = game.act("correct", **UKRAINE)
        assert done["state"]["powers"]["germany"]["ipcs"] == 31 + 17 * 33
        assert game.get("chart/?limit=500")["results"][-2]["production"]["germany"] == 33
        assert list(game.get("replay/")["frames"][1]["territories"]) == ["ukraine"]
        assert len(game.get("past/")["turns"]) == 17 * 6 + 1
        assert game.get("past/t0/")["ipcs"] == 31
        assert game.get("luck/")["sides"]
        assert game.act("correct", turn="t3", enter=capture("france"))["state"]["winner"]["round"] == 1
        assert game.act("change_options", victory_cities=15)["state"]["winner"] is None
