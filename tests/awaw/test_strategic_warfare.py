"""Submarine warfare, transports, bombing and oil. Expected values are the rulebook's, or worked by hand."""

import pytest

from checks.awaw.strategic_warfare import EXAMPLES
from games.awaw.calendar import GameTurn
from games.awaw.chapters.combat.tables import AirLosses
from games.awaw.chapters.economy.limits import construction_limit
from games.awaw.chapters.forces.stocks import stock
from games.awaw.chapters.strategic_warfare.reserves import Oil, output, reserve
from games.awaw.chapters.strategic_warfare.submarines import limit
from games.awaw.chapters.strategic_warfare.table import sw_result
from games.awaw.chapters.strategic_warfare.transports import box
from games.awaw.state import OddsShown
from games.core.working import total
from tests.awaw.campaigning import Game, figures

# From the second row on, the table climbs this ladder by a rung for each factor.
LADDER = """0/0 0/0 0/0 0/1 0/2 1/1 1/2 1/3 1/4 1/5 1/6 2/5 2/6 2/7 2/8 3/7 3/8 3/9 4/8 4/9 4/10 5/9 5/10 5/11
6/10 6/11 6/12 7/11 7/12 7/13 8/12 8/13 8/14 9/13 9/14"""


def at_war(date, *wars, **options):
    game = Game(date, **options)
    for power, enemy in (("germany", "britain"), *wars):
        game.do("set_state_of_war", power=power, enemy=enemy, since={"season": "fall", "year": 1939})
    return game


def limit_of(game, power):
    return construction_limit(game.seen_by(), power).value


def test_the_sw_table_cell_by_cell():
    rungs, ladder = (0, 1, 2, 2, 3, 3, 3, 4, 4, 5, 6), LADDER.split()
    for row in range(2, 31):
        assert [str(sw_result(row, roll)) for roll in range(2, 13)] == [ladder[row - 2 + n] for n in rungs]
    assert [str(sw_result(1, roll)) for roll in range(7, 14)] == [
        "0/0",
        "0/1",
        "0/1",
        "0/2",
        "0/2",
        "1/1",
        "1/1",
    ]
    assert (sw_result(1, 0), sw_result(0, 12), sw_result(36, 7)) == ((0, 0), (0, 0), (9, 16))


@pytest.mark.parametrize(("sunk", "damaged", "usable"), [(2, 14, 4), (13, 3, 3), (5, 6, 5), (12, 2, 4)])
def test_20_636_one_transport_in_five_stays_usable(sunk, damaged, usable):
    given = {"transports_at_end_of_own_turn": 16, "sunk": sunk, "damaged": damaged}
    assert EXAMPLES["awaw-13"](given) == {"usable": usable}


@pytest.mark.parametrize(
    ("net", "expected"), [(-1, [[1, 3], [1, 3], 1, 2, 2, 3]), (1, [[1, 4], [1, 2], 1, 3, 5, 4])]
)
def test_24_67_six_submarines_against_seven_asw(net, expected):
    given = {"submarines": 6, "asw": 7, "net_modifier": net, "submarine_roll": 8, "asw_roll": 4}
    assert list(EXAMPLES["awaw-18"](given).values()) == expected


def test_26_454_losses_are_dealt_round_a_bomber_force():
    groups = {"escort_aaf": 8, "bombing_aaf": 4, "interceptors": 5, "strategic_bombers": 5, "jets": 1}
    found = EXAMPLES["awaw-19"]({"groups": groups, "eliminated": 6, "aborted": 7})
    assert [found["eliminated"][name] for name in groups] == [2, 1, 1, 1, 1]
    assert [found["aborted"][name] for name in groups] == [1, 2, 2, 2, 0]
    assert found["bombers_reaching_target"] == 3


