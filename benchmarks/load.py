"""A convention's load, on loopback: `python -m benchmarks.load [laptop] [hosted]`.

Each table has six phones on sockets and acts every 5 s. A tap is timed from the action's request until the
last of the other five phones has heard the hint and fetched the game. Then nine times as many games are
added to the database, and the same tables play again.
"""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from typing import Any

import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from benchmarks import bare
from benchmarks.cluster import Cluster
from benchmarks.serving import Service

PHONES, EVERY, PATIENCE = 6, 5, 30
MOST_OVER_BARE, MOST_MEGABYTES = 20, 1000
TURN: list[dict[str, Any]] = [
    {"type": "purchase", "units": {"infantry": 1}},
    {"type": "adjust", "power": "uk", "ipcs": 1, "reason": "Miscounted"},
    {"type": "undo"},
    {"type": "end_turn"},
]


class Line:
    """A kept-alive connection. It parses no answer, to leave the cores to the service."""

    def __init__(self, port: int, token: str = "") -> None:
        self._port, self.token = port, token
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, path: str, body: Any = None) -> None:
        reader, writer = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        self._streams, sent = None, b"" if body is None else json.dumps(body).encode()
        head = [f"{'POST' if sent else 'GET'} {path} HTTP/1.1", "Host: 127.0.0.1", "Accept-Encoding: gzip"]
        head += [f"Authorization: Bearer {self.token}", f"Idempotency-Key: {uuid.uuid4()}"]
        head += ["Content-Type: application/json", f"Content-Length: {len(sent)}", "", ""]
        writer.write("\r\n".join(head).encode() + sent)
        answer = (await reader.readuntil(b"\r\n\r\n")).lower()
        if b"content-length:" in answer:
            await reader.readexactly(int(answer.split(b"content-length:")[1].split()[0]))
        else:
            await reader.readuntil(b"\r\n0\r\n\r\n")
        self._streams = reader, writer
        if not answer.startswith(b"http/1.1 2"):
            raise OSError(answer[:12].decode())

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


@dataclass
class Table:
    path: str
    lines: list[Line]
    sockets: list[ClientConnection]
    version: int = 0
    script: Iterator[dict[str, Any]] = field(default_factory=lambda: cycle(TURN))

    async def tap(self) -> float:
        began, self.version = time.perf_counter(), self.version + 1
        acting = self.lines[0].call(self.path + "actions/", next(self.script))
        await asyncio.gather(acting, *map(self._follow, range(PHONES)))
        return time.perf_counter() - began

    async def _follow(self, phone: int) -> None:
        while json.loads(await self.sockets[phone].recv()).get("version", 0) < self.version:
            pass
        if phone:
            await self.lines[phone].call(self.path)
        await self.sockets[phone].send("{}")  # a phone's heartbeat, which comes as often


async def sit_down(stack: AsyncExitStack, webs: Sequence[Service], number: int) -> Table:
    """As behind the proxy, the processes share each table's phones, and the tables' actions."""
    game = webs[0].new_game()
    table = Table(game.path, [], [])
    for phone in range(PHONES):
        web = webs[(number + phone) % len(webs)]
        token = web.call(f"/api/v1/join/{game.join_code}/", {"seat": phone + 1})[1]["token"]
        socket = await connect(
            f"ws://127.0.0.1:{web.port}/ws/games/{game.id}/", proxy=None, ping_interval=None
        )
        stack.callback(socket.transport.abort)
        await socket.send(json.dumps({"token": token}))
        table.lines.append(Line(web.port, token))
        table.sockets.append(socket)
        stack.callback(table.lines[-1].close)
    return table


