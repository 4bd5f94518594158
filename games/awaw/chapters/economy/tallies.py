"""What each power has spent and lost in the present game turn."""

from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.orders import Few
from games.awaw.play import Play
from games.awaw.powers import MajorPower
from games.core.records import Record
from games.core.values import Amount, Id, Value
from games.core.working import Term

Front = Literal["western", "eastern", "mediterranean", "pacific", "southeast-asian", "asian"]
FRONTS: dict[Front, str] = {
    "western": "Western",
    "eastern": "Eastern",
    "mediterranean": "Mediterranean",
    "pacific": "Pacific",
    "southeast-asian": "Southeast Asian",
    "asian": "Asian",
}
THEATERS: dict[str, tuple[Front, ...]] = {
    "europe": ("western", "eastern", "mediterranean"),
    "pacific": ("pacific", "southeast-asian", "asian"),
}
MAX_LIMIT_CHANGES = 20


class Tally(Value, frozen=True):
    spent: Amount = 0
    offensives: dict[Front, Amount] = {}
    across: dict[Front, Amount] = {}  # paid for on another front, but counted against attrition here (9.75)
    # Factors paid for as they were announced, which no attack has used yet (9.58).
    ground_ahead: dict[Front, Amount] = {}
    air_ahead: dict[Front, Amount] = {}
    attritions: Annotated[tuple[Front, ...], Meta(max_length=len(FRONTS))] = ()
    built: Amount = 0  # counted against the construction limit
    built_at_face: Amount = 0  # before surcharges, which is what oil counters cover
    oil_counters: Few | None = None
    limit_changes: Annotated[tuple[Term, ...], Meta(max_length=MAX_LIMIT_CHANGES)] = ()
    key_losses: Amount = 0  # before prorating
    bombed: Amount = 0  # in key economic areas that were then captured (38.25)
    forfeited: Annotated[dict[Id, Amount], Meta(max_length=200)] = {}  # not recaptured, before prorating
    base_cut: Amount = 0  # for those losses (35.42A)


class Tallies(Record, frozen=True):
    key = "tallies"

    date: GameTurn | None = None
    powers: dict[MajorPower, Tally] = {}


def _present(game: Campaign) -> dict[MajorPower, Tally]:
    tallies = game.read(Tallies)
    return tallies.powers if tallies.date == game.date else {}


def tally(game: Campaign, power: MajorPower) -> Tally:
    return _present(game).get(power, Tally())


def note(game: Play, power: MajorPower, **changes: Any) -> None:
    game.put(Tallies(game.date, _present(game) | {power: replace(tally(game, power), **changes)}))
