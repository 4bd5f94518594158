"""Times the odds on a ladder of battles: `python -m benchmarks.odds [--quick] [RUNG ...]`.

Each rung runs in a fresh process, so its peak memory is its own. Times are processor time, from a request
to a whole answer, and the best of several runs. Land rungs are also solved by the plain sweep.
"""

import argparse
import multiprocessing
import resource
import sys
import time
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from games.combat.odds import warm_up
from games.editions import calculator

MAX_MEGABYTES = 500


class Rung(NamedTuple):
    kind: Literal["land", "sea"]
    attacker: str
    defender: str
    guide: float | None = None  # milliseconds
    speed_up: float | None = None  # over the baseline
    baseline: Literal["quick", "slow"] | None = None

    @property
    def battle(self) -> dict[str, Any]:
        """As the API takes it."""
        sides = {"attacker": {"units": _force(self.attacker)}, "defender": {"units": _force(self.defender)}}
        return {"edition": "anniversary", "kind": self.kind, **sides}


_L2 = "45 infantry, 4 artillery, 6 tank, 8 fighter, 1 aa-gun"
_L3 = "150 infantry, 10 artillery, 20 tank, 20 fighter, 1 aa-gun"
_BARE = "17 submarine, 16 fighter, 8 carrier, 9 battleship"  # with no destroyer, the hardest kind of fleet
LADDER = {
    "L1": Rung(
        "land", "3 infantry, 1 artillery, 1 tank, 1 fighter", "4 infantry, 1 tank", 0.5, None, "quick"
    ),
    "L1-even": Rung("land", "3 infantry, 1 artillery, 1 tank", "4 infantry, 1 tank", 0.5, None, "quick"),
    "L2": Rung("land", "30 infantry, 8 artillery, 12 tank, 6 fighter, 2 bomber", _L2, 6, 10, "quick"),
    "L2-even": Rung("land", "37 infantry, 10 artillery, 14 tank, 6 fighter, 2 bomber", _L2, 6, 10, "quick"),
    "L3": Rung("land", "100 infantry, 25 artillery, 40 tank, 12 fighter, 6 bomber", _L3, 300, 10, "slow"),
    "L3-even": Rung(
        "land", "122 infantry, 30 artillery, 46 tank, 12 fighter, 6 bomber", _L3, 300, 10, "slow"
    ),
    "L500": Rung(
        "land",
        "270 infantry, 70 artillery, 110 tank, 35 fighter, 15 bomber",
        "370 infantry, 20 artillery, 40 tank, 40 fighter, 1 aa-gun",
    ),
    "S1": Rung(
        "sea",
        "4 submarine, 2 destroyer, 1 cruiser, 1 carrier, 4 fighter, 1 bomber, 1 battleship",
        "3 submarine, 2 destroyer, 1 cruiser, 2 carrier, 4 fighter, 1 battleship, 3 transport",
        3,
    ),
    "S2": Rung(
        "sea",
        "12 submarine, 6 destroyer, 2 cruiser, 3 carrier, 10 fighter, 4 bomber, 2 battleship",
        "8 submarine, 8 destroyer, 3 cruiser, 5 carrier, 10 fighter, 3 battleship, 6 transport",
        75,
    ),
    "S50-bare": Rung("sea", _BARE, _BARE),
    "S100": Rung(
        "sea",
        "30 submarine, 15 destroyer, 5 cruiser, 8 carrier, 27 fighter, 10 bomber, 5 battleship",
        "19 submarine, 19 destroyer, 7 cruiser, 12 carrier, 26 fighter, 7 battleship, 10 transport",
    ),
}


class Figures(NamedTuple):
    wins: float
    pruned: float
    milliseconds: float
    estimate: float
    megabytes: float
    baseline: float | None


def _force(words: str) -> dict[str, int]:
    return {unit: int(count) for count, unit in map(str.split, words.split(","))}


def _milliseconds(work: Callable[[], object]) -> float:
    """The best of as many runs as fit in a second."""
    times: list[float] = []
    while sum(times) < 1:
        began = time.thread_time()
        work()
        times.append(time.thread_time() - began)
    return min(times) * 1000


def _peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _measure(rung: Rung, quick: bool) -> Figures:
    warm_up()
    request = msgspec.convert(rung.battle, calculator.OddsRequest)
    odds = calculator.solve(request)
    milliseconds = _milliseconds(lambda: calculator.solve(request))
    megabytes = _peak_megabytes()
    compared = rung.baseline == "quick" or (rung.baseline == "slow" and not quick)
    baseline = _baseline(request, odds.attacker_wins) if compared else None
    estimate = calculator.estimate(request)
    return Figures(odds.attacker_wins, odds.pruned, milliseconds, estimate, megabytes, baseline)


def _baseline(request: calculator.OddsRequest, expected: float) -> float:
    from benchmarks.odds_baseline import attacker_wins

    theatre = calculator.declare(request).engagement.land
    assert theatre
    attacker_wins(replace(theatre, attacker=replace(theatre.attacker, units={"tank": 1})))  # compiles it

    def checked() -> None:
        if abs(attacker_wins(theatre) - expected) > 1e-9:
            raise AssertionError("The solver and the baseline disagree.")

    return _milliseconds(checked)


def _row(name: str, rung: Rung, found: Figures) -> str:
    ratio = found.baseline / found.milliseconds if found.baseline else None
    missed = {
        "guide": rung.guide and found.milliseconds > rung.guide,
        "ratio": rung.speed_up and ratio and ratio < rung.speed_up,
        "memory": found.megabytes > MAX_MEGABYTES,
    }
    cells = [
        name,
        f"{found.wins:.1%}",
        f"{found.milliseconds:.2f}",
        f"{rung.guide or ''}",
        f"{found.baseline:.2f}" if found.baseline else "",
        f"{ratio:.1f}" if ratio else "",
        f"{found.estimate:.1f}",
        f"{found.megabytes:.0f}",
        f"{found.pruned:.0e}",
        ", ".join(target for target, miss in missed.items() if miss),
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="leave out the baseline where it takes long")
    parser.add_argument("rungs", nargs="*", default=list(LADDER), help=", ".join(LADDER))
    arguments = parser.parse_args()
    if unknown := set(arguments.rungs) - set(LADDER):
        parser.error(f"there is no rung {', '.join(sorted(unknown))}")
    print("| Rung | Wins | ms | Guide | Baseline, ms | Ratio | Estimate, ms | Peak MB | Pruned | Missed |")
    print("|---" * 10 + "|")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        pool.apply(warm_up)  # so that no rung has to compile
        for name in arguments.rungs:
            print(_row(name, LADDER[name], pool.apply(_measure, (LADDER[name], arguments.quick))), flush=True)


if __name__ == "__main__":
    main()
