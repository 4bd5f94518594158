"""The books kept beside the log: each power's ledger, the production chart and finished battles."""

from collections.abc import Iterator

from msgspec.structs import force_setattr

from games.combat.battle import Battle, Happening, SpaceResult, results_by_space
from games.core.engine import BookRecord
from games.core.values import Value
from games.rules.model import events as e
from games.rules.model.position import Position
from games.rules.model.state import BattleSite


class LedgerLine(Value, frozen=True):
    power: str
    round: int
    item: e.Item
    text: str
    ipcs: int
    balance: int


class ChartPoint(Value, frozen=True):
    """Every power's standing as `turn` began. `markers` are the territories not held as at set-up."""

    round: int
    turn: str
    production: dict[str, int]
    ipcs: dict[str, int]
    victory_cities: dict[str, int]
    turn_id: str
    markers: dict[str, str | None]


class BattleReport(Value, frozen=True):
    """`spaces` tells the result apart for the sea zone and the territory. It follows from `history`."""

    round: int
    site: BattleSite
    board: Battle
    history: tuple[Happening, ...]
    abandoned: bool
    aftermath: tuple[str, ...] = ()
    spaces: tuple[SpaceResult, ...] = ()

    def __post_init__(self) -> None:
        if not (self.spaces or self.abandoned):  # a new report, or one that was stored without them
            force_setattr(self, "spaces", results_by_space(self.site.engagement, self.history))


def chart_point(game: Position) -> ChartPoint:
    turn, powers = game.state.turn, game.state.powers
    production = {power: game.production(power) for power in powers}
    treasuries = {power: sum(map(game.ipcs, game.board.economies_of(power))) for power in powers}
    cities = {power: game.cities(power) for power in powers}
    markers = {
        t.id: holder for t in game.board.territories if (holder := game.controller(t.id)) != t.controller
    }
    return ChartPoint(turn.round, game.power, production, treasuries, cities, turn.id, markers)


def records(before: Position, event: e.Event, after: Position) -> Iterator[BookRecord]:
    round_ = after.state.turn.round
    match event:
        case e.TreasuryChanged(power, ipcs, item, text):
            yield BookRecord("ledger", power, LedgerLine(power, round_, item, text, ipcs, after.ipcs(power)))
        case e.TurnBegan():
            yield BookRecord("chart", "", chart_point(after))
        case e.BattleEnded(battle_id, abandoned, aftermath):
            battle = before.state.battles[battle_id]
            report = BattleReport(round_, battle.site, battle.board, battle.history, abandoned, aftermath)
            yield BookRecord("battles", battle_id, report)
