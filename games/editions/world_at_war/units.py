"""The pieces and technologies: Classic's, with cruisers and the special units.

Costs differ by power and are printed on the set-up charts (1.6), so they come from the board. A cost of 0
here means just that.
"""

from functools import partial

from msgspec.structs import replace

from games.combat.model import UnitType
from games.editions.classic import CLASSIC
from games.rules.model.edition import PricedAfter, UnitBonus

_CLASSIC = {unit.id: replace(unit, cost=0) for unit in CLASSIC.units}
_infantry = partial(UnitType, unit_class="infantry")

UNITS = (
    *(_CLASSIC[unit] for unit in ("infantry", "tank")),
    replace(_CLASSIC["aa-gun"], attack=1, field_gun=True),  # 1.7, 1.8
    *(_CLASSIC[unit] for unit in ("factory", "fighter", "bomber", "submarine", "transport")),
    UnitType("cruiser", "cruiser", "cruisers", "sea", 0, 2, 3, 2, bombards=True),  # 1.4
    _CLASSIC["carrier"],
    replace(_CLASSIC["battleship"], hits=2, damaged_attack=0, damaged_defence=3),  # 1.3
    _infantry("paratrooper", "paratrooper", "paratroopers", "land", 0, 2, 2, 1),  # 1.5
    UnitType(
        "ss-panzer", "SS panzer", "SS panzers", "land", 6, 4, 5, 2, blitzes=True, unit_class="tank"
    ),  # 6.8
    _infantry("ss-panzergrenadier", "SS panzergrenadier", "SS panzergrenadiers", "land", 4, 2, 3, 2),  # 6.9
    UnitType(
        "u-boat-pen",
        "U-boat pen",
        "U-boat pens",
        "sea",
        6,
        defence=2,
        hits=2,
        damaged_attack=0,
        damaged_defence=2,
        shelters=2,
        stationary=True,
    ),  # 6.10
    _infantry(
        "armored-infantry", "armored infantry", "armored infantry", "land", 0, 2, 3, 2, loads_as_tank=True
    ),  # 9.4, 9.5
    _infantry("partisan", "partisan", "partisans", "land", 1, 0, 1, 0, stationary=True),  # 10.6
    _infantry("guard", "guard", "guards", "land", 0, 2, 3, 2),  # 10.7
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

_technology = CLASSIC.technology
TECHNOLOGIES = (
    _technology("jet-power"),
    replace(
        _technology("rockets"),
        summary="An AA gun strikes a factory up to 3 spaces away, or hits infantry in or beside its area.",
    ),
    _technology("super-submarines"),
    replace(
        _technology("long-range-aircraft"),
        units={unit.id: UnitBonus(move=2) for unit in UNITS if unit.domain == "air"},
    ),
    replace(
        _technology("industrial-technology"),
        summary="Every unit but infantry, of any kind, costs 1 IPC less.",
        units={unit.id: UnitBonus(cost=-1) for unit in UNITS if unit.unit_class != "infantry"},
    ),
    replace(
        _technology("heavy-bombers"),
        summary="Up to two heavy bombers may be built, which roll three dice while armed.",
        units={},
    ),
)
