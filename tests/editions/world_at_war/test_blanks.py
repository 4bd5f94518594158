"""Playing on a board that is not fully known."""

import pytest
from msgspec.structs import replace

from games.core.refusal import Refused
from games.editions import SCENARIOS
from games.editions.world_at_war.named import FRENCH_COLONIES
from games.leagues.results.scenarios import of_setup
from tests.editions.world_at_war.table import ALL_FREE, FIGURES, KNOWN, MONEY, PRODUCTION, Xeno
from tests.playing import Game

FRANCE = {"ipc:france": 6, "factory:france": "yes"}
LOW_COUNTRIES = ("belgium", "netherlands")


@pytest.mark.parametrize(
    ("left_out", "words"),
    [
        ("starting_ipcs", "starting money of Germany"),
        ("starting_income", "starting income of Germany"),
        ("costs", "cost of infantry for Germany"),
    ],
)
def test_a_game_needs_money_income_and_the_cost_of_infantry(left_out, words):
    with pytest.raises(Refused, match=words):
        Xeno(board=None, **FIGURES | {left_out: {}})


def test_a_value_is_asked_for_once_and_production_stays_right():
    game = Xeno(board=None, **FIGURES)
    assert {power: game.production(power) for power in PRODUCTION} == PRODUCTION
    asked = game.refused("capture", territory="france")
    assert (asked.code, [question.id for question in asked.questions]) == ("needs-answer", ["ipc:france"])
    assert (
        game.refused("capture", territory="france", facts=FRANCE | {"ipc:france": 22}).code
        == "more-than-income"
    )
    assert (
        game.refused("capture", territory="france", facts=FRANCE | {"ipc:france": "six"}).code == "malformed"
    )
    assert game.do("capture", territory="france", facts=FRANCE).lines[0] == "Germany captures France"
    assert (game.production("germany"), game.production("france")) == (19 + 6, 21 - 6)
    assert [(land.id, land.ipc, land.factory) for land in game.view.amended] == [("france", 6, True)]


def test_an_unlisted_territory_is_added_by_a_capture_or_by_name():
    game = Xeno(board=None, **FIGURES)
    game.capture("ukraine", facts={"ipc:ukraine": 2, "owner:ukraine": "ussr", "factory:ukraine": "no"})
    game.do("describe_territory", name="Bélarus", ipc=1, owner="ussr", factory=False)
    assert (game.holder("belarus"), game.production("ussr"), game.production("germany")) == ("ussr", 13, 21)
    assert game.refused("describe_territory", name="Rumania").code == "already-listed"
    assert Game("classic").refused("describe_territory", name="Atlantis").code == "unknown-territory"


def test_a_cost_is_asked_for_once_and_kept_for_that_power():
    game = Xeno(board=None, **FIGURES)
    assert [q.id for q in game.refused("purchase", units={"tank": 1}).questions] == ["cost:germany:tank"]
    game.do("purchase", units={"tank": 1}, facts={"cost:germany:tank": "4"})
    game.do("purchase", units={"tank": 2})
    assert game.ipcs("germany") == MONEY - 12
    assert "tank" not in game.view.powers["japan"].prices


def test_without_borders_targets_are_the_nearest_and_no_move_is_judged():
    game = Xeno(board=None, **FIGURES)
    assert {"france", "poland"} <= set(game.view.this_turn.likely_targets["germany"])
    with pytest.raises(Refused, match="no borders"):
        game.ask(unit="tank", path=["germany", "france"])


def test_a_powers_own_costs_hold_in_prices_refunds_and_battles_of_any_edition():
    board = SCENARIOS["spring-1942"].board
    powers = tuple(replace(p, costs={"infantry": 1}) if p.id == "ussr" else p for p in board.powers)
    game = Game("spring-1942", board=replace(board, powers=powers))
    game.do("purchase", units={"infantry": 14})
    game.attack("west-russia", {"infantry": 1})
    (battle,) = game.state.battles.values()
    land = battle.site.engagement.land
    assert (land.attacker.types["infantry"].cost, land.defenders[0].types["infantry"].cost) == (1, 3)
    game.fight([6], [1])
    game.do("end_turn")
    assert game.ledger("ussr")[1:3] == [("purchase", -14), ("refund", 2)]  # its factories place 8 and 4


def lost(ruling):
    return [line for line in ruling.lines if " loses " in line]


def test_a_factory_is_asked_about_when_it_would_build_and_not_when_it_is_taken():
    game = Xeno(board=None, **FIGURES)
    assert game.answering("capture", territory="france")[0] == [["ipc:france"]]
    game.enter("vichy", rolls=ALL_FREE)
    game.do("end_turn")
    while game.view.turn != "germany":
        game.answering("end_turn")
    game.answering("purchase", units={"tank": 1, "infantry": 7})
    assert game.answering("mobilize", placements={"france": {"infantry": 6}})[0] == []
    assert game.answering("mobilize", placements={"france": {"infantry": 1}})[0] == [["factory:france"]]
    assert game.answering("mobilize", placements={"france": {"tank": 1}})[0] == []
    assert (game.holder("france"), game.unplaced("germany")) == ("germany", {})


