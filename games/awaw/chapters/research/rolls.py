"""Research rolls (41.7). Every roll is followed by one entry of its result, which hides any reassignment."""

from itertools import product
from typing import Annotated

from msgspec import Meta

from games.awaw.campaign import Campaign
from games.awaw.chapters.research.projects import OPENING_LEVELS, PROJECTS, RESEARCH, WEST
from games.awaw.chapters.research.records import (
    MOST_HELD,
    Laboratory,
    Modifier,
    OpenRoll,
    Points,
    breakthroughs,
    held_subversions,
    known,
    listed,
    progress,
    project_names,
    put_progress,
    secret_form,
    within,
)
from games.awaw.chapters.research.spies import rings_at_work, rings_in
from games.awaw.chapters.research.tables import Checklist, asking_checklist, loaded, ticked
from games.awaw.orders import Rolls, SecretOrder
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, Faction
from games.core.forms import Form, titled
from games.core.values import Id
from games.core.words import counted
from games.core.working import Term, Working, added

MIDDLE_DICE = [sorted(faces)[1] for faces in product(range(1, 7), repeat=3)]
ONE_IN_HAND = {"counter-intelligence": "45.41", "covert-operations": "47.61"}


class RollForResearch(SecretOrder, frozen=True, tag="roll_for_research"):
    """Roll three dice for a project. The others learn its code name and the dice."""

    project: Id
    checklist: Checklist = {}
    other: Annotated[Modifier, titled("Other modifiers", "From the research table.")] = 0
    rolls: Rolls | None = None


class SettleResearchRoll(SecretOrder, frozen=True, tag="settle_research_roll"):
    """Take the result of the last roll. What is left out comes from the loaded table."""

    reassign: Annotated[Points, titled("Reassign RPs from", "Each adds one to the die, up to 3.")] = {}
    successes: Annotated[int, Meta(ge=0, le=3, description="Breakthroughs or results gained.")] | None = None
    carried: Annotated[Modifier, titled("Carried modifier", "In [ ], for its next roll.")] | None = None
    closed: Annotated[bool, titled("No further research", "The result is marked *.")] | None = None
    lesser: Annotated[Modifier, titled("Take a lesser result", "If you prefer one (41.86).")] | None = None


def modifiers(game: Campaign, faction: Faction, key: str) -> list[Term]:
    project, its = RESEARCH[key], progress(game, faction, key)
    terms = [Term("RPs", its.rps, "41.75A"), Term("Carried from the last result", its.carried, "41.75C")]
    if project.results != "general":
        terms.append(Term("Breakthroughs", breakthroughs(game, faction, project.category), "41.75B"))
    else:
        for ring in rings_at_work(game):
            if ring.category == project.category:
                terms.append(Term("Spy ring", (ring.owner == faction) - (ring.target == faction), "46.412B"))
    if project.results == "cumulative":
        level = OPENING_LEVELS.get(key, {}).get(faction, 0) + its.results
        terms.append(Term("Current level", -level, "41.75D"))
    return terms


def net_modifier(terms: list[Term]) -> Working:
    return added("research-modifier", "Net modifier", "41.75", terms)


def bar(game: Campaign, faction: Faction, key: str) -> tuple[str, str] | None:
    """Why a project may not be rolled for now, with the rule."""
    its, category = progress(game, faction, key), RESEARCH[key].category
    rivals = (progress(game, faction, k) for k, other in RESEARCH.items() if other.category == category)
    if not its.rps or its.closed:
        return "It has no RPs in it, or is closed.", "41.72"
    if any(rival.used == game.date for rival in rivals):
        return f"You have rolled for {category} this turn.", "41.77A"
    if its.used and its.used.year == game.date.year:
        return "You have rolled for it this year.", "41.77B"
    if (faction, key) == (WEST, "ctl") and game.date.year < 1943:
        return "Before 1943, this needs American ground combat in Europe in an earlier year.", "41.77C"
    if key in ONE_IN_HAND and its.results:
        return "Use the result that you hold first.", ONE_IN_HAND[key]
    if key == "counter-intelligence" and its.spent == game.date:
        return "You held a result as this research phase began.", "45.41"
    if key in ("plutonium", "atomic-bomb") and not progress(game, faction, "controlled-reaction").results:
        return "It needs a controlled reaction.", "43.11A"
    if key == "atomic-bomb" and not game.secret(Laboratory, faction).bombs:
        return "It needs the material for a bomb.", "43.11D"
    return None


def roll_for_research(game: Play, action: RollForResearch) -> None:
    faction, key = action.faction, action.project
    if game.now.part != "research":
        game.forbid("not-research-phase", "Research is rolled for in the research phase.", "41.71")
    with game.unseen(action):
        name, code_name = listed(game, RESEARCH, key).name, progress(game, faction, key).code_name
        if game.secret(Laboratory, faction).roll:
            game.refuse("roll-open", "Take the result of your last roll first.", "41.78")
        if code_name is None:
            game.refuse("no-rps", f"{name} has never had RPs or a code name.", "41.72")
        if barred := bar(game, faction, key):
            game.forbid("roll-barred", f"{name}: {barred[0]}", barred[1])
        terms = [*modifiers(game, faction, key), *ticked(game, key, action.checklist)]
        net = game.figure(net_modifier([*terms, Term("Other modifiers", action.other, "41.75E")]))
        game.odds(name, loaded(game, key).chances(die + net for die in MIDDLE_DICE))
    die = sorted(game.roll(3, f"Project {code_name}"))[1]
    game.say(f"{FACTION_NAMES[faction]}: project {code_name} rolls {die}")
    dice = known(game, faction).dice
    kept = dict([*dice.items()][-98:])
    known.change(game, faction, dice=kept | {code_name: dice.get(code_name, {}) | {str(game.date): die}})
    with game.privately(faction):
        game.say(f"{name}: {die} {net:+} makes {die + net}")
        put_progress(game, faction, key, rps=0, used=game.date)
        game.change(Laboratory, faction, roll=OpenRoll(key, die, within(die + net)))


