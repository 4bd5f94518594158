"""Air strikes in a naval battle: CAP and air cover, the launch, the way in and the attack (22.46, 23.7)."""

from collections import Counter
from functools import partial
from typing import Annotated

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.air import AirTrait, air_force_drm
from games.awaw.chapters.combat.tables import AirLosses, air_combat_result, share_losses
from games.awaw.chapters.naval.air_strikes import (
    TOTAL_SURPRISE,
    MoreAirDefenses,
    RollAirDefense,
    RollSurprise,
    air_defense_terms,
    air_defense_words,
    strike_terms,
    surprise_terms,
    surprise_words,
)
from games.awaw.chapters.naval.tables import air_defense_result, air_hits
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
from games.awaw.chapters.sea_battle.fleets import NATIONAL, Fleet, Unit, by_worth, light_units, named_units
from games.awaw.chapters.sea_battle.records import (
    SIDES,
    Defenses,
    Group,
    HiddenSide,
    HiddenSides,
    SeaBattle,
    Squadrons,
    Strike,
    other,
)
from games.awaw.orders import Few, Rolls
from games.awaw.play import Play
from games.awaw.powers import NAMES, Alliance
from games.core.forms import Form, titled
from games.core.values import Id
from games.core.words import counted
from games.core.working import Term, total

NO_STRIKE = "none"
MOST_ENGAGED = 8  # 23.415A
LAND_BASED: dict[Squadrons, str] = {"naval": "Land-based NAS", "army": "Attack AAS"}


class OrderAirDefenses(SecretBattleOrder, frozen=True, tag="order_air_defenses"):
    """Assign CAP and air cover to combat groups. The orders stand until they are changed."""

    cap: Annotated[dict[Id, Few], titled("NAS on combat air patrol", max_length=6)] = {}
    cover: Annotated[dict[Id, Few], titled("AAS on air cover", max_length=6)] = {}


class LaunchAirStrike(SecretBattleOrder, frozen=True, tag="launch_air_strike"):
    """One strike on a found group, or with the target `none` no more in this round."""

    target: Id
    squadrons: dict[Squadrons, Few] = {}


class FlyAirStrike(BattleOrder, frozen=True, tag="fly_air_strike"):
    """The rolls on a strike's way in. Real dice: surprise, the strike's fire, the defenders', and flak."""

    withheld: Annotated[Few, titled("Defending squadrons withheld")] = 0
    rolls: Rolls | None = None


class AttackFromTheAir(BattleOrder, frozen=True, tag="attack_from_the_air"):
    """The squadrons that got through attack, with one roll for each target."""

    squadrons: Shares
    rolls: Rolls | None = None


