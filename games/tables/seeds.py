"""Changing a game's seed during play. The old one rolls no more dice, and the finish reveals it."""

from games.core.dice import new_seed, seed_hash
from games.core.engine import Ruling
from games.tables.entries import MAX_RETIRED_SEEDS, DiceSeeded, GameExported, TableFact
from games.tables.models import Game
from games.tables.storage import capacity
from games.tables.table import Table, locked


def retire(table: Table, why: TableFact, line: str) -> None:
    game = table.game
    if not (game.ending or capacity.is_full(game.version, game.log_bytes)):
        game.retired_seeds, game.seed = [*game.retired_seeds, game.seed], new_seed()
        game.save(update_fields=["retired_seeds", "seed"])
        ruling = Ruling((why, DiceSeeded(seed_hash(game.seed))), (line,))
        table.append(table.entry("table", ruling), table.state)


def retire_for_export(game: Game) -> Game:
    """So that a file can carry the seed of the dice so far, and foretell none. Gives the game after."""
    if game.ending or len(game.retired_seeds) >= MAX_RETIRED_SEEDS or not _has_rolled(game):
        return game
    with locked(game.id) as table:
        retire(table, GameExported(), "Exported to a file; the dice go on with a new seed")
    return table.game


def _has_rolled(game: Game) -> bool:
    """With its present seed. In a player's own text the quotation marks would be escaped."""
    versions = game.entries.order_by("-version").values_list("version", flat=True)
    seeded = versions.filter(kind="table", body__contains='"type":"dice_seeded"').first() or 0
    return versions.filter(version__gt=seeded, body__contains='"dice":{"first":').exists()
