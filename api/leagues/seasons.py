"""Seasons, their tables and their playoffs."""

from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from api.leagues import sizes
from api.leagues.base import LeagueView
from api.leagues.event_shapes import EventAnswer, event_answer
from api.leagues.events import EventPlan, parts_of
from api.openapi import documented
from games.core.codec import checked
from games.core.values import Value
from games.leagues.access.roles import one
from games.leagues.events import entries
from games.leagues.models import Season
from games.leagues.scores import standings
from games.leagues.scores.standings import SeasonStanding
from games.leagues.shapes import SeasonRules

SEEDED_BY = OpenApiParameter(
    "seeded_by",
    str,
    enum=("table", "rating"),
    description="A season of one edition uses that edition's ratings.",
)


class SeasonAnswer(Value, frozen=True):
    id: int
    rules: SeasonRules
    standings: list[SeasonStanding]


def _answer(season: Season, status: int = 200) -> Response:
    return Response(SeasonAnswer(season.pk, season.rules, standings.of_season(season)), status=status)


class _Seasons(LeagueView):
    @property
    def season(self) -> Season:
        return one(self.actor.league.seasons.filter(pk=self.kwargs["season"]), "season")


class Seasons(LeagueView):
    @documented("add_season", {201: SeasonAnswer}, SeasonRules)
    @sizes.apart_if(sizes.many_results)
    def post(self, request: Request, league: UUID) -> Response:
        """Organisers only."""
        with self.writing() as actor:
            season = standings.save(actor, Season(), self.body(SeasonRules))
        return _answer(season, 201)


class SeasonDetail(_Seasons):
    @documented("get_season", {200: SeasonAnswer})
    @sizes.apart_if(sizes.many_results)
    def get(self, request: Request, league: UUID, season: int) -> Response:
        """The season's table."""
        return _answer(self.season)

    @documented("change_season", {200: SeasonAnswer}, SeasonRules)
    @sizes.apart_if(sizes.many_results)
    def put(self, request: Request, league: UUID, season: int) -> Response:
        """Organisers only."""
        with self.writing() as actor:
            changed = standings.save(actor, self.season, self.body(SeasonRules))
        return _answer(changed)

    @documented("delete_season", {204: None})
    def delete(self, request: Request, league: UUID, season: int) -> Response:
        """Its results stay in the league. Organisers only."""
        with self.writing() as actor:
            standings.delete(actor, self.season)
        return Response(status=204)


class Playoffs(_Seasons):
    @documented("seed_playoffs", {201: EventAnswer}, EventPlan, [SEEDED_BY])
    @sizes.apart_if(sizes.many_results, sizes.large_body)
    def post(self, request: Request, league: UUID, season: int) -> Response:
        """An event for the best `cut` of those with a rank, seeded in that order. Organisers only."""
        with self.holding() as actor:
            by = checked(request.query_params.get(SEEDED_BY.name, "table"), entries.SeededBy, SEEDED_BY.name)
            event = entries.playoffs(actor, self.season, *parts_of(self.body(EventPlan)), by)
        return Response(event_answer(actor, event), status=201)
