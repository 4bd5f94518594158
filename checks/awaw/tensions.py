"""The rulebook's examples of tensions, mobilization and grants, played through the rules."""

from collections.abc import Callable

from checks.awaw.economy import Case, Example
from games.awaw.chapters.tensions.grants import american_grants_left
from games.awaw.chapters.tensions.schedule import awaited, deferrals, is_complete, progress
from games.awaw.chapters.tensions.tracks import track
from games.awaw.chapters.tensions.units import UNITS

TRANSPORT_COST = 3  # 27.11C


def grant_limit(given: Case) -> Case:
    example = Example("fall 1940", "allies")
    example.do("set_tension", scale="usat", level=given["effective_usat"])
    limit = american_grants_left(example.game) or 0
    return {"grant_limit": limit, "transports_fully_paid": limit // TRANSPORT_COST}


def deferred_mobilization(given: Case) -> Case:
    example, who = Example(given["turn"], "axis"), given["power"].lower()
    example.until("axis")
    found = example.do("mobilize_forces", mobilizer=who, units={"aaf": given["aaf"], "nas": given["nas"]})
    return {
        "brps_used": found["units-mobilized"],
        "brps_deferred": sum(deferral.brps for deferral in deferrals(example.game, who)),
        "air_enters_force_pool": str(example.game.date.after(UNITS["aaf"].delay)),
    }


def russian_schedule(given: Case) -> Case:
    example, starts = Example("spring 1940", "research"), []
    while not is_complete(example.game, "russia") and example.game.date.year < 1946:
        example.until("axis")
        date = str(example.game.date)
        if date == given["rgt_reaches_10"]:
            example.do("change_tension", scale="rgt", change=10, reason="An example")
        if date == given["german_attack"]:
            example.do("declare_war_on", power="germany", target="russia")
        example.until("allies")
        if not awaited(example.game, "russia"):
            begun = progress(example.game, "russia").begun
            example.do(
                "mobilize_forces", mobilizer="russia", for_oil=True, override="Its units do not matter here"
            )
            if progress(example.game, "russia").begun > begun:
                starts.append(date)
    return {"mobilizations_start": starts}


def offensive_tension(given: Case) -> Case:
    example, left = Example("fall 1940", "axis"), given["offensive_brps"]
    example.until("axis")
    for front in ("western", "eastern", "mediterranean"):
        if brps := min(left, 15):
            example.do("pay_for_offensive", power="germany", front=front, ground=brps)
            left -= brps
    example.until("allies")
    return {"tension_increase": track(example.game, "usat").level}


EXAMPLES: dict[str, Callable[[Case], Case]] = {
    "awaw-22": grant_limit,
    "awaw-29": deferred_mobilization,
    "awaw-30": russian_schedule,
    "awaw-35": offensive_tension,
}
