"""Triggering production RPs (42.1, 42.2), atomic bombs (43.1), and announcing results (41.53, 42.17)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.awaw.campaign import Campaign
from games.awaw.chapters.research import atomics
from games.awaw.chapters.research.projects import (
    JAPAN,
    PRODUCTION,
    PROJECTS,
    RESEARCH,
    RUSSIA,
    WEST,
    Produced,
)
from games.awaw.chapters.research.records import (
    IN_THE_OPEN,
    Laboratory,
    Progress,
    ResearchBoard,
    Revealed,
    breakthroughs,
    known,
    listed,
    progress,
    put_progress,
    revealed_level,
    secret_form,
    within,
)
from games.awaw.notices import Entering
from games.awaw.orders import Few, SecretOrder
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
from games.core.forms import Form, titled
from games.core.values import Id
from games.core.words import counted
from games.core.working import Term, Working, added

DISCOUNTED = ("russian-occupation", "chinese-occupation", "indian-subversion")
CODEBREAKING = ("ultra", "magic")
COSTING_BRPS = ("fortifications", "railheads")
NEVER_ANNOUNCED = (*atomics.PLANTS, *atomics.PROCESSES.values(), "controlled-reaction", "atomic-bomb")


class TriggerProduction(SecretOrder, frozen=True, tag="trigger_production"):
    """Use a production project's RPs. With no increments it is a bluff, and looks like a hidden result."""

    project: Id
    increments: Annotated[int, Meta(ge=0, le=30, description="None is a bluff.")] = 1
    power: Annotated[MajorPower, titled("For")] | None = None
    discount: Annotated[Few, titled("Cost reduction", "From the board (42.26D to F).")] = 0
    delay: (
        Annotated[int, titled("Turns until its first material", "From your research result.", ge=0, le=3)]
        | None
    ) = None
    interval: atomics.Interval | None = None


class AnnounceResearch(SecretOrder, frozen=True, tag="announce_research"):
    """Reveal a project's results as they affect play, or spend a harbor attack."""

    project: Id
    level: Annotated[int, titled("Results revealed in all", ge=1, le=99)] | None = None


class CountAtomicBombs(SecretOrder, frozen=True, tag="count_atomic_bombs"):
    """Keep the count by hand: add material, unseen, or strike off bombs used, openly."""

    gained: Annotated[
        int,
        titled(
            "Material gained, in bombs", "Not from the plants and reactors on the atomic sheet.", ge=0, le=9
        ),
    ] = 0
    used: Annotated[int, titled("Bombs used", "Not in attacks entered on the atomic sheet.", ge=0, le=9)] = 0
    material: atomics.Material = "uranium"


def _made_this_year(game: Campaign, its: Progress) -> int:
    return its.increments if its.used and its.used.year == game.date.year else 0


def cost(game: Campaign, faction: Faction, key: str, increments: int, discount: int = 0) -> Working:
    project, made = PRODUCTION[key], _made_this_year(game, progress(game, faction, key))
    less = breakthroughs(game, faction, project.category) + discount
    prices = {n + 1: project.cost + n * project.rise for n in range(made, made + increments)}
    terms = [Term(f"Increment {n} of the year", price, "42.21") for n, price in prices.items()]
    saved = sum(min(less, price - 1) for price in prices.values())
    terms.append(Term("Breakthroughs and reductions, leaving one RP each", -saved, "42.12"))
    if (faction, key) == (JAPAN, "fortifications"):
        terms = [Term("Japan's take no RPs", None, "42.24C")]
    return added("production-cost", f"{project.name}: RPs", "42.2", terms)


def bar(game: Campaign, faction: Faction, key: str, increments: int) -> tuple[str, str] | None:
    project, its = PRODUCTION[key], progress(game, faction, key)
    made = _made_this_year(game, its)
    most = max(game.date.year - 1940, 1) if project.a_year == "by-year" else project.a_year
    prewar = faction == RUSSIA and not game.have_fought("russia", "germany") and game.tension("rgt") < 40
    if game.date.year < 1940:
        return "There is no production in 1939.", "42.16A"
    if made + increments > most or its.results + increments > project.a_game:
        return "That is more than it may produce this year, or in a game.", "42.16B, 42.2"
    if project.one_a_turn and (increments > 1 or its.used == game.date):
        return "It produces one a turn.", "42.13"
    if made and not project.one_a_turn:
        return "It has been named this year.", "42.15"
    if key in CODEBREAKING and any(progress(game, faction, each).used == game.date for each in CODEBREAKING):
        return "Ultra and Magic are triggered in different turns.", "48.15"
    if prewar and key in ("air-units", "military-units") and increments > 1:
        return "Russia produces five BRPs a year until RGT is 40.", "42.337"
    if key == "bombers" and faction != WEST and not progress(game, faction, "strategic-bombers").results:
        return "It needs a strategic bomber research result.", "42.22B"
    if key in atomics.PLANTS and not atomics.has_process(game, faction, atomics.PLANTS[key]):
        process = RESEARCH[atomics.PROCESSES[atomics.PLANTS[key]]]
        return f"It needs a result for {process.name.lower()}.", "41.32"
    return None


def producers(faction: Faction, key: str) -> list[MajorPower]:
    return [power for power in FACTIONS[faction] if power in PRODUCTION[key].powers]


