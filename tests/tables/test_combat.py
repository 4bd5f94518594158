"""Bulk combat as a job: through the API, with workers that stall, repeat and die."""

import time
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import pytest
from django.db import OperationalError, connection

from games.core.codec import from_json
from games.core.dice import SeededDice
from games.play import history
from games.rules.model.state import State
from games.tables import live, tasks
from games.tables.background import jobs
from games.tables.managing import bulk_combat
from games.tables.models import Game, Job
from games.tables.storage import log
from games.tables.table import locked
from tests.api.client import answer, import_game, new_game, problem
from tests.service import Service

pytestmark = pytest.mark.django_db(transaction=True)

SEATS = [
    {"name": "Axis", "powers": ["germany", "japan", "italy"]},
    {"name": "Allies", "powers": ["ussr", "uk", "usa", "china"]},
]
ARMY = {"infantry": 60, "tank": 10}  # lasts for several rounds against its like
RAID = {"type": "declare_raid", "territory": "russia", "bombers": 2}


def battle(territory, attacker=None, defender=None, **more):
    """Unless told otherwise, one that the attacker cannot lose."""
    forces = {"attacker": attacker or {"tank": 40}, "defenders": {"ussr": defender or {"infantry": 1}}}
    return {"type": "begin_battle", "land": {"territory": territory, **forces, **more}}


LONG = battle("karelia", ARMY, ARMY)


@pytest.fixture(autouse=True)
def no_wait_between_rounds(monkeypatch):
    monkeypatch.setattr(tasks, "SECONDS_BETWEEN_ROUNDS", 0)


@pytest.fixture
def no_worker(monkeypatch):
    """Jobs wait until a test works on them."""
    monkeypatch.setattr(jobs, "send", lambda job: None)


def resolve(phone, *declare, key=None, **body):
    return phone.post("combat/", {"declare": declare, **body}, 202, key)


def job_of(phone):
    return phone.get("combat/")["job"]


def statuses(phone):
    job = job_of(phone)
    return job["status"], [item["status"] for item in job["result"]]


def work(phone, steps):
    for _ in range(steps):
        with locked(UUID(phone.id)) as table:
            assert bulk_combat.step(table, Job.objects.get(pk=job_of(phone)["id"]))


def entries(phone):
    found, before = [], ""
    while before is not None:
        page = phone.get("log/" + (f"?before={before}" if before else ""))
        found, before = found + page["results"], page["next"]
    return found[::-1]


def captures(phone):
    events = [event for entry in entries(phone) for event in entry["events"]]
    return [event["territory"] for event in events if event["type"] == "control_changed"]


def check_dice(phone):
    """The log holds the seed's dice from the first on: none left out, and none twice."""
    rolled = [face for entry in entries(phone) if entry["dice"] for face in entry["dice"]["faces"]]
    phone.act("finish", by="draw")
    ending = phone.get()["ending"]
    assert tuple(rolled) == SeededDice(ending["seed"]).roll(ending["dice_rolled"])


def test_a_turns_combat_is_resolved_in_the_rulebooks_order_and_can_be_replayed():
    host = new_game()
    host.act(**battle("ukraine"))
    job = resolve(host, battle("karelia", seaborne={"infantry": 1}), RAID)
    assert (job["status"], job["progress"]) == ("queued", 0)
    assert [item["place"] for item in job["result"]] == ["Russia", "Karelia S.S.R.", "Ukraine"]

    now = host.get("combat/")
    assert (now["job"]["id"], now["job"]["status"], now["job"]["progress"]) == (job["id"], "done", 1)
    assert now["declared"] == []
    assert captures(host) == ["karelia", "ukraine"]
    (raid,) = now["raids"]
    assert sum(raid["rolls"][0]["faces"]) == host.state["territories"]["russia"]["damage"]
    for item, report in zip(job["result"][1:], now["battles"], strict=True):
        assert host.get(f"battles/{item['id']}/").items() >= report.items()
        assert report["history"][-1]["captured"]

    game = Game.objects.get(pk=host.id)
    assert history.state_at(log.StoredLog(game), game.version) == from_json(game.state, State)
    assert import_game(host.get("export/")).state == host.state
    check_dice(host)


