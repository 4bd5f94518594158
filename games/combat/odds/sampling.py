"""Odds from many battles on the real battle board, for the rules that the exact solver does not know."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import sqrt

import numpy as np
from msgspec.structs import asdict, replace

from games.combat.battle import Battle, BattleResult, BattleSide, Outcome, UnitGroup, fight
from games.combat.battle.board import PowerTypes, types_by_power
from games.combat.model import Engagement, Orders, merged, worth
from games.combat.odds.answers import (
    BattleOdds,
    ForceOdds,
    Histogram,
    OutcomeChances,
    Sampling,
    TheatreOdds,
    WaveOdds,
)
from games.combat.odds.fighting import CHANCE_OF, fight_waves
from games.combat.odds.limits import SAMPLE_RUNS
from games.combat.odds.tally import histogram
from games.combat.odds.waves import Wave
from games.core.dice import PracticeDice

_MARGIN = 1.96 * sqrt(0.5 * 0.5 / SAMPLE_RUNS)


@dataclass(slots=True)
class _Toll:
    types: PowerTypes
    survivors: Counter[int] = field(default_factory=Counter)
    ipcs_lost: Counter[int] = field(default_factory=Counter)
    left: Counter[str] = field(default_factory=Counter)

    def add(self, left: Sequence[UnitGroup], lost: Iterable[UnitGroup]) -> None:
        self.survivors[sum(group.count for group in left)] += 1
        self.ipcs_lost[
            sum(g.count * worth(merged({g.unit: 1}, g.load), self.types[g.power]) for g in lost)
        ] += 1
        for group in left:
            self.left[group.unit] += group.count

    def odds(self) -> ForceOdds:
        means = {unit: count / SAMPLE_RUNS for unit, count in self.left.items()}
        return ForceOdds(_histogram(self.survivors), _histogram(self.ipcs_lost), means)


def _histogram(counts: Counter[int]) -> Histogram:
    return histogram(np.bincount(list(counts) or [0], list(counts.values()) or [0]) / SAMPLE_RUNS)


def _left(side: BattleSide) -> list[UnitGroup]:
    return [*side.stacks, *(group for group in side.aside if group.fate in ("escaped", "retreated"))]


def _lost(side: BattleSide) -> list[UnitGroup]:
    return [group for group in side.aside if group.fate == "lost"]


def sample(waves: Sequence[Wave], defender: Orders, because: tuple[str, ...]) -> BattleOdds:
    """Each run has its own seed, so a question always gets the same answer.

    An assault's sea battle is fought again with the same dice, alone, to tell its toll from the land's.
    """
    first, orders = waves[0]
    at_sea = Engagement(first.rules, sea=first.sea) if first.sea and first.land else None
    main, sea = _Theatre(waves), _Theatre([Wave(at_sea or first)])
    for run in range(SAMPLE_RUNS):
        battles = fight_waves(waves, defender, PracticeDice(run))
        if at_sea:
            afloat = fight(at_sea, orders, defender, PracticeDice(run))
            sea.add([afloat])
            battles[0] = _since(afloat, battles[0])
        main.add(battles)
    return BattleOdds(
        **asdict(main.odds()),
        sea=sea.odds() if at_sea else None,
        waves=main.waves() if len(waves) > 1 else (),
        sampled=Sampling(SAMPLE_RUNS, _MARGIN, because),
    )


def _since(afloat: Battle, ashore: Battle) -> Battle:
    """The land battle without the units that had left the board at sea."""

    def side(before: BattleSide, after: BattleSide) -> BattleSide:
        aside = list(after.aside)
        for at, gone in enumerate(before.aside):  # groups are set aside in order
            aside[at] = replace(aside[at], count=aside[at].count - gone.count)
        return replace(after, aside=tuple(aside))

    return replace(
        ashore,
        attacker=side(afloat.attacker, ashore.attacker),
        defender=side(afloat.defender, ashore.defender),
    )


class _Theatre:
    def __init__(self, waves: Sequence[Wave]) -> None:
        self._attackers = [_Toll(types_by_power(engagement, "attacker")) for engagement, _ in waves]
        self._defender = _Toll(types_by_power(waves[0].engagement, "defender"))
        self._outcomes: list[list[tuple[BattleResult, bool]]] = [[] for _ in waves]
        self._counts: Counter[str] = Counter()

    def add(self, battles: Sequence[Battle]) -> None:
        outcomes: list[Outcome] = [battle.outcome for battle in battles if battle.outcome]
        for battle, outcome, toll, ends in zip(
            battles, outcomes, self._attackers, self._outcomes, strict=False
        ):
            toll.add(_left(battle.attacker), _lost(battle.attacker))
            ends.append((outcome.result, outcome.captured))
            self._counts["rounds"] += outcome.rounds
        self._defender.add(
            _left(battles[-1].defender), (g for battle in battles for g in _lost(battle.defender))
        )
        self._counts[CHANCE_OF[outcomes[-1].result]] += 1
        self._counts["captures"] += outcomes[-1].captured

    def odds(self) -> TheatreOdds:
        means = {
            name: self._counts[name] / SAMPLE_RUNS for name in (*OutcomeChances.__struct_fields__, "rounds")
        }
        return TheatreOdds(
            **means, pruned=0.0, attacker=self._attackers[0].odds(), defender=self._defender.odds()
        )

    def waves(self) -> tuple[WaveOdds, ...]:
        return tuple(
            WaveOdds(
                len(ends) / SAMPLE_RUNS,
                sum(result == "attacker-wins" for result, _ in ends) / SAMPLE_RUNS,
                sum(captured for _, captured in ends) / SAMPLE_RUNS,
                toll.odds(),
            )
            for ends, toll in zip(self._outcomes, self._attackers, strict=True)
        )
