"""For each type of action, a game and an order from one of its forms that it accepts with no override."""

import copy
import random
from collections import Counter
from functools import cache

from games.core.refusal import Refusal
from tests.awaw import occasions_at_sea  # noqa: F401
from tests.awaw.campaigning import Game
from tests.awaw.filling import filled, offered, tried
from tests.awaw.occasions import OCCASIONS
from tests.awaw.twins import ORDERS

TURNS, FILLINGS = 10, 300
BUTTONS = {"next_turn", "go_to_phase", "withdraw_readiness"}  # the app draws these from the view
EVERYDAY = ORDERS.keys() - OCCASIONS.keys() - BUTTONS


def forms_on_offer(game):
    forms = {}
    for faction in sorted(game.engine.outline.factions):
        for kind, some in offered(game, faction).items():
            forms.setdefault(kind, []).extend(some)
    return forms


def accepted(game, forms, fillings=FILLINGS):
    """An order from one of these forms that needs no override, or else None; and the refusals on the way."""
    rng, refusals = random.Random(0), Counter()
    for _ in range(fillings):
        order = filled(rng, rng.choice(forms))
        if not isinstance(outcome := tried(game, order), Refusal):
            return order, refusals
        refusals[outcome.message] += 1
    return None, refusals


def copy_of(game):
    other = copy.copy(game)
    other.dice = copy.deepcopy(game.dice)
    return other


@cache
def in_the_first_year():
    """By type, as far as one entry leads to another in a campaign's first turns."""
    game, found = Game(), {}
    for _ in range(TURNS):
        for _ in range(2):
            for kind, forms in sorted(forms_on_offer(game).items()):
                if kind in EVERYDAY - found.keys() and (order := accepted(game, forms, 20)[0]):
                    found[kind] = copy_of(game), order
                    game.do(**order)
        game.do("next_turn", override="At random")
    return found


@cache
def on_its_occasion(kind):
    game = OCCASIONS[kind]()
    order, refusals = accepted(game, forms_on_offer(game)[kind])
    assert order, refusals
    return game, order
