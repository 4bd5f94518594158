"""`referee verify`, on exports made through the API."""

import copy
import json
import subprocess
import sys

import pytest

from games.core.dice import SeededDice, seed_hash
from games.tables.models import Game
from referee.cli import main
from tests.api.client import import_game, new_game

pytestmark = pytest.mark.django_db

SEED, OTHER_SEED = "00" * 32, "5a" * 32
RAID, UNDONE, RESEARCH, BATTLE, LAST_ROLL, FINISH = 4, 1, 3, 6, 7, 8
KARELIA = {"territory": "karelia", "attacker": {"infantry": 9}, "defenders": {"ussr": {"infantry": 9}}}


@pytest.fixture
def host(monkeypatch):
    """A game with 2 + 3 + 4 + 18 + 1 service dice, which begin 1, 3, 4, 4, 1, 1."""
    monkeypatch.setattr("games.tables.starting.new_seed", iter([SEED, "77" * 32, "88" * 32]).__next__)
    host = new_game(research=True, dice="service")
    host.act("raid", territory="russia", bombers=2)
    host.act("undo")
    host.act("research", buy=3)
    host.act("raid", territory="russia", bombers=4)
    host.act("begin_battle", land=KARELIA)
    host.act("fight_round", battle="b5")
    host.act("aa_fire", territory="russia", planes=1)
    return host


@pytest.fixture
def export(host):
    host.act("finish", by="draw")
    return host.get("export/")


@pytest.fixture
def verify(tmp_path, capsys):
    def verify(content, *options):
        file = tmp_path / "game.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        status = main(["verify", str(file), *options])
        return status, "".join(capsys.readouterr())

    return verify


def test_an_honest_game_is_verified_with_its_hash_and_its_undone_roll(export, verify):
    status, said = verify(export)
    assert status == 0
    assert "VERIFIED. 28 dice checked" in said
    assert f"hash  {seed_hash(SEED)}" in said
    assert "undone: entry 1 (round 1, germany) rolled 1 3" in said


