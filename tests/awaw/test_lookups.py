"""A second copy of the tables that take no dice, laid out by value rather than by row."""

import pytest

from games.awaw.chapters.economy.areas import opening_territory
from games.awaw.chapters.research.projects import PRODUCTION
from games.awaw.chapters.surrender.checklists import CHECKLISTS, CHINESE_RESULTS
from games.awaw.chapters.surrender.election import EFFECTS
from games.awaw.working import total
from tests.awaw.campaigning import Game, figures

AREAS = {
    None: "bulgaria greece hungary thailand turkey yugoslavia",
    0: "arabia eire persia",
    5: """albania algeria bessarabia calcutta canton chungking dacca egypt finland finnish-border-hexes
        hong-kong lebanon-syria libya luxembourg morocco nanking palestine peking portugal shanghai singapore
        taipei tunisia""",
    10: """australia borneo burma denmark dnepropetrovsk eastern-poland french-indochina genoa gorki harbin
        india interest-in-russia irkutsk java kharkov leningrad lyon malaya marseilles milan moscow mukden
        netherlands norway philippines rostov rumania seoul stalingrad sumatra ukraine vladivostok""",
    15: "baltic-states belgium birmingham kagoshima manchester osaka sweden",
    20: "france-as-a-conquest paris poland rome",
    25: "breslau cologne essen leipzig",
    30: "london spain tokyo",
    50: "berlin",
}
PRICES = {  # of a year's first three increments (42.2)
    (1, 1, 1): "airbases submarines transports fortifications",
    (2, 2, 2): "railheads",
    (2, 3, 4): """air-units bombers pacific-bombers asw-units shipbuilding military-units specialized-units
        shock-armies moslem-unrest western-partisans russian-partisans""",
    (3, 3, 3): "ports winter-preparation ultra magic",
    (3, 4, 5): "air-transports naval-air-training",
    (4, 4, 4): "chinese-occupation indian-subversion",
    (4, 5, 6): "russian-occupation",
    (5, 5, 5): "oil-plants ics",
    (6, 6, 6): "reactors",
    (8, 8, 8): "uranium-plants",
}
MOST_IN_A_YEAR = {
    1: "winter-preparation uranium-plants reactors ultra magic",
    2: "airbases ports oil-plants ics shock-armies moslem-unrest western-partisans russian-partisans",
    4: "naval-air-training shipbuilding fortifications railheads",
    "by-year": "air-units bombers pacific-bombers air-transports military-units specialized-units",
    99: "submarines asw-units transports russian-occupation chinese-occupation indian-subversion",
}
TICKS = {
    "germany": {2: "berlin", 1: "breslau essen cologne leipzig berchtesgaden"},
    "japan": {
        1: "chungking singapore manila yenan siberia india australia",
        0: "collapse",
        -1: "peking shanghai nanking canton harbin mukden seoul taipei okinawa",
        -2: "kagoshima osaka",
        -3: "tokyo",
    },
    "britain": {1: "in-germany in-poland", -1: "malta singapore no-russians", -2: "australia india"},
    "russia": {1: "in-france", -1: "in-britain"},
    "china": {2: "peking shanghai nanking canton", 1: "yenan", -1: "chungking"},
    "france": {2: "paris", 1: "lyon marseilles", -1: "cooperation"},
}
# A count of something, and its modifier.
COUNTS = [
    ("germany japan britain russia", "atomic", {0: 0, 1: -3, 2: -5, 3: -6, 4: -7}),
    ("germany japan britain russia", "firestorms", {0: 0, 2: -2}),
    ("britain russia", "oil", {0: 0, 4: -4}),
    ("britain russia", "unbuilt", {9: 0, 10: -1, 29: -2}),
    ("japan", "objectives", {0: 0, 7: 7}),
    ("japan", "islands", {4: 4, 9: 9}),
    ("japan", "hexes", {0: 0, 1: -3, 2: -5, 3: -6}),
    ("japan", "eliminated", {24: 0, 25: 1, 49: 1, 50: 2, 74: 2}),
    ("japan", "allied-islands", {7: 0, 8: -1, 11: -1, 12: -2, 20: -2}),
    ("britain", "transports", {0: -10, 9: -1, 10: 0, 30: 0}),
    ("britain", "western-front", {4: 0, 5: 1, 14: 2}),
    ("britain", "forborne", {1: 0, 2: -1, 5: -2}),
    ("russia", "ics", {4: -3, 6: -1, 7: 0, 8: 1, 10: 3}),
    ("china", "unbuilt", {4: 0, 5: -1, 10: -2}),
    ("china", "allies", {4: 0, 5: 1, 10: 2}),
    ("france", "ground", {9: 0, 21: -2}),
    ("france", "fleet", {50: 0, 38: 0, 37: 1, 33: 1, 32: 2, 28: 2}),
    ("france", "objectives", {0: 0, 2: -2}),
]


