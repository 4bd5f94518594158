"""A battle's end: its losses reach the force pools, the SW boxes and the task forces."""

from collections import Counter

from msgspec.structs import replace

from games.awaw.chapters.forces.stocks import eliminate, eliminate_squadrons
from games.awaw.chapters.naval.damage import NAMED
from games.awaw.chapters.naval.task_forces import (
    Markers,
    NamedShip,
    Rosters,
    Sighting,
    TaskForceRoster,
    markers,
)
from games.awaw.chapters.sea_battle.fight import Fight
from games.awaw.chapters.sea_battle.fleets import Fleet, Warship
from games.awaw.chapters.sea_battle.records import SIDES, Group
from games.awaw.chapters.sea_battle.repairs import note_damaged
from games.awaw.chapters.strategic_warfare.transports import strike
from games.awaw.powers import Alliance, MajorPower
from games.awaw.records import except_for
from games.core.words import counted, listed


def conclude(fight: Fight, result: str) -> None:
    game, battle = fight.game, fight.battle
    game.lines[:1] = [". ".join([*game.lines[:1], result])]
    battle.stage, battle.strike, battle.engagement, battle.pairs = "over", None, None, []
    for side in SIDES:
        groups = [group for _, group in sorted(battle.groups.items()) if group.side == side]
        sunk = [words for group in groups if group.fleet for words in _sunk(group.fleet)]
        if lost := sunk + _post_to_pools(fight, side, groups):
            game.say(f"{battle.sides[side].name} has lost {listed(lost)}")
        for group in groups:
            _post_ships(fight, group)
        if battle.sides[side].ordered or battle.sides[side].screens:
            fight.hidden(side)  # its orders are dropped as the battle is saved


def _sunk(fleet: Fleet) -> list[str]:
    light = (
        (fleet.cruisers_sunk, "cruiser"),
        (fleet.lost("destroyer", "laden-destroyer"), "destroyer"),
        (fleet.lost("cve"), "CVE"),
        (fleet.lost("transport"), "transport"),
    )
    return [ship.name for ship in fleet.ships if ship.sunk] + [counted(n, kind) for n, kind in light if n > 0]


def _post_to_pools(fight: Fight, side: Alliance, groups: list[Group]) -> list[str]:
    game, own = fight.game, fight.battle.sides[side]
    nas = Counter[MajorPower]({own.power: own.lost.get("nas", 0)})
    for fleet in map(fight.fleet, groups):
        nas[fleet.power] += fleet.sailed_nas - fleet.nas
    for power, count in sorted((+nas).items()):
        eliminate(game, power, {"nas": count})
    submarines, aas = own.lost.get("submarine", 0), own.lost.get("aas", 0)
    eliminate(game, own.power, {"submarine": submarines})
    eliminate_squadrons(game, own.power, "aaf", aas)
    counts = (
        (f"{(+nas).total()} NAS", (+nas).total()),
        (f"{aas} AAS", aas),
        (counted(submarines, "submarine"), submarines),
    )
    return [words for words, count in counts if count]


def _post_ships(fight: Fight, group: Group) -> None:
    game, fleet, own = fight.game, fight.fleet(group), fight.battle.sides[group.side]
    if group.fleet:
        note_damaged(game, fleet)
        if (transports := fleet.lost("transport")) > 0:
            strike(game, fleet.ocean, transports, 0)
    key, names = fleet.task_force, markers(game, own.faction)
    if not key or key not in names:
        return
    forces = game.umpire(Rosters, own.faction).forces
    left = (
        _after(forces.get(key, TaskForceRoster()), fleet)
        if group.fleet
        else _rearmed(forces.get(key, TaskForceRoster()), fleet)
    )
    gone = group.fleet is not None and not left.factors
    with game.privately(own.faction):
        game.put(Rosters(except_for(forces, key) if gone else forces | {key: left}), own.faction)
        if not gone:
            game.say(f"{names[key]} now holds {left}")
    if gone:
        game.say(f"{names[key]} is taken off the board")
        game.put(Markers(except_for(game.read(Markers).placed, key)))
    elif group.fleet and key in own.task_forces:
        game.merge(Markers, placed={key: Sighting(game.date, str(left))})


def _rearmed(roster: TaskForceRoster, fleet: Fleet) -> TaskForceRoster:
    return replace(roster, nas=min(max(roster.nas + fleet.nas - fleet.sailed_nas, 0), sum(roster.carriers)))


def _is(listed_ship: NamedShip, ship: Warship, by_name: bool) -> bool:
    unnamed = ship.name.startswith(NAMED[ship.kind])
    same_name = listed_ship.name.casefold() == ship.name.casefold()
    return listed_ship.kind == ship.kind and (same_name if by_name else unnamed)


def _after(roster: TaskForceRoster, fleet: Fleet) -> TaskForceRoster:
    """Without the sunk and the damaged (20.162B). Lesser hits stay until the turn ends (20.523A)."""
    unmatched, ships = dict(enumerate(roster.ships)), dict(enumerate(roster.ships))
    for ship in fleet.ships:
        matches = (
            index
            for by_name in (True, False)
            for index, each in unmatched.items()
            if _is(each, ship, by_name)
        )
        if (index := next(matches, None)) is not None:
            ships[index] = replace(unmatched.pop(index), hits=min(ship.hits, 4))
            if ship.sunk or ship.damaged:
                del ships[index]

    def less(count: int, lost: int) -> int:
        return min(max(count - lost, 0), 99)

    left = TaskForceRoster(
        tuple(ships.values()),
        less(roster.cruisers, fleet.lost("cruiser")),
        less(roster.destroyers, fleet.lost("destroyer", "laden-destroyer")),
        less(roster.cves, fleet.lost("cve")),
        roster.nas,
        less(roster.damaged_cruisers, fleet.sailed.get("damaged-cruiser", 0)),
    )
    return _rearmed(left, fleet)
