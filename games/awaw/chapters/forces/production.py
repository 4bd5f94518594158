"""Turning announced production into force pool additions, shipbuilding and ICs (42.2, 42.3)."""

from collections.abc import Iterator
from itertools import product
from typing import Annotated

from msgspec.structs import replace

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.centers import add_center, next_city
from games.awaw.chapters.forces import allowances, combining, researched
from games.awaw.chapters.forces.in_hand import (
    CARRIED_OVER,
    LINES,
    Line,
    ProductionInHand,
    put_unused,
    this_year,
    unused,
    use,
)
from games.awaw.chapters.forces.restrictions import AMERICAN_YARDS, check_increase
from games.awaw.chapters.forces.stocks import (
    add_units,
    change_stock,
    known_units,
    set_training,
    training_rate,
)
from games.awaw.chapters.forces.units import POOL_UNITS, UnitCounts, gains, in_theater, listed
from games.awaw.chapters.forces.yards import SITES, YardId, raise_rate, yard
from games.awaw.chapters.research import production as triggering
from games.awaw.chapters.research.projects import PRODUCTION, Produced
from games.awaw.chapters.research.records import progress
from games.awaw.chapters.tensions.mobilization import Mobilized
from games.awaw.chapters.tensions.schedule import ProductionCombined
from games.awaw.notices import Leaving
from games.awaw.orders import Brps, Few, Order
from games.awaw.play import Play
from games.awaw.powers import (
    FACTION_NAMES,
    FACTION_OF,
    FACTIONS,
    NAMES,
    Faction,
    MajorPower,
    alliance_of,
    named,
)
from games.core.forms import Choices, Form, form, titled
from games.core.values import Id, Name
from games.core.words import counted
from games.core.working import Term, added

# These leave nothing to choose.
FIXED_UNITS = {
    "air-transports": "air-transport",
    "submarines": "submarine",
    "asw-units": "asw",
    "transports": "transport",
    "moslem-unrest": "partisan",
    "western-partisans": "partisan",
    "russian-partisans": "partisan",
}


class AddProducedUnits(Order, frozen=True, tag="add_produced_units"):
    """Choose the force pool additions that production has paid for."""

    project: Id
    power: MajorPower
    units: UnitCounts
    forces: Annotated[allowances.Forces, titled("For")] | None = None
    colonies: (
        Annotated[Few, titled("French colonies under Western Allied control", "Even those worth no BRPs.")]
        | None
    ) = None


class AssignShipbuilding(Order, frozen=True, tag="assign_shipbuilding"):
    """Give a produced shipbuilding increase to a yard."""

    yard: YardId


class SiteProducedCenter(Order, frozen=True, tag="site_produced_center"):
    """Place a produced IC."""

    city: Name


class SetProductionInHand(Order, frozen=True, tag="set_production_in_hand"):
    """Set by hand what a faction has produced and not yet used."""

    owner: Annotated[Faction, titled("Alliance faction")]
    project: Id
    unused: Annotated[Brps, titled("In hand", "In BRPs for air and ground units, or else results.")]


def produced(game: Play, notice: Produced) -> None:
    power, project, count = notice.power, notice.project, notice.increments
    if project in FIXED_UNITS:
        add_units(game, power, FIXED_UNITS[project], count)
        game.say(gains(power, {FIXED_UNITS[project]: count}))
    elif project == "naval-air-training":
        set_training(game, power, training_rate(game, power) + count)
        game.say(f"{NAMES[power]}: the naval air training rate is now {training_rate(game, power)}")
    elif project in LINES:
        faction, gained = FACTION_OF[power], count * (5 if LINES[project].in_brps else 1)
        put_unused(game, faction, project, unused(game, faction, project) + gained)


