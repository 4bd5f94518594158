"""The front of an operation (9.71): the one that the rulebook puts the defender on, or else the players'."""

from typing import Annotated, Any

from msgspec import Meta

from games.awaw.calendar import FIRST_TURN
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.tallies import FRONTS, THEATERS, Front
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.awaw.records import war_key
from games.core.forms import titled
from games.core.records import Record
from games.core.values import Id

NamedFront = Annotated[Front, titled("Front", "If blank, the defender's own, or the one that you last gave.")]
_HOMES: dict[Front, tuple[str, ...]] = {  # 9.72, 34.32, 64.41, 85.46
    "western": ("france", "belgium", "luxembourg"),
    "eastern": ("russia", "poland", "baltic-states", "finland"),
    "mediterranean": ("italy", "spain", "portugal", "yugoslavia", "rumania", "bulgaria", "greece", "turkey"),
    "asian": ("china", "communist-china"),
}


class GivenFronts(Record, frozen=True):
    """A minor country's front holds for the game. That of two major powers, by `war_key`, is for `turn`."""

    key = "given-fronts"

    minors: Annotated[dict[Id, Front], Meta(max_length=100)] = {}
    turn: Id | None = None
    wars: Annotated[dict[str, Front], Meta(max_length=100)] = {}


def _usual(power: MajorPower, against: str) -> Front | None:
    if {power, against} == {"japan", "russia"}:
        return "asian"
    # France fights Italy on either side of a front boundary, and a minor country only lies on its own.
    if {power, against} == {"france", "italy"}:
        return "western" if power == "italy" else None
    parties = (against, power) if against in NAMES else (against,)
    fronts = (front for front, homes in _HOMES.items() if {*homes} & {*parties})
    return next(fronts, None)


def front_of(game: Play, power: MajorPower, against: str, given: Front | None) -> Front:
    """Asks for it where nothing tells, and keeps the answer."""
    kept, key = game.read(GivenFronts), war_key(power, against)
    wars = kept.wars if kept.turn == game.now.id else {}
    front = given or wars.get(key) or kept.minors.get(against) or _usual(power, against)
    if front is None:
        game.prompt("front-needed", "Choose the front that the target is on.", "9.71")
    if (power, game.date) == ("germany", FIRST_TURN) and front in ("western", "mediterranean"):
        game.forbid(
            "front-closed", f"Germany may not attack on the {FRONTS[front]} front in Fall 1939.", "9.91"
        )
    if given and against in NAMES:
        game.put(GivenFronts(kept.minors, game.now.id, wars | {key: given}))
    elif given:
        game.merge(GivenFronts, minors={against: given})
    return front


def front_choices(game: Campaign) -> dict[Any, str]:
    """Those of the theaters in play."""
    powers = {*game.setup.options.powers}
    played = {"europe": powers & {"germany", "italy"}, "pacific": powers & {"japan"}}
    return {front: FRONTS[front] for key in THEATERS if played[key] for front in THEATERS[key]} or {**FRONTS}
