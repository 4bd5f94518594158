"""Placing the units that a correction adds to a past purchase. The log cannot say where they went."""

from collections.abc import Iterator

from games.combat.model import spelled, without
from games.core.refusal import Question
from games.rules.actions import Mobilize, Purchase
from games.rules.corrections.history import Step
from games.rules.factories import factory_sites, fill_factories
from games.rules.war import War

NOWHERE = "nowhere"


def placings(war: War, step: Step) -> Iterator[Mobilize | Question]:
    """As the purchase's turn ends: each placing, to be played before the next is asked for, or a question."""
    assert isinstance(step.action, Purchase)
    power = step.action.power or war.power
    if war.capital_lost(power):
        return
    types, when = war.types(power), f"Round {war.state.turn.round}"
    factories = [unit for unit, count in step.added.items() if types[unit].factory for _ in range(count)]
    for number, unit in enumerate(factories, 1):
        if unit not in war.state.powers[power].unplaced:
            continue
        question = f"factory-{number}"
        if (site := step.sites.get(question)) is None:
            if sites := factory_sites(war, power):
                which = f"new factory {number} of {len(factories)}" if factories[1:] else "its new factory"
                text = f"{when}: where did {war.name(power)} build {which}?"
                yield Question(question, text, "sites", "choice", (*sites, NOWHERE))
                return  # the next one has fewer sites to choose from
        elif site != NOWHERE:
            yield Mobilize({site: {unit: 1}}, power)

    # Units are placed as a turn ends, unless placing some by hand has held the rest back for a later turn.
    if war.edition.factories.unplaced == "kept" and power in war.state.turn.mobilized:
        waiting = without(step.added, without(step.added, war.state.powers[power].unplaced))
        if placements := fill_factories(war, power, waiting):
            if step.placed is None:
                units = spelled({unit: n for unit, n in waiting.items() if not types[unit].factory}, types)
                yield Question("placed", f"{when}: did {war.name(power)} place {units} then?", "answers")
            elif step.placed:
                yield Mobilize(placements, power)
