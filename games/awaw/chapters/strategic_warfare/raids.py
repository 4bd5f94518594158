"""Interception, bombing, flying bombs and rockets (26.4 to 26.6)."""

from typing import Annotated

from games.awaw.chapters.combat.fronts import NamedFront, front_of
from games.awaw.chapters.combat.levels import air_drm, oil_effect
from games.awaw.chapters.combat.opponents import engage
from games.awaw.chapters.combat.tables import AirLosses, air_combat_result, share_losses
from games.awaw.chapters.economy.offensives import pay_as_used, pay_words
from games.awaw.chapters.forces.stocks import eliminate
from games.awaw.chapters.forces.yards import set_back
from games.awaw.chapters.sequence import reach
from games.awaw.chapters.strategic_warfare.setbacks import MOST, set_back_limit, settled
from games.awaw.chapters.strategic_warfare.submarines import research
from games.awaw.chapters.strategic_warfare.table import Level, Modifier, SwCombat, fight
from games.awaw.chapters.strategic_warfare.targets import (
    MAX_TARGETS,
    Bombings,
    Plant,
    Survivors,
    Target,
    hit,
    inflict,
    targets,
)
from games.awaw.orders import Few, Order, Rolls
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, NAMES, MajorPower, alliance_of
from games.core.forms import titled
from games.core.values import Id, Value
from games.core.words import counted
from games.core.working import Term, added, total

Defense = Annotated[
    Few,
    titled(
        "The target's defenses",
        "2 a city or port; 1 an objective, anchor, airbase, flak or fortification level.",
    ),
]
Other = Annotated[Modifier, titled("Other modifiers", "Announced research is counted already.")]
OilPlant = Annotated[Plant, titled("Synthetic oil plant there")]
Attacker = Annotated[MajorPower, titled("Attacker")]
Bombers = Annotated[Few, titled("Strategic bombers")]
Aaf = Annotated[Few, titled("AAF")]
Pays = Annotated[bool, titled("Pay for the AAF and jets", "Bombers and interceptors are free (9.56B).")]
JAPANESE_AAF = 10
# Each group's unit in the force pool, in the order in which equal groups take losses (26.454).
GROUPS = {
    "interceptors": "interceptor",
    "AAF": "aaf",
    "jets": "jet",
    "bombing AAF": "aaf",
    "strategic bombers": "strategic-bomber",
}


class FighterForce(Value, frozen=True):
    aaf: Aaf = 0
    interceptors: Few = 0
    jets: Few = 0

    @property
    def factors(self) -> int:
        return self.aaf + self.interceptors + self.jets


class InterceptBombers(Order, frozen=True, kw_only=True, tag="intercept_bombers"):
    """The round of air combat on the way to a target. Real dice: the attacker's two, then the defender's."""

    power: Attacker
    enemy: Annotated[MajorPower, titled("Defender")]
    bombers: Bombers = 0
    attackers: Annotated[FighterForce, titled("With the bombers", "A third of the AAF bomb.")]
    defenders: FighterForce
    again: Annotated[bool, titled("This force was intercepted on another front too")] = False
    other: Other = 0
    pays: Pays = False
    front: NamedFront | None = None
    rolls: Rolls | None = None


class BombTarget(Order, frozen=True, kw_only=True, tag="bomb_target"):
    """SW combat between the bombers that arrive and their target. Real dice: the bombers' two come first."""

    power: Attacker
    target: Id
    bombers: Bombers = 0
    aaf: Annotated[Few, titled("Bombing AAF", "Not their escorts.")] = 0
    defense: Defense
    excess_range: Annotated[
        Level, titled("Steps of excess range", "Each is 8 hexes in Europe, 4 in the Pacific.")
    ] = 0
    plant: OilPlant | None = None
    other: Other = 0
    pays: Pays = False
    front: NamedFront | None = None
    rolls: Rolls | None = None


class FireSalvos(Order, frozen=True, tag="fire_salvos"):
    """Flying bombs and rockets at one target."""

    power: Attacker
    target: Id
    flying_bombs: Annotated[int, titled("Salvos of flying bombs", ge=0, le=6)] = 0
    rockets: Annotated[int, titled("Salvos of rockets", ge=0, le=6)] = 0
    defense: Defense = 0
    defenders: Annotated[FighterForce, titled("Defending air units")] | None = None
    plant: OilPlant | None = None


