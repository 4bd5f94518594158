"""Bulk combat: resolving a turn's declared raids and battles in one go."""

from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from api.openapi import documented
from api.views.actions import IDEMPOTENCY_KEY, idempotency_key
from api.views.base import GameView
from games.core.refusal import malformed
from games.core.values import Id, Value
from games.rules.actions import BeginBattle, DeclareRaid
from games.rules.battles import MAX_OPEN_BATTLES
from games.tables import combat, jobs
from games.tables.combat import CombatItem
from games.tables.models import Job
from games.tables.table import locked


class CombatOrder(Value, frozen=True):
    """`declare` joins whatever is declared already."""

    turn_id: Id | None = None
    declare: Annotated[tuple[BeginBattle | DeclareRaid, ...], Meta(max_length=MAX_OPEN_BATTLES)] = ()


class CombatJob(Value, frozen=True):
    """It stays `running` while a battle is paused for a player's answer."""

    id: UUID
    status: Literal["queued", "running", "done", "failed", "cancelled"]
    progress: float
    result: list[CombatItem]


class TurnCombat(Value, frozen=True):
    """The present turn's latest job, if it has one."""

    job: CombatJob | None


def _shown(job: Job) -> CombatJob:
    items = combat.items_of(job)
    done = sum(item.status == "done" for item in items)
    return CombatJob(job.id, job.status, done / len(items), items)  # type: ignore[arg-type]


class Combat(GameView):
    @documented("resolve_combat", {202: CombatJob}, CombatOrder, [IDEMPOTENCY_KEY])
    def post(self, request: Request, id: UUID) -> Response:
        """Resolve every declared raid and open battle by standing orders, with the game's dice."""
        self.players_only()
        order, key = self.body(CombatOrder), idempotency_key(request)
        if any(action.preview for action in order.declare):
            raise malformed("Preview a declaration as an action of its own.")
        with locked(id) as table:
            job = combat.start(table, self.phone, order.turn_id, order.declare, key)
        return Response(_shown(job), status=202)

    @documented("get_combat", {200: TurnCombat})
    def get(self, request: Request, id: UUID) -> Response:
        """How far it has got. The game's socket says when to ask again."""
        return Response(self._latest())

    @documented("cancel_combat", {200: TurnCombat})
    def delete(self, request: Request, id: UUID) -> Response:
        """Stop later rounds. Those already fought stand, and open battles can go on by hand."""
        self.players_only()
        with locked(id) as table:
            combat.check_right(table, self.phone)
            jobs.cancel_combat(table.game)
        return Response(self._latest())

    def _latest(self) -> TurnCombat:
        turn_began = self.game.snapshots.values_list("version", flat=True).latest("version")
        job = self.game.jobs.filter(kind=jobs.COMBAT, version__gte=turn_began).order_by("-created").first()
        return TurnCombat(_shown(job) if job else None)
