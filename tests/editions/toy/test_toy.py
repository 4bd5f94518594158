"""The worked edition of docs/developers/adding-an-edition.md. Figures are worked by hand from its board."""

from pathlib import Path
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from games import editions
from games.core.refusal import Refused
from games.rules.model.board import Objective
from games.rules.views.guide import guide
from tests.api.client import import_game, new_game
from tests.rules.correcting import LoggedGame

DRILL = {"type": "drill", "rolls": [5]}
WAR = {"type": "declare-war", "enemy": "uk"}


@pytest.fixture(autouse=True)
def toy():
    with patch.dict(editions.BOXES), patch.dict(editions.EDITIONS), patch.dict(editions.SCENARIOS):
        editions.add_boxes("tests.editions")
        yield


def at_turn_of(power):
    game = LoggedGame("toy")
    while game.view.turn != power:
        game.do("end_turn")
    return game


def offered(game):
    return [offer.form.title for offer in game.view.briefing.matters]


def test_it_takes_under_150_lines():
    assert len(Path(__file__).with_name("box.py").read_text().splitlines()) < 150


def test_japan_attacks_only_once_it_has_declared_war():
    game = at_turn_of("japan")
    assert game.view.briefing.enemies == {"germany": ["uk"], "japan": [], "uk": ["germany"]}
    refusal = game.attempt({"type": "capture", "territory": "malaya"})
    assert (refusal.code, refusal.rule) == ("not-at-war", "Toy: 1.1")
    assert offered(game) == ["Declare war", "Correct who is at war", "Drill for oil"]
    game.do("edition", matter=WAR)
    game.do("capture", territory="malaya")
    assert (game.holder("malaya"), game.view.briefing.enemies["uk"]) == ("japan", ["germany", "japan"])


def test_britain_may_declare_war_from_round_3():
    game, war = at_turn_of("uk"), {"type": "edition", "matter": {"type": "declare-war", "enemy": "japan"}}
    assert game.attempt(war).rule == "Toy: 1.2"
    for _ in range(6):
        game.do("end_turn")
    assert [note.text for note in game.view.briefing.notes] == ["Britain may now declare war on Japan."]
    assert game.attempt(war).lines == ("Britain declares war on Japan",)


def test_each_treasury_buys_places_and_collects_for_itself():
    game = at_turn_of("uk")
    buyers = game.view.briefing.buyers
    assert [(b.power, b.ipcs, [site.territory for site in b.sites]) for b in buyers] == [
        ("uk", 9, ["london"]),
        ("uk-east", 7, ["india"]),
    ]
    east = {"type": "purchase", "power": "uk-east"}
    assert game.attempt(east | {"units": {"infantry": 3}}).code == "not-enough-ipcs"
    game.do("purchase", power="uk-east", units={"infantry": 2})
    game.do("purchase", units={"tank": 1})
    in_london = {"type": "mobilize", "power": "uk-east", "placements": {"london": {"infantry": 1}}}
    assert game.attempt(in_london).code == "no-factory"
    placed = [event for event in game.do("end_turn").events if hasattr(event, "placements")]
    assert [event.placements for event in placed] == [{"london": {"tank": 1}}, {"india": {"infantry": 2}}]
    assert (game.ipcs("uk"), game.ipcs("uk-east"), game.production("uk")) == (9 - 5 + 9, 7 - 6 + 4 + 3, 16)


def test_the_second_capital_loses_only_its_own_treasury_and_income():
    game = at_turn_of("japan")
    game.do("edition", matter=WAR)
    game.do("capture", territory="india")
    assert (game.ipcs("japan"), game.ipcs("uk"), game.ipcs("uk-east")) == (8 + 7, 9, 0)
    game.do("end_turn")
    assert [bool(buyer.barred) for buyer in game.view.briefing.buyers] == [False, True]
    game.do("end_turn")
    assert (game.ipcs("uk"), game.ipcs("uk-east")) == (9 + 9, 0)


