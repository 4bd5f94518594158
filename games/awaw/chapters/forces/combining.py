"""One more unit a turn, paid for partly by production and partly by a mobilization (42.336B)."""

from collections.abc import Iterator
from typing import Annotated

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.forces import allowances
from games.awaw.chapters.forces.in_hand import CARRIED_OVER, LINES, unused, use
from games.awaw.chapters.forces.stocks import add_units, known_units
from games.awaw.chapters.forces.units import POOL_UNITS, gains
from games.awaw.chapters.tensions.schedule import (
    PROGRAMS,
    Mobilizer,
    ProductionCombined,
    deferred_brps,
    newest_deferrals,
    put_progress,
)
from games.awaw.chapters.tensions.units import UNITS, most, usual_units
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, NAMES, Faction, MajorPower
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.values import Id
from games.core.words import counted
from games.core.working import Term

PROJECT_OF = {
    unit: project
    for project in ("air-units", "military-units")
    for unit in LINES[project].units
    if unit in UNITS
}


class Combinations(Record, frozen=True):
    key = "production-with-mobilization"

    last: dict[MajorPower, GameTurn] = {}


class MobilizeWithProduction(Order, frozen=True, tag="mobilize_with_production"):
    """Mobilize one air factor or ground unit with deferred BRPs of both kinds."""

    mobilizer: Mobilizer
    unit: Id
    production: (
        Annotated[int, titled("BRPs from production", "If empty, as few as it takes.", ge=1, le=30)] | None
    ) = None


def _require_unit(game: Play, key: str) -> None:
    if key not in PROJECT_OF:
        game.refuse("unknown-unit", "Choose army air, naval air, infantry or armor.", "36.32")


def _combine(game: Play, who: Mobilizer, key: str, produced: int) -> None:
    """Add the unit, and take production's part of its cost."""
    power, unit, last = PROGRAMS[who].power, UNITS[key], game.read(Combinations).last
    known_units(game, power, {key: 1})
    if produced >= unit.brps:
        message = f"{unit.name} costs {counted(unit.brps, 'BRP')}, and the mobilization must pay part."
        game.refuse("not-combined", message, "42.336B")
    if (limit := most(who, key, at_war=False, first=False)) and not limit[0]:
        game.forbid("unit-limit", f"{unit.name}: {PROGRAMS[who].name} may mobilize none.", limit[1])
    if last.get(power) == game.date:
        game.forbid("combined-already", f"{NAMES[power]} adds one unit a turn in this way.", "42.336B")
    if produced > CARRIED_OVER:
        game.forbid(
            "over-budget",
            f"That takes {counted(produced, 'BRP')} of production; five may be deferred.",
            "42.335",
        )
    if PROJECT_OF[key] == "military-units":
        allowances.count_ground(game, power, {key: 1}, None, None)
    date = game.date.after(unit.delay)
    game.say(f"{gains(power, {key: 1})} in {date}")
    game.say(f"{counted(produced, 'BRP')} from production, and {unit.brps - produced} from mobilization")
    use(game, power, PROJECT_OF[key], produced)
    add_units(game, power, key, 1, date)
    game.put(Combinations(last | {power: game.date}))


def mobilize_with_production(game: Play, action: MobilizeWithProduction) -> None:
    who, key, deferred = action.mobilizer, action.unit, deferred_brps(game, action.mobilizer)
    game.require_turn(PROGRAMS[who].power)
    _require_unit(game, key)
    produced = action.production or max(UNITS[key].brps - deferred, 1)
    if (mobilized := UNITS[key].brps - produced) > deferred:
        game.forbid("over-budget", f"That takes {mobilized} deferred BRPs, of {deferred}.", "36.351")
    _combine(game, who, key, produced)
    put_progress(game, who, deferred=newest_deferrals(game, who, deferred - mobilized))


def production_combined(game: Play, notice: ProductionCombined) -> None:
    _require_unit(game, notice.unit)
    _combine(game, notice.mobilizer, notice.unit, notice.brps)


def units_with_production(game: Campaign, subject: str) -> Iterator[Term]:
    """For the mobilizer `subject`: each unit's id, with the BRPs that production could pay of it."""
    for who, program in PROGRAMS.items():
        if who != subject or game.read(Combinations).last.get(program.power) == game.date:
            continue
        for key in usual_units(who, at_war=False, first=False):
            in_hand = unused(game, FACTION_OF[program.power], PROJECT_OF.get(key, ""))
            if in_hand and UNITS[key].brps > 1 and allowances.is_usual(program.power, key):
                yield Term(key, min(in_hand, CARRIED_OVER))


def combining_forms(game: Campaign, faction: Faction, project: str) -> Iterator[Form]:
    produced = min(unused(game, faction, project), CARRIED_OVER)
    for who, program in PROGRAMS.items():
        power, deferred = program.power, deferred_brps(game, who)
        units = {
            key: f"{POOL_UNITS[key].name}: {counted(UNITS[key].brps, 'BRP')}"
            for key in usual_units(who, at_war=False, first=False)
            if PROJECT_OF.get(key) == project
            and allowances.is_usual(power, key)
            and 1 < UNITS[key].brps <= deferred + produced
        }
        if deferred and units and FACTION_OF[power] == faction and power in game.moving():
            yield form(
                MobilizeWithProduction,
                f"Combine with mobilization: {program.name}",
                "42.336B",
                hint=(
                    f"One unit, from {counted(produced, 'BRP')} of production "
                    f"and {deferred} deferred by mobilizing."
                ),
                fixed={"mobilizer": who},
                choices={"unit": units},
            )
