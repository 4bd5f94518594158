"""An event's rounds and tables."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from api.answers.game import admitted
from api.answers.game_shapes import Admission
from api.leagues import sizes
from api.leagues.event_shapes import EventAnswer
from api.leagues.events import EventView
from api.leagues.results import ResultAnswer, result_answer
from api.openapi import documented
from api.views.seating import Invite, invite
from games.core.values import Value
from games.leagues.access.roles import one
from games.leagues.event_rules import MAX_ENTRANTS
from games.leagues.events import reports, rounds, tables
from games.leagues.models import Match, Round
from games.leagues.shapes import GameOutcome, Key


class HandPairing(Value, frozen=True):
    axis: Key
    allies: Key | None = None


class HandPairings(Value, frozen=True):
    """In the order of the tables."""

    tables: Annotated[tuple[HandPairing, ...], Meta(max_length=MAX_ENTRANTS)]


class RoundTime(Value, frozen=True):
    extra_minutes: Annotated[int, Meta(ge=-20_160, le=20_160)] = 0


class TableInvite(Value, frozen=True):
    match: int
    invite: Invite


class RoundSheet(Value, frozen=True):
    results: list[TableInvite]


class TableOutcome(Value, frozen=True):
    """`swapped`: the entrants played the other way round, as after an auction for sides."""

    outcome: GameOutcome
    swapped: bool = False


class _Rounds(EventView):
    @property
    def round(self) -> Round:
        return one(self.event.rounds.filter(number=self.kwargs["round"]), "round")

    @property
    def match(self) -> Match:
        published = Match.objects.filter(round__event=self.event, round__published=True)
        return one(published.filter(pk=self.kwargs["match"]), "table")


class RoundDetail(_Rounds):
    @documented("pair_round", {200: EventAnswer})
    @sizes.apart_if(sizes.large_event)
    def post(self, request: Request, league: UUID, event: int, round: int) -> Response:
        """Pair the next round, as a draft. Organisers only."""
        with self.holding() as actor:
            rounds.pair(actor, self.event, round)
        return self.answer()

    @documented("pair_round_by_hand", {200: EventAnswer}, HandPairings)
    @sizes.apart_if(sizes.large_event)
    def put(self, request: Request, league: UUID, event: int, round: int) -> Response:
        """Change a draft's tables and sides. Organisers only."""
        with self.holding() as actor:
            pairs = [(table.axis, table.allies) for table in self.body(HandPairings).tables]
            rounds.pair_by_hand(actor, self.round, pairs)
        return self.answer()

    @documented("take_back_round", {200: EventAnswer})
    @sizes.apart_if(sizes.large_event)
    def delete(self, request: Request, league: UUID, event: int, round: int) -> Response:
        """The last round, while it has no results. Organisers only."""
        with self.writing() as actor:
            rounds.take_back(actor, self.round)
        return self.answer()


class Publishing(_Rounds):
    @documented("publish_round", {200: EventAnswer})
    @sizes.apart_if(sizes.large_event, sizes.many_tables)
    def post(self, request: Request, league: UUID, event: int, round: int) -> Response:
        """Show the pairings, and create each table's game. Organisers only."""
        with self.holding() as actor:
            rounds.publish(actor, self.round)
        return self.answer()


class RoundClock(_Rounds):
    @documented("set_round_clock", {200: EventAnswer}, RoundTime)
    @sizes.apart_if(sizes.large_event)
    def put(self, request: Request, league: UUID, event: int, round: int) -> Response:
        """Start the clock, and lengthen or shorten the round. Referees only."""
        with self.writing() as actor:
            rounds.set_clock(actor, self.round, self.body(RoundTime).extra_minutes)
        return self.answer()


class CallingTime(_Rounds):
    @documented("call_time_in_round", {200: EventAnswer})
    @sizes.apart_if(sizes.large_event, sizes.many_tables)
    def post(self, request: Request, league: UUID, event: int, round: int) -> Response:
        """Every table plays out its round of the game, and is then adjudicated. Referees only."""
        with self.holding() as actor:
            rounds.call_time(actor, self.round)
        return self.answer()


class Sheet(_Rounds):
    @documented("get_round_sheet", {200: RoundSheet})
    @sizes.apart_if(sizes.large_event, sizes.many_tables)
    def post(self, request: Request, league: UUID, event: int, round: int) -> Response:
        """Each table's QR code, with any that has expired renewed. Referees only."""
        self.actor.referees_only()
        games = rounds.games_to_join(self.actor, self.round)
        return Response(
            RoundSheet([TableInvite(match, invite(request, game)) for match, game in games.items()])
        )


class MatchInvite(_Rounds):
    @documented("get_table_invite", {200: Invite})
    def post(self, request: Request, league: UUID, event: int, match: int) -> Response:
        """The table's join code, for its players and for referees."""
        with self.writing() as actor:
            game = tables.renew_join_code(actor, self.match)
        return Response(invite(request, game))


class RefereeSeat(_Rounds):
    @documented("sit_as_referee", {201: Admission})
    def post(self, request: Request, league: UUID, event: int, match: int) -> Response:
        """A token for the table's game that may act and consent for anyone. Never for one's own table."""
        with self.writing() as actor:
            game, phone, token = tables.seat_referee(actor, self.match)
        return Response(admitted(game, phone, token), status=201)


class MatchReport(_Rounds):
    @documented("report_table_by_hand", {201: ResultAnswer}, TableOutcome)
    def post(self, request: Request, league: UUID, event: int, match: int) -> Response:
        """A forfeit, a referee's decision, or a game played without the app."""
        with self.writing() as actor:
            given = self.body(TableOutcome)
            result = reports.report_by_hand(actor, self.match, given.outcome, given.swapped)
        return Response(result_answer(actor, result.pk), status=201)
