"""Research, production, intelligence and diplomacy.

For other chapters:

- `Produced` announces a production result, of one of `PRODUCTION`.
- Each key of `RESEARCH`, and `winter-preparation`, is a topic: a power's revealed wartime results.
"""

from games.awaw.chapters.research.projects import PRODUCTION, RESEARCH, Produced

__all__ = ["CHAPTERS", "PRODUCTION", "RESEARCH", "Produced"]

CHAPTERS = ()
