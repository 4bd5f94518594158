"""Research, production, intelligence and diplomacy.

For other chapters:

- `Produced` announces a production result, of one of `PRODUCTION`.
- Each key of `RESEARCH`, and `winter-preparation`, is a topic: a power's revealed wartime results.
- `reveal_dps` opens the DPs in a target, and `operation_terms` gives this turn's covert operations there,
  until `use_operations` spends them.
- The topic `diplomatic-modifier` adds to a country's rolls, and `covert-target` opens a target to
  covert operations.
- `earn_reaction` allows a reaction roll in a faction's next diplomatic phase.
"""

from games.awaw.chapters.research import diplomacy, intelligence, sheet, tables

CHAPTERS = (sheet.CHAPTER, diplomacy.CHAPTER, intelligence.CHAPTER, tables.CHAPTER)
