"""Buying units and repairs."""

import math

from games.combat.model import merged, spelled, without, worth
from games.core.module import Replaceable
from games.core.refusal import malformed
from games.core.values import MAX_UNITS, Value
from games.rules.model.actions import Purchase
from games.rules.model.decision import Bar, Decision, ipcs
from games.rules.model.events import DamageChanged, UnitsPurchased
from games.rules.model.position import Position, may_spend
from games.rules.turn.factories import factory_sites, fill_factories, points_repaired_per_ipc
from games.rules.turn.unknown_room import beyond_known_room, fit_unlisted, room_in_doubt

_FATE = {"kept": "will wait for a later turn", "refunded": "will be refunded", "lost": "will be lost"}


class UnitOnSale(Value, frozen=True):
    """`price` is null until it has been asked for, and `most` if only money limits the number."""

    unit: str
    price: int | None
    most: int | None


@Replaceable
def units_on_sale(game: Position, economy: str, /) -> list[UnitOnSale]:
    return [UnitOnSale(unit.id, unit.cost or None, None) for unit in game.types(economy).values()]


@Replaceable
def bar_to_buying(game: Position, economy: str, /) -> Bar | None:
    message = f"{game.name(economy)} began this turn without its capital and cannot spend."
    return None if may_spend(game, economy) else Bar("capital-lost", message, game.edition.section("capital"))


@Replaceable
def bought_this_turn(game: Position, economy: str, /) -> dict[str, int] | None:
    """None until it has bought, even if it then buys nothing. Only the leading power's is in the position."""
    return game.state.turn.purchased if economy == game.power else None


def purchase(game: Decision, action: Purchase) -> None:
    game.edition.check_units(action.units)
    economy = game.board.economy(action.power or game.power).id
    if economy not in game.acting_economies or not game.has_treasury(economy):
        game.refuse("out-of-turn", f"{game.name(economy)} does not buy in this turn.", "turn")
    types, units = game.types(economy), merged(action.units)
    if max(merged(units, game.unplaced(economy)).values(), default=0) > MAX_UNITS:
        raise malformed(f"At most {MAX_UNITS} units of one type can wait to be placed.")
    repairs = {
        territory: _repair_cost(game, economy, territory, points)
        for territory, points in action.repairs.items()
    }
    price = worth(units, types)
    total = price + sum(repairs.values())
    game.check_can_spend(total, "purchase", economy)

    if units or not total:
        game.say(f"{game.name(economy)} buys {spelled(units, types)}")
    if game.state.turn.combat_began and game.state.options.strict_seats:
        game.forbid("late-purchase", "With strict seats, nothing is bought once combat has begun.", "turn")
    elif game.state.turn.combat_began or game.state.turn.mobilized:
        game.note("late-purchase", "This purchase was entered after the purchase phase.")
    if game.state.turn.breakthroughs:
        game.note("breakthrough-waits", "A breakthrough is still to be rolled, and may lower prices.")
    game.record(UnitsPurchased(economy, units, price))
    game.pay(economy, price, "purchase", spelled(units, types))
    for territory, cost in repairs.items():
        if points := action.repairs[territory]:
            repair = f"{points} damage in {game.place(territory)}"
            game.say(f"{game.name(economy)} repairs {repair}")
            game.record(DamageChanged(territory, -points, game.state.territories[territory].damage - points))
            game.pay(economy, cost, "repair", f"Repaired {repair}")
    game.say(f"Pays {ipcs(total)}, and has {game.ipcs(economy)} left")
    if not room_in_doubt(game, economy):
        _warn_of_surplus(game, economy)


def _repair_cost(game: Decision, economy: str, territory: str, points: int) -> int:
    name = game.board.territory(territory).name
    damage = game.state.territories[territory].damage
    if points > damage:
        game.refuse("not-damaged", f"{name} has {damage} damage, not {points}.", "purchase")
    owner = game.board.collector(game.board.economy(economy).power, territory)
    if points and not (game.held_all_turn(economy, territory) and owner == economy):
        game.forbid(
            "not-your-factory", f"{game.name(economy)} did not begin this turn holding {name}.", "purchase"
        )
    return math.ceil(points / points_repaired_per_ipc(game, economy))


def _warn_of_surplus(game: Decision, economy: str) -> None:
    types, waiting = game.types(economy), game.unplaced(economy)
    sites = {unit: len(factory_sites(game, economy)) for unit in waiting if types[unit].factory}
    unlisted = fit_unlisted(game, economy, beyond_known_room(game, economy))
    placed = merged(sites, unlisted, *fill_factories(game, economy, waiting).values())
    if surplus := without(waiting, placed):
        fate = _FATE[game.edition.factories.unplaced]
        game.note(
            "more-than-can-be-placed", f"There is no room to place {spelled(surplus, types)}, which {fate}."
        )
