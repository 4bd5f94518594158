"""A game's answers about its board, as a board sheet."""

from typing import get_args
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from msgspec.structs import asdict
from rest_framework.request import Request
from rest_framework.response import Response

from api.one_game import position_at
from api.openapi import documented
from api.views.base import AxisAndAlliesView
from games.boards import saving
from games.boards.answers import Prefer, SheetWithAnswers, with_answers
from games.core.codec import checked


class GameSheet(SheetWithAnswers, frozen=True):
    """`version` is that of the sheet `into`, to be sent back when saving it."""

    version: int | None


class GameSheetPreview(AxisAndAlliesView):
    @documented(
        "preview_game_sheet",
        {200: GameSheet},
        parameters=[
            OpenApiParameter("into", UUID),
            OpenApiParameter("prefer", str, enum=get_args(Prefer), default="sheet"),
        ],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The sheet `into`, or a new one, with the game's answers about its board. Nothing is stored."""
        into = checked(request.query_params.get("into"), UUID | None, "into")
        prefer = checked(request.query_params.get("prefer", "sheet"), Prefer, "prefer")
        saved = saving.find(into) if into else None
        game = position_at(self.game, self.game.version)
        sheet = saving.content(saved) if saved else None
        merged = with_answers(game, self.engine.setup.board, sheet, prefer)
        return Response(GameSheet(**asdict(merged), version=saved.version if saved else None))
