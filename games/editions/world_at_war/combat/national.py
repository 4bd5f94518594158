"""Who has which special units, and whose units fight differently where."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from games.combat.doctrine import Condition
from games.combat.model import Contingent, Engagement, Role, UnitType, merged
from games.editions.world_at_war.combat.allowances import is_open
from games.editions.world_at_war.combat.doctrine import DOCTRINE, SPECIAL_TRANSPORTS
from games.editions.world_at_war.combat.guns import with_rockets
from games.rules.fighting.forces import Forces, forces_of, in_battle, in_calculator, unit_types
from games.rules.fighting.neutral_armies import owner, side_name
from games.rules.model.decision import Decision
from games.rules.model.edition import Edition
from games.rules.model.module import RuleModule
from games.rules.model.notices import BattleDeclared
from games.rules.model.position import Position


def in_condition(types: Mapping[str, UnitType], conditions: Iterable[Condition]) -> dict[str, UnitType]:
    changed = dict(types)
    for condition in conditions:
        for id, unit in changed.items():
            changed[id] = replace(
                unit,
                defence=max(unit.defence, condition.defence.get(id, 0)),
                double_hits=unit.double_hits or id in condition.double_hits,
                morale=unit.morale or id in condition.morale,
            )
    return changed


def _conditions(game: Position, power: str, attacker: str, territory: str) -> list[Condition]:
    """Those that hold for one power's units in the battle for a territory."""
    return [
        condition
        for condition in DOCTRINE.conditions
        if (condition.role == "attacker") == (power == attacker)
        and condition.power in (None, power)
        and condition.territory in (None, territory)
        and condition.against in (None, attacker)
        and condition.round in (None, game.round)
    ]


def _technologies(game: Position, power: str) -> Sequence[str]:
    return game.state.powers[power].technologies if power in game.state.powers else ()


def _equipped(
    force: Contingent, technologies: Sequence[str], conditions: Iterable[Condition], roomy: bool
) -> Contingent:
    types = in_condition(with_rockets(force.types) if "rockets" in technologies else force.types, conditions)
    return replace(force, types=types, special_transports=SPECIAL_TRANSPORTS.most if roomy else 0)


def _in_battle(game: Position, force: Contingent, attacker: str, territory: str | None) -> Contingent:
    power = force.power
    conditions = _conditions(game, power, attacker, territory) if territory else ()
    return _equipped(force, _technologies(game, power), conditions, is_open(game, power, SPECIAL_TRANSPORTS))


def _in_calculator(
    edition: Edition, force: Contingent, role: Role, technologies: Sequence[str], conditions: Sequence[str]
) -> Contingent:
    known = {condition.id: condition for condition in DOCTRINE.conditions if condition.role == role}
    force = in_calculator.usual(
        edition, force, role, technologies, [id for id in conditions if id not in known]
    )
    return _equipped(force, technologies, (known[id] for id in conditions), roomy=True)


def _bars(game: Position, power: str, unit: str) -> Iterator[tuple[str, str]]:
    """Why a power has none of a special unit: a refusal's code, and the end of its sentence."""
    special = DOCTRINE.special_units[unit]
    if power not in special.powers or special.technology not in (None, *_technologies(game, power)):
        yield "no-such-unit", ""
    if game.round < special.from_round:
        yield "too-early", f" before round {special.from_round}"


def _forces(game: Position, power: str) -> Forces:
    return replace(
        forces_of.usual(game, power),
        lacks=tuple(unit for unit in DOCTRINE.special_units if any(_bars(game, power, unit))),
        rocket_gun="aa-gun" if "rockets" in _technologies(game, power) else None,
        special_transports=SPECIAL_TRANSPORTS.most if is_open(game, power, SPECIAL_TRANSPORTS) else 0,
    )


def check_units(game: Decision, power: str, units: Mapping[str, int]) -> None:
    for unit in (unit for unit in merged(units) if unit in DOCTRINE.special_units):
        name, kind, special = (
            side_name(game, power),
            unit_types(game, power)[unit],
            DOCTRINE.special_units[unit],
        )
        for code, when in _bars(game, power, unit):
            game.forbid_by(code, f"{name} has no {kind.plural}{when}.", special.rule)
        if special.most is not None and units[unit] > special.most:
            game.forbid_by("unit-limit", f"{name} has at most {kind.counted(special.most)}.", special.rule)


def _check_battle(game: Decision, battle: BattleDeclared) -> None:
    engagement = battle.site.engagement
    forces = {battle.site.power: engagement.seaborne}
    for c in (*engagement.contingents("attacker"), *engagement.contingents("defender")):
        forces[owner(c)] = merged(forces.get(owner(c), {}), c.units, *c.cargo)
    for power, units in forces.items():
        check_units(game, power, units)
    if battle.site.territory:
        _check_conditions(game, engagement, battle.site.territory)


def _check_conditions(game: Decision, engagement: Engagement, territory: str) -> None:
    """Say which hold, and keep tanks out where they are barred."""
    assert engagement.land
    attacker = engagement.land.attacker
    for contingent in (attacker, *engagement.land.defenders):
        for condition in _conditions(game, owner(contingent), attacker.power, territory):
            if merged(contingent.units, engagement.seaborne).keys() & condition.units:
                game.say(f"{condition.name} ({condition.rule})")
            if condition.bars_tanks_of == attacker.power and any(u.blitzes for u in attacker.types.values()):
                message = f"{game.name(attacker.power)} may not attack {game.place(territory)} with tanks."
                game.forbid_by("no-tanks", message, condition.rule)


NATIONAL_FORCES = RuleModule(
    "national-forces",
    notices={BattleDeclared: _check_battle},
    replaces=[in_battle.by(_in_battle), in_calculator.by(_in_calculator), forces_of.by(_forces)],
)
