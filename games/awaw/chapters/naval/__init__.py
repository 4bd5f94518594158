"""Naval and air-naval combat, task forces and codebreaking.

For other chapters:

- `fleet_hits`, `air_hits` and `air_defense_result` read the Naval Attack and Air Defense Tables.
- The topic `codebreaking`, for a subject "POWER:ENEMY", is the modifier to that power's submarine warfare.
- `pearl_harbor_cards` gives the strategic Magic cards that each side has played there.
"""

from games.awaw.chapters.naval import attacks, codebreaking, contact, task_forces

CHAPTERS = (attacks.CHAPTER, contact.CHAPTER, task_forces.CHAPTER, codebreaking.CHAPTER)
