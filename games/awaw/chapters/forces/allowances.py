"""What production may add to which force pool (42.331 to 42.333)."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.areas import COLONIES, Territory, area_id
from games.awaw.chapters.forces.stocks import ForcePools, pool_size
from games.awaw.chapters.forces.units import POOL_UNITS
from games.awaw.chapters.tensions.mobilization import Mobilized
from games.awaw.orders import Brps
from games.awaw.play import Play
from games.awaw.powers import FACTIONS, NAMES, MajorPower, alliance_of
from games.core.records import Record
from games.core.values import Value

Forces = Literal["australian", "indian", "free-french"]
Account = Literal[
    "italy", "britain", "british-arrivals", "australian", "indian", "free-french", "free-french-armor"
]
FORCES: dict[Forces, str] = {"australian": "Australian", "indian": "Indian", "free-french": "Free French"}
COUNTERS: dict[Forces, tuple[str, ...]] = {
    "australian": ("infantry-1-2", "infantry-2-2"),
    "indian": ("infantry-1-2", "infantry-2-2"),
    "free-french": ("infantry-2-3", "armor-3-5"),
}
INFANTRY_FACTORS = 3
COMMONWEALTH_OPENS = GameTurn("spring", 1942)
ARMOR: dict[MajorPower, tuple[str, ...]] = {  # 42.333B to G
    "italy": ("armor-2-5",),
    "japan": ("armor-3-3",),
    "britain": ("armor-2-5", "armor-4-5"),
    "france": (),
    "usa": ("armor-5-6",),
    "russia": ("armor-4-5", "armor-5-6"),
}


class Addition(Value, frozen=True):
    account: Account
    date: GameTurn
    count: Brps


class GroundAdditions(Record, frozen=True):
    """What counts against an allowance: infantry in factors, and the Free French in units."""

    key = "ground-additions"

    made: Annotated[dict[str, Addition], Meta(max_length=2000)] = {}


def _added(game: Campaign, account: Account, since: GameTurn | None = None) -> int:
    """From `since` up to this turn."""
    first = since.number if since else 0
    made = game.read(GroundAdditions).made.values()
    return sum(a.count for a in made if a.account == account and first <= a.date.number <= game.date.number)


def _add(game: Play, account: Account, count: int, date: GameTurn) -> None:
    made, key = game.read(GroundAdditions).made, f"{account}-{date.number}"
    old = made.get(key, Addition(account, date, 0))
    if count:
        game.put(GroundAdditions(made | {key: replace(old, count=min(old.count + count, 9999))}))


def _infantry_factors(units: Mapping[str, int]) -> int:
    return sum(n * POOL_UNITS[key].brps for key, n in units.items() if key.startswith(("infantry", "mech")))


def mobilized(game: Play, notice: Mobilized) -> None:
    for arrival in notice.arrivals if notice.power == "britain" else ():
        _add(game, "british-arrivals", _infantry_factors({arrival.unit: arrival.count}), arrival.date)


def is_usual(power: MajorPower, unit: str) -> bool:
    """Whether a form offers it. Japan and the European Axis keep to their own theaters' counters."""
    if unit.startswith("armor"):
        return unit in ARMOR.get(power, ("armor-4-6", "armor-5-6"))
    if unit.startswith(("infantry", "mech")) and alliance_of(power) == "axis":
        return unit.endswith("-2") == (power == "japan")
    return power in POOL_UNITS[unit].powers


def open_forces(game: Campaign) -> list[Forces]:
    """Those that Britain may add to now."""
    begun = game.have_fought("britain", "japan") or game.date.number >= COMMONWEALTH_OPENS.number
    conquered = "france" not in game.in_play()
    opened: dict[Forces, bool] = {"australian": begun, "indian": begun, "free-french": conquered}
    return [forces for forces, is_open in opened.items() if is_open and "britain" in game.in_play()]


def french_colonies(game: Campaign) -> int:
    """Under Western Allied control, of those on the territory list."""
    areas = game.read(Territory).areas
    keys = (area_id(name) for name in COLONIES["france"])
    return sum(key in areas and areas[key].holder in ("britain", "usa") for key in keys)


