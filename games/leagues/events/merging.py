"""What becomes of an event that holds two records of one player, when they are merged."""

from django.db.models import Q

from games.core.refusal import illegal
from games.leagues.events.progress import Progress
from games.leagues.models import Entrant, Match, Player


def merge_entries(kept: Player, duplicate: Player) -> None:
    """In the merge's transaction. Afterwards the duplicate is entered nowhere."""
    for other in list(duplicate.entrants.all()):
        lines = list(kept.entrants.filter(event=other.event_id).exclude(pk=other.pk))
        other.players.remove(duplicate)
        other.players.add(kept)
        for own in lines:
            if other.pk:  # or it has become one with an earlier line
                _reconcile(kept, own, other)
            own.event.rounds.filter(published=False).delete()


def _reconcile(player: Player, own: Entrant, other: Entrant) -> None:
    event = own.event
    tables = Match.objects.filter(round__event=event, round__published=True)
    each_other = tables.filter(axis__in=[own, other], allies__in=[own, other])
    if set(own.players.all()) != set(other.players.all()):
        both_play_on = not (own.is_out or other.is_out or Progress(event).finished)
        if both_play_on or each_other.exists():
            step = (
                "Take one out of the event first." if both_play_on else "They were paired against each other."
            )
            raise illegal("two-people", f"{player.name} would be in two teams of {event}. {step}")
        return
    each_other.update(axis=own, allies=None, game=None, seats=[], notes=["Paired with its own duplicate"])
    rounds = [set(tables.filter(Q(axis=e) | Q(allies=e)).values_list("round__number")) for e in (own, other)]
    if rounds[0] & rounds[1]:  # one person cannot have the points of two tables in a round
        if not (own.is_out or other.is_out):
            going_on = (c.id for c in Progress(event).contenders if c.id in (own.pk, other.pk))
            worse = own if next(going_on, None) == other.pk else other
            worse.withdrawn = True
            worse.save()
        return
    event.rounds.filter(published=False).delete()
    tables.filter(axis=other).update(axis=own)
    tables.filter(allies=other).update(allies=own)
    own.seed, own.late_points = min(own.seed, other.seed), min(own.late_points, other.late_points)
    own.withdrawn = own.withdrawn and other.withdrawn
    if not own.disqualified_for:
        own.disqualified_for, own.own_ruling = other.disqualified_for, other.own_ruling
    own.save()
    other.delete()
