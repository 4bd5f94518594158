"""The service's guards on secrets, tried on a small chapter of the test's own."""

import json
from functools import reduce
from operator import or_

import pytest

from games.awaw import engine
from games.awaw.chapter import Chapter, Reminder, SheetSection
from games.awaw.orders import Order, Rolls, SecretOrder
from games.core.module import Modules
from games.core.records import Record
from games.tables.exports.verify import verify
from games.tables.storage import log
from tests.api.client import import_game, problem
from tests.api.strict import code_of, recover
from tests.api.wall_clock import WallClock
from tests.awaw.at_table import finish, new_campaign, seated, vote

pytestmark = pytest.mark.django_db

PLOT = {"faction": "japan", "target": "Midway"}


class Plots(Record, frozen=True):
    key = "plots"

    target: str = ""


class Plot(SecretOrder, frozen=True, tag="plot"):
    target: str
    dice: int = 0


class Divine(Order, frozen=True, tag="divine"):
    rolls: Rolls | None = None


class Peek(Order, frozen=True, tag="peek"):
    pass


def plot(game, action):
    game.say("A plot is laid")
    with game.privately(action.faction):
        if old := game.secret(Plots, action.faction).target:
            game.forbid("plotting", f"You are plotting against {old}.", "1")
        game.put(Plots(action.target), action.faction)
        game.say(f"Against {action.target}")
        game.roll(action.dice, "Omens")


def divine(game, action):
    with game.privately("japan"):
        game.roll(2, "Omens")


def sheet(game):
    return [SheetSection(game.secret(Plots, each).target, secret_of=each) for each in game.factions]


@pytest.fixture(autouse=True)
def plots(monkeypatch):
    actions = {Plot: plot, Divine: divine, Peek: lambda game, action: game.umpire(Plots, "japan")}
    careless = [Reminder("Midway", secret_of="japan")]
    chapter = Chapter(
        "plots", "Plots", "1", records=[Plots], actions=actions, sheet=sheet, reminders=lambda game: careless
    )
    chapters, orders = Modules(*engine.CHAPTERS, chapter), reduce(or_, actions, engine.any_order())
    monkeypatch.setattr(engine, "CHAPTERS", chapters)
    monkeypatch.setattr(engine, "any_order", lambda: orders)
    monkeypatch.setattr(log, "_engines", {})  # an earlier test's game with this set-up would lend its engine


def knows(phone):
    """In which of the places that hold it this phone finds the secret."""
    return [route for route in EVERYWHERE if "Midway" in json.dumps(phone.get(route))]


EVERYWHERE = ["log/", "export/", "sheets/plots/", "reminders/"]
WITH_A_REFEREE = [
    {"name": "Tokyo", "powers": ["japan"]},
    {"name": "Berlin", "powers": ["germany"]},
    {"name": "Rome", "powers": ["italy"]},
    {"name": "Allies", "powers": ["britain", "france", "usa", "russia", "china"]},
    {"name": "Umpire", "referee": True},
]


def test_a_secret_is_its_factions_alone_until_the_finish():
    table = seated()
    done = table.japan.act("plot", dice=3, **PLOT)
    assert (done["lines"], done["undo"]["text"]) == (
        ["A plot is laid", "Japan only: Against Midway"],
        "A plot is laid",
    )
    others = [table.host, table.axis, table.west, table.host.spectator()]
    assert (knows(table.japan), [knows(phone) for phone in others]) == (EVERYWHERE, [[]] * 4)
    entry = table.axis.get("log/")["results"][0]
    assert entry["action"] == {"type": "sealed_order", "faction": "japan", "order": "plot"}
    assert (entry["events"], entry["dice"]) == ([], {"first": 0, "faces": [], "hidden": 3})
    finish(table)
    assert [knows(phone) for phone in others] == [EVERYWHERE] * 4


def test_nobody_else_sends_previews_proposes_repeats_or_undoes_it():
    host = new_campaign(WITH_A_REFEREE)
    umpire, tokyo, berlin = host.join(5), host.join(1), host.join(2)
    first = tokyo.act("plot", key="k", **PLOT)
    for phone in (umpire, berlin, host):
        attempts = [
            phone.send("plot", **PLOT),
            phone.send("plot", preview=True, **PLOT),
            phone.send("plot", key="k", **PLOT),
            phone.send("plot", key="k", **PLOT | {"target": "A wrong guess"}),
        ]
        if phone is not host:
            attempts += [phone.call("POST", "proposals/", {"type": "plot", **PLOT}), phone.send("undo")]
        assert {problem(attempt, 403)["code"] for attempt in attempts} == {"not-your-secret"}
    assert (tokyo.act("plot", key="k", **PLOT), knows(umpire)) == (first, [])
    assert tokyo.act("undo")["lines"] == ["Undone: A plot is laid"]
    assert tokyo.refused("sealed_order", faction="japan", order="plot")["code"] == "malformed"


