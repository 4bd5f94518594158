"""Anniversary's Research & Development, Classic's Develop Weapons, and what each advance does."""

import pytest

from tests.playing import Game, at_turn_of, with_technology

CHART_1 = [
    "advanced-artillery",
    "rockets",
    "paratroopers",
    "increased-factory-production",
    "war-bonds",
    "mechanized-infantry",
]
CHART_2 = [
    "super-submarines",
    "jet-fighters",
    "improved-shipyards",
    "radar",
    "long-range-aircraft",
    "heavy-bombers",
]
CLASSIC = [
    "jet-power",
    "rockets",
    "super-submarines",
    "long-range-aircraft",
    "industrial-technology",
    "heavy-bombers",
]


def mine(game):
    return game.view.powers[game.view.turn]


@pytest.mark.parametrize("scenario", ["anniversary-1941", "spring-1942"])
def test_there_is_no_research_unless_it_is_played(scenario):
    assert Game(scenario).refused("research", buy=1).code == "no-research"


@pytest.mark.parametrize(
    ("scenario", "number", "chart"),
    [("anniversary-1941", 1, CHART_1), ("anniversary-1941", 2, CHART_2), ("classic", None, CLASSIC)],
)
def test_the_charts_are_in_die_order(scenario, number, chart):
    for roll, technology in enumerate(chart, 1):
        game = Game(scenario, research=True)
        game.do("research", buy=1, rolls=[6])
        game.do("breakthrough", chart=number, roll=roll)
        assert mine(game).technologies == (technology,)


def test_tokens_are_kept_until_one_succeeds_and_then_give_one_advance():
    game = Game(research=True)
    game.do("research", buy=2, rolls=[1, 5])
    assert (game.ipcs("germany"), mine(game).research_tokens) == (21, 2)
    assert game.refused("research", buy=1).code == "already-researched"
    game.pass_until("germany")
    assert game.refused("research", buy=1, rolls=[6]).code == "wrong-number-of-dice"
    game.do("research", buy=1, rolls=[6, 6, 2])
    assert (game.ipcs("germany"), mine(game).research_tokens) == (21 + 31 - 5, 0)
    assert game.refused("end_turn").code == "breakthrough-waits"
    assert game.refused("breakthrough").questions[0].choices == ("1", "2")
    game.do("breakthrough", chart=1, roll=1)
    assert game.refused("breakthrough", chart=1, roll=2).code == "no-breakthrough"


def test_classic_dice_are_spent_either_way_and_every_six_counts():
    game = Game("classic")
    game.do("research", buy=1, rolls=[5])
    assert (game.ipcs("ussr"), mine(game).research_tokens) == (19, 0)
    game.pass_until("germany")
    game.do("research", buy=3, sixes=2)
    game.do("breakthrough", roll=1)
    assert game.refused("breakthrough", roll=1).code == "already-developed"
    game.do("breakthrough", roll=3)
    assert (game.ipcs("germany"), mine(game).technologies) == (17, ("jet-power", "super-submarines"))


def test_the_service_rolls_again_for_an_advance_already_held():
    # This seed rolls 1, 3, 4.
    game = at_turn_of("germany", has={"technologies": [CHART_1[0], CHART_1[2]]}, research=True)
    game.do("research", buy=1, rolls=[6])
    game.do("breakthrough", chart=1)
    assert (game.dice.faces, mine(game).technologies[-1]) == ([1, 3, 4], "increased-factory-production")


def test_a_complete_chart_is_closed():
    game = at_turn_of("germany", has={"technologies": CHART_1}, research=True)
    game.do("research", buy=1, rolls=[6])
    assert game.refused("breakthrough", chart=1).code == "chart-complete"
    game.do("breakthrough", roll=4)
    assert mine(game).technologies[-1] == "radar"


def test_classic_sixes_beyond_the_last_development_are_wasted():
    game = at_turn_of("ussr", "classic", has={"technologies": CLASSIC[1:]})
    game.do("research", buy=2, rolls=[6, 6])
    game.do("breakthrough")
    game.pass_until("ussr")
    assert game.refused("research", buy=1).code == "nothing-to-research"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"buy": 7}, "not-enough-ipcs"),
        ({}, "no-research-dice"),
        ({"buy": 1, "sixes": 2}, "impossible-hits"),
        ({"buy": 1, "sixes": 1, "rolls": [6]}, "malformed"),
    ],
)
def test_research_that_cannot_be(fields, code):
    assert Game(research=True).refused("research", **fields).code == code


def test_research_comes_before_the_purchase_but_forgotten_tokens_may_still_roll():
    game = at_turn_of("germany", has={"research_tokens": 1}, research=True)
    game.do("purchase", units={"tank": 1})
    assert game.refused("research", buy=1).code == "too-late"
    assert game.do("research", rolls=[2]).warnings == ("The tokens were rolled after the purchase.",)


def test_a_purchase_before_the_breakthrough_is_rolled_is_noted():
    game = Game("classic")
    game.do("research", buy=1, rolls=[6])
    (warning,) = game.do("purchase", units={"tank": 1}).warnings
    assert "may lower prices" in warning


def test_advanced_artillery_supports_two_infantry():
    game = with_technology("germany", "advanced-artillery")
    game.attack("ukraine", {"infantry": 3, "artillery": 1})
    assert game.columns == {1: 1, 2: 3}


def test_paratroopers_take_a_territory_from_the_air():
    game = with_technology("germany", "paratroopers")
    game.attack("ukraine", {"bomber": 1}, paratroopers={"infantry": 1})
    assert game.columns == {1: 1, 4: 1}
    game.fight([6, 4], [6])
    assert game.holder("ukraine") == "germany"


