"""Fleet combat between two combat groups, volley by volley (22.53, 22.54)."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from typing import Annotated, NamedTuple

from msgspec import Meta

from games.awaw.campaign import Campaign
from games.awaw.chapters.naval.attacks import fire_terms
from games.awaw.chapters.naval.tables import fleet_hits
from games.awaw.chapters.sea_battle.fight import (
    BattleOrder,
    Card,
    Fight,
    Owed,
    Shares,
    Shot,
    card_choices,
    card_edge,
    one_each,
    shared_out,
    step_form,
)
from games.awaw.chapters.sea_battle.fleets import (
    FIGHTING,
    LIGHT,
    Fleet,
    Unit,
    by_worth,
    light_units,
    named_units,
)
from games.awaw.chapters.sea_battle.records import SIDES, VOLLEYS, Engagement, SeaBattle, Stage, other
from games.awaw.chapters.sea_battle.screening import Screened, take_screening_orders
from games.awaw.orders import Rolls
from games.awaw.play import Play
from games.awaw.powers import Alliance
from games.core.forms import Form
from games.core.values import Id
from games.core.words import listed

HOLD = "hold"
TITLES: dict[Stage, str] = {
    "capital": "Capital ships fire",
    "light": "Light ships fire",
    "held-capital": "Capital ships fire on screened ships",
    "held-light": "Light ships fire on screened ships",
}
Aims = Annotated[dict[Id, Id], Meta(max_length=120)]


class FireVolley(BattleOrder, frozen=True, tag="fire_volley"):
    """Both sides' capital ships fire, or their light ships: one roll for each target, the Axis's first.

    `aims` gives a surplus capital ship its target or `hold`, and `replies` a paired one another that fires
    at it. `factors` shares out surplus light ships, and the rest hold. What is left out takes its default.
    """

    aims: Aims = {}
    replies: Aims = {}
    factors: Shares | None = None
    screened: Screened = ()
    card: Card | None = None
    rolls: Rolls | None = None


class Line(NamedTuple):
    """One side of an engagement. `capitals` are ranked, and with `light` are its unscreened ships."""

    fleet: Fleet
    capitals: list[Unit]
    light: list[Unit]
    screened: list[Unit]


class Battery(NamedTuple):
    """One side's fire: what is `paired` with its target, and the `surplus` that picks among `targets`.

    Each ship or group of ships comes with the factors that it fires.
    """

    paired: list[tuple[Unit, int, Unit]]
    surplus: list[tuple[Unit, int]]
    targets: list[Unit]

    @property
    def fires(self) -> bool:
        return bool(self.paired or (self.surplus and self.targets))


def engagement_of(battle: SeaBattle) -> Engagement:
    assert battle.engagement
    return battle.engagement


def line_of(battle: SeaBattle, side: Alliance) -> Line:
    engagement = engagement_of(battle)
    id = engagement.groups[side]
    fleet = battle.groups[id].fleet
    assert fleet
    named = named_units(id, fleet)
    capitals = [unit for unit in named if unit.id not in engagement.screened]
    capitals.sort(
        key=lambda unit: (-unit.factors, unit.ship and unit.ship.slow, unit.ship and unit.ship.hits)
    )
    fighting = () if f"{id}-light" in engagement.screened else FIGHTING
    screened = [unit for unit in named if unit.id in engagement.screened]
    screened += light_units(id, fleet, [kind for kind in LIGHT if kind not in fighting])
    return Line(fleet, capitals, light_units(id, fleet, fighting), by_worth(screened))


def battery_of(battle: SeaBattle, side: Alliance) -> Battery:
    engagement, ours, theirs = engagement_of(battle), line_of(battle, side), line_of(battle, other(side))
    capitals = [(unit, unit.factors) for unit in ours.capitals if unit.ship and unit.ship.sound]
    if battle.stage == "capital":
        pairs = [
            (unit, size, target) for (unit, size), target in zip(capitals, theirs.capitals, strict=False)
        ]
        return Battery(pairs, capitals[len(pairs) :], [*theirs.light, *theirs.capitals])
    if battle.stage == "light":
        own = sum(unit.factors for unit in ours.light)
        paired = min(own, 3 * sum(unit.factors for unit in theirs.light))
        pairs = [(unit, paired, target) for unit in ours.light for target in theirs.light]
        surplus = [(unit, own - paired) for unit in ours.light if own > paired]
        return Battery(pairs, surplus, [*theirs.light, *by_worth(theirs.capitals)])
    exposed = not (theirs.capitals or theirs.light or other(side) in engagement.shielded)  # 22.54G
    held = [
        (unit, min(unit.factors, engagement.held[side])) for unit in ours.light if engagement.held.get(side)
    ]
    waiting = [(unit, size) for unit, size in capitals if unit.id in engagement.waiting]
    return Battery([], waiting if battle.stage == "held-capital" else held, theirs.screened * exposed)


def begin_engagement(fight: Fight, groups: dict[Alliance, str]) -> None:
    battle, screened = fight.battle, []
    committed = [other(side) for side in SIDES if battle.groups[groups[side]].fleet is None]
    for group in (battle.groups[groups[side]] for side in SIDES):
        group.now.fought = True
        units = named_units(group.id, fight.reveal(group))
        screened += [unit.id for unit in units if unit.ship and (unit.ship.carrier or unit.ship.damaged)]
        chosen = take_screening_orders(fight, group)
        afloat = (*units, *light_units(group.id, fight.fleet(group), FIGHTING))
        if named := [unit.name for unit in afloat if unit.id in chosen]:
            fight.game.say(f"Screened: {listed(named)}")
        screened += chosen
    battle.engagement, battle.stage = Engagement(groups, screened, committed=committed), "capital"


def _screenable(battle: SeaBattle) -> dict[str, str]:
    engagement = engagement_of(battle)
    lines = [
        line_of(battle, side) for side in SIDES if not (engagement.begun or side in engagement.committed)
    ]
    return {unit.id: unit.label for line in lines for unit in (*line.capitals, *line.light)}


def _by_ship(battle: SeaBattle) -> bool:
    return battle.stage in ("capital", "held-capital")


def _surplus_fire(
    game: Play, battle: SeaBattle, battery: Battery, action: FireVolley
) -> list[tuple[Unit, int, Unit]]:
    """A choice that screening in this same entry has spoiled takes its default."""
    targets = {unit.id: unit for unit in battery.targets}
    if not (battery.surplus and targets):
        return []
    usual = battery.targets[0].id
    if _by_ship(battle):
        aims = {unit.id: action.aims.get(unit.id, usual) for unit, _ in battery.surplus}
        if not action.screened and not {*aims.values()} <= {HOLD, *targets}:
            game.refuse("no-such-target", "One of those targets cannot be fired on now.", "22.54B")
        firing = ((unit, size) for unit, size in battery.surplus if aims[unit.id] != HOLD)
        return [(unit, size, targets.get(aims[unit.id], targets[usual])) for unit, size in firing]
    ((unit, most),) = battery.surplus
    shares = {usual: most} if action.factors is None or action.screened else action.factors
    shares = shared_out(game, shares, battery.targets, most, "22.54E")
    short = [id for id, count in shares.items() if targets[id].ship and count < targets[id].factors]
    if battle.stage == "light" and len(short) > 1:
        message = "Light ships fire on another capital ship only once they match the first in factors."
        game.forbid("fire-too-thin", message, "22.54E")
    return [(unit, count, targets[id]) for id, count in shares.items()]


def _replies(
    game: Play,
    own: list[tuple[Unit, int, Unit]],
    enemy: list[tuple[Unit, int, Unit]],
    replies: Mapping[str, str],
) -> list[tuple[Unit, int, Unit]]:
    """A capital ship may answer any of those that fire at it (22.54C)."""
    fire = []
    for unit, size, target in own:
        attackers = {target.id: target} | {each.id: each for each, _, aim in enemy if aim.id == unit.id}
        if (chosen := replies.get(unit.id, target.id)) not in attackers:
            game.refuse("not-fired-on", f"{unit.name} answers one of the ships that fire at it.", "22.54C")
        fire.append((unit, size, attackers[chosen]))
    return fire


def _shots(fight: Fight, side: Alliance, fire: list[tuple[Unit, int, Unit]]) -> list[Shot]:
    """All fire on one target is one roll, at the lowest DRM among those firing (22.55, 22.552A)."""
    game, battle, shots = fight.game, fight.battle, []
    by_target = defaultdict(list)
    for unit, factors, target in fire:
        by_target[target.id].append((unit, factors, target))
    guarding = battle.raid is not None and battle.round == 1  # 21.535B
    for volley in by_target.values():
        units, factors, target = [each[0] for each in volley], sum(each[1] for each in volley), volley[0][2]
        own = units[0].fleet
        ours = min(unit.drm(game, target.fleet.power) for unit in units)
        activities = target.fleet.cargo - own.cargo + guarding * (1 if side == "axis" else -1)
        terms = fire_terms(ours, target.drm(game, own.power), card_edge(battle.card, side), activities)
        label = f"{listed([*dict.fromkeys(unit.name for unit in units)])} ({factors}) on {target.name}"
        shots.append(Shot(label, target, partial(fleet_hits, factors), terms, "22.552"))
    return shots


def fire_volley(fight: Fight, action: FireVolley) -> None:
    game, battle, engagement = fight.game, fight.battle, engagement_of(fight.battle)
    if not {*action.screened} <= (screenable := _screenable(battle)).keys():
        message = "Ships are screened before the enemy's are revealed, and before the first fire."
        game.refuse("cannot-screen", message, "22.531C")
    if screened := [id for id in screenable if id in action.screened]:
        game.say(f"Screened: {listed([screenable[id] for id in screened])}")
    engagement.screened += screened
    engagement.begun = True
    if action.card:
        battle.card = None if action.card == "none" else action.card
    batteries = {side: battery_of(battle, side) for side in SIDES}
    surplus = {side: _surplus_fire(game, battle, batteries[side], action) for side in SIDES}
    shots, replies = [], {} if action.screened else action.replies
    for side in SIDES:
        paired = _replies(game, batteries[side].paired, surplus[other(side)], replies)
        shots += [(side, shot) for shot in _shots(fight, side, paired + surplus[side])]
        _hold(battle, side, batteries[side], surplus[side])
    fleets = {side: line_of(battle, side).fleet for side in SIDES}
    damaged = {side: fleet.count("damaged-cruiser") for side, fleet in fleets.items()}
    game.headline(fight.shoot(shots) if shots else "No ship fires")
    hurt = [side for side, fleet in fleets.items() if fleet.count("damaged-cruiser") > damaged[side]]
    if battle.stage in ("capital", "light"):
        engagement.hurt += hurt
        engagement.shielded = hurt * (battle.stage == "light")
    _next_volley(fight)


def _hold(battle: SeaBattle, side: Alliance, battery: Battery, fired: list[tuple[Unit, int, Unit]]) -> None:
    """Note the surplus that has not fired."""
    engagement, firing = engagement_of(battle), {unit.id for unit, _, _ in fired}
    if _by_ship(battle):
        waiting = {*engagement.waiting, *(unit.id for unit, _ in battery.surplus)}
        engagement.waiting = sorted(waiting - firing)
    else:
        engagement.held[side] = sum(size for _, size in battery.surplus) - sum(size for _, size, _ in fired)


def pass_volley(fight: Fight) -> None:
    for side in SIDES:
        _hold(fight.battle, side, battery_of(fight.battle, side), [])
    _next_volley(fight)


def _next_volley(fight: Fight) -> None:
    """The last is followed by `pairing`, which closes the engagement."""
    stages: tuple[Stage, ...] = (*VOLLEYS, "pairing")
    fight.battle.stage = stages[stages.index(fight.battle.stage) + 1]


def _form(battle: SeaBattle) -> Form:
    batteries, by_ship = {side: battery_of(battle, side) for side in SIDES}, _by_ship(battle)
    choosing = {side: battery for side, battery in batteries.items() if battery.surplus and battery.targets}
    aims, replies, shares, usual = [], [], {}, {}
    hints = [
        f"{unit.label} on {target.name}" for each in batteries.values() for unit, _, target in each.paired
    ]
    for side, battery in choosing.items():
        targets, first = {unit.id: unit.label for unit in battery.targets}, battery.targets[0].id
        if not by_ship:
            unit, factors = battery.surplus[0]
            shares, usual = targets, {first: factors}
            hints.append(f"{unit.name} have {factors} to share out; what is left holds its fire")
            continue
        aims += [(unit.id, unit.label, targets | {HOLD: "Hold fire"}, first) for unit, _ in battery.surplus]
        joining = {unit.id: unit.name for unit, _ in battery.surplus}
        for unit, _, target in batteries[other(side)].paired:
            replies.append((unit.id, unit.label, {target.id: target.name} | joining, target.id))
    screenable = _screenable(battle)
    if screenable and battle.raid and battle.round == 1:
        hints.append("To keep a raider for the transports, screen it under Modifiers (21.5361B)")
    return step_form(
        FireVolley,
        battle,
        TITLES[battle.stage],
        "22.54",
        hint=". ".join(hints) or None,
        first=[one_each("aims", "Targets", aims), one_each("replies", "Fire is returned on", replies, True)],
        choices={"factors": shares, "screened": screenable, "card": card_choices(battle)},
        defaults={"factors": usual, "card": battle.card or "none"},
        without=["factors"] * (not shares) + ["screened"] * (not screenable),
        folded=["screened", "card"],
        remembered=[],
    )


def volley_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    fires = any(battery_of(battle, side).fires for side in SIDES)
    return [Owed(TITLES[battle.stage], lambda: _form(battle))] if fires else []
