"""What several naval forms ask."""

from typing import Annotated, Literal

from games.awaw.campaign import Campaign
from games.awaw.play import Play
from games.awaw.powers import MajorPower
from games.core.forms import titled
from games.core.working import Term, total

Edge = Literal["none", "ours", "theirs"]
TacticalEdge = Annotated[Edge, titled("Tactical card advantage")]
EDGE_LABELS: dict[Edge, str] = {"none": "Neither side", "ours": "This side", "theirs": "The enemy"}
EDGES: dict[Edge, int] = {"none": 0, "ours": 1, "theirs": -1}
SurpriseLevel = Annotated[int, titled("Surprise level", ge=0, le=9)]


def researched(game: Campaign, project: str, power: MajorPower, entered: int | None = None) -> int:
    """The results that a power has revealed, with Japan's prewar one (41.87D), unless a number is entered."""
    prewar = int((power, project) == ("japan", "torpedoes"))
    return prewar + total(game.terms(project, power)) if entered is None else entered


def lead_with(game: Play, result: str) -> None:
    """Put a roll's result at the head of the entry's first line."""
    game.lines[0] = f"{result[0].upper()}{result[1:]}: {game.lines[0]}"


def capped(label: str, value: int, limit: int, rule: str) -> Term:
    kept = max(-limit, min(value, limit))
    return Term(label if kept == value else f"{label}, at most {limit}", kept, rule)
