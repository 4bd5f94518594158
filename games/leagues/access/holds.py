"""Keeping a league's other writers out: by its lock for a moment, or by a hold for longer.

On SQLite the lock stops every table. A hold stops only the league's own writes. Its holder reads at leisure
and writes in short transactions, each of which renews it. If the holder dies, the hold runs out.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID, uuid4

from celery import current_app
from django.db import connection, transaction
from django.db.models import CharField, QuerySet, Value
from django.db.models.functions import Cast, Concat
from django.utils import timezone

from games.core.refusal import Refusal, Refused, stale
from games.leagues.access import live
from games.leagues.models import FileImport, League, Player

LASTS = timedelta(seconds=60)
SECONDS_WAITED = 20
SECONDS_WAITED_TO_HOLD = 3  # other leagues may be waiting for the same child process

BUSY = Refusal(
    "league-busy", "This league is busy with an import or other long work. Try again soon.", ground="busy"
)
NO_SUCH_LEAGUE = Refusal("no-such-league", "There is no such league.", ground="missing")


@contextmanager
def locked(league_id: UUID, patience: float | None = None) -> Iterator[League]:
    """A transaction under the league's lock. It waits for a hold to end, unless it is within another."""
    patience = SECONDS_WAITED if patience is None else patience
    deadline = time.monotonic() + (0 if connection.in_atomic_block else patience)
    while True:
        with transaction.atomic():
            league = League.objects.select_for_update().filter(pk=league_id, deleted=False).first()
            if league is None:
                raise Refused(NO_SUCH_LEAGUE)
            if league.held_until is None or league.held_until <= timezone.now():
                if league.held_by:
                    _end(league_id, league.held_by)
                    league.held_by = league.held_until = None
                yield league
                live.announce_change(league_id)
                return
        if time.monotonic() >= deadline:
            raise Refused(BUSY)
        time.sleep(0.1)


def take(league: League) -> UUID:
    """Under the league's lock."""
    hold = uuid4()
    League.objects.filter(pk=league.pk).update(held_by=hold, held_until=timezone.now() + LASTS)
    return hold


def renew(league_id: UUID, hold: UUID) -> None:
    """First in each of the holder's transactions. A hold that ran out stands, if nobody has written since."""
    if not League.objects.filter(pk=league_id, held_by=hold).update(held_until=timezone.now() + LASTS):
        raise stale("league-changed", "This took so long that the league changed meanwhile. Try again.")


@transaction.atomic
def release(league_id: UUID, hold: UUID) -> None:
    _end(league_id, hold)
    live.announce_change(league_id)


def release_expired() -> None:
    for league_id in list(League.objects.filter(held_until__lt=timezone.now()).values_list("pk", flat=True)):
        with transaction.atomic():
            expired = League.objects.select_for_update().filter(pk=league_id, held_until__lt=timezone.now())
            if (league := expired.first()) and league.held_by:
                _end(league_id, league.held_by)


def _end(league_id: UUID, hold: UUID) -> None:
    """An import that its holder did not finish is given up."""
    if not League.objects.filter(pk=league_id, held_by=hold).update(held_by=None, held_until=None):
        return
    abandon(FileImport.objects.filter(league=league_id, finished=False, abandoned=False))


def abandon(imports: QuerySet[FileImport]) -> None:
    """Their rows go out of sight, and their players' names are free again. A job erases them."""
    if keys := list(imports.values_list("pk", flat=True)):
        FileImport.objects.filter(pk__in=keys).update(finished=False, abandoned=True)
        no_name = Concat(Cast("pk", CharField()), Value(" "))  # no typed name ends in a space
        Player.with_hidden.filter(imported__in=keys).update(name_key=no_name)
        tidy_on_commit()


def tidy_on_commit() -> None:
    transaction.on_commit(lambda: current_app.tasks["referee.tidy_leagues"].delay(), robust=True)