def test_phones_hear_of_each_round_only_once_it_is_committed(monkeypatch):
    host, heard = new_game(), []
    monkeypatch.setattr(live, "announce", lambda _, hint: heard.append((hint, connection.in_atomic_block)))
    resolve(host, LONG)
    rounds = host.get("combat/")["battles"][0]["board"]["outcome"]["rounds"]
    assert not any(uncommitted for _, uncommitted in heard)
    assert [hint["version"] for hint, _ in heard if hint["type"] == "version"] == list(range(1, rounds + 2))
    assert [hint["type"] for hint, _ in heard].count("job") == 3  # queued, running, done


def test_a_battle_pauses_for_ask_me_holds_back_the_next_and_goes_on_when_answered():
    host = new_game()
    host.act("give_orders", role="attacker", power="germany", orders={"ask_retreat": True})
    resolve(host, LONG, battle("ukraine"))
    for number, choice in ((1, "press"), (2, "retreat")):
        assert statuses(host) == ("running", ["paused", "waiting"])
        paused, waiting = host.state["battles"]
        assert (paused["board"]["round"], len(waiting["history"])) == (number, 1)
        assert job_of(host)["result"][0]["prompt_id"] == paused["prompt_id"]
        host.act("answer_battle", battle=paused["site"]["id"], answer={"type": choice})
    assert statuses(host) == ("done", ["done", "done"])
    assert captures(host) == ["ukraine"]


@pytest.mark.parametrize("way", ["give_orders", "abandon_battle"])
def test_new_orders_or_abandoning_the_battle_end_a_pause(way):
    host = new_game()
    host.act("give_orders", role="defender", power="ussr", orders={"ask_casualties": True})
    paused = resolve(host, LONG, battle("ukraine"))["result"][0]["id"]
    assert statuses(host) == ("running", ["paused", "waiting"])
    host.act(way, battle=paused, **({"role": "defender", "orders": {}} if way == "give_orders" else {}))
    assert statuses(host) == ("done", ["done", "done"])


@pytest.mark.usefixtures("no_worker")
@pytest.mark.parametrize(
    ("stop", "round_left"),
    [
        (lambda host: answer(host.call("DELETE", "combat/")), [2]),
        (lambda host: host.act("undo"), [1]),
        (lambda host: host.act("finish", by="draw"), [2]),
        (lambda host: host.act("end_turn", override="Out of time"), []),
    ],
    ids=["cancel", "undo", "finish", "end of turn"],
)
def test_later_rounds_are_stopped_and_earlier_ones_stand(stop, round_left):
    host = new_game()
    job = resolve(host, RAID, LONG)
    work(host, 3)
    stop(host)
    stopped = host.get()
    tasks.resolve_combat(job["id"])
    assert host.get() == stopped
    assert Job.objects.get(pk=job["id"]).status == "cancelled"
    assert stopped["state"]["territories"]["russia"]["damage"] >= 2
    assert [battle["board"]["round"] for battle in stopped["state"]["battles"]] == round_left


@pytest.mark.usefixtures("no_worker")
def test_after_a_cancel_a_battle_goes_on_by_hand_or_in_a_new_job():
    host = new_game()
    first = resolve(host, LONG, battle("ukraine"))
    work(host, 1)
    assert answer(host.call("DELETE", "combat/"))["job"]["status"] == "cancelled"
    host.act("answer_battle", battle=first["result"][0]["id"], answer={"type": "retreat"})
    second = resolve(host)
    assert [item["place"] for item in second["result"]] == ["Ukraine"]
    tasks.resolve_combat(second["id"])
    results = [report["board"]["outcome"]["result"] for report in host.get("combat/")["battles"]]
    assert results == ["retreated", "attacker-wins"]


def test_results_follow_an_undo_and_belong_to_their_turn():
    host = new_game()
    resolve(host, RAID)
    host.act("end_turn")
    assert host.get("combat/").items() >= {"job": None, "declared": [], "raids": [], "battles": []}.items()
    host.act("undo")
    assert len(host.get("combat/")["raids"]) == 1
    host.act("undo")
    now = host.get("combat/")
    assert (now["declared"], now["raids"]) == (["russia"], [])


def test_a_correction_of_the_past_keeps_what_the_job_rolled():
    host = new_game()
    mistake = host.act("adjust", power="uk", ipcs=5, reason="Miscounted")["version"]
    host.act("give_orders", role="attacker", power="germany", orders={"retreat_after_round": 2})
    resolve(host, RAID, LONG, battle("ukraine"))
    combat_before, territories = host.get("combat/"), host.state["territories"]
    host.act("correct", entry=mistake, reason="It was right")
    assert (host.get("combat/"), host.state["territories"]) == (combat_before, territories)


