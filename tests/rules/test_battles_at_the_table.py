"""What a battle needs from the position, and what it changes. The fighting itself is in tests/combat."""

import pytest

from tests.playing import Game, at_turn_of


def on_land(territory, defender="ussr", **more):
    return {"territory": territory, "attacker": {"tank": 1}, "defenders": {defender: {"infantry": 1}}} | more


def test_classic_germany_takes_egypt_as_in_the_book():
    # Action 3 Example.
    game = at_turn_of("germany", "classic")
    game.attack("anglo-egypt-sudan", {"infantry": 1, "tank": 1}, {"infantry": 1, "tank": 1})
    game.fight([4, 2], [4, 5], [1, 6], [2])
    assert (game.holder("anglo-egypt-sudan"), game.production("germany"), game.production("uk")) == (
        "germany",
        34,
        28,
    )
    assert [record.line.abandoned for record in game.records if record.book == "battles"] == [False]


def test_a_won_battle_moves_the_marker_the_city_and_the_plunder():
    game = Game()
    game.attack("russia", {"tank": 1})
    game.fight([3], [3])
    germany = game.view.powers["germany"]
    assert (game.holder("russia"), game.view.battles) == ("germany", [])
    assert (germany.production, germany.victory_cities, germany.ipcs) == (37, 4, 61)


@pytest.mark.parametrize(
    ("attacker", "rolls"),
    [({"fighter": 1}, ([1], [6])), ({"tank": 1}, ([1], [1])), ({"tank": 1}, ([6], [1]))],
    ids=["planes alone", "both destroyed", "attacker destroyed"],
)
def test_the_defender_keeps_the_territory(attacker, rolls):
    game = Game()
    game.attack("ukraine", attacker)
    game.fight(*rolls)
    assert (game.holder("ukraine"), game.view.battles) == ("ussr", [])


def test_a_landing_after_a_sea_battle_liberates():
    game = at_turn_of("usa", held={"australia": "japan"})
    fleet = {"attacker": {"cruiser": 1, "transport": 1}, "cargo": [{"tank": 1}]}
    game.do(
        "begin_battle",
        sea=fleet | {"defenders": {"japan": {"destroyer": 1}}},
        land=on_land("australia", "japan", attacker={}),
    )
    game.fight([3], [3], [3], [3])
    assert game.holder("australia") == "uk"


def test_a_territory_is_attacked_once_a_turn():
    game = Game()
    game.attack("ukraine", {"tank": 1})
    assert game.refused("begin_battle", land=on_land("ukraine")).code == "battle-open"
    assert game.refused("capture", territory="ukraine").code == "battle-open"
    game.fight([6], [1])
    assert game.refused("begin_battle", land=on_land("ukraine")).code == "already-fought"


def test_what_planes_alone_have_cleared_is_not_captured_afterwards():
    game = Game()
    game.attack("ukraine", {"fighter": 1})
    game.fight([1], [6])
    assert game.refused("capture", territory="ukraine").code == "already-fought"
    game.do("capture", territory="ukraine", override="The tank was left off the battle board")
    assert game.holder("ukraine") == "germany"


def test_the_us_may_attack_where_china_has_failed():
    # China Rules: the two conduct their combat one after the other.
    game = at_turn_of("usa")
    game.do("begin_battle", power="china", land=on_land("kiangsu", "japan", attacker={"infantry": 1}))
    game.fight([6], [1])
    game.attack("kiangsu", {"tank": 1})
    game.fight([1], [6])
    assert game.holder("kiangsu") == "china"


@pytest.mark.parametrize(
    ("battle", "code"),
    [
        ({}, "malformed"),
        ({"land": on_land("libya")}, "friendly"),
        ({"land": on_land("egypt", "italy")}, "friendly"),
        ({"land": on_land("turkey")}, "neutral"),
        ({"land": on_land("russia", seaborne={"infantry": 1})}, "no-coast"),
        ({"land": on_land("ukraine", "china")}, "out-of-bounds"),
        ({"land": on_land("ukraine", attacker={"panzer": 1})}, "unknown-unit"),
        ({"land": on_land("ukraine", paratroopers={"infantry": 1})}, "no-paratroopers"),
    ],
)
def test_battles_that_cannot_be(battle, code):
    assert Game().refused("begin_battle", **battle).code == code


@pytest.mark.parametrize("scenario", ["classic", "spring-1942", "anniversary-1941"])
def test_no_bomber_defends_at_sea_and_no_ship_bombards_without_a_landing(scenario):
    game = at_turn_of("germany", scenario)

    def at_sea(plane):
        return {"attacker": {"battleship": 1}, "defenders": {"uk": {"carrier": 1, plane: 1}}}

    land = {"territory": "united-kingdom", "attacker": {"fighter": 1}, "defenders": {"uk": {"infantry": 1}}}
    land["bombard"] = {"battleship": 1}
    assert game.refused("begin_battle", sea=at_sea("bomber")).code == "bomber-at-sea"
    assert game.refused("begin_battle", land=land).code == "no-landing"
    game.do("begin_battle", sea=at_sea("fighter"))
    game.do("begin_battle", land=land | {"seaborne": {"infantry": 1}})
    assert len(game.state.battles) == 2


def test_an_open_battle_holds_up_the_turn_until_it_is_abandoned():
    game = Game()
    game.attack("ukraine", {"tank": 1})
    assert game.refused("end_turn").code == "battle-open"
    game.do("abandon_battle", battle="b1")
    assert game.refused("answer_battle", battle="b1", answer={"type": "roll"}).code == "battle-over"
    game.attack("ukraine", {"tank": 2})
    game.do("end_turn", override="Fought on paper")
    assert (game.view.battles, game.holder("ukraine")) == ([], "ussr")


def test_two_phones_answering_one_prompt_roll_once():
    game = Game()
    game.attack("ukraine", {"tank": 1})
    answer = {"battle": "b1", "prompt_id": game.view.battles[0].prompt_id, "answer": {"type": "roll"}}
    game.do("answer_battle", **answer)
    assert game.refused("answer_battle", **answer).code == "prompt-answered"
    assert len(game.dice.faces) == 1
