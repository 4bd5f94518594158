"""Where a player is to play now."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.core.values import Value
from games.leagues.models import Entrant, League, Match
from games.leagues.shapes import Side


class NextTable(Value, frozen=True):
    """Without an `opponent` it is a bye. `name` is the event's. With `has_game` it is played in the app."""

    event: int
    name: str
    round: int
    match: int
    table: int
    side: Side
    opponent: str | None
    has_game: bool


def _tables_of(league: League, player: int) -> QuerySet[Match]:
    teams = Entrant.objects.filter(players=player)
    published = Match.objects.filter(round__event__league=league, round__published=True)
    return published.filter(Q(axis__in=teams) | Q(allies__in=teams)).select_related("round__event")


def awaiting(league: League, player: int) -> list[NextTable]:
    """Those with no result, and a bye for as long as its round is being played."""
    unplayed = Match.objects.filter(round=OuterRef("round"), result=None).exclude(allies=None)
    open_tables = _tables_of(league, player).filter(Exists(unplayed), result=None)
    return [described(match, player) for match in open_tables.order_by("-round")[:20]]


def after(match: Match, player: int) -> Match | None:
    """The player's latest table in the same event, if that is of a later round."""
    event = match.round.event
    later = _tables_of(event.league, player).filter(round__event=event, round__number__gt=match.round.number)
    return later.order_by("-round__number").first()


def described(match: Match, player: int) -> NextTable:
    is_axis = match.axis.players.filter(pk=player).exists()
    opponent, event = match.allies if is_axis else match.axis, match.round.event
    return NextTable(
        event.pk,
        event.rules.name,
        match.round.number,
        match.pk,
        match.slot + 1,
        "axis" if is_axis else "allies",
        str(opponent) if opponent else None,
        match.game_id is not None,
    )
