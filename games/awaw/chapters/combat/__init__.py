"""Ground, attrition and air combat, and the weather.

For other chapters:

- `air_combat_result` reads the Air Combat Table, and `share_losses` spreads `AirLosses` over a mixed force.
- `air_drm`, `naval_drm` and `ctl` give the terms of a power's level; `winter_preparation` is a working.
- `show_odds` gives a preview the exact chances of a roll, and `throw` makes it.
"""

from games.awaw.chapters.combat import air, attrition, ground, weather
from games.awaw.chapters.combat.dice import show_odds, throw
from games.awaw.chapters.combat.levels import air_drm, ctl, naval_drm
from games.awaw.chapters.combat.tables import AirLosses, air_combat_result, share_losses
from games.awaw.chapters.combat.weather import winter_preparation

__all__ = [
    "CHAPTERS",
    "AirLosses",
    "air_combat_result",
    "air_drm",
    "ctl",
    "naval_drm",
    "share_losses",
    "show_odds",
    "throw",
    "winter_preparation",
]

CHAPTERS = (ground.CHAPTER, attrition.CHAPTER, air.CHAPTER, weather.CHAPTER)
