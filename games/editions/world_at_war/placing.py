"""Where new units may go: infantry without factories, and the places that are barred (1.1, 1.2, 10.6)."""

from collections.abc import Mapping
from typing import NamedTuple

from games.combat.model import merged
from games.core.words import counted
from games.editions.world_at_war import atom, capitals, impulses, vichy
from games.editions.world_at_war.building import PARTISAN, PEN, SPECIAL
from games.editions.world_at_war.named import CHINA, GERMANY, ITALIAN, JAPAN, RUSSIA
from games.rules.model.actions import Mobilize
from games.rules.model.board import Territory
from games.rules.model.decision import Bar, Decision
from games.rules.model.module import RuleModule
from games.rules.model.position import Position
from games.rules.model.state import TurnRecord
from games.rules.turn.factories import BuildSite, Placements, build_sites, fill_factories, waiting_for
from games.rules.turn.missing_board_facts import Wanted, needs_factory
from games.rules.turn.mobilize import check_placement
from games.rules.turn.unknown_room import blanks_hiding_room, fit_unlisted, likeliest_blanks

INFANTRY = "infantry"


class FactoryMoves(TurnRecord, frozen=True):
    """Russia's (10.4). `areas` is how far each has come, by the territory that it now stands in."""

    key = "factory-moves"

    areas: dict[str, int] = {}
    railed: int = 0


class Room(NamedTuple):
    """For infantry alone, and at a factory for any unit."""

    infantry: int
    factory: int

    def after(self, units: Mapping[str, int]) -> "Room":
        """Infantry takes the factory's room last. A negative `factory` means they do not fit."""
        outside = min(self.infantry, units.get(INFANTRY, 0))
        return Room(self.infantry - outside, self.factory - (sum(units.values()) - outside))


def _bar_to_site(game: Position, power: str, territory: str) -> Bar | None:
    place = game.place(territory)
    if vichy.is_vichy(game, territory):
        return Bar("vichy", f"Nothing is built in {place} while it is Vichy.", "8.5")
    if power == GERMANY and territory in ITALIAN and not capitals.has_fallen(game, "france"):
        return Bar("not-active", f"Nothing is built in {place} until France has fallen.", "6.3")
    if (power, territory) == (GERMANY, "romania") and not game.at_war(GERMANY, RUSSIA):
        return Bar("not-active", f"Nothing is built in {place} until Germany is at war with Russia.", "6.4")
    if (power, territory) == (JAPAN, "thailand") and set(game.enemies(JAPAN)) <= {CHINA}:
        return Bar(
            "not-active", f"Nothing is built in {place} until Japan is at war with a major power.", "7.3"
        )
    return None


def capacity(game: Position, land: Territory) -> Room:
    value = game.value(land)
    works = game.state.territories[land.id].factory and land.id not in game.state.turn.built
    if not works or atom.just_bombed(game, land.id):
        return Room(value, 0)
    moved = game.read(FactoryMoves).areas.get(land.id)
    return Room(value, min(value, max(0, 2 - moved)) if moved else value)  # 10.4


def _takes_any_number(game: Position, territory: str) -> bool:
    """Romania, in the first impulse of a war on Russia (6.11)."""
    return territory == "romania" and impulses.impulse(game) == 1 and game.at_war(GERMANY, RUSSIA)


def _taking_room(game: Position, territory: str, units: Mapping[str, int]) -> dict[str, int]:
    """Special units are built at factories, even where others go without a limit."""
    unlimited = _takes_any_number(game, territory)
    return {unit: count for unit, count in units.items() if count and (unit in SPECIAL or not unlimited)}


def _room(game: Position, land: Territory) -> Room:
    room = capacity(game, land).after(_taking_room(game, land.id, game.state.turn.placed.get(land.id, {})))
    return Room(room.infantry, max(0, room.factory))


def _pens_left(game: Position, territory: str) -> int:
    """Only the board shows a pen from an earlier turn."""
    return int(PEN not in game.state.turn.placed.get(territory, {}))


def _own_sites(game: Position, power: str) -> list[Territory]:
    lands = (
        t
        for t in game.held_by(power)
        if game.held_all_turn(power, t.id) and not _bar_to_site(game, power, t.id)
    )
    return sorted(lands, key=lambda land: -game.value(land))


def _partisan_sites(game: Position) -> list[str]:
    occupied = (
        t.id for t in game.board.territories if t.original_owner == RUSSIA and game.occupied(RUSSIA, t.id)
    )
    return [territory for territory in occupied if PARTISAN not in game.state.turn.placed.get(territory, {})]


def _site(game: Position, power: str, land: Territory) -> BuildSite:
    units = [unit for unit in waiting_for(game, power, land.id) if unit != PARTISAN]
    if _takes_any_number(game, land.id):
        return BuildSite(land.id, 0, None, None, units)
    if land.unknown:
        return BuildSite(land.id, None, None, None, units)
    room = _room(game, land)
    return BuildSite(land.id, *room, sum(room), [unit for unit in units if room.factory or unit == INFANTRY])


