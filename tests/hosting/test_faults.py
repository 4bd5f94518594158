"""Two web processes and two workers, on PostgreSQL and Redis, with one thing after another going wrong."""

import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
import redis
from celery import Celery

from referee.hosting import redis_link
from tests.hosting.players import (
    Writers,
    check_log,
    hears,
    listening,
    payment,
    persist,
    send,
)
from tests.service import PATIENCE, eventually, referee


def about_to_be_won(cluster):
    """The Allies hold 12 cities, and the round ends with this turn."""
    return cluster.webs[0].new_game(victory_cities=12, position={"turn": "usa"})


def winner(cluster, game):
    return eventually(lambda: persist(cluster.webs, game, "")[1]["state"]["winner"])["side"]


def slow_combat(cluster, battles=8):
    game = cluster.webs[0].new_game()
    lands = [land for land, here in game.state["territories"].items() if here["controller"] == "ussr"]
    fight = {"attacker": {"infantry": 20}, "defenders": {"ussr": {"infantry": 12}}}
    declare = [{"type": "begin_battle", "land": {"territory": land, **fight}} for land in lands[:battles]]
    status, job = persist(cluster.webs, game, "combat/", {"declare": declare}, "combat")
    assert status == 202, job
    return game


def check_combat(cluster, game, battles=8):
    """Every battle ended once, and no die was rolled twice or skipped."""
    eventually(lambda: persist(cluster.webs, game, "combat/")[1]["job"]["status"] == "done")
    dice = [entry["dice"] for entry in check_log(cluster.webs, game)["entries"] if entry["dice"]]
    assert [roll["first"] for roll in dice] == [
        sum(len(r["faces"]) for r in dice[:n]) for n in range(len(dice))
    ]
    assert len(game.get("battles/")["results"]) == battles


def test_a_change_at_one_process_reaches_a_phone_at_the_other(cluster):
    game = about_to_be_won(cluster)
    with listening(cluster.webs[1], game) as socket:
        game.act("end_turn")
        assert hears(socket, version=2)  # the worker's verdict
        cluster.webs[0].call(game.path + "invite/", {}, game.token)
        assert hears(socket, type="table")  # which only Redis carries
    assert winner(cluster, game) == "allies"


def test_twenty_clients_race_on_one_game(cluster):
    game = cluster.webs[0].new_game()
    turn = game.state["turn_id"]

    def race(client):
        webs = [cluster.webs[client % 2]]
        for key in (f"{client}", "shared"):
            assert persist(webs, game, "actions/", payment(key), key)[0] == 200
        return persist(webs, game, "actions/", {"type": "end_turn", "turn_id": turn})[0]

    with ThreadPoolExecutor(20) as clients:
        assert sorted(clients.map(race, range(20))) == [200] + [409] * 19
    check_log(cluster.webs, game, ["shared", *map(str, range(20))])
    assert (game.state["powers"]["germany"]["ipcs"], game.state["powers"]["italy"]["ipcs"]) == (62, 31)


def test_a_web_process_is_killed_in_mid_write(cluster):
    game = cluster.webs[0].new_game()
    with listening(cluster.webs[1], game) as socket:
        with Writers(cluster.webs, game, phones=6) as writers:
            cluster.webs[0].kill()
            writers.go_on()
        cluster.webs[0].start()
        assert hears(socket, version=len(writers.acknowledged))
    check_log(cluster.webs, game, writers.acknowledged)


def test_the_workers_are_killed_in_mid_job(cluster):
    game = slow_combat(cluster)
    eventually(lambda: game.get()["version"] > 9)
    for worker in cluster.workers:
        worker.kill()
    status = game.get("combat/")["job"]["status"]
    for worker in cluster.workers:
        worker.start()
    assert status == "running"
    check_combat(cluster, game)


