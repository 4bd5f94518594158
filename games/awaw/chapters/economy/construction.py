"""Paying for construction (27.1 to 27.3)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy import boxes
from games.awaw.chapters.economy.forms import asking_power
from games.awaw.chapters.economy.limits import construction_left, construction_limit, count_construction
from games.awaw.chapters.economy.tallies import MAX_LIMIT_CHANGES, note, tally
from games.awaw.chapters.sequence import reach
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, NAMES, MajorPower
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.values import Reason, Value
from games.core.words import counted
from games.core.working import Term, added, total

BRPS_PER_OIL_COUNTER = 25
IRON_ORE = 5
# Those whose builds draw on the same oil counters. The others need none (27.35F, G).
OIL_SHARERS: dict[MajorPower, tuple[MajorPower, ...]] = {
    "germany": ("germany", "italy"),
    "italy": ("germany", "italy"),
    "japan": ("japan",),
    "britain": ("britain",),
    "russia": ("russia",),
}
_REBUILT = "Of these builds, those that were isolated or voluntarily eliminated cost double."
_OIL_USED = "In all this turn. Leave it empty to follow the oil sheet."


class OtherConstruction(Value, frozen=True):
    forts: Annotated[Few, titled("Fortifications and railheads", "5 BRPs each.")] = 0
    beach_defenses: Annotated[Few, titled("Pairs of beach defenses", "5 BRPs a pair.")] = 0
    ports: Annotated[Few, Meta(description="10 BRPs each.")] = 0
    rebuilt: Annotated[Few, titled("BRPs of units lost this turn", _REBUILT)] = 0
    oil_counters: Annotated[Few, titled("Oil counters used on construction", _OIL_USED)] | None = None


class PayForConstruction(Order, frozen=True, tag="pay_for_construction"):
    """Pay for builds by their factors, without naming the units."""

    power: MajorPower
    infantry: Annotated[
        Few, titled("Factors at 1 BRP", "Infantry, replacements, naval air, kamikazes, flak.")
    ] = 0
    armor: Annotated[Few, titled("Factors at 2 BRPs", "Armor and partisans.")] = 0
    air_and_naval: Annotated[Few, titled("Factors at 3 BRPs", "Air, naval and specialized units.")] = 0
    other: Annotated[OtherConstruction, titled("Counters, rebuilds and oil")] | None = None


class ChangeConstructionLimit(Order, frozen=True, tag="change_construction_limit"):
    """Raise or lower a limit for this game turn."""

    power: MajorPower
    change: Annotated[int, titled("BRPs, up or down", "What no other sheet has counted.", ge=-999, le=999)]
    reason: Reason


class SetIronOre(Order, frozen=True, tag="set_iron_ore"):
    """Sweden's iron ore shipments to Germany are cut off, or restored."""

    cut_off: bool


class IronOre(Record, frozen=True):
    key = "iron-ore"

    cut_off: bool = False


def oil_allowance(game: Campaign, power: MajorPower) -> int | None:
    """How many more BRPs may be built at normal cost this turn. None: any number."""
    turns = [tally(game, sharer) for sharer in OIL_SHARERS.get(power, ())]
    entered = [turn.oil_counters for turn in turns if turn.oil_counters is not None]
    if entered:
        covered = BRPS_PER_OIL_COUNTER * max(entered)
    elif turns and (terms := game.terms("construction-oil", FACTION_OF[power])):
        covered = total(terms)
    else:
        return None
    return max(covered - sum(turn.built_at_face for turn in turns), 0)


def construct(
    game: Play,
    power: MajorPower,
    builds: list[Term],
    text: str,
    rule: str = "27.11",
    *,
    rebuilt: int = 0,
    payer: MajorPower | None = None,
) -> int:
    """Pay for `builds`, given at their normal cost, and return what they came to.

    `rebuilt` of those BRPs fall under 27.13A. Another `payer` uses `power`'s limit (27.7322A).
    """
    face, allowance = total(builds), oil_allowance(game, power)
    without_oil = 0 if allowance is None else max(face - allowance, 0)
    surcharges = [
        Term("Paid again: rebuilt in the turn they were eliminated", rebuilt, "27.13A"),
        Term("Paid again: not covered by oil counters", without_oil, "27.35"),
    ]
    cost = game.amount(added("construction-cost", "Cost of construction", "27.1", [*builds, *surcharges]))
    if payer and payer != power:
        count_construction(game, power, cost)
        game.spend(payer, cost, "cash-and-carry", text, rule)
    else:
        game.spend(power, cost, "construction", text, rule)
    note(game, power, built_at_face=min(tally(game, power).built_at_face + face, 9999))
    return cost