def test_its_own_module_remembers_adds_to_income_and_reacts():
    game = at_turn_of("japan")
    game.do("edition", matter=DRILL)
    assert "Drill for oil" not in offered(game)
    assert game.attempt({"type": "edition", "matter": DRILL}).code == "has-oil"
    for _ in range(3):
        game.do("end_turn")
    assert game.ledger("japan") == [("start", 8), ("politics", -2), ("income", 8), ("bonus", 2)]
    assert game.do("edition", matter=WAR).lines[-1] == "The well is shut"
    assert [part.text for part in game.view.briefing.buyers[0].income] == ["Income"]


def test_it_has_a_guide_without_a_word_of_its_own():
    game = at_turn_of("japan")
    steps = guide(game.engine.position(game.state)).steps
    assert [step.id for step in steps if "move" in step.id] == ["combat-move", "noncombat-move"]


def test_a_correction_reaches_the_second_treasury():
    game = at_turn_of("japan")
    game.do("edition", matter=WAR)
    japans_turn = game.view.turn_id
    game.do("end_turn")
    game.do("end_turn")
    game.do("correct", turn=japans_turn, enter={"type": "capture", "territory": "malaya"})
    assert (game.ipcs("japan"), game.ipcs("uk"), game.ipcs("uk-east")) == (8 + 8 + 3, 9 + 9, 7 + 4)


def test_an_option_is_refused_where_its_module_is_not_listed():
    with pytest.raises(Refused, match="Toy has no auction"):
        LoggedGame("toy", bid={"side": "allies"})
    printed = editions.SCENARIOS["toy"].board
    board = replace(
        printed, national_objectives=(Objective("oil", "japan", 5, "all", 1, "side", ("malaya",)),)
    )
    with pytest.raises(Refused, match="Toy has no national objectives"):
        LoggedGame("toy", board=board, national_objectives=True)


@pytest.mark.parametrize(
    "action",
    [
        {"type": "capture", "territory": "tokyo", "power": "uk-east"},
        {"type": "begin_battle", "land": {"territory": "tokyo", "attacker": {"tank": 1}}, "power": "uk-east"},
        {"type": "begin_battle", "land": {"territory": "berlin", "defenders": {"uk-east": {"tank": 1}}}},
        {"type": "aa_fire", "territory": "berlin", "planes": 1, "aa_power": "uk-east"},
        {"type": "adjust_territory", "territory": "malaya", "controller": "uk-east", "reason": "A slip"},
        {"type": "give_orders", "role": "defender", "orders": {}, "power": "uk-east"},
        {"type": "set_costs", "costs": {"tank": 4}, "power": "uk-east"},
        {"type": "edition", "matter": {"type": "declare-war", "enemy": "uk-east"}},
    ],
    ids=lambda action: action["type"],
)
def test_a_treasury_is_no_power(action):
    assert at_turn_of("uk").attempt(action).code == "unknown-power"


@pytest.mark.django_db
def test_a_table_hosts_undoes_and_exports_it():
    phone = new_game("toy")
    phone.act("end_turn")
    phone.act("edition", matter=DRILL)
    phone.act("edition", matter=WAR)
    phone.act("undo")
    phone.act("end_turn")
    phone.act("purchase", power="uk-east", units={"infantry": 1})
    lines = phone.get("ledger/?power=uk-east")["results"]
    assert [(line["ipcs"], line["balance"]) for line in lines] == [(-3, 4), (7, 7)]
    assert "British East,purchase,1 infantry,-3,4" in phone.call("GET", "ledger/csv/").getvalue().decode()
    copy = import_game(phone.get("export/")).get("")["state"]
    assert copy == phone.get("")["state"]
    assert (copy["powers"]["japan"]["ipcs"], copy["briefing"]["enemies"]["japan"]) == (8 - 2 + 8 + 2, [])
