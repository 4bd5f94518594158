"""Where a game meets a league: by an account that also holds a seat, or by a seat at an event's table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated
from uuid import UUID

from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from api.access import phone_at
from api.leagues.base import AccountView, LeagueView
from api.leagues.results import ANOTHER, ReportingView, ResultAnswer, ResultReply, ResultView, result_answer
from api.openapi import documented
from api.views.base import GameView
from api.views.seating import Invite, invite
from games.core.refusal import Refused, forbidden, illegal
from games.core.values import Count, Name, Reason, Value
from games.leagues.access import holds
from games.leagues.access.roles import Actor, one
from games.leagues.events import next_tables, reports, rounds, tables
from games.leagues.events.next_tables import NextTable
from games.leagues.models import Match
from games.leagues.results import from_tables, reporting
from games.leagues.results.from_tables import SeatGuess
from games.leagues.shapes import GamePlayed, Key, Part
from games.tables.models import Phone


class HeldGame(Value, frozen=True):
    """A game, and this phone's token for it."""

    game: UUID
    token: Reason


class SeatPlayer(Value, frozen=True):
    seat: Count
    player: Key | None = None
    name: Name | None = None


class GameReport(HeldGame, frozen=True):
    """`seats` corrects the draft's guesses."""

    seats: Annotated[tuple[SeatPlayer, ...], Meta(max_length=20)] = ()


class ReportDraft(Value, frozen=True):
    """`game` has no teams yet. `result` is there once the game has been reported to this league."""

    game: GamePlayed
    seats: list[SeatGuess]
    imported: bool
    result: ResultView | None


class EventTable(Value, frozen=True):
    """`seconds_left` is the round's, and null without a running clock. `next` is the seat's later table."""

    league: UUID
    event: int
    name: str
    round: int
    table: int
    seconds_left: int | None
    time_called: bool
    may_report: bool
    result: ResultView | None
    next: NextTable | None


class GameEvent(Value, frozen=True):
    """`table` is null for a game that belongs to no event."""

    table: EventTable | None


def _held(given: HeldGame) -> Phone:
    try:
        phone = phone_at(given.game, given.token)
    except Refused:
        # Not a 401, which would say that the account's token is wrong.
        raise forbidden("no-seat", "This phone has no seat at that game.") from None
    if phone.role == Phone.Role.SPECTATOR:
        raise forbidden("read-only", "A spectator can only watch.")
    return phone


class Sittings(AccountView):
    @documented("note_sitting", {204: None}, HeldGame)
    def post(self, request: Request) -> Response:
        """Note that this account holds the token's seat, so that whoever reports the game types no name."""
        from_tables.note_sitting(self.user, _held(self.body(HeldGame)))
        return Response(status=204)


class Drafting(LeagueView):
    @documented("draft_game_report", {200: ReportDraft}, HeldGame)
    def post(self, request: Request, league: UUID) -> Response:
        """What reporting a finished game would record. Members only."""
        actor = self.actor
        actor.members_only()
        phone = _held(self.body(HeldGame))
        from_tables.note_sitting(self.user, phone)
        game, earlier = phone.game, from_tables.standing_result(actor.league, phone.game)
        played, seats = from_tables.played(actor.league, game), from_tables.guesses(actor.league, game)
        result = result_answer(actor, earlier.pk).result if earlier else None
        return Response(ReportDraft(played, seats, from_tables.imported(game), result))


class GameReporting(ReportingView):
    @documented("report_game", {201: ResultAnswer}, GameReport, [ANOTHER])
    def post(self, request: Request, league: UUID) -> Response:
        """Report a finished game. Reporting it again gives the same result."""
        with self.writing() as actor:
            given = self.body(GameReport)
            phone = _held(given)
            from_tables.note_sitting(self.user, phone)
            if match := Match.objects.filter(game=phone.game, round__event__league=league).first():
                result = reports.report_table(actor, match)
            elif actor.player is None and phone.seat and phone.seat.powers:
                # Or a referee's own game would count at once, as if it were somebody else's.
                raise illegal("no-record", "You played in this game, so first say which player you are.")
            else:
                chosen = {each.seat: Part(each.player, each.name) for each in given.seats}
                result = from_tables.report_game(actor, phone.game, chosen, self.another)
        return Response(result_answer(actor, result.pk), status=201)


class _AtTable(GameView):
    @property
    def match(self) -> Match | None:
        matches = Match.objects.filter(game=self.phone.game_id, round__event__league__deleted=False)
        return matches.select_related("round__event__league").first()

    @contextmanager
    def writing(self) -> Iterator[tuple[Actor, Match]]:
        if (match := self.match) is None:
            raise illegal("no-event", "This game belongs to no event. Report it from an account.")
        with holds.locked(match.round.event.league_id) as league:
            match = one(Match.objects.filter(pk=match.pk), "table")  # as it is now that nobody else writes
            yield reports.at_table(league, match, self.phone), match

    def answer(self) -> Response:
        if (match := self.match) is None:
            return Response(GameEvent(None))
        event, player = match.round.event, reports.player_at(match, self.phone)
        standing = match.result if match.result and match.result.status != "reopened" else None
        result = result_answer(Actor(event.league, player=player), standing.pk) if standing else None
        later = next_tables.after(match, player) if player else None
        table = EventTable(
            event.league_id,
            event.pk,
            event.rules.name,
            match.round.number,
            match.slot + 1,
            rounds.seconds_left(match.round),
            match.round.time_called,
            may_report=bool(player and self.game.ending and not result),
            result=result.result if result else None,
            next=next_tables.described(later, player) if later and player else None,
        )
        return Response(GameEvent(table))


class TableResult(_AtTable):
    @documented("get_game_event", {200: GameEvent})
    def get(self, request: Request, id: UUID) -> Response:
        """The event that this game is a table of, and its result there."""
        return self.answer()

    @documented("report_table", {200: GameEvent})
    def post(self, request: Request, id: UUID) -> Response:
        """Report an event's finished game. It takes a seat, and no account."""
        with self.writing() as (actor, match):
            reports.report_table(actor, match)
        return self.answer()


class NextTableInvite(_AtTable):
    @documented("get_next_table_invite", {200: Invite})
    def post(self, request: Request, id: UUID) -> Response:
        """The join code of this seat's table in the event's latest round."""
        with self.writing() as (actor, match):
            if (later := next_tables.after(match, actor.player or 0)) is None:
                raise illegal("no-next-table", "You have no later table in this event yet.")
            game = tables.with_working_code(later)
        return Response(invite(request, game))


class TableAnswer(_AtTable):
    @documented("answer_table_result", {200: GameEvent}, ResultReply)
    def post(self, request: Request, id: UUID) -> Response:
        """Confirm or dispute the other side's report, or withdraw one's own."""
        with self.writing() as (actor, match):
            reply = self.body(ResultReply)
            if match.result is None:
                raise illegal("not-reported", "Nobody has reported this game yet.")
            reporting.answer(actor, match.result, reply.agree, reply.reason)
        return self.answer()
