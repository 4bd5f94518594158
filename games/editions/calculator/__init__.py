"""The odds calculator: requests that name an edition and two forces, and their answers. See docs/odds.md."""

from games.editions.calculator.engagements import Declaration, declare
from games.editions.calculator.requests import (
    OddsAttacker,
    OddsContingent,
    OddsDefender,
    OddsFleet,
    OddsRequest,
    OddsSeaBattle,
    RaidOddsRequest,
    UnitsNeededRequest,
)
from games.editions.calculator.simulation import (
    MAX_RUNS,
    SimulatedOdds,
    SimulationTally,
    chunk_count,
    estimate_simulation,
    shares,
    simulate,
    simulate_chunk,
)
from games.editions.calculator.solving import (
    estimate,
    estimate_need,
    estimate_raid,
    solve,
    solve_need,
    solve_raid,
)

__all__ = [
    "MAX_RUNS",
    "Declaration",
    "OddsAttacker",
    "OddsContingent",
    "OddsDefender",
    "OddsFleet",
    "OddsRequest",
    "OddsSeaBattle",
    "RaidOddsRequest",
    "SimulatedOdds",
    "SimulationTally",
    "UnitsNeededRequest",
    "chunk_count",
    "declare",
    "estimate",
    "estimate_need",
    "estimate_raid",
    "estimate_simulation",
    "shares",
    "simulate",
    "simulate_chunk",
    "solve",
    "solve_need",
    "solve_raid",
]
