"""A set-up of A World at War as a template: its options, and the public entries made before play began."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.engine import AWorldAtWar
from games.awaw.orders import Order
from games.awaw.setup import CampaignOptions
from games.awaw.state import CampaignState, PlayMoved
from games.core.codec import checked
from games.core.dice import NoDice
from games.core.engine import Ruling
from games.core.refusal import Refusal, Refused, malformed
from games.core.values import Value
from games.tables.entries import EntryBody
from games.tables.models import Game
from games.tables.storage import log
from games.tables.table import entry_body

MAX_ORDERS = 500

Orders = Annotated[tuple[dict[str, Any], ...], Meta(max_length=MAX_ORDERS)]


class CampaignTemplate(Value, frozen=True):
    """To start a game from it, send its `options` and `orders`. It holds no secret and no service roll."""

    format: Literal["referee-template"]
    options: CampaignOptions
    orders: Orders


def template_of(engine: AWorldAtWar, game: Game) -> CampaignTemplate:
    orders = []
    for entry in log.past(engine, game):
        if any(isinstance(event, PlayMoved) for event in entry.events):
            break
        if not (engine.secret_of(entry.action) or entry.faces):
            action, _ = engine.shown(entry.action, entry.events, ())
            orders.append(replace(action, turn_id=None, expected_version=None))
    if len(orders) > MAX_ORDERS:
        raise malformed(f"A template holds at most {MAX_ORDERS} entries. Export the game instead.")
    return CampaignTemplate("referee-template", engine.setup.options, tuple(orders))


def opening(engine: AWorldAtWar, orders: Sequence[dict[str, Any]]) -> list[EntryBody]:
    """The entries that a new game begins with. Each is judged afresh, so changed options may refuse one."""
    empty, founding = engine.start()
    state, entries = log.fold(engine, empty, founding.events), []
    for version, order in enumerate(orders, 1):
        action = checked(order, engine.action_type, f"orders[{version - 1}]")
        try:
            ruling = _judge(engine, state, action, version)
        except Refused as refused:
            message = f"Entry {version} of the template: {refused.refusal.message}"
            raise Refused(replace(refused.refusal, message=message, overridable=False)) from None
        entries.append(replace(entry_body(engine, state, version, "action", ruling), action=action))
        state = log.fold(engine, state, ruling.events)
    return entries


def _judge(engine: AWorldAtWar, state: CampaignState, action: Order, version: int) -> Ruling:
    if engine.secret_of(action) or action.preview:
        raise malformed("A template holds neither secrets nor previews.")
    ruling = engine.decide(state, action, NoDice(), version)
    if isinstance(ruling, Refusal):
        raise Refused(ruling)
    if ruling.stopped_at_roll:
        raise malformed("A template holds no roll of the service's dice.")
    if any(isinstance(event, PlayMoved) for event in ruling.events):
        raise malformed("A template ends with the set-up.")
    return ruling