def trigger_production(game: Play, action: TriggerProduction) -> None:
    faction, key, count = action.faction, action.project, action.increments
    if game.now.part not in ("research", alliance_of(faction)):
        game.forbid("not-your-turn", "Production is triggered in your turn or the research phase.", "42.13")
    with game.unseen(action):
        project, its = listed(game, PRODUCTION, key), progress(game, faction, key)
        power = action.power or next(iter(producers(faction, key)), None)
        if power is None or power not in producers(faction, key):
            game.refuse("not-eligible", f"That power does not produce {project.name}.", "42.2")
        if action.discount and key not in DISCOUNTED:
            game.forbid("no-discount", f"Only breakthroughs reduce the cost of {project.name}.", "42.26")
        if count:
            if barred := bar(game, faction, key, count):
                game.forbid("production-barred", f"{project.name}: {barred[0]}", barred[1])
            rps = game.figure(cost(game, faction, key, count, action.discount))
            if rps > its.rps:
                game.forbid("too-few-rps", f"That takes {counted(rps, 'RP')}, and it has {its.rps}.", "42.2")
            made, results = within(_made_this_year(game, its) + count), within(its.results + count)
            left = within(its.rps - rps, 0)
            put_progress(game, faction, key, rps=left, used=game.date, increments=made, results=results)
            game.say(f"{project.name}: {count} for {counted(rps, 'RP')}, leaving {left}")
            for _ in range(count if key in atomics.PLANTS else 0):
                atomics.open_facility(game, faction, atomics.PLANTS[key], action.delay, action.interval)
    if project.hidden or not count:
        game.say(f"{FACTION_NAMES[faction]}: a secret production entry")
        return
    game.say(f"{NAMES[power]} produces: {project.name}, {count}")
    if key in COSTING_BRPS:
        game.say("Pay its five BRPs as construction (42.24)")
    game.announce(Produced(power, key, count))


def announceable(game: Campaign, faction: Faction, key: str) -> int:
    """The level that may be revealed now."""
    its, shown = progress(game, faction, key), known(game, faction).revealed.get(key)
    level, research = revealed_level(game, faction, key), RESEARCH.get(key)
    if key in NEVER_ANNOUNCED or not its.results:
        return 0
    if research is None:
        return its.results if PRODUCTION[key].hidden and key != "winter-preparation" else 0
    if research.results == "gradual":
        return min(level + (not shown or shown.date != game.date), its.best - 8, research.most)
    if key == "harbor-attack":
        return level + 1
    return {"cumulative": its.results, "highest": its.best}.get(research.results, 0)


def _reveal(game: Play, faction: Faction, key: str, level: int) -> None:
    before = revealed_level(game, faction, key)
    shown = Revealed(within(level, 0), game.date)
    known.change(game, faction, revealed=known(game, faction).revealed | {key: shown})
    game.say(f"{FACTION_NAMES[faction]}: {PROJECTS[key].name} revealed, {level} in all")
    if key in PRODUCTION and level > before and (powers := producers(faction, key)):
        game.announce(Produced(powers[0], key, level - before))


def announce_research(game: Play, action: AnnounceResearch) -> None:
    faction, key = action.faction, action.project
    with game.unseen(action):
        name, most = listed(game, PROJECTS, key).name, announceable(game, faction, key)
        level = action.level or max(most, 1)
        if not revealed_level(game, faction, key) < level <= most:
            game.forbid("nothing-to-announce", f"{name} has no such result to reveal now.", "41.85")
        if key == "harbor-attack":
            put_progress(game, faction, key, results=max(progress(game, faction, key).results - 1, 0))
    _reveal(game, faction, key, level)


def reveal_winter_preparation(game: Play, notice: Entering) -> None:
    """As each winter starts (34.444B)."""
    winter = notice.now.part == "research" and game.date.season == "winter" and game.date.year > 1939
    if winter and game.read(ResearchBoard).factions:
        for faction in game.factions_in_game():
            its = game.umpire(Laboratory, faction).projects.get("winter-preparation", Progress())
            if its.results > revealed_level(game, faction, "winter-preparation"):
                _reveal(game, faction, "winter-preparation", its.results)


def count_bombs(game: Play, action: CountAtomicBombs) -> None:
    faction = action.faction
    with game.unseen(action):
        if action.gained and not atomics.has_process(game, faction, action.material):
            game.forbid("no-plant", f"That needs a research result for making {action.material}.", "43.12")
        atomics.change_material(game, faction, action.material, action.gained)
        if action.used:
            atomics.use_bombs(game, faction, action.material, action.used)
    told = f"atomic bombs used, {action.used}" if action.used else "a secret atomic entry"
    game.say(f"{FACTION_NAMES[faction]}: {told}")


def revealed_terms(key: str, game: Campaign, power: str) -> Iterator[Term]:
    if power in FACTION_OF and (level := revealed_level(game, FACTION_OF[power], key)):
        yield Term(f"{PROJECTS[key].name} results", level, "41.8" if key in RESEARCH else "42.2")


def production_form(game: Campaign, faction: Faction, key: str) -> Form:
    powers = producers(faction, key)
    asked = {
        "discount": key in DISCOUNTED,
        "power": len(powers) > 1,
        "delay": key in atomics.PLANTS,
        "interval": key == "uranium-plants",
    }
    return secret_form(
        game,
        faction,
        TriggerProduction,
        f"Produce: {PRODUCTION[key].name}",
        "42.2",
        fixed={"project": key},
        choices={"power": named(powers)},
        defaults={"power": next(iter(powers), None)},
        without=[name for name, wanted in asked.items() if not wanted],
    )


def announcement_forms(game: Campaign, faction: Faction, key: str) -> list[Form]:
    if (level := announceable(game, faction, key)) <= revealed_level(game, faction, key):
        return []
    title, fixed, defaults = f"Announce {PROJECTS[key].name}", {"project": key}, {"level": level}
    return [
        secret_form(
            game, faction, AnnounceResearch, title, "41.53", hint=IN_THE_OPEN, fixed=fixed, defaults=defaults
        )
    ]
