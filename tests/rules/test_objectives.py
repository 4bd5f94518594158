"""Anniversary's National Objectives & Bonus Income."""

import pytest

from games.editions import SCENARIOS
from tests.playing import Game, at_turn_of

# Bonus, how many are needed, and the territories.
OBJECTIVES = {
    "germany-homeland": (
        5,
        6,
        "france northwestern-europe germany czechoslovakia-hungary bulgaria-romania poland",
    ),
    "germany-eastern-front": (5, 3, "baltic-states east-poland ukraine eastern-ukraine belorussia"),
    "germany-karelia-caucasus": (5, 1, "karelia caucasus"),
    "japan-mainland": (5, 3, "manchuria kiangsu french-indo-china-thailand"),
    "japan-southern-resources": (
        5,
        4,
        "kwangtung east-indies borneo philippine-islands new-guinea solomon-islands",
    ),
    "japan-outer-reach": (5, 1, "hawaiian-islands australia india"),
    "italy-mediterranean": (5, 4, "italy balkans morocco-algeria libya"),
    "italy-expansion": (5, 3, "egypt trans-jordan france gibraltar"),
    "usa-homeland": (5, 3, "western-united-states central-united-states eastern-united-states"),
    "usa-philippines": (5, 1, "philippine-islands"),
    "usa-france": (5, 1, "france"),
    "usa-pacific-islands": (5, 3, "midway wake-island hawaiian-islands solomon-islands"),
    "uk-empire": (5, 6, "eastern-canada western-canada gibraltar egypt australia union-of-south-africa"),
    "uk-japanese-territory": (
        5,
        1,
        "okinawa iwo-jima formosa caroline-islands french-indo-china-thailand japan",
    ),
    "uk-france-balkans": (5, 1, "france balkans"),
    "ussr-buffer": (10, 3, "norway finland poland bulgaria-romania czechoslovakia-hungary balkans"),
    "ussr-archangel": (5, 1, "archangel"),
}
ANNIVERSARY = ["anniversary-1941", "anniversary-1942"]


def bonuses(game, power):
    return [ipcs for item, ipcs in game.ledger(power) if item == "objective"]


def paid(scenario, objective, holding):
    """What the objective pays a power that holds just these of its territories."""
    power, territories = objective.split("-")[0], OBJECTIVES[objective][2].split()
    enemy = "uk" if power in ("germany", "japan", "italy") else "japan"
    held = {territory: power if territory in holding else enemy for territory in territories}
    game = at_turn_of(power, scenario, held=held, national_objectives=True)
    text = next(standing.text for standing in game.view.powers[power].objectives if standing.id == objective)
    game.do("end_turn", conditions={question.id: True for question in game.view.this_turn.questions})
    return sum(event.ipcs for event in game.events if getattr(event, "text", "") == f"Objective: {text}")


@pytest.mark.parametrize("scenario", ANNIVERSARY)
def test_the_objectives_are_the_books(scenario):
    printed = {o.id: set(o.territories) for o in SCENARIOS[scenario].board.national_objectives}
    assert printed == {objective: set(lands.split()) for objective, (_, _, lands) in OBJECTIVES.items()}


@pytest.mark.parametrize("scenario", ANNIVERSARY)
@pytest.mark.parametrize("objective", OBJECTIVES)
def test_an_objective_pays_with_enough_territories_and_not_with_one_fewer(scenario, objective):
    bonus, needed, territories = OBJECTIVES[objective]
    assert paid(scenario, objective, territories.split()[:needed]) == bonus
    assert paid(scenario, objective, territories.split()[1:needed]) == 0


def test_objectives_are_optional():
    game = Game()
    game.do("end_turn")
    assert bonuses(game, "germany") == []


def test_an_allys_marker_counts_and_so_does_this_turns_capture():
    game = at_turn_of("germany", held={"caucasus": "italy", "ukraine": "japan"}, national_objectives=True)
    game.capture("baltic-states", "east-poland")
    game.do("end_turn")
    assert (bonuses(game, "germany"), game.production("germany")) == ([5, 5, 5], 33)


@pytest.mark.parametrize(
    ("power", "objective"), [("ussr", "ussr-archangel"), ("italy", "italy-mediterranean")]
)
@pytest.mark.parametrize(("answer", "expected"), [(True, [5]), (False, [])])
def test_the_service_asks_what_only_the_board_shows(power, objective, answer, expected):
    game = at_turn_of(power, national_objectives=True)
    assert [question.id for question in game.refused("end_turn").questions] == [objective]
    game.do("end_turn", conditions={objective: answer})
    assert bonuses(game, power) == expected


@pytest.mark.parametrize(("power", "held"), [("italy", {"libya": "uk"}), ("ussr", {"archangel": "uk"})])
def test_nothing_is_asked_when_the_markers_settle_it(power, held):
    game = at_turn_of(power, held=held, national_objectives=True)
    game.do("end_turn")
    assert bonuses(game, power) == []


def test_there_is_no_bonus_without_the_capital():
    game = at_turn_of("uk", held={"united-kingdom": "germany"}, national_objectives=True)
    game.do("end_turn")
    assert game.ledger("uk") == [("start", 43)]
