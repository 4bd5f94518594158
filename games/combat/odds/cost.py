"""A guess at what a battle will cost to solve, from its sizes alone. It needs no numerical code.

The constants are fitted to measured times; `benchmarks/odds.py` prints each guess beside the truth.
"""

from collections.abc import Sequence
from math import prod, sqrt

from games.combat.model import Engagement, Orders, Theatre, UnitType
from games.combat.odds.answers import OddsCost
from games.combat.odds.limits import MAX_MEGABYTES, WORKING_MEGABYTES
from games.combat.odds.waves import NO_ORDERS, Wave, best_aa_gun, check_waves, fighting_units
from games.core.refusal import Refused, malformed


def battle_cost(
    engagement: Engagement,
    attacker: Orders = NO_ORDERS,
    defender: Orders = NO_ORDERS,
    later_waves: Sequence[Wave] = (),
) -> OddsCost:
    """Refuses a battle that cannot be, is past a limit, or would need too much memory."""
    waves = [Wave(engagement, attacker), *later_waves]
    check_waves(waves, defender)
    costs = [_at_sea(wave, defender, wave is not waves[0]) for wave in waves if wave.engagement.sea]
    costs += [_on_land(wave) for wave in waves if wave.engagement.land]
    megabytes = max(cost.megabytes for cost in costs)
    if megabytes > WORKING_MEGABYTES:
        raise too_much_memory()
    return OddsCost(sum(cost.milliseconds for cost in costs), megabytes)


def raid_cost(bomber: UnitType, bombers: int, cap: int | None = None) -> OddsCost:
    most = 6 * bomber.attack_dice * bombers
    return OddsCost(0.1 + bombers * (0.01 + (most if cap is None else min(cap, most)) / 1e5), 1.0)


def too_much_memory() -> Refused:
    return malformed(
        f"Exact odds of this battle would take over {MAX_MEGABYTES} MB. Simulate it instead.", "too-complex"
    )


def _on_land(wave: Wave) -> OddsCost:
    engagement, orders = wave
    assert engagement.land
    land, loads = engagement.land, engagement.sea.attacker.cargo if engagement.sea else ()
    seaborne = sum(engagement.seaborne.values()) + sum(sum(load.values()) for load in loads)
    others = fighting_units(land.attacker) + sum(engagement.paratroopers.values())
    defenders = fighting_units(*land.defenders)
    lines = (len(loads) + 1) * _aa_results(land, engagement)
    sweeps = min(orders.retreat_after_round or 1, 4)
    milliseconds = sweeps * _line(seaborne + others, defenders)
    retreats = orders.retreat_after_round or orders.retreat_at_units or orders.retreat_when_only_planes
    if seaborne and retreats and engagement.rules.amphibious_retreat:
        milliseconds += (seaborne + others) * _line(seaborne, defenders) / 2
    return OddsCost(0.1 + lines * milliseconds, 1 + 64 * (seaborne + others) * defenders / 2**20)


def _line(attackers: int, defenders: int) -> float:
    cells = attackers * defenders
    return 0.04 + cells * (12 + 0.6 * sqrt(attackers + defenders)) / 1e6


def _aa_results(land: Theatre, engagement: Engagement) -> float:
    """How many different sets of planes are likely enough to survive the AA gun."""
    if not best_aa_gun(land):
        return 1
    attacker = land.attacker
    pools = [count for unit, count in attacker.units.items() if attacker.types[unit].domain == "air"]
    pools = [*pools, *engagement.paratroopers.values()] if engagement.rules.aa_fires_by_type else [sum(pools)]
    return prod(
        min(planes + 1, 2 if engagement.rules.low_luck_aa else 1 + 5 * sqrt(planes)) for planes in pools
    )


def _at_sea(wave: Wave, defender: Orders, later: bool) -> OddsCost:
    return OddsCost(1, 1)
