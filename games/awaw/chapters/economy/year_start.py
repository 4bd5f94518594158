"""The Year Start Sequence (35.1 to 35.5)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from games.awaw.calendar import Year
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.allotments import diplomatic_points, research_points
from games.awaw.chapters.economy.areas import all_areas, commonwealth, holdings, put_areas
from games.awaw.chapters.economy.limits import chinese_limit, construction_limit, growth_rate
from games.awaw.chapters.economy.prorating import german_ceiling
from games.awaw.notices import Leaving
from games.awaw.orders import Brps, Few, Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, FACTION_OF, NAMES, Faction, MajorPower, alliance_of, named
from games.awaw.state import Figured
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.words import counted
from games.core.working import Term, Working, added, total

GROWTH_PER_OIL_COUNTER = 25


@dataclass(frozen=True, slots=True)
class YearStarted:
    """The new totals and allotments are in `Standings`. `growth` is each base's change."""

    year: int
    growth: Mapping[MajorPower, int]


class LastYearStart(Record, frozen=True):
    key = "year-start"

    year: Year | None = None
    workings: dict[MajorPower, Annotated[tuple[Working, ...], Meta(max_length=12)]] = {}


class CalculateYearStart(Order, frozen=True, tag="calculate_year_start"):
    """Work out every power's growth, new total, limits, RPs and DPs."""

    other_dps: Annotated[
        dict[MajorPower, Annotated[int, Meta(ge=-30, le=30)]],
        titled(
            "DPs for territory and events",
            "From the diplomatic tables (49.15). Atomic attacks are added for you.",
        ),
    ] = {}
    unbuilt: Annotated[
        dict[MajorPower, Brps],
        titled("BRPs of unbuilt units", "Ground and air units of neutral powers (35.32)."),
    ] = {}
    missing_oil: Annotated[dict[Faction, Few], titled("Oil counters missing from the reserve")] = {}


def is_neutral(game: Campaign, power: MajorPower) -> bool:
    """Japan's war with China does not count (35.32)."""
    if power == "britain" and game.standing(power).surrendered:
        return not game.at_war(power, "germany")
    enemies = [other for other in NAMES if alliance_of(other) != alliance_of(power) and other != "china"]
    return not any(game.at_war(power, enemy) for enemy in enemies)


