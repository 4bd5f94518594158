"""An edition's doctrine at the table: which conditions hold in a battle, and each turn's tactics."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from games.combat.doctrine import NEUTRAL, Allowance, Condition
from games.combat.model import Contingent, Engagement, Theatre, UnitType, merged, with_rockets, without
from games.core.refusal import illegal
from games.rules.model.decision import Decision
from games.rules.model.position import Position
from games.rules.model.state import TurnRecord

_WORDS = {
    "banzai": ("banzai attack", "banzai attacks"),
    "kamikaze": ("kamikaze attack", "kamikaze attacks"),
    "marines": ("marine", "marines"),
}


class TacticsUsed(TurnRecord, frozen=True):
    """It lasts through a second impulse."""

    key = "tactics"

    used: dict[str, int] = {}


def is_neutral_army(game: Position, power: str) -> bool:
    return power == NEUTRAL and game.edition.combat.doctrine.neutrals_defend


def side_name(game: Position, power: str) -> str:
    return "Neutral forces" if is_neutral_army(game, power) else game.name(power)


def commanded(game: Position, attacker: str, theatre: Theatre) -> Theatre:
    """Neutral forces fight alone, and the attacker's first enemy rolls and chooses for them."""
    if not any(is_neutral_army(game, defender.power) for defender in theatre.defenders):
        return theatre
    if len(theatre.defenders) > 1:
        raise illegal("not-neutral", "Neutral forces defend alone.")
    enemy = next(power.id for power in game.board.powers if not game.allied(power.id, attacker))
    kamikaze = theatre.tactics.kamikaze and replace(theatre.tactics.kamikaze, target_power=None)
    return replace(
        theatre,
        defenders=(replace(theatre.defenders[0], power=enemy, neutral=True),),
        tactics=replace(theatre.tactics, kamikaze=kamikaze, first_to_lose=None),
    )


def owner(contingent: Contingent) -> str:
    """As it was declared."""
    return NEUTRAL if contingent.neutral else contingent.power


def battle_types(game: Position, power: str) -> dict[str, UnitType]:
    if is_neutral_army(game, power):
        return game.edition.unit_types(house=game.state.options)
    game.board.power(power)
    doctrine = game.edition.combat.doctrine
    rockets = doctrine.rocket_artillery and any(tech.rocket_range for tech in game.technologies(power))
    return with_rockets(game.types(power), doctrine) if rockets else game.types(power)


def conditions(game: Position, power: str, attacker: str, territory: str) -> list[Condition]:
    """Those that hold for one power's units in the battle for a territory."""
    return [
        condition
        for condition in game.edition.combat.doctrine.conditions
        if (condition.role == "attacker") == (power == attacker)
        and condition.power in (None, power)
        and condition.territory in (None, territory)
        and condition.against in (None, attacker)
        and condition.round in (None, game.round)
    ]


def special_transports(game: Position, power: str) -> int:
    allowance = game.edition.combat.doctrine.special_transports
    return allowance.most if allowance and _is_open(game, power, allowance) else 0


def _is_open(game: Position, power: str, allowance: Allowance) -> bool:
    return power == allowance.power and game.round >= allowance.from_round


def check_units(game: Decision, power: str, units: Mapping[str, int]) -> None:
    doctrine, types = game.edition.combat.doctrine, battle_types(game, power)
    held = game.state.powers[power].technologies if power in game.state.powers else ()
    for unit in merged(units):
        special = doctrine.special_units.get(unit)
        if special is None:
            continue
        name, rule = side_name(game, power), special.rule
        if power not in special.powers or special.technology not in (None, *held):
            game.forbid_by("no-such-unit", f"{name} has no {types[unit].plural}.", rule)
        if game.round < special.from_round:
            message = f"{name} has no {types[unit].plural} before round {special.from_round}."
            game.forbid_by("too-early", message, rule)
        if special.most is not None and units[unit] > special.most:
            game.forbid_by("unit-limit", f"{name} has at most {types[unit].counted(special.most)}.", rule)


def check_conditions(game: Decision, engagement: Engagement, territory: str) -> None:
    """Say which hold, and keep tanks out where they are barred."""
    assert engagement.land
    attacker = engagement.land.attacker
    for contingent in (attacker, *engagement.land.defenders):
        for condition in conditions(game, owner(contingent), attacker.power, territory):
            if merged(contingent.units, engagement.seaborne).keys() & condition.units:
                game.say(f"{condition.name} ({condition.rule})")
            if condition.bars_tanks_of == attacker.power and any(u.blitzes for u in attacker.types.values()):
                message = f"{game.name(attacker.power)} may not attack {game.place(territory)} with tanks."
                game.forbid_by("no-tanks", message, condition.rule)


def _tactics_in(engagement: Engagement) -> Iterator[tuple[str, Allowance, int]]:
    declared = [theatre.tactics for theatre in (engagement.sea, engagement.land) if theatre]
    doctrine = engagement.rules.doctrine
    for name, allowance, count in (
        ("banzai", doctrine.banzai, sum(tactics.banzai for tactics in declared)),
        ("kamikaze", doctrine.kamikaze, sum(tactics.kamikaze is not None for tactics in declared)),
        ("marines", doctrine.marines, sum(tactics.marines for tactics in declared)),
    ):
        if allowance and count:
            yield name, allowance, count


def tactics_used(game: Position) -> dict[str, int]:
    return game.read(TacticsUsed).used


def spend_tactics(game: Decision, power: str, engagement: Engagement) -> None:
    for name, allowance, count in _tactics_in(engagement):
        (one, many), used = _WORDS[name], tactics_used(game).get(name, 0)
        who, rule = game.name(allowance.power), allowance.rule
        if not _is_open(game, power, allowance):
            when = f", from round {allowance.from_round}" if allowance.from_round > 1 else ""
            game.forbid_by("no-such-tactic", f"Only {who} has {many}{when}.", rule)
        elif used and name == "marines":
            game.forbid_by("over-the-limit", f"{who} has named its {many} for this turn.", rule)
        elif used + count > allowance.most:
            most = f"{allowance.most} {one if allowance.most == 1 else many}"
            so_far = f", and has used {used}" if used else ""
            game.forbid_by("over-the-limit", f"{who} has {most} a turn{so_far}.", rule)
        game.put(TacticsUsed(merged(tactics_used(game), {name: count})))
        game.say(f"With {count} {one if count == 1 else many}")


def refund_tactics(game: Decision, engagement: Engagement) -> None:
    for name, _, count in _tactics_in(engagement):
        game.put(TacticsUsed(without(tactics_used(game), {name: count})))
