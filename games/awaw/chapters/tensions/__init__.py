"""Tensions, and the mobilizations and grants that they govern.

For other chapters:

- `change_tension` moves a level, as a DP does. `after_election` restarts one under 62.5.
- `Mobilized` announces force pool additions, each an `Arrival` of one of `UNITS` with its date.
- `american_grants_left` and `lend_lease` share the prewar grant limit with American shipyards (27.7322B).
"""

from games.awaw.chapters.tensions import grants, levels, mobilization

CHAPTERS = (levels.CHAPTER, mobilization.CHAPTER, grants.CHAPTER)