def test_a_task_is_delivered_again_and_again(cluster):
    won = about_to_be_won(cluster)
    won.act("end_turn")
    game = slow_combat(cluster)
    with psycopg.connect(cluster.postgres.url) as database:
        query = "SELECT kind, id FROM tables_job WHERE game_id IN (%s, %s)"
        jobs = database.execute(query, [won.id, game.id]).fetchall()
    sender = Celery(broker=cluster.redis.url, set_as_current=False, fixups=[])
    with sender.connection_for_write(cluster.redis.url) as broker:
        for kind, job in jobs * 4:
            sender.send_task(f"referee.{kind}", [str(job)], queue=kind, connection=broker, ignore_result=True)
    check_combat(cluster, game)
    assert winner(cluster, won) == "allies"
    assert [entry["kind"] for entry in check_log(cluster.webs, won)["entries"]].count("verdict") == 1


def test_play_goes_on_while_redis_is_down_and_jobs_finish_when_it_is_back_empty(cluster):
    game, won = cluster.webs[0].new_game(), about_to_be_won(cluster)
    with listening(cluster.webs[1], game) as early:
        cluster.redis.kill()
        try:
            with listening(cluster.webs[1], game) as late:
                with Writers(cluster.webs[:1], game) as writers:
                    won.act("end_turn")
                    fought = slow_combat(cluster, 2)
                assert all(hears(socket, version=len(writers.acknowledged)) for socket in (early, late))
        finally:
            cluster.redis.start()
    assert winner(cluster, won) == "allies"
    check_combat(cluster, fought, 2)
    check_log(cluster.webs, game, writers.acknowledged)


