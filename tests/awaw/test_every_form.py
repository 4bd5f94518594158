"""A walk through a campaign that sends random values to every form on offer."""

import random
from collections import Counter

import pytest

from games.core.codec import to_json
from games.core.refusal import Refusal
from tests.awaw.campaigning import TEST_POWERS, Game
from tests.awaw.filling import filled, offered, tried

TURNS, ORDERS_A_TURN = 10, 30
EUROPE = {power: TEST_POWERS[power] for power in ("germany", "britain", "russia")}


@pytest.mark.parametrize(
    ("seed", "date", "powers"), [(1, "fall 1939", None), (2, "summer 1942", None), (3, "winter 1943", EUROPE)]
)
def test_no_values_crash_a_form_or_leave_a_record_that_an_import_would_refuse(seed, date, powers):
    rng, game, sent, entered = random.Random(seed), Game(date, only=powers), Counter(), set()
    for _ in range(TURNS):
        forms = {}
        for faction in rng.sample(sorted(game.engine.outline.factions), 2):
            for kind, some in offered(game, faction).items():
                forms.setdefault(kind, {})[faction] = some
        for kind in sorted(forms, key=lambda kind: (kind in entered, sent[kind], kind))[:ORDERS_A_TURN]:
            for _ in range(3):
                form = rng.choice(forms[kind][rng.choice(sorted(forms[kind]))])
                order = filled(rng, form, wild=0.15) | (
                    {"override": "At random"} if rng.random() < 0.6 else {}
                )
                sent[kind] += 1
                to_json(tried(game, order | {"preview": True}))
                if not isinstance(outcome := tried(game, order), Refusal):
                    state = game.state
                    for event in outcome.events:
                        game.engine.check(state, event)
                        state = game.engine.evolve(state, event)
                    game.enter(order)
                    entered.add(kind)
        game.do("next_turn", override="At random")
    assert len(entered) > len(sent) * 0.6