def by_key(table):
    return {key: value for value, keys in table.items() for key in keys.split()}


def test_territory_values():
    assert {key: area.value for key, area in opening_territory().areas.items()} == by_key(AREAS)


def test_production_costs_and_yearly_limits():
    prices = {key: tuple(its.cost + n * its.rise for n in range(3)) for key, its in PRODUCTION.items()}
    assert prices == by_key(PRICES)
    assert {key: its.a_year for key, its in PRODUCTION.items()} == by_key(MOST_IN_A_YEAR)


@pytest.mark.parametrize("power", TICKS)
def test_what_is_ticked_for_resistance(power):
    assert {key: tick.value for key, tick in CHECKLISTS[power].ticks.items()} == by_key(TICKS[power])


@pytest.mark.parametrize(("powers", "key", "cells"), COUNTS)
def test_what_is_counted_for_resistance(powers, key, cells):
    for power in powers.split():
        assert {count: CHECKLISTS[power].counts[key].value(count) for count in cells} == cells


@pytest.mark.parametrize(("usat", "modifier"), [(29, 0), (30, 1), (39, 1), (40, 2)])
def test_usat_stiffens_britain(usat, modifier):
    game = Game("fall 1941")
    game.do("set_tension", scale="usat", level=usat)
    ruling = game.until("allies").do("check_resistance", power="britain", counts={"transports": 10})
    assert figures(ruling)["resistance"] == 4 + 1 + modifier  # its DPs, and France at war


def test_chinese_and_election_results():
    chinese = {-5: "collapses", -4: "built", -3: "have a -1 DM", -2: "offensive", -1: "stay in China"}
    chinese |= {1: "No -1 DM", 2: "cooperate"}
    election = ["economic", "2:1", "full", "offensive operations", "attrition", "ground", "air", "peace"]
    for table, words in ((CHINESE_RESULTS, chinese), (EFFECTS, {-n: w for n, w in enumerate(election)})):
        assert table.keys() == words.keys()
        assert all(word in table[level] for level, word in words.items())


def election_year(**resistances):
    """DP levels of 4 for Germany, Britain and Russia, 2 for Italy and France, and 1 for the U.S."""
    game = Game("spring 1945", opens_with="year-start")
    for power, given in ({"japan": {"level": 12}} | resistances).items():
        game.do("set_resistance", power=power, **given)
    return game.until("year-start")


FELL = {"surrendered": {"season": "fall", "year": 1944}}


@pytest.mark.parametrize(
    ("resistances", "attacks", "europe", "pacific"),
    [
        ({}, 0, 10, -12),
        ({}, 1, 7, -12),
        ({}, 2, 5, -12),
        ({}, 3, 4, -12),
        ({"britain": FELL | {"lowest": 0}}, 0, 10, -12),
        ({"britain": FELL | {"lowest": -4}}, 0, 6, -12),
        ({"britain": FELL | {"lowest": -8}}, 0, 2, -12),
        ({"britain": FELL | {"lowest": -10}}, 0, 0, -12),
        ({"japan": FELL | {"level": 12}}, 0, 20, 0),
        ({"germany": FELL}, 0, 14, -2),
    ],
)
def test_election_modifiers(resistances, attacks, europe, pacific):
    found = figures(election_year(**resistances).do("hold_us_election", atomic_attacks=attacks))
    assert (found["election:europe"], found["election:pacific"]) == (europe, pacific)


@pytest.mark.parametrize(("result", "tension"), [(-7, 46), (-8, 42), (-9, 38)])
def test_tension_after_a_separate_peace(result, tension):
    game = election_year(japan={"level": 30})
    game.do("hold_us_election")
    game.do("impose_election_result", pacific=result)
    assert total(game.seen_by().terms("tension", "usjt")) == tension
