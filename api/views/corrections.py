"""What the table may want to correct. The correction itself is the action `correct`."""

import zlib
from uuid import UUID

from msgspec import Raw
from rest_framework.request import Request
from rest_framework.response import Response

from api.answers import war_replay
from api.one_game import axis_and_allies, from_the_start
from api.openapi import documented
from api.views.base import AxisAndAlliesView
from games.core.codec import from_json, to_json
from games.core.values import Value
from games.play import history
from games.play.store import FOLDS_TO_A_REPLAY
from games.rules.corrections.past import PastPosition, PastTurn, past_position, past_turns
from games.rules.corrections.suspects import Suspect, suspects
from games.rules.model.state import State
from games.tables.models import Game
from games.tables.storage import log, long_reads


class PastTurns(Value, frozen=True):
    turns: list[PastTurn]


class BoardCheck(Value, frozen=True):
    markers: list[Suspect]


class Past(AxisAndAlliesView):
    @documented("read_past", {200: PastTurns})
    def get(self, request: Request, id: UUID) -> Response:
        """Every turn, newest first, with its captures, purchases and adjustments as they now stand."""
        return Response(Raw(zlib.decompress(long_reads.read(self.game.version, _past_turns, self.game))))


class PastDetail(AxisAndAlliesView):
    @documented("read_past_turn", {200: PastPosition})
    def get(self, request: Request, id: UUID, turn: str) -> Response:
        """What could have been bought and captured in one turn."""
        return Response(long_reads.read(self.game.version, _past_position, self.game, turn))


class Check(AxisAndAlliesView):
    @documented("check_board", {200: BoardCheck})
    def get(self, request: Request, id: UUID) -> Response:
        """The few markers most likely to differ from the table's."""
        game = self.game
        a_round_ago = war_replay.turn_versions(game, len(self.engine.setup.board.turn_order) + 1)[0]
        entries = (game.version - a_round_ago) // FOLDS_TO_A_REPLAY
        return Response(long_reads.read(entries, _board_check, game, a_round_ago))


def _past_turns(game: Game) -> bytes:
    """Packed, since the answer is kept in memory."""
    return zlib.compress(to_json(PastTurns(past_turns(*from_the_start(game)))).encode())


def _past_position(game: Game, turn: str) -> PastPosition:
    return past_position(*from_the_start(game), turn)


def _board_check(game: Game, since: int) -> BoardCheck:
    engine = axis_and_allies(log.engine_of(game.id))
    recent = (event for entry in history.past(log.StoredLog(game), since) for event in entry.events)
    return BoardCheck(suspects(engine.position(from_json(game.state, State)), recent))