def test_a_locked_game_holds_up_no_other(cluster):
    web = cluster.webs[0]
    stuck, other = web.new_game(), web.new_game()
    with ThreadPoolExecutor(8) as phones, psycopg.connect(cluster.postgres.url) as holder:
        holder.execute("SELECT 1 FROM tables_game WHERE id = %s FOR UPDATE", [stuck.id])
        taps = [phones.submit(persist, [web], stuck, "actions/", payment(str(n)), str(n)) for n in range(8)]
        eventually(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        assert [other.act(**payment("Elsewhere"))["version"] for _ in range(3)] == [1, 2, 3]
        assert not any(tap.done() for tap in taps)
    assert sorted(tap.result()[1]["version"] for tap in taps) == list(range(1, 9))


def test_a_throttles_window_always_ends(cluster, monkeypatch):
    client = redis.Redis.from_url(cluster.redis.url)
    monkeypatch.setattr(redis_link, "client", lambda: client)
    monkeypatch.setattr(redis_link, "_resting_until", 0)
    counts = redis_link.ThrottleCache(cluster.redis.url, {})
    for _ in range(300):
        counts.add("window", 1, 60)
        assert counts.incr("window") == 2
        client.pexpire(counts.make_key("window"), 1)
        with pytest.raises(ValueError, match="not being counted"):
            all(counts.incr("window") for _ in range(600))


def test_postgresql_crashes_and_restarts(cluster):
    game, fought = cluster.webs[0].new_game(), slow_combat(cluster)
    with listening(cluster.webs[1], game) as socket:
        with Writers(cluster.webs, game) as writers:
            cluster.postgres.kill()
            try:
                with ThreadPoolExecutor(12) as phones:  # 10 s each, one after another, would outlast them
                    fetches = [phones.submit(send, cluster.webs[0], game, "") for _ in range(12)]
                    assert [cluster.webs[0].call(probe)[0] for probe in ("/livez", "/healthz")] == [200, 503]
                    assert {fetch.result()[0] for fetch in fetches} == {503}
            finally:
                cluster.postgres.start()
            writers.go_on()
        assert hears(socket, version=len(writers.acknowledged))
    check_log(cluster.webs, game, writers.acknowledged)
    check_combat(cluster, fought)


def test_postgresqls_disk_fills(cluster):
    """A limit on the size of files stands in for the disk: past it, every write fails."""
    game = cluster.webs[0].new_game()
    with Writers(cluster.webs, game) as writers:
        try:
            cluster.postgres.limit_files(2**16)
            status, refusal = send(cluster.webs[0], game, "actions/", payment("full"), "full")
            assert status == 503
            assert refusal["code"] in ("storage-unavailable", "overloaded")  # behind the other writers
        finally:
            cluster.postgres.kill()
            cluster.postgres.start()
        assert persist(cluster.webs, game, "actions/", payment("full"), "full")[0] == 200
        writers.go_on()
    check_log(cluster.webs, game, ["full", *writers.acknowledged])


def test_an_odds_job_made_while_redis_is_down_is_done_by_the_workers_once_it_is_back(cluster):
    side = {"units": {"infantry": 1}}
    battle = {"edition": "anniversary", "kind": "land", "attacker": side, "defender": side}
    cluster.redis.kill()
    try:
        status, job = cluster.webs[0].call(
            "/api/v1/jobs/", {"kind": "simulate", "battle": battle, "runs": 400, "seed": 1}
        )
    finally:
        cluster.redis.start()
    assert status == 202
    result = eventually(lambda: cluster.webs[1].call(f"/api/v1/jobs/{job['id']}/")[1]["result"])
    assert 0.15 < result["attacker_wins"] < 0.35  # exactly, a quarter


def test_readiness_and_the_phone_say_when_jobs_are_not_being_run(cluster):
    web = cluster.webs[0]

    def pong(socket):
        socket.send("{}")
        while (heard := json.loads(socket.recv(PATIENCE)))["type"] != "pong":
            pass
        return heard

    eventually(lambda: web.call("/healthz/jobs")[0] == 200)
    with listening(web, web.new_game()) as socket:
        for worker in cluster.workers:
            worker.kill()
        try:
            eventually(lambda: web.call("/healthz") == (200, {"status": "ready", "jobs": "stopped"}))
            status, problem = web.call("/healthz/jobs")
            assert (status, problem["code"]) == (503, "jobs-stopped")
            eventually(lambda: pong(socket).get("jobs") == "stopped")
        finally:
            for worker in cluster.workers:
                worker.start()
        eventually(lambda: "jobs" not in pong(socket))
    assert web.call("/healthz") == (200, {"status": "ready", "jobs": "running"})


def test_a_live_backup_moves_to_a_laptop_and_back(cluster, tmp_path):
    game, file = cluster.webs[0].new_game(), tmp_path / "backup.sqlite3"
    hosted = cluster.environment | {"REFEREE_DATA": str(tmp_path / "hosted")}

    def done(*words, **environment):
        run = referee(*words, **environment)
        assert run.returncode == 0, run.stderr

    with Writers(cluster.webs, game, phones=1) as writers:
        done("backup", file, **hosted)
    done("restore", file, "--data", tmp_path / "laptop")
    game.act("adjust", power="uk", ipcs=5, reason="After the backup")
    with listening(cluster.webs[1], game) as socket:
        done("restore", tmp_path / "laptop/referee.sqlite3", **hosted)
        assert hears(socket, type="table")
    kept = game.state["powers"]["italy"]["ipcs"] - 10
    assert kept >= 6
    check_log(cluster.webs, game, writers.acknowledged[:kept])
    assert cluster.webs[1].new_game().act("end_turn")["version"] == 1  # the sequences have moved on too


def test_logs_are_json_and_hold_no_token_or_join_code(cluster):
    web = cluster.webs[1]
    game = web.new_game()
    web.call(f"/api/v1/join/{game.join_code}/", {})
    game.get()
    web.call(game.path, token="guessed")
    text = web.output.read_text()
    lines = [json.loads(line) for line in text.splitlines()[1:]]
    assert any((line.get("path"), line.get("status")) == ("/api/v1/join/*/", 201) for line in lines)
    assert [line["status"] for line in lines if line.get("path") == game.path] == [401]
    assert game.token not in text
    assert game.join_code not in text


def test_counts_and_histories_are_shared_through_redis(cluster, monkeypatch):
    client = redis.Redis.from_url(cluster.redis.url)
    monkeypatch.setattr(redis_link, "client", lambda: client)
    monkeypatch.setattr(redis_link, "_resting_until", 0)
    one, other = (redis_link.ThrottleCache(cluster.redis.url, {}) for _ in range(2))
    one.set("history", [1.5, 2.5], 60)
    assert (other.add("history", [], 60), other.get("history")) == (False, [1.5, 2.5])
    assert 0 < client.ttl(one.make_key("history")) <= 60
    assert (other.delete("history"), one.get("history", "gone")) == (True, "gone")
    one.set("count", 1)
    client.set("not-the-cache's", 1)
    other.clear()
    assert (one.get("count"), client.delete("not-the-cache's")) == (None, 1)
