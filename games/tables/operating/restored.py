"""Going on after a restore."""

from games.play.entries import GameRestored
from games.tables.models import Game
from games.tables.table import locked


def resume_restored_games() -> None:
    """Players have seen the rolls made since the backup, so each game in play gets a new seed."""
    for game_id in list(Game.objects.filter(ending="", hidden_since=None).values_list("pk", flat=True)):
        with locked(game_id) as table:
            table.retire_seed(GameRestored(), "Restored from a backup")
