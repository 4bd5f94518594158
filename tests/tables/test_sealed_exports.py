"""Secrets travel sealed in a game's file, or the import says what is missing."""

import json

import pytest

from games.tables.exports.verify import verify
from games.tables.models import Game
from tests.api.client import API, Phone, answer, call, import_game, new_game, problem
from tests.api.strict import code_of, recover, strict_table
from tests.awaw.at_table import seated

pytestmark = pytest.mark.django_db

SECRET = "Long Lance"
TORPEDOES = [{"project": "torpedoes", "rps": 2, "code_name": SECRET}]


@pytest.fixture
def table():
    """A campaign in which Japan has a secret."""
    table = seated()
    table.japan.act("allocate_rps", faction="japan", placements=TORPEDOES, override="Early")
    return table


@pytest.fixture
def codes(table):
    return {faction: code_of(phone) for faction, phone in table.phones.items()}


def send(export, own_code=None, query=""):
    headers = {"Recovery-Code": own_code} if own_code else {}
    return call("POST", API + "games/import/" + query, export, headers=headers)


def waiting_place(export):
    refused = send(export)
    assert problem(refused, 422)["code"] == "needs-codes"
    return refused["Location"]


def give(place, *codes):
    return [answer(call("POST", place, {"code": code})) for code in codes][-1]


def knows_the_secret(phone):
    return "torpedoes" in json.dumps([entry["action"] for entry in phone.get("log/")["results"]])


def test_every_side_s_code_brings_every_side_s_secrets_back(table, codes):
    response = table.west.call("GET", "export/")
    export = json.loads(response.getvalue())
    assert b"torpedoes" not in json.dumps(export["entries"]).encode()
    assert len(json.loads(response["Export-Contents"])["sealed_for"]) == 4

    place = waiting_place(export)
    waiting = give(place, codes["japan"], codes["russia"], codes["european-axis"])
    assert [side["given"] for side in waiting["sides"]].count(False) == 1
    assert problem(send(export))["code"] == "needs-codes"
    assert Game.objects.count() == 1

    west = Phone(answer(send(export, codes["western-allies"]), 201))
    assert west.id != table.west.id
    assert west.state == table.west.state
    assert not knows_the_secret(west)
    intruder = west.join(2)
    assert (intruder.get()["seat"], knows_the_secret(intruder)) == (None, False)
    japan = recover(codes["japan"])
    assert (japan.id, knows_the_secret(japan), japan.state) == (west.id, True, table.japan.state)


def test_the_codes_serve_one_import(table, codes):
    export = table.west.get("export/")
    give(waiting_place(export), *codes.values())
    assert send(export).status_code == 201
    assert problem(send(export, codes["western-allies"]))["code"] == "needs-codes"


def test_another_game_s_code_opens_nothing(table, codes):
    place = waiting_place(table.west.get("export/"))
    stranger = code_of(strict_table()[0])
    assert problem(call("POST", place, {"code": stranger}), 403)["code"] == "wrong-recovery-code"
    assert not any(side["given"] for side in answer(call("GET", place))["sides"])


def test_a_file_whose_exporter_has_given_themselves_another_seat_stays_sealed(table, codes):
    export = table.west.get("export/")
    japan, west = export["seats"][1:3]
    japan["powers"], west["powers"] = west["powers"], japan["powers"]
    give(waiting_place(export), *codes.values())
    assert problem(send(export), 400)["code"] == "broken-seal"
    assert Game.objects.count() == 1


def test_an_editor_s_spacing_and_order_do_not_break_the_seal(table, codes):
    saved = json.dumps(table.west.get("export/"), indent=2, sort_keys=True).encode("utf-16")
    give(waiting_place(saved), *codes.values())
    assert send(saved).status_code == 201


def test_a_file_s_size_does_not_tell_whether_there_are_secrets(table, codes):
    plain = seated()
    for phone in plain.phones.values():
        code_of(phone)
    plain.japan.act("enter_brps", power="japan", brps=1, reason="Oil", override="Early")
    sizes = [[len(piece) for piece in each.west.get("export/")["sealed"]] for each in (table, plain)]
    assert sizes[0] == sizes[1]


def test_secrets_that_no_code_could_seal_are_named_and_left_out_only_on_request(table):
    response = table.west.call("GET", "export/")
    (lacking,) = json.loads(response["Export-Contents"])["left_out"]
    assert lacking.startswith("the secrets of Japan")
    export = json.loads(response.getvalue())
    refusal = problem(send(export), 422)
    assert (refusal["code"], lacking in refusal["detail"]) == ("incomplete-export", True)
    copy = import_game(export, "?missing=accept")
    assert copy.get("log/")["results"][0]["warnings"] == [f"The file lacked {lacking}."]


def test_a_sealed_bid_travels_at_a_strict_table():
    max_, ana = strict_table(bid={"side": "allies", "bidders": ["Max", "Ana"], "auction": "sealed"})
    codes = code_of(max_), code_of(ana)
    ana.act("bid", bidder="Ana", amount=17)
    export = max_.get("export/")
    assert ": 17" not in json.dumps(export["entries"][1:])
    refused = send(export, query="?missing=refuse")
    give(refused["Location"], codes[1])
    copy = Phone(answer(send(export, codes[0]), 201))
    assert copy.act("bid", bidder="Max", amount=20)["state"]["auction"]["won"]["amount"] == 17


def test_a_game_exported_in_play_keeps_its_dice_checkable_and_foretells_none():
    host = new_game()
    host.act("raid", territory="russia", bombers=2)
    rolled = len(host.get("log/")["results"][0]["dice"]["faces"])
    old_seed = Game.objects.get().seed
    assert problem(send(host.get("export/"), query="?missing=refuse"))["code"] == "incomplete-export"
    export = host.post("export/")
    assert export["retired_seeds"] == [old_seed]
    assert Game.objects.get().seed not in json.dumps(export)
    copy = import_game(export, "?missing=refuse")
    copy.act("finish", by="concession", winner="axis")
    report = verify(copy.get("export/"))
    assert (report.faults, sum(seed.dice for seed in report.seeds)) == ([], rolled)


def test_a_spectator_cannot_change_the_seed():
    assert problem(new_game().spectator().call("POST", "export/"), 403)["code"] == "read-only"
