"""A ground attack as it is entered, the strength of its two sides, and what each result costs (15)."""

from typing import Annotated, Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from games.awaw.chapters.combat.levels import Level, Strength
from games.awaw.chapters.combat.weather import NamedZone, Preparation
from games.awaw.orders import Factors, Few, Order, Rolls, bare
from games.awaw.powers import MajorPower
from games.core.forms import titled
from games.core.values import Value
from games.core.working import Term

HexFeature = Literal["river", "rough", "jungle-mountain", "fortification", "fortress", "invasion"]
RareFeature = Literal["marines", "beach-defense", "airdrop", "airdrop-on-armor"]
Weakness = Literal["exploited", "abroad", "italian-morale", "untrained", "surprised", "other"]
FEATURES: dict[HexFeature, Term] = {
    "river": Term("River or crossing arrow", 1, "15.32C"),
    "rough": Term("Forest, jungle, mountain or swamp", 1, "15.32D"),
    "jungle-mountain": Term("Jungle/mountain", 2, "15.32D"),
    "fortification": Term("Fortification", 1, "15.32F"),
    "fortress": Term("Fortress", 2, "15.32E"),
    "invasion": Term("Seaborne invasion", 1, "15.32B"),
}
RARE_FEATURES: dict[RareFeature, Term] = {
    "marines": Term("Half the invaders are marines", -1, "15.32B"),
    "beach-defense": Term("Beach defense, invaded only", 1, "15.32G"),
    "airdrop": Term("Airdrop alone, on infantry", 1, "15.32H"),
    "airdrop-on-armor": Term("Airdrop alone, on armor or specialists", 2, "15.32H"),
}
WEAKNESSES: dict[Weakness, Term] = {
    "exploited": Term("Infantry against exploiting armor", -1, "15.33A"),
    "abroad": Term("Italian or minor infantry abroad", -1, "15.33B"),
    "italian-morale": Term("Italians, with Rome or Africa lost", -1, "15.33B"),
    "untrained": Term("Partisans, or a CTL of zero", -1, "15.33C"),
    "surprised": Term("Surprised by Japan or Germany", -1, "15.33E, G"),
    "other": Term("Chinese resistance, or the Chindit", -1, "15.33F, H"),
}


class WeakerDefenders(Value, frozen=True):
    factors: Strength
    reasons: Annotated[tuple[Weakness, ...], titled("-1 DM for each", max_length=6)] = ("exploited",)


class BombardingNavy(Value, frozen=True):
    factors: Annotated[Strength, titled("Fleet factors")]
    drm: Annotated[Level, titled("Naval Nationality DRM")]


class MoreOfTheAttack(Value, frozen=True):
    nas: Annotated[Factors, titled("Supporting NAS")] = 0
    cves: Annotated[Factors, titled("Supporting CVEs")] = 0
    fleet: Annotated[Factors, titled("Fleet factors bombarding")] = 0
    ctl: Annotated[Level, titled("CTL", "If it is not the power's own (41.92).")] | None = None
    lower_ctl: Annotated[Factors, titled("Factors whose CTL is one lower")] = 0
    preparation: (
        Annotated[Preparation, titled("Winter preparation", "If it is not the power's own.")] | None
    ) = None
    early_exploitation: Annotated[bool, titled("Early German exploitation (15.54)")] = False
    surprise: Annotated[bool, titled("Japan's surprise turn")] = False
    round: Annotated[int, titled("Round of combat", ge=1, le=9)] = 1
    navies: Annotated[
        tuple[BombardingNavy, ...],
        titled("Other navies bombarding", "Besides the attacker's own.", max_length=4),
    ] = ()

    @property
    def bombarding(self) -> int:
        return self.fleet + sum(navy.factors for navy in self.navies)


class MoreOfTheDefense(Value, frozen=True):
    air: Annotated[Factors, titled("AAF in defensive support")] = 0
    nas: Annotated[Factors, titled("NAS in defensive support")] = 0
    features: Annotated[tuple[RareFeature, ...], titled("Also", max_length=4)] = ()
    isolated: Annotated[Few, titled("Turns of isolation")] = 0
    ic: Annotated[Few, titled("BRPs of a Russian IC there")] = 0


class AttackHex(Order, frozen=True, kw_only=True, tag="attack_hex"):
    """Roll one round of a ground attack. Nothing is posted."""

    power: Annotated[MajorPower, titled("Attacker")]
    enemy: Annotated[MajorPower, titled("Defender")] | None = None
    ground: Annotated[Strength, titled("Attacking ground factors")]
    defenders: Annotated[Strength, titled("Defending ground factors", "As printed.")]
    air: Annotated[Factors, titled("AAF in ground support")] = 0
    features: Annotated[tuple[HexFeature, ...], titled("The defender has", max_length=6)] = ()
    zone: NamedZone | None = None
    sheltered: Annotated[
        Factors,
        titled(
            "Defending factors spared winter's DM",
            "Armor and specialists; or all, in a capital, objective, IC, bridgehead or railhead.",
        ),
    ] = 0
    weaker: Annotated[
        tuple[WeakerDefenders, ...], titled("Those defenders with a negative DM", max_length=6)
    ] = ()
    attack: Annotated[MoreOfTheAttack, titled("Naval support, CTL, exploitation")] | None = None
    defense: Annotated[MoreOfTheDefense, titled("Defensive air, beaches, isolation")] | None = None
    rolls: Rolls | None = None


