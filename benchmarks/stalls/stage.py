"""What the cases share: their list, and the service that they send to."""

import json
import sqlite3
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from contextlib import closing
from typing import Any

from benchmarks.serving import OPENER, Service

API = "/api/v1/"
MB = 2**20
SECONDS_ALLOWED = 900

Work = Callable[[], object]
Case = Callable[["Stage"], Work]
CASES: dict[str, Case] = {}


def case(prepare: Case) -> Case:
    """The function prepares, unwatched, and gives the work to watch. Cases run in this order."""
    CASES[prepare.__name__.replace("_", "-")] = prepare
    return prepare


class Stage:
    def __init__(self, service: Service) -> None:
        self.service = service

    def send(
        self,
        method: str,
        path: str,
        body: Any = None,
        token: str | None = None,
        media_type: str = "application/json",
        statuses: tuple[int, ...] = (200, 201, 202, 204),
    ) -> bytes:
        """Any other status stops the benchmark, since a refusal would prove nothing."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Content-Type": media_type} | ({"Authorization": f"Bearer {token}"} if token else {})
        url = self.service.url + (path if path.startswith("/") else API + path)
        try:
            reply = OPENER.open(
                urllib.request.Request(url, data, headers, method=method), None, SECONDS_ALLOWED
            )
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            content: bytes = reply.read()
        if reply.status not in statuses:
            raise RuntimeError(f"{method} {path} was answered {reply.status}: {content[:500]!r}")
        return content

    def ask(self, method: str, path: str, body: Any = None, token: str | None = None) -> Any:
        return json.loads(self.send(method, path, body, token))

    def settle(self) -> None:
        """Wait for the jobs that rate, judge and erase. No route tells of the last, so read the rows."""
        unsettled = (
            "SELECT 1 FROM leagues_league WHERE deleted OR rated < revision"
            " UNION ALL SELECT 1 FROM leagues_fileimport WHERE abandoned"
            " UNION ALL SELECT 1 FROM tables_game WHERE hidden_since IS NOT NULL"
            " UNION ALL SELECT 1 FROM tables_job WHERE status = 'queued'"
        )
        deadline = time.monotonic() + SECONDS_ALLOWED
        with closing(sqlite3.connect(self.service.folder / "data" / "referee.sqlite3")) as database:
            while database.execute(unsettled).fetchall():
                if time.monotonic() > deadline:
                    raise RuntimeError("A job did not end.")
                time.sleep(0.1)


def repeated(head: bytes, item: bytes, tail: bytes, size: int) -> bytes:
    """As many items as fit in `size` bytes, with commas between."""
    return head + b",".join([item] * ((size - len(head) - len(tail)) // (len(item) + 1))) + tail
