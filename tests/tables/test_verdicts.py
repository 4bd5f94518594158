"""A verdict is judged again when what it rested on changes. In 1941 the Axis hold 6 of the 18 cities."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from games.play import verdicts
from games.rules import engine
from games.tables.background import jobs
from tests.api.client import import_game, new_game
from tests.rules.correcting import capture

pytestmark = pytest.mark.django_db  # so nothing commits, and a job waits until a test runs it

SIX_MORE = ["karelia", "caucasus", "india", "kwangtung", "philippine-islands", "australia"]
HOME_CITIES = ["france", "poland", "kiangsu"]


def verdict(host):
    jobs.requeue_unfinished()
    winner = host.state["winner"]
    return winner and (winner["side"], winner["round"], winner["text"])


def take(host, *territories):
    """By the power to move, wherever its units are."""
    return [host.act("capture", territory=t, override="A test")["version"] for t in territories]


def end_round(host):
    host.pass_until("germany")


def axis_with_13(**options):
    """Germany's capture of Hawaii makes 13, and round 1 has ended. Its check has not run yet."""
    held = {territory: {"controller": "japan"} for territory in SIX_MORE}
    host = new_game(victory_cities=13, position={"territories": held}, **options)
    (host.hawaii,) = take(host, "hawaiian-islands")
    end_round(host)
    return host


@pytest.fixture
def host():
    host = axis_with_13()
    assert verdict(host) == AXIS_WIN
    return host


AXIS_WIN = ("axis", 1, "The Axis hold 13 victory cities")


def allies_take_15(host):
    host.pass_until("uk")
    take(host, *SIX_MORE, "hawaiian-islands", *HOME_CITIES)
    end_round(host)


def correct_marker(host, territory, controller):
    return host.act("adjust_territory", territory=territory, controller=controller, reason="Wrong marker")


def test_raising_the_target_withdraws_the_victory_and_the_true_one_is_found_later(host):
    raised = host.act("change_options", victory_cities=15)
    assert (raised["state"]["winner"], raised["lines"][-1]) == (None, "The victory no longer stands")
    assert host.refused("finish", by="victory")["code"] == "no-victory"
    allies_take_15(host)
    assert verdict(host) == ("allies", 2, "The Allies hold 15 victory cities")
    assert import_game(host.get("export/")).state == host.state
    assert host.act("finish", by="victory")["lines"] == ["Finished: the Allies win"]


def test_a_marker_that_the_banker_corrects_withdraws_it_too(host):
    assert correct_marker(host, "hawaiian-islands", "usa")["state"]["winner"] is None
    host.pass_until("uk")
    take(host, *SIX_MORE, *HOME_CITIES)
    end_round(host)
    assert verdict(host) == ("allies", 2, "The Allies hold 15 victory cities")


def test_a_marker_that_it_did_not_rest_on_leaves_it(host):
    correct_marker(host, "ukraine", "germany")
    host.act("change_options", odds=False)
    assert verdict(host) == AXIS_WIN


def test_a_city_lost_in_later_play_leaves_it_even_if_that_marker_is_then_corrected(host):
    host.pass_until("uk")
    take(host, "india")
    correct_marker(host, "india", "usa")
    end_round(host)
    assert verdict(host) == AXIS_WIN


def test_a_true_victory_made_while_a_false_one_stood_is_found(host):
    """Hawaii was never taken. Moscow made a true 13 in round 2, and was lost again in round 3."""
    take(host, "russia")
    end_round(host)
    host.pass_until("uk")
    take(host, "russia")
    end_round(host)
    assert verdict(host) == AXIS_WIN
    correct_marker(host, "hawaiian-islands", "usa")
    assert verdict(host) == ("axis", 2, "The Axis hold 13 victory cities")


def test_a_table_that_plays_on_can_be_won_by_the_other_side(host):
    allies_take_15(host)
    assert verdict(host) == ("allies", 2, "The Allies hold 15 victory cities")
    host.act("undo")
    assert verdict(host) == AXIS_WIN


def test_lifting_the_round_limit_withdraws_the_verdict_on_time():
    host = new_game(round_limit=1)
    take(host, "ukraine")
    end_round(host)
    assert verdict(host)[:2] == ("axis", 1)
    assert host.act("change_options", round_limit=2)["state"]["winner"] is None
    host.pass_until("uk")
    take(host, "ukraine", "france")
    end_round(host)
    assert verdict(host)[:2] == ("allies", 2)


@pytest.mark.parametrize(
    "amend",
    [
        lambda host: host.act("change_options", victory_cities=15),
        lambda host: correct_marker(host, "hawaiian-islands", "usa"),
        lambda host: host.act("correct", entry=host.hawaii),
    ],
    ids=["target", "marker", "past"],
)
@pytest.mark.parametrize("checked_first", [True, False])
def test_an_undo_brings_back_the_victory_that_an_amendment_took_or_forestalled(amend, checked_first):
    host = axis_with_13()
    if checked_first:
        jobs.requeue_unfinished()
    amend(host)
    assert verdict(host) is None
    host.act("undo")
    assert verdict(host) == AXIS_WIN
    assert import_game(host.get("export/")).state == host.state


def test_putting_the_target_back_brings_it_back(host):
    host.act("change_options", victory_cities=15)
    host.act("change_options", victory_cities=13)
    assert verdict(host) == AXIS_WIN


def test_a_later_correction_does_not_bring_back_what_a_raised_target_withdrew(host):
    host.act("change_options", victory_cities=15)
    host.act("correct", turn="t0", enter=capture("ukraine"))
    assert verdict(host) is None


def test_a_correction_from_now_on_is_judged_as_a_marker_is(host):
    host.act("correct", entry=host.hawaii, overspent="from-now-on")
    assert verdict(host) is None


def test_a_victory_whose_check_is_still_queued_can_be_finished():
    assert axis_with_13().act("finish", by="victory")["lines"] == ["Finished: the Axis win"]


@pytest.fixture
def stale(host, monkeypatch):
    """The target was raised as 0.1.0 stored it: the entry says nothing of the verdict."""
    with monkeypatch.context() as as_before:
        as_before.setattr(engine, "_bears_on_a_verdict", lambda *_: False)
        as_before.setattr(verdicts, "in_doubt", lambda *_: False)
        host.act("change_options", victory_cities=15)
    assert verdict(host) == AXIS_WIN
    return host


def test_upgrading_judges_a_stale_verdict_again(stale):
    migration = import_module("games.tables.migrations.0003_upgrade_games")
    migration.queue_victory_checks(apps, SimpleNamespace(connection=connection))
    assert verdict(stale) is None
    assert stale.get("log/")["results"][0]["lines"] == ["The victory no longer stands"]
    assert import_game(stale.get("export/")).state == stale.state


def test_importing_or_reopening_judges_a_stale_verdict_again(stale):
    assert verdict(import_game(stale.get("export/"))) is None
    stale.act("finish", by="draw")
    stale.act("reopen")
    assert verdict(stale) is None
