"""Plants, reactors and the material for atomic bombs, all of them secret (43.1)."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.research.projects import IN_EUROPE
from games.awaw.chapters.research.records import Laboratory, progress, within
from games.awaw.notices import Entering
from games.awaw.orders import Few, SecretOrder
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, Faction
from games.core.forms import titled
from games.core.records import Record
from games.core.values import Id, Value
from games.core.words import counted

Material = Literal["uranium", "plutonium"]
Interval = Annotated[int, titled("Turns between later bombs", "From your research result.", ge=1, le=12)]
PLANTS: dict[str, Material] = {"uranium-plants": "uranium", "reactors": "plutonium"}
PROCESSES: dict[Material, str] = {"uranium": "uranium-separation", "plutonium": "plutonium"}
FACILITY_NAMES: dict[Material, str] = {"uranium": "Uranium plant", "plutonium": "Plutonium reactor"}
REACTOR_INTERVAL = 2  # 43.12B
PLUTONIUM_BOMB = 7  # 43.11D
MAX_FACILITIES = 40


class Facility(Value, frozen=True):
    """It yields the material for a bomb in the turn `due`, and every `interval` turns after."""

    material: Material
    due: GameTurn
    interval: Interval


class AtomicWorks(Record, frozen=True):
    """Secret. Of the laboratory's material for bombs, `plutonium` is not uranium."""

    key = "atomic-works"

    facilities: Annotated[dict[Id, Facility], Meta(max_length=MAX_FACILITIES)] = {}
    plutonium: Few = 0


class SetAtomicFacility(SecretOrder, frozen=True, tag="set_atomic_facility"):
    """Add a plant or reactor by hand, or change one after a better research result."""

    material: Material
    due: Annotated[GameTurn, titled("Its next material comes in")]
    interval: Interval = REACTOR_INTERVAL
    facility: Id | None = None
    remove: Annotated[bool, titled("Remove it")] = False


def has_process(game: Campaign, faction: Faction, material: Material) -> bool:
    return bool(progress(game, faction, PROCESSES[material]).results)


def has_design(game: Campaign, faction: Faction, material: Material) -> bool:
    its = progress(game, faction, "atomic-bomb")
    return bool(its.results) and (material == "uranium" or its.best >= PLUTONIUM_BOMB)


def in_hand(game: Campaign, faction: Faction, material: Material) -> int:
    every, plutonium = game.secret(Laboratory, faction).bombs, game.secret(AtomicWorks, faction).plutonium
    return min(plutonium, every) if material == "plutonium" else max(every - plutonium, 0)


def bombs(game: Campaign, faction: Faction, material: Material) -> int:
    return in_hand(game, faction, material) * has_design(game, faction, material)


def change_material(game: Play, faction: Faction, material: Material, by: int) -> None:
    held = {each: in_hand(game, faction, each) for each in PROCESSES}
    held[material] = within(held[material] + by, 0)
    game.change(Laboratory, faction, bombs=within(sum(held.values())))
    game.change(AtomicWorks, faction, plutonium=held["plutonium"])
    if by:
        game.say(f"{material.capitalize()} in hand: enough for {held[material]}")


def use_bombs(game: Play, faction: Faction, material: Material, count: int = 1) -> None:
    if count > in_hand(game, faction, material):
        game.forbid(
            "no-bomb",
            f"You have the {material} for {counted(in_hand(game, faction, material), 'bomb')}.",
            "43.13",
        )
    if not has_design(game, faction, material):
        least = PLUTONIUM_BOMB if material == "plutonium" else 4
        game.forbid("no-bomb", f"A {material} bomb needs an atomic bomb result of {least} or more.", "43.11D")
    change_material(game, faction, material, -count)


def _put_facility(game: Play, faction: Faction, key: str | None, facility: Facility | None) -> None:
    works = game.secret(AtomicWorks, faction)
    free = (name for n in range(1, MAX_FACILITIES + 1) if (name := f"facility-{n}") not in works.facilities)
    if not (key := key or next(free, None)):
        game.refuse("too-many-facilities", f"At most {MAX_FACILITIES} facilities are kept.", "43.12")
    facilities = {k: each for k, each in (works.facilities | {key: facility}).items() if each}
    game.put(replace(works, facilities=facilities), faction)


def _collect(game: Play, faction: Faction) -> None:
    for key, facility in game.secret(AtomicWorks, faction).facilities.items():
        if facility.due.number <= game.date.number:
            _put_facility(game, faction, key, replace(facility, due=game.date.after(facility.interval)))
            change_material(game, faction, facility.material, 1)


def open_facility(
    game: Play, faction: Faction, material: Material, delay: int | None, interval: int | None
) -> None:
    interval = REACTOR_INTERVAL if material == "plutonium" else interval
    if delay is None or interval is None:
        game.prompt("timing-needed", "Enter when its material comes, from your research table.", "43.12")
    _put_facility(game, faction, None, Facility(material, game.date.after(delay), interval))
    game.say(f"Its first {material} comes in {game.date.after(delay)}")
    _collect(game, faction)


def set_atomic_facility(game: Play, action: SetAtomicFacility) -> None:
    faction, key = action.faction, action.facility
    game.say(f"{FACTION_NAMES[faction]}: a secret atomic entry")
    with game.unseen(action):
        if (key or action.remove) and key not in game.secret(AtomicWorks, faction).facilities:
            game.refuse("unknown-facility", "You have no such plant or reactor.", "43.12")
        game.by_hand()
        facility = None if action.remove else Facility(action.material, action.due, action.interval)
        _put_facility(game, faction, key, facility)
        game.say(
            f"{FACILITY_NAMES[action.material]}: {f'material in {action.due}' if facility else 'removed'}"
        )
        _collect(game, faction)


def entering(game: Play, notice: Entering) -> None:
    """Material comes as a game turn opens. Nothing public depends on it, so the umpire is not needed."""
    if notice.now.part == "research" and not game.action.preview:
        for faction in (each for each in game.factions_in_game() if each in IN_EUROPE):
            with game.privately(faction):
                _collect(game, faction)