def _count_free_french(game: Play, units: Mapping[str, int], colonies: int | None) -> None:
    infantry, armor = units.get("infantry-2-3", 0), units.get("armor-3-5", 0)
    held = french_colonies(game) if colonies is None else colonies
    if infantry and infantry + (done := _added(game, "free-french")) > held:
        message = f"Each Free French 2-3 needs a French colony: {held} held, {done} added so far."
        game.forbid("infantry-limit", message, "42.332B")
    paris = game.read(Territory).areas.get("paris")
    liberated = paris and paris.holder in (*FACTIONS["russia"], "britain", "usa")
    if armor and (not liberated or armor + _added(game, "free-french-armor") > 1):
        game.forbid("unit-barred", "One Free French 3-5 is produced, once the Allies hold Paris.", "42.333E")
    _add(game, "free-french", infantry, game.date)
    _add(game, "free-french-armor", armor, game.date)


def _count_other_forces(game: Play, forces: Forces, units: Mapping[str, int], colonies: int | None) -> None:
    name = FORCES[forces]
    for key in (key for key in units if key not in COUNTERS[forces]):
        game.forbid("unit-barred", f"{POOL_UNITS[key].name}: {name} forces gain none.", "42.332B")
    if forces not in open_forces(game):
        wait = "France's conquest" if forces == "free-french" else "war with Japan, or Spring 1942"
        game.forbid("too-early", f"{name} production waits for {wait}.", "42.332B")
    if forces == "free-french":
        _count_free_french(game, units, colonies)
        return
    if (factors := _infantry_factors(units)) + _added(game, forces, game.date) > INFANTRY_FACTORS:
        game.forbid("infantry-limit", f"{name} infantry grows by three factors a turn.", "42.332B")
    _add(game, forces, factors, game.date)


def count_ground(
    game: Play, power: MajorPower, units: Mapping[str, int], forces: Forces | None, colonies: int | None
) -> None:
    if forces:
        if power != "britain":
            game.refuse("not-eligible", f"{FORCES[forces]} units go into Britain's pool.", "42.332B")
        _count_other_forces(game, forces, units, colonies)
        return
    war = game.war_began("germany", "russia")
    if power == "germany" and "armor-5-6" in units and not (war and war.year < game.date.year):
        message = "Germany produces 5-6 armor from the year after war with Russia."
        game.forbid("unit-barred", message, "42.333A")
    for key in (key for key in units if key.startswith("armor") and key not in ARMOR.get(power, units)):
        game.forbid("unit-barred", f"{NAMES[power]} may not produce {POOL_UNITS[key].name}.", "42.333")
    if (power == "italy" or power == "britain") and (factors := _infantry_factors(units)):
        if factors + _added(game, power, GameTurn("spring", game.date.year)) > INFANTRY_FACTORS:
            game.forbid("infantry-limit", f"{NAMES[power]} produces three infantry factors a year.", "42.332")
        arrived = _added(game, "british-arrivals", game.date) if power == "britain" else 0
        if arrived and arrived + factors + _added(game, power, game.date) > INFANTRY_FACTORS:
            message = f"Britain gains three infantry factors a turn, and {arrived} came by mobilization."
            game.forbid("infantry-limit", message, "42.332B")
        _add(game, power, factors, game.date)


def european_bombers(game: Campaign, power: MajorPower) -> int:
    pacific = game.read(ForcePools).pacific_bombers if power == "usa" else 0
    return max(pool_size(game, power, "strategic-bomber") - pacific, 0)


def check_european_bombers(game: Play, power: MajorPower, count: int) -> None:
    if power in ("britain", "usa") and {"britain", "usa"} <= set(game.in_play()):
        own, other = (european_bombers(game, p) for p in (power, "usa" if power == "britain" else "britain"))
        if own + count > other + 1:
            message = f"The European bomber pools stay equal: that would make {own + count} against {other}."
            game.forbid("unequal-bombers", message, "42.331B")
