"""One model-played game for each edition, from set-up to victory, with every die typed in.

The dice were chosen to tell a story, and units are not followed across the map. Each round's treasuries
and production were worked out by a separate calculation that shares no code with the rules.

The World at War is played on test figures, and `working` shows each treasury's sum. Where its rulebook is
silent, the sums take fallout to fade by whole game turns, and a surrender to cost the whole treasury.
"""

import json
from pathlib import Path

import pytest

from games.editions import EDITIONS
from tests.playing import Game, as_json


def enter(game, action):
    if action["type"] == "answer_battle":
        game.answer(action["answer"]["type"], **action["answer"])
    else:
        game.do(action["type"], **action)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_recorded_game_keeps_its_books_to_the_victory(edition):
    record = json.loads((Path(__file__).parent / "recorded" / f"{edition}.json").read_text())
    game = Game(record["scenario"], **record["options"])
    for number, played in enumerate(record["rounds"], 1):
        for power, actions in played["turns"].items():
            assert (game.view.round, game.view.turn, game.view.winner) == (number, power, None)
            for action in actions:
                enter(game, action)
        powers = as_json(game.view)["powers"]
        for figure in ("ipcs", "production"):
            assert {power: powers[power][figure] for power in played[figure]} == played[figure], number
    assert as_json(game.view.winner).items() >= record["winner"].items()
    assert game.dice.faces == []
