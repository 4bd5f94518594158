"""Air strikes in a naval battle: the launch, the attack and the landing (22.46, 23.7)."""

from collections import Counter
from functools import partial

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.air import AirTrait, air_force_drm
from games.awaw.chapters.naval.air_strikes import (
    TOTAL_SURPRISE,
    MoreAirDefenses,
    RollAirDefense,
    air_defense_terms,
    strike_terms,
)
from games.awaw.chapters.naval.tables import air_hits
from games.awaw.chapters.sea_battle.air_cover import cap_of, cover_of, own_fleets, own_secrets
from games.awaw.chapters.sea_battle.fight import (
    BattleOrder,
    Fight,
    Owed,
    SecretBattleOrder,
    Shares,
    Shot,
    shared_out,
    step_form,
)
from games.awaw.chapters.sea_battle.fleets import NATIONAL, Unit, by_worth, light_units, named_units
from games.awaw.chapters.sea_battle.records import (
    SIDES,
    Defenses,
    Group,
    HiddenSide,
    SeaBattle,
    Squadrons,
    Strike,
    other,
)
from games.awaw.orders import Few, Rolls
from games.awaw.play import Play
from games.awaw.powers import NAMES, Alliance
from games.core.forms import Form
from games.core.values import Id
from games.core.words import counted
from games.core.working import total

NO_STRIKE = "none"
LAND_BASED: dict[Squadrons, str] = {"naval": "Land-based NAS", "army": "Attack AAS"}


class LaunchAirStrike(SecretBattleOrder, frozen=True, tag="launch_air_strike"):
    """One strike on a found group, or with the target `none` no more in this round."""

    target: Id
    squadrons: dict[Squadrons, Few] = {}


class AttackFromTheAir(BattleOrder, frozen=True, tag="attack_from_the_air"):
    """The squadrons that got through attack, with one roll for each target."""

    squadrons: Shares
    rolls: Rolls | None = None


def _ready(battle: SeaBattle, hidden: HiddenSide, side: Alliance) -> dict[Squadrons, int]:
    """The squadrons that have yet to strike in this round."""
    own, ready = battle.sides[side], Counter[Squadrons]()
    for group, fleet in own_fleets(battle, hidden, side):
        ready[fleet.power] += fleet.aloft - cap_of(battle, hidden, group, fleet.aloft)
    ready.subtract(own.now.flown)
    ready.update({"naval": own.support.naval, "army": own.support.army})
    return dict(+ready)


def has_aircraft(battle: SeaBattle, side: Alliance) -> bool:
    """Whether a side could still launch a strike, for all that its enemy knows."""
    concealed = [group.glimpse for group in battle.groups_of(side) if group.fleet is None]
    least_cap = dict.fromkeys(battle.groups, 0) if battle.sides[side].ordered else {}
    carriers = any(glimpse is None or glimpse.carriers for glimpse in concealed)
    return carriers or bool(_ready(battle, HiddenSide(cap=least_cap), side))


def _found(battle: SeaBattle, side: Alliance) -> list[Group]:
    return [group for group in battle.groups_of(other(side)) if group.now.results > group.now.used]


def _striker(battle: SeaBattle) -> Alliance | None:
    """More search results go first, and in a tie the intercepting side (22.461B)."""
    for side in sorted(SIDES, key=lambda side: (-battle.results(side), side != battle.intercepting)):
        if not battle.sides[side].now.strikes_over and _found(battle, side) and has_aircraft(battle, side):
            return side
    return None


def _limit(squadrons: dict[Squadrons, int]) -> int:
    """23.73."""
    powers = {*squadrons} - {*LAND_BASED}
    return 10 if powers & {"japan", "usa"} else 6 if powers else 8


def _defenses(fight: Fight, group: Group) -> Defenses:
    battle, fleet = fight.battle, fight.fleet(group)
    orders = fight.hidden(group.side) if battle.sides[group.side].ordered else HiddenSide()
    cap = max(cap_of(battle, orders, group, fleet.aloft) - group.now.cap_lost, 0)
    giants = sum(ship.present and ship.kind in ("capital-5", "cvb") for ship in fleet.ships)
    flak = RollAirDefense(fleet.power, fleet.factors, 1, more=MoreAirDefenses(fleet.count("cve"), giants))
    level = total(air_defense_terms(fight.game, flak))
    return Defenses(fleet.power, min(cap, 99), cover_of(battle, orders, group), min(level, 999))


def launch(fight: Fight, action: LaunchAirStrike) -> None:
    game, battle, side = fight.game, fight.battle, fight.own_side(action)
    own, squadrons = battle.sides[side], {kind: count for kind, count in action.squadrons.items() if count}
    if side != _striker(battle):
        game.refuse("not-your-strike", "The other side launches its air strikes now.", "22.461B")
    if action.target == NO_STRIKE:
        game.say(f"{own.name} launches no {'more ' * bool(own.now.flown)}air strikes")
        own.now.strikes_over = True
        return
    group, size = fight.group(action.target, _found(battle, side), "22.462A"), sum(squadrons.values())
    if not size:
        game.prompt("nothing-entered", "Give the squadrons that strike, or choose no strike.", "23.73")
    ready = _ready(battle, fight.hidden(side), side)
    if any(count > ready.get(kind, 0) for kind, count in squadrons.items()):
        game.refuse("too-many-squadrons", "That is more squadrons than are ready to strike.", "23.74D")
    if size > _limit(squadrons):
        game.forbid("strike-size", f"This strike may have {_limit(squadrons)} squadrons.", "23.73")
    surprise = not (battle.results(other(side)) or own.now.flown or squadrons.keys() & LAND_BASED.keys())
    kind = "a surprise strike" if surprise else "a strike"
    game.say(f"{own.name} launches {kind} of {counted(size, 'squadron')} on {battle.name_of(group)}")
    group.now.used += 1
    own.now.flown = dict(Counter(own.now.flown) + Counter(squadrons))
    battle.strike = Strike(group.id, squadrons, _defenses(fight, group), 0 if surprise else None)
    battle.stage = "approach"


