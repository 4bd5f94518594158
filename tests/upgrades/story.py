"""Playing a stored list of steps at a served game, on this version or an earlier one.

A step has an `action`. With `undone`, it is taken back at once. With `figures`, it ends a round, and each
power must then have those. In a correction, `entry` and `turn` are the numbers of earlier steps.
"""

from tests.editions.world_at_war.table import fact


def figures_of(state, names=("ipcs", "production")):
    return {name: {power: held[name] for power, held in state["powers"].items()} for name in names}


class Story:
    """`played` has the entry and the turn of each step so far."""

    def __init__(self, game, steps, played=()):
        self.game, self.steps, self.played = game, steps, list(played)
        self.state = game.state

    def send(self, action, key=None):
        headers = {"Idempotency-Key": key} if key else {}
        return self.game.service.call(self.game.path + "actions/", action, self.game.token, headers=headers)

    def enter(self, action, key=None):
        """The end of a turn or an impulse may ask where there is room, which 0.1.0 did not."""
        status, answer = self.send(action, key)
        places = action["type"] == "end_turn" or action.get("matter") == {"type": "second-impulse"}
        while places and answer.get("code") == "needs-answer":
            facts = {question["id"]: fact(question["id"]) for question in answer["questions"]}
            action = action | {"facts": action.get("facts", {}) | facts}
            status, answer = self.send(action, key)
        assert status == 200, (action, answer)
        self.state = answer["state"]
        return answer

    def play_a_step(self, key=None):
        """What was sent, and its answer."""
        step, turn = self.steps[len(self.played)], self.state["turn_id"]
        action = step["action"]
        if action["type"] in ("answer_battle", "abandon_battle"):
            action = action | {"battle": self.state["battles"][0]["site"]["id"]}
        if action["type"] == "correct":
            action = action | {
                name: self.played[action[name]][name] for name in action.keys() & {"entry", "turn"}
            }
        answer = self.enter(action, key)
        self.played.append({"entry": answer["version"], "turn": turn})
        if step.get("undone"):
            self.enter({"type": "undo"})
        if expected := step.get("figures"):
            found = figures_of(self.state)
            assert {
                name: {p: found[name][p] for p in by_power} for name, by_power in expected.items()
            } == expected
        return action, answer

    def play_to(self, count):
        while len(self.played) < count:
            self.play_a_step()

    def undo_to(self, count):
        while len(self.played) > count:
            self.played.pop()
            if not self.steps[len(self.played)].get("undone"):
                self.enter({"type": "undo"})

    def preview(self, action):
        """The refusal's code, or the figures that the action would lead to."""
        status, answer = self.send(action | {"preview": True})
        return figures_of(answer["state"]) if status == 200 else answer["code"]

    def correct_and_put_back(self):
        """Backdate a gift, which replays the whole game, and remove it again. Gives the state in between."""
        gift = {"type": "adjust", "power": "japan", "ipcs": 7, "reason": "Miscounted"}
        corrected = self.enter({"type": "correct", "turn": self.played[-1]["turn"], "enter": gift})
        self.enter({"type": "correct", "entry": corrected["version"]})
        return corrected["state"]
