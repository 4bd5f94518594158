"""Internment, the units raised when Germany attacks, and factories that move (2.1, 2.3, 10.3, 10.4)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.combat.model import Force, merged, spelled, worth
from games.core.engine import Command
from games.core.refusal import malformed
from games.core.values import Id
from games.editions.world_at_war import building, placing, wars
from games.editions.world_at_war.capitals import set_factory
from games.editions.world_at_war.marks import count, mark, marked, this_turn
from games.editions.world_at_war.matters import Bar, Rule, forbid, offer, places_by_name, senseless, spend
from games.editions.world_at_war.named import ALLIES, RUSSIA
from games.rules.model.briefing import Matter
from games.rules.model.decision import Decision, ipcs
from games.rules.model.position import Position
from games.rules.turn.missing_board_facts import know

_RAILS = 3


class Intern(Command, frozen=True, tag="intern"):
    units: Annotated[int, Meta(ge=0, le=200, title="Allied units removed")]
    territory: Id | None = None


class RaiseUnits(Command, frozen=True, tag="raise-units"):
    territory: Id
    units: Force


class MoveFactory(Command, frozen=True, tag="move-factory"):
    territory: Annotated[Id, Meta(title="From")]
    to: Id
    areas: Annotated[int, Meta(ge=1, le=2, title="Areas moved")] = 1


class DestroyFactory(Command, frozen=True, tag="destroy-factory"):
    territory: Id


def liberated(game: Decision, territory: str) -> None:
    mark(game, "due", "intern", territory)
    game.say("The liberators who stay there are interned")


def _intern(game: Decision, matter: Intern) -> None:
    if matter.territory:
        if not marked(game, "due", "intern", game.board.territory(matter.territory).id):
            raise senseless(
                "not-due", f"Nobody waits to be interned in {game.place(matter.territory)}.", "2.3"
            )
        mark(game, "due", "intern", matter.territory, value=0)
    elif not matter.units:
        raise malformed("Interning no units changes nothing.", "no-change")
    game.say(f"{game.name(RUSSIA)} interns Allied units: {matter.units}, for {ipcs(matter.units)}")
    game.receive(RUSSIA, matter.units, "politics", "Interned units")


def _bar_to_raising(game: Position) -> Bar | None:
    if not wars.purged(game) or game.state.turn.combat_began or game.state.turn.mobilized:
        return Bar(
            "no-levy", "Russia places units before it moves only in the turn Germany declares war.", "10.3"
        )
    return None


def _raise_units(game: Decision, matter: RaiseUnits) -> None:
    game.edition.check_units(matter.units)
    units, where = merged(matter.units), matter.territory
    know(game, [where], {RUSSIA: units})
    game.end_prelude()
    types = game.types(RUSSIA)
    if not units or any(types[unit].factory or unit == building.PARTISAN for unit in units):
        raise malformed("Name the units to raise. Factories and partisans are bought as usual.")
    forbid(game, _bar_to_raising(game))
    building.check_purchase(game, RUSSIA, units)
    cost, left = worth(units, types), wars.PURGE_BONUS - this_turn(game, "raised")
    if cost > left:
        forbid(game, Bar("over-the-cap", f"That costs {cost}; {max(0, left)} of the bonus is left.", "10.3"))
    earlier = {unit: this_turn(game, "raised", where, unit) for unit in types}
    room = placing.capacity(game, game.board.territory(where)).after(earlier)
    placing.check_room(game, RUSSIA, where, units, room)
    game.say(f"{game.name(RUSSIA)} raises {spelled(units, types)} in {game.place(where)} at once")
    spend(game, RUSSIA, cost, "purchase", spelled(units, types), "10.3")
    count(game, "raised", more=cost)
    for unit, number in units.items():
        count(game, "raised", where, unit, more=number)
    building.field(game, RUSSIA, units)


def rails_left(game: Position) -> int:
    capital_moved = marked(game, "capital-moved") == game.state.turn.round
    return 0 if capital_moved else max(0, _RAILS - this_turn(game, "factories-railed"))


def _factories(game: Position) -> list[str]:
    return [land.id for land in game.held_by(RUSSIA) if game.state.territories[land.id].factory]


def _check_factory(game: Decision, territory: str) -> None:
    if territory not in _factories(game):
        raise senseless(
            "no-factory", f"{game.name(RUSSIA)} has no factory in {game.place(territory)}.", "10.4"
        )


def _move_factory(game: Decision, matter: MoveFactory) -> None:
    start, end, turn = matter.territory, matter.to, game.state.turn
    know(game, [start, end])
    game.end_prelude()
    _check_factory(game, start)
    if game.controller(end) != RUSSIA or end in _factories(game):
        raise senseless("no-site", "A factory moves to a Russian-held area that has none.", "10.4")
    if not rails_left(game):
        forbid(
            game, Bar("no-rail", f"{game.name(RUSSIA)} has no rail capacity left this turn.", "10.4, 10.5")
        )
    if this_turn(game, "factory-moved", start) or start in turn.placed or start in turn.built:
        forbid(game, Bar("too-late", "A factory moves once a turn, before it builds.", "10.4"))
    if game.board.has_borders and end not in game.board.distances(start, matter.areas):
        forbid(game, Bar("out-of-range", f"{game.place(end)} is further away than that.", "10.4"))
    set_factory(game, start, False)
    set_factory(game, end, True)
    count(game, "factory-moved", end, more=matter.areas)
    count(game, "factories-railed")
    game.say(f"{game.name(RUSSIA)} moves the factory from {game.place(start)} to {game.place(end)}")
    game.say(
        f"It builds {'one unit' if matter.areas == 1 else 'nothing'} this turn. Rail left: {rails_left(game)}"
    )


def _destroy_factory(game: Decision, matter: DestroyFactory) -> None:
    know(game, [matter.territory])
    game.end_prelude()
    _check_factory(game, matter.territory)
    set_factory(game, matter.territory, False)
    game.say(f"{game.name(RUSSIA)} destroys its factory in {game.place(matter.territory)}")


def offers(game: Position) -> Iterator[Matter]:
    hint = "Allied units that share an area with Russian ones are removed. Russia collects 1 IPC for each."
    for territory in game.state.territories:
        if marked(game, "due", "intern", territory):
            title, fixed = f"Intern the liberators of {game.place(territory)}", {"territory": territory}
            yield offer(Intern, title, "2.3", "Money", hint, fixed=fixed, due=True)
    yield offer(Intern, "Intern Allied units", "2.1", "Banker", hint, without=["territory"])
    held = places_by_name(game, (land.id for land in game.held_by(RUSSIA)))
    unasked = [land.id for land in game.held_by(RUSSIA) if "factory" in land.unknown]
    factories = {"territory": places_by_name(game, _factories(game) + unasked)}
    if (
        game.power == RUSSIA
        and not _bar_to_raising(game)
        and (left := wars.PURGE_BONUS - this_turn(game, "raised")) > 0
    ):
        types = game.types(RUSSIA)
        on_sale = (
            types[item.unit] for item in building.on_sale(game, RUSSIA) if item.unit != building.PARTISAN
        )
        units = {u.id: f"{u.name} ({u.cost})" if u.cost else u.name for u in on_sale if not u.factory}
        hint = f"With up to {ipcs(left)} of the bonus. They move and fight this turn, and use up no room."
        yield offer(
            RaiseUnits,
            "Raise units at once",
            "10.3",
            "Forces",
            hint,
            choices={"territory": held, "units": units},
        )
    if game.power == RUSSIA and factories["territory"] and rails_left(game):
        hint = "It takes 1 rail. After one area it builds one unit; after two, none."
        yield offer(MoveFactory, "Move a factory", "10.4", "Forces", hint, choices=factories | {"to": held})
    if factories["territory"] and (game.power == RUSSIA or wars.at_war(game, RUSSIA, game.power)):
        hint = "At any time, even under attack."
        yield offer(DestroyFactory, "Destroy a Russian factory", "10.4", "Forces", hint, choices=factories)


RULES = {
    Intern: Rule(_intern, ALLIES, any_turn=True, consent=lambda matter: matter.territory is None),
    RaiseUnits: Rule(_raise_units, (RUSSIA,)),
    MoveFactory: Rule(_move_factory, (RUSSIA,)),
    DestroyFactory: Rule(_destroy_factory, (RUSSIA,), any_turn=True),
}
