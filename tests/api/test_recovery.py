"""Getting a seat back without its token: by the player's recovery code, or by the operator's."""

import pytest

from games.tables.managing import recovery
from games.tables.seating import seats
from games.tables.table import locked
from tests.api.client import API, answer, call, import_game, new_game, problem
from tests.api.routes import database
from tests.api.strict import ALLIES, AXIS, ask, code_of, fate, recover, reply, strict_table, told
from tests.api.wall_clock import WallClock

pytestmark = pytest.mark.django_db


def refusal(code, route="recovery/"):
    return problem(call("POST", API + route, {"code": code}))["code"]


def reseat(phone, number):
    with locked(phone.id) as table:
        return recovery.reseat_code(table, number)[0]


def test_a_table_that_has_lost_every_token_plays_on_a_month_later(monkeypatch):
    time = WallClock(monkeypatch)
    axis, allies = strict_table()
    codes = code_of(axis), code_of(allies)
    time.passes(days=30)
    assert problem(call("GET", f"{API}join/{axis.join_code}/"))["code"] == "unknown-join-code"
    new_axis, new_allies = map(recover, codes)
    assert told(new_axis) == ["The seat of Ana moves to a new phone, by its recovery code"]
    assert axis.refused("end_turn")["code"] == "no-seat"
    assert new_allies.refused("end_turn")["code"] == "not-your-power"
    new_axis.act("end_turn")
    assert new_allies.act("end_turn")["state"]["turn"] == "japan"


def test_a_code_stays_the_same_and_works_again():
    axis, _ = strict_table()
    code = code_of(axis)
    assert axis.put("recovery-code/", None)["link"]["url"].endswith(f"/recover#{code}")
    second = recover(code.lower().replace("-", " "))
    assert code_of(second) == code
    assert (recover(code).get()["seat"], second.get()["seat"]) == (1, None)


def test_every_phone_can_see_which_entry_moved_a_seat_and_how():
    axis, allies = strict_table()
    assert [seat["moved_in"] for seat in axis.get()["seats"]] == [0, 0]
    recover(code_of(allies))
    axis.act("purchase", units={"tank": 1})
    moved = axis.spectator().get()["seats"][1]
    assert (moved["moved_in"], moved["moved_by"]) == (3, "recovery-code")


def test_looking_a_code_up_changes_nothing():
    axis, allies = strict_table()
    code, before = code_of(axis), database()
    for phone, yours in ((axis, True), (allies, False)):
        found = answer(call("POST", API + "recovery/lookup/", {"code": code}, phone.token))
        assert (found["id"], found["seat"], found["yours"]) == (axis.id, "Max", yours)
    assert database() == before


def test_a_retry_gets_the_same_token_and_makes_one_entry():
    axis, _ = strict_table()
    code = code_of(axis)
    first, again = recover(code, key="once"), recover(code, key="once")
    assert (again.token, again.version) == (first.token, 3)


def test_a_new_code_stops_the_old_one():
    axis, _ = strict_table()
    old, new = code_of(axis), axis.post("recovery-code/")["code"]
    assert refusal(old) == "unknown-recovery-code"
    assert recover(new).get()["seat"] == 1


def test_a_code_goes_with_its_seat():
    axis, _ = strict_table()
    code, heir = code_of(axis), axis.join(1)
    reply(axis, fate(heir))
    assert refusal(code) == "unknown-recovery-code"
    assert problem(axis.call("PUT", "recovery-code/"), 403)["code"] == "no-seat"


def test_after_a_change_of_sides_a_code_gives_its_players_new_side():
    axis, allies = strict_table()
    code = code_of(axis)
    axis.put("seats/", {"seats": [ALLIES | {"name": "Max"}, AXIS | {"name": "Ana"}]})
    reply(allies, fate(axis))
    assert recover(code).refused("end_turn")["code"] == "not-your-power"


def test_a_request_that_was_waiting_is_the_new_phones():
    axis, allies = strict_table()
    request = ask(axis, "adjust", power="germany", ipcs=5, reason="Miscounted")
    assert fate(recover(code_of(axis)))["mine"]
    reply(recover(code_of(allies)), request)
    assert axis.ipcs("germany") == 36


def test_the_host_gets_the_role_back_with_or_without_a_seat():
    host = new_game(seat=1)
    code = code_of(host)
    host.put("seat/", {"seat": None})
    assert (recover(code).get()["role"], host.get()["role"]) == ("host", "player")


def test_a_phone_that_is_shut_out_does_not_come_back_by_its_code():
    host = new_game(seat=1)
    code = code_of(host.join(2))
    host.post("revocations/", {"seat": 2})
    assert refusal(code) == "unknown-recovery-code"


def test_an_opponent_who_uses_up_the_tokens_does_not_keep_a_player_out(monkeypatch):
    axis, allies = strict_table()
    monkeypatch.setattr(seats, "MAX_PHONES", 2)
    assert problem(call("POST", f"{API}join/{axis.join_code}/", {}))["code"] == "too-many-phones"
    assert recover(code_of(allies)).get()["seat"] == 2


def test_no_code_is_stored_exported_or_logged():
    axis, allies = strict_table()
    code = code_of(axis)
    recover(code)
    everything = str([database(), allies.get(), allies.get("export/"), allies.get("log/")])
    assert code not in everything
    assert code.replace("-", "") not in everything


def test_a_finished_game_is_recovered_and_still_exports():
    axis, _ = strict_table()
    code = code_of(axis)
    axis.act("finish", by="concession", winner="allies")
    assert import_game(recover(code).get("export/")).get()["ending"]["winner"] == "allies"


@pytest.mark.parametrize("route", ["recovery/", "recovery/lookup/"])
@pytest.mark.parametrize("code", ["", "----", "2222-2222-2222-2222-2222", "ключ"])
def test_a_wrong_code_opens_no_seat_that_has_none(code, route):
    strict_table()
    assert refusal(code, route) == "unknown-recovery-code"


def test_the_operators_code_works_once_is_logged_and_stops_the_players_old_one():
    axis, allies = strict_table()
    lost, code = code_of(allies), reseat(axis, 2)
    assert allies.get()["seat"] == 2
    new = recover(code, key="once")
    assert (new.get()["seat"], allies.get()["seat"]) == (2, None)
    assert told(axis) == ["The operator gives the seat of Ana to a new phone"]
    assert axis.get()["seats"][1]["moved_by"] == "operator"
    assert recover(code, key="once").token == new.token
    assert refusal(code) == refusal(lost) == "unknown-recovery-code"
    assert code_of(new) not in (code, lost)


def test_the_operators_code_fills_a_free_seat():
    (axis,) = strict_table([AXIS, ALLIES], 1)
    assert recover(reseat(axis, 2)).get()["seat"] == 2


def test_the_operators_code_lapses_after_a_day_or_once_the_player_is_back(monkeypatch):
    time = WallClock(monkeypatch)
    axis, allies = strict_table()
    for_axis, for_allies = reseat(axis, 1), reseat(axis, 2)
    recover(code_of(allies))
    assert refusal(for_allies) == "unknown-recovery-code"
    time.passes(hours=24)
    assert refusal(for_axis) == "unknown-recovery-code"


def test_a_deleted_games_codes_open_nothing():
    host = new_game(seat=1)
    codes = code_of(host), reseat(host, 2)
    host.call("DELETE")
    assert {refusal(code) for code in codes} == {"unknown-recovery-code"}
