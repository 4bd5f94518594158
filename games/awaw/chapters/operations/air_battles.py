"""Air combat over land with its cost, its losses, and its further rounds (18.52, 19)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import Phase
from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.air import OtherAirDrm, Traits, Volley, air_force_drm
from games.awaw.chapters.combat.fronts import NamedFront, front_of
from games.awaw.chapters.combat.levels import air_drm, entered_or
from games.awaw.chapters.combat.opponents import engage
from games.awaw.chapters.combat.tables import AirLosses, share_losses
from games.awaw.chapters.combat.weather import NamedZone
from games.awaw.chapters.economy.offensives import PaidAlready, pay_as_used, pay_words
from games.awaw.chapters.economy.tallies import Front
from games.awaw.chapters.economy.wars import PARTIES
from games.awaw.chapters.forces.stocks import eliminate, eliminate_squadrons
from games.awaw.chapters.operations.parties import (
    AlliedFactors,
    Attacker,
    Defender,
    commander,
    holder,
    require_ally,
    require_enemies,
)
from games.awaw.chapters.sequence import reach
from games.awaw.orders import Brps, Few, Order, Rolls, bare
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.forms import titled
from games.core.records import Record
from games.core.values import Id, Value
from games.core.words import listed
from games.core.working import Term, total

Mission = Literal["counterair", "interception", "free"]
AirUnit = Literal["aaf", "nas", "jet"]
UNIT_NAMES: dict[AirUnit, tuple[str, str]] = {  # as factors, and as squadrons
    "aaf": ("AAF", "AAS"),
    "nas": ("NAS", "NAS"),
    "jet": ("jet", "jet squadron"),
}
BETTER_MINORS = ("finland", "sweden")  # 19.31A
MOST = 9999


class OtherAirUnits(Value, frozen=True):
    nas: Annotated[Few, titled("Land-based NAS")] = 0
    carrier_nas: Annotated[Few, titled("NAS from carriers")] = 0
    jets: Annotated[Few, titled("Jet factors")] = 0
    ally: Annotated[AlliedFactors, titled("An ally's share of the AAF")] | None = None
    lent: Annotated[bool, titled("The ally's AAF are lent")] = False
    minor: Annotated[Few, titled("Minor countries' share of the AAF", "Their DRM is taken as 0.")] = 0
    traits: Traits = ()
    drm: OtherAirDrm | None = None


class MakeAirAttack(Order, frozen=True, kw_only=True, tag="make_air_attack"):
    """The first round of air combat over land. Real dice: the attacker's two, then the defender's."""

    power: Attacker
    against: Defender
    aaf: Annotated[Few, titled("Attacking AAF")]
    enemy_aaf: Annotated[Few, titled("Defending AAF")]
    mission: Mission = "counterair"
    front: NamedFront | None = None
    zone: NamedZone | None = None
    paid: PaidAlready | None = None
    attackers: Annotated[OtherAirUnits, titled("Attacker's other units and DRM")] | None = None
    defenders: Annotated[OtherAirUnits, titled("Defender's other units and DRM")] | None = None
    rolls: Rolls | None = None


class ContinueCounterair(Order, frozen=True, kw_only=True, tag="continue_counterair"):
    """Another round between the survivors of the round `after`, if neither side disengages (18.522)."""

    power: MajorPower
    after: Id
    aaf: Annotated[Few, titled("AAF that reinforce the attack")] = 0
    rolls: Rolls | None = None


class AirGroup(Value, frozen=True):
    """Without an `owner`, a minor country's. `count` is in squadrons wherever naval air has fought."""

    owner: MajorPower | None
    unit: AirUnit
    count: Brps


Groups = Annotated[tuple[AirGroup, ...], Meta(max_length=8)]


class AirBattle(Value, frozen=True):
    id: Id
    attack: MakeAirAttack
    ours: Groups
    theirs: Groups
    in_squadrons: bool = False
    phase: Phase | None = None


class AirBattles(Record, frozen=True):
    """In `turn`: each power's latest, and the land-based NAS paid for, by power, front and phase."""

    key = "air-battles"

    turn: Id | None = None
    latest: dict[MajorPower, AirBattle] = {}
    nas: Annotated[dict[Id, Brps], Meta(max_length=400)] = {}


def air_battles(game: Campaign) -> AirBattles:
    kept = game.read(AirBattles)
    return kept if kept.turn == game.now.id else AirBattles(game.now.id)


def size(groups: Groups) -> int:
    return sum(group.count for group in groups)