def test_by_the_errata_aa_fire_kills_the_paratrooper_with_its_bomber():
    for errata, battles in ((True, 0), (False, 1)):
        game = with_technology("germany", "paratroopers", errata=errata)
        game.attack("karelia", {"bomber": 1}, {"infantry": 1, "aa-gun": 1}, paratroopers={"infantry": 1})
        game.fight([1])
        assert len(game.view.battles) == battles


@pytest.mark.parametrize(("errata", "karelia"), [(True, 2), (False, 4)])
def test_increased_factory_production_adds_two_units(errata, karelia):
    game = with_technology("ussr", "increased-factory-production", errata=errata, damage={"caucasus": 5})
    outputs = {factory.territory: factory.output for factory in game.view.this_turn.factories}
    assert outputs == {"russia": 8, "caucasus": 1, "karelia": karelia}


def test_increased_factory_production_repairs_two_points_for_one_ipc():
    game = with_technology("ussr", "increased-factory-production", damage={"russia": 5, "karelia": 4})
    game.do("purchase", repairs={"russia": 5, "karelia": 4})
    assert game.ledger("ussr")[1:] == [("repair", -3), ("repair", -2)]


def test_war_bonds_add_a_die_to_income():
    game = with_technology("germany", "war-bonds")
    assert game.refused("end_turn", rolls=[4, 4]).code == "wrong-number-of-dice"
    game.do("end_turn", rolls=[4])
    assert game.ledger("germany")[1:] == [("income", 31), ("war-bonds", 4)]
    assert game.refused("end_turn", rolls=[4]).code == "wrong-number-of-dice"


@pytest.mark.parametrize("scenario", ["anniversary-1941", "classic"])
def test_super_submarines_attack_at_three(scenario):
    game = with_technology("germany", "super-submarines", scenario)
    game.do("begin_battle", sea={"attacker": {"submarine": 2}, "defenders": {"uk": {"battleship": 1}}})
    if scenario != "classic":
        game.answer("submerge")
    assert game.columns == {3: 2}


@pytest.mark.parametrize(
    ("scenario", "technology", "attack", "defence"),
    [("anniversary-1941", "jet-fighters", 4, 4), ("classic", "jet-power", 3, 5)],
)
def test_jets_attack_better_in_anniversary_and_defend_better_in_classic(
    scenario, technology, attack, defence
):
    game = with_technology("germany", technology, scenario)
    game.attack("karelia", {"fighter": 1})
    assert game.columns == {attack: 1}
    game.fight([6], [1])
    game.pass_until("uk")
    game.attack("germany", {"fighter": 1}, {"fighter": 1})
    assert game.columns == {3: 1}
    game.fight([6])
    assert game.columns == {defence: 1}


def test_improved_shipyards_work_in_the_turn_they_are_found():
    game = Game(research=True)
    game.do("research", buy=1, rolls=[6])
    game.do("breakthrough", chart=2, roll=3)
    ships = {"battleship": 17, "carrier": 11, "cruiser": 10, "destroyer": 7, "transport": 6, "submarine": 5}
    assert mine(game).prices == game.view.powers["italy"].prices | ships
    assert game.view.powers["italy"].prices["battleship"] == 20
    game.do("purchase", units={"battleship": 1, "destroyer": 1})
    assert game.ipcs("germany") == 2


def test_industrial_technology_takes_one_from_every_price():
    game = with_technology("ussr", "industrial-technology", "classic")
    assert mine(game).prices == {unit: cost - 1 for unit, cost in game.view.powers["uk"].prices.items()}
    game.do("purchase", units={"infantry": 12})
    assert game.ipcs("ussr") == 0


def test_radar_hits_on_two_in_raids_and_battles():
    game = Game(position={"powers": {"uk": {"technologies": ["radar"]}}})
    game.do("raid", territory="united-kingdom", bombers=3, aa_gun=True, aa_rolls=[1, 2, 3], rolls=[5])
    game.do("raid", territory="caucasus", bombers=2, aa_gun=True, aa_power="uk", aa_rolls=[2, 3], rolls=[4])
    game.do("raid", territory="russia", bombers=2, aa_gun=True, aa_rolls=[2, 3], rolls=[4, 4])
    assert [game.damage(t) for t in ("united-kingdom", "caucasus", "russia")] == [5, 4, 8]
    game.attack("egypt", {"fighter": 2}, {"infantry": 1, "aa-gun": 1})
    assert game.columns == {2: 2}


@pytest.mark.parametrize("scenario", ["anniversary-1941", "classic"])
def test_long_range_aircraft_fly_six_and_eight(scenario):
    game = with_technology("germany", "long-range-aircraft", scenario)
    types = game.engine.position(game.state).types("germany")
    assert (types["fighter"].move, types["bomber"].move) == (6, 8)


def test_mechanized_infantry_follows_a_tank_two_spaces():
    query = {"unit": "infantry", "path": ["germany", "poland", "east-poland"]}
    assert Game().ask(**query).verdict == "illegal"
    ruling = with_technology("germany", "mechanized-infantry").ask(**query)
    assert any("tank" in question.text for question in ruling.questions)


@pytest.mark.parametrize(("scenario", "dice"), [("anniversary-1941", 2), ("classic", 3)])
def test_heavy_bombers_roll_more_dice_in_attack_and_one_in_defence(scenario, dice):
    game = with_technology("germany", "heavy-bombers", scenario)
    game.attack("karelia", {"bomber": 1, "tank": 1}, {"infantry": dice})
    assert game.columns == {3: 1, 4: dice}
    game.fight([6] + [4] * dice, [6] * dice)
    assert game.holder("karelia") == "germany"
    game.pass_until("uk")
    game.attack("germany", {"tank": 1}, {"bomber": 1})
    game.fight([6])
    assert game.columns == {1: 1}
