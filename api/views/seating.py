"""Inviting, joining, watching, and who plays what."""

from datetime import datetime
from uuid import UUID

import segno
from rest_framework.request import Request
from rest_framework.response import Response

from api.answers.game import admission, game_answer, seat_views
from api.answers.game_shapes import ANY_ADMISSION, ANY_GAME, SeatView
from api.links import address_for_phones
from api.openapi import documented
from api.views.base import AxisAndAlliesView, GameView, OpenView
from games.core.refusal import forbidden
from games.core.values import Count, Value
from games.tables import live
from games.tables.managing import proposals
from games.tables.models import Game, Phone, Reseat
from games.tables.seating import auction, seats
from games.tables.seating.seats import SeatPlans
from games.tables.storage import log
from games.tables.table import locked


class Link(Value, frozen=True):
    """`qr` is the address as an SVG image, in a data URI."""

    url: str
    qr: str


class Invite(Value, frozen=True):
    join_code: str
    link: Link
    expires: datetime
    expired: bool


class SpectatorLink(Value, frozen=True):
    token: str
    link: Link


class Lobby(Value, frozen=True):
    """What a join code opens. With `strict` seats, a taken seat or a referee's has to be asked for."""

    id: UUID
    name: str
    scenario: str
    seats: list[SeatView]
    strict: bool
    title: str
    power_names: dict[str, str]


class SeatChoice(Value, frozen=True):
    """A seat's number, or null to help without one."""

    seat: Count | None = None


class Seating(Value, frozen=True):
    seats: SeatPlans


def link(request: Request, path: str) -> Link:
    """An address that works on a phone, even when it is made on the laptop's own screen."""
    url = address_for_phones(request) + path
    return Link(url, segno.make(url, error="m", micro=False).svg_data_uri(light="white", omitsize=True))


def invite(request: Request, game: Game) -> Invite:
    joining = link(request, f"/join/{game.join_code}")
    return Invite(game.join_code, joining, game.join_code_expires, not seats.join_code_works(game))


class GameInvite(GameView):
    @documented("get_invite", {200: Invite})
    def get(self, request: Request, id: UUID) -> Response:
        """The join code, and its link and QR code."""
        self.players_only()
        return Response(invite(request, self.game))

    @documented("reissue_invite", {200: Invite})
    def post(self, request: Request, id: UUID) -> Response:
        """A new join code; the old one stops working. Host only, until the old one has expired."""
        with locked(id) as table:
            if seats.join_code_works(table.game):
                self.host_only("change a join code that still works")
            seats.reissue_join_code(table.game)
        return Response(invite(request, table.game))


class Spectators(GameView):
    @documented("create_spectator_link", {201: SpectatorLink})
    def post(self, request: Request, id: UUID) -> Response:
        """A read-only token, and a link that any number of spectators can share."""
        with locked(id) as table:
            _, token = seats.admit(table.game, Phone.Role.SPECTATOR)
        # After the #, the token never reaches a server's log.
        return Response(SpectatorLink(token, link(request, f"/watch/{id}#{token}")), status=201)


class Seats(GameView):
    @documented("arrange_seats", {200: ANY_GAME}, Seating)
    def put(self, request: Request, id: UUID) -> Response:
        """Change who plays what. At a strict table this only asks for consent."""
        plans = self.body(Seating).seats
        with locked(id) as table:
            proposals.change_seating(table, self.phone, plans)
            self.phone.refresh_from_db()
            return Response(game_answer(table.game, self.phone))


class OwnSeat(GameView):
    @documented("take_seat", {200: ANY_GAME}, SeatChoice)
    def put(self, request: Request, id: UUID) -> Response:
        """Move this phone to another seat. At a strict table a seated phone keeps its own."""
        number = self.body(SeatChoice).seat
        with locked(id) as table:
            proposals.claim_seat(table.game, table.engine, self.phone, number)
            return Response(game_answer(table.game, self.phone))


class Join(OpenView):
    @documented("look_up_join_code", {200: Lobby})
    def get(self, request: Request, code: str) -> Response:
        """The game behind a join code, and its seats."""
        game = self._find(code)
        outline = log.engine_of(game.id).outline
        names = {power: name for power, (name, _) in outline.powers.items()}
        return Response(
            Lobby(
                game.id, game.name, outline.scenario, seat_views(game), outline.strict, outline.title, names
            )
        )

    @documented("join", {201: ANY_ADMISSION}, SeatChoice)
    def post(self, request: Request, code: str) -> Response:
        """Join a game. Phones may share a seat; at a strict table, the others are asked to move it."""
        number = self.body(SeatChoice).seat
        with locked(self._find(code).id) as table:
            return Response(admission(table.game, Phone.Role.PLAYER, number), status=201)

    def _find(self, code: str) -> Game:
        with self.guessing():
            return seats.find_by_code(code)


class Revocation(Value, frozen=True):
    """A seat's number, or null for every phone without a seat, spectators' links included."""

    seat: Count | None


class Revocations(GameView):
    checks_the_role = True

    @documented("revoke_seat", {200: ANY_GAME}, Revocation)
    def post(self, request: Request, id: UUID) -> Response:
        """Revoke the other phones' tokens for a seat, and change the join code. Host only."""
        self.host_only("revoke a seat")
        number = self.body(Revocation).seat
        with locked(id) as table:
            seat = seats.find_seat(table.game, number)
            if seat and table.outline.strict:
                raise forbidden(
                    "strict-seats", "With strict seats, a seat moves only with the table's consent."
                )
            table.game.phones.filter(seat=seat).exclude(pk=self.phone.pk).delete()
            Reseat.objects.filter(seat=seat).delete()
            seats.reissue_join_code(table.game)
            live.announce_revoked(id)
            return Response(game_answer(table.game, self.phone))


class BidderSeats(Value, frozen=True):
    """If `bidder` wins, these seats take the side that is bid for."""

    bidder: str
    seats: list[int]


class LineUp(Value, frozen=True):
    """Empty unless an auction is open."""

    bidders: list[BidderSeats]


class Bidders(AxisAndAlliesView):
    @documented("read_bidders", {200: LineUp})
    def get(self, request: Request, id: UUID) -> Response:
        """Which seats each bidder of the open auction stands for."""
        rules = auction.bidding(self.engine, self.state)
        found = auction.line_up(self.engine, self.game, rules) if rules and rules.winner is None else {}
        return Response(
            LineUp([BidderSeats(name, [s.number for s in seats]) for name, seats in found.items()])
        )
