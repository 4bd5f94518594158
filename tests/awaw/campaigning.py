"""A campaign played through the rules alone. Opening figures that the rulebook lacks are test data."""

import msgspec

from games.awaw.engine import AWorldAtWar
from games.awaw.powers import FACTIONS
from games.awaw.setup import CampaignSetup
from games.awaw.state import CampaignState, Figured, Whispered
from games.core.codec import checked, from_json, to_json
from games.core.dice import NoDice, SeededDice
from games.core.engine import ALONE, Entrant
from games.core.refusal import Refusal

BASES = {
    "germany": 150,
    "italy": 50,
    "japan": 70,
    "britain": 120,
    "france": 60,
    "usa": 100,
    "russia": 60,
    "china": 40,
}
TEST_POWERS = {power: {"brps": base, "base": base} for power, base in BASES.items()}


class Game:
    """Begins in the set-up. `date` is as "fall 1939"; `powers` changes opening figures, `only` all."""

    def __init__(self, date="fall 1939", powers=None, seed="00" * 32, only=None, **options):
        season, year = date.split()
        options |= {
            "date": {"season": season, "year": int(year)},
            "powers": only or TEST_POWERS | (powers or {}),
        }
        self.engine = AWorldAtWar(checked({"edition": "a-world-at-war", "options": options}, CampaignSetup))
        self.seed, self.dice, self.version = seed, SeededDice(seed), 0
        self.state, ruling = self.engine.start()
        self._apply(ruling)

    def attempt(self, type, **fields):
        return self.enter({"type": type, **msgspec.to_builtins(fields)})

    def enter(self, order, entrant=ALONE):
        action = checked(order, self.engine.action_type)
        outcome = self.engine.decide(
            self.state, action, NoDice() if action.preview else self.dice, self.version + 1, (), entrant
        )
        if not isinstance(outcome, Refusal) and not action.preview:
            self.version += 1
            self._apply(outcome)
        return outcome

    def do(self, type, **fields):
        outcome = self.attempt(type, **fields)
        assert not isinstance(outcome, Refusal), outcome
        return outcome

    def refused(self, type, **fields):
        outcome = self.attempt(type, **fields)
        assert isinstance(outcome, Refusal), outcome
        return outcome

    def until(self, part, date=None):
        """Pass turns, overriding whatever is due in them."""
        while self.state.now.part != part or (date and str(self.state.now.date).lower() != date):
            self.do("next_turn", override="Passed over by a test")
        return self

    def seen_by(self, *factions):
        return self.engine.campaign(self.state, factions)

    def read(self, kind, faction=None):
        return self.seen_by(*FACTIONS).secret(kind, faction) if faction else self.seen_by().read(kind)

    def brps(self, power):
        return self.seen_by().brps(power)

    def sheet(self, chapter, *factions):
        return self.engine.sheet(self.state, chapter, factions)

    def _apply(self, ruling):
        """Through JSON, as the log would."""
        for event in from_json(to_json(ruling.events), list[self.engine.event_type]):
            self.state = self.engine.evolve(self.state, event)
        self.state = from_json(to_json(self.state), CampaignState)


def seat_of(faction):
    """A faction's player, at a table whose four usual seats are taken."""
    own = frozenset(FACTIONS[faction]) | ({"china"} if faction == "western-allies" else set())
    return Entrant(own, frozenset(BASES) - own)


def figures(ruling):
    """An entry's figures, by id."""
    return {event.working.id: event.working.value for event in ruling.events if isinstance(event, Figured)}


def whispers(ruling, faction):
    return [
        event.text for event in ruling.events if isinstance(event, Whispered) and event.secret_of == faction
    ]
