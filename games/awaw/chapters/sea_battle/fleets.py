"""The ships of one combat group, and what attacks do to them (20.5)."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.levels import Level, naval_drm
from games.awaw.chapters.combat.tables import AirLosses, share_losses
from games.awaw.chapters.naval.damage import (
    CARRIERS,
    SIZES,
    Blow,
    MoreOfTheTarget,
    NamedKind,
    Target,
    light_losses,
    ship_drm,
)
from games.awaw.chapters.naval.task_forces import NamedShip, TaskForceRoster
from games.awaw.chapters.strategic_warfare.transports import Ocean
from games.awaw.orders import Factors
from games.awaw.powers import MajorPower
from games.core.values import Id, Name
from games.core.words import counted
from games.core.working import total

LightKind = Literal["cruiser", "damaged-cruiser", "destroyer", "laden-destroyer", "cve", "transport"]
LIGHT: dict[LightKind, str] = {
    "cruiser": "Cruisers",
    "damaged-cruiser": "Damaged cruisers",
    "destroyer": "Destroyer factors",
    "laden-destroyer": "Destroyer factors with cargo",
    "cve": "CVEs",
    "transport": "Transports",
}
FIGHTING: tuple[LightKind, ...] = ("cruiser", "destroyer", "cve")  # the others are screened (22.531)
MOST_NAMED = 60


class Part(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A part of a battle's record. A step changes a copy of the battle in place, and stores the copy."""


class Warship(Part):
    """It is `gone` once it has withdrawn."""

    name: Name
    kind: NamedKind
    slow: bool = False
    hits: Annotated[int, Meta(ge=0, le=5)] = 0
    gone: bool = False

    @property
    def size(self) -> int:
        return SIZES[self.kind]

    @property
    def sunk(self) -> bool:
        return self.hits >= self.size

    @property
    def damaged(self) -> bool:
        return self.hits == self.size - 1

    @property
    def present(self) -> bool:
        return not (self.sunk or self.gone)

    @property
    def sound(self) -> bool:
        return self.present and not self.damaged

    @property
    def carrier(self) -> bool:
        return self.kind in CARRIERS

    @property
    def state(self) -> str:
        return "sunk" if self.sunk else "damaged" if self.damaged else counted(self.hits, "hit")