@pytest.mark.usefixtures("no_worker")
def test_a_raid_that_has_lost_its_target_is_passed_over():
    host = new_game()
    job = resolve(host, RAID, battle("ukraine"))
    host.act("adjust_territory", territory="russia", factory=False, reason="Wrong piece")
    tasks.resolve_combat(job["id"])
    assert statuses(host) == ("done", ["refused", "done"])
    assert job_of(host)["result"][0]["refusal"] == "Russia has no factory."


@pytest.mark.usefixtures("no_worker")
def test_a_task_delivered_to_several_workers_and_then_again_fights_each_round_once():
    host = new_game()
    job = resolve(host, RAID, battle("karelia", {"infantry": 300}, ARMY), battle("ukraine"))

    def worker(_):
        try:
            tasks.resolve_combat(job["id"])
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(worker, range(3)))
    version = host.version
    tasks.resolve_combat(job["id"])
    assert host.version == version
    assert (len(host.get("combat/")["raids"]), captures(host)) == (1, ["karelia", "ukraine"])
    check_dice(host)


def break_after_the_dice(monkeypatch, error):
    """The next step writes its entry, but never commits. Gives a list that then holds that entry."""
    step, lost = bulk_combat.step, []

    def breaking(table, job):
        monkeypatch.setattr(bulk_combat, "step", step)
        step(table, job)
        lost.append(table.store.last_action(table.game.version))
        raise error

    monkeypatch.setattr(bulk_combat, "step", breaking)
    return lost


@pytest.mark.usefixtures("no_worker")
@pytest.mark.parametrize("death", [SystemExit, OperationalError])
def test_a_worker_that_dies_before_its_commit_rolls_the_same_dice_when_it_retries(monkeypatch, death):
    host = new_game()
    job = resolve(host, battle("ukraine"))
    lost = break_after_the_dice(monkeypatch, death)
    with pytest.raises(death):
        tasks.resolve_combat(job["id"])
    assert (statuses(host), captures(host)) == (("queued", ["waiting"]), [])
    tasks.resolve_combat(job["id"])
    assert tuple(entries(host)[-1]["dice"]["faces"]) == lost[0].dice.faces
    assert captures(host) == ["ukraine"]


@pytest.mark.usefixtures("no_worker")
def test_a_job_that_meets_a_fault_fails_and_leaves_its_battles_open(monkeypatch):
    host = new_game()
    job = resolve(host, battle("ukraine"))
    break_after_the_dice(monkeypatch, KeyError)
    with pytest.raises(KeyError):
        tasks.resolve_combat(job["id"])
    assert (job_of(host)["status"], len(host.state["battles"])) == ("failed", 1)
    assert resolve(host)["id"] != job["id"]


@pytest.mark.usefixtures("no_worker")
def test_a_game_deleted_meanwhile_ends_the_task_quietly():
    host = new_game()
    job = resolve(host, LONG)
    assert host.call("DELETE").status_code == 204
    tasks.resolve_combat(job["id"])
    assert not Job.objects.exists()


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def test_a_service_killed_in_the_middle_finishes_the_job_when_it_starts_again(tmp_path):
    # 30 long sea battles keep the job going for several seconds, whatever the machine.
    fleet = {"carrier": 20}
    at_sea = {"type": "begin_battle", "sea": {"attacker": fleet, "defenders": {"uk": {"carrier": 12}}}}
    declare = [RAID, battle("ukraine"), *[at_sea] * 30, battle("karelia")]
    with Service(tmp_path) as service:
        game = service.new_game()
        assert service.call(game.path + "combat/", {"declare": declare}, game.token)[0] == 202
        wait_for(lambda: game.get("combat/")["battles"])
        seen = game.get("log/")["results"]
        assert game.get("combat/")["job"]["status"] == "running"
        service.kill()
        service.start()
        wait_for(lambda: job_of(game)["status"] == "done")
        kept = entries(game)
        assert all(entry in kept for entry in seen)
        now = game.get("combat/")
        assert (len(now["raids"]), len(now["battles"]), captures(game)) == (1, 32, ["ukraine", "karelia"])
        check_dice(game)
    assert "Traceback" not in service.output.read_text()


