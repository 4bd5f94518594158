"""A game that goes on after it was reported. Its result stops counting until it is settled again."""

from typing import Any

from django.dispatch import receiver

from games.leagues.access import holds
from games.leagues.access.roles import Actor
from games.leagues.results import saving
from games.tables.models import Game
from games.tables.signals import game_reopened


@receiver(game_reopened)
def suspend_results(game: Game, **_: Any) -> None:
    standing = game.results.filter(league__deleted=False).exclude(status__in=("void", "reopened"))
    for league_id in standing.order_by("league").values_list("league", flat=True):
        with holds.locked(league_id) as league:
            for result in standing.filter(league=league_id):
                Actor(league).audit("The game was reopened, so its result does not count for now", result)
                saving.settle(result, "reopened")
