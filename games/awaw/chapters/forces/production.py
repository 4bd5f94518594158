"""Turning announced production into force pool additions, shipbuilding and ICs (42.2, 42.3)."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn, Year
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Leaving, Order
from games.awaw.chapters.economy import add_center
from games.awaw.chapters.economy.centers import next_city
from games.awaw.chapters.economy.common import Brps, amount, by_hand, have_fought, in_play, named, tension
from games.awaw.chapters.forces import researched
from games.awaw.chapters.forces.stocks import add_units, known_units, set_training, training_rate
from games.awaw.chapters.forces.units import POOL_UNITS, UnitCounts, listed
from games.awaw.chapters.forces.yards import SITES, YardId, raise_rate, yard
from games.awaw.chapters.research import PRODUCTION, Produced
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, FACTION_OF, FACTIONS, NAMES, Faction, MajorPower, alliance_of
from games.awaw.records import Kept, Standings, war_key
from games.awaw.sheets import Reminder, SheetRow, SheetSection
from games.awaw.working import Term, added
from games.core.forms import Choices, Form, form
from games.core.values import Id, Name

CARRIED_OVER = 5  # BRPs
YEARLY_INFANTRY = 3
ARMOR: dict[MajorPower, tuple[str, ...]] = {  # 42.333B to G
    "italy": ("armor-2-5",),
    "japan": ("armor-3-3",),
    "britain": ("armor-2-5", "armor-4-5"),
    "france": (),
    "usa": ("armor-5-6",),
    "russia": ("armor-4-5", "armor-5-6"),
}


class Line(NamedTuple):
    """What a project's results are chosen from: `in_brps`, five BRPs an increment, or else one unit."""

    units: tuple[str, ...] = ()
    in_brps: bool = False


def _branch(branch: str) -> tuple[str, ...]:
    return tuple(key for key, unit in POOL_UNITS.items() if unit.branch == branch and key != "replacement")


LINES = {
    "air-units": Line(("aaf", "nas", "interceptor"), True),
    "bombers": Line(("strategic-bomber",), True),
    "pacific-bombers": Line(("strategic-bomber",), True),
    "military-units": Line(_branch("ground"), True),
    "specialized-units": Line(_branch("specialized")),
    "shipbuilding": Line(),
    "ics": Line(),
}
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
AMERICAN_YARDS: dict[YardId, tuple[str, str]] = {
    "usa-atlantic": ("usat", "germany"),
    "usa-pacific": ("usjt", "japan"),
}


class ProductionInHand(Kept, frozen=True):
    """`unused` by faction and project. `infantry` factors and `raised` yards are those of `year`."""

    key = "production-in-hand"

    unused: dict[Faction, Annotated[dict[Id, Brps], Meta(max_length=20)]] = {}
    year: Year | None = None
    infantry: dict[MajorPower, Brps] = {}
    raised: dict[YardId, GameTurn] = {}


class AddProducedUnits(Order, frozen=True, tag="add_produced_units"):
    """Choose the force pool additions that production has paid for."""

    project: Id
    power: MajorPower
    units: UnitCounts


class AssignShipbuilding(Order, frozen=True, tag="assign_shipbuilding"):
    """Give a produced shipbuilding increase to a yard."""

    yard: YardId


class SiteProducedCenter(Order, frozen=True, tag="site_produced_center"):
    """Place a produced IC."""

    city: Name


class SetProductionInHand(Order, frozen=True, tag="set_production_in_hand"):
    """Set by hand what a faction has produced and not yet used."""

    owner: Annotated[Faction, Meta(title="Alliance faction")]
    project: Id
    unused: Annotated[Brps, Meta(description="BRPs of units, or else results.")]


def unused(game: Campaign, faction: Faction, project: str) -> int:
    return game.read(ProductionInHand).unused.get(faction, {}).get(project, 0)


def _this_year(game: Campaign) -> ProductionInHand:
    held = game.read(ProductionInHand)
    return held if held.year == game.date.year else ProductionInHand(held.unused, game.date.year)


