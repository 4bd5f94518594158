import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import stalls
from benchmarks.odds import LADDER
from benchmarks.serving import Service
from benchmarks.stalls import bodies, events, leagues, long_games  # noqa: F401
from benchmarks.stalls.stage import CASES, Stage, Work
from benchmarks.stalls.watching import Watched, Watcher

MOST_OVER_IDLE, MOST_MEGABYTES = 5, 600
SHORTEST_SECONDS, IDLE_SECONDS = 2, 8


def _watch(watcher: Watcher, stage: Stage, work: Work) -> tuple[float, Watched]:
    stage.settle()
    with watcher.watching() as watched:
        began = time.perf_counter()
        work()
        seconds = time.perf_counter() - began
        stage.settle()
        time.sleep(max(0, began + SHORTEST_SECONDS - time.perf_counter()))
    return seconds, watched


def _p95(watched: Watched) -> float:
    return statistics.quantiles(watched.milliseconds, n=20, method="inclusive")[-1]


def _report(name: str, seconds: float, watched: Watched, idle: Watched) -> bool:
    """Prints the row, and says whether it missed."""
    ratio = _p95(watched) / _p95(idle)
    missed = ["time"] * (ratio > MOST_OVER_IDLE) + ["memory"] * (watched.megabytes >= MOST_MEGABYTES)
    figures = f"{seconds:.1f} | {_p95(watched):.0f} | {ratio:.1f} | {max(watched.milliseconds):.0f}"
    print(f"| {name} | {figures} | {watched.megabytes:.0f} | {', '.join(missed)} |", flush=True)
    return bool(missed)


def main() -> int:
    parser = argparse.ArgumentParser(description=stalls.__doc__)
    parser.add_argument("--list", action="store_true", help="say what each case sends")
    parser.add_argument("cases", nargs="*", metavar="CASE", help="a name, or its beginning (default: all)")
    arguments = parser.parse_args()
    if arguments.list:
        print("\n".join(f"{name}: {prepare.__doc__}" for name, prepare in CASES.items()))
        return 0
    for wanted in arguments.cases:
        if not any(name.startswith(wanted) for name in CASES):
            parser.error(f"there is no case {wanted}; see --list")
    missed = False
    with tempfile.TemporaryDirectory() as folder, Service(Path(folder)) as service:
        while service.call("/api/v1/odds/", LADDER["L3"].battle)[0] != 200:  # the solver is still compiling
            pass
        stage, watcher = Stage(service), Watcher(service)
        _watch(watcher, stage, lambda: None)
        _, idle = _watch(watcher, stage, lambda: time.sleep(IDLE_SECONDS))
        print(
            "| Case | Answered in, s | Other table's p95, ms | Over idle | Slowest, ms | Peak, MB | Missed |"
        )
        print("|---" * 7 + "|")
        _report("idle", 0, idle, idle)
        for name, prepare in CASES.items():
            if name.startswith(tuple(arguments.cases) or ""):
                missed |= _report(name, *_watch(watcher, stage, prepare(stage)), idle)
        if "Traceback" in (output := service.output.read_text()):
            raise RuntimeError(f"The service logged an error:\n{output}")
    return missed


if __name__ == "__main__":
    sys.exit(main())
