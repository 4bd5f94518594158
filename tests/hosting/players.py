"""Phones that keep trying, and the checks that nothing was lost."""

import json
import threading
from contextlib import contextmanager, suppress
from functools import reduce
from http.client import HTTPException
from itertools import count, cycle

from websockets.sync.client import connect

from games.core.codec import checked, to_json
from games.editions.engines import engine_for
from games.play.entries import TableFact, checked_entry
from games.rules.turn.setup import Setup
from tests.service import PATIENCE, eventually


def send(web, game, route, body=None, key=""):
    return web.call(game.path + route, body, game.token, headers={"Idempotency-Key": key})


def persist(webs, game, route, body=None, key=""):
    """As a phone behind a proxy: the same request again, at any process, until one answers."""
    turns = cycle(webs)

    def attempt():
        with suppress(OSError, HTTPException):
            status, answer = send(next(turns), game, route, body, key)
            assert status != 500, answer
            return status != 503 and (status, answer)

    return eventually(attempt)


def payment(reason):
    return {"type": "adjust", "power": "italy", "ipcs": 1, "reason": reason}


class Writers:
    """Phones that pay Italy 1 IPC after another, for as long as the block lasts."""

    def __init__(self, webs, game, phones=3):
        self.acknowledged, self._stopping, self._failures = [], threading.Event(), []
        orders = [webs[n % len(webs) :] + webs[: n % len(webs)] for n in range(phones)]
        self._threads = [
            threading.Thread(target=self._write, args=[o, game, n]) for n, o in enumerate(orders)
        ]

    def _write(self, webs, game, phone):
        try:
            for key in (f"{phone}-{n}" for n in count()):
                if self._stopping.wait(0.02):
                    return
                status, answer = persist(webs, game, "actions/", payment(key), key)
                assert status == 200, answer
                self.acknowledged.append(key)
        except AssertionError as failure:
            self._failures.append(failure)

    def go_on(self, writes=6):
        wanted = len(self.acknowledged) + writes
        eventually(lambda: len(self.acknowledged) >= wanted or self._failures)

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        self.go_on()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        for thread in self._threads:
            thread.join()
        assert not self._failures, self._failures


def check_log(webs, game, paid=()):
    """The log has no gap, folds to the position served, and holds each acknowledged payment once."""
    (_, export), (_, served) = persist(webs, game, "export/"), persist(webs, game, "")
    engine = engine_for(checked(export["setup"], Setup))
    entries = [checked_entry(engine, entry, "entries") for entry in export["entries"]]
    assert [body.version for body in entries] == list(range(served["version"] + 1))
    events = [event for body in entries if not body.undone_by for event in body.events]
    state = reduce(engine.evolve, (e for e in events if not isinstance(e, TableFact)), engine.start()[0])
    assert json.loads(to_json(engine.view(state))) == served["state"]
    assert sorted(body.action.reason for body in entries if hasattr(body.action, "reason")) == sorted(paid)
    return export


@contextmanager
def listening(web, game, token=None, **options):
    address = f"ws://127.0.0.1:{web.port}/ws/games/{game.id}/"
    with connect(address, proxy=None, open_timeout=PATIENCE, max_queue=None, **options) as socket:
        socket.send(json.dumps({"token": token or game.token}))
        assert heard(socket)["type"] == "version"
        yield socket


def heard(socket):
    return json.loads(socket.recv(PATIENCE))


def hears(socket, **hint):
    while not hint.items() <= heard(socket).items():
        pass
    return True
