import pytest

from games.tables.clocks.timing import TimeLimits
from games.tables.managing import clock
from games.tables.operating.restored import resume_restored_games
from games.tables.table import locked
from tests.api.client import API, answer, call, import_game, new_game, problem
from tests.api.strict import code_of, recover, strict_table
from tests.api.wall_clock import WallClock

pytestmark = pytest.mark.django_db

CHANGES = [("PUT", "clock/", {}), *(("DELETE", route, None) for route in ("clock/", "pause/", "time-call/"))]
CHANGES += [("PUT", "pause/", None), ("PUT", "time-call/", None)]


@pytest.fixture
def time(monkeypatch):
    return WallClock(monkeypatch)


@pytest.fixture
def host(time):
    host = new_game(seat=1)
    host.put("clock/", {"game_minutes": 300, "turn_minutes": 15})
    return host


def reading(phone):
    return phone.get("clock/")["clock"]


def test_a_game_has_no_clock_until_one_is_started(time):
    host = new_game()
    time.passes(minutes=5)
    assert host.get()["time"] == {"clock": None, "pause": None, "time_called": False, "official": False}
    assert host.put("clock/", {})["clock"]["seconds"] == 0


def test_each_power_is_charged_for_its_own_turns(host, time):
    time.passes(minutes=10)
    host.act("purchase", units={"tank": 1})
    time.passes(minutes=2)
    host.act("end_turn")
    time.passes(minutes=5)
    now = reading(host)
    assert (now["status"], now["seconds"], now["powers"]) == ("running", 1020, {"germany": 720, "ussr": 300})
    assert (now["turn"]["power"], now["turn"]["seconds"]) == ("ussr", 300)
    assert host.join().get()["time"]["clock"] == now

    host.pass_until("germany")
    time.passes(minutes=1)
    assert (reading(host)["powers"]["germany"], reading(host)["turn"]["seconds"]) == (780, 60)


def test_the_clock_is_no_entry_so_it_neither_stales_a_phone_nor_takes_an_undo(host):
    host.act("purchase", units={"tank": 1})
    for method, route, body in CHANGES:
        answer(host.call(method, route, body))
    host.act("undo", expected_version=1)
    assert host.ipcs("germany") == 31


def test_undoing_an_end_of_turn_gives_no_time_back(host, time):
    time.passes(minutes=14)
    host.act("end_turn")
    time.passes(seconds=20)
    host.act("undo")
    time.passes(minutes=2)
    now = reading(host)
    assert (now["turn"]["power"], now["turn"]["seconds"]) == ("germany", 960)
    assert now["powers"] == {"germany": 960, "ussr": 20}


def test_undoing_a_whole_round_gives_each_turn_the_time_it_had_used(host, time):
    for minutes in range(1, 7):
        time.passes(minutes=minutes)
        host.act("end_turn")
    for table in (import_game(host.get("export/")), host):
        for minutes in range(6, 0, -1):
            table.act("undo")
            assert reading(table)["turn"]["seconds"] == minutes * 60


def test_a_pause_is_not_counted_and_keeps_its_first_stamp(host, time):
    time.passes(minutes=3)
    first = host.put("pause/", None)["pause"]
    time.passes(minutes=40)
    assert host.join(seat=2).put("pause/", None)["pause"] == first
    assert first["seat"] == "Germany"
    host.act("adjust", power="uk", ipcs=1, reason="Found under the box")
    assert reading(host)["status"] == "paused"
    host.call("DELETE", "pause/")
    time.passes(minutes=1)
    assert reading(host)["seconds"] == 240


def test_ending_a_turn_ends_a_pause_but_undoing_one_does_not(host, time):
    host.put("pause/", None)
    time.passes(minutes=30)
    host.act("end_turn")
    time.passes(minutes=1)
    assert (host.get()["time"]["pause"], reading(host)["seconds"]) == (None, 60)
    host.put("pause/", None)
    host.act("undo")
    assert reading(host)["status"] == "paused"


@pytest.mark.parametrize(
    "wake",
    [lambda host: host.act("capture", territory="karelia"), lambda host: host.call("DELETE", "pause/")],
)
def test_a_month_in_the_cupboard_stops_the_clock_and_the_table_writes_it_off(host, time, wake):
    time.passes(minutes=7)
    host.act("purchase", units={"tank": 1})
    time.passes(minutes=119)
    assert (reading(host)["status"], reading(host)["seconds"]) == ("running", 126 * 60)
    time.passes(days=31)
    assert (reading(host)["status"], reading(host)["seconds"]) == ("idle", 127 * 60)
    wake(host)
    time.passes(minutes=1)
    assert (reading(host)["status"], reading(host)["seconds"]) == ("running", 128 * 60)
    (quiet,) = reading(host)["quiet"]
    settled = host.put(f"clock/quiet/{quiet['id']}/", {"counts": False})["clock"]
    assert (settled["seconds"], settled["turn"]["seconds"], settled["quiet"]) == (480, 480, [])


