"""From a stored set-up to the rules that play it. A table reaches a game through here alone."""

from games.awaw.engine import AWorldAtWar
from games.awaw.setup import CAMPAIGN, CampaignSetup
from games.core.codec import checked
from games.core.engine import AnyEngine
from games.editions import engines
from games.rules.turn.setup import Setup


def engine_for(setup: object) -> AnyEngine:
    """From a set-up's parsed JSON, be it stored or from a file."""
    if isinstance(setup, dict) and setup.get("edition") == CAMPAIGN:
        return AWorldAtWar(checked(setup, CampaignSetup, "setup"))
    return engines.engine_for(checked(setup, Setup, "setup"))
