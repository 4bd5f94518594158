"""Games that 0.1.0 stored, stopped wherever The World at War has something to remember.

Each is opened twice: in the upgraded database, and from its export. What 0.1.0 answered is the standard.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from games.core.codec import from_json
from games.rules.model.state import State
from referee.cli import main
from tests.service import ServedGame, Service, eventually
from tests.upgrades.story import Story
from tests.upgrades.test_upgrades import as_far_as, kept

FOLDER = Path(__file__).parent / "world-at-war-0.1.0"
ANSWERS = kept(FOLDER, "answers.json")
GAMES, STORIES = ANSWERS["games"], ANSWERS["stories"]
every_game = pytest.mark.parametrize("name", GAMES)
both_ways = pytest.mark.parametrize("source", ["database", "export"])


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    (folder / "data").mkdir()
    (folder / "data/referee.sqlite3").write_bytes(kept(FOLDER, "database.sqlite3"))
    with Service(folder) as service:
        yield service


@pytest.fixture(scope="module")
def exports():
    return kept(FOLDER, "exports.json")


def imported(service, export):
    status, admission = service.call("/api/v1/games/import/", export)
    assert status == 201, admission
    return ServedGame(service, admission)


def without_memory(value):
    """An answer without what the rules keep for themselves, whose form is not promised.

    Nor is the order of a briefing's notes and forms, or how finely a note cites its rule.
    """
    if isinstance(value, dict):
        if "buyers" in value:
            value = value | {"notes": sorted([note["kind"], note["text"]] for note in value["notes"])}
            value["matters"] = sorted(value["matters"], key=lambda matter: matter["form"]["id"])
        return {key: without_memory(item) for key, item in value.items() if key != "marks"}
    if isinstance(value, list):
        hidden = ("mark_set", "record_changed")
        return [without_memory(v) for v in value if not (isinstance(v, dict) and v.get("type") in hidden)]
    return value


def check_same(old, new):
    old, new = without_memory(old), without_memory(new)
    assert as_far_as(old, new) == old


def check_same_position(old, new):
    """Turns and battles take their ids from the log's length, which an import or an undo adds to."""
    check_same({key: value for key, value in old.items() if key != "turn_id"}, new)


def stored_positions(service, game):
    """The present position, and the one at each turn's start."""
    with closing(sqlite3.connect(service.folder / "data/referee.sqlite3")) as database:
        key = [game.id.replace("-", "")]
        present = database.execute("SELECT 'present', state FROM tables_game WHERE id = ?", key).fetchall()
        earlier = database.execute("SELECT version, state FROM tables_snapshot WHERE game_id = ?", key)
        return {when: from_json(state, State) for when, state in [*present, *earlier]}


def verify(export, folder, *options):
    (folder / "game.json").write_text(json.dumps(export))
    return main(["verify", str(folder / "game.json"), *options])


def check_it_opens(story, old, source):
    game = story.game
    check_same(old["answers"][""]["state"], story.state)
    check_same(old["answers"]["ledger/?limit=500"], game.get("ledger/?limit=500"))
    for action, outcome in old["previews"]:
        # Where 0.1.0 asked about the board, less may be asked.
        assert story.preview(action) == outcome or outcome == "needs-answer", action
    if source == "database":
        for route, answer in old["answers"].items():
            check_same(answer, game.get(route))
        for key, action, answer in old["repeats"]:
            check_same(answer, story.send(action, key)[1])
        assert game.get()["version"] == old["answers"][""]["version"]


def check_its_log_folds_to_its_position(game):
    """An import folds the log from its first entry."""
    stored = stored_positions(game.service, game)
    folded = stored_positions(game.service, imported(game.service, game.get("export/")))
    assert stored["present"] == folded["present"]
    assert stored == {when: folded.get(when) for when in stored}


def check_it_goes_back(story, old):
    """First on to the round's end, so that the stored position itself is played from."""
    if story.game.get()["ending"]:
        story.enter({"type": "reopen"})
    else:
        stop = len(story.played)
        story.play_to(next(n + 1 for n, step in enumerate(story.steps) if n >= stop and "figures" in step))
    story.undo_to(old["back_to"])
    check_same_position(old["undone"], story.state)
    check_same_position(old["corrected"], story.correct_and_put_back())


@both_ways
@every_game
def test_it_opens_goes_back_and_plays_on_to_the_same_ending(service, exports, name, source, tmp_path):
    old = GAMES[name]
    game = ServedGame(service, old["admission"]) if source == "database" else imported(service, exports[name])
    story = Story(game, STORIES[old["scenario"]], old["played"])
    check_it_opens(story, old, source)
    check_its_log_folds_to_its_position(game)
    check_it_goes_back(story, old)

    story.play_to(len(story.steps))
    if old["scenario"] == "world-at-war":
        winner = eventually(lambda: game.state["winner"])
        check_same(GAMES["finished"]["answers"][""]["state"]["winner"], winner)
    game.act("finish", by="concession", winner="allies")
    check_its_log_folds_to_its_position(game)
    # The seed that rolled before an export stays with the first game.
    assert verify(game.get("export/"), tmp_path, "--seed", old["seed"]) == 0


def test_the_finished_games_export_is_verified_as_it_is(exports, tmp_path, capsys):
    assert exports["finished"]["format_version"] == 1
    assert verify(exports["finished"], tmp_path) == 0
    assert "VERIFIED. 1 die checked" in capsys.readouterr().out


# Every name under which 0.1.0 kept a number, for the game and for the turn.
FOR_THE_GAME = """war declared collected assassination assassinated vichy due:vichy due:joins due:intern
    fell:france fell:germany fell:italy fell:romania fell:sweden fell:russia surrendered capital:uk
    capital:ussr capital-moved factory-in-transit partisan-state in-play sneak-attack national-guard vlasov
    never-invade discovered atomic-successes atomic-power atomic-test weapons atom-bomb-dropped bombs-on
    bombed-in"""
FOR_THE_TURN = """aid counter-bid researching researching:atom researching:heavy-bombers weapons-bought
    weapons-unready weapons-dropped rearmed counter-attack counter-attacks reparations russian-losses
    second-impulse called-off lent lent:france may-invade swiss-fee influence raised raised:russia:tank
    factory-moved factories-railed banzai kamikaze marines"""


def test_between_them_the_games_hold_every_mark(tmp_path):
    (tmp_path / "old").write_bytes(kept(FOLDER, "database.sqlite3"))
    with closing(sqlite3.connect(tmp_path / "old")) as database:
        states = [json.loads(state) for (state,) in database.execute("SELECT state FROM tables_game")]
    for names, holders in ((FOR_THE_GAME, states), (FOR_THE_TURN, [state["turn"] for state in states])):
        held = {f"{mark}:" for holder in holders for mark in holder.get("marks", ())}
        assert [n for n in names.split() if not any(mark.startswith(f"{n}:") for mark in held)] == []
