"""The census on the service: at a strict table, in the log, and in its two files."""

import csv
import io

import pytest

from games.tables.models import Game
from tests.api.client import API, call, import_game, new_game, problem
from tests.api.strict import strict_table

pytestmark = pytest.mark.django_db

TANKS = {"germany": {"tank": 3}}


def count(phone, id, space="poland", key=None, **more):
    return phone.send("count_pieces", key, id=id, counts=[{"space": space, "units": TANKS, **more}])


def test_any_player_counts_at_a_strict_table_and_play_is_undisturbed():
    axis, allies = strict_table()
    axis.put("clock/", {})
    axis.act("purchase", units={"tank": 1})
    before = allies.get()
    for _ in range(2):
        assert count(allies, "a", key="once").json()["undo"] == before["undo"]
    after = allies.get()
    assert (after["version"], after["latest"]["aside"]) == (before["version"] + 1, True)
    assert allies.get("log/")["results"][0]["kind"] == "aside"
    assert allies.get("log/?asides=0")["results"][0]["version"] == before["version"]
    assert axis.act("undo")["state"]["census"] == after["state"]["census"]


def test_a_count_leaves_the_clock_alone():
    host = new_game()
    host.put("clock/", {})
    kept = Game.objects.get(pk=host.id).time
    assert count(host, "a").status_code == 200
    assert Game.objects.get(pk=host.id).time == kept
    assert problem(count(host.spectator(), "b"))["code"] == "read-only"


def test_an_imported_game_has_its_census_though_entries_were_undone_around_it():
    host = new_game()
    host.act("end_turn")
    count(host, "a")
    host.act("purchase", units={"tank": 1})
    count(host, "b", "france")
    host.act("undo")
    host.act("undo")
    count(host, "c", "finland")
    imported = import_game(host.get("export/"))
    assert imported.state == host.state
    assert [each["space"] for each in imported.state["census"]["counts"]] == ["poland", "france", "finland"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda entry: entry.update(kind="action"),
        lambda entry: entry["events"].append({"type": "impulse_began"}),
        lambda entry: entry["events"][0]["counts"][0].update(space="atlantis"),
        lambda entry: entry["events"][0]["counts"][0]["at"].update(turn="prussia"),
    ],
)
def test_a_file_with_a_spoiled_count_is_refused(spoil):
    host = new_game()
    count(host, "a")
    export = host.get("export/")
    spoil(export["entries"][-1])
    assert problem(call("POST", API + "games/import/", export))["code"] == "broken-log"


def test_the_spreadsheet_has_the_whole_position_and_keeps_text_as_text():
    """Germany begins with 31 IPCs, and a tank costs 5."""
    host = new_game()
    host.act("purchase", units={"tank": 2})
    host.act("capture", territory="ukraine")
    count(host, "a", note="=1+1")
    count(host, "b", None, name="@Off the board")
    file = host.spectator().call("GET", "census/csv/").content.decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(file)))
    assert rows[:6] == [
        ["Item", "Space", "Power", "Unit", "Count", "Damage", "Note"],
        ["Turn", "", "Germany", "", "", "", "Round 1"],
        ["Census", "", "Germany", "", "", "", "Round 1. Current"],
        ["Units", "'@Off the board", "Germany", "tank", "3", "", ""],
        ["Units", "Poland", "Germany", "tank", "3", "", ""],
        ["Note", "Poland", "", "", "", "", "'=1+1"],
    ]
    for row in (
        ["Not counted", "Ukraine", "Germany", "", "", "", ""],
        ["Not counted", "Sea Zone 5", "", "", "", "", ""],
        ["Marker", "Ukraine", "Germany", "", "", "", ""],
        ["Factory", "Germany", "Germany", "", "1", "", ""],
        ["IPCs", "", "Germany", "", "21", "", ""],
        ["Not placed", "", "Germany", "tank", "2", "", ""],
    ):
        assert row in rows
