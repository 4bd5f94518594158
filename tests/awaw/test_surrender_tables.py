"""Every cell of the tables for Pearl Harbor, resistance, surrender and the election, as the book has it."""

import pytest

from games.awaw.chapters.surrender import remnants
from games.awaw.chapters.surrender.checklists import CHECKLISTS, naval_ratio
from games.awaw.chapters.surrender.colonies import FrenchColonies, fate_when_attacked
from games.awaw.chapters.surrender.pearl_harbor import location
from games.awaw.chapters.tensions.tracks import track
from tests.awaw.campaigning import Game, figures
from tests.awaw.test_surrender import WEST, check, pacific_war

ATOMIC = {0: 0, 1: -3, 2: -5, 3: -6, 4: -7}
BOMBED = {"atomic": ATOMIC, "firestorms": {2: -2}}
UNBUILT_AND_OIL = {"unbuilt": {9: 0, 10: -1, 20: -2}, "oil": {3: -3}}


@pytest.mark.parametrize(
    ("levels", "cells", "modifier"),
    [((0, 33), "PPPPUUU6543", 6), ((34, 35), "PPPUUU65432", 6), ((36, 37), "PPUUU65432A", 5),
     ((38, 39), "PUUU65432AA", 4), ((40, 60), "UUU65432AAA", 3)],
)  # fmt: skip
def test_pearl_harbor_table(levels, cells, modifier):
    for usjt in levels:
        assert "".join(location(usjt, dice).replace("Pacific", "U")[0] for dice in range(2, 13)) == cells
    game = pacific_war(usjt=levels[0])
    game.do("locate_carriers", faction=WEST, carriers=0)
    assert figures(game.do("roll_pearl_harbor_surprise", rolls=[1]))["surprise"] == 1 + modifier


@pytest.mark.parametrize(
    ("die", "words"),
    [(1, "One fewer"), (2, "Two fewer"), (3, "Three fewer"), (4, "No squad"), (6, "No squad")],
)
def test_pearl_harbor_surprise_levels(die, words):
    game = pacific_war(usjt=40)
    game.do("locate_carriers", faction=WEST, carriers=0)
    assert words in game.do("roll_pearl_harbor_surprise", rolls=[die]).lines[0]


@pytest.mark.parametrize(
    ("power", "ticks", "counts"),
    [
        ("germany", {2: "berlin", 1: "breslau essen cologne leipzig berchtesgaden"}, BOMBED),
        ("italy", {0: "rome out-of-africa"}, {}),
        (
            "japan",
            {
                1: "chungking singapore manila yenan siberia india australia",
                0: "collapse",
                -1: "peking shanghai nanking canton harbin mukden seoul taipei okinawa",
                -2: "kagoshima osaka",
                -3: "tokyo",
            },
            BOMBED
            | {
                "objectives": {9: 9},
                "islands": {4: 4},
                "hexes": ATOMIC,
                "eliminated": {24: 0, 25: 1, 49: 1, 50: 2},
                "allied-islands": {7: 0, 8: -1, 11: -1, 12: -2, 16: -2},
            },
        ),
        (
            "france",
            {2: "paris", 1: "lyon marseilles", -1: "cooperation"},
            {
                "objectives": {2: -2},
                "ground": {9: 0, 10: -1, 21: -2},
                "fleet": {50: 0, 38: 0, 37: 1, 33: 1, 32: 2, 28: 2},
            },
        ),
        (
            "britain",
            {1: "in-germany in-poland", -1: "malta singapore no-russians", -2: "australia india"},
            BOMBED
            | UNBUILT_AND_OIL
            | {
                "transports": {0: -10, 9: -1, 10: 0, 20: 0},
                "western-front": {4: 0, 5: 1, 10: 2},
                "forborne": {1: 0, 2: -1, 5: -2},
                "allied-navy": {9: 0},
                "axis-navy": {9: 0},
            },
        ),
        (
            "russia",
            {1: "in-france", -1: "in-britain"},
            BOMBED | UNBUILT_AND_OIL | {"ics": {4: -3, 6: -1, 7: 0, 10: 3}},
        ),
        (
            "china",
            {2: "peking shanghai nanking canton", 1: "yenan", -1: "chungking"},
            {"unbuilt": {4: 0, 5: -1, 10: -2}, "allies": {4: 0, 5: 1, 10: 2}},
        ),
    ],
)
def test_resistance_tables(power, ticks, counts):
    table = CHECKLISTS[power]
    assert {key: tick.value for key, tick in table.ticks.items()} == {
        key: value for value, keys in ticks.items() for key in keys.split()
    }
    assert {key: {n: count.value(n) for n in counts[key]} for key, count in table.counts.items()} == counts


def test_naval_ratios_round_toward_even():
    steps = {30: 0, 39: 0, 40: 1, 49: 1, 50: 2, 59: 2, 60: 3, 89: 3, 90: 4, 119: 4, 120: 5, 999: 5}
    assert {more: naval_ratio(more, 30) for more in steps} == steps
    assert {more: -naval_ratio(30, more) for more in steps} == steps
    assert (naval_ratio(0, 1), naval_ratio(0, 0)) == (-5, 0)


def test_usat_adds_to_british_resistance():
    def level(usat):
        game = Game("fall 1940")
        game.do("set_tension", scale="usat", level=usat)
        return check(game.until("allies"), "britain", transports=10)["resistance"]

    assert [level(usat) - level(0) for usat in (29, 30, 39, 40)] == [0, 1, 1, 2]


