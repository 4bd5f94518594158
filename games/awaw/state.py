"""The position, and the events that change it.

Each chapter keeps its own records, as values of its own types. They are stored as plain JSON, and an event
holds only what changed, so evolving needs no rule and a secret is hidden by leaving its events out.
"""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import PointInPlay
from games.awaw.powers import Faction, MajorPower
from games.awaw.working import Working
from games.core.engine import Fact
from games.core.values import Face, Id, Value

Path = Annotated[tuple[str, ...], Meta(max_length=12)]


class CampaignState(Value, frozen=True):
    now: PointInPlay
    brps: dict[MajorPower, int] = {}
    records: dict[str, Any] = {}
    secrets: dict[Faction, dict[str, Any]] = {}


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


class RecordEdit(Value, frozen=True, omit_defaults=True):
    path: Path
    value: Any = None
    removed: bool = False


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
    """Only in a preview."""

    label: str
    chances: tuple[Chance, ...]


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
            records = state.secrets.get(faction, {}) if faction else state.records
            for edit in event.edits:
                records = _edited(records, (event.record, *edit.path), edit)
            return (
                replace(state, secrets=state.secrets | {faction: records})
                if faction
                else replace(state, records=records)
            )
    return state


def _edited(node: Any, path: tuple[str, ...], edit: RecordEdit) -> dict[str, Any]:
    copy, (key, *rest) = dict(node) if isinstance(node, dict) else {}, path
    if rest:
        copy[key] = _edited(copy.get(key), tuple(rest), edit)
    elif edit.removed:
        copy.pop(key, None)
    else:
        copy[key] = edit.value
    return copy


def edits(old: Any, new: Any, path: tuple[str, ...] = ()) -> Iterator[RecordEdit]:
    """Objects are compared key by key and lists whole, so keep whatever grows in a dict."""
    if isinstance(old, dict) and isinstance(new, dict):
        yield from (RecordEdit((*path, key), removed=True) for key in old if key not in new)
        for key, value in new.items():
            yield from (
                edits(old[key], value, (*path, key)) if key in old else [RecordEdit((*path, key), value)]
            )
    elif old != new:
        yield RecordEdit(path, new)
