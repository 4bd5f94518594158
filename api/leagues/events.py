"""Events and their entrants. Every change answers with the whole event."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from api.leagues.base import LeagueView
from api.leagues.event_shapes import EventAnswer, Wall, event_answer, wall
from api.openapi import documented
from api.views.base import OpenView
from games.core.values import Value
from games.leagues.events import entries
from games.leagues.events.entries import NewEntrant
from games.leagues.events.rules import MAX_ENTRANTS, PRESETS, EventRules
from games.leagues.models import Entrant, Event
from games.leagues.roles import one
from games.leagues.shapes import Key


class EventPresets(Value, frozen=True):
    results: tuple[EventRules, ...]


class NewEntrants(Value, frozen=True):
    entrants: Annotated[tuple[NewEntrant, ...], Meta(min_length=1, max_length=MAX_ENTRANTS)]


class Withdrawal(Value, frozen=True):
    withdrawn: bool


class Seeding(Value, frozen=True):
    """Every entrant, the strongest first. Without `order`, by rating."""

    order: Annotated[tuple[Key, ...], Meta(max_length=MAX_ENTRANTS)] | None = None


class EventView(LeagueView):
    @property
    def event(self) -> Event:
        return one(self.actor.league.events.filter(pk=self.kwargs["event"]), "event")

    def answer(self) -> Response:
        return Response(event_answer(self.actor, self.event))


class Presets(OpenView):
    @documented("list_event_presets", {200: EventPresets})
    def get(self, request: Request) -> Response:
        """Rules to start an event from."""
        return Response(EventPresets(PRESETS))


class Events(LeagueView):
    @documented("add_event", {201: EventAnswer}, EventRules)
    def post(self, request: Request, league: UUID) -> Response:
        """Organisers only."""
        with self.writing() as actor:
            event = entries.save(actor, Event(), self.body(EventRules))
        return Response(event_answer(actor, event), status=201)


class EventDetail(EventView):
    @documented("get_event", {200: EventAnswer})
    def get(self, request: Request, league: UUID, event: int) -> Response:
        """Standings, and every round's tables."""
        return self.answer()

    @documented("change_event", {200: EventAnswer}, EventRules)
    def put(self, request: Request, league: UUID, event: int) -> Response:
        """Games already made keep their options. Organisers only."""
        with self.writing() as actor:
            entries.save(actor, self.event, self.body(EventRules))
        return self.answer()

    @documented("delete_event", {204: None})
    def delete(self, request: Request, league: UUID, event: int) -> Response:
        """Its results stay in the league. Organisers only."""
        with self.writing() as actor:
            entries.delete(actor, self.event)
        return Response(status=204)


class EventWall(EventView):
    @documented("get_wall", {200: Wall})
    def get(self, request: Request, league: UUID, event: int) -> Response:
        """The event, with how the game stands at each table."""
        return Response(wall(self.actor, self.event))


class Entrants(EventView):
    @documented("enter_event", {200: EventAnswer}, NewEntrants)
    def post(self, request: Request, league: UUID, event: int) -> Response:
        """Enter teams, also late. Any draft round is discarded. Organisers only."""
        with self.writing() as actor:
            entries.enter(actor, self.event, self.body(NewEntrants).entrants)
        return self.answer()


class EntrantDetail(EventView):
    @property
    def entrant(self) -> Entrant:
        return one(self.event.entrants.filter(pk=self.kwargs["entrant"]), "entrant")

    @documented("withdraw_entrant", {200: EventAnswer}, Withdrawal)
    def put(self, request: Request, league: UUID, event: int, entrant: int) -> Response:
        """Withdraw from later rounds, as one of its players or an organiser. Only an organiser undoes it."""
        with self.writing() as actor:
            entries.withdraw(actor, self.entrant, self.body(Withdrawal).withdrawn)
        return self.answer()

    @documented("strike_entrant", {200: EventAnswer})
    def delete(self, request: Request, league: UUID, event: int, entrant: int) -> Response:
        """Before the first round. Organisers only."""
        with self.writing() as actor:
            entries.strike(actor, self.entrant)
        return self.answer()


class Seeds(EventView):
    @documented("seed_event", {200: EventAnswer}, Seeding)
    def put(self, request: Request, league: UUID, event: int) -> Response:
        """Before the first round. Organisers only."""
        with self.writing() as actor:
            entries.seed(actor, self.event, self.body(Seeding).order)
        return self.answer()
