"""The pieces and technologies: Classic's, with cruisers and the special units.

Costs differ by power and are printed on the set-up charts (1.6), so they come from the board. A cost of 0
here means just that.
"""

from msgspec.structs import replace

from games.combat.model import UnitType
from games.editions.classic import CLASSIC
from games.rules.edition import PricedAfter, UnitBonus

_CLASSIC = {unit.id: replace(unit, cost=0) for unit in CLASSIC.units}

UNITS = (
    *(_CLASSIC[unit] for unit in ("infantry", "tank", "aa-gun", "factory", "fighter", "bomber")),
    *(_CLASSIC[unit] for unit in ("submarine", "transport")),
    UnitType("cruiser", "cruiser", "cruisers", "sea", 0, 2, 3, 2, bombards=True),  # 1.4
    _CLASSIC["carrier"],
    replace(_CLASSIC["battleship"], hits=2),  # 1.3
    UnitType("paratrooper", "paratrooper", "paratroopers", "land", 0, 2, 2, 1),  # 1.5
    UnitType("ss-panzer", "SS panzer", "SS panzers", "land", 6, 4, 5, 2, blitzes=True),  # 6.8
    UnitType("ss-panzergrenadier", "SS panzergrenadier", "SS panzergrenadiers", "land", 4, 2, 3, 2),  # 6.9
    UnitType("u-boat-pen", "U-boat pen", "U-boat pens", "land", 6, anti_aircraft=2),  # 6.10
    UnitType("armored-infantry", "armored infantry", "armored infantry", "land", 0, 2, 3, 2),  # 9.4
    UnitType("partisan", "partisan", "partisans", "land", 1, 0, 1, 0),  # 10.6
    UnitType("guard", "guard", "guards", "land", 0, 2, 3, 2),  # 10.7
    replace(  # 11.2
        _CLASSIC["bomber"], id="heavy-bomber", name="heavy bomber", plural="heavy bombers", attack_dice=3
    ),
)

PRICED_AFTER = {
    "paratrooper": PricedAfter("infantry", 1),
    "armored-infantry": PricedAfter("infantry", 1),
    "guard": PricedAfter("infantry", 1),
    "heavy-bomber": PricedAfter("bomber"),
}

COMBAT = CLASSIC.combat

_technology = CLASSIC.technology
TECHNOLOGIES = (
    _technology("jet-power"),
    _technology("rockets"),
    _technology("super-submarines"),
    replace(
        _technology("long-range-aircraft"),
        units={unit.id: UnitBonus(move=2) for unit in UNITS if unit.domain == "air"},
    ),
    replace(
        _technology("industrial-technology"),
        summary="Every unit but infantry and paratroopers costs 1 IPC less.",
        units={unit.id: UnitBonus(cost=-1) for unit in UNITS if unit.id not in ("infantry", "paratrooper")},
    ),
    replace(
        _technology("heavy-bombers"),
        summary="Up to two heavy bombers may be built, which roll three dice while armed.",
        units={},
    ),
)
