"""What an edition with rules of its own adds to the view."""

from typing import Literal

from games.core.forms import Form
from games.core.values import Value


class IncomePart(Value, frozen=True):
    item: Literal["income", "bonus", "penalty"]
    text: str
    ipcs: int


class BriefingNote(Value, frozen=True):
    """`new` has just become possible, `due` is to be done this turn, `standing` simply holds."""

    kind: Literal["new", "due", "standing"]
    text: str
    rule: str


class Matter(Value, frozen=True):
    """Something that can be entered now. Send the filled form as the `matter` of an `edition` action.

    It is for a player of `powers`, or with none for anyone. The turn cannot end while one is `due`.
    """

    form: Form
    group: str
    powers: tuple[str, ...]
    due: bool
    dice: tuple[str, ...]  # what each die is for; empty if it rolls none, or as many as are bought


class UnitOnSale(Value, frozen=True):
    """`price` is null until it has been asked for, and `most` if only money limits the number."""

    unit: str
    price: int | None
    most: int | None


class BuildSite(Value, frozen=True):
    """Room for infantry alone, and at a factory for any unit. Both are null until its facts are known."""

    territory: str
    infantry: int | None
    factory: int | None


class Buyer(Value, frozen=True):
    """An acting power's treasury. `barred` says why it cannot buy. `income` is what it would collect."""

    power: str
    spendable: int
    barred: str | None
    on_sale: list[UnitOnSale]
    sites: list[BuildSite]
    income: list[IncomePart]


class Briefing(Value, frozen=True):
    """`enemies` are the powers that each is at war with. `impulse` is null in a turn of one impulse."""

    notes: list[BriefingNote]
    matters: list[Matter]
    buyers: list[Buyer]
    enemies: dict[str, list[str]]
    impulse: int | None
