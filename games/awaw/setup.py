"""What a campaign starts from. The scenario's figures are not in the rulebook, so its owner gives them."""

from typing import Annotated, Literal

from msgspec import Meta

from games.awaw.calendar import GameTurn
from games.awaw.powers import MajorPower
from games.core.values import Name, Value


class OpeningFigures(Value, frozen=True):
    """`year_start` is for entering in mid-year, when it differs from `brps`."""

    brps: Annotated[int, Meta(ge=-9999, le=9999, title="BRPs in hand")]
    base: Annotated[int, Meta(ge=0, le=9999, title="BRP base")]
    year_start: Annotated[int, Meta(ge=-9999, le=9999, title="BRPs as the year began")] | None = None


class CampaignOptions(Value, frozen=True):
    """Only the `powers` given are in the game. After set-up, play opens with `opens_with` of `date`.

    `oil_and_growth` settles a conflict in the book. With `consent`, an override needs the other side's.
    """

    powers: Annotated[dict[MajorPower, OpeningFigures], Meta(min_length=2)]
    date: GameTurn = GameTurn("fall", 1939)
    opens_with: Literal["research", "axis", "allies", "year-start"] = "research"
    scenario: Name = "Global War"
    oil_and_growth: Literal["33.61E", "35.31"] = "33.61E"
    consent: bool = False


class CampaignSetup(Value, frozen=True):
    edition: Literal["a-world-at-war"]
    options: CampaignOptions
