"""The position: everything the banker and the scorekeeper know."""

from typing import Annotated, Literal

from msgspec import Meta

from games.combat.battle import Battle, Happening, Outcome, StandingOrders
from games.combat.model import Engagement, Force, Role
from games.core.values import MAX_UNITS, Amount, Id, Name, Value
from games.rules.model.board import Territory
from games.rules.model.options import Options


class PowerState(Value, frozen=True):
    ipcs: int = 0
    technologies: tuple[str, ...] = ()
    research_tokens: int = 0
    unplaced: dict[str, int] = {}
    orders: dict[Role, StandingOrders] = {}
    walkovers: tuple[str, ...] = ()  # at a strict table: what it took without a battle in its latest turn


class TerritoryState(Value, frozen=True):
    controller: str | None
    factory: bool
    damage: int


class RocketShot(Value, frozen=True):
    launched_from: str | None
    target: str


class DeclaredRaid(Value, frozen=True):
    territory: Id
    bombers: Annotated[int, Meta(ge=1, le=MAX_UNITS)]
    aa_gun: bool
    aa_power: Id | None
    unit: Id | None = None


class SeaUse(Value, frozen=True):
    """What one battle does in the sea zones.

    `battle` is its sea battle, fought in `zone` if that is known. `landed` troops, and the ships that
    `bombarded`, come to `territory` from some other zone.
    """

    territory: Id | None
    zone: Id | None
    battle: Literal["open", "won", "lost"] | None
    landed: bool
    bombarded: bool


class TurnState(Value, frozen=True):
    """What has happened in the present turn."""

    id: str = "t0"
    round: int = 1
    step: int = 0
    researched: bool = False
    breakthroughs: int = 0  # earned, not yet rolled
    purchased: dict[str, int] | None = None
    plunder: int = 0
    combat_began: bool = False
    held_before: dict[str, str | None] = {}  # who began the turn with each territory that changed hands
    fought: dict[str, tuple[str, ...]] = {}  # territories by attacker: China fights apart from the US
    at_sea: tuple[SeaUse, ...] = ()  # of the battles that are over
    rockets: tuple[RocketShot, ...] = ()
    raided: tuple[str, ...] = ()
    raids: dict[str, DeclaredRaid] = {}  # declared, not yet made
    built: tuple[str, ...] = ()
    placed: dict[str, dict[str, int]] = {}
    mobilized: tuple[str, ...] = ()  # the powers that have placed units by hand
    marks: dict[str, int] = {}  # the edition's own


class BattleSite(Value, frozen=True):
    """A battle as it was declared."""

    id: Id
    territory: Id | None
    sea_zone: Id | None
    engagement: Engagement

    @property
    def power(self) -> str:
        theatre = self.engagement.land or self.engagement.sea
        assert theatre is not None
        return theatre.attacker.power


def sea_use(site: BattleSite, outcome: Outcome | None = None) -> SeaUse | None:
    """None for a battle that keeps to the land. A U-boat pen stands ashore, so its battle takes no zone."""
    engagement = site.engagement
    defenders = engagement.sea.defenders if engagement.sea else ()
    at_sea = bool(defenders) and not any(d.types[unit].shelters for d in defenders for unit in d.units)
    landed, bombarded = any(engagement.seaborne.values()), any(engagement.bombard.values())
    if not at_sea:
        return SeaUse(site.territory, None, None, landed, bombarded) if landed else None
    if outcome is None:
        return SeaUse(site.territory, site.sea_zone, "open", landed, bombarded)
    lost = (outcome.sea_result or outcome.result) in ("defender-wins", "both-destroyed", "retreated")
    return SeaUse(site.territory, site.sea_zone, "lost" if lost else "won", landed, bombarded)


class OpenBattle(Value, frozen=True):
    site: BattleSite
    prompt_id: str
    board: Battle
    history: tuple[Happening, ...]
    orders: dict[Role, StandingOrders] = {}


class Bid(Value, frozen=True):
    bidder: Name
    amount: Amount | None  # None while it is sealed


class BidUnits(Value, frozen=True):
    power: Id
    space: Id
    units: Force


class AuctionState(Value, frozen=True):
    bids: tuple[Bid, ...] = ()
    passed: tuple[str, ...] = ()
    won: Bid | None = None
    settled: bool = False
    placed: tuple[BidUnits, ...] = ()


class Winner(Value, frozen=True):
    """`side` is null for a draw at the round limit."""

    side: Id | None
    by: Literal["cities", "capitals", "production", "round-limit"]
    round: Amount
    text: str
    individual: tuple[Id, ...] = ()


class Learned(Value, frozen=True):
    """What has been entered about the board since set-up. `costs` are by power."""

    territories: dict[str, Territory] = {}
    costs: dict[str, dict[str, int]] = {}


class State(Value, frozen=True):
    options: Options
    powers: dict[str, PowerState]
    territories: dict[str, TerritoryState]
    turn: TurnState
    battles: dict[str, OpenBattle] = {}
    auction: AuctionState | None = None
    winner: Winner | None = None
    learned: Learned | None = None
    marks: dict[str, int] = {}  # the edition's own
