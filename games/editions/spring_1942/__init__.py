"""Axis & Allies Spring 1942 (2009)."""

from games.combat.model import CombatRules
from games.core.module import Modules
from games.editions.pieces import EASILY_FORGOTTEN, FIVE_POWER_SPLITS, ORDER_OF_BATTLES, PIECES
from games.rules.model.edition import Edition, FactoryRules, VictoryRules
from games.rules.model.movement import MovementRules
from games.rules.modules.bids import BIDS
from games.rules.modules.clearing import CLEARING
from games.rules.modules.objectives import OBJECTIVES
from games.rules.modules.sightings import SIGHTINGS

SPRING_1942 = Edition(
    id="spring-1942",
    name="Spring 1942",
    units=PIECES,
    modules=Modules(BIDS, OBJECTIVES, SIGHTINGS, CLEARING, ORDER_OF_BATTLES),
    combat=CombatRules(),
    factories=FactoryRules(unplaced="refunded"),
    victory=VictoryRules(
        cities=9, levels={"Minor": 8, "Moderate": 9, "Major": 10, "Decisive": 11, "Total": 12}
    ),
    closable_sea_zone="sz-16",
    reminders=EASILY_FORGOTTEN,
    splits=FIVE_POWER_SPLITS,
    movement=MovementRules(
        infantry="infantry",
        any_ship_escorts=False,
        citations={
            "aa-gun": "Unit Profiles, Anti-aircraft Guns",
            "air": "Unit Profiles, Air Units",
            "assault": "Phase 2, Amphibious Assaults",
            "blitz": "Phase 2, Tanks and Blitzing",
            "canals": "Game Board, Canals",
            "carriers": "Unit Profiles, Fighters",
            "combat-move": "Phase 2, Combat Move",
            "factory": "Unit Profiles, Industrial Complexes",
            "neutrals": "Game Board, Neutral Territories",
            "noncombat-move": "Phase 4, Noncombat Move",
            "sea": "Unit Profiles, Sea Units",
            "spaces": "Game Board, Spaces on the Game Board",
            "straits": "Game Board, Optional Rule",
            "submarines": "Unit Profiles, Submarines",
            "transports": "Unit Profiles, Transports",
        },
    ),
    citations={
        "aa-gun": "Unit Profiles, Anti-aircraft Guns",
        "capital": "Phase 3, Capturing and Liberating Capitals",
        "capture": "Phase 3, Conclude Combat",
        "combat": "Phase 3, Conduct Combat",
        "income": "Phase 6, Collect Income",
        "mobilize": "Phase 5, Mobilize New Units",
        "neutrals": "Game Board, Neutral Territories",
        "purchase": "Phase 1, Purchase Units",
        "raid": "Phase 3, Strategic Bombing Raids",
        "turn": "Order of Play",
        "victory": "Winning the Game",
    },
)
