"""The sequence of play as a checklist (8): the steps of the present turn, and the reminders under each."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import itemgetter

from msgspec.structs import replace

from games.awaw import dues
from games.awaw.calendar import PHASES, Part, Phase
from games.awaw.campaign import Campaign
from games.awaw.chapter import Reminder
from games.core.forms import Form
from games.core.values import Value


class ChecklistStep(Value, frozen=True):
    """In a player turn, its `id` is its phase. `forms` are its usual actions that no reminder has."""

    id: str
    title: str
    rule: str
    done: bool
    forms: tuple[Form, ...]


class Reminders(Value, frozen=True):
    """Each of the `results` names one of the `steps`, which are in the order of play."""

    results: list[Reminder]
    steps: list[ChecklistStep]


@dataclass(frozen=True, slots=True)
class _Step:
    """It takes the reminders that its `topics` name: by an action's type, or else by a chapter's id.

    A player turn lists them in that order.
    """

    title: str
    rule: str
    topics: tuple[str, ...] = ()
    usual: tuple[str, ...] = ()  # types of action


_PLAYER_TURN: dict[Phase, _Step] = {
    "diplomacy": _Step(
        "Diplomacy",
        "8.22",
        ("diplomacy", "intelligence", "research", "tensions", "codebreaking", "weather", "align_area"),
    ),
    "declarations": _Step("Declarations of war", "8.23", ("wars",), ("declare_war_on",)),
    "movement": _Step("Movement", "8.24", ("offensives", "oil", "naval-contact", "task-forces")),
    "combat": _Step(
        "Combat",
        "8.25",
        (
            *("ground-combat", "attrition", "air-combat", "naval-combat", "pearl-harbor", "atomics"),
            *("submarines", "bombing", "territory", "threaten_mapboard_box", "set_australians_fighting"),
        ),
        (
            "make_air_attack",
            "make_attrition",
            "intercept_bombers",
            "bomb_target",
            "begin_sea_battle",
            "send_raiders",
        ),
    ),
    "adjustments": _Step("Post-combat adjustments", "8.26", ("grants", "transports"), ("grant_brps",)),
    "construction": _Step(
        "Construction",
        "8.27",
        (
            *("construction", "force-pools", "shipyards", "production", "mobilization"),
            *("industrial-centers", "trigger_production"),
        ),
        ("build_from_pool", "lay_down_ship"),
    ),
    "redeployment": _Step("Redeployment", "8.28", ("deploy_transports",)),
    "end-of-turn": _Step("End of turn", "8.29", ("surrender", "election", "endure_winter")),
}
# DPs come first, since those in intelligence add to the RPs (41.24).
_ALLOCATIONS = {
    "dps": _Step("Diplomatic points", "49.21", ("diplomacy",), ("allocate_dps",)),
    "rps": _Step("Research points", "41.12", ("research", "intelligence"), ("allocate_rps",)),
}
# In a shared phase, the first step takes whatever reminder no other does.
_SHARED: dict[Part, dict[str, _Step]] = {
    "setup": {"scenario": _Step("The scenario's figures", "7.2"), **_ALLOCATIONS},
    "year-start": {"totals": _Step("Growth and BRP totals", "35.13"), **_ALLOCATIONS},
    "research": {
        "opening": _Step("The game turn opens", "8.11"),
        "research": _Step("Research", "41.6", ("research", "diplomacy", "intelligence")),
        "production": _Step("Production", "42", ("production", "force-pools", "trigger_production")),
    },
}


def checklist(game: Campaign) -> Reminders:
    """As the reader may see it."""
    phase = game.now.phase
    steps = {str(key): step for key, step in _PLAYER_TURN.items()} if phase else _SHARED[game.now.part]
    homes = {topic: key for key, step in steps.items() for topic in step.topics}
    present = str(phase) if phase else next(iter(steps))
    passed = PHASES[: PHASES.index(phase)] if phase else ()

    ranked = []
    for chapter in game.chapters:
        for each in (each for each in chapter.reminders(game) if each.secret_of in (None, *game.factions)):
            action = each.form.fixed["type"] if each.form else ""
            topic = action if action in homes else chapter.id
            home = homes.get(topic, present)
            # A due stays in its phase, unticked. What is merely still open moves along with play.
            step = present if home in passed and not each.due else home
            topics = steps[step].topics
            rank = topics.index(topic) if topic in topics else len(homes)
            ranked.append((rank if phase else 0, replace(dues.completed(each), step=step)))
    reminders = [each for _, each in sorted(ranked, key=itemgetter(0))]
    reminded = {each.form.id for each in reminders if each.form}
    usual = [each for each in _offered(game, steps) if each.id not in reminded]

    def is_done(key: str) -> bool:
        own = [each for each in reminders if each.step == key]
        if any(each.due for each in own):
            return False
        return key in passed if phase else game.now.part != "research" or not own

    return Reminders(
        reminders,
        [
            ChecklistStep(
                key,
                step.title,
                step.rule,
                is_done(key),
                tuple(each for kind in step.usual for each in usual if each.fixed["type"] == kind),
            )
            for key, step in steps.items()
        ],
    )


def _offered(game: Campaign, steps: dict[str, _Step]) -> Iterator[Form]:
    wanted = {kind for step in steps.values() for kind in step.usual}
    for chapter in game.chapters:
        if any(action.__struct_config__.tag in wanted for action in chapter.actions):
            yield from chapter.forms(game)
