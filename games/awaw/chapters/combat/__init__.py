"""The rules of ground, attrition and air combat, whose sheets are in `operations`; and the weather.

For other chapters:

- `air_combat_result` reads the Air Combat Table, and `share_losses` spreads `AirLosses` over a mixed force.
- `air_drm`, `naval_drm` and `ctl` give the terms of a power's level; `winter_preparation` is a working.
"""

from games.awaw.chapters.combat import weather

CHAPTERS = (weather.CHAPTER,)