def add_produced_units(game: Play, action: AddProducedUnits) -> None:
    power, project, line = action.power, action.project, LINES.get(action.project, Line())
    units = known_units(game, power, action.units)
    if not units:
        game.prompt("nothing-entered", "Choose the units.", "42.2")
    if not units.keys() <= set(line.units):
        game.refuse("not-of-project", "Choose units that this production project makes.", "42.2")
    units = {in_theater(power, key, project == "pacific-bombers"): count for key, count in units.items()}
    whose = f", as {allowances.FORCES[action.forces]} forces" if action.forces else ""
    game.say(f"{gains(power, units)}{whose}")
    if project == "military-units":
        allowances.count_ground(game, power, units, action.forces, action.colonies)
    elif action.forces:
        game.refuse("not-of-project", "Those forces gain only infantry and armor.", "42.332B")
    if "strategic-bomber" in units:
        allowances.check_european_bombers(game, power, units["strategic-bomber"])
    terms = [
        Term(listed({key: n}), n * (POOL_UNITS[key].brps if line.in_brps else 1)) for key, n in units.items()
    ]
    use(game, power, project, game.amount(added("production-used", "Production used", "42.2", terms)))
    for key, count in units.items():
        change_stock(game, power, key, unbuilt=count, produced=count)


def assign_shipbuilding(game: Play, action: AssignShipbuilding) -> None:
    key, held = action.yard, this_year(game)
    if key in held.raised:
        game.forbid(
            "raised-this-year", f"Production raised {SITES[key].name} in {held.raised[key]}.", "42.23E"
        )
    if yard(game, key).holder != SITES[key].home:
        game.forbid("captured-yard", "A captured shipyard's rate may not be raised.", "42.23E")
    if key in AMERICAN_YARDS:
        scale, enemy = AMERICAN_YARDS[key]
        if not game.have_fought("usa", enemy) and game.tension(scale) < 50:
            game.forbid("tension-too-low", f"That needs war, or {scale.upper()} of at least 50.", "27.7321B")
    check_increase(game, key)
    game.put(replace(held, raised=held.raised | {key: game.date}))
    use(game, SITES[key].home, "shipbuilding", 1)
    raise_rate(game, key)


def site_produced_center(game: Play, action: SiteProducedCenter) -> None:
    use(game, "russia", "ics", 1)
    add_center(game, action.city)


def set_production_in_hand(game: Play, action: SetProductionInHand) -> None:
    if action.project not in LINES:
        game.refuse("unknown-project", f"Nothing of {action.project!r} is kept in hand.", "42.335")
    if not _producers(game, action.owner, action.project):
        name = PRODUCTION[action.project].name
        game.refuse("not-eligible", f"{FACTION_NAMES[action.owner]}: no power produces {name}.", "42.2")
    game.by_hand()
    game.say(f"{FACTION_NAMES[action.owner]}, {PRODUCTION[action.project].name}: {action.unused} in hand")
    put_unused(game, action.owner, action.project, action.unused)


def _producers(game: Campaign, faction: Faction, project: str) -> list[MajorPower]:
    return [p for p in FACTIONS[faction] if p in PRODUCTION[project].powers and p in game.in_play()]


def _in_hand(game: Campaign) -> Iterator[tuple[Faction, str, int]]:
    """What somebody is left to use."""
    held = ((each, key, unused(game, each, key)) for each in FACTIONS for key in LINES)
    return ((each, key, n) for each, key, n in held if n and _producers(game, each, key))


def leaving(game: Play, notice: Leaving) -> None:
    if notice.whole_turn and (notice.now.part, game.date.season) == ("allies", "winter"):
        for faction, project, count in list(_in_hand(game)):
            if LINES[project].in_brps and count > CARRIED_OVER:
                game.warn(
                    f"{FACTION_NAMES[faction]}, {PRODUCTION[project].name}: only 5 BRPs carry over (42.335)"
                )
                put_unused(game, faction, project, CARRIED_OVER)


def _use_form(game: Campaign, faction: Faction, project: str) -> Form:
    powers = _producers(game, faction, project)
    if project == "ics":
        return form(SiteProducedCenter, "Place the IC", "42.24G", defaults={"city": next_city(game)})
    if project == "shipbuilding":
        held = (
            key for key, site in SITES.items() if site.home in powers and yard(game, key).holder == site.home
        )
        yards = {key: SITES[key].name for key in held}
        return form(AssignShipbuilding, "Raise a shipyard", "42.23E", choices={"yard": yards})
    line = LINES[project]
    units = {
        key: POOL_UNITS[key].name + (f": {counted(POOL_UNITS[key].brps, 'BRP')}" if line.in_brps else "")
        for key in line.units
        if any(allowances.is_usual(power, key) for power in powers)
    }
    hint = f"In hand: {_words(project, unused(game, faction, project))}."
    first = powers[0]
    if project == "bombers" and len(powers) > 1:
        sizes = {power: allowances.european_bombers(game, power) for power in powers}
        first = min(sizes, key=sizes.__getitem__)
        hint += f" Keep the pools within one of each other: Britain {sizes['britain']}, U.S. {sizes['usa']}."
    return form(
        AddProducedUnits,
        f"Choose: {PRODUCTION[project].name}",
        "42.3",
        hint=hint,
        fixed={"project": project} | ({"power": first} if len(powers) == 1 else {}),
        choices={"power": named(powers), "units": units},
        defaults={"power": first},
        without=("forces", "colonies"),
    )


