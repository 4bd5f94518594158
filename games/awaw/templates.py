"""A set-up of A World at War as a template: its options, and the public entries made before play began."""

from collections.abc import Iterable
from functools import reduce
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw import secrets
from games.awaw.chapters.sequence import NextTurn, WithdrawReadiness
from games.awaw.engine import AWorldAtWar
from games.awaw.orders import Order
from games.awaw.setup import CampaignOptions, CampaignSetup
from games.awaw.state import CampaignEvent, CampaignState, PlayMoved
from games.core.codec import checked
from games.core.dice import NoDice
from games.core.engine import PastEntry, Ruling
from games.core.refusal import Refusal, Refused, malformed
from games.core.values import Name, Value

MAX_ORDERS = 500

Orders = Annotated[tuple[dict[str, Any], ...], Meta(max_length=MAX_ORDERS)]


class CampaignTemplate(Value, frozen=True):
    """To start a game from it, send its `options` and `orders`. It holds no secret and no service roll."""

    format: Literal["referee-template"]
    options: CampaignOptions
    orders: Orders

    def engine(self) -> AWorldAtWar:
        return AWorldAtWar(CampaignSetup("a-world-at-war", self.options))

    def opening(self) -> list[tuple[Order, Ruling[CampaignEvent]]]:
        """The entries that a new game begins with. Each is judged afresh: changed options may refuse one."""
        engine, entries = self.engine(), []
        state, ruling = engine.start()
        for version, order in enumerate(self.orders, 1):
            state = reduce(engine.evolve, ruling.events, state)
            action = checked(order, engine.action_type, f"orders[{version - 1}]")
            try:
                ruling = _judge(engine, state, action, version)
            except Refused as refused:
                message = f"Entry {version} of the template: {refused.refusal.message}"
                raise Refused(replace(refused.refusal, message=message, overridable=False)) from None
            entries.append((action, ruling))
        return entries


class NamedTemplate(CampaignTemplate, frozen=True):
    """A template with its owner's name for it, as in a template file."""

    name: Name


def template_of(setup: CampaignSetup, past: Iterable[PastEntry[Order, CampaignEvent]]) -> CampaignTemplate:
    orders = []
    for entry in past:
        if any(isinstance(event, PlayMoved) for event in entry.events):
            break
        readiness = isinstance(entry.action, NextTurn | WithdrawReadiness)
        if not (secrets.secret_of(entry.action) or entry.faces or readiness):
            action, _ = secrets.shown(entry.action, entry.events, ())
            orders.append(replace(action, turn_id=None, expected_version=None))
    if len(orders) > MAX_ORDERS:
        raise malformed(f"A template holds at most {MAX_ORDERS} entries. Export the game instead.")
    return CampaignTemplate("referee-template", setup.options, tuple(orders))


def _judge(engine: AWorldAtWar, state: CampaignState, action: Order, version: int) -> Ruling[CampaignEvent]:
    if secrets.secret_of(action) or action.preview:
        raise malformed("A template holds neither secrets nor previews.")
    ruling = engine.decide(state, action, NoDice(), version)
    if isinstance(ruling, Refusal):
        raise Refused(ruling)
    if ruling.stopped_at_roll:
        raise malformed("A template holds no roll of Referee's dice.")
    if any(isinstance(event, PlayMoved) for event in ruling.events):
        raise malformed("A template ends with the set-up.")
    return ruling
