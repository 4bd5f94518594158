"""Keeping a sheet, checking it and playing on it."""

import random

import pytest
from django.core.cache import cache

from api.boards import NewSheets
from games.boards.printed import board_of, sheet_of
from games.editions import SCENARIOS
from tests.api.client import answer, call, import_game, problem
from tests.api.routes import database
from tests.api.spoiling import BAD_VALUES, places, spoiled
from tests.boards.sheeting import BOARDS, ISLES, Sheet, isles, with_test_figures
from tests.playing import random_action

pytestmark = pytest.mark.django_db


def found(sheet, weight):
    findings = answer(call("POST", BOARDS + "check/", sheet))["findings"]
    return [finding["text"] for finding in findings if finding["weight"] == weight]


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_an_untouched_sheet_gives_back_its_board(scenario):
    board, printed = board_of(sheet_of(scenario), scenario.edition), scenario.board
    assert board.territories == printed.territories
    assert (board.sea_zones, board.canals) == (printed.sea_zones, printed.canals)
    assert (board.turn_order, board.national_objectives) == (printed.turn_order, printed.national_objectives)
    for power in printed.powers:
        kept = board.power(power.id)
        assert (kept.starting_ipcs, kept.capital, kept.may_enter) == (
            power.starting_ipcs,
            power.capital,
            power.may_enter,
        )
    assert Sheet(scenario=scenario.id).findings == []


def test_only_the_edit_key_changes_a_sheet_and_only_its_hash_is_stored():
    sheet = Sheet(ISLES)
    before = database()
    assert sheet.key not in str(before) + str(sheet.get())
    for key in ("guess", Sheet().key, before["SavedSheet"][0]["key_hash"]):
        assert problem(sheet.save(ISLES | {"name": "Mine"}, key=key), 403)["code"] == "wrong-edit-key"
        problem(call("DELETE", sheet.path, headers={"Edit-Key": key}), 403)
    assert sheet.get()["sheet"] == sheet.content
    assert sheet.get("link/")["url"].endswith(f"/boards/{sheet.id}")
    assert call("DELETE", sheet.path, headers={"Edit-Key": sheet.key}).status_code == 204
    assert problem(call("GET", sheet.path), 404)["code"] == "unknown-sheet"


def test_a_stale_save_is_refused_and_a_repeated_one_is_harmless():
    sheet = Sheet(ISLES)
    for _ in range(2):
        assert answer(sheet.save(ISLES | {"name": "First"}))["version"] == 2
    assert problem(sheet.save(ISLES | {"name": "Second"}), 409)["code"] == "stale-sheet"
    assert sheet.get()["sheet"]["name"] == "First"
    assert answer(sheet.save(ISLES | {"name": "Second"}, version=2))["version"] == 3


