"""Room for new units on an incomplete board: what is asked before placing, and what needs no asking."""

from collections.abc import Mapping, Sequence

from games.combat.model import merged, without
from games.core.module import Replaceable
from games.rules.model.board import Territory
from games.rules.model.decision import Decision
from games.rules.model.position import Position
from games.rules.turn.factories import fill_factories
from games.rules.turn.missing_board_facts import Wanted, know_these

Units = Mapping[str, int]


def _sites(game: Position, economy: str) -> list[Territory]:
    return [land for land in game.lands_of(economy) if game.held_all_turn(economy, land.id)]


def likeliest_blanks(game: Position, economy: str, sites: Sequence[Territory]) -> Wanted:
    """The home territory and known factories, or else where there are factories, or else what it holds."""
    homes = (economy, game.board.economy(economy).capital)
    likely = (land for land in sites if land.id in homes or game.state.territories[land.id].factory)
    may_build = (land for land in sites if land.ipc or "ipc" in land.unknown)
    may_hold = game.board.territories if game.board.unlisted_income(economy) > 0 else ()
    return (
        {land.id: land.unknown for land in likely if land.unknown}
        or {land.id: ("factory",) for land in may_build if "factory" in land.unknown}
        or {land.id: ("owner",) for land in may_hold if "owner" in land.unknown}
    )


@Replaceable
def blanks_hiding_room(game: Position, economy: str, units: Units, /) -> Wanted:
    """What to ask next about units that have no known room. Nothing, once no answer could make any."""
    return likeliest_blanks(game, economy, _sites(game, economy))


@Replaceable
def fit_unlisted(game: Position, economy: str, units: Units, /) -> dict[str, int]:
    """Those of the units that its territories of unknown value may take, since their sum is known."""
    room = game.board.unlisted_income(economy)
    if room <= 0 or blanks_hiding_room(game, economy, units):
        return {}
    if game.edition.factories.originals_unlimited:
        return dict(units)
    fitting = {}
    for unit in sorted(units, key=lambda unit: -game.types(economy)[unit].cost):
        fitting[unit] = min(units[unit], room)
        room -= fitting[unit]
    return merged(fitting)


def beyond_known_room(game: Position, economy: str) -> dict[str, int]:
    """The waiting units, other than new factories, that no territory is known to take."""
    types = game.types(economy)
    waiting = {unit: count for unit, count in game.unplaced(economy).items() if not types[unit].factory}
    return without(waiting, merged(*fill_factories(game, economy, waiting).values()))


def room_in_doubt(game: Position, economy: str) -> Wanted:
    left = beyond_known_room(game, economy)
    left = left and without(left, fit_unlisted(game, economy, left))
    return blanks_hiding_room(game, economy, left) if left else {}


def know_room(game: Decision, economy: str) -> None:
    """Ask, a few blanks at a time, until the waiting units fit or are known not to."""
    while not game.replaying and (wanted := room_in_doubt(game, economy)):
        know_these(game, wanted)
