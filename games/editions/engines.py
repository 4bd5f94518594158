"""From a scenario, or a stored set-up, to the rules that play it."""

from msgspec.structs import replace

from games.editions import find_edition, find_scenario
from games.rules.board import Board
from games.rules.engine import AxisAndAllies
from games.rules.options import Options
from games.rules.setup import Setup, check_board, check_options, set_up


def new_game(scenario: str, options: Options | None = None, board: Board | None = None) -> AxisAndAllies:
    """A game by the scenario's edition, on its own board or on the one given."""
    chosen = find_scenario(scenario)
    setup = set_up(chosen.edition, board or chosen.board, options or Options())
    return AxisAndAllies(chosen.edition, replace(setup, scenario=chosen.id))


def engine_for(setup: Setup) -> AxisAndAllies:
    edition = find_edition(setup.edition)
    check_board(edition, setup.board, setup.options)
    check_options(edition, setup.board, setup.options)
    return AxisAndAllies(edition, setup)
