"""Research, production, intelligence and diplomacy.

For other chapters:

- `Produced` announces a production result, of one of `PRODUCTION`.
- Each key of `RESEARCH`, and `winter-preparation`, is a topic: a power's revealed wartime results.
- `reveal_dps` opens the DPs in a target, and `operation_terms` gives this turn's covert operations there.
"""

from games.awaw.chapters.research import diplomacy, intelligence, sheet, tables
from games.awaw.chapters.research.dps import reveal_dps
from games.awaw.chapters.research.projects import PRODUCTION, RESEARCH, Produced
from games.awaw.chapters.research.spies import operation_terms

__all__ = ["CHAPTERS", "PRODUCTION", "RESEARCH", "Produced", "operation_terms", "reveal_dps"]

CHAPTERS = (sheet.CHAPTER, diplomacy.CHAPTER, intelligence.CHAPTER, tables.CHAPTER)