def air_drm(game: Play, battle: SeaBattle, side: Alliance, kind: Squadrons) -> int:
    own, traits = battle.sides[side], list[AirTrait]()
    power = next((power for power in NAMES if power == kind), own.power)
    if kind != "army" and power == "britain":
        traits.append("british-naval")
    if kind != "army" and power == "japan" and not own.support.regular:
        traits.append("elite")
    return total(air_force_drm(game, power, battle.sides[other(side)].power, traits, None))


def lowest_drm(fight: Fight, side: Alliance, squadrons: dict[Squadrons, int]) -> int:
    return min(
        (air_drm(fight.game, fight.battle, side, kind) for kind, n in squadrons.items() if n), default=0
    )


def _targets(battle: SeaBattle) -> list[Unit]:
    group = battle.groups[battle.strike.target] if battle.strike else None
    if not (group and group.fleet):
        return []
    return by_worth([*named_units(group.id, group.fleet), *light_units(group.id, group.fleet)])


def attack(fight: Fight, action: AttackFromTheAir) -> None:
    game, battle, strike = fight.game, fight.battle, fight.battle.strike
    assert strike
    side, surprise, targets = other(battle.groups[strike.target].side), strike.surprise or 0, _targets(battle)
    if not (shares := shared_out(game, action.squadrons, targets, sum(strike.squadrons.values()), "23.76C")):
        game.prompt("nothing-entered", "Give the squadrons that attack each target.", "23.76C")
    ours, power, shots = lowest_drm(fight, side, strike.squadrons), battle.sides[side].power, []
    for unit in (unit for unit in targets if unit.id in shares):
        terms = strike_terms(ours, unit.drm(game, power), not strike.squadrons.get("army"), surprise)
        label, hits = (
            f"{counted(shares[unit.id], 'squadron')} on {unit.name}",
            partial(air_hits, shares[unit.id]),
        )
        shots.append((side, Shot(label, unit, hits, terms, "23.441", surprise >= TOTAL_SURPRISE)))
    game.headline(fight.shoot(shots))
    battle.stage, battle.strike = "strikes", None


def land(fight: Fight) -> None:
    """NAS without a deck land on another group's carriers, or else are eliminated (22.463)."""
    battle = fight.battle
    for side in SIDES:
        groups = [group for group in battle.groups.values() if group.side == side and not group.withdrawn]
        ditched = 0
        for fleet in (group.fleet for group in groups if group.fleet):
            homeless, fleet.nas = max(fleet.nas - fleet.decks, 0), min(fleet.nas, fleet.decks)
            for group in sorted(groups, key=lambda group: (group.fleet is None, group.number)):
                if homeless and (host := fight.fleet(group)).power == fleet.power:
                    taken = min(homeless, max(host.decks - host.nas, 0))
                    host.nas, homeless = host.nas + taken, homeless - taken
            ditched += homeless
        if ditched:
            fight.game.say(f"{battle.sides[side].name} loses {ditched} NAS with no deck to land on (22.463)")


def _launch_form(game: Campaign, battle: SeaBattle, side: Alliance) -> Form:
    own, found = battle.sides[side], _found(battle, side)
    ready = _ready(battle, own_secrets(game, battle, side), side)
    names: dict[Squadrons, str] = {
        **{power: f"{NATIONAL[power]} carrier NAS" for power in NAMES},
        **LAND_BASED,
    }
    from_carriers = {kind: count for kind, count in ready.items() if kind not in LAND_BASED}
    usual, room = {}, _limit(ready)
    for kind, count in (
        from_carriers if from_carriers and not battle.results(other(side)) else ready
    ).items():
        usual[kind] = min(count, room)
        room -= usual[kind]
    best = max(found, key=lambda group: group.known.carriers if group.known else 0)
    targets = {group.id: "The enemy" if battle.raid else f"Group {group.number}" for group in found}
    return step_form(
        LaunchAirStrike,
        battle,
        f"Air strike: {own.name}",
        "22.46",
        hint=". ".join(f"{targets[group.id]}: {group.fleet or group.known}" for group in found),
        fixed={"faction": own.faction},
        choices={
            "target": (targets if ready else {}) | {NO_STRIKE: "No strike"},
            "squadrons": {kind: f"{names[kind]}: {count} ready" for kind, count in ready.items()},
        },
        defaults={"target": best.id if ready else NO_STRIKE, "squadrons": usual},
        without=["squadrons"] * (not ready),
    )


def strike_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    if not (side := _striker(battle)):
        return []
    text = f"{battle.sides[side].name} launches an air strike, or none"
    return [Owed(text, lambda: _launch_form(game, battle, side), side)]


def attack_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    size, targets = sum(battle.strike.squadrons.values()) if battle.strike else 0, _targets(battle)
    if not targets:
        return []
    asked = partial(
        step_form,
        AttackFromTheAir,
        battle,
        "Air attack",
        "23.44",
        hint=f"Share out {counted(size, 'squadron')}",
        choices={"squadrons": {unit.id: unit.label for unit in targets}},
        defaults={"squadrons": {targets[0].id: size}},
    )
    return [Owed(f"Air attack by {counted(size, 'squadron')}", asked)]