async def play(tables: Sequence[Table], seconds: int) -> tuple[list[float], int]:
    """The time of each tap, and the number that failed. A late table taps again at once."""
    taps: list[float] = []
    errors, began, rng = 0, time.perf_counter(), random.Random(1)
    for line in (line for table in tables for line in table.lines):
        line.close()  # the service drops a connection that has been idle

    async def one(table: Table, offset: float) -> None:
        nonlocal errors
        for number in range(seconds // EVERY + 1):
            await asyncio.sleep(began + offset + number * EVERY - time.perf_counter())
            try:
                took = await asyncio.wait_for(table.tap(), PATIENCE)
                taps.extend([took] if number else [])  # the first opens the connections
            except (OSError, EOFError):
                errors += 1

    await asyncio.gather(*(one(table, rng.uniform(0, EVERY)) for table in tables))
    return taps, errors


async def bare_insert(web: Service) -> float:
    line, times = Line(web.port), []
    for _ in range(300):
        began = time.perf_counter()
        await line.call(bare.PATH, bare.BODY)
        times.append(time.perf_counter() - began)
    line.close()
    return statistics.median(times)


def megabytes() -> float:
    """Of every process this one started, with shared pages counted once."""
    return sum(child.memory_full_info().pss for child in psutil.Process().children(recursive=True)) / 1e6


def wait_until_idle() -> None:
    """A fresh service compiles its odds solver, and a database tidies up after many imports."""
    processes = psutil.Process().children(recursive=True)

    def seconds_used() -> float:
        return sum(sum(each.cpu_times()[:2]) for each in processes if each.is_running())

    for _ in range(120):
        before = seconds_used()
        time.sleep(1)
        if seconds_used() - before < 0.25:
            return


async def store(web: Service, export: Any, copies: int) -> None:
    for _ in range(copies):
        assert (await asyncio.to_thread(web.call, "/api/v1/games/import/", export))[0] == 201


async def measure(name: str, webs: Sequence[Service], count: int, seconds: int, growth: int) -> bool:
    met = True
    async with AsyncExitStack() as stack:
        tables = [await sit_down(stack, webs, number) for number in range(count)]
        for stored in sorted({count, growth * count}):
            if stored > count:
                export = tables[0].path + "export/"
                played = webs[0].call(export, token=tables[0].lines[0].token)[1]
                await asyncio.gather(*(store(web, played, (stored - count) // len(webs)) for web in webs))
            await asyncio.to_thread(wait_until_idle)
            insert = await bare_insert(webs[0])
            taps, errors = await play(tables, seconds)
            p50, p95, memory = statistics.median(taps), statistics.quantiles(taps, n=20)[-1], megabytes()
            good = not errors and p95 <= MOST_OVER_BARE * insert and memory < MOST_MEGABYTES
            print(f"{name}, {count} tables, {stored} games stored: {'met' if good else 'MISSED'}")
            print(f"  p50 {1000 * p50:.0f} ms, p95 {1000 * p95:.0f} ms, bare insert {1000 * insert:.1f} ms")
            print(
                f"  ratio {p95 / insert:.1f}; {len(taps)} taps, {errors} errors; {memory:.0f} MB", flush=True
            )
            met = met and good
    return met


@contextmanager
def serving(name: str) -> Iterator[Sequence[Service]]:
    settings = {"DJANGO_SETTINGS_MODULE": bare.SETTINGS}
    if name == "hosted":
        with Cluster(2, 2, **settings) as cluster:
            yield cluster.webs
    else:
        with (
            tempfile.TemporaryDirectory() as folder,
            Service(Path(folder), DJANGO_SETTINGS_MODULE=bare.SETTINGS) as web,
        ):
            yield [web]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setups", nargs="*", default=["laptop", "hosted"], metavar="laptop|hosted")
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=20, help="of timed play, at each size of database")
    parser.add_argument("--growth", type=int, default=10, help="times the stored games; 1 plays only once")
    arguments, met = parser.parse_args(), []
    psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (psutil.Process().rlimit(psutil.RLIMIT_NOFILE)[1],) * 2)
    for name in arguments.setups:
        with serving(name) as webs:
            met.append(uvloop.run(measure(name, webs, arguments.tables, arguments.seconds, arguments.growth)))
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
