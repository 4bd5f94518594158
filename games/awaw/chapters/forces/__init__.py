"""Force pools, shipyards, and what production adds to them.

For other chapters:

- `stock` tells how many of one of `POOL_UNITS` are built and unbuilt, and `change_stock` changes that.
- `eliminate` returns losses to their pool.
- `Shipyards` holds every ship under construction or repair, and `set_back` bombs one (26.761).
"""

from games.awaw.chapters.forces import pools, production, shipyards

CHAPTERS = (pools.CHAPTER, shipyards.CHAPTER, production.CHAPTER)
