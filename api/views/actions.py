"""Entering an action."""

import re
from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from api.openapi import documented, named
from api.views.base import GameView
from api.views.shapes import Undoable, undoable
from games.core.codec import checked
from games.core.refusal import malformed
from games.core.values import Value
from games.rules.actions import Action
from games.rules.events import Event
from games.rules.view import GameState
from games.tables.entries import TableAction, TableEvent
from games.tables.table import locked

ANY_ACTION: Any = Action | TableAction
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    str,
    OpenApiParameter.HEADER,
    description="Up to 200 printable ASCII characters. Repeating a request with it gives the first answer.",
)


class ActionAnswer(Value, frozen=True):
    """`lines` tell what happened, the first naming the action. A preview stops short of a service roll."""

    version: int
    events: tuple[Event | TableEvent, ...]
    state: GameState
    lines: tuple[str, ...]
    warnings: tuple[str, ...]
    stopped_at_roll: bool
    undo: Undoable | None


def idempotency_key(request: Request) -> str:
    key = request.headers.get("Idempotency-Key", "")
    if not re.fullmatch(r"[ -~]{0,200}", key):
        raise malformed("An Idempotency-Key is up to 200 printable ASCII characters.")
    return key


class Actions(GameView):
    @documented("act", {200: ActionAnswer}, named("Action", ANY_ACTION), [IDEMPOTENCY_KEY])
    def post(self, request: Request, id: UUID) -> Response:
        """Enter an action for the power whose turn it is, or with `preview` only see what it would do."""
        self.players_only()
        action, key = checked(self.json(), ANY_ACTION), idempotency_key(request)
        with locked(id) as table:
            accepted = table.submit(action, self.phone, key)
            entry = accepted.entry
            undo = None if action.preview else undoable(table.game, entry)
        return Response(
            ActionAnswer(
                entry.version,
                tuple(map(self.engine.public, entry.events)),
                self.engine.view(accepted.state),
                entry.lines,
                entry.warnings,
                accepted.stopped_at_roll,
                undo,
            )
        )
