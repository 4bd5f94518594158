"""Placing a year's RPs, checked unseen (41.3), and setting a project by hand."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, get_args

from msgspec import Meta
from msgspec.structs import asdict, replace

from games.awaw.campaign import Campaign
from games.awaw.chapters.research.projects import JAPAN, PROJECTS, RESEARCH, Category
from games.awaw.chapters.research.records import (
    Laboratory,
    Modifier,
    Progress,
    breakthroughs,
    known,
    listed,
    may_allocate,
    own_dps,
    progress,
    project_names,
    put_progress,
    secret_form,
)
from games.awaw.chapters.research.spies import disclose_code_names
from games.awaw.orders import Few, SecretOrder
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, FACTIONS, NAMES, Faction
from games.core.forms import Budget, BudgetGroup, BudgetItem, Form, titled
from games.core.values import Id, Name, Value
from games.core.words import counted
from games.core.working import Term, Working, added

CodeName = Annotated[Name, Meta(description="A research project needs one with its first RPs.")]


class RpPlacement(Value, frozen=True):
    project: Id
    rps: Annotated[int, titled("RPs", ge=1, le=30)] = 1
    code_name: CodeName | None = None


class AllocateRps(SecretOrder, frozen=True, tag="allocate_rps"):
    """A faction's whole allocation for the year, in place of any that it has entered."""

    placements: Annotated[tuple[RpPlacement, ...], titled("Projects", max_length=60)]


class SetResearchProject(SecretOrder, frozen=True, tag="set_research_project"):
    """Set a project by hand, for a later scenario or a game under way."""

    project: Id
    code_name: CodeName | None = None
    rps: Annotated[Few, titled("RPs in it")] = 0
    carried: Annotated[Modifier, titled("Carried modifier")] = 0
    results: Annotated[Few, titled("Successes", "Since the war began, or in hand.")] = 0
    best: Annotated[Modifier, titled("Highest successful result")] = 0
    years: Annotated[Few, titled("Years with RPs", "For high technology limits.")] = 0
    closed: Annotated[bool, titled("No further research")] = False


def allotment(game: Campaign, faction: Faction) -> Working:
    terms = (Term(NAMES[power], game.standing(power).rps, "41.2") for power in FACTIONS[faction])
    return added("rps", "RPs", "41.61", terms)


def for_intelligence(game: Campaign, faction: Faction) -> Working:
    terms = [
        Term("Japan's extra RP", int(faction == JAPAN), "41.25"),
        Term("DPs", own_dps(game, faction).dps.get("intelligence", 0), "41.24"),
    ]
    return added("intelligence-rps", "More for intelligence alone", "41.24", terms)


def placed(game: Campaign, its: Progress) -> int:
    return its.placed if its.year == game.date.year else 0


def placed_by_category(game: Campaign, faction: Faction) -> Counter[str]:
    sums: Counter[str] = Counter()
    for key, project in PROJECTS.items():
        sums[project.category] += placed(game, progress(game, faction, key))
    return sums


