"""What do I need? The fewest extra units of one type that bring a side to a chosen chance."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from games.combat.model import Contingent, Engagement, Orders, Role, merged
from games.combat.odds.answers import BattleOdds, UnitsNeeded
from games.combat.odds.cost import battle_cost
from games.combat.odds.entry import battle_odds
from games.combat.odds.limits import MAX_PRUNED
from games.combat.odds.swing import NO_STAKES, Stakes
from games.combat.odds.waves import NO_ORDERS, Wave, contested
from games.core.refusal import Refused, malformed

_EMPTY = {"attacker": "no-attacker", "defender": "no-defender"}


class Goal(NamedTuple):
    """The attacker's `chance` is to capture, or to win at sea; the defender's is to prevent that."""

    side: Role
    unit: str
    chance: float
    most: int


def units_needed(
    goal: Goal,
    engagement: Engagement,
    attacker: Orders = NO_ORDERS,
    defender: Orders = NO_ORDERS,
    later_waves: Sequence[Wave] = (),
    stakes: Stakes = NO_STAKES,
) -> UnitsNeeded:
    """Doubles the extra units until they suffice, then halves the gap: more units are taken never to hurt."""
    need_cost(goal, engagement, attacker, defender, later_waves, stakes)

    @cache
    def odds_with(extra: int) -> BattleOdds:
        first, later = _reinforced(goal, extra, engagement, later_waves)
        return battle_odds(first, attacker, defender, later, stakes)

    def chance_with(extra: int) -> float:
        odds = odds_with(extra)
        taken = odds.captures if engagement.land else odds.attacker_wins
        return taken if goal.side == "attacker" else 1.0 - taken

    def suffices(extra: int) -> bool:
        try:
            return chance_with(extra) >= goal.chance - MAX_PRUNED
        except Refused as refused:
            if extra or refused.refusal.code != _EMPTY[goal.side]:
                raise
            return False  # the side starts from nothing

    short, enough = -1, 0
    while not suffices(enough):
        if enough == goal.most:
            return UnitsNeeded(None, chance_with(enough), odds_with(enough))
        short, enough = enough, min(goal.most, max(1, 2 * enough))
    while enough - short > 1:
        middle = (short + enough) // 2
        short, enough = (short, middle) if suffices(middle) else (middle, enough)
    return UnitsNeeded(enough, chance_with(enough), odds_with(enough))


def need_cost(
    goal: Goal,
    engagement: Engagement,
    attacker: Orders = NO_ORDERS,
    defender: Orders = NO_ORDERS,
    later_waves: Sequence[Wave] = (),
    stakes: Stakes = NO_STAKES,
) -> float:
    """The milliseconds of the longest search."""
    first, later = _reinforced(goal, goal.most, engagement, later_waves)
    return battle_cost(first, attacker, defender, later, stakes) * (goal.most.bit_length() + 2)


def _reinforced(
    goal: Goal, extra: int, engagement: Engagement, later_waves: Sequence[Wave]
) -> tuple[Engagement, list[Wave]]:
    """Extra attackers join the first wave, and extra defenders the first-listed power."""
    first = _joined(goal, extra, engagement)
    if goal.side == "attacker":
        return first, list(later_waves)
    defenders = contested(first).defenders
    stage = "land" if first.land else "sea"
    return first, [
        Wave(replace(later, **{stage: replace(contested(later), defenders=defenders)}), orders)
        for later, orders in later_waves
    ]


def _joined(goal: Goal, extra: int, engagement: Engagement) -> Engagement:
    theatre = contested(engagement)
    owners = (theatre.attacker,) if goal.side == "attacker" else theatre.defenders
    unit = owners[0].types.get(goal.unit) if owners else None
    if unit is None or not unit.fights:
        raise malformed(f"The {goal.side} cannot fight with more of {goal.unit!r}.", "unknown-unit")
    if goal.side == "attacker" and unit.domain == "land" and _all_by_sea(engagement):
        return replace(engagement, seaborne=merged(engagement.seaborne, {unit.id: extra}))

    def more(contingent: Contingent) -> Contingent:
        return replace(contingent, units=merged(contingent.units, {unit.id: extra}))

    stage = "sea" if engagement.sea and (unit.domain == "sea" or not engagement.land) else "land"
    theatre = engagement.sea if stage == "sea" and engagement.sea else theatre
    if goal.side == "attacker":
        theatre = replace(theatre, attacker=more(theatre.attacker))
    else:
        theatre = replace(theatre, defenders=(*map(more, theatre.defenders[:1]), *theatre.defenders[1:]))
    return replace(engagement, **{stage: theatre})


def _all_by_sea(engagement: Engagement) -> bool:
    attacker = contested(engagement).attacker
    overland = any(count and attacker.types[unit].domain == "land" for unit, count in attacker.units.items())
    return any(engagement.seaborne.values()) and not overland
