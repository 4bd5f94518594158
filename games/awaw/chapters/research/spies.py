"""The public record of spy rings, and what they force into the open (46.4)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.research.projects import RESEARCH, Category
from games.awaw.chapters.research.records import Laboratory, Modifier
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, Faction, alliance_of
from games.awaw.records import except_for
from games.core.records import Record
from games.core.values import Id, Name, Value
from games.core.working import Term


class SpyRing(Value, frozen=True):
    """In a minor country, or in a `category` of a faction's research, whose `code_names` it has found."""

    owner: Faction
    target: Id
    placed: GameTurn
    category: Category | None = None
    code_names: Annotated[tuple[Name, ...], Meta(max_length=30)] = ()

    @property
    def key(self) -> str:
        return f"{self.owner}-in-{self.target}-{self.category or 'diplomacy'}"


class Operation(Value, frozen=True):
    """A covert operation or a subversion. A positive `modifier` favors the Axis."""

    owner: Faction
    target: Id
    modifier: Modifier
    covert: bool = True

    @property
    def key(self) -> str:
        return f"{self.owner}-{'covert' if self.covert else 'subversion'}-{self.target}"


class Agents(Record, frozen=True):
    """`operations` and `negated` are this player turn's; `countered`, rings lost in this research phase."""

    key = "agents"

    rings: Annotated[dict[Id, SpyRing], Meta(max_length=200)] = {}
    operations: Annotated[dict[Id, Operation], Meta(max_length=200)] = {}
    negated: Annotated[dict[Id, Operation], Meta(max_length=200)] = {}
    countered: Annotated[dict[Id, SpyRing], Meta(max_length=200)] = {}


def sign(faction: Faction) -> int:
    return 1 if alliance_of(faction) == "axis" else -1


def rings_in(game: Campaign, target: str) -> list[SpyRing]:
    return [ring for ring in game.read(Agents).rings.values() if ring.target == target]


def rings_at_work(game: Campaign) -> list[SpyRing]:
    """Those there as the research phase began: its rolls come before any is placed or removed (46.412B)."""
    agents = game.read(Agents)
    return [ring for ring in (agents.rings | agents.countered).values() if ring.placed != game.date]


def put_ring(game: Play, ring: SpyRing) -> None:
    game.merge(Agents, rings={ring.key: ring})


def remove(game: Play, *keys: str) -> None:
    agents = game.read(Agents)
    game.change(
        Agents, rings=except_for(agents.rings, *keys), operations=except_for(agents.operations, *keys)
    )


def operation_terms(game: Campaign, target: str) -> Iterator[Term]:
    for each in game.read(Agents).operations.values():
        if each.target == target:
            kind, rule = ("covert operation", "47.21") if each.covert else ("subversion", "44.24")
            yield Term(f"{FACTION_NAMES[each.owner]}: {kind}", each.modifier, rule)


def use_operations(game: Play, target: str) -> None:
    """Each applies to one roll, and cannot be countered after it (47.23, 47.41)."""
    if used := [key for key, each in game.read(Agents).operations.items() if each.target == target]:
        remove(game, *used)


def is_subverted(game: Campaign, target: str) -> bool:
    """For the roll that it awaits."""
    return any(each.target == target and not each.covert for each in game.read(Agents).operations.values())


def disclose_code_names(game: Play, faction: Faction, laboratory: Laboratory) -> None:
    """In alphabetical order, which says nothing of their projects (46.412A)."""
    for ring in rings_in(game, faction):
        names = sorted(
            its.code_name
            for key, its in laboratory.projects.items()
            if its.code_name and key in RESEARCH and RESEARCH[key].category == ring.category
        )
        if tuple(names) != ring.code_names:
            put_ring(game, replace(ring, code_names=tuple(names)))
            found = ", ".join(names) or "none"
            game.say(f"Spies find the {ring.category} code names of {FACTION_NAMES[faction]}: {found}")