class Fleet(Part):
    """It came with the light ships in `sailed` and with `sailed_nas`. `retired` damaged cruisers withdrew.

    `aloft` NAS could fly as the round began. Its losses come off `task_force`, and its transports' off
    `ocean`. `drm` replaces its power's Naval Nationality DRM.
    """

    power: MajorPower
    ships: Annotated[list[Warship], Meta(max_length=MOST_NAMED)] = []
    light: dict[LightKind, Factors] = {}
    nas: Factors = 0
    sailed: dict[LightKind, Factors] = {}
    sailed_nas: Factors = 0
    retired: Factors = 0
    aloft: Factors = 0
    cargo: bool = False
    drm: Level | None = None
    task_force: Id | None = None
    ocean: Ocean = "atlantic"

    def count(self, *kinds: LightKind) -> int:
        return sum(self.light.get(kind, 0) for kind in kinds)

    def change(self, kind: LightKind, by: int) -> None:
        self.light = {each: n for each, n in (self.light | {kind: self.count(kind) + by}).items() if n}

    def join(self, kind: LightKind, count: int) -> None:
        if count:
            self.change(kind, count)
            self.sailed[kind] = self.sailed.get(kind, 0) + count

    def take_in(self, roster: TaskForceRoster) -> None:
        for ship in roster.ships:
            hits = min(ship.hits, SIZES[ship.kind] - 1)
            self.ships.append(Warship(ship.name, ship.kind, ship.slow, hits))
        self.join("cruiser", roster.cruisers)
        self.join("damaged-cruiser", roster.damaged_cruisers)
        self.join("destroyer", roster.destroyers)
        self.join("cve", roster.cves)
        self.nas += roster.nas
        self.sailed_nas += roster.nas

    def load(self, destroyers: int) -> None:
        laden = min(destroyers, self.count("destroyer"))
        self.change("destroyer", -laden)
        self.change("laden-destroyer", laden)
        self.cargo = self.cargo or laden > 0

    def lost(self, *kinds: LightKind) -> int:
        """How many fewer of these it has than it came with."""
        return sum(self.sailed.get(kind, 0) for kind in kinds) - self.count(*kinds)

    @property
    def cruisers_sunk(self) -> int:
        return self.lost("cruiser", "damaged-cruiser") - self.retired

    def light_factors(self, kinds: Collection[LightKind]) -> int:
        return sum(self.count(kind) * (2 if kind.endswith("cruiser") else 1) for kind in kinds)

    @property
    def factors(self) -> int:
        """Without transports (22.421A, 23.4211C)."""
        named = sum(ship.size for ship in self.ships if ship.present)
        return named + self.light_factors(LIGHT) - self.count("transport")

    @property
    def damaged_factors(self) -> int:
        named = sum(ship.size for ship in self.ships if ship.present and ship.damaged)
        return named + 2 * self.count("damaged-cruiser")

    @property
    def afloat(self) -> bool:
        return bool(self.factors + self.count("transport"))

    @property
    def sound(self) -> bool:
        return self.factors + self.count("transport") > self.damaged_factors

    @property
    def slow(self) -> bool:
        slow_ship = any(ship.slow for ship in self.ships if ship.present)
        return self.cargo or slow_ship or bool(self.damaged_factors + self.count("cve", "transport"))

    @property
    def carriers(self) -> list[Warship]:
        return [ship for ship in self.ships if ship.carrier and ship.present]

    @property
    def decks(self) -> int:
        """The NAS that its undamaged carriers can launch and land."""
        return sum(ship.size for ship in self.carriers if ship.sound)

    @property
    def operational_carriers(self) -> int:
        """Those with all their NAS, if the smallest are filled first (20.33)."""
        sizes = sorted(ship.size for ship in self.carriers if ship.sound)
        return sum(sum(sizes[:count]) <= self.nas for count in range(1, len(sizes) + 1))

    def retire_damaged(self) -> None:
        for ship in self.ships:
            ship.gone = ship.gone or ship.damaged
        self.retired += self.count("damaged-cruiser")
        self.change("damaged-cruiser", -self.count("damaged-cruiser"))

    def drm_of(self, game: Campaign, enemy: MajorPower, kind: str) -> int:
        usual = total(ship_drm(game, self.power, enemy, kind, None))
        return usual if self.drm is None else usual - total(naval_drm(game, self.power, enemy)) + self.drm

    def __str__(self) -> str:
        named = [NamedShip(s.name, s.kind, s.slow, s.hits) for s in self.ships if s.present]
        roster = TaskForceRoster(
            tuple(named),
            self.count("cruiser"),
            self.count("destroyer", "laden-destroyer"),
            self.count("cve"),
            self.nas,
            self.count("damaged-cruiser"),
        )
        transports = counted(self.count("transport"), "transport") if self.count("transport") else ""
        return ", ".join(filter(None, (str(roster), transports))) or "no ships"


