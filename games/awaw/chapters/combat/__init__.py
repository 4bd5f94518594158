"""Ground, attrition and air combat, and the weather.

For other chapters:

- `air_combat_result` reads the Air Combat Table, and `share_losses` spreads `AirLosses` over a mixed force.
- `air_drm`, `naval_drm` and `ctl` give the terms of a power's level; `winter_preparation` is a working.
"""

from games.awaw.chapters.combat import air, attrition, ground, weather

CHAPTERS = (ground.CHAPTER, attrition.CHAPTER, air.CHAPTER, weather.CHAPTER)