def _take_off(game: Play, power: MajorPower, enemy: MajorPower, line: str) -> None:
    game.require_turn(power)
    if oil_effect(game, power, "air", enemy):
        game.forbid("oil-effect", "The air oil effect rules out strategic bombing.", "33.61A")
    game.say(line)
    engage(game, "air", power, enemy)
    reach(game, "combat")


def _count_japanese_aaf(game: Play, aaf: int) -> None:
    flown = game.read(Bombings).japanese_aaf
    if aaf and flown + aaf > JAPANESE_AAF:
        message = f"At most ten Japanese AAF raid in a turn, escorts included: this makes {flown + aaf}."
        game.forbid("japanese-bombing", message, "26.52")
    game.change(Bombings, japanese_aaf=min(flown + aaf, MOST))


def _change_inbound(game: Play, aaf: int) -> None:
    game.change(Bombings, japanese_inbound=min(max(game.read(Bombings).japanese_inbound + aaf, 0), MOST))


def _pay(game: Play, action: InterceptBombers | BombTarget, enemy: MajorPower, factors: int) -> None:
    if action.pays and factors:
        front = front_of(game, action.power, enemy, action.front)
        cost = pay_as_used(game, action.power, front, 0, factors)
        game.say(f"{counted(factors, 'air factor')}. {pay_words(game, front, {action.power: cost})}")


def _change_paid(game: Play, power: MajorPower, aaf: int) -> int:
    """Gives how many bombing AAF were paid for before."""
    before = game.read(Bombings).paid_inbound.get(power, 0)
    if aaf:
        game.merge(Bombings, paid_inbound={power: min(max(before + aaf, 0), MOST)})
    return before


def _aim(game: Play, action: BombTarget | FireSalvos, verb: str) -> Target:
    target = targets(game).get(action.target)
    if not target or alliance_of(target.defender) == alliance_of(action.power):
        game.refuse("no-such-target", f"{NAMES[action.power]} has no target {action.target!r}.", "26.31")
    if action.plant and (target.defender != "germany" or target.ship):
        game.refuse("no-plant-there", "Synthetic oil plants stand in German objectives.", "33.234")
    if len(game.read(Bombings).hits) >= MAX_TARGETS:
        game.refuse("too-many-targets", f"A turn holds at most {MAX_TARGETS} targets.", "26.41")
    if not game.at_war(action.power, target.defender):
        game.forbid(
            "not-at-war", f"{NAMES[action.power]} is not at war with {NAMES[target.defender]}.", "26.31"
        )
    _take_off(game, action.power, target.defender, f"{NAMES[action.power]} {verb} {target.name}")
    if action.plant and not hit(game, action.target).plant:
        hit.change(game, action.target, plant=action.plant)
    return target


def _suffer(
    game: Play, power: MajorPower, enemy: MajorPower, groups: dict[str, int], losses: AirLosses
) -> dict[str, int]:
    """Share out losses, return the eliminated to the pool, and give what flies on."""
    left = dict.fromkeys(GROUPS, 0) | groups
    for name, share in zip(GROUPS, share_losses(list(left.values()), losses), strict=True):
        left[name] -= sum(share)
        if any(share):
            game.say(f"{NAMES[power]}, {name}: {share}")
        eliminate(game, power, {GROUPS[name]: share.eliminated}, enemy)
    return left


def _strength(game: Play, id: str, label: str, factors: int, jets: int) -> int:
    terms = [Term("Factors engaged", factors), Term("Jets count three", 2 * jets)]
    return settled(game, added(id, label, "26.451", terms))