def test_a_long_think_counts_whole_against_its_own_power_if_the_table_says_so(host, time):
    time.passes(minutes=150)
    host.act("end_turn")
    time.passes(minutes=5)
    (quiet,) = reading(host)["quiet"]
    assert (quiet["power"], quiet["seconds"], quiet["counted"]) == ("germany", 9000, 7200)
    route = f"clock/quiet/{quiet['id']}/"
    assert host.put(route, {"counts": True})["clock"]["powers"] == {"germany": 9000, "ussr": 300}
    assert problem(host.call("PUT", route, {"counts": False}), 409)["code"] == "quiet-time-settled"
    assert reading(host)["turn"]["seconds"] == 300


def test_an_unanswered_quiet_time_travels_in_an_export(host, time):
    time.passes(hours=3)
    copy = import_game(host.get("export/"))
    (quiet,) = reading(copy)["quiet"]
    assert copy.put(f"clock/quiet/{quiet['id']}/", {"counts": False})["clock"]["seconds"] == 0


def test_the_last_round_cannot_be_one_that_is_over():
    host = new_game(position={"round": 3})
    refused = host.refused("change_options", round_limit=2, override="We forgot")
    assert (refused["code"], host.state["options"]["round_limit"]) == ("round-past", None)
    assert host.act("change_options", round_limit=3)["state"]["options"]["round_limit"] == 3


def test_a_game_cannot_begin_after_its_last_round():
    wanted = {"scenario": "anniversary-1941", "options": {"position": {"round": 3}, "round_limit": 2}}
    assert problem(call("POST", API + "games/", wanted), 400)["code"] == "round-past"


def test_setting_the_laptops_time_back_takes_nothing_away(host, time):
    time.passes(minutes=5)
    host.act("purchase", units={"tank": 1})
    time.passes(hours=-1)
    host.act("end_turn")
    time.passes(minutes=1)
    assert reading(host)["powers"] == {"germany": 300, "ussr": 60}


def test_a_finished_game_uses_no_time(host, time):
    time.passes(minutes=5)
    host.put("time-call/", None)
    host.act("finish", by="time", winner="axis")
    time.passes(minutes=30)
    assert (reading(host)["status"], reading(host)["seconds"]) == ("finished", 300)
    assert problem(host.call("DELETE", "clock/"), 422)["code"] == "game-finished"
    host.act("reopen")
    time.passes(minutes=1)
    assert (reading(host)["seconds"], host.get()["time"]["time_called"]) == (360, False)


def test_changing_the_limits_keeps_the_time_used_and_removing_the_clock_forgets_it(host, time):
    time.passes(minutes=5)
    changed = host.put("clock/", {"turn_minutes": 20})["clock"]
    assert (changed["seconds"], changed["limits"]) == (300, {"game_minutes": None, "turn_minutes": 20})
    assert answer(host.call("DELETE", "clock/"))["clock"] is None
    assert host.put("clock/", {})["clock"]["seconds"] == 0


def test_passing_a_limit_or_calling_time_refuses_no_entry(host, time):
    host.put("clock/", {"game_minutes": 1, "turn_minutes": 1})
    time.passes(minutes=5)
    assert host.put("time-call/", None)["time_called"]
    assert host.act("end_turn")["state"]["turn"] == "ussr"
    assert not answer(host.call("DELETE", "time-call/"))["time_called"]


@pytest.mark.parametrize("limits", [{"turn_minutes": 0}, {"turn_minutes": 91}, {"game_minutes": 1.5}])
def test_a_bad_limit_is_named(host, limits):
    assert problem(host.call("PUT", "clock/", limits), 400)["detail"].startswith(*limits)


