"""Finishing, in the background, a league's deletion and whatever a process left undone when it died."""

from contextlib import suppress

from games.core.refusal import Refused
from games.leagues.access import holds, roles
from games.leagues.models import FileImport, League, Player
from games.leagues.people import merging
from games.leagues.upkeep import removal


def queue_if_due() -> None:
    holds.release_expired()
    if _deleted() or _abandoned() or _merging():
        holds.tidy_on_commit()


def tidy() -> None:
    for league in _deleted():
        removal.erase_league(league.pk)
    for abandoned in _abandoned():
        removal.erase_import(abandoned)
    for league in _merging():
        with suppress(Refused), roles.held_by_service(league.pk) as actor:  # the sweep tries again
            merging.finish(actor)


def _deleted() -> list[League]:
    return list(League.objects.filter(deleted=True))


def _abandoned() -> list[FileImport]:
    return list(FileImport.objects.filter(finished=False, abandoned=True))


def _merging() -> list[League]:
    merged = Player.with_hidden.filter(merging_into__gt=0).values("league")
    return list(League.objects.filter(pk__in=merged, held_by=None))
