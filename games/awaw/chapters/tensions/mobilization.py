"""The mobilization sheet (36)."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from games.awaw.calendar import FIRST_TURN, GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.centers import add_center, next_city
from games.awaw.chapters.tensions.schedule import (
    AMERICAN_THEATERS,
    DEFERRAL_TURNS,
    PROGRAMS,
    Deferral,
    Mobilizations,
    Mobilizer,
    ProductionCombined,
    at_war_in_theater,
    awaited,
    deferrals,
    deferred_brps,
    is_complete,
    newest_deferrals,
    progress,
    put_progress,
)
from games.awaw.chapters.tensions.tracks import recorded, track
from games.awaw.chapters.tensions.units import UNITS, has_russian_minimum, most, usual_units
from games.awaw.notices import Founding
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, MajorPower, alliance_of
from games.core.forms import Form, form, titled
from games.core.values import Id, Name
from games.core.words import counted
from games.core.working import Term, added

Units = Annotated[dict[Id, Annotated[int, Meta(ge=0, le=30)]], Meta(max_length=30)]


@dataclass(frozen=True, slots=True)
class Arrival:
    """`count` counters of `unit`, a key of `UNITS`, enter the force pool on `date`."""

    unit: str
    count: int
    date: GameTurn


@dataclass(frozen=True, slots=True)
class Mobilized:
    """`mobilizer` tells the two American theaters apart."""

    power: MajorPower
    mobilizer: Mobilizer
    arrivals: tuple[Arrival, ...]


class MobilizeForces(Order, frozen=True, tag="mobilize_forces"):
    """One turn of a mobilization. Deferred BRPs may be added, and up to five more deferred."""

    mobilizer: Mobilizer
    units: Units = {}
    city: Annotated[Name, titled("City of the new IC")] | None = None
    for_oil: Annotated[bool, titled("Use the IC for oil instead", "It gives no BRPs (37.65).")] = False
    with_production: (
        Annotated[
            Id, titled("One more unit", "Deferred production pays what this mobilization cannot (42.336B).")
        ]
        | None
    ) = None


class UseDeferredMobilization(Order, frozen=True, tag="use_deferred_mobilization"):
    """Turn deferred BRPs into force pool additions."""

    mobilizer: Mobilizer
    units: Units


class SetMobilizations(Order, frozen=True, tag="set_mobilizations"):
    """Set by hand how far a power has mobilized. No BRPs or units are added."""

    mobilizer: Mobilizer
    begun: Annotated[int, titled("Mobilizations begun", ge=0, le=12)]
    this_turn: Annotated[bool, titled("It has mobilized this turn")] = False
    half_done: Annotated[bool, titled("The last is only half done")] = False
    deferred: Annotated[int, titled("BRPs deferred last turn", ge=0, le=20)] = 0


def _is_half(game: Campaign, who: Mobilizer) -> bool:
    its = progress(game, who)
    peacetime = its.begun < 2 and not game.have_fought("russia", "germany")
    return who == "russia" and (its.first_half is not None or peacetime)


def _allowance(game: Campaign, who: Mobilizer) -> int:
    return PROGRAMS[who].units // (2 if _is_half(game, who) else 1)


def _cost(game: Play, who: Mobilizer, units: Mapping[str, int], budget: int) -> int:
    """Of units that are allowed, and within the budget."""
    for key, count in units.items():
        if key not in UNITS:
            game.refuse("unknown-unit", f"{key!r} cannot be mobilized.", "36.33")
        limit = most(who, key, at_war_in_theater(game, who), progress(game, who).begun == 0)
        if limit and count > limit[0]:
            message = f"{UNITS[key].name}: this mobilization may hold {limit[0] or 'none'}."
            game.forbid("unit-limit", message, limit[1])
    if units.get("transport") and units.get("shipbuilding", 0) > 1:
        game.forbid("unit-limit", "A transport rules out a second shipbuilding increase.", "36.32F")
    terms = [Term(f"{count} x {UNITS[key].name}", count * UNITS[key].brps) for key, count in units.items()]
    cost = game.amount(added("units-mobilized", "BRPs of units", "36.31", terms))
    if cost > budget:
        game.forbid(
            "over-budget",
            f"Those units come to {counted(cost, 'BRP')}, and there are {budget} to use.",
            "36.31",
        )
    return cost


def _announce(game: Play, who: Mobilizer, units: Mapping[str, int]) -> None:
    arrivals = tuple(
        Arrival(key, count, game.date.after(UNITS[key].delay)) for key, count in units.items() if count
    )
    for arrival in arrivals:
        game.say(f"{arrival.count} x {UNITS[arrival.unit].name}: {arrival.date}")
    game.announce(Mobilized(PROGRAMS[who].power, who, arrivals))


def _add_brps(game: Play, action: MobilizeForces) -> None:
    program = PROGRAMS[action.mobilizer]
    if program.brps:
        terms = [Term("One mobilization", program.brps)]
        brps = game.amount(added("mobilization-brps", "BRPs added to base and total", "36.21", terms))
        game.stand(program.power, base=game.standing(program.power).base + brps)
        game.post(program.power, brps, "mobilization", "Mobilization", "36.21")
        game.say(f"Its base and its BRPs rise by {brps}")
    elif action.for_oil:
        game.say("The IC goes to oil: add one to the Urals' production (37.65)")
    elif city := action.city or next_city(game):
        add_center(game, city)
    else:
        game.prompt("city-needed", "Name the city of the new IC.", "37.22")


def mobilize_forces(game: Play, action: MobilizeForces) -> None:
    who, units = action.mobilizer, action.units
    program, its, waiting = PROGRAMS[who], progress(game, who), awaited(game, who)
    if is_complete(game, who):
        game.refuse("fully-mobilized", f"{program.name} has completed its mobilizations.", "36.11")
    if who == "japan" and game.now.part == "allies" and not waiting:
        game.require_power("japan")  # forced on it during the Allied turn (36.11C)
    else:
        game.require_turn(program.power)
    if waiting and (who != "japan" or its.last == game.date):
        game.forbid("not-yet-mobilizing", f"{program.name}'s next mobilization waits for {waiting}.", "36.11")
    allowance, second = _allowance(game, who), its.first_half is not None
    budget, first_half = allowance + deferred_brps(game, who), _is_half(game, who) and not second
    left = max(budget - _cost(game, who, units, budget), 0)
    produced = 0
    if extra := action.with_production:
        if extra not in UNITS:
            game.refuse("unknown-unit", f"{extra!r} cannot be mobilized.", "36.33")
        produced = max(UNITS[extra].brps - left, 1)
        left -= UNITS[extra].brps - produced
    chosen = Counter(units) + Counter([extra] if extra else [])
    deferred = min(left, program.deferrable)
    if unused := max(left - deferred - deferred_brps(game, who), 0):
        game.forbid(
            "units-declined",
            f"Choose {counted(unused, 'more BRP')} of units: they may not be declined.",
            "36.351",
            "fill-in",
        )
    both_halves = chosen + Counter(its.first_half)
    if who == "russia" and not first_half and not has_russian_minimum(both_halves):
        game.forbid(
            "russian-minimum", "Each Russian mobilization needs an AAF and a 4-5 or 5-6 armor unit.", "36.32"
        )
    number = its.begun if second else its.begun + 1
    game.say(f"{program.name}: mobilization {number}{', second half' if second else ''}")
    if not second:
        _add_brps(game, action)
    kept = newest_deferrals(game, who, left - deferred)
    if deferred:
        kept += (Deferral(game.date, deferred),)
    half = dict(chosen) if first_half else None
    put_progress(
        game, who, begun=number, last=game.date, first_half=half, deferred=kept[-DEFERRAL_TURNS - 1 :]
    )
    _announce(game, who, units)
    if extra:
        game.announce(ProductionCombined(who, extra, produced))
    if deferred:
        game.say(
            f"Deferred: {counted(deferred, 'BRP')}, until {game.date.after(DEFERRAL_TURNS)} at the latest"
        )


def use_deferred_mobilization(game: Play, action: UseDeferredMobilization) -> None:
    who, budget = action.mobilizer, deferred_brps(game, action.mobilizer)
    game.require_turn(PROGRAMS[who].power)
    if not any(action.units.values()):
        game.prompt("nothing-entered", "Choose the units.", "36.351")
    if action.units.get("shipbuilding"):
        game.forbid("unit-limit", "Deferred BRPs may not increase shipbuilding.", "36.341F")
    cost = _cost(game, who, action.units, budget)
    game.say(f"{PROGRAMS[who].name} uses {cost} deferred BRPs of mobilization")
    put_progress(game, who, deferred=newest_deferrals(game, who, budget - cost))
    _announce(game, who, action.units)


def set_mobilizations(game: Play, action: SetMobilizations) -> None:
    who, program = action.mobilizer, PROGRAMS[action.mobilizer]
    if action.begun > program.mobilizations or (action.half_done and (who != "russia" or not action.begun)):
        message = (
            f"{program.name} has {program.mobilizations} mobilizations, and only Russia's come in halves."
        )
        game.refuse("no-such-mobilization", message, "36.11")
    game.by_hand()
    game.say(f"{program.name} has begun {action.begun} of its {program.mobilizations} mobilizations")
    put_progress(
        game,
        who,
        begun=action.begun,
        last=game.date if action.this_turn else None,
        first_half={} if action.half_done else None,
        deferred=(Deferral(game.date.after(-1), action.deferred),) if action.deferred else (),
    )


def found(game: Play, notice: Founding) -> None:
    """In a game that opens later, the mobilizations of Fall 1939 are past."""
    for who, program in PROGRAMS.items() if game.date.number > FIRST_TURN.number else ():
        begun = int(who in ("italy", "japan", "britain"))
        put_progress(game, who, begun=begun, unstated=begun < program.mobilizations)


def ics_to_mobilize(game: Campaign, subject: str) -> Iterator[Term]:
    if not is_complete(game, "russia") or progress(game, "russia").last == game.date:
        yield Term("Russia is still mobilizing", 1, "37.13A")


def _mobilizers(game: Campaign) -> list[Mobilizer]:
    return [who for who, program in PROGRAMS.items() if program.power in game.in_play()]


def _its_turn(game: Campaign, who: Mobilizer) -> bool:
    return alliance_of(PROGRAMS[who].power) == game.now.part


def _is_due(game: Campaign, who: Mobilizer) -> bool:
    """An American threshold is judged after the roll for effective tension."""
    if who in AMERICAN_THEATERS:
        scale = AMERICAN_THEATERS[who][0]
        if scale in recorded(game) and track(game, scale).rolled != game.date:
            return False
    return (_its_turn(game, who) or (who, game.now.part) == ("japan", "allies")) and not awaited(game, who)


def _unit_choices(game: Campaign, who: Mobilizer) -> dict[str, str]:
    keys = usual_units(who, at_war_in_theater(game, who), progress(game, who).begun == 0)
    return {key: f"{UNITS[key].name} ({UNITS[key].brps})" for key in keys}


def _mobilize_form(game: Campaign, who: Mobilizer) -> Form:
    program, new_ic = PROGRAMS[who], who == "russia" and progress(game, who).first_half is None
    hint = f"Choose {counted(_allowance(game, who), 'BRP')} of units."
    hint += f" Up to {program.deferrable} left over are deferred." if program.deferrable else ""
    hint += f" You may add {earlier} deferred earlier." if (earlier := deferred_brps(game, who)) else ""
    extras = {
        term.label: f"{UNITS[term.label].name} ({UNITS[term.label].brps}, up to {term.value} produced)"
        for term in game.terms("units-with-production", who)
    }
    return form(
        MobilizeForces,
        f"Mobilize: {program.name}",
        "36.3",
        hint=hint,
        choices={"units": _unit_choices(game, who), "with_production": extras},
        fixed={"mobilizer": who},
        defaults={"city": next_city(game)},
        without=["city", "for_oil"] * (not new_ic) + ["with_production"] * (not extras),
    )


def _deferred_form(game: Campaign, who: Mobilizer) -> Form:
    units = {key: name for key, name in _unit_choices(game, who).items() if key != "shipbuilding"}
    title = f"{PROGRAMS[who].name}: use {deferred_brps(game, who)} deferred BRPs"
    return form(UseDeferredMobilization, title, "36.351", choices={"units": units}, fixed={"mobilizer": who})


def _set_form(game: Campaign, who: Mobilizer, title: str) -> Form:
    its = progress(game, who)
    defaults = {
        "begun": its.begun,
        "this_turn": its.last == game.date,
        "half_done": its.first_half is not None,
        "deferred": deferred_brps(game, who),
    }
    without = () if who == "russia" else ("half_done",)
    return form(SetMobilizations, title, fixed={"mobilizer": who}, defaults=defaults, without=without)


def forms(game: Campaign) -> Iterator[Form]:
    for who in sorted(
        _mobilizers(game), key=lambda who: FACTION_OF[PROGRAMS[who].power] not in game.factions
    ):
        optional = who == "japan" and not is_complete(game, who) and progress(game, who).last != game.date
        if _is_due(game, who) or (_its_turn(game, who) and (optional or not awaited(game, who))):
            yield _mobilize_form(game, who)
        if _its_turn(game, who) and deferrals(game, who):
            yield _deferred_form(game, who)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = []
    for who in _mobilizers(game):
        its, waiting, deferred = progress(game, who), awaited(game, who), deferred_brps(game, who)
        by_hand_form = _set_form(game, who, "Set by hand")
        program, complete = PROGRAMS[who], is_complete(game, who)
        cells = (f"{its.begun} of {program.mobilizations}", str(deferred))
        detail = "Complete" if complete else f"The next waits for {waiting}" if waiting else "Due"
        forms = (by_hand_form,) if complete else (_mobilize_form(game, who), by_hand_form)
        rows.append(SheetRow(program.name, cells, detail, forms=forms, power=program.power))
    note = "The U.S. may raise its shipbuilding twice a turn in a theater at war (36.341A, not 27.7321A)."
    yield SheetSection("Mobilizations", tuple(rows), ("Begun", "Deferred"), note)


def reminders(game: Campaign) -> Iterator[Reminder]:
    for who in _mobilizers(game):
        name, waiting = PROGRAMS[who].name, deferrals(game, who)
        if game.now.part == "setup" and progress(game, who).unstated:
            asking = _set_form(game, who, f"Mobilizations so far: {name}")
            yield Reminder(f"{name}: enter its mobilizations so far", "36.11", asking, due=True)
        elif _is_due(game, who):
            mobilize, faction = _mobilize_form(game, who), FACTION_OF[PROGRAMS[who].power]
            yield Reminder(
                f"{name} must mobilize", "36.11", mobilize, due=True, carried=True, owed_by=faction
            )
        elif _its_turn(game, who) and waiting and waiting[0].date.after(DEFERRAL_TURNS) == game.date:
            text = f"{name} loses {waiting[0].brps} deferred BRPs after this turn"
            yield Reminder(text, "36.351", _deferred_form(game, who))


CHAPTER = Chapter(
    "mobilization",
    "Mobilization",
    "36",
    records=(Mobilizations,),
    actions={
        MobilizeForces: mobilize_forces,
        UseDeferredMobilization: use_deferred_mobilization,
        SetMobilizations: set_mobilizations,
    },
    notices={Founding: found},
    terms={"ics-to-mobilize": ics_to_mobilize},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
