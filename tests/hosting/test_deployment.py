"""The compose file, the settings it makes, and the operator's pages."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from django.core.cache import cache

from api import limits
from games.tables.models import Entry, Game
from referee import cli
from referee.hosting.redis_link import ThrottleCache
from tests.api.client import API, call, new_game, problem

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "docker/compose.yaml").read_text())["services"]


def test_every_service_has_a_health_check_and_only_the_proxy_a_port():
    assert all("healthcheck" in service for service in SERVICES.values())
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["proxy"]


def test_no_secret_has_a_default():
    text = (ROOT / "docker/compose.yaml").read_text()
    assert set(re.findall(r"\$\{\w*(?:SECRET|PASSWORD)\w*(..)", text)) == {":?"}


def test_the_database_s_password_is_in_no_url_and_so_may_hold_any_character():
    environment = SERVICES["web"]["environment"]
    assert [name for name, value in environment.items() if "POSTGRES_PASSWORD" in value] == ["PGPASSWORD"]


def test_the_containers_run_commands_that_exist():
    parsed = [cli._parser().parse_args(SERVICES[name]["command"][1:]) for name in ("web", "worker")]
    assert (parsed[0].port, parsed[1].task) == (8000, "operating.work")


def test_djangos_deployment_check_is_clean_with_the_compose_files_settings():
    given = {"REFEREE_DOMAIN": "table.test", "POSTGRES_PASSWORD": "x", "REFEREE_SECRET_KEY": "0123abcd" * 8}
    environment = {
        name: re.sub(r"\$\{(\w+)[^}]*\}", lambda found: given.get(found[1], ""), value)
        for name, value in SERVICES["web"]["environment"].items()
    }
    environment |= {"DATABASE_URL": "", "REDIS_URL": "", "DJANGO_SETTINGS_MODULE": "referee.settings"}
    command = [sys.executable, "manage.py", "check", "--deploy", "--fail-level=WARNING"]
    run = subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


@pytest.mark.django_db
def test_the_admin_shows_the_log_but_changes_nothing_and_hides_the_seed(admin_client):
    game = Game.objects.get(pk=new_game().id)
    entry = f"/admin/tables/entry/{Entry.objects.get().pk}/"
    assert b"dice_seeded" in admin_client.get(entry + "change/").content
    for verb in ("change/", "delete/"):
        assert admin_client.post(entry + verb, {"post": "yes"}).status_code == 403
    assert game.seed.encode() not in admin_client.get(f"/admin/tables/game/{game.pk}/change/").content
    assert admin_client.get("/admin/tables/entry/?q=rubbish").status_code == 200


@pytest.mark.django_db
def test_a_full_service_takes_no_new_game_but_play_goes_on(settings):
    host = new_game()
    settings.STORAGE_MB = 0
    assert problem(call("POST", API + "games/", {"scenario": "classic"}))["code"] == "service-full"
    assert host.act("end_turn")["version"] == 1


@pytest.mark.django_db
def test_a_hall_of_1200_phones_behind_one_address_is_not_throttled(settings, rf):
    settings.RATE_LIMITS, request = True, rf.get("/")
    request.auth = None
    try:
        assert all(limits.NewGames().allow_request(request, None) for _ in range(200))
        assert all(limits.Requests().allow_request(request, None) for _ in range(1200 * 5))
    finally:
        cache.clear()


def test_throttles_count_on_without_redis(monkeypatch):
    monkeypatch.setattr("referee.hosting.redis_link._resting_until", float("inf"))
    counts = ThrottleCache("redis://127.0.0.1:0", {})
    counts.add("key", 1)
    assert counts.incr("key") == 2
