"""The auction for a side, as the seats see it."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from api.openapi import documented
from api.views.base import AxisAndAlliesView
from games.core.values import Value
from games.tables.seating import auction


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
