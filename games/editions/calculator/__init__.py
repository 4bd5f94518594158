"""The odds calculator: requests that name an edition and two forces, and their answers."""

# Every name imported here is for export.
# ruff: noqa: F401
# mypy: implicit-reexport

from games.combat.odds.sampling import SimulatedOdds
from games.combat.odds.sending import BestPart
from games.editions.calculator.engagements import Declaration, declare
from games.editions.calculator.requests import (
    OddsAttacker,
    OddsContingent,
    OddsCounterAttack,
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
    estimate_part,
    estimate_raid,
    estimate_simulation,
    simulate,
    simulate_chunks,
    solve,
    solve_need,
    solve_part,
    solve_raid,
)