def _groups(game: Play, party: str, foe: str, aaf: int, other: OtherAirUnits, each: int) -> Groups:
    """The lower DRMs come first, since they take the odd loss (19.62). `each` squadrons are a factor."""
    require_ally(game, party, foe, other.ally, aaf - other.minor)
    if other.minor > aaf:
        game.refuse("too-many-allied", f"The minor countries' AAF are among the {aaf} that fight.", "19.6")
    owner = next((power for power in NAMES if power == party), None)
    allied = [AirGroup(other.ally.power, "aaf", each * other.ally.factors)] if other.ally else []
    majors = [*allied, AirGroup(owner, "aaf", each * (aaf - other.minor) - size(tuple(allied)))]
    majors.sort(key=lambda group: total(air_drm(game, group.owner)) if group.owner else 0)
    groups = (
        AirGroup(None, "aaf", each * other.minor),
        *majors,
        AirGroup(owner, "nas", other.nas + other.carrier_nas),
        AirGroup(owner, "jet", each * other.jets),
    )
    return tuple(group for group in groups if group.count)


def _drm(game: Play, battle: AirBattle, side: str) -> int:
    """The lowest of those that are left (19.31A)."""
    attack, enemy = battle.attack, commander(game, battle.attack.power, battle.attack.against)
    party, foe, groups, other = attack.power, enemy, battle.ours, attack.attackers
    name: str = party
    if side == "defender":
        party, foe, groups, other, name = enemy, party, battle.theirs, attack.defenders, attack.against
    other = other or OtherAirUnits()

    def terms(owner: MajorPower | None) -> list[Term]:
        nationality, *modifiers = air_force_drm(game, owner or party, foe, other.traits, attack.zone)
        if owner:
            return [nationality, *modifiers]
        controlled = name in NAMES or holder(game, name) == party
        own = Term("A minor country", 2 * (name in BETTER_MINORS), "19.31")
        return [own, *(modifiers if controlled else modifiers[-1:])]  # the last is the winter's

    lowest = min((terms(group.owner) for group in groups), key=total)
    label = f"{PARTIES.get(name, name)}: Air Nationality DRM"
    return game.add_up(f"{side}-drm", label, "19.31A", entered_or(other.drm, lowest))


def _return(game: Play, group: AirGroup, lost: int, in_squadrons: bool) -> None:
    if group.owner and in_squadrons and group.unit != "nas":
        eliminate_squadrons(game, group.owner, group.unit, lost)
    elif group.owner:
        eliminate(game, group.owner, {group.unit: lost})


def _suffer(
    game: Play, party: str, groups: Groups, losses: AirLosses, in_squadrons: bool
) -> tuple[Groups, str]:
    """Gives the survivors, and the loss in words."""
    shares = share_losses([group.count for group in groups], losses)
    left, lost = [], dict[str, int]()
    for group, share in zip(groups, shares, strict=True):
        unit = UNIT_NAMES[group.unit][in_squadrons]
        if any(share) and len(groups) > 1:
            whose = NAMES[group.owner] if group.owner else "Minor countries"
            game.say(f"{whose}, {unit}: {share} (19.6)")
        _return(game, group, share.eliminated, in_squadrons)
        lost[unit] = lost.get(unit, 0) + share.eliminated
        left.append(replace(group, count=group.count - share.eliminated))
    parts = [f"{n} {unit}{'s' * (n > 1 and unit.islower())}" for unit, n in lost.items() if n]
    words = f"{PARTIES.get(party, party)} loses {listed(parts) if parts else 'none'}"
    return tuple(group for group in left if group.count), words


