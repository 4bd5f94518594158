"""Ask the referee: moves, the unit values in force, and a newcomer's guide."""

from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from api.openapi import documented
from api.views.base import AxisAndAlliesView
from games.combat.model import UnitType
from games.core.values import Value
from games.rules.moves import MoveQuery, MoveRuling
from games.rules.views.guide import Guide, guide


class UnitValues(Value, frozen=True):
    """By power, with its technologies and the table's house rules."""

    powers: dict[str, list[UnitType]]


class Units(AxisAndAlliesView):
    @documented("get_unit_values", {200: UnitValues})
    def get(self, request: Request, id: UUID) -> Response:
        """The values in force for each power."""
        position = self.engine.position(self.state)
        return Response(
            UnitValues({power: list(position.types(power).values()) for power in self.engine.outline.powers})
        )


class TurnGuide(AxisAndAlliesView):
    @documented("get_guide", {200: Guide})
    def get(self, request: Request, id: UUID) -> Response:
        """A newcomer's guide to the present turn, by this edition's rules and the table's options."""
        return Response(guide(self.engine.position(self.state)))


class Moves(AxisAndAlliesView):
    checks_the_role = True

    @documented(
        "judge_move",
        {200: MoveRuling},
        MoveQuery,
        [OpenApiParameter("power", str, description="Who moves, if not the power whose turn it is.")],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Whether a move is legal, and why. Nothing is stored, so a spectator may ask too."""
        query, power = self.body(MoveQuery), request.query_params.get("power")
        return Response(self.engine.ask_the_referee(self.state, query, power))
