"""Undoing an import: its results go, those that it replaced come back, and its answers are forgotten."""

from collections import defaultdict

from django.db.models import Count, Exists, Min, OuterRef, QuerySet

from games.leagues.access import holds
from games.leagues.access.roles import Actor
from games.leagues.models import Entrant, FileImport, Member, Participant, Player, Result
from games.leagues.people import merging
from games.leagues.scores import ratings
from games.leagues.transfer.storing import added_in_words, audit_each
from games.tables.storage import batches


def undo(actor: Actor, record: FileImport) -> None:
    """Under a hold. All of it goes out of sight at once, and a job erases it."""
    actor.organisers_only()
    merging.finish(actor)
    staying = list(_needed_elsewhere(record).values_list("pk", flat=True))
    handed_on = _by_next_import(record)
    its = Result.objects.filter(imported=record)
    corrections = dict(its.exclude(replaces=None).values_list("pk", "replaces"))
    later = list(actor.league.results.filter(replaces__in=its.values("pk")))
    taught = set(record.spellings)
    respelt = [p for p in actor.league.players.only("league", "former_keys") if taught & set(p.former_keys)]
    with actor.changing():
        for row in later:  # a later file's row has taken over, and now stands for what this one replaced
            row.replaces = corrections.pop(row.replaces or 0, None)
        batches.save_now(later, "replaces")
        _restore(actor, list(filter(None, corrections.values())))
        for player in respelt:
            player.former_keys = [key for key in player.former_keys if key not in taught]
        batches.save_now(respelt, "former_keys")
        Player.objects.filter(pk__in=staying).update(imported=None)
        for later_import, players in handed_on.items():
            Player.objects.filter(pk__in=players).update(imported=later_import)
        holds.abandon(FileImport.objects.filter(pk=record.pk))
        actor.audit(f"Undid the import of {added_in_words(record)}", reason=record.file_name)
        ratings.outdate(actor.league)


def _needed_elsewhere(record: FileImport) -> QuerySet[Player]:
    own = OuterRef("pk")
    return Player.objects.filter(imported=record).filter(
        Exists(Participant.objects.filter(player=own).exclude(result__imported=record))
        | Exists(Entrant.objects.filter(players=own))
        | Exists(Member.objects.filter(player=own))
        | Exists(Member.objects.filter(claims=own))
    )


def _by_next_import(record: FileImport) -> dict[int, list[int]]:
    """Its players who stay for another file's games, and may go when that is undone."""
    theirs = Participant.objects.filter(player__imported=record, result__imported__finished=True)
    firsts = theirs.exclude(result__imported=record).order_by().values("player")
    found = defaultdict[int, list[int]](list)
    for player, file in firsts.annotate(file=Min("result__imported")).values_list("player", "file"):
        found[file].append(player)
    return found


def _restore(actor: Actor, results: list[int]) -> None:
    """Each gets its key back, unless the same row has since been added as another game.

    One stays void if two of its players have since been merged.
    """
    parts = Participant.objects.filter(result__in=results).order_by()
    twice = parts.values("result", "player").annotate(times=Count("pk")).filter(times__gt=1)
    rows = list(Result.objects.filter(pk__in=results).exclude(pk__in=twice.values("result")))
    keys = {row.pk: row.key.removeprefix(f"replaced:{row.pk}:") for row in rows}
    in_use = Result.with_hidden.filter(league=actor.league, key__in=keys.values()).exclude(key="")
    taken = set(in_use.values_list("key", flat=True))
    for row in rows:
        row.status, row.key = "confirmed", keys[row.pk] + f":{row.pk}" * (keys[row.pk] in taken)
        taken.add(row.key)
    batches.save_now(rows, "status", "key")
    audit_each(actor, "Restored the result, by undoing the import that replaced it", dict.fromkeys(keys, ""))
