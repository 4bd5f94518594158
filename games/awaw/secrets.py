"""What is left of an entry for somebody who knows the secrets of only some factions."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.orders import SecretOrder
from games.awaw.powers import FACTION_NAMES, Faction
from games.awaw.state import CampaignFact, DiceThrown, Whispered


class SealedOrder(SecretOrder, frozen=True, tag="sealed_order"):
    """Stands in the log for another faction's secret order, whose type was `order`."""

    order: Annotated[str, Meta(max_length=60)]


def secret_of(value: Any) -> Faction | None:
    if isinstance(value, SecretOrder):
        return value.faction
    return value.secret_of if isinstance(value, CampaignFact) else None


def shown(action: Any, events: Sequence[Any], factions: Collection[str]) -> tuple[Any, tuple[Any, ...]]:
    def hidden(value: Any) -> bool:
        return secret_of(value) not in (None, *factions)

    if hidden(action) and not isinstance(action, SealedOrder):
        action = SealedOrder(faction=action.faction, order=action.__struct_config__.tag)
    elif getattr(action, "rolls", None) and any(isinstance(e, DiceThrown) and hidden(e) for e in events):
        action = replace(action, rolls=None)
    return action, tuple(event for event in events if not hidden(event))


def whispers(events: Sequence[Any]) -> list[str]:
    return [
        f"{FACTION_NAMES[event.secret_of]} only: {event.text}"
        for event in events
        if isinstance(event, Whispered) and event.secret_of
    ]
