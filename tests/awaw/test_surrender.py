"""Resistance, surrender, the U.S. election and Pearl Harbor."""

import pytest

from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.surrender.election import adverse_results
from games.core.working import total
from tests.awaw.campaigning import Game, figures

WEST = "western-allies"


def check(game, power, *ticks, other_dps=0, **counts):
    counts = {key.replace("_", "-"): n for key, n in counts.items()}
    ruling = game.do("check_resistance", power=power, ticks=ticks, counts=counts, other_dps=other_dps)
    return figures(ruling)


def holders(game, *keys):
    return [game.read(Territory).areas[key].holder for key in keys]


def fell(game, power):
    return str(game.seen_by().standing(power).surrendered)


def pacific_war(date="winter 1941", usjt=30):
    game = Game(date)
    game.do("set_tension", scale="usjt", level=usjt)
    game.until("axis").do("declare_war_on", power="japan", target="usa")
    return game


def test_58_21_french_surrender_level():
    game = Game("fall 1940").until("allies")
    check(game, "france", "paris", "marseilles", ground=21, fleet=42)
    ruling = game.do("settle_french_surrender", vichy=True, rolls=[2, 1])
    assert figures(ruling) == {"surrender-level": -1, "colonies": 2}
    assert holders(game, "lebanon-syria", "morocco", "algeria", "lyon") == [None, "britain", None, None]
    assert holders(game, "france-as-a-conquest") == ["germany"]
    assert fell(game, "france") == "Fall 1940"
    assert not game.seen_by().at_war("france", "germany")
    game.until("axis", "spring 1941")


def test_dps_and_covert_operations_shift_the_french_level_within_its_limit():
    game = Game("summer 1940")
    game.do("allocate_dps", faction="european-axis", dps={"france": 2})
    game.do("allocate_dps", faction=WEST, dps={"france": 1})
    game.do("set_research_project", faction=WEST, project="covert-operations", results=1)
    assert game.until("allies").refused("check_resistance", power="france").code == "too-early"
    assert check(game, "france", "paris", fleet=37)["resistance"] == 3
    settle = {"vichy": False, "preview": True}
    assert figures(game.do("settle_french_surrender", **settle))["surrender-level"] == 3
    game.do("play_covert_operation", faction=WEST, target="france")
    assert figures(game.do("settle_french_surrender", **settle))["surrender-level"] == 3  # 3 + 1 - 1


def test_italy_needs_a_condition_as_well_as_its_level():
    game = Game("fall 1943").until("allies")
    assert check(game, "italy", other_dps=-3)["resistance"] == -1
    assert fell(game, "italy") == "None"
    check(game, "italy", "out-of-africa", other_dps=-3)
    assert holders(game, "rome", "libya") == ["germany", None]
    assert (
        game.do("settle_italian_surrender").lines[-1].startswith("To the U.S.: 6 infantry factors, 1 named")
    )


def test_germany_takes_italy_with_it():
    game = Game("spring 1945").until("allies")
    assert check(game, "germany", "berlin", "essen", other_dps=-2, atomic=1)["resistance"] == 2
    assert check(game, "germany", "berlin", "essen", other_dps=-2, atomic=2)["resistance"] == 0
    assert fell(game, "germany") == fell(game, "italy") == "Spring 1945"
    game.until("year-start")


def test_japans_cumulative_modifiers_add_up_once_a_turn():
    game = pacific_war().until("allies")
    assert check(game, "japan", "india", objectives=10, islands=4, eliminated=74)["resistance"] == 16
    game.until("allies", "spring 1942")
    check(game, "japan", objectives=10, eliminated=200)
    assert check(game, "japan", "india", "manila", objectives=10, allied_islands=12)["resistance"] == 12
    check(game, "japan", "collapse", objectives=10)
    assert fell(game, "japan") == "Spring 1942"


def test_britain_surrenders_and_pays_an_indemnity():
    game = Game("fall 1941")
    game.do("set_resistance", power="france", surrendered={"season": "summer", "year": 1940})
    game.do("set_state_of_war", power="germany", enemy="russia", declared=True)
    game.until("allies")
    # DPs 4, Malta -1, transports -6, unbuilt -2, and France and Russia at war +2.
    assert check(game, "britain", "malta", transports=4, unbuilt=29)["resistance"] == -3
    before = game.brps("germany")
    ruling = game.do("answer_british_offer", accept=True, indemnity=2)
    assert "Removed: 6 AAF, 12 BRPs of ground units or NAS, 30 naval factors" in ruling.lines
    assert game.brps("germany") == before + 20
    assert not game.seen_by().at_war("britain", "germany")
    assert "decisive Axis victory" in game.do("check_resistance", power="russia", counts={"ics": 1}).lines[-1]


def test_60_32_russia_removes_units_only_for_a_new_low():
    game = Game("fall 1942").until("allies")  # DPs 4, and two Western Allies at war
    assert check(game, "russia", ics=1, unbuilt=30)["units-removed"] == 60
    assert "units-removed" not in check(game, "russia", ics=1, unbuilt=20)
    assert check(game, "russia", ics=1, unbuilt=40)["units-removed"] == 20


def test_chinese_results_are_cumulative():
    ruling = (
        Game()
        .until("allies")
        .do("check_resistance", power="china", ticks=["chungking"], counts={"unbuilt": 9})
    )
    assert ruling.lines == (
        "China's resistance level is -2",
        "No Nationalist offensive operations (61.11)",
        "Nationalist units stay in China (61.11)",
    )


