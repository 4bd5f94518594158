"""Going on after a restore."""

from games.core.dice import new_seed, seed_hash
from games.core.engine import Ruling
from games.tables.entries import DiceSeeded, GameRestored
from games.tables.models import Game
from games.tables.table import MAX_ENTRIES, locked


def resume_restored_games() -> None:
    """Players have seen the rolls made since the backup, so each game in play gets a new seed."""
    for game_id in list(Game.objects.filter(ending="").values_list("pk", flat=True)):
        with locked(game_id) as table:
            game = table.game
            if game.version < MAX_ENTRIES:
                game.retired_seeds, game.seed = [*game.retired_seeds, game.seed], new_seed()
                game.save(update_fields=["retired_seeds", "seed"])
                events = (GameRestored(), DiceSeeded(seed_hash(game.seed)))
                table.append(table.entry("table", Ruling(events, ("Restored from a backup",))), table.state)
