"""What the attacker may do where a round ends. Land and sea share it."""

import numpy as np
from numpy.typing import NDArray

from games.combat.odds.kernels.compiled import inlined

Bools = NDArray[np.bool_]

PRESS, CHOOSE, STOP = range(3)
TIE = 1e-9  # values this close are equal, and then the attack goes on


@inlined
def presses_on(move: int, pressing: float, stopping: float) -> bool:
    return move == PRESS or (move == CHOOSE and pressing >= stopping - TIE)
