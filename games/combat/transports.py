"""What one transport carries, for the battle board and the referee of moves alike."""

from collections.abc import Mapping

from games.combat.model import CombatRules, UnitType


def can_be_cargo(unit: UnitType) -> bool:
    return unit.domain == "land" and not (unit.factory or unit.stationary)


def loads_as_infantry(unit: UnitType) -> bool:
    return unit.is_infantry and not (unit.loads_as_tank or unit.stationary)


def fits_one_transport(load: Mapping[str, int], types: Mapping[str, UnitType], rules: CombatRules) -> bool:
    if not all(can_be_cargo(types[unit]) for unit, count in load.items() if count):
        return False
    total = sum(load.values())
    infantry = sum(count for unit, count in load.items() if loads_as_infantry(types[unit]))
    return total <= 1 or (total == 2 and infantry >= (1 if rules.transport_carries_extra_infantry else 2))


def capacity_in_words(rules: CombatRules) -> str:
    if rules.transport_carries_extra_infantry:
        return "one land unit and one more infantry"
    return "two infantry or one other land unit"
