"""The hosted set-up as plain processes on loopback: PostgreSQL, Redis, web processes and workers.

`python -m benchmarks.cluster COMMAND…` runs a command with DATABASE_URL and REDIS_URL set to fresh servers.
"""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

import psutil
import psycopg
import redis

from benchmarks.serving import SECONDS_TO_START, Service, free_port, inherited


def postgres_program(name: str) -> str | None:
    """Debian keeps the server's programs off the PATH."""
    return shutil.which(name) or max(
        map(str, Path("/usr/lib/postgresql").glob(f"*/bin/{name}")), default=None
    )


class Server:
    """A process that can be killed, children and all, and started again."""

    def __init__(self, command: Sequence[str], output: Path, ready: Callable[[], object], **how: Any) -> None:
        self._command, self.output, self._ready, self._how = command, output, ready, how

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        with self.output.open("w") as output:
            self.process = subprocess.Popen(self._command, stdout=output, stderr=output, **self._how)
        deadline = time.monotonic() + SECONDS_TO_START
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError, redis.ConnectionError):
                if self._ready():
                    return
            time.sleep(0.1)
        self.kill()
        raise RuntimeError(f"{self._command[0]} did not start:\n{self.output.read_text()}")

    def family(self) -> list[psutil.Process]:
        try:
            parent = psutil.Process(self.process.pid)
            return [parent, *parent.children(recursive=True)] if self.process.poll() is None else []
        except psutil.NoSuchProcess:
            return []

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class Postgres(Server):
    def __init__(self, folder: Path) -> None:
        port, data = free_port(), folder / "postgres"
        self.url = f"postgresql://referee@127.0.0.1:{port}/postgres"
        how: dict[str, Any] = {
            "cwd": "/",
            **({"user": "postgres", "group": "postgres"} if os.geteuid() == 0 else {}),
        }  # never as root
        data.mkdir()
        if "user" in how:
            folder.chmod(0o711)
            shutil.chown(data, how["user"])
        create = [
            str(postgres_program("initdb")),
            "-D",
            str(data),
            "-U",
            "referee",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "-N",
        ]
        subprocess.run(create, check=True, capture_output=True, **how)
        command = [
            str(postgres_program("postgres")),
            "-D",
            str(data),
            "-h",
            "127.0.0.1",
            "-p",
            str(port),
            "-k",
            "",
        ]
        super().__init__(command, folder / "postgres.txt", self._answers, **how)

    def _answers(self) -> bool:
        with psycopg.connect(self.url):
            return True

    def limit_files(self, most: int) -> None:
        """Make writes past this many bytes fail. Its own user does it, since root may lack the right."""
        for process in self.family():
            subprocess.run(["prlimit", f"--pid={process.pid}", f"--fsize={most}:"], **self._how)

    def kill(self) -> None:
        """Its immediate shutdown: no checkpoint, so that it recovers as after a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()


class Redis(Server):
    def __init__(self, folder: Path) -> None:
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        command = [
            "redis-server",
            "--bind",
            "127.0.0.1",
            "--port",
            str(port),
            "--save",
            "",
            "--dir",
            str(folder),
        ]
        super().__init__(command, folder / "redis.txt", redis.Redis.from_url(self.url).ping)


class Cluster(ExitStack):
    """Each process runs the command that docker/compose.yaml gives it."""

    def __init__(
        self,
        webs: int = 2,
        workers: int = 2,
        command: Sequence[str] = (sys.executable, "-m", "referee"),
        **environment: str,
    ) -> None:
        super().__init__()
        self._counts, self._command, self.environment = (webs, workers), command, environment

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self.folder = folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="referee-")))
            self.postgres, self.redis = (
                stack.enter_context(Postgres(folder)),
                stack.enter_context(Redis(folder)),
            )
            addresses = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
            self.environment = {**addresses, "REFEREE_SECRET_KEY": secrets.token_hex(32), **self.environment}
            self.webs = [stack.enter_context(self._web(number)) for number in range(self._counts[0])]
            self.workers = [stack.enter_context(self._worker(number)) for number in range(self._counts[1])]
            self.push(stack.pop_all())
        return self

    def _web(self, number: int) -> Service:
        (folder := self.folder / f"web-{number}").mkdir()
        return Service(folder, self._command, **self.environment)

    def _worker(self, number: int) -> Server:
        output = self.folder / f"worker-{number}.txt"
        environment = inherited() | {"REFEREE_DATA": str(self.folder / "workers"), **self.environment}
        command = [*self._command, "worker"]
        return Server(command, output, lambda: "is ready" in output.read_text(), env=environment)


if __name__ == "__main__":
    with Cluster(webs=0, workers=int("--with-worker" in sys.argv)) as cluster:
        words = [word for word in sys.argv[1:] if word != "--with-worker"]
        status = subprocess.call(words, env=os.environ | cluster.environment)
    raise SystemExit(status)