def test_26_761_bombing_sets_a_ship_back():
    given = {"bombers": 3, "target_defense": 5, "bomber_roll": 9, "defense_roll": 4}
    given |= {"current_season": "Spring", "ship_side": "Axis", "ship_row": "Launch", "ship_column": "Fall"}
    assert list(EXAMPLES["awaw-20"](given).values()) == [[1, 1], [2, 1], 5, 2, "Winter"]


@pytest.mark.parametrize(
    ("turn", "counters"), [("Summer 1941", None), ("Fall 1941", 3), ("Winter 1941", 3), ("Spring 1942", 0)]
)
def test_33_4521_the_embargo_closes_the_market(turn, counters):
    assert EXAMPLES["awaw-23"]({"embargo_turn": "Summer 1941", "turn": turn}) == {"oil_counters": counters}


def test_submarine_limits_follow_the_calendar():
    def limits(waters, first, turns):
        return "".join(str(limit(first.after(turn), waters).value) for turn in range(turns))

    assert limits("atlantic", GameTurn("fall", 1939), 15) == "122233445566789"
    assert limits("pacific-usa", GameTurn("winter", 1942), 11) == "12233445566"
    assert limits("indian-germany", GameTurn("winter", 1941), 6) == "122223"
    assert limits("pacific-japan", GameTurn("winter", 1942), 6) == "122223"


def test_sunk_transports_cost_britain_brps_and_construction():
    game = at_war("spring 1942").until("axis")
    attack = {"waters": "atlantic", "submarines": 6, "asw": 1, "cves": 6, "bases": ["france"]}
    assert game.refused("wage_submarine_warfare", **attack | {"submarines": 7}).code == "submarine-limit"
    odds = [
        e
        for e in game.do("wage_submarine_warfare", **attack, preview=True).events
        if isinstance(e, OddsShown)
    ]
    assert [(c.outcome, c.chance) for c in odds[1].chances] == [("0", 1)]  # a 12 less 2 is only 0/2
    # +1 nationality, +2 France, -1 CVEs. 7 + 2 is 1/4, and 2 more for the modifier and 6 that get through.
    found = figures(game.do("wage_submarine_warfare", **attack, rolls=[3, 4, 1, 1]))
    assert (found["sw-modifier"], found["transports-sunk"]) == (2, 9)
    assert game.refused("wage_submarine_warfare", **attack).code == "already-fought"
    game.until("allies")  # 7 sound in the Atlantic and 5 in the Indian Ocean are 18 short of 30
    game.do("pay_transport_shortage", power="britain")
    assert game.refused("pay_transport_shortage", power="britain").code == "no-shortage"
    assert (game.brps("britain"), limit_of(game, "britain")) == (102, 34)
    assert stock(game.seen_by(), "britain", "transport").unbuilt == 14
    game.do("build_sw_ships", yard="glasgow", unit="transport", count=2)
    assert total(game.seen_by().terms("transport-level", "atlantic")) == 13
    game.until("research")
    assert (box(game.seen_by(), "atlantic").undamaged, limit_of(game, "britain")) == (13, 40)


def test_the_happy_time_lasts_two_turns():
    game = at_war("winter 1941")
    game.do("set_state_of_war", power="germany", enemy="usa", declared=True)
    attack, found = {"waters": "atlantic", "submarines": 1, "asw": 0, "rolls": [1, 1]}, []
    for date in ("winter 1941", "spring 1942", "summer 1942"):
        found.append(figures(game.until("axis", date).do("wage_submarine_warfare", **attack))["sw-modifier"])
    assert found == [4, 3, 2]


def test_a_heavy_raid_is_capped_burns_the_city_and_wrecks_its_plant():
    game = at_war("summer 1943").until("allies")
    raid = {"power": "britain", "target": "essen", "bombers": 10, "defense": 3, "plant": "undamaged"}
    # 2/5 is 11 BRPs, and the defender's 0/0 lets ten bombers through for 30.
    assert figures(game.do("bomb_target", **raid, rolls=[3, 4, 1, 1]))["bombing-effect"] == 41
    assert (game.brps("germany"), limit_of(game, "germany")) == (125, 50)
    assert (game.read(Oil).plants, game.read(Oil).damaged_plants) == (1, 0)
    assert limit_of(game.until("axis"), "germany") == 42
    assert total(game.until("allies", "winter 1944").seen_by().terms("firestorms", "germany")) == 1
    assert not game.until("research").seen_by().terms("firestorms", "germany")


