"""A sheet and an edition's rules make a game."""

from msgspec.structs import replace

from games.boards.checks import SheetFinding, check
from games.boards.printed import board_of
from games.boards.sheet import BoardSheet
from games.core.refusal import Refused, illegal
from games.editions import find_scenario
from games.editions.engines import new_game, set_up_on
from games.rules.engine import AxisAndAllies
from games.rules.model.board import Board
from games.rules.model.edition import Edition
from games.rules.model.options import Options


def findings(sheet: BoardSheet, edition: Edition) -> list[SheetFinding]:
    """The sheet's own checks. If none blocks, the rules are asked too."""
    found = check(sheet, edition)
    if all(finding.weight != "blocks" or finding.part == "victory" for finding in found):
        try:
            set_up_on(edition, board_of(replace(sheet, victory=None), edition), Options())
        except Refused as refused:
            found.insert(0, SheetFinding("blocks", "powers", refused.refusal.message))
    return found


def playable(sheet: BoardSheet, edition: Edition) -> Board:
    """With no way to win it still plays, since a table can set a target or name the winner."""
    found = (finding for finding in findings(sheet, edition) if finding.part != "victory")
    if blocking := [finding.text for finding in found if finding.weight == "blocks"]:
        raise illegal("sheet-not-ready", " ".join(["The sheet is not ready for these rules.", *blocking]))
    return board_of(sheet, edition)


def game_on(sheet: BoardSheet, scenario: str, options: Options) -> AxisAndAllies:
    """The scenario gives its rules."""
    return new_game(scenario, options, playable(sheet, find_scenario(scenario).edition))
