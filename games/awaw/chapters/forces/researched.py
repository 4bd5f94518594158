"""Jets and advanced submarines, which announced research adds to force pools (42.22D, 42.23A)."""

from collections.abc import Iterator
from typing import Literal

from games.awaw.campaign import Campaign
from games.awaw.chapter import Reminder
from games.awaw.chapters.forces.stocks import add_units, known_units, pool_size
from games.awaw.chapters.forces.units import POOL_UNITS, gains, listed
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, FACTION_OF, FACTIONS, Faction, MajorPower, named
from games.core.forms import Form, form
from games.core.working import total

ResearchedUnit = Literal["jet", "advanced-submarine"]
PROJECTS: dict[ResearchedUnit, tuple[str, str]] = {
    "jet": ("jets", "42.22D"),
    "advanced-submarine": ("advanced-submarines", "42.23A"),
}
WESTERN_JETS = 2


class AddResearchedUnit(Order, frozen=True, tag="add_researched_unit"):
    """Add the factor that an announced research result gives to a force pool."""

    power: MajorPower
    unit: ResearchedUnit


def _owed(game: Campaign, faction: Faction, unit: ResearchedUnit) -> int:
    powers = FACTIONS[faction]
    return total(game.terms(PROJECTS[unit][0], powers[0])) - sum(pool_size(game, p, unit) for p in powers)


def _is_full(game: Campaign, power: MajorPower, unit: ResearchedUnit) -> bool:
    return power in ("britain", "usa") and pool_size(game, power, unit) >= WESTERN_JETS


def add_researched_unit(game: Play, action: AddResearchedUnit) -> None:
    power, unit, rule = action.power, action.unit, PROJECTS[action.unit][1]
    game.require_power(power)
    known_units(game, power, {unit: 1})
    if power not in FACTION_OF or _owed(game, FACTION_OF[power], unit) < 1:
        message = f"{POOL_UNITS[unit].name}: each factor needs a research result, announced."
        game.forbid("not-researched", message, rule)
    if _is_full(game, power, unit):
        game.forbid("jet-limit", "Britain and the U.S. may each have two jets.", rule)
    game.say(gains(power, {unit: 1}))
    add_units(game, power, unit, 1)


def researched_form(game: Campaign) -> Form:
    powers = named([power for power in game.in_play() if power in POOL_UNITS["jet"].powers])
    title = "Add a jet or advanced submarine"
    return form(AddResearchedUnit, title, "41.84A", choices={"power": powers}, defaults={"unit": "jet"})


def researched_reminders(game: Campaign) -> Iterator[Reminder]:
    for unit, (_, rule) in PROJECTS.items():
        kind = POOL_UNITS[unit]
        for faction in (each for each in FACTIONS if _owed(game, each, unit) > 0):
            eligible = (p for p in FACTIONS[faction] if p in kind.powers and p in game.in_play())
            if powers := [p for p in eligible if not _is_full(game, p, unit)]:
                add = form(
                    AddResearchedUnit,
                    f"Add to the force pool: {kind.name}",
                    rule,
                    fixed={"unit": unit},
                    choices={"power": named(powers)},
                    defaults={"power": powers[0]},
                )
                yield Reminder(f"{FACTION_NAMES[faction]}: research gives {listed({unit: 1})}", rule, add)
