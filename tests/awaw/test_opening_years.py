"""Fall 1939 to Spring 1941 with no override. Every expected figure is worked by hand from the rulebook."""

from games.awaw.chapters.economy.limits import construction_limit
from games.core.working import total
from tests.awaw.campaigning import BASES, Game

NEW_AIR = {"aaf": 5}


def go(game, part):
    """On to the next such turn. The Allies roll for tensions, and the dice change nothing."""
    game.do("next_turn", override="Research is kept on paper")
    game.until(part)
    if part == "allies":
        game.do("roll_effective_tension", scales=["usat", "usjt"], rolls=[3, 4])


def build(game, power, brps):
    game.do("pay_for_construction", power=power, infantry=brps)


def conquer(game, power, front, *areas):
    game.do("pay_for_offensive", power=power, front=front, full=True)
    game.do("capture_areas", power=power, areas=areas)


def new_year(game):
    """Each power's base, total, RPs and DPs."""
    go(game, "year-start")
    game.do("calculate_year_start")
    standings = {power: game.seen_by().standing(power) for power in BASES}
    return {p: (s.base, game.brps(p), s.rps, s.dps) for p, s in standings.items() if not s.surrendered}


def play_1939(game):
    go(game, "axis")
    game.do("mobilize_forces", mobilizer="italy", units={"aaf": 2, "infantry-2-3": 1})
    game.do("mobilize_forces", mobilizer="japan", units={"aaf": 3, "nas": 6})
    conquer(game, "germany", "eastern", "poland")
    game.do("pay_for_offensive", power="japan", front="asian", ground=6, air=2)
    build(game, "germany", 45)
    go(game, "allies")
    game.do("mobilize_forces", mobilizer="britain", units={"aaf": 4, "infantry-2-3": 2})
    game.do("declare_war_on", power="russia", target="baltic-states")
    game.do("capture_areas", power="russia", areas=["eastern-poland", "baltic-states"])
    for power, brps in {"britain": 30, "france": 20, "china": 6}.items():
        build(game, power, brps)
    assert game.refused("pay_for_construction", power="france", infantry=1).code == "construction-limit"
    go(game, "axis")
    build(game, "germany", 50)
    go(game, "allies")
    build(game, "russia", 16)
    assert (game.brps("germany"), game.brps("russia")) == (150 - 15 - 45 + 5 - 50, 60 - 10 + 6 - 16)


def play_until_france_falls(game):
    go(game, "axis")
    for target in ("denmark-norway", "netherlands", "belgium-luxembourg"):
        game.do("declare_war_on", power="germany", target=target)
    conquer(game, "germany", "western", "denmark", "norway", "netherlands", "belgium", "luxembourg")
    build(game, "germany", 51)
    go(game, "allies")
    build(game, "britain", 46)
    go(game, "axis")
    game.do("declare_war_on", power="italy", target="france")
    conquer(game, "germany", "western", "paris")
    build(game, "germany", 51)
    assert (game.brps("germany"), game.brps("france")) == (184 - 96 + 37 - 66, 94 - 15)
    go(game, "allies")
    game.do("mobilize_forces", mobilizer="usa-europe", units=NEW_AIR)
    build(game, "britain", 46)
    game.do("check_resistance", power="france", ticks=["paris"], counts={"fleet": 42})
    game.do("settle_french_surrender", vichy=True, rolls=[6, 6])


def play_the_rest_of_1940(game):
    go(game, "axis")
    for area in ("rumania", "bessarabia"):
        game.do("align_area", area=area, holder="germany")
    conquer(game, "italy", "mediterranean", "egypt")
    build(game, "germany", 51)
    assert game.brps("germany") == 59 + 27 - 51  # half of Paris, France and Rumania together
    go(game, "allies")
    game.do("use_oil", reserve="europe", construction=50)
    build(game, "britain", 46)
    go(game, "axis")
    game.do("mobilize_forces", mobilizer="japan", units=NEW_AIR)
    build(game, "germany", 51)
    go(game, "allies")
    for theater in ("usa-europe", "usa-pacific"):
        game.do("mobilize_forces", mobilizer=theater, units=NEW_AIR)
    game.do("pay_for_offensive", power="britain", front="western", full=True)
    game.do("use_oil", reserve="europe", construction=50)
    build(game, "britain", 46)
    assert [game.brps(power) for power in ("germany", "italy", "britain")] == [-16, 27, -11]


def test_fall_1939_to_spring_1941():
    game = Game(powers={"china": {"brps": 20, "base": 40}})
    for scale in ("usat", "usjt", "rgt"):
        game.do("set_tension", scale=scale, level=0, each_turn=1)
    play_1939(game)
    assert new_year(game) == {
        "germany": (154, 184, 11, 4),
        "italy": (66, 76, 3, 2),
        "japan": (116, 136, 9, 0),
        "britain": (140, 190, 9, 4),
        "france": (64, 94, 4, 2),
        "usa": (150, 150, 5, 1),
        "russia": (60, 165, 9, 4),
        "china": (40, 20, 0, 0),
    }
    play_until_france_falls(game)
    play_the_rest_of_1940(game)
    assert [total(game.seen_by().terms("tension", scale)) for scale in ("usat", "usjt", "rgt")] == [10, 7, 6]
    assert new_year(game) == {
        "germany": (150, 150 + 135 - 12, 13, 5),
        "italy": (71, 86, 3, 2),
        "japan": (191, 211, 12, 0),  # half of 146, less 15 for the air units left unbuilt
        "britain": (137, 137 + 45 - 8, 9, 4),
        "usa": (337, 337, 11, 4),
        "russia": (69, 174, 9, 4),
        "china": (40, 20, 0, 0),
    }
    go(game, "axis")
    limits = {"germany": 50, "italy": 23, "japan": 63, "britain": 45, "usa": 112, "russia": 46, "china": 6}
    assert {power: construction_limit(game.seen_by(), power).value for power in limits} == limits