def pay_for_construction(game: Play, action: PayForConstruction) -> None:
    power, other = action.power, action.other or OtherConstruction()
    game.require_turn(power)
    builds = [
        Term(f"{counted(action.infantry, 'factor')} at 1", action.infantry, "27.11A"),
        Term(f"{counted(action.armor, 'factor')} at 2", 2 * action.armor, "27.11B"),
        Term(f"{counted(action.air_and_naval, 'factor')} at 3", 3 * action.air_and_naval, "27.11C"),
        Term(
            f"{counted(other.forts, 'fortification or railhead', 'fortifications and railheads')} at 5",
            5 * other.forts,
            "27.11D",
        ),
        Term(
            f"{counted(other.beach_defenses, 'pair')} of beach defenses at 5",
            5 * other.beach_defenses,
            "27.11E",
        ),
        Term(f"{counted(other.ports, 'port')} at 10", 10 * other.ports, "27.11F"),
    ]
    if not total(builds):
        game.prompt("nothing-entered", "Enter what is built.", "27.11")
    if other.rebuilt > total(builds):
        game.refuse(
            "too-much-rebuilt", f"These builds come to only {counted(total(builds), 'BRP')}.", "27.13A"
        )
    reach(game, "construction")
    if other.oil_counters is not None:
        note(game, power, oil_counters=other.oil_counters)
    cost = construct(game, power, builds, "Construction", rebuilt=other.rebuilt)
    left = construction_left(game, power)
    game.headline(f"{NAMES[power]} builds for {counted(cost, 'BRP')}, with {left} of its limit left")


def change_construction_limit(game: Play, action: ChangeConstructionLimit) -> None:
    game.require_power(action.power)
    changes = tally(game, action.power).limit_changes
    if len(changes) >= MAX_LIMIT_CHANGES:
        game.refuse("too-many-changes", f"A limit takes at most {MAX_LIMIT_CHANGES} changes a turn.", "27.33")
    note(game, action.power, limit_changes=(*changes, Term(action.reason, action.change, "27.33")))
    game.say(f"{NAMES[action.power]}: construction limit {action.change:+} this turn, {action.reason}")


def set_iron_ore(game: Play, action: SetIronOre) -> None:
    game.require_power("germany")
    game.put(IronOre(action.cut_off))
    state = "cut off" if action.cut_off else "restored"
    game.say(f"Swedish iron ore is {state}: Germany's limit is {construction_limit(game, 'germany').value}")


def iron_ore(game: Campaign, power: str) -> Iterator[Term]:
    if power == "germany" and game.read(IronOre).cut_off:
        yield Term("Swedish iron ore is cut off", -IRON_ORE, "27.332")


def _iron_ore_form(game: Campaign) -> Form:
    cut = not game.read(IronOre).cut_off
    title = "Cut off Swedish iron ore" if cut else "Restore Swedish iron ore"
    return form(SetIronOre, title, "86.42", fixed={"cut_off": cut})


def build_form(game: Campaign, power: MajorPower | None = None) -> Form:
    hint = "Not for what is built on the shipyard or force pool sheets: those pay for themselves."
    asked = asking_power(game, power, movers_only=True)
    return form(PayForConstruction, "Pay for construction", "27.1", hint=hint, **asked)


def _oil_words(allowance: int | None) -> str | None:
    if allowance == 0:
        return "Without more oil, builds cost double"
    return None if allowance is None else f"Oil covers {counted(allowance, 'more BRP')} at normal cost"


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = []
    for power in game.in_play():
        limit, allowance = construction_limit(game, power), oil_allowance(game, power)
        change = form(ChangeConstructionLimit, "Change this turn's limit", "27.33", fixed={"power": power})
        forms = [build_form(game, power), change] if power in game.moving() else [change]
        if power == "germany":
            forms.append(_iron_ore_form(game))
        cells = (str(limit.value), str(tally(game, power).built), str(construction_left(game, power)))
        rows.append(SheetRow(NAMES[power], cells, _oil_words(allowance), (limit,), tuple(forms), power))
    yield SheetSection(str(game.date), tuple(rows), ("Limit", "Built", "Left"))
    if (besieged := boxes.section(game)).rows:
        yield besieged


def reminders(game: Campaign) -> Iterator[Reminder]:
    yield from boxes.reminders(game)
    if game.moving() and game.now.phase not in ("redeployment", "end-of-turn"):
        left = ", ".join(f"{NAMES[power]} {construction_left(game, power)}" for power in game.moving())
        yield Reminder(f"Construction limits left: {left}", "27.31")
        yield Reminder("Pay for other construction", "27.1", build_form(game))


CHAPTER = Chapter(
    "construction",
    "Construction",
    "27.1 to 27.3",
    records=(IronOre, boxes.BoxLosses),
    actions={
        PayForConstruction: pay_for_construction,
        ChangeConstructionLimit: change_construction_limit,
        SetIronOre: set_iron_ore,
        boxes.ThreatenMapboardBox: boxes.threaten_mapboard_box,
    },
    terms={"construction-limit": iron_ore},
    forms=lambda game: [build_form(game)],
    sheet=sheet,
    reminders=reminders,
)
