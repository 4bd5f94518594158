"""Who has a stake in a table or a result, and so cannot referee it impartially."""

from uuid import UUID

from games.leagues.access.roles import Actor, Stake
from games.leagues.models import Match, Result, Sitting


def everyone_at(match: Match) -> set[int]:
    return {player.pk for team in (match.axis, match.allies) if team for player in team.players.all()}


def accounts_at(game_id: UUID | None) -> set[int]:
    return set(Sitting.objects.filter(game=game_id).values_list("user", flat=True)) if game_id else set()


def stake_at(match: Match) -> Stake:
    return Stake(everyone_at(match), accounts_at(match.game_id))


def stake_in(result: Result) -> Stake:
    """Prefetch `participants` and `sat` when reading many."""
    return Stake({p.player_id for p in result.participants.all()}, {user.pk for user in result.sat.all()})


def side_of(actor: Actor, result: Result) -> str | None:
    return next((part.side for part in result.participants.all() if part.player_id == actor.player), None)
