"""What each power may buy, how many it may have, and upkeep (1.3, 1.5, 6.8 to 6.10, 9.4, 10.7, 11.2)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from games.combat.model import Force, UnitType, merged, spelled, without
from games.core.values import Id
from games.core.words import listed
from games.editions.classic import CLASSIC
from games.editions.world_at_war import capitals, wars
from games.editions.world_at_war.combat.doctrine import DOCTRINE
from games.editions.world_at_war.combat.national import check_units
from games.editions.world_at_war.impulses import Impulses
from games.editions.world_at_war.named import GERMANY, RUSSIA, USA
from games.rules.model.actions import DeclareRaid, Purchase, Raid
from games.rules.model.decision import Bar, Decision, ipcs
from games.rules.model.module import ModuleAction, Offer, Reminder, Rolls, RuleModule, offer, powers_by_name
from games.rules.model.notices import BattleFought, UnitsPlaced
from games.rules.model.position import Position
from games.rules.model.state import GameRecord, TurnRecord
from games.rules.turn.purchase import UnitOnSale, bar_to_buying, bought_this_turn, units_on_sale

HEAVY_BOMBER, PARTISAN, PEN = "heavy-bomber", "partisan", "u-boat-pen"
_REPAIR_RESERVE, _PEN_REPAIR = 12, 3
_ORDINARY = {"cruiser", *(unit.id for unit in CLASSIC.units)}
SPECIAL = DOCTRINE.special_units


class SpecialUnits(GameRecord, frozen=True):
    """By power: those that were placed, less those lost on the battle board or reported lost."""

    key = "special-units"

    in_play: dict[Id, dict[Id, int]] = {}


class PartnersPurchase(TurnRecord, frozen=True):
    """France's or China's, which is `made` even if it is of nothing."""

    key = "partners-purchase"

    made: bool = False
    units: dict[Id, int] = {}


@dataclass(frozen=True, slots=True)
class UnitsLost:
    """A notice: on the battle board, or as reported."""

    power: str
    units: Mapping[str, int]


class LoseUnits(ModuleAction, frozen=True, tag="lose-units"):
    units: Force


class RepairBattleship(ModuleAction, frozen=True, tag="repair-battleship"):
    power: Annotated[Id, Meta(title="Whose")] | None = None
    rolls: Rolls = None

    def entered_by(self, game: Position) -> tuple[str, ...]:
        return (game.board.power(self.power or game.power).id,)


class RepairPen(ModuleAction, frozen=True, tag="repair-pen"):
    powers = (GERMANY,)


def in_play(game: Position, power: str) -> dict[str, int]:
    counted = game.read(SpecialUnits).in_play.get(power, {})
    return {unit: counted[unit] for unit in SPECIAL if unit in counted}


def field(game: Decision, power: str, units: Mapping[str, int]) -> None:
    counted = {unit: number for unit, number in units.items() if unit in SPECIAL and unit != PARTISAN}
    game.put(SpecialUnits(game.read(SpecialUnits).in_play | {power: merged(in_play(game, power), counted)}))


def _lose(game: Decision, power: str, units: Mapping[str, int]) -> None:
    game.put(SpecialUnits(game.read(SpecialUnits).in_play | {power: without(in_play(game, power), units)}))
    game.announce(UnitsLost(power, units))


def _count_losses(game: Decision, battle: BattleFought) -> None:
    for toll in battle.outcome.powers:
        _lose(game, toll.power, toll.losses)


def bar_to_spending(game: Position, power: str) -> Bar | None:
    name = game.name(power)
    if game.capital_lost(power):
        return Bar("capital-lost", f"{name} is conquered, and neither buys nor collects.", "6.5, 7.8, 8.2")
    if power == USA and wars.in_peacetime(game, USA):
        return Bar("peacetime", f"In peacetime, {name} spends only on lend-lease and economic aid.", "9.6")
    if game.read(Impulses).second:
        return Bar("second-impulse", "Units are bought and placed in the first impulse.", "6.11")
    if power != RUSSIA and capitals.holds_nothing(game, power):
        return Bar("no-territory", f"{name} cannot build until one of its areas is liberated.", "9.8")
    return None


def _bar_to_unit(game: Position, power: str, kind: UnitType) -> Bar | None:
    name, unit, plural, special = game.name(power), kind.id, kind.plural, SPECIAL.get(kind.id)
    if power == RUSSIA and unit != PARTISAN and capitals.partisan_state(game):
        return Bar("partisan-state", f"Without a capital, {name} builds only partisans.", "10.5")
    if special is None:
        return None if unit in _ORDINARY else Bar("not-for-sale", f"Nobody buys {plural}.", "1.0")
    if power not in special.powers:
        return Bar("not-for-sale", f"{name} does not build {plural}.", special.rule)
    if game.round < special.from_round:
        return Bar("too-early", f"{name} builds {plural} from round {special.from_round}.", special.rule)
    if special.technology not in (None, *game.state.powers[power].technologies):
        return Bar("no-technology", f"{name} has not developed {plural}.", special.rule)
    return None


def _room_under_cap(game: Position, power: str, unit: str) -> int | None:
    most = SPECIAL[unit].most if unit in SPECIAL else None
    owned = in_play(game, power).get(unit, 0) + game.unplaced(power).get(unit, 0)
    return None if most is None else max(0, most - owned)


def on_sale(game: Position, power: str) -> list[UnitOnSale]:
    return [
        UnitOnSale(unit.id, unit.cost or None, _room_under_cap(game, power, unit.id))
        for unit in game.types(power).values()
        if not _bar_to_unit(game, power, unit)
    ]


def check_purchase(game: Decision, power: str, units: Mapping[str, int]) -> None:
    game.edition.check_units(units)
    if bought := merged(units):
        game.forbid_if(bar_to_spending(game, power))
    for unit, number in bought.items():
        game.forbid_if(_bar_to_unit(game, power, game.types(power)[unit]))
        if (room := _room_under_cap(game, power, unit)) is not None and number > room:
            most = game.types(power)[unit].counted(SPECIAL[unit].most or 0)
            message = f"{game.name(power)} may have {most}, so {room} more. Report any that were lost."
            game.forbid_by("over-the-cap", message, SPECIAL[unit].rule)


def _purchase(game: Decision, action: Purchase) -> None:
    check_purchase(game, action.power or game.power, action.units)
    if action.power in game.acting[1:]:
        game.put(PartnersPurchase(True, merged(game.read(PartnersPurchase).units, action.units)))


def _bought(game: Position, power: str) -> dict[str, int] | None:
    partners = game.read(PartnersPurchase)
    return partners.units if partners.made and power != game.power else bought_this_turn.usual(game, power)


def _lose_units(game: Decision, action: LoseUnits) -> None:
    game.edition.check_units(action.units)
    lost, types, fielded = merged(action.units), game.types(game.power), in_play(game, game.power)
    if not lost or without(lost, fielded):
        game.refuse_by("not-in-play", f"Referee counts {spelled(fielded, types)} in play.", "1.5")
    game.say(f"{game.name(game.power)} has lost {spelled(lost, types)}")
    _lose(game, game.power, lost)


def bar_to_upkeep(game: Position, power: str, section: str) -> Bar | None:
    late = Bar("too-late", "That is paid at the start of the turn, before any combat.", section)
    return bar_to_spending(game, power) or (late if game.state.turn.combat_began else None)


def _bar_to_repair(game: Position, power: str) -> Bar | None:
    if game.spendable_by(power) < _REPAIR_RESERVE:
        return Bar("not-enough-ipcs", f"A repair needs {ipcs(_REPAIR_RESERVE)} in hand.", "1.3")
    if game.unplaced(power):
        return Bar("too-late", "A repair is paid before new units are bought.", "1.3")
    return bar_to_upkeep(game, power, "1.3")


def _repair_battleship(game: Decision, action: RepairBattleship) -> None:
    power = game.actor(action.power)
    game.forbid_if(_bar_to_repair(game, power))
    game.say(f"{game.name(power)} repairs a battleship, which may not move this turn")
    faces = game.roll_for(power, "repair-battleship", action.rolls, 2)
    game.pay(power, sum(faces), "repair", "Repaired a battleship")
    game.say(f"Rolls {listed(faces)}: pays {ipcs(sum(faces))}, and has {game.ipcs(power)} left")


def _repair_pen(game: Decision, action: RepairPen) -> None:
    game.forbid_if(bar_to_upkeep(game, GERMANY, "6.10"))
    game.say(f"{game.name(GERMANY)} repairs a U-boat pen")
    game.spend(GERMANY, _PEN_REPAIR, "repair", "Repaired a U-boat pen", "6.10")


def _forms(game: Position) -> Iterator[Offer]:
    fielded, types = in_play(game, game.power), game.types(game.power)
    if able := [power for power in game.acting if not _bar_to_repair(game, power)]:
        yield offer(
            RepairBattleship,
            "Repair a battleship",
            "1.3",
            "Forces",
            f"Before buying, with {_REPAIR_RESERVE} IPCs in hand. It costs the total of two dice.",
            choices={"power": powers_by_name(game, able)},
            fixed={"power": able[0]} if len(able) == 1 else {},
            defaults={"power": able[0]},
            dice=["Cost", "Cost"],
        )
    if PEN in fielded and not bar_to_upkeep(game, game.power, "6.10"):
        yield offer(RepairPen, "Repair a U-boat pen", "6.10", "Forces", f"{ipcs(_PEN_REPAIR)}.")
    if fielded:
        hint = f"For losses off the battle board. In play: {spelled(fielded, types)}."
        choices = {"units": {unit: types[unit].plural for unit in fielded}}
        yield offer(LoseUnits, "Report special units lost", "1.5", "Forces", hint, choices=choices)


def _check_raiders(game: Decision, raid: Raid | DeclareRaid) -> None:
    if raid.unit and game.occupied(game.power, raid.territory):
        check_units(game, game.power, {raid.unit: raid.bombers})


def _reminders(game: Position) -> Iterator[Reminder]:
    for unit, special in SPECIAL.items():
        if game.power in special.powers and special.from_round == game.round > 1:
            most = game.types(game.power)[unit].counted(special.most or 0)
            yield Reminder("new", f"Up to {most} may now be built.", special.rule)


BUILDING = RuleModule(
    "building",
    records=[SpecialUnits, PartnersPurchase],
    actions={
        LoseUnits: _lose_units,
        RepairBattleship: _repair_battleship,
        RepairPen: _repair_pen,
    },
    notices={
        Purchase: _purchase,
        Raid: _check_raiders,
        DeclareRaid: _check_raiders,
        UnitsPlaced: lambda game, placed: field(game, placed.power, placed.units),
        BattleFought: _count_losses,
    },
    replaces=[units_on_sale.by(on_sale), bar_to_buying.by(bar_to_spending), bought_this_turn.by(_bought)],
    forms=_forms,
    reminders=_reminders,
)
