"""Jobs through the API, with a queue whose messages a test delivers itself."""

from collections import deque

import pytest

from games.analysis import jobs, tasks
from tests.api.client import API, answer, call


def battle(attacker, defender, kind="land", **more):
    sides = {"attacker": {"units": attacker}, "defender": {"units": defender}}
    return {"edition": "anniversary", "kind": kind, **sides, **more}


DUEL = battle({"infantry": 1}, {"infantry": 1})  # won one time in four
ARMIES = battle({"infantry": 450, "fighter": 35, "bomber": 15}, {"infantry": 500, "aa-gun": 1})


def odds_job(*battles):
    return {"kind": "odds", "battles": battles}


def simulation(runs, seed=1, of=DUEL):
    return {"kind": "simulate", "battle": of, "runs": runs, "seed": seed}


def send(job, key=None, **more):
    return call("POST", API + "jobs/", job, headers={"Idempotency-Key": key} if key else None, **more)


def start(job, key=None, **more):
    return answer(send(job, key, **more), 202)["id"]


def report(id):
    return answer(call("GET", f"{API}jobs/{id}/"))


def cancel(id):
    return answer(call("POST", f"{API}jobs/{id}/cancel/"))


class Queue(deque):
    def deliver_one(self):
        tasks.analyse(self.popleft())

    def deliver_all(self):
        while self:
            self.deliver_one()


@pytest.fixture
def queue(transactional_db, settings, monkeypatch):
    settings.JOB_WORKERS = 2
    messages = Queue()
    monkeypatch.setattr(jobs, "send", lambda id, turns=1: messages.extend([str(id)] * turns))
    return messages
