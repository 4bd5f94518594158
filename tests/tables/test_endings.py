"""The victory job, finishing, reopening and deleting."""

import hashlib
from datetime import timedelta

import pytest

from games.tables import tasks
from games.tables.background import jobs
from games.tables.models import Game, Job
from games.tables.storage import log
from tests.api.client import API, call, import_game, new_game, problem
from tests.api.routes import database

pytestmark = pytest.mark.django_db  # so nothing commits, and a job waits until a test runs it


@pytest.fixture
def host():
    """The Allies hold 12 cities of the 13 they need, and the round's last turn has begun."""
    return new_game(victory_cities=13, position={"turn": "usa"})


def end_the_round_with_rome(host):
    host.act("capture", territory="italy")
    return host.act("end_turn")


def run_jobs():
    for job in Job.objects.all():
        tasks.check_victory(str(job.id))


@pytest.mark.django_db(transaction=True)
def test_ending_the_round_sends_the_victory_job(host):
    assert end_the_round_with_rome(host)["state"]["winner"] is None
    assert (host.state["winner"]["side"], host.state["winner"]["round"]) == ("allies", 1)
    assert list(Job.objects.values_list("status", flat=True)) == ["done"]


def test_only_the_end_of_a_round_is_checked(host):
    host.act("end_turn")
    host.pass_until("usa")
    run_jobs()
    assert (Job.objects.count(), host.state["winner"]) == (1, None)


def test_a_late_job_judges_the_position_as_the_round_ended_and_only_once(host):
    end_the_round_with_rome(host)
    host.act("capture", territory="italy")
    run_jobs()
    Job.objects.update(status="queued")  # as if its worker had died before saying so
    run_jobs()
    assert (host.state["winner"]["side"], host.state["sides"]["allies"]["victory_cities"]) == ("allies", 12)
    assert [entry["kind"] for entry in host.get("log/")["results"]].count("verdict") == 1


def test_a_city_taken_after_the_round_wins_nothing(host):
    host.act("end_turn")
    host.pass_until("uk")
    host.act("capture", territory="italy")
    run_jobs()
    assert host.state["winner"] is None


def test_undo_passes_over_a_verdict_and_voids_it_with_the_turn_it_judged(host):
    end_the_round_with_rome(host)
    host.act("purchase", units={"tank": 1})
    run_jobs()
    state = host.act("undo")["state"]
    assert (state["powers"]["germany"]["ipcs"], state["winner"]["side"]) == (31, "allies")
    assert import_game(host.get("export/")).state == state
    state = host.act("undo")["state"]
    assert (state["turn"], state["winner"]) == ("usa", None)
    assert import_game(host.get("export/")).state == state
    host.act("end_turn")
    run_jobs()
    assert host.state["winner"]["side"] == "allies"


def test_a_turn_undone_before_its_job_runs_is_not_judged(host):
    end_the_round_with_rome(host)
    host.act("undo")
    run_jobs()
    assert (host.state["winner"], Job.objects.get().status) == (None, "cancelled")


def test_a_job_that_the_broker_lost_is_sent_again(host):
    end_the_round_with_rome(host)
    jobs.requeue_unfinished(older_than=timedelta(seconds=30))
    assert host.state["winner"] is None  # too fresh to be called lost
    jobs.requeue_unfinished()
    assert host.state["winner"]["side"] == "allies"


def test_a_check_that_finishing_or_exporting_cut_short_is_made_later(host):
    end_the_round_with_rome(host)
    copy = import_game(host.get("export/"))
    host.act("finish", by="draw")
    run_jobs()
    assert (host.state["winner"], copy.state["winner"]["side"]) == (None, "allies")
    host.act("reopen")
    run_jobs()
    assert host.state["winner"]["side"] == "allies"


def test_the_last_round_ends_in_a_verdict_for_the_side_that_leads():
    host = new_game(position={"turn": "italy"})
    host.act("change_options", round_limit=1)
    host.act("capture", territory="egypt")
    host.pass_until("germany")
    run_jobs()
    assert (host.state["winner"]["side"], host.state["winner"]["by"]) == ("axis", "round-limit")


def test_a_victory_is_finished_only_for_the_side_that_won(host):
    assert host.refused("finish", by="victory")["code"] == "no-victory"
    end_the_round_with_rome(host)
    run_jobs()
    assert host.refused("finish", by="victory", winner="axis")["code"] == "no-victory"
    assert host.act("finish", by="victory")["lines"] == ["Finished: the Allies win"]


@pytest.mark.parametrize(
    ("by", "winner"), [("concession", "axis"), ("time", "allies"), ("time", None), ("draw", None)]
)
def test_finishing_freezes_the_game_and_reveals_its_seed(host, by, winner):
    promised = host.get()["seed_hash"]
    host.act("purchase", units={"tank": 1})
    host.act("finish", by=by, winner=winner)
    game = host.get()
    assert (game["ending"]["by"], game["ending"]["winner"], game["undo"]) == (by, winner, None)
    assert hashlib.sha256(bytes.fromhex(game["ending"]["seed"])).hexdigest() == promised
    for action in ({"type": "end_turn"}, {"type": "undo"}, {"type": "finish", "by": "draw"}):
        assert host.refused(**action)["code"] == "game-finished"


@pytest.mark.parametrize(("by", "winner"), [("concession", None), ("draw", "axis"), ("time", "germany")])
def test_an_ending_that_makes_no_sense_is_refused(host, by, winner):
    problem(host.send("finish", by=by, winner=winner), 400)


def test_reopening_is_logged_and_takes_a_new_seed(host):
    assert host.refused("reopen")["code"] == "not-finished"
    host.act("purchase", units={"tank": 1})
    host.act("finish", by="draw")
    revealed = host.get()["seed_hash"]
    host.act("reopen")
    game = host.get()
    assert (game["ending"], game["latest"]["lines"]) == (None, ["The game is reopened"])
    assert game["seed_hash"] != revealed
    assert host.act("undo")["state"]["powers"]["usa"]["ipcs"] == 40


def test_only_the_host_deletes_and_nothing_of_the_game_is_left():
    new_game()
    before = database()
    host = new_game(position={"turn": "usa"})
    guest = host.join(seat=1)
    guest.act("end_turn")
    assert problem(guest.call("DELETE"), 403)["code"] == "host-only"
    job = Job.objects.get()
    assert host.call("DELETE").status_code == 204
    tasks.check_victory(str(job.id))
    assert database() == before
    problem(guest.call("GET"), 401)
    problem(call("GET", f"{API}join/{host.join_code}/"), 404)


@pytest.mark.parametrize("route", ["", "reference/", "export/"])
def test_a_game_deleted_in_the_middle_of_a_request_is_not_found(host, route, monkeypatch):
    uncached = log.stored_engine.__wrapped__

    def deleted_meanwhile(game_id):
        Game.objects.all().delete()
        return uncached(game_id, 0)

    monkeypatch.setattr(log, "engine_of", deleted_meanwhile)
    assert problem(host.call("GET", route), 404)["code"] == "no-such-game"
