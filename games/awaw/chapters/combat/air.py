"""Air combat (19)."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.levels import Level, Strength, air_drm, entered_or
from games.awaw.chapters.combat.opponents import asking, engage, kamikazes_possible, opponents
from games.awaw.chapters.combat.tables import AirLosses, air_combat_result, share_losses
from games.awaw.chapters.combat.weather import (
    WEAKER_AIR,
    NamedZone,
    WinterZone,
    effect_on,
    winter_term,
    zone_choices,
)
from games.awaw.orders import Few, Order, Rolls
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.forms import Form, form, titled
from games.core.values import Name, Value
from games.core.working import Term

AirTrait = Literal["elite", "interceptors", "british-naval", "partial-supply"]
AirDefense = Literal["ordinary", "cap", "cover"]
TRAITS: dict[AirTrait, Term] = {
    "elite": Term("Elite Japanese naval air", 1, "19.31"),
    "interceptors": Term("Interceptors", 1, "19.31"),
    "british-naval": Term("British naval air", -1, "19.31"),
}
TRAIT_LABELS = {trait: term.label for trait, term in TRAITS.items()} | {"partial-supply": "Partial supply"}
DEFENSES: dict[AirDefense, str] = {
    "ordinary": "Over land",
    "cap": "Combat air patrol",
    "cover": "Air cover, or a surprised CAP",
}
Traits = Annotated[tuple[AirTrait, ...], titled("Its lowest DRM is that of", max_length=4)]
Kamikazes = Annotated[bool, titled("The attackers are kamikazes")]
OtherAirDrm = Annotated[
    Level, titled("Air Nationality DRM", "If it is not the power's own: a minor country's, say.")
]


class AirType(Value, frozen=True):
    name: Name
    count: Strength


class MoreOfAnAirForce(Value, frozen=True):
    traits: Traits = ()
    jets: Annotated[Few, titled("Jet factors")] = 0
    drm: OtherAirDrm | None = None
    types: Annotated[
        tuple[AirType, ...], titled("Types that share losses", "List the lower DRMs first.", max_length=8)
    ] = ()


class FightInTheAir(Order, frozen=True, tag="fight_in_the_air"):
    """One round of air combat. Real dice: the attacker's two, then the defender's."""

    power: Annotated[MajorPower, titled("Attacker")]
    strength: Annotated[
        Strength, titled("Attacking factors", "With naval air, count squadrons: 3 to an AAF.")
    ]
    enemy: Annotated[MajorPower, titled("Defender")]
    enemy_strength: Annotated[Strength, titled("Defending factors")]
    defense: Annotated[AirDefense, titled("The defender flies")] = "ordinary"
    kamikazes: Kamikazes = False
    zone: NamedZone | None = None
    attackers: Annotated[MoreOfAnAirForce, titled("Attacker's jets, DRM and types")] | None = None
    defenders: Annotated[MoreOfAnAirForce, titled("Defender's jets, DRM and types")] | None = None
    rolls: Rolls | None = None


def air_force_drm(
    game: Play, power: MajorPower, enemy: MajorPower, traits: Container[AirTrait], zone: WinterZone | None
) -> list[Term]:
    return [
        *air_drm(game, power, enemy, "partial-supply" in traits),
        *(term for trait, term in TRAITS.items() if trait in traits),
        winter_term(effect_on(game, power, zone), WEAKER_AIR, "34.41"),
    ]


def require_japan(game: Play, power: MajorPower) -> None:
    if power != "japan":
        game.refuse("not-japan", "Only Japan has kamikazes.", "17.41")


@dataclass(frozen=True, slots=True)
class Volley:
    """One side's roll against the other."""

    label: str
    strength: int
    modifier: int
    target: str
    target_strength: int
    types: tuple[AirType, ...]
    aborts: Literal["apply", "ignored", "eliminate"] = "apply"

    def losses(self, pips: int) -> AirLosses:
        eliminated, aborted = air_combat_result(self.strength, pips + self.modifier)
        eliminated += aborted * (self.aborts == "eliminate")
        return AirLosses(eliminated, aborted * (self.aborts == "apply")).among(self.target_strength)

    def words(self, pips: int) -> str:
        return f"{self.losses(pips)} for {self.target}"


