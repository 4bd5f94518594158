"""What holds after every entry of any game, played from the forms that the view offers."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from games.core.codec import checked, from_json, to_json
from games.core.dice import NoDice
from games.core.engine import PastEntry
from games.core.refusal import Refusal
from games.rules.corrections.history import History
from games.rules.corrections.replay import Replay
from games.rules.model.actions import Action
from games.rules.model.events import Event
from games.rules.model.state import State, omitting
from games.rules.modules.sightings import Seen
from games.rules.turn.module_actions import offers
from games.rules.views.rolls import rolls_in
from tests.editions.world_at_war.table import ALL_FREE, FIGURES, MONEY, TEST_BOARD, Xeno, fact


class Logged(Xeno):
    def __init__(self, **options):
        super().__init__(**options)
        self.start, self.past = self.engine.position(self.state), []

    def attempt(self, action):
        drawn, outcome = len(self.dice.faces), super().attempt(action)
        if not isinstance(outcome, Refusal):
            faces = tuple(self.dice.faces[drawn:])
            self.past.append(PastEntry(self.version, checked(action, Action), faces, outcome.events))
        return outcome

    def correct(self, **fields):
        self.version += 1
        action = checked({"type": "correct", **fields}, Action)
        ruling = self.engine.decide(self.state, action, NoDice(), self.version, self.past)
        assert not isinstance(ruling, Refusal), ruling
        self._apply(ruling)
        self.past.append(PastEntry(self.version, action, (), ruling.events))


def filled(rng, field):
    values = [choice.value for choice in field.choices]
    match field.kind:
        case "choice" if values:
            return rng.choice(values)
        case "counts" if values:
            return {rng.choice(values): 1}
        case "number":
            return rng.randint(field.least, min(field.most, 3))
        case "text":
            return "The table agrees"
    return field.default


def random_action(rng, view):
    due = [matter for matter in view.briefing.matters if matter.due]
    usual = [matter for matter in view.briefing.matters if matter.group != "Banker" or rng.random() < 0.1]
    buyer, chance = rng.choice(view.briefing.buyers), rng.random()
    if view.battles:
        return {"type": "fight_round", "battle": view.battles[0].site.id}
    if due or (usual and chance < 0.35):
        form = rng.choice(due or usual).form
        values = {field.name: value for field in form.fields if (value := filled(rng, field)) is not None}
        return {"type": "edition", "matter": values | form.fixed}
    if chance < 0.5:
        units = {rng.choice([item.unit for item in buyer.on_sale if item.unit != "factory"]): 1}
        return {"type": "purchase", "power": buyer.power, "units": units}
    if not (targets := view.this_turn.likely_targets[buyer.power]):
        return {"type": "end_turn"}
    target = rng.choice(targets)
    if chance < 0.68:
        return {"type": "capture", "power": buyer.power, "territory": target}
    if chance < 0.75 and (holder := view.territories[target].controller):
        land = {"territory": target, "attacker": {"infantry": 3}, "defenders": {holder: {"infantry": 1}}}
        return {"type": "begin_battle", "power": buyer.power, "land": land}
    return {"type": "end_turn"}


def without_sightings(state):
    return replace(state, records=omitting(state.records, Seen.key))


@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_on_the_incomplete_board_keeps_its_books_and_replays(seed):
    rng, accepted = random.Random(seed), Counter()
    game = Logged(board=None, optional_rules=["vlasov", "atom-bomb"], **FIGURES)
    for _ in range(250):
        action = random_action(rng, game.view)
        while isinstance(outcome := game.attempt(action), Refusal) and outcome.questions:
            action["facts"] = action.get("facts", {}) | {q.id: fact(q.id) for q in outcome.questions}
        if isinstance(outcome, Refusal):
            assert outcome.rule or outcome.ground != "rules"
            continue
        accepted[action["type"]] += 1
        assert outcome.lines
        position = game.engine.position(game.state)
        for power in game.state.powers:
            assert 0 <= game.ipcs(power) == sum(ipcs for _, ipcs in game.ledger(power))
            if any(matter.only_asks for matter in offers(position)):
                continue  # Vichy's income moves once its values are entered
            whole = [(t, position.board.territory(t.id)) for t in TEST_BOARD.territories]
            held = [
                (t, known)
                for t, known in whole
                if (t.controller if "owner" in known.unknown else game.holder(t.id)) == power
            ]
            assert game.production(power) == sum(position.value(t) for t, _ in held)
    assert {"edition", "purchase", "capture", "end_turn"} <= accepted.keys()
    assert [face for roll in rolls_in(game.events) for face in roll.faces] == game.dice.faces

    state, _ = game.engine.start()
    for event in game.events:
        stored = from_json(to_json(event), Event)
        game.engine.check(state, stored)
        state = game.engine.evolve(state, stored)
    assert state == game.state == from_json(to_json(state), State)
    # A replay knows the whole board from the start, so it may have seen more units placed.
    replayed = Replay(game.start, History(game.past, "t0").steps).state
    assert without_sightings(replayed) == without_sightings(game.state)


def test_removing_the_capture_of_france_takes_back_vichy_too():
    game = Logged()
    game.capture("france")
    game.enter("vichy", rolls=[1] * 12)
    game.do("end_turn")
    game.correct(entry=1)
    assert (game.holder("morocco"), game.ipcs("france"), game.ipcs("germany")) == (
        "france",
        MONEY,
        MONEY + 26,
    )
    assert game.barred("vichy", rolls=ALL_FREE) == "not-due"


def test_a_backdated_attack_moves_the_war_and_pays_its_bonus_once():
    game = Logged(round=2)
    game.pass_until("germany")
    game.attack("orel", {"tank": 1})
    game.fight([1], [6])
    game.correct(turn="t0", enter={"type": "capture", "territory": "komi"})
    assert game.ipcs("ussr") == MONEY + 20 + 14  # at war, it collects for its territories
    assert game.ipcs("germany") == MONEY + 20 + 2  # and the treaty has ended


def test_a_value_outlives_the_capture_that_asked_for_it():
    game = Logged(board=None, **FIGURES)
    game.capture("algeria", facts={"ipc:algeria": 2, "factory:algeria": "no"})
    game.correct(entry=1)
    game.correct(
        turn="t0",
        enter={"type": "capture", "territory": "syria", "facts": {"ipc:syria": 1, "factory:syria": "no"}},
    )
    game.capture("algeria")
    assert (game.production("germany"), game.production("france")) == (19 + 3, 21 - 3)


def test_a_removed_capture_is_no_longer_a_walkover():
    game = Logged(round=2, strict_seats=True)
    game.capture("egypt", "syria")
    game.correct(entry=1)
    assert game.view.powers["germany"].walkovers == ("syria",)


@pytest.mark.parametrize(
    ("matter", "powers", "consent"),
    [
        ({"type": "vichy"}, ("uk", "france"), False),
        ({"type": "counter-bid", "territory": "chile"}, ("germany",), False),
        ({"type": "lend-lease", "to": "uk", "ipcs": 1}, ("usa",), False),
        ({"type": "correct-war", "axis": "japan", "ally": "uk", "reason": "A slip"}, None, True),
    ],
)
def test_at_a_strict_table_a_matter_belongs_to_its_power(matter, powers, consent):
    game = Xeno("usa", strict_seats=True)
    found = game.engine.authority(game.state, checked({"type": "edition", "matter": matter}, Action))
    assert (found.powers, found.consent) == (powers, consent)
    assert game.barred("lend-lease", to="uk", ipcs=1, rolls=[6]) == "service-dice-only"
