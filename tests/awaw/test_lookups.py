"""A second copy of the tables that take no dice, laid out by value rather than by row."""

from games.awaw.chapters.economy.areas import opening_territory
from games.awaw.chapters.research.projects import PRODUCTION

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


def by_key(table):
    return {key: value for value, keys in table.items() for key in keys.split()}


def test_territory_values():
    assert {key: area.value for key, area in opening_territory().areas.items()} == by_key(AREAS)


def test_production_costs_and_yearly_limits():
    prices = {key: tuple(its.cost + n * its.rise for n in range(3)) for key, its in PRODUCTION.items()}
    assert prices == by_key(PRICES)
    assert {key: its.a_year for key, its in PRODUCTION.items()} == by_key(MOST_IN_A_YEAR)
