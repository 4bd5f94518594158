from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from api import boards
from api.leagues import urls as leagues
from api.limits import Requests
from api.views import (
    actions,
    auction,
    books,
    campaigns,
    clock,
    combat,
    corrections,
    dice,
    games,
    jobs,
    laptop,
    odds,
    pictures,
    proposals,
    recovery,
    referee,
    revoking,
    seating,
    service,
)

_game = [
    path("", games.GameDetail.as_view()),
    path("actions/", actions.Actions.as_view()),
    path("reference/", games.GameReference.as_view()),
    path("export/", games.GameExport.as_view()),
    path("log/", books.Log.as_view()),
    path("ledger/", books.Ledger.as_view()),
    path("chart/", books.Chart.as_view()),
    path("battles/", books.Battles.as_view()),
    path("battles/<slug:battle>/", books.BattleDetail.as_view()),
    path("battles/<slug:battle>/odds/", odds.LiveOdds.as_view()),
    path("bidders/", auction.Bidders.as_view()),
    path("combat/", combat.Combat.as_view()),
    path("proposals/", proposals.Proposals.as_view()),
    path("proposals/<int:proposal>/", proposals.ProposalDetail.as_view()),
    path("table-proposals/", proposals.TableProposals.as_view()),
    path("units/", referee.Units.as_view()),
    path("moves/", referee.Moves.as_view()),
    path("invite/", seating.GameInvite.as_view()),
    path("spectators/", seating.Spectators.as_view()),
    path("seats/", seating.Seats.as_view()),
    path("seat/", seating.OwnSeat.as_view()),
    path("revocations/", revoking.Revocations.as_view()),
    *campaigns.routes,
    *clock.routes,
    *corrections.routes,
    *dice.routes,
    *pictures.routes,
    *recovery.game_routes,
]

_v1: list[URLPattern | URLResolver] = [
    path("games/<uuid:id>/", include(_game)),
    path("games/", games.Games.as_view()),
    path("games/import/", games.GameImport.as_view()),
    path("join/<str:code>/", seating.Join.as_view()),
    path("campaign-choices/", campaigns.CampaignSetUp.as_view()),
    path("scenarios/", service.Scenarios.as_view()),
    path("scenarios/<str:scenario>/", service.ScenarioDetail.as_view()),
    path("odds/", odds.OddsOfBattle.as_view()),
    path("odds/raid/", odds.OddsOfRaid.as_view()),
    path("odds/need/", odds.WhatIsNeeded.as_view()),
    path("odds/editions/", odds.OddsEditions.as_view()),
    path("jobs/", jobs.Jobs.as_view()),
    path("jobs/<uuid:id>/", jobs.JobDetail.as_view()),
    path("jobs/<uuid:id>/cancel/", jobs.JobCancellation.as_view()),
    *laptop.routes,
    *boards.routes,
    *recovery.routes,
    *leagues.routes,
]

urlpatterns = [
    path("v1/", include(_v1)),
    path("schema/", SpectacularJSONAPIView.as_view(throttle_classes=[Requests]), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="schema")),
]
