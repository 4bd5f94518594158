"""What the odds say. Every chance is a share of all battles fought, from 0 to 1."""

from typing import Literal

from games.core.values import Value


class Histogram(Value, frozen=True):
    """`chances[n]` is the chance of `values[n]` up to `values[n] + width - 1`. The mean is exact."""

    mean: float
    values: tuple[int, ...]
    chances: tuple[float, ...]
    width: int = 1


class ForceOdds(Value, frozen=True):
    """What becomes of one side. Units that retreat or submerge survive; sunk cargo is among the IPCs lost."""

    survivors: Histogram
    ipcs_lost: Histogram
    mean_survivors: dict[str, float]  # by unit


class OutcomeChances(Value, frozen=True):
    """How a battle ends. The first five add up to 1; `captures` is the part of a win with a land unit."""

    attacker_wins: float
    defender_wins: float
    both_destroyed: float
    stalemate: float
    retreats: float
    captures: float


class WaveOdds(Value, frozen=True):
    """One of several attacks on one defender. Each chance, in `attacker` too, is a part of `fought`.

    `defender` is how the defence stands after this wave and those before it, in all battles.
    """

    fought: float
    attacker_wins: float
    captures: float
    retreats: float
    attacker: ForceOdds
    defender: ForceOdds


class TheatreOdds(OutcomeChances, frozen=True):
    """The odds in one territory or sea zone. Any chance may be too low by `pruned`, at most."""

    pruned: float
    rounds: float  # expected
    attacker: ForceOdds
    defender: ForceOdds


class Sampling(Value, frozen=True):
    """The odds are shares of `runs` battles on the battle board, `because` of these rules.

    Each chance is within `margin` of the truth at least 19 times in 20.
    """

    runs: int
    margin: float
    because: tuple[str, ...]


class Swing(Value, frozen=True):
    """The expected IPC swing for the attacker: `total` is the sum of the next three.

    `units` is the IPCs that the defender loses less the attacker's, at sea and in every wave. `territory` is
    its value times the chance to capture it. `counter_attack` takes off what that is expected to gain.
    `holds` is the chance to capture the territory and not lose it again.
    """

    total: float
    units: float
    territory: float
    counter_attack: float
    holds: float


class RetreatAdvice(Value, frozen=True):
    """The `best` choice, and the expected IPC swing from here on of each, counting `territory_value`.

    To `press` is to fight one more round, and then choose as well again.
    """

    best: Literal["press", "retreat"]
    press: float
    retreat: float
    territory_value: int


class BattleOdds(TheatreOdds, frozen=True):
    """Exact odds, unless `sampled`. In an assault they are the land battle's, and `sea` holds the sea
    battle before it. While any unit is `unpriced`, the IPCs lost leave it out and should not be shown, and
    there is no `swing`.

    With several waves the outcome is that of the last wave fought, `rounds` and `defender` cover them
    all, `attacker` is the first wave, and `waves` lists every one.
    """

    sea: TheatreOdds | None = None
    waves: tuple[WaveOdds, ...] = ()
    sampled: Sampling | None = None
    unpriced: tuple[str, ...] = ()
    swing: Swing | None = None


class RaidOdds(Value, frozen=True):
    """A bombing raid. `damage` is markers placed or IPCs taken, as the edition has it."""

    damage: Histogram
    bombers_lost: Histogram
    ipcs_lost: Histogram


class UnitsNeeded(Value, frozen=True):
    """The fewest `extra` units that reach the chance asked for, and the `chance` and `odds` they give.

    `extra` is null when even the most allowed fall short; the rest then describes that many.
    """

    extra: int | None
    chance: float
    odds: BattleOdds
