"""Each faction's secret sheets, and what everybody knows of them."""

from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn, Year
from games.awaw.campaign import Campaign
from games.awaw.chapters.research.projects import LAPSING, PREWAR_MODIFIERS, PROJECTS, Category, Project
from games.awaw.orders import Few, SecretOrder
from games.awaw.play import Items, Play
from games.awaw.powers import FACTION_NAMES, Faction
from games.core.forms import Form, form
from games.core.records import Record
from games.core.values import Face, Id, Name, Value

P = TypeVar("P", bound=Project)
Modifier = Annotated[int, Meta(ge=-99, le=99)]
MOST_HELD = 99
IN_THE_OPEN = "Once this is entered, everybody sees it."
Points = Annotated[dict[Id, Few], Meta(max_length=60)]


class Progress(Value, frozen=True, omit_defaults=True):
    """`placed` of its `rps` came in `year`, the last of `years` in which any did.

    `results` counts successes, or those in hand if they are disposable; `best` is the highest. It was last
    rolled for or triggered in the turn `used`, and `increments` were produced in that turn's year. `held`
    gives the number of each subversion result in hand. `spent` is the last turn in whose research phase a
    result was used.
    """

    code_name: Name | None = None
    rps: Few = 0
    placed: Few = 0
    year: Year | None = None
    years: Few = 0
    carried: Modifier = 0
    results: Few = 0
    best: Modifier = 0
    closed: bool = False
    used: GameTurn | None = None
    increments: Few = 0
    held: Annotated[tuple[Modifier, ...], Meta(max_length=MOST_HELD)] = ()
    spent: GameTurn | None = None


class OpenRoll(Value, frozen=True):
    project: Id
    die: Face
    total: Modifier


class Laboratory(Record, frozen=True):
    """Secret. `roll` has been made and awaits its result."""

    key = "laboratory"

    projects: Annotated[dict[Id, Progress], Meta(max_length=60)] = {}
    roll: OpenRoll | None = None
    bombs: Few = 0


class Embassy(Record, frozen=True):
    """Secret: the DPs placed in `year`, and how many of those in USAT have been triggered."""

    key = "embassy"

    year: Year | None = None
    dps: Points = {}
    triggered: Few = 0
    last_triggered: GameTurn | None = None


class Revealed(Value, frozen=True):
    level: Few
    date: GameTurn


class KnownResearch(Value, frozen=True):
    """The years of a faction's last allocations, its dice by code name and turn, and its known results."""

    rps_placed: Year | None = None
    dps_placed: Year | None = None
    dice: Annotated[dict[Name, Annotated[dict[Name, Face], Meta(max_length=240)]], Meta(max_length=99)] = {}
    revealed: Annotated[dict[Id, Revealed], Meta(max_length=60)] = {}


class ResearchBoard(Record, frozen=True):
    key = "research"

    factions: dict[Faction, KnownResearch] = {}


known = Items[Faction, KnownResearch](ResearchBoard, "factions", lambda faction: KnownResearch())


def revealed_level(game: Campaign, faction: Faction, key: str) -> int:
    shown = known(game, faction).revealed.get(key)
    return shown.level if shown else 0


def progress(game: Campaign, faction: Faction, key: str) -> Progress:
    prewar = PREWAR_MODIFIERS.get((faction, key), 0) if game.setup.options.date.year <= 1939 else 0
    its = game.secret(Laboratory, faction).projects.get(key, Progress(carried=prewar))
    return replace(its, rps=0) if key in LAPSING and its.year != game.date.year else its


def held_subversions(its: Progress) -> tuple[int, ...]:
    """Results set by hand are all of the number entered."""
    return its.held if len(its.held) == its.results else (its.best,) * its.results


def put_progress(game: Play, faction: Faction, key: str, **changes: Any) -> None:
    game.merge(Laboratory, faction, projects={key: replace(progress(game, faction, key), **changes)})


def breakthroughs(game: Campaign, faction: Faction, category: Category) -> int:
    return progress(game, faction, f"{category}-general").results


def this_year(game: Campaign, embassy: Embassy) -> Embassy:
    """DPs lapse with their year (49.45)."""
    return embassy if embassy.year == game.date.year else Embassy(game.date.year)


def own_dps(game: Campaign, faction: Faction) -> Embassy:
    return this_year(game, game.secret(Embassy, faction))


def cooperating(game: Campaign) -> bool:
    """Whether Russia works with the Western Allies (47.51)."""
    return game.at_war("russia", "germany") or game.tension("rgt") >= 50


def may_allocate(game: Campaign, last_year: int | None) -> bool:
    """One that was forgotten may still be made as the year's play opens."""
    opening = game.date.season == "spring" or game.date == game.setup.options.date
    late = game.now.part == "research" and opening and last_year != game.date.year
    return late or game.now.part in ("setup", "year-start")


def offers_allocation(game: Campaign, last_year: int | None) -> bool:
    """One that was passed over keeps its form all year, and then takes a reason."""
    return last_year != game.date.year or may_allocate(game, last_year)


def listed(game: Play, projects: dict[str, P], key: str) -> P:
    if key not in projects:
        game.refuse("unknown-project", f"There is no project {key!r} for this.", "41.31E")
    return projects[key]


def project_names(keys: Iterable[str]) -> dict[str, str]:
    return {key: PROJECTS[key].name for key in keys}


def within(value: int, least: int = -99) -> int:
    """An overridden figure, as far as the records can hold it."""
    return max(min(value, 99), least)


def secret_form(
    game: Campaign, faction: Faction, action: type[SecretOrder], title: str, rule: str, **options: Any
) -> Form:
    whose = f"{FACTION_NAMES[faction]}: " if len(game.own_factions()) > 1 else ""
    options["fixed"] = {"faction": faction, **options.get("fixed", {})}
    return form(action, whose + title, rule, secret=True, **options)