def donors(game: Campaign, faction: Faction, roll: OpenRoll) -> list[str]:
    category = RESEARCH[roll.project].category
    if roll.die > 2 or category == "atomic":
        return []
    return [k for k, each in PROJECTS.items() if each.category == category and progress(game, faction, k).rps]


def open_roll(game: Campaign, faction: Faction) -> OpenRoll | None:
    roll = game.secret(Laboratory, faction).roll
    return roll if roll and roll.project in RESEARCH else None


def _reassign(game: Play, faction: Faction, roll: OpenRoll, taken: dict[str, int]) -> list[str]:
    """Give the code names of new projects that it empties."""
    if sum(taken.values()) > max(3 - roll.die, 0):
        game.forbid("reassigned-too-many", "Reassigned RPs raise a die to 3 at most.", "41.78A")
    emptied = []
    for key, rps in taken.items():
        name, its = listed(game, PROJECTS, key).name, progress(game, faction, key)
        if rps > its.rps:
            game.refuse("no-rps", f"{name} has only {counted(its.rps, 'RP')}.", "41.78B")
        if key not in donors(game, faction, roll):
            game.forbid("not-reassignable", "RPs move within one category, and never in atomics.", "41.78B")
        put_progress(game, faction, key, rps=its.rps - rps)
        if rps == its.rps and its.code_name and not its.used:
            emptied.append(its.code_name)
    return emptied


def settle_roll(game: Play, action: SettleResearchRoll) -> None:
    faction, taken = action.faction, {key: rps for key, rps in action.reassign.items() if rps}
    game.say(f"{FACTION_NAMES[faction]}: a research result is taken")
    with game.unseen(action):
        if not (roll := open_roll(game, faction)):
            game.refuse("no-roll", "No research roll awaits its result.", "41.75")
        emptied = _reassign(game, faction, roll, taken)
        terms = [Term("Die and modifiers", roll.total), Term("Reassigned RPs", sum(taken.values()), "41.78")]
        result = within(game.add_up("research-result", "Research result", "41.75", terms))
        if action.lesser is not None and action.lesser > result:
            game.refuse("not-lesser", f"A lesser result is {result} at most.", "41.86")
        _take(game, action, roll.project, result if action.lesser is None else action.lesser)
    for code_name in sorted(emptied):
        if any(code_name in ring.code_names for ring in rings_in(game, faction)):
            game.say(f"Spies learn that project {code_name} has lost all its RPs (41.78F)")


def _take(game: Play, action: SettleResearchRoll, key: str, result: int) -> None:
    row, its = loaded(game, key).result(result), progress(game, action.faction, key)
    successes, carried, closed = action.successes, action.carried, action.closed
    if row:
        successes = row.successes if successes is None else successes
        carried = row.carried if carried is None else carried
        closed = row.final if closed is None else closed
    if successes is None:
        game.prompt("effect-needed", f"Look up {result} on its table, and enter the successes.", "41.8")
    if key in ONE_IN_HAND and successes and its.results + successes > 1:
        game.forbid("one-in-hand", "Only one such result may be held.", ONE_IN_HAND[key])
    best = max(its.best if its.results else 0, result) if successes else its.best
    closed = bool(closed or (key == "controlled-reaction" and successes))
    changes = {"results": within(its.results + successes), "best": best, "carried": carried or 0}
    held = (*held_subversions(its), *[result] * successes)[-MOST_HELD:] if key == "subversion" else ()
    put_progress(game, action.faction, key, **changes, closed=closed, held=held)
    game.change(Laboratory, action.faction, roll=None)
    effect = row.label if row else f"successes {successes}"
    game.say(f"{RESEARCH[key].name}, result {result}: {effect} [{carried or 0:+}]")


def roll_form(game: Campaign, faction: Faction, key: str) -> Form:
    title, hint = f"Roll for {RESEARCH[key].name}", "Three dice: the middle one counts."
    asked = asking_checklist(game, key) | {"fixed": {"project": key}}
    return secret_form(game, faction, RollForResearch, title, "41.75", hint=hint, **asked)


def settle_form(game: Campaign, faction: Faction, roll: OpenRoll) -> Form:
    row, sources = loaded(game, roll.project).result(roll.total), donors(game, faction, roll)
    # Without a table, the number itself is kept only where the rules go by it.
    graded = RESEARCH[roll.project].results in ("highest", "gradual") or roll.project == "subversion"
    asked = {"reassign": sources, "lesser": row or graded}
    asked |= dict.fromkeys(("successes", "carried", "closed"), not row)
    return secret_form(
        game,
        faction,
        SettleResearchRoll,
        "Take the result",
        "41.8",
        hint=f"{RESEARCH[roll.project].name} makes {roll.total}: {row or 'look it up on its table'}.",
        choices={"reassign": project_names(sources)},
        defaults={"carried": 0, "closed": False},
        without=[name for name, wanted in asked.items() if not wanted],
    )
