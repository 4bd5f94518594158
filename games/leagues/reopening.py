"""A game that goes on after it was reported. Its result stops counting until it is settled again."""

from typing import Any

from django.dispatch import receiver

from games.leagues import results, roles
from games.leagues.roles import Actor
from games.tables.models import Game
from games.tables.signals import game_reopened


@receiver(game_reopened)
def suspend_results(game: Game, **_: Any) -> None:
    standing = game.results.exclude(status__in=("void", "reopened"))
    for league_id in standing.order_by("league").values_list("league", flat=True):
        actor = Actor(roles.lock(league_id))
        for result in standing.filter(league=league_id):
            actor.audit("The game was reopened, so its result does not count for now", result)
            results.settle(result, "reopened")
