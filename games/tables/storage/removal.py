"""Deleting games in batches: those that their hosts delete, and those that a killed process half wrote."""

from datetime import timedelta
from uuid import UUID

from celery import current_app
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.tables import live
from games.tables.background import heavy
from games.tables.models import BookLine, Entry, Game, Note, Photo, Snapshot
from games.tables.storage import batches

# By then whoever hid a game has finished with it, or has died.
LONGEST_HIDDEN = timedelta(seconds=2 * heavy.SECONDS_ALLOWED)


def hide(game: Game) -> None:
    """Under the game's lock: from now on it is gone, to everyone. A job erases its rows."""
    game.hidden_since = game.join_code_expires = timezone.now()
    game.save(update_fields=["hidden_since", "join_code_expires"])
    game.phones.all().delete()
    game.jobs.all().delete()
    for relation in game._meta.related_objects:
        if relation.field.null:  # a league's result or match outlives its game
            field = relation.field.name
            QuerySet(relation.related_model).filter(**{field: game}).update(**{field: None})
    live.announce_deleted(game.id)
    erase_on_commit(game.id)


def erase_on_commit(game_id: UUID) -> None:
    transaction.on_commit(lambda: current_app.tasks["referee.erase_game"].delay(str(game_id)), robust=True)


def erase(game_id: UUID | str) -> None:
    """Delete a hidden game's rows."""
    hidden = Game.objects.filter(pk=game_id).exclude(hidden_since=None)
    if not hidden.exists():
        return
    for model in (Photo, Snapshot, Entry, BookLine, Note):
        batches.delete(QuerySet(model).filter(game__pk=game_id))
    hidden.delete()


def queue_forgotten() -> None:
    forgotten = Game.objects.filter(hidden_since__lt=timezone.now() - LONGEST_HIDDEN)
    for game_id in list(forgotten.values_list("pk", flat=True)):
        erase_on_commit(game_id)
