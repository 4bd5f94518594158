"""What a game has learned about its board, written onto a sheet for the next game."""

from typing import Literal

from msgspec.structs import replace

from games.boards.printed import base_of, sheet_from, territory_line
from games.boards.sheet import NEUTRAL, BoardSheet, SheetPower, SheetTerritory, spelling
from games.core.values import Value
from games.rules.model.board import Board, Territory
from games.rules.model.position import Position

Prefer = Literal["sheet", "game"]
_FACTS = {"ipc": "value", "owner": "owner", "factory": "factory", "region": "region"}


class SheetWithAnswers(Value, frozen=True):
    """`changes` say what the game's answers do to the sheet.

    `clashes` are facts that the sheet has been given since the game began, and that the game has otherwise.
    """

    sheet: BoardSheet
    changes: list[str]
    clashes: list[str]


def with_answers(game: Position, began: Board, sheet: BoardSheet | None, prefer: Prefer) -> SheetWithAnswers:
    """`began` is the game's board at set-up. Without a `sheet`, one is made from that."""
    merge = _Merge(game, began, sheet or sheet_from(began, game.edition), prefer)
    if learned := game.state.learned:
        for land in learned.territories.values():
            merge.territory(land)
        for power, costs in learned.costs.items():
            merge.costs(power, costs)
    merged = replace(
        merge.sheet, powers=tuple(merge.powers.values()), territories=tuple(merge.lands.values())
    )
    return SheetWithAnswers(merged, merge.changes, merge.clashes)


class _Merge:
    def __init__(self, game: Position, began: Board, sheet: BoardSheet, prefer: Prefer) -> None:
        self.game, self.began, self.sheet, self.prefer = game, began, sheet, prefer
        self.base = base_of(sheet)
        self.powers: dict[str, SheetPower] = {power.id: power for power in sheet.powers}
        self.lands: dict[str, SheetTerritory] = {land.id: land for land in sheet.territories}
        self.changes: list[str] = []
        self.clashes: list[str] = []

    def territory(self, land: Territory) -> None:
        ours = territory_line(land, self.base)
        blank = SheetTerritory(land.id, land.name)
        was = territory_line(self.began.territory(land.id), self.base) if self.began.has(land.id) else blank
        same_name = (line for line in self.lands.values() if spelling(line.name) == spelling(land.name))
        line = self.lands.get(land.id) or next(same_name, None)
        if line is None:
            if was is not blank and not self._overrules(f"{land.name}: removed from the sheet"):
                return
            self.changes.append(f"{land.name}: added")
            line = blank
        for fact, word in _FACTS.items():
            answer = getattr(ours, fact)
            if fact == "owner" and answer not in (NEUTRAL, *self.powers):
                continue
            if self._takes(f"{land.name}, {word}", answer, getattr(was, fact), getattr(line, fact)):
                line = replace(line, **{fact: answer})
        self.lands[line.id] = line

    def costs(self, power: str, costs: dict[str, int]) -> None:
        if (line := self.powers.get(power)) is None:
            return
        types, was = self.game.types(power), self.began.power(power).costs
        taken = {
            unit: cost
            for unit, cost in costs.items()
            if self._takes(f"{line.name}, {types[unit].name}", cost, was.get(unit), line.costs.get(unit))
        }
        self.powers[power] = replace(line, costs=line.costs | taken)

    def _takes(self, what: str, answer: object, at_set_up: object, on_sheet: object) -> bool:
        if answer in (None, at_set_up, on_sheet):
            return False
        clash = f"{what}: {self._said(on_sheet)} on the sheet, {self._said(answer)} in this game"
        if on_sheet not in (None, at_set_up) and not self._overrules(clash):
            return False
        self.changes.append(f"{what}: {self._said(answer)}")
        return True

    def _overrules(self, clash: str) -> bool:
        self.clashes.append(clash)
        return self.prefer == "game"

    def _said(self, fact: object) -> str:
        if isinstance(fact, bool):
            return "yes" if fact else "no"
        return self.powers[fact].name if isinstance(fact, str) and fact in self.powers else str(fact)
