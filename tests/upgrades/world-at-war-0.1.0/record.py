"""How this folder was made: release 0.1.0 played the recorded game, with slips, and stopped in many places.

    mkdir /tmp/old && git archive 3ebb8dc | tar -x -C /tmp/old
    PYTHONPATH=. python tests/upgrades/world-at-war-0.1.0/record.py /tmp/old

Every figure of The World at War that its rulebook does not give is test data.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import chdir, closing
from pathlib import Path

from tests.service import Service, eventually
from tests.upgrades.record import keep
from tests.upgrades.story import Story, figures_of

HERE = Path(__file__).resolve().parent
RECORD = json.loads((HERE.parents[1] / "editions/recorded/world-at-war.json").read_text())
END = {"type": "end_turn"}
KWANGSI = {"facts": {"ipc:kwangsi": "2", "owner:kwangsi": "china", "factory:kwangsi": "no"}}
# Each game stops just before the first step of a round and turn whose action has this text.
STOPS = {
    "vichy-due": (1, "germany", '"vichy"'),
    "second-impulse-swiss-fee-paid": (1, "germany", '"capture", "territory": "switzerland"'),
    "neutral-held-out": (1, "uk", "neutral-holds-out"),
    "banzai-battle-open": (1, "japan", "answer_battle"),
    "reparations-paid": (1, "ussr", '"capture"'),
    "aid-contested": (1, "usa", "give-up-aid"),
    "russian-losses-counted": (3, "germany", "russian-losses"),
    "internment-due": (3, "uk", '"intern"'),
    "kamikaze-battle-open": (3, "japan", "answer_battle"),
    "purges-and-corrections": (3, "ussr", "end_turn"),
    "factory-in-transit": (4, "germany", "move-capital"),
    "partisan-state": (5, "uk", "purchase"),
    "marines-and-new-weapons": (5, "usa", "answer_battle"),
    "atom-bomb-dropped": (7, "usa", "at-sea"),
}


def attack(territory, holder, **more):
    land = {"territory": territory, "attacker": {"infantry": 4}, "defenders": {holder: {"infantry": 9}}}
    return {"type": "begin_battle", "land": land | more}


def find(steps, *where):
    *turn, text = where
    return next(
        n for n, step in enumerate(steps) if step["at"] == turn and text in json.dumps(step["action"])
    )


def world_at_war():
    """The recorded game, with slips that are put right before their round ends."""
    steps = []
    for number, played in enumerate(RECORD["rounds"], 1):
        steps += [{"at": [number, p], "action": a} for p, turn in played["turns"].items() for a in turn]
        steps[-1]["figures"] = {name: played[name] for name in ("ipcs", "production")}

    def before(*where, action, **more):
        steps.insert(find(steps, *where), {"at": list(where[:2]), "action": action, **more})

    def forget(*where):
        return steps.pop(find(steps, *where))["action"]

    def own(kind, **fields):
        return {"type": "edition", "matter": {"type": kind, **fields}}

    before(1, "germany", "assassination", action=own("assassination"), undone=True)  # the service's die
    for power, territory, holder in (("germany", "switzerland", "neutral"), ("ussr", "romania", "germany")):
        capture = (1, power, f'"capture", "territory": "{territory}"')
        facts = steps[find(steps, *capture)]["action"]["facts"]
        before(*capture, action=attack(territory, holder) | {"facts": facts})
        before(*capture, action={"type": "abandon_battle"})
    before(2, "germany", "end_turn", action=own("declare-war", enemy="usa"), undone=True)
    before(2, "japan", "end_turn", action={"type": "end_turn"}, undone=True)
    italy = steps[find(steps, 6, "usa", '"italy"')]["action"]
    before(3, "uk", "end_turn", action=italy)
    purchase = forget(3, "ussr", "purchase")
    before(3, "ussr", "end_turn", action={"type": "correct", "entry": find(steps, 3, "uk", '"italy"')})
    turn = find(steps, 3, "ussr", "")
    before(3, "ussr", "end_turn", action={"type": "correct", "turn": turn, "enter": purchase})
    sweden, turn = forget(4, "uk", '"sweden"'), find(steps, 4, "uk", "")
    before(4, "usa", "end_turn", action={"type": "correct", "turn": turn, "enter": sweden})
    return steps


def anniversary():
    """From the auction to the second German turn, with a forgotten capture that wins Japan an objective."""
    actions = [
        {"type": "bid", "bidder": "Team A", "amount": 9},
        {"type": "bid", "bidder": "Team B"},
        {"type": "settle_bid", "cash": {"uk": 4}},
        {"type": "purchase", "units": {"tank": 2}},
        {"type": "raid", "territory": "russia", "bombers": 2, "rolls": [3, 4]},
        END,
        {"type": "purchase", "units": {"infantry": 3}, "repairs": {"russia": 2}},
        END | {"conditions": {"ussr-archangel": True}},
        {"type": "capture", "territory": "fukien"},
        {"type": "capture", "territory": "philippine-islands"},
        END,
        END,
        END | {"conditions": {"italy-mediterranean": False}},
        {"type": "correct", "turn": 9, "enter": {"type": "capture", "territory": "hawaiian-islands"}},
        {"type": "capture", "territory": "manchuria", "power": "china"},
        {"type": "mobilize", "power": "china", "placements": {"sikang": {"infantry": 1}}},
        END,
        {"type": "purchase", "units": {"infantry": 5}},
        END,
    ]
    return [{"action": action} for action in actions]


def probes(steps, stop):
    """Whatever this power does in any round, and tactics: their previews show what the game remembers."""
    power = steps[stop - 1].get("at", [0, None])[1]
    actions = [step["action"] for step in steps if step.get("at", [0, ""])[1] == power]
    actions = [a for a in actions if a["type"] in ("edition", "capture", "purchase", "begin_battle")]
    return actions + {
        "japan": [attack("kwangsi", "china", tactics={"banzai": n}) | KWANGSI for n in (2, 3)],
        "usa": [attack("malaya", "japan", seaborne={"infantry": 1}, tactics={"marines": 1})],
    }.get(power, [])


def play(game, steps, stop):
    story = Story(game, steps)
    sent = [[f"step-{n}", *story.play_a_step(f"step-{n}")] for n in range(stop)]
    if stop == len(steps):
        eventually(lambda: game.state["winner"])
        game.act("finish", by="victory")
    export = game.get("export/")
    return (
        story,
        export,
        {
            "admission": {"id": game.id, "token": game.token, "join_code": game.join_code},
            "played": list(story.played),
            "repeats": [sent[stop // 2], sent[-1]],
            "answers": {route: game.get(route) for route in ("", "log/?limit=30", "ledger/?limit=500")},
            "previews": [[action, story.preview(action)] for action in probes(steps, stop)],
        },
    )


def go_back(story):
    """What this release makes of an undo into the turn before, and of a correction there."""
    if story.game.get()["ending"]:
        story.enter({"type": "reopen"})
    turn = story.state["turn_id"]
    while story.state["turn_id"] == turn and len(story.played) > 3:
        story.undo_to(len(story.played) - 1)
    return {"back_to": len(story.played), "undone": story.state, "corrected": story.correct_and_put_back()}


def main(old):
    stories = {"world-at-war": world_at_war(), "anniversary-1941": anniversary()}
    steps = stories["world-at-war"]
    plans = {name: ("world-at-war", find(steps, *where), RECORD["options"]) for name, where in STOPS.items()}
    plans["finished"] = "world-at-war", len(steps), RECORD["options"]
    plans["anniversary"] = "anniversary-1941", 16, {"national_objectives": True, "bid": {"side": "allies"}}
    with (
        tempfile.TemporaryDirectory() as scratch,
        chdir(old),
        Service(Path(scratch), PYTHONPATH=old) as service,
    ):
        played = {
            name: play(service.new_game(scenario, **options), stories[scenario], stop)
            for name, (scenario, stop, options) in plans.items()
        }
        with closing(sqlite3.connect(f"{scratch}/data/referee.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [f"{scratch}/copy"])
            seeds = dict(database.execute("SELECT id, seed FROM tables_game"))
        games = {}
        for name, (story, _, kept) in played.items():
            games[name] = (
                kept
                | go_back(story)
                | {"scenario": plans[name][0], "seed": seeds[story.game.id.replace("-", "")]}
            )
        story.play_to(len(story.steps))
        story.steps[-1]["figures"] = figures_of(story.state)
        keep(HERE, "database.sqlite3", Path(scratch, "copy").read_bytes())
        keep(HERE, "exports.json", compact({name: export for name, (_, export, _) in played.items()}))
        keep(HERE, "answers.json", compact({"stories": stories, "games": games}))


def compact(content):
    return json.dumps(content, separators=(",", ":")).encode()


if __name__ == "__main__":
    main(sys.argv[1])