def _put_unused(game: Play, faction: Faction, project: str, count: int) -> None:
    held = _this_year(game)
    its = {key: unused(game, faction, key) for key in LINES} | {project: min(count, 9999)}
    game.put(replace(held, unused=held.unused | {faction: {key: n for key, n in its.items() if n > 0}}))


def _use(game: Play, power: MajorPower, project: str, cost: int) -> None:
    if power not in PRODUCTION[project].powers:
        game.refuse("not-eligible", f"{NAMES[power]} does not produce {PRODUCTION[project].name}.", "42.2")
    if cost > (left := unused(game, FACTION_OF[power], project)):
        game.forbid(
            "not-produced", f"{PRODUCTION[project].name}: that takes {cost}, of {left} in hand.", "42.2"
        )
    _put_unused(game, FACTION_OF[power], project, left - cost)


def produced(game: Play, notice: Produced) -> None:
    power, project, count = notice.power, notice.project, notice.increments
    if project in FIXED_UNITS:
        add_units(game, power, FIXED_UNITS[project], count)
        game.say(f"{NAMES[power]}'s force pool gains {listed({FIXED_UNITS[project]: count})}")
    elif project == "naval-air-training":
        set_training(game, power, training_rate(game, power) + count)
        game.say(f"{NAMES[power]}'s naval air training rate is now {training_rate(game, power)}")
    elif project in LINES:
        faction, gained = FACTION_OF[power], count * (5 if LINES[project].in_brps else 1)
        _put_unused(game, faction, project, unused(game, faction, project) + gained)


def _check_ground(game: Play, power: MajorPower, units: dict[str, int]) -> None:
    held, war = _this_year(game), game.read(Standings).wars.get(war_key("germany", "russia"))
    if power == "germany" and "armor-5-6" in units and not (war and war.year < game.date.year):
        game.forbid(
            "unit-barred", "Germany produces 5-6 armor from the year after war with Russia.", "42.333A"
        )
    for key in (key for key in units if key.startswith("armor") and key not in ARMOR.get(power, units)):
        free_french = (power, key) == ("britain", "armor-3-5") and game.standing("france").surrendered
        if not free_french:
            game.forbid("unit-barred", f"{NAMES[power]} may not produce {POOL_UNITS[key].name}.", "42.333")
    # The Commonwealth's infantry, which moves two, has allowances of its own.
    european = {key: n for key, n in units.items() if key.startswith(("infantry", "mech")) and key[-1] != "2"}
    factors = held.infantry.get(power, 0) + sum(n * POOL_UNITS[key].brps for key, n in european.items())
    if power in ("italy", "britain") and european:
        if factors > YEARLY_INFANTRY:
            game.forbid("infantry-limit", f"{NAMES[power]} produces three infantry factors a year.", "42.332")
        game.put(replace(held, infantry=held.infantry | {power: min(factors, 9999)}))


def add_produced_units(game: Play, action: AddProducedUnits) -> None:
    power, line = action.power, LINES.get(action.project, Line())
    units = known_units(game, power, action.units)
    if not units or not units.keys() <= set(line.units):
        game.refuse("not-of-project", "Choose units that this production project makes.", "42.2")
    game.say(f"{NAMES[power]}'s force pool gains {listed(units)}")
    _check_ground(game, power, units)
    terms = [
        Term(listed({key: n}), n * (POOL_UNITS[key].brps if line.in_brps else 1)) for key, n in units.items()
    ]
    _use(
        game, power, action.project, amount(game, added("production-used", "Production used", "42.2", terms))
    )
    for key, count in units.items():
        add_units(game, power, key, count)


def assign_shipbuilding(game: Play, action: AssignShipbuilding) -> None:
    key, held = action.yard, _this_year(game)
    if key in held.raised:
        game.forbid(
            "raised-this-year", f"Production raised {SITES[key].name} in {held.raised[key]}.", "42.23E"
        )
    if yard(game, key).holder != SITES[key].home:
        game.forbid("captured-yard", "A captured shipyard's rate may not be raised.", "42.23E")
    if key in AMERICAN_YARDS:
        scale, enemy = AMERICAN_YARDS[key]
        if not have_fought(game, "usa", enemy) and tension(game, scale) < 50:
            game.forbid("tension-too-low", f"That needs war, or {scale.upper()} of at least 50.", "27.7321B")
    game.put(replace(held, raised=held.raised | {key: game.date}))
    _use(game, SITES[key].home, "shipbuilding", 1)
    raise_rate(game, key)