@pytest.mark.parametrize(
    ("date", "power", "target", "modifier"),
    [
        ("fall 1940", "italy", "britain", 0),
        ("fall 1941", "italy", "britain", -1),
        ("fall 1942", "italy", "britain", -2),
        ("fall 1941", "britain", "italy", 2),
    ],
)
def test_italys_entry_into_the_war(date, power, target, modifier):
    game = Game(date).until("axis" if power == "italy" else "allies")
    game.do("declare_war_on", power=power, target=target, override="A test")
    found = check(game.until("allies"), "italy")
    assert found["resistance"] - found["dp-level:italy"] == modifier


@pytest.mark.parametrize(
    ("date", "modifier"),
    [("fall 1939", 2), ("spring 1940", 2), ("summer 1940", 0), ("fall 1940", -2), ("winter 1940", -4),
     ("fall 1941", -4)],
)  # fmt: skip
def test_the_turn_of_frances_surrender(date, modifier):
    assert check(Game(date).until("allies"), "france", "paris", fleet=42)["resistance"] == 2 + modifier


@pytest.mark.parametrize(
    ("level", "words"),
    [(-5, "collapses"), (-4, "be built"), (-3, "have a -1 DM"), (-2, "offensive"), (-1, "stay in China"),
     (1, "No -1 DM"), (2, "cooperate")],
)  # fmt: skip
def test_chinese_results(level, words):
    counts = {"unbuilt" if level < 0 else "allies": 5 * abs(level)}
    _, *results = Game().until("allies").do("check_resistance", power="china", counts=counts).lines
    assert len(results) == abs(level)
    assert words in results[0 if level < 0 else -1]


@pytest.mark.parametrize(
    ("die", "free"),
    [(1, "lebanon-syria morocco algeria tunisia"), (2, "lebanon-syria morocco algeria"),
     (3, "lebanon-syria morocco"), (4, ""), (6, "")],
)  # fmt: skip
def test_french_colonies(die, free):
    game = Game("fall 1940").until("allies")
    assert check(game, "france", "paris", fleet=42)["resistance"] == 0
    game.do("settle_french_surrender", rolls=[die, die])
    assert [
        key for key, its in game.read(FrenchColonies).colonies.items() if its.fate == "free"
    ] == free.split()


def test_vichy_colonial_resistance():
    fates = [fate_when_attacked(total) for total in range(1, 7)]
    assert fates == ["capitulated"] * 2 + ["disintegrated"] * 2 + ["resists"] * 2


@pytest.mark.parametrize(
    ("table", "top", "rows"),
    [
        (remnants.ITALIAN, 2, "9 - - 1 2 2 | 6 - - 1 1 1 | 3 - - - 1 1"),
        (remnants.FREE_FRENCH_WITH_VICHY, 3,
         "- - - - - - | 1 - - - - - | 2 - - - - - | 3 - - - - - | 6 - - - 1 1 | 6 - 1 1 1 1 | 6 - 2 1 2 2"),
        (remnants.FREE_FRENCH_WITHOUT_VICHY, 3,
         "3 - - - - - | 6 - - - 1 1 | 6 - 1 1 1 1 | 6 - 2 1 2 2 | 9 - 2 1 2 5 | 12 - 2 1 3 6 | 9 1 2 2 3 6"),
        (remnants.VICHY, 3,
         "12 1 3 2 3 6 | 15 - 3 1 3 6 | 12 - 3 1 2 5 | 12 - 2 1 2 2 | 12 - 1 1 1 1 | 12 - - - 1 1"
         " | 10 - - - - -"),
    ],
)  # fmt: skip
def test_forces_after_a_surrender(table, top, rows):
    """Infantry, armor, AAF, named ships, cruisers and destroyers, from the highest surrender level down."""
    assert {level: " ".join(str(n or "-") for n in forces) for level, forces in table.items()} == {
        top - n: row for n, row in enumerate(rows.split(" | "))
    }


def election(atomic_attacks=0, **surrendered):
    game = Game("spring 1945", opens_with="year-start")
    game.do("set_resistance", power="japan", level=7)
    for power, lowest in surrendered.items():
        game.do("set_resistance", power=power, lowest=lowest, surrendered={"season": "fall", "year": 1944})
    found = figures(game.until("year-start").do("hold_us_election", atomic_attacks=atomic_attacks))
    axis = sum(found.pop(f"dp-level:{power}", 0) for power in ("germany", "italy"))
    allied = sum(level for key, level in found.items() if key.startswith("dp-level"))
    return found["election:europe"] + axis - allied, found["election:pacific"]


def test_election_modifiers_other_than_dps():
    assert election() == (5, -7)
    assert [election(attacks)[0] for attacks in (1, 2, 3)] == [5 - 3, 5 - 5, 5 - 6]
    assert [election(britain=level)[0] for level in (0, -4, -5, -6, -10)] == [5, 1, 0, -1, -5]
    assert election(japan=0) == (15, 0)
    assert election(germany=0) == (5, 3)


@pytest.mark.parametrize(
    ("result", "last", "usjt"),
    [(0, "atomic attacks", 50), (-1, "below 2:1", 50), (-2, "full offensives", 50),
     (-3, "offensive operations", 50), (-4, "attritions", 50), (-5, "ground units stay in the U.S. box", 50),
     (-6, "air units stay in the U.S. box", 50), (-7, "peace", 46), (-8, "peace", 42), (-9, "peace", 38)],
)  # fmt: skip
def test_election_results(result, last, usjt):
    game = Game("spring 1945", opens_with="year-start")
    game.do("set_resistance", power="japan", level=60)
    game.until("year-start").do("hold_us_election")
    _, *effects, _ = game.do("impose_election_result", pacific=result).lines
    assert effects[-1].lower().endswith(last.lower())
    assert len(effects) == (1 - result if result > -7 else 1)
    assert track(game.seen_by(), "usjt").level == usjt
