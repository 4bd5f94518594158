"""The real `referee` command on a free loopback port, for benchmarks and tests."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))
SECONDS_TO_START = 90


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port: int = probe.getsockname()[1]
    return port


def inherited() -> dict[str, str]:
    """This process's environment, without its settings or its databases."""
    own = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL")
    return {name: value for name, value in os.environ.items() if name not in own}


class Service:
    """Keeps its data and its output in `folder`. Rate limits are off unless `environment` says otherwise."""

    def __init__(
        self, folder: Path, command: Sequence[str] = (sys.executable, "-m", "referee"), **environment: str
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder = folder
        self.output = folder / "output.txt"
        self._command = [*command, "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        self._environment = inherited() | {"REFEREE_RATE_LIMITS": "off"} | environment

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        with self.output.open("a") as output:
            self.process = subprocess.Popen(
                [*self._command, "--data", str(self.folder / "data")],
                env=self._environment,
                stdout=output,
                stderr=output,
            )
        deadline = time.monotonic() + SECONDS_TO_START
        while self.process.poll() is None and time.monotonic() < deadline:
            if self._ready():
                return
            time.sleep(0.1)
        self.kill()
        raise RuntimeError(f"The service did not start:\n{self.output.read_text()}")

    def _ready(self) -> bool:
        try:
            return self.call("/healthz")[0] == 200
        except OSError:
            return False

    def kill(self) -> None:
        """As a power cut would."""
        self.process.kill()
        self.process.wait()

    def call(
        self,
        path: str,
        body: Any = None,
        token: str | None = None,
        method: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> tuple[int, Any]:
        """The answer's status, and its JSON or else its bytes. With a body, the method defaults to POST."""
        sent = {"Content-Type": "application/json", **(headers or {})}
        if token:
            sent["Authorization"] = f"Bearer {token}"
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        try:
            reply = OPENER.open(
                urllib.request.Request(self.url + path, data, sent, method=method), timeout=60
            )
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            content = reply.read()
        is_json = "json" in reply.headers.get("Content-Type", "")
        return reply.status, json.loads(content) if is_json and content else content

    def new_game(self, scenario: str = "anniversary-1941", seats: Any = None, **options: Any) -> "ServedGame":
        status, game = self.call("/api/v1/games/", {"scenario": scenario, "options": options, "seats": seats})
        assert status == 201, game
        return ServedGame(self, game)


class ServedGame:
    """A game as its host's program sees it."""

    def __init__(self, service: Service, admission: Mapping[str, Any]) -> None:
        self.service = service
        self.id, self.token, self.join_code = admission["id"], admission["token"], admission["join_code"]
        self.path = f"/api/v1/games/{self.id}/"

    def get(self, route: str = "") -> Any:
        status, answer = self.service.call(self.path + route, token=self.token)
        assert status == 200, answer
        return answer

    @property
    def state(self) -> Any:
        return self.get()["state"]

    def act(self, type: str, **fields: Any) -> Any:
        status, answer = self.service.call(self.path + "actions/", {"type": type, **fields}, self.token)
        assert status == 200, answer
        return answer

    def pass_until(self, power: str) -> None:
        while self.act("end_turn")["state"]["turn"] != power:
            pass
