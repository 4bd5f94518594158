"""The replay, the biggest battles, and links to one page."""

from urllib.parse import urlsplit

import pytest

from api.answers import war_replay
from tests.api.client import import_game, new_game, problem

pytestmark = pytest.mark.django_db


def frames(phone):
    return phone.get("replay/")["frames"]


def fight(host, territory, attackers, defenders):
    """Infantry against Soviet infantry, for one round in which every die hits."""
    land = {"territory": territory, "attacker": {"infantry": attackers}}
    state = host.act("begin_battle", land=land | {"defenders": {"ussr": {"infantry": defenders}}})["state"]
    while state["battles"]:
        [battle] = state["battles"]
        prompt = battle["board"]["prompt"]
        answer = {"type": prompt["type"]}
        if prompt["type"] == "roll":
            answer["hits"] = [attackers if prompt["role"] == "attacker" else defenders]
        state = host.act("answer_battle", battle=battle["site"]["id"], answer=answer)["state"]


def test_a_frame_holds_only_what_the_turn_before_changed():
    host = new_game()
    start = host.state["territories"]
    host.act("capture", territory="karelia")
    host.act("raid", territory="russia", bombers=1, rolls=[4])
    host.act("end_turn")
    host.act("end_turn")
    first, second, third = frames(host.spectator())
    assert [(frame["round"], frame["turn"]) for frame in (first, second, third)] == [
        (1, "germany"),
        (1, "ussr"),
        (1, "japan"),
    ]
    assert first["territories"] == start
    assert second["territories"] == {
        "karelia": {"controller": "germany", "factory": True, "damage": 0},
        "russia": {"controller": "ussr", "factory": True, "damage": 4},
    }
    assert third["territories"] == {}
    # Germany 31, Japan 17 and Italy 10; Karelia is worth 2 and holds Leningrad.
    assert first["sides"]["axis"] == {"production": 58, "victory_cities": 6}
    assert second["sides"]["axis"] == {"production": 60, "victory_cities": 7}


def test_an_undone_turn_leaves_the_replay_and_an_import_keeps_the_rest():
    host = new_game()
    host.act("capture", territory="karelia")
    host.pass_until("japan")
    host.act("undo")
    assert [frame["turn"] for frame in frames(host)] == ["germany", "ussr"]
    assert frames(import_game(host.get("export/"))) == frames(host)


def test_a_long_replay_begins_later_with_a_whole_board(monkeypatch):
    monkeypatch.setattr(war_replay, "MOST_FRAMES", 2)
    host = new_game()
    host.act("capture", territory="karelia")
    host.pass_until("uk")
    first, second = frames(host)
    assert (first["turn"], second["turn"]) == ("japan", "uk")
    assert first["territories"] == host.state["territories"]


def test_battles_rank_by_the_ipcs_both_sides_lost():
    host = new_game()
    assert host.get("biggest-battles/") == {"results": [], "fought": 0, "ipcs_lost": {"axis": 0, "allies": 0}}
    sizes = {"karelia": 1, "ukraine": 4, "east-poland": 2, "belorussia": 6, "caucasus": 4, "archangel": 3}
    for territory, size in sizes.items():
        fight(host, territory, size, size)
    attack = {"territory": "russia", "attacker": {"tank": 9}, "defenders": {"ussr": {"tank": 9}}}
    [abandoned] = host.act("begin_battle", land=attack)["state"]["battles"]
    host.act("abandon_battle", battle=abandoned["site"]["id"])
    biggest = host.spectator().get("biggest-battles/")
    ranked = [report["site"]["territory"] for report in biggest["results"]]
    assert ranked == ["belorussia", "ukraine", "caucasus", "archangel", "east-poland"]
    assert biggest["fought"] == 6
    assert biggest["ipcs_lost"] == {"axis": 20 * 3, "allies": 20 * 3}


@pytest.mark.parametrize("page", ["scoreboard", "summary"])
def test_a_page_link_holds_the_spectators_token(page):
    spectator = new_game().spectator()
    link = spectator.get(f"page-link/?show={page}")
    assert urlsplit(link["url"])[2:] == (f"/watch/{spectator.id}", f"show={page}", spectator.token)
    assert link["qr"].startswith("data:image/svg+xml")


def test_a_token_that_can_write_is_never_put_in_a_link():
    host = new_game()
    for phone in (host, host.join(seat=1)):
        assert problem(phone.call("GET", "page-link/?show=summary"), 403)["code"] == "spectators-only"


@pytest.mark.parametrize("query", ["", "?show=banker"])
def test_a_link_to_another_page_is_refused(query):
    refusal = problem(new_game().spectator().call("GET", f"page-link/{query}"))
    assert refusal["detail"] == "show: Expected scoreboard or summary."
