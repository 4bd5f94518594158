"""Which major powers are allies in Europe: those at war with a common enemy (50.522)."""

from games.awaw.campaign import Campaign
from games.awaw.powers import MajorPower

EUROPEAN_POWERS: tuple[MajorPower, ...] = ("germany", "italy", "britain", "france", "usa", "russia")


def european_enemies(game: Campaign, power: MajorPower) -> list[MajorPower]:
    """A war with Japan does not count (50.32C)."""
    return [other for other in EUROPEAN_POWERS if power in EUROPEAN_POWERS and game.at_war(power, other)]


def allies_of(game: Campaign, power: MajorPower) -> list[MajorPower]:
    enemies = european_enemies(game, power)
    others = (other for other in game.in_play() if other in EUROPEAN_POWERS and other != power)
    return [other for other in others if any(game.at_war(other, enemy) for enemy in enemies)]
