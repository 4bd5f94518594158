"""Capitals that move, and what a territory is worth (6.5, 7.8, 8.2, 10.5)."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Meta

from games.core.values import Id
from games.editions.world_at_war.named import (
    BRITAIN,
    COMMONWEALTH,
    FRANCE,
    GERMANY,
    JAPAN,
    LONDON,
    MOSCOW,
    RUSSIA,
)
from games.rules.model.board import BLANKS, Territory
from games.rules.model.decision import Decision, ipcs
from games.rules.model.events import TerritorySet
from games.rules.model.module import ModuleAction, Offer, RuleModule, offer, places_by_name
from games.rules.model.notices import GameStarted, TerritoryCorrected, TerritoryTaken
from games.rules.model.position import Position, is_conquered, may_spend, territory_value
from games.rules.model.state import GameRecord
from games.rules.turn.capture import keeps_from_ally, settle_capital
from games.rules.turn.missing_board_facts import know

RUSSIAN_CAPITAL, SCORCHED = 8, 1
_NewCapital = Annotated[Id, Meta(title="New capital")]


class Conquests(GameRecord, frozen=True):
    """The round in which a territory that the rules name first fell, and in which a power surrendered."""

    key = "conquests"

    fallen: dict[Id, int] = {}
    surrendered: dict[Id, int] = {}


class Capitals(GameRecord, frozen=True):
    """`seats` are the territories that a capital has moved to, with its power. The rest is Russia's."""

    key = "capitals"

    seats: dict[Id, Id] = {}
    moved_in_round: int = 0
    factory_in_transit: bool = False
    partisan_state: bool = False

    def territories(self) -> Iterable[str]:
        return self.seats


class GoIntoExile(ModuleAction, frozen=True, tag="exile"):
    powers = (BRITAIN,)
    any_turn = True

    territory: _NewCapital


class MoveCapital(ModuleAction, frozen=True, tag="move-capital"):
    powers = (RUSSIA,)
    any_turn = True

    territory: _NewCapital


def has_fallen(game: Position, territory: str) -> bool:
    return territory in game.read(Conquests).fallen


def first_fall(game: Decision, territory: str) -> bool:
    """Record that it has fallen, and say whether this is the first time."""
    conquests = game.read(Conquests)
    game.update(conquests, fallen={territory: game.round} | conquests.fallen)
    return territory not in conquests.fallen


def surrendered(game: Position, power: str) -> bool:
    return power in game.read(Conquests).surrendered


def _value(game: Position, land: Territory) -> int:
    holder = game.controller(land.id)
    if holder and game.read(Capitals).seats.get(land.id) == holder:
        return RUSSIAN_CAPITAL if holder == RUSSIA else 2 * land.ipc
    if land.id == MOSCOW and (holder != RUSSIA or has_fallen(game, MOSCOW)):
        return SCORCHED
    return land.ipc


def conquered(game: Position, power: str) -> bool:
    """Whether it neither buys nor collects. Russia never surrenders, and America's fall ends the game."""
    homes = {GERMANY: ("germany", "italy"), JAPAN: ("japan",), BRITAIN: (LONDON, *COMMONWEALTH)}.get(power)
    return surrendered(game, power) or bool(homes and all(game.occupied(power, t) for t in homes))


def holds_nothing(game: Position, power: str) -> bool:
    return not any(game.held_by(power)) and game.board.unlisted_income(power) <= 0


def partisan_state(game: Position) -> bool:
    return game.read(Capitals).partisan_state


def seat(game: Position, power: str) -> str | None:
    """Where its capital has moved to."""
    return next((territory for territory, owner in game.read(Capitals).seats.items() if owner == power), None)


def _set_seat(game: Decision, power: str, territory: str | None) -> None:
    capitals = game.read(Capitals)
    others = {seat: owner for seat, owner in capitals.seats.items() if owner != power}
    game.update(capitals, seats=others | ({territory: power} if territory else {}))


def set_factory(game: Decision, territory: str, stands: bool) -> None:
    game.record(TerritorySet(territory, game.controller(territory), stands, 0))


def settle(game: Decision) -> None:
    """Bring the capitals and France's treasury into line with the markers."""
    exile = seat(game, BRITAIN)
    if exile and (game.controller(exile) != BRITAIN or game.controller(LONDON) == BRITAIN):
        _set_seat(game, BRITAIN, None)
        game.say(f"{game.place(exile)} is no longer the British capital, and has its printed value again")
    _settle_russia(game)
    if holds_nothing(game, FRANCE) and (left := game.ipcs(FRANCE)) > 0:
        game.pay(FRANCE, left, "politics", "All French territory is lost")
        game.say(f"{game.name(FRANCE)} has no territory left: its {ipcs(left)} go to the bank")


