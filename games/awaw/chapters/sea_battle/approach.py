"""An air strike's way in: surprise, air combat and air defense (23.41, 23.42, 23.74)."""

from collections import Counter
from functools import partial
from typing import Annotated

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.tables import AirLosses, air_combat_result, share_losses
from games.awaw.chapters.naval.air_strikes import (
    TOTAL_SURPRISE,
    RollSurprise,
    air_defense_words,
    surprise_terms,
    surprise_words,
)
from games.awaw.chapters.naval.tables import air_defense_result
from games.awaw.chapters.sea_battle.air import LAND_BASED, air_drm, lowest_drm
from games.awaw.chapters.sea_battle.fight import (
    BattleOrder,
    Fight,
    Owed,
    step_form,
)
from games.awaw.chapters.sea_battle.records import (
    Group,
    SeaBattle,
    Squadrons,
    Strike,
    other,
)
from games.awaw.orders import Few, Rolls
from games.awaw.powers import Alliance
from games.core.forms import titled
from games.core.words import counted
from games.core.working import Term

MOST_ENGAGED = 8  # 23.415A


class FlyAirStrike(BattleOrder, frozen=True, tag="fly_air_strike"):
    """The rolls on a strike's way in. Real dice: surprise, the strike's fire, the defenders', and flak."""

    withheld: Annotated[Few, titled("Defending squadrons withheld")] = 0
    rolls: Rolls | None = None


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
    ours, theirs = lowest_drm(fight, side, strike.squadrons), lowest_drm(fight, other(side), defenders)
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
