"""The routes under `laptop/`, which open to the key and to nothing else."""

from urllib.parse import quote

import pytest

from api import laptop_key
from tests.api.client import API, answer, call, new_game, on_laptop, problem
from tests.api.routes import LAPTOP_ROUTES, database
from tests.awaw.campaigning import TEST_POWERS

pytestmark = pytest.mark.django_db


def laptop(method, route, body=None, status=200):
    return answer(call(method, f"{API}laptop/{route}", body, headers=on_laptop()), status)


@pytest.mark.parametrize("route", LAPTOP_ROUTES, ids=str)
def test_only_the_key_opens_the_laptops_screen(route, settings):
    host = new_game()
    path, before, key = route.path(host.id), database(), laptop_key.current()
    proxied = {"Host": "127.0.0.1:8000"}  # all that nginx's bare proxy_pass shows of a visitor
    for wrong in ("", key[:-1], key + "x", "é", host.token):
        refused = call(route.method, path, headers=proxied | {"Laptop-Key": wrong}, REMOTE_ADDR="127.0.0.1")
        assert problem(refused, 403)["code"] == "laptop-only"
    assert "referee laptop-link" in problem(call(route.method, path, None, host.token, proxied))["detail"]
    assert database() == before
    assert call(route.method, path, headers={"Laptop-Key": key}, REMOTE_ADDR="192.0.2.7").status_code != 403
    settings.LAPTOP_SCREEN = False
    problem(call(route.method, path, headers=on_laptop()), 403)


@pytest.mark.parametrize("kept", [None, "", "\n"])
def test_a_missing_or_empty_key_file_opens_nothing(kept, settings, tmp_path):
    settings.DATA_FOLDER = tmp_path
    if kept is not None:
        (tmp_path / "laptop-key").write_text(kept)
    problem(call("GET", API + "laptop/games/", headers={"Laptop-Key": ""}), 403)


def test_the_laptop_lists_its_games_and_lets_the_table_back_in(settings):
    settings.PUBLIC_URL = "http://192.0.2.1:8000"
    older, newer = new_game(name="Older"), new_game(name="Newer")
    older.act("end_turn")
    listed = laptop("GET", "games/")["results"]
    assert [(game["name"], game["turn"]) for game in listed] == [("Older", "ussr"), ("Newer", "germany")]

    invite = laptop("POST", f"games/{newer.id}/invite/")
    assert invite["link"]["url"] == f"http://192.0.2.1:8000/join/{invite['join_code']}"
    problem(call("GET", f"{API}join/{newer.join_code}/"), 404)
    token = laptop("POST", f"games/{newer.id}/host/", status=201)["token"]
    assert call("DELETE", newer.path, token=token).status_code == 204


def test_the_operator_reseats_a_phone_and_the_log_says_so():
    sides = [("Ann", ["germany", "japan", "italy"]), ("Bob", ["ussr", "uk", "usa", "china"])]
    host = new_game()
    host.put("seats/", {"seats": [{"name": name, "powers": powers} for name, powers in sides]})
    lost = answer(call("POST", f"{API}join/{host.join_code}/", {"seat": 2}), 201)["token"]
    seats = laptop("GET", f"games/{host.id}/seats/")["results"]
    assert [(seat["name"], seat["taken"]) for seat in seats] == [("Ann", False), ("Bob", True)]
    assert laptop("POST", f"games/{host.id}/seats/3/reseat/", status=400)["code"] == "unknown-seat"

    made = laptop("POST", f"games/{host.id}/seats/2/reseat/", status=201)
    assert made["link"]["url"].endswith(f"/recover#{made['code']}")
    assert answer(call("GET", host.path, token=lost))["seat"] == 2
    assert answer(call("POST", API + "recovery/", {"code": made["code"]}), 201)["seat"] == 2
    assert answer(call("GET", host.path, token=lost))["seat"] is None
    assert "The operator gives the seat of Bob to a new phone" in str(host.get("log/"))


def test_a_sheet_is_found_and_given_back_with_a_new_edit_key():
    made = answer(call("POST", API + "boards/", {"scenario": "classic"}), 201)
    answer(call("POST", API + "boards/", {}), 201)

    def rename(key):
        body = {"version": 1, "sheet": made["sheet"] | {"name": "Łódź club"}}
        return call("PUT", f"{API}boards/{made['id']}/", body, headers={"Edit-Key": key}).status_code

    key = laptop("POST", f"boards/{made['id']}/edit-link/")["url"].partition(f"/boards/{made['id']}/key#")[2]
    assert [rename(made["edit_key"]), rename(key)] == [403, 200]
    assert len(laptop("GET", "boards/")["results"]) == 2
    (found,) = laptop("GET", "boards/?search=" + quote("Łódź"))["results"]
    assert (found["id"], found["name"], found["version"]) == (made["id"], "Łódź club", 2)


def test_a_template_is_kept_once_and_never_overwritten():
    template = {
        "format": "referee-template",
        "name": "1939",
        "options": {"powers": TEST_POWERS},
        "orders": [],
    }
    namesake = template | {"options": {"powers": TEST_POWERS, "scenario": "Barbarossa"}}
    first, other, again = (
        answer(call("POST", API + "templates/", one), 201)["id"] for one in (template, namesake, template)
    )
    assert first == again != other
    assert [one["id"] for one in laptop("GET", "templates/")["results"]] == [first, other]
    assert laptop("GET", f"templates/{other}/")["url"].endswith(f"/templates/{other}")
    kept = answer(call("GET", f"{API}templates/{other}/"))
    assert (kept["name"], kept["options"]["scenario"]) == ("1939", "Barbarossa")
    assert answer(call("POST", API + "templates/", kept), 201)["id"] == other
    problem(call("DELETE", f"{API}templates/{other}/"), 405)
    assert call("DELETE", f"{API}laptop/templates/{other}/", headers=on_laptop()).status_code == 204
    assert problem(call("GET", f"{API}templates/{other}/"), 404)["code"] == "unknown-template"


@pytest.mark.parametrize("kind", ["games", "boards", "templates", "accounts"])
def test_a_search_takes_only_a_line_of_text(kind):
    new_game(name="Friday")
    assert laptop("GET", f"{kind}/?search=%25")["results"] == []
    assert laptop("GET", f"{kind}/?search=a%00", status=400)["detail"].startswith("search:")
