"""The baseline for land battles: a plain compiled sweep, where each state tries each pair of hit counts.

It is O(n⁴) for each result of AA fire. It gives only the chance of a win, losing cheapest first.
"""

from itertools import product
from math import comb, prod

import numba
import numpy as np
from numpy.typing import NDArray

from games.combat.model import Contingent, Theatre, UnitType

Floats = NDArray[np.float64]


@numba.njit()
def _hit_table(values: Floats) -> Floats:
    """`table[left, hits]`, where `values` begin with the unit that is lost last."""
    table = np.zeros((len(values) + 1, len(values) + 1))
    table[0, 0] = 1.0
    for left in range(len(values)):
        for hits in range(left + 1):
            table[left + 1, hits] += table[left, hits] * (1 - values[left] / 6)
            table[left + 1, hits + 1] += table[left, hits] * values[left] / 6
    return table


@numba.njit()
def _sweep(attack: Floats, defence: Floats) -> float:
    """States count units left. Hits beyond a side's last unit are added up first."""
    mass = np.zeros((len(attack), len(defence)))
    mass[-1, -1] = 1.0
    for attackers in range(len(attack) - 1, 0, -1):
        for defenders in range(len(defence) - 1, 0, -1):
            visits = mass[attackers, defenders] / (1 - attack[attackers, 0] * defence[defenders, 0])
            scored = _capped(attack[attackers, : attackers + 1], defenders)
            taken = _capped(defence[defenders, : defenders + 1], attackers)
            for ours in range(len(taken)):
                row, chance = mass[attackers - ours], visits * taken[ours]
                for theirs in range(len(scored)):
                    row[defenders - theirs] += chance * scored[theirs]
    return float(mass[1:, 0].sum())


@numba.njit()
def _capped(hits: Floats, targets: int) -> Floats:
    capped = hits[: targets + 1].copy()
    capped[-1] += hits[targets + 1 :].sum()
    return capped


def _dearest_first(contingent: Contingent, lost: dict[str, int]) -> list[UnitType]:
    units = [
        contingent.types[id] for id, count in contingent.units.items() for _ in range(count - lost.get(id, 0))
    ]
    return sorted((unit for unit in units if unit.fights), key=lambda unit: -unit.cost)


def _attack_values(units: list[UnitType]) -> Floats:
    support, values = 0, []
    for unit in units:
        bonus = min(support, unit.supportable)
        support += unit.supports - bonus
        values.append(unit.attack + bonus)
    return np.array(values, np.float64)


def attacker_wins(theatre: Theatre) -> float:
    attacker, (defender,) = theatre.attacker, theatre.defenders
    defence = _hit_table(np.array([unit.defence for unit in _dearest_first(defender, {})], np.float64))
    hit = max(defender.types[id].anti_aircraft for id in defender.units) / 6
    planes = {id: count for id, count in attacker.units.items() if hit and attacker.types[id].domain == "air"}
    wins = 0.0
    for losses in product(*(range(count + 1) for count in planes.values())):
        lost = dict(zip(planes, losses, strict=True))
        chance = prod(
            comb(n, lost[id]) * hit ** lost[id] * (1 - hit) ** (n - lost[id]) for id, n in planes.items()
        )
        wins += chance * _sweep(_hit_table(_attack_values(_dearest_first(attacker, lost))), defence)
    return wins
