"""Refusing tactics, rockets and submarine pens that a battle cannot have."""

from games.combat.battle.pieces import BattleStage
from games.combat.model import Contingent, Engagement, Kamikaze, Theatre, UnitType, merged
from games.combat.transports import on_foot
from games.core.refusal import illegal, malformed


def check_special(engagement: Engagement, theatre: Theatre, stage: BattleStage) -> None:
    tactics, doctrine = theatre.tactics, engagement.rules.doctrine
    for used, known, name in (
        (tactics.banzai, doctrine.banzai, "banzai attacks"),
        (tactics.kamikaze, doctrine.kamikaze, "kamikaze attacks"),
        (tactics.marines, doctrine.marines, "marines"),
        (tactics.first_to_lose, doctrine.attacker_picks_loser, "choice of which defender loses first"),
    ):
        if used and not known:
            raise illegal("no-such-tactic", f"These rules have no {name}.")
    if tactics.first_to_lose not in (None, *(defender.power for defender in theatre.defenders)):
        raise illegal("not-in-battle", f"{tactics.first_to_lose!r} cannot lose first: it is not defending.")
    if doctrine.bombers_only_carry and any(engagement.paratroopers.values()):
        raise malformed("Bombers that drop paratroopers do not fight: list the paratroopers as attackers.")
    if tactics.kamikaze:
        _check_kamikaze(theatre, tactics.kamikaze)
    if stage == "land":
        _check_infantry(engagement, theatre)
    elif tactics.banzai or tactics.marines or theatre.aim:
        raise illegal("not-at-sea", "Banzai attacks, marines and AA guns belong to a battle on land.")
    else:
        _check_pen(engagement, theatre)
    for contingent in (theatre.attacker, *theatre.defenders):
        for unit in merged(contingent.rockets):
            if stage == "sea" or unit not in contingent.types or not contingent.types[unit].rockets:
                raise illegal("no-rockets", "Only an AA gun with rockets fires into an adjacent territory.")


def _units(*contingents: Contingent) -> list[UnitType]:
    return [c.types[unit] for c in contingents for unit, count in c.units.items() for _ in range(count)]


def _check_kamikaze(theatre: Theatre, kamikaze: Kamikaze) -> None:
    if not any(unit.id == kamikaze.plane and unit.domain == "air" for unit in _units(theatre.attacker)):
        raise illegal("no-kamikaze", "The kamikaze must be one of the attacking planes.")
    owners = [d for d in theatre.defenders if kamikaze.target_power in (None, d.power)]
    targets = [unit for unit in _units(*owners) if unit.id == kamikaze.target and unit.fights]
    if not targets:
        raise illegal("no-target", "The kamikaze's target must be one of the defending units.")
    if targets[0].shelters and len(_units(*theatre.defenders)) > 1:
        raise illegal("no-target", "Only an empty pen can be hit.")


def infantry_for(engagement: Engagement, land: Theatre) -> tuple[int, int]:
    """How many of the attacker's units could join a banzai attack, and how many could be marines."""
    fleet, marines = engagement.sea.attacker if engagement.sea else None, engagement.rules.doctrine.marines
    types = land.attacker.types | (fleet.types if fleet else {})
    landing = merged(engagement.seaborne, *(fleet.cargo if fleet else ()))
    infantry = {id: n for id, n in merged(land.attacker.units, landing).items() if on_foot(types[id])}
    plain = [id for id in infantry if marines and types[id].attack < marines.hits_on]
    return sum(infantry.values()), sum(landing.get(id, 0) for id in plain)


def _check_infantry(engagement: Engagement, land: Theatre) -> None:
    infantry, landing = infantry_for(engagement, land)
    if land.tactics.banzai and not infantry:
        raise illegal("no-infantry", "A banzai attack needs infantry.")
    if land.tactics.marines > landing:
        raise illegal("no-infantry", f"Marines are infantry that land from transports: there are {landing}.")


def _check_pen(engagement: Engagement, sea: Theatre) -> None:
    defenders = _units(*sea.defenders)
    pens = [unit for unit in defenders if unit.shelters]
    if not pens:
        return
    pen, inside = pens[0], [unit for unit in defenders if not unit.shelters]
    if engagement.land or any(unit.domain != "air" for unit in _units(sea.attacker)):
        raise illegal("only-planes", f"Only planes attack a {pen.name}, in a battle of its own.")
    if len(pens) > 1 or len(inside) > pen.shelters or not all(unit.submarine for unit in inside):
        raise illegal(
            "not-in-pen", f"A {pen.name} is attacked alone, with up to {pen.shelters} submarines inside it."
        )
