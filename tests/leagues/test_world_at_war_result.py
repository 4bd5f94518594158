"""A game of The World at War through the service: undo, export, import, the dice, and a league."""

import json

from referee.cli import main
from tests.api.client import import_game, new_game
from tests.editions.world_at_war.table import FIGURES

SEATS = [
    {"name": "Ann", "powers": ["germany", "japan"]},
    {"name": "Bob", "powers": ["uk", "france", "ussr", "usa", "china"]},
]


def test_a_finished_game_is_imported_verified_and_reported(club, tmp_path):
    ann, _ = club.member("Ann"), club.member("Bob")
    phone = new_game("world-at-war", SEATS, seat=1, **FIGURES)
    phone.act("edition", matter={"type": "develop", "technology": "rockets", "attempts": 2})
    phone.act("edition", matter={"type": "assassination"})
    facts = {"ipc:ukraine": 2, "owner:ukraine": "ussr", "factory:ukraine": "no"}
    phone.act("capture", territory="ukraine", facts=facts)
    undone = phone.act("undo")["state"]
    assert ("ukraine" in undone["territories"], undone["briefing"]["enemies"]["ussr"]) == (False, [])
    assert phone.refused("edition", matter={"type": "assassination", "rolls": [7]})["code"] == "malformed"
    phone.act("capture", territory="ukraine", facts=facts)
    state = phone.act("end_turn")["state"]
    assert import_game(phone.get("export/")).get("")["state"] == state
    assert phone.get("luck/")["powers"]["germany"]["dice"] == 2

    phone.act("finish", by="concession", winner="axis")
    (file := tmp_path / "game.json").write_text(json.dumps(phone.get("export/")))
    assert main(["verify", str(file)]) == 0
    played = ann.post("games/", {"game": phone.id, "token": phone.token})["result"]["game"]
    assert (played["edition"], played["winner"], played["production"]["axis"]) == ("world-at-war", "axis", 35)
