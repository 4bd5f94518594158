"""Force pools, shipyards, and what production adds to them.

For other chapters:

- `stock` tells how many of one of `POOL_UNITS` are built and unbuilt, and `change_stock` changes that.
- `eliminate` returns losses to their pool.
- `Shipyards` holds every ship under construction or repair, and `set_back` bombs one (26.761).
"""

from games.awaw.chapters.forces import pools, production, shipyards
from games.awaw.chapters.forces.stocks import change_stock, eliminate, stock
from games.awaw.chapters.forces.units import POOL_UNITS
from games.awaw.chapters.forces.yards import Shipyards, set_back

__all__ = ["CHAPTERS", "POOL_UNITS", "Shipyards", "change_stock", "eliminate", "set_back", "stock"]

CHAPTERS = (pools.CHAPTER, shipyards.CHAPTER, production.CHAPTER)
