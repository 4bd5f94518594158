"""Our child processes beside pebble's, one child each. Linux only.

Pebble's threads poll, so it is tried at its own interval and at one long enough to let a laptop sleep.
"""

import multiprocessing
import os
import statistics
import time
from collections.abc import Callable
from concurrent.futures import TimeoutError as Overran
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import psutil

from games.system.processes import Abandoned, Solver

Call = Callable[..., Any]  # a function and its arguments, with `seconds` allowed
SPAWN = multiprocessing.get_context("spawn")  # as on Windows and macOS. Forking a server's threads is unsafe
IDLE_SECONDS, DEADLINE = 5, 0.5
INTERVALS = {"Ours": None, "pebble, polling every 0.1 s": 0.1, "pebble, polling every 2 s": 2.0}


def ours() -> Call:
    solver = Solver(niceness=0)
    return lambda *call, seconds=60: solver.call(*call, wanted=lambda so_far: so_far < seconds)


def pebbles(interval: float) -> Call:
    import pebble

    pebble.CONSTS.sleep_unit = interval
    pool = pebble.ProcessPool(1, context=SPAWN)
    return lambda function, *args, seconds=60: pool.schedule(function, args, timeout=seconds).result()


def milliseconds(call: Call, *work: Any, seconds: float = 60) -> float:
    began = time.perf_counter()
    with suppress(Abandoned, Overran):
        call(*work, seconds=seconds)
    return 1000 * (time.perf_counter() - began)


def wakes() -> int:
    family = (psutil.Process(), *psutil.Process().children())
    files = (file for each in family for file in Path(f"/proc/{each.pid}/task").glob("*/status"))
    return sum(int(file.read_text().partition("\nvoluntary_ctxt_switches:")[2].split()[0]) for file in files)


def measure(interval: float | None, report: Connection) -> None:
    """In a process of its own, which is killed during the last call."""
    call = pebbles(interval) if interval else ours()
    start = milliseconds(call, os.getpid)
    each = statistics.median(milliseconds(call, os.getpid) for _ in range(200))
    before = wakes()
    time.sleep(IDLE_SECONDS)
    idle = (wakes() - before) / IDLE_SECONDS
    megabytes = psutil.Process(call(os.getpid)).memory_info().rss / 2**20
    late = statistics.mean(
        milliseconds(call, time.sleep, 60, seconds=DEADLINE) - 1000 * DEADLINE
        for _ in range(3)
        if call(os.getpid)
    )
    report.send((f"{start:.0f} | {each:.2f} | {megabytes:.0f} | {idle:.1f} | {late:.0f}", call(os.getpid)))
    call(time.sleep, 60)


def outlives(parent: multiprocessing.process.BaseProcess, child: psutil.Process) -> bool:
    time.sleep(1)  # by then the child is at work
    parent.kill()
    time.sleep(2)
    with suppress(psutil.NoSuchProcess):
        if child.status() != psutil.STATUS_ZOMBIE:
            child.kill()
            return True
    return False


def main() -> None:
    print("| | Start, ms | Call, ms | Child, MB | Idle wakes a second | Late to stop, ms | Orphaned |")
    print("|---" * 7 + "|")
    for name, interval in INTERVALS.items():
        reports, report = SPAWN.Pipe(duplex=False)
        parent = SPAWN.Process(target=measure, args=(interval, report))
        parent.start()
        report.close()
        figures, child = reports.recv()
        print(f"| {name} | {figures} | {'yes' if outlives(parent, psutil.Process(child)) else 'no'} |")


if __name__ == "__main__":
    main()