@pytest.mark.parametrize(("pay", "brps", "counters"), [(True, 146, 3), (False, 150, 2)])
def test_light_damage_to_oil_is_paid_for_or_marked(pay, brps, counters):
    game = at_war("summer 1943")
    game.do("set_oil_center", center="ploesti", holder="european-axis")
    game.until("allies").do(
        "bomb_target", power="britain", target="ploesti", bombers=1, defense=0, rolls=[4, 4]
    )
    game.do("settle_oil_damage", target="ploesti", pay=pay)
    assert (game.brps("germany"), output(game.seen_by(), "ploesti")) == (brps, counters)
    if not pay:
        game.until("axis").do("repair_oil_source", source="ploesti")
        assert output(game.seen_by(), "ploesti") == 3


def test_the_books_interception_has_strengths_of_15_and_17():
    game = at_war("summer 1944").until("allies")
    ruling = game.do(
        "intercept_bombers",
        power="usa",
        enemy="germany",
        bombers=5,
        attackers={"aaf": 12, "interceptors": 5, "jets": 1},
        defenders={"aaf": 7, "interceptors": 4, "jets": 2},
        rolls=[3, 4, 3, 4],
    )
    assert figures(ruling) == {"air-modifier": -1, "bomber-strength": 15, "fighter-strength": 17}


def test_flying_bombs_and_rockets_move_both_construction_limits():
    game = at_war("summer 1944").until("axis")
    salvos = {"flying_bombs": 2, "rockets": 1, "defense": 6, "defenders": {"aaf": 4}}
    game.do("fire_salvos", power="germany", target="london", **salvos)
    assert (game.brps("britain"), limit_of(game, "britain"), limit_of(game, "germany")) == (105, 32, 65)


def test_a_turn_of_axis_oil():
    assert Game().until("axis").refused("use_oil", reserve="european-axis").code == "oil-not-tracked"
    game, axis = at_war("fall 1941", ("germany", "russia")).until("axis"), {"reserve": "european-axis"}
    assert game.refused("draw_oil", **axis, sources={"baku": 1}).code == "no-such-source"
    game.do("draw_oil", **axis, sources={"ploesti": 3, "plants": 2})
    assert game.refused("draw_oil", **axis, sources={"ploesti": 1}).code == "source-exhausted"
    game.do("use_oil", **axis, offset=["air", "army"], construction=30, more={"air": 10})
    assert reserve(game.seen_by(), "european-axis").fifths == 75 - 10 - 6 - 2
    effects = [
        arm for arm in ("air", "naval", "army") if game.seen_by().terms("oil-effect", f"european-axis:{arm}")
    ]
    assert effects == ["naval"]
    assert game.refused("wage_submarine_warfare", waters="atlantic", submarines=1, asw=1).code == "oil-effect"
    assert figures(game.do("pay_for_construction", power="germany", infantry=35))["construction-cost"] == 40
    game.do("capture_oil_center", center="maikop", holder="european-axis")
    seen = game.until("allies").seen_by()
    assert (reserve(seen, "european-axis").fifths, output(seen, "maikop")) == (50, 0)
    assert (reserve(seen, "russia").tracked, reserve(seen, "russia").fifths) == (True, 25)


def test_oil_shipments_take_transports():
    game = Game("fall 1940")
    game.do("set_oil_reserve", reserve="europe", counters=0)
    game.until("allies")
    assert game.refused("draw_oil", reserve="europe", sources={"usa": 8}).code == "too-few-transports"
    game.do("draw_oil", reserve="europe", sources={"usa": 7})
    assert total(game.seen_by().terms("usable-transports", "atlantic")) == 13