def _settle_russia(game: Decision) -> None:
    capital = seat(game, RUSSIA) if has_fallen(game, MOSCOW) else MOSCOW
    if capital and game.controller(capital) != RUSSIA:
        first_fall(game, MOSCOW)
        _set_seat(game, RUSSIA, None)
        game.say(f"{game.name(RUSSIA)} loses its capital, but pays nothing")
        if game.state.territories[capital].factory:
            set_factory(game, capital, False)
            game.update(game.read(Capitals), factory_in_transit=True)
            game.say(f"The factory leaves {game.place(capital)}")
    if holds_nothing(game, RUSSIA):
        if not partisan_state(game):
            game.update(game.read(Capitals), partisan_state=True, factory_in_transit=False)
            game.say(
                f"{game.name(RUSSIA)} has no site for a capital or its factory, and builds only partisans"
            )
    elif partisan_state(game) and (freed := next(game.held_by(RUSSIA), None)):
        game.update(game.read(Capitals), partisan_state=False)
        _set_seat(game, RUSSIA, freed.id)
        game.say(
            f"{freed.name} is the Russian capital, worth {RUSSIAN_CAPITAL}; a factory may be bought for it"
        )


def _exiles(game: Position) -> list[str]:
    homeless = game.controller(LONDON) != BRITAIN and seat(game, BRITAIN) is None
    return [t for t in COMMONWEALTH if homeless and game.controller(t) == BRITAIN]


def _russia_must_move(game: Position) -> bool:
    return has_fallen(game, MOSCOW) and not partisan_state(game) and seat(game, RUSSIA) is None


def _go_into_exile(game: Decision, action: GoIntoExile) -> None:
    if action.territory not in _exiles(game):
        message = "Without a capital, Britain moves to Canada, Australia, South Africa or India."
        game.refuse_by("no-exile", message, "8.2")
    know(game, [action.territory])
    _set_seat(game, BRITAIN, action.territory)
    land = game.board.territory(action.territory)
    game.say(f"{game.name(BRITAIN)} governs from {land.name}, now worth {game.value(land)}")


def _move_capital(game: Decision, action: MoveCapital) -> None:
    know(game, [action.territory], blanks=BLANKS)
    if not _russia_must_move(game) or game.controller(action.territory) != RUSSIA:
        game.refuse_by(
            "no-new-capital", "Russia moves a capital that has fallen, to an area it holds.", "10.5"
        )
    _set_seat(game, RUSSIA, action.territory)
    game.update(game.read(Capitals), moved_in_round=game.round)
    game.say(
        f"{game.name(RUSSIA)} moves its capital to {game.place(action.territory)}, worth {RUSSIAN_CAPITAL}"
    )
    if game.read(Capitals).factory_in_transit:
        game.update(game.read(Capitals), factory_in_transit=False)
        set_factory(game, action.territory, True)
        game.say("The factory moves with it")
    game.say("Russia has no rail movement this round")


def _forms(game: Position) -> Iterator[Offer]:
    if exiles := _exiles(game):
        hint, choices = "It is worth twice its printed value.", {"territory": places_by_name(game, exiles)}
        yield offer(
            GoIntoExile, "Choose Britain's capital in exile", "8.2", "War", hint, choices=choices, due=True
        )
    if _russia_must_move(game):
        hint = f"It is worth {RUSSIAN_CAPITAL}, and the factory goes there."
        choices = {"territory": places_by_name(game, (land.id for land in game.held_by(RUSSIA)))}
        yield offer(
            MoveCapital, "Choose Russia's new capital", "10.5", "War", hint, choices=choices, due=True
        )


CAPITALS = RuleModule(
    "capitals",
    records=[Conquests, Capitals],
    actions={GoIntoExile: _go_into_exile, MoveCapital: _move_capital},
    notices=dict.fromkeys((GameStarted, TerritoryTaken, TerritoryCorrected), lambda game, _: settle(game)),
    replaces=[
        territory_value.by(_value),
        is_conquered.by(conquered),
        may_spend.by(lambda game, economy: not conquered(game, economy)),
        # No capital is plundered whole, and only Russia keeps what it takes back for an ally.
        settle_capital.by(lambda game, power, land: None),
        keeps_from_ally.by(lambda game, power, land, ally: "captured" if power == RUSSIA else None),
    ],
    forms=_forms,
)
