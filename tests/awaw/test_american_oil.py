"""British and American services each need their own oil (33.55), from the theater's reserve (33.471)."""

from games.awaw.chapters.combat.levels import air_drm, ctl, naval_drm
from games.awaw.chapters.strategic_warfare.reserves import reserve
from games.core.working import total
from tests.awaw.campaigning import figures
from tests.awaw.test_strategic_warfare import at_war


def global_war():
    game = at_war("fall 1943", ("germany", "usa"), ("japan", "usa"), ("japan", "britain"))
    game.do("set_oil_reserve", reserve="europe", counters=6)
    return game.until("allies")


def levels(game, power, enemy):
    return [total(level(game.seen_by(), power, enemy)) for level in (air_drm, naval_drm, ctl)]


def test_each_nation_has_its_own_effects_in_europe():
    game = global_war()
    ruling = game.do("use_oil", reserve="europe", offset=["air", "naval"], american=["army"])
    assert ruling.lines[1] == "British oil effects: army. American oil effects: air, naval"
    assert reserve(game.seen_by(), "europe").fifths == 15
    assert (levels(game, "britain", "germany"), levels(game, "usa", "germany")) == ([2, 2, 0], [1, 1, 1])
    raid = {"target": "essen", "bombers": 1, "defense": 3}
    assert game.refused("bomb_target", power="usa", **raid).code == "oil-effect"
    game.do("bomb_target", power="britain", **raid)
    game.do("use_oil", reserve="europe", american=["air"])
    game.do("bomb_target", power="usa", **raid)


def test_against_japan_the_pacific_reserves_count():
    game = global_war()
    game.do("use_oil", reserve="europe")
    assert levels(game, "usa", "japan") == levels(game, "britain", "japan") == [2, 2, 1]
    game.do("use_oil", reserve="pearl-harbor", american=["naval"])
    game.do("use_oil", reserve="india", offset=["army"])
    assert (levels(game, "usa", "japan"), levels(game, "britain", "japan")) == ([1, 2, 0], [1, 1, 1])
    rows = {row.label: row.cells for row in game.sheet("naval-combat").sections[0].rows}
    assert (rows["United States"], rows["United States, against Japan"]) == (("1",), ("2",))


def test_a_neutral_america_has_no_effects_and_no_axis_oil():
    game = at_war("fall 1940")
    game.do("set_oil_reserve", reserve="europe", counters=6)
    refusal = game.refused("set_oil_reserve", reserve="japan", counters=1, american_lacking=["air"])
    assert refusal.code == "no-americans-here"
    game.until("allies").do("use_oil", reserve="europe")
    assert levels(game, "usa", "germany") == [2, 2, 1]


def test_western_allied_oil_effects_stay_out_of_the_sw_boxes():
    game = global_war()
    for key in ("europe", "pearl-harbor"):
        game.do("use_oil", reserve=key)

    def modifier(waters):
        return figures(game.do("wage_submarine_warfare", waters=waters, submarines=1, asw=0))["sw-modifier"]

    assert modifier("pacific-usa") == 2 - 3
    game.until("axis")
    assert modifier("pacific-japan") == 3 - 2 + 1  # with Japan's torpedoes
    assert modifier("indian-germany") == 3 - 2