def _growth(game: Campaign, power: MajorPower, rate: int, unbuilt: int) -> Working:
    id, label = f"growth:{power}", f"{NAMES[power]}: change in the base"
    brps, base = game.brps(power), game.standing(power).base
    if brps < 0:
        cut, room = -(brps * rate // 100), base - commonwealth(game, power)
        deficit = Term(f"{rate}% of the deficit of {-brps}, rounded up", -cut, "35.35")
        floor = Term("The base can fall no lower", max(cut - room, 0), "35.46")
        return added(id, label, "35.35", [deficit, floor])
    less = f", less {unbuilt} for unbuilt units" if unbuilt else ""
    growth = max(brps - unbuilt, 0) * rate // 100
    terms = [
        Term(f"{rate}% of {brps} unspent BRPs{less}, rounded down", growth, "35.32" if unbuilt else "35.31")
    ]
    if power == "germany":
        ceiling = german_ceiling(all_areas(game))
        excess = min(max(base + growth - ceiling, 0), growth)
        terms.append(Term(f"Its conquests and minors support a base of {ceiling}", -excess, "35.33A"))
    return added(id, label, "35.31", terms)


def _new_total(game: Campaign, power: MajorPower, carried: int) -> Working:
    areas = all_areas(game)
    lost = (area for area in areas.values() if area.in_base_of(power) and area.paid != power)
    terms = [
        Term("BRP base", game.standing(power).base, "35.21"),
        *holdings(areas, power),
        Term("Deficit carried over", -carried, "35.51H"),
        *(Term(f"{area.name}, lost", -(area.value or 0), "35.51I") for area in lost),
    ]
    return added(f"total:{power}", f"{NAMES[power]}: BRP total", "35.51", terms)


def _start_year(game: Play, action: CalculateYearStart, power: MajorPower) -> int:
    """Give the change in its base."""
    brps, base, name = game.brps(power), game.standing(power).base, NAMES[power]
    faction = FACTION_OF.get(power)
    oil = unbuilt = 0
    if faction and game.setup.options.oil_and_growth == "35.31":
        oil = action.missing_oil.get(faction, 0)
    if is_neutral(game, power):
        unbuilt = action.unbuilt.get(power, total(game.terms("unbuilt-units", power)))
    rate = game.amount(growth_rate(game, power, game.date.year, oil))
    growth = game.amount(_growth(game, power, rate, unbuilt), least=-base)
    terms = [Term("Last year's base", base), Term("Change", growth)]
    new_base = game.amount(added(f"base:{power}", f"{name}: BRP base", "35.21", terms))
    game.stand(power, base=new_base)
    carried = max(min(growth, 0) - brps, 0) if brps < 0 else 0
    new = game.amount(_new_total(game, power, carried), least=-9999)
    game.post(power, new - brps, "year-start", f"{game.date.year} opens with {counted(new, 'BRP')}", "35.51")
    rps = game.amount(research_points(game, power, new, growth))
    dps = game.amount(diplomatic_points(game, power, new, action.other_dps.get(power, 0)))
    game.stand(power, year_start=new, rps=rps, dps=dps)
    # The limits are worked out afresh for each purchase, and so are overridden there.
    for limit in (construction_limit(game, power), *([chinese_limit(game)] if power == "china" else [])):
        game.record(Figured(limit))
    game.say(f"{name}: {counted(new, 'BRP')}, base {new_base} ({new_base - base:+}), RPs {rps}, DPs {dps}")
    if game.setup.options.oil_and_growth == "33.61E" and growth >= GROWTH_PER_OIL_COUNTER and power != "usa":
        game.say(f"{name}'s growth takes one oil counter for every 25 BRPs (33.61E)")
    return growth


def is_due(game: Campaign) -> bool:
    return game.now.part == "year-start" and game.read(LastYearStart).year != game.date.year


def calculate_year_start(game: Play, action: CalculateYearStart) -> None:
    if not is_due(game):
        game.refuse(
            "no-year-start", "The Year Start Sequence is worked out once, after each winter.", "35.11"
        )
    game.say(f"{game.date.year} Year Start Sequence")
    # Winter conquests count now, unless the loser still has its turn to retake them (35.64, 35.73A).
    areas = all_areas(game)
    put_areas(game, {key: area.settled() for key, area in areas.items() if not area.at_risk})
    growth, workings = {}, {}
    for power in game.in_play():
        first = len(game.events)
        growth[power] = _start_year(game, action, power)
        workings[power] = tuple(event.working for event in game.events[first:] if isinstance(event, Figured))
    game.put(LastYearStart(game.date.year, workings))
    game.announce(YearStarted(game.date.year, growth))


def leaving(game: Play, notice: Leaving) -> None:
    if is_due(game):
        game.forbid("year-start-due", "Work out the new BRP totals before the spring begins.", "35.11")


def year_start_form(game: Campaign) -> Form:
    neutrals = [power for power in game.in_play() if is_neutral(game, power) and power != "china"]
    diplomats = [power for power in game.in_play() if power not in ("japan", "china")]
    without = [] if neutrals else ["unbuilt"]
    without += [] if game.setup.options.oil_and_growth == "35.31" else ["missing_oil"]
    return form(
        CalculateYearStart,
        "Work out the new year",
        "35",
        hint="Check the territory sheet first.",
        choices={"other_dps": named(diplomats), "unbuilt": named(neutrals), "missing_oil": FACTION_NAMES},
        defaults={"unbuilt": {power: total(game.terms("unbuilt-units", power)) for power in neutrals}},
        without=without,
    )


def sheet(game: Campaign) -> Iterator[SheetSection]:
    last, rows = game.read(LastYearStart), []
    for power in game.in_play():
        standing = game.standing(power)
        cells = (str(standing.year_start), str(standing.rps), str(standing.dps))
        detail = "And one RP for intelligence alone (41.25)" if power == "japan" else None
        rows.append(SheetRow(NAMES[power], cells, detail, last.workings.get(power, ()), power=power))
    oil = {
        "33.61E": "Growth takes oil counters, and oil does not change growth rates (33.61E, not 35.31).",
        "35.31": "Each missing oil counter takes five points off a growth rate (35.31, not 33.61E).",
    }
    title = f"As {last.year} began" if last.year else "At the set-up"
    yield SheetSection(title, tuple(rows), ("BRPs", "RPs", "DPs"), oil[game.setup.options.oil_and_growth])


def reminders(game: Campaign) -> Iterator[Reminder]:
    if is_due(game):
        yield Reminder("Work out growth, totals, RPs and DPs", "35.13", year_start_form(game), due=True)


CHAPTER = Chapter(
    "year-start",
    "Year Start Sequence",
    "35, 41.2, 49.1",
    records=(LastYearStart,),
    actions={CalculateYearStart: calculate_year_start},
    notices={Leaving: leaving},
    forms=lambda game: [year_start_form(game)] if is_due(game) else [],
    sheet=sheet,
    reminders=reminders,
)
