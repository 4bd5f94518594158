"""From a request, in a player's terms, to the engagement and orders that the odds and the board share."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from games.combat.model import (
    Contingent,
    Engagement,
    Orders,
    Tactics,
    Theatre,
    UnitType,
    in_condition,
    merged,
    with_rockets,
    without,
)
from games.combat.odds import Wave
from games.core.refusal import malformed
from games.editions import find_edition
from games.editions.calculator.requests import OddsAttacker, OddsContingent, OddsFleet, OddsRequest

Types = dict[str, UnitType]


class Declaration(NamedTuple):
    """The arguments of `battle_odds`, in order."""

    engagement: Engagement
    attacker: Orders
    defender: Orders
    later_waves: tuple[Wave, ...]


def declare(request: OddsRequest) -> Declaration:
    """Refuses ids that the edition lacks. Whether the battle can be fought is left to `battle_cost`."""
    if request.sea_battle and request.kind == "sea":
        raise malformed("Only a land battle can have a sea battle before it.", "no-landing")
    reader = _Reader(request)
    first = reader.wave(request.attacker, leads=True)
    later = tuple(reader.wave(attacker, leads=False) for attacker in request.waves)
    defender = Orders(
        request.defender.order_of_loss, submerge=request.defender.submerge, aim_gun=request.defender.aim_gun
    )
    return Declaration(first.engagement, first.orders, defender, later)


class _Reader:
    def __init__(self, request: OddsRequest) -> None:
        self._request = request
        self._edition = find_edition(request.edition)
        self._rules = self._edition.combat_rules(request.house_rules)
        self._edition.check_units(request.defender.order_of_loss)
        self._defender = self._contingent("defender", request.defender, self._types(request.defender))
        self._defenders = (self._defender, *self._allies("ally", request.defender.allies))

    def wave(self, attacker: OddsAttacker, leads: bool) -> Wave:
        types = self._types(attacker)
        self._check_ids(
            attacker.order_of_loss, attacker.bombard, attacker.paratroopers, attacker.seaborne or ()
        )
        self._check_ids(attacker.units, attacker.damaged, attacker.rockets, *attacker.cargo)
        self._check_allowances(attacker.tactics)
        sea = self._sea_battle(types) if leads else None
        if sea and any(attacker.bombard.values()) and not attacker.seaborne:
            raise malformed("Ships cannot bombard after a sea battle.", "no-bombardment")
        seaborne = _seaborne(attacker, types)
        carried = merged(seaborne, attacker.paratroopers)
        if beyond := without(carried, attacker.units):
            raise malformed(f"More {types[next(iter(beyond))].plural} land or drop than are among `units`.")
        force = Contingent(
            "attacker",
            without(attacker.units, carried),
            types,
            attacker.damaged,
            attacker.cargo,
            attacker.rockets,
        )
        theatre = Theatre(force, self._defenders, attacker.tactics)
        land, sea = (theatre, sea) if self._request.kind == "land" else (None, theatre)
        engagement = Engagement(self._rules, land, sea, seaborne, attacker.bombard, attacker.paratroopers)
        return Wave(engagement, Orders(*(getattr(attacker, name) for name in Orders.__struct_fields__)))

    def _sea_battle(self, types: Types) -> Theatre | None:
        battle = self._request.sea_battle
        if battle is None:
            return None
        defender = self._contingent(
            "defender", battle.defender, self._types(replace(self._request.defender, conditions=()))
        )
        allies = self._allies("ally-at-sea", battle.allies)
        return Theatre(
            self._contingent("attacker", battle.attacker, types), (defender, *allies), battle.tactics
        )

    def _allies(self, name: str, allies: Iterable[OddsContingent]) -> list[Contingent]:
        return [self._contingent(f"{name}-{n}", ally, self._types(ally)) for n, ally in enumerate(allies, 1)]

    def _contingent(self, power: str, force: OddsFleet, types: Types) -> Contingent:
        rockets = force.rockets if isinstance(force, OddsContingent) else {}
        self._check_ids(force.units, force.damaged, rockets, *force.cargo)
        special = self._rules.doctrine.special_transports
        return Contingent(
            power, force.units, types, force.damaged, force.cargo, rockets, special.most if special else 0
        )

    def _types(self, power: OddsAttacker | OddsContingent) -> Types:
        types, doctrine = (
            self._edition.unit_types(power.technologies, self._request.house_rules),
            self._rules.doctrine,
        )
        role = "attacker" if isinstance(power, OddsAttacker) else "defender"
        known = {condition.id: condition for condition in doctrine.conditions if condition.role == role}
        if unknown := set(power.conditions) - known.keys():
            raise malformed(
                f"{self._edition.name} has no condition {min(unknown)!r} for the {role}.", "unknown-condition"
            )
        if doctrine.rocket_artillery and any(
            self._edition.technology(t).rocket_range for t in power.technologies
        ):
            types = with_rockets(types, doctrine)
        return in_condition(types, (known[id] for id in power.conditions))

    def _check_allowances(self, tactics: Tactics) -> None:
        doctrine = self._rules.doctrine
        for used, allowance, name in (
            (tactics.banzai, doctrine.banzai, "banzai attacks"),
            (tactics.marines, doctrine.marines, "marines"),
        ):
            if allowance and used > allowance.most:
                raise malformed(f"A turn has at most {allowance.most} {name}, not {used}.", "over-the-limit")

    def _check_ids(self, *forces: Iterable[str]) -> None:
        self._edition.check_units(unit for force in forces for unit in force)


def _seaborne(attacker: OddsAttacker, types: Mapping[str, UnitType]) -> dict[str, int]:
    if attacker.seaborne is not None or not any(attacker.bombard.values()):
        return merged(attacker.seaborne or {})
    on_foot = without(attacker.units, attacker.paratroopers)
    return {unit: count for unit, count in on_foot.items() if types[unit].domain == "land"}
