"""The start of a round of naval combat, and its search (22.45)."""

from games.awaw.campaign import Campaign
from games.awaw.chapters.naval.cards import POOLS, open_pool
from games.awaw.chapters.naval.contact import (
    MOST_DICE,
    found_words,
    search_results,
    search_terms,
    searching_groups,
    show_search_odds,
)
from games.awaw.chapters.sea_battle.air import has_aircraft
from games.awaw.chapters.sea_battle.fight import (
    BattleOrder,
    Card,
    Fight,
    Owed,
    card_choices,
    card_edge,
    step_form,
)
from games.awaw.chapters.sea_battle.records import (
    LARGE,
    SIDES,
    Glimpse,
    GroupRound,
    SeaBattle,
    SideRound,
    other,
)
from games.awaw.orders import Rolls
from games.awaw.powers import Alliance
from games.core.forms import Form
from games.core.words import counted
from games.core.working import Term, total


class SearchInBattle(BattleOrder, frozen=True, tag="search_in_battle"):
    """Both sides' search. Real dice: the Axis's come first."""

    card: Card = "none"
    rolls: Rolls | None = None


def begin_round(fight: Fight) -> None:
    """The search dice are counted now, so that the search itself needs no secret before its roll."""
    battle = fight.battle
    battle.card, battle.stage = None, "search"
    for group in battle.groups.values():
        group.now = GroupRound()
    for side in SIDES:
        fleets = {group.number: fight.fleet(group) for group in battle.groups_of(side)}
        for fleet in fleets.values():
            fleet.aloft = min(fleet.nas, fleet.decks)
        large = (number for number, fleet in fleets.items() if fleet.factors - fleet.damaged_factors >= LARGE)
        carriers = (number for number, fleet in fleets.items() if fleet.operational_carriers)
        battle.sides[side].now = SideRound(searching_groups(battle.round, large, carriers))
    for side in SIDES:
        battle.sides[side].now.threatened = has_aircraft(battle, other(side))


def _terms(battle: SeaBattle, side: Alliance, card: str = "none") -> list[Term]:
    own = battle.sides[side]
    return search_terms(battle.round, own.now.dice, own.support.search, card_edge(card, side))


def search(fight: Fight, action: SearchInBattle) -> None:
    game, battle, dice, found = fight.game, fight.battle, {}, []
    for side in SIDES:
        name, terms = battle.sides[side].name, _terms(battle, side, action.card)
        dice[side] = min(
            max(game.add_up(f"{side}-dice", f"{name}: search dice", "22.45", terms), 0), MOST_DICE
        )
        show_search_odds(game, f"{name}: any group", dice[side], len(battle.groups_of(other(side))))
    for side in SIDES:
        name, groups = battle.sides[side].name, battle.groups_of(other(side))
        results = search_results(
            [group.number for group in groups], game.roll(dice[side], f"{name} searches")
        )
        found.append(f"{name} finds {found_words(results)}")
        for group in groups:
            group.now.results = results[group.number]
    game.headline("; ".join(found))
    for group in (group for side in SIDES for group in battle.groups_of(side) if group.now.results):
        group.glimpse = Glimpse.of(fight.fleet(group))
        game.say(f"{battle.name_of(group)}, {counted(group.now.results, 'result')}: {group.glimpse}")
    battle.stage = "strikes"


def tactical_card_played(game: Campaign) -> bool:
    pools = (open_pool(game, pool) for pool in POOLS)
    return any(pool.drawn == game.date and {"tactical", "wild"} & {*pool.played} for pool in pools)


def _matters(battle: SeaBattle, side: Alliance) -> bool:
    """Whether finding the enemy could tell this side anything, or let it do anything."""
    unseen = any(
        group.fleet is None or group.number > battle.round for group in battle.groups_of(other(side))
    )
    return unseen or has_aircraft(battle, side) or bool(battle.sides[side].support.submarines)


def search_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    dice = {side: total(_terms(battle, side)) for side in SIDES}

    def asked() -> Form:
        counts = (f"{battle.sides[side].name} rolls {counted(dice[side], 'die', 'dice')}" for side in SIDES)
        title, hint, cards = (
            f"Search, round {battle.round}",
            ", ".join(counts),
            {"card": card_choices(battle)},
        )
        if any(own.now.threatened for own in battle.sides.values()):
            hint += ". To change CAP or air cover, use the sheet before this roll"
        return step_form(
            SearchInBattle, battle, title, "22.45", hint=hint, choices=cards, folded=["card"], remembered=[]
        )

    possible = any(dice.values()) or tactical_card_played(game)
    return [Owed("Search", asked)] if possible and any(_matters(battle, side) for side in SIDES) else []