@pytest.mark.parametrize(("option", "fifths"), [("33.61E", 50 - 12), ("35.31", 50)])
def test_growth_takes_oil(option, fifths):
    """30% of Germany's 150 is 45, and 20% of Italy's 75 is 15."""
    italy = {"italy": {"brps": 75, "base": 50}}
    game = Game("spring 1942", italy, opens_with="year-start", oil_and_growth=option)
    game.do("set_oil_reserve", reserve="european-axis", counters=10)
    game.until("year-start").do("calculate_year_start", figures={"growth:germany": 45}, override="No ceiling")
    assert reserve(game.seen_by(), "european-axis").fifths == fifths


def test_the_embargo_needs_tension():
    game = Game("summer 1941")
    assert game.refused("impose_oil_embargo").code == "tension-too-low"
    game.do("set_tension", scale="usjt", level=20)
    game.do("impose_oil_embargo")
    assert not reserve(game.until("axis").seen_by(), "japan").tracked
    assert reserve(game.until("axis", "fall 1941").seen_by(), "japan").tracked


def test_advanced_submarines_count_toward_the_limit():
    game, attack = at_war("spring 1943").until("axis"), {"waters": "atlantic", "asw": 0, "advanced": 1}
    assert game.refused("wage_submarine_warfare", **attack, submarines=9).code == "submarine-limit"
    # One counts as three: a 9 is 1/1, and it sinks one more.
    ruling = game.do("wage_submarine_warfare", **attack, submarines=8, rolls=[1, 1, 4, 5])
    assert figures(ruling)["advanced-sunk"] == 2


def test_those_who_defend_against_bombing_do_not_abort():
    game = at_war("summer 1944").until("axis")
    forces = {"attackers": {"aaf": 30}, "defenders": {"aaf": 16}}
    ruling = game.do("intercept_bombers", power="germany", enemy="britain", **forces, rolls=[3, 4, 3, 4])
    assert f"Britain, AAF: {AirLosses(6, 0)}" in ruling.lines  # of a 6/6


def test_ten_japanese_aaf_give_three_bombers():
    game = at_war("summer 1942", ("japan", "britain")).until("axis")
    raid = {"power": "japan", "target": "india", "defense": 3, "aaf": 4}
    assert game.refused("bomb_target", **raid).code == "japanese-bombing"


def test_russia_draws_one_persian_counter_a_turn():
    game = Game("fall 1942")
    for well in ("abadan", "ahwaz"):
        game.do("set_oil_center", center=well, holder="russia")
    game.until("allies").do("draw_oil", reserve="russia", sources={"abadan": 1})
    assert game.refused("draw_oil", reserve="russia", sources={"ahwaz": 1}).code == "source-exhausted"
    game.do("draw_oil", reserve="russia", sources={"baku": 2})


def test_an_untracked_reserve_loses_nothing_and_russias_starts_at_its_maximum():
    game = Game("fall 1941")
    for key in ("europe", "russia"):
        game.do("set_oil_reserve", reserve=key, counters=6, tracked=False, most=4)
    assert reserve(game.until("allies").seen_by(), "europe").fifths == 30
    game.do("set_oil_reserve", reserve="russia", counters=4, tracked=False, override="Its cities are retaken")
    game.until("axis").do("capture_oil_center", center="maikop", holder="european-axis")
    assert reserve(game.until("allies").seen_by(), "russia").fifths == 25


def test_japanese_aaf_that_are_intercepted_on_two_fronts_count_once():
    # 26.442 and 26.52.
    game = at_war("summer 1942", ("japan", "britain")).until("axis")
    raid = {"power": "japan", "target": "india", "defense": 3}
    fight = {"power": "japan", "enemy": "britain", "defenders": {"aaf": 1}, "attackers": {"aaf": 9}}
    game.do("intercept_bombers", **fight, rolls=[1, 1, 1, 1])
    game.do("intercept_bombers", **fight, rolls=[1, 1, 1, 1], again=True)
    game.do("bomb_target", **raid, aaf=3)
    assert game.refused("bomb_target", **raid, aaf=1).code == "japanese-bombing"


