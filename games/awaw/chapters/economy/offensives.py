"""The cost of offensive operations (9.5 to 9.7)."""

from collections.abc import Iterator
from typing import Annotated

from games.awaw.calendar import UNTIL_COMBAT
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.forms import asking_power
from games.awaw.chapters.economy.tallies import FRONTS, THEATERS, Front, note, tally
from games.awaw.chapters.sequence import reach
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, FACTIONS, NAMES, MajorPower
from games.core.forms import Form, form, titled
from games.core.values import Value
from games.core.words import counted
from games.core.working import Term, added, total

FULL_OFFENSIVE = 15
HOME_FRONTS: dict[MajorPower, Front] = {
    "italy": "mediterranean",
    "japan": "asian",
    "russia": "eastern",
    "china": "asian",
}
ONE_THEATER: dict[MajorPower, str] = {
    "germany": "europe",
    "italy": "europe",
    "japan": "pacific",
    "china": "pacific",
}


class OtherOffensiveUnits(Value, frozen=True):
    land_based_nas: Annotated[Few, titled("Land-based NAS", "All those of this phase.")] = 0
    also_on: Annotated[Front, titled("Also acts on", "Counted there against attrition (9.75).")] | None = None


class PayForOffensive(Order, frozen=True, tag="pay_for_offensive"):
    """Pay for the units used on one front, or for a full offensive there."""

    power: MajorPower
    front: Front
    full: Annotated[bool, titled("Full offensive", "15 BRPs, less what is paid already.")] = False
    ground: Annotated[Few, titled("Ground factors", "Not those carried, or landed on an undefended hex.")] = 0
    air: Annotated[Few, titled("Air factors", "AAF, jets and air transports.")] = 0
    naval: Annotated[Few, titled("Naval units", "Destroyer and CVE factors, cruisers and named ships.")] = 0
    other: Annotated[OtherOffensiveUnits, titled("Naval air, second front")] | None = None


def faction_level(game: Campaign, power: MajorPower, front: Front) -> int:
    """The offensive operations of a power's whole alliance faction, as they count against attrition."""
    partners = FACTIONS[FACTION_OF[power]] if power in FACTION_OF else (power,)
    turns = [tally(game, partner) for partner in partners]
    return sum(turn.offensives.get(front, 0) + turn.across.get(front, 0) for turn in turns)


def attrition_barred(game: Campaign, power: MajorPower, front: Front) -> bool:
    return faction_level(game, power, front) >= FULL_OFFENSIVE


def pay_offensive(game: Play, power: MajorPower, front: Front, units: list[Term]) -> int:
    """Pay what `units` cost, up to a full offensive's, and give what was paid."""
    paid = tally(game, power).offensives.get(front, 0)
    excess = max(total(units) - max(FULL_OFFENSIVE - paid, 0), 0)
    cap = Term(f"No more than 15 on a front, {paid} paid already", -excess, "9.63")
    cost = game.amount(added("offensive-cost", "Cost of the offensive", "9.51", [*units, cap]))
    game.spend(power, cost, "offensive", f"Offensive, {FRONTS[front]} front", "9.51")
    note(game, power, offensives=tally(game, power).offensives | {front: min(paid + cost, 9999)})
    return cost


def pay_for_offensive(game: Play, action: PayForOffensive) -> None:
    power, front, other = action.power, action.front, action.other or OtherOffensiveUnits()
    game.require_turn(power)
    units = [
        Term("Ground factors", action.ground, "9.51A"),
        Term("Air factors", action.air, "9.51B"),
        Term("Naval units", action.naval, "9.51F"),
        Term(f"{other.land_based_nas} land-based NAS, by threes", -(-other.land_based_nas // 3), "9.51C"),
    ]
    if not action.full and not total(units):
        game.prompt("nothing-entered", "Enter the units used, or choose a full offensive.", "9.51")
    reach(game, "movement")
    cost = pay_offensive(
        game, power, front, [Term("Full offensive", FULL_OFFENSIVE, "9.63")] if action.full else units
    )
    game.headline(f"{NAMES[power]} pays {counted(cost, 'BRP')} for an offensive on the {FRONTS[front]} front")
    game.say(_attrition_words(game, power, front))
    if other.also_on and other.also_on != front:
        across = tally(game, power).across
        level = min(across.get(other.also_on, 0) + (total(units) or cost), FULL_OFFENSIVE)
        note(game, power, across=across | {other.also_on: level})
        game.say(f"{FRONTS[other.also_on]} front: {_attrition_words(game, power, other.also_on)}")


def _attrition_words(game: Campaign, power: MajorPower, front: Front) -> str:
    if attrition_barred(game, power, front):
        return "No attrition on this front (9.61)"
    return (
        "Attrition is still allowed with "
        f"{counted(FULL_OFFENSIVE - 1 - faction_level(game, power, front), 'more BRP')} (9.61)"
    )


def offensive_brps(game: Campaign, subject: str) -> Iterator[Term]:
    name, _, theater = subject.partition(":")
    for power in NAMES:
        for front, paid in tally(game, power).offensives.items():
            if power == name and front in THEATERS.get(theater, ()):
                yield Term(f"{NAMES[power]}, {FRONTS[front]} front", paid, "9.51")


def offensive_form(game: Campaign, power: MajorPower | None = None, front: Front | None = None) -> Form:
    asked = asking_power(game, power, movers_only=True)
    theater = ONE_THEATER.get(power) if power else None
    fronts = {key: FRONTS[key] for key in THEATERS[theater]} if theater else FRONTS
    asked["choices"] = asked.get("choices", {}) | {"front": fronts, "other.also_on": fronts}
    if front:
        asked["fixed"] |= {"front": front}
    elif power:
        asked["defaults"] = {"front": HOME_FRONTS.get(power, "western")}
    return form(PayForOffensive, "Pay for an offensive", "9.5", **asked)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = tuple(
        SheetRow(
            f"{NAMES[power]}, {FRONTS[front]}",
            (str(paid), "Full" if paid >= FULL_OFFENSIVE else "Limited"),
            _attrition_words(game, power, front),
            forms=(offensive_form(game, power, front),) if paid < FULL_OFFENSIVE else (),
            power=power,
        )
        for power in game.in_play()
        for front, paid in tally(game, power).offensives.items()
    )
    yield SheetSection(str(game.date), rows, ("Paid", "Offensive"), None if rows else "No offensives yet.")


def reminders(game: Campaign) -> Iterator[Reminder]:
    if game.moving() and game.now.phase in UNTIL_COMBAT:
        yield Reminder("Pay for offensive operations as they are announced", "9.58", offensive_form(game))


CHAPTER = Chapter(
    "offensives",
    "Offensives",
    "9.5 to 9.7",
    actions={PayForOffensive: pay_for_offensive},
    terms={"offensive-brps": offensive_brps},
    forms=lambda game: [offensive_form(game)],
    sheet=sheet,
    reminders=reminders,
)
