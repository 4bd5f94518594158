"""What one transport may carry."""

from collections.abc import Mapping

from games.combat.model import spelled
from games.combat.transports import can_be_cargo, capacity_in_words, fits_one_transport
from games.rules.moves.findings import Findings, fault, reason
from games.rules.moves.survey import Survey


def carrying(survey: Survey, load: Mapping[str, int]) -> Findings:
    aboard = [survey.types[unit] for unit, count in load.items() if count]
    for unit in aboard:
        if not can_be_cargo(unit):
            yield fault("not-cargo", f"A transport cannot carry {unit.plural}.", "transports")
            return
    yield from _capacity(survey, load)
    for unit in aboard:
        if unit.anti_aircraft and survey.combat and unit.id != survey.query.unit:
            question = "Was the AA gun aboard before this turn?"
            rule = fault("gun-in-combat-move", "An AA gun cannot be loaded in the combat move.", "aa-gun")
            yield from survey.fact("aboard", unit.id, question).must_be(True, rule)


def _capacity(survey: Survey, load: Mapping[str, int]) -> Findings:
    rules, cargo = survey.edition.combat, spelled(load, survey.types)
    if fits_one_transport(load, survey.types, rules):
        yield reason("load-fits", f"A transport has room for {cargo}.", "transports")
    else:
        yield fault(
            "overloaded", f"A transport carries {capacity_in_words(rules)}, not {cargo}.", "transports"
        )
