"""Long work in a child process: what comes back from it, and when the child ends."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from celery import current_app
from channels.layers import get_channel_layer

from api import problems
from games.core.refusal import Refused
from games.tables.background import heavy
from tests.service import eventually
from tests.tables import heavy_work


@pytest.fixture(autouse=True)
def _real_children(settings, monkeypatch):
    settings.HEAVY_WORK_IN_PROCESS = False
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "referee.settings")


@pytest.fixture(autouse=True, scope="module")
def _no_child_is_left():
    yield
    for lane in (heavy.for_tables, heavy.for_bulk):
        lane._child.stop()


def answer_to(function, *arguments):
    with pytest.raises(Exception) as raised:  # noqa: PT011
        heavy.run(function, *arguments)
    return problems.failure(raised.value)


def test_the_server_sends_the_childs_hints_and_jobs_even_after_a_refusal(monkeypatch):
    sent = []
    monkeypatch.setattr(get_channel_layer(), "publish", lambda *hint: sent.append(hint))
    monkeypatch.setattr(current_app.tasks["referee.victory"], "apply_async", lambda *job: sent.append(job))
    assert answer_to(heavy_work.hint_and_job_then_refuse).status_code == 422
    assert sent == [("game.1", {"type": "hint", "message": {"type": "table"}}), (("job",), {})]


def test_a_child_is_kept_for_small_calls_and_starts_none_of_its_own():
    assert heavy.run(os.getpid) == heavy.run(heavy_work.nested_pid) != os.getpid()


@pytest.mark.parametrize("setting", ["SECONDS_IDLE", "LARGEST_IDLE_CHILD"])
def test_a_child_ends_when_idle_and_after_a_large_call(monkeypatch, setting):
    monkeypatch.setattr(heavy, setting, 0)
    child = heavy.run(os.getpid)
    assert eventually(lambda: not psutil.pid_exists(child))


def test_a_dead_child_and_a_full_disk_are_503():
    assert answer_to(os._exit, 1).status_code == 503
    full = answer_to(heavy_work.lose_the_database)
    assert full.status_code == 503
    assert b"disk is full" in full.content


def test_work_past_the_time_limit_is_stopped_and_refused(monkeypatch):
    child = heavy.run(os.getpid)
    monkeypatch.setattr(heavy, "SECONDS_ALLOWED", 0)
    assert b"too-heavy" in answer_to(time.sleep, 100).content
    assert not psutil.pid_exists(child)


def test_bulk_work_keeps_other_bulk_work_waiting_but_no_table(monkeypatch, tmp_path):
    started, go = tmp_path / "started", tmp_path / "go"
    with ThreadPoolExecutor() as threads:
        first = threads.submit(heavy.run_bulk, heavy_work.wait_for, started, go)
        try:
            eventually(started.exists)
            assert heavy.run(abs, -1) == 1
            monkeypatch.setattr(heavy, "SECONDS_QUEUED", 0)
            with pytest.raises(Refused, match="busy with other long work"):
                heavy.run_bulk(abs, -1)
        finally:
            go.touch()
        first.result()
    assert heavy.run_bulk(abs, -1) == 1
