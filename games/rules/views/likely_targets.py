"""Which territories a power is likely to attack, so that a phone can list them first."""

import math
from functools import lru_cache

from games.rules.model.board import Board, Territory
from games.rules.model.position import Position

LIKELY = 12


def likely_targets(game: Position, power: str) -> list[str]:
    if not game.board.has_borders:
        return _nearest(game, power)
    controllers = tuple(here.controller for here in game.state.territories.values())
    return list(_by_borders(game.board, power, tuple(game.state.territories), controllers))


@lru_cache(maxsize=256)
def _by_borders(
    board: Board, power: str, lands: tuple[str, ...], held_by: tuple[str | None, ...]
) -> list[str]:
    """Kept, since it is a quarter of a view's work and most actions move no marker."""
    controllers = dict(zip(lands, held_by, strict=True))
    side = {other.id for other in board.powers if board.allied(power, other.id)}
    bounds, capital = board.power(power).may_enter, board.power(power).capital
    held = {territory for territory, controller in controllers.items() if controller == power}
    friendly = {territory for territory, controller in controllers.items() if controller in side}
    near_seas = {zone for territory in held for zone in board.coast(territory)}
    far_seas = {space for zone in near_seas for space in board.sea_zone(zone).adjacent}
    home = board.distances(capital, 5) if capital else {}

    def nearness(land: Territory) -> int:
        """0 where the power has no border with it and no short crossing to it."""
        if not held.isdisjoint(land.adjacent):
            return 6
        if not near_seas.isdisjoint(land.adjacent):
            return 4
        if not far_seas.isdisjoint(board.coast(land.id)):
            return 2
        return 0 if friendly.isdisjoint(land.adjacent) else 1

    scores = {
        land.id: near + 2 * (land.original_owner in side) + (land.id in home) + land.ipc / 100
        for land in board.territories
        if land.id not in friendly
        and controllers[land.id] is not None
        and (bounds is None or land.id in bounds)
        and (near := nearness(land))
    }
    return sorted(scores, key=lambda territory: -scores[territory])[:LIKELY]


def _nearest(game: Position, power: str) -> list[str]:
    """Without borders: by the distance from its own territories, as far as coordinates are known."""
    home = [place for land in game.held_by(power) if (place := _on_the_globe(land))]
    neutrals_open = game.edition.neutral_fee is not None

    def distance(land: Territory) -> float:
        here = _on_the_globe(land)
        return min((math.dist(here, place) for place in home), default=2) if here else 2

    lands = (
        land
        for land in game.board.territories
        if game.occupied(power, land.id)
        or (neutrals_open and game.controller(land.id) is None and not land.impassable)
    )
    return [land.id for land in sorted(lands, key=lambda land: (distance(land), -land.ipc))[:LIKELY]]


def _on_the_globe(land: Territory) -> tuple[float, float, float] | None:
    """A point on a sphere of radius 1."""
    if land.lat is None or land.lon is None:
        return None
    lat, lon = math.radians(land.lat), math.radians(land.lon)
    return math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)
