"""Submarine warfare, transports, strategic bombing, oil and atomic bombs.

For other chapters, these topics:

- `usable-transports` (an ocean), less those carrying oil, and `transports-sunk` (`western-allies`).
- `transport-level` (an ocean): all in its SW box as the turn ends, which resistance counts.
- `oil-effect` (`FACTION:air|naval|army|construction`) and `construction-oil` (a faction), at home.
- `service-oil-effect` (`POWER:air|naval|army:ENEMY`, the enemy perhaps empty): one power's, in that theater.
- `firestorms` (a power): a term of one for each marker in its cities.
"""

from games.awaw.chapters.strategic_warfare import bombing, oil, submarines, transports

CHAPTERS = (submarines.CHAPTER, transports.CHAPTER, bombing.CHAPTER, oil.CHAPTER)
