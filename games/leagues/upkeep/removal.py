"""Deleting in batches: a whole league, or an import that failed or was undone."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from games.leagues.access import holds, live
from games.leagues.access.roles import Actor
from games.leagues.models import (
    AuditLine,
    Entrant,
    Event,
    FileImport,
    League,
    Match,
    Participant,
    Player,
    Result,
    Round,
    new_invitation,
)
from games.tables.storage import batches


def delete_league(actor: Actor) -> None:
    """From the commit on it is gone, to everyone. A job erases its rows."""
    actor.organisers_only()
    League.objects.filter(pk=actor.league.pk).update(deleted=True, public=False, invitation=new_invitation())
    actor.league.members.all().delete()
    holds.tidy_on_commit()
    live.announce_revoked(actor.league.pk)


def erase_league(league_id: UUID) -> None:
    dependants_first: list[tuple[Any, str]] = [
        (Match, "round__event__league"),
        (Round, "event__league"),
        (Entrant.players.through, "entrant__event__league"),
        (Entrant, "event__league"),
        (AuditLine, "league"),
        (Participant, "result__league"),
        (Result.sat.through, "result__league"),
        (Result, "league"),
    ]
    for model, path in dependants_first:
        batches.delete(QuerySet(model).filter(**{path: league_id}))
    batches.write(list(Event.objects.filter(league=league_id)), lambda events: [e.delete() for e in events])
    players = Player.with_hidden.filter(league=league_id)
    batches.delete(players.exclude(merging_into=None))
    batches.delete(players)
    with transaction.atomic():
        League.objects.filter(pk=league_id).delete()


def erase_import(abandoned: FileImport, check: Callable[[], object] = lambda: None) -> None:
    batches.update(AuditLine.objects.filter(result__imported=abandoned.pk), check, result=None)
    batches.update(AuditLine.objects.filter(player__imported=abandoned.pk), check, player=None)
    batches.delete(Participant.objects.filter(result__imported=abandoned.pk), check)
    batches.delete(Result.with_hidden.filter(imported=abandoned.pk), check)
    batches.delete(Player.with_hidden.filter(imported=abandoned.pk), check)
    FileImport.objects.filter(pk=abandoned.pk).delete()
