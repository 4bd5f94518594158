"""Which battles the exact solver covers. The rest are sampled on the battle board."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from games.combat.battle.special_rules import special_rules
from games.combat.odds.lines import solved_support
from games.combat.odds.waves import Wave


def beyond_the_solver(waves: Sequence[Wave]) -> tuple[str, ...]:
    """In words, the rules at work in these battles that only the battle board knows."""
    return tuple(dict.fromkeys(_rules_at_work(waves)))


def without_idle_rules(wave: Wave) -> Wave:
    """The same battle, quicker to fight many times."""
    engagement = wave.engagement
    working = tuple(rule.id for rule in special_rules(engagement.rules) if rule.at_work(engagement))
    return Wave(replace(engagement, rules=replace(engagement.rules, special_rules=working)), wave.orders)


def _rules_at_work(waves: Sequence[Wave]) -> Iterator[str]:
    for engagement, _ in waves:
        rules, units = engagement.rules, engagement.unit_types()
        yield from (rule.name or rule.id for rule in special_rules(rules) if rule.at_work(engagement))
        for unit in (unit for unit in units if unit.stays_damaged):
            if unit.weakens:
                yield "damage that weakens a ship"
            elif len(waves) > 1:
                yield "damage that lasts"
        for row in rules.support:
            if row is solved_support(rules):  # on land
                lifted = [unit for unit in units if unit.domain != "land"] if engagement.sea else []
            else:
                lifted = units
            if any(map(row.lifts, lifted)) and any(map(row.given_by, units)):
                yield "combined arms"
