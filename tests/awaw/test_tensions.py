"""Tensions, mobilization and grants."""

import pytest

from games.awaw.chapters.economy.limits import construction_limit
from games.awaw.chapters.tensions.grants import american_grants_left
from games.awaw.chapters.tensions.levels import offensive_increase
from games.awaw.chapters.tensions.schedule import awaited, progress
from games.awaw.chapters.tensions.tracks import effective, election_result, track
from games.awaw.state import OddsShown
from tests.awaw.campaigning import Game, figures


def opened(date="fall 1939", wars=(), **levels):
    game = Game(date)
    for scale, level in levels.items():
        game.do("set_tension", scale=scale, level=level)
    for power, enemy in wars:
        game.do("set_state_of_war", power=power, enemy=enemy, declared=True)
    return game


def level(game, scale):
    return track(game.seen_by(), scale).level


@pytest.mark.parametrize(("brps", "increase"), [(7, 0), (8, 1), (22, 1), (23, 2), (37, 2)])
def test_49_87_tension_for_offensives(brps, increase):
    assert offensive_increase(brps) == increase


def test_a_theaters_offensives_are_added_and_counted_once_even_if_entered_late():
    game = opened(usat=0, usjt=0).until("axis")
    game.do("pay_for_offensive", power="germany", front="eastern", full=True)
    game.do("pay_for_offensive", power="japan", front="asian", ground=7)
    game.do("go_to_phase", phase="construction")
    assert level(game, "usat") == 1
    game.do("pay_for_offensive", power="italy", front="mediterranean", ground=8)
    game.until("allies")
    assert (level(game, "usat"), level(game, "usjt")) == (2, 0)


@pytest.mark.parametrize(("face", "expected"), [(1, 18), (2, 19), (3, 20), (4, 20), (5, 21), (6, 22)])
def test_the_effective_level_lasts_one_turn(face, expected):
    game = opened(usat=20, usjt=20).until("allies")
    game.do("roll_effective_tension", scales=["usat", "usjt"], rolls=[face, face])
    assert effective(game.seen_by(), "usat") == effective(game.seen_by(), "usjt") == expected
    assert game.refused("roll_effective_tension", scales=["usat"]).code == "no-tension-roll"
    assert effective(game.until("axis").seen_by(), "usat") == 20


def test_the_odds_come_before_the_roll():
    preview = opened(usjt=9).until("allies").do("roll_effective_tension", scales=["usjt"], preview=True)
    (odds,) = (event for event in preview.events if isinstance(event, OddsShown))
    assert {c.outcome: round(6 * c.chance) for c in odds.chances} == {
        "7": 1,
        "8": 1,
        "9": 2,
        "10": 1,
        "11": 1,
    }


def test_a_status_modifier_is_added_again_each_turn_and_thresholds_are_told():
    game = opened(rgt=8).until("axis")
    game.do("change_tension", scale="rgt", change=1, reason="Each turn", each_turn=True)
    assert "Russia mobilizes" in " ".join(game.until("allies").do("next_turn", override="A test").lines)
    assert level(game, "rgt") == 10


@pytest.mark.parametrize(("before", "after"), [(11, 20), (18, 22)])
def test_an_attack_on_britain_alone_drives_usjt(before, after):
    game = opened("fall 1940", usjt=before).until("axis")
    game.do("declare_war_on", power="japan", target="britain")
    assert level(game, "usjt") == after
    assert level(game.until("axis", "winter 1940"), "usjt") == after + 6


def test_four_points_lift_an_election_result_by_one():
    game = Game("fall 1945")
    game.do("set_tension", scale="usat", level=42, election=-8)
    game.do("change_tension", scale="usat", change=7, reason="Aggression")
    assert election_result(track(game.seen_by(), "usat")) == -7


