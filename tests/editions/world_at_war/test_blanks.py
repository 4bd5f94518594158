"""Playing on a board that is not fully known."""

import pytest
from msgspec.structs import replace

from games.core.refusal import Refused
from games.editions import SCENARIOS
from tests.editions.world_at_war.table import FIGURES, MONEY, PRODUCTION, Xeno
from tests.playing import Game

FRANCE = {"ipc:france": 6, "factory:france": "yes"}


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
    assert (asked.code, [question.id for question in asked.questions]) == ("needs-answer", list(FRANCE))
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


def test_a_cost_is_asked_for_once_and_units_are_placed_on_trust():
    game = Xeno(board=None, **FIGURES)
    assert [q.id for q in game.refused("purchase", units={"tank": 1}).questions] == ["cost:germany:tank"]
    game.do("purchase", units={"tank": 1}, facts={"cost:germany:tank": "4"})
    game.do("purchase", units={"tank": 2})
    assert game.ipcs("germany") == MONEY - 12
    assert "tank" not in game.view.powers["japan"].prices
    assert not any("loses" in line for line in game.do("end_turn").lines)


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
