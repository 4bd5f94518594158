"""A file's records, and format 1's marks, may have been edited by hand."""

import pytest

from tests.api.client import API, call, import_game, new_game
from tests.editions.world_at_war.table import FIGURES

pytestmark = pytest.mark.django_db


def export_with(event, format_version=2):
    phone = new_game("world-at-war", **FIGURES)
    phone.act("adjust", power="germany", ipcs=1, reason="Miscounted")
    export = phone.get("export/")
    export["entries"][1]["events"].append(event)
    return export | {"format_version": format_version}


def refusal(export):
    response = call("POST", API + "games/import/", export)
    assert response.status_code == 400
    return response.content.decode()


def change(record, path, value, this_turn=False):
    edits = [{"path": path, "value": value}]
    return {"type": "record_changed", "record": record, "edits": edits, "this_turn": this_turn}


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (change("weather", ["rain"], True), "no record"),
        (change("vichy", ["roll_due"], "yes"), "would be broken"),
        (change("vichy", [], [1]), "would be broken"),
        (change("vichy", ["roll_due"], True, this_turn=True), "lasts for the game"),
        (change("impulses", ["second"], True), "lasts for one turn"),
        (change("capitals", ["seats", "atlantis"], "uk"), "no territory"),
        (change("american-income", ["ipcs"], 10**400), "a number outside"),
        (change("approaches", ["called_off", "uk"], -(10**9), this_turn=True), "a number outside"),
        ({"type": "factory_built", "power": "germany", "territory": "italy", "unit": "mill"}, "no unit"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_an_event_that_play_could_not_read_is_refused(event, words):
    assert words in refusal(export_with(event))


@pytest.mark.parametrize(
    "mark", ["fell:*", "fell:" + "a." * 2000, ":" * 100_000], ids=["star", "deep", "long"]
)
def test_a_mark_that_format_1_could_not_hold_is_refused(mark):
    assert "mark_set" in refusal(export_with({"type": "mark_set", "mark": mark, "value": 1}, 1))


def test_a_mark_that_it_could_hold_takes_effect():
    phone = import_game(export_with({"type": "mark_set", "mark": "war:germany:ussr", "value": 1}, 1))
    assert phone.get("")["state"]["briefing"]["enemies"]["ussr"] == ["germany"]
