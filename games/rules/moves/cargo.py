"""What one transport may carry."""

from collections.abc import Mapping

from games.combat.model import spelled
from games.rules.moves.findings import Findings, fault, reason
from games.rules.moves.survey import Survey

PLACES = 2


def carrying(survey: Survey, load: Mapping[str, int]) -> Findings:
    aboard = [survey.types[unit] for unit, count in load.items() if count]
    for unit in aboard:
        if unit.domain != "land" or unit.factory:
            yield fault("not-cargo", f"A transport cannot carry {unit.plural}.", "transports")
            return
    yield from _capacity(survey, load)
    for unit in aboard:
        if unit.anti_aircraft and survey.combat and unit.id != survey.query.unit:
            question = "Was the AA gun aboard before this turn?"
            rule = fault("gun-in-combat-move", "An AA gun cannot be loaded in the combat move.", "aa-gun")
            yield from survey.fact("aboard", unit.id, question).must_be(True, rule)


def _capacity(survey: Survey, load: Mapping[str, int]) -> Findings:
    total = sum(load.values())
    others = total - load.get(survey.rules.infantry, 0)
    if survey.edition.combat.transport_carries_extra_infantry:
        fits, room = total <= PLACES and others <= 1, "one land unit and one more infantry"
    else:
        fits, room = total <= (1 if others else PLACES), "two infantry or one other land unit"
    cargo = spelled(load, survey.types)
    if fits:
        yield reason("load-fits", f"A transport has room for {cargo}.", "transports")
    else:
        yield fault("overloaded", f"A transport carries {room}, not {cargo}.", "transports")
