"""The odds calculator: requests that name an edition and two forces, and their answers."""

from games.combat.odds.sampling import SimulatedOdds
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
from games.editions.calculator.solving import (
    estimate,
    estimate_need,
    estimate_raid,
    estimate_simulation,
    simulate,
    simulate_chunks,
    solve,
    solve_need,
    solve_raid,
)

__all__ = [
    "Declaration",
    "OddsAttacker",
    "OddsContingent",
    "OddsDefender",
    "OddsFleet",
    "OddsRequest",
    "OddsSeaBattle",
    "RaidOddsRequest",
    "SimulatedOdds",
    "UnitsNeededRequest",
    "declare",
    "estimate",
    "estimate_need",
    "estimate_raid",
    "estimate_simulation",
    "simulate",
    "simulate_chunks",
    "solve",
    "solve_need",
    "solve_raid",
]
