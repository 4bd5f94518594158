"""The answers that several routes share."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal
from uuid import UUID

import msgspec
from django.db.models import Q
from msgspec.structs import asdict

from games.awaw.engine import any_order
from games.awaw.setup import CampaignSetup
from games.awaw.state import CampaignEvent
from games.awaw.view import CampaignView
from games.core.codec import from_json
from games.core.dice import seed_hash
from games.core.engine import TableEngine
from games.core.values import Value
from games.rules.model.actions import Action
from games.rules.model.events import Event
from games.rules.turn.setup import Setup
from games.rules.views.game_state import GameState
from games.tables.clocks import timing
from games.tables.clocks.timing import TableTime
from games.tables.entries import Ending, EntryBody, TableAction, TableEvent
from games.tables.exports.shapes import Export
from games.tables.models import Game, Phone, Proposal
from games.tables.seating import proposals, seats
from games.tables.storage import log, lookups

if TYPE_CHECKING:
    CampaignOrder = Any
else:
    CampaignOrder = any_order()  # the chapters are found as the service starts


class SeatView(Value, frozen=True):
    """`taken`: some phone sits here. `moved_in`: the entry that last gave it to a new phone, or 0."""

    number: int
    name: str
    powers: list[str]
    referee: bool
    taken: bool
    moved_in: int = 0
    moved_by: Literal["", "consent", "recovery-code", "operator"] = ""


class Undoable(Value, frozen=True):
    """What an undo would take back."""

    entry: int
    text: str


class LatestEntry(Value, frozen=True):
    seat: str | None
    lines: tuple[str, ...]


class ProposalView(Value, frozen=True):
    """A request for consent. `lines` say what would happen, and for an overtaken one why it did not."""

    id: int
    kind: Literal["action", "seating", "seat", "table"]
    status: Literal["open", "agreed", "declined", "withdrawn", "overtaken"]
    by: str | None
    lines: list[str]
    mine: bool
    may_answer: bool


class GameAnswer(Value, frozen=True):
    """`role` and `seat` are the asking phone's. `ending` is null until the game is finished."""

    id: UUID
    version: int
    state: GameState
    name: str
    scenario: str
    seats: list[SeatView]
    role: Literal["host", "player", "spectator"]
    seat: int | None
    undo: Undoable | None
    latest: LatestEntry
    seed_hash: str
    ending: Ending | None
    proposals: list[ProposalView]
    time: TableTime


class Admission(GameAnswer, frozen=True):
    """A game, and a new token for it."""

    token: str
    join_code: str


class LogEntry(EntryBody, frozen=True):
    """An entry of the log. `round` and `turn` are where the game stood when it was made."""

    action: Action | TableAction | None
    events: tuple[Event | TableEvent, ...]


class ExportedGame(Export, frozen=True):
    """A whole game. It holds no token, no code, and no seed that can still roll a die."""

    setup: Setup
    entries: tuple[LogEntry, ...]


class CampaignAnswer(GameAnswer, frozen=True):
    """A game of A World at War."""

    state: CampaignView  # type: ignore[assignment]


class CampaignAdmission(CampaignAnswer, frozen=True):
    """A game of A World at War, and a new token for it."""

    token: str
    join_code: str


class CampaignLogEntry(EntryBody, frozen=True):
    """An entry of A World at War, without other factions' secrets."""

    action: CampaignOrder | TableAction | None
    events: tuple[CampaignEvent | TableEvent, ...]


class ExportedCampaign(Export, frozen=True):
    """A game of A World at War. Until it is finished, only the asking seat's secrets are unsealed."""

    setup: CampaignSetup
    entries: tuple[CampaignLogEntry, ...]


# Each game has its own state, actions and events. The answers are otherwise alike, and are built as one.
ANY_GAME = GameAnswer, CampaignAnswer
ANY_ADMISSION = Admission, CampaignAdmission
ANY_EXPORT = ExportedGame, ExportedCampaign


def seat_views(game: Game, rows: Sequence[lookups.SeatRow] = ()) -> list[SeatView]:
    return [SeatView(*seat) for seat in rows or lookups.seats_at(game)]


def undoable(game: Game, latest: EntryBody) -> Undoable | None:
    last = latest if latest.kind == "action" else log.last_action(game, latest.version)
    return Undoable(last.version, last.lines[0]) if last else None


def proposal_view(engine: TableEngine, proposal: Proposal, phone: Phone) -> ProposalView:
    return ProposalView(
        proposal.pk,
        proposal.kind,  # type: ignore[arg-type]
        proposal.status,  # type: ignore[arg-type]
        proposal.phone.seat.name if proposal.phone.seat else None,
        proposal.lines,
        mine=proposal.phone_id == phone.pk,
        may_answer=proposals.may_answer(engine, proposal, phone),
    )


def _proposals(engine: TableEngine, game: Game, phone: Phone) -> list[ProposalView]:
    """The open ones, and this phone's latest so that it learns the answer."""
    latest = phone.proposals.order_by("-pk").values("pk")[:1]
    listed = game.proposals.filter(Q(status=Proposal.Status.OPEN) | Q(pk__in=latest)).order_by("pk")
    return [proposal_view(engine, proposal, phone) for proposal in listed.select_related("phone__seat")]


@lru_cache(maxsize=256)
def state_view(game_id: UUID, state: str) -> Any:
    """A stored position as phones see it, already as JSON. Every phone at a table asks for the same one."""
    engine = log.engine_of(game_id)
    return msgspec.Raw(msgspec.json.encode(engine.view(from_json(state, engine.state_type))))


@lru_cache(maxsize=256)
def _latest(game: Game, version: int, played: datetime) -> tuple[Undoable | None, LatestEntry]:
    """`played` tells versions apart after a restore."""
    latest: EntryBody = from_json(lookups.entry_body(game, version), EntryBody)
    return undoable(game, latest), LatestEntry(latest.seat, latest.lines)


def game_answer(game: Game, phone: Phone, seat_rows: Sequence[lookups.SeatRow] = ()) -> GameAnswer:
    engine = log.engine_of(game.id)
    undo, latest = _latest(game, game.version, game.played)
    ending: Ending | None = from_json(game.ending, Ending) if game.ending else None
    return GameAnswer(
        id=game.id,
        version=game.version,
        state=state_view(game.id, game.state),
        name=game.name,
        scenario=engine.scenario,
        seats=seat_views(game, seat_rows),
        role=phone.role,  # type: ignore[arg-type]
        seat=phone.seat.number if phone.seat else None,
        undo=None if ending else undo,
        latest=latest,
        seed_hash=seed_hash(ending.seed if ending else game.seed),
        ending=ending,
        proposals=_proposals(engine, game, phone) if engine.strict else [],
        time=timing.read(game),
    )


def admission(game: Game, role: Phone.Role, seat: int | None = None) -> Admission:
    phone, token = seats.admit(game, role)
    proposals.claim_seat(game, log.engine_of(game.id), phone, seat)
    return Admission(**asdict(game_answer(game, phone)), token=token, join_code=game.join_code)
