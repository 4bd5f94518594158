"""Shutting phones out."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from api.answers.game import game_answer
from api.answers.game_shapes import ANY_GAME
from api.openapi import documented
from api.views.base import GameView
from games.core.refusal import forbidden
from games.core.values import Count, Value
from games.tables import live
from games.tables.models import Reseat
from games.tables.seating import seats
from games.tables.table import locked


class Revocation(Value, frozen=True):
    """A seat's number, or null for every phone without a seat, spectators' links included."""

    seat: Count | None


class Revocations(GameView):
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
