"""The position as phones see it, with everything worked out, so that no client needs a rule."""

from typing import Literal

from msgspec.structs import replace

from games.combat.battle import StandingOrders
from games.combat.model import Role
from games.core.refusal import Question
from games.core.values import Value
from games.rules import objectives, victory
from games.rules.board import Territory
from games.rules.briefing import Briefing
from games.rules.factories import Factory, factory_sites, points_repaired_per_ipc, usable_factories
from games.rules.mobilize import placements_at_end_of_turn
from games.rules.national import tactics_used
from games.rules.objectives import ObjectiveStanding
from games.rules.options import Options
from games.rules.raids import launch_sites, rocket_range
from games.rules.research import open_charts
from games.rules.sea_zones import SeaZonesView, sea_zones_view
from games.rules.state import AuctionState, Bid, DeclaredRaid, OpenBattle, RocketShot, TerritoryState, Winner
from games.rules.targets import likely_targets
from games.rules.turns import income_dice
from games.rules.war import War

Phase = Literal["bid", "research", "purchase", "combat", "mobilize"]


class PowerView(Value, frozen=True):
    """`production` is territory income without bonuses."""

    ipcs: int
    production: int
    victory_cities: int
    technologies: tuple[str, ...]
    research_tokens: int
    unplaced: dict[str, int]
    capital_lost: bool
    has_treasury: bool
    prices: dict[str, int]
    objectives: list[ObjectiveStanding]
    orders: dict[Role, StandingOrders]
    walkovers: tuple[str, ...]


class SideView(Value, frozen=True):
    production: int
    victory_cities: int


class TurnView(Value, frozen=True):
    """What the acting power has done this turn, and what is open to it."""

    acting: tuple[str, ...]
    may_spend: bool
    spendable: int
    may_research: bool
    researched: bool
    breakthroughs: int
    open_charts: list[int]
    purchased: dict[str, int] | None
    points_repaired_per_ipc: int
    captured: list[str]
    raided: tuple[str, ...]
    likely_targets: dict[str, list[str]]
    raids: list[DeclaredRaid]
    rocket_sites: dict[str, list[str]]
    rockets_fired: tuple[RocketShot, ...]
    factories: list[Factory]
    factory_sites: list[str]
    placed: dict[str, dict[str, int]]
    placed_at_end_of_turn: dict[str, dict[str, int]]
    income_dice: int
    questions: list[Question]
    tactics_used: dict[str, int]
    sea_zones: SeaZonesView


class Lead(Value, frozen=True):
    """Who would win if time were called now; null if nobody."""

    side: str | None
    text: str


class GameState(Value, frozen=True):
    """`amended` replace or add to the territories of the game's board, with the values now in force."""

    round: int
    turn: str
    turn_id: str
    phase: Phase
    winner: Winner | None
    powers: dict[str, PowerView]
    sides: dict[str, SideView]
    territories: dict[str, TerritoryState]
    this_turn: TurnView
    battles: list[OpenBattle]
    auction: AuctionState | None
    options: Options
    lead: Lead
    amended: list[Territory]
    briefing: Briefing | None


def view(war: War) -> GameState:
    state = war.state
    powers = {power: _power(war, power) for acting in war.board.turn_order for power in acting}
    sides = {
        side: SideView(victory.side_production(war, side), victory.side_cities(war, side))
        for side in war.board.sides
    }
    return GameState(
        state.turn.round,
        war.power,
        state.turn.id,
        _phase(war),
        state.winner,
        powers,
        sides,
        state.territories,
        _turn(war),
        list(state.battles.values()),
        _auction(war),
        state.options,
        Lead(*victory.ahead(war)),
        _amended(war),
        war.edition.extension.briefing(war),
    )


def _amended(war: War) -> list[Territory]:
    learned = war.state.learned.territories if war.state.learned else {}
    return [
        replace(land, ipc=value)
        for land in war.board.territories
        if (value := war.value(land)) != land.ipc or land.id in learned
    ]


def _power(war: War, power: str) -> PowerView:
    held, treasury = war.state.powers[power], war.has_treasury(power)
    return PowerView(
        held.ipcs,
        war.production(power),
        war.cities(power),
        held.technologies,
        held.research_tokens,
        held.unplaced,
        war.capital_lost(power),
        treasury,
        {unit.id: unit.cost for unit in war.types(power).values() if treasury and unit.cost},
        [objectives.standing(war, objective) for objective in objectives.objectives_of(war, power)],
        held.orders,
        held.walkovers,
    )


def _turn(war: War) -> TurnView:
    turn, power = war.state.turn, war.power
    return TurnView(
        acting=war.acting,
        may_spend=war.may_spend(power),
        spendable=war.spendable,
        may_research=_may_research(war),
        researched=turn.researched,
        breakthroughs=turn.breakthroughs,
        open_charts=open_charts(war),
        purchased=turn.purchased,
        points_repaired_per_ipc=points_repaired_per_ipc(war, power),
        captured=list(turn.held_before),
        raided=turn.raided,
        likely_targets={acting: likely_targets(war, acting) for acting in war.acting},
        raids=list(turn.raids.values()),
        rocket_sites=_rocket_sites(war) if rocket_range(war) else {},
        rockets_fired=turn.rockets,
        factories=usable_factories(war, power),
        factory_sites=factory_sites(war, power),
        placed=turn.placed,
        placed_at_end_of_turn=placements_at_end_of_turn(war, power),
        income_dice=income_dice(war),
        questions=[] if war.capital_lost(power) else objectives.questions(war, power),
        tactics_used=tactics_used(war),
        sea_zones=sea_zones_view(war),
    )


def _rocket_sites(war: War) -> dict[str, list[str]]:
    """For each enemy factory in range, where a rocket could be launched from."""
    targets = (t for t, here in war.state.territories.items() if here.factory and war.hostile(war.power, t))
    return {target: sites for target in targets if (sites := launch_sites(war, target))}


def _may_research(war: War) -> bool:
    turn = war.state.turn
    too_late = turn.researched or turn.combat_began or turn.mobilized
    only_tokens = turn.purchased is not None and not war.state.powers[war.power].research_tokens
    return bool(open_charts(war)) and war.may_spend(war.power) and not (too_late or only_tokens)


def _phase(war: War) -> Phase:
    """The phase the entries so far have reached."""
    turn = war.state.turn
    if war.bidding:
        return "bid"
    if turn.mobilized or turn.built:
        return "mobilize"
    if turn.combat_began or turn.purchased is not None or not war.may_spend(war.power):
        return "combat"
    return "research" if turn.breakthroughs or _may_research(war) else "purchase"


def _auction(war: War) -> AuctionState | None:
    rules, auction = war.state.options.bid, war.state.auction or AuctionState()
    if rules is None:
        return None
    if rules.auction == "sealed" and auction.won is None:
        return replace(auction, bids=tuple(Bid(made.bidder, None) for made in auction.bids))
    return auction
