"""Recovery codes: keeping one, using one, and naming who else may move a seat."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from api.access import bearer_token
from api.answers.game import admitted
from api.answers.game_shapes import ANY_ADMISSION
from api.openapi import documented
from api.views.actions import IDEMPOTENCY_KEY, idempotency_key
from api.views.base import GameView, OpenView
from api.views.seating import Link, link
from games.core.refusal import illegal
from games.core.values import Value
from games.tables.managing import recovery
from games.tables.models import Game, Phone, Proposal, Seat
from games.tables.seating import consent, seats, trust
from games.tables.storage import log
from games.tables.table import locked


class RecoveryCode(Value, frozen=True):
    """Whoever has the code, or its link, can take this phone's place."""

    code: str
    link: Link


class GivenCode(Value, frozen=True):
    """A recovery code or the operator's. Capitals, spaces and dashes do not matter."""

    code: Annotated[str, Meta(max_length=100)]


class Recoverable(Value, frozen=True):
    """What a code opens. `seat` is null for a host without one. `yours`: the request's token has it now."""

    id: UUID
    name: str
    title: str
    seat: str | None
    host: bool
    from_operator: bool
    yours: bool


class StandIn(Value, frozen=True):
    """A teammate or referee. One that an organiser has `appointed` is always `trusted`."""

    seat: int
    name: str
    referee: bool
    trusted: bool
    appointed: bool


class StandIns(Value, frozen=True):
    results: list[StandIn]


class Trust(Value, frozen=True):
    trusted: bool


class OwnCode(GameView):
    @documented("get_recovery_code", {200: RecoveryCode})
    def put(self, request: Request, id: UUID) -> Response:
        """This phone's recovery code, made if it has none. For a phone with a seat, or the host's."""
        code = recovery.present_code(bearer_token(request))
        if code is None:
            with locked(id):
                code = recovery.own_code(bearer_token(request))
        return Response(RecoveryCode(code, link(request, recovery.link_path(code))))

    @documented("renew_recovery_code", {200: RecoveryCode})
    def post(self, request: Request, id: UUID) -> Response:
        """A new recovery code; the old one stops working."""
        with locked(id):
            code = recovery.new_code(bearer_token(request))
        return Response(RecoveryCode(code, link(request, recovery.link_path(code))))


class CodeLookup(OpenView):
    @documented("look_up_recovery_code", {200: Recoverable}, GivenCode)
    def post(self, request: Request) -> Response:
        """The game and seat behind a code. Nothing changes."""
        code = self.body(GivenCode).code
        with self.guessing():
            found = recovery.find_unused(code)
        game, phone, from_operator = found.game, found.phone, found.reseat is not None
        return Response(
            Recoverable(
                game.id,
                game.name,
                log.engine_of(game.id).outline.title,
                found.seat.name if found.seat else None,
                host=phone is not None and phone.role == Phone.Role.HOST,
                from_operator=from_operator,
                yours=phone is not None and phone.token_hash == seats.hashed(bearer_token(request)),
            )
        )


class Recovery(OpenView):
    @documented("recover_seat", {201: ANY_ADMISSION}, GivenCode, [IDEMPOTENCY_KEY])
    def post(self, request: Request) -> Response:
        """Move a seat to a new token, by its code. The log says so, and the old token loses the seat."""
        code, key = self.body(GivenCode).code, idempotency_key(request)
        with self.guessing(), locked(recovery.find(code).game.id) as table:
            phone, token = recovery.redeem(table, code, key)
            # The phone may first have asked the table for the seat, with the token that it is giving up.
            asked = table.game.proposals.filter(kind=Proposal.Kind.SEAT, status=Proposal.Status.OPEN)
            asked.filter(phone__token_hash=seats.hashed(bearer_token(request))).update(
                status=Proposal.Status.WITHDRAWN
            )
            return Response(admitted(table.game, phone, token), status=201)


def _stand_ins(game: Game, seat: Seat) -> StandIns:
    trusted = trust.stand_ins(game, seat)
    return StandIns(
        [
            StandIn(
                one.number, one.name, one.referee, one in trusted, one.phones.filter(appointed=True).exists()
            )
            for one in trust.candidates(game, seat)
        ]
    )


class StandInList(GameView):
    @documented("list_stand_ins", {200: StandIns})
    def get(self, request: Request, id: UUID) -> Response:
        """At a strict table: who can be trusted to answer for this phone's seat, and who is."""
        seat = self.phone.seat
        return Response(_stand_ins(self.game, seat) if seat and self.engine.outline.strict else StandIns([]))


class StandInDetail(GameView):
    @documented("trust_stand_in", {200: StandIns}, Trust)
    def put(self, request: Request, id: UUID, seat: int) -> Response:
        """Let a teammate or referee answer for this phone's seat, and so move it; or stop letting them."""
        trusted = self.body(Trust).trusted
        with locked(id) as table:
            own = consent.seat_of(self.phone)
            other = next((one for one in trust.candidates(table.game, own) if one.number == seat), None)
            if other is None or not table.outline.strict:
                raise illegal(
                    "no-stand-in", "Only a seated teammate or referee of a strict table can stand in."
                )
            trust.name(self.phone, other, trusted)
            return Response(_stand_ins(table.game, own))
