"""The same battles fought many times on the real battle board, in chunks that a job can share out."""

from collections import Counter
from collections.abc import Iterable

from games.combat.model import Orders, merged
from games.combat.odds import OutcomeChances, Wave
from games.combat.odds.fighting import CHANCE_OF, fight_waves, fighting_cost
from games.combat.odds.waves import check_waves
from games.core.dice import PracticeDice
from games.core.refusal import malformed
from games.core.values import Value
from games.editions.calculator.engagements import declare
from games.editions.calculator.requests import OddsRequest

MAX_RUNS = 1_000_000
CHUNK_RUNS = 250


class SimulatedOdds(OutcomeChances, frozen=True):
    """The share of `runs` battles that ended in each way, and their mean number of rounds."""

    runs: int
    rounds: float


class SimulationTally(Value, frozen=True):
    """The counts of one chunk, by the names of `SimulatedOdds`."""

    counts: dict[str, int]


def chunk_count(runs: int) -> int:
    if not 1 <= runs <= MAX_RUNS:
        raise malformed(f"A simulation has 1 to {MAX_RUNS:,} runs, not {runs:,}.", "too-many-runs")
    return -(-runs // CHUNK_RUNS)


def estimate_simulation(request: OddsRequest, runs: int) -> float:
    """In milliseconds. Refuses whatever `simulate` would."""
    chunk_count(runs)
    return runs * fighting_cost(_checked(request)[0])


def simulate_chunk(request: OddsRequest, runs: int, seed: int, chunk: int) -> SimulationTally:
    """Chunk number `chunk` of `chunk_count(runs)`. Each has its own dice, so they may run in any order."""
    if not 0 <= chunk < chunk_count(runs):
        raise malformed(f"A simulation of {runs} runs has no chunk {chunk}.")
    waves, defender = _checked(request)
    dice = PracticeDice(seed * MAX_RUNS + chunk)
    counts: Counter[str] = Counter()
    for _ in range(min(CHUNK_RUNS, runs - chunk * CHUNK_RUNS)):
        outcomes = [battle.outcome for battle in fight_waves(waves, defender, dice) if battle.outcome]
        counts[CHANCE_OF[outcomes[-1].result]] += 1
        counts["captures"] += outcomes[-1].captured
        counts["rounds"] += sum(outcome.rounds for outcome in outcomes)
        counts["runs"] += 1
    return SimulationTally(dict(counts))


def shares(tallies: Iterable[SimulationTally]) -> SimulatedOdds:
    """The answer from one chunk or more."""
    counts = merged(*(tally.counts for tally in tallies))
    runs = counts["runs"]
    means = {name: counts.get(name, 0) / runs for name in (*OutcomeChances.__struct_fields__, "rounds")}
    return SimulatedOdds(runs=runs, **means)


def simulate(request: OddsRequest, runs: int, seed: int) -> SimulatedOdds:
    return shares(simulate_chunk(request, runs, seed, chunk) for chunk in range(chunk_count(runs)))


def _checked(request: OddsRequest) -> tuple[list[Wave], Orders]:
    engagement, attacker, defender, later = declare(request)
    waves = [Wave(engagement, attacker), *later]
    check_waves(waves, defender)
    return waves, defender