def _volleys(game: Play, battle: AirBattle) -> Iterator[Volley]:
    def jets(groups: Groups) -> int:
        return sum(group.count for group in groups if group.unit == "jet")

    ours, theirs, each = battle.ours, battle.theirs, 3 if battle.in_squadrons else 1
    drm, enemy_drm = _drm(game, battle, "attacker"), _drm(game, battle, "defender")
    terms = [
        Term(f"DRM {drm} against {enemy_drm}", drm - enemy_drm, "19.31A"),
        Term("Jets", jets(ours) // each - jets(theirs) // each, "19.31B"),
    ]
    modifier = game.add_up("modifier", "Attacker's modifier, and the defender's reversed", "19.31", terms)
    us, them = NAMES[battle.attack.power], PARTIES.get(battle.attack.against, "The defender")
    # A jet fights as three (17.55).
    yield Volley(us, size(ours) + 2 * jets(ours), modifier, them, size(theirs), ())
    yield Volley(them, size(theirs) + 2 * jets(theirs), -modifier, us, size(ours), ())


def _fight(game: Play, battle: AirBattle, cost: str) -> None:
    attack, volleys = battle.attack, list(_volleys(game, battle))
    us, them = (volley.label for volley in volleys)
    unit = " squadrons" * battle.in_squadrons
    game.headline(f"Air combat: {us} with {size(battle.ours)}{unit}, {them} with {size(battle.theirs)}{cost}")
    for volley in volleys:
        game.show_odds(volley.label, 2, volley.words)
    inflicted, suffered = [v.losses(game.throw(v.label, 2, v.words, v.modifier)) for v in volleys]
    ours, own = _suffer(game, attack.power, battle.ours, suffered, battle.in_squadrons)
    theirs, other = _suffer(game, attack.against, battle.theirs, inflicted, battle.in_squadrons)
    game.headline(f"Air combat: {own}, {other}")
    kept, fought = air_battles(game), replace(battle, id=f"a{game.version}", ours=ours, theirs=theirs)
    game.put(replace(kept, latest=kept.latest | {attack.power: fought}))


def _nas_cost(game: Play, power: MajorPower, front: Front, nas: int) -> Term:
    """The threes are rounded up once in a phase, not in each attack."""
    kept, key = air_battles(game), f"{power}-{front}-{game.now.phase}"
    before = kept.nas.get(key, 0)
    if nas:
        game.put(replace(kept, nas=kept.nas | {key: min(before + nas, MOST)}))
    label = f"{nas} land-based NAS, by threes" + f", after {before} in this phase" * bool(before)
    return Term(label, (before + nas + 2) // 3 - (before + 2) // 3, "9.51C")


def _pay(game: Play, action: MakeAirAttack, ours: OtherAirUnits) -> str:
    """A carrier's NAS are paid for with the carrier (9.55), and lent units by whoever uses them (52.31)."""
    front, ally = front_of(game, action.power, action.against, action.front), None if ours.lent else ours.ally
    nas = _nas_cost(game, action.power, front, ours.nas)
    air = action.aaf + ours.jets - (ally.factors if ally else 0)
    costs = {action.power: pay_as_used(game, action.power, front, 0, air, [nas], action.paid)}
    if ally:
        costs[ally.power] = pay_as_used(game, ally.power, front, 0, ally.factors, id="allied-cost")
    return f". {pay_words(game, front, costs)}"


def make_air_attack(game: Play, action: MakeAirAttack) -> None:
    enemy = require_enemies(game, action.power, action.against)
    ours, theirs = action.attackers or OtherAirUnits(), action.defenders or OtherAirUnits()
    in_squadrons = any(side.nas + side.carrier_nas for side in (ours, theirs))
    each = 3 if in_squadrons else 1
    own = _groups(game, action.power, action.against, action.aaf, ours, each)
    other = _groups(game, action.against, action.power, action.enemy_aaf, theirs, each)
    if not (own and other):
        game.prompt("nothing-entered", "Give the air units of both sides.", "19.41")
    reach(game, "combat" if action.mission == "interception" else "movement")
    engage(game, "air", action.power, enemy, action.against)
    cost = "" if action.mission == "free" else _pay(game, action, ours)
    _fight(game, AirBattle("new", bare(action), own, other, in_squadrons, game.now.phase), cost)


def may_go_on(battle: AirBattle) -> bool:
    return battle.attack.mission == "counterair" and bool(battle.ours and battle.theirs)


def continue_counterair(game: Play, action: ContinueCounterair) -> None:
    power, battle = action.power, air_battles(game).latest.get(action.power)
    if battle is None or battle.id != action.after or not may_go_on(battle):
        game.refuse("round-fought", "That round has been fought already, or the attack is over.", "18.522")
    cost = ""
    if action.aaf:
        front = front_of(game, power, battle.attack.against, battle.attack.front)
        cost = f". {pay_words(game, front, {power: pay_as_used(game, power, front, 0, action.aaf)})}"
        own = [group for group in battle.ours if (group.owner, group.unit) == (power, "aaf")]
        count = min(size(tuple(own)) + action.aaf * (3 if battle.in_squadrons else 1), MOST)
        others = (group for group in battle.ours if group not in own)
        battle = replace(battle, ours=(*others, AirGroup(power, "aaf", count)))
    _fight(game, battle, cost)