def _sites(game: Position, power: str) -> list[BuildSite]:
    """A site for a partisan has no other room."""
    found = [_site(game, power, land) for land in _own_sites(game, power)]
    partisans = _partisan_sites(game) if PARTISAN in game.unplaced(power) else []
    return [site for site in found if site.room != 0] + [BuildSite(t, 0, 0, 1, [PARTISAN]) for t in partisans]


def _fill(game: Position, power: str, units: Mapping[str, int]) -> Placements:
    """Ships first, for the ports, and then special units; infantry last, since it needs no factory."""
    types, rooms = game.types(power), {land.id: _room(game, land) for land in _own_sites(game, power)}
    placements = {t: {PARTISAN: 1} for t in _partisan_sites(game)[: units.get(PARTISAN, 0)]}
    coastal = {
        unit: types[unit].domain == "sea" for unit in units if unit != PARTISAN and not types[unit].factory
    }
    for unit in sorted(
        coastal,
        key=lambda unit: (unit == INFANTRY, not coastal[unit], unit not in SPECIAL, -types[unit].cost),
    ):
        left = units[unit]
        for territory, room in rooms.items():
            limited = _taking_room(game, territory, {unit: left})
            fits = min(
                left,
                left if not limited else sum(room) if unit == INFANTRY else room.factory,
                _pens_left(game, territory) if unit == PEN else left,
            )
            if fits > 0 and (not coastal[unit] or game.board.may_be_coastal(territory)):
                placements[territory] = merged(placements.get(territory, {}), {unit: fits})
                rooms[territory] = room.after({unit: fits}) if limited else room
                left -= fits
    return placements


def _check_placement(game: Decision, power: str, territory: str, units: Mapping[str, int]) -> None:
    partisans = units.get(PARTISAN, 0)
    if partisans and (partisans > 1 or territory not in _partisan_sites(game)):
        message = "One partisan a turn may go to each Russian area that the Axis hold and have left empty."
        game.forbid_by("no-partisans", message, "10.6")
    if others := {unit: count for unit, count in units.items() if unit != PARTISAN}:
        check_room(game, power, territory, others, _room(game, game.board.territory(territory)))


def check_room(game: Decision, power: str, territory: str, units: Mapping[str, int], room: Room) -> None:
    place = game.place(territory)
    if not game.held_all_turn(power, territory):
        game.forbid_by("not-held", f"{game.name(power)} has not held {place} since this turn began.", "1.1")
    elif room.after(_taking_room(game, territory, units)).factory < 0:
        factory = (
            f"{counted(room.factory, 'unit')} at its factory"
            if room.factory
            else "nothing that needs a factory"
        )
        game.forbid_by(
            "over-capacity", f"{place} has room for {room.infantry} infantry, and {factory}.", "1.1, 1.2"
        )
    types = game.types(power)
    if any(types[unit].domain == "sea" for unit in units) and not game.board.may_be_coastal(territory):
        game.forbid("no-coast", f"{place} has no coast.", "mobilize")
    if units.get(PEN, 0) > _pens_left(game, territory):
        game.forbid_by("one-pen", f"{place} can hold only one U-boat pen.", "6.10")


def _needs_factory(game: Position, territory: str, units: Mapping[str, int]) -> bool:
    limited = _taking_room(game, territory, {u: count for u, count in units.items() if u != PARTISAN})
    if limited.keys() - {INFANTRY} or units.get("factory"):
        return True
    if not game.board.has(territory) or "ipc" in (land := game.board.territory(territory)).unknown:
        return False
    return limited.get(INFANTRY, 0) > _room(game, land).infantry


def _barred_values(game: Position, power: str) -> Wanted:
    """These are part of its income, but give it no room."""
    lands = (land for land in game.held_by(power) if _bar_to_site(game, power, land.id))
    return {land.id: ("ipc",) for land in lands if "ipc" in land.unknown}


def _fit_unlisted(game: Position, power: str, units: Mapping[str, int]) -> dict[str, int]:
    """Each point of value takes one infantry (1.1). Anything else needs a factory that is known."""
    room = 0 if _barred_values(game, power) else max(0, game.board.unlisted_income(power))
    return merged({INFANTRY: min(room, units.get(INFANTRY, 0))})


def _blanks_hiding_room(game: Position, power: str, units: Mapping[str, int]) -> Wanted:
    if units.keys() == {PARTISAN}:
        return {}
    likeliest = likeliest_blanks(game, power, _own_sites(game, power))
    if units.keys() - {PARTISAN} == {INFANTRY} and game.board.power(power).capital not in likeliest:
        return _barred_values(game, power) or likeliest
    return likeliest or (_barred_values(game, power) if INFANTRY in units else {})


def _check_sites(game: Decision, action: Mobilize) -> None:
    for territory in (territory for territory, units in action.placements.items() if merged(units)):
        game.forbid_if(_bar_to_site(game, action.power or game.power, territory))


PLACING = RuleModule(
    "placing",
    records=[FactoryMoves],
    notices={Mobilize: _check_sites},
    replaces=[
        build_sites.by(_sites),
        fill_factories.by(_fill),
        check_placement.by(_check_placement),
        needs_factory.by(_needs_factory),
        fit_unlisted.by(_fit_unlisted),
        blanks_hiding_room.by(_blanks_hiding_room),
    ],
)
