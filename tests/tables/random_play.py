"""Random games through the API, with the service's dice fixed by the same seed."""

import random

from games.tables.models import Game
from tests.api.client import new_game, problem
from tests.playing import random_action

TABLES = [
    {"scenario": "anniversary-1941", "research": True, "national_objectives": True},
    {"scenario": "anniversary-1942", "research": True, "round_limit": 1},
    {"scenario": "spring-1942", "bid": {"side": "allies", "auction": "sealed", "paid_as": "units"}},
    {"scenario": "classic", "round_limit": 2},
]


class RandomPlay:
    def __init__(self, seed):
        self.rng, self.host = random.Random(seed), new_game(**TABLES[seed % len(TABLES)])
        Game.objects.filter(pk=self.host.id).update(seed=f"{seed:064x}")
        self.reference, self.state = self.host.get("reference/"), self.host.state

    def act(self):
        """The answer to the next random action that is accepted."""
        while True:
            response = self.host.send(**random_action(self.rng, self.state, self.reference))
            if response.status_code == 200:
                return self._follow(response.json())
            problem(response)

    def undo(self):
        return self._follow(self.host.act("undo"))

    def _follow(self, done):
        self.state = done["state"]
        return done


def whole(phone, book):
    """Every line of a paged book, oldest first."""
    page = phone.get(f"{book}/?limit=40")
    lines = page["results"]
    while page["next"] is not None:
        page = phone.get(f"{book}/?limit=40&before={page['next']}")
        lines += page["results"]
    return lines[::-1]
