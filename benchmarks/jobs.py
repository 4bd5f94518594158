"""Does odds work stall a table? `python -m benchmarks.jobs [--actions N] [LOAD ...]`.

On the real service, one game takes actions: idle, then under each load, in several alternating passes so
that a drift in the machine's speed falls on all alike. Times are by the clock, as a client sees them.
"""

import argparse
import json
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.odds import LADDER
from benchmarks.serving import ServedGame, Service

TARGET = 3  # times the idle p95
PASSES = 3
PAUSE_SECONDS = 0.02  # between actions, so that they meet a job at every point of its work
JOBS = "/api/v1/jobs/"


@contextmanager
def _repeating(work: Callable[[threading.Event], None]) -> Iterator[None]:
    """Keeps `work` going on a thread, and fails if it does."""
    enough = threading.Event()

    def repeat() -> None:
        while not enough.is_set():
            work(enough)

    with ThreadPoolExecutor(1) as threads:
        working = threads.submit(repeat)
        try:
            yield
        finally:
            enough.set()
            working.result()


def _expect(status: int, reply: tuple[int, Any]) -> Any:
    if reply[0] != status:
        raise RuntimeError(f"The service answered {reply}")
    return reply[1]


def _start(service: Service, job: bytes) -> str:
    """Returns the job's path, once it has made progress."""
    path = f"{JOBS}{_expect(202, service.call(JOBS, job))['id']}/"
    while not _expect(200, service.call(path))["progress"]:
        time.sleep(0.1)
    return path


@contextmanager
def _jobs(job: dict[str, Any], at_once: int, service: Service) -> Iterator[None]:
    """Several at once where one alone would end too soon."""
    paths = [_start(service, json.dumps(job).encode()) for _ in range(at_once)]
    yield
    statuses = [_expect(200, service.call(f"{path}cancel/", method="POST"))["status"] for path in paths]
    if "cancelled" not in statuses:
        raise RuntimeError("The load ended before the actions did. Ask for fewer actions.")


def _taps(service: Service) -> AbstractContextManager[None]:
    def tap(enough: threading.Event) -> None:
        _expect(200, service.call("/api/v1/odds/", LADDER["L3-even"].battle))
        enough.wait(0.1)

    return _repeating(tap)


def _odds_job(rung: str, battles: int) -> dict[str, Any]:
    return {"kind": "odds", "battles": [LADDER[rung].battle] * battles}


LOADS: dict[str, Callable[[Service], AbstractContextManager[None]]] = {
    "idle": lambda _: nullcontext(),
    "small-battles": partial(_jobs, _odds_job("L1", 10_000), 6),
    "large-battles": partial(_jobs, _odds_job("L2-even", 10_000), 2),
    "simulate": partial(_jobs, {"kind": "simulate", "battle": LADDER["L1"].battle, "runs": 1_000_000}, 1),
    "calculator": _taps,
}


def _milliseconds(game: ServedGame, actions: int) -> Iterator[float]:
    for number in range(actions):
        began = time.perf_counter()
        game.act("adjust", power="germany", ipcs=-1 if number % 2 else 1, reason="Benchmark")
        yield 1000 * (time.perf_counter() - began)
        time.sleep(PAUSE_SECONDS)


def _measure(service: Service, loads: list[str], actions: int) -> dict[str, list[float]]:
    game = service.new_game()
    while service.call("/api/v1/odds/", LADDER["L3"].battle)[0] != 200:  # the solver is still compiling
        pass
    list(_milliseconds(game, 10))
    times: dict[str, list[float]] = {load: [] for load in ["idle", *loads]}
    for _ in range(PASSES):
        for load, found in times.items():
            with LOADS[load](service):
                found += _milliseconds(game, actions // PASSES)
            time.sleep(1)  # a cancelled chunk stops at its next pulse
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=300, help="under each load (default: 300)")
    parser.add_argument("loads", nargs="*", default=list(LOADS), help=", ".join(LOADS))
    arguments = parser.parse_args()
    if unknown := set(arguments.loads) - set(LOADS):
        parser.error(f"there is no load {', '.join(sorted(unknown))}")
    if arguments.actions < 20:
        parser.error("a p95 needs at least 20 actions")
    with tempfile.TemporaryDirectory() as folder, Service(Path(folder)) as service:
        times = _measure(service, arguments.loads, arguments.actions)
    p95 = {load: statistics.quantiles(found, n=20)[-1] for load, found in times.items()}
    missed = [load for load in times if p95[load] > TARGET * p95["idle"]]
    print("| Load | Median, ms | p95, ms | Over idle | Slowest, ms | Missed |")
    print("|---" * 6 + "|")
    for load, found in times.items():
        figures = [statistics.median(found), p95[load], p95[load] / p95["idle"], max(found)]
        print(f"| {load} | {' | '.join(f'{n:.1f}' for n in figures)} | {'yes' * (load in missed)} |")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