def test_a_repeated_request_gives_the_same_job_even_after_the_turn():
    host = new_game()
    turn_id = host.state["turn_id"]
    first = resolve(host, RAID, key="once", turn_id=turn_id)
    version = host.act("end_turn")["version"]
    again = resolve(host, RAID, key="once", turn_id=turn_id)
    assert (again["id"], again["status"], host.version) == (first["id"], "done", version)
    assert problem(host.call("POST", "combat/", {}, "once"), 409)["code"] == "key-reused"
    assert problem(host.call("POST", "combat/", {"turn_id": turn_id}), 409)["code"] == "turn-over"


@pytest.mark.usefixtures("no_worker")
def test_two_phones_that_resolve_at_once_share_one_job():
    host = new_game()
    assert resolve(host, RAID, key="one")["id"] == resolve(host.join(), key="other")["id"]
    assert problem(host.call("POST", "combat/", {"declare": [LONG]}))["code"] == "combat-under-way"


@pytest.mark.parametrize(
    ("declare", "options", "status", "code"),
    [
        ([], {}, 422, "nothing-declared"),
        ([RAID], {"dice": "real"}, 422, "real-dice-only"),
        ([RAID, LONG, battle("germany")], {}, 422, "friendly"),
        ([RAID | {"preview": True}], {}, 400, "malformed"),
        ([{"type": "end_turn"}], {}, 400, "malformed"),
        ([RAID] * 41, {}, 400, "malformed"),
    ],
)
def test_a_refused_request_declares_nothing(declare, options, status, code):
    host = new_game(**options)
    assert problem(host.call("POST", "combat/", {"declare": declare}), status)["code"] == code
    assert (host.version, job_of(host)) == (0, None)


def test_a_spectator_follows_it_but_neither_starts_nor_cancels():
    host = new_game()
    watching = host.spectator()
    for method in ("POST", "DELETE"):
        assert problem(watching.call(method, "combat/", {"declare": [RAID]}), 403)["code"] == "read-only"
    resolve(host, RAID)
    assert statuses(watching) == ("done", ["done"])


def test_with_strict_seats_each_side_gives_only_its_own_orders_and_answers():
    host = new_game(seats=SEATS, strict_seats=True)
    axis, allies = host.join(1), host.join(2)
    assert problem(allies.call("POST", "combat/", {"declare": [LONG]}), 403)["code"] == "not-your-power"
    assert problem(host.call("POST", "combat/", {"declare": [LONG]}), 403)["code"] == "no-seat"
    paused = resolve(axis, LONG)["result"][0]["id"]
    assert statuses(allies) == ("running", ["paused"])

    refusals = [
        axis.send("answer_battle", battle=paused, answer={"type": "casualties"}),
        axis.send("give_orders", role="defender", battle=paused, orders={}),
        axis.send("give_orders", role="defender", power="ussr", orders={}),
        allies.send("give_orders", role="attacker", battle=paused, orders={"retreat_after_round": 1}),
        allies.call("DELETE", "combat/"),
    ]
    assert {problem(refusal, 403)["code"] for refusal in refusals} == {"not-your-power"}
    assert axis.refused("undo")["code"] == "needs-consent"

    allies.act("answer_battle", battle=paused, answer={"type": "casualties"})
    assert (statuses(axis), axis.state["battles"][0]["board"]["round"]) == (("running", ["paused"]), 2)
    allies.act("give_orders", role="defender", power="ussr", orders={})
    assert statuses(axis) == ("done", ["done"])


def test_an_assaults_results_are_given_by_space_with_the_units_that_retreated():
    """By house rule fighters always miss, and destroyers and infantry always hit."""
    sure = {"attack": 6, "defence": 6}
    host = new_game(units={"fighter": {"attack": 0}, "destroyer": sure, "infantry": sure})
    host.act("give_orders", role="attacker", power="germany", orders={"retreat_after_round": 1})
    fleet = {"attacker": {"fighter": 2, "transport": 1}, "cargo": [{"tank": 1}]}
    sea = fleet | {"defenders": {"uk": {"destroyer": 1}}}
    land = {"territory": "baltic-states", "attacker": {"fighter": 4}, "defenders": {"ussr": {"infantry": 2}}}
    resolve(host, {"type": "begin_battle", "sea": sea, "land": land})

    (report,) = host.get("combat/")["battles"]
    germany = {space["stage"]: space["powers"][0] for space in report["spaces"]}
    assert {stage: (toll["lost"], toll["retreated"]) for stage, toll in germany.items()} == {
        "sea": ({"fighter": 1}, {"fighter": 1, "transport": 1}),
        "land": ({"fighter": 2}, {"fighter": 2}),
    }
    assert import_game(host.get("export/")).get("battles/") == host.get("battles/")
