"""Each game's entries and exports, with its own actions and events, for the API's schema."""

from typing import TYPE_CHECKING, Any

from games.awaw.engine import any_order
from games.awaw.setup import CampaignSetup
from games.awaw.state import CampaignEvent
from games.play.entries import EntryBody, TableAction, TableEvent
from games.rules.model.actions import Action
from games.rules.model.events import Event
from games.rules.turn.setup import Setup
from games.tables.exports.shapes import Export

if TYPE_CHECKING:
    CampaignOrder = Any
else:
    CampaignOrder = any_order()  # the chapters are found as the service starts


class LogEntry(EntryBody, frozen=True):
    """An entry of the log. `round` and `turn` are where the game stood when it was made."""

    action: Action | TableAction | None
    events: tuple[Event | TableEvent, ...]


class ExportedGame(Export, frozen=True):
    """A whole game. It holds no token, no code, and no seed that can still roll a die."""

    setup: Setup
    entries: tuple[LogEntry, ...]


class CampaignLogEntry(EntryBody, frozen=True):
    """An entry of A World at War, without other factions' secrets."""

    action: CampaignOrder | TableAction | None
    events: tuple[CampaignEvent | TableEvent, ...]


class ExportedCampaign(Export, frozen=True):
    """A game of A World at War. Until it is finished, only the asking seat's secrets are unsealed."""

    setup: CampaignSetup
    entries: tuple[CampaignLogEntry, ...]


ANY_EXPORT = ExportedGame, ExportedCampaign
