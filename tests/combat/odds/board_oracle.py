"""The battle board's own exact odds: every roll it asks for is answered with every possible result.

The positions it reaches form a Markov chain, solved by plain linear algebra with nothing of the solver.
"""

from collections import Counter, defaultdict
from itertools import product
from math import prod

import msgspec
import numpy as np
from msgspec.structs import asdict, replace

from games.combat import battle as board
from games.core.dice import NoDice


class TooManyPositions(Exception):
    pass


def board_outcomes(engagement, attacker, defender, most_positions=1500):
    """Every final position with its chance, and the expected rounds of each stage."""
    orders = {
        "attacker": board.StandingOrders(**asdict(attacker)),
        "defender": board.StandingOrders(**asdict(defender)),
    }
    banzai = engagement.land.tactics.banzai if engagement.land else 0
    last_round = max(attacker.retreat_after_round or 1, banzai + 1)  # later rounds are all alike
    positions, numbers, moves = [], {}, []

    def number(battle, happenings):
        happenings = list(happenings)
        while battle.prompt and not isinstance(battle.prompt, board.RollPrompt):
            answer = board.answer_by_orders(engagement, battle, orders[battle.prompt.role])
            battle, more = board.advance(engagement, battle, answer, NoDice())
            happenings += more
        battle = replace(battle, round=min(battle.round, last_round))
        key = position_key(battle)
        if key not in numbers:
            numbers[key] = len(positions)
            positions.append(battle)
        if len(positions) > most_positions:
            raise TooManyPositions
        return numbers[key], Counter(h.stage for h in happenings if isinstance(h, board.RoundBegan))

    _, rounds = number(*board.begin(engagement))
    for source, battle in enumerate(positions):
        for answer, chance in every_roll(battle.prompt) if battle.prompt else ():
            target, begun = number(*board.advance(engagement, battle, answer, NoDice()))
            moves.append((source, target, chance, begun))

    chain = np.identity(len(positions))
    for source, target, chance, _ in moves:
        chain[target, source] -= chance
    visits = np.linalg.solve(chain, np.identity(len(positions))[0])
    for source, _, chance, begun in moves:
        for stage, count in begun.items():
            rounds[stage] += visits[source] * chance * count
    return [(battle, visits[at]) for at, battle in enumerate(positions) if battle.outcome], rounds


def every_roll(prompt):
    if prompt.fire == "morale":
        return [(board.RollAnswer(faces=(face,)), 1 / 6) for face in range(1, 7)]
    return [
        (board.RollAnswer(hits=tuple(hits for hits, _ in results)), prod(chance for _, chance in results))
        for results in product(*(_hits(p.pool).items() for p in prompt.pools))
    ]


def position_key(battle):
    sides = [
        sorted(map(msgspec.json.encode, (*s.stacks, *s.aside))) for s in (battle.attacker, battle.defender)
    ]
    result = battle.outcome and battle.outcome.result
    return repr(
        (battle.stage, battle.round, battle.step, battle.landed, battle.sea_result, battle.aim, result, sides)
    )


def _hits(pool):
    if pool.low_luck:
        faces = Counter(pool.score((face,)) for face in range(1, 7))
        return {hits: count / 6 for hits, count in faces.items()}
    chances = {0: 1.0}
    for shots in pool.shots:
        miss = (1 - shots.hits_on / 6) ** shots.dice
        for _ in range(shots.count):
            before, chances = chances, defaultdict(float)
            for hits, chance in before.items():
                chances[hits] += chance * miss
                chances[hits + 1] += chance * (1 - miss)
    return {hits: chance for hits, chance in chances.items() if chance}