def _other_forces_forms(game: Campaign) -> Iterator[Form]:
    for forces in allowances.open_forces(game):
        yield form(
            AddProducedUnits,
            f"Choose: {allowances.FORCES[forces]} units",
            "42.332B",
            hint=f"In hand: {counted(unused(game, 'western-allies', 'military-units'), 'BRP')}.",
            fixed={"project": "military-units", "power": "britain", "forces": forces},
            choices={"units": {key: POOL_UNITS[key].name for key in allowances.COUNTERS[forces]}},
            defaults={"colonies": allowances.french_colonies(game)},
            without=() if forces == "free-french" else ("colonies",),
        )


def _words(project: str, count: int) -> str:
    return counted(count, "BRP") if LINES[project].in_brps else str(count)


def _row(game: Campaign, faction: Faction, project: str, count: int) -> SheetRow:
    forms = [_use_form(game, faction, project)]
    if (faction, project) == ("western-allies", "military-units"):
        forms += _other_forces_forms(game)
    forms += combining.combining_forms(game, faction, project)
    name = PRODUCTION[project].name
    detail = FACTION_NAMES[faction] + (", in BRPs" if LINES[project].in_brps else "")
    return SheetRow(name, (str(count),), detail, forms=tuple(forms))


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = tuple(_row(game, *each) for each in _in_hand(game))
    choices: Choices = {"owner": FACTION_NAMES, "project": {key: PRODUCTION[key].name for key in LINES}}
    by_hand_form = form(SetProductionInHand, "Set by hand", "42.335", choices=choices)
    note = (
        "Production is triggered on the research sheet. Five BRPs of a project carry over to the next year."
    )
    late = [researched.researched_form(game)] if game.date.year >= 1943 else []  # 41.31D
    yield SheetSection("Produced, and not yet used", rows, ("In hand",), note, (*late, by_hand_form))


def _bomber_reminders(game: Campaign) -> Iterator[Reminder]:
    """Bombers produced in the research phase may be built at once, and fly that turn (27.91A)."""
    for faction, key in product(game.own_factions(), ("bombers", "pacific-bombers")):
        paid_for = triggering.cost(game, faction, key, 1).value <= progress(game, faction, key).rps
        if paid_for and _producers(game, faction, key) and not triggering.bar(game, faction, key, 1):
            produce = triggering.production_form(game, faction, key)
            yield Reminder(produce.title, "42.22B", produce, secret_of=faction)


def reminders(game: Campaign) -> Iterator[Reminder]:
    if game.now.part == "research":
        yield from _bomber_reminders(game)
    yield from researched.researched_reminders(game)
    for faction, project, count in _in_hand(game):
        if game.now.part in ("research", alliance_of(faction)) and (count > 2 or not LINES[project].in_brps):
            text = f"{FACTION_NAMES[faction]}, {PRODUCTION[project].name}: {_words(project, count)} in hand"
            yield Reminder(text, "42.3", _use_form(game, faction, project))


CHAPTER = Chapter(
    "production",
    "Production",
    "42.3",
    records=(ProductionInHand, allowances.GroundAdditions, combining.Combinations),
    actions={
        AddProducedUnits: add_produced_units,
        researched.AddResearchedUnit: researched.add_researched_unit,
        combining.MobilizeWithProduction: combining.mobilize_with_production,
        AssignShipbuilding: assign_shipbuilding,
        SiteProducedCenter: site_produced_center,
        SetProductionInHand: set_production_in_hand,
    },
    notices={
        Produced: produced,
        Mobilized: allowances.mobilized,
        ProductionCombined: combining.production_combined,
        Leaving: leaving,
    },
    terms={"units-with-production": combining.units_with_production},
    sheet=sheet,
    reminders=reminders,
)
