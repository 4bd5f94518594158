"""What a turn's combat leaves to do on the board, during the turn and after it."""

import pytest

from tests.api.client import import_game, new_game, problem

pytestmark = pytest.mark.django_db


def a_turn_of_combat():
    phone = new_game()
    phone.act("raid", territory="russia", bombers=2, aa_gun=True, aa_rolls=[1, 6], rolls=[4])
    land = {"territory": "ukraine", "attacker": {"tank": 1}, "defenders": {"ussr": {"infantry": 1}}}
    (battle,) = phone.act("begin_battle", land=land)["state"]["battles"]
    for faces in ([1], [6]):
        phone.act("answer_battle", battle=battle["site"]["id"], answer={"type": "roll", "faces": faces})
    phone.act("capture", territory="east-poland")
    return phone


def test_the_results_are_the_same_after_the_turn_ends_and_in_an_imported_game():
    phone = a_turn_of_combat()
    during = phone.get("combat/results/")
    assert (during["power"], during["round"]) == ("germany", 1)
    assert [raid["shot_down"] for raid in during["raids"]] == [{"bomber": 1}]
    assert [battle["site"]["territory"] for battle in during["battles"]] == ["ukraine"]
    assert during["markers"] == {"ukraine": "germany", "east-poland": "germany"}
    assert during["damage"] == {"russia": 4}
    phone.act("end_turn")
    phone.act("capture", territory="finland")
    assert phone.get("combat/results/?turns_ago=1") == during
    assert phone.get("combat/results/")["markers"] == {"finland": "ussr"}
    assert import_game(phone.call("GET", "export/").content).get("combat/results/?turns_ago=1") == during


def test_the_state_points_to_combat_through_the_following_turn():
    assert new_game().state["combat_to_clear"] is None
    phone = a_turn_of_combat()
    germanys = {"turn_id": "t0", "power": "germany"}
    assert phone.state["combat_to_clear"] == germanys | {"turns_ago": 0}
    assert phone.act("end_turn")["state"]["combat_to_clear"] == germanys | {"turns_ago": 1}
    assert phone.act("end_turn")["state"]["combat_to_clear"] is None


def test_there_is_no_turn_before_the_first():
    assert problem(new_game().call("GET", "combat/results/?turns_ago=1"), 404)["code"] == "no-such-turn"