AnyAttack = TypeVar("AnyAttack", bound=AttackHex)


def round_with(action: AnyAttack, ground: int, defenders: int, air: int) -> AnyAttack:
    """The round after this one, between these survivors."""
    weaker, room = [], defenders
    for group in action.weaker:
        if factors := min(group.factors, room):
            weaker.append(replace(group, factors=factors))
            room -= factors
    more = action.attack or MoreOfTheAttack()
    return replace(
        bare(action),
        ground=ground,
        defenders=defenders,
        air=max(air, 0),
        sheltered=min(action.sheltered, defenders),
        weaker=tuple(weaker),
        attack=replace(more, round=more.round + 1),
    )


def isolation_dm(turns: int, ic: int) -> int:
    """Every five BRPs of an IC put the loss off by a turn (37.72)."""
    return -max(turns - ic // 5, 0)


def hex_dm(action: AttackHex) -> list[Term]:
    more = action.defense or MoreOfTheDefense()
    return [
        Term("Basic", 2, "15.32A"),
        *(term for feature, term in FEATURES.items() if feature in action.features),
        *(term for feature, term in RARE_FEATURES.items() if feature in more.features),
        Term("Isolation", isolation_dm(more.isolated, more.ic), "37.72" if more.ic else "15.33D"),
    ]


def attack_terms(action: AttackHex, naval_drm: int) -> list[Term]:
    more = action.attack or MoreOfTheAttack()
    cves = min(more.cves, action.ground)
    squadrons = min(3 * (action.air + cves) + more.nas, 9 * action.ground)
    fleet = 0  # each navy's limit counts what those with lower DRMs provide (21.526D)
    for drm, factors in sorted(
        [(naval_drm, more.fleet), *((navy.drm, navy.factors) for navy in more.navies)]
    ):
        fleet = min(fleet + factors, 3 * action.ground * max(min(drm, 3), 0))
    threes = (more.nas + more.bombarding) // 3
    offered = action.air + more.cves + threes
    return [
        Term("Ground factors", action.ground, "15.31"),
        Term("AAF", action.air, "18.551"),
        Term("CVEs", more.cves, "18.553"),
        Term(f"{more.nas} NAS and {more.bombarding} fleet factors, by threes", threes, "18.5521"),
        Term("Support beyond the limits", (squadrons + fleet) // 3 - offered, "18.554, 21.526"),
    ]


class Losses(NamedTuple):
    """`defender` is in printed factors; with `counting_dms`, in defensive strength."""

    attacker: int
    defender: int
    counting_dms: bool = False


class Battle(Value, frozen=True):
    """`units` are factors with their net DM. `air` is the defensive air's strength, and `factors` all
    the defender's printed ones. `stubborn` is a fight under 15.55."""

    attack: int
    defense: int
    units: tuple[tuple[int, int], ...]
    air: int
    factors: int
    ctl: int
    lower_ctl: int = 0
    stubborn: bool = False
    early_exploitation: bool = False

    def losses(self, result: str) -> Losses:
        match result:
            case "A" | "a":
                return Losses(min(self.defense if result == "A" else -(-self.defense // 2), self.attack), 0)
            case "Ex" if self.attack < self.defense:
                return Losses(self.attack, self.attack, counting_dms=True)
            case "Ex":
                return Losses(self.defense, self.factors)
            case "d":
                return Losses(0, -(-self.factors // 2))
            case "D":
                return Losses(0, self.factors)
        lost = self.air + sum(factors * max(dm - int(result[-1]), 0) for factors, dm in self.units)
        return Losses(min(lost, self.attack), self.factors)

    def outcome(self, result: str) -> tuple[str, Losses]:
        """What a result on the table becomes, when nobody has a choice (15.54, 15.55)."""
        if result == "Ex" and self.early_exploitation:
            result = "Ex-1"
        if self.stubborn and result in ("Ex-2", "D"):
            return self.held(result)
        return result, self.losses(result)

    def held(self, result: str) -> tuple[str, Losses]:
        """The exchange that a stubborn defense forces. The lower CTL counts while its units last (15.551)."""
        best = 2 if result == "Ex-2" else 3
        high, low = (f"Ex-{max(min(ctl, best), 1)}" for ctl in (self.ctl, self.ctl - bool(self.lower_ctl)))
        lost = max(min(self.losses(low).attacker, self.lower_ctl), self.losses(high).attacker)
        return low, Losses(lost, self.factors)

    def printed(self, losses: Losses) -> int:
        """The fewest printed factors that meet the defender's loss."""
        if not losses.counting_dms:
            return losses.defender
        left, factors = losses.defender, 0
        for count, dm in sorted(self.units, key=lambda unit: -unit[1]):
            taken = min(count, max(-(-left // max(dm, 1)), 0))
            left, factors = left - taken * dm, factors + taken
        return min(factors + max(left, 0), self.factors)

    def words(self, losses: Losses) -> str:
        attacker = f"all {losses.attacker}" if losses.attacker == self.attack else losses.attacker
        defender = f"all {losses.defender}" if losses.defender == self.factors else losses.defender
        if losses.counting_dms:
            defender = f"{losses.defender} counting DMs"
        return f"attacker loses {attacker}, defender {defender}"