def test_japans_ten_aaf_are_for_the_whole_turn():
    game = at_war("summer 1942", ("japan", "britain")).until("axis")
    raid = {"power": "japan", "target": "india", "defense": 3}
    sides = {"power": "japan", "enemy": "britain", "defenders": {"aaf": 1}}
    game.do("intercept_bombers", **sides, attackers={"aaf": 7}, rolls=[1, 1, 1, 1])
    game.do("bomb_target", **raid, aaf=2)  # of the same seven
    assert game.refused("intercept_bombers", **sides, attackers={"aaf": 4}).code == "japanese-bombing"
    game.do("bomb_target", **raid, aaf=1)  # with its two escorts
    assert game.refused("bomb_target", **raid, aaf=1).code == "japanese-bombing"
    game.do("bomb_target", **raid, bombers=1)
    game.until("axis", "fall 1942").do("bomb_target", **raid, aaf=3)


@pytest.mark.parametrize(
    ("waters", "fields", "change"),
    [
        ("atlantic", {"cves": 5, "bases": ["france"]}, 2),
        ("atlantic", {"cves": 12, "bases": ["iberia", "gibraltar", "ireland"]}, 1),
        ("atlantic", {"cves": 30}, -4),
        ("indian-japan", {"cves": 6, "bases": ["colombo"]}, -1),
        ("pacific-japan", {"cves": 2, "bases": ["ports"]}, 1),
        ("pacific-usa", {"cves": 15, "bases": ["manila"]}, -2),
    ],
)
def test_the_sw_modifiers_for_bases_and_cves(waters, fields, change):
    def modifier(**more):
        order = {"waters": waters, "submarines": 1, "asw": 0, "override": "Out of turn", **more}
        return figures(Game().do("wage_submarine_warfare", **order))["sw-modifier"]

    assert modifier(**fields) - modifier() == change


def test_an_oil_center_can_be_set_back_to_neutral():
    game = Game()
    assert game.do("set_oil_center", center="mosul", holder="neutral").lines == (
        "Mosul: Neutral, producing 3",
    )
    assert game.read(Oil).centers["mosul"].holder is None


def reveal(game, faction, *projects):
    for project in projects:
        game.do("set_research_project", faction=faction, project=project, code_name=project, results=1)
        game.do("announce_research", faction=faction, project=project)


def test_radar_and_air_defense_research_favor_the_defender():
    game, sides = at_war("summer 1944"), {"power": "germany", "target": "london", "defense": 6}
    reveal(game, "western-allies", "radar", "air-defense")
    ruling = game.until("axis").do("fire_salvos", **sides, flying_bombs=2, defenders={"aaf": 4})
    assert figures(ruling)["flying-bombs"] == 6  # the example of 26.661
    ruling = game.do("fire_salvos", **sides, flying_bombs=2, defenders={"jets": 1, "interceptors": 1})
    assert figures(ruling)["flying-bombs"] == 16 - 6 - 4 - 1
    assert figures(game.do("bomb_target", **sides, bombers=1))["sw-modifier"] == -1
    forces = {"bombers": 2, "attackers": {}, "defenders": {"aaf": 2}}
    ruling = game.do("intercept_bombers", power="germany", enemy="britain", **forces)
    assert figures(ruling)["air-modifier"] == -1


def test_bomber_research_and_excess_range_favor_the_bombers():
    game = at_war("summer 1944")
    reveal(game, "western-allies", "strategic-bombers")
    raid = {"power": "britain", "target": "essen", "bombers": 1, "defense": 3, "excess_range": 3}
    # With their first result the Western Allies have two: +1, and at most +2 for range.
    assert figures(game.until("allies").do("bomb_target", **raid))["sw-modifier"] == 3
