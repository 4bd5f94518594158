"""The position, and the events that change it. A secret is hidden by leaving its events out."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import PointInPlay
from games.awaw.powers import Faction, MajorPower
from games.core.engine import Fact
from games.core.records import RecordEdit, Records, edited
from games.core.values import Face, Id, Value
from games.core.working import Working


class CampaignState(Value, frozen=True):
    now: PointInPlay
    brps: dict[MajorPower, int] = {}
    records: Records = {}
    secrets: dict[Faction, Records] = {}

    def records_of(self, faction: Faction | None) -> Records:
        """A faction's secret records, or else the public ones."""
        return self.secrets.get(faction, {}) if faction else self.records


class CampaignFact(Fact, frozen=True, kw_only=True, omit_defaults=True):
    """With `secret_of`, nobody else sees this event at all until the game is finished."""

    secret_of: Faction | None = None


class PlayMoved(CampaignFact, frozen=True, tag="play_moved"):
    now: PointInPlay


class BrpsChanged(CampaignFact, frozen=True, tag="brps_changed"):
    power: MajorPower
    brps: Annotated[int, Meta(ge=-100_000, le=100_000)]
    item: Id
    text: str
    rule: str | None = None


class RecordChanged(CampaignFact, frozen=True, tag="record_changed"):
    record: Id
    edits: tuple[RecordEdit, ...]


class Figured(CampaignFact, frozen=True, tag="figured"):
    working: Working


class DiceThrown(CampaignFact, frozen=True, tag="dice_thrown"):
    label: str
    faces: tuple[Face, ...]
    real: bool = False


class Chance(Value, frozen=True):
    outcome: str
    chance: float


class OddsShown(CampaignFact, frozen=True, tag="odds_shown"):
    """Only in a preview. `gist` gives the same chances in a line or two."""

    label: str
    chances: tuple[Chance, ...]
    gist: tuple[Chance, ...] = ()


class Whispered(CampaignFact, frozen=True, tag="whispered"):
    """A line of the log for one faction."""

    text: str


class SecretsConsulted(CampaignFact, frozen=True, tag="secrets_consulted"):
    """The umpire looked at secrets, so that this entry cannot be taken back unasked."""


class RuleWaived(CampaignFact, frozen=True, tag="rule_waived"):
    code: str
    message: str
    rule: str
    reason: str


CampaignEvent = (
    PlayMoved
    | BrpsChanged
    | RecordChanged
    | Figured
    | DiceThrown
    | OddsShown
    | Whispered
    | SecretsConsulted
    | RuleWaived
)


def evolve(state: CampaignState, event: CampaignEvent) -> CampaignState:
    match event:
        case PlayMoved():
            return replace(state, now=event.now)
        case BrpsChanged():
            return replace(
                state, brps=state.brps | {event.power: state.brps.get(event.power, 0) + event.brps}
            )
        case RecordChanged(secret_of=faction):
            records = edited(state.records_of(faction), event.record, event.edits)
            if faction:
                return replace(state, secrets=state.secrets | {faction: records})
            return replace(state, records=records)
    return state
