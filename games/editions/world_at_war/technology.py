"""Research for a named technology, and copying one that another power has (11.1)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.combat.fire import dice_in_words
from games.core.values import Id
from games.core.words import listed
from games.editions.world_at_war.building import bar_to_spending
from games.rules.model.decision import Bar, Decision, ipcs
from games.rules.model.edition import Technology
from games.rules.model.events import ResearchRolled, TechnologyDeveloped
from games.rules.model.module import ModuleAction, Offer, Reminder, Rolls, RuleModule, offer
from games.rules.model.position import Position
from games.rules.model.state import Flags, GameRecord, TurnRecord

ROLL_COST, COPY_COST = 7, 10


class Discoveries(GameRecord, frozen=True):
    """The round in which each technology was first developed."""

    key = "discoveries"

    rounds: dict[Id, int] = {}


class Researching(TurnRecord, frozen=True):
    key = "research"

    technologies: Flags = {}


class Develop(ModuleAction, frozen=True, tag="develop"):
    technology: Id
    attempts: Annotated[int, Meta(ge=1, le=50)] = 1
    rolls: Rolls = None


class Copy(ModuleAction, frozen=True, tag="copy"):
    technology: Id


def bar_to_research(game: Position, technology: str, rolling: bool) -> Bar | None:
    name, turn = game.name(game.power), game.state.turn
    if rolling and not game.enemies(game.power):
        return Bar("neutral", f"{name} makes no technology roll while it is neutral.", "11.1")
    if (tried := game.read(Researching).technologies) and technology not in tried:
        return Bar("one-technology", f"{name} has tried for another technology this turn.", "11.1")
    if turn.purchased is not None or turn.combat_began or turn.mobilized:
        return Bar("too-late", "Research comes first in a turn, before purchases and combat.", "11.1")
    return bar_to_spending(game, game.power)


def begin_research(game: Decision, technology: str, rolling: bool) -> None:
    game.forbid_if(bar_to_research(game, technology, rolling))
    game.put(Researching(game.read(Researching).technologies | {technology: True}))


def _lacking(game: Position) -> list[Technology]:
    owned = game.state.powers[game.power].technologies
    return [tech for tech in game.edition.technologies if game.research and tech.id not in owned]


def _to_copy(game: Position) -> list[Technology]:
    """What any power discovered in an earlier round."""
    known = {tech for power in game.state.powers.values() for tech in power.technologies}
    return [
        t for t in _lacking(game) if t.id in known and game.read(Discoveries).rounds.get(t.id, 0) < game.round
    ]


def _wanted(game: Decision, technology: str) -> Technology:
    wanted = game.edition.technology(technology)
    if game.research is None:
        game.refuse_by("no-research", "This game is played without research.", "11.1")
    if wanted not in _lacking(game):
        game.refuse_by("already-developed", f"{game.name(game.power)} has {wanted.name.lower()}.", "11.1")
    return wanted


def _gain(game: Decision, technology: Technology) -> None:
    if not any(technology.id in power.technologies for power in game.state.powers.values()):
        game.put(Discoveries({technology.id: game.round} | game.read(Discoveries).rounds))
    game.record(TechnologyDeveloped(game.power, technology.id))
    game.say(technology.summary)


def _develop(game: Decision, action: Develop) -> None:
    wanted, dice = _wanted(game, action.technology), dice_in_words(action.attempts)
    begin_research(game, wanted.id, rolling=True)
    game.say(f"{game.name(game.power)} researches {wanted.name.lower()} with {dice}")
    game.spend(game.power, ROLL_COST * action.attempts, "research", f"Research: {dice}", "11.1")
    faces = game.roll(action.rolls, action.attempts, "research")
    game.record(
        ResearchRolled(game.power, action.attempts, faces, action.rolls is not None, int(6 in faces), 0)
    )
    game.say(f"Rolls {listed(faces)}: {'a' if 6 in faces else 'no'} breakthrough")
    if 6 in faces:
        _gain(game, wanted)


def _copy(game: Decision, action: Copy) -> None:
    wanted = _wanted(game, action.technology)
    if wanted not in _to_copy(game):
        game.forbid_by("not-discovered", f"Nobody had {wanted.name.lower()} before this round.", "11.1")
    begin_research(game, wanted.id, rolling=False)
    game.say(f"{game.name(game.power)} copies {wanted.name.lower()}")
    game.spend(game.power, COPY_COST, "research", f"Copied {wanted.name.lower()}", "11.1")
    _gain(game, wanted)


def _forms(game: Position) -> Iterator[Offer]:
    if rollable := {t.id: t.name for t in _lacking(game) if not bar_to_research(game, t.id, rolling=True)}:
        hint = f"Before buying. {ipcs(ROLL_COST)} a die, and any 6 succeeds. One technology a turn."
        yield offer(
            Develop,
            "Research a technology",
            "11.1",
            "Research",
            hint,
            choices={"technology": rollable},
            dice_field="attempts",
        )
    if known := {t.id: t.name for t in _to_copy(game) if not bar_to_research(game, t.id, rolling=False)}:
        hint = f"{ipcs(COPY_COST)}, and no roll."
        yield offer(Copy, "Copy a technology", "11.1", "Research", hint, choices={"technology": known})


def _reminders(game: Position) -> Iterator[Reminder]:
    for tech in [] if bar_to_spending(game, game.power) else _to_copy(game):
        if game.read(Discoveries).rounds.get(tech.id, 0) == game.round - 1:
            yield Reminder("new", f"{tech.name} may now be copied for {COPY_COST} IPCs.", "11.1")


TECHNOLOGY = RuleModule(
    "technology",
    records=[Discoveries, Researching],
    actions={Develop: _develop, Copy: _copy},
    forms=_forms,
    reminders=_reminders,
)
