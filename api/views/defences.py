"""The defender's forces, entered on their own phone before a battle is declared."""

from typing import Annotated, cast
from uuid import UUID

from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from api.openapi import documented
from api.views.base import AxisAndAlliesView
from games.combat.model import Force, merged
from games.core.codec import from_json, to_json
from games.core.refusal import illegal, malformed
from games.core.values import Id, Value
from games.rules.fighting.neutral_armies import is_neutral_army
from games.rules.model.declarations import Loads
from games.rules.model.position import Position
from games.rules.model.state import State
from games.rules.views.books import BattleReport
from games.tables.extras import defences
from games.tables.models import Defence, Game
from games.tables.table import HostedTable, locked

FewPowers = Meta(max_length=20)


class Defenders(Value, frozen=True):
    """By power, as a battle's declaration takes them. `cargo` and `damaged` are for a sea zone."""

    units: Annotated[dict[Id, Force], FewPowers]
    cargo: Annotated[dict[Id, Loads], FewPowers] = {}
    damaged: Annotated[dict[Id, Force], FewPowers] = {}


class DefendersEntered(Value, frozen=True):
    turn_id: Id
    defenders: Defenders


class DefendersWanted(Value, frozen=True):
    """`power` is the attacker."""

    turn_id: Id
    power: Id


class SpaceDefence(Value, frozen=True):
    """`asked_by` is the power that waits for it, and `seat` the one that entered `defenders`."""

    space: str
    asked_by: str | None
    defenders: Defenders | None
    seat: str | None


class TurnDefences(Value, frozen=True):
    """The present turn's, for the spaces where no battle has begun since."""

    turn_id: str
    spaces: list[SpaceDefence]


def _outstanding(game: Game, position: Position) -> list[Defence]:
    kept = list(game.defences.filter(turn_id=position.state.turn.id).order_by("pk"))
    if not kept:
        return []
    lines = game.book_lines.filter(book="battles", version__gt=min(row.version for row in kept))
    reports = [(line.version, from_json(line.line, BattleReport)) for line in lines]
    fought = [(version, report.site) for version, report in reports if not report.abandoned]
    fought += [(game.version + 1, battle.site) for battle in position.state.battles.values()]
    return [
        row
        for row in kept
        if not any(v > row.version and row.space in (site.territory, site.sea_zone) for v, site in fought)
    ]


def _check(position: Position, defenders: Defenders) -> None:
    """Only their names. The declaration that uses them is checked like any other."""
    if strangers := (defenders.cargo.keys() | defenders.damaged.keys()) - defenders.units.keys():
        raise malformed(f"{min(strangers)!r} has cargo or damage here, but no ships.")
    for power, units in defenders.units.items():
        if not is_neutral_army(position, power) and position.allied(position.power, power):
            raise illegal("friendly", f"{position.name(power)} does not defend in this turn.")
        cargo = defenders.cargo.get(power, ())
        position.edition.check_units(merged(units, defenders.damaged.get(power, {}), *cargo))


class DefencesView(AxisAndAlliesView):
    def position_at(self, table: HostedTable) -> Position:
        return self.engine.position(cast(State, table.state))

    def listed(self) -> Response:
        position = self.engine.position(self.state)
        spaces = [
            SpaceDefence(
                row.space,
                row.asked_by or None,
                from_json(row.defenders, Defenders) if row.defenders else None,
                row.seat or None,
            )
            for row in _outstanding(self.game, position)
        ]
        return Response(TurnDefences(position.state.turn.id, spaces))


class Defences(DefencesView):
    @documented("list_defences", {200: TurnDefences})
    def get(self, request: Request, id: UUID) -> Response:
        """Where defenders are asked for or entered. The game's socket says when to ask again."""
        return self.listed()


class DefenceOfSpace(DefencesView):
    @documented("enter_defenders", {200: TurnDefences}, DefendersEntered)
    def put(self, request: Request, id: UUID, space: str) -> Response:
        """Tell the attacker's phone who defends a territory or a sea zone. Nothing enters the log."""
        sent = self.body(DefendersEntered)
        with locked(id) as table:
            position = self.position_at(table)
            enemies = [power for power in position.state.powers if not position.allied(position.power, power)]
            defences.check_right(table, self.phone, sent.turn_id, enemies)
            position.board.space(space)
            _check(position, sent.defenders)
            seat = self.phone.seat.name if self.phone.seat else ""
            defences.keep(table, space, defenders=to_json(sent.defenders), seat=seat, asked_by="")
        return self.listed()


class DefenceRequest(DefencesView):
    @documented("ask_for_defenders", {200: TurnDefences}, DefendersWanted)
    def put(self, request: Request, id: UUID, space: str) -> Response:
        """Call the other side's phones to enter who defends a space, unless they have already."""
        sent = self.body(DefendersWanted)
        with locked(id) as table:
            position = self.position_at(table)
            defences.check_right(table, self.phone, sent.turn_id, position.acting)
            position.board.space(space)
            if position.board.power(sent.power).id not in position.acting:
                raise illegal("out-of-turn", f"It is not the turn of {position.name(sent.power)}.")
            if not any(row.space == space and row.defenders for row in _outstanding(table.game, position)):
                defences.keep(table, space, asked_by=sent.power, defenders="", seat="")
        return self.listed()

    @documented("stop_asking_for_defenders", {200: TurnDefences})
    def delete(self, request: Request, id: UUID, space: str) -> Response:
        """End the call. Defenders that were entered stay."""
        with locked(id) as table:
            position = self.position_at(table)
            defences.check_right(table, self.phone, position.state.turn.id, position.acting)
            defences.withdraw_request(table, space)
        return self.listed()