def intercept_bombers(game: Play, action: InterceptBombers) -> None:
    power, enemy, ours, theirs = action.power, action.enemy, action.attackers, action.defenders
    game.require_power(enemy)
    bombing = ours.aaf // 3
    if not (action.bombers + bombing and theirs.factors) or alliance_of(power) == alliance_of(enemy):
        game.prompt("nothing-entered", "Give bombers, or three AAF, and the other side's fighters.", "26.42")
    if power == "japan" and action.again:  # it was counted at its first interception (26.442)
        _count_japanese_aaf(game, max(ours.aaf - game.read(Bombings).japanese_aaf, 0))
        _change_inbound(game, -bombing)
    elif power == "japan":
        _count_japanese_aaf(game, ours.aaf)
    _take_off(game, power, enemy, f"{NAMES[enemy]} intercepts the bombers of {NAMES[power]}")
    if action.pays and not game.at_war(power, enemy):
        game.forbid("not-at-war", f"{NAMES[power]} is not at war with {NAMES[enemy]}.", "26.31")
    if action.again:
        _change_paid(game, power, -bombing)
    else:
        _pay(game, action, enemy, ours.aaf + ours.jets)
        if (earlier := game.read(Bombings).survivors) and earlier.bombers + earlier.aaf:
            force = f"{counted(earlier.bombers, 'strategic bomber')} and {earlier.aaf} AAF"
            game.warn(f"The last interception's {force} have yet to bomb")
    engaged = min(ours.factors + action.bombers, theirs.factors)
    jets = min(ours.jets, engaged)
    # A force made wholly of interceptors has their higher DRM (19.31).
    own = total(air_drm(game, power, enemy)) + (not jets and ours.interceptors >= engaged)
    other = total(air_drm(game, enemy, power)) + (theirs.interceptors == theirs.factors)
    terms = [
        Term(f"Air Nationality DRMs, {own} against {other}", own - other, "19.31A"),
        Term("Jets", jets - theirs.jets),
        Term("Radar", -research(game, "radar", enemy)),
        Term("Other modifiers", action.other),
    ]
    net = game.add_up("air-modifier", "Net modifier for the bombers", "26.453", terms)
    attack = _strength(game, "bomber-strength", "The bomber force's strength", engaged, jets)
    defense = _strength(game, "fighter-strength", "The defenders' strength", theirs.factors, theirs.jets)

    def inflicted(roll: int) -> AirLosses:
        """Those who defend against bombing never abort (19.2)."""
        return AirLosses(air_combat_result(attack, roll + net).eliminated, 0).among(theirs.factors)

    def suffered(roll: int) -> AirLosses:
        return air_combat_result(defense, roll - net).among(ours.factors + action.bombers)

    game.show_odds("The defenders' losses", 2, lambda roll: str(inflicted(roll)))
    game.show_odds("The bomber force's losses", 2, lambda roll: str(suffered(roll)))
    first = game.throw("The attacker's roll", 2, lambda roll: str(inflicted(roll)), net)
    second = game.throw("The defender's roll", 2, lambda roll: str(suffered(roll)), -net)
    fighters = {"interceptors": theirs.interceptors, "AAF": theirs.aaf, "jets": theirs.jets}
    _suffer(game, enemy, power, fighters, inflicted(first))
    escorts = {"interceptors": ours.interceptors, "AAF": ours.aaf - bombing, "jets": ours.jets}
    bombers = {"bombing AAF": bombing, "strategic bombers": action.bombers}
    left = _suffer(game, power, enemy, escorts | bombers, suffered(second))
    survivors = Survivors(power, left["strategic bombers"], left["bombing AAF"])
    game.change(Bombings, survivors=survivors)
    if power == "japan":
        _change_inbound(game, survivors.aaf)
    _change_paid(game, power, survivors.aaf * action.pays)
    own, other = suffered(second).eliminated, inflicted(first).eliminated
    through = survivors.bombers + survivors.aaf
    game.headline(
        f"Interception: {NAMES[power]} loses {own}, {NAMES[enemy]} {other}; {through} on to the target"
    )
    game.say(f"On to the target: {counted(survivors.bombers, 'strategic bomber')} and {survivors.aaf} AAF")


def _columns(combat: SwCombat) -> list[Term]:
    return [*combat.hits(2, "24.65"), Term("After the slash", combat.attack.turned_back, "26.761B")]


