"""Plays a game on an installed `referee`, with bulk combat and a victory, which only its workers can settle.

python -m checks.clean_install PATH/TO/referee [laptop] [hosted]
"""

import argparse
import json
import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from websockets.sync.client import connect

from benchmarks.cluster import Cluster
from benchmarks.serving import Service

SECONDS_ALLOWED = 180


def wait_for(what: str, found: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + SECONDS_ALLOWED
    while not (answer := found()):
        assert time.monotonic() < deadline, f"Still waiting for {what}"
        time.sleep(0.1)
    return answer


def play(service: Service) -> None:
    """The Allies begin with 12 cities of the 13 that they need, and take Rome in the round's last turn."""
    wait_for("the workers", lambda: service.call("/healthz/jobs")[0] == 200)
    game = service.new_game(victory_cities=13, position={"turn": "usa"})
    with connect(f"ws://127.0.0.1:{service.port}/ws/games/{game.id}/", proxy=None) as socket:
        socket.send(json.dumps({"token": game.token}))
        assert json.loads(socket.recv(SECONDS_ALLOWED)) == {"type": "version", "version": 0}
    land = {"territory": "italy", "attacker": {"tank": 30}, "defenders": {"italy": {"infantry": 1}}}
    declared = {"declare": [{"type": "begin_battle", "land": land}]}
    status, answer = service.call(game.path + "combat/", declared, game.token)
    assert status == 202, answer
    wait_for("bulk combat", lambda: game.get("combat/")["job"]["status"] == "done")
    assert game.state["territories"]["italy"]["controller"] == "usa"
    game.act("end_turn")
    assert wait_for("the victory", lambda: game.state["winner"])["side"] == "allies"


def work_out_odds(service: Service) -> None:
    """In a solver's process. A lone attacker's hit is 4/36, and any hit 16/36."""
    side = {"units": {"infantry": 1}}
    battle = {"edition": "anniversary", "kind": "land", "attacker": side, "defender": side}
    status, job = service.call("/api/v1/jobs/", {"kind": "odds", "battles": [battle]})
    assert status == 202, job
    path = f"/api/v1/jobs/{job['id']}/"
    wait_for("the odds", lambda: service.call(path)[1]["status"] not in ("queued", "running"))
    report = service.call(path)[1]
    assert report["status"] == "done", report
    assert abs(report["result"][0]["attacker_wins"] - 1 / 4) < 1e-9


def open_pages(service: Service) -> None:
    (script, *_) = re.findall(r'src="(/[^"]+\.js)"', service.call("/")[1].decode())
    for path in (script, "/admin/login/", "/api/docs/"):
        assert service.call(path)[0] == 200, path


def check(service: Service, outputs: list[Path]) -> None:
    try:
        play(service)
        work_out_odds(service)
        open_pages(service)
        assert not any("Traceback" in output.read_text() for output in outputs)
    except BaseException:
        print(*(output.read_text() for output in outputs), sep="\n")
        raise


def on_a_laptop(referee: str) -> None:
    with tempfile.TemporaryDirectory() as folder, Service(Path(folder), [referee], PYTHONPATH="") as service:
        check(service, [service.output])


def hosted(referee: str) -> None:
    with Cluster(webs=1, workers=1, command=[referee], PYTHONPATH="") as cluster:
        check(cluster.webs[0], [cluster.webs[0].output, cluster.workers[0].output])


def main() -> None:
    setups = {"laptop": on_a_laptop, "hosted": hosted}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("referee")
    parser.add_argument("setups", nargs="+", choices=setups)
    arguments = parser.parse_args()
    for name in arguments.setups:
        began = time.monotonic()
        setups[name](arguments.referee)
        print(f"{arguments.referee}, {name}: played in {time.monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