def test_an_organisers_clock_is_out_of_the_tables_hands(time):
    host = new_game()
    with locked(host.id) as table:
        clock.set_limits(table, TimeLimits(game_minutes=330))
    time.passes(minutes=9)
    with locked(host.id) as table:
        clock.call_time(table)
    for method, route, body in CHANGES:
        assert problem(host.call(method, route, body), 403)["code"] == "official-clock"
    host.act("finish", by="draw")
    host.act("reopen")
    shown = host.get()["time"]
    assert (shown["official"], shown["time_called"], shown["clock"]["seconds"]) == (True, True, 540)

    assert not import_game(host.get("export/")).get()["time"]["official"]
    with locked(host.id) as table:
        clock.remove(table)
    assert host.put("pause/", None)["pause"]


def test_at_a_strict_table_only_a_seated_phone_keeps_time():
    host = new_game(strict_seats=True)
    assert problem(host.call("PUT", "pause/"), 403)["code"] == "no-seat"
    assert host.join(seat=2).put("pause/", None)["pause"]["seat"] == "Soviet Union"


def test_an_imported_clock_keeps_its_time_and_waits_for_the_next_entry(host, time):
    time.passes(minutes=4)
    host.act("end_turn")
    time.passes(minutes=2)
    copy = import_game(host.get("export/"))
    time.passes(minutes=30)
    now = reading(copy)
    assert (now["status"], now["powers"]) == ("idle", {"germany": 240, "ussr": 120})
    assert now["limits"] == {"game_minutes": 300, "turn_minutes": 15}
    copy.act("purchase", units={"tank": 1})
    time.passes(minutes=1)
    assert reading(copy)["turn"]["seconds"] == 180


def test_a_files_clock_cannot_name_a_stranger(host):
    export = host.get("export/")
    export["time"]["clock"]["powers"]["atlantis"] = 5
    assert "atlantis" in problem(call("POST", API + "games/import/", export), 400)["detail"]


def late(phone, minutes, type="end_turn", key=None):
    """An entry that has waited on the phone for so long."""
    return phone.call("POST", "actions/", {"type": type}, key, headers={"Waited-Seconds": str(minutes * 60)})


def test_turns_played_without_wifi_are_charged_to_those_who_played_them(host, time):
    time.passes(minutes=20)
    for minutes_ago in (15, 15, 3):  # the first is sent twice
        answer(late(host, minutes_ago, key=f"ended-{minutes_ago}"))
    now = reading(host)
    assert now["powers"] == {"germany": 300, "ussr": 720, "japan": 180}
    assert (now["seconds"], now["turn"]["seconds"]) == (1200, 180)


def test_a_late_entry_moves_no_time_that_is_counted_and_ends_no_later_pause(host, time):
    time.passes(minutes=10)
    host.put("pause/", None)
    time.passes(minutes=5)
    answer(late(host, 600))
    now = reading(host)
    assert (now["status"], now["seconds"], now["powers"]["germany"]) == ("paused", 600, 600)


def test_at_a_strict_table_a_phone_cannot_pass_its_time_to_the_other_side(time):
    host = new_game(seat=1, strict_seats=True)
    host.put("clock/", {"turn_minutes": 15})
    time.passes(minutes=20)
    answer(late(host, 15))
    assert reading(host)["powers"] == {"germany": 1200, "ussr": 0}


@pytest.mark.parametrize("waited", ["", "-1", "1.5", "soon", "1" * 10])
def test_a_wait_is_a_whole_number_of_seconds(host, waited):
    sent = host.call("POST", "actions/", {"type": "end_turn"}, headers={"Waited-Seconds": waited})
    assert (problem(sent, 400)["code"], host.version) == ("malformed", 0)


@pytest.mark.parametrize(
    "not_play",
    [
        lambda host: recover(code_of(host)),
        lambda host: host.call("POST", "export/"),
        lambda host: resume_restored_games(),
    ],
    ids=["recovery", "export", "restore"],
)
def test_what_is_not_play_starts_no_clock_that_has_stopped(host, time, not_play):
    host.act("raid", territory="russia", bombers=1)
    time.passes(days=3)
    host.put(f"clock/quiet/{reading(host)['quiet'][0]['id']}/", {"counts": False})
    version = host.version
    not_play(host)
    time.passes(minutes=30)
    assert (host.version, reading(host)["status"], reading(host)["seconds"]) == (version + 1, "idle", 0)


def test_an_imported_clock_waits_while_the_players_take_their_strict_seats(time):
    axis, _ = strict_table()
    axis.put("clock/", {})
    time.passes(minutes=4)
    copy = import_game(axis.get("export/"))
    copy.join(2)
    time.passes(minutes=30)
    copy.join(1).act("purchase", units={"tank": 1})
    time.passes(minutes=1)
    assert reading(copy)["powers"] == {"germany": 300}
