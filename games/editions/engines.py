"""From a scenario, or a stored set-up, to the rules that play it."""

from games.editions import find_edition, find_scenario
from games.rules.engine import AxisAndAllies
from games.rules.options import Options
from games.rules.setup import Setup, check_options, set_up


def new_game(scenario: str, options: Options | None = None) -> AxisAndAllies:
    chosen = find_scenario(scenario)
    return AxisAndAllies(chosen.edition, set_up(chosen.edition, chosen.board, options or Options()))


def engine_for(setup: Setup) -> AxisAndAllies:
    edition = find_edition(setup.edition)
    setup.board.check()
    check_options(edition, setup.board, setup.options)
    return AxisAndAllies(edition, setup)
