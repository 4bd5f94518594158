import codecs
import json
import random

import pytest
from django.db import transaction

from games.tables.models import Game
from tests.api.client import API, Phone, call, import_game, new_game, problem
from tests.api.routes import database
from tests.api.spoiling import BAD_VALUES, places, spoiled
from tests.tables.random_play import RandomPlay

pytestmark = pytest.mark.django_db


@pytest.fixture
def host():
    host = new_game(name="Überfall", seats=[{"name": "Zoë", "powers": ["germany", "italy"]}], seat=1)
    host.act("purchase", units={"tank": 2}, key="k")
    host.act("raid", territory="russia", bombers=2)
    host.act("undo")
    host.act("end_turn")
    return host


def send(export):
    return call("POST", API + "games/import/", export)


def test_an_import_is_the_same_game_with_its_own_secrets(host):
    export = host.get("export/")
    copy = import_game(export)
    old, new = host.get(), copy.get()
    assert (new["state"], new["name"], new["seats"][0]["name"]) == (old["state"], "Überfall", "Zoë")
    assert copy.get("export/")["entries"][:-1] == export["entries"]
    assert len({host.id, copy.id, host.join_code, copy.join_code, old["seed_hash"], new["seed_hash"]}) == 6
    copy.act("raid", territory="germany", bombers=1, key="k")
    assert copy.get("log/")["results"][0]["dice"]["first"] == 2
    assert host.version == old["version"]


def test_a_finished_game_is_imported_finished(host):
    assert Game.objects.get().seed not in str(host.get("export/"))
    host.act("finish", by="concession", winner="axis")
    copy = import_game(host.get("export/"))
    assert copy.get()["ending"] == host.get()["ending"]
    assert copy.refused("end_turn")["code"] == "game-finished"
    copy.act("reopen")
    copy.act("end_turn")


def test_a_sealed_bid_is_not_exported_and_is_asked_for_again():
    host = new_game(bid={"side": "allies", "auction": "sealed"})
    host.act("bid", bidder="Team A", amount=987)
    export = host.get("export/")
    assert ": 987" not in json.dumps(export)
    copy = import_game(export)
    copy.act("bid", bidder="Team A", amount=9)
    assert copy.act("bid", bidder="Team B", amount=12)["state"]["auction"]["won"]["amount"] == 9


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode(),
    ],
    ids=["byte-order mark", "utf-16", "utf-16 big-endian", "crlf"],
)
def test_a_file_saved_again_by_an_editor_is_read(host, saved):
    text = json.dumps(host.get("export/"), indent=1, ensure_ascii=False, sort_keys=True)
    copy = import_game(saved(text)).get()
    assert (copy["name"], copy["state"]) == ("Überfall", host.state)


@pytest.mark.parametrize(
    ("place", "value", "code", "named"),
    [
        (("format",), "spreadsheet", "not-an-export", "Referee"),
        (("format_version",), 3, "unknown-format", "not 3"),
        (("format_version",), "1", "unknown-format", 'not "1"'),
        (("entries", 2, "version"), 7, "broken-log", "entries[2]"),
        (("entries", 3, "events", 0, "entry"), 1, "broken-log", "last action"),
        (("entries", 1, "events", 0, "power"), "atlantis", "broken-log", "atlantis"),
        (("entries", 1, "action"), None, "broken-log", "entries[1]"),
        (("entries", 1, "cause"), 2, "broken-log", "entries[1]"),
        (("entries", 2, "dice", "first"), 2**53, "broken-log", "dice"),
        (("entries", 1, "at"), "2026-01-01T12:00:00", "malformed", "entries[1].at"),
        (("seats", 0, "powers"), ["atlantis"], "unknown-power", "atlantis"),
    ],
)
def test_a_damaged_file_is_refused_by_name(host, place, value, code, named):
    export, before = spoiled(host.get("export/"), place, value), database()
    refusal = problem(send(export), 400)
    assert (refusal["code"], named in refusal["detail"]) == (code, True), refusal
    assert database() == before


def test_a_slip_in_the_json_is_given_its_line():
    assert "trailing comma (line 3)" in problem(send(b'{\n"format": 1,\n}'), 400)["detail"]


@pytest.mark.parametrize("seed", range(2))
def test_an_edited_file_is_refused_or_gives_a_game_that_works(seed):
    play, rng = RandomPlay(seed), random.Random(seed)
    for _ in range(25):
        play.act()
    play.undo()
    export = play.host.get("export/")
    kinds = {tuple(key for key in place if isinstance(key, str)): place for place in places(export)}
    for place in rng.choices(list(kinds.values()), k=60):
        with transaction.atomic():
            response = send(spoiled(export, place, rng.choice(BAD_VALUES)))
            if response.status_code == 201:
                copy = Phone(response.json())
                copy.get("export/")
                for action in ({"type": "end_turn", "override": "Go on"}, {"type": "undo"}, {"type": "undo"}):
                    assert copy.send(**action).status_code < 500
            else:
                problem(response, 400)
            transaction.set_rollback(True)
