"""Capitals that move, and what a territory is worth (6.5, 7.8, 8.2, 10.5)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.core.engine import Command
from games.core.values import Id
from games.editions.world_at_war.marks import first_time, mark, marked
from games.editions.world_at_war.matters import Rule, offer, places_by_name, senseless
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
from games.rules.model.board import Territory
from games.rules.model.briefing import Matter
from games.rules.model.decision import Decision, ipcs
from games.rules.model.events import TerritorySet
from games.rules.model.position import Position
from games.rules.turn.missing_board_facts import know

RUSSIAN_CAPITAL, SCORCHED = 8, 1
_NewCapital = Annotated[Id, Meta(title="New capital")]


class GoIntoExile(Command, frozen=True, tag="exile"):
    territory: _NewCapital


class MoveCapital(Command, frozen=True, tag="move-capital"):
    territory: _NewCapital


def value(game: Position, land: Territory) -> int:
    holder = game.controller(land.id)
    if holder and marked(game, "capital", holder, land.id):
        return RUSSIAN_CAPITAL if holder == RUSSIA else 2 * land.ipc
    if land.id == MOSCOW and (holder != RUSSIA or marked(game, "fell", MOSCOW)):
        return SCORCHED
    return land.ipc


def conquered(game: Position, power: str) -> bool:
    """Whether it neither buys nor collects. Russia never surrenders, and America's fall ends the game."""
    homes = {GERMANY: ("germany", "italy"), JAPAN: ("japan",), BRITAIN: (LONDON, *COMMONWEALTH)}.get(power)
    return bool(marked(game, "surrendered", power) or (homes and all(game.hostile(power, t) for t in homes)))


def holds_nothing(game: Position, power: str) -> bool:
    return not any(game.held_by(power)) and game.board.unlisted_income(power) <= 0


def partisan_state(game: Position) -> bool:
    return bool(marked(game, "partisan-state"))


def seat(game: Position, power: str) -> str | None:
    """Where its capital has moved to."""
    return next((t for t in game.state.territories if marked(game, "capital", power, t)), None)


def set_factory(game: Decision, territory: str, stands: bool) -> None:
    game.record(TerritorySet(territory, game.controller(territory), stands, 0))


def settle(game: Decision) -> None:
    """Bring the capitals and France's treasury into line with the markers."""
    exile = seat(game, BRITAIN)
    if exile and (game.controller(exile) != BRITAIN or game.controller(LONDON) == BRITAIN):
        mark(game, "capital", BRITAIN, exile, value=0)
        game.say(f"{game.place(exile)} is no longer the British capital, and has its printed value again")
    _settle_russia(game)
    if holds_nothing(game, FRANCE) and (left := game.ipcs(FRANCE)) > 0:
        game.pay(FRANCE, left, "politics", "All French territory is lost")
        game.say(f"{game.name(FRANCE)} has no territory left: its {ipcs(left)} go to the bank")


def _settle_russia(game: Decision) -> None:
    capital = seat(game, RUSSIA) if marked(game, "fell", MOSCOW) else MOSCOW
    if capital and game.controller(capital) != RUSSIA:
        first_time(game, "fell", MOSCOW)
        mark(game, "capital", RUSSIA, capital, value=0)
        game.say(f"{game.name(RUSSIA)} loses its capital, but pays nothing")
        if game.state.territories[capital].factory:
            set_factory(game, capital, False)
            mark(game, "factory-in-transit")
            game.say(f"The factory leaves {game.place(capital)}")
    if holds_nothing(game, RUSSIA):
        if first_time(game, "partisan-state"):
            mark(game, "factory-in-transit", value=0)
            game.say(
                f"{game.name(RUSSIA)} has no site for a capital or its factory, and builds only partisans"
            )
    elif partisan_state(game) and (freed := next(game.held_by(RUSSIA), None)):
        mark(game, "partisan-state", value=0)
        mark(game, "capital", RUSSIA, freed.id)
        game.say(
            f"{freed.name} is the Russian capital, worth {RUSSIAN_CAPITAL}; a factory may be bought for it"
        )


def _exiles(game: Position) -> list[str]:
    homeless = game.controller(LONDON) != BRITAIN and seat(game, BRITAIN) is None
    return [t for t in COMMONWEALTH if homeless and game.controller(t) == BRITAIN]


def _russia_must_move(game: Position) -> bool:
    return bool(marked(game, "fell", MOSCOW)) and not partisan_state(game) and seat(game, RUSSIA) is None


def _go_into_exile(game: Decision, matter: GoIntoExile) -> None:
    if matter.territory not in _exiles(game):
        message = "Without a capital, Britain moves to Canada, Australia, South Africa or India."
        raise senseless("no-exile", message, "8.2")
    know(game, [matter.territory])
    game.end_prelude()
    mark(game, "capital", BRITAIN, matter.territory)
    land = game.board.territory(matter.territory)
    game.say(f"{game.name(BRITAIN)} governs from {land.name}, now worth {game.value(land)}")


def _move_capital(game: Decision, matter: MoveCapital) -> None:
    know(game, [matter.territory])
    game.end_prelude()
    if not _russia_must_move(game) or game.controller(matter.territory) != RUSSIA:
        raise senseless(
            "no-new-capital", "Russia moves a capital that has fallen, to an area it holds.", "10.5"
        )
    mark(game, "capital", RUSSIA, matter.territory)
    mark(game, "capital-moved", value=game.state.turn.round)
    game.say(
        f"{game.name(RUSSIA)} moves its capital to {game.place(matter.territory)}, worth {RUSSIAN_CAPITAL}"
    )
    if marked(game, "factory-in-transit"):
        mark(game, "factory-in-transit", value=0)
        set_factory(game, matter.territory, True)
        game.say("The factory moves with it")
    game.say("Russia has no rail movement this game turn")


def offers(game: Position) -> Iterator[Matter]:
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


RULES = {
    GoIntoExile: Rule(_go_into_exile, (BRITAIN,), any_turn=True),
    MoveCapital: Rule(_move_capital, (RUSSIA,), any_turn=True),
}
