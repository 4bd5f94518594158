"""When a league's request is answered in a child process: past about 30 ms of the server's own time."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet

from api.apart import Method, apart
from api.leagues.base import LARGEST_PAGE, PAGE, LeagueView
from games.awaw.setup import CAMPAIGN
from games.leagues.models import Entrant, Event, Match
from games.leagues.scores import counted
from games.tables.background import heavy

FEW_ENTERED = 48  # players
FEW_PLAYERS = 1000
FEW_MATCHES = 400
FEW_TABLES = 4
SMALL_BODY = 2048


def apart_if(*tests: Callable[[Any], bool]) -> Callable[[Method], Method]:
    return apart(lambda view: any(test(view) for test in tests), heavy.for_leagues)


def many_results(view: LeagueView) -> bool:
    return counted.are_many(view.actor.league)


def many_players(view: LeagueView) -> bool:
    return _more_than(FEW_PLAYERS, view.actor.league.players.all())


def long_page(view: LeagueView) -> bool:
    return view.number("limit", PAGE, 1, LARGEST_PAGE) > 2 * PAGE and many_results(view)


def large_body(view: LeagueView) -> bool:
    return view.actor.organises and len(view.request.body) > SMALL_BODY


def large_event(view: LeagueView) -> bool:
    if (event := _event(view)) is None:
        return False
    entered = Entrant.players.through.objects.filter(entrant__event=event)
    matches = Match.objects.filter(round__event=event)
    return _more_than(FEW_ENTERED, entered) or _more_than(FEW_MATCHES, matches)


def many_tables(view: LeagueView) -> bool:
    """With a game in the app at each. A campaign's set-up makes even one of them long work."""
    event = _event(view)
    if event is None or event.rules.scenario is None:
        return False
    return event.rules.scenario == CAMPAIGN or _more_than(2 * FEW_TABLES, event.entrants.all())


def _event(view: LeagueView) -> Event | None:
    return view.actor.league.events.filter(pk=view.kwargs["event"]).first()


def _more_than(few: int, rows: QuerySet[Any]) -> bool:
    return rows.order_by()[few:].exists()