@dataclass(frozen=True, slots=True)
class Unit:
    """What fires or is fired on as one: a named ship, or else the light ships of some `kinds`."""

    id: str
    name: str
    fleet: Fleet
    ship: Warship | None = None
    kinds: tuple[LightKind, ...] = ()

    @property
    def factors(self) -> int:
        return self.ship.size if self.ship else self.fleet.light_factors(self.kinds)

    @property
    def label(self) -> str:
        """With what a player who picks a target wants to know."""
        if self.ship:
            return f"{self.name} ({self.ship.state})" if self.ship.hits else self.name
        return f"{self.name} ({self.factors})"

    def _count(self, *kinds: LightKind) -> int:
        return self.fleet.count(*(kind for kind in kinds if kind in self.kinds))

    def drm(self, game: Campaign, enemy: MajorPower) -> int:
        kind = self.ship.kind if self.ship else "cve" if self._count("cve") else "light"
        return self.fleet.drm_of(game, enemy, kind)

    def target(self, drm: int | None = None, stunned: bool = False) -> Target:
        if self.ship:
            return Target(self.ship.kind, MoreOfTheTarget(self.ship.hits, drm=drm), stunned=stunned)
        small = self._count("destroyer", "laden-destroyer", "cve", "transport")
        cruisers, damaged = self._count("cruiser"), self._count("damaged-cruiser")
        return Target("light", MoreOfTheTarget(0, cruisers, damaged, small, drm=drm))

    def take(self, blow: Blow) -> str:
        """Gives what became of it, or nothing if it was missed."""
        hits = blow.hits or 0
        if not (hits or blow.critical):
            return ""
        if not (ship := self.ship):
            return self._take_light(hits)
        ship.hits = min(ship.hits + hits, ship.size)
        if blow.critical:
            ship.hits = ship.size if ship.hits >= ship.size - 1 else ship.size - 1
        return f"{self.name} {ship.state}" if not ship.sound else f"{self.name} has {ship.state}"

    def _take_light(self, hits: int) -> str:
        fleet, sound = self.fleet, self._count("cruiser")
        # CVEs come first, since in a tie the lower DRM takes the loss (20.57).
        small = [self._count("cve"), self._count("destroyer", "laden-destroyer"), self._count("transport")]
        sunk, damaged, small_sunk = light_losses(hits, sound, self._count("damaged-cruiser"), sum(small))
        cves, destroyers, transports = (
            each.eliminated for each in share_losses(small, AirLosses(small_sunk, 0))
        )
        unladen = min(destroyers, self._count("destroyer"))
        fleet.change("cruiser", -min(sunk, sound) - damaged)
        fleet.change("damaged-cruiser", damaged - max(sunk - sound, 0))
        fleet.change("destroyer", -unladen)
        fleet.change("laden-destroyer", unladen - destroyers)
        fleet.change("cve", -cves)
        fleet.change("transport", -transports)
        fates = (
            (sunk, "cruiser", "sunk"),
            (damaged, "cruiser", "damaged"),
            (destroyers, "destroyer", "sunk"),
            (cves, "CVE", "sunk"),
            (transports, "transport", "sunk"),
        )
        whose = NATIONAL[fleet.power]
        return ", ".join(f"{counted(n, f'{whose} {ship}')} {fate}" for n, ship, fate in fates if n)


NATIONAL: dict[MajorPower, str] = {
    "germany": "German",
    "italy": "Italian",
    "japan": "Japanese",
    "britain": "British",
    "france": "French",
    "usa": "American",
    "russia": "Russian",
    "china": "Chinese",
}


def named_units(group: str, fleet: Fleet) -> list[Unit]:
    ships = enumerate(fleet.ships)
    return [Unit(f"{group}-{index}", ship.name, fleet, ship) for index, ship in ships if ship.present]


def light_units(group: str, fleet: Fleet, kinds: Collection[LightKind] = LIGHT) -> list[Unit]:
    """One, or none."""
    unit = Unit(f"{group}-light", f"{NATIONAL[fleet.power]} light ships", fleet, None, tuple(kinds))
    return [unit] if unit.factors else []


def by_worth(units: list[Unit]) -> list[Unit]:
    """The likeliest target first: a carrier, then a capital ship, and of those the nearest to sinking."""

    def worth(unit: Unit) -> tuple[int, ...]:
        ship = unit.ship
        return (not ship.carrier, ship.size - ship.hits, -ship.size) if ship else (2,)

    return sorted(units, key=worth)
