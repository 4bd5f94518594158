"""The same battles fought many times on the real battle board, in chunks that a job can share out."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from games.combat.battle import Battle, BattleResult, Outcome, fight
from games.combat.model import Contingent, Engagement, merged
from games.combat.odds import OutcomeChances, Wave
from games.combat.odds.waves import check_waves, contested
from games.core.dice import Dice, PracticeDice
from games.core.refusal import malformed
from games.core.values import Value
from games.editions.calculator.engagements import Declaration, declare
from games.editions.calculator.requests import OddsRequest

MAX_RUNS = 1_000_000
CHUNK_RUNS = 250

_SHARES: dict[BattleResult, str] = {
    "attacker-wins": "attacker_wins",
    "defender-wins": "defender_wins",
    "both-destroyed": "both_destroyed",
    "stalemate": "stalemate",
    "submarines-escaped": "stalemate",
    "retreated": "retreats",
}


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
    declared = _checked(request)
    engagements = [declared.engagement, *(wave.engagement for wave in declared.later_waves)]
    theatres = [theatre for each in engagements for theatre in (each.sea, each.land) if theatre]
    units = sum(sum(side.units.values()) for t in theatres for side in (t.attacker, *t.defenders))
    return runs * (0.4 * len(theatres) + 0.004 * units)


def simulate_chunk(request: OddsRequest, runs: int, seed: int, chunk: int) -> SimulationTally:
    """Chunk number `chunk` of `chunk_count(runs)`. Each has its own dice, so they may run in any order."""
    if not 0 <= chunk < chunk_count(runs):
        raise malformed(f"A simulation of {runs} runs has no chunk {chunk}.")
    declared = _checked(request)
    dice = PracticeDice(seed * MAX_RUNS + chunk)
    counts: Counter[str] = Counter()
    for _ in range(min(CHUNK_RUNS, runs - chunk * CHUNK_RUNS)):
        outcomes = fight_waves(declared, dice)
        counts[_SHARES[outcomes[-1].result]] += 1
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


def _checked(request: OddsRequest) -> Declaration:
    declared = declare(request)
    check_waves([Wave(declared.engagement, declared.attacker), *declared.later_waves], declared.defender)
    return declared


def fight_waves(declared: Declaration, dice: Dice) -> list[Outcome]:
    """The outcome of each wave that had to be fought."""
    battles = [fight(declared.engagement, declared.attacker, declared.defender, dice)]
    for engagement, orders in declared.later_waves:
        engagement = _against_survivors(engagement, battles[-1])
        last = battles[-1].outcome
        assert last
        if last.captured or not (engagement.land or any(c.units for c in contested(engagement).defenders)):
            break
        battles.append(fight(engagement, orders, declared.defender, dice))
    return [battle.outcome for battle in battles if battle.outcome]


def _against_survivors(engagement: Engagement, battle: Battle) -> Engagement:
    """Ships are whole again, submarines have surfaced, and the AA gun is still there."""
    submerged = [group for group in battle.defender.aside if group.fate == "escaped" and engagement.sea]
    left = [*battle.defender.stacks, *submerged]

    def survivors(before: Contingent) -> Contingent:
        own = [group for group in left if group.power == before.power]
        fixed = {unit: count for unit, count in before.units.items() if not before.types[unit].fights}
        units = merged(fixed, *({group.unit: group.count} for group in own))
        cargo = tuple(group.load for group in own if group.load for _ in range(group.count))
        return Contingent(before.power, units, before.types, cargo=cargo)

    theatre = contested(engagement)
    theatre = replace(theatre, defenders=tuple(map(survivors, theatre.defenders)))
    return replace(engagement, land=theatre) if engagement.land else replace(engagement, sea=theatre)
