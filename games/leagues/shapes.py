"""What people enter: a result, a season's rules, and the bounds on them."""

import datetime
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from games.core.values import Amount, Id, Name, Reason, Value
from games.editions import BOXES

EARLIEST = datetime.date(1980, 1, 1)
MAX_TEAM = 16
MAX_PLAYERS = 5000
MAX_RESULTS = 200_000

Key = Annotated[int, Meta(ge=1, le=2**53)]
Side = Literal["axis", "allies"]
Role = Literal["organiser", "referee", "player"]
EndedBy = Literal["victory", "concession", "time", "forfeit", "draw"]
ResultStatus = Literal["reported", "confirmed", "disputed", "for-referee", "reopened", "void"]
BOX_NAMES = {key: box.name for key, box in BOXES.items()} | {"other": "Another game"}
if TYPE_CHECKING:
    Box = str
else:
    Box = Literal[*BOX_NAMES]
SIDES: tuple[Side, Side] = ("axis", "allies")


class Part(Value, frozen=True):
    """Somebody who played: a `player` of the league, or a `name`, which is added if it is new."""

    player: Key | None = None
    name: Name | None = None
    powers: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()


Team = Annotated[tuple[Part, ...], Meta(min_length=1, max_length=MAX_TEAM)]


class SeasonOfWar(Value, frozen=True):
    season: Literal["spring", "summer", "fall", "winter"]
    year: Annotated[int, Meta(ge=1935, le=1960)]


class GameOutcome(Value, frozen=True, kw_only=True):
    """`winner` is null for a draw, or when both sides forfeit. `bid_side` is the side that got the bid."""

    winner: Side | None
    ended_by: EndedBy = "victory"
    bid: Annotated[int, Meta(ge=0, le=9999)] | None = None
    bid_side: Side | None = None
    rounds: Annotated[int, Meta(ge=0, le=9999)] | None = None
    cities: dict[Side, Amount] = {}
    production: dict[Side, Amount] = {}
    germany_fell: SeasonOfWar | None = None
    japan_fell: SeasonOfWar | None = None
    note: Reason | None = None


class GamePlayed(GameOutcome, frozen=True, kw_only=True):
    """All that a league keeps of one game. `options` are in words.

    With `sides_unknown` nobody noted who played which side, and `axis` and `allies` are just the two teams.
    """

    date: datetime.date
    edition: Box
    scenario: Name | None = None
    options: Annotated[tuple[Reason, ...], Meta(max_length=40)] = ()
    axis: Team
    allies: Team
    sides_unknown: bool = False


Points = Annotated[float, Meta(ge=-100, le=100)]


class SeasonRules(Value, frozen=True):
    """A season takes the results dated from `starts` to `ends`, both included."""

    name: Name
    starts: datetime.date
    ends: datetime.date
    scoring: Literal["per-game", "total"] = "per-game"
    win: Points = 1
    draw: Points = 0.5
    loss: Points = 0
    minimum_games: Annotated[int, Meta(ge=0, le=999)] = 0
    cap_per_opponent: Annotated[int, Meta(ge=1, le=999)] | None = None
    edition: Box | None = None


class LeagueRules(Value, frozen=True):
    """A rating is provisional until its player has `provisional_games` rated games.

    `time_zone`, such as America/Chicago, dates the games. Without it, a league keeps the one it has, or UTC.
    """

    name: Name
    public: bool = False
    rating_start: Annotated[int, Meta(ge=0, le=5000)] = 1500
    rating_k: Annotated[int, Meta(ge=1, le=400)] = 32
    provisional_games: Annotated[int, Meta(ge=0, le=999)] = 5
    time_zone: Name | None = None
