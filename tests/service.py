"""The real `referee` command, on a free loopback port."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request

OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Service:
    def __init__(self, folder, command=(sys.executable, "-m", "referee"), **environment):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder = folder
        self.output = folder / "output.txt"
        self._command = [*command, "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        self._environment = os.environ | {"REFEREE_RATE_LIMITS": "off"} | environment
        self._environment.pop("DJANGO_SETTINGS_MODULE", None)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        with self.output.open("a") as output:
            self.process = subprocess.Popen(
                [*self._command, "--data", str(self.folder / "data")],
                env=self._environment,
                stdout=output,
                stderr=output,
            )
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                if self.call("/healthz")[0] == 200:
                    return
            except OSError:
                time.sleep(0.1)
        self.kill()
        raise RuntimeError(f"The service did not start:\n{self.output.read_text()}")

    def kill(self):
        """As a power cut would."""
        self.process.kill()
        self.process.wait()

    def call(self, path, body=None, token=None, method=None, headers=None):
        headers = {"Content-Type": "application/json", **(headers or {})}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        try:
            reply = OPENER.open(
                urllib.request.Request(self.url + path, data, headers, method=method), timeout=60
            )
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            content = reply.read()
        return reply.status, json.loads(content) if "json" in reply.headers.get(
            "Content-Type", ""
        ) else content

    def new_game(self, scenario="anniversary-1941", seats=None, **options):
        status, game = self.call("/api/v1/games/", {"scenario": scenario, "options": options, "seats": seats})
        assert status == 201, game
        return ServedGame(self, game)


class ServedGame:
    """A game as its host's program sees it."""

    def __init__(self, service, admission):
        self.service = service
        self.id, self.token, self.join_code = admission["id"], admission["token"], admission["join_code"]
        self.path = f"/api/v1/games/{self.id}/"

    def get(self, route=""):
        status, answer = self.service.call(self.path + route, token=self.token)
        assert status == 200, answer
        return answer

    @property
    def state(self):
        return self.get()["state"]

    def act(self, type, **fields):
        status, answer = self.service.call(self.path + "actions/", {"type": type, **fields}, self.token)
        assert status == 200, answer
        return answer

    def pass_until(self, power):
        while self.act("end_turn")["state"]["turn"] != power:
            pass
