"""Requests that wait together are offered to the shortcut together, and each still gets its own answer."""

import asyncio
import threading

import pytest
from django.db import OperationalError

from referee.handlers import Pooled


def answers_to(paths, shortcut):
    """The first request holds the one thread until the others are all waiting."""
    busy, free, batches = threading.Event(), threading.Event(), []

    def held(requests):
        batches.append([path for path, _ in requests])
        if len(batches) > 1:
            return shortcut(batches[-1])
        busy.set()
        free.wait(10)
        return [([], b"")]

    handler = Pooled("test", 1, held)

    async def get(path):
        sent = asyncio.Queue()

        async def receive():
            return {"type": "http.request"}

        await handler({"type": "http", "method": "GET", "path": path, "headers": []}, receive, sent.put)
        return sent.get_nowait()["status"], sent.get_nowait()["body"]

    async def ask():
        first = asyncio.create_task(get("/first"))
        await asyncio.to_thread(busy.wait, 10)
        others = asyncio.gather(*map(get, paths))
        await asyncio.sleep(0)
        free.set()
        await first
        return await others

    answers = asyncio.run(ask())
    assert batches[1:] == [paths]
    return answers


def test_what_the_shortcut_leaves_goes_to_django():
    def shortcut(paths):
        return [None if path == "/livez" else ([], path.encode()) for path in paths]

    one, live, two = answers_to(["/one", "/livez", "/two"], shortcut)
    assert (one, live[0], two) == ((200, b"/one"), 200, (200, b"/two"))
    assert live[1] != b"/livez"


@pytest.mark.parametrize(("fault", "status"), [(ValueError, 200), (OperationalError, 503)])
def test_only_a_fault_of_the_database_fails_them_all(fault, status):
    def shortcut(paths):
        raise fault

    assert [each[0] for each in answers_to(["/livez", "/livez"], shortcut)] == [status, status]
