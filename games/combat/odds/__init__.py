"""The odds of battles and raids: exact, or sampled where they say so. See docs/developers/odds.md.

Importing this package is cheap: numpy and the compiler are loaded by the first answer, or by `warm_up`.
"""

# Every name imported here is for export.
# ruff: noqa: F401
# mypy: implicit-reexport

from games.combat.odds.answers import (
    BattleOdds,
    ForceOdds,
    Histogram,
    OutcomeChances,
    RaidOdds,
    RetreatAdvice,
    Sampling,
    Swing,
    TheatreOdds,
    UnitsNeeded,
    WaveOdds,
)
from games.combat.odds.cost import battle_cost, raid_cost
from games.combat.odds.entry import battle_odds, do_without_compiler, raid_odds, warm_up
from games.combat.odds.limits import MAX_LAND_UNITS, MAX_PRUNED, MAX_SEA_UNITS, MAX_WAVES
from games.combat.odds.need import Goal, need_cost, units_needed
from games.combat.odds.retreat_choice import RetreatChoice
from games.combat.odds.swing import NO_STAKES, Stakes
from games.combat.odds.waves import Wave
