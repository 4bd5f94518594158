"""The ways a battle ends, as rows of the kernels' results. `WINS_ONLY` is a win that captures nothing."""

ENDINGS = 6
CAPTURES, WINS_ONLY, DEFENDER_WINS, BOTH_DESTROYED, STALEMATE, RETREATS = range(ENDINGS)
CLEARS = ENDINGS  # a further row for an attacking fleet: its transports may unload
