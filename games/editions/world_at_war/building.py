"""What each power may buy, how many it may have, and upkeep (1.3, 1.5, 6.8 to 6.10, 9.4, 10.7, 11.2)."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta

from games.combat.model import Force, UnitType, merged, spelled, without
from games.core.engine import Command
from games.core.values import Id
from games.editions.classic import CLASSIC
from games.editions.world_at_war import capitals, wars
from games.editions.world_at_war.combat import COMBAT
from games.editions.world_at_war.marks import count, mark, marked, this_turn
from games.editions.world_at_war.matters import (
    Bar,
    Rolls,
    Rule,
    forbid,
    offer,
    powers_by_name,
    roll,
    senseless,
    spend,
)
from games.editions.world_at_war.named import GERMANY, RUSSIA, USA
from games.rules.model.briefing import Matter, UnitOnSale
from games.rules.model.decision import Decision, ipcs, listed
from games.rules.model.position import Position

REARMING = 5
HEAVY_BOMBER, PARTISAN, PEN = "heavy-bomber", "partisan", "u-boat-pen"
_REPAIR_RESERVE, _PEN_REPAIR = 12, 3
_ORDINARY = {"cruiser", *(unit.id for unit in CLASSIC.units)}
SPECIAL = COMBAT.doctrine.special_units


class LoseUnits(Command, frozen=True, tag="lose-units"):
    units: Force


class RepairBattleship(Command, frozen=True, tag="repair-battleship"):
    power: Annotated[Id, Meta(title="Whose")] | None = None
    rolls: Rolls = None


class RepairPen(Command, frozen=True, tag="repair-pen"):
    pass


class Rearm(Command, frozen=True, tag="rearm"):
    bombers: Annotated[int, Meta(ge=1, le=2)] = 1


def in_play(game: Position, power: str) -> dict[str, int]:
    """Special units that were placed, less those lost on the battle board or reported lost."""
    return merged({unit: marked(game, "in-play", power, unit) for unit in SPECIAL})


def _tally(game: Decision, power: str, units: Mapping[str, int], sign: int) -> None:
    for unit, number in units.items():
        if unit in SPECIAL and unit != PARTISAN:
            mark(
                game,
                "in-play",
                power,
                unit,
                value=max(0, marked(game, "in-play", power, unit) + sign * number),
            )


def field(game: Decision, power: str, units: Mapping[str, int]) -> None:
    _tally(game, power, units, +1)


def lose(game: Decision, power: str, units: Mapping[str, int]) -> None:
    _tally(game, power, units, -1)


def bar_to_spending(game: Position, power: str) -> Bar | None:
    name = game.name(power)
    if game.capital_lost(power):
        return Bar("capital-lost", f"{name} is conquered, and neither buys nor collects.", "6.5, 7.8, 8.2")
    if power == USA and wars.in_peacetime(game, USA):
        return Bar("peacetime", f"In peacetime, {name} spends only on lend-lease and economic aid.", "9.6")
    if this_turn(game, "second-impulse"):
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
    if game.state.turn.round < special.from_round:
        return Bar("too-early", f"{name} builds {plural} from game turn {special.from_round}.", special.rule)
    if special.technology not in (None, *game.state.powers[power].technologies):
        return Bar("no-technology", f"{name} has not developed {plural}.", special.rule)
    return None


def _room_under_cap(game: Position, power: str, unit: str) -> int | None:
    most = SPECIAL[unit].most if unit in SPECIAL else None
    owned = marked(game, "in-play", power, unit) + game.state.powers[power].unplaced.get(unit, 0)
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
        forbid(game, bar_to_spending(game, power))
    for unit, number in bought.items():
        forbid(game, _bar_to_unit(game, power, game.types(power)[unit]))
        if (room := _room_under_cap(game, power, unit)) is not None and number > room:
            most = game.types(power)[unit].counted(SPECIAL[unit].most or 0)
            message = f"{game.name(power)} may have {most}, so {room} more. Report any that were lost."
            forbid(game, Bar("over-the-cap", message, SPECIAL[unit].rule))


def _lose_units(game: Decision, matter: LoseUnits) -> None:
    game.edition.check_units(matter.units)
    lost, types, fielded = merged(matter.units), game.types(game.power), in_play(game, game.power)
    if not lost or without(lost, fielded):
        raise senseless("not-in-play", f"Referee counts {spelled(fielded, types)} in play.", "1.5")
    game.say(f"{game.name(game.power)} has lost {spelled(lost, types)}")
    lose(game, game.power, lost)


def _bar_to_upkeep(game: Position, power: str, section: str) -> Bar | None:
    late = Bar("too-late", "That is paid at the start of the turn, before any combat.", section)
    return bar_to_spending(game, power) or (late if game.state.turn.combat_began else None)


def _bar_to_repair(game: Position, power: str) -> Bar | None:
    if game.spendable_by(power) < _REPAIR_RESERVE:
        return Bar("not-enough-ipcs", f"A repair needs {ipcs(_REPAIR_RESERVE)} in hand.", "1.3")
    if game.state.powers[power].unplaced:
        return Bar("too-late", "A repair is paid before new units are bought.", "1.3")
    return _bar_to_upkeep(game, power, "1.3")


def _repair_battleship(game: Decision, matter: RepairBattleship) -> None:
    power = game.actor(matter.power)
    forbid(game, _bar_to_repair(game, power))
    game.say(f"{game.name(power)} repairs a battleship, which may not move this turn")
    faces = roll(game, power, "repair-battleship", matter.rolls, 2)
    game.pay(power, sum(faces), "repair", "Repaired a battleship")
    game.say(f"Rolls {listed(faces)}: pays {ipcs(sum(faces))}, and has {game.ipcs(power)} left")


def _repair_pen(game: Decision, matter: RepairPen) -> None:
    forbid(game, _bar_to_upkeep(game, GERMANY, "6.10"))
    game.say(f"{game.name(GERMANY)} repairs a U-boat pen")
    spend(game, GERMANY, _PEN_REPAIR, "repair", "Repaired a U-boat pen", "6.10")


def _unarmed(game: Position) -> int:
    return marked(game, "in-play", game.power, HEAVY_BOMBER) - this_turn(game, "rearmed")


def _rearm(game: Decision, matter: Rearm) -> None:
    forbid(game, _bar_to_upkeep(game, game.power, "11.2"))
    bombers = game.types(game.power)[HEAVY_BOMBER].counted
    if matter.bombers > _unarmed(game):
        message = f"{game.name(game.power)} has {bombers(max(0, _unarmed(game)))} to re-arm."
        forbid(game, Bar("not-in-play", message, "11.2"))
    game.say(f"{game.name(game.power)} re-arms {bombers(matter.bombers)}")
    spend(
        game, game.power, REARMING * matter.bombers, "repair", f"Re-armed {bombers(matter.bombers)}", "11.2"
    )
    count(game, "rearmed", more=matter.bombers)


def offers(game: Position) -> Iterator[Matter]:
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
    if PEN in fielded and not _bar_to_upkeep(game, game.power, "6.10"):
        yield offer(RepairPen, "Repair a U-boat pen", "6.10", "Forces", f"{ipcs(_PEN_REPAIR)}.")
    if _unarmed(game) > 0 and not _bar_to_upkeep(game, game.power, "11.2"):
        hint = f"{ipcs(REARMING)} for each that has been used. Otherwise it is an ordinary bomber."
        yield offer(Rearm, "Re-arm heavy bombers", "11.2", "Forces", hint)
    if fielded:
        hint = f"For losses off the battle board. In play: {spelled(fielded, types)}."
        choices = {"units": {unit: types[unit].plural for unit in fielded}}
        yield offer(LoseUnits, "Report special units lost", "1.5", "Forces", hint, choices=choices)


RULES = {
    LoseUnits: Rule(_lose_units),
    RepairBattleship: Rule(_repair_battleship),
    RepairPen: Rule(_repair_pen, (GERMANY,)),
    Rearm: Rule(_rearm),
}
