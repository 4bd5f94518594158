from typing import Annotated, Literal

from msgspec import Meta

from games.core.engine import Command
from games.core.forms import form
from games.core.values import LINES, Count, Faces, Id, Name, Value


class Ship(Value, frozen=True):
    kind: Id
    factors: Count = 2


class Sail(Command, frozen=True, tag="sail"):
    power: Id
    front: Literal["western", "far-east"]
    rolls: Faces | None = None
    range: Annotated[int, Meta(ge=1, le=9, title="Hexes", description="To the target")] | None = None
    ships: tuple[Ship, ...] = ()
    cargo: dict[Id, Count] = {}
    escorted: bool = False


def test_a_form_asks_for_each_field_that_is_not_fixed_with_the_dice_last():
    choices = {"ships.kind": {"cv": "Carrier"}, "cargo": {"oil": "Oil"}}
    made = form(Sail, "Sail", fixed={"power": "japan"}, choices=choices, defaults={"escorted": True})
    assert made.fixed == {"type": "sail", "power": "japan"}
    front, hexes, ships, cargo, escorted, rolls = made.fields
    assert (front.required, [choice.label for choice in front.choices]) == (True, ["Western", "Far east"])
    assert (hexes.label, hexes.hint, hexes.least, hexes.most, hexes.required) == (
        "Hexes",
        "To the target",
        1,
        9,
        False,
    )
    assert (ships.kind, [(field.kind, field.default) for field in ships.fields]) == (
        "rows",
        [("choice", None), ("number", 2)],
    )
    assert (cargo.kind, cargo.choices[0].value, escorted.default, rolls.kind) == (
        "counts",
        "oil",
        True,
        "dice",
    )


def test_choices_keep_the_order_of_their_type():
    season = Literal["spring", "summer", "fall", "winter"]

    class Plan(Command, frozen=True, tag="plan"):
        start: Annotated[season, Meta(title="From")] | None = None
        quiet: tuple[season, ...] = ()
        convoys: dict[season, Count] = {}

    offered = [[choice.label for choice in field.choices] for field in form(Plan, "Plan").fields]
    assert offered == [["Spring", "Summer", "Fall", "Winter"]] * 3


def test_a_text_is_multiline_if_its_type_allows_a_line_break():
    class Paste(Command, frozen=True, tag="paste"):
        title: Name
        table: Annotated[str, Meta(pattern=LINES)]

    assert [field.multiline for field in form(Paste, "Paste").fields] == [False, True]


def test_only_a_field_that_takes_null_may_be_emptied():
    class Raid(Command, frozen=True, tag="raid"):
        front: Literal["western", "eastern"] = "western"
        target: Literal["port", "city"] | None = None

    fields = form(Raid, "Raid", defaults={"target": "port"}).fields
    assert [(field.default, field.nullable) for field in fields] == [("western", False), ("port", True)]