def _most_cap(nas: int) -> int:
    return -(-nas // 3)  # 23.33


def cap_of(battle: SeaBattle, orders: HiddenSide, group: Group, nas: int) -> int:
    """Without orders, all that may fly CAP do, unless the enemy is known to have no aircraft."""
    usual = _most_cap(nas) if battle.sides[group.side].now.threatened else 0
    return min(orders.cap.get(group.id, usual), _most_cap(nas))


def cover_of(battle: SeaBattle, orders: HiddenSide, group: Group) -> int:
    """Without orders, the group with the lowest number has it all."""
    cover = battle.sides[group.side].support.cover
    if not orders.cover:
        return cover if battle.groups_of(group.side)[:1] == [group] else 0
    return min(max(orders.cover.get(group.id, 0) - group.now.cover_lost, 0), cover)


def own_secrets(game: Campaign, battle: SeaBattle, side: Alliance) -> HiddenSide:
    return game.secret(HiddenSides, battle.sides[side].faction).battles.get(battle.id, HiddenSide())


def own_fleets(battle: SeaBattle, hidden: HiddenSide, side: Alliance) -> list[tuple[Group, Fleet]]:
    """The groups that began this round, as far as `hidden` shows their fleets."""
    groups = (group for group in battle.groups.values() if group.side == side and not group.withdrawn)
    pairs = ((group, group.fleet or hidden.fleets.get(group.id)) for group in groups)
    return sorted(((group, fleet) for group, fleet in pairs if fleet), key=lambda pair: pair[0].number)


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


def may_order_defenses(battle: SeaBattle) -> bool:
    """Before the search; a raid has none, so there it is before the first strike."""
    flown = any(side.now.flown for side in battle.sides.values())
    unflown_raid = battle.raid is not None and battle.stage == "strikes" and not flown
    return unflown_raid or battle.stage in ("groups", "search", "withdrawal", "hunt", "pursuers")


def order_defenses(fight: Fight, action: OrderAirDefenses) -> None:
    game, battle, side = fight.game, fight.battle, fight.own_side(action)
    own, hidden = battle.sides[side], fight.hidden(side)
    if not may_order_defenses(battle):
        game.forbid("air-assigned", "CAP and air cover are assigned before the round's search.", "22.41C")
    game.say(f"{own.name} assigns its CAP and air cover")
    with game.unseen(action):
        groups = battle.groups_of(side)
        if not {*action.cap, *action.cover} <= {group.id for group in groups}:
            game.refuse("no-such-group", "One of those combat groups is not yours.", "23.31")
        if sum(action.cover.values()) > own.support.cover:
            game.refuse("too-much-cover", f"{own.support.cover} AAS fly air cover.", "22.4421")
        for group in groups:
            fleet = fight.fleet(group)
            if (cap := action.cap.get(group.id, 0)) > (most := _most_cap(min(fleet.nas, fleet.decks))):
                game.refuse("too-much-cap", f"Group {group.number} may fly {most} NAS as CAP.", "23.33")
            hidden.cap[group.id], hidden.cover[group.id] = cap, action.cover.get(group.id, 0)
            game.say(f"Group {group.number}: {cap} on CAP, {hidden.cover[group.id]} on air cover")
    own.ordered = True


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


def _lowest_drm(fight: Fight, side: Alliance, squadrons: dict[Squadrons, int]) -> int:
    return min(
        (air_drm(fight.game, fight.battle, side, kind) for kind, n in squadrons.items() if n), default=0
    )


def _thin(
    fight: Fight, side: Alliance, squadrons: dict[Squadrons, int], losses: AirLosses
) -> Counter[Squadrons]:
    """Take losses off a force (19.6), and give those eliminated."""
    kinds = sorted(squadrons, key=lambda kind: (air_drm(fight.game, fight.battle, side, kind), kind))
    eliminated = Counter[Squadrons]()
    for kind, share in zip(kinds, share_losses([squadrons[kind] for kind in kinds], losses), strict=True):
        squadrons[kind] -= sum(share)
        eliminated[kind] = share.eliminated
    return eliminated


def _roll_surprise(fight: Fight, strike: Strike, group: Group) -> int:
    game = fight.game
    terms = surprise_terms(game, RollSurprise(strike.defenses.power, max(group.now.results, 1)))
    modifier = game.add_up("surprise", "Surprise modifier", "23.7413", terms)
    die = game.resolve("Surprise", 1, lambda die: surprise_words(die + modifier), modifier)
    return min(max(die + modifier, 0), TOTAL_SURPRISE)


def _air_combat(
    fight: Fight, strike: Strike, side: Alliance, withheld: int
) -> tuple[Counter[Squadrons], Counter[Squadrons]]:
    """Gives what the strike and its defenders lose (23.415, 23.416). CAP engages before air cover."""
    game, defenses, surprise = fight.game, strike.defenses, strike.surprise or 0
    size, kept_out = sum(strike.squadrons.values()), max(surprise - 3, 0)
    engaged = min(defenses.cap + defenses.cover - withheld, MOST_ENGAGED) - kept_out
    if engaged < 1 or surprise >= TOTAL_SURPRISE:
        return Counter(), Counter()
    cap = min(defenses.cap, engaged)
    defenders: dict[Squadrons, int] = {defenses.power: cap, "army": engaged - cap}
    ours, theirs = _lowest_drm(fight, side, strike.squadrons), _lowest_drm(fight, other(side), defenders)
    terms = [
        Term(f"DRM {ours} against {theirs}", ours - theirs, "19.31A"),
        Term("Combat air patrol", -(cap == engaged and not surprise), "23.415D"),
    ]
    net = game.add_up(
        "air-combat", "The strike's air combat modifier, and the defenders' reversed", "19.31", terms
    )

    def inflicted(pips: int) -> AirLosses:
        return AirLosses(air_combat_result(min(size, engaged), pips + net).eliminated, 0).among(engaged)

    def suffered(pips: int) -> AirLosses:
        return air_combat_result(engaged, pips - net).among(size)

    game.show_odds("The defenders' losses", 2, lambda pips: str(inflicted(pips)))
    game.show_odds("The strike's losses", 2, lambda pips: str(suffered(pips)))
    first = game.throw("The strike fires", 2, lambda pips: str(inflicted(pips)), net)
    second = game.throw("The defenders fire", 2, lambda pips: str(suffered(pips)), -net)
    return _thin(fight, side, strike.squadrons, suffered(second)), _thin(
        fight, other(side), defenders, inflicted(first)
    )


def _flak(fight: Fight, strike: Strike, side: Alliance) -> Counter[Squadrons]:
    game, size = fight.game, sum(strike.squadrons.values())
    terms = [
        Term("The group's ships and research", strike.defenses.level, "23.4211"),
        Term("Surprise", -((strike.surprise or 0) >= 2), "23.7413"),
    ]
    if not size or (level := min(game.add_up("level", "Air defense level", "23.42", terms), 999)) < 1:
        return Counter()
    pips = game.resolve("Air defense", 2, air_defense_words(level, size))
    return _thin(fight, side, strike.squadrons, air_defense_result(level, pips).among(size))


def _bury(fight: Fight, side: Alliance, eliminated: Counter[Squadrons]) -> None:
    """Carrier NAS come off revealed groups first, so that the sheet tells nothing of the others."""
    battle, own = fight.battle, fight.battle.sides[side]
    for kind, count in (+eliminated).items():
        if kind in LAND_BASED:
            setattr(own.support, kind, max(getattr(own.support, kind) - count, 0))
            own.now.flown[kind] = max(own.now.flown.get(kind, 0) - count, 0)
            fight.lose(side, "nas" if kind == "naval" else "aas", count)
            continue
        groups = (group for group in battle.groups.values() if group.side == side and not group.withdrawn)
        for group in sorted(groups, key=lambda group: (group.fleet is None, group.number)):
            if count and (fleet := fight.fleet(group)).power == kind:
                taken = min(count, fleet.nas)
                fleet.nas, count = fleet.nas - taken, count - taken


def fly(fight: Fight, action: FlyAirStrike) -> None:
    game, battle, strike = fight.game, fight.battle, fight.battle.strike
    assert strike
    group, size = battle.groups[strike.target], sum(strike.squadrons.values())
    side, defender = other(group.side), battle.sides[group.side]
    if strike.surprise is not None:
        strike.surprise = _roll_surprise(fight, strike, group)
    lost, downed = _air_combat(fight, strike, side, action.withheld)
    lost += _flak(fight, strike, side)
    through = sum(strike.squadrons.values())
    headline = f"{through} of {counted(size, 'squadron')} through, {lost.total()} shot down"
    game.headline(headline + f"; {defender.name} loses {downed.total()}" * bool(downed.total()))
    _bury(fight, side, lost)
    cap, cover = downed[strike.defenses.power], downed["army"]
    group.now.cap_lost, group.now.cover_lost = group.now.cap_lost + cap, group.now.cover_lost + cover
    defender.support.cover = max(defender.support.cover - cover, 0)
    fight.lose(group.side, "aas", cover)
    if cap:
        fight.fleet(group).nas = max(fight.fleet(group).nas - cap, 0)
    if through:
        fight.reveal(group)  # 23.425
    battle.stage, battle.strike = ("air-attack", strike) if through else ("strikes", None)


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
    ours, power, shots = _lowest_drm(fight, side, strike.squadrons), battle.sides[side].power, []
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


def approach_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    strike = battle.strike
    assert strike
    defenses, squadrons = strike.defenses, counted(sum(strike.squadrons.values()), "squadron")
    met = f"{defenses.cap} on CAP, {defenses.cover} on air cover and an air defense level of {defenses.level}"
    text = f"The strike flies in on {battle.name_of(battle.groups[strike.target])}"
    asked = partial(
        step_form,
        FlyAirStrike,
        battle,
        "The strike flies in",
        "23.76",
        hint=f"{squadrons} against {met}",
        without=["withheld"] * (not defenses.cap + defenses.cover),
        folded=["withheld"],
        remembered=[],
    )
    return [Owed(text, asked)]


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


def defenses_form(game: Campaign, battle: SeaBattle, side: Alliance) -> list[Form]:
    """For the side's own faction, if it has any CAP or air cover to assign."""
    own, hidden = battle.sides[side], own_secrets(game, battle, side)
    groups = [
        (group, min(fleet.nas, fleet.decks))
        for group, fleet in own_fleets(battle, hidden, side)
        if group.present
    ]
    patrols = {group.id: f"Group {group.number}: up to {_most_cap(nas)}" for group, nas in groups if nas}
    if not (may_order_defenses(battle) and groups and (patrols or own.support.cover)):
        return []
    made = step_form(
        OrderAirDefenses,
        battle,
        f"CAP and air cover: {own.name}",
        "23.3",
        hint="The other NAS are for air strikes.",
        fixed={"faction": own.faction},
        choices={"cap": patrols, "cover": {group.id: f"Group {group.number}" for group, _ in groups}},
        defaults={
            "cap": {group.id: cap_of(battle, hidden, group, nas) for group, nas in groups if nas},
            "cover": {group.id: cover_of(battle, hidden, group) for group, _ in groups},
        },
        without=["cap"] * (not patrols) + ["cover"] * (not own.support.cover),
        numbered=False,
    )
    return [made]
