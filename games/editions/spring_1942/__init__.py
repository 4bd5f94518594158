"""Axis & Allies Spring 1942 (2009)."""

from games.combat.model import CombatRules
from games.editions.pieces import FIVE_POWER_SPLITS, PIECES
from games.rules.edition import Edition, FactoryRules, VictoryRules

SPRING_1942 = Edition(
    id="spring-1942",
    name="Spring 1942",
    units=PIECES,
    combat=CombatRules(),
    factories=FactoryRules(unplaced="refunded"),
    victory=VictoryRules(
        cities=9, levels={"Minor": 8, "Moderate": 9, "Major": 10, "Decisive": 11, "Total": 12}
    ),
    closable_sea_zone="sz-16",
    splits=FIVE_POWER_SPLITS,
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
    },
)
