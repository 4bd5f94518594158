"""What the economy's sheets all ask: who is playing, whose turn it is, and who has been at war."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta

from games.awaw.calendar import SEASONS, GameTurn
from games.awaw.campaign import Campaign
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, alliance_of
from games.awaw.records import war_key
from games.core.records import Record
from games.core.working import Working, total

Brps = Annotated[int, Meta(ge=0, le=9999)]
SignedBrps = Annotated[int, Meta(ge=-9999, le=9999)]
Few = Annotated[int, Meta(ge=0, le=99)]
SEASON_NAMES = {season: season.capitalize() for season in SEASONS}
FIRST_TURN = GameTurn("fall", 1939)
# These keep an economy after they surrender or sue for peace (59, 60, 62).
SURVIVORS = ("britain", "russia", "usa")


class WarHistory(Record, frozen=True):
    """By `war_key`: who declared a war, and when one ended in a peace."""

    key = "war-history"

    declarers: dict[str, MajorPower] = {}
    peaces: dict[str, GameTurn] = {}


def in_play(game: Campaign) -> list[MajorPower]:
    return [
        power
        for power in NAMES
        if power in game.setup.options.powers and (power in SURVIVORS or not game.standing(power).surrendered)
    ]


def moving(game: Campaign) -> list[MajorPower]:
    """The powers whose player turn it is."""
    return [power for power in in_play(game) if alliance_of(power) == game.now.part]


def named(powers: Iterable[MajorPower]) -> dict[MajorPower, str]:
    return {power: NAMES[power] for power in powers}


def asking_power(
    game: Campaign, power: MajorPower | None = None, movers_only: bool = False
) -> dict[str, Any]:
    """The arguments of a form that has a `power`: fixed if it is known, or else offered, the movers first."""
    if power:
        return {"fixed": {"power": power}}
    powers = named((movers_only and moving(game)) or [*moving(game), *in_play(game)])
    return {"choices": {"power": powers}, "defaults": {"power": next(iter(powers), None)}}


def require_power(game: Play, power: MajorPower) -> None:
    if power not in game.setup.options.powers:
        game.refuse("not-in-game", f"{NAMES[power]} is not in this game.", "7.2")


def require_turn(game: Play, power: MajorPower) -> None:
    require_power(game, power)
    if power not in in_play(game):
        game.forbid("surrendered", f"{NAMES[power]} has surrendered.", "54")
    if alliance_of(power) != game.now.part:
        game.forbid("not-your-turn", f"{NAMES[power]} does this in its own player turn.", "8.2")


def by_hand(game: Play) -> None:
    """A record is set freely during the set-up, and later with a reason."""
    if game.now.part != "setup":
        game.forbid("set-by-hand", "Once play has begun, setting a record by hand needs a reason.", "7.2")


def has_surrendered(game: Campaign, power: MajorPower) -> bool:
    """A European game that leaves France out begins after its surrender."""
    powers = game.setup.options.powers
    left_out = power == "france" and power not in powers and "germany" in powers
    return left_out or game.standing(power).surrendered is not None


def have_fought(game: Campaign, one: str, other: str) -> bool:
    return game.at_war(one, other) or war_key(one, other) in game.read(WarHistory).peaces


def tension(game: Campaign, scale: str) -> int:
    """The level that governs: RGT's actual one, and otherwise the effective one (49.85)."""
    return total(game.terms("tension" if scale == "rgt" else "effective-tension", scale))


def amount(game: Play, working: Working, least: int = 0) -> int:
    """A figure that even an override must keep within what the records hold."""
    value = game.figure(working)
    if not least <= value <= 9999:
        game.refuse("figure-out-of-range", f"{working.label} must be from {least} to 9999.", working.rule)
    return value
