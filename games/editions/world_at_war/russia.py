"""Internment, the units raised when Germany attacks, and factories that move (2.1, 2.3, 10.3, 10.4)."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta

from games.combat.model import Force, merged, spelled, worth
from games.core.refusal import malformed
from games.core.values import Id
from games.editions.world_at_war import building, placing, wars
from games.editions.world_at_war.capitals import Capitals, set_factory
from games.editions.world_at_war.named import ALLIES, RUSSIA
from games.rules.fighting.battles import check_battlefield
from games.rules.model.board import BLANKS, Territory
from games.rules.model.decision import Bar, Decision, ipcs
from games.rules.model.module import ModuleAction, Offer, RuleModule, offer, places_by_name
from games.rules.model.notices import TerritoryTaken
from games.rules.model.position import Position
from games.rules.model.state import Flags, GameRecord, TurnRecord, omitting
from games.rules.turn.missing_board_facts import know

_RAILS = 3


class Internment(GameRecord, frozen=True):
    """The territories whose liberators wait to be interned."""

    key = "internment"

    due: Flags = {}


class Levy(TurnRecord, frozen=True):
    """What Russia has raised at once, by territory, and what that cost."""

    key = "levy"

    raised: dict[Id, dict[Id, int]] = {}
    spent: int = 0


class Intern(ModuleAction, frozen=True, tag="intern"):
    powers = ALLIES
    any_turn = True

    units: Annotated[int, Meta(ge=0, le=200, title="Allied units removed")]
    territory: Id | None = None

    def needs_consent(self) -> bool:
        return self.territory is None


class RaiseUnits(ModuleAction, frozen=True, tag="raise-units"):
    powers = (RUSSIA,)

    territory: Id
    units: Force


class MoveFactory(ModuleAction, frozen=True, tag="move-factory"):
    powers = (RUSSIA,)

    territory: Annotated[Id, Meta(title="From")]
    to: Id
    areas: Annotated[int, Meta(ge=1, le=2, title="Areas moved")] = 1


class DestroyFactory(ModuleAction, frozen=True, tag="destroy-factory"):
    powers = (RUSSIA,)
    any_turn = True

    territory: Id


def _after_liberation(game: Decision, taken: TerritoryTaken) -> None:
    if taken.power != RUSSIA and game.controller(taken.land.id) == RUSSIA:
        game.put(Internment(game.read(Internment).due | {taken.land.id: True}))
        game.say("The liberators who stay there are interned")


def _intern(game: Decision, action: Intern) -> None:
    if action.territory:
        if game.board.territory(action.territory).id not in game.read(Internment).due:
            game.refuse_by(
                "not-due", f"Nobody waits to be interned in {game.place(action.territory)}.", "2.3"
            )
        game.put(Internment(omitting(game.read(Internment).due, action.territory)))
    elif not action.units:
        raise malformed("Interning no units changes nothing.", "no-change")
    game.say(f"{game.name(RUSSIA)} interns Allied units: {action.units}, for {ipcs(action.units)}")
    game.receive(RUSSIA, action.units, "politics", "Interned units")


def _check_battlefield(game: Decision, power: str, land: Territory, defenders: Mapping[str, int]) -> None:
    """Partisans are fought in a territory that the attacker's side holds (10.6)."""
    if not (building.PARTISAN in defenders and game.allied(power, game.controller(land.id))):
        check_battlefield.usual(game, power, land, defenders)


def _bar_to_raising(game: Position) -> Bar | None:
    if not wars.purged(game) or game.state.turn.combat_began or game.state.turn.mobilized:
        return Bar(
            "no-levy", "Russia places units before it moves only in the turn Germany declares war.", "10.3"
        )
    return None


def _raise_units(game: Decision, action: RaiseUnits) -> None:
    game.edition.check_units(action.units)
    units, where = merged(action.units), action.territory
    know(game, [where], {RUSSIA: units}, BLANKS)
    types = game.types(RUSSIA)
    if not units or any(types[unit].factory or unit == building.PARTISAN for unit in units):
        raise malformed("Name the units to raise. Factories and partisans are bought as usual.")
    game.forbid_if(_bar_to_raising(game))
    building.check_purchase(game, RUSSIA, units)
    levy = game.read(Levy)
    cost, left = worth(units, types), wars.PURGE_BONUS - levy.spent
    if cost > left:
        game.forbid_by("over-the-cap", f"That costs {cost}; {max(0, left)} of the bonus is left.", "10.3")
    earlier = levy.raised.get(where, {})
    room = placing.capacity(game, game.board.territory(where)).after(earlier)
    placing.check_room(game, RUSSIA, where, units, room)
    game.say(f"{game.name(RUSSIA)} raises {spelled(units, types)} in {game.place(where)} at once")
    game.spend(RUSSIA, cost, "purchase", spelled(units, types), "10.3")
    game.put(Levy(levy.raised | {where: merged(earlier, units)}, levy.spent + cost))
    building.field(game, RUSSIA, units)