def test_secret_dice_of_a_public_entry_stay_secret_when_repeated_typed_in_or_undone():
    table = seated()
    assert len(table.japan.act("divine", key="k")["events"]) == 1
    assert table.west.act("divine", key="k")["events"] == []
    assert table.west.refused("undo")["code"] == "needs-consent"
    assert vote(table.axis, table.west.post("proposals/", {"type": "undo"}, 201)["id"]) == "agreed"
    assert (table.west.get("dice/")["undone"], len(table.japan.get("dice/")["undone"])) == ([], 1)
    table.japan.act("divine", rolls=[6, 6])
    assert table.west.get("log/")["results"][0]["action"] == {"type": "divine"}


def test_undoing_a_look_at_secrets_needs_consent():
    table = seated()
    assert table.west.act("peek", preview=True)["stopped_at_roll"]
    table.west.act("peek")
    assert table.west.refused("undo")["code"] == "needs-consent"


def test_a_proposal_shows_nothing_of_a_secret_override():
    table = seated(consent=True)
    table.japan.act("plot", **PLOT)
    order = {"type": "plot", "faction": "japan", "target": "Coral Sea", "override": "Midway is off"}
    asked = table.japan.post("proposals/", order, 201)
    assert [proposal["lines"] for proposal in table.west.get()["proposals"]] == [["A plot is laid"]]
    assert (vote(table.west, asked["id"]), knows(table.west)) == ("agreed", [])


def test_no_side_and_no_referee_finishes_or_reseats_alone():
    host = new_campaign(WITH_A_REFEREE)
    umpire, tokyo, berlin, allies = (host.join(seat) for seat in (5, 1, 2, 4))
    tokyo.act("plot", **PLOT)
    assert umpire.refused("finish", by="draw")["code"] == "needs-consent"
    assert allies.refused("finish", by="concession", winner="axis")["code"] == "needs-consent"
    swapped = [WITH_A_REFEREE[1], WITH_A_REFEREE[0], *WITH_A_REFEREE[2:]]
    for asker in (umpire, berlin):
        asked = asker.put("seats/", {"seats": swapped})["proposals"][-1]["id"]
        assert (vote(allies, asked), knows(berlin)) == ("open", [])
        last = vote(tokyo, asked, agree=asker is berlin)
    assert (last, knows(berlin), knows(tokyo)) == ("agreed", EVERYWHERE, [])


def claim(host, seat):
    phone = host.join(seat)
    game = phone.get()
    assert game["seat"] is None
    return phone, game["proposals"][-1]["id"]


def test_a_late_claim_of_a_free_seat_takes_its_factions_word():
    host = new_campaign(WITH_A_REFEREE)
    umpire, berlin, allies = (host.join(seat) for seat in (5, 2, 4))
    berlin.act("plot", faction="european-axis", target="Midway")
    rome, asked = claim(host, 3)
    for phone in (umpire, allies):
        assert (
            problem(phone.call("POST", f"proposals/{asked}/", {"agree": True}))["code"]
            == "not-yours-to-answer"
        )
    assert (knows(rome), vote(berlin, asked), "log/" in knows(rome)) == ([], "agreed", True)


def test_a_free_seat_with_secrets_and_no_teammate_takes_everyone_else():
    host = new_campaign()
    axis, west = host.join(1), host.join(3)
    axis.act("divine")
    _, asked = claim(host, 2)
    assert [vote(axis, asked), vote(west, asked)] == ["open", "agreed"]


def test_a_dead_phones_secrets_go_to_its_recovery_code_and_to_nobody_else(monkeypatch):
    time, table = WallClock(monkeypatch), seated()
    table.japan.act("plot", **PLOT)
    code, (new, asked) = code_of(table.japan), claim(table.host, 2)
    time.passes(days=30)
    for phone in (table.axis, table.west, table.russia):
        assert phone.post(f"proposals/{asked}/", {"agree": True}, 403)["code"] == "not-yours-to-answer"
    assert (vote(new, asked), knows(new)) == ("open", [])
    assert (knows(recover(code)), knows(table.japan)) == (EVERYWHERE, [])


def test_a_file_imported_without_the_other_side_s_secrets_keeps_them_secret():
    table = seated()
    table.japan.act("plot", dice=2, **PLOT)
    table.west.act("plot", faction="western-allies", target="Sicily", dice=1)
    export = table.japan.get("export/")
    assert verify(export).faults == []
    copy = import_game(export, "?missing=accept")
    assert (knows(copy), knows(copy.join(2)), "Sicily" in json.dumps(export)) == ([], EVERYWHERE, False)


def test_a_finished_file_may_hide_no_dice():
    table = seated()
    table.japan.act("plot", dice=2, **PLOT)
    finish(table)
    export = table.host.get("export/")
    assert (verify(export).faults, verify(export).seeds[0].dice) == ([], 2)
    export["entries"][-2]["dice"] = {"first": 0, "faces": [], "hidden": 2}
    assert "hides its dice" in verify(export).faults[0]