def test_new_sheets_are_limited_by_rate_and_by_storage(settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(NewSheets, "rate", "1/hour")
    try:
        sheet = Sheet(ISLES)
        assert problem(call("POST", BOARDS, {}), 429)["code"] == "throttled"
        settings.STORAGE_MB = 0
        assert problem(call("POST", BOARDS, {}), 429)["code"] == "service-full"
        answer(sheet.save(ISLES | {"name": "Still editable"}))
    finally:
        cache.clear()


@pytest.mark.parametrize(
    ("changes", "weight", "text"),
    [
        (
            {"avalon": {"starting_income": 9}},
            "blocks",
            "Avalon add up to 10, more than its starting income of 9",
        ),
        ({"avalon": {"starting_income": 12}}, "note", "Avalon add up to 10, but its starting income is 12"),
        ({"marches": {"ipc": None}}, "blocks", "Enter the starting income of Avalon"),
        ({"marches": {"ipc": None}}, "later", "The value of Marches"),
        ({"thule": {"starting_ipcs": None}}, "blocks", "Enter the starting money of Thule"),
        ({"thule": {"side": None}}, "blocks", "Choose a side for Thule"),
        ({"thule": {"plays_with": "avalon"}}, "blocks", "Avalon, which is on another side"),
        ({"avalon": {"plays_with": "lyonesse"}}, "blocks", "which has no turn of its own"),
        ({"ys": {"capital": "camelot"}}, "blocks", "Avalon and Ys share one capital"),
        ({"ys": {"capital": "moor"}}, "blocks", "Moor is the capital of Ys"),
        ({"quay": {"impassable": True}}, "blocks", "no owner and no factory: see Quay"),
        ({"ys": {"costs": {"artillery": 4}}}, "note", "ignores the cost of artillery"),
        ({}, "note", "No capital is named for Lyonesse and Ys"),
    ],
)
def test_a_sheet_is_checked_in_plain_words(changes, weight, text):
    assert any(text in line for line in found(isles(**changes), weight))


def test_the_world_at_war_invents_nothing_and_starts_with_money_income_and_infantry():
    sheet = Sheet(scenario="world-at-war")
    assert {(p["starting_ipcs"], p["starting_income"]) for p in sheet.content["powers"]} == {(None, None)}
    values = {land["id"]: land["ipc"] for land in sheet.content["territories"]}
    assert (values["russia"], values["germany"]) == (8, None)
    blocks = [" ".join(text.split()[:4]) for text in found(sheet.content, "blocks")]
    assert blocks == ["Enter the starting money", "Enter the starting income", "Enter the cost of"]
    assert problem(sheet.start("world-at-war"), 422)["code"] == "sheet-not-ready"

    answer(sheet.save(with_test_figures(sheet.content)))
    host = sheet.play("world-at-war", optional_rules=["vlasov"])
    assert host.act("purchase", units={"infantry": 2})["state"]["powers"]["germany"]["ipcs"] == 24
    (question,) = host.refused("purchase", units={"tank": 1})["questions"]
    assert question["id"] == "cost:germany:tank"


def test_a_game_keeps_its_own_copy_of_a_sheet_with_other_powers_and_sides():
    sheet = Sheet(ISLES)
    host = sheet.play()
    answer(sheet.save(isles(ys={"costs": {"tank": 9}}, marches={"ipc": 5})))
    call("DELETE", sheet.path, headers={"Edit-Key": sheet.key})
    assert [seat["powers"] for seat in host.get()["seats"]] == [["avalon", "lyonesse"], ["thule"], ["ys"]]
    assert host.state["options"]["economic_victory"] is None
    host.pass_until("thule")
    assert (host.ipcs("avalon"), host.ipcs("lyonesse")) == (20 + 10, 1)
    host.act("capture", territory="marches")
    host.pass_until("ys")
    host.act("purchase", units={"tank": 2})
    assert (host.ipcs("thule"), host.ipcs("ys")) == (15 + 7 + 2, 9 - 2 * 4)
    assert import_game(host.get("export/")).state["powers"] == host.state["powers"]


@pytest.mark.parametrize("rules", ["anniversary-1941", "spring-1942", "classic"])
@pytest.mark.parametrize("board", [None, "anniversary-1942", "classic"])
def test_any_sheet_plays_by_any_rules(board, rules):
    host = (Sheet(scenario=board) if board else Sheet(ISLES)).play(rules)
    rng, reference, state = random.Random(f"{board} {rules}"), host.get("reference/"), host.state
    for _ in range(25):
        response = host.call("POST", "actions/", random_action(rng, state, reference))
        assert response.status_code < 500
        state = response.json().get("state", state)
    assert host.version > 5


def test_a_variant_keeps_the_borders_that_still_apply():
    sheet = Sheet(scenario="classic")
    lands = [land for land in sheet.content["territories"] if land["id"] != "anglo-egypt-sudan"]
    answer(sheet.save(sheet.content | {"territories": lands}))
    board, printed = sheet.get("reference/?scenario=classic")["board"], SCENARIOS["classic"].board
    (libya,) = (land for land in board["territories"] if land["id"] == "libya")
    assert set(printed.territory("libya").adjacent) - set(libya["adjacent"]) == {"anglo-egypt-sudan"}
    assert (libya["lat"], len(board["canals"])) == (printed.territory("libya").lat, len(printed.canals) - 1)


def test_no_spoiled_sheet_is_a_server_error():
    rng, paths = random.Random(8), list(places(ISLES))
    for _ in range(120):
        response = call("POST", BOARDS + "check/", spoiled(ISLES, rng.choice(paths), rng.choice(BAD_VALUES)))
        assert response.status_code in (200, 400)