def test_41_211_american_rps_use_winters_effective_level_and_50_for_a_war():
    game = opened("winter 1941", [("japan", "usa")], usat=41).until("allies")
    game.do("roll_effective_tension", scales=["usat"], rolls=[1])
    found = figures(game.until("year-start").do("calculate_year_start", unbuilt={"usa": 0}))
    assert (found["rps:usa"], found["dps:usa"]) == (8 + 150 // 50 + 50 // 25, 3 + 1)


def test_american_points_at_the_set_up_follow_the_tensions_entered():
    standing = opened(usat=15, usjt=6).seen_by().standing("usa")
    assert (standing.rps, standing.dps) == (2, 1)


def test_36_351_japan_defers_five_brps_and_its_air_comes_a_year_later():
    game = Game().until("axis")
    ruling = game.do("mobilize_forces", mobilizer="japan", units={"aaf": 3, "nas": 6})
    assert figures(ruling)["units-mobilized"] == 15
    assert "3 x AAF: Fall 1940" in ruling.lines
    assert (game.brps("japan"), game.seen_by().standing("japan").base) == (80, 80)
    game.until("axis", "spring 1940")
    assert (
        game.refused("use_deferred_mobilization", mobilizer="japan", units={"nas": 6}).code == "over-budget"
    )
    assert (
        "2 x NAS: Spring 1941"
        in game.do("use_deferred_mobilization", mobilizer="japan", units={"nas": 2}).lines
    )
    game.until("axis", "winter 1940")
    assert (
        game.refused("use_deferred_mobilization", mobilizer="japan", units={"nas": 1}).code == "over-budget"
    )


@pytest.mark.parametrize(
    ("who", "units", "code"),
    [
        ("japan", {"aaf": 6}, "unit-limit"),
        ("japan", {"aaf": 5, "shipbuilding": 1}, "unit-limit"),
        ("japan", {"aaf": 4}, "units-declined"),
        ("japan", {"submarine": 1}, "unknown-unit"),
        ("italy", {"armor-2-5": 2}, "unit-limit"),
        ("italy", {"aaf": 2}, "units-declined"),
        ("italy", {"aaf": 3}, "over-budget"),
    ],
)
def test_a_mobilization_keeps_to_its_rules(who, units, code):
    assert Game().until("axis").refused("mobilize_forces", mobilizer=who, units=units).code == code


@pytest.mark.parametrize(
    ("first", "starts"),
    [
        ("fall 1940", ["Fall 1940", "Spring 1941", "Fall 1941", "Winter 1941", "Spring 1942"]),
        ("winter 1940", ["Winter 1940", "Summer 1941", "Fall 1941", "Winter 1941", "Spring 1942"]),
    ],
)
def test_36_41_russian_mobilizations(first, starts):
    game, begun = opened(first, rgt=10), []
    while len(begun) < 5:
        if str(game.until("axis").state.now.date) == "Summer 1941":
            game.do("declare_war_on", power="germany", target="russia")
        before = progress(game.until("allies").seen_by(), "russia")
        units = {"aaf": 3} if before.first_half else {"armor-4-5": 1}
        if not before.first_half and game.seen_by().at_war("germany", "russia"):
            units |= {"aaf": 4}
        game.do("mobilize_forces", mobilizer="russia", units=units, city=f"City {len(begun)}")
        if progress(game.seen_by(), "russia").begun > before.begun:
            begun.append(str(game.state.now.date))
    assert begun == starts
    assert construction_limit(game.seen_by(), "russia").value == (60 + 120) // 3


def test_the_us_mobilizes_by_tension_or_by_date_and_forces_japan_to():
    game = opened("spring 1940", usat=9, usjt=9).until("allies")
    game.do("roll_effective_tension", scales=["usat", "usjt"], rolls=[3, 5])
    units = {"aaf": 5, "shipbuilding": 1}
    assert game.refused("mobilize_forces", mobilizer="usa-europe", units=units).code == "not-yet-mobilizing"
    game.do("mobilize_forces", mobilizer="usa-pacific", units=units)
    game.do("mobilize_forces", mobilizer="japan", units=units)
    assert game.brps("usa") == 125
    assert awaited(game.until("allies", "summer 1940").seen_by(), "usa-europe") is None


@pytest.mark.parametrize(("usat", "limit"), [(21, 0), (29, 4), (33, 8), (60, 25)])
def test_27_7322_the_prewar_american_grant_limit(usat, limit):
    game = opened("fall 1940", usat=usat).until("allies")
    assert american_grants_left(game.seen_by()) == limit
    assert game.refused("grant_brps", giver="usa", route="britain", brps=limit + 1).code == "grant-limit"


def test_a_grant_moves_a_point_of_construction_limit_for_every_three_brps():
    game = Game().until("axis")
    for _ in range(2):
        game.do("grant_brps", giver="germany", route="italy", brps=5)
    limits = [construction_limit(game.seen_by(), power).value for power in ("germany", "italy")]
    assert (game.brps("germany"), game.brps("italy"), limits) == (140, 60, [50 - 3, 16 + 3])


def test_murmansk_widens_each_turn_and_delivers_what_survives():
    game = opened("summer 1941", [("germany", "russia")]).until("allies")
    convoy = {"giver": "britain", "route": "murmansk"}
    assert game.refused("grant_brps", **convoy, brps=6).code == "route-full"
    game.do("grant_brps", **convoy, brps=5, hazards={"lost": 2, "turned_back": True})
    assert (game.brps("britain"), game.brps("russia")) == (118, 60)
    game.until("allies", "fall 1941").do(
        "grant_brps", **convoy, brps=10, hazards={"lost": 3, "transports_left": 1}
    )
    assert (game.brps("britain"), game.brps("russia")) == (108, 65)


def test_the_persian_route_is_paid_for_and_opens_a_turn_later():
    game = opened("summer 1941", [("germany", "russia"), ("britain", "persia")]).until("allies")
    game.do("open_grant_route", route="persia", power="britain")
    assert game.brps("britain") == 105
    assert game.refused("grant_brps", giver="britain", route="persia", brps=10).code == "grant-barred"
    game.until("allies", "fall 1941").do("grant_brps", giver="britain", route="persia", brps=10)
    assert game.refused("grant_brps", giver="usa", route="murmansk", brps=1).rule.endswith("40.331B")