def test_a_battle_asks_what_its_territory_is_worth_and_no_cost():
    land = {
        "territory": "france",
        "attacker": {"tank": 1, "fighter": 1},
        "defenders": {"france": {"tank": 1}},
    }
    assert Xeno(board=None, **FIGURES).answering("begin_battle", land=land)[0] == [["ipc:france"]]


def test_real_vichy_dice_ask_only_the_values_of_colonies_that_turn_and_tell_them_last():
    game = Xeno(board=None, **FIGURES)
    game.capture("france", facts=FRANCE)
    matter = {"type": "vichy", "rolls": [2, 6, 1, 4, 4, 4, 4, 4, 3, 4, 4, 4]}
    asked, ruling = game.answering("edition", matter=matter)
    assert asked == [["ipc:morocco", "ipc:french-indo-china"]]
    assert ruling.lines[1] == "Atlantic fleet, 2: it is scuttled"
    assert ruling.lines[-1] == "From the board: Morocco is worth 1 IPC; French Indo-China is worth 1 IPC"
    assert [game.production(power) for power in ("germany", "japan", "france")] == [26, 15, 13]


@pytest.mark.parametrize(
    "then", [{"kind": "end_turn"}, {"kind": "edition", "matter": {"type": "vichy-values"}}]
)
def test_referees_vichy_dice_are_rolled_first_and_only_then_are_values_due(then):
    game = Xeno(board=None, **FIGURES)
    game.capture("france", facts=FRANCE)
    game.enter("vichy")
    turned = [colony for colony, face in zip(FRENCH_COLONIES, game.dice.faces[2:], strict=True) if face <= 3]
    assert 0 < len(turned) < 10
    assert game.barred("second-impulse") == "matter-due"
    assert game.answering(**then)[0] == [[f"ipc:{colony}" for colony in turned]]
    assert game.production("france") == 21 - 6 - len(turned)
    assert game.production("germany") + game.production("japan") == 19 + 14 + 6 + len(turned)
    assert not any(matter.due for matter in game.view.briefing.matters)


@pytest.mark.parametrize(
    "ending", [{"kind": "end_turn"}, {"kind": "edition", "matter": {"type": "second-impulse"}}]
)
def test_forty_tanks_do_not_fit_an_incomplete_board(ending):
    game = Xeno(board=None, powers={"germany": {"ipcs": 200}}, **FIGURES)
    game.answering("purchase", units={"tank": 40})
    asked, ruling = game.answering(**ending)
    assert asked[0] == ["ipc:germany", "factory:germany"]
    assert lost(ruling) == ["Germany loses 30 tanks, not placed"]  # Italy builds once France has fallen
    assert "If Germany has a factory that is not listed" in ruling.warnings[-1]


def test_room_is_asked_about_only_until_the_units_fit():
    game = Xeno("usa", round=6, board=None, **FIGURES)
    game.answering("purchase", units={"tank": 2, "infantry": 5})
    asked, ruling = game.answering("end_turn")
    lands = ("alaska", "eastern-united-states", "hawaiian-islands", "western-united-states")
    assert asked == [[f"factory:{land}" for land in lands], ["ipc:eastern-united-states"]]
    assert lost(ruling) == []


def test_infantry_is_held_to_the_income_without_a_question():
    game = Xeno("usa", round=2, board=None, **FIGURES)
    game.do("purchase", power="china", units={"infantry": 4})
    assert lost(game.do("end_turn")) == []
    game = Xeno("usa", round=2, board=None, **FIGURES)
    game.do("purchase", power="china", units={"infantry": 5})
    assert lost(game.answering("end_turn")[1]) == ["China loses 1 infantry, not placed"]


def test_territories_that_may_not_build_give_infantry_no_room():
    game = Xeno(board=None, powers={"germany": {"ipcs": 200}}, **FIGURES)
    game.do("purchase", units={"infantry": 25})
    # 10 in Germany, and 10 at its factory. The other 9 of its income are Italy's and Romania's.
    assert lost(game.answering("end_turn")[1]) == ["Germany loses 5 infantry, not placed"]


def test_another_editions_unlisted_territories_place_no_more_than_they_are_worth():
    board = SCENARIOS["spring-1942"].board
    powers = tuple(replace(p, starting_income=26) if p.id == "ussr" else p for p in board.powers)
    game = Game("spring-1942", board=replace(board, powers=powers), starting_ipcs={"ussr": 60})
    game.do("purchase", units={"infantry": 20})
    game.do("end_turn")
    assert game.ledger("ussr")[2] == ("refund", 6 * 3)  # its factories place 12, and 2 of its 26 are unlisted


@pytest.mark.parametrize("name", ["Belgium", "Netherlands", "Holland", "Hungary", "Bulgaria"])
def test_the_board_lists_what_the_book_names(name):
    assert Xeno(board=None, **FIGURES).refused("describe_territory", name=name).code == "already-listed"


def test_a_board_from_before_belgium_was_listed_plays_and_counts_as_the_scenario():
    earlier = replace(KNOWN, territories=tuple(t for t in KNOWN.territories if t.id not in LOW_COUNTRIES))
    game = Xeno(board=earlier, **FIGURES)
    game.do("describe_territory", name="Belgium", ipc=1, owner="france", factory=False)
    game.capture("belgium")
    assert (game.production("germany"), game.production("france")) == (20, 20)
    assert of_setup(game.engine.setup) == "world-at-war"
