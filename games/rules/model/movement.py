"""Where the editions' movement rules differ."""

from typing import Literal

from games.core.values import Value

MoveTopic = Literal[
    "aa-gun",
    "air",
    "assault",
    "blitz",
    "canals",
    "carriers",
    "combat-move",
    "factory",
    "limits",
    "mechanized",
    "neutrals",
    "noncombat-move",
    "paratroopers",
    "rockets",
    "sea",
    "spaces",
    "straits",
    "submarines",
    "transports",
]


class MovementRules(Value, frozen=True):
    """The defaults are Anniversary's."""

    infantry: str  # the unit that jumps from bombers and rides with tanks
    citations: dict[MoveTopic, str]
    only_warships_block: bool = True  # otherwise submarines and transports make a sea zone hostile too
    submarines_slip_through: bool = True  # a hostile sea zone, unless it holds a destroyer
    ships_may_flee: bool = True  # leaving a hostile sea zone is a combat move, even without a battle
    any_ship_escorts: bool = True  # an amphibious assault; otherwise only ships that bombard
    cargo_must_assault: bool = True  # if it was loaded in the combat move
    offloads_in_one_territory: bool = True  # otherwise a noncombat move may split a load
    new_carriers_take_planes: bool = True  # a fighter may wait at sea for a carrier placed this turn

    def section(self, topic: MoveTopic) -> str:
        """A book without the topic is cited for how units move at all."""
        return self.citations.get(topic, self.citations["combat-move"])
