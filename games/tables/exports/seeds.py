"""Changing a game's seed as it is exported."""

from games.play.entries import MAX_RETIRED_SEEDS, GameExported
from games.tables.models import Game
from games.tables.table import locked


def retire_for_export(game: Game) -> Game:
    """So that a file can carry the seed of the dice so far, and foretell none. Gives the game after."""
    if game.ending or len(game.retired_seeds) >= MAX_RETIRED_SEEDS or not _has_rolled(game):
        return game
    with locked(game.id) as table:
        table.retire_seed(GameExported(), "Exported to a file; the dice go on with a new seed")
    return table.game


def _has_rolled(game: Game) -> bool:
    """With its present seed. In a player's own text the quotation marks would be escaped."""
    versions = game.entries.order_by("-version").values_list("version", flat=True)
    seeded = versions.filter(kind="table", body__contains='"type":"dice_seeded"').first() or 0
    return versions.filter(version__gt=seeded, body__contains='"dice":{"first":').exists()