def project_limit(game: Campaign, faction: Faction, key: str) -> Working:
    project, its = PROJECTS[key], progress(game, faction, key)
    brps = max(game.standing(power).year_start for power in FACTIONS[faction])
    achieved = breakthroughs(game, faction, project.category)
    more = max(min(achieved, brps // 100 - 3), 0)
    terms = [
        Term("Basic limit", 3),
        Term(f"For {counted(achieved, 'breakthrough')} and {counted(brps, 'BRP')}", more, "41.31B"),
    ]
    if project.high_technology:
        year = its.years + (not placed(game, its))
        terms.append(Term(f"High technology in its year {year}", min(year - 3 - more, 0), "41.31C"))
    return added(f"limit:{key}", f"{project.name}: most RPs", "41.31B", terms)


def is_open(game: Campaign, faction: Faction, key: str) -> bool:
    project = PROJECTS[key]
    return (
        faction in project.factions
        and game.date.year >= project.opens.get(faction, 0)
        and not progress(game, faction, key).closed
    )


def _name(game: Play, faction: Faction, key: str, code_name: str | None) -> None:
    name, before = PROJECTS[key].name, progress(game, faction, key).code_name
    if key not in RESEARCH or (before and code_name in (None, before)):
        return
    if code_name is None:
        game.prompt("code-name-needed", f"{name} needs a code name.", "41.51")
    if before:
        game.forbid("code-name-fixed", f"{name} keeps the code name {before}.", "41.51")
    if any(its.code_name == code_name for its in game.secret(Laboratory, faction).projects.values()):
        game.refuse("code-name-taken", f"Another project is called {code_name}.", "41.51")
    put_progress(game, faction, key, code_name=code_name)


def _place(game: Play, faction: Faction, key: str, rps: int) -> None:
    its = progress(game, faction, key)
    before = placed(game, its)
    if rps or before:
        years = max(min(its.years + bool(rps) - bool(before), 99), 0)
        in_it = min(max(its.rps - before, 0) + rps, 99)
        put_progress(game, faction, key, rps=in_it, placed=rps, year=game.date.year, years=years)
        if not (years or in_it or its.used or its.results):  # never funded, so spies find no name (46.412A)
            put_progress(game, faction, key, code_name=None)


def _check_totals(game: Play, faction: Faction) -> None:
    rps, extra = game.figure(allotment(game, faction)), game.figure(for_intelligence(game, faction))
    sums, half = placed_by_category(game, faction), (rps + 1) // 2
    sums["intelligence"] = max(sums["intelligence"] - extra, 0)
    if sums.total() > rps:
        game.forbid("too-many-rps", f"That takes {counted(sums.total(), 'RP')}, and you have {rps}.", "41.2")
    for category, count in sums.items():
        if count > half:
            game.forbid(
                "category-limit",
                f"At most {counted(half, 'RP')} may go to {category}, not {count}.",
                "41.31A",
            )
    game.say(f"Left unplaced: {rps - sums.total()} of {counted(rps, 'RP')}")


def allocate_rps(game: Play, action: AllocateRps) -> None:
    faction, wanted = action.faction, {row.project: row.rps for row in action.placements}
    game.say(f"{FACTION_NAMES[faction]}: RPs allocated for {game.date.year}")
    if not may_allocate(game, known(game, faction).rps_placed):
        game.forbid("not-year-start", "RPs are allocated at set-up and in a Year Start Sequence.", "41.12")
    with game.unseen(action):
        if len(wanted) < len(action.placements):
            game.refuse("listed-twice", "List each project once.", "41.31")
        for row in action.placements:
            name = listed(game, PROJECTS, row.project).name
            if not is_open(game, faction, row.project):
                game.forbid("project-not-open", f"{name} is not open to you in {game.date.year}.", "41.31D")
            if row.rps > (limit := game.figure(project_limit(game, faction, row.project))):
                game.forbid("project-limit", f"{name} takes at most {limit} this year.", "41.31B")
            _name(game, faction, row.project, row.code_name)
            game.say(f"{name}: {row.rps}")
        for key in PROJECTS:
            _place(game, faction, key, wanted.get(key, 0))
        _check_totals(game, faction)
    known.change(game, faction, rps_placed=game.date.year)
    disclose_code_names(game, faction, game.secret(Laboratory, faction))


def set_project(game: Play, action: SetResearchProject) -> None:
    faction, key = action.faction, action.project
    game.say(f"{FACTION_NAMES[faction]}: a project is set by hand")
    with game.unseen(action):
        game.by_hand()
        game.say(f"{listed(game, PROJECTS, key).name} set")
        if action.rps or action.code_name:
            _name(game, faction, key, action.code_name)
        changes = {
            name: getattr(action, name) for name in ("rps", "carried", "results", "best", "years", "closed")
        }
        now = placed(game, progress(game, faction, key))
        put_progress(game, faction, key, **changes, placed=now, year=game.date.year, held=())
    known.change(game, faction)
    disclose_code_names(game, faction, game.secret(Laboratory, faction))


def _budget(game: Campaign, faction: Faction, keys: list[str]) -> Budget:
    def item(key: str) -> BudgetItem:
        most, code_name = int(project_limit(game, faction, key).value), progress(game, faction, key).code_name
        return BudgetItem(key, PROJECTS[key].name, most, key in RESEARCH, code_name)

    rps, extra = int(allotment(game, faction).value), int(for_intelligence(game, faction).value)
    groups = (
        BudgetGroup(category.capitalize(), (rps + 1) // 2, extra if category == "intelligence" else 0, items)
        for category in get_args(Category)
        if (items := tuple(item(key) for key in keys if PROJECTS[key].category == category))
    )
    return Budget(rps, tuple(groups))


def allocation_form(game: Campaign, faction: Faction) -> Form:
    rps, extra = int(allotment(game, faction).value), for_intelligence(game, faction).value
    keys = [key for key in PROJECTS if is_open(game, faction, key)]
    keys.sort(key=lambda key: PROJECTS[key].category)
    choices = {key: f"{PROJECTS[key].category.capitalize()}: {PROJECTS[key].name}" for key in keys}
    rows = [
        RpPlacement(key, min(its.placed, 30), its.code_name)
        for key in keys
        if placed(game, its := progress(game, faction, key))
    ]
    more = f" Intelligence has {extra} more." if extra else ""
    allocate = secret_form(
        game,
        faction,
        AllocateRps,
        "Allocate RPs",
        "41.3",
        hint=f"{counted(rps, 'RP')}, at most {(rps + 1) // 2} in a category.{more}",
        choices={"placements.project": choices},
        defaults={"placements": rows},
    )
    return replace(allocate, budget=_budget(game, faction, keys))


def _asking_code_name(research: bool) -> dict[str, list[str]]:
    """Every research project has one, and no production project (41.51)."""
    return {"required" if research else "without": ["code_name"]}


def set_form(game: Campaign, faction: Faction, key: str) -> Form:
    asked = {"fixed": {"project": key}, "defaults": asdict(progress(game, faction, key))}
    return secret_form(
        game, faction, SetResearchProject, "Set by hand", "41", **asked, **_asking_code_name(key in RESEARCH)
    )


def set_any_forms(game: Campaign, faction: Faction) -> Iterator[Form]:
    for kind, rule in (("research", "41"), ("production", "42")):
        research = kind == "research"
        keys = (
            key for key, its in PROJECTS.items() if faction in its.factions and (key in RESEARCH) == research
        )
        title, choices = f"Set a {kind} project by hand", {"project": project_names(keys)}
        asking = secret_form(
            game, faction, SetResearchProject, title, rule, choices=choices, **_asking_code_name(research)
        )
        yield replace(asking, id=f"{asking.id}:any-{kind}")
