"""Growth rates (35.31), and the limits on deficits, spending and construction (27.3, 39)."""

from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.areas import all_areas, commonwealth, key_areas_lost
from games.awaw.chapters.economy.tallies import note, tally
from games.awaw.notices import Spending
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.words import counted
from games.core.working import Term, Working, added, total

TOP_RATE = 50
RISING_RATES: dict[MajorPower, int] = {"germany": 50, "britain": 40, "france": 30, "italy": 20}
NO_DEFICITS = ("italy", "france", "china")
MAX_DEFICIT = 9999


def growth_rate(game: Campaign, power: MajorPower, year: int, missing_oil: int = 0) -> Working:
    """In percent, for the Year Start Sequence that opens `year`."""
    if power in RISING_RATES:
        most = RISING_RATES[power]
        term = Term(f"Ten points a year since 1939, up to {most}", min(10 * (year - 1939), most), "35.31A")
    elif power == "russia" and not game.have_fought("russia", "germany"):
        term = Term("The RGT level, up to 50", min(game.tension("rgt"), TOP_RATE), "35.31B")
    else:
        term = Term("Fixed rate", 0 if power == "china" else TOP_RATE, "35.31")
    terms = [term, Term("Oil counters missing from the reserve", -5 * missing_oil, "35.31")]
    return at_least_zero(added(f"growth-rate:{power}", f"{NAMES[power]}: growth rate, %", "35.31", terms))


def at_least_zero(working: Working) -> Working:
    if working.value >= 0:
        return working
    return added(
        working.id, working.label, working.rule, [*working.terms, Term("Never below zero", -working.value)]
    )


def base_for_deficits(game: Campaign, power: MajorPower) -> Working:
    terms = [
        Term("BRP base", game.standing(power).base),
        Term("The Commonwealth's part", -commonwealth(game, power)),
        Term("Key economic areas lost", -key_areas_lost(game, power)),
    ]
    return at_least_zero(added(f"base-at-risk:{power}", "Base that a deficit may cut", "39.22A", terms))


def deficit_limit(game: Campaign, power: MajorPower) -> Working:
    """The greatest deficit whose cut in the base, rounded up, the base can bear."""
    id, label = f"deficit-limit:{power}", f"{NAMES[power]}: deficit limit"
    if power in NO_DEFICITS:
        return Working(id, label, 0, "39.22B", (Term(f"{NAMES[power]} may not deficit spend"),))
    if game.date.year <= 1939:
        return Working(id, label, 0, "39.22C", (Term("No deficit spending in 1939"),))
    base, rate = base_for_deficits(game, power), int(growth_rate(game, power, game.date.year + 1).value)
    if rate == 0:
        step = Term("At a growth rate of 0%, no deficit cuts the base")
        return Working(id, label, MAX_DEFICIT, "39.22A", (step,))
    step = Term(f"{base.value} divided by the next growth rate, {rate}%, rounded down", rule="35.35")
    return Working(id, label, min(int(base.value) * 100 // rate, MAX_DEFICIT), "39.22A", (*base.terms, step))


def chinese_limit(game: Campaign) -> Working:
    began = game.standing("china").year_start
    terms = (Term("BRPs as the year began", began), Term("Halved, rounded down"))
    return Working(
        "spending-limit:china", "China: spending limit each turn", max(began, 0) // 2, "39.11", terms
    )


def may_spend(game: Campaign, power: MajorPower) -> int:
    most = game.brps(power) + int(deficit_limit(game, power).value)
    if power == "china":
        most = min(most, int(chinese_limit(game).value) - tally(game, power).spent)
    return max(most, 0)


def construction_limit(game: Campaign, power: MajorPower) -> Working:
    base, turn = game.standing(power).base, tally(game, power)
    lost = min(max(key_areas_lost(game, power) - turn.bombed, 0), base - commonwealth(game, power))
    ics = sum(
        a.value or 0 for a in all_areas(game).values() if a.kind == "ic" and a.home == a.holder == power
    )
    words = f"A third of the base of {base}"
    words += f", less {lost} for key economic areas lost" if lost else ""
    words += f", plus {ics} for ICs" if ics else ""
    changes = [*game.terms("construction-limit", power), *turn.limit_changes]
    id, label = f"construction-limit:{power}", f"{NAMES[power]}: construction limit"
    basic = Term(f"{words}, rounded down", (base - lost + ics) // 3, "27.32A")
    reduced = at_least_zero(added(id, label, "27.32", [basic, *(t for t in changes if total([t]) < 0)]))
    return added(id, label, "27.32", [*reduced.terms, *(t for t in changes if total([t]) > 0)])


def construction_left(game: Campaign, power: MajorPower) -> int:
    return max(int(construction_limit(game, power).value) - tally(game, power).built, 0)


def count_construction(game: Play, power: MajorPower, brps: int) -> None:
    limit, built = game.figure(construction_limit(game, power)), tally(game, power).built
    if built + brps > limit:
        left = max(limit - built, 0)
        message = (
            f"That costs {counted(brps, 'BRP')}; "
            f"{NAMES[power]} has {left} left of its construction limit of {limit}."
        )
        game.forbid("construction-limit", message, "27.31")
    note(game, power, built=min(built + brps, 9999))


def check_spending(game: Play, spending: Spending) -> None:
    power, brps = spending.power, spending.brps
    if brps < 0:
        game.refuse("negative-cost", "A cost cannot be less than nothing.", "39.11")
    if spending.item == "construction":
        count_construction(game, power, brps)
    spent, held = tally(game, power).spent, game.brps(power)
    if power == "china" and spent + brps > (limit := game.figure(chinese_limit(game))):
        message = f"That costs {counted(brps, 'BRP')}; China may spend {limit} a turn, and has spent {spent}."
        game.forbid("spending-limit", message, "39.11")
    if brps > held:
        working = deficit_limit(game, power)
        if brps - held > (limit := game.figure(working)):
            allowed = f"its deficit may not pass {limit}" if limit else "may not deficit spend"
            message = f"That costs {counted(brps, 'BRP')}; {NAMES[power]} has {held}, and {allowed}."
            game.forbid("deficit-limit", message, working.rule)
        game.warn(
            f"{NAMES[power]} now has a deficit of {counted(brps - held, 'BRP')}, "
            "which will cut its base (35.35)"
        )
    note(game, power, spent=min(spent + brps, 9999))
