"""Base classes for this game's actions, and the bounds of the numbers that most of them take."""

from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.powers import Faction
from games.core.engine import Command
from games.core.values import Faces

Brps = Annotated[int, Meta(ge=0, le=9999)]
SignedBrps = Annotated[int, Meta(ge=-9999, le=9999)]
Few = Annotated[int, Meta(ge=0, le=99)]
Factors = Annotated[int, Meta(ge=0, le=999)]
Rolls = Annotated[Faces, Meta(title="Real dice")]


class Order(Command, frozen=True, kw_only=True):
    """What any action of this game may carry. `figures` overrides workings by id, and needs `override`.

    An action that rolls declares `rolls: Rolls | None = None`: real dice, in the order they are asked for.
    """

    figures: Annotated[
        dict[Annotated[str, Meta(max_length=120)], Annotated[int, Meta(ge=-100_000, le=100_000)]],
        Meta(max_length=100),
    ] = {}


class SecretOrder(Order, frozen=True, kw_only=True):
    """Only `faction` may enter or preview it. Others learn its type and its faction, and nothing more."""

    faction: Faction


AnyOrder = TypeVar("AnyOrder", bound=Order)


def bare(action: AnyOrder) -> AnyOrder:
    """An action that rolls, as a record keeps it: without its dice, overrides or guards."""
    return replace(action, rolls=None, **{name: getattr(Order(), name) for name in Order.__struct_fields__})
