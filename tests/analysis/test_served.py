"""Jobs on the real service: its workers, its socket, its processes and its first start."""

import json
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.analysis.jobbing import DUEL, battle, odds_job, simulation
from tests.service import Service

SECONDS = 300
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc")


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("service"), REFEREE_JOB_WORKERS="2") as service:
        yield service
    assert "Traceback" not in service.output.read_text(), service.output.read_text()


def start(service, job):
    status, accepted = service.call("/api/v1/jobs/", job)
    assert status == 202, accepted
    return accepted["id"]


def report(service, id):
    return service.call(f"/api/v1/jobs/{id}/")[1]


def pushes(service, id, close_code=1000):
    with connect(f"ws://127.0.0.1:{service.port}/ws/jobs/{id}/", proxy=None, open_timeout=SECONDS) as socket:
        with suppress(ConnectionClosed):
            while True:
                yield json.loads(socket.recv(SECONDS))
        assert socket.close_code == close_code


def wait_until(condition):
    deadline = time.monotonic() + SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def living():
    """The parent of each process that has not ended."""
    parents = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent, *_ = path.read_text().rpartition(")")[2].split()
            if state != "Z":
                parents[int(path.parent.name)] = int(parent)
    return parents


def kill_and_outwait_children(service):
    children = {pid for pid, parent in living().items() if parent == service.process.pid}
    assert children
    service.kill()
    wait_until(lambda: not children & living().keys())


def test_ten_thousand_battles_are_answered_in_order_with_progress_pushed(service):
    # One unit against one infantry: h(2/3) in 1 - (1 - h)(2/3), where h is its chance to hit.
    wins = {"infantry": 1 / 4, "artillery": 2 / 5, "tank": 1 / 2}
    attackers = [list(wins)[n * n % 7 % 3] for n in range(10_000)]
    id = start(service, odds_job(*(battle({unit: 1}, {"infantry": 1}) for unit in attackers)))
    pushed = list(pushes(service, id))
    progress = [message["progress"] for message in pushed]
    assert progress == sorted(progress)
    assert any(0 < share < 1 for share in progress)
    assert pushed[-1] == {"type": "job", "status": "done", "progress": 1}
    answers = [odds["attacker_wins"] for odds in report(service, id)["result"]]
    assert answers == pytest.approx([wins[unit] for unit in attackers])


def test_the_socket_tells_of_a_cancellation_also_afterwards(service):
    id = start(service, simulation(1_000_000))
    pushed = pushes(service, id)
    next(message for message in pushed if message["progress"])
    service.call(f"/api/v1/jobs/{id}/cancel/", method="POST")
    assert list(pushed)[-1]["status"] == "cancelled"
    assert [message["status"] for message in pushes(service, id)] == ["cancelled"]


def test_the_socket_of_no_job_says_so(service):
    assert list(pushes(service, uuid.uuid4(), close_code=4404)) == []


@on_linux
def test_a_killed_service_leaves_no_process_and_finishes_the_job_when_started_again(service):
    id = start(service, simulation(10_000))
    wait_until(lambda: report(service, id)["progress"])
    kill_and_outwait_children(service)
    service.start()
    wait_until(lambda: report(service, id)["status"] == "done")
    assert report(service, id)["result"]["runs"] == 10_000


@on_linux
def test_a_first_start_answers_before_the_compiler_is_done_and_its_death_stops_the_compiler(tmp_path):
    cache = tmp_path / "cache"
    with Service(tmp_path, NUMBA_CACHE_DIR=str(cache)) as service:  # which waits for /healthz
        status, odds = service.call("/api/v1/odds/", DUEL)
        assert (status, odds["attacker_wins"]) == (200, pytest.approx(1 / 4))
        assert "llvmlite" not in Path(f"/proc/{service.process.pid}/maps").read_text()
        kill_and_outwait_children(service)
    assert not list(cache.rglob("*fight_fleets*"))
