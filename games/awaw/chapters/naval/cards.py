"""Ultra and Magic: the pools, the hands, and what the cards played this turn are worth (48)."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.orders import Few
from games.awaw.play import Items, Play
from games.awaw.powers import FACTION_OF, Faction, MajorPower
from games.core.records import Record
from games.core.values import Id, Value
from games.core.working import Term

CardKind = Literal["submarine", "asw", "tactical", "strategic", "wild", "blank"]
PoolId = Literal["axis-ultra", "british-ultra", "japanese-magic", "american-magic"]
Contest = Literal["submarine-warfare", "submarine-attacks", "interceptions", "raiders", "magic-interceptions"]
CARD_NAMES: dict[CardKind, str] = {
    "submarine": "Submarine warfare",
    "asw": "ASW",
    "tactical": "Tactical",
    "strategic": "Strategic",
    "wild": "Wild",
    "blank": "Blank",
}
HAND, MOST_OF_A_KIND = 4, 3
Cards = dict[CardKind, Annotated[int, Meta(ge=0, le=6)]]


class Pool(NamedTuple):
    """`cards` are those it starts with (48.23); it may add any kind listed there but wild and blank ones."""

    name: str
    power: MajorPower
    rival: PoolId
    cards: Cards

    @property
    def faction(self) -> Faction:
        return FACTION_OF[self.power]


POOLS: dict[PoolId, Pool] = {
    "axis-ultra": Pool(
        "Axis Ultra", "germany", "british-ultra", {"submarine": 1, "tactical": 1, "strategic": 1, "blank": 5}
    ),
    "british-ultra": Pool(
        "British Ultra", "britain", "axis-ultra", {"asw": 1, "tactical": 1, "strategic": 1, "blank": 5}
    ),
    "japanese-magic": Pool(
        "Japanese Magic",
        "japan",
        "american-magic",
        {"submarine": 1, "asw": 0, "tactical": 1, "strategic": 0, "blank": 6},
    ),
    "american-magic": Pool(
        "American Magic",
        "usa",
        "japanese-magic",
        {"submarine": 1, "asw": 1, "tactical": 1, "strategic": 1, "wild": 1, "blank": 3},
    ),
}


class SecretPool(Value, frozen=True):
    """`hand` is what is unplayed of the latest draw, and `pearl_harbor` what of it was played there."""

    added: Cards = {}
    hand: Cards = {}
    pearl_harbor: Few = 0


class CardHands(Record, frozen=True):
    key = "card-hands"

    pools: dict[PoolId, SecretPool] = {}


class OpenPool(Value, frozen=True):
    """`owed` cards are produced but not yet chosen. `played` are of the hand `drawn`.

    `pearl_harbor` of those were revealed there, as only Japan's are (48.71).
    """

    added: Few = 0
    owed: Few = 0
    drawn: GameTurn | None = None
    played: Annotated[tuple[CardKind, ...], Meta(max_length=HAND)] = ()
    pearl_harbor: Few = 0


class CardLead(Value, frozen=True):
    """The cards played for a pool's operations less those played against them, while `during` lasts.

    `boxes` are the SW boxes in which a lead for raiders has been used.
    """

    during: Id
    lead: Annotated[int, Meta(ge=-99, le=99)]
    boxes: Annotated[tuple[Id, ...], Meta(max_length=3)] = ()


class CardTable(Record, frozen=True):
    key = "card-table"

    pools: dict[PoolId, OpenPool] = {}
    leads: dict[PoolId, dict[Contest, CardLead]] = {}


open_pool = Items[PoolId, OpenPool](CardTable, "pools", lambda pool: OpenPool())


def composition(pool: PoolId, secret: SecretPool) -> Cards:
    return {kind: count + secret.added.get(kind, 0) for kind, count in POOLS[pool].cards.items()}


def period(game: Campaign, contest: Contest) -> str:
    """Submarine warfare cards last for the game turn, and the others for the player turn (48.41, 48.61)."""
    return str(game.date.number) if contest == "submarine-warfare" else game.now.id


def standing(game: Campaign, pool: PoolId, contest: Contest) -> CardLead:
    kept, during = game.read(CardTable).leads.get(pool, {}).get(contest), period(game, contest)
    return kept if kept and kept.during == during else CardLead(during, 0)


def put_standing(game: Play, pool: PoolId, contest: Contest, now: CardLead) -> None:
    table = game.read(CardTable)
    game.put(replace(table, leads=table.leads | {pool: table.leads.get(pool, {}) | {contest: now}}))


def lead(game: Campaign, pool: PoolId, contest: Contest) -> int:
    return standing(game, pool, contest).lead


def _pool_for(power: str, enemy: str) -> PoolId | None:
    """Russia neither has codebreaking nor suffers from it."""
    sides = FACTION_OF.get(power), FACTION_OF.get(enemy)
    return next((key for key, p in POOLS.items() if (p.faction, POOLS[p.rival].faction) == sides), None)


def advantage(game: Campaign, power: str, enemy: str, contest: Contest) -> int:
    """-1, 0 or 1, for the operations of `power`."""
    pool = _pool_for(power, enemy)
    return max(-1, min(lead(game, pool, contest), 1)) if pool else 0


def use_raider_card(game: Play, power: str, enemy: str, box: str, saved: bool) -> int:
    """The advantage in this SW box. Each unopposed card serves one, unless `saved` for another (48.61B)."""
    if (pool := _pool_for(power, enemy)) is None:
        return 0
    cards = standing(game, pool, "raiders")
    if box not in cards.boxes:
        if saved or len(cards.boxes) >= abs(cards.lead):
            return 0
        put_standing(game, pool, "raiders", replace(cards, boxes=(*cards.boxes, box)))
    return advantage(game, power, enemy, "raiders")


def raider_card_unused(game: Campaign) -> bool:
    return any(len(s.boxes) < abs(s.lead) for s in (standing(game, pool, "raiders") for pool in POOLS))


def submarine_warfare_terms(game: Campaign, subject: str) -> list[Term]:
    power, _, enemy = subject.partition(":")
    edge = advantage(game, power, enemy, "submarine-warfare")
    return [Term("Codebreaking", edge, "48.41A")] if edge else []


def pearl_harbor_cards(game: Campaign, pool: PoolId) -> int:
    """The strategic cards played at Pearl Harbor this turn. The American number is its faction's secret."""
    if open_pool(game, pool).drawn != game.date:
        return 0
    if pool == "japanese-magic":
        return open_pool(game, pool).pearl_harbor
    return game.secret(CardHands, POOLS[pool].faction).pools.get(pool, SecretPool()).pearl_harbor
