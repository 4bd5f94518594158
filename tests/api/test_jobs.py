"""The job routes. tests/analysis has the workers, and the real service with its socket."""

import uuid

import pytest

from games.analysis import limits
from games.analysis.models import Analysis, Chunk
from tests.analysis.jobbing import ARMIES, DUEL, battle, cancel, odds_job, report, send, simulation, start
from tests.analysis.jobbing import queue as queue
from tests.api.client import API, answer, call, problem

pytestmark = pytest.mark.usefixtures("queue")
ELSEWHERE = {"REMOTE_ADDR": "192.0.2.7"}


def test_a_job_is_queued_then_running_then_done_with_the_same_answers_as_the_odds_route(queue):
    battles = [battle({"tank": 1 + n % 3}, {"infantry": 2}) for n in range(150)]
    accepted = send(odds_job(*battles))
    id = answer(accepted, 202)["id"]
    assert (accepted["Location"], uuid.UUID(id).version) == (f"{API}jobs/{id}/", 4)
    assert report(id) == {"id": id, "status": "queued", "progress": 0, "result": None, "error": None}
    queue.deliver_one()
    assert (report(id)["status"], report(id)["result"]) == ("running", None)
    assert report(id)["progress"] == pytest.approx(100 / 150, abs=0.02)
    queue.deliver_all()
    assert (report(id)["status"], report(id)["progress"]) == ("done", 1)
    for odds, asked in zip(report(id)["result"][-3:], battles[-3:], strict=True):
        alone = answer(call("POST", API + "odds/", asked))
        assert odds["attacker_wins"] == pytest.approx(alone["attacker_wins"], abs=1e-12)


def test_ten_thousand_battles_are_split_for_every_worker(queue):
    id = start(odds_job(*[DUEL] * 10_000))
    assert (Chunk.objects.count(), list(queue)) == (100, [id, id])


def test_a_simulation_gives_shares_that_depend_only_on_its_seed(queue):
    ids = [start(simulation(1100, seed)) for seed in (1, 1, 2)]
    queue.deliver_all()
    first, same, other = (report(id)["result"] for id in ids)
    assert first == same != other
    shares = {"attacker_wins": 1 / 4, "captures": 1 / 4, "defender_wins": 5 / 8, "both_destroyed": 1 / 8}
    assert {name: first[name] for name in shares} == pytest.approx(shares, abs=0.05)
    assert (first["runs"], first["stalemate"]) == (1100, 0)


def test_a_cancelled_job_is_worked_on_no_more(queue):
    id = start(simulation(100_000))
    queue.deliver_one()
    cancelled = cancel(id)
    queue.deliver_all()
    assert (cancelled["status"], cancelled["result"]) == ("cancelled", None)
    assert report(id) == cancel(id) == cancelled


def test_cancelling_a_finished_job_keeps_its_result(queue):
    id = start(simulation(10))
    queue.deliver_all()
    assert (cancel(id)["status"], report(id)["result"]["runs"]) == ("done", 10)


@pytest.mark.parametrize(("method", "route"), [("GET", ""), ("POST", "cancel/")])
def test_an_unknown_job(method, route):
    assert problem(call(method, f"{API}jobs/{uuid.uuid4()}/{route}"), 404)["code"] == "no-such-job"


def test_a_repeat_with_the_same_key_gets_the_first_job(queue):
    id = start(simulation(10), key="tap-1")
    assert (start(simulation(10), key="tap-1"), list(queue)) == (id, [id])
    assert problem(send(simulation(11), key="tap-1"), 409)["code"] == "key-reused"


def test_a_key_never_reveals_another_clients_job():
    assert start(simulation(10), key="1") != start(simulation(10), key="1", **ELSEWHERE)


@pytest.mark.parametrize(
    ("job", "code", "said"),
    [
        (odds_job(), "malformed", "battles"),
        (odds_job(*[DUEL] * 10_001), "malformed", "10000"),
        (odds_job(DUEL, battle({"horse": 1}, {"tank": 1})), "unknown-unit", "battles[1]"),
        (odds_job(*[DUEL] * 300, battle({"cruiser": 121}, {"cruiser": 1}, "sea")), "too-many-units", "[300]"),
        (odds_job(*[ARMIES] * 1000), "too-costly", "10 minutes"),
        (simulation(0), "malformed", "runs"),
        (simulation(1_000_001), "malformed", "1000000"),
        (simulation(1_000_000, of=ARMIES), "too-costly", "10 minutes"),
        ({"kind": "victory"}, "malformed", "kind"),
        (b"{", "not-json", "JSON"),
        (None, "not-json", "JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_job_that_is_malformed_or_past_a_limit_is_refused_at_once(job, code, said):
    refusal = problem(send(job), 400)
    assert (refusal["code"], Analysis.objects.count()) == (code, 0)
    assert said in refusal["detail"]


def test_a_clients_queue_is_capped_until_a_job_ends(settings):
    settings.RATE_LIMITS = True
    ids = [start(simulation(10), key=f"tap-{n}") for n in range(limits.MAX_CLIENT_JOBS)]
    assert problem(send(simulation(10)), 429)["code"] == "queue-full"
    assert start(simulation(10), key="tap-0") == ids[0]
    start(simulation(10), **ELSEWHERE)
    cancel(ids[0])
    start(simulation(10))


def test_a_clients_waiting_work_is_capped(settings):
    settings.RATE_LIMITS = True
    long = simulation(1_000_000)  # about 7 minutes
    start(long)
    start(long)
    assert "20 minutes" in problem(send(long), 429)["detail"]
    start(simulation(10))


def test_the_whole_queue_is_capped(settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "MAX_SERVICE_JOBS", 1)
    start(simulation(10))
    assert problem(send(simulation(10), **ELSEWHERE), 429)["code"] == "queue-full"
