"""No clock counts the time during which the service was not there."""

import pytest

from games.tables.clocks import heartbeat, uptime
from games.tables.models import Uptime
from tests.api.client import new_game
from tests.api.wall_clock import WallClock

pytestmark = pytest.mark.django_db


class Process:
    """A web process, whose heartbeat the test keeps."""

    def __init__(self, monkeypatch):
        self.monkeypatch, self.time = monkeypatch, WallClock(monkeypatch)
        self.starts()

    def starts(self):
        self.monkeypatch.setattr(uptime, "_own", None)
        heartbeat.beat()

    def serves(self, seconds):
        for _ in range(seconds // 3):
            self.time.passes(seconds=3)
            heartbeat.beat()


@pytest.fixture
def process(monkeypatch):
    return Process(monkeypatch)


@pytest.fixture
def host(process):
    host = new_game(seat=1)
    host.put("clock/", {"turn_minutes": 15})
    return host


def reading(phone):
    return phone.get("clock/")["clock"]


def test_the_time_from_a_power_cut_to_the_next_start_is_not_counted(process, host):
    process.serves(60)
    process.time.passes(minutes=40)
    process.starts()
    assert (reading(host)["status"], reading(host)["seconds"]) == ("running", 60)
    process.serves(30)
    host.act("end_turn")
    process.serves(9)
    assert reading(host)["powers"] == {"germany": 90, "ussr": 9}


def test_a_laptops_sleep_is_not_counted_even_by_a_request_that_beats_the_heartbeat(process, host):
    process.serves(60)
    process.time.passes(minutes=40)
    assert reading(host)["seconds"] == 60
    heartbeat.beat()
    process.serves(30)
    assert reading(host)["seconds"] == 90


def test_a_night_switched_off_leaves_only_the_time_before_it_to_ask_about(process, host):
    process.serves(120)
    process.time.passes(hours=14)
    process.starts()
    now = reading(host)
    assert (now["status"], now["seconds"], [one["seconds"] for one in now["quiet"]]) == ("idle", 120, [120])


def test_time_that_another_process_served_counts_once(process, host):
    process.serves(60)
    other = Uptime.objects.get()
    process.starts()
    process.serves(30)
    Uptime.objects.filter(pk=other.pk).update(ended=process.time.now)
    assert reading(host)["seconds"] == 90


def test_nothing_is_written_while_no_clock_runs(process):
    host = new_game(seat=1)
    host.put("clock/", {})
    host.put("pause/", None)
    process.serves(30)
    assert not Uptime.objects.exists()
