"""After a correction, the charts, the replay and the summary are those of the game entered correctly."""

import random

import pytest

from games.tables.background import jobs
from games.tables.models import Game
from tests.api.client import import_game, new_game
from tests.rules.correcting import adjustment, capture, purchase
from tests.tables.random_play import whole

pytestmark = pytest.mark.django_db

TABLES = [
    {"scenario": "anniversary-1941", "national_objectives": True},
    {"scenario": "anniversary-1942", "round_limit": 1},
    {"scenario": "spring-1942"},
    {"scenario": "classic"},
]
TURNS = 9


def pictures(host):
    """All that the three are drawn from. A turn's id is a version, which differs between two logs."""
    jobs.requeue_unfinished()
    state = host.state
    return {
        "chart": [point | {"turn_id": None} for point in whole(host, "chart")],
        "replay": host.get("replay/"),
        "battles": host.get("biggest-battles/"),
        **{name: state[name] for name in ("powers", "sides", "territories", "winner", "lead")},
    }


def end_turn(host):
    """Every question is answered with yes, as `correct` does."""
    questions = host.state["this_turn"]["questions"]
    host.act("end_turn", conditions={question["id"]: True for question in questions})


def correct(host, site=None, **change):
    change |= {"answers": {}, "sites": {}}
    while (response := host.send("correct", **change)).status_code != 200:
        questions = response.json()["questions"]
        assert questions, response.content
        for question in questions:
            change[question["field"]][question["id"]] = site if question["field"] == "sites" else True


def random_turn(rng, host):
    """Play a turn. Give its purchase, capture or adjustment, and the site of any factory bought."""
    state = host.state
    turn, prices = state["this_turn"], state["powers"][state["turn"]]["prices"]
    site, targets = None, turn["likely_targets"][state["turn"]]
    kinds = (
        ["capture"] * 2 * bool(targets) + ["adjust", "purchase"] + ["factory"] * bool(turn["factory_sites"])
    )
    match rng.choice(kinds):
        case "capture":
            action = capture(rng.choice(targets))
        case "factory" if turn["spendable"] >= prices["factory"] + 10:
            action, site = purchase(factory=1), rng.choice(turn["factory_sites"])
        case "purchase" if turn["spendable"] >= 15:
            action = purchase(infantry=rng.randint(1, 2))
        case _:
            action = adjustment(state["turn"], rng.randint(1, 9))
    play_turn(host, action, site)
    return action, site


def play_turn(host, action, site=None):
    """Give the turn's id and the entry. A rule that an earlier mistake brings in is overridden."""
    turn, entry = host.state["turn_id"], None
    if action and (response := host.send(**action, override="As on the table")).status_code == 200:
        entry = response.json()["version"]
    if site:
        host.act("mobilize", placements={site: {"factory": 1}}, override="As on the table")
    end_turn(host)
    return turn, entry


def table(seed):
    host = new_game(**TABLES[seed % len(TABLES)])
    Game.objects.filter(pk=host.id).update(seed=f"{seed:064x}")
    return host


@pytest.mark.parametrize("mistake", ["forgotten", "never happened", "mistyped"])
@pytest.mark.parametrize("seed", range(4))
def test_the_pictures_are_those_of_the_game_entered_correctly(seed, mistake):
    rng = random.Random(f"{mistake} {seed}")
    right, wrong = table(seed), table(seed)
    spoiled = rng.sample(range(TURNS - 1), 2)
    corrections = []
    for number in range(TURNS):
        if number not in spoiled:
            action, site = random_turn(rng, right)
            turn, entry = play_turn(wrong, action, site)
            if entry is None:  # such as retaking a territory whose loss was never marked
                corrections.append({"turn": turn, "enter": action})
        elif mistake == "forgotten":
            action, site = random_turn(rng, right)
            corrections.append({"turn": play_turn(wrong, None)[0], "enter": action, "site": site})
        elif mistake == "never happened":
            state = wrong.state
            targets = state["this_turn"]["likely_targets"][state["turn"]]
            play_turn(right, None)
            corrections.append({"entry": play_turn(wrong, capture(rng.choice(targets)))[1]})
        else:
            _, entry = play_turn(wrong, adjustment(wrong.state["turn"], 11))
            action, site = random_turn(rng, right)
            if action["type"] == "adjust":
                corrections.append({"entry": entry, "enter": action})
            else:
                turn = wrong.get("past/")["turns"][1]["id"]
                corrections += [{"entry": entry}, {"turn": turn, "enter": action, "site": site}]
    as_entered = pictures(wrong)
    assert as_entered["chart"] != pictures(right)["chart"]
    for change in corrections:
        correct(wrong, **change)
    assert pictures(wrong) == pictures(right)

    for host in (right, wrong):
        end_turn(host)
    assert pictures(import_game(wrong.get("export/"))) == pictures(wrong) == pictures(right)
    for _ in range(1 + len(corrections)):
        wrong.act("undo")
    assert pictures(wrong) == as_entered


def test_a_backdated_capture_shows_from_its_own_turn():
    """Germany produces 31 and the Soviet Union 30. Ukraine is worth 2."""
    host = new_game()
    host.pass_until("uk")
    host.act("correct", turn="t0", enter=capture("ukraine"))
    chart = whole(host, "chart")
    assert [(point["production"]["germany"], point["ipcs"]["ussr"]) for point in chart] == [
        (31, 30),
        (33, 30),
        (33, 58),
        (33, 58),
    ]
    changed = [list(frame["territories"]) for frame in host.get("replay/")["frames"][1:]]
    assert changed == [["ukraine"], [], []]


def test_a_backdated_factory_is_built_where_the_table_says():
    host = new_game()
    host.pass_until("germany")
    factory = {"turn": "t0", "enter": purchase(factory=1)}
    (question,) = host.refused("correct", **factory)["questions"]
    assert question["text"] == "Round 1: where did Germany build its new factory?"
    assert {"france", "nowhere"} < set(question["choices"])
    assert host.refused("correct", sites={question["id"]: "ukraine"}, **factory)["code"] == "not-held"
    done = host.act("correct", sites={question["id"]: "france"}, **factory)
    assert (done["state"]["powers"]["germany"]["ipcs"], done["state"]["powers"]["germany"]["unplaced"]) == (
        47,
        {},
    )
    assert "france" in [factory["territory"] for factory in done["state"]["this_turn"]["factories"]]
    assert host.get("replay/")["frames"][1]["territories"]["france"]["factory"]

    state = host.act("correct", entry=done["version"])["state"]
    assert (state["powers"]["germany"]["ipcs"], state["territories"]["france"]["factory"]) == (62, False)
