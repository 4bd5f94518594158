"""Whether an attack is allowed, what it sets off, and what follows from a battle that is over."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from games.combat.battle import Outcome
from games.core.engine import Command
from games.editions.world_at_war import building, neutrals, vichy, wars
from games.editions.world_at_war.marks import count, first_time, marked, this_turn
from games.editions.world_at_war.matters import Bar, Rule, forbid, offer, senseless, spend
from games.editions.world_at_war.named import (
    ALLIES,
    AMERICAS,
    AXIS,
    BRITAIN,
    FRANCE,
    GERMANY,
    GUARDED,
    JAPAN,
    RUSSIA,
    USA,
)
from games.rules.model.briefing import Matter
from games.rules.model.decision import Decision
from games.rules.model.position import Position
from games.rules.model.state import BattleSite

REPARATIONS = 25
_VLASOV_LOSSES = (6, 10)  # each brings one infantry


class RussianLosses(Command, frozen=True, tag="russian-losses"):
    units: Annotated[int, Meta(ge=1, le=100, title="Russian land units destroyed")]


def attack(
    game: Decision, power: str, area: str, armies: Sequence[str] = (), fleets: Sequence[str] = ()
) -> None:
    """Check an attack on a territory or at sea, and record what it sets off. Asking twice does no harm.

    `armies` and `fleets` are the powers that defend on land and at sea.
    """
    land = game.board.territory(area) if area in game.state.territories else None
    holder = game.controller(area) if land else None
    if game.board.allied(power, holder):
        return  # the shared rules refuse it
    if power == JAPAN and marked(game, "surrendered", JAPAN):
        forbid(game, Bar("surrendered", f"{game.name(JAPAN)} has surrendered, and has no forces.", "7.8"))
    others = dict.fromkeys(other for other in (holder, *armies, *fleets) if other in game.state.powers)
    victims = [other for other in others if other and not game.board.allied(power, other)]
    _check_purge(game, power, area, victims)
    for victim in victims:
        if victim in fleets:  # whoever holds the coast
            wars.declare(game, power, victim)
    if land and holder is None:
        neutrals.check_invasion(game, power, land)
    elif vichy.is_vichy(game, area):
        if not wars.enemies(game, power):
            forbid(
                game, Bar("not-at-war", f"{game.name(power)} is neutral, and may not attack Vichy.", "8.5")
            )
    elif (power, area, holder) == (RUSSIA, "romania", GERMANY) and wars.in_peacetime(game, RUSSIA):
        _pay_reparations(game)
    else:
        for victim in victims:
            wars.declare(game, power, victim)
    in_the_americas = power == GERMANY and land is not None and land.region in AMERICAS
    if in_the_americas or (power == JAPAN and not {USA, BRITAIN, FRANCE}.isdisjoint(victims)):
        wars.bring_in_america(game)
    if national_guard_waits(game, power, area):
        first_time(game, "national-guard")
        message = "The national guard is called up: up to 6 free infantry, in the Eastern or the Western U.S."
        game.note("national-guard", message)


def check_coalitions(game: Decision, power: str, territory: str, armies: Sequence[str] = ()) -> None:
    """Britain and France attack as one, and nobody defends beside Russia."""
    partner = {BRITAIN: FRANCE, FRANCE: BRITAIN}.get(power)
    held = game.board.allied(power, game.controller(territory))
    if partner and territory in game.state.turn.fought.get(partner, ()) and not held:
        message = f"Britain and France attack as one, and have fought for {game.place(territory)} this turn."
        forbid(game, Bar("already-fought", message, "8.3"))
    if RUSSIA in armies and sum(army in ALLIES for army in armies) > 1:
        message = "Allied units that share an area with Russian ones are interned, and do not defend it."
        forbid(game, Bar("interned", message, "2.1"))


def national_guard_waits(game: Position, power: str, territory: str) -> bool:
    """Whether this attack would be the one that calls it up (9.2)."""
    return power in AXIS and territory in GUARDED and not marked(game, "national-guard")


def _check_purge(game: Decision, power: str, area: str, victims: list[str]) -> None:
    if power != RUSSIA or not wars.purged(game) or this_turn(game, "counter-attack", area):
        return
    if this_turn(game, "counter-attacks") or GERMANY not in victims:
        message = (
            f"In the turn that Germany declares war, {game.name(RUSSIA)} attacks only one area, a German one."
        )
        forbid(game, Bar("purges", message, "10.3"))
    count(game, "counter-attack", area)
    count(game, "counter-attacks")


def _pay_reparations(game: Decision) -> None:
    if not this_turn(game, "reparations"):
        count(game, "reparations")
        game.say(f"Reparations for Romania go to {game.name(GERMANY)}, and there is no war")
        spend(game, RUSSIA, REPARATIONS, "politics", "Reparations for Romania", "6.4")
        game.receive(GERMANY, REPARATIONS, "politics", "Reparations for Romania")


def battle_over(game: Decision, site: BattleSite, outcome: Outcome) -> None:
    for toll in outcome.powers:
        if toll.power in game.state.powers:
            building.lose(game, toll.power, toll.losses)
        if (site.power, toll.power) == (GERMANY, RUSSIA):
            types = game.types(RUSSIA)
            on_land = (n for unit, n in toll.losses.items() if unit in types and types[unit].domain == "land")
            count_russian_losses(game, sum(on_land))
    reached_land = outcome.rounds or outcome.sea_result in (None, "attacker-wins")
    if site.territory and reached_land and not outcome.captured:
        if vichy.is_vichy(game, site.territory):
            vichy.holds_out(game, site.territory)
        elif game.controller(site.territory) is None:
            neutrals.holds_out(game, site.territory)


def vlasov_waits(game: Position) -> bool:
    open_now = marked(game, "vlasov") in (0, game.state.turn.round)
    return "vlasov" in game.state.options.optional_rules and open_now and wars.at_war(game, GERMANY, RUSSIA)


def count_russian_losses(game: Decision, units: int) -> None:
    """Land units that Germany has destroyed this turn (15.0 I)."""
    if not vlasov_waits(game):
        return
    before = this_turn(game, "russian-losses")
    count(game, "russian-losses", more=units)
    if gained := sum(before < needed <= before + units for needed in _VLASOV_LOSSES):
        first_time(game, "vlasov")
        game.note("vlasov", f"Vlasov's Russians: Germany places {gained} free infantry in Poland or Romania.")


def _russian_losses(game: Decision, matter: RussianLosses) -> None:
    if not vlasov_waits(game):
        raise senseless("no-vlasov", "Vlasov's Russians are not in play now.", "15.0 I")
    game.say(f"Off the battle board, {game.name(GERMANY)} destroys Russian land units: {matter.units}")
    count_russian_losses(game, matter.units)


def offers(game: Position) -> Iterator[Matter]:
    if game.power == GERMANY and vlasov_waits(game):
        hint = (
            f"For battles fought off the battle board. So far this turn: {this_turn(game, 'russian-losses')}."
        )
        yield offer(RussianLosses, "Count Russian losses for Vlasov", "15.0 I", "Forces", hint)


RULES = {RussianLosses: Rule(_russian_losses, (GERMANY,))}
