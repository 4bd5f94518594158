"""Which territories a power is likely to attack, so that a phone can list them first."""

from games.rules.board import Territory
from games.rules.war import War

LIKELY = 12


def likely_targets(war: War, power: str) -> list[str]:
    side = set(war.side_powers(war.board.power(power).side))
    bounds = war.board.power(power).may_enter
    held = {territory for territory, here in war.state.territories.items() if here.controller == power}
    friendly = {territory for territory, here in war.state.territories.items() if here.controller in side}
    near_seas = {zone for territory in held for zone in war.board.coast(territory)}
    far_seas = {space for zone in near_seas for space in war.board.sea_zone(zone).adjacent}
    capital = war.board.power(power).capital
    home = war.board.distances(capital, 5) if capital else {}

    def nearness(land: Territory) -> int:
        """0 where the power has no border with it and no short crossing to it."""
        if not held.isdisjoint(land.adjacent):
            return 6
        if not near_seas.isdisjoint(land.adjacent):
            return 4
        if not far_seas.isdisjoint(war.board.coast(land.id)):
            return 2
        return 0 if friendly.isdisjoint(land.adjacent) else 1

    scores = {
        land.id: near + 2 * (land.original_owner in side) + (land.id in home) + land.ipc / 100
        for land in war.board.territories
        if land.id not in friendly
        and war.controller(land.id) is not None
        and (bounds is None or land.id in bounds)
        and (near := nearness(land))
    }
    return sorted(scores, key=lambda territory: -scores[territory])[:LIKELY]
