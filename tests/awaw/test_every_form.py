"""Forms filled in at random: each action can be entered through one, and no values crash any."""

import random
from collections import Counter

import pytest

from games.core.codec import to_json
from games.core.refusal import Refusal
from tests.awaw.campaigning import TEST_POWERS, Game
from tests.awaw.every_action import EVERYDAY, copy_of, in_the_first_year, on_its_occasion
from tests.awaw.filling import filled, offered, tried
from tests.awaw.occasions import OCCASIONS

TURNS, ORDERS_A_TURN = 10, 30
EUROPE = {power: TEST_POWERS[power] for power in ("germany", "britain", "russia")}


def test_every_everyday_action_can_be_entered_through_its_form():
    assert EVERYDAY - in_the_first_year().keys() == set(), (
        "If a form needs an occasion, add it to occasions.py."
    )


@pytest.mark.parametrize("kind", OCCASIONS)
def test_every_other_action_can_be_entered_through_its_form_on_its_occasion(kind):
    game, order = on_its_occasion(kind)
    copy_of(game).do(**order)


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
