"""Which battles can be weighed after each round. It needs no numerical code."""

from collections.abc import Sequence

from games.combat.odds.reach import beyond_the_solver
from games.combat.odds.swing import Stakes, unpriced
from games.combat.odds.waves import Wave
from games.core.refusal import Refusal, Refused, malformed

MAX_MILLISECONDS = 20_000
TOO_LARGE = Refusal(
    "too-complex", "This battle is too large to weigh exactly after each round.", ground="malformed"
)


def check_weighable(waves: Sequence[Wave], stakes: Stakes) -> None:
    if because := beyond_the_solver(waves):
        raise malformed(
            f"A retreat by the odds needs exact odds, and a battle with {because[0]} has none.",
            "beyond-the-solver",
        )
    if any(wave.orders.retreat_when_best for wave in waves) and (units := unpriced(waves, stakes)):
        raise malformed(
            f"The best retreat is weighed in IPCs, and the cost of {units[0].plural} is not known.",
            "unpriced",
        )


def affordable(milliseconds: float) -> float:
    if milliseconds > MAX_MILLISECONDS:
        raise Refused(TOO_LARGE)
    return milliseconds
