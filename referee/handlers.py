"""A quicker way into Django than its stock ASGI handler, for the requests that every tap makes."""

import asyncio
import io
import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.core.handlers.base import BaseHandler
from django.db import Error, connection

from api import problems
from api.fetch import Asked, Found
from api.replaying import NEEDS_OWN_THREAD, SHARED_THREAD
from referee.guard import Message, Receive, Send

Headers = list[tuple[bytes, bytes]]
Answer = tuple[int, Headers, bytes]
Shortcut = Callable[[Sequence[Asked]], list[Found | None]]
MOST_AT_ONCE = 16
SECONDS_TRUSTED = 1  # a connection idle for longer may have died with the database
SECONDS_QUEUED = 8  # by then a phone has given up, and will ask again

_logger = logging.getLogger(__name__)


class Waiting(NamedTuple):
    scope: Message
    body: bytes
    deadline: float
    answer: asyncio.Future[Answer]


class Pooled(BaseHandler):
    """For short requests that come all the time: on a few lasting threads, with one switch each way.

    Starting a thread and opening SQLite would take as long as the request itself. `shortcut` is given
    the requests that are waiting, and may answer each with a 200 before Django sees it. A request that
    turns out to be long is handed back by its view, and begins again on a thread of its own.
    """

    def __init__(self, name: str, threads: int, shortcut: Shortcut | None = None) -> None:
        self.load_middleware()
        self._shortcut = shortcut
        self._own_thread: Any = ASGIHandler()  # Django's stubs name narrower types than it takes
        self._waiting: SimpleQueue[Waiting] = SimpleQueue()
        self._writing: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        for number in range(threads):
            threading.Thread(target=self._work, name=f"{name}_{number}", daemon=True).start()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body, more = b"", True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            more = message.get("more_body", False)
        answer, deadline = asyncio.get_running_loop().create_future(), time.monotonic() + SECONDS_QUEUED
        # A game takes one write at a time anyway, so one that is locked keeps only one thread waiting.
        turn = (
            nullcontext()
            if scope["method"] == "GET"
            else self._writing.setdefault(scope["path"], asyncio.Lock())
        )
        async with turn:
            self._waiting.put(Waiting({**scope, SHARED_THREAD: True}, body, deadline, answer))
            status, headers, content = await answer
        if status == NEEDS_OWN_THREAD:
            await self._own_thread(scope, _read_again(body, receive), send)
            return
        headers.append((b"content-length", b"%d" % len(content)))
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": content})

    def _work(self) -> None:
        """An executor's futures and locks would cost a third as much as a fetch."""
        while True:
            requests = self._next()
            try:
                requests = self._answer_quickly(requests)
            except Error as error:
                failure = problems.failure(error)
                for each in requests:
                    _answer(each, _parts(failure))
                continue
            except Exception:  # Django takes them singly, so that one game's fault fails no other
                _logger.exception("The shortcut failed")
            for each in requests:
                _answer(each, self._respond(each))

    def _next(self) -> list[Waiting]:
        try:
            requests = [self._waiting.get(timeout=SECONDS_TRUSTED)]
        except Empty:
            if connection.vendor != "sqlite":
                _let_go_of_the_database()
            requests = [self._waiting.get()]
        with suppress(Empty):
            while self._shortcut and len(requests) < MOST_AT_ONCE:
                requests.append(self._waiting.get_nowait())
        return requests

    def _answer_quickly(self, requests: list[Waiting]) -> list[Waiting]:
        """Gives back those that are left."""
        if not self._shortcut or time.monotonic() >= requests[-1].deadline:
            return requests
        found = self._shortcut([(each.scope["path"], dict(each.scope["headers"])) for each in requests])
        left = []
        for each, quick in zip(requests, found, strict=True):
            if quick:
                _answer(each, (200, *quick))
            else:
                left.append(each)
        return left

    def _respond(self, request: Waiting) -> Answer:
        if time.monotonic() >= request.deadline:
            return _parts(problems.overloaded())
        try:
            return _parts(self.get_response(ASGIRequest(request.scope, io.BytesIO(request.body))))
        except Exception as error:
            return _parts(problems.failure(error))


def _read_again(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again


def _parts(response: Any) -> Answer:
    given = (each for each in response.items() if each[0] != "Content-Length")
    return (
        response.status_code,
        [(name.encode(), value.encode("latin-1")) for name, value in given],
        response.content,
    )


def _answer(request: Waiting, outcome: Answer) -> None:
    if outcome[0] >= 500:
        _let_go_of_the_database()
    with suppress(RuntimeError):  # the server has stopped
        request.answer.get_loop().call_soon_threadsafe(_settle, request.answer, outcome)


def _settle(answer: asyncio.Future[Answer], outcome: Answer) -> None:
    if not answer.cancelled():
        answer.set_result(outcome)


def _let_go_of_the_database() -> None:
    """The next request gets a new connection, or one that PostgreSQL's pool has just tried."""
    with suppress(Error):
        connection.close()