@pytest.mark.parametrize(
    ("europe", "pacific", "results"),
    [(5, -4, {}), (5, -5, {"pacific": 0}), (-9, 2, {"europe": -7}), (-1, -3, {"europe": -1, "pacific": -3})],
)
def test_theaters_offset_each_other(europe, pacific, results):
    assert adverse_results(europe, pacific) == results


def test_an_election_ends_in_a_separate_peace():
    game = pacific_war("winter 1944").until("year-start")
    game.do("set_resistance", power="japan", level=39, override="A test")
    found = figures(game.do("hold_us_election", other_dps={"germany": 3}))
    # Britain 4, France 2, Russia 4 and the U.S. 1, less Germany 7 and Italy 2, and 5 as Britain stands.
    assert (found["election:europe"], found["election:pacific"]) == (7, -19)
    assert game.refused("impose_election_result", pacific=-13).code == "result-too-low"
    game.do("impose_election_result", pacific=-8)
    assert not game.seen_by().at_war("usa", "japan")
    assert total(game.seen_by().terms("tension", "usjt")) == 42


@pytest.mark.parametrize(
    ("usjt", "japanese", "american", "dice", "adjusted", "place", "modifier"),
    [
        (34, 1, 0, [2, 3], 33, "Pearl Harbor", 6),
        (35, 0, 1, [4, 5], 36, "of 4", 5),
        (38, 0, 0, [5, 6], 38, "adjacent", 4),
    ],
)
def test_51_31_pearl_harbor(usjt, japanese, american, dice, adjusted, place, modifier):
    game, cards = pacific_war(usjt=usjt), {"japanese_cards": japanese, "american_cards": american}
    ruling = game.do("locate_carriers", faction=WEST, carriers=1, rolls=dice, **cards)
    assert figures(ruling)["adjusted-usjt"] == adjusted
    assert figures(game.do("roll_pearl_harbor_surprise", rolls=[1]))["surprise"] == 1 + modifier
    assert place in game.do("end_pearl_harbor_strikes").lines[1]


def test_carriers_at_sea_stay_secret_and_then_intercept():
    seen = []
    for dice in ([3, 3, 3, 4], [4, 5, 6, 6]):
        game = pacific_war()
        ruling = game.do("locate_carriers", faction=WEST, carriers=2, rolls=dice)
        events = [event for event in ruling.events if not event.secret_of]
        seen.append((ruling.lines, events, game.sheet("pearl-harbor", "japan")))
    assert seen[0] == seen[1]
    game.do("roll_pearl_harbor_surprise")
    game.do("end_pearl_harbor_strikes", second_strike=True)
    assert game.do("intercept_strike_force", forces=[1, 2], rolls=[5, 3]).lines[0].endswith(": TF 2")


def vichy_game():
    """France has fallen at a level of +2, and every colony is Vichy's."""
    game = Game("summer 1940")
    game.do("set_research_project", faction=WEST, project="covert-operations", results=1)
    check(game.until("allies"), "france", "paris", fleet=42)
    game.do("settle_french_surrender", vichy=True, rolls=[6, 6])
    game.until("year-start").do("allocate_dps", faction=WEST, dps={"vichy-france": 2})
    return game.until("allies")


def test_attacked_vichy_colonies_roll_with_vichys_diplomatic_modifiers():
    game = vichy_game()
    assert game.refused("roll_for_vichy_colony", colony="morocco").code == "not-attacked"
    ruling = game.do("attack_vichy_colonies", colonies=["morocco", "algeria", "tunisia"])
    assert "DPs in Vichy France: European Axis 0, Western Allies 2" in ruling.lines
    game.do("play_covert_operation", faction=WEST, target="vichy-france")
    rolls = [("morocco", 4, 0), ("algeria", 4, 0), ("tunisia", 4, 2)]
    rulings = [game.do("roll_for_vichy_colony", colony=key, rolls=[die], other=n) for key, die, n in rolls]
    # DPs -2 and the surrender level +1. The covert operation serves the first roll alone.
    assert [ruling.lines[0] for ruling in rulings] == [
        "Morocco capitulates: 4 -2 makes 2",
        "Algeria disintegrates: 4 -1 makes 3",
        "Tunisia resists: 4 +1 makes 5",
    ]
    assert holders(game, "morocco", "algeria", "tunisia") == ["britain", None, "germany"]
    assert game.refused("attack_vichy_colonies", colonies=["algeria"]).code == "not-vichy"
    game.until("axis").do("name_diplomatic_targets", faction="european-axis", reactions=["vichy-france"])
    ruling = game.do("roll_for_diplomacy", target="vichy-france", preview=True)
    assert figures(ruling)["diplomatic-modifier"] == -2 + 1 + 3 * 2


def test_only_a_neutral_vichy_frances_colonies_roll():
    game, attack = vichy_game(), {"colonies": ["morocco"]}
    game.do(
        "set_country_status", target="vichy-france", status="allied", side="european-axis", override="Test"
    )
    assert game.refused("attack_vichy_colonies", **attack).code == "vichy-at-war"
    game = Game("fall 1940").until("allies")
    assert game.refused("attack_vichy_colonies", **attack).code == "not-vichy"
    check(game, "france", "paris", fleet=42)
    game.do("settle_french_surrender", vichy=False, rolls=[6, 6])
    assert game.refused("attack_vichy_colonies", **attack).code == "not-vichy"


def test_a_settled_surrender_takes_no_covert_operation():
    game = Game("fall 1940")
    game.do("set_research_project", faction=WEST, project="covert-operations", results=1)
    check(game.until("allies"), "france", "paris")
    game.do("settle_french_surrender")
    assert game.refused("play_covert_operation", faction=WEST, target="france").code == "no-covert-target"
