"""How often an idle laptop's service wakes, and how soon a job starts all the same. Linux only.

A wake is a voluntary context switch of any thread, in the service or in its children.
"""

import statistics
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.serving import Service

SECONDS = 30
MOST_WAKES = 10
VICTORIES = 20


def family(service: Service) -> list[psutil.Process]:
    parent = psutil.Process(service.process.pid)
    return [parent, *parent.children(recursive=True)]


def wakes(service: Service) -> dict[Path, int]:
    """So far, by thread."""
    files = (
        file for process in family(service) for file in Path(f"/proc/{process.pid}/task").glob("*/status")
    )
    return {
        file: int(file.read_text().partition("\nvoluntary_ctxt_switches:")[2].split()[0]) for file in files
    }


def settle(service: Service) -> None:
    """Until the solver is loaded or compiled."""
    before, used = -1.0, 0.0
    while used - before > 0.05:
        time.sleep(5)
        before, used = used, sum(sum(process.cpu_times()[:2]) for process in family(service))


def wakes_a_second(service: Service) -> float:
    before = wakes(service)
    time.sleep(SECONDS)
    return sum(count - before.get(thread, 0) for thread, count in wakes(service).items()) / SECONDS


def seconds_to_end_a_turn_and_to_win(service: Service) -> tuple[float, float]:
    game = service.new_game(victory_cities=12, position={"turn": "usa"})
    began = time.perf_counter()
    game.act("end_turn")
    answered = time.perf_counter()
    while not game.state["winner"]:
        pass
    return answered - began, time.perf_counter() - answered


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Service(Path(folder)) as service:
        seconds_to_end_a_turn_and_to_win(service)  # so that the threads of a used service exist
        settle(service)
        rate = wakes_a_second(service)
        print(
            f"Idle: {rate:.1f} wakes a second (target: under {MOST_WAKES}){' MISSED' * (rate >= MOST_WAKES)}"
        )
        times = [seconds_to_end_a_turn_and_to_win(service) for _ in range(VICTORIES)]
        action, verdict = (1000 * statistics.median(each) for each in zip(*times, strict=True))
        print(
            f"Turn's end: {action:.0f} ms. Verdict: {verdict:.0f} ms later, {verdict / action:.1f} times that"
        )


if __name__ == "__main__":
    main()
