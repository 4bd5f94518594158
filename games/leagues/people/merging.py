"""Merging two records of one player. The merge is made at once, and the games then move in batches."""

from dataclasses import replace

from django.db.models import Q, Value
from django.db.models.functions import Replace
from django.template.defaultfilters import pluralize

from games.core.refusal import illegal, malformed
from games.leagues.access.roles import Actor
from games.leagues.events.merging import merge_entries
from games.leagues.models import Match, Member, Participant, Player
from games.leagues.players import tag
from games.leagues.scores import ratings
from games.tables.storage import batches


def merge(actor: Actor, kept: Player, duplicate: Player) -> None:
    """Under a hold. Everything of the duplicate's becomes the kept player's, and its name finds them."""
    actor.organisers_only()
    finish(actor)
    _check(kept, duplicate)
    games = duplicate.parts.count()
    with actor.changing():
        merge_entries(kept, duplicate)
        Member.objects.filter(player=duplicate).update(player=kept)
        Member.objects.filter(claims=duplicate).update(claims=kept)
        kept.former_keys = [*kept.former_keys, duplicate.name_key, *duplicate.former_keys]
        kept.renamed_from = [*kept.renamed_from, *duplicate.renamed_from]
        if kept.imported_id != duplicate.imported_id:
            kept.imported = None  # so that undoing one import leaves a player who was here without it
        kept.save(update_fields=["former_keys", "renamed_from", "imported"])
        # No typed name ends in a space.
        Player.objects.filter(pk=duplicate.pk).update(merging_into=kept, name_key=f"{duplicate.pk} ")
        player = kept.pk if actor.player == duplicate.pk else actor.player
        text = f"Merged a record of {games} game{pluralize(games)} into {tag(kept.pk)}"
        replace(actor, player=player).audit(text)
        ratings.outdate(actor.league)
    finish(actor)


def _check(kept: Player, duplicate: Player) -> None:
    both = f"{kept.name} and {duplicate.name}"
    if kept == duplicate:
        raise malformed("A player cannot be merged with itself.")
    if kept.parts.filter(result__participants__player=duplicate).exclude(result__status="void").exists():
        raise illegal("two-people", f"{both} played in the same game, so they are two people.")
    if Member.objects.filter(player__in=[kept, duplicate]).count() > 1:
        raise illegal("two-people", f"{both} each have an account. Part one from its record first.")


def finish(actor: Actor) -> None:
    """Under a hold: move what the league's merged records still have. It is safe to run again."""
    merged = Player.with_hidden.filter(league=actor.league).exclude(merging_into=None)
    for duplicate, kept in list(merged.values_list("pk", "merging_into")):
        _move(actor, duplicate, kept)


def _move(actor: Actor, duplicate: int, kept: int) -> None:
    def reseat(matches: list[Match]) -> None:
        actor.keep_hold()
        for match in matches:
            match.seats = [kept if player == duplicate else player for player in match.seats]
            match.save(update_fields=["seats"])

    played = Match.objects.filter(Q(axis__players=kept) | Q(allies__players=kept)).only("seats").distinct()
    batches.write([match for match in played if duplicate in match.seats], reseat)
    batches.update(Participant.objects.filter(player=duplicate), actor.keep_hold, player=kept)
    old, new, audit = tag(duplicate), tag(kept), actor.league.audit
    batches.update(
        audit.filter(text__contains=old), actor.keep_hold, text=Replace("text", Value(old), Value(new))
    )
    batches.update(audit.filter(player=duplicate), actor.keep_hold, player=kept)
    with actor.changing():
        Player.with_hidden.filter(pk=duplicate).delete()
