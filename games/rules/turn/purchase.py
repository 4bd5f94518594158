"""Buying units and repairs."""

import math

from games.combat.model import merged, spelled, without, worth
from games.core.refusal import malformed
from games.core.values import MAX_UNITS
from games.rules.model.actions import Purchase
from games.rules.model.decision import Decision, ipcs
from games.rules.model.events import DamageChanged, UnitsPurchased
from games.rules.turn.factories import factory_sites, fill_factories, points_repaired_per_ipc

_FATE = {"kept": "will wait for a later turn", "refunded": "will be refunded", "lost": "will be lost"}


def purchase(game: Decision, action: Purchase) -> None:
    game.edition.check_units(action.units)
    power = game.board.power(action.power or game.power).id
    if power not in game.acting or not game.has_treasury(power):
        game.refuse("out-of-turn", f"{game.name(power)} does not buy in this turn.", "turn")
    types, units = game.types(power), merged(action.units)
    if max(merged(units, game.state.powers[power].unplaced).values(), default=0) > MAX_UNITS:
        raise malformed(f"At most {MAX_UNITS} units of one type can wait to be placed.")
    repairs = {
        territory: _repair_cost(game, power, territory, points)
        for territory, points in action.repairs.items()
    }
    price = worth(units, types)
    total = price + sum(repairs.values())
    game.check_can_spend(total, "purchase", power)

    if units or not total:
        game.say(f"{game.name(power)} buys {spelled(units, types)}")
    if game.state.turn.combat_began and game.state.options.strict_seats:
        game.forbid("late-purchase", "With strict seats, nothing is bought once combat has begun.", "turn")
    elif game.state.turn.combat_began or game.state.turn.mobilized:
        game.note("late-purchase", "This purchase was entered after the purchase phase.")
    if game.state.turn.breakthroughs:
        game.note("breakthrough-waits", "A breakthrough is still to be rolled, and may lower prices.")
    game.record(UnitsPurchased(power, units, price))
    game.pay(power, price, "purchase", spelled(units, types))
    for territory, cost in repairs.items():
        if points := action.repairs[territory]:
            repair = f"{points} damage in {game.place(territory)}"
            game.say(f"{game.name(power)} repairs {repair}")
            game.record(DamageChanged(territory, -points, game.state.territories[territory].damage - points))
            game.pay(power, cost, "repair", f"Repaired {repair}")
    game.say(f"Pays {ipcs(total)}, and has {game.ipcs(power)} left")
    if game.fully_known(power):
        _warn_of_surplus(game, power)


def _repair_cost(game: Decision, power: str, territory: str, points: int) -> int:
    name = game.board.territory(territory).name
    damage = game.state.territories[territory].damage
    if points > damage:
        game.refuse("not-damaged", f"{name} has {damage} damage, not {points}.", "purchase")
    if points and not game.held_all_turn(power, territory):
        game.forbid(
            "not-your-factory", f"{game.name(power)} did not begin this turn holding {name}.", "purchase"
        )
    return math.ceil(points / points_repaired_per_ipc(game, power))


def _warn_of_surplus(game: Decision, power: str) -> None:
    types, waiting = game.types(power), game.state.powers[power].unplaced
    sites = {unit: len(factory_sites(game, power)) for unit in waiting if types[unit].factory}
    if surplus := without(waiting, merged(sites, *fill_factories(game, power, waiting).values())):
        fate = _FATE[game.edition.factories.unplaced]
        game.note(
            "more-than-can-be-placed", f"There is no room to place {spelled(surplus, types)}, which {fate}."
        )
