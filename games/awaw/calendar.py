"""Seasons, turns and phases (8.1 to 8.3)."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from games.core.values import Id, Value

Season = Literal["spring", "summer", "fall", "winter"]
Year = Annotated[int, Meta(ge=1935, le=1999)]
Part = Literal["setup", "research", "axis", "allies", "year-start"]
Phase = Literal[
    "diplomacy",
    "declarations",
    "movement",
    "combat",
    "adjustments",
    "construction",
    "redeployment",
    "end-of-turn",
]
SEASONS: tuple[Season, ...] = get_args(Season)
PHASES: tuple[Phase, ...] = get_args(Phase)
UNTIL_COMBAT = PHASES[: PHASES.index("combat") + 1]
PART_NAMES: dict[Part, str] = {
    "setup": "Set-up",
    "research": "Research phase",
    "axis": "Axis turn",
    "allies": "Allied turn",
    "year-start": "Year Start Sequence",
}


class GameTurn(Value, frozen=True):
    season: Season
    year: Year

    @property
    def number(self) -> int:
        """For comparing and counting."""
        return 4 * self.year + SEASONS.index(self.season)

    def after(self, turns: int = 1) -> "GameTurn":
        year, season = divmod(self.number + turns, 4)
        return GameTurn(SEASONS[season], year)

    def __str__(self) -> str:
        return f"{self.season.capitalize()} {self.year}"


FIRST_TURN = GameTurn("fall", 1939)


class PointInPlay(Value, frozen=True):
    """Only a player turn has a `phase`. A Year Start Sequence is dated the spring that it opens."""

    id: Id
    date: GameTurn
    part: Part
    phase: Phase | None = None

    def __str__(self) -> str:
        return f"{self.date.year if self.part == 'year-start' else self.date}, {PART_NAMES[self.part]}"


def following(date: GameTurn, part: Part) -> tuple[GameTurn, Part]:
    if part == "allies":
        return date.after(), "year-start" if date.season == "winter" else "research"
    after: dict[Part, Part] = {"research": "axis", "axis": "allies"}
    return date, after.get(part, "research")