def site_produced_center(game: Play, action: SiteProducedCenter) -> None:
    _use(game, "russia", "ics", 1)
    add_center(game, action.city)


def set_production_in_hand(game: Play, action: SetProductionInHand) -> None:
    if action.project not in LINES:
        game.refuse("unknown-project", f"Nothing of {action.project!r} is kept in hand.", "42.335")
    if not _producers(game, action.owner, action.project):
        name = PRODUCTION[action.project].name
        game.refuse("not-eligible", f"{FACTION_NAMES[action.owner]}: no power produces {name}.", "42.2")
    by_hand(game)
    game.say(f"{FACTION_NAMES[action.owner]}, {PRODUCTION[action.project].name}: {action.unused} in hand")
    _put_unused(game, action.owner, action.project, action.unused)


def _producers(game: Campaign, faction: Faction, project: str) -> list[MajorPower]:
    return [p for p in FACTIONS[faction] if p in PRODUCTION[project].powers and p in in_play(game)]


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
                _put_unused(game, faction, project, CARRIED_OVER)


def _use_form(game: Campaign, faction: Faction, project: str) -> Form:
    powers = _producers(game, faction, project)
    if project == "ics":
        return form(SiteProducedCenter, "Place the IC", "42.24G", defaults={"city": next_city(game)})
    if project == "shipbuilding":
        yards = {key: site.name for key, site in SITES.items() if site.home in powers}
        return form(AssignShipbuilding, "Raise a shipyard", "42.23E", choices={"yard": yards})
    units = {
        key: POOL_UNITS[key].name for key in LINES[project].units if {*powers} & {*POOL_UNITS[key].powers}
    }
    return form(
        AddProducedUnits,
        f"Choose: {PRODUCTION[project].name}",
        "42.3",
        hint=f"In hand: {_words(project, unused(game, faction, project))}.",
        fixed={"project": project},
        choices={"power": named(powers), "units": units},
        defaults={"power": next(iter(powers), None)},
    )


def _words(project: str, count: int) -> str:
    return f"{count} BRPs" if LINES[project].in_brps else str(count)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = tuple(
        SheetRow(
            PRODUCTION[key].name, (_words(key, n),), FACTION_NAMES[each], forms=(_use_form(game, each, key),)
        )
        for each, key, n in _in_hand(game)
    )
    choices: Choices = {"owner": FACTION_NAMES, "project": {key: PRODUCTION[key].name for key in LINES}}
    by_hand_form = form(SetProductionInHand, "Set by hand", "42.335", choices=choices)
    note = (
        "Production is triggered on the research sheet. Five BRPs of a project carry over to the next year."
    )
    forms = (researched.researched_form(game), by_hand_form)
    yield SheetSection("Produced, and not yet used", rows, ("In hand",), note, forms)


def reminders(game: Campaign) -> Iterator[Reminder]:
    yield from researched.researched_reminders(game)
    for faction, project, count in _in_hand(game):
        if game.now.part in ("research", alliance_of(faction)) and (count > 2 or not LINES[project].in_brps):
            text = f"{FACTION_NAMES[faction]}, {PRODUCTION[project].name}: {_words(project, count)} in hand"
            yield Reminder(text, "42.3", _use_form(game, faction, project))


CHAPTER = Chapter(
    "production",
    "Production",
    "42.3",
    62,
    records=(ProductionInHand,),
    actions={
        AddProducedUnits: add_produced_units,
        researched.AddResearchedUnit: researched.add_researched_unit,
        AssignShipbuilding: assign_shipbuilding,
        SiteProducedCenter: site_produced_center,
        SetProductionInHand: set_production_in_hand,
    },
    notices={Produced: produced, Leaving: leaving},
    sheet=sheet,
    reminders=reminders,
)
