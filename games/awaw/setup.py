"""What a campaign starts from. The scenario's figures are not in the rulebook, so its owner gives them."""

from typing import Annotated, Literal

from msgspec import Meta

from games.awaw.calendar import PART_NAMES, GameTurn
from games.awaw.powers import FACTION_NAMES, FACTION_OF, NAMES, Alliance, MajorPower, alliance_of
from games.core.forms import Choices, FormField, fields_of
from games.core.values import Name, Value

CAMPAIGN = "a-world-at-war"
STATED_BASES: dict[MajorPower, int] = {"germany": 150, "usa": 100, "china": 40}  # 35.33A, 35.82, 78.41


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
    date: Annotated[GameTurn, Meta(title="First turn")] = GameTurn("fall", 1939)
    opens_with: Annotated[
        Literal["research", "axis", "allies", "year-start"], Meta(title="Play opens with")
    ] = "research"
    scenario: Name = "Global War"
    oil_and_growth: Annotated[Literal["33.61E", "35.31"], Meta(description="The rulebook says both.")] = (
        "33.61E"
    )
    consent: Annotated[bool, Meta(title="Overrides need the other side's consent")] = False

    def __post_init__(self) -> None:
        if self.opens_with == "year-start" and self.date.season != "spring":
            raise ValueError("A Year Start Sequence is dated the spring that it opens")


class CampaignSetup(Value, frozen=True):
    edition: Literal["a-world-at-war"]
    options: CampaignOptions


class PowerChoice(Value, frozen=True):
    """`seat` is the usual one, its faction's. `base` is null where the rulebook states none."""

    id: MajorPower
    name: str
    side: Alliance
    seat: str
    base: int | None


class CampaignChoices(Value, frozen=True):
    """`fields` ask for the options other than `powers`."""

    powers: tuple[PowerChoice, ...]
    fields: tuple[FormField, ...]


def usual_seat(power: MajorPower) -> str:
    return FACTION_NAMES[FACTION_OF.get(power, "western-allies")]


def choices() -> CampaignChoices:
    labels: Choices = {
        "opens_with": {part: name for part, name in PART_NAMES.items() if part != "setup"},
        "oil_and_growth": {"33.61E": "Growth uses oil (33.61E)", "35.31": "Missing oil cuts it (35.31)"},
    }
    powers = tuple(
        PowerChoice(power, name, alliance_of(power), usual_seat(power), STATED_BASES.get(power))
        for power, name in NAMES.items()
    )
    return CampaignChoices(powers, fields_of(CampaignOptions, ["powers"], labels))
