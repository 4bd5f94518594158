"""What the economy's forms share."""

from typing import Any

from games.awaw.campaign import Campaign
from games.awaw.powers import MajorPower, named


def asking_power(
    game: Campaign, power: MajorPower | None = None, movers_only: bool = False
) -> dict[str, Any]:
    """The arguments of a form that has a `power`: fixed if it is known, or else offered, the movers first."""
    if power:
        return {"fixed": {"power": power}}
    powers = named((movers_only and game.moving()) or [*game.moving(), *game.in_play()])
    return {"choices": {"power": powers}, "defaults": {"power": next(iter(powers), None)}}
