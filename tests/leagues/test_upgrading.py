"""What release 0.1.0 stored gets the newer columns' right values."""

import json
from datetime import UTC, datetime
from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection
from django.db.models import Value
from django.db.models.functions import Replace

from games.boards.models import SavedSheet
from games.leagues.models import FileImport, Player, Result
from games.leagues.scores import ratings
from tests.api.client import API, answer
from tests.api.wall_clock import WallClock
from tests.boards.sheeting import Sheet, isles, upload
from tests.leagues.club import Tournament, held, played
from tests.leagues.test_club_spreadsheets import HEADER, preview, row, send, undo

EDITOR = SimpleNamespace(connection=connection)


def upgrade(club):
    import_module("games.leagues.migrations.0003_upgrade_records").fill(apps, EDITOR)
    ratings.rebuild(club.id)


def test_names_that_show_nothing_or_look_alike_stay_separate_players_who_can_be_exported(club):
    club.record("Ann", "Blank")
    club.record("Twin", "Ann", day=2)
    for name, typed in (("Blank", "\u200b"), ("Twin", "Ann\u200b")):
        Player.objects.filter(name=name).update(name=typed, name_key=typed.casefold())
    upgrade(club)
    assert sorted(name.split()[0] for name in club.ratings) == ["Ann", "Ann", "Player"]
    report = preview(club, club.organiser.call("GET", "results/export/").content)
    assert (report["known"], report["problems"]) == (2, [])


def test_a_sheet_with_a_name_that_shows_nothing_imports_from_its_own_file(db):
    sheet = Sheet(isles(moor={"name": "Unseen"}))
    saved = SavedSheet.objects.get()
    SavedSheet.objects.update(content=saved.content.replace("Unseen", json.dumps("\u200b")[1:-1]))
    import_module("games.boards.migrations.0002_tidy_names").tidy_names(apps, EDITOR)
    assert "moor" in [land["name"] for land in answer(upload(sheet.export("csv")))["sheet"]["territories"]]


def test_a_renamed_player_s_old_name_is_free_and_a_merged_one_s_is_not(club):
    adams, robert = club.player("Chris"), club.player("Robert")
    club.organiser.put(f"players/{adams}/", {"name": "Chris Adams"})
    club.organiser.post(f"players/{robert}/merge/", {"duplicate": club.player("Bob")})
    Player.objects.filter(pk=adams).update(former_keys=["chris"], renamed_from=[])
    upgrade(club)
    assert (club.player("Chris") != adams, club.player("Bob")) == (True, robert)


def test_who_sat_at_a_game_and_when_it_ended_are_read_from_the_game(club, monkeypatch):
    WallClock(monkeypatch).now = datetime(2026, 1, 1, 3, 30, tzinfo=UTC)
    ann, umpire, phone = club.member("Ann"), club.member("umpire", "referee", False), played("Ann", "Ulf")
    umpire.post(API + "account/sittings/", held(phone.join(2)))
    route = f"results/{ann.post('games/', held(phone))['result']['id']}/"
    Result.objects.update(ended=None)
    Result.objects.get().sat.clear()
    upgrade(club)
    club.organiser.put("", {"name": "Club", "time_zone": "America/Chicago"})
    result = umpire.get(route)["result"]
    assert (result["may_rule"], result["game"]["date"]) == (False, "2025-12-31")


def test_a_round_that_a_late_entry_had_added_stays(club):
    event = Tournament(club, "ABCD")
    event.play()
    event.enter("E")
    upgrade(club)
    assert event.now["swiss_rounds"] == 3


def test_its_imports_can_be_undone_one_by_one(club):
    answer(send(club, HEADER + row() + row("Cy", "Di")))
    answer(send(club, HEADER + row("Eve", "Fay")))
    FileImport.objects.all().delete()
    upgrade(club)
    undo(club, 1)
    assert {name for name, rating in club.ratings.items() if rating} == {"Eve", "Fay"}


def test_its_imported_forfeits_are_known_again_whatever_was_ruled_since(club):
    table = HEADER + row(ended="Forfeit") + row("Cy", "Di") + row("Eve", "Fay", ended="Forfeit")
    answer(send(club, table))
    Result.objects.update(key=Replace("key", Value(":forfeit")))
    for result, ending in zip(
        club.organiser.get("results/")["results"], ("victory", "forfeit"), strict=False
    ):
        ruling = {"counts": True, "reason": "Asked them", "game": result["game"] | {"ended_by": ending}}
        club.organiser.post(f"results/{result['id']}/ruling/", ruling)
    upgrade(club)
    report = preview(club, table)
    assert (report["known"], report["questions"]) == (3, [])
