"""The pieces of work that a solver process takes. Each knows its cost, and how to answer itself."""

import zlib
from typing import Any

import msgspec

from games.combat import odds
from games.combat.model import Engagement
from games.combat.odds.sampling import SimulationTally
from games.core.codec import from_json
from games.core.values import Value
from games.editions import calculator


class _Question(Value, frozen=True, tag=True):
    """`milliseconds` refuses whatever `answer` would."""


class BattleQuestion(_Question, frozen=True):
    request: calculator.OddsRequest

    def milliseconds(self) -> float:
        return calculator.estimate(self.request)

    def answer(self) -> odds.BattleOdds:
        return calculator.solve(self.request)


class RaidQuestion(_Question, frozen=True):
    request: calculator.RaidOddsRequest

    def milliseconds(self) -> float:
        return calculator.estimate_raid(self.request)

    def answer(self) -> odds.RaidOdds:
        return calculator.solve_raid(self.request)


class NeedQuestion(_Question, frozen=True):
    request: calculator.UnitsNeededRequest

    def milliseconds(self) -> float:
        return calculator.estimate_need(self.request)

    def answer(self) -> odds.UnitsNeeded:
        return calculator.solve_need(self.request)


class PartQuestion(_Question, frozen=True):
    request: calculator.OddsRequest

    def milliseconds(self) -> float:
        return calculator.estimate_part(self.request)

    def answer(self) -> calculator.BestPart:
        return calculator.solve_part(self.request)


class PressQuestion(_Question, frozen=True):
    """What is left of a battle at a table, fought to the end."""

    rest: Engagement

    def milliseconds(self) -> float:
        return odds.battle_cost(self.rest)

    def answer(self) -> odds.BattleOdds:
        return odds.battle_odds(self.rest)


class RetreatQuestion(_Question, frozen=True):
    """Whether the attacker at a table should press on."""

    choice: odds.RetreatChoice

    def milliseconds(self) -> float:
        return self.choice.milliseconds()

    def answer(self) -> odds.RetreatAdvice:
        return self.choice.weigh()


class SomeBattles(_Question, frozen=True):
    """A chunk of an `odds` job."""

    battles: list[calculator.OddsRequest]

    def answer(self) -> list[odds.BattleOdds]:
        return [calculator.solve(battle) for battle in self.battles]


class SomeRuns(_Question, frozen=True):
    """A chunk of a `simulate` job: the calculator's own chunks from `first` up to `stop`."""

    battle: calculator.OddsRequest
    runs: int
    seed: int
    first: int
    stop: int

    def answer(self) -> list[SimulationTally]:
        return calculator.simulate_chunks(self.battle, self.runs, self.seed, range(self.first, self.stop))


Question = BattleQuestion | RaidQuestion | NeedQuestion | PartQuestion | PressQuestion | RetreatQuestion
Work = Question | SomeBattles | SomeRuns


def packed(value: Any) -> bytes:
    """As a chunk stores it. Small rows keep the database's write lock short."""
    return zlib.compress(msgspec.json.encode(value))


def answer_json(question: Question) -> bytes:
    return msgspec.json.encode(question.answer())


def answer_packed(work: bytes) -> bytes:
    return packed(from_json(zlib.decompress(work), Work).answer())
