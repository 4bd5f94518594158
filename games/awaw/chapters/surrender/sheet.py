"""The resistance sheet, with the objectives that a scenario's victory conditions count (7.215)."""

from collections.abc import Iterator
from typing import Annotated

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.surrender import colonies, terms
from games.awaw.chapters.surrender import resistance as checks
from games.awaw.chapters.surrender.checklists import CHECKLISTS
from games.awaw.chapters.surrender.records import Resistances, has_fallen, resistance
from games.awaw.notices import Entering
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, named
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.working import Term

# In the order of checking: Japan's level needs China's, and Germany's needs Italy's.
ORDER: tuple[MajorPower, ...] = ("france", "china", "japan", "italy", "germany", "britain", "russia")


class Objectives(Record, frozen=True):
    key = "objectives"

    held: dict[MajorPower, Few] = {}


class CountObjectives(Order, frozen=True, tag="count_objectives"):
    """Record how many objectives each power controls."""

    held: Annotated[dict[MajorPower, Few], titled("Objectives held")]


def count_objectives(game: Play, action: CountObjectives) -> None:
    game.say("Objectives: " + (", ".join(f"{NAMES[p]} {n}" for p, n in action.held.items() if n) or "none"))
    game.put(Objectives(action.held))


def lapse_offer(game: Play, notice: Entering) -> None:
    """59.32."""
    if notice.whole_turn and resistance(game, "britain").unsettled:
        resistance.change(game, "britain", unsettled=False)


def _checkable(game: Campaign) -> list[MajorPower]:
    powers = game.setup.options.powers
    return [p for p in ORDER if p in powers and (p == "britain" or not game.standing(p).surrendered)]


def _unsettled(game: Campaign) -> Iterator[Form]:
    hint = "First let everybody play any covert operation."
    if resistance(game, "france").unsettled:
        vichy = {"vichy": not game.at_war("usa", "germany")}
        yield form(
            terms.SettleFrenchSurrender, "Settle France's surrender", "58.3", hint=hint, defaults=vichy
        )
    if resistance(game, "italy").unsettled:
        yield form(terms.SettleItalianSurrender, "Settle Italy's surrender", "56.3", hint=hint)
    if resistance(game, "britain").unsettled:
        yield terms.offer_form(game)
    yield from colonies.roll_forms(game)


def covert_targets(game: Campaign, target: str) -> Iterator[Term]:
    for power in ("france", "italy"):
        if target == power and resistance(game, power).unsettled:
            yield Term("Its surrender awaits its terms", 1, "47.21C")
    if target == colonies.VICHY and colonies.under_attack(game):
        yield Term("An attacked colony awaits its roll", 1, "77.62B")


def _is_pressing(game: Campaign, power: MajorPower) -> bool:
    its, ticks = resistance(game, power), checks.known_ticks(game, power)
    if power == "japan":
        return game.have_fought("japan", "usa")
    if power == "france":
        return "paris" in ticks
    if power == "china":
        return bool(its.level) or "chungking" in ticks
    lost = {"italy": bool(ticks), "germany": not {*CHECKLISTS["germany"].ticks} <= {*ticks}}
    return lost.get(power, False) or (its.level is not None and its.level <= 2)


def _due(game: Campaign) -> list[MajorPower]:
    if game.now.part != "allies":
        return []
    return [p for p in _checkable(game) if resistance(game, p).date != game.date and _is_pressing(game, p)]


def forms(game: Campaign) -> Iterator[Form]:
    yield from _unsettled(game)
    yield from (checks.check_form(game, power) for power in _due(game))


def _row(game: Campaign, power: MajorPower) -> SheetRow:
    its, fell = resistance(game, power), game.standing(power).surrendered
    notes = [f"Surrendered in {fell}" if fell else f"Checked in {its.date}" if its.date else "", *its.outcome]
    if its.by_turn:
        notes.append(f"Cumulative modifiers {sum(its.by_turn.values()):+}")
    cells, detail = ("" if its.level is None else str(its.level),), ". ".join(filter(None, notes)) or None
    working = (its.working,) if its.working else ()
    check = (checks.check_form(game, power),) if power in _checkable(game) else ()
    forms = (*check, checks.set_form(game, power))
    return SheetRow(NAMES[power], cells, detail, working, forms, power, has_fallen(game, power))


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = tuple(_row(game, power) for power in ORDER if power in game.setup.options.powers)
    yield SheetSection("Resistance", rows, ("Level",), "Tap a power to check it, as the Allied turn ends.")
    yield from colonies.section(game)
    powers, held = named(game.setup.options.powers), game.read(Objectives).held
    count = form(
        CountObjectives, "Count objectives", "4.613", choices={"held": powers}, defaults={"held": held}
    )
    rows = tuple(SheetRow(NAMES[p], (str(n),), power=p) for p, n in held.items())
    yield SheetSection("Objectives", rows, ("Held",), "The scenario gives the victory conditions.", (count,))


def reminders(game: Campaign) -> Iterator[Reminder]:
    yield from (Reminder(each.title, each.rule, each, due=True) for each in _unsettled(game))
    for power in _due(game):
        check = checks.check_form(game, power)
        yield Reminder(
            f"As the turn ends: {check.title}", check.rule, check, due=power in ("japan", "france")
        )
    if terms.allies_defeated(game):
        yield Reminder("The game ends in a decisive Axis victory", "62.91")


CHAPTER = Chapter(
    "surrender",
    "Resistance and surrender",
    "54 to 61, 77.6",
    records=(Resistances, Objectives, colonies.FrenchColonies),
    actions={
        checks.CheckResistance: checks.check_resistance,
        checks.SetResistance: checks.set_resistance,
        terms.SettleFrenchSurrender: terms.settle_france,
        terms.SettleItalianSurrender: terms.settle_italy,
        terms.AnswerBritishOffer: terms.answer_offer,
        colonies.AttackVichyColonies: colonies.attack_colonies,
        colonies.RollForVichyColony: colonies.roll_for_colony,
        CountObjectives: count_objectives,
    },
    notices={Entering: lapse_offer},
    terms={"covert-target": covert_targets, "diplomatic-modifier": colonies.vichy_modifiers},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