def rails_left(game: Position) -> int:
    capital_moved = game.read(Capitals).moved_in_round == game.round
    return 0 if capital_moved else max(0, _RAILS - game.read(placing.FactoryMoves).railed)


def _factories(game: Position) -> list[str]:
    return [land.id for land in game.held_by(RUSSIA) if game.state.territories[land.id].factory]


def _check_factory(game: Decision, territory: str) -> None:
    if territory not in _factories(game):
        game.refuse_by(
            "no-factory", f"{game.name(RUSSIA)} has no factory in {game.place(territory)}.", "10.4"
        )


def _move_factory(game: Decision, action: MoveFactory) -> None:
    start, end, turn = action.territory, action.to, game.state.turn
    know(game, [start, end], blanks=BLANKS)
    _check_factory(game, start)
    if game.controller(end) != RUSSIA or end in _factories(game):
        game.refuse_by("no-site", "A factory moves to a Russian-held area that has none.", "10.4")
    if not rails_left(game):
        game.forbid_by("no-rail", f"{game.name(RUSSIA)} has no rail capacity left this turn.", "10.4, 10.5")
    moves = game.read(placing.FactoryMoves)
    if start in moves.areas or start in turn.placed or start in turn.built:
        game.forbid_by("too-late", "A factory moves once a turn, before it builds.", "10.4")
    if game.board.has_borders and end not in game.board.distances(start, action.areas):
        game.forbid_by("out-of-range", f"{game.place(end)} is further away than that.", "10.4")
    set_factory(game, start, False)
    set_factory(game, end, True)
    game.put(placing.FactoryMoves(merged(moves.areas, {end: action.areas}), moves.railed + 1))
    game.say(f"{game.name(RUSSIA)} moves the factory from {game.place(start)} to {game.place(end)}")
    game.say(
        f"It builds {'one unit' if action.areas == 1 else 'nothing'} this turn. Rail left: {rails_left(game)}"
    )


def _destroy_factory(game: Decision, action: DestroyFactory) -> None:
    know(game, [action.territory], blanks=BLANKS)
    _check_factory(game, action.territory)
    set_factory(game, action.territory, False)
    game.say(f"{game.name(RUSSIA)} destroys its factory in {game.place(action.territory)}")


def _forms(game: Position) -> Iterator[Offer]:
    hint = "Allied units that share an area with Russian ones are removed. Russia collects 1 IPC for each."
    for territory in filter(game.read(Internment).due.get, game.state.territories):
        title, fixed = f"Intern the liberators of {game.place(territory)}", {"territory": territory}
        yield offer(Intern, title, "2.3", "Money", hint, fixed=fixed, due=True)
    yield offer(Intern, "Intern Allied units", "2.1", "Banker", hint, without=["territory"])
    held = places_by_name(game, (land.id for land in game.held_by(RUSSIA)))
    unasked = [land.id for land in game.held_by(RUSSIA) if "factory" in land.unknown]
    factories = {"territory": places_by_name(game, _factories(game) + unasked)}
    if (
        game.power == RUSSIA
        and not _bar_to_raising(game)
        and (left := wars.PURGE_BONUS - game.read(Levy).spent) > 0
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
    if factories["territory"] and (game.power == RUSSIA or game.at_war(RUSSIA, game.power)):
        hint = "At any time, even under attack."
        yield offer(DestroyFactory, "Destroy a Russian factory", "10.4", "Forces", hint, choices=factories)


RUSSIAN_RULES = RuleModule(
    "russia",
    records=[Internment, Levy],
    actions={
        Intern: _intern,
        RaiseUnits: _raise_units,
        MoveFactory: _move_factory,
        DestroyFactory: _destroy_factory,
    },
    notices={TerritoryTaken: _after_liberation},
    replaces=[check_battlefield.by(_check_battlefield)],
    forms=_forms,
)
