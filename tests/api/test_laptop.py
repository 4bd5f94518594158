"""The routes under `laptop/`, which open to the key and to nothing else."""

import pytest

from api import laptop_key
from tests.api.client import API, answer, call, new_game, on_laptop, problem
from tests.api.routes import LAPTOP_ROUTES, database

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
