"""When each power mobilizes (36.11, 36.41), and what it has deferred (36.351)."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import FIRST_TURN, GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.tensions.tracks import Scale, effective
from games.awaw.orders import Few
from games.awaw.play import Play
from games.awaw.powers import MajorPower
from games.core.records import Record
from games.core.values import Id, Value

Mobilizer = Literal["italy", "japan", "britain", "russia", "usa-europe", "usa-pacific"]


class Program(NamedTuple):
    name: str
    power: MajorPower
    mobilizations: int
    brps: int
    units: int
    deferrable: int


PROGRAMS: dict[Mobilizer, Program] = {  # 36.11, 36.21, 36.31, 36.351
    "italy": Program("Italy", "italy", 1, 10, 8, 0),
    "japan": Program("Japan", "japan", 4, 10, 20, 5),
    "britain": Program("Britain", "britain", 1, 10, 16, 0),
    "russia": Program("Russia", "russia", 5, 0, 20, 5),
    "usa-europe": Program("U.S., Europe", "usa", 12, 25, 20, 5),
    "usa-pacific": Program("U.S., Pacific", "usa", 12, 25, 20, 5),
}
# The first three of a theater come at tensions of 10, 20 and 30, or by these turns.
DEADLINES: dict[Scale, tuple[GameTurn, ...]] = {
    "usat": (GameTurn("summer", 1940), GameTurn("winter", 1940), GameTurn("summer", 1941)),
    "usjt": (GameTurn("winter", 1940), GameTurn("summer", 1941), GameTurn("winter", 1941)),
}
AMERICAN_THEATERS: dict[Mobilizer, tuple[Scale, MajorPower]] = {
    "usa-europe": ("usat", "germany"),
    "usa-pacific": ("usjt", "japan"),
}
DEFERRAL_TURNS = 4


class Deferral(Value, frozen=True):
    date: GameTurn
    brps: Few


class Progress(Value, frozen=True):
    """`first_half` holds the units of a peacetime Russian mobilization that is half done.

    `unstated`: the game opens after Fall 1939, and nobody has yet said how far this has come.
    """

    begun: Few = 0
    unstated: bool = False
    last: GameTurn | None = None
    first_half: dict[Id, Few] | None = None
    deferred: Annotated[tuple[Deferral, ...], Meta(max_length=DEFERRAL_TURNS + 2)] = ()


class Mobilizations(Record, frozen=True):
    key = "mobilizations"

    progress: dict[Mobilizer, Progress] = {}


@dataclass(frozen=True, slots=True)
class ProductionCombined:
    """A mobilization holds one more `unit`, of whose cost deferred production is to pay `brps`."""

    mobilizer: Mobilizer
    unit: str
    brps: int


def progress(game: Campaign, who: Mobilizer) -> Progress:
    return game.read(Mobilizations).progress.get(who, Progress())


def put_progress(game: Play, who: Mobilizer, **changes: Any) -> None:
    game.merge(Mobilizations, progress={who: replace(progress(game, who), **{"unstated": False, **changes})})


def deferrals(game: Campaign, who: Mobilizer) -> list[Deferral]:
    """Those not yet lost, oldest first."""
    earliest = game.date.number - DEFERRAL_TURNS
    return [each for each in progress(game, who).deferred if each.brps and each.date.number >= earliest]


def deferred_brps(game: Campaign, who: Mobilizer) -> int:
    return sum(deferral.brps for deferral in deferrals(game, who))


def newest_deferrals(game: Campaign, who: Mobilizer, brps: int) -> tuple[Deferral, ...]:
    """What is left when only `brps` of them are, since the oldest are used first."""
    kept: list[Deferral] = []
    for deferral in reversed(deferrals(game, who)):
        if (part := min(deferral.brps, brps - sum(each.brps for each in kept))) > 0:
            kept.insert(0, Deferral(deferral.date, part))
    return tuple(kept)


def is_complete(game: Campaign, who: Mobilizer) -> bool:
    its = progress(game, who)
    return its.begun >= PROGRAMS[who].mobilizations and its.first_half is None


def at_war_in_theater(game: Campaign, who: Mobilizer) -> bool:
    return who in AMERICAN_THEATERS and game.at_war("usa", AMERICAN_THEATERS[who][1])


def _threshold(game: Campaign, scale: Scale, index: int) -> str | None:
    level, deadline = 10 * (index + 1), DEADLINES[scale][index]
    reached = effective(game, scale) >= level or game.date.number >= deadline.number
    return None if reached else f"effective {scale.upper()} {level}, or {deadline}"


def awaited(game: Campaign, who: Mobilizer) -> str | None:
    """What the next mobilization waits for, or None when it is due."""
    its = progress(game, who)
    if is_complete(game, who):
        return "nothing: all are complete"
    if its.last and its.last.number >= game.date.number:
        return "a later turn"
    if who in AMERICAN_THEATERS:
        scale, enemy = AMERICAN_THEATERS[who]
        at_once = its.begun >= 3 or game.have_fought("usa", enemy)
        return None if at_once else _threshold(game, scale, its.begun)
    if who == "japan" and its.begun:
        american = progress(game, "usa-pacific").begun >= its.begun
        return None if american or its.begun > 3 else _threshold(game, "usjt", its.begun - 1)
    if who == "russia":
        roused = its.begun or effective(game, "rgt") >= 10 or game.have_fought("russia", "germany")
        return None if roused else "RGT 10"
    return None if game.date.number >= FIRST_TURN.number else str(FIRST_TURN)
