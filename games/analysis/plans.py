"""From a job's request to its chunks, and from their answers to its result."""

import zlib
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from games.analysis.limits import MAX_BATTLES, MAX_JOB_MINUTES
from games.analysis.questions import Question, SomeBattles, SomeRuns, packed
from games.combat.odds.limits import MAX_RUNS
from games.combat.odds.sampling import SimulationTally, chunk_count, shares
from games.core.codec import checked, from_json, parse_json
from games.core.refusal import Refused, malformed
from games.core.values import Value
from games.editions import calculator

# Chunks are short, so that jobs take turns often, and few, so that storing them is quick.
CHUNK_MILLISECONDS = 200
MOST_CHUNKS = 400
CHUNK_BATTLES = 100

Kind = Literal["question", "odds", "simulate"]


class OddsJob(Value, frozen=True, tag_field="kind", tag="odds"):
    """The exact odds of many battles. The result is the list of answers, in order."""

    battles: Annotated[list[calculator.OddsRequest], Meta(min_length=1, max_length=MAX_BATTLES)]


class SimulateJob(Value, frozen=True, tag_field="kind", tag="simulate"):
    """One battle fought `runs` times on the battle board. The same `seed` gives the same result."""

    battle: calculator.OddsRequest
    runs: Annotated[int, Meta(ge=1, le=MAX_RUNS)]
    seed: Annotated[int, Meta(ge=0, le=2**53)] = 0


JobRequest = OddsJob | SimulateJob


class Piece(NamedTuple):
    work: bytes
    milliseconds: float


class Plan(NamedTuple):
    kind: Kind
    pieces: list[Piece]

    @property
    def milliseconds(self) -> float:
        return sum(piece.milliseconds for piece in self.pieces)


def plan_request(body: bytes) -> Plan:
    """Refuses a request that is malformed or too costly, before any of it is worked on."""
    request = checked(parse_json(body), JobRequest)
    if isinstance(request, OddsJob):
        return Plan("odds", list(_battle_pieces(request.battles)))
    return Plan("simulate", list(_run_pieces(request)))


def plan_question(question: Question) -> Plan:
    return Plan("question", [Piece(packed(question), _affordable(question.milliseconds()))])


def _affordable(milliseconds: float) -> float:
    if milliseconds > MAX_JOB_MINUTES * 60_000:
        raise malformed(
            f"This would take over {MAX_JOB_MINUTES} minutes, the most a job may. Ask for less at a time.",
            "too-costly",
        )
    return milliseconds


def _costs(battles: list[calculator.OddsRequest]) -> Iterator[float]:
    total = 0.0
    for number, battle in enumerate(battles):
        try:
            cost = calculator.estimate(battle)
        except Refused as refused:
            message = f"battles[{number}]: {refused.refusal.message}"
            raise Refused(replace(refused.refusal, message=message)) from None
        total = _affordable(total + cost)
        yield cost


def _battle_pieces(battles: list[calculator.OddsRequest]) -> Iterator[Piece]:
    costs = list(_costs(battles))
    enough = max(CHUNK_MILLISECONDS, sum(costs) / MOST_CHUNKS)
    first, cost = 0, 0.0
    for stop, each in enumerate(costs, 1):
        cost += each
        if cost >= enough or stop - first == CHUNK_BATTLES or stop == len(battles):
            yield Piece(packed(SomeBattles(battles[first:stop])), cost)
            first, cost = stop, 0.0


def _run_pieces(job: SimulateJob) -> Iterator[Piece]:
    count = chunk_count(job.runs)
    each = _affordable(calculator.estimate_simulation(job.battle, job.runs)) / count
    step = max(1, int(CHUNK_MILLISECONDS / each), -(-count // MOST_CHUNKS))
    for first in range(0, count, step):
        stop = min(count, first + step)
        yield Piece(packed(SomeRuns(job.battle, job.runs, job.seed, first, stop)), each * (stop - first))


def assemble(kind: str, answers: Iterable[bytes]) -> bytes:
    """The result as JSON. Lists are joined as text: parsing 10,000 answers would hold up other threads."""
    texts = map(zlib.decompress, answers)
    if kind == "question":
        return next(texts)
    joined = b"".join([b"[", b",".join(text[1:-1] for text in texts), b"]"])
    if kind == "odds":
        return joined
    return msgspec.json.encode(shares(from_json(joined, list[SimulationTally])))
