"""A set-up of A World at War as a template: its options, and the public entries made before play began."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.engine import AWorldAtWar
from games.awaw.setup import CampaignOptions
from games.awaw.state import PlayMoved
from games.core.codec import checked
from games.core.refusal import Refused, malformed
from games.core.values import Value
from games.tables import log
from games.tables.models import Game
from games.tables.table import Table

MAX_ORDERS = 500

Orders = Annotated[tuple[dict[str, Any], ...], Meta(max_length=MAX_ORDERS)]


class CampaignTemplate(Value, frozen=True):
    """To start a game from it, send its `options` and `orders`. It holds no secret."""

    format: Literal["referee-template"]
    options: CampaignOptions
    orders: Orders


def template_of(engine: AWorldAtWar, game: Game) -> CampaignTemplate:
    orders = []
    for entry in log.past(engine, game):
        if any(isinstance(event, PlayMoved) for event in entry.events):
            break
        if not engine.secret_of(entry.action):
            action, _ = engine.shown(entry.action, entry.events, ())
            orders.append(replace(action, turn_id=None, expected_version=None))
    if len(orders) > MAX_ORDERS:
        raise malformed(f"A template holds at most {MAX_ORDERS} entries. Export the game instead.")
    return CampaignTemplate("referee-template", engine.setup.options, tuple(orders))


def enter_orders(table: Table, orders: Sequence[dict[str, Any]]) -> None:
    """Each is judged afresh, so changed options may refuse one."""
    for number, order in enumerate(orders):
        action = checked(order, table.engine.action_type, f"orders[{number}]")
        try:
            if table.engine.secret_of(action) or action.preview:
                raise malformed("A template holds neither secrets nor previews.")
            table.submit(action)
            if table.engine.moment(table.state).turn != "setup":
                raise malformed("A template ends with the set-up.")
        except Refused as refused:
            message = f"Entry {number + 1} of the template: {refused.refusal.message}"
            raise Refused(replace(refused.refusal, message=message, overridable=False)) from None
