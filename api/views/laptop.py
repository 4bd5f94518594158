"""The laptop's own screen: whoever sits at the machine can reach every game on it."""

from datetime import datetime
from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from api.access import on_the_laptop
from api.openapi import documented
from api.views.base import OpenView
from api.views.seating import Invite, Link, invite, link
from api.views.shapes import ANY_ADMISSION, admission
from games.core.codec import from_json
from games.core.refusal import forbidden
from games.core.values import Value
from games.tables import log, seats
from games.tables.models import Game, Phone
from games.tables.table import locked

LISTED = 200


class LaptopGame(Value, frozen=True):
    id: UUID
    name: str
    scenario: str
    round: int
    turn: str
    finished: bool
    played: datetime


class LaptopGames(Value, frozen=True):
    """`link` is the address for phones."""

    link: Link
    results: list[LaptopGame]


class LaptopView(OpenView):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if not on_the_laptop(request):
            raise forbidden(
                "laptop-only", "Open this on the computer that runs Referee, as http://localhost."
            )


class GamesOnLaptop(LaptopView):
    @documented("list_laptop_games", {200: LaptopGames})
    def get(self, request: Request) -> Response:
        """The 200 games on this machine that were played last."""
        games = [_summary(game) for game in Game.objects.order_by("-played")[:LISTED]]
        return Response(LaptopGames(link(request, "/"), games))


def _summary(game: Game) -> LaptopGame:
    engine = log.engine_of(game.id)
    now = engine.moment(from_json(game.state, engine.state_type))
    return LaptopGame(
        game.id, game.name, engine.scenario, now.round, now.turn, bool(game.ending), game.played
    )


class InviteFromLaptop(LaptopView):
    @documented("reissue_invite_from_laptop", {200: Invite})
    def post(self, request: Request, id: UUID) -> Response:
        """A new join code; the old one stops working."""
        with locked(id) as table:
            seats.reissue_join_code(table.game)
        return Response(invite(request, table.game))


class HostFromLaptop(LaptopView):
    @documented("host_from_laptop", {201: ANY_ADMISSION})
    def post(self, request: Request, id: UUID) -> Response:
        """A host's token, for when the host's phone is gone."""
        with locked(id) as table:
            return Response(admission(table.game, Phone.Role.HOST), status=201)
