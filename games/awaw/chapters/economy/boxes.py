"""Axis ground units next to the Australia, India and Urals boxes (27.331C, 71.4, 72.4, 81.7)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapter import Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.economy.limits import construction_limit
from games.awaw.chapters.sequence import reach
from games.awaw.orders import Brps, Factors, Order
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.values import Value
from games.core.words import counted
from games.core.working import Term, added

BoxId = Literal["australia", "india", "urals-box"]
SURRENDER_AT = 10  # 71.43, 72.43


class Box(NamedTuple):
    """Its `owner` loses at `most` so many BRPs a turn."""

    name: str
    owner: MajorPower
    enemies: tuple[MajorPower, ...]
    most: int
    rule: str


BOXES: dict[BoxId, Box] = {
    "australia": Box("Australia", "britain", ("japan",), 10, "71.41"),
    "india": Box("India", "britain", ("japan",), 10, "72.41"),
    "urals-box": Box("Urals", "russia", ("germany", "japan"), 15, "81.71"),
}


@dataclass(frozen=True, slots=True)
class BoxThreatened:
    """Its owner has lost `brps` to the Axis units next to it."""

    box: BoxId
    brps: int


class BoxLoss(Value, frozen=True):
    date: GameTurn
    adjacent: Factors
    inside: Factors
    brps: Brps


class BoxLosses(Record, frozen=True):
    """The latest for each box."""

    key = "box-losses"

    boxes: dict[BoxId, BoxLoss] = {}


class ThreatenMapboardBox(Order, frozen=True, tag="threaten_mapboard_box"):
    """Count the ground factors at a mapboard box as the Axis combat phase ends."""

    box: BoxId
    adjacent: Annotated[Factors, titled("Axis ground factors next to the box")]
    inside: Annotated[Factors, titled("Allied ground factors in the box")] = 0


def _is_contested(game: Campaign, key: BoxId) -> bool:
    box, area = BOXES[key], game.read(Territory).areas.get(key)
    standing = key == "urals-box" or (area is not None and area.kind == "dominion")
    return standing and box.owner in game.in_play() and any(game.at_war(box.owner, e) for e in box.enemies)


def _this_turn(game: Campaign, key: BoxId) -> BoxLoss | None:
    loss = game.read(BoxLosses).boxes.get(key)
    return loss if loss and loss.date == game.date else None


def threaten_mapboard_box(game: Play, action: ThreatenMapboardBox) -> None:
    key, box, excess = action.box, BOXES[action.box], max(action.adjacent - action.inside, 0)
    game.require_power(box.owner)
    if game.now.part != "axis":
        game.forbid("not-your-turn", "This is counted as the Axis combat phase ends.", box.rule)
    if not _is_contested(game, key):
        game.forbid("not-at-war", f"{box.name} box: it has surrendered, or is not at war.", box.rule)
    if _this_turn(game, key):
        game.forbid("counted-already", f"The {box.name} box has been counted this turn.", box.rule)
    terms = [
        Term(f"{counted(action.adjacent, 'factor')} adjacent, less {action.inside} inside", excess),
        Term(f"No more than {box.most} a turn", -max(excess - box.most, 0)),
    ]
    brps = game.amount(added("box-loss", f"{NAMES[box.owner]}: BRPs lost", box.rule, terms))
    game.say(f"{NAMES[box.owner]} loses {counted(brps, 'BRP')} to Axis units next to the {box.name} box")
    reach(game, "combat")
    game.post(box.owner, -brps, "mapboard-box", f"Axis units next to the {box.name} box", box.rule)
    game.announce(BoxThreatened(key, brps))
    game.say(f"Its construction limit is {construction_limit(game, box.owner).value} (27.331C)")
    loss = BoxLoss(game.date, action.adjacent, action.inside, brps)
    game.merge(BoxLosses, boxes={key: loss})
    if key != "urals-box" and excess >= SURRENDER_AT:
        game.warn(f"{box.name} surrenders if it is still outnumbered by ten as the Allied turn ends")


def _form(game: Campaign, key: BoxId) -> Form:
    last = game.read(BoxLosses).boxes.get(key)
    return form(
        ThreatenMapboardBox,
        f"Count the factors at the {BOXES[key].name} box",
        BOXES[key].rule,
        hint="As the Axis combat phase ends.",
        fixed={"box": key},
        defaults={"adjacent": last.adjacent, "inside": last.inside} if last else {},
    )


def section(game: Campaign) -> SheetSection:
    rows = []
    for key, box in BOXES.items():
        if _is_contested(game, key):
            loss = _this_turn(game, key)
            forms = (_form(game, key),) if game.now.part == "axis" and not loss else ()
            rows.append(SheetRow(box.name, (str(loss.brps if loss else 0),), forms=forms, power=box.owner))
    note = "Axis ground units next to a box cost BRPs and cut limits, if they outnumber those inside."
    return SheetSection("Mapboard boxes", tuple(rows), ("BRPs lost",), note)


def reminders(game: Campaign) -> Iterator[Reminder]:
    for key, loss in game.read(BoxLosses).boxes.items():
        lost_last_turn = loss.brps and loss.date.after() == game.date
        if game.now.part == "axis" and lost_last_turn and _is_contested(game, key):
            text = f"The {BOXES[key].name} box was outnumbered last turn"
            yield Reminder(text, BOXES[key].rule, _form(game, key))
