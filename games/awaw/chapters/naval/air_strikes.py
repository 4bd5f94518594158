"""Air attacks on ships: surprise, air defense and the attack itself (23)."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.air import (
    TRAIT_LABELS,
    AirTrait,
    Kamikazes,
    OtherAirDrm,
    Traits,
    air_force_drm,
    require_japan,
)
from games.awaw.chapters.combat.levels import Strength, entered_or
from games.awaw.chapters.combat.opponents import asking, engage, kamikazes_possible, opponents
from games.awaw.chapters.combat.tables import AirLosses
from games.awaw.chapters.combat.weather import WEAKER_AIR, NamedZone, zone_choices
from games.awaw.chapters.naval.common import SurpriseLevel, capped, lead_with, researched
from games.awaw.chapters.naval.damage import TARGETS, MoreOfTheTarget, Target, TargetKind
from games.awaw.chapters.naval.tables import air_defense_result, air_hits
from games.awaw.orders import Factors, Few, Order, Rolls
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.forms import Form, form, titled
from games.core.values import Value
from games.core.words import counted
from games.core.working import Term

Berth = Literal["at-sea", "in-port", "sunk-in-port"]
StrikeKind = Literal["naval", "army", "kamikaze"]
STRIKE_KINDS: dict[StrikeKind, str] = {"naval": "Naval air", "army": "Army air", "kamikaze": "Kamikazes"}
TOTAL_SURPRISE = 7
SURPRISE_EFFECTS = {1: "CAP has no modifier", 2: "air defense level -1", 3: "+1 to air attacks"}


class RollSurprise(Order, frozen=True, tag="roll_surprise"):
    enemy: Annotated[MajorPower, titled("Defender")]
    results: Annotated[int, titled("Search results on the group", ge=1, le=99)] = 1
    radar: Annotated[Few, titled("Radar results, if not as revealed")] | None = None
    rolls: Rolls | None = None


class MoreAirDefenses(Value, frozen=True):
    cves: Annotated[Few, titled("CVEs, among those factors")] = 0
    giants: Annotated[Few, titled("Five-factor battleships and CVBs")] = 0
    transports: Annotated[bool, titled("Transports, with no other ships")] = False
    places: Annotated[Few, titled("Cities and ports")] = 0
    ground: Annotated[Few, titled("Flak factors, airbases, objectives, anchors")] = 0
    fortification: Annotated[int, Meta(ge=0, le=2, description="1, or 2 for a fortress.")] = 0
    research: Annotated[Few, titled("Air defense results, if not as revealed")] | None = None


class RollAirDefense(Order, frozen=True, tag="roll_air_defense"):
    power: Annotated[MajorPower, titled("Defender")]
    factors: Annotated[
        Factors, titled("Naval factors", "Not submarines or transports. 0 for an unprotected supply line.")
    ]
    attackers: Annotated[Strength, titled("Attacking squadrons")]
    kamikazes: Kamikazes = False
    surprise: SurpriseLevel = 0
    more: Annotated[MoreAirDefenses, titled("CVEs, big ships, port defenses")] | None = None
    rolls: Rolls | None = None


class MoreOfAnAirStrike(Value, frozen=True):
    traits: Traits = ()
    zone: NamedZone | None = None
    expansions: Annotated[Few, titled("Increases of the kamikaze force pool")] = 0
    drm: OtherAirDrm | None = None


class StrikeShips(Order, frozen=True, kw_only=True, tag="strike_ships"):
    """The air squadrons that got through attack one target."""

    power: Annotated[MajorPower, titled("Attacker")]
    air: Annotated[StrikeKind, titled("With")] = "naval"
    squadrons: Annotated[Strength, Meta(description="Against a port, an AAF counts as one.")]
    enemy: Annotated[MajorPower, titled("Defender")]
    target: TargetKind = "light"
    berth: Annotated[Berth, titled("The target is")] = "at-sea"
    surprise: SurpriseLevel = 0
    more: Annotated[MoreOfAnAirStrike, titled("The attacker's DRM")] | None = None
    ships: Annotated[MoreOfTheTarget, titled("The target's damage, numbers and DRM")] | None = None
    rolls: Rolls | None = None


def surprise_words(level: int) -> str:
    effects = [words for least, words in SURPRISE_EFFECTS.items() if level >= least]
    if level >= TOTAL_SURPRISE:
        effects.append("no defending air engages; damage brings a critical hit roll")
    elif level > 3:
        effects.append(f"defending squadrons engaged -{level - 3}")
    return f"level {min(level, TOTAL_SURPRISE)} ({'; '.join(effects)})" if effects else "none"


def surprise_terms(game: Campaign, action: RollSurprise) -> list[Term]:
    return [
        capped("Further search results", action.results - 1, 2, "23.74122A"),
        Term("Radar", -researched(game, "radar", action.enemy, action.radar), "23.74122B"),
    ]


def roll_surprise(game: Play, action: RollSurprise) -> None:
    game.say(f"A surprise air strike on {NAMES[action.enemy]}")
    modifier = game.add_up("modifier", "Die modifier", "23.7413", surprise_terms(game, action))
    level = game.resolve("Surprise", 1, lambda die: surprise_words(die + modifier), modifier) + modifier
    lead_with(game, f"Surprise level {min(level, TOTAL_SURPRISE)}" if level > 0 else "No surprise")


def air_defense_terms(game: Campaign, action: RollAirDefense) -> list[Term]:
    more = action.more or MoreAirDefenses()
    factors = action.factors + 2 * more.cves
    return [
        Term(f"{counted(factors, 'naval factor')}, by tens, a CVE as three", -(-factors // 10), "23.4211"),
        Term("Five-factor battleships and CVBs", more.giants, "23.42"),
        Term("Cities and ports", 2 * more.places, "23.4212A"),
        Term("Flak, airbases, objectives, anchors", more.ground, "23.4212B"),
        Term("Fortification", more.fortification, "23.4212C"),
        Term("Research", researched(game, "air-defense", action.power, more.research), "23.4213"),
        Term("Surprise", -(action.surprise >= 2), "23.7413"),
    ]


def air_defense_words(level: int, attackers: int, kamikazes: bool = False) -> Callable[[int], str]:
    def words(pips: int) -> str:
        losses = air_defense_result(level, pips).among(attackers)
        if kamikazes:  # they never abort (23.423)
            losses = AirLosses(losses.eliminated, 0)
        return f"{losses}, leaving {attackers - sum(losses)}"

    return words


def strike_terms(ours: int, theirs: int, naval_air_at_sea: bool, surprise: int) -> list[Term]:
    return [
        Term(f"DRM {ours} against {theirs}", ours - theirs, "23.441"),
        Term("Naval air, at sea", int(naval_air_at_sea), "23.441C"),
        Term("Surprise", int(surprise >= 3), "23.441D"),
    ]


def roll_air_defense(game: Play, action: RollAirDefense) -> None:
    more = action.more or MoreAirDefenses()
    attackers = counted(action.attackers, "kamikaze" if action.kamikazes else "squadron")
    if more.cves + more.giants > action.factors:
        game.refuse("too-few-factors", "Count the CVEs and big ships among the naval factors too.", "23.4211")
    if not (action.factors or more.transports or more.places or more.ground or more.fortification):
        game.say(f"{NAMES[action.power]}: no air defense, against {attackers}")
        game.say("An unprotected supply line or a submarine never rolls, whatever the research (23.4211D)")
        return
    terms = air_defense_terms(game, action)
    level = min(game.add_up("level", "Air defense level", "23.42", terms), 999)
    game.say(f"{NAMES[action.power]}: air defense of level {max(level, 0)}, against {attackers}")
    if level < 1:
        game.say("There is no roll (23.4211D)")
        return
    words = air_defense_words(level, action.attackers, action.kamikazes)
    lead_with(game, words(game.resolve("Air defense", 2, words)))


def strike_ships(game: Play, action: StrikeShips) -> None:
    more, at_sea = action.more or MoreOfAnAirStrike(), action.berth == "at-sea"
    ships, sunk = action.ships or MoreOfTheTarget(), action.berth == "sunk-in-port"
    target = Target(action.target, ships, not at_sea, sunk, action.surprise >= TOTAL_SURPRISE)
    kamikazes = action.air == "kamikaze"
    if kamikazes:
        require_japan(game, action.power)
    engage(game, "sea", action.power, action.enemy)
    force = counted(action.squadrons, "kamikaze" if kamikazes else "squadron")
    game.say(f"{NAMES[action.power]} attacks {NAMES[action.enemy]} with {force} ({TARGETS[action.target]})")
    traits: tuple[AirTrait, ...] = (*more.traits, "elite") if kamikazes else more.traits  # 17.47H
    own = entered_or(more.drm, air_force_drm(game, action.power, action.enemy, traits, more.zone))
    ours = game.add_up("attacker-drm", "Air Nationality DRM", "23.441A", own)
    theirs = game.add_up(
        "target-drm", "Target's DRM", "23.441B", target.drm(game, action.enemy, action.power)
    )
    terms = [
        *strike_terms(ours, theirs, action.air != "army" and at_sea, action.surprise),
        Term("Increases of the kamikaze force pool", more.expansions * kamikazes, "17.47H"),
    ]
    modifier = game.add_up("modifier", "Dice modifier", "23.441", terms)
    # A kamikaze attacks as three squadrons (17.47G).
    target.suffer(game, partial(air_hits, action.squadrons * (3 if kamikazes else 1)), modifier)


def air_defense_form(game: Campaign) -> Form:
    without = ["kamikazes"] * (not kamikazes_possible(game))
    asked = opponents(game, "sea", defending=True)
    return form(RollAirDefense, "Air defense", "23.42", without=without, **asked)


def strike_form(game: Campaign) -> Form:
    zones, kamikazes = zone_choices(game, WEAKER_AIR), kamikazes_possible(game)
    kinds = {kind: words for kind, words in STRIKE_KINDS.items() if kamikazes or kind != "kamikaze"}
    traits = {trait: words for trait, words in TRAIT_LABELS.items() if trait != "interceptors"}
    labels = {"air": kinds, "target": TARGETS, "more.traits": traits, "more.zone": zones}
    without = ["more.zone"] * (not zones) + ["more.expansions"] * (not kamikazes)
    asked = asking(opponents(game, "sea"), labels)
    return form(StrikeShips, "Air attack on ships", "23.44", without=without, **asked)
