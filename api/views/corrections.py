"""What the table may want to correct. The correction itself is the action `correct`."""

from uuid import UUID

from django.urls import URLPattern, path
from rest_framework.request import Request
from rest_framework.response import Response

from api.openapi import documented
from api.views.base import AxisAndAlliesView
from api.views.books import LedgerFile
from games.core.values import Value
from games.rules.corrections.past import PastPosition, PastTurn, past_position, past_turns
from games.rules.corrections.suspects import Suspect, suspects
from games.rules.war import War
from games.tables import log


class PastTurns(Value, frozen=True):
    turns: list[PastTurn]


class BoardCheck(Value, frozen=True):
    markers: list[Suspect]


class PastView(AxisAndAlliesView):
    @property
    def start(self) -> War:
        return self.engine.war(log.state_at(self.engine, self.game, 0))


class Past(PastView):
    @documented("read_past", {200: PastTurns})
    def get(self, request: Request, id: UUID) -> Response:
        """Every turn, newest first, with its captures, purchases and adjustments as they now stand."""
        return Response(PastTurns(past_turns(self.start, log.past(self.engine, self.game))))


class PastDetail(PastView):
    @documented("read_past_turn", {200: PastPosition})
    def get(self, request: Request, id: UUID, turn: str) -> Response:
        """What could have been bought and captured in one turn."""
        return Response(past_position(self.start, log.past(self.engine, self.game), turn))


class Check(AxisAndAlliesView):
    @documented("check_board", {200: BoardCheck})
    def get(self, request: Request, id: UUID) -> Response:
        """The few markers most likely to differ from the table's."""
        war = self.engine.war(self.state)
        beginnings = self.game.snapshots.order_by("-version").values_list("version", flat=True)
        a_round_ago = min(beginnings[: len(war.board.turn_order) + 1])
        entries = self.game.entries.filter(kind="action", undone_by=None, version__gt=a_round_ago)
        recent = (event for row in entries.order_by("version") for event in log.read(self.engine, row).events)
        return Response(BoardCheck(suspects(war, recent)))


routes: list[URLPattern] = [
    path("past/", Past.as_view()),
    path("past/<slug:turn>/", PastDetail.as_view()),
    path("check/", Check.as_view()),
    path("ledger/csv/", LedgerFile.as_view()),
]