def _drm(game: Play, action: FightInTheAir, side: str, force: MoreOfAnAirForce) -> int:
    power, enemy, strength = action.power, action.enemy, action.strength
    if side == "defender":
        power, enemy, strength = enemy, power, action.enemy_strength
    if force.types and sum(kind.count for kind in force.types) != strength:
        game.refuse("types-do-not-add-up", f"The {side}'s types must add up to {strength}.", "19.6")
    terms = entered_or(force.drm, air_force_drm(game, power, enemy, force.traits, action.zone))
    return game.add_up(f"{side}-drm", f"{NAMES[power]}: Air Nationality DRM", "19.31A", terms)


def fight_in_the_air(game: Play, action: FightInTheAir) -> None:
    ours, theirs = action.attackers or MoreOfAnAirForce(), action.defenders or MoreOfAnAirForce()
    us, them, own, other = NAMES[action.power], NAMES[action.enemy], action.strength, action.enemy_strength
    game.say(f"Air combat: {us} with {own}, {them} with {other}")
    if action.kamikazes:
        require_japan(game, action.power)
    at_sea = action.defense != "ordinary"
    engage(game, "sea" if at_sea else "air", action.power, action.enemy)
    if at_sea and (other > 8 or own > other):
        game.forbid(
            "too-many-engage", "Over ships, up to eight squadrons engage no more than their number.", "23.415"
        )
    drm = _drm(game, action, "attacker", ours)
    enemy_drm = _drm(game, action, "defender", theirs)
    terms = [
        Term(f"DRM {drm} against {enemy_drm}", drm - enemy_drm, "19.31A"),
        Term("Jets", ours.jets - theirs.jets, "19.31B"),
        Term("Combat air patrol", -1 if action.defense == "cap" else 0, "19.31C"),
    ]
    modifier = game.add_up("modifier", "Attacker's modifier, and the defender's reversed", "19.31", terms)
    attack = Volley(us, own, modifier, them, other, theirs.types, "ignored" if at_sea else "apply")
    # What exceeds the squadrons engaged falls on the rest of an air strike (23.416A).
    defense = Volley(them, other, -modifier, us, 999 if at_sea else own, ours.types)
    # Kamikazes do not fire, and those that would abort are eliminated (17.47E).
    volleys = [replace(defense, aborts="eliminate")] if action.kamikazes else [attack, defense]
    for volley in volleys:
        game.show_odds(volley.label, 2, volley.words)
    results = []
    for volley in volleys:
        losses = volley.losses(game.throw(volley.label, 2, volley.words, volley.modifier))
        results.append(f"{losses} for {volley.target}")
        shares = share_losses([kind.count for kind in volley.types], losses)
        for kind, share in zip(volley.types, shares, strict=True):
            game.say(f"{volley.target}, {kind.name}: {share} (19.6)")
    game.headline(f"Air combat: {'; '.join(results)}")


def roll_form(game: Campaign) -> Form:
    labels = {"defense": DEFENSES, "attackers.traits": TRAIT_LABELS, "defenders.traits": TRAIT_LABELS}
    zones = zone_choices(game, WEAKER_AIR)
    asked = asking(opponents(game, "air"), {**labels, "zone": zones})
    without = ["zone"] * (not zones) + ["kamikazes"] * (not kamikazes_possible(game))
    return form(FightInTheAir, "Roll on the Air Combat Table", "19", without=without, **asked)


def air_over_ships_form(game: Campaign) -> Form:
    defenses = {defense: words for defense, words in DEFENSES.items() if defense != "ordinary"}
    labels = {"defense": defenses, "attackers.traits": TRAIT_LABELS, "defenders.traits": TRAIT_LABELS}
    asked = asking(opponents(game, "sea"), labels, defense="cap")
    without = ["zone"] + ["kamikazes"] * (not kamikazes_possible(game))
    hint = "Give only the squadrons that engage."
    return form(FightInTheAir, "Air combat over ships", "23.415", hint=hint, without=without, **asked)
