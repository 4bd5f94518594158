"""Noticing that a game has been reported already, or belongs to an event's table."""

from datetime import timedelta

from games.core.refusal import Refusal, Refused
from games.leagues.access.roles import Actor
from games.leagues.models import Match, Participant, Result
from games.leagues.shapes import GamePlayed

_A_DAY = timedelta(days=1)  # a game that ends after midnight is dated either way


class AlreadyReported(Refused):
    """`route` is that of the result or the event, under the league."""

    def __init__(self, message: str, route: str) -> None:
        super().__init__(Refusal("already-reported", message, ground="stale"))
        self.route = route


def check(actor: Actor, game: GamePlayed, row: Result) -> None:
    """`game`'s players have ids. Whoever reports two games of the same players knows that they are two."""
    axis, allies = ({part.player for part in team} for team in (game.axis, game.allies))
    own = Participant.objects.filter(player=game.axis[0].player).values("result")
    near = actor.league.results.filter(pk__in=own, played__range=(game.date - _A_DAY, game.date + _A_DAY))
    near = near.exclude(status="void").exclude(reporter=actor.user).order_by("-pk")
    if row.game and row.status != "for-referee":  # two games of the app are two, unless one is a copy
        near = near.filter(game_version=None)
    for earlier in near.prefetch_related("participants")[:50]:
        if {part.player_id for part in earlier.participants.all()} == axis | allies:
            message = f"A game of these players on {earlier.played} has been reported already."
            raise AlreadyReported(message, f"results/{earlier.pk}/")

    waiting = Match.objects.filter(round__event__league=actor.league, round__published=True, result=None)
    for first, second in ((axis, allies), (allies, axis)):
        if match := waiting.filter(axis__players__in=first, allies__players__in=second).first():
            event = match.round.event
            message = f"These players have a table in {event}, round {match.round.number}. Report it there."
            raise AlreadyReported(message, f"events/{event.pk}/")