def _damage(combat: SwCombat) -> list[Term]:
    return [*combat.hits(3, "24.65"), Term("After the slash", combat.attack.turned_back, "26.463")]


def bomb_target(game: Play, action: BombTarget) -> None:
    power = action.power
    if not action.bombers + action.aaf:
        game.prompt("nothing-entered", "Give the bombers that reach the target.", "26.461")
    if power == "japan":  # those that were intercepted are counted already, and any other has two escorts
        _count_japanese_aaf(game, 3 * max(action.aaf - game.read(Bombings).japanese_inbound, 0))
        _change_inbound(game, -action.aaf)
    target = _aim(game, action, "bombs")
    # A third of the AAF bomb, so each that was not intercepted has two escorts to pay for (26.42B).
    _pay(game, action, target.defender, 3 * max(action.aaf - _change_paid(game, power, -action.aaf), 0))
    results = research(game, "strategic-bombers", power) + (FACTION_OF.get(power) == "western-allies")
    terms = [
        Term("Strategic bomber results after the first", max(results - 1, 0)),
        Term(f"Excess range, up to {results} for its results", min(action.excess_range, results)),
        Term("Air defense research", -research(game, "air-defense", target.defender)),
        Term("Other modifiers", action.other),
    ]
    net = game.add_up("sw-modifier", "Net modifier for the bombers", "26.461B", terms)
    label, effect = ("Columns moved", _columns) if target.ship else ("BRPs of damage", _damage)
    shown = {label: lambda c: total(effect(c)), "Bombers eliminated": lambda c: c.lost}
    combat = fight(game, action.bombers + action.aaf, action.defense, net, shown)
    groups = {"bombing AAF": action.aaf, "strategic bombers": action.bombers}
    suffered = AirLosses(*combat.defense).among(combat.attackers)
    _suffer(game, power, target.defender, groups, suffered)
    game.change(Bombings, survivors=None)
    value = settled(game, added("bombing-effect", label, "26.76" if target.ship else "26.46", effect(combat)))
    if target.ship:
        set_back(game, action.target, value)
        effect_words = f"set back {counted(value, 'column')}"
    else:
        effect_words = (
            f"{NAMES[target.defender]} loses {counted(inflict(game, action.target, target, value), 'BRP')}"
        )
    bombers = f", {NAMES[power]} loses {counted(suffered.eliminated, 'bomber')}" * bool(suffered.eliminated)
    game.headline(f"Raid on {target.name}: {effect_words}{bombers}")


def fire_salvos(game: Play, action: FireSalvos) -> None:
    power, salvos, air = action.power, action.flying_bombs, action.defenders or FighterForce()
    if not salvos + action.rockets:
        game.prompt("nothing-entered", "Give the salvos fired.", "26.63")
    target = _aim(game, action, "fires on")
    if target.ship:
        game.refuse("no-such-target", "Only bombers attack ships in a shipyard.", "27.7283")
    enemy, damage = target.defender, 0
    if salvos:
        lead = total(air_drm(game, power, enemy)) - total(air_drm(game, enemy, power))
        terms = [
            Term(f"{counted(salvos, 'salvo')} at 10", 10 * salvos, "26.651A"),
            Term("Radar", -salvos * research(game, "radar", enemy)),
            Term("Air Nationality DRMs", salvos * lead),
            Term("Air defense research", -salvos * research(game, "air-defense", enemy)),
            Term("The target's defenses", -action.defense),
            Term("Defending air units, a jet counting four", -air.factors - 3 * air.jets),
        ]
        terms.append(Term("Never below zero", max(-total(terms), 0)))
        damage = settled(game, added("flying-bombs", "Damage by flying bombs", "26.661", terms))
    terms = [Term(f"{counted(action.rockets, 'salvo')} at 5", 5 * action.rockets)]
    rockets = settled(game, added("rockets", "Damage by rockets", "26.651B", terms)) if action.rockets else 0
    lost = inflict(game, action.target, target, damage + rockets, rockets)
    game.headline(f"Salvos at {target.name}: {NAMES[enemy]} loses {counted(lost, 'BRP')}")
    if power == "germany" and enemy in ("britain", "russia"):
        set_back_limit(game, power, gained=lost)
