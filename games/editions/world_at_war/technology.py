"""Research for a named technology, and copying one that another power has (11.1)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.combat.fire import dice_in_words
from games.core.engine import Command
from games.core.values import Id
from games.editions.world_at_war import wars
from games.editions.world_at_war.building import bar_to_spending
from games.editions.world_at_war.marks import count, first_time, marked, this_turn
from games.editions.world_at_war.matters import Bar, Rolls, Rule, forbid, offer, senseless, spend
from games.rules.model.briefing import Matter
from games.rules.model.decision import Decision, ipcs, listed
from games.rules.model.edition import Technology
from games.rules.model.events import ResearchRolled, TechnologyDeveloped
from games.rules.model.position import Position

ROLL_COST, COPY_COST = 7, 10


class Develop(Command, frozen=True, tag="develop"):
    technology: Id
    attempts: Annotated[int, Meta(ge=1, le=50)] = 1
    rolls: Rolls = None


class Copy(Command, frozen=True, tag="copy"):
    technology: Id


def bar_to_research(game: Position, technology: str, rolling: bool) -> Bar | None:
    name, turn = game.name(game.power), game.state.turn
    if rolling and not wars.enemies(game, game.power):
        return Bar("neutral", f"{name} makes no technology roll while it is neutral.", "11.1")
    if this_turn(game, "researching") and not this_turn(game, "researching", technology):
        return Bar("one-technology", f"{name} has tried for another technology this turn.", "11.1")
    if turn.purchased is not None or turn.combat_began or turn.mobilized:
        return Bar("too-late", "Research comes first in a turn, before purchases and combat.", "11.1")
    return bar_to_spending(game, game.power)


def begin_research(game: Decision, technology: str, rolling: bool) -> None:
    forbid(game, bar_to_research(game, technology, rolling))
    count(game, "researching")
    count(game, "researching", technology)


def _lacking(game: Position) -> list[Technology]:
    owned = game.state.powers[game.power].technologies
    return [tech for tech in game.edition.technologies if game.research and tech.id not in owned]


def to_copy(game: Position) -> list[Technology]:
    """What any power discovered in an earlier game turn."""
    known = {tech for power in game.state.powers.values() for tech in power.technologies}
    return [
        t
        for t in _lacking(game)
        if t.id in known and marked(game, "discovered", t.id) < game.state.turn.round
    ]


def _wanted(game: Decision, technology: str) -> Technology:
    wanted = game.edition.technology(technology)
    if game.research is None:
        raise senseless("no-research", "This game is played without research.", "11.1")
    if wanted not in _lacking(game):
        raise senseless("already-developed", f"{game.name(game.power)} has {wanted.name.lower()}.", "11.1")
    return wanted


def _gain(game: Decision, technology: Technology) -> None:
    if not any(technology.id in power.technologies for power in game.state.powers.values()):
        first_time(game, "discovered", technology.id)
    game.record(TechnologyDeveloped(game.power, technology.id))
    game.say(technology.summary)


def _develop(game: Decision, matter: Develop) -> None:
    wanted, dice = _wanted(game, matter.technology), dice_in_words(matter.attempts)
    begin_research(game, wanted.id, rolling=True)
    game.say(f"{game.name(game.power)} researches {wanted.name.lower()} with {dice}")
    spend(game, game.power, ROLL_COST * matter.attempts, "research", f"Research: {dice}", "11.1")
    faces = game.roll(matter.rolls, matter.attempts, "research")
    game.record(
        ResearchRolled(game.power, matter.attempts, faces, matter.rolls is not None, int(6 in faces), 0)
    )
    game.say(f"Rolls {listed(faces)}: {'a' if 6 in faces else 'no'} breakthrough")
    if 6 in faces:
        _gain(game, wanted)


def _copy(game: Decision, matter: Copy) -> None:
    wanted = _wanted(game, matter.technology)
    if wanted not in to_copy(game):
        forbid(
            game, Bar("not-discovered", f"Nobody had {wanted.name.lower()} before this game turn.", "11.1")
        )
    begin_research(game, wanted.id, rolling=False)
    game.say(f"{game.name(game.power)} copies {wanted.name.lower()}")
    spend(game, game.power, COPY_COST, "research", f"Copied {wanted.name.lower()}", "11.1")
    _gain(game, wanted)


def offers(game: Position) -> Iterator[Matter]:
    if rollable := {t.id: t.name for t in _lacking(game) if not bar_to_research(game, t.id, rolling=True)}:
        hint = f"Before buying. {ipcs(ROLL_COST)} a die, and any 6 succeeds. One technology a turn."
        yield offer(
            Develop, "Research a technology", "11.1", "Research", hint, choices={"technology": rollable}
        )
    if known := {t.id: t.name for t in to_copy(game) if not bar_to_research(game, t.id, rolling=False)}:
        hint = f"{ipcs(COPY_COST)}, and no roll."
        yield offer(Copy, "Copy a technology", "11.1", "Research", hint, choices={"technology": known})


RULES = {Develop: Rule(_develop), Copy: Rule(_copy)}
