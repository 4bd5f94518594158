"""From an engagement to its odds: the sea battle, the landing, and any further waves."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import asdict

from games.combat.model import Orders
from games.combat.odds.answers import BattleOdds, TheatreOdds, WaveOdds
from games.combat.odds.kernels.endings import BOTH_DESTROYED, CAPTURES, RETREATS, WINS_ONLY
from games.combat.odds.land import Garrison, Landing
from games.combat.odds.limits import MAX_PRUNED
from games.combat.odds.sea import Anchorage
from games.combat.odds.tally import Fought, Toll
from games.combat.odds.waves import Wave

_FLOOR = 2e-14
_FLOOR_MILLISECONDS = 1.25  # what is pruned grows with the work, so a heavier battle starts lower
_LOWEST_FLOOR = 1e-21


def solve(waves: Sequence[Wave], defender: Orders, milliseconds: float) -> BattleOdds:
    """Chances under a floor are pruned. If they add up to too much, it tries again with a lower floor."""
    floor = _FLOOR * min(1.0, _FLOOR_MILLISECONDS / milliseconds)
    while (odds := _solve(waves, defender, floor)).pruned > MAX_PRUNED and floor > _LOWEST_FLOOR:
        floor *= MAX_PRUNED / odds.pruned / 4
    return odds


def _solve(waves: Sequence[Wave], defender: Orders, floor: float) -> BattleOdds:
    engagement, orders = waves[0]
    if engagement.land is None:
        assert engagement.sea
        anchorage = Anchorage(engagement.sea, defender, engagement.rules, floor)
        met = [(anchorage.meet(*wave), anchorage.toll()) for wave in waves]
        return odds_of_waves(met, final=[WINS_ONLY, BOTH_DESTROYED])
    sea, landings = None, [Landing()]
    if engagement.sea:
        anchorage = Anchorage(engagement.sea, defender, engagement.rules, floor)
        sea = odds_of_theatre([anchorage.meet(engagement, orders)], anchorage.toll(), final=[])
        landings = anchorage.landings
    garrison = Garrison(engagement.land, defender, engagement.rules, floor)
    met = [(garrison.meet(engagement, orders, landings), garrison.toll())]
    met += [(garrison.meet(*wave, [Landing()]), garrison.toll()) for wave in waves[1:]]
    return odds_of_waves(met, final=[CAPTURES], sea=sea)


def odds_of_waves(
    met: Sequence[tuple[Fought, Toll]], final: list[int], sea: TheatreOdds | None = None
) -> BattleOdds:
    """From each wave, and what it left of the defender."""
    waves = tuple(_wave_odds(*wave) for wave in met) if len(met) > 1 else ()
    whole = odds_of_theatre([fought for fought, _ in met], met[-1][1], final)
    return BattleOdds(**asdict(whole), sea=sea, waves=waves)


def odds_of_theatre(fought: Sequence[Fought], defender: Toll, final: list[int]) -> TheatreOdds:
    """No further wave follows one of the `final` endings."""
    endings = fought[-1].endings.copy()
    for wave in fought[:-1]:
        endings[final] += wave.endings[final]
    captures, wins_only, defender_wins, both_destroyed, stalemate, retreats = np.minimum(
        endings, 1.0
    ).tolist()
    return TheatreOdds(
        attacker_wins=min(1.0, captures + wins_only),
        defender_wins=defender_wins,
        both_destroyed=both_destroyed,
        stalemate=stalemate,
        retreats=retreats,
        captures=captures,
        pruned=max(0.0, 1.0 - float(endings.sum())),
        rounds=float(sum(wave.rounds for wave in fought)),
        attacker=fought[0].attacker.odds(),
        defender=defender.odds(),
    )


def _wave_odds(wave: Fought, defender: Toll) -> WaveOdds:
    endings = wave.endings.tolist()
    return WaveOdds(
        fought=sum(endings),
        attacker_wins=endings[CAPTURES] + endings[WINS_ONLY],
        captures=endings[CAPTURES],
        retreats=endings[RETREATS],
        attacker=wave.attacker.odds(),
        defender=defender.odds(),
    )
