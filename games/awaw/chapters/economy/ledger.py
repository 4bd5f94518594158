"""Each power's BRPs, with entries by hand (35.6)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict

from games.awaw.calendar import FIRST_TURN
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.allotments import OpeningAllotments, allot_opening, keep_opening
from games.awaw.chapters.economy.construction import build_form
from games.awaw.chapters.economy.forms import asking_power
from games.awaw.chapters.economy.limits import check_spending, chinese_limit, deficit_limit, may_spend
from games.awaw.chapters.economy.offensives import offensive_form
from games.awaw.chapters.economy.tallies import Tallies, tally
from games.awaw.notices import Founding, Spending
from games.awaw.orders import Brps, Few, Order, SignedBrps
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, named
from games.core.forms import Form, form, titled
from games.core.values import Reason
from games.core.words import counted

ENTRY_KINDS = {"spend": "Spent by choice", "lose": "Forced loss", "gain": "Gained"}


class EnterBrps(Order, frozen=True, tag="enter_brps"):
    """A line of the ledger that no other sheet makes."""

    power: MajorPower
    brps: Annotated[int, titled("BRPs", ge=1, le=9999)]
    reason: Annotated[Reason, titled("What for")]
    kind: Annotated[
        Literal["spend", "lose", "gain"], Meta(description="Only spending by choice is held to the limits.")
    ] = "spend"


class SetPowerFigures(Order, frozen=True, tag="set_power_figures"):
    """Set a power's figures by hand. What is left out stays as it is."""

    power: MajorPower
    brps: Annotated[SignedBrps, titled("BRPs in hand")] | None = None
    base: Annotated[Brps, titled("BRP base", "Russia's is without its ICs.")] | None = None
    year_start: Annotated[SignedBrps, titled("BRPs as the year began")] | None = None
    rps: Annotated[Few, titled("This year's RPs")] | None = None
    dps: Annotated[Few, titled("This year's DPs")] | None = None


def enter_brps(game: Play, action: EnterBrps) -> None:
    power, brps = action.power, action.brps
    game.require_power(power)
    game.say(f"{NAMES[power]} {action.kind}s {counted(brps, 'BRP')}: {action.reason}")
    if action.kind == "spend":
        game.spend(power, brps, "manual", action.reason, "39.11")
    else:
        game.post(power, brps if action.kind == "gain" else -brps, "manual", action.reason, "35.6")


def set_power_figures(game: Play, action: SetPowerFigures) -> None:
    power = action.power
    game.require_power(power)
    game.by_hand()
    words = {"brps": "BRPs", "base": "base", "year_start": "year began with", "rps": "RPs", "dps": "DPs"}
    given = {name: value for name in words if (value := getattr(action, name)) is not None}
    if not given:
        game.prompt("nothing-entered", "Enter at least one figure.", "7.2")
    game.say(f"{NAMES[power]} set by hand: " + ", ".join(f"{words[name]} {given[name]}" for name in given))
    if "brps" in given:
        game.post(power, given.pop("brps") - game.brps(power), "manual", "Set by hand", None)
    changed = [name for name, value in given.items() if value != getattr(game.standing(power), name)]
    game.stand(power, **given)
    keep_opening(game, power, changed)
    if "year_start" in changed:
        allot_opening(game, power)


def found(game: Play, notice: Founding) -> None:
    for power in game.in_play():
        allot_opening(game, power)


def entry_form(game: Campaign, power: MajorPower | None = None) -> Form:
    asked = asking_power(game, power)
    asked["choices"] = asked.get("choices", {}) | {"kind": ENTRY_KINDS}
    return form(EnterBrps, "Other entry", "35.6", **asked)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = []
    for power in game.in_play():
        standing, brps = game.standing(power), game.brps(power)
        figures = asdict(standing) | {"brps": brps}
        by_hand_form = form(SetPowerFigures, "Set by hand", fixed={"power": power}, defaults=figures)
        usual = (offensive_form(game, power), build_form(game, power)) if power in game.moving() else ()
        rows.append(
            SheetRow(
                NAMES[power],
                (str(brps), str(standing.base), str(may_spend(game, power))),
                f"Began the year with {standing.year_start}; spent {tally(game, power).spent} this turn",
                (deficit_limit(game, power), *([chinese_limit(game)] if power == "china" else [])),
                (*usual, entry_form(game, power), by_hand_form),
                power,
                warning=brps < 0,
            )
        )
    note = "What a power may spend includes any deficit that it may run."
    yield SheetSection("BRPs", tuple(rows), ("In hand", "Base", "May spend"), note)


def reminders(game: Campaign) -> Iterator[Reminder]:
    """A set-up in mid-year that gave only the BRPs in hand."""
    options = game.setup.options
    begun = options.date.season != "spring" or options.opens_with == "allies"
    if game.now.part != "setup" or not begun or game.date.number <= FIRST_TURN.number:
        return
    assumed = named(
        power
        for power in game.in_play()
        if options.powers[power].year_start is None
        and game.standing(power).year_start == options.powers[power].brps
    )
    if assumed:
        hint = "They give RPs, DPs and China's spending limit. Until entered, those in hand stand for them."
        title, without = "BRPs as the year began", ("brps", "base", "rps", "dps")
        asking = form(SetPowerFigures, title, "41.22", hint=hint, choices={"power": assumed}, without=without)
        yield Reminder("Enter the BRPs that the year began with", "41.22", asking)


CHAPTER = Chapter(
    "ledger",
    "BRP ledger",
    "35.6, 39",
    records=(Tallies, OpeningAllotments),
    actions={EnterBrps: enter_brps, SetPowerFigures: set_power_figures},
    notices={Spending: check_spending, Founding: found},
    forms=lambda game: [entry_form(game)],
    sheet=sheet,
    reminders=reminders,
)
