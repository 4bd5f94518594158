"""A file's costs: a row for each, or a chart with the units down and the powers across."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from games.boards import cells
from games.boards.cells import Index
from games.boards.columns import UNIT_NAMES
from games.boards.near_names import NEW, Doubts
from games.boards.sheet import SheetPower
from games.files.reading import Row

_UNITS = Index("unit", UNIT_NAMES)


def cost_in(row: Row, column: str) -> int | None:
    return cells.number(row, column, 1, 999)


@dataclass
class CostReader:
    """It changes `powers` in place. `across` are a chart's columns, with their headings."""

    powers: dict[str, SheetPower]
    names: Index
    across: Mapping[str, str]
    doubts: Doubts
    ignored: list[str] = field(default_factory=list)

    def read(self, rows: Sequence[Row]) -> None:
        """A cost that names no power is every power's, unless a power has one of its own."""
        seen: dict[tuple[str | None, str | None], Row] = {}
        for row in sorted(self._one_cost_each(rows), key=lambda row: not cells.is_blank(row, "power")):
            power, unit = self.names.read(row, "power"), _UNITS.read(row, "unit")
            if (first := seen.setdefault((power, unit), row)) is not row:
                raise row.error("unit", f"This cost is already in row {first.number}.")
            if not self.powers:
                raise row.error("unit", "A cost needs a power to pay it, and none is listed.")
            if unit and (cost := cost_in(row, "cost")):
                for id in [power] if power else self.powers:
                    self.powers[id] = replace(self.powers[id], costs=self.powers[id].costs | {unit: cost})

    def _one_cost_each(self, rows: Sequence[Row]) -> list[Row]:
        payers = {column: power for column, title in self.across.items() if (power := self._payer(title))}
        charted = [row for row in rows if "cost" not in row.cells]
        if charted and not payers and not self.doubts.open:
            message = "A cost needs a column headed cost, or headed by a power of the sheet."
            raise charted[0].error("unit", message)
        single = [row for row in rows if "cost" in row.cells]
        for row in rows:
            for column in (column for column in payers if row[column]):
                cost = {"unit": row["unit"], "power": payers[column], "cost": row[column]}
                single.append(Row(row.number, cost, row.sheet, titles={"cost": f"“{self.across[column]}”"}))
        return single

    def _payer(self, heading: str) -> str | None:
        """The name of the power that a chart's column is for, if it is for one."""
        if (id := self.names.get(heading)) is None:
            named = set(map(self.names.get, self.across.values()))
            unnamed = {id: power.name for id, power in self.powers.items() if id not in named}
            near = {id: unnamed[id] for id in self.names.near(heading, unnamed)}
            if (id := self.doubts.settle("power", heading, near)) == NEW:
                self.ignored.append(f"column {heading}")
        return self.powers[id].name if id in self.powers else None
