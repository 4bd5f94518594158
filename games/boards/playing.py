"""A sheet and an edition's rules make a game."""

from msgspec.structs import replace

from games.boards.checks import SheetFinding, check
from games.boards.printed import board_of
from games.boards.sheet import BoardSheet
from games.core.refusal import Refused, illegal
from games.editions import find_scenario
from games.editions.engines import engine_for
from games.rules.board import Board
from games.rules.edition import Edition
from games.rules.engine import AxisAndAllies
from games.rules.options import Options
from games.rules.setup import Setup, set_up


def findings(sheet: BoardSheet, edition: Edition) -> list[SheetFinding]:
    """The sheet's own checks. If none blocks, the rules are asked too."""
    found = check(sheet, edition)
    if all(finding.weight != "blocks" for finding in found):
        try:
            engine_for(_set_up(edition, board_of(sheet, edition), Options()))
        except Refused as refused:
            found.insert(0, SheetFinding("blocks", "powers", refused.refusal.message))
    return found


def playable(sheet: BoardSheet, edition: Edition) -> Board:
    if blocking := [finding.text for finding in findings(sheet, edition) if finding.weight == "blocks"]:
        raise illegal("sheet-not-ready", " ".join(["The sheet is not ready for these rules.", *blocking]))
    return board_of(sheet, edition)


def game_on(sheet: BoardSheet, scenario: str, options: Options) -> AxisAndAllies:
    """The scenario gives its rules, and the name under which leagues count the game."""
    edition = find_scenario(scenario).edition
    return engine_for(replace(_set_up(edition, playable(sheet, edition), options), scenario=scenario))


def _set_up(edition: Edition, board: Board, options: Options) -> Setup:
    """The book's ways to win hold only where this board allows them."""
    victory = edition.victory
    if sum(land.victory_city is not None for land in board.territories) < (victory.cities or 0):
        victory = replace(victory, cities=None)
    if victory.production_side not in board.sides:
        victory = replace(victory, production_side=None, production=None)
    return set_up(replace(edition, victory=victory), board, options)
