"""The reaction rolls that each faction has earned (49.63)."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.wars import WarDeclared
from games.awaw.chapters.research.projects import AXIS, RUSSIA, WEST
from games.awaw.chapters.research.targets import COUNTRIES
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, FACTION_OF, Faction
from games.core.records import Record
from games.core.values import Id

# By who declares war on whom: who may react, where, and the rule.
DECLARATIONS: dict[tuple[Faction, str], tuple[Faction, str, str]] = {
    (RUSSIA, "finland"): (AXIS, "norway", "49.631A"),
    (RUSSIA, "sweden"): (AXIS, "norway", "49.631A"),
    (AXIS, "sweden"): (WEST, "norway", "49.631B"),
    (AXIS, "denmark"): (WEST, "norway", "49.631B"),
    (AXIS, "denmark-norway"): (WEST, "norway", "49.631B"),
    (WEST, "portugal"): (AXIS, "spain", "49.632"),
    (WEST, "vichy-france"): (AXIS, "vichy-france", "49.633"),
    (RUSSIA, "vichy-france"): (AXIS, "vichy-france", "49.633"),
}


class Reactions(Record, frozen=True):
    """For each faction and target, the last turn whose diplomatic phase had or has a reaction roll."""

    key = "reactions"

    earned: dict[Faction, Annotated[dict[Id, GameTurn], Meta(max_length=60)]] = {}


def earned(game: Campaign, faction: Faction) -> list[str]:
    """For this turn alone, since none may be deferred (49.61)."""
    return [key for key, date in game.read(Reactions).earned.get(faction, {}).items() if date == game.date]


def earn_reaction(game: Play, faction: Faction, targets: Iterable[str], rule: str) -> None:
    date = game.date.after(faction == AXIS and game.now.part == "allies")
    record, new = game.read(Reactions).earned, dict.fromkeys(targets, date)
    game.put(Reactions(record | {faction: record.get(faction, {}) | new}))
    names = ", ".join(COUNTRIES[key] for key in new)
    game.say(f"The {FACTION_NAMES[faction]} may make a reaction roll in {date}: {names} ({rule})")


def war_declared(game: Play, notice: WarDeclared) -> None:
    declarer = FACTION_OF.get(notice.power)
    if declarer and (reaction := DECLARATIONS.get((declarer, notice.target))):
        faction, target, rule = reaction
        earn_reaction(game, faction, [target], rule)
