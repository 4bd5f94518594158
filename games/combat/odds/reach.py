"""Which battles the exact solver covers. The rest are sampled on the battle board."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from msgspec.structs import fields

from games.combat.model import Tactics, UnitType
from games.combat.odds.waves import Wave, units_in

# What the solver reads, or what changes no roll. Any other ability is beyond it until it is listed here.
_COVERED = {
    *("id", "name", "plural", "domain", "cost", "attack", "defence", "move", "hits", "attack_dice"),
    *("best_die", "supports", "supportable", "anti_aircraft", "factory", "blitzes", "raids"),
    *("lands_on_carrier", "deck", "bombards", "submarine", "anti_submarine", "transport"),
    *("stationary", "loads_as_tank"),
}
_BEYOND = [field.name for field in fields(UnitType) if field.name not in _COVERED]
_abilities = attrgetter(*_BEYOND)
_WORDS = {
    "damaged_attack": "damage that weakens a ship",
    "damaged_defence": "damage that weakens a ship",
    "field_gun": "guns that fire each round",
    "shelters": "a submarine pen",
    "double_hits": "hits that count twice",
    "first_to_lose": "one ally losing first",
}


def beyond_the_solver(waves: Sequence[Wave]) -> tuple[str, ...]:
    """In words, the rules at work in these battles that only the battle board knows."""
    return tuple(dict.fromkeys(_WORDS.get(rule, rule) for rule in _rules_at_work(waves)))


def _rules_at_work(waves: Sequence[Wave]) -> Iterator[str]:
    for engagement, _ in waves:
        for theatre in filter(None, (engagement.sea, engagement.land)):
            yield from (name for name in Tactics.__struct_fields__ if getattr(theatre.tactics, name))
            if any(any(c.rockets.values()) for c in (theatre.attacker, *theatre.defenders)):
                yield "rockets"
        for unit in units_in(engagement):
            if any(_abilities(unit)):
                yield from (name for name in _BEYOND if getattr(unit, name))