def test_it_needs_neither_django_nor_a_data_folder(export, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(export))
    program = "import sys; sys.modules['django'] = None; from referee.cli import main; sys.exit(main())"
    done = subprocess.run(
        [sys.executable, "-c", program, "verify", tmp_path / "game.json"], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")


def renumbered(entries):
    entries[:] = [entry | {"version": number} for number, entry in enumerate(entries)]


def first_volley(entries):
    happenings = entries[BATTLE]["events"][0]["happenings"]
    return next(one for one in happenings if one["type"] == "fired")["volleys"][0]


def a_face_in_the_dice(entries):
    entries[RAID]["dice"]["faces"][0] = 6


def a_face_in_an_event(entries):
    entries[RESEARCH]["events"][1]["faces"][0] = 5


def a_face_in_a_battle(entries):
    faces = first_volley(entries)["faces"]
    faces[0] = faces[0] % 6 + 1


def a_face_in_both(entries):
    entries[RESEARCH]["events"][1]["faces"][0] = entries[RESEARCH]["dice"]["faces"][0] = 5


def a_face_of_an_undone_roll(entries):
    entries[UNDONE]["events"][0] |= {"faces": [2, 2]}
    entries[UNDONE]["dice"]["faces"] = [2, 2]


def the_hits(entries):
    first_volley(entries)["hits"] += 1


def a_raids_total(entries):
    entries[RAID]["events"][0]["rolled"] = 24


def a_breakthrough_without_a_six(entries):
    entries[RESEARCH]["events"][1]["breakthroughs"] = 1


def an_entry_removed(entries):
    del entries[RAID]


def a_roll_removed(entries):
    del entries[RAID]
    renumbered(entries)


def the_last_roll_removed(entries):
    del entries[LAST_ROLL]
    renumbered(entries)


def the_last_roll_passed_off_as_real(entries):
    entries[LAST_ROLL]["dice"] = None
    entries[LAST_ROLL]["events"][0]["volley"] |= {"real_dice": True, "faces": [], "hits": 1}
    entries[FINISH]["events"][0]["ending"]["dice_rolled"] -= 1


def a_roll_repeated(entries):
    entries.insert(RAID, copy.deepcopy(entries[RAID]))
    renumbered(entries)


def rolls_reordered(entries):
    entries[RESEARCH], entries[RAID] = entries[RAID], entries[RESEARCH]
    renumbered(entries)


def rolls_reordered_and_recounted(entries):
    rolls_reordered(entries)
    entries[RESEARCH]["dice"]["first"], entries[RAID]["dice"]["first"] = 2, 6


def a_roll_marked_as_undone(entries):
    entries[RAID]["undone_by"] = 5


def the_seed_swapped(entries):
    entries[FINISH]["events"][0]["ending"]["seed"] = OTHER_SEED


def the_seed_and_its_hash_swapped(entries):
    the_seed_swapped(entries)
    entries[0]["events"][-1]["seed_hash"] = seed_hash(OTHER_SEED)


def a_seed_slipped_in(entries):
    entries[RAID]["events"].append({"type": "dice_seeded", "seed_hash": seed_hash(OTHER_SEED)})


def the_hash_removed(entries):
    entries[0]["events"].pop()


def a_roll_after_the_finish(entries):
    entries[LAST_ROLL], entries[FINISH] = entries[FINISH], entries[LAST_ROLL]
    renumbered(entries)


ALTERATIONS = {
    a_face_in_the_dice: "Entry 4 (round 1, germany): face 1 of 4 shows 6, but the seed gives 1",
    a_face_in_an_event: "face 1 of 3 shows 5, but its dice have 4",
    a_face_in_a_battle: "Entry 6 (round 1, germany): its events and its dice differ",
    a_face_in_both: "face 1 of 3 shows 5, but the seed gives 4",
    a_face_of_an_undone_roll: "Entry 1 (round 1, germany): face 1 of 2 shows 2",
    the_hits: "do not follow from its faces",
    a_raids_total: "do not follow from its faces",
    a_breakthrough_without_a_six: "do not follow from its faces",
    an_entry_removed: "entry 4 should stand here",
    a_roll_removed: "it rolls from die 9, but die 5 was next",
    the_last_roll_removed: "had rolled 28 dice, but the log has 27",
    the_last_roll_passed_off_as_real: "it has real dice",
    a_roll_repeated: "it rolls from die 5, but die 9 was next",
    rolls_reordered: "it rolls from die 5, but die 2 was next",
    rolls_reordered_and_recounted: "but the seed gives",
    a_roll_marked_as_undone: "marked as undone",
    the_seed_swapped: "not the one whose hash was published",
    the_seed_and_its_hash_swapped: "but the seed gives",
    a_seed_slipped_in: "replaces a seed that was never revealed",
    the_hash_removed: "does not begin with the hash",
    a_roll_after_the_finish: "while no seed's hash was published",
}


@pytest.mark.parametrize("alter", ALTERATIONS, ids=lambda alter: alter.__name__)
def test_an_alteration_is_found_and_named(alter, export, verify):
    alter(export["entries"])
    status, said = verify(export)
    assert (status, "VERIFIED" in said) == (1, False)
    assert ALTERATIONS[alter] in said


def test_a_game_forged_whole_is_found_by_the_hash_the_phones_showed(export, verify):
    shown = seed_hash(SEED)
    assert verify(export, "--hash", f"{shown[:32].upper()} {shown[32:]}")[0] == 0
    forger = new_game()
    forger.act("finish", by="draw")
    assert verify(forger.get("export/"))[0] == 0
    assert verify(forger.get("export/"), "--hash", shown)[0] == 1


def test_an_operator_who_changes_the_seed_in_play_is_found(host, verify):
    Game.objects.filter(pk=host.id).update(seed=OTHER_SEED)
    rolled = host.act("raid", territory="russia", bombers=3)["events"][0]["faces"]
    assert tuple(rolled) == SeededDice(OTHER_SEED, 28).roll(3)
    host.act("finish", by="draw")
    assert verify(host.get("export/"))[0] == 1


def test_an_unfinished_game_cannot_be_verified_yet_but_can_be_found_altered(host, verify):
    export = host.get("export/")
    status, said = verify(export)
    assert (status, seed_hash(SEED) in said, SEED in said) == (3, True, False)
    assert "Finish the game" in said
    a_roll_removed(export["entries"])
    assert verify(export)[0] == 1


@pytest.mark.parametrize("imported", [False, True])
def test_a_reopened_game_is_checked_against_each_of_its_seeds(imported, host, export, verify):
    host = import_game(export) if imported else host
    assert verify(host.get("export/"))[0] == 0
    host.act("reopen")
    host.act("raid", territory="caucasus", bombers=2)
    assert verify(host.get("export/"))[0] == 3
    host.act("finish", by="draw")
    status, said = verify(host.get("export/"))
    assert (status, "30 dice checked" in said) == (0, True)
    assert all(seed["hash"] in said for seed in host.get("dice/")["seeds"])


def test_a_game_imported_in_play_needs_the_first_games_seed(host, verify):
    second = import_game(host.get("export/"))
    second.act("raid", territory="caucasus", bombers=2)
    second.act("finish", by="draw")
    export = second.get("export/")
    status, said = verify(export, "--seed", OTHER_SEED)
    assert (status, "Seed 1 is not in this file" in said) == (3, True)
    assert verify(export, "--seed", SEED)[0] == 0
    a_face_in_both(export["entries"])
    assert verify(export, "--seed", SEED)[0] == 1


def test_real_dice_are_counted_and_not_vouched_for(verify):
    host = new_game()
    host.act("raid", territory="russia", bombers=2, aa_gun=True, aa_hits=0, rolls=[6, 6])
    host.act("finish", by="draw")
    status, said = verify(host.get("export/"))
    assert (status, "no seed can vouch for: 2" in said) == (0, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_is_read(encoding, export, verify):
    assert verify(json.dumps(export, indent=2).replace("\n", "\r\n").encode(encoding))[0] == 0


def test_a_bad_file_gets_one_line_that_names_the_cause(export, verify, tmp_path, capsys):
    seven = copy.deepcopy(export)
    seven["entries"][RAID]["dice"]["faces"][0] = 7
    for content, cause in [
        (b"", "empty"),
        (json.dumps(export).encode()[:5000], "not valid JSON"),
        (b"\x89PNG\r\n", "not valid JSON"),
        (b'{"setup":' + b"[" * 100_000, "nested too deeply"),
        ([], "not a game exported from Referee"),
        (export | {"format_version": 99}, "formats 1 and 2, not 99"),
        (export | {"entries": []}, "log is empty"),
        (export | {"entries": [{"\x1b[2J": 1}]}, "entries[0]: Unknown field `?[2J`"),
        (export | {"setup": export["setup"] | {"edition": "chess"}}, "chess"),
        (seven, "entries[4].dice.faces[0]"),
    ]:
        status, said = verify(content)
        assert (status, said.count("\n"), cause in said) == (2, 1, True), said
    for path in (tmp_path, tmp_path / "missing.json"):
        assert main(["verify", str(path)]) == 2
        assert str(path) in capsys.readouterr().err
